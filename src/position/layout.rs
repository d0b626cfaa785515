//! Spots a gravity board that lies the wrong way. Programs often store one from the bottom row up, or by columns.

use crate::board::{Board, EMPTY};

/// Fewer marks fit some wrong layout too often by chance.
const FEWEST_MARKS: usize = 4;

/// Whether a board's width and height can have changed places on its way in.
#[derive(Clone, Copy)]
pub(crate) enum Sides {
    /// The caller named a side, and the board has it.
    Confirmed,
    MayBeSwapped,
}

/// A sentence, with a space before it, that names each layout in which none of `board`'s marks would float.
pub(super) fn hint_for_floating_marks(board: &Board, sides: Sides) -> String {
    let rows_are_columns = match sides {
        Sides::Confirmed => false,
        Sides::MayBeSwapped => stands_in_columns_of(board.size().width(), board),
    };
    hint(board, hangs_from_the_top(board), rows_are_columns || stands_in_columns_of(board.size().height(), board))
}

/// The same for a board that is as wide as it should be high.
pub(crate) fn hint_for_swapped_sides(board: &Board) -> String {
    hint(board, false, stands_in_columns_of(board.size().width(), board))
}

fn hint(board: &Board, upside_down: bool, by_columns: bool) -> String {
    let marks = board.bytes().iter().filter(|&&cell| cell != EMPTY).count();
    let layout = match (upside_down, by_columns) {
        _ if marks < FEWEST_MARKS => return String::new(),
        (false, false) => return String::new(),
        (true, false) => "upside down",
        (false, true) => "stored column by column",
        (true, true) => "upside down, or stored column by column",
    };
    format!(" The board may be {layout}: give it row by row, with the bottom row last.")
}

fn hangs_from_the_top(board: &Board) -> bool {
    let cells = board.bytes();
    cells.iter().zip(&cells[board.size().width()..]).all(|(&above, &below)| rests_on(below, above))
}

/// Whether no mark floats if every `height` cells are a column, all from the bottom or all from the top.
fn stands_in_columns_of(height: usize, board: &Board) -> bool {
    let pairs = || board.bytes().chunks(height).flat_map(|column| column.windows(2));
    pairs().all(|pair| rests_on(pair[1], pair[0])) || pairs().all(|pair| rests_on(pair[0], pair[1]))
}

fn rests_on(cell: u8, support: u8) -> bool {
    cell == EMPTY || support != EMPTY
}
