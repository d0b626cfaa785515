//! What the stages hand on: the lines that are taken for rows, and what the decoration has shown about them.

use super::places::Columns;
use crate::board::Board;
use crate::read::attempt::Attempt;
use crate::read::bytes::is_blank;
use crate::read::cells::Cells;
use crate::read::shape::Shape;
use crate::read::symbols::Symbols;

#[derive(Clone)]
pub(crate) struct Rows<'a> {
    pub(super) lines: Vec<&'a [u8]>,
    pub(super) symbols: &'a Symbols,
    pub(super) shape: Shape,
    pub(super) origin: Origin,
    pub(super) sides: Sides,
    /// Where the column labels stood, if they were evenly spaced.
    pub(super) columns: Option<Columns>,
}

/// How the lines came to be taken for rows.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Origin {
    /// They are the whole text, so a single line is a list of all cells.
    Bare,
    /// Rules or a header were taken away.
    Decorated,
    /// Each had a label, so even a blank one is a row.
    Labelled,
}

/// What bars at both ends of the rows are.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Sides {
    Unknown,
    /// Separators, with a blank cell beyond them.
    Open,
    Frame,
    /// A frame outside which nothing can be a cell.
    Brackets,
}

impl Sides {
    pub(super) fn are_closed(self) -> bool {
        matches!(self, Self::Frame | Self::Brackets)
    }
}

impl<'a> Rows<'a> {
    pub(super) fn with_lines(&self, lines: Vec<&'a [u8]>) -> Self {
        Self { lines, ..*self }
    }

    /// The rows that pass the test.
    pub(super) fn keep(&self, test: fn(&[u8]) -> bool) -> Self {
        self.with_lines(self.lines.iter().copied().filter(|line| test(line)).collect())
    }

    /// A line with a label stays, even if it is blank.
    pub(super) fn without_blank_lines(&self) -> Self {
        if self.are_labelled() { self.clone() } else { self.keep(|line| !is_blank(line)) }
    }

    pub(super) fn any(&self, test: impl Fn(&[u8]) -> bool) -> bool {
        self.lines.iter().any(|line| test(line))
    }

    pub(super) fn all(&self, test: impl Fn(&[u8]) -> bool) -> bool {
        self.lines.iter().all(|line| test(line))
    }

    pub(super) fn have(&self, byte: u8) -> bool {
        self.lines.iter().any(|line| line.contains(&byte))
    }

    pub(super) fn are_labelled(&self) -> bool {
        self.origin == Origin::Labelled
    }

    pub(super) fn is_flat(&self) -> bool {
        self.origin == Origin::Bare && self.lines.len() == 1
    }

    /// How many cells a line holds, if that is known.
    pub(super) fn cells_a_line(&self) -> Option<usize> {
        if self.is_flat() { self.shape.cells() } else { self.shape.width }
    }

    /// Whether some empty cell can be seen. If so, white space is never a cell.
    pub(super) fn show_empty_cells(&self) -> bool {
        self.show_numbers() || self.any(|line| self.symbols.shows_empty(line))
    }

    pub(super) fn show_numbers(&self) -> bool {
        self.any(|line| self.symbols.shows_numbers(line))
    }

    /// The cells that `split` finds in each row.
    pub(super) fn cells(&self, split: impl Fn(&[u8], &mut Cells) -> Attempt<()>) -> Attempt<Cells<'a>> {
        let capacity = self.lines.iter().map(|line| line.len()).sum();
        let mut cells = Cells::new(self.symbols, self.shape, self.is_flat(), capacity);
        for line in &self.lines {
            split(line, &mut cells)?;
            cells.end_row()?;
        }
        Ok(cells)
    }

    /// Makes a board of the cells that `split` finds in each row.
    pub(super) fn board(&self, split: impl Fn(&[u8], &mut Cells) -> Attempt<()>) -> Attempt<Board> {
        self.cells(split)?.finish(false)
    }
}
