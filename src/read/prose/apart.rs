//! Finds what a line of words sets apart: in brackets, in quotes, as code, or after a colon.

use super::MAX_PIECES;
use super::words::Tally;
use crate::read::bytes::{is_line_end, until};
use crate::read::symbols::Symbols;

/// The stretches that start in `line`, which `text` starts with. A list may go on to later lines.
pub(super) fn stretches<'a>(text: &'a [u8], line: &'a [u8], symbols: &Symbols) -> Vec<&'a [u8]> {
    let has_words = |part: &[u8]| Tally::of(part, symbols).has_words();
    let mut found = Vec::new();
    let mut at = 0;
    while at < line.len() && found.len() <= MAX_PIECES {
        let (stretch, length) = match text[at..] {
            [b'[', ..] | [b'(' | b'{', b'(' | b'{' | b'\'', ..] => {
                let list = list(&text[at..]);
                (list, list.len())
            }
            [quote @ (b'`' | b'"'), ..] if line[at + 1..].contains(&quote) => {
                let quoted = until(&line[at + 1..], &[quote]).0;
                (quoted, quoted.len() + 2)
            }
            _ => (&text[..0], 1),
        };
        at += length;
        // A list with a word in it is kept, so that its refusal can name the cell.
        if stretch.len() > 2 && (!has_words(stretch) || stretch.starts_with(b"[")) {
            found.push(stretch);
        }
    }
    if let ([], (_, [_, b' ', rest @ ..])) = (&found[..], until(line, b":")) {
        found.extend(Some(rest).filter(|rest| !has_words(rest)));
    }
    found
}

/// The list that `text` starts with. One that is not closed ends with the first line that cannot go on.
fn list(text: &[u8]) -> &[u8] {
    let (mut depth, mut last) = (0, b'[');
    for (index, &byte) in text.iter().enumerate() {
        match byte {
            b'[' | b'(' | b'{' => depth += 1,
            b']' | b')' | b'}' if depth == 1 => return &text[..=index],
            b']' | b')' | b'}' => depth -= 1,
            _ if is_line_end(byte) && last.is_ascii_alphabetic() && depth == 1 => return &text[..index],
            _ => {}
        }
        if !byte.is_ascii_whitespace() {
            last = byte;
        }
    }
    text
}
