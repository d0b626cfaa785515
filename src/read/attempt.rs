//! How an attempt to read ends: the input fits, does not fit, or is unclear. Parsing never goes by a public code.

use crate::board::Board;
use crate::problem::{Code, Problem};

/// Boxed, so that the loops over cells pass one word around.
pub(super) type Attempt<T> = Result<T, Box<Miss>>;

#[derive(Debug)]
pub(super) enum Miss {
    /// Taken this way, the input is no board. Another way may fit.
    Misfit(Problem),
    /// Taken this way, it has several readings.
    Unclear(Problem),
    /// It holds exactly these two boards.
    Pair(Board, Board),
}

impl Miss {
    pub(super) fn is_unclear(&self) -> bool {
        !matches!(self, Self::Misfit(_))
    }

    pub(super) fn into_problem(self) -> Problem {
        match self {
            Self::Misfit(problem) | Self::Unclear(problem) => problem,
            Self::Pair(..) => several_boards().into_problem(),
        }
    }
}

pub(super) fn misfit(code: Code, message: impl Into<String>) -> Box<Miss> {
    Box::new(Miss::Misfit(Problem::new(code, message)))
}

pub(super) fn unclear(message: impl Into<String>) -> Box<Miss> {
    Box::new(Miss::Unclear(Problem::new(Code::Ambiguous, message)))
}

pub(super) fn several_boards() -> Box<Miss> {
    unclear(
        "The text holds more than one board. Pass one at a time, with no wider gap between some of its rows or columns.",
    )
}
