//! Splits a block of one line into rows, or finds that it is flat.

use super::sheet::Sheet;
use crate::board::Size;
use crate::read::text::characters::ESCAPED_LINE_END;
use crate::read::text::line::{Kind, Line};
use crate::read::text::tally::Tally;

/// These may join the rows as a slash does. The order matters: the first that can is taken to.
const JOINTS: [char; 4] = [';', '|', ',', ' '];
/// Without a height, just one of them is likelier to be a typo among cells that touch.
const FEWEST_JOINTS: usize = 2;
/// Enough to be refused as too large, with a divider between every two.
const MOST_LINES: usize = 2 * Size::MAX_SIDE + 3;

/// How the text set the rows apart.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Form {
    /// Each had a line of its own.
    Lines,
    /// They were on one line, with this between them.
    Joined(char),
    /// It did not: the one line is all the cells.
    Flat,
}

/// Gives each row of a string its own line, before any step looks at the lines.
pub(super) fn split_string(sheet: &mut Sheet) {
    let mut drawn = sheet.lines.iter().filter(|line| !line.is_blank());
    let (Some(&line), None) = (drawn.next(), drawn.next()) else { return };
    if line.has(ESCAPED_LINE_END) {
        let rows = line.text.split_terminator(ESCAPED_LINE_END).take(MOST_LINES);
        sheet.lines = rows.map(|row| Line::new(row, line.number, sheet.symbols)).collect();
    }
}

pub(super) fn split(sheet: &mut Sheet) -> Form {
    let [line] = sheet.lines[..] else { return Form::Lines };
    let as_line = |text| Line::new(text, line.number, sheet.symbols);
    let Some(joint) = joint_of(&line, sheet) else {
        sheet.lines[0].kind = Kind::Row;
        return Form::Flat;
    };
    let rows = without_padding(parts(&line, joint).collect());
    sheet.lines = rows.into_iter().map(|row| Line { kind: Kind::Row, ..as_line(row) }).collect();
    sheet.lines[0].may_be_trimmed = line.may_be_trimmed;
    Form::Joined(joint)
}

fn joint_of(line: &Line, sheet: &Sheet) -> Option<char> {
    if line.has('/') && !sheet.symbols.uses('/') {
        return Some('/');
    }
    JOINTS.into_iter().find(|&joint| makes_enough_rows(joint, line, sheet) && parts_more_than_cells(joint, line, sheet))
}

fn makes_enough_rows(joint: char, line: &Line, sheet: &Sheet) -> bool {
    let may_spaces_be_cells = !line.tally.shows_empty() && line.has(' ');
    let rows = parts(line, joint).count();
    match sheet.shape.height {
        Some(height) => rows == height && !(may_spaces_be_cells && joint == ' '),
        None => rows > FEWEST_JOINTS && !may_spaces_be_cells,
    }
}

fn parts_more_than_cells(joint: char, line: &Line, sheet: &Sheet) -> bool {
    parts(line, joint).any(|part| Tally::of(part, sheet.symbols).symbols() > 1)
}

/// Where empty cells show, a joint at either end starts no row.
fn parts<'a>(line: &Line<'a>, joint: char) -> impl Iterator<Item = &'a str> {
    let inside = if line.tally.shows_empty() { line.text.trim_matches(joint) } else { line.text };
    inside.split(joint).take(MOST_LINES)
}

/// Spaces after each joint, or around it, are no cells if the rows are of one length without them.
fn without_padding(rows: Vec<&str>) -> Vec<&str> {
    let paddings = [("", ""), ("", " "), (" ", " ")];
    let mut attempts = paddings.into_iter().filter_map(|(before, after)| unpadded(&rows, before, after));
    attempts.find(|bare| are_of_one_length(bare)).unwrap_or(rows)
}

/// The rows without what stands `before` and `after` each joint, if it stands at all of them.
fn unpadded<'a>(rows: &[&'a str], before: &str, after: &str) -> Option<Vec<&'a str>> {
    let mut bare = rows.to_vec();
    for joint in 1..bare.len() {
        bare[joint - 1] = bare[joint - 1].strip_suffix(before)?;
        bare[joint] = bare[joint].strip_prefix(after)?;
    }
    Some(bare)
}

fn are_of_one_length(rows: &[&str]) -> bool {
    let lengths = || rows.iter().map(|row| row.chars().count());
    lengths().min() == lengths().max()
}

#[cfg(test)]
mod tests {
    use crate::read::examples::{any_size, classic, sized};

    #[test]
    fn an_escaped_line_end_or_a_slash_ends_a_row() {
        any_size().reads(r"XO\n.X\n", "XO/.X");
        any_size().reads("XO/.X", "XO/.X");
    }

    #[test]
    fn a_string_keeps_its_blank_rows() {
        any_size().reads(r"Board: '   \nXXO\n   '", ".../XXO/...");
    }

    #[test]
    fn another_joint_must_come_twice_or_fit_the_height() {
        any_size().reads("XO,.X,O.", "XO/.X/O.");
        any_size().with_height(2).reads("XO,.X", "XO/.X");
        assert!(any_size().read("XO,.X").is_err());
    }

    #[test]
    fn a_sign_between_single_cells_leaves_the_line_flat() {
        any_size().reads("X,O,.,.,.,.,.,.,.", "XO./.../...");
    }

    #[test]
    fn a_space_joins_no_rows_where_it_may_be_a_cell() {
        classic().reads("XO XOX OX", "XO./XOX/.OX");
    }

    #[test]
    fn a_joint_at_an_end_starts_a_row_only_where_cells_may_be_blank() {
        sized(2, 2).reads("/XO/.X/", "XO/.X");
        sized(2, 2).reads("XO/", "XO/..");
    }

    #[test]
    fn spaces_at_every_joint_are_no_cells() {
        any_size().reads("XO/ OX", "XO/OX");
        any_size().reads("XO / OX / XO", "XO/OX/XO");
    }
}
