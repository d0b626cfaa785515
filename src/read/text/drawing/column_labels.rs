//! Takes a line of labels from above the rows and one from below them, each with all that lies beyond it.

use super::one_line::Form;
use super::sheet::Sheet;
use crate::problem::ReadOption::Height;
use crate::read::text::header::Header;
use crate::read::text::label;
use crate::read::text::line::Line;
use crate::read::unreadable::Read;

const DOUBT: &str = "may be labels or a row";

#[derive(Clone, Copy, PartialEq)]
pub(super) enum End {
    Top,
    Bottom,
}

#[derive(Clone, Copy)]
pub(super) struct ColumnLabels {
    pub(super) header: Header,
    pub(super) end: End,
    /// Whether a line was drawn beyond them, as a frame is.
    pub(super) are_framed: bool,
}

/// Gives the lower ones if they stand at both ends.
pub(super) fn take(sheet: &mut Sheet, form: Form) -> Read<Option<ColumnLabels>> {
    if form != Form::Lines {
        return Ok(None);
    }
    let above = take_at(End::Top, sheet)?;
    let below = take_at(End::Bottom, sheet)?;
    Ok(below.or(above))
}

fn take_at(end: End, sheet: &mut Sheet) -> Read<Option<ColumnLabels>> {
    let Some(at) = outermost_row(end, sheet) else { return Ok(None) };
    let Some(header) = Header::of(sheet.lines[at].text, sheet.symbols) else { return Ok(None) };
    if (Candidate { sheet, at, header, end }).is_row()? {
        return Ok(None);
    }
    let mut taken = match end {
        End::Top => sheet.lines.drain(..=at),
        End::Bottom => sheet.lines.drain(at..),
    };
    Ok(Some(ColumnLabels { header, end, are_framed: taken.any(|line| line.is_strokes()) }))
}

fn outermost_row(end: End, sheet: &Sheet) -> Option<usize> {
    let may_be_labels = |line: &Line| line.is_inked_row() && !is_tens(line);
    match end {
        // Further down, it is the foot of a board whose rows are blank.
        End::Top => sheet.lines.iter().position(may_be_labels).filter(|&at| 2 * at < sheet.lines.len()),
        End::Bottom => sheet.lines.iter().rposition(may_be_labels),
    }
}

/// The tens of the labels may stand on a line of their own.
fn is_tens(line: &Line) -> bool {
    line.tally.is_all_digits() && line.text.trim_ascii().starts_with("1 1")
}

/// A line that counts as labels do. It may still be a row, such as `1 2 3` on a board of numbered cells.
struct Candidate<'a> {
    sheet: &'a Sheet<'a>,
    /// Its place among the lines.
    at: usize,
    header: Header,
    end: End,
}

