//! Where dividers may stand among a known number of rows: at the ends, under a table's first row or between all rows.

use crate::read::text::line::Line;

/// How many dividers stand above the rows and below them. The order matters: the first that fits is taken.
const ENDS: [(usize, usize); 4] = [(0, 0), (1, 0), (0, 1), (1, 1)];

/// For each line, whether it is one of the `height` rows. `None` if no pattern fits.
pub(super) fn rows_among(lines: &[Line], height: usize) -> Option<Vec<bool>> {
    ENDS.into_iter().find_map(|(above, below)| {
        let inner = lines.len().checked_sub(above + below)?;
        let mut are_rows = vec![false; above];
        are_rows.extend((0..inner).map(|at| is_row(at, inner, height, lines)));
        are_rows.resize(lines.len(), false);
        let could_shift = inner == height && above + below > 0 && has_row_of_strokes(lines, &are_rows);
        (fits(lines, &are_rows, height) && !could_shift).then_some(are_rows)
    })
}

fn is_row(at: usize, inner: usize, height: usize, lines: &[Line]) -> bool {
    if inner == 2 * height - 1 {
        return at.is_multiple_of(2);
    }
    let is_table = lines[0].text.trim_ascii_start().starts_with("| ") && lines.len() == height + 1;
    !is_table || at != 1
}

fn fits(lines: &[Line], are_rows: &[bool], height: usize) -> bool {
    let rows = are_rows.iter().filter(|&&is_row| is_row).count();
    rows == height && lines.iter().zip(are_rows).all(|(line, &is_row)| is_row || line.is_strokes())
}

/// A divider at an end could then as well be that row.
fn has_row_of_strokes(lines: &[Line], are_rows: &[bool]) -> bool {
    lines.iter().zip(are_rows).any(|(line, &is_row)| is_row && line.is_strokes())
}
