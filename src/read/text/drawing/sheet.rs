//! What is left of a block after each step, and the questions that several steps ask of it.

use crate::problem::{Code, Problem, ReadOption};
use crate::read::shape::Shape;
use crate::read::symbols::{BLANK, Symbols};
use crate::read::text::line::{Kind, Line};
use crate::read::text::tally::Tally;
use crate::read::unreadable::asking_for;

/// The order matters: the first of these that the rows have is their delimiter.
const DELIMITERS: [char; 5] = ['|', ',', ';', ']', ')'];
/// The delimiters that spreadsheets write.
pub(super) const SEPARATORS: [char; 3] = [',', ';', '\t'];

pub(super) struct Sheet<'a> {
    pub(super) lines: Vec<Line<'a>>,
    pub(super) shape: Shape,
    pub(super) symbols: &'a Symbols,
}

impl<'a> Sheet<'a> {
    pub(super) fn rows(&self) -> impl DoubleEndedIterator<Item = &Line<'a>> {
        self.lines.iter().filter(|line| line.is_row())
    }

    pub(super) fn strokes(&self) -> impl Iterator<Item = &Line<'a>> {
        self.lines.iter().filter(|line| line.is_strokes())
    }

    /// Of the rows alone.
    pub(super) fn tally(&self) -> Tally {
        self.rows().map(|row| row.tally).sum()
    }

    /// What parts the cells of a row, unless it is spaces or nothing.
    pub(super) fn delimiter(&self) -> Option<char> {
        let is_used = |&sign: &char| !self.symbols.uses(sign) && self.rows().any(|row| row.has(sign));
        DELIMITERS.into_iter().find(is_used).or_else(|| self.do_tabs_part_cells().then_some('\t'))
    }

    /// Tabs at the ends of every row are white space, unless each row is just one cell and tabs.
    fn do_tabs_part_cells(&self) -> bool {
        if !self.lines.iter().any(|line| line.has('\t')) {
            return false;
        }
        if !self.rows().all(|row| row.has('\t')) {
            return false;
        }
        let is_one_cell = |row: &Line| row.tally.cells() <= 1 && !row.text.contains("  ");
        self.has_tab_between_cells() || self.rows().all(is_one_cell)
    }

    pub(super) fn has_tab_between_cells(&self) -> bool {
        self.rows().any(|row| row.text.trim_ascii().contains('\t'))
    }

    /// Whether nothing but a space can be an empty cell here.
    pub(super) fn are_spaces_cells(&self) -> bool {
        self.symbols.of_byte(b' ') == BLANK && self.tally().empties == 0 && self.delimiter().is_none()
    }

    /// Whether some row has kept the spaces at its end, which an editor takes from all or none.
    pub(super) fn has_trailing_spaces(&self) -> bool {
        self.rows().any(|row| row.text.ends_with(' '))
    }

    /// A refusal of `line` that knowing this side would settle, unless it is known already.
    pub(super) fn doubt(&self, line: &Line, fault: &str, side: ReadOption) -> Box<Problem> {
        let known = if side == ReadOption::Width { self.shape.width } else { self.shape.height };
        if known.is_some() {
            return line.unclear(&format!("{fault}. Write the rows plainly, with a dot for each empty cell"));
        }
        asking_for(side, Code::Ambiguous, format!("Line {} {fault}. Give the {}.", line.number, side.as_str()))
    }

    /// Makes a row of each line that passes the test.
    pub(super) fn make_rows(&mut self, is_row: impl Fn(&Line) -> bool) {
        for line in self.lines.iter_mut().filter(|line| is_row(line)) {
            line.kind = Kind::Row;
        }
    }

    pub(super) fn trim_blank_ends(&mut self) {
        let blank_below = self.lines.iter().rev().take_while(|line| line.is_blank()).count();
        self.lines.truncate(self.lines.len() - blank_below);
        let blank_above = self.lines.iter().take_while(|line| line.is_blank()).count();
        self.lines.drain(..blank_above);
    }
}

/// Whether the line is what a spreadsheet writes for a row of blank cells.
pub(super) fn is_bare_separators(line: &Line) -> bool {
    line.tally.ink() == 0 && line.text.contains(SEPARATORS)
}

#[cfg(test)]
mod tests {
    use crate::read::examples::{any_size, sized};

    #[test]
    fn tabs_part_cells_if_they_stand_between_two() {
        any_size().reads("X\tO\n\tX", "XO/.X");
    }

    #[test]
    fn tabs_at_the_ends_part_cells_only_if_each_row_has_one_mark() {
        any_size().reads("\tX\n\tO", ".X/.O");
        sized(2, 2).reads("\tXO\n\tOX", "XO/OX");
    }
}
