//! Settles the lines of dashes or underscores: each is a row of empty cells, or stays a divider.

use super::likeness::{self, Likeness};
use super::patterns;
use super::row_labels::RowLabels;
use super::sheet::Sheet;
use crate::problem::ReadOption::Height;
use crate::read::text::line::Kind;
use crate::read::unreadable::Read;

pub(super) fn settle(sheet: &mut Sheet, row_labels: RowLabels) -> Read<()> {
    let Some(first) = sheet.strokes().next() else { return Ok(()) };
    let likenesses = likeness::of_lines(sheet, row_labels);
    if sheet.shape.height.is_none() && needs_height(sheet, &likenesses) {
        return Err(sheet.doubt(first, "may be a row or a divider", Height));
    }
    let by_likeness = || likenesses.iter().map(|likeness| likeness.may_be_row()).collect();
    let are_rows = by_height(sheet, &likenesses).unwrap_or_else(by_likeness);
    for (line, is_row) in sheet.lines.iter_mut().zip(are_rows) {
        if is_row {
            line.kind = Kind::Row;
        }
    }
    Ok(())
}

/// A drawing has one style of divider, so beside a sure one the other lines are rows.
fn has_divider(likenesses: &[Likeness]) -> bool {
    likenesses.iter().any(|likeness| !likeness.may_be_row())
}

/// Where every line may be a row, the height picks them.
fn by_height(sheet: &Sheet, likenesses: &[Likeness]) -> Option<Vec<bool>> {
    if has_divider(likenesses) {
        return None;
    }
    patterns::rows_among(&sheet.lines, sheet.shape.height?)
}

/// Lines are taken for dividers only if that leaves room for a line of k, and for rows only if it would not.
fn needs_height(sheet: &Sheet, likenesses: &[Likeness]) -> bool {
    if has_lookalikes_of_both_kinds(sheet, likenesses) {
        return true;
    }
    let count = |wanted| likenesses.iter().filter(|&&likeness| likeness == wanted).count();
    let (rows, open) = (count(Likeness::Row), count(Likeness::Either));
    if has_divider(likenesses) {
        return count(Likeness::LikelyDivider) > 0 && rows + open < sheet.shape.k;
    }
    open > 0 && rows >= sheet.shape.k
}

/// Whether both a line of dashes and a line of underscores have the form of a row.
fn has_lookalikes_of_both_kinds(sheet: &Sheet, likenesses: &[Likeness]) -> bool {
    let lookalikes =
        sheet.lines.iter().zip(likenesses).filter(|&(line, &it)| line.is_strokes() && it != Likeness::Divider);
    ['-', '_'].into_iter().all(|stroke| lookalikes.clone().any(|(line, _)| line.has(stroke)))
}

#[cfg(test)]
mod tests {
    use crate::problem::ReadOption::Height;
    use crate::read::examples::{any_size, classic};

    #[test]
    fn dashes_among_dots_are_dividers_if_k_rows_are_left() {
        any_size().reads("X..\n---\n.O.\n---\n..X", "X../.O./..X");
        any_size().asks_for(Height, "X..\n---\n.O.", "a row or a divider");
    }

    #[test]
    fn dashes_among_full_rows_are_a_row_if_those_are_fewer_than_k() {
        any_size().reads("XOX\n---\nOXO", "XOX/.../OXO");
        any_size().asks_for(Height, "XOX\n---\nOXO\n---\nOXO", "a row or a divider");
    }

    #[test]
    fn beside_a_sure_divider_they_are_a_row() {
        any_size().reads("XO\n=====\n--", "XO/..");
    }

    #[test]
    fn lines_of_dashes_and_of_underscores_need_the_height() {
        any_size().asks_for(Height, "XOX\n---\n___", "a row or a divider");
    }

    #[test]
    fn the_height_picks_the_rows_where_any_line_may_be_one() {
        classic().reads("X--\n---\n---\n---\n--O", "X../.../..O");
    }
}
