//! Checks one move between two boards, or a list of moves.

use super::report::{Verdict, publish};
use super::settings::Settings;
use crate::game::{invalid_start, same_size};
use crate::{Code, Game, Move, Player, Problem, Size};
use wasm_bindgen::prelude::*;

/// Reports the move's cell and player, if there is one, the problems, and the verdict on `after`.
#[wasm_bindgen]
pub fn validate_move(settings: &[u8], before: Vec<u8>, after: Vec<u8>) -> *const u32 {
    let settings = Settings::new(settings);
    let (before, after) = (settings.judge(before), settings.judge(after));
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

/// The kinds of entry that `src/js/moves.ts` writes. 1 and 2 are a cell played by X or by O.
const CELL: u32 = 0;
const PAIR: u32 = 3;
const NO_LIST: u32 = 5;

/// Reports how many moves were good, the problems, and the verdict after them.
///
/// A move is two words: its kind, with a pair's row above the low three bits, then its cell or column.
#[wasm_bindgen]
pub fn validate_game(settings: &[u8], moves: &[u32]) -> *const u32 {
    let settings = Settings::new(settings);
    let mut game = Game::new(settings.size, settings.rules);
    let problem = moves.as_chunks().0.iter().try_for_each(|&entry| play(&mut game, settings.size, entry)).err();
    let verdict = Verdict::Valid(game.position());
    publish(|report| {
        report.numbers(&[game.played()]);
        report.problems(problem.as_slice());
        report.verdict(&verdict);
    })
}

fn play(game: &mut Game, size: Size, [head, cell]: [u32; 2]) -> Result<(), Problem> {
    let (kind, row, cell) = (head & 7, head as usize >> 3, cell as usize);
    let message = match (kind, Player::from_byte(kind as u8)) {
        (_, Some(player)) => return game.play_move(Move { cell, player }),
        (CELL, _) => return game.play(cell),
        (PAIR, _) => return game.play(size.cell(row, cell).unwrap_or(usize::MAX)),
        (NO_LIST, _) => "The moves must be an array, such as [4, 0, 8].".to_owned(),
        _ => format!(
            "Move {} is no move. Give a cell's number, a row and a column, or an object with a cell and a player.",
            game.played() + 1
        ),
    };
    Err(Problem::new(Code::NotAMove, message))
}
