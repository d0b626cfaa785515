//! What the stages pass to each other.

use super::columns::Columns;
use crate::board::Board;
use crate::problem::Code;
use crate::read::cells::Cells;
use crate::read::shape::Shape;
use crate::read::symbols::Symbols;
use crate::read::{Read, Reader, refusal};

/// One way to see the text: the lines that are taken for rows, and what the decoration told about them.
#[derive(Clone)]
pub(super) struct Layout<'a> {
    pub(super) rows: Vec<&'a [u8]>,
    pub(super) symbols: &'a Symbols,
    pub(super) shape: Shape,
    /// Whether no decoration was found, so that a single line is a list of all cells.
    pub(super) is_bare: bool,
    /// Whether bars at both ends of the rows are a frame, if the decoration shows it.
    pub(super) is_framed: Option<bool>,
    /// Whether the cells stand in brackets, so that nothing outside them is a cell.
    pub(super) has_brackets: bool,
    /// Whether the first row may be a table's header.
    pub(super) is_table: bool,
    pub(super) has_header: bool,
    pub(super) has_row_labels: bool,
    /// Whether the column labels are too few or too many for the known width.
    pub(super) has_wrong_labels: bool,
    /// Where the column labels stand.
    pub(super) label_columns: Option<Columns>,
}

impl<'a> Layout<'a> {
    pub(super) fn new(rows: Vec<&'a [u8]>, reader: &'a Reader, has_brackets: bool) -> Self {
        Self {
            rows,
            symbols: &reader.symbols,
            shape: reader.shape,
            is_bare: true,
            is_framed: has_brackets.then_some(true),
            has_brackets,
            is_table: false,
            has_header: false,
            has_row_labels: false,
            has_wrong_labels: false,
            label_columns: None,
        }
    }

    pub(super) fn with_rows(&self, rows: &mut dyn Iterator<Item = &'a [u8]>) -> Self {
        let mut layout = Self { rows: Vec::new(), ..*self };
        rows.for_each(|row| layout.rows.push(row));
        layout
    }

    pub(super) fn any_row(&self, test: &dyn Fn(&[u8]) -> bool) -> bool {
        self.rows.iter().any(|row| test(row))
    }

    pub(super) fn is_flat(&self) -> bool {
        self.is_bare && self.rows.len() == 1
    }

    /// Whether some empty cell can be seen. If so, white space is never a cell.
    pub(super) fn shows_empty_cells(&self) -> bool {
        self.shows_numbers() || self.any_row(&|row| self.symbols.shows_empty(row))
    }

    pub(super) fn shows_numbers(&self) -> bool {
        self.symbols.are_default() && self.any_row(&|row| row.iter().any(u8::is_ascii_digit))
    }

    /// Makes a board of the cells that `split` finds in each row.
    pub(super) fn board(&self, trimmable: bool, split: &dyn Fn(&[u8], &mut Cells) -> Read<()>) -> Read<Board> {
        let capacity = self.rows.iter().map(|row| row.len()).sum();
        let mut cells = Cells::new(self.symbols, self.shape, self.is_flat(), capacity);
        for row in &self.rows {
            split(row, &mut cells)?;
            cells.end_row()?;
        }
        let board = cells.finish(trimmable)?;
        if self.has_wrong_labels {
            let message = "The column labels do not match the rows. Give each column one label, or leave them out.";
            return Err(refusal(Code::RaggedRows, message));
        }
        Ok(board)
    }
}
