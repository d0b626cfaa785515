//! Picks the rows by the height, where each line of dashes looks like a row.
//!
//! Dividers stand only in a few patterns. Four lines for three rows leave one divider: above the rows, below them, or
//! under the first as in Markdown.

use super::column_labels::{ColumnLabels, End};
use crate::read::text::line::Line;

/// Where the dividers stand between the first row and the last.
#[derive(Clone, Copy, PartialEq)]
enum Inner {
    Nowhere,
    BetweenAllRows,
    /// In a Markdown table whose header is the first row.
    UnderFirstRow,
    /// In a Markdown table whose header is blank. That stays, for the next step to drop.
    UnderBlankHeader,
}

#[derive(Clone, Copy)]
pub(super) struct Pattern {
    /// The dividers above the first row and below the last: 1 or 0 each.
    above: usize,
    below: usize,
    inner: Inner,
}

/// What the height makes of the lines.
pub(super) enum Fit {
    None,
    One(Pattern),
    /// The lines can be taken in several ways.
    Several,
}

impl Pattern {
    /// Whether the line `at` of so many is a divider.
    pub(super) fn has_divider(self, at: usize, lines: usize) -> bool {
        if at < self.above || at + self.below >= lines {
            return true;
        }
        match self.inner {
            Inner::Nowhere => false,
            Inner::BetweenAllRows => (at - self.above) % 2 == 1,
            Inner::UnderFirstRow | Inner::UnderBlankHeader => at == 1,
        }
    }

    fn fits(self, lines: &[Line], height: usize) -> bool {
        let inner_lines = match self.inner {
            Inner::Nowhere => height,
            Inner::BetweenAllRows => 2 * height - 1,
            Inner::UnderFirstRow => height + 1,
            Inner::UnderBlankHeader => height + 2,
        };
        lines.len() == self.above + inner_lines + self.below
            && (0..lines.len()).all(|at| lines[at].is_strokes() || !self.has_divider(at, lines.len()))
    }

    /// The lines that it makes rows. All strokes are the same blank row, and stand as `None`.
    fn rows<'a>(self, lines: &[Line<'a>]) -> impl Iterator<Item = Option<&'a str>> {
        let rows = lines.iter().enumerate().filter(move |&(at, _)| !self.has_divider(at, lines.len()));
        rows.map(|(_, line)| (!line.is_strokes()).then_some(line.text))
    }

    /// Whether it takes one line of dashes for a row and one at an end for a divider, though no empty cell is a dash.
    /// Both may be dividers, of a board that has lost a blank row.
    fn guesses_a_row(self, lines: &[Line]) -> bool {
        let has_dividers_only_at_ends = self.inner == Inner::Nowhere && self.above + self.below > 0;
        let shows_empty = lines.iter().any(|line| line.is_row() && line.tally.empties > 0);
        let has_marks = lines.iter().any(|line| line.tally.marks > 0);
        has_dividers_only_at_ends && has_marks && !shows_empty && self.rows(lines).any(|row| row.is_none())
    }

    /// Whether the divider stands where Markdown needs one, or is a floor above the labels. Either settles a tie.
    fn is_expected(self, lines: &[Line], labels: Option<ColumnLabels>) -> bool {
        if self.inner == Inner::UnderFirstRow {
            return has_outer_bars(&lines[1]);
        }
        let Some(labels) = labels else { return false };
        if labels.are_framed {
            return false;
        }
        match labels.end {
            End::Top => self.above == 1 && has_outer_bars(&lines[0]),
            End::Bottom => self.below == 1,
        }
    }
}

pub(super) fn fit(lines: &[Line], height: usize, labels: Option<ColumnLabels>) -> Fit {
    let mut patterns = possible_patterns(lines, labels);
    patterns.retain(|pattern| pattern.fits(lines, height));
    if patterns.iter().any(|pattern| pattern.is_expected(lines, labels)) {
        patterns.retain(|pattern| pattern.is_expected(lines, labels));
    }
    let Some(&first) = patterns.first() else { return Fit::None };
    let do_all_agree = patterns.iter().all(|other| other.rows(lines).eq(first.rows(lines)));
    let is_guess = first.guesses_a_row(lines) && !first.is_expected(lines, labels);
    if do_all_agree && !is_guess { Fit::One(first) } else { Fit::Several }
}

