//! Drops the titles and captions that look like rows, where a known size shows that they are none.

use super::sheet::{SEPARATORS, Sheet, is_bare_separators};
use crate::problem::{Code, ReadOption};
use crate::read::text::label;
use crate::read::text::line::Line;
use crate::read::text::tally::Tally;
use crate::read::unreadable::{Read, asking_for};

pub(super) fn drop(sheet: &mut Sheet) -> Read<()> {
    let Some((width, height)) = sheet.shape.width.zip(sheet.shape.height) else { return check_for_title(sheet) };
    drop_padded_titles(sheet, height);
    if is_caption(sheet.lines.last(), sheet.rows().nth_back(1), width) {
        sheet.lines.pop();
    }
    if is_caption(sheet.lines.first(), sheet.rows().nth(1), width) {
        sheet.lines.remove(0);
    }
    sheet.trim_blank_ends();
    Ok(())
}

/// Without the size a padded title is refused. If the rows below it have no words, no symbols would help.
fn check_for_title(sheet: &Sheet) -> Read<()> {
    let titles = sheet.lines.iter().take_while(|line| is_padded_title(line)).count();
    let below: Tally = sheet.lines[titles..].iter().map(|line| line.tally).sum();
    if titles == 0 || below.marks == 0 || below.words > 0 {
        return Ok(());
    }
    let side = if sheet.shape.width.is_none() { ReadOption::Width } else { ReadOption::Height };
    let message =
        format!("Line {} holds words, and may be a title. Give the width and the height.", sheet.lines[0].number);
    Err(asking_for(side, Code::UnknownSymbol, message))
}

fn drop_padded_titles(sheet: &mut Sheet, height: usize) {
    let titles = sheet.lines.iter().take_while(|line| is_padded_title(line)).count();
    sheet.lines.drain(..titles);
    if titles > 0 && starts_with_gap(&sheet.lines, height) {
        sheet.lines.remove(0);
    }
}

/// A spreadsheet fills the line of a title with separators: `Saved game,,`.
fn is_padded_title(line: &Line) -> bool {
    let title = line.text.trim_end_matches(SEPARATORS);
    let is_padded = title.len() < line.text.len();
    let is_one_field = title.ends_with('"') || !title.contains(SEPARATORS);
    line.tally.words > 0 && is_padded && is_one_field
}

/// Bare separators under a title are a gap, unless the board needs them, or those at the other end may be spare instead.
fn starts_with_gap(lines: &[Line], height: usize) -> bool {
    let [first, .., last] = lines else { return false };
    lines.len() > height && is_bare_separators(first) && !is_bare_separators(last)
}

/// Whether the line at an end is something like `OK`, which is no cells and is too short for a row.
fn is_caption(line: Option<&Line>, next_row: Option<&Line>, width: usize) -> bool {
    let Some((line, next_row)) = line.zip(next_row) else { return false };
    let is_one_token = line.tally.tokens == 1 && !line.text.contains(['|', ',', ';', '\t']);
    if !is_one_token || line.tally.ink() >= width {
        return false;
    }
    line.tally.odd + line.tally.digits > 0 && !are_labelled_in_turn(line, next_row)
}

/// A label with nothing beside it is a blank row that was trimmed.
fn are_labelled_in_turn(one: &Line, other: &Line) -> bool {
    let Some((one, other)) = label::of_row(one.text).zip(label::of_row(other.text)) else { return false };
    one.value.is_one_more_than(other.value) || other.value.is_one_more_than(one.value)
}

#[cfg(test)]
mod tests {
    use crate::problem::ReadOption::{Height, Symbols, Width};
    use crate::read::examples::{any_size, classic, sized};

    #[test]
    fn a_padded_title_is_dropped_with_the_gap_below_it() {
        sized(2, 2).reads("Game,\nX,O\n,X", "XO/.X");
        sized(2, 2).reads("Game,\n,\nX,O\n,X", "XO/.X");
    }

    #[test]
    fn without_the_size_it_is_refused_unless_words_may_be_the_symbols() {
        any_size().asks_for(Width, "Game,\nX,O", "may be a title");
        any_size().with_width(2).asks_for(Height, "Game,\nX,O", "may be a title");
        any_size().asks_for(Symbols, "red,\nblue,red", "holds \"red\"");
    }

    #[test]
    fn a_blank_row_below_a_title_is_kept() {
        sized(2, 2).reads("Game,\n,\nX,O", "../XO");
    }

    #[test]
    fn a_short_caption_is_dropped_at_either_end() {
        classic().reads("OK\nXO.\n...\n...\n#2", "XO./.../...");
    }

    #[test]
    fn a_short_row_is_no_caption() {
        classic().refuses("XO\nXO.\n...\n...", "Row 1 has 2 cells");
    }

    #[test]
    fn nor_is_the_label_of_a_blank_row() {
        sized(2, 2).reads("A XO\nB", "XO/..");
    }
}
