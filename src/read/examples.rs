//! What the unit tests of the reader's steps are written with. Each takes a small text through the whole reader.

use super::{Reader, Symbols};
use crate::problem::ReadOption;
use crate::rules::Rules;

/// A reader that knows no side, and that three in a row win.
pub(super) fn any_size() -> Reader {
    Reader::new(Rules::CLASSIC)
}

pub(super) fn sized(width: usize, height: usize) -> Reader {
    any_size().with_width(width).with_height(height)
}

pub(super) fn classic() -> Reader {
    Reader::classic()
}

/// 1 for X, 2 for O and 0 for an empty cell.
pub(super) fn digits() -> Symbols {
    symbols("1", "2", "0")
}

pub(super) fn symbols(x: &str, o: &str, empty: &str) -> Symbols {
    Symbols::new(&[x], &[o], &[empty]).expect("the three symbols differ")
}

impl Reader {
    /// Asserts that `text` is the board with these rows, which are joined by slashes.
    #[track_caller]
    pub(super) fn reads(&self, text: &str, rows: &str) {
        let outcome = self.read(text).map_or_else(|problem| problem.message, |board| board.to_string());
        assert_eq!(outcome, rows, "{text:?}");
    }

    /// Asserts that `text` is refused, with `cause` in the message and no option to try.
    #[track_caller]
    pub(super) fn refuses(&self, text: &str, cause: &str) {
        self.assert_refusal(text, cause, None);
    }

    /// Asserts that `text` is refused, with `cause` in the message, until `option` is given.
    #[track_caller]
    pub(super) fn asks_for(&self, option: ReadOption, text: &str, cause: &str) {
        self.assert_refusal(text, cause, Some(option));
    }

    #[track_caller]
    fn assert_refusal(&self, text: &str, cause: &str, option: Option<ReadOption>) {
        match self.read(text) {
            Ok(board) => panic!("{text:?} was read as {board}"),
            Err(problem) => {
                assert!(problem.message.contains(cause), "{text:?}: {problem}");
                assert_eq!(problem.option, option, "{text:?}: {problem}");
            }
        }
    }
}
