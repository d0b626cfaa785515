//! Reads boards as people and programs write them. One possible reading is read; more than one is refused.
//!
//! Arrays go through `array`, and free text through `text`, which nothing else here depends on. Both hand their cells
//! to `cells`, which looks each up in `symbols` and has `shape` settle the size.

mod array;
mod bytes;
mod cells;
#[cfg(test)]
mod examples;
pub(crate) mod items;
mod numbers;
mod padding;
mod reader;
pub(crate) mod regular;
pub(crate) mod shape;
pub(crate) mod symbols;
mod text;
pub(crate) mod unreadable;

pub use reader::Reader;
pub use symbols::Symbols;

use crate::board::{Board, is_side};
use crate::message::Excerpt;
use crate::problem::{Code, Problem, ReadOption};
use items::{Item, Items};
use shape::{Shape, is_too_long};
use std::str::FromStr;
use unreadable::{Read, asking_for, refusal};

impl Reader {
    /// The one board that `text` can mean, or a problem that names the place and says what to do.
    pub fn read(&self, text: &str) -> Result<Board, Problem> {
        if !self.shape.width.into_iter().chain(self.shape.height).all(is_side) {
            let message = "No board has the width and the height asked for: a side is 1 to 2,048 cells long.";
            return Err(Problem::new(Code::WrongSize, message));
        }
        if is_too_long(text, self.shape.cells()) {
            return Err(*self.shape.too_long());
        }
        self.read_items([&[items::STRING], text.as_bytes()].concat(), None).map_err(|problem| *problem)
    }

    /// Reads a caller's value, laid out as [`items`] describes. A text may repeat the board `echo` before its own.
    pub(crate) fn read_items(&self, mut input: Vec<u8>, echo: Option<&Board>) -> Read<Board> {
        bytes::remove_variation_selectors(&mut input);
        let mut items = Items::new(&input);
        let board = match items.next() {
            Some(Item::Open) => array::read(items, self, false),
            Some(Item::String(text)) => text::read(&String::from_utf8_lossy(text), echo, self),
            Some(Item::TooLarge) | None => Err(self.shape.too_long()),
            Some(other) => {
                let got = Excerpt(other.printed());
                let message = format!("Expected a board, as text or as an array of rows or cells, but got {got}.");
                Err(refusal(Code::NotABoard, message))
            }
        }?;
        if board.is_blank() && self.symbols.may_be_stones(&input) {
            let message = "The squares of several colours may be empty cells, or may be marks. Give symbols.";
            return Err(asking_for(ReadOption::Symbols, Code::Ambiguous, message));
        }
        Ok(board)
    }
}

impl FromStr for Board {
    type Err = Problem;

    /// Reads a board of any size, in the default symbols.
    fn from_str(text: &str) -> Result<Self, Problem> {
        Reader { shape: Shape::any(1), symbols: Symbols::default() }.read(text)
    }
}
