//! Boards whose stones stand on the crossings of a box-drawn grid, as in Go and gomoku.
//!
//! ```text
//! ┌──●──┐
//! ├──○──┤
//! └──┴──●
//! ```

use super::rows::Rows;
use super::strokes::is_strokes;
use crate::read::bytes::has_any;
use crate::read::reserved::{CROSSING, LEVEL, STAND_IN};
use crate::read::text::separators::is_only_bars;

/// `text`, whose lines are `rows`, with an empty cell for each crossing and no other strokes. `None` if it is no
/// such board.
pub(crate) fn as_cells(text: &[u8], rows: &Rows) -> Option<Vec<u8>> {
    let has_stones = rows.any(|line| has_any(line, &[LEVEL, CROSSING]) && !is_strokes(line));
    let is_blank_board = rows.all(|line| line.contains(&CROSSING) || line.is_empty()) && rows.lines.len() > 1;
    let has_cells_between_bars = rows.any(|line| line.contains(&b'|') && !is_only_bars(line));
    let cell = |&byte: &u8| match byte {
        CROSSING => Some(STAND_IN),
        LEVEL | b'|' => None,
        _ => Some(byte),
    };
    ((has_stones || is_blank_board) && !has_cells_between_bars).then(|| text.iter().filter_map(cell).collect())
}
