//! The caller's options, as `src/js/options/settings.ts` has checked them.
//!
//! An instance holds them until it is given others, since setting them up takes as long as checking a small board.

use super::classic::turn;
use super::report::Verdict;
use super::{entries, packed};
use crate::board::{EMPTY, Player};
use crate::message::Excerpt;
use crate::position::Sides;
use crate::position::layout::hint_for_swapped_sides;
use crate::position::quick::in_a_word;
use crate::read::items::{Item, Items};
use crate::read::unreadable::Read;
use crate::scan::{Scanner, pack};
use crate::{Base, BatchStatus, Board, Code, Notation, Position, Reader, Rules, Size, Symbols, Turn, Variant};
use std::cell::RefCell;
use std::rc::Rc;
use wasm_bindgen::prelude::*;

/// By their numbers, as which they cross to JavaScript.
pub(super) const NOTATIONS: [(&str, Notation); 5] = [
    ("cell", Notation::Cell),
    ("column", Notation::Column),
    ("row-column", Notation::RowColumn),
    ("column-row", Notation::ColumnRow),
    ("algebraic", Notation::Algebraic),
];

thread_local! {
    static HELD: RefCell<Option<Rc<Settings>>> = const { RefCell::new(None) };
}

pub(super) struct Settings {
    pub(super) rules: Rules,
    /// For the functions that have no board to take a size from.
    pub(super) size: Size,
    /// 0 where not given.
    width: usize,
    height: usize,
    notation: Option<Notation>,
    base: Option<Base>,
    pub(super) reader: Reader,
}

/// From the items for X, for O and for empty cells, with a `CLOSE` after each list. An `OPEN` in place of a list stands
/// for its defaults. The error is a symbol that has two meanings.
fn symbols(packed: &[u8]) -> Result<Symbols, &[u8]> {
    let (mut items, mut given, mut left_out) = (Items::new(packed), Vec::new(), Vec::new());
    for cell in [Player::X as u8, Player::O as u8, EMPTY] {
        for item in items.by_ref().take_while(|&item| item != Item::Close) {
            if item == Item::Open { left_out.push(cell) } else { given.push((item, cell)) }
        }
    }
    if left_out.len() == 3 { Ok(Symbols::default()) } else { Ok(Symbols::custom(given)?.with_defaults_for(&left_out)) }
}

/// Sets the options of the calls that follow. `k` and the sides are 0 where not given, and the notation and the base out
/// of range. Returns a symbol that has two meanings, shortened for an error message, and then holds no settings.
#[wasm_bindgen]
#[expect(clippy::too_many_arguments, reason = "only numbers and bytes come in")]
#[rustfmt::skip]
pub fn hold_settings(
    k: usize, width: usize, height: usize, variant: usize, first: u32, notation: usize, base: usize, lists: &[u8],
) -> Option<String> {
    HELD.set(None);
    let symbols = match if lists.is_empty() { Ok(Symbols::default()) } else { symbols(lists) } {
        Ok(symbols) => symbols,
        Err(twice) => return Some(Excerpt(twice).to_string()),
    };
    let (rules, size) = (Rules::new(k), Size::new(width, height).unwrap_or(Size::CLASSIC));
    let reader = with_sides(rules.map_or_else(Reader::classic, Reader::new), width, height).with_symbols(symbols);
    let rules = rules.unwrap_or(Rules::CLASSIC).with_first(turn(first)).with_variant(Variant::ALL[variant]);
    let (notation, base) = (NOTATIONS.get(notation).map(|it| it.1), [Base::Zero, Base::One].get(base).copied());
    HELD.set(Some(Rc::new(Settings { rules, size, width, height, notation, base, reader })));
    None
}

fn with_sides(mut reader: Reader, width: usize, height: usize) -> Reader {
    if width > 0 {
        reader = reader.with_width(width);
    }
    if height > 0 {
        reader = reader.with_height(height);
    }
    reader
}

impl Settings {
    pub(super) fn held() -> Rc<Self> {
        HELD.with_borrow(Clone::clone).expect("settings come before a call")
    }

    pub(super) fn for_moves(&self) -> entries::Options<'_> {
        let size_is_default = self.width == 0 || self.height == 0;
        entries::Options { notation: self.notation, base: self.base, symbols: &self.reader.symbols, size_is_default }
    }

    pub(super) fn read(&self, board: Vec<u8>) -> Read<Board> {
        packed::read(&self.reader, board, None)
    }

    pub(super) fn judge(&self, board: Vec<u8>) -> Verdict {
        self.verdict_on(self.read_with_hint(board, None))
    }

    pub(super) fn verdict_on(&self, board: Read<Board>) -> Verdict {
        let sides = if self.width > 0 || self.height > 0 { Sides::Confirmed } else { Sides::MayBeSwapped };
        match board {
            Ok(board) => match self.turn_with_no_search(&board) {
                Some(turn) => Verdict::Ongoing(board, turn),
                None => Position::with_sides(board, self.rules, sides).into(),
            },
            Err(problem) => Verdict::Unreadable(problem),
        }
    }

    /// Whose turn it is, if the quick check shows that the game goes on. A `Position` would search for a proof game,
    /// which in Connect Four takes ten times as long.
    fn turn_with_no_search(&self, board: &Board) -> Option<Turn> {
        if in_a_word(&Scanner::new(board.size(), self.rules), board.bytes(), self.rules) != Some(BatchStatus::Ongoing) {
            return None;
        }
        let [x, o] = pack(board.bytes()).map(|marks| marks.count_ones() as isize);
        // Only the search can tell whether both players can have started.
        self.rules.next_turn(x - o).ok().filter(|&turn| turn != Turn::Either)
    }

    /// Where marks fall, a board of the wrong size is read again with its sides swapped, to see if it lies on its side.
    /// A text may repeat the board `echo` first.
    pub(super) fn read_with_hint(&self, board: Vec<u8>, echo: Option<&Board>) -> Read<Board> {
        let copy = (self.rules.marks_fall() && self.width != self.height).then(|| board.clone());
        packed::read(&self.reader, board, echo).map_err(|mut problem| {
            let copy = copy.filter(|_| problem.code == Code::WrongSize);
            if let Some(turned) = copy.and_then(|copy| packed::read(&self.turned_reader(), copy, None).ok()) {
                problem.message += &hint_for_swapped_sides(&turned);
            }
            problem
        })
    }

    fn turned_reader(&self) -> Reader {
        with_sides(Reader::new(self.rules), self.height, self.width).with_symbols(self.reader.symbols.clone())
    }
}
