//! Takes back the last mark in reading order that may go, and never reconsiders.
//!
//! That finds an order for an ordinary board, in a fraction of the time that setting up the search takes. It never
//! concludes that there is none.

use super::marks_left::{STEPS_A_LOOK, STEPS_A_TEST};
use super::mover;
use crate::board::Player;
use crate::position::order::search::Budget;
use crate::renju::Field;

/// The cells in the order in which they went, or `None` if it takes the search.
pub(super) fn take_back(mut field: Field, budget: &mut Budget) -> Option<Vec<usize>> {
    let (mut xs, mut os) = (field.marks(Player::X), field.marks(Player::O));
    let moves = xs.len() + os.len();
    let mut taken = Vec::with_capacity(moves);
    for number in (1..=moves).rev() {
        let cell = match mover(number) {
            Player::O => os.pop()?,
            Player::X => xs.remove(xs.iter().rposition(|&cell| may_go(&field, cell, budget))?),
        };
        field.set(cell, None);
        taken.push(cell);
    }
    Some(taken)
}

fn may_go(field: &Field, cell: usize, budget: &mut Budget) -> bool {
    budget.spend(STEPS_A_TEST);
    !budget.is_spent() && field.foul_noting(cell, &mut |_| budget.spend(STEPS_A_LOOK)).is_none()
}
