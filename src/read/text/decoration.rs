//! What would pass for a blank board by itself, but among words is none: a divider, or a list of the free cells.

use super::separators::SEPARATORS;
use crate::read::bytes::{count, has_any, skip, skip_back, strip_number, until};
use crate::read::symbols::{O, Symbols, X};

const DIGITS: &[u8] = b"0123456789";

pub(super) fn is_decoration(text: &[u8], symbols: &Symbols) -> bool {
    let text = text.trim_ascii();
    let (first, underline) = until(text, b"\r\n");
    let list = if is_divider(underline.trim_ascii()) { first } else { text };
    (is_divider(text) || lists_cells(skip_back(list, b".")))
        && !text.iter().any(|&byte| matches!(symbols.of_byte(byte), X | O))
}

fn is_divider(line: &[u8]) -> bool {
    let is_wide = line.starts_with("➖➖➖".as_bytes()) && line.chunks(3).all(|dash| dash == "➖".as_bytes());
    is_wide || (skip(line, b"-_=*~+|:> ").is_empty() && has_any(line, b"-_=*~"))
}

/// Whether `text` counts up from 0 or 1 in one list. The rows of a grid are joined in another way than its cells.
fn lists_cells(text: &[u8]) -> bool {
    let is_one_list = count(text, b"[") == 1 && !text.contains(&b';');
    let may_be_row_labels = !is_one_list && has_any(text, b"\r\n") && has_any(text, SEPARATORS);
    let is_sign = |byte: &u8| SEPARATORS.contains(byte) || b"[](){}'/>\r\n".contains(byte);
    if may_be_row_labels || !text.iter().all(|byte| byte.is_ascii_digit() || is_sign(byte)) {
        return false;
    }
    let (mut rest, mut first_joint) = (until(text, DIGITS).1, None);
    let mut number = usize::from(!rest.starts_with(b"0"));
    while let Some(after) = strip_number(rest, number) {
        let joint;
        (joint, rest) = until(after, DIGITS);
        if rest.is_empty() || (*first_joint.get_or_insert(joint) != joint && !is_one_list) {
            return rest.is_empty() && first_joint.is_some();
        }
        number += 1;
    }
    false
}
