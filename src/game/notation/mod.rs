//! Moves as people write them. A move with one reading is played; any other is refused.
//!
//! `tokens` cuts a text into numbers and letters. `text` groups those into moves. `spot` says where a move's parts
//! point, and `play` plays the moves.
//! `doubts` spots the texts in which not every number is a move, or a move is missing.

mod doubts;
pub(crate) mod fault;
pub(crate) mod play;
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
    /// the text is [`Code::Ambiguous`](crate::Code::Ambiguous). So are lines that start 1, 2, letters beside digits,
    /// brackets around only some moves, and a number that depends on `base` if there is none.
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
