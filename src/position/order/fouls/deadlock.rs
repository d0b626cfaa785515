//! Finds out whether the marks that are left are stuck, even if the players need not take turns.
//!
//! A *deadlock* is a few marks, each there or gone, with which no order clears the board, whatever becomes of the rest.
//! A knot is the simplest kind. In others, a mark can go only after the very mark that it needs for going.
//!
//! Without turns, a mark that has nothing to do with a deadlock need never be moved. That is what makes this quick
//! where the search in turns would try every order of such marks.

use super::marks_left::{MarksLeft, add_new};
use crate::board::Player;
use crate::position::order::search::Budget;

/// What it costs to visit a state, besides its foul tests and a step for each known deadlock.
const STEPS_A_VISIT: usize = 100;

/// Marks, each with whether it is there.
type Deadlock = Vec<(usize, bool)>;

/// The deadlocks that have been found on one board.
#[derive(Default)]
pub(super) struct Deadlocks {
    known: Vec<Deadlock>,
    /// How many more states may be visited.
    visits_left: usize,
}

impl Deadlocks {
    pub(super) fn allow(&mut self, visits: usize) {
        self.visits_left = visits;
    }

    /// The marks of a deadlock that `left` holds. `None` if it holds none, or if no visits or budget are left to
    /// find out. `ranked` has all marks, in the order in which to try them.
    ///
    /// It starts with one X as the suspect, and tries to take back each suspect that is there. Whatever stops that
    /// becomes a suspect too. Once all are tried, none of them can be the first to go, so they are a deadlock.
    pub(super) fn find(&mut self, left: &mut MarksLeft, ranked: &[usize], budget: &mut Budget) -> Option<Vec<usize>> {
        budget.spend(STEPS_A_VISIT + self.known.len());
        if budget.is_spent() {
            return None;
        }
        self.visits_left = self.visits_left.checked_sub(1)?;
        if let Some(known) = self.known_in(left) {
            return Some(known);
        }
        let mut suspects = vec![first_suspect(left, ranked, budget)?];
        let mut tried = 0;
        while let Some(&mark) = suspects.get(tried) {
            tried += 1;
            if !left.is_there(mark) {
                // It is a suspect for being gone, as an O is that would have closed a three.
                continue;
            }
            let in_the_way = self.what_stops(mark, left, ranked, budget)?;
            if !in_the_way.contains(&mark) {
                // Taking this mark back made no difference, as with an X far from a block. So that deadlock is here already.
                return Some(in_the_way);
            }
            add_new(&mut suspects, in_the_way);
        }
        self.known.push(suspects.iter().map(|&mark| (mark, left.is_there(mark))).collect());
        Some(suspects)
    }

    /// Why `mark` cannot be the first to go: the grounds of its foul, which include it, or else the deadlock that is
    /// left without it. `None` as for [`find`](Self::find).
    fn what_stops(
        &mut self,
        mark: usize,
        left: &mut MarksLeft,
        ranked: &[usize],
        budget: &mut Budget,
    ) -> Option<Vec<usize>> {
        if let Some(grounds) = left.grounds_of_foul(mark, budget) {
            return Some(grounds);
        }
        left.toggle(mark);
        let further_on = self.find(left, ranked, budget);
        left.toggle(mark);
        further_on
    }

    fn known_in(&self, left: &MarksLeft) -> Option<Vec<usize>> {
        let is_held = |deadlock: &&Deadlock| deadlock.iter().all(|&(mark, is_there)| left.is_there(mark) == is_there);
        let deadlock = self.known.iter().rfind(is_held)?;
        Some(deadlock.iter().map(|&(mark, _)| mark).collect())
    }
}

/// An X that may go, since that gets to an order soonest if there is one, or else any X.
/// `None` if none is left, and so nothing is stuck.
fn first_suspect(left: &MarksLeft, ranked: &[usize], budget: &mut Budget) -> Option<usize> {
    let xs = || ranked.iter().copied().filter(|&mark| left.has(Player::X, mark));
    xs().find(|&mark| left.may_go(mark, budget)).or_else(|| xs().next())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::Board;
    use crate::renju::Field;

    fn deadlock_in(text: &str) -> Option<Vec<usize>> {
        let board: Board = text.parse().unwrap();
        let field = Field::of(&board).unwrap();
        let mut deadlocks = Deadlocks::default();
        deadlocks.allow(usize::MAX);
        let ranked: Vec<usize> = board.marks(Player::X).collect();
        deadlocks.find(&mut MarksLeft::all_of(&board, &field), &ranked, &mut Budget::unlimited())
    }

    #[test]
    fn a_block_with_room_is_a_deadlock_and_far_marks_are_no_part_of_it() {
        let board = "...........X
                     ............
                     ..XXX.......
                     ..XXX.......
                     ..XXX.......
                     ............
                     ...........O";
        let block = [26, 27, 28, 38, 39, 40, 50, 51, 52];
        assert!(deadlock_in(board).unwrap().iter().all(|mark| block.contains(mark)));
    }

    #[test]
    fn a_block_whose_threes_o_has_closed_is_none() {
        assert_eq!(deadlock_in("......../......../.OXXX.../.OXXX.../.OXXX.../..OOO.../......../........"), None);
    }
}
