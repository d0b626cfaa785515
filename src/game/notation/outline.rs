//! The shape of a text: its entries, and the groups that lines, brackets and separators make of them.
//!
//! `(1, 4), (2, 5)` has four entries on one line. Its brackets make two groups of them, each with two places.

use super::tokens::{Kind, Token, Tokens};

/// A text shows its shape long before this, and the memory stays small. No game whose digits may touch has as many.
const MOST_ENTRIES: usize = 1 << 16;

/// Only so many groups are compared, so that one which [`MOST_ENTRIES`] has cut short is not among them.
const MOST_GROUPS: usize = 1 << 10;

const LINE_ENDS: &[char] = &['\n', '\r'];

/// Each of these sets of characters may be what ends a group.
const GROUP_ENDS: [&[char]; 4] = [LINE_ENDS, &['(', ')', '[', ']', '{', '}'], &[';'], &[',']];

pub(super) type Group<'a> = &'a [Token<'a>];

pub(super) struct Outline<'a> {
    entries: Vec<Token<'a>>,
}

impl<'a> Outline<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        Self { entries: Tokens::new(text).take(MOST_ENTRIES).collect() }
    }

    pub(super) fn entries(&self) -> &[Token<'a>] {
        &self.entries
    }

    pub(super) fn has_move_numbers(&self) -> bool {
        self.entries.iter().any(|entry| entry.kind == Kind::MoveNumber)
    }

    /// The entries of each line that has any.
    pub(super) fn lines(&self) -> Vec<Group<'_>> {
        self.entries.chunk_by(|_, next| !next.gap.contains(LINE_ENDS)).collect()
    }

    /// The ways in which the entries fall into two or more groups, of which the first has several places.
    pub(super) fn groupings(&self) -> Vec<Vec<Group<'_>>> {
        let entries = self.evenly_bracketed();
        let [_, second, rest @ ..] = entries else { return Vec::new() };
        let is_second_kind = |gap: &str| gap != second.gap;
        if !rest.iter().any(|entry| is_second_kind(entry.gap)) {
            return Vec::new();
        }
        let mut groupings = vec![split(entries, &is_second_kind)];
        groupings.extend(GROUP_ENDS.map(|ends| split(entries, &|gap| gap.contains(ends))));
        groupings.retain(|groups| groups.len() > 1 && groups[0].len() > 1);
        groupings
    }

    /// The entries before any that brackets set apart from the one before it, such as the 9 in `4 5 (9)`.
    fn evenly_bracketed(&self) -> &[Token<'a>] {
        let uneven = self.entries.windows(2).position(|pair| is_lopsided(pair[1].gap));
        uneven.map_or(&self.entries, |before| &self.entries[..=before])
    }
}

fn split<'a>(entries: Group<'a>, ends_a_group: &dyn Fn(&str) -> bool) -> Vec<Group<'a>> {
    entries.chunk_by(|_, next| !ends_a_group(next.gap)).take(MOST_GROUPS).collect()
}

/// Whether, of the parts on either side of `gap`, just one stands in brackets that the other is outside.
pub(super) fn is_lopsided(gap: &str) -> bool {
    let (mut closed, mut opened) = (0, 0);
    for byte in gap.bytes() {
        match byte {
            b'(' | b'[' | b'{' => opened += 1,
            b')' | b']' | b'}' if opened > 0 => opened -= 1,
            b')' | b']' | b'}' => closed += 1,
            _ => {}
        }
    }
    (closed > 0) != (opened > 0)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each grouping once, with a bar between groups.
    fn groupings(text: &str) -> Vec<String> {
        let group = |group: &Group| group.iter().map(|entry| entry.text).collect::<Vec<_>>().join(" ");
        let outline = Outline::new(text);
        let mut all: Vec<String> =
            outline.groupings().iter().map(|groups| groups.iter().map(group).collect::<Vec<_>>().join("|")).collect();
        all.dedup();
        all
    }

    #[test]
    fn one_kind_of_separator_makes_no_groups() {
        for text in ["", "4", "4 5 6", "[4, 5, 6]", "4\n5\n6", "(4) (5) (6)"] {
            assert!(groupings(text).is_empty(), "{text}");
        }
    }

    #[test]
    fn a_second_kind_of_separator_ends_a_group() {
        for text in ["4 5\n6 7", "(4 5) (6 7)", "4 5, 6 7", "4,5 6,7", "4_5;6_7", "4 5  6 7", "4\n5\n\n6\n7"] {
            assert_eq!(groupings(text), ["4 5|6 7"], "{text}");
        }
    }

    #[test]
    fn a_group_may_hold_several_kinds_of_separator() {
        for text in ["3_4 5\n6_7 8", "(3_4 5) (6_7 8)", "3_4 5;6_7 8", "3_4 5,6_7 8"] {
            assert_eq!(groupings(text), ["3 4|5|6 7|8", "3 4 5|6 7 8"], "{text}");
        }
    }

    #[test]
    fn groups_end_where_brackets_become_uneven() {
        assert_eq!(groupings("4 5, 6 7 (8), 9"), ["4 5|6 7"]);
    }

    #[test]
    fn a_gap_is_lopsided_if_it_only_opens_or_only_closes() {
        assert_eq!([" (", ") ", ") (", " () ", " "].map(is_lopsided), [true, true, false, false, false]);
    }
}
