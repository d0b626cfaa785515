//! A nearby valid board in the plain game, in linear time: break the lines that cannot stay, then even out the counts.

use super::counts::excess;
use crate::board::{Board, Line, Move, Player, completing_cells};
use crate::rules::{Rules, Win};
use crate::scan::{Runs, Scan};

/// The most lines that two cells can lie on.
pub(super) const LINES_THROUGH_TWO_CELLS: usize = 8;

/// The best of three tries: nobody wins, X keeps the win, O keeps the win.
pub(super) fn nearby(scan: &Scan) -> Board {
    let cost = |fixed: &Board| {
        let count = |(edits, changed), cell| (edits + 1, changed + usize::from(fixed.get(cell).is_some()));
        scan.board.differences(fixed).fold((0usize, 0), count)
    };
    let mut best = with_winner(scan, None);
    for player in Player::BOTH {
        if scan.win(player) == Win::ByOneMark {
            let other = with_winner(scan, Some(player));
            if cost(&other) <= cost(&best) {
                best = other;
            }
        }
    }
    best
}

fn with_winner(scan: &Scan, winner: Option<Player>) -> Board {
    let rules = scan.rules;
    let mut fixed = scan.board.clone();
    let mut erased = [Vec::new(), Vec::new()];
    for player in Player::BOTH {
        if winner != Some(player) {
            let cells = fewest_cuts(scan, player, rules.k()).unwrap_or_else(|| sweep(scan.board, player, rules));
            cells.iter().for_each(|&cell| fixed.set(cell, None));
            erased[player.index()] = cells;
        }
    }
    let excess = excess(scan.lead() - erased[0].len() as isize + erased[1].len() as isize, rules, winner);
    let giver = if excess > 0 { Player::X } else { Player::O };
    even_out(&mut fixed, giver, excess.unsigned_abs(), &erased[giver.index()], rules);
    fixed
}

/// At most two cells that break all of `player`'s lines. One changed cell on a valid board never needs more.
fn fewest_cuts(scan: &Scan, player: Player, k: usize) -> Option<Vec<usize>> {
    let lines = scan.lines(player);
    let Some(first_line) = lines.first() else { return Some(Vec::new()) };
    if let Some(cell) = scan.winning_moves(player).pop() {
        return Some(vec![cell]);
    }
    if lines.len() > LINES_THROUGH_TWO_CELLS {
        return None;
    }
    (0..k).find_map(|index| {
        let first = first_line.cell(index);
        let left: Vec<Line> =
            lines.iter().flat_map(|line| line.split_at(first)).filter(|part| part.length >= k).collect();
        Some(vec![first, completing_cells(&left, k).pop()?])
    })
}

/// Lays `player`'s marks again in reading order, and returns those that would complete a line.
fn sweep(board: &Board, player: Player, rules: Rules) -> Vec<usize> {
    let mut runs = Runs::new(board.size());
    board.marks(player).filter(|&cell| !add_unless_winning(&mut runs, Move { cell, player }, rules)).collect()
}

fn add_unless_winning(runs: &mut Runs, step: Move, rules: Rules) -> bool {
    let safe = !runs.would_win(step, rules);
    if safe {
        runs.add(step.cell);
    }
    safe
}

/// Cuts `giver`'s lead by `excess` without making a line, by the cheapest means first.
fn even_out(board: &mut Board, giver: Player, mut excess: usize, erased: &[usize], rules: Rules) {
    let taker = giver.other();
    let mut marks: Vec<usize> = board.marks(giver).collect();
    if excess > usize::from(erased.is_empty()) {
        let mut runs = Runs::new(board.size());
        board.marks(taker).for_each(|cell| _ = runs.add(cell));
        // A cell that is edited anyway gains one for free, and any other gains two for one edit.
        for (cells, gain) in [(erased, 1), (&marks, 2)] {
            for &cell in cells.iter().rev() {
                if excess >= gain && add_unless_winning(&mut runs, Move { cell, player: taker }, rules) {
                    board.set(cell, Some(taker));
                    excess -= gain;
                }
            }
        }
    }
    marks.retain(|&cell| board.get(cell) == Some(giver));
    marks.iter().rev().take(excess).for_each(|&cell| board.set(cell, None));
}
