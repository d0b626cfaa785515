//! Takes the rules out of a block.

use super::sheet::Sheet;
use crate::problem::ReadOption::Height;
use crate::read::text::{line::Line, tally::CROSSING};
use crate::read::unreadable::Read;

pub(super) fn drop(sheet: &mut Sheet) -> Read<()> {
    sheet.seen.is_framed = sheet.seen.is_framed.or(shows_frame(&sheet.lines));
    sheet.lines = rows_between_rules(sheet)?;
    Ok(())
}

/// A rule with crossings starts and ends with a corner if the rows have a frame, and else with neither.
fn shows_frame(lines: &[Line]) -> Option<bool> {
    let is_corner = |character| matches!(character, '+' | '|' | CROSSING);
    let rules = lines.iter().filter(|line| line.is_strokes()).map(|line| line.text.trim_ascii());
    let mut ends = rules
        .filter(|rule| rule.contains(is_corner))
        .flat_map(|rule| [rule.starts_with(is_corner), rule.ends_with(is_corner)]);
    ends.next().filter(|&first| ends.all(|other| other == first))
}

/// Rules stand at the ends, under a table's first row, or between all rows.
fn rows_between_rules<'a>(sheet: &Sheet<'a>) -> Read<Vec<Line<'a>>> {
    let start = sheet.lines.iter().position(|line| !line.is_strokes()).unwrap_or(0);
    let end = sheet.lines.iter().rposition(|line| !line.is_strokes()).map_or(0, |last| last + 1);
    let bands: Vec<&[Line]> = sheet.lines[start..end].split(Line::is_strokes).collect();
    match bands[..] {
        [rows] => Ok(rows.to_vec()),
        // Markdown needs a header, and a blank one may be just that.
        [[first], rows] if first.has('|') => {
            let is_header = match sheet.shape.height {
                _ if first.tally.ink() > 0 => false,
                _ if sheet.tally().empties > 0 || first.count('|') > rows[0].count('|') => true,
                Some(height) => rows.len() >= height,
                None => return Err(sheet.doubt(first, "may be a row or a header", Height)),
            };
            Ok(if is_header { rows.to_vec() } else { [bands[0], rows].concat() })
        }
        _ => bands.iter().map(|band| only_row(band, bands[0].len() > 1)).collect::<Option<_>>().ok_or_else(|| {
            sheet.lines[start + bands[0].len()].unclear("is a rule, but not every row has one. Pass one board")
        }),
    }
}

/// The row between two rules. Tall cells have blank lines above and below their marks.
fn only_row<'a>(band: &[Line<'a>], is_tall: bool) -> Option<Line<'a>> {
    let mut inked = band.iter().filter(|line| line.tally.ink() > 0);
    let row = inked.next().or(band.first())?;
    (inked.next().is_none() && is_tall == (band.len() > 1)).then_some(*row)
}
