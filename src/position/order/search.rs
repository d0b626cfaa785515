//! Takes marks away one by one until none is left, trying every order that the rule allows.

use super::NoGame;
use super::dead_ends::DeadEnds;

/// Marks in piles, and the rule that says which may go next.
pub(super) trait Piles {
    /// How many marks each pile holds at the start.
    fn sizes(&self) -> Vec<usize>;

    /// The most promising pile whose next mark may go, of those that rank after `tried`.
    fn choose(&mut self, tried: Option<usize>, budget: &mut Budget) -> Option<usize>;

    fn take(&mut self, pile: usize);

    fn put_back(&mut self, pile: usize);
}

/// How many more steps searches may take. A step is a few nanoseconds of work. Steps are counted,
/// not timed, so that every machine gives the same verdict.
pub(crate) struct Budget(u64);

impl Budget {
    const A_SECOND: u64 = 200_000_000;

    /// A board's endings each get [half](Self::half) of what is left, so one of them can take a second.
    pub(crate) fn for_a_verdict() -> Self {
        Self(2 * Self::A_SECOND)
    }

    /// For the hundreds of boards that a repair tries, each with a [share](Self::share).
    pub(crate) fn for_a_repair() -> Self {
        Self(3 * Self::A_SECOND)
    }

    pub(super) fn unlimited() -> Self {
        Self(u64::MAX)
    }

    /// Lets `work` spend a tenth of a verdict's budget, so that one hard board leaves enough for the others.
    pub(crate) fn share<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        self.lend(Self::for_a_verdict().0 / 10, work)
    }

    /// Lets `work` spend half of what is left, so that what comes after it can take as much.
    pub(super) fn half<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        self.lend(self.0 / 2, work)
    }

    fn lend<T>(&mut self, steps: u64, work: impl FnOnce(&mut Self) -> T) -> T {
        let mut loan = Self(self.0.min(steps));
        self.0 -= loan.0;
        let result = work(&mut loan);
        self.0 += loan.0;
        result
    }

    pub(super) fn spend(&mut self, steps: usize) {
        self.0 = self.0.saturating_sub(steps as u64);
    }

    pub(super) fn is_spent(&self) -> bool {
        self.0 == 0
    }
}

pub(super) enum Outcome {
    /// Every mark went, from these piles in turn.
    Cleared(Vec<usize>),
    /// No order works, and none that was tried gets further than this one.
    Stuck(Vec<usize>),
}

/// A depth-first search that can be paused.
pub(super) struct Search<P> {
    piles: P,
    marks: usize,
    taken: Vec<usize>,
    /// The pile that has just been found to lead nowhere from here.
    tried: Option<usize>,
    furthest: Vec<usize>,
    dead_ends: DeadEnds,
}

/// Searches marks that are each a pile of their own, and may reorder their `cells`. An early wrong choice can take very
/// long to undo, so a `search` that drags on starts again from another mark, with more tries.
pub(super) fn with_restarts(
    cells: &mut [usize],
    budget: &mut Budget,
    mut search: impl FnMut(&[usize], usize, &mut Budget) -> Option<Outcome>,
) -> Result<Outcome, NoGame> {
    let mut tries = 4 * cells.len() + 1;
    while !budget.is_spent() {
        if let Some(outcome) = search(cells, tries, budget) {
            return Ok(outcome);
        }
        // The first third goes to the end, and the rest turns round.
        let third = cells.len() / 3;
        cells[..third].reverse();
        cells.reverse();
        tries += tries / 4;
    }
    Err(NoGame::Undecided)
}

impl<P: Piles> Search<P> {
    pub(super) fn new(piles: P) -> Self {
        let sizes = piles.sizes();
        let (marks, dead_ends) = (sizes.iter().sum(), DeadEnds::new(&sizes));
        Self { piles, marks, taken: Vec::with_capacity(marks), tried: None, furthest: Vec::new(), dead_ends }
    }

    /// Goes on for up to `tries` choices. `None` if the search is not over by then, or the budget is spent.
    pub(super) fn run(&mut self, tries: usize, budget: &mut Budget) -> Option<Outcome> {
        for _ in 0..tries {
            if self.taken.len() == self.marks {
                return Some(Outcome::Cleared(std::mem::take(&mut self.taken)));
            }
            if budget.is_spent() {
                break;
            }
            budget.spend(self.dead_ends.steps_a_use());
            if let Some(pile) = self.piles.choose(self.tried, budget) {
                self.try_pile(pile);
            } else if !self.turn_back(budget) {
                return Some(Outcome::Stuck(std::mem::take(&mut self.furthest)));
            }
        }
        None
    }

    fn try_pile(&mut self, pile: usize) {
        self.dead_ends.take(pile);
        if self.dead_ends.is_one() {
            self.dead_ends.put_back(pile);
            self.tried = Some(pile);
        } else {
            self.piles.take(pile);
            self.taken.push(pile);
            self.tried = None;
        }
    }

    /// Gives up the present state for the one before it. False if there is none.
    fn turn_back(&mut self, budget: &mut Budget) -> bool {
        if self.taken.len() > self.furthest.len() {
            budget.spend(self.taken.len());
            self.furthest.clone_from(&self.taken);
        }
        let Some(pile) = self.taken.pop() else { return false };
        self.dead_ends.remember();
        self.dead_ends.put_back(pile);
        self.piles.put_back(pile);
        self.tried = Some(pile);
        true
    }
}
