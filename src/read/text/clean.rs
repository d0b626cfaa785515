//! Leaves one spelling of each line end, space, quote and stroke, and undoes what Markdown adds.

use super::characters::{CROSSING, ESCAPED_LINE_END, LEVEL};
use super::crossings::{Grid, grid_of, is_crossing};
use crate::board::Size;
use crate::problem::Code;
use crate::read::symbols::Symbols;
use crate::read::unreadable::{Read, refusal};

/// Far more than the tallest board and any words around it need. Each line costs memory.
const MAX_LINES: usize = 65_536;
/// Room for the largest board, its echo, and the x and o of any words around them.
const MAX_SYMBOLS: usize = 2 * Size::MAX_CELLS + (1 << 20);

/// What is written with several ASCII characters, and the one character that it means.
const SPELLINGS: [(&str, char); 7] = [
    ("\r\n", '\n'),
    ("\\r\\n", ESCAPED_LINE_END),
    ("\\n", ESCAPED_LINE_END),
    ("\\_", '_'),
    ("\\-", '-'),
    ("\\.", '.'),
    ("&nbsp;", ' '),
];

/// So many bytes of the text give way to one character, or to none.
struct Change {
    length: usize,
    to: Option<char>,
}

pub(super) fn clean(text: &str, symbols: &Symbols) -> Read<String> {
    if has_too_many_symbols(text, symbols) {
        let message =
            "The text is too large: the limit is 9 Mi (9,437,184) marks and empty cells, counting any in words.";
        return Err(refusal(Code::TooLarge, message));
    }
    let grid = grid_of(text, symbols);
    let mut rest = text.trim_end_matches(['\n', '\r']);
    let mut plain = String::with_capacity(text.len());
    let mut lines = 1;
    while let Some(at) = rest.bytes().position(may_start_change) {
        let (before, special) = rest.split_at(at);
        plain += before;
        // A symbol is never decoration.
        if let Some((symbol, _)) = symbols.visible_at(special) {
            plain += symbol;
            rest = &special[symbol.len()..];
            continue;
        }
        let change = change_at(special, before, grid);
        plain.extend(change.to);
        rest = &special[change.length..];
        if matches!(change.to, Some('\n' | ESCAPED_LINE_END)) {
            lines += 1;
        }
        if lines > MAX_LINES {
            return Err(refusal(Code::TooLarge, "The text is too large: the limit is 65,536 lines."));
        }
    }
    plain += rest;
    // One last line end stays, since it shows that the text was not trimmed.
    if text.ends_with(['\n', '\r']) {
        plain.push('\n');
    }
    Ok(plain)
}

/// Stops at the first one too many. Dashes and digits are not counted, since many of them make one divider or number.
fn has_too_many_symbols(text: &str, symbols: &Symbols) -> bool {
    let places = text.char_indices().filter(|(_, character)| !matches!(character, '-' | '_' | '0'..='9'));
    let mut found = places.filter_map(|(at, _)| symbols.visible_at(&text[at..]));
    text.len() > MAX_SYMBOLS && found.nth(MAX_SYMBOLS).is_some()
}

fn may_start_change(byte: u8) -> bool {
    !byte.is_ascii() || matches!(byte, b'\n' | b'\r' | b'\\' | b'&' | b'*')
}

/// The change to the start of `text`, which follows `before`.
fn change_at(text: &str, before: &str, grid: Grid) -> Change {
    let first = text.chars().next().unwrap_or_default();
    if first.is_ascii()
        && let Some(change) = of_spelling(text).or_else(|| of_stars(text, before))
    {
        return change;
    }
    if grid == Grid::Crossings
        && let Some(change) = of_grid_line(text, first)
    {
        return change;
    }
    Change { length: first.len_utf8(), to: plain_form(first) }
}

fn of_spelling(text: &str) -> Option<Change> {
    let &(spelling, meaning) = SPELLINGS.iter().find(|(spelling, _)| text.starts_with(spelling))?;
    Some(Change { length: spelling.len(), to: Some(meaning) })
}

/// Two stars are bold type, unless they start a comment as `/**` does. More are a divider.
fn of_stars(text: &str, before: &str) -> Option<Change> {
    let after = text.strip_prefix("**")?;
    let to = if after.starts_with('*') {
        Some(LEVEL)
    } else if before.ends_with('/') {
        Some('*')
    } else {
        None
    };
    Some(Change { length: 2, to })
}

/// Where stones stand on crossings, a bare crossing is an empty cell, and the lines only part the cells.
fn of_grid_line(text: &str, first: char) -> Option<Change> {
    match first {
        '─' | '━' => Some(Change { length: text.len() - text.trim_start_matches(first).len(), to: Some('\t') }),
        '│' | '┃' => Some(Change { length: first.len_utf8(), to: None }),
        _ if is_crossing(first) => Some(Change { length: first.len_utf8(), to: Some('.') }),
        _ => None,
    }
}

fn plain_form(character: char) -> Option<char> {
    match character {
        '\r' | '\u{2028}' => Some('\n'),
        '\u{a0}' | '\u{3000}' => Some(' '),
        '“' | '”' => Some('"'),
        '‘' | '’' => Some('\''),
        '│' | '┃' | '║' | '｜' | '¦' | '┆' | '┇' | '┊' | '┋' | '╎' | '╏' => Some('|'),
        '─' | '━' | '═' | '—' | '–' | '┄' | '┅' | '┈' | '┉' | '╌' | '╍' => Some(LEVEL),
        // The byte-order mark, and the box around a keycap's digit.
        '\u{feff}' | '\u{20e3}' => None,
        _ if is_crossing(character) => Some(CROSSING),
        _ => Some(character),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::read::examples::symbols;

    fn cleaned(text: &str) -> String {
        clean(text, &Symbols::default()).unwrap()
    }

    #[test]
    fn line_ends_get_one_spelling_and_one_stays_at_the_end() {
        assert_eq!(cleaned("X\r\nO\rX\r\n\r\n"), "X\nO\nX\n");
        assert_eq!(cleaned(r"X\r\nO\nX"), format!("X{ESCAPED_LINE_END}O{ESCAPED_LINE_END}X"));
    }

    #[test]
    fn markdown_comes_off() {
        assert_eq!(cleaned(r"**X**\_&nbsp;"), "X_ ");
    }

    #[test]
    fn stars_may_start_a_comment_or_draw_a_divider() {
        assert_eq!(cleaned("/**"), "/*");
        assert_eq!(cleaned("***"), "─*");
    }

    #[test]
    fn box_drawing_gets_one_spelling() {
        assert_eq!(cleaned("╔═╗\n║X║"), "┼─┼\n|X|");
        assert_eq!(cleaned("┆┄"), "|─");
    }

    #[test]
    fn bare_crossings_beside_stones_are_empty_cells() {
        assert_eq!(cleaned("┌──●\n│  │"), ".\t●\n  ");
    }

    #[test]
    fn a_symbol_stays_as_it_is() {
        assert_eq!(clean("X—", &symbols("X", "O", "—")).unwrap(), "X—");
    }
}
