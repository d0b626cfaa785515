//! Finds an order of moves for a board, under the rules where not every order will do.
//!
//! A board is valid when its marks can be taken back one by one, and the rule says which may go. `search` tries the
//! orders; `columns` and `overlines` are the two rules. Under the plain rules any mark may go, so nothing is searched.

mod columns;
mod dead_ends;
mod overlines;
mod search;
pub(super) mod shortcut;

pub(crate) use search::Budget;

use super::proof::Ending;
use crate::board::{Move, Size};
use crate::problem::{Code, Problem};
use crate::rules::Variant;
use crate::scan::Scan;

/// Charged up front for each mark, which bounds the memory of a search as well as its time.
const STEPS_A_MARK: usize = 200;

pub(super) fn is_needed(scan: &Scan) -> bool {
    match scan.rules.variant() {
        Variant::Plain => false,
        Variant::Gravity => true,
        Variant::OverlinesIgnored => scan.has_overlines(),
    }
}

/// A legal game that ends on a board in this way. The board breaks none of the rules that need no search.
///
/// The problem is [`Code::NoMoveOrder`] if there is none, or [`Code::TooLarge`] if the budget ran out first.
pub(super) fn game_to(scan: &Scan, ending: Ending, budget: &mut Budget) -> Result<Vec<Move>, Problem> {
    let (board, rules) = (scan.board, scan.rules);
    if rules.variant() == Variant::Gravity && is_always_decided(board.size()) {
        return columns::game_to(board, ending, &mut Budget::unlimited());
    }
    budget.spend(board.size().cells() + STEPS_A_MARK * scan.marks());
    match rules.variant() {
        _ if budget.is_spent() => Err(too_large()),
        Variant::Gravity => columns::game_to(board, ending, budget),
        _ => overlines::game_to(board, rules.k(), ending, budget),
    }
}

/// Up to 8×7, every dead end is remembered, so that even the longest search ends soon.
fn is_always_decided(size: Size) -> bool {
    size.width() <= 8 && size.cells() <= 8 * 7
}

fn too_large() -> Problem {
    let message = "This board breaks no simple rule, but the search for an order of its moves reached its limit, \
                   so it may or may not be reachable. If you have the moves, check those instead: that needs no search.";
    Problem::new(Code::TooLarge, message)
}
