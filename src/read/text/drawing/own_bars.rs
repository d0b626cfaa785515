//! Finds rows in which each cell stands between bars of its own: `| X || O |`. Every other field is then a seam.

use super::sheet::Sheet;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Bars {
    /// One stands between two cells.
    Shared,
    /// Two do.
    Own,
}

pub(super) fn bars_of(sheet: &Sheet, width: Option<usize>) -> Bars {
    let rows = || sheet.lines.iter().map(|row| row.text);
    if !rows().all(may_have_own_bars) {
        return Bars::Shared;
    }
    let are_own = match width {
        Some(width) => rows().all(|row| fields(row).count() == 2 * width - 1),
        // In `|X||O|` and `|X| |O|`, the seam may be a blank cell.
        None => rows().all(has_empty_seams) && rows().any(has_more_than_bare_marks),
    };
    if are_own { Bars::Own } else { Bars::Shared }
}

/// The fields between the first bar and the last.
fn fields(row: &str) -> impl Iterator<Item = &str> {
    let inside = row.trim_ascii().strip_prefix('|').and_then(|rest| rest.strip_suffix('|'));
    inside.into_iter().flat_map(|inside| inside.split('|'))
}

fn cells(row: &str) -> impl Iterator<Item = &str> {
    fields(row).step_by(2)
}

fn seams(row: &str) -> impl Iterator<Item = &str> {
    fields(row).skip(1).step_by(2)
}

fn may_have_own_bars(row: &str) -> bool {
    let has_blank_seams = seams(row).next().is_some() && seams(row).all(|seam| matches!(seam, "" | " "));
    has_blank_seams && fields(row).count() % 2 == 1 && cells(row).all(|cell| !cell.is_empty())
}

fn has_empty_seams(row: &str) -> bool {
    seams(row).all(str::is_empty)
}

/// A space or a dot shows that a blank cell would not be written as nothing.
fn has_more_than_bare_marks(row: &str) -> bool {
    cells(row).any(|cell| cell.contains([' ', '.', '-', '_']))
}

#[cfg(test)]
mod tests {
    use crate::read::examples::{any_size, sized};

    #[test]
    fn the_width_tells_seams_from_blank_cells() {
        for text in ["|X||O|\n|O||X|", "|X| |O|\n|O| |X|"] {
            sized(2, 2).reads(text, "XO/OX");
            sized(3, 2).reads(text, "X.O/O.X");
        }
    }

    #[test]
    fn so_does_padding_or_an_empty_cell_that_is_written() {
        for text in ["| X || O |\n|   || X |", "|X||O|\n|.||X|"] {
            any_size().reads(text, "XO/.X");
        }
    }

    #[test]
    fn otherwise_bars_are_shared() {
        any_size().reads("|X||O|\n|O||X|\n|X||O|", "X.O/O.X/X.O");
    }
}
