//! Tells whether a line is the labels of the columns.

use super::characters::{each_character, offset};
use super::label::{self, Value};
use super::tally::{Tally, tokens};
use crate::read::symbols::Symbols;

/// A line of column labels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Header {
    pub(super) width: usize,
    /// The place of the first label in the line.
    pub(super) start: usize,
    /// The distance from the first label to the second.
    pub(super) pitch: usize,
}

impl Header {
    /// The labels that are all of `line`, but for a corner such as `(index)`.
    pub(super) fn of(line: &str, symbols: &Symbols) -> Option<Self> {
        let inside = between_sides(line).unwrap_or(line);
        let names_taken = tokens(without_corner(inside, symbols), symbols).map(|token| label::without_name(token.text));
        let mut words = names_taken.filter(|word| !word.is_empty()).peekable();
        let first = words.next()?;
        // Where each cell has bars of its own, two count as one.
        let delimiters = || inside.matches(['|', ',', ';', '\t']).count() - inside.matches("||").count();
        if words.peek().is_none() {
            // Labels that touch have no delimiters.
            return Self::of_labels(line, each_character(first)).filter(|_| delimiters() == 0);
        }
        // More delimiters than a corner and a frame need are the blank cells of a row.
        Self::of_labels(line, [first].into_iter().chain(words)).filter(|header| delimiters() <= header.width + 2)
    }

    /// `labels` are slices of `line`.
    fn of_labels<'a>(line: &str, labels: impl Iterator<Item = &'a str>) -> Option<Self> {
        let mut values = Vec::new();
        let mut places = Vec::new();
        for text in labels {
            let label = label::whole(text)?;
            // Most lines end here, at their first token or their second.
            if !may_come_next(label.value, values.last().copied()) {
                return None;
            }
            values.push(label.value);
            places.push(offset(line, label.text));
        }
        if !label::are_in_order(&values) {
            return None;
        }
        Some(Self { width: values.len(), start: places[0], pitch: places[1] - places[0] })
    }
}

/// The labels of columns only count up, though a last digit starts again after 9.
fn may_come_next(value: Value, last: Option<Value>) -> bool {
    match last {
        None => value.is_first(),
        Some(last) => last < value || last == Value::Number(9),
    }
}

/// What stands between two bars that are the line's only ones: `|ABC|`.
fn between_sides(line: &str) -> Option<&str> {
    line.trim_ascii().strip_prefix('|')?.strip_suffix('|').filter(|inside| !inside.contains('|'))
}

fn without_corner<'a>(line: &'a str, symbols: &Symbols) -> &'a str {
    let inside = line.trim_start_matches([' ', '|']);
    match inside.split_once('|').or_else(|| inside.split_once(['\t', ',', ';'])) {
        Some((field, rest)) if is_corner(field, symbols) => rest,
        _ => line,
    }
}

/// A corner is a first field that is no cell, no label and no start of a sentence such as "Free: 1, 2, 3".
fn is_corner(field: &str, symbols: &Symbols) -> bool {
    let tally = Tally::of(field, symbols);
    let is_cell = tally.ink() > 0 && tally.foreign() == 0;
    let is_label = label::whole(field.trim_matches([' ', '"'])).is_some();
    !is_cell && !is_label && !field.contains(':')
}

#[cfg(test)]
mod tests {
    use super::*;

    fn width(line: &str) -> Option<usize> {
        Header::of(line, &Symbols::default()).map(|header| header.width)
    }

    #[test]
    fn a_header_knows_where_its_labels_stand() {
        assert_eq!(Header::of("  A   B", &Symbols::default()), Some(Header { width: 2, start: 2, pitch: 4 }));
    }

    #[test]
    fn labels_may_touch_or_have_names_or_bars() {
        assert_eq!(width("abc"), Some(3));
        assert_eq!(width("|abc|"), Some(3));
        assert_eq!(width("Col 1, Col 2"), Some(2));
        assert_eq!(width("|A||B||C|"), Some(3));
    }

    #[test]
    fn columns_do_not_count_down() {
        assert_eq!(width("B A"), None);
    }

    #[test]
    fn a_corner_is_passed_over_but_a_cell_or_a_sentence_is_not() {
        assert_eq!(width("(index)|0|1"), Some(2));
        assert_eq!(width("X|0|1"), None);
        assert_eq!(width("Free: 0, 1, 2"), None);
    }

    #[test]
    fn spare_delimiters_show_a_row() {
        assert_eq!(width("1,2,,,,"), None);
        assert_eq!(width("12,"), None);
    }
}
