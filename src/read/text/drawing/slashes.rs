//! Splits a text into lines, at line ends or at slashes.

use crate::read::attempt::Attempt;
use crate::read::bytes::{has_any, is_blank, skip, skip_back};
use crate::read::shape::Shape;
use crate::read::text::lines::split_at;

pub(super) fn split(text: &[u8], shape: Shape) -> Attempt<Vec<&[u8]>> {
    let text = skip_back(skip(text, b"\r\n"), b"\r\n");
    if has_any(text.trim_ascii(), b"\r\n") || !text.contains(&b'/') {
        return split_at(text, b"\r\n");
    }
    let line = text.split(|&byte| byte == b'\r' || byte == b'\n').find(|line| !is_blank(line)).unwrap_or_default();
    // "X//" is three rows, trimmed, but "XO./.X./O.X/" only ends in a slash.
    let mut rows = split_at(line, b"/")?;
    if Some(rows.len()) != shape.height {
        rows = split_at(skip_back(skip(line, b"/"), b"/"), b"/")?;
    }
    trim_around_slashes(&mut rows, shape.width);
    Ok(rows)
}

/// Where every slash has a space on both sides and the rows are too long with them, those spaces are no cells.
fn trim_around_slashes(rows: &mut [&[u8]], width: Option<usize>) {
    let limit = width.unwrap_or(rows[0].len());
    if rows.iter().any(|row| row.len() > limit) && rows.windows(2).all(|pair| matches!(pair, [[.., b' '], [b' ', ..]]))
    {
        for index in 1..rows.len() {
            rows[index - 1] = rows[index - 1].strip_suffix(b" ").unwrap_or(rows[index - 1]);
            rows[index] = &rows[index][1..];
        }
    }
}
