//! Whether a line of words is built as the board's rows are. Such a line is never passed over.

use super::words::{Tally, Word, is_phrase};
use crate::read::bytes::{contains, count, groups, has_any, is_blank, skip, split_on};
use crate::read::symbols::{O, Symbols, UNSETTLED, X};
use crate::read::text::separators::{DELIMITERS, DRAWN_SEPARATORS};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Likeness {
    None,
    /// A row, though some of its cells are odd.
    Row,
    /// A row with words before or after it.
    RowAndWords,
}

/// One of the board's rows, as a model for the others.
pub(super) struct RowForm<'a> {
    row: &'a [u8],
    separator: Option<&'static [u8]>,
    /// How many fields the row has, or else how many groups of cells.
    parts: usize,
    symbols: &'a Symbols,
}

impl<'a> RowForm<'a> {
    pub(super) fn of(row: &'a [u8], symbols: &'a Symbols) -> Self {
        let row = skip(row, b">");
        let mut separators = DRAWN_SEPARATORS.iter().map(|text| text.as_bytes()).chain(DELIMITERS.chunks(1));
        let separator = separators.find(|separator| contains(row, separator));
        let parts = separator.map_or_else(|| groups(row).count(), |separator| split_on(row, separator).count());
        Self { row, separator, parts, symbols }
    }

    /// How good a model a line is: marks and separators are rarer in rules and in labels.
    pub(super) fn merit(line: &[u8], symbols: &Symbols) -> (bool, bool, usize) {
        let marks = Tally::of(line, symbols).marks;
        (
            marks > 0,
            RowForm::of(line, symbols).separator.is_some_and(|separator| separator != "─".as_bytes()),
            marks + count(line, b"."),
        )
    }

    /// Whether a line without words is a row, not a rule or a lone mark.
    pub(super) fn is_drawn_row(&self, line: &[u8]) -> bool {
        !skip(line, b" \t>-_=*").is_empty() && line.trim_ascii().len() > 1 && self.likeness(line) == Likeness::Row
    }

    /// Whether a sentence can have this form by chance.
    pub(super) fn is_common_in_prose(&self) -> bool {
        matches!(self.separator, None | Some(b"(" | b"," | b";"))
    }

    pub(super) fn likeness(&self, line: &[u8]) -> Likeness {
        let line = skip(line, b">");
        match self.separator {
            Some(separator) => self.by_fields(line, separator),
            None if is_banner(line) => Likeness::None,
            None if self.ends_in_a_row_with_spaces(line) => Likeness::RowAndWords,
            None if self.parts == 1 => self.by_length(line),
            None => self.by_groups(line),
        }
    }

    fn by_fields(&self, line: &[u8], separator: &[u8]) -> Likeness {
        let fields = || split_on(line, separator);
        let is_phrase = |field: &[u8]| is_phrase(field, self.symbols);
        let (count, cells) = (fields().count(), fields().filter(|field| self.is_cells(field.trim_ascii())).count());
        let has_phrase = fields().any(is_phrase);
        let is_row = if !has_phrase {
            count > 1 && (count >= self.parts || cells > 0)
        } else if self.is_common_in_prose() {
            // Numbers do not count here, for "Take 2, 3, 4".
            let is_symbol = |field: &&[u8]| is_blank(field) || self.is_symbols(field.trim_ascii());
            let symbols = fields().filter(is_symbol).count();
            count >= self.parts && (2 * symbols >= count || (symbols > 1 && symbols + 1 >= self.parts))
        } else {
            count >= self.parts
        };
        let has_words_outside = (has_phrase && count > self.parts)
            || fields().next().is_some_and(is_phrase)
            || fields().last().is_some_and(is_phrase);
        match (is_row, has_words_outside) {
            (false, _) => Likeness::None,
            (true, false) => Likeness::Row,
            (true, true) => Likeness::RowAndWords,
        }
    }

    /// For cells that touch: `XO.`.
    fn by_length(&self, line: &[u8]) -> Likeness {
        let length = |text: &[u8]| text.iter().filter(|&&byte| byte & 0xC0 != 0x80).count();
        let width = length(self.row.trim_ascii());
        let tally = Tally::of(line, self.symbols);
        // In "XPlayerO", one word stands among cells. A small x or o is more likely a part of it.
        let is_cell = |byte: &&u8| !byte.is_ascii_lowercase() && self.symbols.of_byte(**byte) & UNSETTLED == 0;
        let at_ends = line.iter().take_while(is_cell).count() + line.iter().rev().take_while(is_cell).count();
        let is_mostly_cells = tally.cells > tally.letters + 2 || (width > 2 && at_ends + 1 == width);
        let mut parts = line.split(|byte| b" \t:,\"`".contains(byte));
        if groups(line).count() == 1 && (length(line.trim_ascii()) == width || is_mostly_cells) {
            Likeness::Row
        } else if width > 2 && parts.any(|part| length(part) == width && self.is_symbols(part)) {
            Likeness::RowAndWords
        } else {
            Likeness::None
        }
    }

    /// For rows of marks and spaces: whether as long a stretch of those stands at either end of the line.
    fn ends_in_a_row_with_spaces(&self, line: &[u8]) -> bool {
        let is_row = |part: &[u8]| {
            !is_blank(part) && part.iter().all(|&byte| byte == b' ' || matches!(self.symbols.of_byte(byte), X | O))
        };
        // The space between the row and the words counts too.
        let length = self.row.len() + 1;
        is_row(self.row) && line.len() > length && (is_row(&line[..length]) || is_row(&line[line.len() - length..]))
    }

    /// For cells that spaces split: `X O .`.
    fn by_groups(&self, line: &[u8]) -> Likeness {
        let (count, cells) = (groups(line).count(), groups(line).filter(|group| self.is_cells(group)).count());
        let are_cells = |from: usize| groups(line).skip(from).take(self.parts).all(|group| self.is_cells(group));
        if count == self.parts && (2 * cells >= count || !is_sentence(line.trim_ascii())) {
            Likeness::Row
        } else if self.parts > 1 && count > self.parts && (are_cells(0) || are_cells(count - self.parts)) {
            Likeness::RowAndWords
        } else {
            Likeness::None
        }
    }

    /// Whether `text` holds symbols, digits or one stray letter, and nothing else.
    fn is_cells(&self, text: &[u8]) -> bool {
        Word::of(text, self.symbols).is_some_and(|word| word.letters == 0 || text.len() == 1)
    }

    fn is_symbols(&self, text: &[u8]) -> bool {
        Word::of(text, self.symbols).is_some_and(|word| word.letters == 0 && word.cells > 0)
    }
}

/// `--- Move 3 ---`.
fn is_banner(line: &[u8]) -> bool {
    line.contains(&b' ') && [b"--", b"=="].iter().any(|ends| line.starts_with(*ends) && line.ends_with(*ends))
}

/// `X to move` and `your turn!` are sentences, but `red blue red`, `Ann Bob Ann` and `ZZ ZZ ZZ` may be cells.
pub(super) fn is_sentence(line: &[u8]) -> bool {
    let has_word = groups(line).any(|group| group.len() > 2 && group.iter().any(u8::is_ascii_lowercase));
    let is_list =
        !line.first().is_some_and(u8::is_ascii_uppercase) && line.last().is_some_and(u8::is_ascii_alphanumeric);
    let first = groups(line).next();
    let repeats = groups(line).skip(1).any(|group| Some(group) == first);
    has_any(line, b":!") || (has_word && !is_list && !repeats)
}
