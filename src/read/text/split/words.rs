//! Reads rows in which white space is never a cell.

use crate::board::Board;
use crate::read::Read;
use crate::read::bytes::{count, groups, is_integer, split_on};
use crate::read::shape::two_boards;
use crate::read::symbols::{Symbols, UNSETTLED};
use crate::read::text::rows::Rows;

pub(super) fn read(rows: &Rows) -> Read<Board> {
    let rows = rows.without_blank_lines();
    let board = rows.board(|row, cells| {
        groups(row)
            .try_for_each(|word| if is_one_cell(word, rows.symbols) { cells.field(word) } else { cells.touching(word) })
    })?;
    if rows.shape.width.is_none() && rows.lines.len() > 1 && stand_side_by_side(&rows) {
        Err(two_boards())
    } else {
        Ok(board)
    }
}

/// A symbol, or a negative number, which is then refused as one.
fn is_one_cell(word: &[u8], symbols: &Symbols) -> bool {
    symbols.printed(word) & UNSETTLED == 0 || (symbols.are_default() && word.starts_with(b"-") && is_integer(word))
}

/// Whether every row falls, at a gap that is wider than those between its cells, into parts with room for a line.
fn stand_side_by_side(rows: &Rows) -> bool {
    let has_room = |part: &[u8]| {
        part.len() - count(part, b" ") >= rows.shape.k.max(3) && !is_integer(part) && !is_one_cell(part, rows.symbols)
    };
    [" ", "  ", "\t"].iter().any(|gap| {
        rows.all(|row| {
            let parts = || split_on(row, gap.as_bytes()).map(<[u8]>::trim_ascii).filter(|part| !part.is_empty());
            parts().nth(1).is_some() && parts().all(has_room)
        })
    })
}
