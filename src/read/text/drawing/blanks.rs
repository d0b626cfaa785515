//! Settles the lines of white space: each is a row, or is dropped.

use super::sheet::Sheet;
use crate::read::unreadable::Read;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Spacing {
    Single,
    /// Every other line is blank.
    Double,
}

/// Makes rows of the blank lines that are built like the rows, and drops the others from both ends.
pub(super) fn trim(sheet: &mut Sheet) -> Spacing {
    find_blank_rows(sheet);
    sheet.trim_blank_ends();
    let is_every_other_blank = sheet.lines.iter().enumerate().all(|(at, line)| line.is_blank() == (at % 2 == 1));
    if is_every_other_blank && are_blank_lines_only_indented(sheet) { Spacing::Double } else { Spacing::Single }
}

/// A blank line with more spaces than that may be a row that has lost a cell.
fn are_blank_lines_only_indented(sheet: &Sheet) -> bool {
    let mut blank_lines = sheet.lines.iter().filter(|line| line.is_blank());
    blank_lines.all(|blank| sheet.lines[0].text.starts_with(blank.text))
}

fn find_blank_rows(sheet: &mut Sheet) {
    let has_white_line = sheet.lines.iter().any(|line| line.is_blank() && !line.text.is_empty());
    if !has_white_line || sheet.tally().empties > 0 {
        return;
    }
    // Labels may do without the tabs.
    if sheet.delimiter() == Some('\t') || sheet.has_tab_between_cells() {
        sheet.make_rows(|line| line.is_blank() && line.has('\t'));
    } else if sheet.are_spaces_cells()
        && let Some(shortest) = sheet.rows().map(|row| row.text.chars().count()).min()
    {
        sheet.make_rows(|line| line.is_blank() && line.text.len() >= shortest);
    }
}

/// Empty lines among the rows are dropped, unless spaces are cells: then they may be rows that were trimmed.
pub(super) fn drop_inner(sheet: &mut Sheet, spacing: Spacing) -> Read<()> {
    let Some(blank) = sheet.lines.iter().find(|line| line.is_blank()) else { return Ok(()) };
    if are_trimmed_rows(sheet) {
        sheet.make_rows(|line| line.is_blank());
        return Ok(());
    }
    if spacing == Spacing::Single && may_be_trimmed_rows(sheet) {
        return Err(blank.unclear("is blank, and may be a row or the end of a board. Remove it, or write dots"));
    }
    sheet.lines.retain(|line| !line.is_blank());
    Ok(())
}

/// Whether the height needs the empty lines, and an editor has trimmed the other rows too.
fn are_trimmed_rows(sheet: &Sheet) -> bool {
    sheet.shape.height == Some(sheet.lines.len()) && sheet.are_spaces_cells() && !sheet.has_trailing_spaces()
}

/// They may be, unless the board is complete without them.
fn may_be_trimmed_rows(sheet: &Sheet) -> bool {
    let lengths = || sheet.rows().map(|row| row.text.len());
    let is_complete = sheet.shape.height == Some(lengths().count()) && lengths().min() == lengths().max();
    sheet.are_spaces_cells() && !is_complete
}

#[cfg(test)]
mod tests {
    use crate::read::examples::{any_size, sized};

    #[test]
    fn a_line_of_tabs_is_a_row_where_tabs_part_cells() {
        any_size().reads("\t\nX\tO", "../XO");
        any_size().reads("\t\nX\tO\nA B", "../XO");
    }

    #[test]
    fn a_line_of_spaces_is_a_row_if_it_is_as_wide_as_one() {
        any_size().reads("  \nXO", "../XO");
        any_size().reads(" \nXO\nOX", "XO/OX");
    }

    #[test]
    fn white_space_is_no_row_where_empty_cells_show() {
        any_size().reads("  \nX.\n..", "X./..");
    }

    #[test]
    fn an_empty_line_is_a_trimmed_row_if_the_height_needs_it() {
        sized(2, 3).reads("XO\n\nOX", "XO/../OX");
    }

    #[test]
    fn it_is_dropped_from_rows_that_are_double_spaced_or_complete() {
        any_size().reads("XO\n\nOX", "XO/OX");
        sized(2, 3).reads("XO\n\nOX\nXO", "XO/OX/XO");
    }

    #[test]
    fn otherwise_it_is_refused() {
        any_size().refuses("XO\n\nOX\nXO", "Line 2 is blank");
        any_size().refuses("XO\n \nOX", "Line 2 is blank");
    }
}