impl Candidate<'_> {
    fn is_row(&self) -> Read<bool> {
        let could_be_cells = self.may_be_own_numbers() || self.line().tally.is_all_symbols();
        if !could_be_cells || !self.is_built_like_most_rows() {
            self.check_nothing_like_a_row_lies_beyond()?;
            return Ok(false);
        }
        if let Some(height) = self.sheet.shape.height {
            return self.is_row_of(height);
        }
        if self.is_above_numbered_cells() {
            return Ok(true);
        }
        Err(self.sheet.doubt(self.line(), DOUBT, Height))
    }

    /// It is a row if the others are too few without it, unless a line of dashes could be the missing one.
    fn is_row_of(&self, height: usize) -> Read<bool> {
        let others = self.other_rows().count();
        if !self.sheet.lines.iter().any(|line| self.is_dashes_like_row(line)) {
            return Ok(others < height);
        }
        // Beside a row of numbers, the dashes would all be dividers.
        if others + 1 != height {
            return Ok(false);
        }
        if self.is_above_numbered_cells() {
            return Ok(true);
        }
        Err(self.line().unclear("is a row if the dashes are dividers, and else is labels. Write dots"))
    }

    fn is_above_numbered_cells(&self) -> bool {
        self.may_be_own_numbers() && self.other_rows().any(|row| row.tally.digits > 0)
    }

    fn line(&self) -> &Line<'_> {
        &self.sheet.lines[self.at]
    }

    fn other_rows(&self) -> impl Iterator<Item = &Line<'_>> {
        let lines = &self.sheet.lines;
        lines[..self.at].iter().chain(&lines[self.at + 1..]).filter(|line| line.is_row() && !self.is_header(line))
    }

    /// Whether the labels may be empty cells that show their numbers, as no other is written another way, and no
    /// labels stand beside the rows.
    fn may_be_own_numbers(&self) -> bool {
        self.end == End::Top
            && self.line().tally.foreign() == 0
            && self.sheet.symbols.number_empty_cells()
            && self.other_rows().all(|row| row.tally.empties == 0)
            && label::of_rows(self.other_rows().map(|row| row.text)).is_none()
    }

    fn is_built_like_most_rows(&self) -> bool {
        let bars = self.line().count('|');
        let is_alike =
            |row: &&Line| row.tally.cells() == self.header.width && row.count('|') == bars && row.tally.foreign() == 0;
        2 * self.other_rows().filter(is_alike).count() > self.other_rows().count()
    }

    /// Letters may label the other end. And where no symbol is blank, bare bars are the header of a table.
    fn is_header(&self, line: &Line) -> bool {
        if line.tally.ink() == 0 {
            return !self.sheet.symbols.has("");
        }
        line.tally.foreign() > 0 && Header::of(line.text, self.sheet.symbols).is_some()
    }

    fn is_dashes_like_row(&self, line: &Line) -> bool {
        line.is_dashes() && line.tally.empties == self.header.width
    }

    /// Dashes beyond the labels are a divider, whose twin at the other end would then pass for a row.
    fn check_nothing_like_a_row_lies_beyond(&self) -> Read<()> {
        let outermost = match self.end {
            End::Top => self.sheet.lines.first(),
            End::Bottom => self.sheet.lines.last(),
        };
        if self.sheet.shape.height.is_none() && outermost.is_some_and(|line| self.is_dashes_like_row(line)) {
            return Err(self.sheet.doubt(self.line(), DOUBT, Height));
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use crate::problem::ReadOption::Height;
    use crate::read::examples::{any_size, digits, sized};

    #[test]
    fn labels_come_off_at_either_end() {
        any_size().reads("A B\nX .\n. O\nA B", "X./.O");
    }

    #[test]
    fn labels_under_blank_rows_are_a_foot() {
        any_size().reads("| | |\n| | |\n A B", "../..");
    }

    #[test]
    fn their_tens_come_off_with_them() {
        any_size().reads("1 1\n0 1\nX .\n. O", "X./.O");
    }

    #[test]
    fn numbers_are_a_row_above_other_numbered_cells() {
        any_size().reads("1 2\nX 4", "../X.");
        any_size().reads("1 2\nX 4\nA B", "../X.");
    }

    #[test]
    fn numbers_are_labels_where_empty_cells_show_or_the_rows_have_other_bars() {
        any_size().reads("1 2\nX .\n. O", "X./.O");
        any_size().reads("1 2\nX|O\nO|X", "XO/OX");
    }

    #[test]
    fn they_are_labels_above_labelled_rows() {
        any_size().reads(",0,1\n0,X,\n1,,O", "X./.O");
    }

    #[test]
    fn otherwise_only_the_height_tells() {
        any_size().asks_for(Height, "1 2\nX O", "labels or a row");
        sized(2, 1).reads("1 2\nX O", "XO");
        sized(2, 2).reads("1 2\nX O", "../XO");
        sized(2, 2).with_symbols(digits()).reads("0 1\n2 0", ".X/O.");
    }

    #[test]
    fn a_blank_header_does_not_make_up_the_height() {
        sized(2, 2).with_symbols(digits()).reads("| | |\n|-|-|\n|2|0|\n|0|1|", "O./.X");
    }

    #[test]
    fn dashes_may_make_up_the_height_in_its_place() {
        sized(2, 2).refuses("1 2\n- -\nX O", "a row if the dashes are dividers");
        sized(2, 2).reads("1 2\n- -\nX O\n- -\nO X", "XO/OX");
    }

    #[test]
    fn dashes_like_a_row_beyond_the_labels_need_the_height() {
        any_size().asks_for(Height, "- -\nA B\nX -\n- -", "labels or a row");
    }
}
