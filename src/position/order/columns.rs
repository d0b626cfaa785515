//! Gravity: a mark may go when it is at the end of its column and it is its player's turn.
//!
//! Taking marks back from the top, last move first, and dealing them out from the bottom, first move first, are the same
//! search upside down. What stops one only after a long time usually stops the other at once, so they take turns.

use super::search::{Budget, Outcome, Piles, Search};
use super::{Ending, too_large};
use crate::board::{Board, EMPTY, Move, Player};
use crate::message::{Count, Place};
use crate::problem::{Code, Problem};

#[derive(Clone, Copy, PartialEq)]
enum Side {
    Bottom,
    Top,
}

struct Columns<'a> {
    board: &'a Board,
    side: Side,
    columns: Vec<Column>,
    /// Whose mark must go next.
    player: Player,
}

#[derive(Clone, Copy)]
struct Column {
    height: usize,
    left: usize,
    /// The byte of the next mark, or of an empty cell if none is left.
    next: u8,
}

/// A game that ends on `board`, which has no floating mark, in this way.
pub(super) fn game_to(board: &Board, ending: Ending, budget: &mut Budget) -> Result<Vec<Move>, Problem> {
    let columns = |side| Columns::new(board, ending, side);
    let mut searches = [(Side::Bottom, None), (Side::Top, None)];
    // Enough for a real game to need no second search, as a rule.
    let tries = 4 * board.size().cells();
    while !budget.is_spent() {
        for (side, search) in &mut searches {
            match search.get_or_insert_with(|| Search::new(columns(*side))).run(tries, budget) {
                Some(Outcome::Cleared(order)) => return Ok(columns(*side).game(&order, ending)),
                Some(Outcome::Stuck(order)) => return Err(columns(*side).stuck_after(&order, ending)),
                None => {}
            }
        }
    }
    Err(too_large())
}

impl<'a> Columns<'a> {
    /// All marks but the winning one.
    fn new(board: &'a Board, ending: Ending, side: Side) -> Self {
        let size = board.size();
        let column = |column: usize| {
            let upwards = (0..size.height()).rev().map(|row| row * size.width() + column);
            let height = upwards.take_while(|&cell| board.get(cell).is_some() && Some(cell) != ending.win).count();
            Column { height, left: height, next: EMPTY }
        };
        let columns: Vec<Column> = (0..size.width()).map(column).collect();
        let marks: usize = columns.iter().map(|column| column.height).sum();
        let player = if side == Side::Top && marks.is_multiple_of(2) { ending.opener.other() } else { ending.opener };
        let mut columns = Self { board, side, columns, player };
        (0..size.width()).for_each(|column| columns.look_at_next(column));
        columns
    }

    fn next_cell(&self, column: usize) -> Option<usize> {
        let (Column { height, left, .. }, size) = (self.columns[column], self.board.size());
        let level = if self.side == Side::Bottom { height - left + 1 } else { left };
        (left > 0).then(|| (size.height() - level) * size.width() + column)
    }

    fn look_at_next(&mut self, column: usize) {
        self.columns[column].next = self.next_cell(column).map_or(EMPTY, |cell| self.board.bytes()[cell]);
    }

    fn game(mut self, order: &[usize], ending: Ending) -> Vec<Move> {
        let mut game = Vec::with_capacity(order.len() + 1);
        for &column in order {
            game.extend(self.next_cell(column).map(|cell| Move { cell, player: self.player }));
            self.take(column);
        }
        if self.side == Side::Top {
            game.reverse();
        }
        let player = game.last().map_or(ending.opener, |step| step.player.other());
        game.extend(ending.win.map(|cell| Move { cell, player }));
        game
    }

    fn stuck_after(mut self, order: &[usize], ending: Ending) -> Problem {
        order.iter().for_each(|&column| self.take(column));
        let (size, player, other) = (self.board.size(), self.player, self.player.other());
        let opener = ending.opener;
        let win = ending.win.map_or(String::new(), |cell| format!(" and the win at {} last", Place(size, cell)));
        let moves = Count(order.len(), "move");
        let place = match (self.side, order.len()) {
            (Side::Bottom, 0) => format!("play cannot start: every mark at the bottom is an {other}"),
            (Side::Bottom, _) => {
                format!("play gets stuck after {moves} at most: {player} is to move, but every next mark is an {other}")
            }
            (Side::Top, _) => format!(
                "taking moves back gets stuck after {moves} at most: an {player} must come off next, \
                 but every mark on top is an {other}"
            ),
        };
        let in_the_way = |&cell: &usize| self.next_cell(cell % size.width()) == Some(cell);
        let message = format!("No order of moves makes this board. With {opener} first{win}, {place}.");
        Problem::new(Code::NoMoveOrder, message).at((0..size.cells()).filter(in_the_way))
    }
}

impl Piles for Columns<'_> {
    fn sizes(&self) -> impl Iterator<Item = usize> {
        self.columns.iter().map(|column| column.height)
    }

    /// The column with most marks left, since a tall one that is left alone at the end has nothing to alternate with.
    fn choose(&self, tried: Option<usize>, budget: &mut Budget) -> Option<usize> {
        budget.spend(self.columns.len());
        let rank = |column: usize| self.columns[column].left * self.columns.len() + column;
        let limit = tried.map_or(usize::MAX, rank);
        let ready = (0..self.columns.len()).filter(|&column| self.columns[column].next == self.player as u8);
        ready.map(rank).filter(|&rank| rank < limit).max().map(|rank| rank % self.columns.len())
    }

    fn take(&mut self, column: usize) {
        self.columns[column].left -= 1;
        self.look_at_next(column);
        self.player = self.player.other();
    }

    fn put_back(&mut self, column: usize) {
        self.columns[column].left += 1;
        self.player = self.player.other();
        self.columns[column].next = self.player as u8;
    }
}
