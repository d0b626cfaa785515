//! Finds where the cells stand in rows whose empty cells are spaces.
//!
//! Such rows may be indented, may have gaps between their cells, and may have lost the spaces at their ends. So `X O`
//! may be X, empty, O, or else X, O, empty. All the layouts that fit must give the same board.

use super::one_line::Form;
use super::outline::Outline;
use super::sheet::Sheet;
use super::sides::Sides;
use crate::read::text::characters::each_character;
use crate::read::text::header::Header;
use crate::read::text::line::Line;
use std::ops::RangeInclusive;

/// Cells touch, or have one or two spaces between them. Wider gaps need labels above them.
const PITCHES: RangeInclusive<usize> = 1..=3;

#[derive(Clone, Copy)]
pub(super) struct Layout {
    /// The place of the first cell in each row.
    start: usize,
    /// The distance between two cells.
    pub(super) pitch: usize,
    pub(super) width: usize,
}

impl Layout {
    /// As many of the cells as the row is long enough for.
    pub(super) fn cells_of<'a>(self, row: &Line<'a>) -> impl Iterator<Item = &'a str> {
        each_character(row.text).skip(self.start).step_by(self.pitch).take(self.width)
    }

    /// The length of a row, up to its last cell.
    fn length(self) -> usize {
        self.start + self.pitch * (self.width - 1) + 1
    }

    fn column_at(self, place: usize) -> Option<usize> {
        let distance = place.checked_sub(self.start)?;
        let column = distance / self.pitch;
        (distance % self.pitch == 0 && column < self.width).then_some(column)
    }
}

/// `None` if no layout fits, or several that give different boards.
pub(super) fn of(sheet: &Sheet, outline: Outline, sides: Sides) -> Option<Layout> {
    if !are_lined_up(&sheet.lines) {
        return None;
    }
    let rows = Rows::of(sheet, outline, sides);
    let Some(width) = outline.width(sheet.shape) else { return rows.without_width() };
    if let Some(header) = outline.header {
        return rows.under(header, sheet.lines[0].taken, width);
    }
    let touching = Layout { start: rows.gap, pitch: 1, width };
    let is_short = rows.longest <= touching.length();
    let whole = rows.whole_layouts(width);
    let plain = whole.iter().copied().find(|&layout| rows.is_plain(layout));
    match outline.form {
        // Inside a line, nothing indents a row, and no editor trims it.
        Form::Joined('/') if is_short => plain.or(Some(touching)),
        Form::Joined(_) | Form::Flat => plain,
        Form::Lines if rows.have_their_ends && plain.is_some() => rows.agreed(&whole),
        Form::Lines if (rows.have_their_ends || rows.marked.is_empty()) && is_short => Some(touching),
        Form::Lines => rows.agreed(&[rows.layouts_of_any_length(width), whole].concat()),
    }
}

/// Places can be compared only if labels took as much from each row, and no tab stands among the cells.
fn are_lined_up(rows: &[Line]) -> bool {
    rows.iter().all(|row| row.taken == rows[0].taken && !row.text.trim_start_matches('\t').contains('\t'))
}

/// The rows, laid on top of each other.
struct Rows {
    /// The places at which some row has a mark, in order.
    marked: Vec<usize>,
    longest: usize,
    are_of_one_length: bool,
    /// Whether it shows that no editor has trimmed them.
    have_their_ends: bool,
    /// The space that parts the labels from the cells: 1 or 0.
    gap: usize,
    sides: Sides,
}

impl Rows {
    fn of(sheet: &Sheet, outline: Outline, sides: Sides) -> Self {
        let lengths = || sheet.lines.iter().map(|row| row.text.chars().count());
        let longest = lengths().max().unwrap_or(0);
        let mut is_marked = vec![false; longest];
        for row in &sheet.lines {
            for (is_marked, character) in is_marked.iter_mut().zip(row.text.chars()) {
                *is_marked |= !character.is_ascii_whitespace();
            }
        }
        let marked: Vec<usize> = (0..longest).filter(|&place| is_marked[place]).collect();
        let has_gap = outline.has_row_labels() && sides == Sides::Open && marked.first() != Some(&0);
        Self {
            marked,
            longest,
            are_of_one_length: lengths().all(|length| length == longest),
            have_their_ends: sides == Sides::Closed || sheet.has_trailing_spaces(),
            gap: usize::from(has_gap),
            sides,
        }
    }

    fn fit(&self, layout: Layout) -> bool {
        self.marked.iter().all(|&place| layout.column_at(place).is_some())
    }

