//! Leaves one spelling of each line end, space, quote and stroke, and undoes what Markdown adds.

use super::tally::{CROSSING, ESCAPED_LINE_END, LEVEL};
use crate::board::Size;
use crate::problem::Code;
use crate::read::bytes::cut;
use crate::read::symbols::{Symbols, VISIBLE};
use crate::read::unreadable::{Read, refusal, too_large};

/// Far more than the tallest board and any words around it need. Each line costs memory.
const MAX_LINES: usize = 65_536;
/// Room for the largest board, its echo, and the x and o of any words around them.
const MAX_CELLS: usize = 2 * Size::MAX_CELLS + (1 << 20);

const ESCAPES: [(&str, char); 4] = [("\\_", '_'), ("\\-", '-'), ("\\.", '.'), ("&nbsp;", ' ')];
const LINE_ENDS: [(&str, char); 3] = [("\r\n", '\n'), ("\\r\\n", ESCAPED_LINE_END), ("\\n", ESCAPED_LINE_END)];

pub(super) fn clean(text: &str, symbols: &Symbols) -> Read<String> {
    if has_too_many_cells(text, symbols) {
        return Err(too_large());
    }
    let has_crossings = !text.is_ascii() && stands_on_crossings(text, symbols);
    let mut rest = text.trim_end_matches(['\n', '\r']);
    let (mut plain, mut lines) = (String::with_capacity(rest.len()), 1);
    while let Some(at) = rest.bytes().position(|byte| !byte.is_ascii() || b"\n\r\\&*".contains(&byte)) {
        let (start, special) = cut(rest, at);
        // A symbol is never decoration.
        let symbol = symbols.visible_at(special).map_or("", |(symbol, _)| symbol);
        let part = symbol.is_empty().then(|| next_part(special, start.ends_with('/'), has_crossings));
        let (length, replacement) = part.unwrap_or((symbol.len(), None));
        plain.extend([start, symbol]);
        plain.extend(replacement);
        rest = cut(special, length).1;
        lines += usize::from(matches!(replacement, Some('\n' | ESCAPED_LINE_END)));
        if lines > MAX_LINES {
            return Err(refusal(Code::TooLarge, "The text is too large: the limit is 65,536 lines."));
        }
    }
    Ok(plain + rest + if text.ends_with(['\n', '\r']) { "\n" } else { "" })
}

/// Stops at the first cell too many. Dashes and digits are not counted, since many of them make one rule or number.
fn has_too_many_cells(text: &str, symbols: &Symbols) -> bool {
    let places = text.char_indices().filter(|(_, character)| !matches!(character, '-' | '_' | '0'..='9'));
    let mut cells = places.filter_map(|(at, _)| symbols.visible_at(cut(text, at).1));
    text.len() > MAX_CELLS && cells.nth(MAX_CELLS).is_some()
}

/// The length of what `text` starts with, and what takes its place.
fn next_part(text: &str, follows_slash: bool, has_crossings: bool) -> (usize, Option<char>) {
    let first = text.chars().next().unwrap_or_default();
    if let Some(&(from, to)) = LINE_ENDS.iter().chain(&ESCAPES).find(|it| first.is_ascii() && text.starts_with(it.0)) {
        return (from.len(), Some(to));
    }
    let replacement = match first {
        // Two stars are bold type or start a comment, and more are a rule.
        '*' if text.starts_with("***") => return (2, Some(LEVEL)),
        '*' if text.starts_with("**") => return (2, follows_slash.then_some('*')),
        '─' | '━' if has_crossings => return (text.len() - text.trim_start_matches(first).len(), Some('\t')),
        '│' | '┃' if has_crossings => None,
        _ if is_crossing(first) => Some(if has_crossings { '.' } else { CROSSING }),
        '\r' | '\u{2028}' => Some('\n'),
        '\u{a0}' | '\u{3000}' => Some(' '),
        '“' | '”' => Some('"'),
        '‘' | '’' => Some('\''),
        '│' | '┃' | '║' | '｜' => Some('|'),
        '─' | '━' | '═' | '—' | '–' => Some(LEVEL),
        // The byte-order mark, and the box around a keycap's digit.
        '\u{feff}' | '\u{20e3}' => None,
        _ => Some(first),
    };
    (first.len_utf8(), replacement)
}

fn is_crossing(character: char) -> bool {
    matches!(character, '┌'..='╋' | '╒'..='╰')
}

/// Whether the cells are the crossings of a box-drawn grid, as in Go: a stone touches a line, or no bars part any cells.
fn stands_on_crossings(text: &str, symbols: &Symbols) -> bool {
    let is_stone = |rest: &str| symbols.visible_at(rest).is_some_and(|(_, meaning)| meaning != VISIBLE);
    let is_line = |character| matches!(character, '─' | '━') || is_crossing(character);
    let has_stones = text.split(is_line).skip(1).any(is_stone) && !text.split('│').skip(1).any(is_stone);
    has_stones || (text.contains(is_crossing) && !text.contains(['|', '│', '┃', '║']))
}
