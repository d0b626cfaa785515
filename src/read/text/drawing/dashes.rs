//! Decides about the lines of dashes or underscores that have the form of a row, and so may be rows or rules.

use super::rows::{Origin, Rows};
use super::strokes::is_strokes;
use crate::read::attempt::{Attempt, unclear};
use crate::read::bytes::{has_any, is_blank};
use crate::read::text::lines::{is_double_spaced, trimmed};
use crate::read::text::separators::{DELIMITERS, ink, is_only_separators};

/// The ways to take the lines. `header_rule` is the line at which a table would have the rule under its header.
pub(super) fn offers(rows: Rows, header_rule: Option<usize>) -> Attempt<Vec<Rows>> {
    let Some(stroked) = rows.lines.iter().find(|line| is_strokes(line) && !rows.are_labelled()) else {
        return Ok(vec![rows]);
    };
    let filled = without_spacing(&rows, stroked.len());
    let (count, k) = (filled.lines.len(), rows.shape.k);
    if ends_in_spare_rows(&filled) {
        return Ok(vec![rows]);
    }
    let evidence = Evidence::of(&filled);
    let mut offers = match evidence {
        Evidence::Rules(stroke) | Evidence::Spaces(stroke) => vec![without_stroke(&filled, stroke)],
        _ => regular_offers(&filled, header_rule),
    };
    if let Some(height) = rows.shape.height {
        // One line of dashes too many is more likely a row too many.
        if count > height + 1 {
            offers.push(without(&filled, |index| is_strokes(filled.lines[index])));
        }
        if !offers.iter().any(|offer| offer.lines.len() == height) {
            // An empty line that the height has no room for is a slip.
            offers = regular_offers(&filled.keep(|line| !line.is_empty()), header_rule);
        }
        offers.retain(|offer| count > height && offer.lines.len() == height);
        return Ok(if offers.is_empty() { vec![rows] } else { offers });
    }
    match evidence {
        Evidence::Rows => offers = Vec::from_iter(without_strokes_set_apart(&rows)),
        Evidence::Rules(stroke) if is_doubled(&filled, stroke) => offers.clear(),
        // Where the only blank cells would be those of an empty line, that line is a slip.
        Evidence::Spaces(stroke) if is_doubled(&filled, stroke) && offers[0].all(<[u8]>::is_empty) => offers.clear(),
        Evidence::Rules(_) if offers[0].lines.len() >= k => return Ok(offers),
        Evidence::Rules(_) => {}
        Evidence::Spaces(_) => {
            let message = "Both dashes and spaces may be empty cells here. \
                           Give the width and the height, or write a dot for each empty cell.";
            return Err(unclear(message));
        }
        Evidence::Silent => {
            for stroke in [b'-', b'_'].into_iter().filter(|&stroke| !is_doubled(&filled, stroke)) {
                offers.push(without_stroke(&filled, stroke));
            }
            // A board too low for a line is no rival to one that is high enough.
            offers.retain(|offer| offer.lines.len() < count && (offer.lines.len() >= k || count < k));
        }
    }
    offers.insert(0, rows);
    Ok(offers)
}

/// What the other rows say about the lines of one stroke.
#[derive(Clone, Copy)]
enum Evidence {
    /// They use it for empty cells, or there are no such lines.
    Rows,
    /// They show their empty cells in another way.
    Rules(u8),
    /// Their empty cells are spaces, so whole rows may have been trimmed away.
    Spaces(u8),
    /// They have no empty cell.
    Silent,
}

/// The stroke whose lines the other rows show to be rules.
pub(super) fn ruling_stroke(rows: &Rows) -> Option<u8> {
    match Evidence::of(rows) {
        Evidence::Rules(stroke) if !is_doubled(rows, stroke) => Some(stroke),
        _ => None,
    }
}

impl Evidence {
    fn of(rows: &Rows) -> Self {
        match [b'-', b'_'].map(|stroke| Self::about(stroke, rows)) {
            [Self::Rows, other] | [other, Self::Rows] => other,
            _ => Self::Silent,
        }
    }

