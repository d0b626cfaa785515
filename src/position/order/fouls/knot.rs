//! A *knot* is a set of X's marks of which each is a foul if it comes last of them, whichever of the board's other marks
//! are there at the time. One of them must come last, so no game builds a knot. The usual one is a solid block:
//!
//! ```text
//! X X X
//! X X X    with room on every side
//! X X X
//! ```

use super::marks_left::MarksLeft;
use crate::board::Player;
use crate::position::order::search::Budget;

/// The largest knot, ascending. `None` if there is none, or the budget ran out.
///
/// It starts from all of X's marks, and drops any that can come last of them, until no more can be dropped. The first
/// of a knot's marks to be dropped would have come last of the knot, so none of them ever is.
pub(super) fn find(marks: MarksLeft, budget: &mut Budget) -> Option<Vec<usize>> {
    let mut knot: Vec<usize> = marks.of(Player::X).collect();
    let is_free = (0..marks.size().cells()).map(|cell| marks.has(Player::O, cell)).collect();
    let mut others = Others { marks, is_free };
    loop {
        let before = knot.len();
        knot.retain(|&mark| {
            let stays = others.always_forbid(mark, budget);
            if !stays {
                others.marks.toggle(mark);
                others.is_free[mark] = true;
            }
            stays
        });
        if knot.is_empty() {
            return None;
        }
        if knot.len() == before {
            return Some(knot);
        }
    }
}

/// The marks outside the knot, each of which may be there or not.
struct Others<'a> {
    marks: MarksLeft<'a>,
    /// Whether a mark is outside the knot, and no choice has been made for it.
    is_free: Vec<bool>,
}

impl Others<'_> {
    /// Whether `mark` is a foul with every choice of the free marks. False too if the budget ran out.
    ///
    /// Only a change in the grounds of a foul can lift it. So each of those is tried as the first to differ.
    fn always_forbid(&mut self, mark: usize, budget: &mut Budget) -> bool {
        if budget.is_spent() {
            return false;
        }
        let Some(mut grounds) = self.marks.grounds_of_foul(mark, budget) else { return false };
        grounds.retain(|&other| self.is_free[other]);
        let is_always_foul = grounds.iter().all(|&other| {
            self.is_free[other] = false;
            self.marks.toggle(other);
            let is_foul = self.always_forbid(mark, budget);
            self.marks.toggle(other);
            is_foul
        });
        for other in grounds {
            self.is_free[other] = true;
        }
        is_always_foul
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::Board;
    use crate::renju::Field;

    fn knot_in(text: &str) -> Option<Vec<usize>> {
        let board: Board = text.parse().unwrap();
        find(MarksLeft::all_of(&board, &Field::of(&board).unwrap()), &mut Budget::unlimited())
    }

    #[test]
    fn a_block_with_room_is_a_knot_and_other_marks_are_no_part_of_it() {
        let board = "X......./......../..XXX.../..XXX.../..XXX.../......../......../.......O";
        assert_eq!(knot_in(board), Some(vec![18, 19, 20, 26, 27, 28, 34, 35, 36]));
    }

    #[test]
    fn a_block_whose_threes_o_can_close_is_none() {
        assert_eq!(knot_in("......../......../.OXXX.../.OXXX.../.OXXX.../..OOO.../......../........"), None);
    }
}
