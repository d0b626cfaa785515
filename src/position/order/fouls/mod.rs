//! Renju: the players take marks back in turns, and X's may go if playing it there was no foul.
//!
//! | File | Asks |
//! |---|---|
//! | `at_once` | Do the marks come off with no second thoughts? On an ordinary board they do. |
//! | `turns` | Do they come off in any order of turns? This search decides. |
//! | `deadlock` | Are the marks that are left stuck, even with no need to take turns? Then `turns` turns back at once. |
//! | `knot` | Is there a set of marks of which none can have come last? That is the plainest reason to give. |

mod at_once;
mod deadlock;
mod knot;
mod marks_left;
mod turns;

use super::search::Budget;
use super::{Ending, NoGame};
use crate::board::{Move, Player, Size};
use crate::message::{Count, Place};
use crate::problem::{Code, Problem};
use crate::scan::Scan;
use marks_left::MarksLeft;
use turns::Found;

/// A game that ends on the board in this way.
pub(super) fn game_to(scan: &Scan, ending: Ending, budget: &mut Budget) -> Result<Vec<Move>, NoGame> {
    let mut before_win = scan.board.clone();
    let mut field = scan.field().ok_or(NoGame::Undecided)?.clone();
    if let Some(cell) = ending.win {
        before_win.set(cell, None);
        field.set(cell, None);
    }
    let taken_back = match at_once::take_back(field.clone(), budget) {
        Some(cells) => cells,
        None => search(&MarksLeft::all_of(&before_win, &field), ending, budget)?,
    };
    let cells = taken_back.into_iter().rev().chain(ending.win);
    Ok(cells.zip(1..).map(|(cell, number)| Move { cell, player: mover(number) }).collect())
}

/// The cells in an order in which they can be taken back.
fn search(marks: &MarksLeft, ending: Ending, budget: &mut Budget) -> Result<Vec<usize>, NoGame> {
    // The other half is for finding a knot, which also decides a board that this search cannot.
    let stuck = match budget.half(|budget| turns::take_back(marks.clone(), budget)) {
        Some(Found::Order(cells)) => return Ok(cells),
        Some(Found::Stuck(cells)) => Some(cells),
        None => None,
    };
    let size = marks.size();
    let knot = knot::find(marks.clone(), budget).map(|knot| knot_problem(size, ending, knot));
    let problem = knot.or_else(|| Some(stuck_problem(size, ending, stuck?)));
    Err(problem.map_or(NoGame::Undecided, NoGame::Stuck))
}

/// Who makes the move with this number, from 1.
fn mover(number: usize) -> Player {
    if number % 2 == 1 { Player::X } else { Player::O }
}

fn knot_problem(size: Size, ending: Ending, knot: Vec<usize>) -> Problem {
    let message = format!(
        "{} X has a knot of {}, the first at {}: whichever of them came last would have been a foul.",
        no_order(size, ending),
        Count(knot.len(), "mark"),
        Place(size, knot[0]),
    );
    Problem::new(Code::NoMoveOrder, message).at(knot)
}

fn stuck_problem(size: Size, ending: Ending, stuck: Vec<usize>) -> Problem {
    let message = format!(
        "{} Taking moves back always gets stuck. In one try, X is left with {}, the first at {}, \
         and each would be a foul as the last move.",
        no_order(size, ending),
        Count(stuck.len(), "mark"),
        Place(size, stuck[0]),
    );
    Problem::new(Code::NoMoveOrder, message).at(stuck)
}

fn no_order(size: Size, ending: Ending) -> String {
    match ending.win {
        Some(cell) => {
            format!("No order of moves makes this board. Suppose the winning move was at {}.", Place(size, cell))
        }
        None => "No order of moves makes this board.".to_owned(),
    }
}
