//! The ways to cut a drawing that may hold several boards.

use super::rows::Rows;
use super::{dashes, strokes};
use crate::read::bytes::{is_blank, offset, skip_back};
use crate::read::text::lines::span;
use crate::read::text::separators::ink;

/// The two sides of the first place at which two frames meet, or else the stretches between rules.
pub(crate) fn between_rules<'a>(text: &'a [u8], bare: &Rows) -> Vec<&'a [u8]> {
    let is_sure_rule = strokes::sure_rule_test(bare);
    let mut rows = bare.without_blank_lines();
    rows.lines.retain(|line| !is_sure_rule(line));
    let stroke = dashes::ruling_stroke(&rows);
    let is_rule = |line: &[u8]| is_sure_rule(line) || stroke.is_some_and(|stroke| dashes::is_line_of(stroke, line));
    if let Some(seam) = bare.lines.windows(2).skip(1).find(|pair| is_rule(pair[0]) && is_rule(pair[1])) {
        let (upper, lower) = text.split_at(offset(text, seam[1]));
        return vec![upper, lower];
    }
    let bands = strokes::bands(&bare.lines, &is_rule);
    let are_tall_cells = strokes::without_spacers(&bands).is_some();
    bands.iter().map(|band| span(text, band)).filter(|band| !are_tall_cells && !is_blank(band)).collect()
}

/// What stands left and right of the last `gap` in each row, unless spaces may be cells.
pub(crate) fn side_by_side(bare: &Rows, gap: &[u8]) -> Option<(Vec<u8>, Vec<u8>)> {
    let (mut left, mut right, mut shows_empty) = (Vec::new(), Vec::new(), false);
    for line in &bare.lines {
        let line = skip_back(line, b"| \t").trim_ascii_start();
        let (before, after) = match line.windows(gap.len()).rposition(|window| window == gap) {
            Some(at) => line.split_at(at),
            None if line.is_empty() || strokes::is_strokes(line) => continue,
            None => return None,
        };
        if ink(after) < bare.shape.k.max(3) || after.contains(&b'|') {
            return None;
        }
        shows_empty |= !strokes::is_strokes(line) && bare.symbols.shows_empty(line);
        for (half, row) in [(&mut left, before), (&mut right, after)] {
            half.extend_from_slice(row.trim_ascii());
            half.push(b'\n');
        }
    }
    shows_empty.then_some((left, right))
}
