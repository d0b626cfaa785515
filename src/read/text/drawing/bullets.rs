//! Tells where the first cell of every row may be the bullet of a list. Bullets are never taken off, only named.

use super::sheet::Sheet;
use crate::read::symbols::UNKNOWN;
use crate::read::text::tally::tokens;

/// Whether every row starts with a symbol that other cells write in another way, as `●` does before `X O .`.
pub(super) fn are_unlike_cells(sheet: &Sheet) -> bool {
    let Some(bullet) = first_word_of_every_row(sheet) else { return false };
    let meaning = sheet.symbols.printed(bullet.as_bytes());
    if meaning == UNKNOWN {
        return false;
    }
    let mut all_tokens = sheet.lines.iter().flat_map(|row| tokens(row.text, sheet.symbols));
    all_tokens.any(|token| token.text != bullet && sheet.symbols.printed(token.text.as_bytes()) == meaning)
}

pub(super) fn may_be_dashes(sheet: &Sheet) -> bool {
    sheet.lines.len() > 1 && first_word_of_every_row(sheet) == Some("-")
}

/// Whether they may be dashes, and no other empty cell shows. The others may then be spaces.
pub(super) fn are_the_only_empty_cells(sheet: &Sheet) -> bool {
    may_be_dashes(sheet) && sheet.tally().empties == sheet.lines.len()
}

fn first_word_of_every_row<'a>(sheet: &Sheet<'a>) -> Option<&'a str> {
    let mut first_words = sheet.lines.iter().map(|row| row.text.split_ascii_whitespace().next());
    let first = first_words.next()??;
    first_words.all(|word| word == Some(first)).then_some(first)
}

#[cfg(test)]
mod tests {
    use crate::problem::ReadOption::Width;
    use crate::read::examples::{any_size, sized};

    #[test]
    fn a_first_column_in_another_spelling_needs_the_width() {
        any_size().asks_for(Width, "● X .\n● . O", "a bullet or a cell");
        any_size().reads("● ○\n● ·", "XO/X.");
    }

    #[test]
    fn a_first_column_of_dashes_is_named_where_the_rows_are_too_wide() {
        sized(2, 2).refuses("- X -\n- - O", "is a bullet, remove it");
    }
}
