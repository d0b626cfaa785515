//! Keeps the lengths of one player's runs as marks are added, in constant time a mark.

use crate::board::{Board, DIRECTIONS, Move, Size, walk};
use crate::rules::Rules;

/// Each run's length is stored at its two ends, which are all that a new mark can touch.
#[derive(Clone, Debug)]
pub(crate) struct Runs {
    size: Size,
    /// By row, column and direction. A row is allocated by its first mark, so a short game on a huge board is cheap.
    lengths: Vec<Vec<[u16; 4]>>,
}

impl Runs {
    pub(crate) fn new(size: Size) -> Self {
        Self { size, lengths: (0..size.height()).map(|_| Vec::new()).collect() }
    }

    /// The lengths of the runs that end just before `place` and start just after it.
    fn neighbours(&self, place: (usize, usize), direction: usize) -> [u16; 2] {
        [-1, 1].map(|steps| {
            let (row, column) = walk(place, DIRECTIONS[direction], steps);
            self.lengths.get(row).and_then(|row| row.get(column)).map_or(0, |lengths| lengths[direction])
        })
    }

    /// Whether a move by the player whose runs these are, onto a cell that has none of their marks, would complete a line.
    pub(crate) fn would_win(&self, step: Move, rules: Rules) -> bool {
        let place = self.size.place(step.cell);
        (0..DIRECTIONS.len()).any(|direction| {
            let [before, after] = self.neighbours(place, direction);
            rules.is_line(step.player, usize::from(before + 1 + after))
        })
    }

    /// Returns the lengths of the runs that the mark is now part of.
    pub(crate) fn add(&mut self, cell: usize) -> [u16; 4] {
        let place = self.size.place(cell);
        self.lengths[place.0].resize(self.size.width(), [0; 4]);
        let mut lengths = [0; 4];
        for (index, &direction) in DIRECTIONS.iter().enumerate() {
            let [before, after] = self.neighbours(place, index);
            lengths[index] = before + 1 + after;
            for steps in [-(before as isize), after as isize] {
                let (row, column) = walk(place, direction, steps);
                self.lengths[row][column][index] = lengths[index];
            }
        }
        lengths
    }

    /// Takes out the mark on `cell`, which `board` still has. Only ends know their lengths, so its runs are walked.
    pub(crate) fn remove(&mut self, cell: usize, board: &Board) {
        let place = self.size.place(cell);
        self.lengths[place.0][place.1] = [0; 4];
        for (index, direction) in DIRECTIONS.into_iter().enumerate() {
            for way in [-1, 1] {
                let length = board.streak(cell, direction, way).count();
                for steps in [length.min(1), length] {
                    let (row, column) = walk(place, direction, way * steps as isize);
                    self.lengths[row][column][index] = length as u16;
                }
            }
        }
    }
}
