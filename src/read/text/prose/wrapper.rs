//! Takes off what is wrapped around a board: titles, code fences and empty lines.

use super::apart::Finder;
use super::words::Tally;
use crate::read::Reader;
use crate::read::bytes::{count, has_any, is_blank, is_line_end, offset, skip, skip_back, until};
use crate::read::symbols::{Symbols, UNKNOWN};
use crate::read::text::decoration::is_decoration;
use crate::read::text::lines::lines;
use crate::read::text::rivals;
use crate::read::text::separators::{DELIMITERS, SEPARATORS};

const LINE_ENDS: &[u8] = b"\r\n";
/// The most letters of a title such as `OK` or `Now`, which may have the letters or the length of a row.
const SHORT_TITLE: usize = 3;

/// The part of `text` that holds the board. Lines of spaces stay unless a title or a fence shows them to be outside.
pub(crate) fn body<'a>(mut text: &'a [u8], reader: &Reader) -> &'a [u8] {
    let symbols = &reader.symbols;
    let may_hold_a_rival =
        |line| rivals::hide_in(line, reader) || !Finder::new(line, symbols).stretches(line).is_empty();
    loop {
        let (line, rest) = until(text.trim_ascii_start(), LINE_ENDS);
        let is_opening_fence = is_fence(line, symbols) && !is_blank(rest);
        let is_title = || is_title(line.trim_ascii_end(), symbols) && !may_hold_a_rival(line);
        if !is_opening_fence && (skip(rest, LINE_ENDS).is_empty() || !is_title()) {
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

/// The text under the titles that only a known size tells from rows: a short word, or one padded with separators.
pub(crate) fn under_row_like_title<'a>(text: &'a [u8], Reader { shape, symbols }: &Reader) -> Option<&'a [u8]> {
    let width = shape.height.and(shape.width)?;
    let is_title = |line: &[u8]| {
        let title = skip_back(line, SEPARATORS);
        let is_one_field = !has_any(title, DELIMITERS) || (title.starts_with(b"\"") && count(title, b"\"") == 1);
        let is_padded = has_any(&line[title.len()..], DELIMITERS) && is_one_field;
        let word = skip_back(title, b".!");
        let is_unlike_a_row = word.len() < width || word.iter().skip(1).all(u8::is_ascii_lowercase);
        let is_short = word.len() <= SHORT_TITLE && word.iter().all(u8::is_ascii_alphabetic) && is_unlike_a_row;
        (is_padded || is_short) && word.len() > 1 && Tally::of(title, symbols).letters > 0
    };
    let lines = lines(text).ok()?;
    let titles = lines.iter().take_while(|line| line.is_empty() || is_title(line)).count();
    let rest = &text[offset(text, lines.get(titles)?)..];
    (lines[..titles].iter().any(|line| !line.is_empty()) && !is_decoration(rest, symbols)).then_some(rest)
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
