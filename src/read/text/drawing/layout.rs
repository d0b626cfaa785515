//! Finds where the cells stand in rows whose empty cells are spaces.

use super::one_line::Form;
use super::outline::Outline;
use super::sheet::Sheet;
use super::sides::Sides;
use crate::read::text::characters::each_character;
use crate::read::text::header::Header;
use crate::read::text::line::Line;

/// A cell and two spaces. Wider gaps need labels above them.
const WIDEST_PITCH: usize = 3;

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

    fn has_cell_at(self, place: usize) -> bool {
        let Some(distance) = place.checked_sub(self.start) else { return false };
        distance % self.pitch == 0 && distance / self.pitch < self.width
    }
}

pub(super) fn of(sheet: &Sheet, outline: Outline, sides: Sides) -> Option<Layout> {
    if !are_lined_up(&sheet.lines) {
        return None;
    }
    let rows = Rows::of(sheet, outline, sides);
    let Some(width) = outline.width(sheet.shape) else { return rows.without_width() };
    if let Some(header) = outline.header {
        return rows.under(header, sheet.lines[0].taken, width);
    }
    if let Some(layout) = rows.as_they_stand(width, sides) {
        return Some(layout);
    }
    let touching = Layout { start: rows.gap, pitch: 1, width };
    match outline.form {
        Form::Lines | Form::Joined('/') if rows.longest <= touching.length() => Some(touching),
        Form::Lines => rows.only_fit(width),
        Form::Joined(_) | Form::Flat => None,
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
    /// The space that parts the labels from the cells: 1 or 0.
    gap: usize,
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
        Self { marked, longest, are_of_one_length: lengths().all(|length| length == longest), gap: has_gap.into() }
    }

    fn fit(&self, layout: Layout) -> bool {
        self.marked.iter().all(|&place| layout.has_cell_at(place))
    }

    /// A blank column at an edge may be a margin, and one between all the marks may be gaps.
    fn without_width(&self) -> Option<Layout> {
        let touching = Layout { start: self.gap, pitch: 1, width: self.longest.checked_sub(self.gap)? };
        let has_marks_at_edges = *self.marked.first()? == self.gap && *self.marked.last()? + 1 == self.longest;
        let may_be_spaced = (2..=WIDEST_PITCH).any(|pitch| self.fit(Layout { pitch, ..touching }));
        (self.are_of_one_length && has_marks_at_edges && !may_be_spaced).then_some(touching)
    }

    fn under(&self, header: Header, taken: usize, width: usize) -> Option<Layout> {
        let layout = Layout { start: header.start.checked_sub(taken)?, pitch: header.pitch, width };
        self.fit(layout).then_some(layout)
    }

    /// Rows may fit as they stand: with or without gaps, a gap after the last cell, or padding inside a frame.
    fn as_they_stand(&self, width: usize, sides: Sides) -> Option<Layout> {
        let (gap, padding) = (self.gap, usize::from(sides == Sides::Closed));
        let forms = [(0, 1, 0), (gap, 1, 0), (gap, 2, 0), (padding, 1, padding), (padding, 2, padding), (gap, 2, 1)];
        forms.into_iter().find_map(|(start, pitch, end)| {
            let layout = Layout { start, pitch, width };
            (self.are_of_one_length && layout.length() + end == self.longest && self.fit(layout)).then_some(layout)
        })
    }

    /// Every layout that fits the marks must make the same board of them.
    fn only_fit(&self, width: usize) -> Option<Layout> {
        let first = *self.marked.first()?;
        let starts = first.saturating_sub(WIDEST_PITCH).max(self.gap)..=first;
        let layouts = starts.flat_map(|start| (1..=WIDEST_PITCH).map(move |pitch| Layout { start, pitch, width }));
        let mut fitting = layouts.filter(|&layout| self.fit(layout));
        let layout = fitting.next()?;
        (self.marked == [layout.start] || fitting.next().is_none()).then_some(layout)
    }
}
