//! Takes off the quotes around a whole text, with the call or the assignment that they stand in.

use super::characters::{ESCAPED_LINE_END, QUOTES};

/// The order matters: a quote that starts with another comes before it.
const DELIMITERS: [&str; 5] = ["\"\"\"", "'''", "\"", "'", "`"];

pub(super) fn removed(text: String) -> String {
    let Some(inside) = inside(&text) else { return text };
    // A backslash at the end of a line joins it to the next.
    inside.replace("\\\n", "").replace(ESCAPED_LINE_END, "\n")
}

/// What the quotes hold, if the text is one string.
fn inside(text: &str) -> Option<&str> {
    let (before, quoted) = text.split_at(text.find(QUOTES)?);
    if !leads_to_string(before.trim_ascii()) {
        return None;
    }
    let quote = DELIMITERS.into_iter().find(|quote| quoted.starts_with(quote))?;
    let inside = quoted[quote.len()..].trim_end_matches([')', ';', ',', ' ', '\n']).strip_suffix(quote)?;
    let is_one_string = !inside.contains(&quote[..1]);
    is_one_string.then_some(inside)
}

/// Whether `code` is nothing, or the start of a call or an assignment that has no rows in it.
fn leads_to_string(code: &str) -> bool {
    code.is_empty() || (code.ends_with(['(', '=']) && !code.contains(['\n', '/']))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn bare(text: &str) -> String {
        removed(text.to_owned())
    }

    #[test]
    fn quotes_come_off_with_their_call_or_assignment() {
        for text in ["'XO'", "load(\"XO\");", "board = '''XO'''\n"] {
            assert_eq!(bare(text), "XO");
        }
    }

    #[test]
    fn line_ends_are_read_as_in_a_string() {
        assert_eq!(bare(&format!("'X{ESCAPED_LINE_END}O\\\nX'")), "X\nOX");
    }

    #[test]
    fn nothing_comes_off_beside_words_rows_or_a_second_string() {
        for text in ["Try 'XO'", "X/O = 'XO'", "'X', 'O'"] {
            assert_eq!(bare(text), text);
        }
    }
}
