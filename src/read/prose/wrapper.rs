//! Takes off what is wrapped around a board: a byte-order mark, titles, code fences and empty lines.

use super::words::Tally;
use crate::read::bytes::{is_blank, is_line_end, skip, skip_back, until};
use crate::read::symbols::{Symbols, UNKNOWN};

const LINE_ENDS: &[u8] = b"\r\n";

/// The part of `text` that holds the board. Lines of spaces stay unless a title or a fence shows them to be outside.
pub(super) fn body<'a>(text: &'a [u8], symbols: &Symbols) -> &'a [u8] {
    let mut text = text.strip_prefix("\u{feff}".as_bytes()).unwrap_or(text);
    loop {
        let (line, rest) = until(text.trim_ascii_start(), LINE_ENDS);
        let is_opening_fence = is_fence(line, symbols) && !is_blank(rest);
        if !is_opening_fence && (skip(rest, LINE_ENDS).is_empty() || !is_title(line.trim_ascii_end(), symbols)) {
            break;
        }
        text = rest;
    }
    let trimmed = text.trim_ascii_end();
    if let Some(end) = trimmed.iter().rposition(|&byte| is_line_end(byte))
        && is_fence(trimmed[end..].trim_ascii_start(), symbols)
    {
        text = &text[..end];
    }
    skip_back(skip(text, LINE_ENDS), LINE_ENDS)
}

pub(super) fn is_fence(line: &[u8], symbols: &Symbols) -> bool {
    let language = skip(line, b"`~").trim_ascii();
    (line.starts_with(b"```") || line.starts_with(b"~~~"))
        && symbols.of_byte(line[0]) == UNKNOWN
        && (language.is_empty() || (has_letters(language, symbols) && language.iter().all(|&byte| is_word_byte(byte))))
}

fn is_word_byte(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || byte == b'-' || byte == b'+'
}

pub(super) fn is_title(line: &[u8], symbols: &Symbols) -> bool {
    let is_plain = |byte| symbols.of_byte(byte) == UNKNOWN;
    let is_declared = (skip_back(line, b"*_").ends_with(b":") && is_plain(b':'))
        // Without words, "#X." is a row with a stray symbol.
        || (line.starts_with(b"#") && is_plain(b'#') && has_letters(line, symbols));
    // "X|O|:" and "#ZO." are rows with a stray symbol.
    let is_row = || {
        let tally = Tally::of(line, symbols);
        let cells = tally.cells + usize::from(line.starts_with(b"#"));
        !tally.has_words() && (tally.marks > 1 || (cells > 1 && !line.contains(&b' ')))
    };
    // The last is Excel's way to name a CSV file's delimiter.
    (is_declared && !is_row()) || matches!(line, [b's', b'e', b'p', b'=', _])
}

/// Whether `text` has a letter or a digit that is not part of a symbol.
fn has_letters(mut text: &[u8], symbols: &Symbols) -> bool {
    while let [byte, ..] = text {
        let (meaning, length) = symbols.at_start(text);
        if meaning == UNKNOWN && (byte.is_ascii_alphanumeric() || !byte.is_ascii()) {
            return true;
        }
        text = &text[length..];
    }
    false
}
