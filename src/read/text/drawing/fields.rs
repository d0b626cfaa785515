//! Splits the rows into cells: by their delimiter; else by gaps; else, where spaces are cells, by position.

use super::delimited::BlankFields;
use super::floors::Floors;
use super::one_line::Form;
use super::outline::Outline;
use super::sheet::{SEPARATORS, Sheet};
use super::sides::Sides;
use super::{delimited, gaps, positions};
use crate::board::Board;
use crate::problem::{Code, Problem, ReadOption::Width};
use crate::read::cells::Cells;
use crate::read::symbols::{BLANK, UNKNOWN};
use crate::read::text::line::Line;
use crate::read::text::tally::tokens;
use crate::read::unreadable::{Read, no_cells};

/// What tells one cell of a row from the next.
#[derive(Clone, Copy)]
enum Parting {
    Delimiter(char, BlankFields),
    /// White space or nothing, as every cell can be seen.
    Gaps,
    /// Its place in the line, as the empty cells are spaces.
    Position,
}

pub(super) fn board(sheet: &Sheet, outline: Outline, sides: Sides) -> Read<Board> {
    let first = sheet.lines.first().ok_or_else(no_cells)?;
    let is_flat = outline.form == Form::Flat;
    if outline.width(sheet.shape).is_none() && !is_flat && has_bullets(sheet) {
        return Err(sheet.doubt(first, "may start with a bullet or a cell", Width));
    }
    let mut cells = Cells::new(sheet.symbols, sheet.shape, is_flat, sheet.tally().ink());
    match parting(sheet, outline) {
        Parting::Delimiter(sign, blanks) => delimited::split(sheet, outline, sign, blanks, &mut cells)?,
        Parting::Gaps => gaps::split(sheet, outline, &mut cells)?,
        Parting::Position => positions::split(sheet, outline, sides, &mut cells)?,
    }
    let board = cells.finish(false).map_err(|problem| with_hint_for_spreadsheets(problem, sheet))?;
    if outline.header.is_some_and(|header| header.width != board.size().width()) {
        return Err(first.unclear("has other columns than its labels. Write a label for each column, or none"));
    }
    if is_only_spaces(sheet, outline, sides) {
        return Err(no_cells());
    }
    Ok(board)
}

fn parting(sheet: &Sheet, outline: Outline) -> Parting {
    let shows_empty = sheet.tally().shows_empty() && outline.floors == Floors::Absent;
    let Some(sign) = sheet.delimiter() else {
        let may_spaces_be_cells = !shows_empty && sheet.symbols.of_byte(b' ') == BLANK;
        return if may_spaces_be_cells && !are_rows_full(sheet, outline) { Parting::Position } else { Parting::Gaps };
    };
    // Tabs between cells that can be seen are white space, unless quotes show a spreadsheet's fields.
    if sign == '\t' && shows_empty && !sheet.lines[0].text.contains(['"', '\'']) {
        return Parting::Gaps;
    }
    // In CSV, a field with nothing in it is a cell even beside dots.
    let is_csv = matches!(sign, ',' | ';');
    let are_blanks_cells = sheet.symbols.printed(b"") == BLANK && (is_csv || !shows_empty);
    Parting::Delimiter(sign, if are_blanks_cells { BlankFields::Cells } else { BlankFields::NoCells })
}

/// Whether no cell is left for a space to be. An unknown character may be the empty symbol, and is to be named.
fn are_rows_full(sheet: &Sheet, outline: Outline) -> bool {
    match outline.width(sheet.shape) {
        Some(width) => sheet.lines.iter().all(|row| row.tally.cells() == width),
        None => sheet.tally().foreign() > 0 || !sheet.lines.iter().any(|row| row.has(' ')),
    }
}

fn with_hint_for_spreadsheets(mut problem: Box<Problem>, sheet: &Sheet) -> Box<Problem> {
    let is_spreadsheet = sheet.delimiter().is_some_and(|sign| SEPARATORS.contains(&sign));
    if problem.code == Code::WrongSize && is_spreadsheet && !sheet.tally().shows_empty() {
        problem.message += " A spreadsheet leaves out empty last rows and columns, unless each empty cell has a dot.";
    }
    problem
}

/// A blank board must be drawn, with delimiters, sides or labels.
fn is_only_spaces(sheet: &Sheet, outline: Outline, sides: Sides) -> bool {
    let has_labels = outline.has_row_labels() || outline.header.is_some();
    sheet.tally().ink() == 0 && sheet.delimiter().is_none() && sides == Sides::Open && !has_labels
}

/// Whether every row starts with a symbol and a space, though other cells write the same thing in another way.
fn has_bullets(sheet: &Sheet) -> bool {
    let Some(bullet) = first_word(&sheet.lines[0]) else { return false };
    let meaning = sheet.symbols.printed(bullet.as_bytes());
    if meaning == UNKNOWN || sheet.lines.iter().any(|row| first_word(row) != Some(bullet)) {
        return false;
    }
    let mut all_tokens = sheet.lines.iter().flat_map(|row| tokens(row.text, sheet.symbols));
    all_tokens.any(|token| token.text != bullet && sheet.symbols.printed(token.text.as_bytes()) == meaning)
}

fn first_word<'a>(row: &Line<'a>) -> Option<&'a str> {
    row.text.trim_ascii_start().split_once(' ').map(|(word, _)| word)
}

#[cfg(test)]
mod tests {
    use crate::problem::ReadOption::{K, Symbols, Width};
    use crate::read::examples::{any_size, classic, sized};

    #[test]
    fn spaces_are_gaps_where_empty_cells_show_or_the_rows_are_full() {
        any_size().reads("X .\n. O", "X./.O");
        sized(2, 2).reads("X O\nO X", "XO/OX");
    }

    #[test]
    fn otherwise_they_are_cells() {
        any_size().reads("X \n O", "X./.O");
    }

    #[test]
    fn an_unknown_character_is_named_before_the_spaces_are_doubted() {
        any_size().asks_for(Symbols, "X ?\n? O", "holds \"?\"");
    }

    #[test]
    fn tabs_between_cells_that_show_are_gaps_unless_the_cells_are_quoted() {
        any_size().reads("X\t\t.\n.\t\tO", "X./.O");
        any_size().reads("'X'\t'.'\n' '\t'O'", "X./.O");
    }

    #[test]
    fn beside_dots_a_blank_field_is_a_cell_only_in_csv() {
        any_size().reads("X,.\n,O", "X./.O");
        any_size().refuses("X|.|.\n.| |O", "is blank");
    }

    #[test]
    fn a_small_spreadsheet_may_have_lost_its_last_cells() {
        classic().asks_for(K, "X,O\n,X", "A spreadsheet leaves out");
    }

    #[test]
    fn the_labels_must_fit_the_columns() {
        any_size().refuses("A B C\nX .\n. O", "other columns than its labels");
    }

    #[test]
    fn a_blank_board_must_be_drawn() {
        sized(2, 2).refuses("  /  ", "no cells");
        sized(2, 2).reads("|  |\n|  |", "../..");
    }

    #[test]
    fn a_first_column_in_another_spelling_may_be_bullets() {
        any_size().asks_for(Width, "· X .\n· . O", "a bullet or a cell");
    }
}
