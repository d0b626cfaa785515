//! The ways to count labels: numbers from 0 or 1, or letters from A.

use crate::read::bytes::{skip, strip_number, strip_word};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Scheme {
    From(usize),
    Letters,
    /// As on a Go board.
    LettersWithoutI,
}

pub(super) const SCHEMES: [Scheme; 4] = [Scheme::From(0), Scheme::From(1), Scheme::Letters, Scheme::LettersWithoutI];

impl Scheme {
    /// What follows label number `index`, if `text` starts with it, perhaps after a word such as "row".
    pub(super) fn strip(self, text: &[u8], index: usize) -> Option<&[u8]> {
        let words: [&[u8]; 6] = [b"column", b"col", b"row", b"c", b"r", b""];
        words.into_iter().find_map(|word| {
            let text = strip_word(text, word)?;
            let text = if word.len() > 1 { skip(text, b" _") } else { text };
            match self {
                Self::From(first) => strip_number(text.strip_prefix(b"0").unwrap_or(b""), first + index)
                    .filter(|_| first + index < 10)
                    .or_else(|| strip_number(text, first + index)),
                _ if word.len() == 1 => None,
                _ => strip_letters(text, index + usize::from(self == Self::LettersWithoutI && index >= 8)),
            }
        })
    }
}

/// A to Z, then AA, as in a spreadsheet.
fn strip_letters(text: &[u8], index: usize) -> Option<&[u8]> {
    let rest = if index < 26 { text } else { strip_letters(text, index / 26 - 1)? };
    strip_word(rest, &[b'a' + (index % 26) as u8])
}
