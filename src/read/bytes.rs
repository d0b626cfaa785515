//! Small tools for items, which are UTF-8 between tags that are not, and so are bytes and no `str`.

pub(super) fn is_integer(text: &[u8]) -> bool {
    let digits = text.strip_prefix(b"-").unwrap_or(text);
    !digits.is_empty() && digits.iter().all(u8::is_ascii_digit)
}

/// What follows `number` in decimal, if `text` starts with it.
pub(super) fn strip_number(text: &[u8], number: usize) -> Option<&[u8]> {
    let rest = if number < 10 { text } else { strip_number(text, number / 10)? };
    rest.strip_prefix(&[b'0' + (number % 10) as u8])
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
    if text.contains(&0xEF) {
        for byte in std::mem::take(text) {
            match (&text[..], byte) {
                ([.., 0xEF, 0xB8], 0x8E | 0x8F) => text.truncate(text.len() - 2),
                _ => text.push(byte),
            }
        }
    }
}
