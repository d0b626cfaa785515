//! Reads rows whose fields count as in CSV: an empty one is a cell, and quotes around one are no part of it.

use crate::board::Board;
use crate::read::Read;
use crate::read::text::rows::Rows;

pub(super) fn read(rows: &Rows, delimiter: u8) -> Read<Board> {
    rows.board(|row, cells| row.split(|&byte| byte == delimiter).try_for_each(|field| cells.field(content(field))))
}

fn content(field: &[u8]) -> &[u8] {
    match field.trim_ascii() {
        [b'"', quoted @ .., b'"'] | [b'\'', quoted @ .., b'\''] => quoted.trim_ascii(),
        field => field,
    }
}
