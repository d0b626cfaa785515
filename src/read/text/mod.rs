//! Reads a board that is drawn as text. Each stage has one job:
//!
//! | Stage       | Job                                             | Result           |
//! |-------------|-------------------------------------------------|------------------|
//! | `normalise` | makes every mark and every stroke one byte      | `Drawing`        |
//! | `lines`     | splits at line ends or slashes                  | bare `Rows`      |
//! | `rules`     | drops the lines that can only be part of a grid | `Grid`           |
//! | `labels`    | takes off what may be labels                    | offers of `Body` |
//! | `dashes`    | decides about lines that may be rows or rules   | offers of `Rows` |
//! | `spare`     | takes off separators that are left over         | more offers      |
//! | `split`     | finds the cells in each row                     | `Board`          |
//!
//! Where a line could be a row or decoration, a stage offers both, and `choose` reads the text if all the offers that
//! make a board make the same one. `crossings`, `floors` and `joined` each rewrite one rarer form as a usual one, which
//! counts when the text makes no board as it stands.

mod choose;
mod columns;
mod crossings;
mod dashes;
mod floors;
mod joined;
mod labels;
mod lines;
mod normalise;
mod rows;
mod rules;
mod spare;
mod split;
#[cfg(test)]
mod tests;

use super::bytes::{has_any, offset};
use super::lines::line_number;
use super::{Read, Reader};
use crate::board::Board;
use choose::Offer;
use normalise::Drawing;
use rows::{Origin, Rows};

/// `first_line` is the number that the first line of `text` has in the caller's text.
pub(super) fn read(text: &[u8], first_line: usize, reader: &Reader) -> Read<Board> {
    let drawing = normalise::normalise(text, &reader.symbols)?;
    let rows = bare_rows(&drawing, reader)?;
    let reading = read_rows(&rows, &drawing, first_line);
    let reread = |text| {
        let drawing = Drawing { text, ..drawing };
        read_rows(&bare_rows(&drawing, reader)?, &drawing, first_line)
    };
    if let Some(text) = floors::lifted(&drawing.text, &rows) {
        return floors::choose(reading, reread(text), reader.shape);
    }
    reading.or_else(|problem| match crossings::as_cells(&drawing.text, &rows) {
        Some(text) => reread(text),
        None => read_rows(&joined::split(&rows).ok_or(problem)?, &drawing, first_line),
    })
}

fn bare_rows<'a>(drawing: &'a Drawing, Reader { shape, symbols }: &'a Reader) -> Read<Rows<'a>> {
    let lines = lines::split(&drawing.text, *shape)?;
    Ok(Rows { lines, symbols, shape: *shape, origin: Origin::Bare, sides: drawing.sides, columns: None })
}

fn read_rows(bare: &Rows, drawing: &Drawing, first_line: usize) -> Read<Board> {
    let grid = rules::without_sure_rules(bare)?;
    // Between slashes, dashes with the form of a row are a row.
    let may_have_rules = !grid.is_ruled && (bare.shape.height.is_some() || has_any(drawing.text.trim_ascii(), b"\r\n"));
    let mut offers = Vec::new();
    for body in labels::offers(&grid) {
        let ways = if may_have_rules { dashes::offers(body.rows, body.header_rule)? } else { vec![body.rows] };
        offers.extend(ways.into_iter().map(|rows| Offer { rows, labels: body.labels }));
    }
    let line_of = |row: &[u8]| first_line + line_number(&drawing.text, offset(&drawing.text, row)) - 1;
    let reading = choose::only_board(&offers, line_of);
    if reading.is_ok() && bare.shape.cells().is_some() {
        return reading;
    }
    let count = offers.len();
    for index in 0..count {
        let labels = offers[index].labels;
        offers.extend(spare::offers(&offers[index].rows).into_iter().map(|rows| Offer { rows, labels }));
    }
    if offers.len() == count { reading } else { choose::only_board(&offers, line_of) }
}
