//! Renju's fouls, as sections 3 and 9 of the Renju International Federation's rules define them.

mod field;
mod look;
mod view;

pub(crate) use field::Field;
pub(crate) use look::Look;

use crate::board::{Board, DIRECTIONS, Player};
use crate::problem::Code;
use crate::rules::RENJU_K as FIVE;
use look::Finding;
use view::View;

/// Why X may not play a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Foul {
    pub(crate) code: Code,
    /// How many overlines, fours or threes the mark makes in each of the [`DIRECTIONS`].
    pub(crate) made: [u8; 4],
}

impl Field {
    /// The foul that X would make on `cell`, or made there if that mark was the last.
    pub(crate) fn foul(&self, cell: usize) -> Option<Foul> {
        self.foul_noting(cell, &mut |_| {})
    }

    /// The same. If it is a foul, every look that it rests on has been passed to `note`.
    pub(crate) fn foul_noting(&self, cell: usize, note: &mut dyn FnMut(Look)) -> Option<Foul> {
        let views = self.views(cell);
        // Any foul takes two more marks nearby in each of two directions, or four in one. Most cells end here.
        if views.iter().map(|view| view.others_nearby() / 2).sum::<u32>() < 2 || five_in(views).is_some() {
            return None;
        }
        let foul = |code, fewest, made: [u8; 4]| (made.iter().sum::<u8>() >= fewest).then_some(Foul { code, made });
        let foul = foul(Code::Overline, 1, views.map(|view| u8::from(view.run() > FIVE)))
            .or_else(|| foul(Code::DoubleFour, 2, views.map(View::fours)))
            .or_else(|| foul(Code::DoubleThree, 2, self.threes(cell, views, note)))?;
        for direction in (0..DIRECTIONS.len()).filter(|&direction| foul.made[direction] > 0) {
            note(Look { cell, direction, view: views[direction], finding: Finding::Shape });
        }
        Some(foul)
    }

    /// A three is one mark short of a straight four, where that further mark is no foul and makes no five. One
    /// direction cannot hold two. With fewer than two left, the count may be too high: it no longer matters.
    fn threes(&self, cell: usize, views: [View; 4], note: &mut dyn FnMut(Look)) -> [u8; 4] {
        let mut threes = views.map(|view| u8::from(view.straight_four_points().next().is_some()));
        for (direction, view) in views.iter().enumerate() {
            if threes[direction] == 1 && threes.iter().sum::<u8>() >= 2 {
                let mut after = self.clone();
                after.set(cell, Some(Player::X));
                let mut points = view.straight_four_points().map(|steps| self.cell_from(cell, direction, steps));
                threes[direction] = u8::from(points.any(|point| after.allows_straight_four(point, direction, note)));
            }
        }
        threes
    }

    /// Whether the mark on `cell`, which makes a straight four in `four_direction`, is no foul and makes no five.
    fn allows_straight_four(&self, cell: usize, four_direction: usize, note: &mut dyn FnMut(Look)) -> bool {
        let views = self.views(cell);
        if let Some(direction) = five_in(views) {
            note(Look { cell, direction, view: views[direction], finding: Finding::Shape });
            return false;
        }
        if self.foul_noting(cell, note).is_some() {
            return false;
        }
        // The look at the three itself covers the four's direction.
        for direction in (0..DIRECTIONS.len()).filter(|&direction| direction != four_direction) {
            note(Look { cell, direction, view: views[direction], finding: Finding::Harmless });
        }
        true
    }

    /// Whether every empty cell is a foul, so that X cannot move.
    pub(crate) fn has_only_fouls(&self, board: &Board) -> bool {
        (0..board.size().cells()).all(|cell| board.get(cell).is_some() || self.foul(cell).is_some())
    }
}

/// A direction in which the mark makes exactly five.
fn five_in(views: [View; 4]) -> Option<usize> {
    views.iter().position(|view| view.run() == FIVE)
}

impl Board {
    /// The cells that X may not play under [renju](crate::Variant::Renju), ascending, each with its foul. The board need
    /// not be valid. `None` if a side is over 25.
    ///
    /// ```
    /// use tictactoe_validator::{Board, Code};
    ///
    /// let board: Board = "......./XXX.XX./.......".parse()?;
    /// assert_eq!(board.fouls(), Some(vec![(10, Code::Overline)]));
    /// # Ok::<(), tictactoe_validator::Problem>(())
    /// ```
    pub fn fouls(&self) -> Option<Vec<(usize, Code)>> {
        let field = Field::of(self)?;
        let empty = (0..self.size().cells()).filter(|&cell| self.get(cell).is_none());
        Some(empty.filter_map(|cell| Some((cell, field.foul(cell)?.code))).collect())
    }
}
