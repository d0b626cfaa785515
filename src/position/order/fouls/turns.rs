//! Tries every order in which the players can take their marks back in turns.
//!
//! O's may always go, but O's marks decide what is a foul, so both players are searched together.

use super::deadlock::Deadlocks;
use super::marks_left::MarksLeft;
use super::mover;
use crate::board::Player;
use crate::position::order::search::{Budget, Outcome, Piles, Search, with_restarts};

pub(super) enum Found {
    /// Every mark went, in this order.
    Order(Vec<usize>),
    /// No order works. The one that got furthest left these marks of X's, ascending. None of them may go: the search
    /// turns back from a new state for no other reason, since it looks for a deadlock only afterwards.
    Stuck(Vec<usize>),
}

/// `None` if the budget ran out.
pub(super) fn take_back(mut marks: MarksLeft, budget: &mut Budget) -> Option<Found> {
    let mut ranked = ranked(&marks);
    // What one attempt has learnt holds for the next.
    let mut deadlocks = Deadlocks::default();
    let outcome = with_restarts(&mut ranked, budget, |ranked, tries, budget| {
        deadlocks.allow(tries);
        Search::new(Turns::new(marks.clone(), ranked, &mut deadlocks)).run(tries, budget)
    });
    match outcome.ok()? {
        Outcome::Cleared(order) => Some(Found::Order(order.into_iter().map(|pile| ranked[pile]).collect())),
        Outcome::Stuck(order) => {
            order.into_iter().for_each(|pile| marks.toggle(ranked[pile]));
            Some(Found::Stuck(marks.of(Player::X).collect()))
        }
    }
}

/// The marks in the order to try them. The most crowded X's go first, while O's are still there to block their fours and
/// threes. For the same reason, the O's that stand among the fewest X's go first.
fn ranked(marks: &MarksLeft) -> Vec<usize> {
    let mut ranked: Vec<usize> = marks.of(Player::X).chain(marks.of(Player::O)).collect();
    ranked.sort_by_key(|&mark| {
        let crowding = marks.crowding(mark) as isize;
        if marks.has(Player::X, mark) { -crowding } else { crowding }
    });
    ranked
}

/// Each mark is a pile of its own, numbered by its rank.
struct Turns<'a> {
    marks: MarksLeft<'a>,
    ranked: &'a [usize],
    deadlocks: &'a mut Deadlocks,
    /// How many marks are left, which is the number of the move to take back.
    count: usize,
    /// A test found no deadlock with so many marks left. The states on the way there are not tested, since one of theirs
    /// would still have been there. If that test only ran out of visits, this costs time and no exactness.
    tested_from: usize,
}

impl<'a> Turns<'a> {
    fn new(marks: MarksLeft<'a>, ranked: &'a [usize], deadlocks: &'a mut Deadlocks) -> Self {
        Self { marks, ranked, deadlocks, count: ranked.len(), tested_from: usize::MAX }
    }

    fn is_deadlocked(&mut self, budget: &mut Budget) -> bool {
        if self.count >= self.tested_from {
            return false;
        }
        if self.deadlocks.find(&mut self.marks, self.ranked, budget).is_some() {
            return true;
        }
        self.tested_from = self.count;
        false
    }
}

impl Piles for Turns<'_> {
    fn sizes(&self) -> Vec<usize> {
        vec![1; self.ranked.len()]
    }

    /// Only a search that has had to turn back looks for a deadlock. It goes on turning back while there is one.
    fn choose(&mut self, tried: Option<usize>, budget: &mut Budget) -> Option<usize> {
        if tried.is_some() && self.is_deadlocked(budget) {
            return None;
        }
        let untried = tried.map_or(0, |pile| pile + 1)..self.ranked.len();
        budget.spend(untried.len());
        let player = mover(self.count);
        untried
            .into_iter()
            .find(|&pile| self.marks.has(player, self.ranked[pile]) && self.marks.may_go(self.ranked[pile], budget))
    }

    fn take(&mut self, pile: usize) {
        self.marks.toggle(self.ranked[pile]);
        self.count -= 1;
    }

    fn put_back(&mut self, pile: usize) {
        self.marks.toggle(self.ranked[pile]);
        self.count += 1;
        self.tested_from = self.tested_from.max(self.count);
    }
}
