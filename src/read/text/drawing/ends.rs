//! Settles the delimiters at the ends of rows, where a blank field is a cell.
//!
//! One that every row starts or ends with may be a frame, may follow a label or every cell, or may part off a blank cell.

use super::dividers::Frame;
use super::outline::Outline;
use super::sheet::Sheet;
use crate::problem::Problem;
use crate::read::text::line::Line;
use crate::read::unreadable::Read;

/// Which of the delimiters at the ends of a row part off no cell.
#[derive(Clone, Copy)]
pub(super) enum Spare {
    Neither,
    First,
    Last,
    Both,
}

impl Spare {
    /// The row without those of them that it has.
    pub(super) fn cut_from(self, mut row: &str, sign: char) -> &str {
        if matches!(self, Self::First | Self::Both) {
            row = after_first(row, sign).unwrap_or(row);
        }
        if matches!(self, Self::Last | Self::Both) {
            row = before_last(row, sign).unwrap_or(row);
        }
        row
    }
}

fn after_first(row: &str, sign: char) -> Option<&str> {
    row.trim_start_matches(|next| is_padding(next, sign)).strip_prefix(sign)
}

pub(super) fn before_last(row: &str, sign: char) -> Option<&str> {
    row.trim_end_matches(|next| is_padding(next, sign)).strip_suffix(sign)
}

fn is_padding(character: char, sign: char) -> bool {
    character != sign && matches!(character, ' ' | '\t')
}

pub(super) fn spare(sheet: &Sheet, outline: Outline, sign: char) -> Read<Spare> {
    let ends = Ends { sheet, outline, sign };
    if sign == '|' && outline.frame == Frame::Drawn {
        ends.check_frame()?;
        return Ok(Spare::Both);
    }
    match outline.width(sheet.shape) {
        Some(width) => ends.by_width(width),
        None => ends.by_looks(),
    }
}

struct Ends<'a> {
    sheet: &'a Sheet<'a>,
    outline: Outline,
    sign: char,
}

impl Ends<'_> {
    /// A mark in place of a bar of the frame is no cell.
    fn check_frame(&self) -> Read<()> {
        let is_closed = |row: &Line| after_first(row.text, '|').is_some() && before_last(row.text, '|').is_some();
        match self.sheet.lines.iter().find(|row| !is_closed(row)) {
            Some(open) if self.sheet.lines.iter().any(is_closed) => Err(open.unclear("lacks a bar of its frame")),
            _ => Ok(()),
        }
    }

    /// The width tells how many delimiters are too many, and the ends tell which.
    fn by_width(&self, width: usize) -> Read<Spare> {
        let too_many = self.sheet.lines[0].count(self.sign).saturating_sub(width - 1);
        if self.sign == '|' && too_many >= 2 {
            return Ok(self.those_of_every_row());
        }
        if self.follows_labels()? {
            return Ok(if too_many >= 2 && self.all_end() { Spare::Both } else { Spare::First });
        }
        if too_many == 0 {
            return Ok(Spare::Neither);
        }
        if self.sign == '|' { self.one_bar() } else { self.one_separator() }
    }

    /// It stands before every cell, or after every cell.
    fn one_bar(&self) -> Read<Spare> {
        if self.all_start() && self.all_end() { self.one_of_two_bars() } else { Ok(self.those_of_every_row()) }
    }

    /// A spreadsheet may put one after every cell. It writes no space for a blank, as a program that leads with tabs does.
    fn one_separator(&self) -> Read<Spare> {
        if !self.all_end() {
            return Ok(Spare::Neither);
        }
        let may_lead_every_cell = self.sign == '\t' && self.all_start() && self.has_field_of_one_space();
        if may_lead_every_cell { Err(self.either_end()) } else { Ok(Spare::Last) }
    }

    fn those_of_every_row(&self) -> Spare {
        if self.all_start() {
            return if self.all_end() { Spare::Both } else { Spare::First };
        }
        if self.all_end() { Spare::Last } else { Spare::Neither }
    }

    /// One of them is spare, and the other parts off a blank column.
    fn one_of_two_bars(&self) -> Read<Spare> {
        let has_last_cell = self.rows().any(has_blank_cell_after_last_bar);
        if self.has_no_room_for_first_cell() {
            // A frame around too few cells must not become a blank column.
            return Ok(if has_last_cell { Spare::First } else { Spare::Neither });
        }
        if has_last_cell { Err(self.either_end()) } else { Ok(Spare::Last) }
    }

    fn has_field_of_one_space(&self) -> bool {
        self.rows().any(|row| row.split(self.sign).any(|field| field == " "))
    }

    /// Without a width, a delimiter parts off a cell unless it is plainly a frame's or a label's.
    fn by_looks(&self) -> Read<Spare> {
        let follows_labels = self.follows_labels()?;
        if self.sign == '|' && self.outline.frame == Frame::Unknown {
            if self.is_plain_frame() {
                return Ok(Spare::Both);
            }
            if !follows_labels && self.may_be_frame() {
                return Err(self.doubt());
            }
        }
        // A blank last column would be written as the other empty cells are.
        if self.all_end() && self.sheet.tally().shows_empty() {
            return Err(self.doubt());
        }
        Ok(if follows_labels { Spare::First } else { Spare::Neither })
    }

    /// Whether a delimiter parted each label from its row. It is refused if only some rows have one there.
    fn follows_labels(&self) -> Read<bool> {
        if !self.outline.has_row_labels() || !self.has_no_room_for_first_cell() {
            return Ok(false);
        }
        match self.sheet.lines.iter().find(|row| after_first(row.text, self.sign).is_none()) {
            Some(row) => Err(row.unclear("has no separator after its label, though another row has. Write them alike")),
            None => Ok(true),
        }
    }

    /// A blank cell is a space at least, but a frame has none outside it.
    fn is_plain_frame(&self) -> bool {
        self.all_end() && self.rows().all(|row| row.starts_with('|') && !has_blank_cell_after_last_bar(row))
    }

    /// A frame may be indented, or open on the right.
    fn may_be_frame(&self) -> bool {
        self.all_start() && (self.all_end() || self.has_no_room_for_first_cell())
    }

    /// Whether some row has nothing before its first delimiter, but for one space after a label.
    fn has_no_room_for_first_cell(&self) -> bool {
        self.rows().any(|row| row.starts_with(self.sign) || (self.outline.has_row_labels() && row.starts_with(" |")))
    }

    fn all_start(&self) -> bool {
        self.rows().all(|row| after_first(row, self.sign).is_some())
    }

    fn all_end(&self) -> bool {
        self.rows().all(|row| before_last(row, self.sign).is_some())
    }

    fn rows(&self) -> impl Iterator<Item = &str> {
        self.sheet.lines.iter().map(|row| row.text)
    }

    fn either_end(&self) -> Box<Problem> {
        self.sheet.lines[0].unclear("has one separator too many, which may be its first or its last. Write dots")
    }

    fn doubt(&self) -> Box<Problem> {
        let side = self.outline.missing_side(self.sheet.shape);
        self.sheet.doubt(&self.sheet.lines[0], "may have an empty cell at an end, or a spare separator", side)
    }
}

