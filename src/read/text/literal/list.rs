//! A parsed list: its [items](crate::read::items), and what they were written with.

use crate::read::items::{CLOSE, OPEN};
use crate::read::symbols::{BLANK, Symbols};
use crate::read::text::tally::Tally;

#[derive(Default)]
pub(super) struct List {
    pub(super) items: Vec<u8>,
    /// Of all the entries.
    pub(super) tally: Tally,
    /// The strings and bare values, at any depth.
    pub(super) entries: usize,
    /// The inner lists: none if it is flat.
    pub(super) rows: usize,
    pub(super) has_commas: bool,
    pub(super) has_quotes: bool,
    /// Whether a line has more spaces than one between two entries, or any before a comma or inside a bracket.
    pub(super) has_spare_spaces: bool,
}

impl List {
    pub(super) fn push(&mut self, tag: u8, text: &str, symbols: &Symbols) {
        self.items.push(tag);
        self.items.extend_from_slice(text.as_bytes());
        self.tally = self.tally + Tally::of(text, symbols);
        self.entries += 1;
    }

    /// Makes a row of the items from `start` on.
    pub(super) fn close_row(&mut self, start: usize) {
        self.items.insert(start, OPEN);
        self.items.push(CLOSE);
        self.rows += 1;
    }

    /// Ends a row that had no brackets of its own, and starts the next.
    pub(super) fn start_row(&mut self) {
        self.items.extend([CLOSE, OPEN]);
        self.rows += 1;
    }

    /// Such a first row is known to be one only when a second has come.
    pub(super) fn open_first_row(&mut self) {
        if self.rows > 0 && self.items.first() != Some(&OPEN) {
            self.items.insert(0, OPEN);
            self.rows += 1;
        }
    }

    /// Puts the entries of the list's one value in its place, if that is a list.
    pub(super) fn unwrap_only_row(&mut self) {
        if let [OPEN, inside @ .., CLOSE] = &self.items[..] {
            self.items = inside.to_vec();
            self.rows -= 1;
        }
    }

    /// Whether some entry holds several cells.
    pub(super) fn has_row_strings(&self) -> bool {
        self.tally.symbols() > self.tally.tokens
    }

    pub(super) fn has_rows(&self) -> bool {
        self.rows > 0 || self.has_row_strings()
    }

    /// Whether a space is all that can stand for an empty cell here.
    pub(super) fn hides_empty_cells(&self, symbols: &Symbols) -> bool {
        !self.has_quotes && !self.tally.shows_empty() && symbols.of_byte(b' ') == BLANK
    }
}
