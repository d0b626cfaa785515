//! Takes the labels off the rows. Every row with ink has a label, or none has.

use super::sheet::Sheet;
use crate::problem::ReadOption::{Height, Width};
use crate::read::bytes::is_integer;
use crate::read::text::characters::each_character;
use crate::read::text::header::Header;
use crate::read::text::label::{self, Label};
use crate::read::text::line::Line;
use crate::read::unreadable::Read;

/// What may follow every row's label. The first character comes off with it.
const PUNCTUATION: [&str; 5] = [":", ")", "\"", "]", ". "];

/// Where the labels stood.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum RowLabels {
    Absent,
    /// `1 | X | O |`
    Outside,
    /// `| 1 | X | O |`
    InsideFrame,
}

pub(super) fn take(sheet: &mut Sheet, header: Option<Header>) -> Read<RowLabels> {
    let rows: Vec<Line> = sheet.lines.iter().copied().filter(Line::is_inked_row).collect();
    let Some(labels) = label::of_rows(rows.iter().map(|row| row.text)) else { return Ok(RowLabels::Absent) };
    if labels.iter().all(is_first_of_two_numbers) && sheet.symbols.number_empty_cells() {
        return Ok(RowLabels::Absent);
    }
    let are_symbols = labels.iter().all(|label| each_character(label.text).all(|digit| sheet.symbols.has(digit)));
    if are_symbols && !is_one_cell_too_wide(&rows[0], sheet, header)? {
        return Ok(RowLabels::Absent);
    }
    check_last_line(sheet, &rows[0])?;

    let has_punctuation = PUNCTUATION.into_iter().any(|sign| labels.iter().all(|label| label.rest.starts_with(sign)));
    // Go programs repeat each label on the right.
    let are_repeated = !are_symbols && labels.iter().all(|label| before_repeat(label.rest, label).is_some());
    for (row, label) in sheet.lines.iter_mut().filter(|line| line.is_inked_row()).zip(&labels) {
        let rest = if has_punctuation { &label.rest[1..] } else { label.rest };
        let rest = without_own_bar(rest);
        let cells = if are_repeated { before_repeat(rest, label).unwrap_or(rest) } else { rest };
        row.keep(cells, sheet.symbols);
    }
    let are_in_frame = rows.iter().all(|row| row.text.trim_ascii_start().starts_with('|'));
    Ok(if are_in_frame { RowLabels::InsideFrame } else { RowLabels::Outside })
}

/// `1,1` above `0,2` is two moves, and no labelled column of numbered cells.
fn is_first_of_two_numbers(label: &Label) -> bool {
    let second = label.rest.trim_matches([' ', '\t', ',', ';']);
    is_integer(label.text.as_bytes()) && is_integer(second.as_bytes())
}

/// Only the width can tell labels from a first column whose symbols happen to count up.
fn is_one_cell_too_wide(row: &Line, sheet: &Sheet, header: Option<Header>) -> Read<bool> {
    match sheet.shape.width.or(header.map(|header| header.width)) {
        Some(width) => Ok(row.tally.cells() > width),
        None => Err(sheet.doubt(row, "may start with a label or a cell", Width)),
    }
}

/// Only the height can show that a last line with no marks is not a row that has lost its label.
fn check_last_line(sheet: &Sheet, labelled_row: &Line) -> Read<()> {
    let Some(last) = sheet.lines.last() else { return Ok(()) };
    let is_dashes_for_cells = last.is_dashes() && last.tally.ink() < labelled_row.tally.cells();
    let may_be_row = last.tally.ink() == 0 || is_dashes_for_cells;
    if may_be_row && sheet.shape.height.is_none() {
        return Err(sheet.doubt(last, "has no label, but may be a row", Height));
    }
    Ok(())
}

/// Where each cell has bars of its own, so has the label: `| 1 || X || O |`.
fn without_own_bar(rest: &str) -> &str {
    if rest.starts_with(" ||") { &rest[" |".len()..] } else { rest }
}

fn before_repeat<'a>(text: &'a str, label: &Label) -> Option<&'a str> {
    text.trim_ascii_end().strip_suffix(label.text)
}

#[cfg(test)]
mod tests {
    use crate::problem::ReadOption::{Height, Width};
    use crate::read::examples::{any_size, digits};

    #[test]
    fn labels_come_off_with_their_punctuation_and_their_repeats() {
        for text in [
            "A X .\nB . O",
            "1. X .\n2. . O",
            "2 X . 2\n1 . O 1",
            "|A|X| |\n|B| |O|",
            "| A || X || . |\n| B || . || O |",
        ] {
            any_size().reads(text, "X./.O");
        }
    }

    #[test]
    fn letters_out_of_order_are_no_labels() {
        assert!(any_size().read("A X .\nC . O").is_err());
    }

    #[test]
    fn pairs_of_numbers_have_no_labels() {
        any_size().refuses("1,1\n0,2", "list of moves");
    }

    #[test]
    fn labels_that_are_symbols_need_the_width() {
        let reader = any_size().with_symbols(digits());
        reader.asks_for(Width, "0 2 0\n1 0 0", "a label or a cell");
        reader.asks_for(Width, "00000\n00010", "a label or a cell");
        reader.clone().with_width(2).reads("0 2 0\n1 0 0", "O./..");
        reader.with_width(3).reads("0 2 0\n1 0 0", ".O./X..");
    }

    #[test]
    fn a_last_line_without_a_label_needs_the_height() {
        any_size().asks_for(Height, "A X -\nB - O\n  - -", "has no label");
    }
}
