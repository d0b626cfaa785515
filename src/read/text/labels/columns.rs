//! Takes off the column labels above and below the rows, or a table's blank header.

use super::rows::without_row_labels;
use super::scheme::{SCHEMES, Scheme};
use super::{GAPS, starts_with_symbol};
use crate::board::Size;
use crate::read::bytes::{is_blank, offset, skip, until};
use crate::read::text::Layout;
use crate::read::text::columns::Columns;
use crate::read::text::rules::is_only_bars;

/// A line of column labels.
#[derive(Clone, Copy)]
struct Labels {
    scheme: Scheme,
    count: usize,
    /// Where they stand, if they are evenly spaced.
    columns: Option<Columns>,
    /// Whether a word in the corner was passed over.
    has_corner: bool,
}

/// The layout without its top line, its bottom line or both, wherever they can be labels.
pub(super) fn offers<'a>(layout: &Layout<'a>) -> Vec<Layout<'a>> {
    let (rows, mut offers) = (&layout.rows, Vec::new());
    let Some(first) = rows.iter().position(|row| !is_blank(row)) else { return offers };
    let last = rows.iter().rposition(|row| !is_blank(row)).unwrap_or(first);
    let (top, bottom) = (labels(rows[first], layout), labels(rows[last], layout));
    let has_top = top.is_some() || (layout.is_table && is_only_bars(rows[first]));
    let after_row_labels = top.or(bottom).and_then(|_| without_row_labels(layout)).map_or(Vec::new(), |rest| rest.rows);
    let mut offer = |start: usize, end: usize, labels: Option<Labels>| {
        // What looks like a corner, or like all the labels, may be one row's own label.
        let own = if start > 0 { after_row_labels.first() } else { after_row_labels.last() };
        let is_row_label = labels.zip(own).is_some_and(|(labels, row)| labels.has_corner || skip(row, GAPS).is_empty());
        if start < end && !is_row_label {
            let kept = layout.with_rows(&mut rows[start..end].iter().copied());
            offers.extend(headed(Layout { is_bare: false, has_header: start > 0, ..kept }, labels));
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
        offer(first + 1, rows.len(), top);
    }
    if bottom.is_some() {
        offer(0, last, bottom);
    }
    offers
}

/// Notes what the labels show about the rows that are left.
fn headed<'a>(mut layout: Layout<'a>, labels: Option<Labels>) -> Option<Layout<'a>> {
    if let Some(Labels { scheme, count, columns, .. }) = labels {
        // One label alone is more likely a stray symbol.
        if count == 1 && layout.shape.width.map_or_else(|| without_row_labels(&layout).is_none(), |width| width > 1) {
            return None;
        }
        let width = *layout.shape.width.get_or_insert(count);
        // A 0 may stand in the corner.
        layout.has_wrong_labels = count != width && (scheme, count) != (Scheme::From(0), width + 1);
        layout.label_columns = columns;
    }
    Some(layout)
}

fn labels(line: &[u8], layout: &Layout) -> Option<Labels> {
    let start = skip(line, GAPS);
    let may_be_cells = starts_with_symbol(line, layout)?;
    // The corner may name the row labels: "row", "#", "r\c".
    let after_corner = if may_be_cells || start[0].is_ascii_digit() { start } else { skip(until(start, GAPS).1, GAPS) };
    [false, true].into_iter().find_map(|has_corner| {
        let start = if has_corner { after_corner } else { start };
        SCHEMES.into_iter().find_map(|scheme| {
            let (mut rest, mut ends) = (start, Vec::new());
            while !rest.is_empty() && ends.len() < Size::MAX_SIDE {
                let after = scheme.strip(rest, ends.len())?;
                ends.push(offset(line, after) - 1);
                rest = skip(after, GAPS);
                if may_be_cells && !rest.is_empty() && rest.len() == after.len() {
                    return None;
                }
            }
            let found = Labels { scheme, count: ends.len(), columns: Columns::through(&ends), has_corner };
            (rest.is_empty() && !ends.is_empty()).then_some(found)
        })
    })
}
