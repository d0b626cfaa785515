//! Takes off the labels at the start of the rows, and at their end if they are repeated there.

use super::scheme::{SCHEMES, Scheme};
use super::starts_with_symbol;
use crate::read::bytes::{has_any, is_blank, offset, skip, skip_back};
use crate::read::text::drawing::rows::{Origin, Rows, Sides};
use crate::read::text::drawing::strokes::is_strokes;
use crate::read::text::separators::{SEPARATORS, is_only_bars};

pub(super) fn without_row_labels<'a>(rows: &Rows<'a>) -> Option<Rows<'a>> {
    let labelled = rows.keep(|line| !is_blank(line) && !is_drawn(line)).lines;
    let first = *labelled.first()?;
    // One line that starts with a digit is a list of cells, or the labels above rows that look like rules.
    let stands_alone = labelled.len() == 1 && (rows.origin == Origin::Bare || rows.any(is_drawn));
    if stands_alone && matches!(skip(first, SEPARATORS), [b'0'..=b'9', ..]) {
        return None;
    }
    let may_touch = !starts_with_symbol(first, rows.symbols)?;
    let mut lines = SCHEMES.into_iter().find_map(|scheme| {
        [false, true].into_iter().find_map(|upwards| strip_row_labels(&labelled, scheme, upwards, may_touch))
    })?;
    if has_gap(&labelled, &lines, rows) {
        lines.iter_mut().for_each(|line| *line = line.strip_prefix(b" ").unwrap_or(line));
    }
    let cut = align(&labelled, &mut lines);
    Some(Rows {
        lines,
        origin: Origin::Labelled,
        sides: if first.trim_ascii_start().starts_with(b"|") { Sides::Frame } else { rows.sides },
        columns: rows.columns.and_then(|columns| columns.after(cut)),
        ..*rows
    })
}

fn is_drawn(line: &[u8]) -> bool {
    is_strokes(line) || is_only_bars(line)
}

/// The rows without their labels, which may be repeated on the right, and without the delimiter after each.
fn strip_row_labels<'a>(lines: &[&'a [u8]], scheme: Scheme, upwards: bool, may_touch: bool) -> Option<Vec<&'a [u8]>> {
    let index = |row: usize| if upwards { lines.len() - 1 - row } else { row };
    let mut rows = Vec::new();
    for (row, line) in lines.iter().enumerate() {
        rows.push(scheme.strip(skip(line, b" \t|\""), index(row))?);
    }
    let has_suffix = rows.iter().all(|row| matches!(row, [b':' | b')' | b'"', ..] | [b'.', b' ', ..]));
    let has_right_labels = may_touch
        && rows
            .iter()
            .enumerate()
            .all(|(row, line)| !has_any(line, b",;") && scheme.strip(last_word(line), index(row)) == Some(b""));
    for row in &mut rows {
        if has_right_labels {
            let before = &row[..offset(row, last_word(row))];
            *row = before.strip_suffix(b" ").unwrap_or(before);
        }
        *row = match row.get(usize::from(has_suffix)..)? {
            [b'\t', rest @ ..] => rest,
            [b',' | b';', rest @ ..] => skip(rest, b" "),
            rest if may_touch || has_suffix || matches!(rest, [] | [b' ' | b'|', ..]) => rest,
            _ => return None,
        };
    }
    Some(rows)
}

/// Whether a space after each label is a gap. Where cells touch their labels, it is the first cell.
fn has_gap(labelled: &[&[u8]], lines: &[&[u8]], rows: &Rows) -> bool {
    let touches = lines.iter().any(|line| !matches!(line, [] | [b' ' | b'|', ..]));
    let is_under_a_label = rows.columns.is_some_and(|columns| columns.start == offset(labelled[0], lines[0]));
    let fits_with_it = rows.shape.width.is_some_and(|width| {
        let is_untrimmed =
            lines.iter().all(|line| line.len() == width) && lines.iter().any(|line| line.ends_with(b" "));
        is_untrimmed || (is_under_a_label && lines.iter().all(|line| line.len() <= width))
    });
    !touches && !fits_with_it
}

fn last_word(line: &[u8]) -> &[u8] {
    let line = skip_back(line, b" \t");
    &line[line.iter().rposition(|&byte| byte == b' ' || byte == b'|').map_or(line.len(), |gap| gap + 1)..]
}

/// Labels 9 and 10 differ in length. Where the shorter are padded, the padding is no cell. Returns the rows' column.
fn align<'a>(lines: &[&'a [u8]], rows: &mut [&'a [u8]]) -> usize {
    let cut = lines.iter().zip(&*rows).map(|(line, row)| offset(line, row)).max().unwrap_or(0);
    let padding = |line: &[u8], row: &[u8]| (cut - offset(line, row)).min(row.len());
    let is_padded = lines.iter().zip(&*rows).all(|(line, row)| skip(&row[..padding(line, row)], b" ").is_empty());
    if is_padded && rows.iter().any(|row| row.len() != rows[0].len()) {
        for (line, row) in lines.iter().zip(rows) {
            *row = &row[padding(line, row)..];
        }
    }
    cut
}
