//! Tells words from cells, labels and strokes.

use crate::read::bytes::{first_character, groups, skip, strip_word, until};
use crate::read::symbols::{BLANK, O, Symbols, UNKNOWN, X};
use crate::read::text::literal::opens;

/// More cells side by side than a sentence would name.
const LONG_RUN: usize = 6;

/// What a text is made of.
#[derive(Default)]
pub(crate) struct Tally {
    /// The letters in its words, besides those that are symbols.
    pub(super) letters: usize,
    /// The symbols in it, even those inside words.
    pub(super) cells: usize,
    /// The players' marks outside words.
    pub(crate) marks: usize,
    /// Whether it has a letter outside ASCII or an emoji, which can be a word by itself.
    has_foreign_letter: bool,
    /// Whether many cells stand together, with a mark among them.
    pub(crate) has_long_run: bool,
}

impl Tally {
    pub(crate) fn of(text: &[u8], symbols: &Symbols) -> Self {
        let (mut tally, mut run) = (Self::default(), Word::default());
        let mut rest = text;
        while !rest.is_empty() {
            let is_ascii = rest[0].is_ascii();
            let word = Word::take(&mut rest, symbols);
            tally.has_foreign_letter |= !is_ascii && word.letters > 0;
            rest = &rest[rest.first().map_or(0, |_| first_character(rest).len())..];
            tally.cells += word.cells;
            if word.letters + word.digits > 0 {
                run = Word::default();
            }
            if word.letters == 0 {
                tally.marks += word.marks;
                // Where the symbols are digits, other digits make a number of them.
                if word.digits == 0 || symbols.number_empty_cells() {
                    (run.cells, run.marks) = (run.cells + word.cells, run.marks + word.marks);
                }
                tally.has_long_run |= run.cells >= LONG_RUN && run.marks > 0;
            } else if word.letters + word.marks > 1 {
                tally.letters += word.letters;
            }
        }
        tally
    }

    /// One odd letter among cells is a stray symbol, not a word.
    pub(super) fn has_words(&self) -> bool {
        self.letters > 1
    }
}

/// Whether a line holds words besides its label, or is punctuated as no row is: `OK!`, `X: 2`, `b = [`, `{b:`.
pub(super) fn is_prose(line: &[u8], symbols: &Symbols) -> bool {
    let start = skip(line, b" \t|>*\"");
    let unlabelled =
        strip_word(start, b"row").filter(|rest| skip(rest, b" _").first().is_some_and(u8::is_ascii_alphanumeric));
    let is_alphabet = start.len() > 1
        && start.trim_ascii().iter().zip(b'a'..=b'z').all(|(byte, letter)| byte.to_ascii_lowercase() == letter);
    let has_sign = |text: &[u8], sign: u8| text.contains(&sign) && symbols.of_byte(sign) == UNKNOWN;
    let names_a_list = until(line, b"=").1.get(1..).is_some_and(|value| opens(value.trim_ascii_start()));
    let tally = Tally::of(unlabelled.unwrap_or(line), symbols);
    (!is_alphabet && tally.has_words())
        || (tally.cells == 0 && tally.has_foreign_letter)
        || has_sign(line, b'!')
        || line.windows(2).any(|pair| b"XO\"'".contains(&pair[0]) && has_sign(&pair[1..], b':'))
        || (names_a_list && has_sign(line, b'='))
        || has_sign(until(line, b"{").1, b':')
}

/// Symbols, digits and letters that touch.
#[derive(Default)]
pub(super) struct Word {
    pub(super) cells: usize,
    marks: usize,
    pub(super) digits: usize,
    pub(super) letters: usize,
}

impl Word {
    /// `None` if a space or a sign stands in `text`.
    pub(super) fn of(mut text: &[u8], symbols: &Symbols) -> Option<Self> {
        Some(Self::take(&mut text, symbols)).filter(|_| text.is_empty())
    }

    /// Takes the word that `text` starts with, which may be empty.
    fn take(text: &mut &[u8], symbols: &Symbols) -> Self {
        let mut word = Self::default();
        while !text.is_empty() {
            let (meaning, length) = symbols.at_start(text);
            let character = if meaning == UNKNOWN { first_character(text) } else { &text[..length] };
            match character {
                _ if meaning == BLANK => break,
                _ if meaning != UNKNOWN => {
                    word.cells += 1;
                    word.marks += usize::from(meaning == X || meaning == O);
                }
                [b'0'..=b'9'] => word.digits += 1,
                [b'a'..=b'z' | b'A'..=b'Z'] => word.letters += 1,
                // ASCII's signs, Latin-1's, general punctuation, keycaps, box drawing, and the full-width bar.
                [_] | [0xC2, _] | [0xE2, 0x80 | 0x83 | 0x94 | 0x95, _] | [0xEF, 0xBD, 0x9C] => break,
                _ => word.letters += 1,
            }
            *text = &text[character.len()..];
        }
        word
    }
}

/// Whether `text` holds a word, and more after a space.
pub(super) fn is_phrase(text: &[u8], symbols: &Symbols) -> bool {
    groups(text).nth(1).is_some() && is_prose(text, symbols)
}
