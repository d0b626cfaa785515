//! Why something that is written cannot be read as one move.

use super::Notation;
use crate::problem::{Code, Problem};

/// A code, and the end of a sentence that starts with the move's name.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Fault(pub(crate) Code, pub(crate) &'static str);

impl Fault {
    pub(crate) const NO_BASE: Self = Self(Code::Ambiguous, "may count from 0 or from 1. Give a base");

    /// What is no move in `notation`.
    pub(crate) fn not_a_move(notation: Notation) -> Self {
        let predicate = match notation {
            Notation::Cell => "is no move. Write a cell's number",
            Notation::Column => "is no move. Write a column's number or letter",
            Notation::RowColumn => "is no move. Write a row and a column",
            Notation::ColumnRow => "is no move. Write a column and a row",
            Notation::Algebraic => "is no move. Write a column's letter and a row's number",
        };
        Self(Code::NotAMove, predicate)
    }

    pub(crate) fn about(self, subject: &str) -> Problem {
        Problem::new(self.0, format!("{subject} {}.", self.1))
    }
}
