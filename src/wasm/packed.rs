//! A board as `src/js/pack/board.ts` hands it over: a regular array with a byte a cell, or else [items](crate::read::items).

use crate::read::unreadable::Read;
use crate::{Board, Reader};
use std::num::NonZero;

/// The last byte of a regular array, which items never hold. Before it come the cells, and then the number of rows in
/// two bytes, low one first. A flat list has 0 rows.
pub(super) const REGULAR: u8 = 0xF9;

/// A text may repeat the board `echo` before its own.
pub(super) fn read(reader: &Reader, mut packed: Vec<u8>, echo: Option<&Board>) -> Read<Board> {
    let [ref cells @ .., low, high, REGULAR] = packed[..] else { return reader.read_items(packed, echo) };
    packed.truncate(cells.len());
    reader.read_cells(packed, NonZero::new(u16::from_le_bytes([low, high]).into()))
}
