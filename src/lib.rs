//! Could this tic-tac-toe board have come from a legal game, and if not, why not?
//!
//! Two players alternate on a grid until one has `k` marks in a row, a column or a diagonal, or the grid is full.
//! A [`Board`] is any filling of the grid. A [`Position`] is a board that some legal game reaches.
//!
//! ```
//! use tictactoe_validator::{Board, Code, Player, Position, Rules, Status};
//!
//! let board: Board = "XXX/OO./...".parse()?;
//! let position = Position::new(board, Rules::CLASSIC)?;
//! assert_eq!(position.status(), Status::Won(Player::X));
//! assert_eq!(position.proof_game().len(), 5);
//!
//! let board: Board = "XXX/.O./...".parse()?;
//! let unreachable = Position::new(board, Rules::CLASSIC).unwrap_err();
//! assert_eq!(unreachable.problems()[0].code, Code::TooManyMarks);
//! assert_eq!(unreachable.to_string(), "X has 3 marks and O has 1, so X moved twice in a row.");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A *cell* is a row-major index from 0. Messages count rows and columns from 1.

// Some items serve only `wasm/`. Dead code is found by the check that has all the features.
#![cfg_attr(not(all(feature = "npm-main", feature = "npm-game")), allow(dead_code))]

mod batch;
mod board;
mod game;
mod message;
mod position;
mod problem;
mod read;
mod renju;
mod repair;
mod rules;
mod scan;
mod status;

// Each feature picks the exports of one wasm module. No code outside `wasm/` depends on them.
#[cfg(feature = "npm-main")]
mod wasm;
#[cfg(not(feature = "npm-main"))]
mod wasm {
    #[cfg(feature = "npm-classic")]
    mod classic;
    #[cfg(feature = "npm-game")]
    mod forms;
    #[cfg(feature = "npm-game")]
    mod game;
    #[cfg(feature = "npm-game")]
    mod report;
    #[cfg(feature = "npm-game")]
    mod value_codes;
}

pub use batch::validate_batch;
pub use board::{Board, Line, Move, Player, Size, Turn};
pub use game::{Base, Game, Notation};
pub use position::{Position, Unreachable};
pub use problem::{Code, Problem, ReadOption};
pub use read::{Reader, Symbols};
pub use repair::{Edit, Repair, repair};
pub use rules::{Rules, Variant};
pub use status::{BatchStatus, Status};

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
