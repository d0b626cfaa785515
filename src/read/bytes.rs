//! Small tools for byte strings. The reader works on bytes, so that bytes which UTF-8 never uses can stand for cells.

pub(super) fn is_space(byte: u8) -> bool {
    byte == b' ' || byte == b'\t'
}

pub(super) fn is_line_end(byte: u8) -> bool {
    byte == b'\n' || byte == b'\r'
}

pub(super) fn is_blank(text: &[u8]) -> bool {
    text.trim_ascii_start().is_empty()
}

/// `text` without any of `set` at its start.
pub(super) fn skip<'a>(text: &'a [u8], set: &[u8]) -> &'a [u8] {
    &text[text.iter().take_while(|byte| set.contains(byte)).count()..]
}

/// `text` without any of `set` at its end.
pub(super) fn skip_back<'a>(text: &'a [u8], set: &[u8]) -> &'a [u8] {
    &text[..text.len() - text.iter().rev().take_while(|byte| set.contains(byte)).count()]
}

/// Splits `text` at the first of `set`, or at its end.
pub(super) fn until<'a>(text: &'a [u8], set: &[u8]) -> (&'a [u8], &'a [u8]) {
    text.split_at(text.iter().take_while(|byte| !set.contains(byte)).count())
}

pub(super) fn has_any(text: &[u8], set: &[u8]) -> bool {
    text.iter().any(|byte| set.contains(byte))
}

pub(super) fn contains(text: &[u8], part: &[u8]) -> bool {
    split_on(text, part).nth(1).is_some()
}

/// How many of `text`'s bytes are in `set`.
pub(super) fn count(text: &[u8], set: &[u8]) -> usize {
    text.iter().filter(|byte| set.contains(byte)).count()
}

/// The parts of `text` that spaces and tabs split.
pub(super) fn groups(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.split(|&byte| is_space(byte)).filter(|group| !group.is_empty())
}

/// Splits `text` at each `separator`, which may be several bytes long.
pub(super) fn split_on<'a>(text: &'a [u8], separator: &[u8]) -> impl Iterator<Item = &'a [u8]> {
    let mut rest = Some(text);
    std::iter::from_fn(move || {
        let text = rest?;
        let end = text.windows(separator.len()).position(|window| window == separator);
        rest = end.map(|end| &text[end + separator.len()..]);
        Some(&text[..end.unwrap_or(text.len())])
    })
}

pub(super) fn is_integer(text: &[u8]) -> bool {
    let digits = text.strip_prefix(b"-").unwrap_or(text);
    !digits.is_empty() && digits.iter().all(u8::is_ascii_digit)
}

/// Where `part`, a slice of `whole`, starts in it.
pub(super) fn offset(whole: &[u8], part: &[u8]) -> usize {
    part.as_ptr().addr() - whole.as_ptr().addr()
}

/// What follows `number` in decimal, if `text` starts with it.
pub(super) fn strip_number(text: &[u8], number: usize) -> Option<&[u8]> {
    let rest = if number < 10 { text } else { strip_number(text, number / 10)? };
    rest.strip_prefix(&[b'0' + (number % 10) as u8])
}

/// What follows `word` in either case, if `text` starts with it.
pub(super) fn strip_word<'a>(text: &'a [u8], word: &[u8]) -> Option<&'a [u8]> {
    let (start, rest) = text.split_at_checked(word.len())?;
    start.eq_ignore_ascii_case(word).then_some(rest)
}

/// The first character of a text that is not empty.
pub(super) fn first_character(text: &[u8]) -> &[u8] {
    &text[..1 + text[1..].iter().take_while(|&&byte| byte & 0xC0 == 0x80).count()]
}

/// The place of the first byte that is at least `floor`, which is not ASCII. Skips ASCII a word at a time.
pub(super) fn find_from(text: &[u8], floor: u8) -> Option<usize> {
    let mut rest = text;
    loop {
        while let Some((&word, after)) = rest.split_first_chunk()
            && u64::from_le_bytes(word) & 0x8080_8080_8080_8080 == 0
        {
            rest = after;
        }
        if *rest.split_off_first()? >= floor {
            return Some(text.len() - rest.len() - 1);
        }
    }
}

/// Removes U+FE0E and U+FE0F, which only choose how an emoji is drawn.
pub(super) fn remove_variation_selectors(text: &mut Vec<u8>) {
    let (mut read, mut written) = (0, 0);
    while read < text.len() {
        let length = find_from(&text[read..], 0xEF).map_or(text.len() - read, |at| at + 1);
        if read > written {
            text.copy_within(read..read + length, written);
        }
        (read, written) = (read + length, written + length);
        if matches!(text[read - 1..], [0xEF, 0xB8, 0x8E | 0x8F, ..]) {
            (read, written) = (read + 2, written - 1);
        }
    }
    text.truncate(written);
}
