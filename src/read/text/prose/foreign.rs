//! Finds a board in symbols that were not given. It differs from words in having many cells of few kinds.

use super::row_form::is_sentence;
use super::wrapper::is_fence;
use crate::board::Size;
use crate::read::bytes::{count, first_character, skip, until};
use crate::read::symbols::{CELL_BITS, Symbols, UNKNOWN};
use crate::read::text::decoration::is_decoration;
use crate::read::text::lines::{lines, span};

/// Two players and the empty cell.
const MOST_KINDS: usize = 3;
/// The side of the smallest board that is looked for.
const SIDE: usize = 3;
const BETWEEN_CELLS: &[u8] = b"|,;\t \"\r\n/[](){}'`";

/// How many unknown symbols `text` has, if it may be all the cells of a board, and else 0.
pub(super) fn in_list(text: &[u8], symbols: &Symbols) -> usize {
    let are_coordinates = matches!(text.trim_ascii_start(), [b'(', b'0'..=b'9', ..]) && count(text, b"(") > 1;
    let kinds = |touching| {
        let cells = cells(text, touching);
        // Blank cells leave only their commas.
        let are_enough = cells.len().max(count(text, b",") + 1) >= SIDE * SIDE;
        if are_enough && !are_coordinates { unknown(&cells, symbols).0 } else { 0 }
    };
    kinds(false).max(kinds(true))
}

/// The first few lines of `text` that may be rows of a board with at least so many unknown symbols.
pub(super) fn rows<'a>(text: &'a [u8], least: usize, symbols: &Symbols) -> Option<&'a [u8]> {
    let mut lines = lines(text).ok()?;
    lines.retain(|line| !cells(line, false).is_empty() && !is_decoration(line, symbols));
    lines.windows(SIDE).find(|rows| in_rows(rows, symbols) >= least).map(|rows| span(text, rows))
}

fn in_rows(rows: &[&[u8]], symbols: &Symbols) -> usize {
    let (mut starts, mut rest, mut width) = (Vec::new(), Vec::new(), None);
    for &row in rows {
        let cells = cells(row, cells(row, false).len() < SIDE);
        let is_words = is_sentence(row.trim_ascii()) || is_fence(row, symbols);
        if is_words || cells.len() < SIDE || *width.get_or_insert(cells.len()) != cells.len() {
            return 0;
        }
        starts.push(cells[0]);
        rest.extend_from_slice(&cells[1..]);
    }
    // Labels differ from cells in that none comes twice.
    if unknown(&starts, symbols).0 < SIDE {
        rest.extend_from_slice(&starts);
    }
    let (kinds, count) = unknown(&rest, symbols);
    if count > kinds { kinds } else { 0 }
}

/// The first words of `text`, or their characters if the cells are `touching`. Box drawing is no cell.
fn cells(mut text: &[u8], touching: bool) -> Vec<&[u8]> {
    let mut cells = Vec::new();
    while cells.len() < Size::MAX_SIDE
        && let rest @ [_, ..] = skip(text, BETWEEN_CELLS)
    {
        let cell = if touching { first_character(rest) } else { until(rest, BETWEEN_CELLS).0 };
        if !matches!(cell, [0xE2, 0x94 | 0x95, _] | [0xE2, 0x94 | 0x95, _, 0xE2, 0x94 | 0x95, ..]) {
            cells.push(cell);
        }
        text = &rest[cell.len()..];
    }
    cells
}

/// How many kinds of unknown symbol the cells hold, and how often. Both are 0 if the kinds are too many for a board.
fn unknown(cells: &[&[u8]], symbols: &Symbols) -> (usize, usize) {
    let (mut kinds, mut count) = (Vec::new(), 0);
    for cell in cells.iter().copied().filter(|cell| symbols.printed(cell) == UNKNOWN) {
        if !kinds.contains(&cell) {
            kinds.push(cell);
        }
        if kinds.len() > MOST_KINDS {
            return (0, 0);
        }
        count += 1;
    }
    // Beside a mark, one unknown symbol is enough for a board in play.
    let has_mark = count > 0 && cells.iter().any(|cell| symbols.printed(cell) & CELL_BITS != 0);
    (kinds.len().max(2 * usize::from(has_mark)), count)
}
