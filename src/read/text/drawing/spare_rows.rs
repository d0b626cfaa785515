//! Drops the rows of bare separators that a spreadsheet leaves under a board, as far as its height says so.

use super::sheet::{Sheet, is_bare_separators};
use crate::problem::ReadOption::Height;
use crate::read::unreadable::Read;

pub(super) fn drop(sheet: &mut Sheet) -> Read<()> {
    let Some(last) = sheet.lines.last().filter(|last| is_bare_separators(last)) else { return Ok(()) };
    let Some(height) = sheet.shape.height else {
        // A blank row would be written as the other empty cells are.
        let may_be_spare = sheet.tally().shows_empty();
        return if may_be_spare { Err(sheet.doubt(last, "may be a row, or spare", Height)) } else { Ok(()) };
    };
    let used = sheet.lines.iter().rposition(|line| !is_bare_separators(line)).map_or(0, |last| last + 1);
    let may_be_at_either_end = used > 0 && is_bare_separators(&sheet.lines[0]);
    if !may_be_at_either_end {
        sheet.lines.truncate(height.max(used));
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use crate::problem::ReadOption::Height;
    use crate::read::examples::{any_size, sized};

    #[test]
    fn rows_past_the_height_are_spare() {
        sized(2, 2).reads("X,O\n,\n,", "XO/..");
    }

    #[test]
    fn none_is_dropped_if_the_first_is_bare_too() {
        sized(2, 2).refuses(",\nX,O\n,", "has 3 rows");
    }

    #[test]
    fn without_a_height_they_are_rows_only_among_blank_cells() {
        any_size().reads("X,\n,", "X./..");
        any_size().asks_for(Height, "X,.\n,", "or spare");
    }
}
