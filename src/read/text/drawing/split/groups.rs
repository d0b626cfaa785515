//! Reads rows in which white space is never a cell.

use crate::board::Board;
use crate::read::attempt::Attempt;
use crate::read::bytes::{contains, groups, is_integer};
use crate::read::symbols::{Symbols, UNSETTLED, VISIBLE};
use crate::read::text::drawing::rows::Rows;

pub(super) fn read(rows: &Rows) -> Attempt<Board> {
    rows.without_blank_lines().board(|row, cells| {
        groups(row)
            .try_for_each(|word| if is_one_cell(word, rows.symbols) { cells.field(word) } else { cells.touching(word) })
    })
}

/// A symbol, or a negative number, which is then refused as one.
fn is_one_cell(word: &[u8], symbols: &Symbols) -> bool {
    symbols.printed(word) & UNSETTLED == 0 || (symbols.are_default() && word.starts_with(b"-") && is_integer(word))
}

/// Whether every row starts with a dash that is unlike its cells: they touch, are unevenly spaced, or are empty in
/// another way.
pub(super) fn have_bullets(rows: &Rows) -> bool {
    let (rows, symbols) = (rows.without_blank_lines(), rows.symbols);
    let is_unlike =
        |word: &[u8]| !matches!(word, b"-" | b"|") && (!is_one_cell(word, symbols) || symbols.printed(word) == VISIBLE);
    let is_uneven = |row: &[u8]| {
        contains(row.trim_ascii(), b"  ")
            && !row.contains(&b'|')
            && row.trim_ascii().len() != rows.lines[0].trim_ascii().len()
    };
    rows.lines.len() > 1
        && symbols.of_byte(b'-') == VISIBLE
        && rows.all(|row| row.trim_ascii_start().starts_with(b"- "))
        && rows.any(|row| groups(row).any(is_unlike) || is_uneven(row))
}
