//! Parses an array literal, as JSON, JavaScript, Python, NumPy or a problem statement prints one.

mod console;
mod quoted;

pub(super) use console::from_console_table;

use super::floats::whole_number;
use crate::message::Excerpt;
use crate::problem::Code;
use crate::read::attempt::{Attempt, misfit};
use crate::read::bytes::{has_any, skip, skip_back, until};
use crate::read::items::{CLOSE, OPEN, STRING, VALUE};
use crate::read::padding::unclear_spaces;
use crate::read::symbols::{BLANK, Symbols, UNKNOWN};

const QUOTES: [(&str, &str); 4] = [("\"", "\""), ("'", "'"), ("“", "”"), ("‘", "’")];

/// The array's entries as [items](crate::read::items), or `None` if `text` is no literal. Brackets alone make none,
/// because `[X][O][ ]` is a row of cells: it takes a name, a quote, a comma or nesting.
pub(super) fn parse(text: &[u8], symbols: &Symbols) -> Attempt<Option<Vec<u8>>> {
    let (prefix, rest) = split_off_name(console::without_length(skip_back(skip(text.trim_ascii(), b"`"), b"`")));
    let is_named = matches!(prefix, [.., b'=' | b'(']);
    if !opens(rest) || !(is_named || matches!(prefix, [] | [.., b':'])) {
        return Ok(None);
    }
    let hides_empty_cells = symbols.printed(b"") == BLANK
        && !has_any(rest, b"\"'")
        && !symbols.shows_empty(rest)
        && !symbols.shows_numbers(rest);
    let items = Vec::with_capacity(rest.len());
    let mut parser = Parser { rest, items, symbols, is_certain: is_named, hides_empty_cells, may_lose_cells: false };
    match parser.lists() {
        _ if !parser.is_certain => Ok(None),
        // "Row 1:" was a label, and another row follows.
        None if matches!(prefix, [first, .., b':'] if *first != b'{') && parser.rest.contains(&b':') => Ok(None),
        Some(()) if parser.may_lose_cells => Err(unclear_spaces()),
        Some(()) => Ok(Some(parser.items)),
        None if parser.rest.is_empty() => {
            Err(misfit(Code::NotABoard, "The array is cut short. Close its quotes and brackets."))
        }
        None => {
            let rest = Excerpt(parser.rest);
            let message =
                format!("The array cannot be read from \"{rest}\" on. Write one list of cells, or one list of rows.");
            Err(misfit(Code::NotABoard, message))
        }
    }
}

pub(super) fn opens(text: &[u8]) -> bool {
    matches!(text, [b'[' | b'(' | b'{', ..])
}

/// What stands before the first bracket, or before the bracket after `=`: a declared type has brackets too.
fn split_off_name(text: &[u8]) -> (&[u8], &[u8]) {
    if let ([_, ..], [b'=', value @ ..]) = until(text, b"=\r\n")
        && opens(value.trim_ascii_start())
    {
        return (b"=", value.trim_ascii_start());
    }
    let (mut prefix, mut rest) = until(text, b"[\r\n");
    if !rest.starts_with(b"[") {
        (prefix, rest) = until(text, b"({\r\n");
    }
    (prefix.trim_ascii_end(), rest)
}

/// Each step returns `None` at a syntax error, with `rest` at the fault.
struct Parser<'a> {
    rest: &'a [u8],
    items: Vec<u8>,
    symbols: &'a Symbols,
    is_certain: bool,
    /// Whether there is no quote, number or visible empty symbol, so that an empty cell can only be spaces or nothing.
    hides_empty_cells: bool,
    /// Whether some of the spaces that were passed over may be cells.
    may_lose_cells: bool,
}

/// How one list is written.
#[derive(Default)]
struct Seen {
    commas: bool,
    /// Entries with only white space between them.
    gaps: bool,
    /// More white space than one space after a comma or between two entries.
    spare_spaces: bool,
    /// A string without quotes, or nothing between two commas.
    bare: bool,
    /// An entry that is not one cell.
    rows: bool,
}

