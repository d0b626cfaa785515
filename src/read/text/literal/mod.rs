//! Cuts array literals out of a text and reads them, as JSON, JavaScript, Python, NumPy, C or a console prints them.

mod parser;

use super::choose::{Find, MOST_FINDS, Weight, fewest_cells};
use super::line::LITERAL;
use crate::board::Size;
use crate::problem::Code;
use crate::read::bytes::{count, cut, remove_variation_selectors};
use crate::read::unreadable::{Read, refusal, too_large};
use crate::read::{array, items::Items, reader::Reader};
use parser::{List, OPENS, Parser};

/// A row and a column, or the two players, are no row of a board.
const PAIR: usize = 2;

/// The text with a [`LITERAL`] on each line that one stood on, and what they hold.
pub(super) fn cut_out(text: &str, reader: &Reader) -> Read<(String, Vec<Find>)> {
    let (mut left, mut finds, mut rest, mut line) = (String::new(), Vec::new(), text, 1);
    while let Some(start) = rest.find(OPENS).filter(|_| finds.len() < MOST_FINDS) {
        let mut parser = Parser { rest: cut(rest, start).1, symbols: &reader.symbols, list: List::default() };
        let is_whole = parser.rows().is_some();
        if parser.list.entries > Size::MAX_CELLS {
            return Err(too_large());
        }
        let (before, literal) = cut(cut(rest, rest.len() - parser.rest.len()).0, start);
        (rest, line) = (parser.rest, line + count(before, '\n'));
        let is_all = literal.len() == text.trim_ascii().len();
        let find = if is_whole { whole(parser, literal, is_all, line, reader) } else { cut_short(&parser.list, line) };
        left += before;
        let line_ends = count(literal, '\n');
        match find {
            Some(_) => left.extend([LITERAL, '\n'].into_iter().cycle().take(2 * line_ends + 1)),
            None => left += literal,
        }
        finds.extend(find);
        line += line_ends;
    }
    left += rest;
    if let Some(first) = finds.first_mut().filter(|_| has_loose_brackets(&left)) {
        *first = broken(first.line);
    }
    Ok((left, finds))
}

/// Whether square brackets are left that close nothing, or that hold a literal and no keys. It is then a few rows of a
/// list with a fault, and the others may pass for words.
fn has_loose_brackets(left: &str) -> bool {
    let is_open = |text: &str| count(text, '[') > count(text, ']');
    let before = left.split(LITERAL).next().and_then(|before| before.rsplit('{').next());
    before.is_some_and(is_open) || count(left, '[') != count(left, ']')
}

/// `None` for brackets that are part of a sentence or a drawing, as in `I take (1, 2)` and `[X][O][ ]`, which is
/// never so if they are all of the text.
fn whole(parser: Parser, text: &str, is_all: bool, line: usize, reader: &Reader) -> Option<Find> {
    let hides_empty_cells = parser.hides_empty_cells();
    let List { mut items, tally, entries, rows, has_commas, has_spare_spaces, .. } = parser.list;
    let is_large = entries.max(tally.ink()) + 1 >= fewest_cells(reader.shape);
    let may_have_lost_cells = hides_empty_cells && has_spare_spaces && text.len() > fewest_cells(reader.shape);
    (is_all || entries > PAIR || (entries == PAIR && tally.ink() > PAIR) || may_have_lost_cells).then_some(())?;
    let has_row_strings = tally.symbols() > tally.tokens;
    // Java and Go print strings without quotes: `[XO ,  X , O  ]`, `[[X O  ] [  X O]]`.
    let board = if may_have_lost_cells && (has_row_strings || !has_commas) {
        let message = format!("The spaces in the list on line {line} may be cells. Quote each string, or write dots.");
        Err(refusal(Code::Ambiguous, message))
    } else {
        remove_variation_selectors(&mut items);
        array::read(Items::new(&items), reader, true)
    };
    if entries == PAIR * rows && !has_row_strings && reader.shape.k > PAIR && reader.shape.width != Some(PAIR) {
        return Some(Find { line, board, weight: Weight::Scrap });
    }
    let has_rows = rows > 0 || has_row_strings;
    let is_free_cells = !has_rows && board.is_ok() && tally.digits == tally.ink() && tally.digits > 0;
    (is_all || is_large || board.is_ok() || (has_rows && tally.marks > PAIR) || (may_have_lost_cells && !has_commas))
        .then(|| Find::new(line, board, tally, is_free_cells))
}

fn cut_short(list: &List, line: usize) -> Option<Find> {
    (list.has_commas && list.tally.symbols() > list.tally.foreign().max(PAIR)).then(|| broken(line))
}

fn broken(line: usize) -> Find {
    let message = format!("The array on line {line} is cut short or broken. Check its brackets, quotes and commas.");
    Find { line, board: Err(refusal(Code::NotABoard, message)), weight: Weight::Board }
}
