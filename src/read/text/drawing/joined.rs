//! Rows that are joined on one line by bars, commas or semicolons: `XO.|.X.|O..`.

use super::rows::Rows;
use crate::read::bytes::split_on;
use crate::read::text::separators::DELIMITERS;

/// The rows of a single line on lines of their own, if it has as many as the known height and none can have lost spaces.
pub(crate) fn split(_: &[u8], line: &Rows) -> Option<Vec<u8>> {
    let (&[text], Some(height)) = (&line.lines[..], line.shape.height) else { return None };
    let text = match text.trim_ascii() {
        [b'|', inside @ .., b'|'] => inside,
        _ => text,
    };
    let by = |joint: &[u8]| {
        let rows = |text| line.with_lines(split_on(text, joint).map(unquoted).take(height + 1).collect());
        let forms = [Some(text), text.strip_suffix(joint), Some(text.trim_ascii())];
        forms.into_iter().flatten().map(rows).find(|rows| rows.lines.len() == height && are_whole(rows))
    };
    let rows = DELIMITERS.iter().find_map(|&delimiter| {
        let padded = [b' ', delimiter, b' '];
        by(&padded[usize::from(delimiter != b'|')..]).or_else(|| by(&[delimiter]))
    });
    Some(rows?.lines.join(&b'\n'))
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
