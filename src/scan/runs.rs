//! Keeps the lengths of one player's runs as marks are added, in constant time a mark.

use crate::board::{Board, DIRECTIONS, Move, Size, walk};
use crate::rules::Rules;

/// Each run's length is stored at its two ends, which are all that a new mark can touch.
#[derive(Clone, Debug)]
pub(crate) struct Runs {
    size: Size,
    /// Where each row starts in `lengths`. Rows with no mark share the first, so a short game on a huge board is cheap.
    starts: Vec<usize>,
    /// By cell and direction, with a border of zeros around the board. It is one vector because each growth of a large
    /// wasm memory costs a garbage collection.
    lengths: Vec<[u16; 4]>,
}

impl Runs {
    pub(crate) fn new(size: Size) -> Self {
        Self { size, starts: vec![0; size.height() + 2], lengths: vec![[0; 4]; size.width() + 2] }
    }

    /// A cell's row and column, with the border counted.
    fn place(&self, cell: usize) -> (usize, usize) {
        let (row, column) = self.size.place(cell);
        (row + 1, column + 1)
    }

    /// In each of the [`DIRECTIONS`], the lengths of the runs that end just before `place` and start just after it.
    // Built for size, this would be a call for each move of a replay and each cell of `threats`.
    #[inline(always)]
    fn neighbours(&self, (row, column): (usize, usize)) -> [[u16; 2]; 4] {
        let around = |row: usize| &self.lengths[self.starts[row] + column - 1..][..3];
        let (above, level, below) = (around(row - 1), around(row), around(row + 1));
        [[level[0][0], level[2][0]], [above[2][1], below[0][1]], [above[1][2], below[1][2]], [above[0][3], below[2][3]]]
    }

    /// Whether a move by the player whose runs these are, onto a cell that has none of their marks, would complete a line.
    pub(crate) fn would_win(&self, step: Move, rules: Rules) -> bool {
        let neighbours = self.neighbours(self.place(step.cell));
        neighbours.iter().any(|[before, after]| rules.is_line(step.player, usize::from(before + 1 + after)))
    }

    /// Returns the lengths of the runs that the mark is now part of.
    pub(crate) fn add(&mut self, cell: usize) -> [u16; 4] {
        let place = self.place(cell);
        if self.starts[place.0] == 0 {
            self.starts[place.0] = self.lengths.len();
            self.lengths.resize(self.lengths.len() + self.size.width() + 2, [0; 4]);
        }
        let mut lengths = [0; 4];
        for (index, &[before, after]) in self.neighbours(place).iter().enumerate() {
            lengths[index] = before + 1 + after;
            for steps in [-(before as isize), after as isize] {
                let (row, column) = walk(place, DIRECTIONS[index], steps);
                self.lengths[self.starts[row] + column][index] = lengths[index];
            }
        }
        lengths
    }

    /// Takes out the mark on `cell`, which `board` still has. Only ends know their lengths, so its runs are walked.
    pub(crate) fn remove(&mut self, cell: usize, board: &Board) {
        let place = self.place(cell);
        self.lengths[self.starts[place.0] + place.1] = [0; 4];
        for (index, direction) in DIRECTIONS.into_iter().enumerate() {
            for way in [-1, 1] {
                let length = board.streak(cell, direction, way).count();
                for steps in [length.min(1), length] {
                    let (row, column) = walk(place, direction, way * steps as isize);
                    self.lengths[self.starts[row] + column][index] = length as u16;
                }
            }
        }
    }
}
