//! What the npm package calls: the only Rust that knows about JavaScript.
//!
//! Only numbers and bytes come in. Wasm never touches a caller's value, so no caller's code runs during a call, and an
//! exception from a getter does not cost the instance.

mod boundary;
mod buffer;
mod classic;
mod entries;
mod forms;
#[cfg(feature = "npm-game")]
mod game;
mod moves;
mod packed;
mod repairs;
mod report;
mod settings;
mod value_codes;

use crate::scan::tables::CELLS;
use crate::{Board, Position, Rules, Size};
use report::{Verdict, publish};
use settings::Settings;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn is_valid(board: Vec<u8>) -> bool {
    let settings = Settings::held();
    settings.read(board).is_ok_and(|board| board.is_valid(settings.rules))
}

/// The cell that one item stands for in a regular array.
#[wasm_bindgen]
pub fn cell_of_item(item: Vec<u8>) -> u8 {
    Settings::held().reader.cell_of_item(item)
}

/// The cell that each ASCII character stands for in a regular array's row string.
#[wasm_bindgen]
pub fn cells_of_characters() -> Vec<u8> {
    let settings = Settings::held();
    (0..128).map(|character| settings.reader.cell_of_character(character)).collect()
}

/// The most UTF-16 units of text for a board of so many cells, or of 0 if its size is not known.
#[wasm_bindgen]
pub fn text_limit(cells: usize) -> usize {
    crate::read::shape::text_limit((cells > 0).then_some(cells))
}

/// Reports a verdict.
#[wasm_bindgen]
pub fn validate(board: Vec<u8>) -> *const u32 {
    let verdict = Settings::held().judge(board);
    publish(|report| report.verdict(&verdict))
}

/// Reports whether the board is valid, and if so the moves of a game that reaches it.
#[wasm_bindgen]
pub fn proof_game(board: Vec<u8>) -> *const u32 {
    let settings = Settings::held();
    let position = settings.read(board).ok().and_then(|board| Position::new(board, settings.rules).ok());
    let Some(position) = position else { return publish(|report| report.numbers(&[0])) };
    publish(|report| {
        report.numbers(&[1]);
        report.moves(&position.proof_game());
    })
}

/// Reports whether the board could be read, the fouls' cells, and their codes.
#[wasm_bindgen]
pub fn fouls(board: Vec<u8>) -> *const u32 {
    let fouls = Settings::held().read(board).ok().and_then(|board| board.fouls());
    publish(|report| {
        report.numbers(&[usize::from(fouls.is_some())]);
        let fouls = fouls.unwrap_or_default();
        report.list(fouls.iter().map(|&(cell, _)| cell));
        for (_, code) in fouls {
            report.name(code.as_str());
        }
    })
}

/// Reports the verdict on a 3×3 board, from what `classic_marks` answered.
#[wasm_bindgen]
pub fn classic_verdict(marks: u32, first: u32) -> *const u32 {
    let [x, o] = classic::split(marks);
    let cells = (0..CELLS).map(|cell| (x >> cell & 1 | (o >> cell & 1) << 1) as u8).collect();
    let rules = Rules::CLASSIC.with_first(classic::turn(first));
    let verdict = Verdict::from(Position::new(Board::from_bytes(Size::CLASSIC, cells), rules));
    publish(|report| report.verdict(&verdict))
}
