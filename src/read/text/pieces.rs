//! Finds boards in a line of words. Cells that signs set apart are read, and cells inside a sentence are refused.

use super::characters::{ESCAPED_LINE_END, QUOTES, offset};
use super::choose::{Find, MOST_FINDS, Weight, fewest_cells};
use super::line::Line;
use super::{drawing, runs};
use crate::read::reader::Reader;

/// What sets cells apart from the words on their line.
const SIGNS: [char; 9] = [':', '=', '`', '"', '\'', '[', ']', '(', ')'];

pub(super) fn finds(line: &Line, reader: &Reader) -> Vec<Find> {
    let pieces = line.text.split(SIGNS).filter(|piece| piece.len() >= fewest_cells(reader.shape));
    pieces.filter_map(|piece| find_in(piece, line, reader)).take(MOST_FINDS).collect()
}

fn find_in(piece: &str, line: &Line, reader: &Reader) -> Option<Find> {
    let cells = as_line(piece, line, reader);
    if cells.tally.words > 0 {
        return inside_sentence(piece, line, reader);
    }
    let board = drawing::read(&[cells], reader);
    let is_scrap = if board.is_ok() { cells.is_decoration() } else { is_too_little(&cells, reader) };
    if is_scrap {
        return None;
    }
    if is_part_of_string(piece, line) {
        let fault = "has a string of rows with a stray sign in it, or with no closing quote. Write only cells in it";
        return Some(Find { line: line.number, board: Err(line.unclear(fault)), weight: Weight::Board });
    }
    Some(Find { line: line.number, weight: Weight::of(&board, cells.tally), board })
}

/// Whether these are some of a string's rows, which a sign cuts off from the others: `"XO.\n.X.\n[..\n"`.
fn is_part_of_string(piece: &str, line: &Line) -> bool {
    let (before, from_piece) = line.text.split_at(offset(line.text, piece));
    let after = &from_piece[piece.len()..];
    let has_quote_beside = before.ends_with(QUOTES) || after.starts_with(QUOTES);
    let has_same_sign_on_both_sides = before.chars().next_back() == after.chars().next();
    piece.contains(ESCAPED_LINE_END) && has_quote_beside && !has_same_sign_on_both_sides
}

/// After a name, the first space is no cell, and nothing shows whether more were lost.
fn as_line<'a>(piece: &'a str, line: &Line, reader: &Reader) -> Line<'a> {
    let follows_name = line.text[..offset(line.text, piece)].ends_with([':', '=']);
    let text = if follows_name { piece.strip_prefix(' ').unwrap_or(piece) } else { piece };
    Line { may_be_trimmed: follows_name, ..Line::new(text, line.number, &reader.symbols) }
}

/// Nothing tells where a board in a sentence starts and ends, so it is found only to be refused.
fn inside_sentence(piece: &str, line: &Line, reader: &Reader) -> Option<Find> {
    let run = runs::longest(piece, &reader.symbols);
    if run.tally.marks == 0 || run.cells < fewest_cells(reader.shape) {
        return None;
    }
    Some(Find { line: line.number, board: Err(line.words_beside_cells()), weight: Weight::Board })
}

/// Whether what does not read as a board is too short for one, or is one number such as a time.
fn is_too_little(cells: &Line, reader: &Reader) -> bool {
    // Rows that are one cell short are a board with a typo.
    let length = if cells.has_rows() { cells.tally.ink() + 1 } else { cells.tally.cells() };
    let is_number = cells.text.trim_end_matches(',').bytes().all(|byte| byte.is_ascii_digit());
    length < fewest_cells(reader.shape) || is_number
}

#[cfg(test)]
mod tests {
    use crate::read::examples::{any_size, classic};

    #[test]
    fn signs_set_cells_apart() {
        classic().reads("It is `X../.../...` now", "X../.../...");
    }

    #[test]
    fn the_rows_of_a_string_must_fill_it() {
        any_size().reads(r#"It is "XO.\n.X.\nO..\n" now"#, "XO./.X./O..");
        for text in [r#"It is "XO.\n.X.\n[..\n" now"#, r#"It is "X'..\n.X..\nO...\n" now"#] {
            any_size().refuses(text, "stray sign");
        }
    }

    #[test]
    fn one_space_after_a_name_is_no_cell() {
        classic().reads("Board:  X /O  /  X", ".X./O../..X");
    }

    #[test]
    fn cells_in_a_sentence_are_refused() {
        classic().refuses("It is X../.../... now", "Line 1 has words");
    }

    #[test]
    fn the_free_cells_a_long_number_and_a_few_cells_are_no_board() {
        for text in ["Free: 1 2 3 4 5 6 7 8 9", "Time: 1700000000", "Moves: X, O, X, O"] {
            classic().refuses(text, "no board");
        }
    }

    #[test]
    fn rows_with_a_cell_missing_are_a_broken_board() {
        classic().refuses("Board: X../../...", "Row 2 has 2 cells");
    }
}
