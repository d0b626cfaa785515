//! The last check of a drawing: an unusual size must be shown.
//!
//! A divider, a bullet or a spare separator can look just like empty cells. Taken for them, it gives the board a row or
//! a column with no mark, and so an odd shape. `X | O | X | ` three times over would be four cells wide.

use super::one_line::Form;
use super::sheet::Sheet;
use crate::board::{Board, EMPTY, Size};
use crate::problem::{Code, Problem, ReadOption};
use crate::read::cells::Empties;
use crate::read::text::tally::tokens;
use crate::read::unreadable::{Read, asking_for};

const CONNECT_FOUR: (usize, usize) = (7, 6);

pub(super) fn check(board: &Board, empties: Empties, sheet: &Sheet, form: Form) -> Read<()> {
    let size = board.size();
    // A flat list has no rows or columns for decoration to add to.
    if is_usual(size) || form == Form::Flat || !may_be_decoration(empties, sheet) {
        return Ok(());
    }
    if sheet.shape.height.is_none()
        && let Some(row) = row_without_mark(board)
    {
        let fault = format!("Row {} has no mark, and may be a divider or spare", row + 1);
        return Err(doubt(&fault, size, ReadOption::Height));
    }
    if sheet.shape.width.is_none()
        && let Some(column) = column_without_mark(board)
    {
        let fault = format!("Column {} has no mark, and may be bullets or spare separators", column + 1);
        return Err(doubt(&fault, size, ReadOption::Width));
    }
    Ok(())
}

/// Connect Four's, and any square but the one that Connect Four makes with a divider.
fn is_usual(size: Size) -> bool {
    let (width, height) = (size.width(), size.height());
    if width == CONNECT_FOUR.0 { height == CONNECT_FOUR.1 } else { width == height }
}

/// Nobody draws a divider or a bullet with dots, so a verdict's rows always read back.
fn may_be_decoration(empties: Empties, sheet: &Sheet) -> bool {
    empties == Empties::SomeBlank || ['-', '_'].into_iter().any(|dash| is_written_for_empty_cell(dash, sheet))
}

/// The dash of `-1` is not.
fn is_written_for_empty_cell(dash: char, sheet: &Sheet) -> bool {
    let rows_with_dash = sheet.lines.iter().filter(|row| row.has(dash));
    let mut their_tokens = rows_with_dash.flat_map(|row| tokens(row.text, sheet.symbols));
    their_tokens.any(|token| token.tally.empties > 0 && token.text.contains(dash))
}

fn row_without_mark(board: &Board) -> Option<usize> {
    board.bytes().chunks(board.size().width()).position(|row| row.iter().all(|&cell| cell == EMPTY))
}

fn column_without_mark(board: &Board) -> Option<usize> {
    let width = board.size().width();
    (0..width).find(|&column| board.bytes()[column..].iter().step_by(width).all(|&cell| cell == EMPTY))
}

fn doubt(fault: &str, size: Size, side: ReadOption) -> Box<Problem> {
    let (width, height) = (size.width(), size.height());
    let message = format!("{fault}. With it, the board is {width} wide and {height} high. Give the {}.", side.as_str());
    asking_for(side, Code::Ambiguous, message)
}

#[cfg(test)]
mod tests {
    use crate::problem::ReadOption::{Height, Width};
    use crate::read::examples::{any_size, symbols};

    #[test]
    fn a_row_or_a_column_with_no_mark_needs_its_side() {
        any_size().asks_for(Height, "XO\n-X\n--", "Row 3 has no mark");
        any_size().with_height(3).reads("XO\n-X\n--", "XO/.X/..");
        any_size().asks_for(Width, "X,O,\nO,X,", "Column 3 has no mark");
        any_size().with_width(3).reads("X,O,\nO,X,", "XO./OX.");
    }

    #[test]
    fn marks_in_every_row_and_column_show_the_size() {
        any_size().reads("XO_\n_OX", "XO./.OX");
    }

    #[test]
    fn squares_and_connect_four_are_usual_but_seven_by_seven_is_not() {
        let blank = |width: usize, height: usize| vec!["-".repeat(width); height].join("/");
        for (width, height) in [(2, 2), (8, 8), (7, 6)] {
            assert!(any_size().read(&blank(width, height)).is_ok());
        }
        for (width, height) in [(7, 7), (6, 7)] {
            any_size().asks_for(Height, &blank(width, height), "Row 1 has no mark");
        }
    }

    #[test]
    fn dots_numbers_literals_and_flat_lists_have_no_decoration() {
        any_size().reads("XO\n..\n..", "XO/../..");
        any_size().with_symbols(symbols("1", "-1", "0")).reads("1 -1\n0 0\n0 0", "XO/../..");
        any_size().reads("['XO', '--', '--']", "XO/../..");
        any_size().with_width(2).reads("XO----", "XO/../..");
    }
}
