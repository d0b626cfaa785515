//! Finds how far apart the cells stand in rows that have gaps or margins, when empty cells are spaces too.

use crate::read::attempt::Attempt;
use crate::read::padding::{short_row, unclear_spaces};
use crate::read::text::drawing::places::Columns;
use crate::read::text::drawing::rows::Rows;

/// The widest spacing that is looked for: `X   O   X`.
const MAX_PITCH: usize = 4;

/// The columns of rows that are longer than `width`: `None` if none fit, and refused if several differ.
pub(super) fn only_columns(rows: &Rows, width: usize, marks: &[usize]) -> Attempt<Option<Columns>> {
    let is_framed = rows.sides.are_closed();
    let longest = rows.lines.iter().map(|row| row.len()).max().unwrap_or(0);
    // Trimming a whole text shortens its last row alone.
    let untrimmed = match &rows.lines[..] {
        [others @ .., last] if !is_framed && !last.ends_with(b" ") && others.iter().any(|row| row.ends_with(b" ")) => {
            others
        }
        all => all,
    };
    let shortest = untrimmed.iter().map(|row| row.len()).min().unwrap_or(0);
    let may_be_trimmed = !is_framed && !rows.is_flat() && !rows.any(|row| row.ends_with(b" "));

    // The columns of the first and the last mark settle those of all the others.
    let reading = |columns: Columns| [marks.first(), marks.last()].map(|mark| mark.map(|&mark| columns.column(mark)));

    // Up to `trimmed_pitch`, trimming may have taken the last column from every row.
    let search = |trimmed_pitch: usize| {
        let mut found: Option<Columns> = None;
        for pitch in 1..=MAX_PITCH {
            // The starts that put the first and the last mark on the board. Two of them are enough to disagree.
            let span = (width - 1) * pitch;
            let latest = marks.first().copied().unwrap_or(longest.saturating_sub(span + 1) / 2);
            let earliest = marks.last().map_or(latest, |last| last.saturating_sub(span));
            let fits = |columns: &Columns| match columns.end(width) {
                // One line in brackets may be rows joined by spaces, so it gets no margins.
                _ if is_framed && rows.is_flat() && columns.start > 0 => false,
                end if is_framed => shortest == longest && end + columns.start == longest,
                end => end <= shortest || (may_be_trimmed && (pitch <= trimmed_pitch || end <= longest)),
            };
            let starts = (earliest..=latest).filter(|start| (latest - start) % pitch == 0);
            for columns in starts.map(|start| Columns { start, pitch }).filter(fits).take(2) {
                if columns.hold(marks, width) && reading(*found.get_or_insert(columns)) != reading(columns) {
                    return Err(unclear_spaces());
                }
            }
        }
        Ok(found)
    };
    let found = match search(2)? {
        // That is rare with wider gaps, and rows of one length are just a wider board.
        None if shortest < longest => search(MAX_PITCH)?,
        found => found,
    };
    // A short row's spaces may have been collapsed, unless a longer run of them has survived.
    let is_unsure = |columns: Columns, row: &[u8]| {
        row.len() < columns.end(width)
            && row.trim_ascii_end().get(columns.start..).is_some_and(|cells| cells.contains(&b' '))
    };
    let has_long_gap = rows.any(|row| row.windows(2).any(|pair| pair == b"  "));
    match found
        .filter(|columns| columns.pitch == 1 || !has_long_gap)
        .and_then(|columns| rows.lines.iter().position(|row| is_unsure(columns, row)))
    {
        Some(row) => Err(short_row(row)),
        None => Ok(found),
    }
}