    fn about(stroke: u8, rows: &Rows) -> Self {
        let Some(doubtful) = rows.lines.iter().find(|line| is_line_of(stroke, line)) else { return Self::Rows };
        let others = without_stroke(rows, stroke);
        let have_blank_cells = others.any(|line| ink(line) < ink(doubtful));
        // A row of numbers may be a header, and then says nothing.
        let show_empty_cells =
            others.any(|line| rows.symbols.shows_empty(line)) || (others.show_numbers() && rows.shape.height.is_none());
        if others.lines.is_empty() || others.have(stroke) {
            Self::Rows
        } else if show_empty_cells || (have_blank_cells && has_any(doubtful, DELIMITERS)) {
            Self::Rules(stroke)
        } else if have_blank_cells {
            Self::Spaces(stroke)
        } else {
            Self::Silent
        }
    }
}

/// The lines without the blank ones that cannot be rows. At either end, a row is `width` long.
fn without_spacing<'a>(rows: &Rows<'a>, width: usize) -> Rows<'a> {
    let lines = rows.with_lines(trimmed(&rows.lines, |line| is_blank(line) && line.len() != width).to_vec());
    if lines.keep(|line| !is_strokes(line)).show_empty_cells() {
        rows.without_blank_lines()
    } else if is_double_spaced(&lines.lines) {
        lines.keep(|line| !line.is_empty())
    } else {
        lines
    }
}

/// The rows without the dashes that stand in a paragraph of their own, as a Markdown rule does, if a board is left.
fn without_strokes_set_apart<'a>(rows: &Rows<'a>) -> Option<Rows<'a>> {
    let mut paragraphs =
        rows.lines.split(|line| line.is_empty()).filter(|lines| !lines.iter().all(|line| is_strokes(line)));
    let board =
        paragraphs.next().filter(|lines| lines.len() >= rows.shape.k.max(2) && lines.len() < rows.lines.len())?;
    paragraphs.next().is_none().then(|| rows.with_lines(board.to_vec()))
}

/// A spreadsheet's spare rows are blank, but do not show that its dashes are rules.
fn ends_in_spare_rows(rows: &Rows) -> bool {
    rows.lines.last().is_some_and(|line| !line.contains(&b'|') && is_only_separators(line))
        && !rows.lines.iter().skip(1).step_by(2).all(|line| is_strokes(line))
}

pub(super) fn is_line_of(stroke: u8, line: &[u8]) -> bool {
    line.contains(&stroke) && is_strokes(line)
}

/// A rule is not drawn twice.
fn is_doubled(rows: &Rows, stroke: u8) -> bool {
    rows.lines.windows(2).any(|pair| is_line_of(stroke, pair[0]) && is_line_of(stroke, pair[1]))
}

/// The rows without rules at each of the usual places: between the rows, around them, or under a header.
fn regular_offers<'a>(rows: &Rows<'a>, header_rule: Option<usize>) -> Vec<Rows<'a>> {
    let count = rows.lines.len();
    // Outside a table, a rule under the board is as likely as one under its header.
    let may_be_either_end =
        header_rule == Some(0) && rows.lines.first().is_some_and(|line| is_strokes(line)) && !rows.have(b'|');
    let patterns: [&dyn Fn(usize) -> bool; 5] = [
        &|index| index % 2 == 1,
        &|index| index % 2 == 0,
        &|index| index == 0 || index + 1 == count,
        &|index| Some(index) == header_rule,
        &|index| index + 1 == count && may_be_either_end,
    ];
    let fits =
        |is_rule: &&dyn Fn(usize) -> bool| (0..count).all(|index| !is_rule(index) || is_strokes(rows.lines[index]));
    patterns.into_iter().filter(fits).map(|is_rule| without(rows, is_rule)).collect()
}

fn without_stroke<'a>(rows: &Rows<'a>, stroke: u8) -> Rows<'a> {
    without(rows, |index| is_line_of(stroke, rows.lines[index]))
}

fn without<'a>(rows: &Rows<'a>, is_rule: impl Fn(usize) -> bool) -> Rows<'a> {
    let kept = (0..rows.lines.len()).filter(|&index| !is_rule(index)).map(|index| rows.lines[index]);
    Rows { origin: Origin::Decorated, ..rows.with_lines(kept.collect()) }
}
