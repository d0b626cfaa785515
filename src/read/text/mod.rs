//! Reads a board that is drawn as text.
//!
//! The stages are `normalise`, `lines`, `rules`, `labels`, and then one of `bars` and `plain`. Where a line could be
//! a row or decoration, a stage offers both; the text is read if all the offers that make a board make the same one.

mod bars;
mod columns;
mod labels;
mod layout;
mod lines;
mod normalise;
mod plain;
mod rules;
mod spaces;
#[cfg(test)]
mod tests;

use super::bytes::has;
use super::shape::no_cells;
use super::{Read, Reader, refusal};
use crate::board::Board;
use crate::problem::{Code, Problem};
use layout::Layout;

pub(super) fn read(text: &mut [u8], reader: &Reader) -> Read<Board> {
    let (text, has_brackets) = normalise::normalise(text, &reader.symbols)?;
    let lines = Layout::new(lines::split(text, reader.shape)?, reader, has_brackets);
    let mut reading: Option<Read<Board>> = None;
    for labelled in labels::offers(rules::without_sure_rules(&lines)) {
        for layout in rules::offers(labelled) {
            let board = if layout.any_row(&|row| has(row, b'|')) { bars::read(&layout) } else { plain::read(&layout) };
            match (&reading, &board) {
                (Some(Ok(first)), Ok(second)) if first != second => return Err(two_readings()),
                // An offer with two readings of its own settles it. An unclear number does not: it may be a label.
                (_, Err(problem)) if problem.code == Code::Ambiguous && !layout.shows_numbers() => {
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
