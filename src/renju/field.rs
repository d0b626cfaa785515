//! A board with a word for each row, column and diagonal, so that the cells around any one are a shift away.

use super::view::{CENTRE, View};
use crate::board::{Board, DIRECTIONS, EMPTY, Player, Size, step};
use crate::rules::{MAX_RENJU_SIDE as MAX_SIDE, Rules};
use std::ops::Range;

/// The most lanes in one direction, as on the diagonals.
const LANES: usize = 2 * MAX_SIDE - 1;

// The first lane of each of the `DIRECTIONS`.
const ROWS: usize = 0;
const RISING: usize = LANES;
const COLUMNS: usize = 2 * LANES;
const FALLING: usize = 3 * LANES;

#[derive(Clone, Debug)]
pub(crate) struct Field {
    size: Size,
    /// X's marks and the empty cells of each lane. They are on the heap, since the test for a three copies and recurses.
    lanes: Vec<[u32; 2]>,
}

impl Field {
    /// `None` if the board is too large for renju.
    pub(crate) fn of(board: &Board) -> Option<Self> {
        let size = Some(board.size()).filter(|&size| Rules::RENJU.fit(size))?;
        let mut field = Self::empty(size);
        for (cell, &byte) in board.bytes().iter().enumerate() {
            if byte != EMPTY {
                field.set(cell, Player::from_byte(byte));
            }
        }
        Some(field)
    }

    fn empty(size: Size) -> Self {
        let (width, height) = (size.width(), size.height());
        let empty = |places: Range<usize>| [0, (1 << places.end) - (1 << places.start)];
        let mut lanes = vec![[0; 2]; DIRECTIONS.len() * LANES];
        lanes[ROWS..][..height].fill(empty(0..width));
        lanes[COLUMNS..][..width].fill(empty(0..height));
        for diagonal in 0..width + height - 1 {
            // Both kinds are counted from a top corner, so they cross the same rows.
            let rows = empty(diagonal.saturating_sub(width - 1)..height.min(diagonal + 1));
            (lanes[RISING + diagonal], lanes[FALLING + diagonal]) = (rows, rows);
        }
        Self { size, lanes }
    }

    /// The same, and `None` too if the rules know no fouls.
    pub(crate) fn under(rules: Rules, board: &Board) -> Option<Self> {
        rules.has_fouls().then(|| Self::of(board))?
    }

    pub(super) fn size(&self) -> Size {
        self.size
    }

    /// In each of the [`DIRECTIONS`], a cell's lane and its place in that.
    fn places(&self, cell: usize) -> [(usize, usize); 4] {
        let (row, column) = self.size.place(cell);
        let from_the_right = self.size.width() - 1 - column;
        [
            (ROWS + row, column),
            (RISING + row + column, row),
            (COLUMNS + column, row),
            (FALLING + row + from_the_right, row),
        ]
    }

    pub(crate) fn set(&mut self, cell: usize, mark: Option<Player>) {
        let (is_x, is_empty) = (u32::from(mark == Some(Player::X)), u32::from(mark.is_none()));
        for &(lane, place) in &self.places(cell) {
            let [marks, empty] = self.lanes[lane];
            self.lanes[lane] = [marks & !(1 << place) | is_x << place, empty & !(1 << place) | is_empty << place];
        }
    }

    /// `player`'s marks, ascending.
    pub(crate) fn marks(&self, player: Player) -> Vec<usize> {
        let (width, mut cells) = (self.size.width(), Vec::with_capacity(self.size.cells() / 2 + 1));
        for (row, &[xs, empty]) in self.lanes[ROWS..][..self.size.height()].iter().enumerate() {
            let mut columns = if player == Player::X { xs } else { !(xs | empty) & ((1 << width) - 1) };
            while columns != 0 {
                cells.push(row * width + columns.trailing_zeros() as usize);
                columns &= columns - 1;
            }
        }
        cells
    }

    /// What a mark of X's on `cell` would see.
    pub(super) fn views(&self, cell: usize) -> [View; 4] {
        let view = |(lane, place): (usize, usize)| {
            let [marks, empty] = self.lanes[lane];
            View { marks: marks << CENTRE >> place | 1 << CENTRE, empty: empty << CENTRE >> place }
        };
        let [row, rising, column, falling] = self.places(cell);
        [view(row), view(rising), view(column), view(falling)]
    }

    /// The cell that is so many `steps` from `cell`, and is known to be on the board.
    pub(super) fn cell_from(&self, cell: usize, direction: usize, steps: isize) -> usize {
        cell.wrapping_add_signed(steps * step(DIRECTIONS[direction], self.size.width()) as isize)
    }

    /// How many of X's marks could be in a five with `cell`.
    pub(crate) fn crowding(&self, cell: usize) -> usize {
        self.views(cell).iter().map(|view| view.others_nearby() as usize).sum()
    }
}
