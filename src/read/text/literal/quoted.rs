//! Parses a string in quotes, with the escapes of JSON, JavaScript and Python.

use super::Parser;
use crate::read::bytes::first_character;
use crate::read::items::STRING;

impl Parser<'_> {
    pub(super) fn string(&mut self, close: &[u8]) -> Option<()> {
        self.items.push(STRING);
        while !self.rest.starts_with(close) {
            if *self.rest.first()? == b'\\' {
                let character = self.escape()?;
                self.items.extend_from_slice(character.encode_utf8(&mut [0; 4]).as_bytes());
            } else {
                let character = first_character(self.rest);
                self.items.extend_from_slice(character);
                self.rest = &self.rest[character.len()..];
            }
        }
        self.rest = &self.rest[close.len()..];
        Some(())
    }

    fn escape(&mut self) -> Option<char> {
        let mut code = self.escaped_unit()?;
        if (0xD800..0xDC00).contains(&code) && self.rest.starts_with(b"\\u") {
            code = 0x10000 + ((code - 0xD800) << 10) + (self.escaped_unit()? & 0x3FF);
        }
        Some(char::from_u32(code).unwrap_or(char::REPLACEMENT_CHARACTER))
    }

    fn escaped_unit(&mut self) -> Option<u32> {
        let (digits, plain) = match *self.rest.get(1)? {
            b'x' => (2, 0),
            b'u' => (4, 0),
            b'U' => (8, 0),
            b'n' => (0, b'\n'),
            b'r' => (0, b'\r'),
            b't' => (0, b'\t'),
            byte @ (b'\\' | b'/' | b'"' | b'\'') => (0, byte),
            _ => return None,
        };
        let mut hex = self.rest.get(2..2 + digits)?.iter();
        let code = hex.try_fold(u32::from(plain), |code, &digit| Some(code << 4 | char::from(digit).to_digit(16)?))?;
        self.rest = &self.rest[2 + digits..];
        Some(code)
    }
}
