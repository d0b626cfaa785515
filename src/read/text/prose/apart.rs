//! Finds what a line of words sets apart: in brackets, in quotes, as code, or after a colon.

use super::words::Tally;
use super::{MAX_PIECES, foreign};
use crate::read::bytes::{is_line_end, offset, until};
use crate::read::symbols::Symbols;

/// Goes through a text once. A list may run on over later lines, so each of the two kinds keeps a mark that no later
/// search starts before.
pub(super) struct Finder<'a, 'b> {
    text: &'a [u8],
    symbols: &'b Symbols,
    /// Where the last stretch ends.
    pub(super) taken: usize,
    /// Where the last list in parentheses or braces ends, even if it was no stretch.
    searched: usize,
}

impl<'a, 'b> Finder<'a, 'b> {
    pub(super) fn new(text: &'a [u8], symbols: &'b Symbols) -> Self {
        Self { text, symbols, taken: 0, searched: 0 }
    }

    /// The stretches that start in `line`, which is a part of the text after those given so far.
    pub(super) fn stretches(&mut self, line: &'a [u8]) -> Vec<&'a [u8]> {
        let (text, symbols, start) = (self.text, self.symbols, offset(self.text, line));
        let may_be_cells = |part: &[u8]| !Tally::of(part, symbols).has_words() || foreign::in_list(part, symbols) > 0;
        let mut found = Vec::new();
        let mut at = 0;
        while at < line.len() && found.len() <= MAX_PIECES {
            let rest = &text[start + at..];
            let (stretch, length) = match rest {
                // A list with a word in it is kept, so that its refusal can name the cell.
                [b'[', ..] => {
                    let list = list(rest);
                    (Some(list), list.len())
                }
                _ if start + at >= self.searched && opens_list(&line[..at], rest) => {
                    let list = list(rest);
                    self.searched = start + at + list.len();
                    if may_be_cells(list) { (Some(list), list.len()) } else { (None, 1) }
                }
                [quote @ (b'`' | b'"'), ..] if line[at + 1..].contains(quote) => {
                    let quoted = until(&line[at + 1..], &[*quote]).0;
                    (Some(quoted).filter(|quoted| may_be_cells(quoted)), quoted.len() + 2)
                }
                _ => (None, 1),
            };
            at += length;
            found.extend(stretch.filter(|stretch| stretch.len() > 2));
        }
        if let ([], (_, [_, b' ', rest @ ..])) = (&found[..], until(line, b":")) {
            found.extend(Some(rest).filter(|rest| may_be_cells(rest)));
        }
        self.taken = self.taken.max(start + at);
        found
    }
}

/// Whether a parenthesis or a brace starts a list, and not a remark.
fn opens_list(before: &[u8], text: &[u8]) -> bool {
    matches!(text, [b'(' | b'{', b'(' | b'{' | b'\'', ..])
        || (matches!(text, [b'(' | b'{', ..]) && matches!(before, [.., b'='] | [.., b'=', b' ']))
}

/// The list that `text` starts with. It ends at a key's colon, and if it is not closed, with the first line that
/// cannot go on.
fn list(text: &[u8]) -> &[u8] {
    let (mut depth, mut last, mut has_brace) = (0, b'[', false);
    for (index, &byte) in text.iter().enumerate() {
        has_brace |= byte == b'{';
        match byte {
            b'[' | b'(' | b'{' => depth += 1,
            b']' | b')' | b'}' if depth == 1 => return &text[..=index],
            b']' | b')' | b'}' => depth -= 1,
            b':' if has_brace => return &text[..index],
            _ if is_line_end(byte) && last.is_ascii_alphabetic() && depth == 1 => return &text[..index],
            _ => {}
        }
        if !byte.is_ascii_whitespace() {
            last = byte;
        }
    }
    text
}
