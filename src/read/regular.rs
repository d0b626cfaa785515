//! Regular arrays, which `src/js/pack/regular.ts` turns into a byte a cell: rows of one length, or one flat list.
//!
//! It asks here what each value means, and remembers the answer. A value that has no meaning by itself, such as a cell's
//! own number, is [`NO_CELL`], and its board goes to `array` as items.

use super::bytes::remove_variation_selectors;
use super::items::Items;
use super::reader::Reader;
use super::symbols::{CELL_BITS, Meaning, UNSETTLED};
use super::unreadable::Read;
use crate::board::Board;

/// The last byte of a regular array, which items never hold. Before it come the cells, and then the number of rows in
/// two bytes, low one first. A flat list has 0 rows.
pub(crate) const REGULAR: u8 = 0xF9;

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

    /// Reads a caller's value, as a regular array or as items. A text may repeat the board `echo` before its own.
    pub(crate) fn read_packed(&self, mut packed: Vec<u8>, echo: Option<&Board>) -> Read<Board> {
        let [ref cells @ .., low, high, REGULAR] = packed[..] else { return self.read_items(packed, echo) };
        let size = match usize::from(u16::from_le_bytes([low, high])) {
            0 => self.shape.of_flat(cells.len())?,
            rows => self.shape.of_rows(cells.len() / rows, rows)?,
        };
        packed.truncate(size.cells());
        Ok(Board::from_bytes(size, packed))
    }
}
