//! Splits rows into cells.

mod bars;
mod fields;
mod pitch;
mod plain;
mod spaces;
mod spacing;
mod words;

use super::rows::Rows;
use crate::board::Board;
use crate::read::Read;

pub(super) fn read(rows: &Rows) -> Read<Board> {
    if rows.have(b'|') { bars::read(rows) } else { plain::read(rows) }
}
