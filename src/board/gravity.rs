//! A board seen as columns that stand on its last row.

use super::{Board, EMPTY};

impl Board {
    /// Where a mark dropped into `column` comes to rest. `None` if the column is full or off the board.
    pub(crate) fn lowest_empty(&self, column: usize) -> Option<usize> {
        let mut upwards = (0..self.size.height()).rev().map_while(|row| self.size.cell(row, column));
        upwards.find(|&cell| self.get(cell).is_none())
    }

    /// Whether a mark lies directly on top of `cell`.
    pub(crate) fn is_covered(&self, cell: usize) -> bool {
        cell.checked_sub(self.size.width()).is_some_and(|above| self.get(above).is_some())
    }

    /// Whether `cell` is on the last row or on top of a mark.
    pub(crate) fn is_supported(&self, cell: usize) -> bool {
        self.cells.get(cell + self.size.width()) != Some(&EMPTY)
    }

    /// The marks that are directly above an empty cell, ascending.
    pub(crate) fn gaps(&self) -> impl Iterator<Item = usize> {
        (0..self.cells.len()).filter(|&cell| self.cells[cell] != EMPTY && !self.is_supported(cell))
    }

    /// The marks that have an empty cell anywhere below them, ascending.
    pub(crate) fn floating_marks(&self) -> impl Iterator<Item = usize> {
        let width = self.size.width();
        let lowest: Vec<Option<usize>> = (0..width).map(|column| self.lowest_empty(column)).collect();
        (0..self.cells.len()).filter(move |&cell| self.cells[cell] != EMPTY && Some(cell) < lowest[cell % width])
    }
}
