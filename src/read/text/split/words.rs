//! Reads rows in which white space is never a cell.

use crate::board::Board;
use crate::read::Read;
use crate::read::bytes::{is_blank, is_space};
use crate::read::symbols::UNSETTLED;
use crate::read::text::rows::Rows;

pub(super) fn read(rows: &Rows) -> Read<Board> {
    let rows = rows.with_lines(rows.lines.iter().copied().filter(|row| rows.are_labelled() || !is_blank(row)));
    rows.board(|row, cells| {
        row.split(|&byte| is_space(byte)).filter(|word| !word.is_empty()).try_for_each(|word| {
            if rows.symbols.printed(word) & UNSETTLED == 0 { cells.field(word) } else { cells.touching(word) }
        })
    })
}
