//! Signs that a text holds more than moves: their numbers, a variation or a remark. Each would read as a legal game.

use super::spot::Part;
use super::tokens::{Kind, Tokens};

/// Two lines that start with 1 and 2 are too often a game written a round at a time.
const FEWEST_NUMBERED_LINES: usize = 3;

/// Whether each line that holds several entries starts with its own number, as a spreadsheet's rows do.
pub(super) fn has_numbered_lines(text: &str) -> bool {
    let (mut line, mut numbered) = (0, 0);
    for mut entries in text.split(['\n', '\r']).map(Tokens::new) {
        let Some(first) = entries.next() else { continue };
        // A last line such as "X wins" does not make the numbers above it moves.
        if first.kind != Kind::Digits {
            break;
        }
        line += 1;
        match (Part::parse(first.text), entries.next()) {
            (_, None) => {}
            (Some(Part::Number(number)), Some(_)) if number == line => numbered += 1,
            _ => return false,
        }
    }
    numbered >= FEWEST_NUMBERED_LINES
}

/// Whether, of the parts on either side of `gap`, just one stands in brackets that the other is outside.
pub(super) fn is_lopsided(gap: &[u8]) -> bool {
    let (mut closed, mut opened) = (0, 0);
    for byte in gap {
        match byte {
            b'(' | b'[' | b'{' => opened += 1,
            b')' | b']' | b'}' if opened > 0 => opened -= 1,
            b')' | b']' | b'}' => closed += 1,
            _ => {}
        }
    }
    (closed > 0) != (opened > 0)
}
