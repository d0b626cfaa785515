//! Drops the lines that a known size shows to be no rows: short captions, and what a spreadsheet leaves over.

use super::sheet::Sheet;
use crate::problem::ReadOption::Height;
use crate::read::text::{label, line::Line};
use crate::read::{bytes::has_any, unreadable::Read};

const SEPARATORS: [char; 3] = [',', ';', '\t'];

/// A caption is a title padded with separators, or a line such as `OK` that is no cells and too short for a row.
pub(super) fn drop_captions(sheet: &mut Sheet) {
    let Some((width, height)) = sheet.shape.width.zip(sheet.shape.height) else { return };
    let is_title = |line: &&Line| {
        let title = line.text.trim_end_matches(SEPARATORS);
        line.tally.words > 0 && title.len() < line.text.len() && (title.ends_with('"') || !title.contains(SEPARATORS))
    };
    let titles = sheet.lines.iter().take_while(is_title).count();
    // Bare separators under a title are a gap, unless those at the other end may be spare instead.
    let has_gap = titles > 0 && sheet.lines.len() > titles + height && !sheet.lines.last().is_some_and(is_bare);
    sheet.lines.drain(..titles + usize::from(has_gap && is_bare(&sheet.lines[titles])));

    let value = |line: &Line| label::of_row(line.text).map(|label| label.value);
    let is_caption = |line: &Line, row: Option<&Line>| {
        let is_label = value(line).zip(row.and_then(value)).is_some_and(|(own, next)| own.abs_diff(next) == 1);
        let Line { text, tally, .. } = line;
        let is_short = tally.tokens == 1 && tally.ink() < width && !has_any(text, "|,;\t");
        row.is_some() && is_short && tally.odd + tally.digits > 0 && !is_label
    };
    if sheet.lines.last().is_some_and(|last| is_caption(last, sheet.rows().rev().nth(1))) {
        sheet.lines.pop();
    }
    if sheet.lines.first().is_some_and(|first| is_caption(first, sheet.rows().nth(1))) {
        sheet.lines.remove(0);
    }
    sheet.trim_blank_ends();
}

/// Rows of bare separators under a board are spare, as far as its height says so.
pub(super) fn drop_spare_rows(sheet: &mut Sheet) -> Read<()> {
    let Some(last) = sheet.lines.last().filter(|last| is_bare(last)) else { return Ok(()) };
    let inked = sheet.lines.iter().rposition(|line| !is_bare(line)).map_or(0, |last| last + 1);
    match sheet.shape.height {
        // With a bare first row too, nothing tells at which end they are.
        Some(_) if is_bare(&sheet.lines[0]) && inked > 0 => {}
        Some(height) => sheet.lines.truncate(height.max(inked)),
        None if sheet.tally().shows_empty() => return Err(sheet.doubt(last, "may be a row, or spare", Height)),
        None => {}
    }
    Ok(())
}

fn is_bare(line: &Line) -> bool {
    line.tally.ink() == 0 && line.text.contains(SEPARATORS)
}
