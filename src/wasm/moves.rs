//! Checks one move between two boards, or a list of moves.

use super::entries::play_items;
use super::report::{Verdict, publish};
use super::settings::Settings;
use crate::game::step::{invalid_start, same_size};
use crate::{Board, Game, Move, Problem, Status};
use wasm_bindgen::prelude::*;

/// Reports the move's cell and player, if there is one, the problems, and the verdict on `after`.
#[wasm_bindgen]
pub fn validate_move(before: Vec<u8>, after: Vec<u8>) -> *const u32 {
    let settings = Settings::held();
    let before = settings.judge(before);
    let after = settings.read_with_hint(after, before.board().ok());
    let found = after.as_ref().map_err(|problem| *problem.clone()).and_then(|after| added_mark(&before, after));
    let step = found.as_ref().ok().map(|&(step, ..)| step);
    let legal = found.and_then(|(step, board, status)| step.check(board, settings.rules, status).map(|()| step));
    let after = match (&before, &legal) {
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

/// The one mark that `after` adds to a valid board, legal or not, with that board and where its game stands.
fn added_mark<'a>(before: &'a Verdict, after: &Board) -> Result<(Move, &'a Board, Status), Problem> {
    if let Verdict::Unreachable(start) = before
        && start.is_undecided()
    {
        return Err(start.problems()[0].clone());
    }
    if let Ok(board) = before.board() {
        same_size(board.size(), after.size())?;
    }
    let (board, status) = before.if_valid().ok_or_else(|| invalid_start(&before.problems()[0]))?;
    Ok((Move::between(board, after)?, board, status))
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