    /// A blank column at an edge may be a margin, and one between all the marks may be gaps.
    fn without_width(&self) -> Option<Layout> {
        let touching = Layout { start: self.gap, pitch: 1, width: self.longest.checked_sub(self.gap)? };
        let has_marks_at_edges = *self.marked.first()? == self.gap && *self.marked.last()? + 1 == self.longest;
        let may_be_spaced = PITCHES.skip(1).any(|pitch| self.fit(Layout { pitch, ..touching }));
        (self.are_of_one_length && has_marks_at_edges && !may_be_spaced).then_some(touching)
    }

    /// Each cell stands under its label. `taken` is what has come off the start of each row.
    fn under(&self, header: Header, taken: usize, width: usize) -> Option<Layout> {
        let layout = Layout { start: header.start.checked_sub(taken)?, pitch: header.pitch, width };
        self.fit(layout).then_some(layout)
    }

    /// The layouts in which the rows end with their last cell, or with one space after it.
    fn whole_layouts(&self, width: usize) -> Vec<Layout> {
        if !self.are_of_one_length {
            return Vec::new();
        }
        let mut layouts = Vec::new();
        for pitch in PITCHES {
            let unindented = Layout { start: 0, pitch, width };
            let starts = [0, 1].into_iter().filter_map(|after| self.longest.checked_sub(unindented.length() + after));
            layouts.extend(starts.map(|start| Layout { start, ..unindented }));
        }
        layouts.retain(|&layout| self.fit(layout) && (self.sides == Sides::Open || self.is_plain(layout)));
        layouts
    }

    /// Whether a whole layout has no indent, and no spaces but gaps and the padding of a frame.
    fn is_plain(&self, layout: Layout) -> bool {
        let after = self.longest - layout.length();
        let is_padded = self.sides == Sides::Closed && layout.start == after;
        let ends_plainly = after == 0 || layout.pitch > 1;
        is_padded || (layout.start <= self.gap && ends_plainly)
    }

    /// The layouts that start at the first mark or one cell before it. If any further left fits, so do these two.
    fn layouts_of_any_length(&self, width: usize) -> Vec<Layout> {
        let Some(&first) = self.marked.first() else { return Vec::new() };
        let mut layouts = Vec::new();
        for pitch in PITCHES {
            let starts = [Some(first), first.checked_sub(pitch)].into_iter().flatten();
            layouts.extend(starts.map(|start| Layout { start, pitch, width }));
        }
        layouts.retain(|&layout| layout.start >= self.gap && self.fit(layout));
        layouts
    }

    /// The first of `layouts`, if they all put each mark in the same column.
    fn agreed(&self, layouts: &[Layout]) -> Option<Layout> {
        let first = *layouts.first()?;
        let agrees = |other: &Layout| self.marked.iter().all(|&place| other.column_at(place) == first.column_at(place));
        layouts.iter().all(agrees).then_some(first)
    }
}

#[cfg(test)]
mod tests {
    use crate::problem::ReadOption::Width;
    use crate::read::examples::{any_size, sized};

    const DOUBT: &str = "more than one way";

    #[test]
    fn without_a_width_the_marks_must_reach_both_edges_and_touch() {
        any_size().reads("XO \n OX", "XO./.OX");
        for text in [" XO\n OX", "XO \nOX ", "X O\nO X", "XO\n OX"] {
            any_size().asks_for(Width, text, "may be cells");
        }
    }

    #[test]
    fn labels_place_the_cells() {
        any_size().reads("A    B\n     X\nO", ".X/O.");
    }

    #[test]
    fn rows_that_have_their_ends_are_read_by_their_length() {
        sized(3, 2).reads("X O\n   ", "X.O/...");
        sized(3, 2).reads("X O  \n     ", "XO./...");
        sized(3, 2).reads("X O   \n      ", "XO./...");
    }

    #[test]
    fn an_indent_may_give_the_same_length_as_gaps() {
        sized(3, 2).refuses("  X  \n     ", DOUBT);
    }

    #[test]
    fn inside_sides_there_is_padding_but_no_indent() {
        sized(3, 2).reads("|  X O|\n|     |", ".XO/...");
        sized(3, 2).reads("| XO  |\n|     |", "XO./...");
    }

    #[test]
    fn rows_that_may_be_trimmed_are_read_only_if_their_marks_leave_one_board() {
        sized(3, 2).reads("X   O\n  X", "X.O/.X.");
        sized(3, 2).reads("\n    X\nO", "..X/O..");
        sized(3, 2).refuses("X O\nO X", DOUBT);
        sized(3, 2).refuses(" XO\n OX", DOUBT);
    }

    #[test]
    fn rows_between_slashes_are_neither_indented_nor_trimmed() {
        sized(3, 2).reads("X O/O X", "X.O/O.X");
    }

    #[test]
    fn a_tab_among_the_cells_hides_their_places() {
        sized(3, 2).refuses("X\tO\nXO ", DOUBT);
    }
}
