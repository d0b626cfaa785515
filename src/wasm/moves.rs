//! Checks one move between two boards, or a list of moves.

use super::report::{Verdict, publish};
use super::settings::Settings;
use crate::game::{invalid_start, play_items, same_size};
use crate::{Game, Move, Problem};
use wasm_bindgen::prelude::*;

/// Reports the move's cell and player, if there is one, the problems, and the verdict on `after`.
#[wasm_bindgen]
pub fn validate_move(before: Vec<u8>, after: Vec<u8>) -> *const u32 {
    let settings = Settings::held();
    let before = settings.judge(before);
    let after = settings.judge_after(after, before.board().ok());
    let mut found = None;
    let problem = after.board().map_err(Problem::clone).and_then(|after| {
        before.board().map_or(Ok(()), |before| same_size(before.size(), after.size()))?;
        let position = match &before {
            Verdict::Valid(position) => position,
            Verdict::Undecided(problem) => return Err(problem.clone()),
            _ => return Err(invalid_start(&before.problems()[0])),
        };
        let step = Move::between(position.board(), after)?;
        found = Some(step);
        step.check(position.board(), position.rules(), position.status())
    });
    let problem = problem.err();
    publish(|report| {
        report.numbers(&[found.map_or(0, |step| step.cell)]);
        report.player(found.map(|step| step.player));
        report.problems(problem.as_slice());
        report.verdict(&after);
    })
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
