//! A valid board one edit away, by trying every edit.

use crate::board::{Board, Player};
use crate::position::{Budget, status_of};
use crate::rules::Rules;

/// The most cells for which every edit is tried.
const MAX_CELLS: usize = 400;

/// Erases if that will do, and takes the last cell that works.
pub(super) fn nearest(board: &Board, rules: Rules) -> Option<Board> {
    let cells = Some(board.size().cells()).filter(|&cells| cells <= MAX_CELLS)?;
    let (mut fixed, mut budget) = (board.clone(), Budget::for_a_repair());
    for mark in [None, Some(Player::X), Some(Player::O)] {
        for cell in (0..cells).rev().filter(|&cell| board.get(cell) != mark) {
            fixed.set(cell, mark);
            if budget.share(|share| status_of(&fixed, rules, share)).is_ok() {
                return Some(fixed);
            }
            fixed.set(cell, board.get(cell));
        }
    }
    None
}
