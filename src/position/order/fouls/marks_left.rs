//! A board from which marks are taken and put back, and what keeps a mark from going.

use crate::board::{Board, Player, Size};
use crate::position::order::search::Budget;
use crate::renju::{Field, Look};

/// What a foul test costs, and what each look that it reports adds to that.
pub(super) const STEPS_A_TEST: usize = 30;
pub(super) const STEPS_A_LOOK: usize = 30;

/// A mark is named by its cell.
#[derive(Clone)]
pub(super) struct MarksLeft<'a> {
    /// The board with all its marks. It has no five, and no longer run of X's.
    board: &'a Board,
    whole: &'a Field,
    /// The same with the marks that are left.
    field: Field,
    is_there: Vec<bool>,
}

impl<'a> MarksLeft<'a> {
    /// `field` holds `board`.
    pub(super) fn all_of(board: &'a Board, field: &'a Field) -> Self {
        let is_there = (0..board.size().cells()).map(|cell| board.get(cell).is_some()).collect();
        Self { board, whole: field, field: field.clone(), is_there }
    }

    pub(super) fn size(&self) -> Size {
        self.board.size()
    }

    pub(super) fn is_there(&self, mark: usize) -> bool {
        self.is_there[mark]
    }

    /// Whether this mark is there, and is `player`'s.
    pub(super) fn has(&self, player: Player, mark: usize) -> bool {
        self.is_there[mark] && self.board.get(mark) == Some(player)
    }

    /// `player`'s marks that are there, ascending.
    pub(super) fn of(&self, player: Player) -> impl Iterator<Item = usize> {
        self.board.marks(player).filter(|&mark| self.is_there[mark])
    }

    /// How many of X's marks could be in a five with this one.
    pub(super) fn crowding(&self, mark: usize) -> usize {
        self.field.crowding(mark)
    }

    /// Takes a mark that is there, or puts back one that is not.
    pub(super) fn toggle(&mut self, mark: usize) {
        self.is_there[mark] = !self.is_there[mark];
        self.field.set(mark, self.board.get(mark).filter(|_| self.is_there[mark]));
    }

    /// Whether this mark can have been the last of those that are there.
    pub(super) fn may_go(&self, mark: usize, budget: &mut Budget) -> bool {
        !self.is_foul(mark, budget, |_| {})
    }

    /// `None` if the mark may go. Otherwise the marks that make it a foul, by being there or by being gone, with the
    /// mark itself. It stays a foul whatever becomes of the others.
    pub(super) fn grounds_of_foul(&self, mark: usize, budget: &mut Budget) -> Option<Vec<usize>> {
        let mut grounds = vec![mark];
        let is_foul = self.is_foul(mark, budget, |look| {
            add_new(&mut grounds, look.cells(self.whole).filter(|&cell| self.board.get(cell).is_some()));
        });
        is_foul.then_some(grounds)
    }

    fn is_foul(&self, mark: usize, budget: &mut Budget, mut note: impl FnMut(Look)) -> bool {
        if self.board.get(mark) == Some(Player::O) {
            return false;
        }
        budget.spend(STEPS_A_TEST);
        let foul = self.field.foul_noting(mark, &mut |look| {
            budget.spend(STEPS_A_LOOK);
            note(look);
        });
        foul.is_some()
    }
}

/// Adds those of `more` that `marks` does not hold yet.
pub(super) fn add_new(marks: &mut Vec<usize>, more: impl IntoIterator<Item = usize>) {
    for mark in more {
        if !marks.contains(&mark) {
            marks.push(mark);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A crowded board with no five or longer run of X's.
    fn random_board(random: &mut fastrand::Rng) -> Board {
        let mut board = Board::new(Size::new(9, 9).unwrap());
        for _ in 0..random.usize(20..70) {
            let cell = random.usize(..81);
            board.set(cell, Some(if random.u8(..4) == 0 { Player::O } else { Player::X }));
            let run = |way| board.streak(cell, way, -1).count() + 1 + board.streak(cell, way, 1).count();
            if crate::board::DIRECTIONS.into_iter().any(|way| run(way) >= 5) {
                board.set(cell, None);
            }
        }
        board
    }

    #[test]
    fn a_foul_stays_one_whatever_becomes_of_the_marks_outside_its_grounds() {
        let (mut random, budget, mut fouls) = (fastrand::Rng::with_seed(1), &mut Budget::unlimited(), 0);
        for _ in 0..30_000 {
            let board = random_board(&mut random);
            let field = Field::of(&board).unwrap();
            let mut left = MarksLeft::all_of(&board, &field);
            let all: Vec<usize> = left.of(Player::X).chain(left.of(Player::O)).collect();
            all.iter().filter(|_| random.u8(..4) == 0).for_each(|&mark| left.toggle(mark));
            for mark in left.of(Player::X) {
                let Some(grounds) = left.grounds_of_foul(mark, budget) else { continue };
                let mut varied = left.clone();
                for _ in 0..20 {
                    let others = all.iter().filter(|other| !grounds.contains(other) && random.bool());
                    others.for_each(|&other| varied.toggle(other));
                    assert!(!varied.may_go(mark, budget), "cell {mark} of {board}");
                }
                fouls += 1;
            }
        }
        assert!(fouls > 5000, "{fouls}");
    }
}
