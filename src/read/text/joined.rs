//! Rows that are joined on one line by bars, commas or semicolons: `XO.|.X.|O..`.

use super::rows::{Rows, Sides};
use crate::read::bytes::split_on;

const JOINTS: [&str; 6] = [" | ", "|", "; ", ";", ", ", ","];

/// The rows of a single line, if it has as many as the known height and none can have lost spaces.
pub(super) fn split<'a>(line: &Rows<'a>) -> Option<Rows<'a>> {
    let (&[text], Some(height)) = (&line.lines[..], line.shape.height) else { return None };
    let text = match text.trim_ascii() {
        [b'|', inside @ .., b'|'] => inside,
        _ => text,
    };
    JOINTS
        .iter()
        .find_map(|joint| {
            let joint = joint.as_bytes();
            let rows = |text| line.with_lines(split_on(text, joint).map(unquoted).take(height + 1).collect());
            let closed = text.strip_suffix(joint);
            [Some(text), closed, Some(text.trim_ascii())]
                .into_iter()
                .flatten()
                .map(rows)
                .find(|rows| rows.lines.len() == height && are_whole(rows))
        })
        .map(|rows| Rows { sides: Sides::Unknown, ..rows })
}

fn unquoted(row: &[u8]) -> &[u8] {
    match row {
        [b'"', quoted @ .., b'"'] | [b'\'', quoted @ .., b'\''] => quoted,
        _ => row,
    }
}

fn are_whole(rows: &Rows) -> bool {
    let length = rows.lines[0].len();
    // " X | O |   " is one row of a grid, not three rows with their marks in the middle.
    let is_padded_cell = |row: &[u8]| row.trim_ascii().len() <= 1 && row.starts_with(b" ") && row.ends_with(b" ");
    let are_even = rows.all(|row| row.len() == length) && rows.shape.width.is_none_or(|width| length >= width);
    length > 1 && (rows.show_empty_cells() || (are_even && !rows.all(is_padded_cell)))
}
