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

/// The likeness of each line of a sheet, which must have one at least.
pub(super) fn of_lines(sheet: &Sheet, row_labels: RowLabels) -> Vec<Likeness> {
    let rows = Rows::of(sheet);
    (0..sheet.lines.len()).map(|at| of_line(at, sheet, &rows, row_labels)).collect()
}

fn of_line(at: usize, sheet: &Sheet, rows: &Rows, row_labels: RowLabels) -> Likeness {
    let line = &sheet.lines[at];
    if !line.is_strokes() {
        return Likeness::Row;
    }
    // Markdown's divider stands under the header. Further down, a colon is a typo in a row.
    let is_misplaced_markdown = at > 1 && line.is_aligned_markdown_divider();
    // Among labelled rows, a line without a label is none.
    let could_be_cells = (line.is_dashes() || is_misplaced_markdown) && row_labels == RowLabels::Absent;
    // Without a height, nothing would show that a row which is broken across lines was dropped.
    let may_be_part_of_row = sheet.shape.height.is_none() && rows.are_parted_like(line);
    let has_form_of_row = could_be_cells && (rows.have_form_of(line) || may_be_part_of_row);
    if !has_form_of_row {
        return Likeness::Divider;
    }
    let written_alike = if line.has('_') { rows.underscores } else { rows.dashes };
    if written_alike > 0 {
        return if written_alike == rows.visible_empties { Likeness::Row } else { Likeness::Either };
    }
    let is_needed_for_height = sheet.shape.height == Some(sheet.lines.len());
    if rows.empty_cells >= FEWEST_EMPTIES && !is_needed_for_height { Likeness::LikelyDivider } else { Likeness::Either }
}

/// What the sure rows are like.
struct Rows {
    /// How many cells each has.
    width: usize,
    has_bars: bool,
    /// The bars or else the gaps in the first.
    joints: usize,
    /// The empty cells, however they are written. The three counts below are of those that show.
    empty_cells: usize,
    visible_empties: usize,
    dashes: usize,
    underscores: usize,
}

impl Rows {
    fn of(sheet: &Sheet) -> Self {
        let inked: Vec<&Line> = sheet.lines.iter().filter(|line| line.is_inked_row()).collect();
        let model = model_of(sheet);
        let has_bars = model.has('|');
        let models = if inked.is_empty() { &[model] } else { &inked[..] };
        let width = if has_bars { width_between_bars(models) } else { width_without_bars(models) };
        Self {
            width,
            has_bars,
            joints: joints_in(model, has_bars),
            empty_cells: inked.iter().map(|row| width.saturating_sub(row.tally.marks)).sum(),
            visible_empties: sheet.tally().empties,
            dashes: inked.iter().map(|row| row.count('-')).sum(),
            underscores: inked.iter().map(|row| row.count('_')).sum(),
        }
    }

    /// Whether the dashes stand singly, with what parts the cells of a row between them.
    fn are_parted_like(&self, line: &Line) -> bool {
        self.joints > 0 && line.tally.tokens == line.tally.ink() && line.has('|') == self.has_bars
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

/// The line that best shows the form of a row. On a blank board of dashes, that is the shortest.
fn model_of<'s, 'a>(sheet: &'s Sheet<'a>) -> &'s Line<'a> {
    let row = sheet.rows().find(|row| row.is_inked_row()).or_else(|| sheet.rows().next());
    row.or_else(|| sheet.strokes().min_by_key(|line| line.tally.ink())).unwrap_or(&sheet.lines[0])
}

fn joints_in(line: &Line, has_bars: bool) -> usize {
    if has_bars { line.count('|') } else { line.tally.tokens.saturating_sub(1) }
}

/// How many cells the rows have. It is rather too few than too many, as a cell too many would count as an empty one.
fn width_between_bars(rows: &[&Line]) -> usize {
    let all_start = rows.iter().all(|row| row.text.trim_ascii().starts_with('|'));
    let all_end = rows.iter().all(|row| row.text.trim_ascii().ends_with('|'));
    let cells_in = |row: &&Line| {
        let seams = if all_start && all_end { row.text.matches("||").count() } else { 0 };
        let spare_bars = usize::from(all_start) + usize::from(all_end) + seams;
        (row.count('|') + 1).saturating_sub(spare_bars).max(row.tally.cells())
    };
    rows.iter().map(cells_in).min().unwrap_or(0)
}

/// Blank cells make a row seem narrower here.
fn width_without_bars(rows: &[&Line]) -> usize {
    rows.iter().map(|row| row.tally.cells()).max().unwrap_or(0)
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
        assert_eq!(second("X| | \n-|-|-\n | |O", &any_size()), Likeness::LikelyDivider);
        assert_eq!(second("XO.\n---", &any_size()), Likeness::Either);
    }

    #[test]
    fn a_frame_and_the_seams_between_bars_are_no_empty_cells() {
        for text in ["|X|O| \n|-|-| \n|O|X| ", "|X||O|\n|-||-|\n|O||X|"] {
            assert_eq!(second(text, &any_size()), Likeness::Either, "{text:?}");
        }
    }

    #[test]
    fn no_empty_cells_speak_for_one_if_the_height_needs_every_line() {
        assert_eq!(second("X..\n---", &any_size().with_height(2)), Likeness::Either);
    }

    #[test]
    fn crossings_or_too_many_dashes_make_a_divider() {
        assert_eq!(second("X|-|O\n-+-+-\nX|-|O", &any_size()), Likeness::Divider);
        assert_eq!(second("X-O\n-----\nX-O", &any_size()), Likeness::Divider);
    }

    #[test]
    fn so_do_the_colons_of_markdown() {
        assert_eq!(second("|X|-|\n|:-|-:|", &any_size()), Likeness::Divider);
    }

    #[test]
    fn further_down_a_colon_is_a_typo_in_a_row() {
        any_size().refuses("X|-\nO|-\n-|:-", "holds \":-\"");
    }

    #[test]
    fn a_row_with_a_typo_is_still_a_row() {
        for text in ["X-O\n----\nX-O", "X-O\n------\nX-O", "X|-|O|-|X\n-|-"] {
            assert_eq!(second(text, &any_size()), Likeness::Row, "{text:?}");
        }
    }
}
