//! Reads a board that is drawn as text. Each stage has one job:
//!
//! | Stage       | Job                                             | Result           |
//! |-------------|-------------------------------------------------|------------------|
//! | `normalise` | makes every mark and every stroke one byte      | `Drawing`        |
//! | `slashes`   | splits at line ends or slashes                  | bare `Rows`      |
//! | `strokes`   | drops the lines that can only be part of a grid | `Grid`           |
//! | `labels`    | takes off what may be labels                    | offers of `Body` |
//! | `dashes`    | decides about lines that may be rows or rules   | offers of `Rows` |
//! | `spare`     | takes off separators that are left over         | more offers      |
//! | `split`     | finds the cells in each row                     | `Board`          |
//!
//! A "rule" here is a ruled line. Where a line could be a row or decoration, a stage offers both, and `choose` reads
//! the drawing if all the offers that make a board make the same one.

mod choose;
pub(super) mod crossings;
mod dashes;
pub(super) mod floors;
pub(super) mod joined;
mod labels;
mod normalise;
pub(super) mod parts;
mod places;
mod rows;
mod slashes;
mod spare;
mod split;
mod strokes;
#[cfg(test)]
mod tests;

use super::lines::line_of;
use crate::board::Board;
use crate::read::Reader;
use crate::read::attempt::Attempt;
use crate::read::bytes::has_any;
use choose::Offer;
use rows::{Origin, Rows, Sides};

pub(super) struct Drawing<'a> {
    pub(super) text: Vec<u8>,
    sides: Sides,
    /// The number of its first line in the caller's text.
    first_line: usize,
    reader: &'a Reader,
}

/// Whether separators may be left over.
#[derive(PartialEq)]
pub(super) enum Spare {
    None,
    Possible,
}

impl<'a> Drawing<'a> {
    pub(super) fn new(text: &[u8], first_line: usize, reader: &'a Reader) -> Attempt<Self> {
        let (text, sides) = normalise::normalise(text, &reader.symbols)?;
        Ok(Self { text, sides, first_line, reader })
    }

    /// The drawing in a usual form, if `rewrite` finds its rarer one.
    pub(super) fn rewritten(&self, rewrite: fn(&[u8], &Rows) -> Option<Vec<u8>>) -> Option<Self> {
        Some(Self { text: rewrite(&self.text, &self.rows().ok()?)?, ..*self })
    }

    pub(super) fn rows(&self) -> Attempt<Rows<'_>> {
        let Reader { shape, symbols } = self.reader;
        let lines = slashes::split(&self.text, *shape)?;
        Ok(Rows { lines, symbols, shape: *shape, origin: Origin::Bare, sides: self.sides, columns: None })
    }

    pub(super) fn read(&self, spare: Spare) -> Attempt<Board> {
        let grid = strokes::without_sure_rules(&self.rows()?);
        // Between slashes, dashes with the form of a row are a row.
        let may_have_rules =
            !grid.is_ruled && (self.reader.shape.height.is_some() || has_any(self.text.trim_ascii(), b"\r\n"));
        let mut offers = Vec::new();
        for body in labels::offers(&grid) {
            let ways = if may_have_rules { dashes::offers(body.rows, body.header_rule)? } else { vec![body.rows] };
            offers.extend(ways.into_iter().map(|rows| Offer { rows, labels: body.labels }));
        }
        for index in (0..offers.len()).filter(|_| spare == Spare::Possible) {
            let labels = offers[index].labels;
            offers.extend(spare::offers(&offers[index].rows).into_iter().map(|rows| Offer { rows, labels }));
        }
        choose::only_board(&offers, |row| self.first_line + line_of(row, &self.text) - 1)
    }
}
