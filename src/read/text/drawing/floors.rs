//! Finds floors: underscores in place of every space, which draw the line under a row.
//!
//! ```text
//! _X_|_O_|___
//! ___|_X_|___
//!  O |   |       The last row may stand on none.
//! ```

use super::one_line::Form;
use super::row_labels::RowLabels;
use super::sheet::Sheet;
use crate::problem::ReadOption::Height;
use crate::read::text::line::Line;
use crate::read::unreadable::Read;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Floors {
    Absent,
    Drawn,
}

/// Makes rows of the lines that are floors alone. They look like dividers, so the height must confirm them.
pub(super) fn settle(sheet: &mut Sheet, form: Form, row_labels: RowLabels) -> Read<Floors> {
    if matches!(form, Form::Joined(_)) || row_labels != RowLabels::Absent {
        return Ok(Floors::Absent);
    }
    let rows: Vec<&Line> = sheet.lines.iter().filter(|line| line.has('|')).collect();
    let Some(first_floor) = rows.iter().find(|row| row.has('_')) else { return Ok(Floors::Absent) };
    if !look_floored(&rows) {
        return Ok(Floors::Absent);
    }
    let Some(height) = sheet.shape.height else {
        return Err(sheet.doubt(first_floor, "may have floors or a divider", Height));
    };
    if rows.len() != height {
        return Ok(Floors::Absent);
    }
    sheet.make_rows(|line| line.has('|'));
    Ok(Floors::Drawn)
}

fn look_floored(rows: &[&Line]) -> bool {
    let Some((last, upper)) = rows.split_last() else { return false };
    let do_bars_part_cells = rows.iter().any(|row| row.text.trim_ascii().trim_matches('|').contains('|'));
    if !do_bars_part_cells {
        return false;
    }
    if upper.iter().any(|row| row.text.trim_ascii().contains([' ', '-', '.'])) {
        return false;
    }
    has_spaces_for_floors(last) || rows.iter().any(|row| has_floor_beside_mark(row))
}

fn has_spaces_for_floors(row: &Line) -> bool {
    let has_only_marks = row.tally.ink() == row.tally.marks;
    has_only_marks && (row.text.contains(" |") || row.text.contains("| "))
}

/// Two underscores to a field are more than empty cells would need.
fn has_floor_beside_mark(row: &Line) -> bool {
    row.tally.marks > 0 && row.tally.empties >= 2 * row.tally.tokens
}

#[cfg(test)]
mod tests {
    use crate::problem::ReadOption::Height;
    use crate::read::examples::{any_size, sized};

    #[test]
    fn underscores_beside_a_mark_are_floors() {
        sized(2, 2).reads("_X_|___\n___|___", "X./..");
    }

    #[test]
    fn so_are_underscores_above_a_last_row_with_spaces() {
        sized(2, 2).reads("_|_\nX| ", "../X.");
    }

    #[test]
    fn other_underscores_are_empty_cells() {
        any_size().reads("X|_\n_|O", "X./.O");
        any_size().reads("|X__|\n|___|\n|__O|", "X../.../..O");
    }

    #[test]
    fn the_height_tells_floors_from_a_divider() {
        any_size().asks_for(Height, "___|___\n X |   ", "floors or a divider");
        sized(2, 1).reads("___|___\n X |   ", "X.");
    }
}
