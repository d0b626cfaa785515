//! Finds row and column labels. Where they could also be cells, the rows are offered both ways.

mod column_labels;
mod row_labels;
mod scheme;

use super::rows::{Rows, Sides};
use super::strokes::Grid;
use crate::read::bytes::skip;
use crate::read::symbols::{Symbols, UNKNOWN};
use crate::read::text::separators::SEPARATORS;
pub(super) use column_labels::ColumnLabels;
use row_labels::without_row_labels;

/// What is left of a grid when its labels are taken off.
pub(super) struct Body<'a> {
    pub(super) rows: Rows<'a>,
    pub(super) labels: Option<ColumnLabels>,
    /// The line at which a rule under a header would stand.
    pub(super) header_rule: Option<usize>,
}

/// The grid with and without each kind of label that it seems to have, the likeliest first.
pub(super) fn offers<'a>(grid: &Grid<'a>) -> Vec<Body<'a>> {
    let mut bodies = column_labels::offers(grid);
    // The top row of a numbered board looks like a header.
    let is_complete = Some(grid.rows.lines.len()) == grid.rows.shape.height;
    let whole = Body { rows: grid.rows.clone(), labels: None, header_rule: grid.is_table.then_some(1) };
    bodies.insert(if is_complete { 0 } else { bodies.len() }, whole);
    let mut offers = Vec::new();
    for body in bodies {
        if let Some(rows) = without_row_labels(&body.rows) {
            offers.push(Body { rows, ..body });
            if body.rows.sides == Sides::Brackets && !body.rows.any(|row| row.trim_ascii_start().starts_with(b"|")) {
                continue;
            }
        }
        offers.push(body);
    }
    offers
}

/// Whether the label that would start this line could also be a cell, so that it needs a gap after it. `None` if
/// there can be no label: where a space is a cell too, a gap shows nothing.
fn starts_with_symbol(line: &[u8], symbols: &Symbols) -> Option<bool> {
    let is_symbol = symbols.at_start(Some(skip(line, SEPARATORS)).filter(|start| !start.is_empty())?).0 != UNKNOWN;
    (!is_symbol || symbols.of_byte(b' ') == UNKNOWN).then_some(is_symbol)
}
