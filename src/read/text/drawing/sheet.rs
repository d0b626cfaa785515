//! What is left of a block after each step, and what the steps have learnt of it.

use crate::problem::{Code, Problem, ReadOption};
use crate::read::bytes::{has, has_part};
use crate::read::shape::Shape;
use crate::read::symbols::{BLANK, Symbols};
use crate::read::text::{label::Header, line::Line, tally::Tally};
use crate::read::unreadable::asking_for;

/// The first of these that the rows have is their delimiter.
const DELIMITERS: [char; 5] = ['|', ',', ';', ']', ')'];

pub(super) struct Sheet<'a> {
    pub(super) lines: Vec<Line<'a>>,
    pub(super) shape: Shape,
    pub(super) symbols: &'a Symbols,
    pub(super) seen: Seen,
}

#[derive(Default)]
pub(super) struct Seen {
    /// Whether the one row is all the cells.
    pub(super) is_flat: bool,
    /// What stood between the rows, if they were on one line.
    pub(super) joint: Option<char>,
    pub(super) is_double_spaced: bool,
    pub(super) header: Option<Header>,
    pub(super) has_labels: bool,
    /// Whether the rows start and end with a bar of a frame, if the rules or the labels show it.
    pub(super) is_framed: Option<bool>,
    /// Whether underscores are floors under the cells, as in `_X_|_O_|___`.
    pub(super) has_floors: bool,
}

impl<'a> Sheet<'a> {
    pub(super) fn rows(&self) -> impl DoubleEndedIterator<Item = &Line<'a>> {
        self.lines.iter().filter(|line| line.is_row())
    }

    pub(super) fn tally(&self) -> Tally {
        self.rows().fold(Tally::default(), |sum, row| sum.plus(row.tally))
    }

    /// How many cells a row must have, if that is known.
    pub(super) fn width(&self) -> Option<usize> {
        if self.seen.is_flat { self.shape.cells() } else { self.shape.width.or(self.seen.header.map(|it| it.width)) }
    }

    /// Tabs at the ends of every row are white space, unless each row is just one cell and tabs.
    pub(super) fn delimiter(&self) -> Option<char> {
        let is_used = |&sign: &char| !self.symbols.uses(sign) && self.rows().any(|row| row.has(sign));
        let is_one_cell = |row: &Line| row.tally.cells() <= 1 && !has_part(row.text.trim_matches('\t'), "  ");
        let has_tabs = || {
            self.rows().all(|row| row.has('\t'))
                && self.lines.iter().any(|line| line.has('\t'))
                && (self.rows().all(is_one_cell) || self.rows().any(|row| has(row.text.trim_ascii(), '\t')))
        };
        DELIMITERS.into_iter().find(is_used).or_else(|| has_tabs().then_some('\t'))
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
        match if side == ReadOption::Width { self.shape.width } else { self.shape.height } {
            Some(_) => line.unclear(&format!("{fault}. Write the rows plainly, with a dot for each empty cell")),
            None => {
                asking_for(side, Code::Ambiguous, format!("Line {} {fault}. Give the {}.", line.number, side.as_str()))
            }
        }
    }

    pub(super) fn trim_blank_ends(&mut self) {
        self.lines.truncate(self.lines.iter().rposition(|line| !line.is_blank()).map_or(0, |last| last + 1));
        self.lines.drain(..self.lines.iter().take_while(|line| line.is_blank()).count());
    }
}
