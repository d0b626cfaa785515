//! Gravity on a board that fits a word: always takes back the highest mark that may go.
//!
//! That finds an order for nearly every real game, in a fraction of the time that setting up the search takes. It never
//! concludes that there is none.

use super::is_always_decided;
use crate::position::proof::openers;
use crate::rules::Rules;
use crate::scan::Bitboard;
use crate::status::{BatchStatus, Status};

/// The status of a gravity board, or `None` if it takes the search.
pub(in crate::position) fn status(bitboard: &Bitboard, marks: [u64; 2], rules: Rules) -> Option<BatchStatus> {
    let size = bitboard.size;
    if !is_always_decided(size) {
        return None;
    }
    let (all, width) = (marks[0] | marks[1], size.width());
    let floats = (all << width & !all).trailing_zeros() < size.cells() as u32;
    let Some(status) = bitboard.status(marks, rules).filter(|_| !floats) else { return Some(BatchStatus::Invalid) };
    let mut allowed = match status {
        Status::Won(winner) => bitboard.completing_cells(marks[winner.index()])?,
        _ => all,
    };
    let [x, o] = marks.map(u64::count_ones);
    let opener = openers(x as isize - o as isize, status, rules).next()?;
    let (mut left, mut player) = (all, if x == o { opener.other() } else { opener });
    while left != 0 {
        let tops = left & !(left << width) & allowed & marks[player.index()];
        let highest = 1u64.checked_shl(tops.trailing_zeros())?;
        (left, allowed, player) = (left ^ highest, all, player.other());
    }
    Some(BatchStatus::of(Some(status)))
}
