//! Finds the board in a text that holds words too.
//!
//! The text is cut into `pieces`: the stretches of lines without words, and what a line of words sets `apart`. One
//! piece must be a board, and no other may look like a board or like a part of one.

mod apart;
mod foreign;
mod pieces;
mod row_form;
pub(super) mod words;
pub(super) mod wrapper;

use super::decoration::is_decoration;
use super::lines::{line_of, lines, span, trimmed};
use super::literal::opens;
use super::{passage, rivals};
use crate::board::Board;
use crate::message::Excerpt;
use crate::problem::Code;
use crate::read::Reader;
use crate::read::attempt::{Attempt, Miss, misfit, several_boards, unclear};
use crate::read::bytes::is_blank;
use pieces::{Piece, Weight};
use words::{Tally, is_phrase};

/// Each piece is read, and a short one can stand for a large board, so their number must be bounded.
const MAX_PIECES: usize = 512;

/// `whole` is what the text makes as one passage: a refusal or a blank board. `echo` is a board that it may repeat.
pub(super) fn only_board(text: &[u8], whole: Attempt<Board>, echo: Option<&Board>, reader: &Reader) -> Attempt<Board> {
    let symbols = &reader.symbols;
    let Some((pieces, has_decoration)) = pieces::find(text, reader) else { return whole };
    if whole.is_ok() && !has_decoration {
        return whole;
    }
    let chosen = choose(&pieces, text, reader)?;
    let others = || {
        pieces.iter().map(|piece| piece.text).filter(|&other| chosen.is_none_or(|own| !std::ptr::eq(own.text, other)))
    };
    let foreign = |least| {
        let list = others().find(|other| foreign::in_list(other, symbols) >= least);
        list.or_else(|| foreign::rows(text, least, symbols))
    };
    let (miss, sentence) = match chosen.map(|piece| (piece, read(piece.text, line_of(piece.text, text), reader))) {
        // A board that says nothing new may stand beside the one that is meant.
        Some((_, Ok(board))) if (board.is_blank() || Some(&board) == echo) && foreign(2).is_some() => {
            return Err(unclear(FOREIGN_RIVAL));
        }
        Some((piece, Ok(board))) => {
            // What is too small for a game may be one row of a board whose rows are labelled with words.
            let is_row = |other: &&[u8]| !reader.shape.has_room(board.size()) && Tally::of(other, symbols).cells > 1;
            return others().find(is_row).map_or(Ok(board), |other| Err(two_places(piece.text, other, text)));
        }
        Some((piece, Err(miss))) => (miss, piece.sentence),
        None => match whole {
            Err(miss) if !has_decoration => {
                (miss, lines(wrapper::body(text, reader))?.into_iter().find(|line| is_phrase(line, symbols)))
            }
            _ => (misfit(Code::NotABoard, ONLY_DECORATION), None),
        },
    };
    // A piece without marks may be no more than the labels or the empty rows of a board in other symbols.
    if let Some(part) = foreign(1)
        && chosen.is_none_or(|piece| {
            let is_whole = piece.sentence.is_none() && piece.text.as_ptr_range().contains(&part.as_ptr());
            !is_whole && Tally::of(piece.text, symbols).marks == 0
        })
    {
        passage(part, line_of(part, text), reader)?;
    }
    Err(sentence.map_or(miss, |line| words_in_the_way(line, text)))
}

/// The piece that is meant as the board, if any is.
fn choose<'a, 'b>(pieces: &'b [Piece<'a>], text: &[u8], reader: &Reader) -> Attempt<Option<&'b Piece<'a>>> {
    if pieces.len() > MAX_PIECES {
        return Err(unclear("The text holds too many lists and drawings to look for the board. Pass the board alone."));
    }
    let board_in = |piece: &[u8]| read(piece, 1, reader).ok().filter(|board| reader.shape.has_room(board.size()));
    let mut serious = pieces.iter().filter(|piece| piece.weight == Weight::Rows || board_in(piece.text).is_some());
    match (serious.next(), serious.next()) {
        (Some(&Piece { text: one, .. }), Some(&Piece { text: other, .. })) => {
            let (first, second) = if one.as_ptr() < other.as_ptr() { (one, other) } else { (other, one) };
            let (first, second) = board_in(first).zip(board_in(second)).ok_or_else(|| two_places(one, other, text))?;
            Err(rivals::refusal(Some((first, second)).filter(|_| serious.next().is_none())))
        }
        (Some(only), None) if only.weight != Weight::None || Tally::of(only.text, &reader.symbols).marks > 0 => {
            Ok(Some(only))
        }
        // A stretch that happens to be a blank board does not hide a broken one.
        (blank, _) => Ok(pieces.iter().find(|piece| piece.weight == Weight::Cells).or(blank)),
    }
}

/// A piece as a passage. A board on one line or in brackets may have a line of decoration above and below it.
fn read(piece: &[u8], first_line: usize, reader: &Reader) -> Attempt<Board> {
    passage(piece, first_line, reader).or_else(|miss| {
        let lines = lines(piece)?;
        let rest = trimmed(&lines, |line| is_blank(line) || is_decoration(line, &reader.symbols));
        let passed_over = lines.iter().filter(|line| !is_blank(line)).count().saturating_sub(rest.len());
        let is_whole = rest.len() == 1 || rest.first().is_some_and(|line| opens(line.trim_ascii()));
        let board = (is_whole && matches!(passed_over, 1 | 2)).then(|| passage(span(piece, rest), 1, reader));
        board.and_then(Result::ok).filter(|board| reader.shape.has_room(board.size())).ok_or(miss)
    })
}

const FOREIGN_RIVAL: &str =
    "Beside one board, the text may hold another in other symbols. Give symbols, or pass one board.";
const ONLY_DECORATION: &str = "Beside its words, the text holds only a divider or a list of cell numbers. \
                               Write the board on lines of its own, with a dot for each empty cell.";

fn two_places(one: &[u8], other: &[u8], text: &[u8]) -> Box<Miss> {
    let (one, other) = (line_of(one, text), line_of(other, text));
    let (first, second) = (one.min(other), one.max(other));
    let message = format!(
        "Words stand between cells that start on line {first} and on line {second}. \
         Pass one board, with its rows together."
    );
    if first == second { several_boards() } else { unclear(message) }
}

fn words_in_the_way(line: &[u8], text: &[u8]) -> Box<Miss> {
    let (number, words) = (line_of(line, text), Excerpt(line.trim_ascii()));
    let message = format!(
        "Line {number} (\"{words}\") holds words, and no board stands apart from them. \
         Write the board on lines of its own, with no words in its rows."
    );
    misfit(Code::NotABoard, message)
}
