//! Keeps a row from passing for a title or a caption because it has words in it.

use super::choose::FEWEST_CELLS;
use super::line::{Kind, LITERAL, Line};
use super::tally::{Tally, is_letter, longest_run, tokens};
use crate::read::{bytes::has_any, symbols::Symbols};

/// X, O and empty: no board has more kinds of cell, whatever its symbols are.
const KINDS_OF_CELL: usize = 3;
/// Fewer cells than this stand together in many a sentence, as in "- X: the centre".
pub(super) const SHORTEST_ROW: usize = 3;

/// Makes rows of the words that are built like a line beside them, and remarks of those that hold a row.
pub(super) fn adopt(lines: &mut [Line], symbols: &Symbols) {
    for at in 0..lines.len() {
        let line = lines[at];
        if line.kind != Kind::Words || line.has(LITERAL) {
            continue;
        }
        let neighbours = [nearest(lines[..at].iter().rev().copied()), nearest(lines[at + 1..].iter().copied())];
        let mut neighbours = neighbours.iter().flatten();
        if neighbours.clone().any(|other| is_built_like(&line, other, symbols)) {
            lines[at].kind = Kind::Row;
        } else if neighbours.any(|other| other.is_row() && holds_row(&line, other, symbols)) {
            lines[at].kind = Kind::Remark;
        }
    }
}

/// The first of `lines` that is no rule. An empty line parts words from it, unless empty lines part the rows too.
fn nearest<'a>(lines: impl Iterator<Item = Line<'a>>) -> Option<Line<'a>> {
    let mut lines = lines.filter(|line| !line.is_strokes());
    let mut nearest = lines.next()?;
    if nearest.text.trim_matches(' ').is_empty() {
        nearest = lines.next().filter(Line::is_row)?;
        (lines.next()?.is_blank() && lines.next()?.is_row()).then_some(())?;
    }
    (!matches!(nearest.kind, Kind::Fence | Kind::Remark) && !nearest.has_rows()).then_some(nearest)
}

fn is_built_like(words: &Line, other: &Line, symbols: &Symbols) -> bool {
    let is_sentence = has_any(words.text, ":!?") || (words.tally.words > 1 && words.text.ends_with('.'));
    if let Some(delimiter) = ['|', '\t', ',', ';'].into_iter().find(|&sign| other.has(sign)) {
        let count = words.count(delimiter);
        return !is_sentence && (count >= other.count(delimiter) || (count > 0 && delimiter == '|'));
    }
    let count = cells(words, symbols).count();
    let known = cells(words, symbols).filter(|cell| symbols.has(cell));
    let mut kinds: Vec<&str> = Vec::new();
    let mut is_of_few_kinds = |cell| {
        kinds.extend((!kinds.contains(&cell)).then_some(cell));
        kinds.len() <= KINDS_OF_CELL
    };
    (count >= SHORTEST_ROW && count == cells(other, symbols).count() && !is_sentence)
        && ((other.is_row() && 2 * known.count() > count)
            || (other.tally.marks == 0
                && [words, other].into_iter().all(|line| cells(line, symbols).all(&mut is_of_few_kinds))))
}

/// The line's tokens or, if it has just one, the characters of that.
fn cells<'a>(line: &Line<'a>, symbols: &Symbols) -> impl Iterator<Item = &'a str> {
    let touch = line.tally.tokens == 1;
    tokens(line.text, symbols).flat_map(move |(token, _)| token.split_inclusive(move |_| touch))
}

/// Whether the words have a row among them, at their start or after their last colon. A whole board is none.
fn holds_row(words: &Line, row: &Line, symbols: &Symbols) -> bool {
    let cells = row.tally.cells().max(SHORTEST_ROW);
    let (run, length) = longest_run(words.text, symbols);
    // Here a word may touch the cells, as a shell's prompt does.
    let lead = words.text.split(|next| is_letter(next) && !symbols.uses(next)).next().unwrap_or("");
    // Where cells are blank, only its length shows a row.
    let tail = words.text.rsplit_once(':').and_then(|(_, tail)| tail.strip_prefix(' ')).unwrap_or("");
    let is_banner = words.text.starts_with("--") && words.text.ends_with("--");
    let is_board = run.marks > 0 && length >= FEWEST_CELLS;
    let is_tail = tail.len() == row.text.len() && Tally::of(tail, symbols).symbols() == Tally::of(tail, symbols).ink();
    let is_run = length >= cells && run.symbols() > run.digits;
    !is_banner && !is_board && (is_run || is_tail || Tally::of(lead, symbols).cells() >= cells)
}
