//! Finds a second board. There are several ways to cut a text, and one test: two of its parts are boards.

use super::decoration::is_decoration;
use super::drawing::{Drawing, parts};
use super::lines::{lines, span};
use super::one_board;
use super::prose::words::Tally;
use crate::board::Board;
use crate::read::Reader;
use crate::read::attempt::{Miss, several_boards};
use crate::read::bytes::{groups, is_blank, skip, skip_back};

/// The refusal of a passage that holds several boards. `whole` is what it makes as one.
pub(super) fn find(passage: &[u8], whole: Option<&Board>, reader: &Reader) -> Option<Box<Miss>> {
    // A board as high as was asked for has no other below it, and one as wide has none beside it.
    let may_be_below = whole.is_none() || reader.shape.height.is_none();
    let may_be_beside = whole.is_none() || reader.shape.width.is_none();
    if !(may_be_below || may_be_beside) || height(passage) < 2 {
        return None;
    }
    if may_be_below && let Some(miss) = in_paragraphs(passage, whole, reader) {
        return Some(miss);
    }
    let drawing = Drawing::new(passage, 1, reader).ok()?;
    let rows = drawing.rows().ok()?;
    if may_be_below && let Some(miss) = among(&parts::between_rules(&drawing.text, &rows), 2, reader) {
        return Some(miss);
    }
    [" ", "  ", "\t"].iter().filter(|_| may_be_beside).find_map(|gap| {
        let (left, right) = parts::side_by_side(&rows, gap.as_bytes())?;
        among(&[&left, &right], 2, reader)
    })
}

fn in_paragraphs(passage: &[u8], whole: Option<&Board>, reader: &Reader) -> Option<Box<Miss>> {
    let mut lines = lines(passage).ok()?;
    // A line of spaces as long as the rows is one of them.
    let row_length = lines.iter().find(|line| !is_blank(line)).map(|line| line.len());
    let is_gap =
        |line: &&[u8]| line.trim_ascii() == b"```" || (skip(line, b" ").is_empty() && Some(line.len()) != row_length);
    let mut paragraphs: Vec<&[u8]> =
        lines.split(is_gap).filter(|lines| !lines.is_empty()).map(|lines| span(passage, lines)).collect();
    // A row of nine cells would pass for a board too, so lines count only if they make no proper board together.
    let lines_count = whole.is_none_or(|whole| paragraphs.len() > 1 && !reader.shape.has_room(whole.size()));
    paragraphs.retain(|paragraph| !is_decoration(paragraph, &reader.symbols));
    lines.retain(|line| !is_blank(line));
    lines.truncate(4);
    among(&paragraphs, 2, reader).or_else(|| {
        (lines_count && lines.iter().all(|line| board_in(line, reader).is_some())).then(|| among(&lines, 1, reader))?
    })
}

/// The refusal, if two of the parts that have at least so many lines are boards.
fn among(parts: &[&[u8]], least_height: usize, reader: &Reader) -> Option<Box<Miss>> {
    let tall = parts.iter().filter(|part| parts.len() > 1 && height(part) >= least_height);
    let mut boards = tall.filter_map(|part| board_in(part, reader));
    let (first, second) = (boards.next()?, boards.next()?);
    Some(refusal(first.zip(second).filter(|_| parts.len() == 2)))
}

/// The refusal of several boards. `pair` is there if they are exactly two, and both are clear.
pub(super) fn refusal(pair: Option<(Board, Board)>) -> Box<Miss> {
    pair.map_or_else(several_boards, |(first, second)| Box::new(Miss::Pair(first, second)))
}

/// Whether some of `words` make a board: many cells together, or cells with no space among them that read as one.
pub(super) fn hide_in(words: &[u8], reader: &Reader) -> bool {
    // Shorter ones could be padded to a large board, each time.
    let shortest = reader.shape.cells().unwrap_or(9);
    let is_board = |word: &[u8]| {
        word.len() >= shortest
            && Tally::of(word, &reader.symbols).marks > 0
            && matches!(board_in(skip_back(word, b".!?"), reader), Some(Some(_)))
    };
    Tally::of(words, &reader.symbols).has_long_run || groups(words).any(is_board)
}

/// `None` if the part is no board, and `Some(None)` if it is unclear which.
fn board_in(part: &[u8], reader: &Reader) -> Option<Option<Board>> {
    match one_board(part, 1, reader) {
        Ok(board) => reader.shape.has_room(board.size()).then_some(Some(board)),
        Err(miss) => (miss.is_unclear() && height(part) >= reader.shape.k.max(2)).then_some(None),
    }
}

fn height(part: &[u8]) -> usize {
    lines(part).map_or(0, |lines| lines.iter().filter(|line| !line.is_empty()).count())
}
