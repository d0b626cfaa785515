//! Reads a stretch of text that should hold one board and no words: a literal, a console's table or a drawing.

use super::bytes::{is_blank, remove_variation_selectors, skip};
use super::items::Items;
use super::lines::{lines, span};
use super::shape::two_boards;
use super::{Read, Reader, array, floats, literal, markdown, text};
use crate::board::Board;
use crate::problem::Code;

/// `first_line` is the number that the passage's first line has in the caller's text.
pub(super) fn read(passage: &[u8], first_line: usize, reader: &Reader) -> Read<Board> {
    let unquoted = markdown::unquoted(passage, &reader.symbols);
    let passage = unquoted.as_deref().unwrap_or(passage);
    let reading = read_one(passage, first_line, reader);
    let is_settled = reading.is_ok() && reader.shape.height.is_some();
    if !is_settled && holds_two_boards(passage, reading.as_ref().ok(), reader) { Err(two_boards()) } else { reading }
}

fn read_one(passage: &[u8], first_line: usize, reader: &Reader) -> Read<Board> {
    let table = literal::from_console_table(passage);
    match literal::parse(table.as_deref().unwrap_or(passage), &reader.symbols)? {
        Some(mut items) => {
            remove_variation_selectors(&mut items);
            array::read(Items::new(&items), reader, true)
        }
        None => text::read(passage, first_line, reader).or_else(|problem| {
            let integers = floats::as_integers(passage, &reader.symbols).ok_or(problem)?;
            text::read(&integers, first_line, reader)
        }),
    }
}

/// Whether two paragraphs are boards by themselves, or every line is one. `whole` is what they make together.
fn holds_two_boards(passage: &[u8], whole: Option<&Board>, reader: &Reader) -> bool {
    let Ok(lines) = lines(passage) else { return false };
    let is_board = |part: &[u8]| read_one(part, 1, reader).is_ok_and(|board| reader.shape.has_room(board.size()));
    // A line of spaces as long as the rows is one of them.
    let row_length = lines.iter().find(|line| !is_blank(line)).map(|line| line.len());
    let is_gap =
        |line: &&[u8]| line.trim_ascii() == b"```" || (skip(line, b" ").is_empty() && Some(line.len()) != row_length);
    let paragraphs: Vec<&[&[u8]]> = lines.split(is_gap).filter(|paragraph| !paragraph.is_empty()).collect();
    let has_gap = paragraphs.len() > 1;

    let may_be_board = |lines: &[&[u8]]| match read_one(span(passage, lines), 1, reader) {
        Ok(board) => reader.shape.has_room(board.size()),
        Err(problem) => problem.code == Code::Ambiguous && lines.len() >= reader.shape.k,
    };
    let mut boards = paragraphs.iter().filter(|lines| has_gap && lines.len() > 1 && may_be_board(lines));
    // A row of nine cells would pass for a board too, so lines count only if they make no proper board together.
    let lines_count = whole.is_none_or(|whole| has_gap && !reader.shape.has_room(whole.size()));
    let first_lines: Vec<&[u8]> = lines.iter().copied().filter(|line| !is_blank(line)).take(4).collect();
    boards.nth(1).is_some() || (lines_count && first_lines.len() > 1 && first_lines.into_iter().all(is_board))
}
