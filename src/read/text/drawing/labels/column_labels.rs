//! Takes off the column labels above and below the rows, or a table's blank header.

use super::row_labels::without_row_labels;
use super::scheme::{SCHEMES, Scheme};
use super::{Body, starts_with_symbol};
use crate::board::{Board, Size};
use crate::problem::Code;
use crate::read::attempt::{Attempt, misfit};
use crate::read::bytes::{is_blank, offset, skip, until};
use crate::read::symbols::Symbols;
use crate::read::text::drawing::places::Columns;
use crate::read::text::drawing::rows::{Origin, Rows};
use crate::read::text::drawing::strokes::Grid;
use crate::read::text::separators::{SEPARATORS, is_only_bars};

/// A line of column labels.
#[derive(Clone, Copy)]
pub(crate) struct ColumnLabels {
    scheme: Scheme,
    count: usize,
    /// Where they stand, if they are evenly spaced.
    columns: Option<Columns>,
    /// Whether a word in the corner was passed over.
    has_corner: bool,
}

impl ColumnLabels {
    fn parse(line: &[u8], symbols: &Symbols) -> Option<Self> {
        let start = skip(line, SEPARATORS);
        let may_be_cells = starts_with_symbol(line, symbols)?;
        // The corner may name the row labels: "row", "#", "r\c".
        let after_corner = if may_be_cells || start[0].is_ascii_digit() {
            start
        } else {
            skip(until(start, SEPARATORS).1, SEPARATORS)
        };
        [false, true].into_iter().find_map(|has_corner| {
            let start = if has_corner { after_corner } else { start };
            SCHEMES.into_iter().find_map(|scheme| {
                let (mut rest, mut ends) = (start, Vec::new());
                while !rest.is_empty() && ends.len() < Size::MAX_SIDE {
                    let after = scheme.strip(rest, ends.len())?;
                    ends.push(offset(line, after) - 1);
                    rest = skip(after, SEPARATORS);
                    if may_be_cells && !rest.is_empty() && rest.len() == after.len() {
                        return None;
                    }
                }
                let found = Self { scheme, count: ends.len(), columns: Columns::through(&ends), has_corner };
                (rest.is_empty() && !ends.is_empty()).then_some(found)
            })
        })
    }

    /// The board, if it has a column for each label. A 0 may also stand in the corner.
    pub(crate) fn check(self, board: Board) -> Attempt<Board> {
        let width = board.size().width();
        if self.count == width || (self.scheme, self.count) == (Scheme::From(0), width + 1) {
            return Ok(board);
        }
        let message = "The column labels do not match the rows. Give each column one label, or leave them out.";
        Err(misfit(Code::RaggedRows, message))
    }
}

/// The grid without its top line, its bottom line or both, wherever they can be labels.
pub(super) fn offers<'a>(grid: &Grid<'a>) -> Vec<Body<'a>> {
    let Rows { ref lines, symbols, .. } = grid.rows;
    let mut offers = Vec::new();
    let Some(first) = lines.iter().position(|line| !is_blank(line)) else { return offers };
    let last = lines.iter().rposition(|line| !is_blank(line)).unwrap_or(first);
    let (top, bottom) = (ColumnLabels::parse(lines[first], symbols), ColumnLabels::parse(lines[last], symbols));
    let has_top = top.is_some() || (grid.is_table && is_only_bars(lines[first]));
    let unlabelled = top.or(bottom).and_then(|_| without_row_labels(&grid.rows)).map_or(Vec::new(), |rest| rest.lines);
    let mut offer = |start: usize, end: usize, labels: Option<ColumnLabels>| {
        // What looks like a corner, or like all the labels, may be one row's own label.
        let own = if start > 0 { unlabelled.first() } else { unlabelled.last() };
        let is_row_label =
            labels.zip(own).is_some_and(|(labels, row)| labels.has_corner || skip(row, SEPARATORS).is_empty());
        if start < end && !is_row_label {
            let rows = Rows { origin: Origin::Decorated, ..grid.rows.with_lines(lines[start..end].to_vec()) };
            let header_rule = if start > 0 { Some(0) } else { grid.is_table.then_some(1) };
            offers.extend(under(labels, rows).map(|rows| Body { rows, labels, header_rule }));
        }
    };
    if let Some(below) = bottom
        && has_top
        && first < last
        && top.is_none_or(|above| above.count == below.count && above.scheme == below.scheme)
    {
        offer(first + 1, last, top.or(bottom));
    }
    if has_top {
        offer(first + 1, lines.len(), top);
    }
    if bottom.is_some() {
        offer(0, last, bottom);
    }
    offers
}

/// The rows, with the width and the columns that the labels show.
fn under(labels: Option<ColumnLabels>, mut rows: Rows) -> Option<Rows> {
    if let Some(ColumnLabels { count, columns, .. }) = labels {
        // One label alone is more likely a stray symbol.
        if count == 1 && rows.shape.width.map_or_else(|| without_row_labels(&rows).is_none(), |width| width > 1) {
            return None;
        }
        rows.shape.width.get_or_insert(count);
        rows.columns = columns;
    }
    Some(rows)
}
