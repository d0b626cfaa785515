//! Rewrites a text so that every mark and every piece of decoration is one byte.
//!
//! Upright strokes and brackets become `|`, level box strokes `LEVEL`, and corners `CROSSING`. Bold and code marks go.

use super::rows::Sides;
use crate::board::Size;
use crate::read::attempt::Attempt;
use crate::read::bytes::skip;
use crate::read::reserved::{CROSSING, LEVEL, STAND_IN};
use crate::read::shape::too_large;
use crate::read::symbols::{BLANK, CELL_BITS, Symbols, UNSETTLED};

/// Also tells whether there were brackets, which are told from bars here or never.
pub(super) fn normalise(mut rest: &[u8], symbols: &Symbols) -> Attempt<(Vec<u8>, Sides)> {
    let (mut text, mut sides) = (Vec::with_capacity(rest.len()), Sides::Unknown);
    let mut room = Size::MAX_SIDE * Size::MAX_SIDE;
    while let Some(&first) = rest.first() {
        let (byte, length) = if let Some((byte, length)) = stand_in(rest, symbols) {
            room = room.checked_sub(1).ok_or_else(too_large)?;
            (Some(byte), length)
        } else {
            if first == b'[' || first == b'(' {
                sides = Sides::Brackets;
            }
            decoration(rest, sides == Sides::Brackets)
        };
        text.extend(byte);
        rest = &rest[length..];
    }
    Ok((text, sides))
}

/// Hides a symbol from the later stages, unless they must see it because it can also be a label or a rule.
fn stand_in(text: &[u8], symbols: &Symbols) -> Option<(u8, usize)> {
    let (meaning, length) = symbols.at_start(text);
    let stays = || {
        matches!(text[..length], [b'-' | b'_' | b'.' | b' ']) || text[..length].iter().all(u8::is_ascii_alphanumeric)
    };
    (meaning & (UNSETTLED | BLANK) == 0 && !stays()).then(|| (STAND_IN + (meaning & CELL_BITS), length))
}

/// What the start of `text` becomes, and how many bytes that takes up.
fn decoration(text: &[u8], in_brackets: bool) -> (Option<u8>, usize) {
    match *text {
        [b'*', b'*', ..] => (None, 2),
        [b'`', ..] => (None, 1),
        // The keycap around a digit.
        [0xE2, 0x83, 0xA3, ..] => (None, 3),
        [b'[' | b'(', ..] => (Some(b'|'), 1),
        [b']' | b')', ..] if in_brackets => match skip(&text[1..], b" \t,;|") {
            [b'[' | b'(', rest @ ..] => (Some(b'|'), text.len() - rest.len()),
            _ => (Some(b'|'), 1),
        },
        // A no-break space, then U+0085, U+2028 and U+2029, which end lines.
        [0xC2, 0xA0, ..] => (Some(b' '), 2),
        [0xC2, 0x85, ..] => (Some(b'\n'), 2),
        [0xE2, 0x80, 0xA8 | 0xA9, ..] => (Some(b'\n'), 3),
        // The en dash and the em dash, then the full-width bar.
        [0xE2, 0x80, 0x93 | 0x94, ..] if text[3..].starts_with(&text[..3]) => {
            (Some(LEVEL), text.chunks(3).take_while(|&dash| dash == &text[..3]).count() * 3)
        }
        [0xEF, 0xBD, 0x9C, ..] => (Some(b'|'), 3),
        // The diagonals look like marks, so they must not pass for a rule.
        [0xE2, 0x95, 0xB1..=0xB3, ..] => (Some(text[0]), 1),
        [0xE2, high @ (0x94 | 0x95), low, ..] => (Some(box_stroke((high & 1) << 6 | low & 0x3F)), 3),
        _ => (Some(text[0]), 1),
    }
}

/// The stroke of the box-drawing character U+2500 + `index`.
fn box_stroke(index: u8) -> u8 {
    match index {
        0x00..=0x0B | 0x4C..=0x4F if index & 2 == 0 => LEVEL,
        0x00..=0x0B | 0x4C..=0x4F | 0x51 => b'|',
        0x50 => LEVEL,
        _ => CROSSING,
    }
}
