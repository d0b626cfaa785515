//! The refusals that several parts of the reader make.

use crate::problem::{Code, Problem, ReadOption};

/// Boxed, so that the loops over cells pass one word around.
pub(crate) type Read<T> = Result<T, Box<Problem>>;

#[cold]
pub(super) fn refusal(code: Code, message: impl Into<String>) -> Box<Problem> {
    Box::new(Problem::new(code, message))
}

/// A refusal that `option` would settle.
#[cold]
pub(super) fn asking_for(option: ReadOption, code: Code, message: impl Into<String>) -> Box<Problem> {
    Box::new(Problem { option: Some(option), ..Problem::new(code, message) })
}

pub(super) fn too_large() -> Box<Problem> {
    refusal(Code::TooLarge, "The board is too large: the limits are 2,048 cells a side and 32 Mi characters of text.")
}

pub(super) fn no_cells() -> Box<Problem> {
    refusal(Code::NotABoard, "There are no cells here. Write a board row by row: XO./.X./O.X is one.")
}
