//! A valid board close to an invalid one.
//!
//! No repair needs to add a mark: erasing one of the other player's moves the counts the same way and makes no line.

mod exact;
mod greedy;

use crate::board::{Board, Player};
use crate::rules::Rules;
use crate::scan::{Scan, Scanner};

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

/// Makes a board valid: with the fewest changes up to 16 cells, and with few, in linear time, beyond that.
///
/// A valid board gets no edits. Ties break the same way each time, and erasing is preferred to changing a mark.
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
    let scan = Scan::new(board, rules.k(), greedy::LINES_THROUGH_TWO_CELLS + 1);
    let scanner = Scanner::new(board.size(), rules.k());
    let small = scanner.bitboard().filter(|_| board.size().cells() <= EXACT_CELLS);
    let fixed = match small {
        _ if scan.status(rules).is_some() => board.clone(),
        Some(bitboard) => exact::nearest(board, bitboard, rules),
        None => greedy::nearby(&scan, rules),
    };
    let edit = |cell| Edit { cell, from: board.get(cell), to: fixed.get(cell) };
    let edits: Vec<Edit> = board.differences(&fixed).map(edit).collect();
    // An invalid board needs an edit, and one edit moves the lead by two at most.
    let needed = excess(scan.lead(), rules, None).unsigned_abs().div_ceil(2).max(1);
    Repair { minimal: small.is_some() || edits.len() <= needed, board: fixed, edits }
}

/// Whether a game can reach these counts, with the last move by `winner` if there is one.
fn lead_fits(lead: isize, rules: Rules, winner: Option<Player>) -> bool {
    winner.map_or(rules.next_turn(lead).is_ok(), |winner| rules.may_have_moved_last(winner, lead))
}

/// How far X's lead is above the nearest one that fits, or below it if negative.
fn excess(lead: isize, rules: Rules, winner: Option<Player>) -> isize {
    let fitting = (-1..=1).filter(|&target| lead_fits(target, rules, winner));
    fitting.map(|target| lead - target).min_by_key(|excess| excess.abs()).unwrap_or_default()
}
