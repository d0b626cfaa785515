//! Reads rows whose cells are split by bars. A bar at the end of a row is a frame, or has a blank cell beyond it.

use super::plain;
use crate::board::Board;
use crate::problem::Code;
use crate::read::attempt::{Attempt, misfit, unclear};
use crate::read::bytes::{count, offset};
use crate::read::text::drawing::rows::{Rows, Sides};

/// Which ends of the rows have a frame.
#[derive(Clone, Copy, PartialEq)]
struct Frame {
    left: bool,
    right: bool,
}

const BOTH: Frame = Frame { left: true, right: true };

impl Frame {
    fn strip(self, mut row: &[u8]) -> &[u8] {
        if self.left
            && let [b'|', rest @ ..] = row.trim_ascii_start()
        {
            row = rest;
        }
        if self.right
            && let [rest @ .., b'|'] = row.trim_ascii_end()
        {
            row = rest;
        }
        row
    }

    fn inside<'a>(self, rows: &Rows<'a>) -> Rows<'a> {
        let cut = rows.lines.first().map_or(0, |row| offset(row, self.strip(row)));
        Rows {
            sides: if self == BOTH { Sides::Frame } else { Sides::Open },
            columns: rows.columns.and_then(|columns| columns.after(cut)),
            ..rows.with_lines(rows.lines.iter().map(|row| self.strip(row)).collect())
        }
    }
}

pub(super) fn read(rows: &Rows) -> Attempt<Board> {
    let board = between_bars(rows)?;
    let Some(row) = rows.lines.iter().position(|row| !row.contains(&b'|')) else { return Ok(board) };
    let message = format!("Row {} has no bars, while other rows do. Write all rows the same way.", row + 1);
    Err(misfit(Code::RaggedRows, message))
}

fn between_bars(rows: &Rows) -> Attempt<Board> {
    let blank_ends = Frame {
        left: rows.all(|row| row.trim_ascii_start().starts_with(b"|")),
        right: rows.all(|row| row.trim_ascii_end().ends_with(b"|")),
    };
    if rows.show_empty_cells() {
        // Among rows that all have as many bars, only what they all share is a frame.
        let bars = count(rows.lines[0], b"|");
        let inside = if rows.all(|row| count(row, b"|") == bars) { blank_ends } else { BOTH }.inside(rows);
        return if inside.have(b'|') { fields(&inside, false) } else { plain::read(&inside) };
    }
    // "|X  |" is a frame around three cells, not three fields with the X in the middle.
    if blank_ends == BOTH
        && rows.shape.width.is_some()
        && !BOTH.inside(rows).have(b'|')
        && let Ok(board) = plain::read(&BOTH.inside(rows))
    {
        return Ok(board);
    }
    within(&frame(rows, blank_ends)?.inside(rows))
}

/// Where empty cells are blank, decides which of the blank ends are a frame.
fn frame(rows: &Rows, blank_ends: Frame) -> Attempt<Frame> {
    let no_room_on_left = rows.any(|row| row.starts_with(b"|"));
    // Trimming a whole text takes the room from its first row alone.
    let starts_with_frame = rows.lines[rows.lines.len().min(2) - 1..].iter().any(|row| row.starts_with(b"|"));
    let after_label = Frame { left: blank_ends.left && rows.are_labelled() && no_room_on_left, right: false };
    let pieces = count(rows.lines[0], b"|") + 1;
    let spare = rows.cells_a_line().and_then(|cells| pieces.checked_sub(cells));
    match (rows.sides, spare) {
        (Sides::Frame | Sides::Brackets, _) => return Ok(blank_ends),
        (Sides::Open, _) | (_, Some(0)) => return Ok(after_label),
        (_, Some(1)) if after_label.left => return Ok(after_label),
        (_, Some(1)) if blank_ends != BOTH => {
            return Ok(Frame { left: blank_ends.left && no_room_on_left, ..blank_ends });
        }
        (_, Some(1)) if starts_with_blank_cells(rows) => return Ok(Frame { left: false, right: true }),
        (_, Some(2..)) => return Ok(blank_ends),
        _ => {}
    }
    match blank_ends {
        BOTH if starts_with_frame && !rows.are_labelled() && spare.is_none() => Ok(BOTH),
        Frame { left: false, .. } => Ok(after_label),
        Frame { right: false, .. } if after_label.left || !no_room_on_left => Ok(after_label),
        _ => match fields(&after_label.inside(rows), true) {
            Ok(_) => {
                let message = "The outer bars may be a frame, or may have empty cells beyond them. \
                               Write a dot for each empty cell, or give the width.";
                Err(unclear(message))
            }
            // " |O| " is no board either way, and its refusal should count all three cells.
            Err(_) if rows.is_flat() && within(&blank_ends.inside(rows)).is_err() => Ok(after_label),
            Err(_) => Ok(blank_ends),
        },
    }
}

/// Whether each row ends in its last bar, and has as much room before its first as a cell takes: ` | |X|`.
fn starts_with_blank_cells(rows: &Rows) -> bool {
    rows.all(|row| {
        let mut widths = row.split(|&byte| byte == b'|').map(<[u8]>::len);
        row.ends_with(b"|") && !row.starts_with(b"|") && widths.next() == widths.next()
    })
}

/// Reads what is inside the frame, where empty cells are blank.
fn within(inside: &Rows) -> Attempt<Board> {
    if inside.have(b'|') { fields(inside, true) } else { plain::read(inside) }
}

fn fields(inside: &Rows, blanks_are_cells: bool) -> Attempt<Board> {
    inside.board(|row, cells| {
        row.split(|&byte| byte == b'|').try_for_each(|field| match field.trim_ascii() {
            [] if !blanks_are_cells => Err(cells.refuse(
                Code::RaggedRows,
                "is blank, while other empty cells show a symbol. Write the same symbol there.",
            )),
            [b'_', b'_', bold @ .., b'_', b'_'] if !bold.is_empty() => cells.field(bold),
            field => cells.field(field),
        })
    })
}
