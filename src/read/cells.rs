//! Collects cells row by row, whatever form they came in, and makes a board of them.

use super::bytes::first_character;
use super::items::Item;
use super::numbers::Numbers;
use super::padding::{even_width, padded};
use super::shape::Shape;
use super::symbols::{BLANK, CELL_BITS, CONFLICT, Meaning, Symbols, UNKNOWN, UNSETTLED, VISIBLE};
use super::unreadable::{Read, asking_for, no_cells, refusal, too_large};
use crate::board::{Board, Size};
use crate::message::Excerpt;
use crate::problem::{Code, Problem, ReadOption};

/// How the empty cells were written.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Empties {
    AllVisible,
    /// As a space, or as nothing.
    SomeBlank,
}

pub(super) struct Cells<'a> {
    symbols: &'a Symbols,
    shape: Shape,
    /// Whether the cells come as one list, with no rows.
    flat: bool,
    bytes: Vec<u8>,
    row_lengths: Vec<usize>,
    row_start: usize,
    /// The meanings seen so far, ORed.
    seen: Meaning,
    numbers: Numbers,
    /// `"` if the numbers are strings in an array, so that symbols for them must be strings too.
    number_quote: &'static str,
}

impl<'a> Cells<'a> {
    pub(super) fn new(symbols: &'a Symbols, shape: Shape, flat: bool, capacity: usize) -> Self {
        let bytes = Vec::with_capacity(capacity.min(Size::MAX_CELLS));
        let (row_lengths, numbers) = (Vec::new(), Numbers::default());
        Self { symbols, shape, flat, bytes, row_lengths, row_start: 0, seen: 0, numbers, number_quote: "" }
    }

    /// Adds an entry of an array. One from an array literal is text, so it also matches as it prints.
    pub(super) fn entry(&mut self, item: Item, is_text: bool) -> Read<()> {
        match (self.symbols.exact(item), item) {
            (UNKNOWN, Item::String(text) | Item::Value(text)) if is_text => self.field(text),
            (UNKNOWN, Item::String(text) | Item::Value(text)) if self.take_number(text, true).is_some() => {
                self.number_quote = if matches!(item, Item::String(_)) { "\"" } else { "" };
                self.push(0)
            }
            (UNKNOWN, _) => Err(self.unknown(item, UNKNOWN)),
            (meaning, _) => self.push(meaning),
        }
    }

    /// Adds one cell of a text.
    pub(super) fn field(&mut self, text: &[u8]) -> Read<()> {
        match self.symbols.printed(text) {
            UNKNOWN if self.take_number(text, true).is_some() => self.push(0),
            meaning @ (UNKNOWN | CONFLICT) => Err(self.unknown(Item::String(text), meaning)),
            meaning => self.push(meaning),
        }
    }

    /// Adds a cell for each symbol in `text`.
    pub(super) fn touching(&mut self, mut text: &[u8]) -> Read<()> {
        if text.len() <= self.room() && self.take_plain_bytes(text) {
            return Ok(());
        }
        while !text.is_empty() {
            let (meaning, length) = match self.symbols.at_start(text) {
                (UNKNOWN, _) => match self.take_number(text, false) {
                    Some(length) => (0, length),
                    None => return Err(self.unknown(Item::String(first_character(text)), UNKNOWN)),
                },
                (CONFLICT, length) => return Err(self.unknown(Item::String(&text[..length]), CONFLICT)),
                symbol => symbol,
            };
            self.push(meaning)?;
            text = &text[length..];
        }
        Ok(())
    }

    /// The usual row, a byte a cell, without a branch for each.
    fn take_plain_bytes(&mut self, text: &[u8]) -> bool {
        let (start, symbols, mut seen) = (self.bytes.len(), self.symbols, 0);
        self.bytes.extend_from_slice(text);
        for byte in &mut self.bytes[start..] {
            let meaning = symbols.of_byte(*byte);
            seen |= meaning;
            *byte = meaning & CELL_BITS;
        }
        if seen & UNSETTLED == 0 {
            self.seen |= seen
        } else {
            self.bytes.truncate(start)
        }
        seen & UNSETTLED == 0
    }

    /// Notes the number that `text` starts with or, when `whole`, is, and tells its length.
    fn take_number(&mut self, text: &[u8], whole: bool) -> Option<usize> {
        self.symbols.number_empty_cells().then(|| self.numbers.take(self.bytes.len(), text, whole))?
    }

