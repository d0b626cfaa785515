//! 3×3 with three in a row, by tables that the compiler fills in from the general rules.

use super::bitboard::Bitboard;
use crate::board::{Size, Turn};
use crate::rules::{Rules, Win};
use crate::status::BatchStatus;

pub(crate) const CELLS: usize = Size::CLASSIC.cells();

/// 1 for each set of marks that holds a line.
static HAS_LINE: [u8; 1 << CELLS] = {
    let mut table = [0; 1 << CELLS];
    let mut marks = 0;
    while marks < table.len() {
        table[marks] = !matches!(Bitboard::CLASSIC.win(marks as u64), Win::None) as u8;
        marks += 1;
    }
    table
};

/// The [`BatchStatus`] of a board that is not full, at `4 × min(lead + 1, 3) + (X has a line) + 2 × (O has one)`.
///
/// Separate lines need no entry: they take six marks, and then the counts are wrong.
pub(crate) const fn statuses(first: Turn) -> &'static [u8; 16] {
    const fn table(first: Turn) -> [u8; 16] {
        const WINS: [Win; 2] = [Win::None, Win::ByOneMark];
        let mut table = [BatchStatus::Invalid as u8; 16];
        let mut index = 0;
        while index < table.len() {
            let (lead, wins) = (index as isize / 4 - 1, [WINS[index & 1], WINS[index >> 1 & 1]]);
            table[index] = BatchStatus::of(Rules::CLASSIC.with_first(first).status(lead, wins, false)) as u8;
            index += 1;
        }
        table
    }
    static TABLES: [[u8; 16]; 3] = [table(Turn::X), table(Turn::O), table(Turn::Either)];
    &TABLES[first as usize - 1]
}

/// The [`BatchStatus`] of X's and O's marks, with no branch to mispredict.
#[inline(always)]
pub(crate) fn status(x: u32, o: u32, first: Turn) -> u8 {
    const ALL: u32 = (1 << CELLS) - 1;
    let lead = (x.count_ones() + 1).wrapping_sub(o.count_ones()).min(3) as usize;
    let lines = HAS_LINE[(x & ALL) as usize] | HAS_LINE[(o & ALL) as usize] << 1;
    let status = statuses(first)[(4 * lead + usize::from(lines)) & 15];
    status + u8::from((status == BatchStatus::Ongoing as u8) & (x | o == ALL))
}
