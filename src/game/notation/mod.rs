//! Moves as people write them. A move with one reading is played; any other is refused.
//!
//! A text goes through these steps, which `text` calls in turn:
//!
//! 1. `tokens` cuts it into entries: numbers, letters and move numbers.
//! 2. `outline` gives its shape: the groups that lines, brackets and separators make of the entries.
//! 3. `spelling` decides which entries are runs of touching moves.
//! 4. `other_formats`, `doubts` and `numbering` refuse a text that holds more than moves, or not all of them.
//! 5. `cursor` takes the moves one by one, `spot` says where each points, and `play` plays it.

mod cursor;
mod doubts;
pub(crate) mod fault;
mod numbering;
mod other_formats;
mod outline;
pub(crate) mod play;
mod spelling;
pub(crate) mod spot;
pub(crate) mod text;
pub(crate) mod tokens;

use super::Game;
use crate::problem::Problem;

/// How a move is written.
///
/// Letters count from `a`, in either case, and skip none. A number beside a letter counts from 1. Other numbers count
/// from a [`Base`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Notation {
    /// A row-major index: `4`.
    Cell,
    /// A column to drop a mark into, by number or letter: `3`, `d`.
    Column,
    /// A row from the top, then a column. Either may be a letter: `1,2`, `B3`.
    RowColumn,
    /// A column, then a row from the top. Either may be a letter: `2,1`, `c2`.
    ColumnRow,
    /// A column's letter, then a row from the bottom, as in chess and gomoku: `h8`.
    Algebraic,
}

/// The number of the first cell, row or column.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Base {
    /// As arrays are indexed.
    Zero = 0,
    /// As a keypad is numbered.
    One = 1,
}

impl Game {
    /// Plays the moves in `text`, up to the first that is refused. The moves before that one stay played.
    ///
    /// Moves and their parts are split by white space, commas, semicolons, underscores or brackets. They may touch
    /// where that has one reading: `h8i9`, or digits where no cell, row or column has two. Move numbers, such as `12.`
    /// or `12:`, must count the game's moves or its pairs of moves, from 0 or 1. If they do not, nothing is played, and
    /// the text is [`Code::Ambiguous`](crate::Code::Ambiguous). So is a number that depends on `base` if there is
    /// none, and a text whose shape shows more than moves: an index (`1 4, 2 5`), a score (`44556 2`), a title, or
    /// brackets around only some moves.
    ///
    /// ```
    /// use tictactoe_validator::{Base, Code, Game, Notation, Rules, Size};
    ///
    /// let mut game = Game::new(Size::CLASSIC, Rules::CLASSIC);
    /// game.play_text("51", Notation::Cell, Some(Base::One))?;
    /// game.play_text("2. a1 c3", Notation::Algebraic, None)?;
    /// assert_eq!(game.board().to_string(), "O.O/.X./X..");
    ///
    /// let problem = game.play_text("b3 pass", Notation::Algebraic, None).unwrap_err();
    /// assert_eq!((problem.code, game.played()), (Code::NotAMove, 5));
    /// # Ok::<(), tictactoe_validator::Problem>(())
    /// ```
    pub fn play_text(&mut self, text: &str, notation: Notation, base: Option<Base>) -> Result<(), Problem> {
        text::play(self, text, notation, base)
    }
}
