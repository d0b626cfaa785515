//! Reads rows whose fields count as in CSV: an empty one is a cell, and quotes around one are no part of it.

use crate::board::Board;
use crate::problem::Code;
use crate::read::attempt::{Attempt, Miss};
use crate::read::bytes::count;
use crate::read::text::drawing::rows::Rows;

pub(super) fn read(rows: &Rows, delimiter: u8) -> Attempt<Board> {
    let board =
        rows.board(|row, cells| row.split(|&byte| byte == delimiter).try_for_each(|field| cells.field(content(field))));
    board.map_err(|mut miss| {
        if let Miss::Misfit(problem) = &mut *miss
            && problem.code == Code::WrongSize
            && may_have_lost_empty_cells(rows, delimiter)
        {
            problem.message += " A spreadsheet leaves out the last columns and rows if they are empty: \
                                write a dot in each empty cell.";
        }
        miss
    })
}

fn may_have_lost_empty_cells(rows: &Rows, delimiter: u8) -> bool {
    let width = count(rows.lines[0], &[delimiter]) + 1;
    !rows.show_empty_cells()
        && rows.shape.width.is_some_and(|known| width <= known)
        && rows.shape.height.is_none_or(|known| rows.lines.len() <= known)
}

fn content(field: &[u8]) -> &[u8] {
    match field.trim_ascii() {
        [b'"', quoted @ .., b'"'] | [b'\'', quoted @ .., b'\''] => quoted.trim_ascii(),
        field => field,
    }
}
