//! Tells the kind of each line, by itself.

use super::characters::{CROSSING, ESCAPED_LINE_END, LEVEL, LITERAL, QUOTES, is_stroke, offset};
use super::header::Header;
use super::label;
use super::tally::Tally;
use crate::problem::{Code, Problem};
use crate::read::symbols::Symbols;
use crate::read::unreadable::refusal;

/// One stroke is likelier to be a cell or a typo.
const FEWEST_STROKES: usize = 2;
/// Box drawing and shapes come before it.
const FIRST_EMOJI: char = '☀';

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Kind {
    /// Nothing, or white space.
    Blank,
    /// A divider, unless its dashes or underscores turn out to be empty cells.
    Strokes,
    Row,
    /// What starts or ends a stretch of code, and says nothing itself.
    Fence,
    Words,
    /// Words that hold cells too, beside a row; or bare marks beside a literal.
    Remark,
}

#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    pub(super) text: &'a str,
    /// In the caller's text, from 1.
    pub(super) number: usize,
    pub(super) kind: Kind,
    pub(super) tally: Tally,
    /// Whether `trim()` may have taken spaces from its start.
    pub(super) may_be_trimmed: bool,
    /// How many characters a label and a frame have taken from its start.
    pub(super) taken: usize,
}

pub(super) fn all<'a>(text: &'a str, symbols: &Symbols) -> Vec<Line<'a>> {
    let mut lines: Vec<_> = text.split('\n').zip(1..).map(|(line, number)| Line::new(line, number, symbols)).collect();
    lines[0].may_be_trimmed = !text.ends_with('\n');
    lines
}

impl<'a> Line<'a> {
    pub(super) fn new(text: &'a str, number: usize, symbols: &Symbols) -> Self {
        let tally = Tally::of(text, symbols);
        Self { text, number, kind: kind_of(text, tally, symbols), tally, may_be_trimmed: false, taken: 0 }
    }

    /// Cuts the line down to a part of it.
    pub(super) fn keep(&mut self, text: &'a str, symbols: &Symbols) {
        let taken = self.taken + offset(self.text, text);
        *self = Self { text, tally: Tally::of(text, symbols), may_be_trimmed: false, taken, ..*self };
    }

    pub(super) fn is_blank(&self) -> bool {
        self.kind == Kind::Blank
    }

    pub(super) fn is_strokes(&self) -> bool {
        self.kind == Kind::Strokes
    }

    /// Whether it is strokes that could all be empty cells, but for one typo.
    pub(super) fn is_dashes(&self) -> bool {
        if !self.is_strokes() || self.is_aligned_markdown_divider() {
            return false;
        }
        self.tally.odd <= 1 && self.tally.empties > self.tally.odd
    }

    /// `|:-:|--:|`, whose colons are no typos.
    pub(super) fn is_aligned_markdown_divider(&self) -> bool {
        let is_dashes = |field: &str| {
            let inside_colons = field.trim_ascii().trim_matches(':');
            !inside_colons.is_empty() && inside_colons.chars().all(|next| next == '-')
        };
        self.has(':') && self.has('|') && self.text.trim_ascii().trim_matches('|').split('|').all(is_dashes)
    }

    pub(super) fn is_row(&self) -> bool {
        self.kind == Kind::Row
    }

    /// Whether it is a row with more in it than delimiters and spaces.
    pub(super) fn is_inked_row(&self) -> bool {
        self.is_row() && self.tally.ink() > 0
    }

    /// Whether it has several rows in it, and so is a whole board or none.
    pub(super) fn has_rows(&self) -> bool {
        self.text.contains(['/', ESCAPED_LINE_END])
    }

    /// Whether a line that reads as a blank board is rather a divider, or a list of the free cells.
    pub(super) fn is_decoration(&self) -> bool {
        let has_digits_or_dashes = self.tally.digits > 0 || self.text.contains(['-', '_', '➖']);
        self.tally.marks == 0 && !self.has_rows() && has_digits_or_dashes
    }

    pub(super) fn has(&self, sign: char) -> bool {
        self.text.contains(sign)
    }

    pub(super) fn count(&self, sign: char) -> usize {
        self.text.matches(sign).count()
    }

    /// A refusal that no option would settle. `fault` goes on from "Line 3".
    pub(super) fn unclear(&self, fault: &str) -> Box<Problem> {
        refusal(Code::Ambiguous, format!("Line {} {fault}.", self.number))
    }

    pub(super) fn words_beside_cells(&self) -> Box<Problem> {
        let message = format!("Line {} has words beside its cells. Put the board on lines of its own.", self.number);
        refusal(Code::NotABoard, message)
    }
}

