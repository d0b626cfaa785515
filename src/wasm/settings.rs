//! The caller's options, as `src/js/options.ts` has checked and packed them.
//!
//! Four 16-bit numbers come first: `k`, width, height (0 where not given) and who starts. Then, if there are
//! symbols, come those for X, for O and for empty cells as items, with a `CLOSE` after each list.

use super::report::Verdict;
use crate::board::{EMPTY, Player, Turn};
use crate::message::Excerpt;
use crate::read::Read;
use crate::read::items::{Item, Items};
use crate::{Board, Position, Reader, Rules, Size, Symbols};
use wasm_bindgen::prelude::*;

const NUMBER_BYTES: usize = 8;

pub(super) struct Settings {
    pub(super) rules: Rules,
    /// For the functions that have no board to take a size from.
    pub(super) size: Size,
    reader: Reader,
}

pub(super) fn turn(number: u32) -> Turn {
    match number {
        2 => Turn::O,
        3 => Turn::Either,
        _ => Turn::X,
    }
}

fn symbols(packed: &[u8]) -> Result<Symbols, &[u8]> {
    let mut list = 0;
    Symbols::custom(&mut Items::new(packed).filter_map(|item| {
        list += usize::from(item == Item::Close);
        (item != Item::Close).then_some((item, *[Player::X as u8, Player::O as u8, EMPTY].get(list)?))
    }))
}

/// A symbol that has two meanings, shortened for an error message.
#[wasm_bindgen]
pub fn symbol_with_two_meanings(settings: &[u8]) -> Option<String> {
    symbols(&settings[NUMBER_BYTES..]).err().map(|symbol| Excerpt(symbol).to_string())
}

impl Settings {
    pub(super) fn new(packed: &[u8]) -> Self {
        let (numbers, lists) = packed.split_at(NUMBER_BYTES);
        let number = |index: usize| usize::from(u16::from_le_bytes([numbers[2 * index], numbers[2 * index + 1]]));
        let (rules, width, height) = (Rules::new(number(0)), number(1), number(2));
        let mut reader = rules.map_or_else(Reader::classic, Reader::new);
        if width > 0 {
            reader = reader.with_width(width);
        }
        if height > 0 {
            reader = reader.with_height(height);
        }
        if let Some(Ok(symbols)) = (!lists.is_empty()).then(|| symbols(lists)) {
            reader = reader.with_symbols(symbols);
        }
        let rules = rules.unwrap_or(Rules::CLASSIC).with_first(turn(number(3) as u32));
        Self { rules, size: Size::new(width, height).unwrap_or(Size::CLASSIC), reader }
    }

    pub(super) fn read(&self, board: Vec<u8>) -> Read<Board> {
        self.reader.read_items(board)
    }

    pub(super) fn judge(&self, board: Vec<u8>) -> Verdict {
        match self.read(board) {
            Ok(board) => Position::new(board, self.rules).into(),
            Err(problem) => Verdict::Unreadable(problem),
        }
    }
}
