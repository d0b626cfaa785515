//! Reads rows in which a space may be an empty cell, a gap, indentation or left over at the end.

use super::blank_lines::without_blank_lines_around;
use super::groups;
use super::pitch::only_columns;
use crate::board::Board;
use crate::read::attempt::{Attempt, unclear};
use crate::read::bytes::{count, groups};
use crate::read::padding::unclear_spaces;
use crate::read::symbols::{UNKNOWN, UNSETTLED};
use crate::read::text::drawing::places::Columns;
use crate::read::text::drawing::rows::{Origin, Rows};

pub(super) fn read(rows: &Rows) -> Attempt<Board> {
    let rows = &without_blank_lines_around(rows)?;
    if may_have_lost_first_spaces(rows) {
        let message = "Row 1 is shorter than the next, so spaces may be missing on either side of it. \
                       Write a dot for each empty cell.";
        return Err(unclear(message));
    }
    let as_it_stands = |trimmable| rows.cells(|row, cells| cells.touching(row))?.finish(trimmable);
    let trimmable = !rows.sides.are_closed();
    let is_wide = |byte: u8| {
        let meaning = rows.symbols.of_byte(byte);
        meaning & UNSETTLED != 0 && (meaning != UNKNOWN || !byte.is_ascii())
    };
    if rows.any(|row| row.iter().copied().any(is_wide)) {
        // Columns cannot be counted in bytes. With a stray symbol this names it.
        // With a symbol of several letters, only a full board has one reading.
        return as_it_stands(false).or_else(|problem| {
            if rows.shape.width.is_some() { groups::read(rows).or(Err(problem)) } else { Err(problem) }
        });
    }
    let Some(width) = rows.cells_a_line() else {
        let board = as_it_stands(false)?;
        let is_forced = rows.is_flat()
            && rows.shape.height.is_none()
            && (rows.shape.width.is_some() || board.size().width() == rows.shape.k);
        return if is_forced || needs_every_space(rows) { Ok(board) } else { Err(unclear_spaces()) };
    };
    let marks = marked_places(rows, width);
    if let Some(columns) = rows.columns
        && marks.as_ref().is_some_and(|marks| columns.hold(marks, width))
    {
        return in_columns(rows, columns, width);
    }
    if rows.all(|row| row.len() <= width) {
        return as_it_stands(trimmable);
    }
    if rows.all(|row| row.len() - count(row, b" ") == width) {
        return groups::read(rows);
    }
    match marks.map_or(Ok(None), |marks| only_columns(rows, width, &marks)) {
        Ok(Some(columns)) => in_columns(rows, columns, width),
        Err(unclear) if rows.all(|row| row.iter().all(|&byte| rows.symbols.of_byte(byte) != UNKNOWN)) => Err(unclear),
        _ => as_it_stands(false),
    }
}

/// Trimming a whole text takes the spaces before its first row and after its last, and leaves those between.
fn may_have_lost_first_spaces(rows: &Rows) -> bool {
    let [first, middle @ .., last] = &rows.lines[..] else { return false };
    let longest = rows.lines.iter().map(|row| row.len()).max().unwrap_or(0);
    // A web page that collapses spaces shortens the last row too, and leaves one at its end.
    let is_collapsed = rows.origin == Origin::Bare && last.ends_with(b" ");
    let is_full = Some(first.len() - count(first, b" ")) == rows.shape.width;
    let is_short = first.len() < longest && first.first().is_some_and(|&byte| byte != b' ');
    // Where marks touch, the lost spaces would push the first row off the board, or be a margin that the last lacks.
    let lost = longest - first.len();
    let has_no_room = rows.shape.width.is_some_and(|width| first.len() == width && !first.ends_with(b" "))
        && last.len() - last.trim_ascii_start().len() < lost
        && groups(last).any(|marks| marks.len() > 1);
    is_short
        && !(is_collapsed || is_full || has_no_room || rows.are_labelled() || rows.sides.are_closed())
        && middle.iter().all(|row| row.len() == longest)
        && rows.any(|row| row.ends_with(b" "))
}

fn in_columns(rows: &Rows, columns: Columns, width: usize) -> Attempt<Board> {
    let at = |row: &[u8], column: usize| *row.get(columns.place(column)).unwrap_or(&b' ');
    rows.board(|row, cells| (0..width).try_for_each(|column| cells.touching(&[at(row, column)])))
}

/// The places in a line at which some row has a mark, ascending, or `None` if there are more than `most`.
fn marked_places(rows: &Rows, most: usize) -> Option<Vec<usize>> {
    let mut marked = vec![false; rows.lines.iter().map(|row| row.trim_ascii_end().len()).max()?];
    for row in &rows.lines {
        row.iter().zip(&mut marked).for_each(|(&byte, marked)| *marked |= byte != b' ');
    }
    let places: Vec<usize> = (0..marked.len()).filter(|&place| marked[place]).take(most.saturating_add(1)).collect();
    (places.len() <= most).then_some(places)
}

/// With no width to go by, no whole column of spaces may lie at an edge or between all the marks.
fn needs_every_space(rows: &Rows) -> bool {
    let length = rows.lines[0].len();
    let marks = marked_places(rows, length).unwrap_or_default();
    length == 1
        || (marks.first() == Some(&0)
            && marks.last() == Some(&(length - 1))
            && marks.windows(2).any(|pair| pair[1] == pair[0] + 1))
}
