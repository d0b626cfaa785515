//! Cuts a text into runs of digits, runs of letters, move numbers and junk.

use super::spot::Part;
use std::ops::Range;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Kind {
    Digits,
    Letters,
    /// Digits and a full stop or a colon.
    MoveNumber,
    /// Anything else, up to the next separator.
    Junk,
}

#[derive(Clone, Copy)]
pub(crate) struct Token<'a> {
    pub(crate) kind: Kind,
    /// The separators before it.
    pub(crate) gap: &'a str,
    pub(crate) text: &'a str,
    /// Where it starts, in bytes.
    pub(crate) start: usize,
    /// Whether a digit or a letter comes directly before or after it.
    pub(crate) touches: bool,
}

impl Token<'_> {
    pub(crate) fn stands_alone(self) -> bool {
        self.text.len() == 1 && !self.touches
    }

    /// Its value, if it is digits that touch no letter.
    pub(crate) fn number(self) -> Option<usize> {
        if self.touches { None } else { Part::parse(self.text)?.number() }
    }

    /// Its value, if it is a [`Kind::MoveNumber`].
    pub(crate) fn move_number(self) -> Option<usize> {
        Part::parse(self.text.strip_suffix(['.', ':'])?)?.number()
    }

    pub(crate) fn span(self) -> Range<usize> {
        self.start..self.start + self.text.len()
    }
}

#[derive(Clone)]
pub(crate) struct Tokens<'a> {
    text: &'a str,
    at: usize,
    /// Whether a round bracket has been opened, so that a `)` can be its end.
    has_opened: bool,
}

pub(crate) fn is_separator(character: char) -> bool {
    character.is_whitespace() || matches!(character, ',' | ';' | '_' | '(' | ')' | '[' | ']' | '{' | '}' | '\u{feff}')
}

impl<'a> Tokens<'a> {
    pub(crate) fn new(text: &'a str) -> Self {
        Self { text, at: 0, has_opened: false }
    }

    /// Where the next token's gap starts, in bytes.
    pub(crate) fn offset(&self) -> usize {
        self.at
    }

    /// Passes over all that is left before the next separator.
    pub(crate) fn finish_word(&mut self) {
        while let Some(character) = self.character().filter(|&character| !is_separator(character)) {
            self.at += character.len_utf8();
        }
    }

    fn character(&self) -> Option<char> {
        self.text.get(self.at..)?.chars().next()
    }

    fn pass_gap(&mut self) {
        while let Some(character) = self.character().filter(|&character| is_separator(character)) {
            self.has_opened |= character == '(';
            // "1) 4 2) 0" numbers its moves. It is not the cells 1, 4, 2 and 0.
            if character == ')' && !self.has_opened {
                break;
            }
            self.at += character.len_utf8();
        }
    }
}

impl<'a> Iterator for Tokens<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        let (bytes, gap_start) = (self.text.as_bytes(), self.at);
        self.pass_gap();
        let (start, first) = (self.at, self.character()?);
        let mut kind = match first {
            '0'..='9' => Kind::Digits,
            'a'..='z' | 'A'..='Z' => Kind::Letters,
            _ => Kind::Junk,
        };
        let continues = |byte: &&u8| byte.is_ascii_alphanumeric() && byte.is_ascii_digit() == (kind == Kind::Digits);
        self.at += first.len_utf8();
        self.at += bytes[self.at..].iter().take_while(continues).count();

        let is_part = |at: usize| bytes.get(at).is_some_and(u8::is_ascii_alphanumeric);
        let touches_last = is_part(start.wrapping_sub(1));
        if let (Kind::Digits, [b'.' | b':', after @ ..]) = (kind, &bytes[self.at..]) {
            // Nothing tells where the move ends in "h82.", "1.5" may be a fraction, and "1:2" a pair.
            let is_unclear = touches_last || after.first().is_some_and(u8::is_ascii_digit);
            kind = if is_unclear { Kind::Junk } else { Kind::MoveNumber };
            self.at += 1;
        }
        if kind == Kind::Junk {
            self.finish_word();
        }
        let (gap, text) = (&self.text[gap_start..start], &self.text[start..self.at]);
        Some(Token { kind, gap, text, start, touches: touches_last || is_part(self.at) })
    }
}
