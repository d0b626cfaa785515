//! Checks one move between two boards, or a list of moves.

use super::entries::play_items;
use super::report::{Verdict, publish};
use super::settings::Settings;
use crate::game::step::{invalid_start, same_size};
use crate::{Board, Game, Move};
use wasm_bindgen::prelude::*;

/// Reports the move's cell and player, if there is one, the problems, and the verdict on `after`.
#[wasm_bindgen]
pub fn validate_move(before: Vec<u8>, after: Vec<u8>) -> *const u32 {
    let settings = Settings::held();
    let before = settings.judge(before);
    let after = settings.judge_after(after, before.board().ok());
    let mut found = None;
    let mut check = |after: &Board| {
        before.board().map_or(Ok(()), |before| same_size(before.size(), after.size()))?;
        let Some((board, status)) = before.if_valid() else { return Err(invalid_start(&before.problems()[0])) };
        let step = Move::between(board, after)?;
        found = Some(step);
        step.check(board, settings.rules, status)
    };
    let refused;
    let problems = match (&before, after.board()) {
        (_, Err(_)) => after.problems(),
        (Verdict::Unreachable(start), _) if start.is_undecided() => start.problems(),
        (_, Ok(after)) => {
            refused = check(after).err();
            refused.as_slice()
        }
    };
    publish(|report| {
        report.numbers(&[found.map_or(0, |step| step.cell)]);
        report.player(found.map(|step| step.player));
        report.problems(problems);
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
