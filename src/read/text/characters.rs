//! The characters that the steps know by name, and the kinds of character that they tell apart.

/// What `clean` leaves of every level stroke in box drawing, and of long dashes.
pub(super) const LEVEL: char = '─';
/// What `clean` leaves of every corner and crossing in box drawing.
pub(super) const CROSSING: char = '┼';
/// What `clean` leaves of `\n` in a string. It ends a row, and not the line that the string is on.
pub(super) const ESCAPED_LINE_END: char = '\u{2028}';
/// What `literal` leaves on each line that it cut an array from.
pub(super) const LITERAL: char = '\u{fffc}';

/// What a string may stand in, once `clean` has straightened the curly ones.
pub(super) const QUOTES: [char; 3] = ['"', '\'', '`'];

/// Whether the character parts tokens.
pub(super) fn is_sign(character: char) -> bool {
    matches!(character, ' ' | '\t' | '|' | ',' | ';' | ':' | '/' | ESCAPED_LINE_END)
        || matches!(character, '[' | ']' | '(' | ')' | '"' | '\'' | '`' | '*')
}

/// Whether dividers are drawn with the character.
pub(super) fn is_stroke(character: char) -> bool {
    matches!(character, '-' | '_' | '=' | '+' | '*' | '~' | '#' | LEVEL | CROSSING)
}

/// Whether words are made of the character. Emoji, shapes and the full-width letters are left out, as they make cells.
pub(super) fn is_letter(character: char) -> bool {
    matches!(character, 'A'..='Z' | 'a'..='z' | 'À'..='\u{1fff}' | '\u{3040}'..='\u{d7ff}')
}

/// Where `part`, a slice of `whole`, starts in it.
pub(super) fn offset(whole: &str, part: &str) -> usize {
    part.as_ptr().addr() - whole.as_ptr().addr()
}

/// Each character of `text`, as a slice of it.
pub(super) fn each_character(text: &str) -> impl Iterator<Item = &str> {
    text.split_inclusive(|_| true)
}
