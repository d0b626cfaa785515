//! Chooses what splits rows that have no bars: commas, semicolons, tabs, spaces or nothing.

use super::blank_lines::single_spaced;
use super::{fields, groups, spaces};
use crate::board::Board;
use crate::problem::Code;
use crate::read::attempt::{Attempt, misfit};
use crate::read::bytes::{is_blank, skip};
use crate::read::padding::unclear_spaces;
use crate::read::symbols::{BLANK, UNKNOWN};
use crate::read::text::drawing::rows::Rows;
use crate::read::text::lines::trimmed;

pub(super) fn read(rows: &Rows) -> Attempt<Board> {
    if let Some(delimiter) = [b',', b';'].into_iter().find(|&delimiter| rows.have(delimiter)) {
        return fields::read(rows, delimiter);
    }
    if rows.have(b'\t') && rows.have(b'"') {
        return tab_separated(rows);
    }
    if rows.show_empty_cells() {
        return groups::read(rows);
    }
    let rows = &single_spaced(rows)?;
    let unindented = without_leading_tabs(rows);
    let tabs_only_indent = !rows.are_labelled()
        && !unindented.have(b'\t')
        && (rows.have(b' ') || unindented.any(|row| row.len() > 1 && rows.symbols.printed(row) == UNKNOWN));
    let by_tabs = (rows.have(b'\t') && rows.symbols.printed(b"") != UNKNOWN).then(|| tab_separated(rows));
    let by_spaces = || if rows.symbols.of_byte(b' ') == BLANK { spaces::read(&unindented) } else { groups::read(rows) };
    match by_tabs {
        Some(by_tabs) if !tabs_only_indent => by_tabs,
        Some(Ok(by_tabs)) if by_spaces().is_ok_and(|board| board != by_tabs) => Err(unclear_spaces()),
        _ => by_spaces(),
    }
}

fn without_leading_tabs<'a>(rows: &Rows<'a>) -> Rows<'a> {
    let indents = rows.lines.iter().filter(|row| !is_blank(row)).map(|row| row.len() - skip(row, b"\t").len());
    let indent = indents.min().unwrap_or(0);
    rows.with_lines(rows.lines.iter().map(|row| &row[indent.min(row.len())..]).collect())
}

/// A blank line among the rows is none of them, unless it may be one that has lost its tabs.
fn tab_separated(rows: &Rows) -> Attempt<Board> {
    if rows.are_labelled() {
        return fields::read(rows, b'\t');
    }
    let is_empty = |line: &[u8]| skip(line, b" ").is_empty();
    let count = trimmed(&rows.lines, is_empty).len();
    let filled = rows.keep(|line| !skip(line, b" ").is_empty());
    let may_be_row = rows.shape.height.map_or(!rows.any(|line| line.ends_with(b"\t")), |height| count <= height);
    if filled.lines.len() < count && may_be_row {
        let message = "A blank line stands among the rows. Remove it, or write a dot for each of its cells.";
        return Err(misfit(Code::RaggedRows, message));
    }
    fields::read(&filled, b'\t')
}
