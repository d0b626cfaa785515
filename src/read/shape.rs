//! Settles a board's size from its cells and from what the caller asked for.

use super::attempt::{Attempt, Miss, misfit};
use super::text_limit;
use crate::board::Size;
use crate::message::Count;
use crate::problem::Code;

/// What is known of the size before the board is read.
#[derive(Clone, Copy, Debug)]
pub(super) struct Shape {
    pub(super) width: Option<usize>,
    pub(super) height: Option<usize>,
    pub(super) k: usize,
    /// Whether it is 3×3 only because the caller said nothing.
    pub(super) by_default: bool,
}

pub(super) fn too_large() -> Box<Miss> {
    let message = "The board is too large: the limits are 2,048 cells a side and 32 Mi characters of text.";
    misfit(Code::TooLarge, message)
}

impl Shape {
    pub(super) const CLASSIC: Self = Self { width: Some(3), height: Some(3), k: 3, by_default: true };

    pub(super) const fn any(k: usize) -> Self {
        Self { width: None, height: None, k, by_default: false }
    }

    pub(super) fn cells(self) -> Option<usize> {
        self.width?.checked_mul(self.height?)
    }

    /// Whether a board that was found among other things is one to take seriously.
    pub(super) fn has_room(self, size: Size) -> bool {
        self.cells().is_some() || size.width().min(size.height()) >= self.k.max(2)
    }

    /// For a value that was refused by its length alone.
    pub(super) fn too_long(self) -> Box<Miss> {
        let (limit, advice) = (text_limit(self.cells()), self.advice());
        let message = format!(
            "The input is too large: the limits are 2,048 cells a side and, for this size of board, \
             {limit} characters of text.{advice}"
        );
        if self.cells().is_some() { misfit(Code::TooLarge, message) } else { too_large() }
    }

    fn advice(self) -> &'static str {
        if self.by_default { " For another size than 3×3, give k, the number in a row that wins." } else { "" }
    }

    pub(super) fn of_rows(self, width: usize, height: usize) -> Attempt<Size> {
        for (found, expected, noun) in [(height, self.height, "row"), (width, self.width, "column")] {
            if let Some(expected) = expected.filter(|&expected| expected != found) {
                let (found, advice) = (Count(found, noun), self.advice());
                let message = format!("The board has {found}, but it should have {expected}.{advice}");
                return Err(misfit(Code::WrongSize, message));
            }
        }
        Size::new(width, height).ok_or_else(|| if width * height == 0 { no_cells() } else { too_large() })
    }

    pub(super) fn of_flat(self, cells: usize) -> Attempt<Size> {
        let Some(side) = self.width.or(self.height) else { return self.of_square(cells) };
        let other = cells.checked_div(side).filter(|other| other * side == cells);
        let fault = match (self.width, self.height, other) {
            (Some(_), None, Some(height)) => return self.of_rows(side, height),
            (None, _, Some(width)) => return self.of_rows(width, side),
            (_, Some(height), _) if other == Some(height) => return self.of_rows(side, height),
            (Some(_), Some(height), _) => format!("but it should be {side} wide and {height} high.{}", self.advice()),
            (Some(_), None, _) => format!("which do not make rows of {side}."),
            (None, ..) => format!("which do not make columns of {side}."),
        };
        Err(misfit(Code::WrongSize, format!("The board has {}, {fault}", Count(cells, "cell"))))
    }

    fn of_square(self, cells: usize) -> Attempt<Size> {
        let side = cells.isqrt();
        let (list, k) = (Count(cells, "cell"), self.k);
        let (code, message) = if side * side != cells {
            (Code::WrongSize, format!("One list of {list} makes no square. Give the width, or split it into rows."))
        } else if side < k {
            (Code::Ambiguous, format!("One list of {list} makes a square too small for {k} in a row. Give the width."))
        } else {
            return self.of_rows(side, side);
        };
        Err(misfit(code, message))
    }
}

pub(super) fn no_cells() -> Box<Miss> {
    misfit(Code::NotABoard, "There are no cells here. Write a board row by row, such as XO./.X./O.X")
}