/// The first kind that fits.
fn kind_of(text: &str, tally: Tally, symbols: &Symbols) -> Kind {
    let inked = text.trim_ascii();
    if inked.is_empty() {
        return Kind::Blank;
    }
    if is_fence(text) {
        return Kind::Fence;
    }
    if is_strokes(inked, tally, symbols) {
        return Kind::Strokes;
    }
    if text.contains(LITERAL) {
        return if has_stray_marks(text, tally) { Kind::Remark } else { Kind::Words };
    }
    if is_lone_emoji(inked, tally) || has_board_in_string(text) {
        return Kind::Words;
    }
    if tally.words > 0 && !has_only_labels_for_words(text, symbols) {
        return Kind::Words;
    }
    Kind::Row
}

/// Markdown's fence, a line that only opens or closes a comment or a string, or a line that a literal filled.
fn is_fence(line: &str) -> bool {
    let start = line.trim_ascii_start();
    if start.starts_with("```") || start.starts_with("~~~") {
        return true;
    }
    let bare = line.strip_suffix([',', ';']).unwrap_or(line).trim_matches([' ', ')']);
    matches!(bare, "/*" | "*/" | "\"" | "\"\"\"" | "'''" | "`") || bare.chars().eq([LITERAL])
}

/// A divider has one kind of dash, and one kind of crossing.
fn is_strokes(line: &str, tally: Tally, symbols: &Symbols) -> bool {
    if tally.marks + tally.digits + tally.words > 0 {
        return false;
    }
    // Dashes and underscores are strokes even where they are symbols, and a later step settles which.
    let is_stroke =
        |next: char| is_stroke(next) && (matches!(next, '-' | '_' | LEVEL | CROSSING) || !symbols.uses(next));
    if !line.chars().all(|character| is_stroke(character) || matches!(character, ' ' | '|' | ':')) {
        return false;
    }
    let mixes_dashes = line.contains('-') && line.contains('_');
    let mixes_crossings = line.trim_matches('|').contains('|') && line.contains(['+', CROSSING]);
    !mixes_dashes && !mixes_crossings && line.matches(is_stroke).nth(FEWEST_STROKES - 1).is_some()
}

/// Whether marks stand beside a literal with no word, quote or key to say what they are.
fn has_stray_marks(line: &str, tally: Tally) -> bool {
    let is_literal_all_that_is_foreign = tally.foreign() == 1;
    tally.marks > 0 && is_literal_all_that_is_foreign && !line.contains(['"', '\'', ':'])
}

fn is_lone_emoji(line: &str, tally: Tally) -> bool {
    tally.ink() == 1 && tally.odd == 1 && line.chars().all(|character| character >= FIRST_EMOJI)
}

/// Such a line is code, whose quotes set the board apart.
fn has_board_in_string(line: &str) -> bool {
    line.matches(ESCAPED_LINE_END).nth(1).is_some() && line.contains(QUOTES)
}

fn has_only_labels_for_words(line: &str, symbols: &Symbols) -> bool {
    let is_named_row = |label: label::Label| label.is_named && Tally::of(label.rest, symbols).words == 0;
    label::of_row(line).is_some_and(is_named_row) || Header::of(line, symbols).is_some()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[track_caller]
    fn assert_kind(kind: Kind, texts: &[&str]) {
        for text in texts {
            assert_eq!(Line::new(text, 1, &Symbols::default()).kind, kind, "{text:?}");
        }
    }

    #[test]
    fn white_space_is_blank() {
        assert_kind(Kind::Blank, &["", " \t"]);
    }

    #[test]
    fn what_opens_or_closes_code_is_a_fence() {
        assert_kind(Kind::Fence, &["```text", "~~~", "/*", "\"\"\");", &format!("{LITERAL};")]);
    }

    #[test]
    fn two_strokes_may_be_a_divider() {
        assert_kind(Kind::Strokes, &["--", "_|_", "|-+-|", "==", "|:-|-:|"]);
    }

    #[test]
    fn one_stroke_or_a_mix_is_a_row() {
        assert_kind(Kind::Row, &["-", "-_", "-|-+-"]);
    }

    #[test]
    fn a_word_or_a_lone_emoji_makes_words() {
        assert_kind(Kind::Words, &["X wins", "🎉"]);
    }

    #[test]
    fn so_does_a_string_with_several_rows() {
        assert_kind(Kind::Words, &[&format!("'X{ESCAPED_LINE_END}O{ESCAPED_LINE_END}X'")]);
    }

    #[test]
    fn the_words_of_labels_do_not() {
        assert_kind(Kind::Row, &["Row 1: X O", "Col 1|Col 2"]);
    }

    #[test]
    fn a_mark_beside_a_literal_is_a_remark_unless_something_explains_it() {
        assert_kind(Kind::Remark, &[&format!("{LITERAL} X")]);
        assert_kind(Kind::Words, &[&format!("{LITERAL} X wins"), &format!("{LITERAL}, 'X'")]);
    }
}
