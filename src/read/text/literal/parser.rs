//! Parses a list, from its first bracket up to its end or its first fault.
//!
//! ```text
//! rows   = list (gap label? list)*           Flat lists that follow each other are rows.
//! list   = open value* close                 Commas or, in square brackets, spaces part the values. ";" ends a row.
//! value  = list | name list | quoted | bare  A call with one argument, such as int64(1), is that argument.
//! ```

use super::list::List;
use crate::board::Size;
use crate::read::items::{STRING, VALUE};
use crate::read::symbols::Symbols;
use crate::read::text::characters::QUOTES;
use crate::read::text::label;

pub(super) const OPENS: [char; 3] = ['[', '(', '{'];
/// Rows and cells, each in a call, and a call around them all.
const MAX_DEPTH: usize = 6;

pub(super) struct Parsed<'a> {
    pub(super) list: List,
    /// The text that was parsed, which is never empty.
    pub(super) source: &'a str,
    /// If not, `source` ends at a fault or at the first entry too many.
    pub(super) is_complete: bool,
}

/// `text` starts with one of [`OPENS`].
pub(super) fn parse<'a>(text: &'a str, symbols: &Symbols) -> Parsed<'a> {
    let mut parser = Parser { rest: text, symbols, list: List::default() };
    let is_complete = parser.rows().is_some();
    Parsed { source: &text[..text.len() - parser.rest.len()], list: parser.list, is_complete }
}

/// Its methods give `None` at a fault.
struct Parser<'a> {
    rest: &'a str,
    symbols: &'a Symbols,
    list: List,
}

impl<'a> Parser<'a> {
    fn rows(&mut self) -> Option<()> {
        let open = self.take_character()?;
        // In `check([…], "X")`, the list is the board.
        if open == '(' && self.rest.trim_ascii_start().starts_with(['[', '{']) {
            return None;
        }
        let count = self.values(open, 1)?;
        // Braces around one list add nothing, as in JSX's `cells={[…]}` and C++'s `{{…}}`.
        if open == '{' && count == 1 {
            self.list.unwrap_only_row();
        }
        let may_be_first_row = self.list.rows == 0 && self.list.entries > 1;
        while may_be_first_row && let Some(next) = next_row(self.rest, open) {
            self.rest = next;
            self.list.start_row();
            self.values(open, 1)?;
        }
        self.list.open_first_row();
        Some(())
    }

    /// Parses up to the closing bracket, and tells how many values there were.
    fn values(&mut self, open: char, depth: usize) -> Option<usize> {
        let mut count = 0;
        let mut awaits_value = true;
        loop {
            let follows_space = self.skip_space(count == 0);
            if depth > MAX_DEPTH {
                return None;
            }
            let next = self.rest.chars().next()?;
            let ends_value = next == ',' || next == closing(open) || (next == ';' && open == '[');
            if !ends_value {
                let do_spaces_part_values = open == '[' && !self.list.has_commas;
                let may_start_value = awaits_value || (follows_space && do_spaces_part_values);
                if !may_start_value {
                    return None;
                }
                count += self.value(depth)?;
                awaits_value = false;
                continue;
            }
            // `["X", "O",]` has two entries, but Java prints three as `[X, O, ]`.
            let is_blank_last_cell = count > 0 && follows_space && self.list.hides_empty_cells(self.symbols);
            if awaits_value && (next == ',' || is_blank_last_cell) {
                count += self.entry(STRING, "")?;
            }
            awaits_value = true;
            match self.take_character()? {
                ',' => self.list.has_commas = true,
                ';' => self.list.start_row(),
                _ => return Some(count),
            }
        }
    }

    /// Passes over white space and comments, and tells whether there were any.
    fn skip_space(&mut self, is_at_start: bool) -> bool {
        let before = self.rest;
        self.rest = before.trim_ascii_start();
        while self.is_at_comment() {
            self.rest = self.rest.split_once('\n').map_or("", |(_, rest)| rest.trim_ascii_start());
        }
        let skipped = before.len() - self.rest.len();
        let is_between_values = !is_at_start && !self.rest.starts_with([',', ']']);
        let usual_spaces = usize::from(is_between_values);
        self.list.has_spare_spaces |= before.starts_with(' ') && skipped > usual_spaces;
        self.rest = without_length(self.rest);
        skipped > 0
    }

    fn is_at_comment(&self) -> bool {
        self.rest.starts_with("// ") || (self.rest.starts_with("# ") && !self.symbols.uses('#'))
    }

    /// Tells how many values it was: NumPy's `dtype=int8` is none.
    fn value(&mut self, depth: usize) -> Option<usize> {
        if self.rest.starts_with(QUOTES) {
            return self.quoted();
        }
        let bare = self.take_until(|next| ",[](){}:|; \t\n".contains(next));
        let is_call = bare.len() > 1 && self.rest.starts_with('(');
        let is_list = matches!(bare, "" | "vec!") && self.rest.starts_with(OPENS);
        if is_call || is_list {
            let start = self.list.items.len();
            let open = self.take_character()?;
            let count = self.values(open, depth + 1)?;
            if is_list || count != 1 {
                self.list.close_row(start);
            }
            return Some(1);
        }
        if bare.starts_with("dtype=") {
            return Some(0);
        }
        match self.symbols.bare(bare) {
            "" => None,
            // As a string, it would be a row of two cells.
            "-1" => self.entry(VALUE, "-1"),
            cell => self.entry(STRING, cell),
        }
    }

