//! Settles the lines of dashes or underscores: each is a row of empty cells, or stays a divider.
//!
//! [`likeness`] judges each line by itself. Where that leaves a doubt, a known height settles it through [`patterns`].
//! Without one, the doubtful lines are rows beside a sure divider, as a drawing has just one style of divider.

use super::column_labels::ColumnLabels;
use super::likeness::{self, Likeness};
use super::patterns::{self, Fit};
use super::row_labels::RowLabels;
use super::sheet::Sheet;
use crate::problem::ReadOption::Height;
use crate::read::text::line::{Kind, Line};
use crate::read::unreadable::Read;
use std::ops::Range;

pub(super) fn settle(sheet: &mut Sheet, column_labels: Option<ColumnLabels>, row_labels: RowLabels) -> Read<()> {
    let Some(&first) = sheet.strokes().next() else { return Ok(()) };
    let likenesses = likeness::of_lines(sheet, row_labels);
    if sheet.shape.height.is_none() && needs_height(sheet, &likenesses) {
        return Err(sheet.doubt(&first, "may be a row or a divider", Height));
    }
    let inside = inside_sure_dividers(&likenesses);
    match by_height(sheet, &likenesses, column_labels) {
        Fit::None => make_rows(&mut sheet.lines, |at| likenesses[at].may_be_row()),
        Fit::One(pattern) => make_rows(&mut sheet.lines[inside.clone()], |at| !pattern.has_divider(at, inside.len())),
        Fit::Several => {
            let fault = "starts too many rows, and nothing tells which of the lines of dashes is a divider. Write dots";
            return Err(sheet.lines[0].unclear(fault));
        }
    }
    Ok(())
}

fn make_rows(lines: &mut [Line], is_row: impl Fn(usize) -> bool) {
    for (at, line) in lines.iter_mut().enumerate() {
        if is_row(at) {
            line.kind = Kind::Row;
        }
    }
}

/// The lines from the first that may be a row to the last.
fn inside_sure_dividers(likenesses: &[Likeness]) -> Range<usize> {
    let start = likenesses.iter().position(|likeness| likeness.may_be_row()).unwrap_or(0);
    let end = likenesses.iter().rposition(|likeness| likeness.may_be_row()).map_or(0, |last| last + 1);
    start..end
}

fn has_divider(likenesses: &[Likeness]) -> bool {
    likenesses.iter().any(|likeness| !likeness.may_be_row())
}

/// The height picks the rows only if no sure divider stands among them. Its pattern is of the lines inside any frame.
fn by_height(sheet: &Sheet, likenesses: &[Likeness], column_labels: Option<ColumnLabels>) -> Fit {
    let Some(height) = sheet.shape.height else { return Fit::None };
    let inside = inside_sure_dividers(likenesses);
    if has_divider(&likenesses[inside.clone()]) {
        return Fit::None;
    }
    if has_divider(likenesses) {
        return patterns::fit_inside_frame(&sheet.lines[inside], height);
    }
    patterns::fit(&sheet.lines, height, column_labels)
}

fn needs_height(sheet: &Sheet, likenesses: &[Likeness]) -> bool {
    if has_lookalikes_of_both_kinds(sheet, likenesses) {
        return true;
    }
    if patterns::starts_with_blank_header(&sheet.lines) && likenesses[1].may_be_row() {
        return true;
    }
    let count = |wanted| likenesses.iter().filter(|&&likeness| likeness == wanted).count();
    let has_room_for_k = |rows: usize| rows >= sheet.shape.k;
    if has_divider(likenesses) {
        // The likely dividers are doubted if the board would be too low without them.
        let rows_left = count(Likeness::Row) + count(Likeness::Either);
        return count(Likeness::LikelyDivider) > 0 && !has_room_for_k(rows_left);
    }
    // A line that may be either is a row only if the board would be too low without it.
    count(Likeness::Either) > 0 && has_room_for_k(count(Likeness::Row))
}

/// A board does not write its blank rows in two ways, so one kind is dividers.
fn has_lookalikes_of_both_kinds(sheet: &Sheet, likenesses: &[Likeness]) -> bool {
    let lines = || sheet.lines.iter().zip(likenesses);
    let has_row_of =
        |stroke| lines().any(|(line, likeness)| likeness.may_be_row() && line.is_strokes() && line.has(stroke));
    has_row_of('-') && has_row_of('_')
}

#[cfg(test)]
mod tests {
    use crate::problem::ReadOption::Height;
    use crate::read::examples::{any_size, classic};

    #[test]
    fn dashes_among_dots_are_dividers_if_k_rows_are_left() {
        any_size().reads("X..\n---\n.O.\n---\n..X", "X../.O./..X");
        any_size().asks_for(Height, "X..\n---\n.O.", "a row or a divider");
    }

    #[test]
    fn dashes_among_full_rows_are_a_row_if_those_are_fewer_than_k() {
        any_size().reads("XOX\n---\nOXO", "XOX/.../OXO");
        any_size().asks_for(Height, "XOX\n---\nOXO\n---\nOXO", "a row or a divider");
    }

    #[test]
    fn beside_a_sure_divider_they_are_a_row() {
        any_size().reads("XO\n=====\n--", "XO/..");
    }

    #[test]
    fn lines_of_dashes_and_of_underscores_need_the_height() {
        any_size().asks_for(Height, "XOX\n---\n___", "a row or a divider");
    }

    #[test]
    fn so_do_dashes_under_what_may_be_a_blank_header() {
        any_size().asks_for(Height, "| | |\n|-|-|\n|X|-|", "a row or a divider");
    }

    #[test]
    fn the_height_picks_the_rows_where_any_line_may_be_one() {
        classic().reads("X--\n---\n---\n---\n--O", "X../.../..O");
    }
}
