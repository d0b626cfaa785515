//! The status alone, for `is_valid` and batches. A board that fits a word is judged with nothing allocated.

use super::judge::status_of;
use super::order::{Budget, shortcut};
use crate::board::{Board, Size};
use crate::rules::{MoveOrder, Rules};
use crate::scan::{Scanner, pack, tables};
use crate::status::BatchStatus;

impl Board {
    /// Whether some legal game reaches this board. [`Position::new`](crate::Position::new) also says why not, and tells
    /// a board that is past the search limit, for which this is false, from one that is unreachable.
    pub fn is_valid(&self, rules: Rules) -> bool {
        let quick = in_a_word(&Scanner::new(self.size(), rules), self.bytes(), rules);
        quick.unwrap_or_else(|| in_full(self, rules)) != BatchStatus::Invalid
    }
}

/// The status of a board's bytes.
pub(crate) fn status_of_cells(scanner: &Scanner, size: Size, cells: &[u8], rules: Rules) -> BatchStatus {
    in_a_word(scanner, cells, rules).unwrap_or_else(|| in_full(&Board::from_bytes(size, cells.to_vec()), rules))
}

/// The same, or `None` if the board needs a larger scan or a search.
pub(crate) fn in_a_word(scanner: &Scanner, cells: &[u8], rules: Rules) -> Option<BatchStatus> {
    match (scanner, rules.move_order()) {
        (Scanner::Classic, _) => {
            let [x, o] = pack(cells);
            Some(BatchStatus::BY_BYTE[usize::from(tables::status(x as u32, o as u32, rules.first()))])
        }
        (Scanner::Word(bitboard), MoveOrder::Any) => Some(BatchStatus::of(bitboard.status(pack(cells), rules))),
        (Scanner::Word(bitboard), MoveOrder::Columns) => shortcut::status(bitboard, pack(cells), rules),
        (Scanner::Word(_), MoveOrder::Overlines | MoveOrder::Fouls) | (Scanner::Plane, _) => None,
    }
}

fn in_full(board: &Board, rules: Rules) -> BatchStatus {
    BatchStatus::of(status_of(board, rules, &mut Budget::for_a_verdict()).ok())
}