impl Seen {
    /// Java and Go print strings without quotes: `[XO ,  X , O  ]`, `[[X O  ] [  X O]]`.
    fn spaces_may_be_cells(&self) -> bool {
        match (self.commas, self.gaps) {
            (true, true) => true,
            (true, false) => self.spare_spaces && self.rows,
            (false, _) => self.spare_spaces && self.bare,
        }
    }
}

impl Parser<'_> {
    /// One list, or several that are the rows.
    fn lists(&mut self) -> Option<()> {
        let mut count = 0;
        while opens(self.rest) {
            self.list(count == 0)?;
            self.rest = console::without_length(skip(self.rest, b", \t\r\n"));
            count += 1;
        }
        if count == 1 {
            self.items.pop();
            self.items.remove(0);
        }
        if self.rest.starts_with(b"dtype=") {
            self.rest = until(self.rest, b")").1;
        }
        self.rest = skip(self.rest, b"); \t\r\n");
        self.rest.is_empty().then_some(())
    }

    fn list(&mut self, may_nest: bool) -> Option<()> {
        self.items.push(OPEN);
        self.rest = &self.rest[1..];
        // Whether no entry has come since the bracket or the last comma.
        let mut awaits_entry = true;
        let mut seen = Seen::default();
        loop {
            let is_first = !seen.commas && awaits_entry;
            seen.spare_spaces |= matches!(self.rest, [b' ', next, ..] if is_first || b" ,])}".contains(next));
            self.rest = console::without_length(self.rest.trim_ascii_start());
            match *self.rest.first()? {
                b']' | b')' | b'}' => break,
                b',' => {
                    if awaits_entry {
                        self.items.push(VALUE);
                        seen.bare = true;
                    }
                    (awaits_entry, seen.commas, self.is_certain) = (true, true, true);
                    self.rest = &self.rest[1..];
                    continue;
                }
                b'[' | b'(' | b'{' => {
                    self.is_certain = true;
                    may_nest.then_some(())?;
                    self.list(false)?;
                }
                _ => {
                    let start = self.items.len() + 1;
                    seen.bare |= self.entry()?;
                    seen.gaps |= !awaits_entry;
                    seen.rows |= self.hides_empty_cells && self.symbols.printed(&self.items[start..]) == UNKNOWN;
                }
            }
            awaits_entry = false;
        }
        // `["X", "O",]` has two entries, but Java prints three as `[X, O, ]`.
        if awaits_entry && seen.bare && self.hides_empty_cells {
            self.items.push(VALUE);
        }
        self.may_lose_cells |= self.hides_empty_cells && seen.spaces_may_be_cells();
        self.items.push(CLOSE);
        self.rest = &self.rest[1..];
        Some(())
    }

    /// Tells whether the entry was a string without quotes.
    fn entry(&mut self) -> Option<bool> {
        for (open, close) in QUOTES {
            if let Some(rest) = self.rest.strip_prefix(open.as_bytes()) {
                (self.rest, self.is_certain) = (rest, true);
                return self.string(close.as_bytes()).map(|()| false);
            }
        }
        let (mut word, rest) = until(self.rest, b",[](){} \t\r\n\x0c");
        self.rest = rest;
        let is_number = matches!(skip(word, b"-"), [b'0'..=b'9', ..]) && skip(word, b"-.0123456789").is_empty();
        if let Some(whole) = whole_number(word) {
            word = whole;
        } else if is_number && word.contains(&b'.') {
            word = skip_back(word, b"0");
        }
        let is_value =
            is_number || matches!(word, b"null" | b"None" | b"undefined" | b"true" | b"True" | b"false" | b"False");
        self.items.push(if is_value { VALUE } else { STRING });
        self.items.extend_from_slice(word);
        Some(!is_value)
    }
}
