//! Tells the kind of each line, by itself.

use super::label;
use super::tally::{CROSSING, ESCAPED_LINE_END, LEVEL, Tally, offset};
use crate::problem::{Code, Problem};
use crate::read::bytes::{count, has};
use crate::read::{symbols::Symbols, unreadable::refusal};

/// Stands on each line that an array literal was cut from.
pub(super) const LITERAL: char = '\u{fffc}';

/// One stroke is likelier to be a cell or a typo.
const FEWEST_STROKES: usize = 2;
/// Box drawing and shapes come before it.
const FIRST_EMOJI: char = '☀';

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind {
    /// Nothing, or white space.
    Blank,
    /// A rule, unless its dashes or underscores turn out to be empty cells.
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
        let inked = text.trim_ascii();
        let is_emoji = tally.ink() == 1 && tally.odd == 1 && inked.chars().all(|character| character >= FIRST_EMOJI);
        let kind = if inked.is_empty() {
            Kind::Blank
        } else if is_fence(text) {
            Kind::Fence
        } else if tally.marks + tally.digits + tally.words == 0 && is_strokes(inked, symbols) {
            Kind::Strokes
        } else if has(text, LITERAL) && tally.marks > 0 && tally.foreign() == 1 && !text.contains(['"', '\'', ':']) {
            Kind::Remark
        } else if (tally.words > 0 && !is_labelled(text, symbols)) || is_emoji || has(text, LITERAL) {
            Kind::Words
        } else {
            Kind::Row
        };
        Self { text, number, kind, tally, may_be_trimmed: false, taken: 0 }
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
        self.is_strokes() && self.tally.odd <= 1 && self.tally.empties > self.tally.odd
    }

    pub(super) fn is_row(&self) -> bool {
        self.kind == Kind::Row
    }

    pub(super) fn is_inked_row(&self) -> bool {
        self.is_row() && self.tally.ink() > 0
    }

    /// Whether it has several rows in it, and so is a whole board or none.
    pub(super) fn has_rows(&self) -> bool {
        self.text.contains(['/', ESCAPED_LINE_END])
    }

    pub(super) fn has(&self, sign: char) -> bool {
        has(self.text, sign)
    }

    pub(super) fn count(&self, sign: char) -> usize {
        count(self.text, sign)
    }

    pub(super) fn unclear(&self, fault: &str) -> Box<Problem> {
        refusal(Code::Ambiguous, format!("Line {} {fault}.", self.number))
    }
}

/// Whether the line's only words are labels.
fn is_labelled(line: &str, symbols: &Symbols) -> bool {
    let is_named = |label: label::Label| label.is_named && Tally::of(label.rest, symbols).words == 0;
    label::of_row(line).is_some_and(is_named) || label::of_columns(line, symbols).is_some()
}

fn is_fence(line: &str) -> bool {
    let bare = line.strip_suffix([',', ';']).unwrap_or(line).trim_matches([' ', ')']);
    ["```", "~~~"].iter().any(|fence| line.trim_ascii_start().starts_with(fence))
        || ["/*", "*/", "\"", "\"\"\"", "'''", "`"].contains(&bare)
        || bare.chars().eq([LITERAL])
}

/// A rule has one kind of dash, and one kind of crossing.
fn is_strokes(line: &str, symbols: &Symbols) -> bool {
    let is_stroke = |character: char| match character {
        '-' | '_' => true,
        '=' | '+' | '*' | '~' | '#' => !symbols.uses(character),
        _ => matches!(character, LEVEL | CROSSING),
    };
    line.chars().all(|character| is_stroke(character) || matches!(character, ' ' | '|' | ':'))
        && !(has(line, '-') && has(line, '_'))
        && !(line.trim_matches('|').contains('|') && line.contains(['+', CROSSING]))
        && line.matches(is_stroke).nth(FEWEST_STROKES - 1).is_some()
}
