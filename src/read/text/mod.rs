//! Reads free text. [`read`] is the only way in, and this file holds the order of attempts: in each function, the
//! first step that makes a board wins.
//!
//! | Function    | Tries                                                                                      |
//! |-------------|--------------------------------------------------------------------------------------------|
//! | [`read`]    | the text inside its wrapper as a passage; else the one piece of its `prose` that is a board |
//! | `passage`   | one board, unless `rivals` finds that the passage holds two                                |
//! | `one_board` | an array `literal`; else a drawing; else that with integers for floats, or without a title |
//! | `drawn`     | the `drawing` as it stands; else with its floors, crossings or joined rows rewritten       |
//! | `offered`   | the offers that keep every separator; else those without spare ones too                    |

mod decoration;
mod drawing;
mod floats;
mod lines;
mod literal;
mod markdown;
mod prose;
mod rivals;
mod separators;

use super::attempt::Attempt;
use super::bytes::remove_variation_selectors;
use super::items::Items;
use super::{Reader, array};
use crate::board::Board;
use drawing::{Drawing, Spare, crossings, floors, joined};
use lines::line_of;
use prose::wrapper;

pub(super) fn read(text: &[u8], echo: Option<&Board>, reader: &Reader) -> Attempt<Board> {
    let unescaped = markdown::unescaped(text, &reader.symbols);
    let text = unescaped.as_deref().unwrap_or(text);
    let text = text.strip_prefix("\u{feff}".as_bytes()).unwrap_or(text);
    let body = wrapper::body(text, reader);
    match passage(body, line_of(body, text), reader) {
        Ok(board) if !board.is_blank() => Ok(board),
        // Under a title or after a name, what passes for a blank board may be decoration.
        whole => prose::only_board(text, whole, echo, reader),
    }
}

/// Reads a stretch that should hold no words. `first_line` is the number of its first line in the caller's text.
fn passage(text: &[u8], first_line: usize, reader: &Reader) -> Attempt<Board> {
    let unquoted = markdown::unquoted(text, &reader.symbols);
    let text = unquoted.as_deref().unwrap_or(text);
    let reading = one_board(text, first_line, reader);
    rivals::find(text, reading.as_ref().ok(), reader).map_or(reading, Err)
}

fn one_board(text: &[u8], first_line: usize, reader: &Reader) -> Attempt<Board> {
    let table = literal::from_console_table(text);
    if let Some(mut items) = literal::parse(table.as_deref().unwrap_or(text), &reader.symbols)? {
        remove_variation_selectors(&mut items);
        return array::read(Items::new(&items), reader, true);
    }
    drawn(text, first_line, reader).or_else(|miss| {
        if let Some(integers) = floats::as_integers(text, &reader.symbols) {
            return one_board(&integers, first_line, reader);
        }
        wrapper::under_row_like_title(text, reader).and_then(|rest| one_board(rest, 1, reader).ok()).ok_or(miss)
    })
}

fn drawn(text: &[u8], first_line: usize, reader: &Reader) -> Attempt<Board> {
    let drawing = Drawing::new(text, first_line, reader)?;
    let plain = offered(&drawing, reader);
    if let Some(lifted) = drawing.rewritten(floors::lifted) {
        // Floors need a known height. Without one they only cast doubt.
        let floored = offered(&lifted, reader);
        return if reader.shape.height.is_some() { plain.or(floored) } else { floors::doubt(text, plain, &floored) };
    }
    plain.or_else(|miss| {
        let usual = drawing.rewritten(crossings::as_cells).or_else(|| drawing.rewritten(joined::split));
        offered(&usual.ok_or(miss)?, reader)
    })
}

/// Only a known size can show that the separators are not spare. Without one, all offers must agree.
fn offered(drawing: &Drawing, reader: &Reader) -> Attempt<Board> {
    let exact = reader.shape.cells().and_then(|_| drawing.read(Spare::None).ok());
    exact.map_or_else(|| drawing.read(Spare::Possible), Ok)
}
