//! What consoles add when they print an array.

use crate::board::Size;
use crate::read::bytes::{is_blank, skip, split_on, strip_number};
use crate::read::text::lines::lines;

/// The array literal that `console.table` has printed as `text`, in a terminal or in a browser.
pub(crate) fn from_console_table(text: &[u8]) -> Option<Vec<u8>> {
    let is_rule = |line: &[u8]| ["┌", "├", "└"].iter().any(|corner| line.trim_ascii().starts_with(corner.as_bytes()));
    let separator = if is_rule(text) { "│" } else { text.trim_ascii().starts_with(b"(i").then_some("\t")? }.as_bytes();
    let mut table = lines(text).ok()?.into_iter().filter(|line| !is_blank(line) && !is_rule(line));

    let header = fields(table.next()?, separator);
    let [b"(index)" | b"(idx)", columns @ ..] = &header[..] else { return None };
    let is_nested = !matches!(columns, [b"Values" | b"Value"]);
    let is_number = |field: &[u8], number| strip_number(field, number) == Some(b"");
    if is_nested && !columns.iter().enumerate().all(|(index, column)| is_number(column, index)) {
        return None;
    }
    let mut literal = b"[".to_vec();
    for (index, line) in table.enumerate() {
        let row = fields(line, separator);
        let (_, entries) =
            row.split_first().filter(|(label, _)| is_number(label, index) && row.len() == header.len())?;
        literal.extend_from_slice(if is_nested { b"[" } else { b"" });
        for entry in entries {
            literal.extend_from_slice(if entry.is_empty() { b"null" } else { entry });
            literal.push(b',');
        }
        literal.extend_from_slice(if is_nested { b"]," } else { b"" });
    }
    literal.push(b']');
    Some(literal)
}

fn fields<'a>(line: &'a [u8], separator: &'a [u8]) -> Vec<&'a [u8]> {
    let inside = line.trim_ascii().strip_prefix(separator).and_then(|rest| rest.strip_suffix(separator));
    split_on(inside.unwrap_or(line), separator).map(<[u8]>::trim_ascii).take(Size::MAX_SIDE + 2).collect()
}

/// `text` without the length that a browser prints before an array: `(9) [`.
pub(super) fn without_length(text: &[u8]) -> &[u8] {
    match text {
        [b'(', rest @ ..] if rest.first().is_some_and(u8::is_ascii_digit) => skip(rest, b"0123456789")
            .strip_prefix(b")")
            .map(|rest| skip(rest, " \u{a0}".as_bytes()))
            .filter(|list| list.starts_with(b"["))
            .unwrap_or(text),
        _ => text,
    }
}