    fn quoted(&mut self) -> Option<usize> {
        let quote = self.take_character()?;
        let inside = self.take_until(|next| next == quote || next == '\n');
        self.rest = self.rest.strip_prefix(quote)?;
        self.list.has_quotes = true;
        self.entry(STRING, &unescaped(inside)?)
    }

    /// Adds one value, and counts it.
    fn entry(&mut self, tag: u8, text: &str) -> Option<usize> {
        self.list.push(tag, text, self.symbols);
        (self.list.entries <= Size::MAX_CELLS).then_some(1)
    }

    fn take_character(&mut self) -> Option<char> {
        let first = self.rest.chars().next()?;
        self.rest = &self.rest[first.len_utf8()..];
        Some(first)
    }

    fn take_until(&mut self, is_end: impl Fn(char) -> bool) -> &'a str {
        let (taken, rest) = self.rest.split_at(self.rest.find(is_end).unwrap_or(self.rest.len()));
        self.rest = rest;
        taken
    }
}

fn closing(open: char) -> char {
    match open {
        '[' => ']',
        '(' => ')',
        _ => '}',
    }
}

/// The inside of the list that follows a comma, or starts the next line, perhaps after a label.
fn next_row(text: &str, open: char) -> Option<&str> {
    let after_comma = text.trim_start_matches([',', ' ']);
    let next = match after_comma.strip_prefix('\n') {
        Some(line) => without_label(line.trim_start_matches([' ', '\t'])),
        None if text.starts_with(',') => after_comma,
        None => return None,
    };
    without_length(next).strip_prefix(open)
}

fn without_label(line: &str) -> &str {
    match label::of_row(line) {
        Some(label) if !line.starts_with(OPENS) => label.rest.trim_start_matches([':', ' ']),
        _ => line,
    }
}

/// `text` without the length that a browser prints before an array: `(9) [`.
fn without_length(text: &str) -> &str {
    let Some(inside) = text.strip_prefix('(') else { return text };
    let after_digits = inside.trim_start_matches(|next: char| next.is_ascii_digit());
    after_digits.strip_prefix(") ").filter(|list| list.starts_with('[')).unwrap_or(text)
}

/// Python's `json` writes `\u274c` for ❌, and `\ufe0f` after it.
fn unescaped(text: &str) -> Option<String> {
    let mut parts = text.split('\\');
    let mut units: Vec<u16> = parts.next()?.encode_utf16().collect();
    for part in parts {
        let (digits, rest) = part.strip_prefix('u')?.split_at_checked(4)?;
        units.push(u16::from_str_radix(digits, 16).ok()?);
        units.extend(rest.encode_utf16());
    }
    Some(String::from_utf16_lossy(&units))
}

#[cfg(test)]
mod tests {
    use crate::read::examples::{sized, symbols};

    #[track_caller]
    fn assert_square(texts: &[&str]) {
        for text in texts {
            sized(2, 2).reads(text, "XO/.X");
        }
    }

    #[test]
    fn any_brackets_make_a_list() {
        assert_square(&["[[X,O],[.,X]]", "((X,O),(.,X))", "{{X,O},{.,X}}", "[vec![X,O],vec![.,X]]"]);
    }

    #[test]
    fn in_square_brackets_spaces_part_values_and_semicolons_rows() {
        assert_square(&["[X O; . X]"]);
    }

    #[test]
    fn flat_lists_that_follow_each_other_are_rows() {
        assert_square(&["[X,O], [.,X]", "[X,O]\n[.,X]", "1: [X,O]\n2: [.,X]"]);
    }

    #[test]
    fn a_last_comma_adds_no_cell_unless_a_blank_may_follow_it() {
        assert_square(&["['X','O','','X', ]", "[X,O,,X,]"]);
        sized(2, 2).reads("[X, O, X, ]", "XO/X.");
    }

    #[test]
    fn a_call_is_its_one_argument_or_a_row_of_several() {
        assert_square(&["[str(X),O,.,X]", "[of(X,O),of(.,X)]", "check([X,O,.,X], 'X')"]);
    }

    #[test]
    fn braces_around_one_list_add_no_row() {
        assert_square(&["cells={[X,O,.,X]}", "{{X,O,.,X}}", "{[[X,O],[.,X]]}"]);
    }

    #[test]
    fn comments_lengths_and_types_are_passed_over() {
        assert_square(&["[X,O, // top\n.,X]", "[(2) [X,O], (2) [.,X]]", "[array([X,O], dtype=str), [.,X]]"]);
    }

    #[test]
    fn strings_may_have_unicode_escapes() {
        assert_square(&[r#"["\u274cO", ".X"]"#]);
    }

    #[test]
    fn minus_one_is_one_cell() {
        sized(2, 2).with_symbols(symbols("1", "-1", "0")).reads("[1,-1,0,1]", "XO/.X");
    }
}
