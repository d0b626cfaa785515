//! Gravity: a mark may go when it is at the end of its column and it is its player's turn.
//!
//! Taking marks back from the top, last move first, and dealing them out from the bottom, first move first, are the same
//! search upside down. What stops one only after a long time usually stops the other at once, so they take turns.

use super::search::{Budget, Outcome, Piles, Search};
use super::{Ending, NoGame};
use crate::board::{Board, Move, Player, Size};
use crate::message::{Count, Place};
use crate::problem::{Code, Problem};

#[derive(Clone, Copy, PartialEq)]
enum Side {
    Bottom,
    Top,
}

impl Side {
    /// The cell of the next mark to go from a column, when `left` of its `height` marks are left.
    fn cell(self, size: Size, column: usize, height: usize, left: usize) -> usize {
        let level = if self == Self::Bottom { height - left + 1 } else { left };
        (size.height() - level) * size.width() + column
    }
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
    /// A bit for each of the last marks to go, set for an X. The very last is bit 0.
    tail: u32,
    /// Whose mark is next.
    next: Option<Player>,
    /// Higher with more marks left, and the same for two columns only if they have the same marks left.
    rank: u64,
}

/// A game that ends on `board`, which has no floating mark, in this way.
pub(super) fn game_to(board: &Board, ending: Ending, budget: &mut Budget) -> Result<Vec<Move>, NoGame> {
    let columns = |side| Columns::new(board, ending, side);
    let mut searches = [(Side::Bottom, None), (Side::Top, None)];
    // Enough for a real game to need no second search, as a rule.
    let tries = 4 * board.size().cells();
    while !budget.is_spent() {
        for (side, search) in &mut searches {
            match search.get_or_insert_with(|| Search::new(columns(*side))).run(tries, budget) {
                Some(Outcome::Cleared(order)) => return Ok(columns(*side).game(&order, ending)),
                Some(Outcome::Stuck(order)) => return Err(NoGame::Stuck(columns(*side).stuck_after(&order, ending))),
                None => {}
            }
        }
    }
    Err(NoGame::Undecided)
}

impl<'a> Columns<'a> {
    /// All marks but the winning one.
    fn new(board: &'a Board, ending: Ending, side: Side) -> Self {
        let size = board.size();
        let column = |column: usize| {
            let upwards = (0..size.height()).rev().map(|row| row * size.width() + column);
            let height = upwards.take_while(|&cell| board.get(cell).is_some() && Some(cell) != ending.win).count();
            let is_x = |left| board.get(side.cell(size, column, height, left)) == Some(Player::X);
            let tail = (1..=height).rev().fold(0, |tail, left| tail << 1 | u32::from(is_x(left)));
            Column { height, left: height, tail, next: None, rank: 0 }
        };
        let columns: Vec<Column> = (0..size.width()).map(column).collect();
        let marks: usize = columns.iter().map(|column| column.height).sum();
        let player = if side == Side::Top && marks.is_multiple_of(2) { ending.opener.other() } else { ending.opener };
        let mut columns = Self { board, side, columns, player };
        (0..size.width()).for_each(|column| columns.look_at_next(column));
        columns
    }

    fn next_cell(&self, column: usize) -> Option<usize> {
        let Column { height, left, .. } = self.columns[column];
        (left > 0).then(|| self.side.cell(self.board.size(), column, height, left))
    }

    fn look_at_next(&mut self, index: usize) {
        let next = self.next_cell(index).and_then(|cell| self.board.get(cell));
        let column = &mut self.columns[index];
        let marks = if column.left < 32 { column.tail % (1 << column.left) } else { index as u32 };
        (column.next, column.rank) = (next, (column.left as u64) << 32 | u64::from(marks));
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
            (Side::Top, 0) => format!(
                "taking moves back gets stuck at once: an {player} must come off next, \
                 but every mark on top is an {other}"
            ),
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
    fn sizes(&self) -> Vec<usize> {
        self.columns.iter().map(|column| column.height).collect()
    }

    /// The column with most marks left, since a tall one that is left alone at the end has nothing to alternate with.
    /// Of columns with the same marks left, one is enough to try.
    fn choose(&mut self, tried: Option<usize>, budget: &mut Budget) -> Option<usize> {
        budget.spend(self.columns.len() / 4);
        let limit = tried.map_or(u64::MAX, |tried| self.columns[tried].rank);
        let (mut best, mut best_rank) = (None, 0);
        for (index, column) in self.columns.iter().enumerate() {
            if column.next == Some(self.player) && (best_rank..limit).contains(&column.rank) {
                (best, best_rank) = (Some(index), column.rank);
            }
        }
        best
    }

    fn take(&mut self, column: usize) {
        self.columns[column].left -= 1;
        self.look_at_next(column);
        self.player = self.player.other();
    }

    fn put_back(&mut self, column: usize) {
        self.columns[column].left += 1;
        self.player = self.player.other();
        self.look_at_next(column);
    }
}
