//! Takes off the separators that programs and spreadsheets leave over: one after every row, or whole rows of them.

use super::rows::{Origin, Rows};
use crate::read::bytes::{count, is_blank, skip};
use crate::read::text::separators::{DELIMITERS, is_only_separators};

/// The ways to take the rows without such separators. There are none unless the size or the symbols call for it.
pub(super) fn offers<'a>(rows: &Rows<'a>) -> Vec<Rows<'a>> {
    let Some(separator) = DELIMITERS.iter().copied().find(|&separator| rows.have(separator)) else { return Vec::new() };
    // Beside a visible empty symbol a blank field is no cell, unless some other field is blank too.
    // Between bars it is more likely a slip.
    let blanks_are_spare =
        separator != b'|' && rows.show_empty_cells() && !rows.any(|line| has_blank_cell(line, separator));
    let is_drawn = separator == b'|' && rows.origin == Origin::Decorated;
    let mut offers =
        if is_drawn || rows.are_labelled() { Vec::new() } else { without_bare_rows(rows, blanks_are_spare) };
    if separator != b'|' {
        let bases = if offers.is_empty() { std::slice::from_ref(rows) } else { &offers };
        let shorter: Vec<Rows> =
            bases.iter().filter_map(|rows| without_last_field(rows, separator, blanks_are_spare)).collect();
        offers.extend(shorter);
    }
    offers
}

/// Whether a row that is not bare has a blank field before its last.
fn has_blank_cell(line: &[u8], separator: u8) -> bool {
    !is_only_separators(line) && line.split(|&byte| byte == separator).rev().skip(1).any(is_blank)
}

fn without_bare_rows<'a>(rows: &Rows<'a>, blanks_are_spare: bool) -> Vec<Rows<'a>> {
    let lines = rows.keep(|line| !skip(line, b" ").is_empty()).lines;
    let filled = rows.keep(|line| !skip(line, b" ").is_empty() && !is_only_separators(line));
    if filled.lines.len() < lines.len() && (blanks_are_spare || Some(filled.lines.len()) == rows.shape.height) {
        return vec![filled];
    }
    let Some(height) = rows.shape.height.filter(|&height| height < lines.len()) else { return Vec::new() };
    // The highest and the lowest place at which the board can stand among the bare rows.
    let above = lines.iter().take_while(|line| is_only_separators(line)).count();
    let below = lines.iter().rev().take_while(|line| is_only_separators(line)).count();
    let (highest, lowest) = ((lines.len() - height).saturating_sub(below), above.min(lines.len() - height));
    let from = |start: usize| rows.with_lines(lines[start..start + height].to_vec());
    if highest <= lowest { vec![from(highest), from(lowest)] } else { Vec::new() }
}

fn without_last_field<'a>(rows: &Rows<'a>, separator: u8, blanks_are_spare: bool) -> Option<Rows<'a>> {
    let mut lines = Vec::new();
    for line in rows.lines.iter().filter(|line| !line.is_empty()) {
        let last =
            line.iter().rposition(|&byte| byte == separator).filter(|&last| is_only_separators(&line[last..]))?;
        (blanks_are_spare || Some(count(line, &[separator])) == rows.cells_a_line()).then_some(())?;
        lines.push(&line[..last]);
    }
    Some(Rows { lines, ..*rows })
}
