//! Reads free text. It goes through these steps once, in order, and no step calls an earlier one.
//!
//! ```text
//! clean       Line ends, quotes, box drawing and Markdown's escapes get one spelling each.
//! margin      What lines start with in a comment or a quotation comes off.
//! joined      String literals that a program joins become one.
//! wrapper     Quotes around the whole text come off.
//! literal     Array literals are cut out, and read.
//! line        Each line that is left is blank, strokes, a row, a fence or words.
//! neighbours  Words that are built like the row beside them are a row too.
//! find        text    = (literal | block | words | fence)*     Words may set one line of cells apart.
//! drawing     block   = header? (row | divider)+ header?       or one line, in which "/" ends a row
//!             row     = label? cells label?
//! choose      The text must hold one board, or an echo and then one.
//! moves       A text that was refused may be a list of moves.
//! ```
//!
//! What may be cells or decoration is settled by the known size; else by how the other rows write an empty cell; else
//! the text is ambiguous. The tests at the end of each file show the smallest text that takes each of its decisions.

mod blocks;
mod characters;
mod choose;
mod clean;
mod crossings;
mod drawing;
mod find;
mod header;
mod joined;
mod label;
mod line;
mod literal;
mod margin;
mod moves;
mod neighbours;
mod pieces;
mod runs;
mod tally;
mod wrapper;

use super::reader::Reader;
use super::unreadable::Read;
use crate::board::Board;

pub(super) fn read(text: &str, echo: Option<&Board>, reader: &Reader) -> Read<Board> {
    let text = clean::clean(text, &reader.symbols)?;
    let text = margin::removed(&text, &reader.symbols);
    let text = joined::merged(text);
    let text = wrapper::removed(text);
    board_in(&text, echo, reader).map_err(|problem| moves::explained(problem, &text, reader))
}

fn board_in(text: &str, echo: Option<&Board>, reader: &Reader) -> Read<Board> {
    let (text, literals) = literal::cut_out(text, reader)?;
    let mut lines = line::all(&text, &reader.symbols);
    neighbours::adopt(&mut lines, &reader.symbols);
    let finds = find::all(&lines, literals, reader);
    choose::only_board(finds, &lines, echo)
}
