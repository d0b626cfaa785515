//! Splits text into tokens, and counts what they are made of.

use crate::read::bytes::{count, cut, has};
use crate::read::symbols::{Symbols, VISIBLE};

/// What is left of box drawing's level strokes, and of its corners and crossings.
pub(super) const LEVEL: char = '─';
pub(super) const CROSSING: char = '┼';
/// What is left of `\n` in a string. It ends a row, and not the line that the string is on.
pub(super) const ESCAPED_LINE_END: char = '\u{2028}';

#[derive(Clone, Copy, Default)]
pub(super) struct Tally {
    pub(super) tokens: usize,
    /// The tokens that are words. The counts below are of the others.
    pub(super) words: usize,
    pub(super) marks: usize,
    /// Empty cells that can be seen.
    pub(super) empties: usize,
    /// Digits that are no symbols.
    pub(super) digits: usize,
    /// Any other characters.
    pub(super) odd: usize,
}

impl Tally {
    pub(super) fn of(text: &str, symbols: &Symbols) -> Self {
        tokens(text, symbols).fold(Self::default(), |sum, (_, token)| sum.plus(token))
    }

    pub(super) fn symbols(self) -> usize {
        self.marks + self.empties
    }

    /// What can be neither a symbol nor a cell's number.
    pub(super) fn foreign(self) -> usize {
        self.words + self.odd
    }

    pub(super) fn ink(self) -> usize {
        self.symbols() + self.digits + self.foreign()
    }

    pub(super) fn shows_empty(self) -> bool {
        self.empties + self.digits > 0
    }

    /// The cells that can be seen: those of one token that touch, or else the tokens.
    pub(super) fn cells(self) -> usize {
        if self.tokens == 1 { self.ink() } else { self.tokens }
    }

    pub(super) fn plus(self, other: Self) -> Self {
        Self {
            tokens: self.tokens + other.tokens,
            words: self.words + other.words,
            marks: self.marks + other.marks,
            empties: self.empties + other.empties,
            digits: self.digits + other.digits,
            odd: self.odd + other.odd,
        }
    }
}

/// The stretches of `text` between spaces and signs, each with its own tally.
pub(super) fn tokens<'a>(mut text: &'a str, symbols: &Symbols) -> impl Iterator<Item = (&'a str, Tally)> {
    std::iter::from_fn(move || {
        text = text.trim_start_matches(|next| is_sign(next) && (next == ' ' || !symbols.uses(next)));
        let (token, tally) = first_token(text, symbols);
        text = cut(text, token.len()).1;
        (!token.is_empty()).then_some((token, tally))
    })
}

/// A word is half letters or more. Two of them are no symbols, so that one typo makes no word of a row, and are
/// neither the same nor next in the alphabet, as labels are.
fn first_token<'a>(text: &'a str, symbols: &Symbols) -> (&'a str, Tally) {
    let (mut tally, mut rest) = (Tally { tokens: 1, ..Tally::default() }, text);
    let (mut last_letter, mut has_two_letters) = (None, false);
    while let Some(character) = rest.chars().next() {
        let mut length = character.len_utf8();
        match symbols.visible_at(rest) {
            Some((symbol, meaning)) => {
                length = symbol.len();
                if meaning == VISIBLE { tally.empties += 1 } else { tally.marks += 1 }
            }
            // The apostrophe of "I'm".
            None if character == '\'' && last_letter.is_some() && cut(rest, 1).1.starts_with(is_letter) => {}
            None if is_sign(character) && rest.len() < text.len() => break,
            None if character.is_ascii_digit() => tally.digits += 1,
            None => {
                tally.odd += 1;
                let last = if is_letter(character) { last_letter.replace(u32::from(character)) } else { None };
                has_two_letters |= last.is_some_and(|last| ![last, last + 1].contains(&character.into()));
            }
        }
        rest = cut(rest, length).1;
    }
    let token = cut(text, text.len() - rest.len()).0;
    let full_stops = token.len() - token.trim_end_matches('.').len();
    let is_spelt = has_two_letters || (last_letter.is_some() && token.ends_with('!'));
    let is_word = is_spelt && 2 * tally.odd + full_stops >= tally.ink();
    (token, if is_word { Tally { tokens: 1, words: 1, ..Tally::default() } } else { tally })
}

/// Where `part`, a slice of `whole`, starts in it.
pub(super) fn offset(whole: &str, part: &str) -> usize {
    part.as_ptr().addr() - whole.as_ptr().addr()
}

fn is_sign(character: char) -> bool {
    matches!(character, ' ' | '\t' | '|' | ',' | ';' | ':' | '/' | ESCAPED_LINE_END)
        || matches!(character, '[' | ']' | '(' | ')' | '"' | '\'' | '`' | '*')
}

/// Near enough, without Unicode's tables: emoji and shapes lie outside these ranges.
pub(super) fn is_letter(character: char) -> bool {
    matches!(character, 'A'..='Z' | 'a'..='z' | 'À'..='\u{1fff}' | '\u{3040}'..='\u{d7ff}')
}

/// The most cells that stand together in a line of words, and how many they are.
pub(super) fn longest_run(line: &str, symbols: &Symbols) -> (Tally, usize) {
    let mut longest = (Tally::default(), 0);
    for clause in line.split([':', '(', ')']) {
        let (mut run, mut cells, mut end) = (Tally::default(), 0, 0);
        for (token, tally) in tokens(clause, symbols) {
            let start = offset(clause, token);
            let gap = clause.get(end..start).filter(|_| run.tokens > 0).unwrap_or("");
            end = start + token.len();
            (run, cells) = match tally.foreign() {
                // Cells that touch are a row, and only a slash joins rows. Two commas have a blank cell between them.
                0 if has(gap, '/') => (run.plus(tally), cells + tally.ink()),
                0 => (run.plus(tally), (cells + count(gap, ',').max(1)).max(tally.ink())),
                _ => (Tally::default(), 0),
            };
            longest = if cells > longest.1 { (run, cells) } else { longest };
        }
    }
    longest
}
