//! Makes one string of the string literals that a program joins, as its language would.
//!
//! ```text
//! "XO.\n" +        "XO.\n"
//! ".X.\n" +        ".X.\n"        Both become "XO.\n.X.\nO..", on the first of their lines.
//! "O.."            "O.."
//! ```

use super::characters::ESCAPED_LINE_END;

const QUOTES: [char; 2] = ['"', '\''];
const ROW_ENDS: [char; 2] = [ESCAPED_LINE_END, '/'];

pub(super) fn merged(text: String) -> String {
    if !QUOTES.into_iter().any(|quote| text.contains(quote)) {
        return text;
    }
    let mut merged = String::with_capacity(text.len());
    let mut rest = text.as_str();
    while let Some(start) = rest.find(QUOTES) {
        let (before, from_quote) = rest.split_at(start);
        let chain = Chain::at_start(from_quote);
        rest = &from_quote[chain.source.len()..];
        merged += before;
        if chain.is_one_string(before) && !has_more_terms(before, rest) {
            chain.write_to(&mut merged);
        } else {
            merged += chain.source;
        }
    }
    merged + rest
}

/// Whether something that is no literal is added too, which may be more rows.
fn has_more_terms(before: &str, after: &str) -> bool {
    before.trim_ascii_end().ends_with('+') || after.trim_ascii_start().starts_with('+')
}

/// Literals with nothing between them but white space or a plus.
struct Chain<'a> {
    /// What each has between its quotes.
    strings: Vec<&'a str>,
    has_plus: bool,
    /// From the first quote to the last. A quote that is never closed is a chain of no strings.
    source: &'a str,
}

impl<'a> Chain<'a> {
    /// `text` starts with a quote.
    fn at_start(text: &'a str) -> Self {
        let mut chain = Self { strings: Vec::new(), has_plus: false, source: &text[..1] };
        let (mut gap, mut rest) = ("", text);
        while let Some((string, after)) = split_literal(rest) {
            chain.strings.push(string);
            chain.has_plus |= gap.contains('+');
            chain.source = &text[..text.len() - after.len()];
            (gap, rest) = split_gap(after);
        }
        chain
    }

    /// Without a plus they may be quoted cells or several boards, unless their row ends or the code `before` them tell.
    fn is_one_string(&self, before: &str) -> bool {
        let is_in_code = before.trim_ascii_end().ends_with(['=', '(']);
        let may_be_cells = self.strings.iter().any(|string| string.chars().count() < 2);
        let are_side_by_side = self.has_one_row_each() || (is_in_code && !may_be_cells);
        self.strings.len() > 1 && (self.has_plus || are_side_by_side)
    }

    /// Whether each string is one row with its end, which the last may lack.
    fn has_one_row_each(&self) -> bool {
        let have_no_inner_ends = self.strings.iter().all(|string| !string.trim_matches(ROW_ENDS).contains(ROW_ENDS));
        have_no_inner_ends && self.strings.iter().rev().skip(1).all(|string| string.ends_with(ROW_ENDS))
    }

    /// The lines below keep their numbers.
    fn write_to(&self, text: &mut String) {
        let quote = &self.source[..1];
        text.push_str(quote);
        text.extend(self.strings.iter().copied());
        text.push_str(quote);
        text.extend(self.source.matches('\n'));
    }
}

/// What the literal at the start of `text` holds, and what follows it. It must end on its line.
fn split_literal(text: &str) -> Option<(&str, &str)> {
    let quote = text.chars().next().filter(|first| QUOTES.contains(first))?;
    let inside = &text[1..];
    let (string, rest) = inside.split_at(inside.find([quote, '\n'])?);
    Some((string, rest.strip_prefix(quote)?))
}

/// What may stand between two literals, and the rest. A backslash or a comment may end each line.
fn split_gap(text: &str) -> (&str, &str) {
    let is_filler = |next: char| next.is_ascii_whitespace() || matches!(next, '+' | '\\');
    let mut rest = text.trim_start_matches(is_filler);
    if let Some(next_line) = after_comment(rest) {
        rest = next_line.trim_start_matches(is_filler);
    }
    text.split_at(text.len() - rest.len())
}

/// A comment with a quote in it is not passed over, since it may hold a row.
fn after_comment(text: &str) -> Option<&str> {
    text.strip_prefix("//")?.trim_start_matches(|next| next != '\n' && !QUOTES.contains(&next)).strip_prefix('\n')
}

#[cfg(test)]
mod tests {
    use crate::read::examples::{any_size, classic};

    #[test]
    fn a_plus_joins_any_strings() {
        any_size().reads("'XO\\n' +\n'.X'", "XO/.X");
        any_size().reads("'XO\\n' // top\n+ '.X'", "XO/.X");
        classic().reads("'XO ' + ' X ' + 'O  '", "XO./.X./O..");
    }

    #[test]
    fn rows_with_their_ends_need_no_plus() {
        any_size().reads("'XO\\n'\n'.X'", "XO/.X");
        any_size().reads("'XO/' \\\n'.X'", "XO/.X");
    }

    #[test]
    fn strings_in_code_need_no_plus() {
        classic().reads("board = 'XO '\n' X '\n'O  '", "XO./.X./O..");
    }

    #[test]
    fn quoted_cells_and_whole_boards_are_not_joined() {
        any_size().reads("'X' 'O'\n'.' 'X'", "XO/.X");
        assert!(classic().read("(('X' '' 'O') ('O' 'X' '') ('' '' ''))").is_err());
        any_size().refuses("'X..\\n...\\n...\\n'\n'XO.\\n...\\n...\\n'", "more than one board");
    }

    #[test]
    fn strings_that_something_else_is_added_to_are_not_joined() {
        assert!(any_size().read("board = 'XO.\\n' + '.X.\\n' + 'O..\\n' + last").is_err());
    }

    #[test]
    fn later_lines_keep_their_numbers() {
        classic().refuses("board = 'X../' +\n'.../...'\nXO./.../...", "see line 1 and line 3");
    }
}
