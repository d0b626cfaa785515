//! Reads every offer, and keeps the board on which they agree.

use super::labels::ColumnLabels;
use super::rows::Rows;
use super::split;
use crate::board::Board;
use crate::read::attempt::{Attempt, Miss, unclear};
use crate::read::shape::no_cells;

/// One way to see the text.
pub(super) struct Offer<'a> {
    pub(super) rows: Rows<'a>,
    pub(super) labels: Option<ColumnLabels>,
}

impl Offer<'_> {
    fn read(&self) -> Attempt<Board> {
        let board = split::read(&self.rows)?;
        match self.labels {
            Some(labels) => labels.check(board),
            None => Ok(board),
        }
    }
}

/// `line_number` tells on which line of the caller's text a row stands.
pub(super) fn only_board(offers: &[Offer], line_number: impl Fn(&[u8]) -> usize) -> Attempt<Board> {
    let mut found: Option<(&Offer, Board)> = None;
    let mut first_refusal = None;
    for offer in offers {
        match (offer.read(), &found) {
            (Ok(board), None) => found = Some((offer, board)),
            (Ok(board), Some((other, first))) if board != *first => {
                let line = disputed_line(&offer.rows, &other.rows).map(line_number);
                return Err(two_readings(line, &board, first));
            }
            (Ok(_), Some(_)) => {}
            // An offer with two readings of its own settles it.
            (Err(miss), _) if miss.is_unclear() => return Err(miss),
            // Offers come likeliest first, so the first refusal is the one to show.
            (Err(miss), _) => first_refusal = first_refusal.or(Some(miss)),
        }
    }
    found.map(|(_, board)| board).ok_or_else(|| first_refusal.unwrap_or_else(no_cells))
}

/// The first line that only one of two offers takes for a row. Labels may have been cut from either one's lines.
fn disputed_line<'a>(one: &Rows<'a>, other: &Rows<'a>) -> Option<&'a [u8]> {
    let (one, other) = (one.without_blank_lines().lines, other.without_blank_lines().lines);
    let ends_before = |a: &[u8], b: &[u8]| a.as_ptr_range().end < b.as_ptr();
    (0..one.len().max(other.len())).find_map(|index| match (one.get(index), other.get(index)) {
        (Some(a), Some(b)) => [(*a, *b), (*b, *a)].into_iter().find(|(a, b)| ends_before(a, b)).map(|(a, _)| a),
        (a, b) => a.or(b).copied(),
    })
}

fn two_readings(line: Option<usize>, one: &Board, other: &Board) -> Box<Miss> {
    let (one, other) = (one.size(), other.size());
    let remedy = match (one.width() != other.width(), one.height() != other.height()) {
        (true, true) => "Give the width and the height",
        (true, false) => "Give the width",
        (false, true) => "Give the height",
        (false, false) => "Write a dot for each empty cell",
    };
    let doubt = match line {
        Some(line) => format!("Line {line} may be a row, or may be a header, a rule or spare separators"),
        None => "The first or last column may be cells, or may be labels or spare separators".into(),
    };
    unclear(format!("{doubt}. {remedy}, or remove what is not part of the board."))
}
