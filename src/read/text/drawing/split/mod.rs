//! Splits rows into cells.

mod bars;
mod blank_lines;
mod fields;
mod groups;
mod pitch;
mod plain;
mod spaces;

use super::rows::Rows;
use crate::board::Board;
use crate::read::attempt::{Attempt, unclear};

pub(super) fn read(rows: &Rows) -> Attempt<Board> {
    if groups::have_bullets(rows) {
        return Err(unclear("The sign before each row may be a bullet, or may be a cell. Write the rows without it."));
    }
    if rows.have(b'|') { bars::read(rows) } else { plain::read(rows) }
}
