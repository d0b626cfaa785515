//! A game's lines, found from its last move. A module that only plays then needs no scanner.

use super::Game;
use crate::board::{DIRECTIONS, Line, Move, step};
use crate::status::Status;

impl Game {
    /// The lines that the last of its moves made, as [`Position::lines`](crate::Position::lines) has them.
    pub(crate) fn last_lines(&self) -> Vec<Line> {
        let mut lines: Vec<Line> = Vec::new();
        let (Status::Won(_), Some(&Move { cell, player })) = (self.status, self.moves.last()) else { return lines };
        for direction in DIRECTIONS {
            let [before, after] = [-1, 1].map(|way| self.board.streak(cell, direction, way).count());
            let (step, length) = (step(direction, self.board.size().width()), before + 1 + after);
            // With k = 1 a lone mark is the same line in every direction.
            if self.rules.is_line(player, length) && (length > 1 || lines.is_empty()) {
                let start = cell - before * step;
                lines.insert(lines.partition_point(|line| line.start <= start), Line { player, start, step, length });
            }
        }
        lines
    }
}
