//! Undoes what Markdown adds to a board's text: escapes and the marks of a quotation.

use super::lines::lines;
use crate::read::bytes::is_blank;
use crate::read::symbols::{Symbols, UNKNOWN};

const ESCAPES: [(&str, u8); 4] = [("\\_", b'_'), ("\\-", b'-'), ("\\.", b'.'), ("&nbsp;", b' ')];

/// `None` if the text has nothing to undo.
pub(super) fn unescaped(text: &[u8], symbols: &Symbols) -> Option<Vec<u8>> {
    let may_escape = |byte: u8| matches!(byte, b'\\' | b'&') && symbols.of_byte(byte) == UNKNOWN;
    let (start, mut rest) = text.split_at(text.iter().position(|&byte| may_escape(byte))?);
    let mut plain = start.to_vec();
    while let Some(&first) = rest.first() {
        let escape = ESCAPES.iter().find(|(escape, _)| may_escape(first) && rest.starts_with(escape.as_bytes()));
        let (length, byte) = escape.map_or((1, first), |&(escape, byte)| (escape.len(), byte));
        plain.push(byte);
        rest = &rest[length..];
    }
    Some(plain)
}

/// `None` unless every line is quoted with `>`.
pub(super) fn unquoted(text: &[u8], symbols: &Symbols) -> Option<Vec<u8>> {
    if !text.trim_ascii_start().starts_with(b">") || symbols.of_byte(b'>') != UNKNOWN {
        return None;
    }
    let mut quoted = Vec::new();
    for line in lines(text).ok()? {
        quoted.push(if is_blank(line) { &[] } else { line.trim_ascii_start().strip_prefix(b">")? });
    }
    // A space after the mark is a cell unless every line has one.
    let gap = usize::from(quoted.iter().all(|line| matches!(line, [] | [b' ', ..])));
    quoted.iter_mut().for_each(|line| *line = line.get(gap..).unwrap_or_default());
    Some(quoted.join(&b'\n'))
}
