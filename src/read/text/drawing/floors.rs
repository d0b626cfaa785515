//! Grids that draw the line under each row with underscores in its cells, and leave the last row's cells blank.
//!
//! ```text
//! _X_|_O_|___
//! ___|_X_|___
//!  O |   |
//! ```

use super::rows::Rows;
use crate::board::Board;
use crate::read::attempt::{Attempt, unclear};
use crate::read::bytes::{contains, is_blank};

/// `text`, whose lines are `rows`, with spaces for its floors. `None` if it has none.
pub(crate) fn lifted(text: &[u8], rows: &Rows) -> Option<Vec<u8>> {
    let mut upper = rows.keep(|line| line.contains(&b'|'));
    let last = upper.lines.pop()?;
    if !upper.have(b'_') || !rows.symbols.shows_empty(b"_") {
        return None;
    }
    let is_framed = upper.all(|line| line.trim_ascii_end().ends_with(b"|"));
    let has_blank_cell = |line| cells(line, is_framed).any(is_blank);
    let are_floors = if upper.any(|line| contains(line, b"__")) {
        let is_floored = |line: &[u8]| cells(line, is_framed).all(|cell| cell.contains(&b'_'));
        cells(last, is_framed).count() > 1 && upper.all(|line| !contains(line, b"_ |") && is_floored(line))
    } else {
        // A narrow cell has no room for a floor under its mark.
        !upper.lines.iter().any(|line| has_blank_cell(line)) && has_blank_cell(last) && !last.contains(&b'_')
    };
    are_floors.then(|| text.iter().map(|&byte| if byte == b'_' { b' ' } else { byte }).collect())
}

/// The reading of `text` as it stands, unless lifting its floors gives a rival.
pub(crate) fn doubt(text: &[u8], plain: Attempt<Board>, floored: &Attempt<Board>) -> Attempt<Board> {
    let is_rival = floored.as_ref().map_or_else(|miss| miss.is_unclear(), |board| plain.as_ref().ok() != Some(board));
    let are_wide = text.split(|byte| b"| \r\n".contains(byte)).any(|cell| cell.len() > 1 && cell.contains(&b'_'));
    // Narrow floors are refused as blank cells among underscores, with a remedy that works for floors too.
    if !is_rival || (plain.is_err() && !are_wide) {
        return plain;
    }
    let message = "The underscores may be floors under the cells, or may be rules. \
                   Give the height, or write a dot for each empty cell and no underscores.";
    Err(unclear(message))
}

fn cells(line: &[u8], is_framed: bool) -> impl Iterator<Item = &[u8]> {
    let mut fields = line.split(|&byte| byte == b'|');
    if is_framed {
        fields.next();
        fields.next_back();
    }
    fields
}
