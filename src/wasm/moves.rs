//! Checks one move between two boards, or a list of moves.

use super::entries::play_items;
use super::report::{Verdict, publish};
use super::settings::Settings;
use crate::game::step::{invalid_start, same_size};
use crate::{Board, Game, Move, Problem, Rules, Status};
use wasm_bindgen::prelude::*;

/// Reports the move's cell and player, if there is one, the problems, and the verdict on `after`.
#[wasm_bindgen]
pub fn validate_move(before: Vec<u8>, after: Vec<u8>) -> *const u32 {
    let settings = Settings::held();
    let before = settings.judge(before);
    let after = settings.read_with_hint(after, before.board().ok());
    let added = match &after {
        Ok(after) => added_mark(&before, after),
        Err(unreadable) => Err(Problem::clone(unreadable)),
    };
    // The move is reported even if it is not legal.
    let step = added.as_ref().ok().map(|added| added.step);
    let legal = added.and_then(|added| added.if_legal(settings.rules));
    let after = match (&before, &legal) {
        // The move proves the next board, which a search alone might leave undecided.
        (Verdict::Valid(position), Ok(step)) => position.after(*step).into(),
        _ => settings.verdict_on(after),
    };
    publish(|report| {
        report.numbers(&[step.map_or(0, |step| step.cell)]);
        report.player(step.map(|step| step.player));
        report.problems(legal.err().as_slice());
        report.verdict(&after);
    })
}

/// A mark that was added to a valid board, whose game stood at `status`.
struct Added<'a> {
    step: Move,
    board: &'a Board,
    status: Status,
}

impl Added<'_> {
    fn if_legal(self, rules: Rules) -> Result<Move, Problem> {
        self.step.check(self.board, rules, self.status)?;
        Ok(self.step)
    }
}

/// The one mark that `after` adds to `before`, legal or not.
fn added_mark<'a>(before: &'a Verdict, after: &Board) -> Result<Added<'a>, Problem> {
    if let Verdict::Unreachable(start) = before
        && start.is_undecided()
    {
        return Err(start.problems()[0].clone());
    }
    if let Ok(board) = before.board() {
        same_size(board.size(), after.size())?;
    }
    let (board, status) = before.if_valid().ok_or_else(|| invalid_start(&before.problems()[0]))?;
    Ok(Added { step: Move::between(board, after)?, board, status })
}

/// Reports the good moves, the problems, and the verdict after them.
#[wasm_bindgen]
pub fn validate_game(moves: &[u8]) -> *const u32 {
    let settings = Settings::held();
    let mut game = Game::new(settings.size, settings.rules);
    let problem = play_items(&mut game, moves, settings.for_moves()).err();
    let verdict = Verdict::Valid(game.position());
    publish(|report| {
        report.moves(game.moves());
        report.problems(problem.as_slice());
        report.verdict(&verdict);
    })
}
