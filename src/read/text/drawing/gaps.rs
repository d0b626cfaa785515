//! Rows in which white space is no cell.

use super::outline::Outline;
use super::sheet::Sheet;
use super::{bullets, strays};
use crate::read::cells::Cells;
use crate::read::symbols::Symbols;
use crate::read::text::line::Line;
use crate::read::text::tally::Tally;
use crate::read::unreadable::Read;

/// So many spaces before a row are no cells.
const INDENT: &str = "    ";

/// How the cells of one row stand.
#[derive(PartialEq)]
enum Row {
    /// They all touch, or all stand apart.
    Even,
    /// Some touch and some do not: `X O.`.
    Grouped,
}

pub(super) fn split(sheet: &Sheet, outline: Outline, cells: &mut Cells) -> Read<()> {
    // In one row of several, a missing gap is a typo.
    let most_grouped = if sheet.lines.len() > 2 { 1 } else { 0 };
    let mut grouped = 0;
    for row in &sheet.lines {
        if split_row(row.text, sheet.symbols, cells)? == Row::Grouped {
            grouped += 1;
        }
        cells.end_row()?;
        if grouped > most_grouped {
            return Err(row.unclear(fault_of_groups(row)));
        }
    }
    check_spaces(sheet, outline)
}

/// Spaces that are no even gaps may be cells after all.
fn check_spaces(sheet: &Sheet, outline: Outline) -> Read<()> {
    // After bullets, the width could come out right because blank cells were skipped.
    let may_follow_bullets = bullets::are_the_only_empty_cells(sheet);
    if outline.width(sheet.shape).is_some() && !may_follow_bullets {
        return Ok(());
    }
    let Some(row) = row_with_doubtful_spaces(sheet) else { return Ok(()) };
    if may_follow_bullets {
        return Err(row.unclear("may start with a bullet, and its spaces may be cells. Write dots, and no bullets"));
    }
    Err(sheet.doubt(row, "has spaces that may be cells, or part two boards", outline.missing_side(sheet.shape)))
}

fn split_row(row: &str, symbols: &Symbols, cells: &mut Cells) -> Read<Row> {
    if row.split_ascii_whitespace().nth(1).is_none() {
        strays::add_touching(cells, row.trim_ascii(), symbols)?;
        return Ok(Row::Even);
    }
    let mut kind = Row::Even;
    for token in row.split_ascii_whitespace() {
        let cell = symbols.bare(token);
        if !symbols.has(cell) && Tally::of(token, symbols).symbols() > 1 {
            kind = Row::Grouped;
            strays::add_touching(cells, token, symbols)?;
        } else {
            strays::add_field(cells, cell, symbols)?;
        }
    }
    Ok(kind)
}

fn fault_of_groups(row: &Line) -> &'static str {
    let first = row.text.split_ascii_whitespace().next().unwrap_or("");
    if first.chars().count() == 1 || first == "--" {
        return "has cells that touch and cells that do not, as after a bullet or a margin. Space them alike";
    }
    "has more after cells that touch, such as a remark or a second board. Put one board on lines of its own"
}

fn row_with_doubtful_spaces<'a>(sheet: &'a Sheet) -> Option<&'a Line<'a>> {
    let tally = sheet.tally();
    // Cells of one character have gaps of one width.
    let are_cells_of_one_width = tally.ink() == tally.tokens;
    let usual_gap = gaps_in(&sheet.lines[0]).next();
    let has_odd_gap = |row: &Line| are_cells_of_one_width && gaps_in(row).any(|gap| Some(gap) != usual_gap);
    // The only dot may be a typo, on a board whose empty cells are spaces.
    let shows_one_empty = tally.empties + tally.digits == 1;
    sheet.lines.iter().find(|row| has_odd_gap(row) || (shows_one_empty && may_have_blank_cell_at_end(row)))
}

fn gaps_in<'a>(row: &Line<'a>) -> impl Iterator<Item = &'a str> {
    row.text.trim_ascii().split(|next| next != ' ' && next != '\t').filter(|gap| !gap.is_empty())
}

fn may_have_blank_cell_at_end(row: &Line) -> bool {
    row.text != row.text.trim_ascii() && !row.text.starts_with(INDENT)
}

#[cfg(test)]
mod tests {
    use crate::problem::ReadOption::Width;
    use crate::read::examples::{any_size, classic, sized};

    #[test]
    fn cells_touch_or_stand_apart() {
        any_size().reads(" X.\n.O ", "X./.O");
        any_size().reads("'X' .\n. O", "X./.O");
    }

    #[test]
    fn one_row_of_several_may_lack_a_gap() {
        classic().reads("X O.\n. . .\n. . .", "XO./.../...");
        classic().refuses("X O.\n. ..\n. . .", "Line 2 has cells that touch");
    }

    #[test]
    fn more_after_cells_that_touch_is_not_blamed_on_a_bullet() {
        any_size().refuses("X.  10\n.O  01", "such as a remark");
    }

    #[test]
    fn the_width_does_not_settle_uneven_gaps_after_bullets() {
        sized(2, 2).refuses("- X\n-   O", "may be cells");
    }

    #[test]
    fn uneven_gaps_need_the_width() {
        any_size().asks_for(Width, "X .   . O\n. .   . .", "part two boards");
        sized(4, 2).reads("X .   . O\n. .   . .", "X..O/....");
    }

    #[test]
    fn so_do_spaces_at_an_end_beside_a_single_dot_unless_they_indent() {
        any_size().asks_for(Width, "X. \nOX ", "may be cells");
        any_size().reads("    X.\n    OX", "X./OX");
    }
}
