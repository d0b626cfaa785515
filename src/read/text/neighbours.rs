//! Keeps a row from passing for a title or a caption because it has words in it.

use super::characters::{LITERAL, is_letter};
use super::choose::{FEWEST_CELLS, KINDS_OF_CELL, SHORTEST_ROW};
use super::line::{Kind, Line};
use super::runs;
use super::tally::{Tally, tokens};
use crate::read::symbols::Symbols;

/// Makes rows of the words that are built like a line beside them, and remarks of those that hold a row.
pub(super) fn adopt(lines: &mut [Line], symbols: &Symbols) {
    for at in 0..lines.len() {
        let words = lines[at];
        if words.kind != Kind::Words || words.has(LITERAL) {
            continue;
        }
        let above = neighbour(lines[..at].iter().rev().copied());
        let below = neighbour(lines[at + 1..].iter().copied());
        let neighbours = || above.iter().chain(&below);
        if neighbours().any(|other| is_built_like(&words, other, symbols)) {
            lines[at].kind = Kind::Row;
        } else if neighbours().any(|other| other.is_row() && holds_row_like(&words, other, symbols)) {
            lines[at].kind = Kind::Remark;
        }
    }
}

/// The first of `lines` that could be the next row of the same board. Dividers are passed over.
fn neighbour<'a>(lines: impl Iterator<Item = Line<'a>>) -> Option<Line<'a>> {
    let mut lines = lines.filter(|line| !line.is_strokes());
    let mut nearest = lines.next()?;
    if nearest.text.trim_matches(' ').is_empty() {
        nearest = first_double_spaced_row(lines)?;
    }
    if matches!(nearest.kind, Kind::Fence | Kind::Remark) || nearest.has_rows() {
        return None;
    }
    Some(nearest)
}

/// An empty line parts words from a board, unless empty lines part its rows too.
fn first_double_spaced_row<'a>(mut lines: impl Iterator<Item = Line<'a>>) -> Option<Line<'a>> {
    let first = lines.next().filter(Line::is_row)?;
    let is_double_spaced = lines.next()?.is_blank() && lines.next()?.is_row();
    is_double_spaced.then_some(first)
}

fn is_built_like(words: &Line, other: &Line, symbols: &Symbols) -> bool {
    if is_sentence(words) {
        return false;
    }
    match ['|', '\t', ',', ';'].into_iter().find(|&sign| other.has(sign)) {
        // Titles have commas, but seldom a bar.
        Some('|') => words.has('|'),
        Some(delimiter) => words.count(delimiter) >= other.count(delimiter),
        None => has_cells_like(words, other, symbols),
    }
}

fn is_sentence(words: &Line) -> bool {
    words.text.contains([':', '!', '?']) || (words.tally.words > 1 && words.text.ends_with('.'))
}

/// With no delimiter to go by, the words must be as many as the other line's cells, and look like cells.
fn has_cells_like(words: &Line, other: &Line, symbols: &Symbols) -> bool {
    let count = cells(words, symbols).count();
    if count < SHORTEST_ROW || count != cells(other, symbols).count() {
        return false;
    }
    let known = cells(words, symbols).filter(|cell| symbols.has(cell)).count();
    if other.is_row() && 2 * known > count {
        return true;
    }
    // The two may be rows in symbols that were not given.
    other.tally.marks == 0 && are_of_few_kinds(cells(words, symbols).chain(cells(other, symbols)))
}

/// The line's tokens or, if it has just one, the characters of that.
fn cells<'a>(line: &Line<'a>, symbols: &Symbols) -> impl Iterator<Item = &'a str> {
    let do_cells_touch = line.tally.tokens == 1;
    tokens(line.text, symbols).flat_map(move |token| token.text.split_inclusive(move |_| do_cells_touch))
}

fn are_of_few_kinds<'a>(cells: impl Iterator<Item = &'a str>) -> bool {
    let mut kinds = Vec::new();
    for cell in cells {
        if !kinds.contains(&cell) {
            kinds.push(cell);
        }
        if kinds.len() > KINDS_OF_CELL {
            return false;
        }
    }
    true
}

