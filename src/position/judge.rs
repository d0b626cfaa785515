//! Decides whether a legal game reaches a board: first by the rules that one look settles, then by search.

use super::order::{Budget, Method, NoGame};
use super::proof::{Ending, Proofs, openers};
use crate::board::{Board, Player, Turn};
use crate::problem::Problem;
use crate::rules::{Placement, Rules};
use crate::scan::{LINES_TO_JUDGE, Scan};
use crate::status::Status;

pub(crate) struct Reached {
    pub(super) status: Status,
    pub(super) winning_moves: Vec<usize>,
    /// None where the marks can be played in any order.
    pub(super) proofs: Proofs,
}

pub(crate) enum Refusal {
    /// One look shows it, and `violations` says how.
    BrokenRule,
    /// The search tried every order.
    NoOrder(Problem),
    /// The search reached its limit, or the board is too large for the rules.
    Undecided,
}

/// How much a caller wants to know of a won board.
#[derive(Clone, Copy, PartialEq)]
enum Wins {
    All,
    OneIsEnough,
}

/// The status alone, from as few lines and searches as it takes.
pub(crate) fn status_of(board: &Board, rules: Rules, budget: &mut Budget) -> Result<Status, Refusal> {
    let scan = Scan::new(board, rules, LINES_TO_JUDGE);
    decide(&scan, Wins::OneIsEnough, &Proofs::default, budget).map(|reached| reached.status)
}

/// The games that are `known` to reach the board spare their endings a search. They are asked for only then.
pub(super) fn judge(scan: &Scan, known: &dyn Fn() -> Proofs, budget: &mut Budget) -> Result<Reached, Refusal> {
    decide(scan, Wins::All, known, budget)
}

fn decide(scan: &Scan, wanted: Wins, known: &dyn Fn() -> Proofs, budget: &mut Budget) -> Result<Reached, Refusal> {
    let at_a_look = at_a_look(scan)?;
    match Method::needed_for(scan) {
        Some(method) => search(scan, method, at_a_look, wanted, &known(), budget),
        None => Ok(at_a_look),
    }
}

/// What the board's verdict is if its marks can be played in some order.
fn at_a_look(scan: &Scan) -> Result<Reached, Refusal> {
    if !scan.rules.fit(scan.board.size()) {
        return Err(Refusal::Undecided);
    }
    let mut status = scan.status().ok_or(Refusal::BrokenRule)?;
    let winning_moves = possible_wins(scan, status);
    let is_misplaced = match scan.rules.placement() {
        Placement::Anywhere => false,
        Placement::Falling => scan.board.gaps().next().is_some(),
        Placement::NoFouls => !scan.overlines().is_empty() && status != Status::Won(Player::X),
    };
    if is_misplaced || matches!(status, Status::Won(_)) && winning_moves.is_empty() {
        return Err(Refusal::BrokenRule);
    }
    if status == Status::Ongoing(Turn::X) && scan.field().is_some_and(|field| field.has_only_fouls(scan.board)) {
        status = Status::Draw;
    }
    Ok(Reached { status, winning_moves, proofs: Proofs::default() })
}

/// The cells that complete all of the winner's lines, less any that gravity has buried, or that leave an overline.
pub(super) fn possible_wins(scan: &Scan, status: Status) -> Vec<usize> {
    let Status::Won(winner) = status else { return Vec::new() };
    let mut cells = scan.winning_moves(winner);
    match scan.rules.placement() {
        Placement::Anywhere => {}
        Placement::Falling => cells.retain(|&cell| !scan.board.is_covered(cell)),
        Placement::NoFouls if winner == Player::X => cells = scan.winning_moves_with_overlines(),
        Placement::NoFouls => {}
    }
    cells
}

/// Tries the endings in turn, because each that works adds to the winning moves, or to who may be next. One game proves
/// the board, and an ending that the search cannot decide is then left out.
fn search(
    scan: &Scan,
    method: Method,
    Reached { status, winning_moves: wins, .. }: Reached,
    wanted: Wins,
    known: &Proofs,
    budget: &mut Budget,
) -> Result<Reached, Refusal> {
    let mut reached = Reached { status, winning_moves: Vec::new(), proofs: Proofs::default() };
    let (mut proven_openers, mut stuck, mut is_undecided) = (Vec::new(), None, false);
    for opener in openers(scan.lead(), status, scan.rules) {
        for win in wins.iter().copied().map(Some).chain(wins.is_empty().then_some(None)) {
            let ending = Ending { opener, win };
            match known.with(ending).map_or_else(|| method.game_to(scan, ending, budget), |game| Ok(game.to_vec())) {
                Ok(game) => {
                    reached.winning_moves.extend(win);
                    if !proven_openers.contains(&opener) {
                        proven_openers.push(opener);
                        reached.proofs.0.push(game);
                    }
                    if wanted == Wins::OneIsEnough {
                        break;
                    }
                }
                Err(NoGame::Undecided) => is_undecided = true,
                Err(NoGame::Stuck(problem)) => stuck = stuck.or(Some(problem)),
            }
        }
    }
    if proven_openers.is_empty() {
        return Err(stuck.filter(|_| !is_undecided).map_or(Refusal::Undecided, Refusal::NoOrder));
    }
    // With equal counts, whoever started is next.
    if let ([only_opener], Status::Ongoing(Turn::Either)) = (&proven_openers[..], status) {
        reached.status = Status::Ongoing((*only_opener).into());
    }
    Ok(reached)
}
