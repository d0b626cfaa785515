//! A valid board close to an invalid one.
//!
//! | | Up to 16 cells, the nearest | Beyond, a near one |
//! |---|---|---|
//! | The plain game | `subsets` | `greedy`, `one_edit` |
//! | The other variants | `one_edit`, `fillings` | `one_edit`, `fillings` for two edits, `replay` |

mod counts;
mod fillings;
mod greedy;
mod one_edit;
mod replay;
mod subsets;

use crate::board::{Board, Player};
use crate::position::{Budget, Refusal, status_of};
use crate::rules::{MoveOrder, Rules};
use crate::scan::{Scan, Scanner};
use counts::excess;

/// The most cells for which the search is exhaustive.
const EXACT_CELLS: usize = 16;

/// One changed cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Edit {
    /// Which cell.
    pub cell: usize,
    /// What it held.
    pub from: Option<Player>,
    /// What it holds now.
    pub to: Option<Player>,
}

/// What [`repair`] found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Repair {
    /// A valid board.
    pub board: Board,
    /// The changes that lead to it, by ascending cell.
    pub edits: Vec<Edit>,
    /// Whether it is proven that no fewer changes will do.
    pub minimal: bool,
}

/// Makes a board valid: with the fewest changes up to 16 cells, and with few, in near-linear time, beyond that.
/// Up to 400 cells, a board that one change mends gets one. Outside the plain game, the searches for the boards that it
/// tries can add several seconds.
///
/// A valid board gets no edits. Ties break the same way each time, and erasing is preferred to changing a mark.
/// A board past the search limit, which may be valid as it is, is changed into one that is known to be. One
/// that is too large for renju is cleared.
///
/// ```
/// use tictactoe_validator::{Rules, repair};
///
/// let fixed = repair(&"XXX/OO./..O".parse()?, Rules::CLASSIC);
/// assert_eq!(fixed.board.to_string(), "XXX/OO./...");
/// assert!(fixed.minimal);
/// # Ok::<(), tictactoe_validator::Problem>(())
/// ```
pub fn repair(board: &Board, rules: Rules) -> Repair {
    repair_if_decided(board, rules).unwrap_or_else(|| Repair::between(board, replayed(board, rules)))
}

/// `None` if the board is past the search limit.
pub(crate) fn repair_if_decided(board: &Board, rules: Rules) -> Option<Repair> {
    match status_of(board, rules, &mut Budget::for_a_verdict()) {
        Ok(_) => return Some(Repair { board: board.clone(), edits: Vec::new(), minimal: true }),
        Err(Refusal::Undecided) => return None,
        Err(Refusal::BrokenRule | Refusal::NoOrder(_)) => {}
    }
    let scan = Scan::new(board, rules, greedy::LINES_THROUGH_TWO_CELLS + 1);
    let scanner = Scanner::new(board.size(), rules);
    let small = scanner.bitboard().filter(|_| board.size().cells() <= EXACT_CELLS);
    let fixed = match (rules.move_order(), small) {
        (MoveOrder::Any, Some(bitboard)) => subsets::nearest(board, bitboard, rules),
        (MoveOrder::Any, None) => {
            let fixed = greedy::nearby(&scan);
            let has_several_edits = board.differences(&fixed).nth(1).is_some();
            has_several_edits.then(|| one_edit::nearest(board, rules)).flatten().unwrap_or(fixed)
        }
        (MoveOrder::Columns | MoveOrder::Overlines | MoveOrder::Fouls, _) => {
            let most_edits = if small.is_some() { EXACT_CELLS } else { 2 };
            one_edit::nearest(board, rules)
                .or_else(|| fillings::nearest(board, scan.lead(), rules, most_edits))
                .unwrap_or_else(|| replayed(board, rules))
        }
    };
    let repair = Repair::between(board, fixed);
    // An invalid board needs an edit, and one edit moves the lead by two at most.
    let needed = excess(scan.lead(), rules, None).unsigned_abs().div_ceil(2).max(1);
    Some(Repair { minimal: small.is_some() || repair.edits.len() <= needed, ..repair })
}

/// A replay is legal, but one that is past the search limit could not be checked again, so it is cut short.
fn replayed(board: &Board, rules: Rules) -> Board {
    let mut fixed = replay::nearby(board, rules, usize::MAX);
    while !fixed.is_valid(rules) && !fixed.is_blank() {
        fixed = replay::nearby(board, rules, fixed.marks(Player::X).count() / 2);
    }
    fixed
}

impl Repair {
    fn between(board: &Board, fixed: Board) -> Self {
        let edit = |cell| Edit { cell, from: board.get(cell), to: fixed.get(cell) };
        Self { edits: board.differences(&fixed).map(edit).collect(), board: fixed, minimal: false }
    }
}
