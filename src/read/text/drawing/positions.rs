//! Rows with no delimiter, whose empty cells are spaces. Only its place in the line tells which cell a mark is.

use super::layout::{self, Layout};
use super::outline::Outline;
use super::sheet::Sheet;
use super::sides::Sides;
use super::strays;
use crate::problem::Problem;
use crate::read::cells::Cells;
use crate::read::padding::short_row;
use crate::read::text::line::Line;
use crate::read::unreadable::Read;

pub(super) fn split(sheet: &Sheet, outline: Outline, sides: Sides, cells: &mut Cells) -> Read<()> {
    let Some(layout) = layout::of(sheet, outline, sides) else {
        return Err(no_layout(sheet, outline));
    };
    for (index, row) in sheet.lines.iter().enumerate() {
        let lost = layout.width - layout.cells_of(row).count();
        if lost > 0 && (may_be_collapsed(row, layout, outline) || may_have_lost_its_start(index, sheet)) {
            return Err(short_row(index));
        }
        for cell in layout.cells_of(row).chain(std::iter::repeat_n("", lost)) {
            strays::add_field(cells, cell.trim_ascii(), sheet.symbols)?;
        }
        cells.end_row()?;
    }
    Ok(())
}

fn no_layout(sheet: &Sheet, outline: Outline) -> Box<Problem> {
    let first = &sheet.lines[0];
    match outline.width(sheet.shape) {
        None => sheet.doubt(first, "has spaces that may be cells, gaps or margins", outline.missing_side(sheet.shape)),
        Some(_) => first.unclear(
            "starts marks that fit the cells in more than one way, or in none. Write a dot for each empty cell",
        ),
    }
}

/// A web page makes one space of several. Gaps or labels would show where that has moved a mark.
fn may_be_collapsed(row: &Line, layout: Layout, outline: Outline) -> bool {
    if layout.pitch > 1 || outline.header.is_some() {
        return false;
    }
    layout.cells_of(row).skip_while(|&cell| cell != " ").any(|cell| cell != " ")
}

/// `trim()` takes the spaces before the first row. If other rows end in spaces, no editor has cut this one's end.
fn may_have_lost_its_start(index: usize, sheet: &Sheet) -> bool {
    let row = &sheet.lines[index];
    if row.text.starts_with(' ') {
        return false;
    }
    row.may_be_trimmed || (index == 0 && row.taken == 0 && sheet.has_trailing_spaces())
}

#[cfg(test)]
mod tests {
    use crate::read::examples::classic;

    #[test]
    fn a_short_row_is_filled_up_on_the_right() {
        classic().reads("XOX\nO\nX", "XOX/O../X..");
    }

    #[test]
    fn it_is_refused_if_a_space_stands_before_a_mark_and_no_labels_place_it() {
        classic().refuses("XOX\n O\nX", "Row 2 is short");
        classic().reads("ABC\nXOX\n O\nX", "XOX/.O./X..");
    }

    #[test]
    fn a_short_first_row_is_refused_if_trim_may_have_cut_it() {
        classic().refuses("O\nXOX\nX", "Row 1 is short");
        classic().refuses("O\nXOX\nX  \n", "Row 1 is short");
        classic().reads("O\nXOX\nX\n", "O../XOX/X..");
    }
}
