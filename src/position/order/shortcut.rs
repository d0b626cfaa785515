//! Gravity on a board that fits a word: takes back the highest mark that may go, with a few second thoughts.
//!
//! That finds an order for nearly every real game, in a fraction of the time that setting up the search takes. It never
//! concludes that there is none.

use super::is_always_decided;
use crate::board::Player;
use crate::position::proof::openers;
use crate::rules::Rules;
use crate::scan::Bitboard;
use crate::status::{BatchStatus, Status};

/// How many marks may be taken back in all.
const TRIES: usize = 300;

/// The status of a gravity board, or `None` if it takes the search.
pub(in crate::position) fn status(bitboard: &Bitboard, marks: [u64; 2], rules: Rules) -> Option<BatchStatus> {
    let size = bitboard.size;
    if !is_always_decided(size) {
        return None;
    }
    let (all, width) = (marks[0] | marks[1], size.width());
    let floats = (all << width & !all).trailing_zeros() < size.cells() as u32;
    let Some(status) = bitboard.status(marks, rules).filter(|_| !floats) else { return Some(BatchStatus::Invalid) };
    let first_to_go = match status {
        Status::Won(winner) => bitboard.completing_cells(marks[winner.index()])?,
        _ => all,
    };
    let [x, o] = marks.map(u64::count_ones);
    let opener = openers(x as isize - o as isize, status, rules).next()?;
    let last = if x == o { opener.other() } else { opener };
    let mut stacks = Stacks { marks, width, tries: TRIES };
    stacks.come_apart(all, first_to_go, last).then_some(BatchStatus::of(Some(status)))
}

struct Stacks {
    marks: [u64; 2],
    width: usize,
    tries: usize,
}

impl Stacks {
    /// Whether the marks `left` can be taken back in turns, starting with one of `player`'s among `allowed`.
    fn come_apart(&mut self, left: u64, allowed: u64, player: Player) -> bool {
        let mut tops = left & !(left << self.width) & allowed & self.marks[player.index()];
        while tops != 0 && self.tries > 0 {
            let highest = 1 << tops.trailing_zeros();
            (tops, self.tries) = (tops ^ highest, self.tries - 1);
            if self.come_apart(left ^ highest, u64::MAX, player.other()) {
                return true;
            }
        }
        left == 0
    }
}
