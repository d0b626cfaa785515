//! Reads rows whose cells are split by bars. A bar at the end of a row is a frame, or has a blank cell beyond it.

use super::{Layout, plain};
use crate::board::Board;
use crate::problem::Code;
use crate::read::bytes::{count, has, offset};
use crate::read::{Read, refusal};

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

    fn inside<'a>(self, layout: &Layout<'a>) -> Layout<'a> {
        let cut = layout.rows.first().map_or(0, |row| offset(row, self.strip(row)));
        Layout {
            is_framed: Some(self == BOTH),
            label_columns: layout.label_columns.and_then(|columns| columns.after(cut)),
            ..layout.with_rows(&mut layout.rows.iter().map(|row| self.strip(row)))
        }
    }
}

pub(super) fn read(layout: &Layout) -> Read<Board> {
    let board = between_bars(layout)?;
    let Some(row) = layout.rows.iter().position(|row| !has(row, b'|')) else { return Ok(board) };
    let message = format!("Row {} has no bars, while other rows do. Write all rows the same way.", row + 1);
    Err(refusal(Code::RaggedRows, message))
}

fn between_bars(layout: &Layout) -> Read<Board> {
    if layout.shows_empty_cells() {
        let inside = BOTH.inside(layout);
        return if has_inner_bars(&inside) { fields(&inside, false) } else { plain::read(&inside) };
    }
    let blank_ends = Frame {
        left: !layout.any_row(&|row| !row.trim_ascii_start().starts_with(b"|")),
        right: !layout.any_row(&|row| !row.trim_ascii_end().ends_with(b"|")),
    };
    // "|X  |" is a frame around three cells, not three fields with the X in the middle.
    if blank_ends == BOTH
        && layout.shape.width.is_some()
        && !has_inner_bars(&BOTH.inside(layout))
        && let Ok(board) = plain::read(&BOTH.inside(layout))
    {
        return Ok(board);
    }
    let inside = frame(layout, blank_ends)?.inside(layout);
    if has_inner_bars(&inside) { fields(&inside, true) } else { plain::read(&inside) }
}

fn has_inner_bars(inside: &Layout) -> bool {
    inside.any_row(&|row| has(row, b'|'))
}

/// Where empty cells are blank, decides which of the blank ends are a frame.
fn frame(layout: &Layout, blank_ends: Frame) -> Read<Frame> {
    let no_room_on_left = layout.any_row(&|row| row.starts_with(b"|"));
    let after_label = Frame { left: blank_ends.left && layout.has_row_labels && no_room_on_left, right: false };
    let pieces = count(layout.rows[0], b"|") + 1;
    let spare = layout.shape.cells_a_line(layout.is_flat()).and_then(|cells| pieces.checked_sub(cells));
    match (layout.is_framed, spare) {
        (Some(true), _) => return Ok(blank_ends),
        (Some(false), _) | (None, Some(0)) => return Ok(after_label),
        (None, Some(1)) if after_label.left => return Ok(after_label),
        (None, Some(1)) if blank_ends != BOTH => {
            return Ok(Frame { left: blank_ends.left && no_room_on_left, ..blank_ends });
        }
        (None, Some(2..)) => return Ok(blank_ends),
        _ => {}
    }
    match blank_ends {
        BOTH if no_room_on_left && !layout.has_row_labels && spare.is_none() => Ok(BOTH),
        Frame { left: false, .. } => Ok(after_label),
        Frame { right: false, .. } if after_label.left || !no_room_on_left => Ok(after_label),
        // Read as fields, something between the bars is no cell, so they are a frame.
        _ if fields(&after_label.inside(layout), true).is_err() => Ok(blank_ends),
        _ => {
            let message = "The outer bars may be a frame, or may have empty cells beyond them. \
                            Write a dot for each empty cell, or give the width.";
            Err(refusal(Code::Ambiguous, message))
        }
    }
}

fn fields(inside: &Layout, blanks_are_cells: bool) -> Read<Board> {
    inside.board(false, &|row, cells| {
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