    fn room(&self) -> usize {
        Size::MAX_SIDE * if self.flat { Size::MAX_SIDE } else { 1 } - (self.bytes.len() - self.row_start)
    }

    fn push(&mut self, meaning: Meaning) -> Read<()> {
        if self.room() == 0 {
            return Err(too_large());
        }
        self.seen |= meaning;
        self.bytes.push(meaning & CELL_BITS);
        Ok(())
    }

    pub(super) fn end_row(&mut self) -> Read<()> {
        if !self.flat {
            self.row_lengths.push(self.bytes.len() - self.row_start);
            self.row_start = self.bytes.len();
        }
        if self.row_lengths.len() > Size::MAX_SIDE { Err(too_large()) } else { Ok(()) }
    }

    pub(super) fn empties(&self) -> Empties {
        if self.seen & BLANK == 0 { Empties::AllVisible } else { Empties::SomeBlank }
    }

    /// "Row 2, column 3", or "Cell 6" in a list whose width is not known.
    fn place(&self, cell: usize) -> String {
        let (mut row, mut column) = (0, cell);
        match self.shape.width {
            Some(width) if self.flat => (row, column) = (cell / width, cell % width),
            None if self.flat => return format!("Cell {} of the list", cell + 1),
            _ => {
                while let Some(&length) = self.row_lengths.get(row).filter(|&&length| column >= length) {
                    (row, column) = (row + 1, column - length);
                }
            }
        }
        format!("Row {}, column {}", row + 1, column + 1)
    }

    /// Refuses the cell that would come next, for a reason that is not its symbol.
    pub(super) fn refuse(&self, code: Code, fault: &str) -> Box<Problem> {
        refusal(code, format!("{} {fault}", self.place(self.bytes.len())))
    }

    fn unknown(&self, item: Item, meaning: Meaning) -> Box<Problem> {
        let quote = if matches!(item, Item::String(_)) { "\"" } else { "" };
        let cell = format!("{} holds {quote}{}{quote}", self.place(self.bytes.len()), Excerpt(item.printed()));
        if meaning == CONFLICT {
            let fault = ", which fits more than one of the symbols given. Use symbols that differ as text.";
            return asking_for(ReadOption::Symbols, Code::Ambiguous, cell + fault);
        }
        let fault = if self.symbols.are_default() {
            ", which is not X, O or an empty cell. Write X, O or a dot, or give symbols."
        } else {
            ", which is none of the symbols given. Correct it, or add it to symbols. In an array, \"1\" is not 1."
        };
        asking_for(ReadOption::Symbols, Code::UnknownSymbol, cell + fault)
    }

    fn check_numbers(&self) -> Read<()> {
        let Some((cell, number)) = self.numbers.unclear(self.seen) else { return Ok(()) };
        let (place, quote) = (self.place(*cell), self.number_quote);
        // No cell has a negative number of its own.
        let code = if number.starts_with('-') { Code::UnknownSymbol } else { Code::Ambiguous };
        let message = format!(
            "{place} holds {quote}{number}{quote}, which could be a player or an empty cell. \
             Say which with symbols, such as {{ x: {quote}1{quote}, o: {quote}2{quote}, empty: {quote}0{quote} }}."
        );
        Err(asking_for(ReadOption::Symbols, code, message))
    }

    /// Makes the board. `trimmable` tells whether the rows are of a kind that can lose their trailing spaces.
    pub(super) fn finish(mut self, trimmable: bool) -> Read<Board> {
        self.check_numbers()?;
        let size = match self.row_lengths.first() {
            None if self.bytes.is_empty() => return Err(no_cells()),
            None => self.shape.of_flat(self.bytes.len())?,
            Some(_) => {
                let only_spaces =
                    self.seen & VISIBLE == 0 && self.numbers.are_none() && self.symbols.of_byte(b' ') == BLANK;
                let width = even_width(&self.row_lengths, self.shape.width, trimmable && only_spaces)?;
                self.shape.of_rows(width, self.row_lengths.len())?
            }
        };
        if self.bytes.len() < size.cells() {
            self.bytes = padded(&self.bytes, &self.row_lengths, size.width())?;
        }
        Ok(Board::from_bytes(size, self.bytes))
    }
}
