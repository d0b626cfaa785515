//! One direction, as a new mark of X's sees it: five cells to either side, which is as far as any definition looks.

use super::FIVE;
use std::ops::RangeInclusive;

/// The bit of the new mark.
pub(super) const CENTRE: usize = 5;

/// A bit a cell. One that is in neither holds an O or is off the board.
#[derive(Clone, Copy)]
pub(super) struct View {
    pub(super) marks: u32,
    pub(super) empty: u32,
}

/// The bit of the cell so many `steps` from the new mark, at most five.
fn bit(steps: isize) -> u32 {
    1 << CENTRE.wrapping_add_signed(steps)
}

impl View {
    /// How many more of X's marks could be in a five with the new one.
    pub(super) fn others_nearby(self) -> u32 {
        (self.marks & 0b011_1101_1110).count_ones()
    }

    /// Whether the cell so many `steps` from the new mark holds an O, or is off the board.
    pub(super) fn is_blocked(self, steps: isize) -> bool {
        (self.marks | self.empty) & bit(steps) == 0
    }

    /// The cells that the definitions below look at, in steps from the new mark. A three needs one empty cell to
    /// become a four, a second to become five, and then no X. So each side ends there, or at an O or the edge.
    ///
    /// ```text
    /// X O X * . X . . X
    ///   ^-----------^
    /// ```
    pub(super) fn reach(self) -> RangeInclusive<isize> {
        let end = |way: isize| {
            let (mut steps, mut empty_cells) = (way, 0);
            while steps.unsigned_abs() < CENTRE && empty_cells < 2 && !self.is_blocked(steps) {
                empty_cells += u32::from(self.empty & bit(steps) != 0);
                steps += way;
            }
            steps
        };
        end(-1)..=end(1)
    }

    /// How many marks touch the new one, before it and after it.
    fn sides(self) -> [u32; 2] {
        [(self.marks << (u32::BITS as usize - CENTRE)).leading_ones(), (self.marks >> (CENTRE + 1)).trailing_ones()]
    }

    /// The length of the unbroken run that the new mark is in.
    pub(super) fn run(self) -> usize {
        let [before, after] = self.sides();
        (before + 1 + after) as usize
    }

    /// The empty cells at the ends of that run, in steps from the new mark, with the view once X has played there.
    /// No other mark can join it.
    fn extensions(self) -> impl Iterator<Item = (isize, Self)> {
        let [before, after] = self.sides();
        (0..2).filter_map(move |end| {
            let steps = if end == 0 { -1 - before as isize } else { 1 + after as isize };
            let bit = self.empty & 1_u32.checked_shl((CENTRE as isize + steps) as u32)?;
            (bit != 0).then_some((steps, Self { marks: self.marks | bit, empty: self.empty & !bit }))
        })
    }

    fn ways_to_five(self) -> u8 {
        self.extensions().filter(|(_, view)| view.run() == FIVE).count() as u8
    }

    /// Four unbroken marks that can be made exactly five at either end.
    fn is_straight_four(self) -> bool {
        self.run() == 4 && self.ways_to_five() == 2
    }

    /// A four is four marks that one more makes exactly five. A straight four counts as one.
    pub(super) fn fours(self) -> u8 {
        if self.is_straight_four() { 1 } else { self.ways_to_five() }
    }

    /// Where one more mark would make a straight four.
    pub(super) fn straight_four_points(self) -> impl Iterator<Item = isize> {
        self.extensions().filter(|(_, view)| view.is_straight_four()).map(|(steps, _)| steps)
    }
}
