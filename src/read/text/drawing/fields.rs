//! Splits the rows into cells: by their delimiter; else by gaps; else, where spaces are cells, by position.

use super::delimited::BlankFields;
use super::floors::Floors;
use super::one_line::Form;
use super::outline::Outline;
use super::sheet::{SEPARATORS, Sheet};
use super::sides::Sides;
use super::{bullets, delimited, gaps, positions};
use crate::board::Board;
use crate::problem::{Code, Problem, ReadOption::Width};
use crate::read::cells::{Cells, Empties};
use crate::read::symbols::BLANK;
use crate::read::text::choose::FEWEST_CELLS;
use crate::read::text::line::Line;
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

pub(super) fn board(sheet: &Sheet, outline: Outline, sides: Sides) -> Read<(Board, Empties)> {
    let first = sheet.lines.first().ok_or_else(no_cells)?;
    let is_flat = outline.form == Form::Flat;
    if outline.width(sheet.shape).is_none() && !is_flat && bullets::are_unlike_cells(sheet) {
        return Err(sheet.doubt(first, "may start with a bullet or a cell", Width));
    }
    let mut cells = Cells::new(sheet.symbols, sheet.shape, is_flat, sheet.tally().ink());
    match parting(sheet, outline) {
        Parting::Delimiter(sign, blanks) => delimited::split(sheet, outline, sign, blanks, &mut cells)?,
        Parting::Gaps => gaps::split(sheet, outline, &mut cells)?,
        Parting::Position => positions::split(sheet, outline, sides, &mut cells)?,
    }
    let empties = cells.empties();
    let board = cells.finish(false).map_err(|problem| with_hint(problem, sheet))?;
    if outline.header.is_some_and(|header| header.width != board.size().width()) {
        return Err(first.unclear("has other columns than its labels. Write a label for each column, or none"));
    }
    if is_only_spaces(sheet, outline, sides) {
        return Err(no_cells());
    }
    if may_be_matrix(&board, sheet, outline) {
        return Err(first.unclear("starts rows of numbers, which may be labels or cells. Write X, O and dots"));
    }
    Ok((board, empties))
}

/// By chance, a few numbers in other symbols can pass for labels around cells that show their own: `0,1` over `0,1`.
fn may_be_matrix(board: &Board, sheet: &Sheet, outline: Outline) -> bool {
    let has_labels = outline.has_row_labels() || outline.header.is_some();
    let has_only_numbers = sheet.tally().digits > 0 && sheet.tally().is_all_digits();
    has_labels && has_only_numbers && board.size().cells() < FEWEST_CELLS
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

/// Adds the likely cause to a refusal that counts the rows or the columns.
fn with_hint(mut problem: Box<Problem>, sheet: &Sheet) -> Box<Problem> {
    if !matches!(problem.code, Code::WrongSize | Code::RaggedRows) {
        return problem;
    }
    let is_spreadsheet = sheet.delimiter().is_some_and(|sign| SEPARATORS.contains(&sign));
    if problem.code == Code::WrongSize && is_spreadsheet && !sheet.tally().shows_empty() {
        problem.message += " A spreadsheet leaves out empty last rows and columns, unless each empty cell has a dot.";
    } else if bullets::may_be_dashes(sheet) {
        problem.message += " If the dash that starts each row is a bullet, remove it.";
    } else if has_too_many_rows_with_dashes(sheet) {
        problem.message += " If a line of dashes is a divider, remove it, or write the empty cells as dots.";
    }
    problem
}

fn has_too_many_rows_with_dashes(sheet: &Sheet) -> bool {
    let is_dashes = |row: &Line| row.tally.marks == 0 && row.text.contains(['-', '_']);
    sheet.shape.height.is_some_and(|height| sheet.lines.len() > height) && sheet.lines.iter().any(is_dashes)
}

/// A blank board must be drawn, with delimiters, sides or a header. Row labels alone are just a column of numbers.
fn is_only_spaces(sheet: &Sheet, outline: Outline, sides: Sides) -> bool {
    sheet.tally().ink() == 0 && sheet.delimiter().is_none() && sides == Sides::Open && outline.header.is_none()
}

#[cfg(test)]
mod tests {
    use crate::problem::ReadOption::{K, Symbols};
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
    fn a_row_too_many_may_be_a_divider() {
        sized(3, 3).refuses("X--\n-O-\n---\n--X", "If a line of dashes is a divider");
    }

    #[test]
    fn a_few_numbers_are_no_labels_around_a_blank_board() {
        for text in ["0,1\n0,1", "2 0 2\n1 1 1", "1. 1 2\n2. 3 4"] {
            assert!(any_size().read(text).is_err(), "{text:?}");
        }
        any_size().reads("A 1 2 3\nB 4 5 6\nC 7 8 9", ".../.../...");
    }

    #[test]
    fn the_labels_must_fit_the_columns() {
        any_size().refuses("A B C\nX .\n. O", "other columns than its labels");
    }

    #[test]
    fn a_blank_board_must_be_drawn() {
        sized(2, 2).refuses("  /  ", "no cells");
        sized(2, 2).refuses("A\nB", "no cells");
        sized(2, 2).reads("|  |\n|  |", "../..");
    }
}
