//! Settles a board's size from its cells and from what the caller asked for.

use super::unreadable::{Read, asking_for, no_cells, refusal, too_large};
use crate::board::Size;
use crate::message::Count;
use crate::problem::{Code, Problem, ReadOption};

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

/// What is known of the size before the board is read.
#[derive(Clone, Copy, Debug)]
pub(super) struct Shape {
    pub(super) width: Option<usize>,
    pub(super) height: Option<usize>,
    pub(super) k: usize,
    /// Whether it is 3×3 only because the caller said nothing.
    pub(super) by_default: bool,
}

impl Shape {
    pub(super) const CLASSIC: Self = Self { width: Some(3), height: Some(3), k: 3, by_default: true };

    pub(super) const fn any(k: usize) -> Self {
        Self { width: None, height: None, k, by_default: false }
    }

    pub(super) fn cells(self) -> Option<usize> {
        self.width?.checked_mul(self.height?)
    }

    /// For a value that was refused by its length alone.
    pub(super) fn too_long(self) -> Box<Problem> {
        let limit = text_limit(self.cells());
        let message = format!(
            "The input is too large: the limits are 2,048 cells a side and, for this size of board, \
             {limit} characters of text."
        );
        if self.cells().is_some() { self.misfit(Code::TooLarge, message) } else { too_large() }
    }

    /// For what does not fit the size, which the caller may not know of.
    fn misfit(self, code: Code, message: String) -> Box<Problem> {
        let advice = " For another size than 3×3, give k, the number in a row that wins.";
        if self.by_default { asking_for(ReadOption::K, code, message + advice) } else { refusal(code, message) }
    }

    pub(super) fn of_rows(self, width: usize, height: usize) -> Read<Size> {
        for (found, expected, noun) in [(height, self.height, "row"), (width, self.width, "column")] {
            if let Some(expected) = expected.filter(|&expected| expected != found) {
                let message = format!("The board has {}, but it should have {expected}.", Count(found, noun));
                return Err(self.misfit(Code::WrongSize, message));
            }
        }
        Size::new(width, height).ok_or_else(|| if width * height == 0 { no_cells() } else { too_large() })
    }

    pub(super) fn of_flat(self, cells: usize) -> Read<Size> {
        let Some(side) = self.width.or(self.height) else { return self.of_square(cells) };
        let other = cells.checked_div(side).filter(|other| other * side == cells);
        let fault = match (self.width, self.height, other) {
            (Some(_), None, Some(height)) => return self.of_rows(side, height),
            (None, _, Some(width)) => return self.of_rows(width, side),
            (_, Some(height), _) if other == Some(height) => return self.of_rows(side, height),
            (Some(_), Some(height), _) => format!("but it should be {side} wide and {height} high."),
            (Some(_), None, _) => format!("which do not make rows of {side}."),
            (None, ..) => format!("which do not make columns of {side}."),
        };
        Err(self.misfit(Code::WrongSize, format!("The board has {}, {fault}", Count(cells, "cell"))))
    }

    fn of_square(self, cells: usize) -> Read<Size> {
        let side = cells.isqrt();
        let (list, k) = (Count(cells, "cell"), self.k);
        let (code, message) = if side * side != cells {
            (Code::WrongSize, format!("One list of {list} makes no square. Give the width, or split it into rows."))
        } else if side < k {
            (Code::Ambiguous, format!("One list of {list} makes a square too small for {k} in a row. Give the width."))
        } else {
            return self.of_rows(side, side);
        };
        Err(asking_for(ReadOption::Width, code, message))
    }
}
