//! What may stand between two cells.

use crate::read::bytes::{has_any, skip};

/// The delimiters, and then the padding and the quotes around a field.
pub(super) const SEPARATORS: &[u8] = b"|,;\t \"";
/// Those that make a field even of nothing.
pub(super) const DELIMITERS: &[u8] = SEPARATORS.split_at(4).0;
/// Those that `normalise` rewrites, for the stages before it. The last joins stones on crossings.
pub(super) const DRAWN_SEPARATORS: [&str; 7] = ["│", "┃", "║", "｜", "[", "(", "─"];

/// A bit for each kind of separator that a drawing would not mix with another, and 0 for any other byte.
pub(super) fn kind(byte: u8) -> u8 {
    match byte {
        b'|' => 1,
        b',' | b';' => 2,
        b'\t' | b' ' => 4,
        _ => 0,
    }
}

/// How much a line has besides separators.
pub(super) fn ink(line: &[u8]) -> usize {
    line.iter().filter(|&&byte| kind(byte) == 0).count()
}

/// Whether a line has bars and nothing between them.
pub(super) fn is_only_bars(line: &[u8]) -> bool {
    skip(line, b"| \t").is_empty() && line.contains(&b'|')
}

/// Whether a line has delimiters and nothing between them.
pub(super) fn is_only_separators(line: &[u8]) -> bool {
    skip(line, SEPARATORS).is_empty() && has_any(line, DELIMITERS)
}
