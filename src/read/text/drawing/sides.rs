//! Takes off the bars, brackets or quotes that stand only around whole rows, as in `| X O . |`.

use super::outline::Outline;
use super::row_labels::RowLabels;
use super::sheet::Sheet;
use crate::read::text::line::Line;
use crate::read::text::tally::Tally;

const PAIRS: [(char, char); 4] = [('|', '|'), ('[', ']'), ('"', '"'), ('\'', '\'')];

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Sides {
    /// Nothing stood around the rows, so white space may have been added to them, or lost.
    Open,
    Closed,
}

pub(super) fn take(sheet: &mut Sheet, outline: Outline) -> Sides {
    let Some(insides) = PAIRS.into_iter().find_map(|pair| all_inside(pair, sheet, outline)) else { return Sides::Open };
    for (row, inside) in sheet.lines.iter_mut().zip(insides) {
        row.keep(inside, sheet.symbols);
    }
    Sides::Closed
}

fn all_inside<'a>(pair: (char, char), sheet: &Sheet<'a>, outline: Outline) -> Option<Vec<&'a str>> {
    let insides: Vec<&str> = sheet.lines.iter().map(|row| inside(pair, row, outline)).collect::<Option<_>>()?;
    if pair.0 == '|' && is_one_column(&insides, sheet, outline) {
        return None;
    }
    Some(insides)
}

fn inside<'a>((open, close): (char, char), row: &Line<'a>, outline: Outline) -> Option<&'a str> {
    let rest = match row.text.trim_ascii_start().strip_prefix(open) {
        Some(rest) => rest,
        // The first bar may have come off with a label: `|1 X O|`.
        None if outline.row_labels == RowLabels::InsideFrame && row.text.trim_ascii_end().ends_with(close) => row.text,
        None => return None,
    };
    let inside = match rest.trim_end_matches([' ', ',', ')', ';']).strip_suffix(close) {
        Some(inside) => inside,
        // A bar may follow a label alone.
        None if outline.has_row_labels() => rest,
        None => return None,
    };
    (!inside.contains(close)).then_some(inside)
}

/// Between bars, one cell is a field.
fn is_one_column(insides: &[&str], sheet: &Sheet, outline: Outline) -> bool {
    let fewest_cells = outline.width(sheet.shape).unwrap_or(0).max(2);
    let has_room_for_row = insides.first().is_some_and(|inside| inside.chars().count() >= fewest_cells);
    !has_room_for_row && insides.iter().all(|inside| Tally::of(inside, sheet.symbols).cells() <= 1)
}

#[cfg(test)]
mod tests {
    use crate::read::examples::any_size;

    #[test]
    fn signs_around_whole_rows_come_off() {
        for text in ["|XO|\n| X|", "[XO]\n[ X]", "'XO',\n' X');"] {
            any_size().reads(text, "XO/.X");
        }
    }

    #[test]
    fn a_bar_may_follow_a_label_alone() {
        any_size().reads("A|XO\nB|.X", "XO/.X");
    }

    #[test]
    fn labels_may_stand_inside_the_sides() {
        any_size().reads("|1X |\n|2 O|", "X./.O");
    }

    #[test]
    fn bars_around_one_cell_make_a_column() {
        any_size().reads("|X|\n|O|", "X/O");
    }
}