fn possible_patterns(lines: &[Line], labels: Option<ColumnLabels>) -> Vec<Pattern> {
    let mut patterns = Vec::new();
    for inner in [Inner::Nowhere, Inner::BetweenAllRows] {
        patterns.extend([(0, 0), (1, 0), (0, 1), (1, 1)].map(|(above, below)| Pattern { above, below, inner }));
    }
    // A table's header was these labels, and its divider is now above the rows.
    if labels.is_some_and(|labels| labels.end == End::Top) {
        return patterns;
    }
    if starts_as_table(lines) {
        patterns.push(Pattern { above: 0, below: 0, inner: Inner::UnderFirstRow });
    }
    if starts_with_blank_header(lines) {
        patterns.push(Pattern { above: 0, below: 0, inner: Inner::UnderBlankHeader });
    }
    patterns
}

/// Inside a frame, the only dividers left stand between all the rows.
pub(super) fn fit_inside_frame(lines: &[Line], height: usize) -> Fit {
    let pattern = Pattern { above: 0, below: 0, inner: Inner::BetweenAllRows };
    if pattern.fits(lines, height) { Fit::One(pattern) } else { Fit::None }
}

/// Whether the second line is what Markdown takes for a divider under the first.
fn starts_as_table(lines: &[Line]) -> bool {
    let [header, divider, ..] = lines else { return false };
    header.has('|') && divider.is_strokes() && divider.has('-')
}

pub(super) fn starts_with_blank_header(lines: &[Line]) -> bool {
    starts_as_table(lines) && has_outer_bars(&lines[1]) && lines[0].tally.ink() == 0
}

/// Markdown can do without them, but other grids do so more often.
fn has_outer_bars(divider: &Line) -> bool {
    divider.text.trim_ascii_start().starts_with('|')
}

#[cfg(test)]
mod tests {
    use crate::read::examples::{classic, sized};

    #[test]
    fn dividers_stand_between_all_rows_and_at_either_end() {
        for text in ["X-\n--\n-O", "--\nX-\n-O", "X-\n-O\n--", "--\nX-\n--\n-O\n--"] {
            sized(2, 2).reads(text, "X./.O");
        }
    }

    #[test]
    fn a_table_has_one_under_its_first_row_or_its_blank_header() {
        classic().reads("|X|-|-|\n|-|-|-|\n|-|O|-|\n|-|-|-|", "X../.O./...");
        sized(2, 2).reads("| | |\n|-|-|\n|X|-|\n|-|O|", "X./.O");
    }

    #[test]
    fn without_outer_bars_a_table_wins_no_tie() {
        classic().reads("X|-|-\n-|-|-\n-|O|-\n-|-|X", "X../.O./..X");
        classic().refuses("X|-|-\n-|-|-\n-|O|-\n-|-|-", "which of the lines of dashes");
    }

    #[test]
    fn a_divider_that_could_be_at_either_end_is_under_a_header_in_markdown_or_above_labels() {
        sized(2, 2).reads("|A|B|\n|-|-|\n|X|-|\n|-|-|", "X./..");
        sized(2, 2).reads("- -\nX -\n- -\nA B", "../X.");
    }

    #[test]
    fn otherwise_it_is_refused() {
        for text in ["- -\nX -\n- -", "A B\n- -\nX -\n- -", "- -\nX -\n- -\nA B\n- -"] {
            sized(2, 2).refuses(text, "which of the lines of dashes");
        }
    }

    #[test]
    fn dashes_are_both_a_row_and_a_divider_only_where_they_are_the_empty_cells() {
        classic().reads("XO-\n---\nOXO\n---", "XO./.../OXO");
        classic().refuses("XOX\n---\nOXO\n---", "which of the lines of dashes");
    }

    #[test]
    fn inside_a_frame_they_stand_between_all_rows_or_nowhere() {
        sized(2, 2).reads("=====\n|X|O|\n|-|-|\n|O|X|\n=====", "XO/OX");
        sized(2, 2).refuses("=====\n|X|O|\n|O|X|\n|-|-|\n=====", "has 3 rows");
    }
}
