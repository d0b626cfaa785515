//! Reads a block of lines as a board. Each step takes away one thing that is no cell, and the last reads the rest.
//!
//! ```text
//! console        A table that `console.table` printed of a flat array is read as that array.
//! one_line       A string's `\n`, and later a slash or another joint, splits one line into rows.
//! blanks         A line of white space is a row, or is dropped.
//! captions       A title that looks like a row is dropped, if the size shows that it is none.
//! column_labels  `A B C` comes off above and below,
//! row_labels     and `1`, `2`, `3` come off the rows.
//! floors         Underscores may be drawn under the cells: `_X_|___`.
//! dashes         A line of dashes is a row of empty cells, or a divider.
//! dividers       Those are dropped.
//! spare_rows     So are a spreadsheet's spare rows,
//! sides          and the signs around whole rows.
//! fields         The rows are split into cells: by `delimited`, `gaps` or `positions`.
//! unusual_size   A board of an odd shape must show its size.
//! ```
//!
//! The steps change the lines of a [`Sheet`]. What one of them learns, it returns, and [`read`] hands it on.

mod blanks;
mod bullets;
mod captions;
mod column_labels;
mod console;
mod dashes;
mod delimited;
mod dividers;
mod ends;
mod fields;
mod floors;
mod gaps;
mod layout;
mod likeness;
mod one_line;
mod outline;
mod own_bars;
mod patterns;
mod positions;
mod row_labels;
mod sheet;
mod sides;
mod spare_rows;
mod strays;
mod unusual_size;

use super::line::Line;
use crate::board::Board;
use crate::read::reader::Reader;
use crate::read::unreadable::Read;
use outline::Outline;
use sheet::Sheet;

pub(super) fn read(block: &[Line], reader: &Reader) -> Read<Board> {
    if let Some(board) = console::values(block, reader) {
        return board;
    }
    let mut sheet = Sheet { lines: block.to_vec(), shape: reader.shape, symbols: &reader.symbols };
    one_line::split_string(&mut sheet);
    let spacing = blanks::trim(&mut sheet);
    captions::drop(&mut sheet)?;
    let form = one_line::split(&mut sheet);
    let column_labels = column_labels::take(&mut sheet, form)?;
    let header = column_labels.map(|labels| labels.header);
    blanks::drop_inner(&mut sheet, spacing)?;
    let row_labels = row_labels::take(&mut sheet, header)?;
    let floors = floors::settle(&mut sheet, form, row_labels)?;
    dashes::settle(&mut sheet, column_labels, row_labels)?;
    let frame = dividers::drop(&mut sheet, row_labels)?;
    spare_rows::drop(&mut sheet)?;
    let outline = Outline { form, header, row_labels, floors, frame };
    let sides = sides::take(&mut sheet, outline);
    let (board, empties) = fields::board(&sheet, outline, sides)?;
    unusual_size::check(&board, empties, &sheet, form)?;
    Ok(board)
}
