//! Rows whose cells are parted by bars, commas, semicolons, tabs or brackets.

use super::ends::{self, Spare};
use super::floors::Floors;
use super::outline::Outline;
use super::own_bars::{self, Bars};
use super::sheet::Sheet;
use super::strays;
use crate::problem::Code;
use crate::read::cells::Cells;
use crate::read::unreadable::Read;

/// What the fields are that have only spaces in them, or nothing.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum BlankFields {
    Cells,
    /// An empty cell is written in another way here.
    NoCells,
}

/// For cells in brackets, `sign` is the closing one.
pub(super) fn split(sheet: &Sheet, outline: Outline, sign: char, blanks: BlankFields, cells: &mut Cells) -> Read<()> {
    let bars = if sign == '|' { own_bars::bars_of(sheet, outline.width(sheet.shape)) } else { Bars::Shared };
    let (spare, fields_per_cell) = match bars {
        Bars::Shared => (spare_ends(sheet, outline, sign, blanks)?, 1),
        Bars::Own => (Spare::Both, 2),
    };
    let refuses_blanks = blanks == BlankFields::NoCells && sheet.tally().empties > 0;
    for row in &sheet.lines {
        for field in spare.cut_from(row.text, sign).split(sign).step_by(fields_per_cell) {
            let Some(cell) = cell_in(field, sign, outline.floors) else {
                return Err(cells.refuse(Code::NotABoard, "has no opening bracket."));
            };
            if cell.is_empty() && refuses_blanks {
                return Err(
                    cells.refuse(Code::RaggedRows, "is blank, but other empty cells are not. Write them alike.")
                );
            }
            strays::add_field(cells, sheet.symbols.bare(cell), sheet.symbols)?;
        }
        cells.end_row()?;
    }
    Ok(())
}

fn is_bracket(sign: char) -> bool {
    matches!(sign, ']' | ')')
}

fn spare_ends(sheet: &Sheet, outline: Outline, sign: char, blanks: BlankFields) -> Read<Spare> {
    if is_bracket(sign) {
        if !sheet.lines.iter().all(|row| ends::before_last(row.text, sign).is_some()) {
            return Err(sheet.lines[0].unclear("starts rows in brackets, but one is left open"));
        }
        return Ok(Spare::Last);
    }
    match blanks {
        BlankFields::Cells => ends::spare(sheet, outline, sign),
        BlankFields::NoCells => Ok(Spare::Both),
    }
}

/// The field without what stands around its cell. `None` if its opening bracket is missing.
fn cell_in(field: &str, sign: char, floors: Floors) -> Option<&str> {
    if is_bracket(sign) {
        return field.trim_ascii().strip_prefix(['[', '(']).map(str::trim_ascii);
    }
    match floors {
        Floors::Drawn => Some(field.trim_matches(['_', ' '])),
        Floors::Absent => Some(field.trim_ascii()),
    }
}

#[cfg(test)]
mod tests {
    use crate::read::examples::any_size;

    #[test]
    fn a_field_may_be_padded_or_quoted() {
        any_size().reads(" X |'O'\n   | X ", "XO/.X");
    }

    #[test]
    fn where_empty_cells_show_a_bar_at_an_end_is_spare() {
        any_size().reads("|X|.\n.|O|", "X./.O");
    }

    #[test]
    fn each_cell_in_brackets_needs_both() {
        any_size().reads("[X][ ]\n[ ][O]", "X./.O");
        any_size().refuses("[X][ ]\n[ ][O", "left open");
        any_size().refuses("[X][ ]\n[ ]O]", "Row 2, column 2 has no opening bracket");
    }
}
