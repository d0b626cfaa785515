//! Hands the cells of a drawing to [`Cells`], and keeps it from advising `symbols` for what nobody means as a cell.

use crate::message::Excerpt;
use crate::problem::{Code, Problem};
use crate::read::bytes::is_integer;
use crate::read::cells::Cells;
use crate::read::symbols::Symbols;
use crate::read::text::characters::{
    CROSSING, ESCAPED_LINE_END, LEVEL, LITERAL, QUOTES, each_character, is_sign, is_stroke,
};
use crate::read::unreadable::Read;

/// Adds one cell.
pub(super) fn add_field(cells: &mut Cells, field: &str, symbols: &Symbols) -> Read<()> {
    cells.field(field.as_bytes()).map_err(|problem| explained(problem, field, cells, symbols))
}

/// Adds cells that touch.
pub(super) fn add_touching(cells: &mut Cells, token: &str, symbols: &Symbols) -> Read<()> {
    cells.touching(token.as_bytes()).map_err(|problem| {
        let is_unknown =
            |character: &&str| !symbols.has(character) && !character.starts_with(|first: char| first.is_ascii_digit());
        explained(problem, each_character(token).find(is_unknown).unwrap_or(""), cells, symbols)
    })
}

fn explained(problem: Box<Problem>, stray: &str, cells: &Cells, symbols: &Symbols) -> Box<Problem> {
    if problem.code != Code::UnknownSymbol {
        return problem;
    }
    match fault_of(stray, symbols) {
        Some(fault) => cells.refuse(Code::UnknownSymbol, &fault),
        None => problem,
    }
}

/// The first fault that fits. `None` if `stray` could be a symbol.
fn fault_of(stray: &str, symbols: &Symbols) -> Option<String> {
    // These two are not in the caller's text, and are never quoted.
    if stray.contains(ESCAPED_LINE_END) {
        return Some("holds \\n. Join the rows into one string, or write them without it.".to_owned());
    }
    if stray.contains(LITERAL) {
        return Some("holds an array. Pass it by itself.".to_owned());
    }
    let cause = if stray.contains(QUOTES) {
        "with a quote that stands around no cell, no row and no whole board"
    } else if is_divider_or_margin(stray) {
        "which looks like a part of a divider or a margin"
    } else if is_several_cells(stray, symbols) {
        "which is more than one cell"
    } else if stray.contains(|next| is_sign(next) && next != '*' && next != ' ') {
        "with a sign that parts no other cells"
    } else {
        return None;
    };
    Some(format!("holds \"{}\", {cause}. Write the rows plainly, and all alike.", Excerpt(stray.as_bytes())))
}

/// One `+` or `#` may be a symbol, but box drawing, several strokes and the `>` of a quotation are none.
fn is_divider_or_margin(stray: &str) -> bool {
    let first_word = stray.split(' ').next().unwrap_or(stray);
    let is_strokes = first_word.len() > 1 && first_word.chars().all(is_stroke);
    is_strokes || first_word == ">" || stray.contains([LEVEL, CROSSING])
}

/// `XO`, `X O`, or a label and its cell as in `1 O`.
fn is_several_cells(stray: &str, symbols: &Symbols) -> bool {
    let is_cell = |character: &str| symbols.has(character) || is_integer(character.as_bytes());
    let are_cells = |part: &str| symbols.has(part) || each_character(part).all(is_cell);
    match stray.split_once(' ') {
        Some((first, rest)) => are_cells(first) || are_cells(rest),
        // One number may be a symbol.
        None => stray.chars().count() > 1 && are_cells(stray) && !is_integer(stray.as_bytes()),
    }
}

#[cfg(test)]
mod tests {
    use crate::problem::ReadOption::Symbols;
    use crate::read::examples::any_size;

    #[test]
    fn what_may_be_a_symbol_asks_for_symbols() {
        for stray in ["Z", "+", "*", "red", "Player one"] {
            any_size().asks_for(Symbols, &format!("X|{stray}\nO|X"), stray);
        }
    }

    #[test]
    fn an_escaped_line_end_is_quoted_as_it_was_written() {
        any_size().refuses("XO\\n\n.X\\n", "Row 1, column 3 holds \\n.");
    }

    #[test]
    fn a_loose_quote_is_named() {
        any_size().refuses("\"XO\n.X", "with a quote");
    }

    #[test]
    fn strokes_are_a_divider_or_a_margin() {
        any_size().refuses("-- X|O\n-- O|X", "a divider or a margin");
        any_size().refuses("Board\n> X O . . . . . . .", "a divider or a margin");
        any_size().refuses("O.─\nOXO", "a divider or a margin");
    }

    #[test]
    fn cells_that_lack_their_delimiter_are_named() {
        any_size().refuses("X|O\nXO|X", "more than one cell");
        any_size().refuses("X|O\n1 O|X", "more than one cell");
    }

    #[test]
    fn so_is_a_second_kind_of_delimiter() {
        any_size().refuses("X|O\nX,O|X", "parts no other cells");
    }
}
