//! Decides whether a legal game reaches a board: first by the rules that one look settles, then by search.

use super::order::{self, Budget};
use super::proof::{Ending, Proofs, openers};
use crate::board::{Board, Turn};
use crate::problem::{Code, Problem};
use crate::rules::{Rules, Variant};
use crate::scan::{LINES_TO_JUDGE, Scan};
use crate::status::Status;

pub(crate) struct Reached {
    pub(super) status: Status,
    pub(super) winning_moves: Vec<usize>,
    /// None where the marks can be played in any order.
    pub(super) proofs: Proofs,
}

pub(crate) enum Refusal {
    /// One look shows it, and `violations` says how.
    BrokenRule,
    /// The search found no order, or reached its limit.
    Search(Problem),
}

impl Refusal {
    pub(crate) fn is_undecided(&self) -> bool {
        matches!(self, Self::Search(problem) if problem.code == Code::TooLarge)
    }
}

/// The status alone, from as few lines as it takes.
pub(crate) fn status_of(board: &Board, rules: Rules, budget: &mut Budget) -> Result<Status, Refusal> {
    judge(&Scan::new(board, rules, LINES_TO_JUDGE), budget).map(|reached| reached.status)
}

pub(crate) fn judge(scan: &Scan, budget: &mut Budget) -> Result<Reached, Refusal> {
    let status = scan.status().ok_or(Refusal::BrokenRule)?;
    let winning_moves = possible_wins(scan, status);
    let floats = scan.rules.variant() == Variant::Gravity && scan.board.gaps().next().is_some();
    if floats || matches!(status, Status::Won(_)) && winning_moves.is_empty() {
        return Err(Refusal::BrokenRule);
    }
    if order::is_needed(scan) {
        search(scan, status, &winning_moves, budget).map_err(Refusal::Search)
    } else {
        Ok(Reached { status, winning_moves, proofs: Proofs::default() })
    }
}

/// The cells that complete all of the winner's lines, less any that gravity has buried.
pub(super) fn possible_wins(scan: &Scan, status: Status) -> Vec<usize> {
    let Status::Won(winner) = status else { return Vec::new() };
    let mut cells = scan.winning_moves(winner);
    cells.retain(|&cell| scan.rules.variant() != Variant::Gravity || !scan.board.is_covered(cell));
    cells
}

/// Tries every ending, because each that works adds to the winning moves, or to who may be next.
fn search(scan: &Scan, status: Status, wins: &[usize], budget: &mut Budget) -> Result<Reached, Problem> {
    let mut reached = Reached { status, winning_moves: Vec::new(), proofs: Proofs::default() };
    let (mut found_for, mut stuck) = (None, Vec::new());
    for opener in openers(scan.lead(), status, scan.rules) {
        for win in wins.iter().copied().map(Some).chain(wins.is_empty().then_some(None)) {
            match order::game_to(scan, Ending { opener, win }, budget) {
                Ok(game) => {
                    reached.winning_moves.extend(win);
                    if found_for.replace(opener) != Some(opener) {
                        reached.proofs.0.push(game);
                    }
                }
                Err(problem) if problem.code == Code::TooLarge => return Err(problem),
                Err(problem) => stuck.push(problem),
            }
        }
    }
    let Some(opener) = found_for else {
        let others = if stuck.len() > 1 { " The other ways to start or end the game fail too." } else { "" };
        let mut problem = stuck.swap_remove(0);
        problem.message += others;
        return Err(problem);
    };
    if status == Status::Ongoing(Turn::Either) && !stuck.is_empty() {
        reached.status = Status::Ongoing(opener.into());
    }
    Ok(reached)
}
