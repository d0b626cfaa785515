//! Reads boards as people and programs write them. One possible reading is read; more than one is refused.
//!
//! Arrays go through `array`, and free text through `text`, which nothing else here depends on. Both hand their cells
//! to `cells`, which looks each up in `symbols` and has `shape` settle the size.

mod array;
mod attempt;
mod bytes;
mod cells;
mod even_rows;
pub(crate) mod items;
mod numbers;
mod padding;
mod reserved;
mod shape;
pub(crate) mod symbols;
mod text;

pub use symbols::Symbols;

use crate::board::{Board, is_side};
use crate::message::Excerpt;
use crate::problem::{Code, Problem};
use crate::rules::Rules;
use attempt::{Attempt, Miss, misfit, unclear};
use items::{Item, Items};
use shape::Shape;
use std::str::FromStr;

/// The most characters of text, counted in UTF-16 as JavaScript does.
pub(crate) const MAX_TEXT: usize = 32 << 20;

/// With the size known, a text has room for this many characters of words, and so many more for each cell.
const TEXT_AROUND: usize = 256 << 10;
const TEXT_A_CELL: usize = 64;

/// The most characters of text for a board of so many cells, if that is known.
pub(crate) fn text_limit(cells: Option<usize>) -> usize {
    cells.map_or(MAX_TEXT, |cells| MAX_TEXT.min(TEXT_AROUND + TEXT_A_CELL * cells))
}

/// Whether `text` is past the limit for a board of so many cells.
pub(crate) fn is_too_long(text: &str, cells: Option<usize>) -> bool {
    let limit = text_limit(cells);
    text.len() > limit && text.encode_utf16().nth(limit).is_some()
}

pub(crate) type Read<T> = Result<T, Box<Problem>>;

/// Reads a board from text: rows split by line ends or `/`, grids, tables, CSV, emoji and array literals.
///
/// ```
/// use tictactoe_validator::{Code, Reader, Rules, Symbols};
///
/// let grid = " X | O |   \n---+---+---\n   | X |   \n---+---+---\n O |   |   ";
/// assert_eq!(Reader::classic().read(grid)?.to_string(), "XO./.X./O..");
///
/// let numbers = Symbols::new(&["1"], &["2"], &["0"]).unwrap();
/// let reader = Reader::new(Rules::CLASSIC).with_width(4).with_symbols(numbers);
/// assert_eq!(reader.read("1,0,0,0,0,2,0,0")?.to_string(), "X.../.O..");
///
/// assert_eq!(Reader::classic().read("0X./.../...").unwrap_err().code, Code::Ambiguous);
/// # Ok::<(), tictactoe_validator::Problem>(())
/// ```
#[derive(Clone, Debug)]
pub struct Reader {
    shape: Shape,
    symbols: Symbols,
}

impl Reader {
    /// Reads 3×3 boards only.
    pub fn classic() -> Self {
        Self { shape: Shape::CLASSIC, symbols: Symbols::default() }
    }

    /// Reads boards of any size. Cells on one line must make a square with room for the rules' `k` in a row.
    pub fn new(rules: Rules) -> Self {
        Self { shape: Shape::any(rules.k()), symbols: Symbols::default() }
    }

    /// Insists on a number of columns, which also settles texts that could be read in several ways.
    ///
    /// With a width or a height that no board has, every text is refused as [`Code::WrongSize`].
    ///
    /// ```
    /// use tictactoe_validator::{Code, Reader};
    ///
    /// assert_eq!(Reader::classic().with_width(0).read("X").unwrap_err().code, Code::WrongSize);
    /// ```
    #[must_use]
    pub fn with_width(mut self, width: usize) -> Self {
        self.shape = Shape { width: Some(width), by_default: false, ..self.shape };
        self
    }

    /// Insists on a number of rows.
    #[must_use]
    pub fn with_height(mut self, height: usize) -> Self {
        self.shape = Shape { height: Some(height), by_default: false, ..self.shape };
        self
    }

    /// Replaces the default symbols.
    #[must_use]
    pub fn with_symbols(mut self, symbols: Symbols) -> Self {
        self.symbols = symbols;
        self
    }

    /// The one board that `text` can mean, or a problem that names the place and says what to do.
    pub fn read(&self, text: &str) -> Result<Board, Problem> {
        if !self.shape.width.into_iter().chain(self.shape.height).all(is_side) {
            let message = "No board has the width and the height asked for: a side is 1 to 2,048 cells long.";
            return Err(Problem::new(Code::WrongSize, message));
        }
        if is_too_long(text, self.shape.cells()) {
            return Err(self.shape.too_long().into_problem());
        }
        self.read_items([&[items::STRING], text.as_bytes()].concat(), None).map_err(|problem| *problem)
    }

    #[cfg(feature = "npm-main")]
    pub(crate) fn symbols(&self) -> &Symbols {
        &self.symbols
    }

    /// Reads a caller's value, laid out as [`items`] describes. A text may repeat the board `echo` before its own.
    pub(crate) fn read_items(&self, mut input: Vec<u8>, echo: Option<&Board>) -> Read<Board> {
        if let Some(board) = even_rows::read(&input, self) {
            return Ok(board);
        }
        bytes::remove_variation_selectors(&mut input);
        self.attempt(&input, echo).or_else(|miss| match *miss {
            Miss::Pair(first, second) if Some(&first) == echo => Ok(second),
            miss => Err(Box::new(miss.into_problem())),
        })
    }

    fn attempt(&self, input: &[u8], echo: Option<&Board>) -> Attempt<Board> {
        let mut items = Items::new(input);
        let board = match items.next() {
            Some(Item::Open) => array::read(items, self, false),
            Some(Item::String(text)) => text::read(text, echo, self),
            Some(Item::TooLarge) | None => Err(self.shape.too_long()),
            Some(other) => {
                let got = Excerpt(other.printed());
                let message = format!("Expected a board, as text or as an array of rows or cells, but got {got}.");
                Err(misfit(Code::NotABoard, message))
            }
        }?;
        if board.is_blank() && self.symbols.may_be_stones(input) {
            return Err(unclear("The squares of several colours may be empty cells, or may be marks. Give symbols."));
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
