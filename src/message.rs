//! The phrases that messages are made of. Each is `Display`, for use in `format!`.

use crate::board::{Line, Player, Size};
use std::fmt::{self, Display, Formatter, Write};

/// The most characters of a caller's text that one quotation shows.
const EXCERPT: usize = 16;

impl Display for Player {
    fn fmt(&self, formatter: &mut Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.name())
    }
}

/// "1 mark", "2 marks".
pub(crate) struct Count(pub(crate) usize, pub(crate) &'static str);

impl Display for Count {
    fn fmt(&self, formatter: &mut Formatter<'_>) -> fmt::Result {
        let Self(count, noun) = self;
        write!(formatter, "{count} {noun}{}", if *count == 1 { "" } else { "s" })
    }
}

/// A cell, as "row 1, column 2".
pub(crate) struct Place(pub(crate) Size, pub(crate) usize);

impl Display for Place {
    fn fmt(&self, formatter: &mut Formatter<'_>) -> fmt::Result {
        let (row, column) = self.0.place(self.1);
        write!(formatter, "row {}, column {}", row + 1, column + 1)
    }
}

/// "3 in a row from row 1, column 1 to row 1, column 3".
pub(crate) struct Run(pub(crate) Size, pub(crate) Line);

impl Display for Run {
    fn fmt(&self, formatter: &mut Formatter<'_>) -> fmt::Result {
        let Self(size, line) = *self;
        let (first, last) = (Place(size, line.start), Place(size, line.cell(line.length - 1)));
        match line.length {
            1 => write!(formatter, "1 in a row at {first}"),
            length => write!(formatter, "{length} in a row from {first} to {last}"),
        }
    }
}

/// The start of a caller's text, with what cannot be seen spelt out.
pub(crate) struct Excerpt<'a>(pub(crate) &'a [u8]);

impl Display for Excerpt<'_> {
    fn fmt(&self, formatter: &mut Formatter<'_>) -> fmt::Result {
        // The text may be megabytes long. This is enough for one character more than is shown.
        let start = String::from_utf8_lossy(&self.0[..self.0.len().min(4 * (EXCERPT + 1))]);
        for (index, character) in start.chars().enumerate() {
            match character {
                _ if index == EXCERPT => return formatter.write_char('…'),
                _ if is_invisible(character) => write!(formatter, "\\u{:04X}", u32::from(character))?,
                _ => formatter.write_char(character)?,
            }
        }
        Ok(())
    }
}

/// Controls, odd spaces and direction marks, which would hide the fault or garble a log.
fn is_invisible(character: char) -> bool {
    matches!(character, '\0'..='\x1f' | '\x7f'..='\u{a0}' | '\u{ad}' | '\u{61c}' | '\u{3000}' | '\u{feff}')
        || matches!(character, '\u{2000}'..='\u{200f}' | '\u{2028}'..='\u{202f}' | '\u{205f}'..='\u{206f}')
}
