//! Reads rows in which white space is never a cell.

use crate::board::Board;
use crate::read::attempt::Attempt;
use crate::read::bytes::{contains, groups, has_any, is_integer};
use crate::read::reserved::{LEVEL, STAND_IN};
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

/// Whether every row starts with a bullet. That is a dash or a `·` that is unlike the cells, which touch, are unevenly
/// spaced, or are empty in another way; or it is a `●` or a `○` before cells that touch.
pub(super) fn have_bullets(rows: &Rows) -> bool {
    let (rows, symbols) = (rows.without_blank_lines(), rows.symbols);
    let [first, _, ..] = rows.lines[..] else { return false };
    let [bullet @ (b'-' | STAND_IN..LEVEL), b' ', ..] = *first.trim_ascii_start() else { return false };
    let is_empty = symbols.of_byte(bullet) == VISIBLE;
    let is_unlike = |word: &[u8]| match word {
        [] => false,
        _ if is_empty => word != [bullet] && (!is_one_cell(word, symbols) || symbols.printed(word) == VISIBLE),
        _ => bullet != b'-' && word.len() > 1 && has_any(word, b".-_"),
    };
    let is_uneven = |row: &[u8]| {
        contains(row.trim_ascii(), b"  ") && !row.contains(&b'|') && row.trim_ascii().len() != first.trim_ascii().len()
    };
    rows.all(|row| row.trim_ascii_start().starts_with(&[bullet, b' ']))
        && rows.any(|row| row.split(|byte| b" \t|".contains(byte)).any(is_unlike) || (is_empty && is_uneven(row)))
}
