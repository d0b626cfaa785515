//! Where the parts of a written move point.

use super::{Base, Notation};
use crate::board::Size;

/// No board has a cell, a row or a column with this number, from either base.
pub(crate) const TOO_FAR: usize = Size::MAX_CELLS + 1;

/// What a move is written with.
#[derive(Clone, Copy)]
pub(crate) enum Part {
    Number(usize),
    /// Its place in the alphabet, from 0.
    Letter(usize),
}

impl Part {
    /// Stands for every number that is negative or larger, so that they all name one place.
    pub(crate) const OFF_EVERY_BOARD: Self = Self::Number(TOO_FAR);

    /// `text` as one number or one letter.
    pub(crate) fn parse(text: impl AsRef<[u8]>) -> Option<Self> {
        match text.as_ref() {
            [] => None,
            [letter] if letter.is_ascii_alphabetic() => Some(Self::Letter((letter.to_ascii_lowercase() - b'a').into())),
            digits => {
                let append = |number: usize, digit: &u8| {
                    digit.is_ascii_digit().then(|| TOO_FAR.min(10 * number + usize::from(digit - b'0')))
                };
                digits.iter().try_fold(0, append).map(Self::Number)
            }
        }
    }

    pub(crate) fn number(self) -> Option<usize> {
        match self {
            Self::Number(number) => Some(number),
            Self::Letter(_) => None,
        }
    }

    /// Its place from 0, in a move that has a letter.
    fn index(self) -> usize {
        match self {
            Self::Number(number) => number.wrapping_sub(1),
            Self::Letter(index) => index,
        }
    }
}

/// A place that may be off the board.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Target {
    Cell(usize),
    Column(usize),
    RowAndColumn(usize, usize),
}

impl Target {
    /// The cell that it names, or the top cell of its column, if the board has one there.
    pub(crate) fn cell(self, size: Size) -> Option<usize> {
        match self {
            Self::Cell(cell) => (cell < size.cells()).then_some(cell),
            Self::Column(column) => size.cell(0, column),
            Self::RowAndColumn(row, column) => size.cell(row, column),
        }
    }
}

/// A target as it is written.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Spot {
    FromZero(Target),
    FromBase(Target),
}

impl Spot {
    /// Where it points when numbers count from `base`. A number below the base wraps to one that no board has.
    pub(crate) fn target(self, base: Base) -> Target {
        let index = |number: usize| number.wrapping_sub(base as usize);
        match self {
            Self::FromZero(target) => target,
            Self::FromBase(Target::Cell(cell)) => Target::Cell(index(cell)),
            Self::FromBase(Target::Column(column)) => Target::Column(index(column)),
            Self::FromBase(Target::RowAndColumn(row, column)) => Target::RowAndColumn(index(row), index(column)),
        }
    }
}

impl Notation {
    /// Whether a move has two parts.
    pub(crate) fn is_paired(self) -> bool {
        !matches!(self, Self::Cell | Self::Column)
    }

    /// Whether every number that a move on this board can hold has one digit, so that digits may touch.
    pub(crate) fn has_single_digits(self, size: Size, base: Base) -> bool {
        let count = match self {
            Self::Cell => size.cells(),
            Self::Column => size.width(),
            _ => size.width().max(size.height()),
        };
        count + base as usize <= 10
    }

    /// Where the parts with these texts point, if they are a move in this notation.
    pub(crate) fn read(self, texts: &[&str], size: Size) -> Option<Spot> {
        match texts {
            [only] => self.locate(&[Part::parse(only)?], size),
            [first, second] => self.locate(&[Part::parse(first)?, Part::parse(second)?], size),
            _ => None,
        }
    }

    /// Where these parts point, if they are a move in this notation.
    pub(crate) fn locate(self, parts: &[Part], size: Size) -> Option<Spot> {
        use Part::{Letter, Number};
        let (row, column) = match (self, parts) {
            (Self::Cell, &[Number(cell)]) => return Some(Spot::FromBase(Target::Cell(cell))),
            (Self::Column, &[Number(column)]) => return Some(Spot::FromBase(Target::Column(column))),
            (Self::Column, &[Letter(column)]) => return Some(Spot::FromZero(Target::Column(column))),
            (Self::RowColumn, &[row, column]) | (Self::ColumnRow, &[column, row]) => (row, column),
            (Self::Algebraic, &[Letter(column), Number(rank)]) => {
                return Some(Spot::FromZero(Target::RowAndColumn(size.height().wrapping_sub(rank), column)));
            }
            _ => return None,
        };
        Some(match (row, column) {
            (Number(row), Number(column)) => Spot::FromBase(Target::RowAndColumn(row, column)),
            _ => Spot::FromZero(Target::RowAndColumn(row.index(), column.index())),
        })
    }
}
