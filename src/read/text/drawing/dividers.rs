//! Takes the dividers out of a block. They stand at the ends, under a table's first row, or between all rows.

use super::row_labels::RowLabels;
use super::sheet::Sheet;
use crate::problem::ReadOption::Height;
use crate::read::text::characters::CROSSING;
use crate::read::text::line::Line;
use crate::read::unreadable::Read;

const CORNERS: [char; 3] = ['+', '|', CROSSING];

/// Whether the rows start and end with a bar of a frame, as far as the dividers and the labels show it.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Frame {
    Drawn,
    Absent,
    Unknown,
}

pub(super) fn drop(sheet: &mut Sheet, row_labels: RowLabels) -> Read<Frame> {
    let frame = if row_labels == RowLabels::InsideFrame { Frame::Drawn } else { frame_by_corners(sheet) };
    sheet.lines = rows_between_dividers(sheet)?;
    Ok(frame)
}

/// A divider with crossings starts and ends with a corner if the rows have a frame, and else with neither.
fn frame_by_corners(sheet: &Sheet) -> Frame {
    let crossed = || sheet.strokes().map(|line| line.text.trim_ascii()).filter(|text| text.contains(CORNERS));
    if crossed().next().is_none() {
        return Frame::Unknown;
    }
    if crossed().all(|text| text.starts_with(CORNERS) && text.ends_with(CORNERS)) {
        return Frame::Drawn;
    }
    if crossed().any(|text| text.starts_with(CORNERS) || text.ends_with(CORNERS)) {
        return Frame::Unknown;
    }
    Frame::Absent
}

fn rows_between_dividers<'a>(sheet: &Sheet<'a>) -> Read<Vec<Line<'a>>> {
    let inner = without_outer_dividers(&sheet.lines);
    let bands: Vec<&[Line]> = inner.split(Line::is_strokes).collect();
    match bands[..] {
        [rows] => Ok(rows.to_vec()),
        [[first], body] if first.has('|') => rows_of_table(first, body, sheet),
        _ => row_of_each(&bands).ok_or_else(|| {
            let first_divider = inner[bands[0].len()];
            first_divider.unclear("is a divider, but not every row has one. Pass one board")
        }),
    }
}

fn without_outer_dividers<'s, 'a>(lines: &'s [Line<'a>]) -> &'s [Line<'a>] {
    let start = lines.iter().position(|line| !line.is_strokes()).unwrap_or(0);
    let end = lines.iter().rposition(|line| !line.is_strokes()).map_or(0, |last| last + 1);
    &lines[start..end]
}

fn rows_of_table<'a>(first: &Line<'a>, body: &[Line<'a>], sheet: &Sheet) -> Read<Vec<Line<'a>>> {
    if is_blank_header(first, body, sheet)? { Ok(body.to_vec()) } else { Ok([&[*first], body].concat()) }
}

/// Markdown needs a header, and a blank first row may be just that.
fn is_blank_header(first: &Line, body: &[Line], sheet: &Sheet) -> Read<bool> {
    if first.tally.ink() > 0 {
        return Ok(false);
    }
    let has_field_above_labels = first.count('|') > body[0].count('|');
    if sheet.tally().empties > 0 || has_field_above_labels {
        return Ok(true);
    }
    match sheet.shape.height {
        Some(height) => Ok(body.len() >= height),
        None => Err(sheet.doubt(first, "may be a row or a header", Height)),
    }
}

/// One row from each band of lines between two dividers. Tall cells have blank lines above and below their marks.
fn row_of_each<'a>(bands: &[&[Line<'a>]]) -> Option<Vec<Line<'a>>> {
    let is_tall = |band: &[Line]| band.len() > 1;
    if bands.iter().any(|band| is_tall(band) != is_tall(bands[0])) {
        return None;
    }
    bands.iter().map(|band| only_row(band)).collect()
}

fn only_row<'a>(band: &[Line<'a>]) -> Option<Line<'a>> {
    let mut inked = band.iter().filter(|line| line.tally.ink() > 0);
    let row = inked.next().or(band.first())?;
    inked.next().is_none().then_some(*row)
}

#[cfg(test)]
mod tests {
    use crate::problem::ReadOption::{Height, Width};
    use crate::read::examples::{any_size, sized};

    #[test]
    fn dividers_stand_at_the_ends_under_a_first_row_or_between_all_rows() {
        for text in ["==\nX.\n.O\n..\n==", "X|.\n===\n.|O\n.|.", "X.\n==\n.O\n==\n.."] {
            any_size().reads(text, "X./.O/..");
        }
    }

    #[test]
    fn a_divider_elsewhere_is_refused() {
        any_size().refuses("X.\n.O\n==\n..", "Line 3 is a divider");
    }

    #[test]
    fn a_tall_cell_has_one_line_with_marks() {
        any_size().reads(" | \nX|O\n===\n | \n | ", "XO/..");
    }

    #[test]
    fn corners_show_whether_outer_bars_are_a_frame() {
        any_size().reads("+-+-+\n |X|O| \n |O|X| ", "XO/OX");
        any_size().reads("-+-+-+-\n |X|O| \n |O|X| \n | | | \n | | | ", ".XO./.OX./..../....");
        any_size().asks_for(Width, " |X|O| \n |O|X| ", "at an end");
    }

    #[test]
    fn a_blank_first_row_is_a_header_above_dots_or_labels() {
        any_size().reads("| | |\n|--|--|\n|X|.|\n|.|O|", "X./.O");
        any_size().reads("| | | |\n|--|--|--|\n|A|X| |\n|B| |O|", "X./.O");
    }

    #[test]
    fn otherwise_the_height_tells() {
        let table = "| | |\n|--|--|\n|X|O|";
        any_size().asks_for(Height, table, "a row or a header");
        sized(2, 1).reads(table, "XO");
        sized(2, 2).reads(table, "../XO");
    }
}
