//! Finds an order of moves for a board, under the rules where not every order will do.
//!
//! A board is valid when its marks can be taken back one by one, and the rule says which may go. `search` tries the
//! orders; `columns`, `overlines` and `fouls` are the rules. Under the plain rules any mark may go, so nothing is searched.

mod columns;
mod dead_ends;
mod fouls;
mod overlines;
mod search;
pub(super) mod shortcut;

pub(crate) use search::Budget;

use super::proof::Ending;
use crate::board::{Move, Size};
use crate::problem::Problem;
use crate::rules::MoveOrder;
use crate::scan::Scan;

/// Charged up front for each mark, which bounds the memory of a search as well as its time.
const STEPS_A_MARK: usize = 200;

/// A search that a board needs.
#[derive(Clone, Copy)]
pub(super) enum Method {
    Columns,
    Overlines,
    Fouls,
}

/// Why a search gives no game.
pub(super) enum NoGame {
    /// There is none, and this says where play gets stuck.
    Stuck(Problem),
    /// The budget ran out first.
    Undecided,
}

impl Method {
    /// `None` if the board's marks can be played in any order.
    pub(super) fn needed_for(scan: &Scan) -> Option<Self> {
        match scan.rules.move_order() {
            MoveOrder::Any => None,
            MoveOrder::Columns => Some(Self::Columns),
            MoveOrder::Overlines => (!scan.overlines().is_empty()).then_some(Self::Overlines),
            MoveOrder::Fouls => Some(Self::Fouls),
        }
    }

    /// A legal game that ends on a board in this way. The board breaks none of the rules that need no search.
    ///
    /// It spends at most half of the `budget`, so that a hard ending does not starve the others.
    pub(super) fn game_to(self, scan: &Scan, ending: Ending, budget: &mut Budget) -> Result<Vec<Move>, NoGame> {
        budget.half(|budget| self.search(scan, ending, budget))
    }

    fn search(self, scan: &Scan, ending: Ending, budget: &mut Budget) -> Result<Vec<Move>, NoGame> {
        let board = scan.board;
        if matches!(self, Self::Columns) && is_always_decided(board.size()) {
            return columns::game_to(board, ending, &mut Budget::unlimited());
        }
        budget.spend(board.size().cells() + STEPS_A_MARK * scan.marks());
        if budget.is_spent() {
            return Err(NoGame::Undecided);
        }
        match self {
            Self::Columns => columns::game_to(board, ending, budget),
            Self::Overlines => overlines::game_to(board, scan.rules.k(), ending, budget),
            Self::Fouls => fouls::game_to(scan, ending, budget),
        }
    }
}

/// Up to 8×7, every dead end is remembered, so that even the longest search ends soon.
fn is_always_decided(size: Size) -> bool {
    size.width() <= 8 && size.cells() <= 8 * 7
}
