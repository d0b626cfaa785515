//! A shortcut for the usual board: row strings of one length, in default symbols of a byte each.
//!
//! It refuses nothing. Whatever it does not read goes to `array`, which reads these boards the same way.

use super::Reader;
use super::items::{OPEN, STRING};
use super::symbols::{CELL_BITS, UNSETTLED};
use crate::board::Board;

pub(super) fn read(items: &[u8], reader: &Reader) -> Option<Board> {
    let [OPEN, rows @ ..] = items else { return None };
    let width = rows.get(1..)?.iter().position(|&byte| byte == STRING)?;
    // Strings of one character are the cells of a flat board.
    if width < 2 || rows.len() % (width + 1) != 0 || !reader.symbols.are_default() {
        return None;
    }
    let size = reader.shape.of_rows(width, rows.len() / (width + 1)).ok()?;
    let mut cells = vec![0; size.cells()];
    for (row, cells) in rows.chunks_exact(width + 1).zip(cells.chunks_exact_mut(width)) {
        let [STRING, text @ ..] = row else { return None };
        let mut seen = 0;
        for (cell, &byte) in cells.iter_mut().zip(text) {
            let meaning = reader.symbols.of_byte(byte);
            seen |= meaning;
            *cell = meaning & CELL_BITS;
        }
        if seen & UNSETTLED != 0 {
            return None;
        }
    }
    Some(Board::from_bytes(size, cells))
}
