//! A caller's value as bytes: each item is a tag, which UTF-8 never uses, and then its text.
//!
//! `[["X", null], ["O", 4]]` is `OPEN OPEN STRING X VALUE CLOSE OPEN STRING O VALUE 4 CLOSE`. The outer array has
//! no `CLOSE`.

use super::bytes::find_from;

/// The lowest tag, so that one comparison finds any of them.
pub(crate) const STRING: u8 = 0xFA;
pub(crate) const VALUE: u8 = 0xFB;
pub(crate) const OPEN: u8 = 0xFC;
pub(crate) const CLOSE: u8 = 0xFD;
pub(crate) const OTHER: u8 = 0xFE;
pub(crate) const TOO_LARGE: u8 = 0xFF;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Item<'a> {
    String(&'a [u8]),
    /// A number or a boolean as it prints, or no text for null.
    Value(&'a [u8]),
    Open,
    Close,
    /// Something that is no symbol, described: "a function", or no text for an object.
    Other(&'a [u8]),
    /// Stands for a whole value that is past the limits.
    TooLarge,
}

impl<'a> Item<'a> {
    pub(crate) fn printed(self) -> &'a [u8] {
        match self {
            Self::Value([]) => b"null",
            Self::Other([]) => b"an object",
            Self::String(text) | Self::Value(text) | Self::Other(text) => text,
            _ => b"an array",
        }
    }
}

#[derive(Clone)]
pub(crate) struct Items<'a>(&'a [u8]);

impl<'a> Items<'a> {
    pub(crate) fn new(bytes: &'a [u8]) -> Self {
        Self(bytes)
    }

    pub(super) fn bytes_left(&self) -> usize {
        self.0.len()
    }
}

impl<'a> Iterator for Items<'a> {
    type Item = Item<'a>;

    fn next(&mut self) -> Option<Item<'a>> {
        let (&tag, rest) = self.0.split_first()?;
        let (text, rest) = rest.split_at(find_from(rest, STRING).unwrap_or(rest.len()));
        self.0 = rest;
        Some(match tag {
            STRING => Item::String(text),
            VALUE => Item::Value(text),
            OPEN => Item::Open,
            CLOSE => Item::Close,
            OTHER => Item::Other(text),
            TOO_LARGE => Item::TooLarge,
            _ => return None,
        })
    }
}
