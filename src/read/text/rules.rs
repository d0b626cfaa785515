//! Tells the lines that a grid is drawn with from its rows. `---` can be either.

use super::rows::{Origin, Rows, Sides};
use crate::read::Read;
use crate::read::bytes::{contains, count, has_any, is_blank, skip};
use crate::read::lines::is_double_spaced;
use crate::read::shape::two_boards;
use crate::read::symbols::{CROSSING, LEVEL, UNKNOWN};

const CORNERS: &[u8] = &[b'+', CROSSING];
const STROKES: &[u8] = &[b'-', b'_', b'=', b'+', LEVEL, CROSSING];
const SEPARATORS: [&[u8]; 3] = [b" \t", b"|", b",;"];

/// Whether a line has level strokes and nothing else that could be a cell.
pub(super) fn is_strokes(line: &[u8]) -> bool {
    line.iter().all(|byte| STROKES.contains(byte) || b":|,; \t".contains(byte)) && has_any(line, STROKES)
}

/// Whether a line has bars and nothing between them.
pub(super) fn is_only_bars(line: &[u8]) -> bool {
    skip(line, b"| \t").is_empty() && line.contains(&b'|')
}

/// Whether a line has separators and nothing between them.
pub(super) fn is_only_separators(line: &[u8]) -> bool {
    skip(line, b"|,;\t \"").is_empty() && has_any(line, b"|,;\t")
}

/// How much a line has besides separators.
pub(super) fn ink(line: &[u8]) -> usize {
    line.len() - count(line, b" \t|,;")
}

/// How a line is built: its ink, and a bit for each kind of separator.
#[derive(Clone, Copy)]
struct Form {
    ink: usize,
    separators: u8,
}

impl Form {
    fn of(line: &[u8]) -> Self {
        let line = line.trim_ascii();
        let separators = SEPARATORS.iter().fold(0, |bits, set| bits << 1 | u8::from(has_any(line, set)));
        Self { ink: ink(line), separators }
    }

    /// The form that the rows have in common. On a blank board of dashes the shortest line is a row.
    fn of_rows(rows: &Rows) -> Option<Self> {
        // Beside lines with bars, one without can only hold labels.
        let has_bars = rows.have(b'|');
        let lines = || rows.lines.iter().filter(|line| !is_blank(line) && line.contains(&b'|') == has_bars);
        let common = |a: Self, b: Self| Self { ink: a.ink.max(b.ink), separators: a.separators & b.separators };
        let marked = lines().filter(|line| !is_strokes(line)).map(|line| Self::of(line)).reduce(common);
        // Above lone dashes, a line of bare bars is a table's blank header.
        let has_lone_dash = rows.any(|line| contains(line, b" - ") || contains(line, b" _ "));
        marked.filter(|form| form.ink > 0 || (has_bars && !has_lone_dash)).or_else(|| {
            lines()
                .filter(|line| is_strokes(line) && could_be_cells(line, rows))
                .map(|line| Self::of(line))
                .min_by_key(|form| form.ink)
        })
    }
}

fn could_be_cells(strokes: &[u8], rows: &Rows) -> bool {
    STROKES.iter().chain(b":").all(|&stroke| rows.symbols.of_byte(stroke) != UNKNOWN || !strokes.contains(&stroke))
}

/// The lines that are left when the sure rules are dropped.
pub(super) struct Grid<'a> {
    pub(super) rows: Rows<'a>,
    /// Whether it is ruled as a Markdown table is, so that its first line may be a header.
    pub(super) is_table: bool,
    /// Whether the rules between its rows were sure ones, or brackets take their place, so that the dashes that are left are rows.
    pub(super) is_ruled: bool,
}

/// Drops the lines of strokes that do not have the form of a row.
pub(super) fn without_sure_rules<'a>(bare: &Rows<'a>) -> Read<Grid<'a>> {
    let row = bare.any(is_strokes).then(|| Form::of_rows(bare)).flatten();
    let fits = |line: Form| row.is_some_and(|row| line.ink <= row.ink && row.separators & !line.separators == 0);
    let is_rule = |line: &[u8]| is_strokes(line) && !(could_be_cells(line, bare) && fits(Form::of(line)));
    let spaces_may_be_rows = !bare.any(|line| has_any(line, b"|,;"));
    let lines: Vec<&[u8]> = bare.lines.iter().copied().filter(|line| spaces_may_be_rows || !is_blank(line)).collect();

    // The stretches of rows between two rules.
    let bands: Vec<&[&[u8]]> = lines.split(|line| is_rule(line)).filter(|band| !band.is_empty()).collect();
    let is_table = bands.len() <= 2
        && matches!(lines[..], [first, second, ..]
            if !is_rule(first) && is_strokes(second) && second.contains(&b'|') && !has_any(second, CORNERS));
    let is_ruled = bands.len() > 2 || bare.sides == Sides::Brackets || (is_table && is_rule(lines[1]));
    let mut kept = bands.concat();
    // Empty lines around every rule are spacing, and must not take the place of rows.
    if kept.len() < lines.len() && is_double_spaced(&lines) {
        kept.retain(|line| !line.is_empty());
    }
    let origin = if kept.len() < lines.len() { Origin::Decorated } else { Origin::Bare };
    let sides = match lines.iter().find(|line| is_rule(line) && (line.contains(&b'|') || has_any(line, CORNERS))) {
        Some(rule) if bare.sides == Sides::Unknown => sides_of(rule),
        _ => bare.sides,
    };
    let tall = without_spacers(&bands).filter(|_| Some(kept.len()) != bare.shape.height);
    if tall.is_none() && bare.shape.height.is_none() && holds_two_grids(&lines, &bands, is_rule, bare.shape.k.max(2)) {
        return Err(two_boards());
    }
    let lines = tall.unwrap_or(kept);
    Ok(Grid { rows: Rows { lines, origin, sides, ..*bare }, is_table, is_ruled })
}

/// Whether two stretches between rules are each high enough for a board, or two frames meet with such rows in each.
fn holds_two_grids(lines: &[&[u8]], bands: &[&[&[u8]]], is_rule: impl Fn(&[u8]) -> bool, least: usize) -> bool {
    let height = |lines: &[&[u8]]| lines.iter().filter(|line| !is_blank(line) && !is_rule(line)).count();
    let mut seams = (1..lines.len()).filter(|&index| is_rule(lines[index - 1]) && is_rule(lines[index]));
    bands.iter().filter(|band| height(band) >= least).count() > 1
        || seams.next().is_some_and(|seam| height(&lines[..seam]) >= least && height(&lines[seam..]) >= least)
}

/// A rule that ends in a corner or a bar belongs to a frame.
fn sides_of(rule: &[u8]) -> Sides {
    if matches!(rule.trim_ascii_end(), [.., b'+' | b'|' | CROSSING]) { Sides::Frame } else { Sides::Open }
}

/// Some grids make their cells taller, with a line of bare bars above each row and perhaps one below.
fn without_spacers<'a>(bands: &[&[&'a [u8]]]) -> Option<Vec<&'a [u8]>> {
    let row = |band: &&[&'a [u8]]| match **band {
        [above, row] if is_only_bars(above) => Some(row),
        [above, row, below] if is_only_bars(above) && is_only_bars(below) => Some(row),
        _ => None,
    };
    bands.iter().map(row).collect::<Option<Vec<_>>>().filter(|rows| rows.len() > 1)
}
