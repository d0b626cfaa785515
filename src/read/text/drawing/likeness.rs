//! Tells how much a line of strokes is like a row: by its form, and by how the other rows write an empty cell.

use super::row_labels::RowLabels;
use super::sheet::Sheet;
use crate::read::text::line::Line;

/// One empty cell may be a typo, and is too little to make dividers of the lines that write theirs in another way.
const FEWEST_EMPTIES: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Likeness {
    /// It has marks, or is written as the other rows write their empty cells: `---` under `X-O`.
    Row,
    /// It has the form of a row, and the other rows do not tell: `---` under `XOX`.
    Either,
    /// It has the form of a row, but the other rows write an empty cell in another way: `---` under `X..`.
    LikelyDivider,
    /// No row has its form: `-+-+-`.
    Divider,
}

impl Likeness {
    pub(super) fn may_be_row(self) -> bool {
        matches!(self, Self::Row | Self::Either)
    }
}

/// The likeness of each line of a sheet that has some.
pub(super) fn of_lines(sheet: &Sheet, row_labels: RowLabels) -> Vec<Likeness> {
    let rows = Rows::of(sheet);
    (0..sheet.lines.len()).map(|at| of_line(at, sheet, &rows, row_labels)).collect()
}

fn of_line(at: usize, sheet: &Sheet, rows: &Rows, row_labels: RowLabels) -> Likeness {
    let line = &sheet.lines[at];
    if !line.is_strokes() {
        return Likeness::Row;
    }
    let written_alike = if line.has('_') { rows.underscores } else { rows.dashes };
    // Among labelled rows, a line without a label is none.
    let could_be_cells = line.is_dashes() && row_labels == RowLabels::Absent;
    let may_be_mistyped = written_alike > 0 && is_alone_at_open_end(at, sheet);
    let has_form_of_row = could_be_cells && (rows.have_form_of(line) || may_be_mistyped);
    if !has_form_of_row {
        let may_be_floors = line.text.contains("_|");
        return if may_be_floors { Likeness::LikelyDivider } else { Likeness::Divider };
    }
    if written_alike > 0 {
        return if written_alike == rows.visible_empties { Likeness::Row } else { Likeness::Either };
    }
    let is_needed_for_height = sheet.shape.height == Some(sheet.lines.len());
    if rows.empty_cells >= FEWEST_EMPTIES && !is_needed_for_height { Likeness::LikelyDivider } else { Likeness::Either }
}

/// Without a height, a row with a typo could pass for a divider at an end. But it has no twin, as a frame has.
fn is_alone_at_open_end(at: usize, sheet: &Sheet) -> bool {
    let is_at_end = at == 0 || at == sheet.lines.len() - 1;
    if sheet.shape.height.is_some() || !is_at_end {
        return false;
    }
    sheet.strokes().filter(|line| line.text == sheet.lines[at].text).count() == 1
}

/// What the sure rows are like.
struct Rows {
    /// How many cells each has.
    width: usize,
    has_bars: bool,
    /// The bars or else the gaps in the first.
    joints: usize,
    /// However they are written.
    empty_cells: usize,
    visible_empties: usize,
    dashes: usize,
    underscores: usize,
}

impl Rows {
    fn of(sheet: &Sheet) -> Self {
        // On a blank board of dashes, the shortest line is a row.
        let shortest_strokes = || sheet.strokes().min_by_key(|line| line.tally.ink());
        let model = sheet.rows().next().or_else(shortest_strokes).unwrap_or(&sheet.lines[0]);
        let has_bars = model.has('|');
        // Spare bars make a row seem wider, and blank cells without bars make it seem narrower.
        let widths = sheet.rows().map(cells_in);
        let width = if has_bars { widths.min() } else { widths.max() }.unwrap_or(model.tally.ink());
        let inked = || sheet.lines.iter().filter(|line| line.is_inked_row());
        Self {
            width,
            has_bars,
            joints: joints_in(model, has_bars),
            empty_cells: inked().map(|row| width.saturating_sub(row.tally.marks)).sum(),
            visible_empties: sheet.tally().empties,
            dashes: inked().map(|row| row.count('-')).sum(),
            underscores: inked().map(|row| row.count('_')).sum(),
        }
    }

    /// Whether a line of dashes is a row of empty cells, is one typo away from that, or is two rows run together.
    fn have_form_of(&self, line: &Line) -> bool {
        let joints = joints_in(line, self.has_bars);
        let is_one_row = joints.abs_diff(self.joints) <= 1 && line.tally.ink() <= self.width + 1;
        let is_two_rows = match self.joints {
            0 => line.tally.empties == 2 * self.width,
            _ => joints >= 2 * self.joints,
        };
        is_one_row || is_two_rows
    }
}

fn joints_in(line: &Line, has_bars: bool) -> usize {
    if has_bars { line.count('|') } else { line.tally.tokens.saturating_sub(1) }
}

/// How many cells a row has. Bars at both its ends are a frame.
fn cells_in(row: &Line) -> usize {
    let inside_frame = row.text.trim_ascii_start().strip_prefix('|').and_then(|rest| rest.strip_suffix('|'));
    let fields = match inside_frame {
        Some(inside) => inside.split('|').count(),
        None => row.text.split_terminator('|').count(),
    };
    if fields > 1 { fields.max(row.tally.cells()) } else { row.tally.cells() }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::read::examples::any_size;
    use crate::read::reader::Reader;
    use crate::read::text::line;

    /// The likeness of the second line.
    fn second(text: &str, reader: &Reader) -> Likeness {
        let sheet = Sheet { lines: line::all(text, &reader.symbols), shape: reader.shape, symbols: &reader.symbols };
        of_lines(&sheet, RowLabels::Absent)[1]
    }

    #[test]
    fn dashes_are_a_row_where_all_empty_cells_are_dashes() {
        assert_eq!(second("X-O\n---", &any_size()), Likeness::Row);
        assert_eq!(second("X-.\n---", &any_size()), Likeness::Either);
    }

    #[test]
    fn two_empty_cells_of_another_kind_speak_for_a_divider() {
        assert_eq!(second("X..\n---", &any_size()), Likeness::LikelyDivider);
        assert_eq!(second("X| | \n-|-|-", &any_size()), Likeness::LikelyDivider);
        assert_eq!(second("XO.\n---", &any_size()), Likeness::Either);
    }

    #[test]
    fn they_do_not_if_the_height_needs_every_line() {
        assert_eq!(second("X..\n---", &any_size().with_height(2)), Likeness::Either);
    }

    #[test]
    fn crossings_or_too_many_dashes_make_a_divider() {
        assert_eq!(second("X|-|O\n-+-+-\nX|-|O", &any_size()), Likeness::Divider);
        assert_eq!(second("X-O\n-----\nX-O", &any_size()), Likeness::Divider);
    }

    #[test]
    fn a_row_with_a_typo_is_still_a_row() {
        for text in ["X-O\n----\nX-O", "X-O\n------\nX-O", "X-O\n-----"] {
            assert_eq!(second(text, &any_size()), Likeness::Row, "{text:?}");
        }
    }

    #[test]
    fn long_underscores_between_bars_may_be_floors() {
        assert_eq!(second(" X | O\n___|___", &any_size()), Likeness::LikelyDivider);
    }
}