/// Whether the words have one more row of the board among them.
fn holds_row_like(words: &Line, row: &Line, symbols: &Symbols) -> bool {
    if is_banner(words) {
        return false;
    }
    let run = runs::longest(words.text, symbols);
    let is_whole_board = run.tally.marks > 0 && run.cells >= FEWEST_CELLS;
    if is_whole_board {
        return false;
    }
    let width = row.tally.cells().max(SHORTEST_ROW);
    let is_run_a_row = run.cells >= width && run.tally.symbols() > run.tally.digits;
    is_run_a_row || cells_before_first_word(words, symbols) >= width || has_row_after_colon(words, row, symbols)
}

/// `--- Move 3 ---`
fn is_banner(words: &Line) -> bool {
    words.text.starts_with("--") && words.text.ends_with("--")
}

/// Here the word may touch the cells, as a shell's prompt does.
fn cells_before_first_word(words: &Line, symbols: &Symbols) -> usize {
    let start = words.text.split(|next| is_letter(next) && !symbols.uses(next)).next().unwrap_or("");
    Tally::of(start, symbols).cells()
}

/// Where cells are blank, only its length shows a row.
fn has_row_after_colon(words: &Line, row: &Line, symbols: &Symbols) -> bool {
    let tail = words.text.rsplit_once(':').and_then(|(_, tail)| tail.strip_prefix(' ')).unwrap_or("");
    tail.len() == row.text.len() && Tally::of(tail, symbols).is_all_symbols()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::read::text::line;

    /// What the first line is taken for.
    fn kind(text: &str) -> Kind {
        let mut lines = line::all(text, &Symbols::default());
        assert_eq!(lines[0].kind, Kind::Words, "{text:?}");
        adopt(&mut lines, &Symbols::default());
        lines[0].kind
    }

    #[test]
    fn words_with_a_bar_or_with_all_the_commas_of_a_row_are_a_row() {
        assert_eq!(kind("X|me\nX|O|X"), Kind::Row);
        assert_eq!(kind("X,me,O\nX,O,X"), Kind::Row);
        assert_eq!(kind("Hello, world\nX,O,X"), Kind::Words);
    }

    #[test]
    fn a_sentence_is_no_row() {
        assert_eq!(kind("Well, then, go!\nX,O,X"), Kind::Words);
        assert_eq!(kind("Well, then, go.\nX,O,X"), Kind::Words);
    }

    #[test]
    fn as_many_words_as_cells_are_a_row_if_most_are_symbols() {
        assert_eq!(kind("X me O\nX O X"), Kind::Row);
        assert_eq!(kind("X will win\nX O X"), Kind::Words);
    }

    #[test]
    fn words_of_three_kinds_are_rows_in_other_symbols() {
        assert_eq!(kind("red blue red\nblue red none"), Kind::Row);
        assert_eq!(kind("red blue red\nblue green none"), Kind::Words);
    }

    #[test]
    fn a_divider_does_not_part_words_from_a_row() {
        assert_eq!(kind("X|me\n---\nX|O"), Kind::Row);
    }

    #[test]
    fn an_empty_line_does_unless_the_rows_are_double_spaced() {
        assert_eq!(kind("X|me\n\nX|O\nX|O"), Kind::Words);
        assert_eq!(kind("X|me\n\nX|O\n\nX|O"), Kind::Row);
    }

    #[test]
    fn a_whole_board_has_no_next_row() {
        assert_eq!(kind("X|me\nX|O/X|O"), Kind::Words);
    }

    #[test]
    fn words_that_hold_a_row_are_a_remark() {
        for text in ["Then X O X\nX O X", "XOXuser$\nXOX", "Top: X  \nXOX"] {
            assert_eq!(kind(text), Kind::Remark, "{text:?}");
        }
    }

    #[test]
    fn a_banner_a_list_of_numbers_or_a_whole_board_is_none() {
        for text in ["--- Move ---\nXOX", "Free 1 2 3\nXOX", "Was X../.../...\nXOX"] {
            assert_eq!(kind(text), Kind::Words, "{text:?}");
        }
    }
}
