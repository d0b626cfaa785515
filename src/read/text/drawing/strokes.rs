//! Tells the lines that a grid is drawn with from its rows. `---` can be either.

use super::rows::{Origin, Rows, Sides};
use crate::read::bytes::{contains, has_any, is_blank};
use crate::read::reserved::{CROSSING, LEVEL};
use crate::read::symbols::UNKNOWN;
use crate::read::text::lines::is_double_spaced;
use crate::read::text::separators::{ink, is_only_bars, kind};

const CORNERS: &[u8] = &[b'+', CROSSING];
const STROKES: &[u8] = &[b'-', b'_', b'=', b'+', LEVEL, CROSSING];

/// Whether a line has level strokes and nothing else that could be a cell.
pub(super) fn is_strokes(line: &[u8]) -> bool {
    line.iter().all(|byte| STROKES.contains(byte) || *byte == b':' || kind(*byte) != 0) && has_any(line, STROKES)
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
        Self { ink: ink(line), separators: line.iter().fold(0, |bits, &byte| bits | kind(byte)) }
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

/// Tells the lines of strokes that do not have the form of a row.
pub(super) fn sure_rule_test(bare: &Rows) -> impl Fn(&[u8]) -> bool {
    let row = bare.any(is_strokes).then(|| Form::of_rows(bare)).flatten();
    let fits = move |line: Form| row.is_some_and(|row| line.ink <= row.ink && row.separators & !line.separators == 0);
    move |line| is_strokes(line) && !(could_be_cells(line, bare) && fits(Form::of(line)))
}

pub(super) fn without_sure_rules<'a>(bare: &Rows<'a>) -> Grid<'a> {
    let is_rule = sure_rule_test(bare);
    let spaces_may_be_rows = !bare.any(|line| has_any(line, b"|,;"));
    let lines: Vec<&[u8]> = bare.lines.iter().copied().filter(|line| spaces_may_be_rows || !is_blank(line)).collect();

    let bands = bands(&lines, &is_rule);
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
    let lines = without_spacers(&bands).filter(|_| Some(kept.len()) != bare.shape.height).unwrap_or(kept);
    Grid { rows: Rows { lines, origin, sides, ..*bare }, is_table, is_ruled }
}

/// The stretches of rows between two rules.
pub(super) fn bands<'a, 'b>(lines: &'b [&'a [u8]], is_rule: &dyn Fn(&[u8]) -> bool) -> Vec<&'b [&'a [u8]]> {
    lines.split(|line| is_rule(line)).filter(|band| !band.is_empty()).collect()
}

/// A rule that ends in a corner or a bar belongs to a frame.
fn sides_of(rule: &[u8]) -> Sides {
    if matches!(rule.trim_ascii_end(), [.., b'+' | b'|' | CROSSING]) { Sides::Frame } else { Sides::Open }
}

/// Some grids make their cells taller, with a line of bare bars above each row and perhaps one below.
pub(super) fn without_spacers<'a>(bands: &[&[&'a [u8]]]) -> Option<Vec<&'a [u8]>> {
    let row = |band: &&[&'a [u8]]| match **band {
        [above, row] if is_only_bars(above) => Some(row),
        [above, row, below] if is_only_bars(above) && is_only_bars(below) => Some(row),
        _ => None,
    };
    bands.iter().map(row).collect::<Option<Vec<_>>>().filter(|rows| rows.len() > 1)
}
