//! Regular arrays, which a caller can turn into a byte a cell: rows of one length, or one flat list.
//!
//! The caller asks here what each value means. A value that has no meaning by itself, such as a cell's own number, is
//! [`NO_CELL`], and its board must go to `array` as items.

use super::bytes::remove_variation_selectors;
use super::items::Items;
use super::reader::Reader;
use super::symbols::{CELL_BITS, Meaning, UNSETTLED};
use super::unreadable::Read;
use crate::board::Board;
use std::num::NonZero;

pub(crate) const NO_CELL: u8 = 3;

fn cell_of(meaning: Meaning) -> u8 {
    if meaning & UNSETTLED == 0 { meaning & CELL_BITS } else { NO_CELL }
}

impl Reader {
    /// The cell that one item stands for, wherever it is in an array.
    pub(crate) fn cell_of_item(&self, mut item: Vec<u8>) -> u8 {
        remove_variation_selectors(&mut item);
        match Items::new(&item).next() {
            Some(item) if !self.symbols.may_be_a_stone(item.printed()) => cell_of(self.symbols.exact(item)),
            _ => NO_CELL,
        }
    }

    /// The cell that an ASCII character stands for in a row string, whatever follows it.
    pub(crate) fn cell_of_character(&self, character: u8) -> u8 {
        cell_of(self.symbols.of_byte(character))
    }

    /// The board of these cells, in so many `rows` or else in one flat list.
    pub(crate) fn read_cells(&self, cells: Vec<u8>, rows: Option<NonZero<usize>>) -> Read<Board> {
        let size = match rows {
            Some(rows) => self.shape.of_rows(cells.len() / rows, rows.get())?,
            None => self.shape.of_flat(cells.len())?,
        };
        Ok(Board::from_bytes(size, cells))
    }
}
