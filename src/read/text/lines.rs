//! The lines of a text, whichever of CR, LF and CRLF end them.

use crate::board::Size;
use crate::read::attempt::Attempt;
use crate::read::bytes::{count, offset, until};
use crate::read::shape::too_large;

/// The tallest board, with three lines of decoration to a row and a few more around it.
const MAX_LINES: usize = 4 * Size::MAX_SIDE + 16;

pub(super) fn lines(text: &[u8]) -> Attempt<Vec<&[u8]>> {
    split_at(text, b"\r\n")
}

/// The parts of `text` between any two of `ends`.
pub(super) fn split_at<'a>(mut text: &'a [u8], ends: &[u8]) -> Attempt<Vec<&'a [u8]>> {
    let mut lines = Vec::new();
    while lines.len() < MAX_LINES {
        let (line, rest) = until(text, ends);
        lines.push(line);
        text = match rest {
            [] => return Ok(lines),
            [b'\r', b'\n', rest @ ..] | [_, rest @ ..] => rest,
        };
    }
    Err(too_large())
}

/// The number, from 1, of the line on which `part`, a slice of `text`, starts.
pub(super) fn line_of(part: &[u8], text: &[u8]) -> usize {
    let before = &text[..offset(text, part)];
    1 + count(before, b"\r\n") - before.windows(2).filter(|pair| pair == b"\r\n").count()
}

/// The part of `text` that some of its lines, at least one, cover.
pub(super) fn span<'a>(text: &'a [u8], lines: &[&[u8]]) -> &'a [u8] {
    let last = lines[lines.len() - 1];
    &text[offset(text, lines[0])..offset(text, last) + last.len()]
}

/// `lines` without those at either end that are outside the board.
pub(super) fn trimmed<'a, 'b>(lines: &'b [&'a [u8]], is_outside: impl Fn(&[u8]) -> bool) -> &'b [&'a [u8]] {
    let start = lines.iter().take_while(|line| is_outside(line)).count();
    let end = lines.iter().rposition(|line| !is_outside(line)).map_or(start, |last| last + 1);
    &lines[start..end]
}

/// Whether every second line is empty.
pub(super) fn is_double_spaced(lines: &[&[u8]]) -> bool {
    lines.iter().skip(1).step_by(2).all(|line| line.is_empty())
}
