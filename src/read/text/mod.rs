//! Reads a board that is drawn as text. Each stage has one job:
//!
//! | Stage       | Job                                                | Result            |
//! |-------------|----------------------------------------------------|-------------------|
//! | `normalise` | makes every mark and every stroke one byte         | `Drawing`         |
//! | `lines`     | splits at line ends or slashes                     | lines             |
//! | `rules`     | drops the lines that can only be part of a grid    | `Grid`            |
//! | `labels`    | takes off what may be labels                       | offers of `Body`  |
//! | `dashes`    | decides about lines that may be rows or rules      | offers of `Rows`  |
//! | `split`     | finds the cells in each row                        | `Board`           |
//!
//! Where a line could be a row or decoration, a stage offers both. The text is read if all the offers that make a
//! board make the same one.

mod columns;
mod dashes;
mod labels;
mod lines;
mod normalise;
mod rows;
mod rules;
mod split;
#[cfg(test)]
mod tests;

use super::shape::no_cells;
use super::{Read, Reader, refusal};
use crate::board::Board;
use crate::problem::{Code, Problem};
use rows::{Origin, Rows};

pub(super) fn read(text: &[u8], reader: &Reader) -> Read<Board> {
    let Reader { shape, ref symbols } = *reader;
    let drawing = normalise::normalise(text, symbols)?;
    let lines = lines::split(&drawing.text, shape)?;
    let bare = Rows { lines, symbols, shape, origin: Origin::Bare, sides: drawing.sides, columns: None };
    let grid = rules::without_sure_rules(&bare);
    let mut reading: Option<Read<Board>> = None;
    for body in labels::offers(&grid) {
        let header_rule = body.header_rule;
        for rows in dashes::offers(body.rows, header_rule) {
            let board = split::read(&rows).and_then(|board| match body.labels {
                Some(labels) => labels.check(board),
                None => Ok(board),
            });
            match (&reading, &board) {
                (Some(Ok(first)), Ok(second)) if first != second => return Err(two_readings()),
                // An offer with two readings of its own settles it. An unclear number does not: it may be a label.
                (_, Err(problem)) if problem.code == Code::Ambiguous && !rows.show_numbers() => {
                    return board;
                }
                // Offers come likeliest first, so the first refusal is the one to show.
                (None, _) | (Some(Err(_)), Ok(_)) => reading = Some(board),
                _ => {}
            }
        }
    }
    reading.unwrap_or_else(|| Err(no_cells()))
}

fn two_readings() -> Box<Problem> {
    let message = "A row or a column here may be cells, or may be labels, a header or a rule. \
                    Give the width and the height, or leave the decoration out.";
    refusal(Code::Ambiguous, message)
}
