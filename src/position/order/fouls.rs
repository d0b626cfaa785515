//! Renju: the players take marks back in turns, and X's may go if playing it there was no foul.
//!
//! O's may always go, but O's marks decide what is a foul, so both players are searched together.

use super::search::{Budget, Outcome, Piles, Search, with_restarts};
use super::{Ending, NoGame};
use crate::board::{Board, Move, Player};
use crate::message::{Count, Place};
use crate::problem::{Code, Problem};
use crate::renju::Field;

/// What it costs to look at a cell, and to try a mark in full.
const STEPS_A_LOOK: usize = 4;
const STEPS_A_TRY: usize = 100;
/// Four marks to either side, in four directions.
const MOST_CROWDING: usize = 32;

/// A game that ends on `board` in this way.
pub(super) fn game_to(board: &Board, ending: Ending, budget: &mut Budget) -> Result<Vec<Move>, NoGame> {
    let mut left = board.clone();
    ending.win.iter().for_each(|&cell| left.set(cell, None));
    let field = Field::of(&left).ok_or(NoGame::Undecided)?;
    let mut cells = ranked(&left, &field);
    let search = |cells: &[usize], tries, varies_o, budget: &mut Budget| {
        let (field, is_gone, left) = (field.clone(), vec![false; cells.len()], cells.len());
        Search::new(Marks { board, field, cells, is_gone, left, varies_o }).run(tries, budget)
    };
    // O's order seldom matters, and trying others hides a wrong choice of X's. So first X's alone is varied.
    let outcome = match budget.share(|budget| search(&cells, usize::MAX, false, budget)) {
        Some(game @ Outcome::Cleared(_)) => Ok(game),
        _ => with_restarts(&mut cells, budget, |cells, tries, budget| search(cells, tries, true, budget)),
    };
    match outcome? {
        Outcome::Cleared(order) => {
            let game = order.iter().rev().map(|&mark| cells[mark]).chain(ending.win);
            Ok(game.zip(1..).map(|(cell, number)| Move { cell, player: mover(number) }).collect())
        }
        Outcome::Stuck(order) => {
            order.iter().for_each(|&mark| left.set(cells[mark], None));
            Err(NoGame::Stuck(stuck_at(&left)))
        }
    }
}

/// Who makes the move with this number, from 1.
fn mover(number: usize) -> Player {
    if number % 2 == 1 { Player::X } else { Player::O }
}

/// The marks in the order to try them. X's go from where they are crowded, while O's are still there to block their
/// fours and threes.
fn ranked(board: &Board, field: &Field) -> Vec<usize> {
    let rank = |cell| match board.get(cell) {
        Some(Player::X) => MOST_CROWDING - field.crowding(cell),
        _ => field.crowding(cell),
    };
    let mut cells = Vec::new();
    for cell in (0..board.size().cells()).filter(|&cell| board.get(cell).is_some()) {
        cells.insert(cells.partition_point(|&other| rank(other) <= rank(cell)), cell);
    }
    cells
}

/// Each mark is a pile of its own.
struct Marks<'a> {
    board: &'a Board,
    field: Field,
    cells: &'a [usize],
    is_gone: Vec<bool>,
    left: usize,
    /// Whether O tries other marks than the first. If not, getting stuck proves nothing.
    varies_o: bool,
}

impl Piles for Marks<'_> {
    fn sizes(&self) -> Vec<usize> {
        vec![1; self.cells.len()]
    }

    fn choose(&self, tried: Option<usize>, budget: &mut Budget) -> Option<usize> {
        let player = mover(self.left);
        if player == Player::O && tried.is_some() && !self.varies_o {
            return None;
        }
        (tried.map_or(0, |mark| mark + 1)..self.cells.len()).find(|&mark| {
            let (cell, mut tries) = (self.cells[mark], 0);
            let may_go = !self.is_gone[mark]
                && self.board.get(cell) == Some(player)
                && (player == Player::O || self.field.foul_counting(cell, &mut tries).is_none());
            budget.spend(STEPS_A_LOOK + STEPS_A_TRY * tries);
            may_go
        })
    }

    fn take(&mut self, mark: usize) {
        self.field.set(self.cells[mark], None);
        (self.is_gone[mark], self.left) = (true, self.left - 1);
    }

    fn put_back(&mut self, mark: usize) {
        self.field.set(self.cells[mark], self.board.get(self.cells[mark]));
        (self.is_gone[mark], self.left) = (false, self.left + 1);
    }
}

fn stuck_at(left: &Board) -> Problem {
    let message = format!(
        "No order of moves makes this board. Each of {} of X's, from {} on, is a foul if it comes last.",
        Count(left.marks(Player::X).count(), "mark"),
        Place(left.size(), left.marks(Player::X).next().unwrap_or(0)),
    );
    Problem::new(Code::NoMoveOrder, message).at(left.marks(Player::X))
}