/// Whether the spaces there are enough for a cell. One is not where the cells are padded: `| X | O | `.
fn has_blank_cell_after_last_bar(row: &str) -> bool {
    let mut fields_from_end = row.split('|').rev().map(str::len);
    match fields_from_end.next() {
        None | Some(0) => false,
        Some(1) => fields_from_end.next().is_some_and(|last_cell| last_cell <= 1),
        Some(_) => true,
    }
}

#[cfg(test)]
mod tests {
    use crate::problem::ReadOption::{Height, Width};
    use crate::read::examples::{any_size, sized};

    #[test]
    fn a_drawn_frame_must_be_whole() {
        any_size().refuses("+-+-+\n|X|O|\n|O|XO", "Line 3 lacks a bar");
    }

    #[test]
    fn two_bars_too_many_are_a_frame() {
        sized(2, 2).reads(" |X| | \n | |O| ", "X./.O");
    }

    #[test]
    fn one_bar_too_many_stands_before_or_after_every_cell() {
        sized(2, 2).reads("|X| \n| |O", "X./.O");
        sized(2, 2).reads("X| |\n |O|", "X./.O");
        sized(2, 2).reads(" |X|\n |O|", ".X/.O");
    }

    #[test]
    fn a_blank_cell_after_the_last_bar_shows_that_it_is_the_first() {
        sized(2, 2).reads("|X| \n|O| ", "X./O.");
    }

    #[test]
    fn with_room_for_a_blank_cell_at_both_ends_it_may_be_either() {
        sized(2, 2).refuses("  |X| \n  |O| ", "its first or its last");
        sized(2, 2).refuses("\tX\t \n\tO\t ", "its first or its last");
    }

    #[test]
    fn a_frame_around_too_few_cells_gains_none() {
        sized(3, 2).refuses("|X|O|\n|O|X|", "columns");
    }

    #[test]
    fn one_comma_too_many_stands_after_every_cell() {
        sized(2, 2).reads("X,,\n,O,", "X./.O");
        sized(2, 2).refuses(",X,\n,,O", "3 columns");
    }

    #[test]
    fn a_delimiter_after_every_label_is_spare() {
        any_size().reads("A,X,\nB,,O", "X./.O");
        sized(2, 2).reads("A,X,,\nB,,O,", "X./.O");
    }

    #[test]
    fn a_delimiter_after_some_labels_is_refused() {
        any_size().refuses("A |O\nB X|O", "Line 2 has no separator");
    }

    #[test]
    fn without_a_width_bars_with_nothing_outside_them_are_a_frame() {
        any_size().reads("|X| |\n| |O|", "X./.O");
    }

    #[test]
    fn one_space_may_follow_a_frame_of_wider_cells() {
        any_size().reads("| X |   | \n|   | O | ", "X./.O");
        any_size().asks_for(Width, "|X| \n|O| ", "at an end");
    }

    #[test]
    fn bars_that_may_be_a_frame_need_the_width() {
        for text in [" |X|\n |O|", "|X|O\n|O|X"] {
            any_size().asks_for(Width, text, "at an end");
        }
    }

    #[test]
    fn in_a_flat_list_they_need_both_sides() {
        any_size().with_width(2).asks_for(Height, " |X|O| ", "at an end");
        sized(2, 2).reads(" |X|O| ", ".X/O.");
    }

    #[test]
    fn a_last_comma_beside_dots_needs_the_width() {
        any_size().reads("X,\nO,", "X./O.");
        any_size().asks_for(Width, "X,\n.,", "at an end");
    }
}
