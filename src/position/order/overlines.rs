//! Overlines ignored: a mark may go when it leaves no run of exactly `k` on either side.
//!
//! Only a mark in an overline can leave one. A *group* is a set of overlines that hang together by the marks they share.
//! Groups do not touch each other's runs, and neither do the players, so each group is searched alone.

use super::search::{Budget, Outcome, Piles, Search, with_restarts};
use super::{Ending, NoGame};
use crate::board::{Board, DIRECTIONS, Move, Player};
use crate::message::{Count, Place};
use crate::position::proof::in_turns;
use crate::problem::{Code, Problem};
use std::cmp::Ordering;

/// A game that ends on `board` in this way.
pub(super) fn game_to(board: &Board, k: usize, ending: Ending, budget: &mut Budget) -> Result<Vec<Move>, NoGame> {
    let mut left = board.clone();
    if let Some(cell) = ending.win {
        if Removal::of(board, cell, k, budget) == Removal::Forbidden {
            return Err(NoGame::Stuck(win_leaves_a_line(board, cell, k)));
        }
        left.set(cell, None);
    }
    let mut orders = [Vec::new(), Vec::new()];
    for mut cells in groups(&left, k) {
        let Some(player) = board.get(cells[0]) else { continue };
        let outcome = with_restarts(&mut cells, budget, |cells, tries, budget| {
            cells.iter().for_each(|&cell| left.set(cell, Some(player)));
            Search::new(Group { board: &mut left, k, player, cells, last: 0 }).run(tries, budget)
        });
        match outcome? {
            Outcome::Cleared(order) => orders[player.index()].extend(order.iter().rev().map(|&mark| cells[mark])),
            Outcome::Stuck(order) => return Err(NoGame::Stuck(stuck_after(board, k, player, &cells, &order))),
        }
    }
    let marks = Player::BOTH.map(|player| orders[player.index()].iter().copied().chain(left.marks(player)));
    Ok(in_turns(marks, ending))
}

/// The marks of each group.
fn groups(board: &Board, k: usize) -> Vec<Vec<usize>> {
    // For each cell, a bit for each direction in which its run has been walked, and one for being in a group.
    const IN_A_GROUP: u8 = 1 << DIRECTIONS.len();
    let mut seen = vec![0; board.size().cells()];
    let mut groups = Vec::new();
    for first in Player::BOTH.into_iter().flat_map(|player| board.marks(player)) {
        let (mut group, mut to_visit) = (Vec::new(), vec![first]);
        while let Some(cell) = to_visit.pop() {
            for (index, direction) in DIRECTIONS.into_iter().enumerate() {
                if seen[cell] & 1 << index != 0 {
                    continue;
                }
                let run = || board.streak(cell, direction, -1).chain([cell]).chain(board.streak(cell, direction, 1));
                let is_overline = run().count() > k;
                for mark in run() {
                    if is_overline && seen[mark] & IN_A_GROUP == 0 {
                        seen[mark] |= IN_A_GROUP;
                        group.push(mark);
                        to_visit.push(mark);
                    }
                    seen[mark] |= 1 << index;
                }
            }
        }
        groups.extend((!group.is_empty()).then_some(group));
    }
    groups
}

/// What taking a mark back does, the best case first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Removal {
    /// Every run through it falls into pieces shorter than `k`. That can block nothing, so no other mark need be tried.
    Safe,
    /// An overline is left.
    Open,
    /// A line is left.
    Forbidden,
}

impl Removal {
    fn of(board: &Board, cell: usize, k: usize, budget: &mut Budget) -> Self {
        let mut worst = Self::Safe;
        for direction in DIRECTIONS {
            for way in [-1, 1] {
                let piece = board.streak(cell, direction, way).take(k + 1).count();
                budget.spend(3 * (piece + 1));
                worst = worst.max(match piece.cmp(&k) {
                    Ordering::Less => Self::Safe,
                    Ordering::Equal => Self::Forbidden,
                    Ordering::Greater => Self::Open,
                });
            }
        }
        worst
    }
}

/// Each mark is a pile of its own.
struct Group<'a> {
    board: &'a mut Board,
    k: usize,
    player: Player,
    cells: &'a [usize],
    /// The mark that went last. The next safe one tends to be near it.
    last: usize,
}

impl Piles for Group<'_> {
    fn sizes(&self) -> Vec<usize> {
        vec![1; self.cells.len()]
    }

    fn choose(&mut self, tried: Option<usize>, budget: &mut Budget) -> Option<usize> {
        let mut open = None;
        for mark in (self.last..self.cells.len()).chain(0..self.last) {
            budget.spend(1);
            match self.board.get(self.cells[mark]).map(|_| Removal::of(self.board, self.cells[mark], self.k, budget)) {
                Some(Removal::Safe) => return tried.is_none().then_some(mark),
                Some(Removal::Open) if Some(mark) > tried && open.is_none_or(|open| mark < open) => open = Some(mark),
                _ => {}
            }
        }
        open
    }

    fn take(&mut self, mark: usize) {
        self.board.set(self.cells[mark], None);
        self.last = mark;
    }

    fn put_back(&mut self, mark: usize) {
        self.board.set(self.cells[mark], Some(self.player));
    }
}

fn win_leaves_a_line(board: &Board, cell: usize, k: usize) -> Problem {
    let message = format!(
        "No order of moves makes this board. Without the winning mark at {}, exactly {k} in a row is left.",
        Place(board.size(), cell)
    );
    Problem::new(Code::NoMoveOrder, message).at([cell])
}

fn stuck_after(board: &Board, k: usize, player: Player, group: &[usize], order: &[usize]) -> Problem {
    let mut is_stuck = vec![false; board.size().cells()];
    group.iter().for_each(|&cell| is_stuck[cell] = true);
    order.iter().for_each(|&mark| is_stuck[group[mark]] = false);
    let cells = || (0..is_stuck.len()).filter(|&cell| is_stuck[cell]);
    let message = format!(
        "No order of moves makes this board. Around {}, {} of {player}'s cannot be taken back without leaving exactly {k} in a row.",
        Place(board.size(), cells().next().unwrap_or(group[0])),
        Count(cells().count(), "mark"),
    );
    Problem::new(Code::NoMoveOrder, message).at(cells())
}
