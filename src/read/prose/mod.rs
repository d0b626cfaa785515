//! Finds the board in a text that may hold words too.
//!
//! A text that is a board inside its `wrapper` is that board. Any other is cut into `pieces`: the stretches of lines
//! without words, and what a line of words sets `apart`. One piece must be a board, and no other may look like a
//! board or like a part of one.

mod apart;
mod pieces;
mod row_form;
mod words;
mod wrapper;

use super::bytes::offset;
use super::lines::{line_number, lines};
use super::shape::two_boards;
use super::{Read, Reader, markdown, passage, refusal};
use crate::board::Board;
use crate::message::Excerpt;
use crate::problem::{Code, Problem};
use pieces::{Piece, Weight};
use words::Tally;

/// Each piece is read, and a short one can stand for a large board, so their number must be bounded.
const MAX_PIECES: usize = 512;

pub(super) fn read(text: &[u8], reader: &Reader) -> Read<Board> {
    let unescaped = markdown::unescaped(text, &reader.symbols);
    let text = unescaped.as_deref().unwrap_or(text);
    let body = wrapper::body(text, &reader.symbols);
    passage::read(body, line_of(body, text), reader).or_else(|problem| {
        let Ok(lines) = lines(body) else { return Err(problem) };
        let pieces = pieces::find(body, &lines, &reader.symbols);
        let sentence = || words::first_sentence(&lines, &reader.symbols).map(|line| words_in_the_way(line, text));
        only_board(&pieces, text, reader).unwrap_or_else(|| Err(sentence().unwrap_or(problem)))
    })
}

fn line_of(part: &[u8], text: &[u8]) -> usize {
    line_number(text, offset(text, part))
}

/// `None` if no piece is worth a refusal of its own.
fn only_board(pieces: &[Piece], text: &[u8], reader: &Reader) -> Option<Read<Board>> {
    if pieces.len() > MAX_PIECES {
        let message = "The text holds too many lists and drawings to look for the board. Pass the board alone.";
        return Some(Err(refusal(Code::Ambiguous, message)));
    }
    let is_board =
        |piece: &Piece| passage::read(piece.text, 1, reader).is_ok_and(|board| reader.shape.has_room(board.size()));
    let mut serious = pieces.iter().filter(|piece| piece.weight == Weight::Rows || is_board(piece));
    let piece = match (serious.next(), serious.next()) {
        (Some(one), Some(other)) if is_board(one) && is_board(other) => return Some(Err(two_boards())),
        (Some(one), Some(other)) => return Some(Err(two_places(line_of(one.text, text), line_of(other.text, text)))),
        (Some(only), None) if only.weight != Weight::None || Tally::of(only.text, &reader.symbols).marks > 0 => only,
        // A stretch that happens to be a blank board does not hide a broken one.
        (blank, _) => pieces.iter().find(|piece| piece.weight == Weight::Cells).or(blank)?,
    };
    let reading = passage::read(piece.text, line_of(piece.text, text), reader);
    Some(reading.map_err(|problem| piece.sentence.map_or(problem, |line| words_in_the_way(line, text))))
}

fn two_places(one: usize, other: usize) -> Box<Problem> {
    let (first, second) = (one.min(other), one.max(other));
    let message = format!(
        "Words stand between cells that start on line {first} and on line {second}. \
         Pass one board, with its rows together."
    );
    refusal(Code::Ambiguous, message)
}

fn words_in_the_way(line: &[u8], text: &[u8]) -> Box<Problem> {
    let (number, words) = (line_of(line, text), Excerpt(line.trim_ascii()));
    let message = format!(
        "Line {number} (\"{words}\") holds words, and no board stands apart from them. \
         Write the board on lines of its own, with no words in its rows."
    );
    refusal(Code::NotABoard, message)
}
