//! Splits text into tokens, and counts what they are made of.

use super::characters::{is_letter, is_sign};
use crate::read::symbols::{Symbols, VISIBLE};
use std::iter::Sum;
use std::ops::Add;

/// What a text is made of. `My X.. 7?` has three tokens: a word, a mark with two empties, a digit and an odd `?`.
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
    const WORD: Self = Self { tokens: 1, words: 1, marks: 0, empties: 0, digits: 0, odd: 0 };

    pub(super) fn of(text: &str, symbols: &Symbols) -> Self {
        tokens(text, symbols).map(|token| token.tally).sum()
    }

    pub(super) fn symbols(self) -> usize {
        self.marks + self.empties
    }

    /// What can be neither a symbol nor a cell's number.
    pub(super) fn foreign(self) -> usize {
        self.words + self.odd
    }

    /// All that can be seen, but for the signs between tokens.
    pub(super) fn ink(self) -> usize {
        self.symbols() + self.digits + self.foreign()
    }

    pub(super) fn is_all_symbols(self) -> bool {
        self.symbols() == self.ink()
    }

    pub(super) fn is_all_digits(self) -> bool {
        self.digits == self.ink()
    }

    /// Whether an empty cell can be seen, as a symbol or as its number.
    pub(super) fn shows_empty(self) -> bool {
        self.empties + self.digits > 0
    }

    /// The cells that can be seen: those of one token that touch, or else the tokens.
    pub(super) fn cells(self) -> usize {
        if self.tokens == 1 { self.ink() } else { self.tokens }
    }
}

impl Add for Tally {
    type Output = Self;

    fn add(self, other: Self) -> Self {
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

impl Sum for Tally {
    fn sum<I: Iterator<Item = Self>>(tallies: I) -> Self {
        tallies.fold(Self::default(), Self::add)
    }
}

/// A stretch of text between spaces and signs.
pub(super) struct Token<'a> {
    pub(super) text: &'a str,
    pub(super) tally: Tally,
}

pub(super) fn tokens<'a>(mut text: &'a str, symbols: &Symbols) -> impl Iterator<Item = Token<'a>> {
    let parts_tokens = |next: char| next == ' ' || (is_sign(next) && !symbols.uses(next));
    std::iter::from_fn(move || {
        text = text.trim_start_matches(parts_tokens);
        if text.is_empty() {
            return None;
        }
        let token = first_token(text, symbols);
        text = &text[token.text.len()..];
        Some(token)
    })
}

fn first_token<'a>(text: &'a str, symbols: &Symbols) -> Token<'a> {
    let mut tally = Tally { tokens: 1, ..Tally::default() };
    let mut letters = Letters::default();
    let mut rest = text;
    while let Some(character) = rest.chars().next() {
        if let Some((symbol, meaning)) = symbols.visible_at(rest) {
            match meaning {
                VISIBLE => tally.empties += 1,
                _ => tally.marks += 1,
            }
            rest = &rest[symbol.len()..];
            continue;
        }
        let is_first = rest.len() == text.len();
        if letters.go_on_after_apostrophe(rest) {
            // It belongs to the word, and counts as nothing.
        } else if is_sign(character) && !is_first {
            break;
        } else if character.is_ascii_digit() {
            tally.digits += 1;
        } else {
            tally.odd += 1;
            letters.note(character);
        }
        rest = &rest[character.len_utf8()..];
    }
    let text = &text[..text.len() - rest.len()];
    let is_word = letters.spell(text) && is_mostly_foreign(text, tally);
    Token { text, tally: if is_word { Tally::WORD } else { tally } }
}

/// The letters of a token that are no symbols.
#[derive(Default)]
struct Letters {
    last: Option<char>,
    /// Whether two of them were neither the same, as cells are, nor next in the alphabet, as labels are.
    are_mixed: bool,
}

impl Letters {
    fn note(&mut self, character: char) {
        if !is_letter(character) {
            return;
        }
        if let Some(last) = self.last.replace(character) {
            let is_next = u32::from(character) == u32::from(last) + 1;
            self.are_mixed |= character != last && !is_next;
        }
    }

    /// Whether `rest` starts with an apostrophe like that of "I'm".
    fn go_on_after_apostrophe(&self, rest: &str) -> bool {
        self.last.is_some() && rest.strip_prefix('\'').is_some_and(|after| after.starts_with(is_letter))
    }

    /// Whether they spell something. One letter may be a typo in a row, unless it is shouted, as in "Go!".
    fn spell(&self, token: &str) -> bool {
        self.are_mixed || (self.last.is_some() && token.ends_with('!'))
    }
}

/// Whether half of the token is no symbol. Dots at its end may be full stops, and count for neither side.
fn is_mostly_foreign(token: &str, tally: Tally) -> bool {
    let full_stops = token.len() - token.trim_end_matches('.').len();
    2 * tally.odd >= tally.ink().saturating_sub(full_stops)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn is_word(text: &str) -> bool {
        let tally = Tally::of(text, &Symbols::default());
        assert_eq!(tally.tokens, 1);
        tally.words == 1
    }

    #[test]
    fn each_character_is_counted_once() {
        let Tally { tokens, words, marks, empties, digits, odd } = Tally::of("My X..|7?", &Symbols::default());
        assert_eq!([tokens, words, marks, empties, digits, odd], [3, 1, 1, 2, 1, 1]);
    }

    #[test]
    fn a_word_has_two_letters_that_are_no_symbols() {
        assert!(is_word("my"));
        assert!(!is_word("XZO"));
    }

    #[test]
    fn the_same_letter_and_letters_in_order_make_no_word() {
        assert!(!is_word("ZZZ"));
        assert!(!is_word("ABC"));
    }

    #[test]
    fn one_letter_is_a_word_if_it_is_shouted() {
        assert!(is_word("Go!"));
    }

    #[test]
    fn an_apostrophe_does_not_end_a_word() {
        assert!(is_word("I'm"));
    }

    #[test]
    fn a_token_that_is_mostly_symbols_is_no_word() {
        assert!(!is_word("XOXmy"));
    }

    #[test]
    fn full_stops_do_not_make_a_row_of_a_word() {
        assert!(is_word("so.n..."));
        assert!(!is_word("...so.n"));
    }
}
