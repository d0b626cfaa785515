//! Whole numbers that NumPy and pandas print as floats: `1.`, `1.0`, `1.00e+00`, `-0.`.

use super::separators::kind;
use crate::read::bytes::{is_integer, until};
use crate::read::symbols::{Symbols, UNKNOWN};

/// The integer that `text` is, with or without a fraction of zero.
pub(super) fn whole_number(text: &[u8]) -> Option<&[u8]> {
    let (whole, fraction) = until(text.strip_suffix(b"e+00").unwrap_or(text), b".");
    let is_whole = is_integer(whole) && fraction.iter().skip(1).all(|&digit| digit == b'0');
    is_whole.then_some(if whole == b"-0" { b"0" } else { whole })
}

/// `text` with integers for such floats. `None` if it has none, or if a point may be a cell.
pub(super) fn as_integers(mut text: &[u8], symbols: &Symbols) -> Option<Vec<u8>> {
    if symbols.of_byte(b'.') != UNKNOWN {
        return None;
    }
    let (length, mut plain) = (text.len(), Vec::new());
    while !text.is_empty() {
        let (word, rest) =
            text.split_at(text.iter().take_while(|&&byte| kind(byte) == 0 && !b"\r\n/[]".contains(&byte)).count());
        plain.extend_from_slice(whole_number(word).unwrap_or(word));
        let gap;
        (gap, text) = rest.split_at(rest.len().min(1));
        plain.extend_from_slice(gap);
    }
    (plain.len() < length).then_some(plain)
}
