//! Decides about blank lines, in a text whose empty cells are blank too.

use crate::read::attempt::{Attempt, unclear};
use crate::read::bytes::{is_blank, skip};
use crate::read::padding::unclear_spaces;
use crate::read::text::drawing::rows::Rows;
use crate::read::text::lines::trimmed;

/// Empty lines are no rows where the others are even and make up the known height. Blank lines between all rows are
/// spacing, if enough rows are left without them.
pub(super) fn single_spaced<'a>(rows: &Rows<'a>) -> Attempt<Rows<'a>> {
    let lines = trimmed(&rows.lines, |line| line.is_empty());
    let filled = rows.keep(|line| !line.is_empty());
    if rows.shape.height == Some(filled.lines.len())
        && filled.all(|line| line.len() == filled.lines[0].len())
        && !rows.are_labelled()
    {
        return Ok(filled);
    }
    let kept = rows.with_lines(lines.iter().copied().step_by(2).collect());
    let shortest = kept.lines.iter().map(|line| line.len()).min().unwrap_or(0);
    let is_spaced = lines.len() > 2
        && lines.iter().skip(1).step_by(2).all(|line| skip(line, b" ").is_empty() && line.len() < shortest);
    let count = kept.lines.len();
    // Rows that keep their last spaces would keep those of a blank row too.
    let is_untrimmed = is_spaced && lines[1].is_empty() && kept.any(|row| row.ends_with(b" "));
    let is_unclear = match rows.shape.height {
        _ if rows.are_labelled() || !is_spaced => return Ok(rows.clone()),
        Some(height) if count == height => false,
        Some(height) if lines.len() == height && is_untrimmed => true,
        None if count >= rows.shape.k || is_untrimmed => rows.shape.width.is_some_and(|width| shortest < width),
        _ => return Ok(rows.clone()),
    };
    let message = "The blank lines may be spacing, or rows that have lost their spaces. \
                   Write a dot for each empty cell.";
    if is_unclear { Err(unclear(message)) } else { Ok(kept) }
}

/// A line of spaces above or below the marks is a row if it has a label, is as wide as the rows, or the height
/// needs it.
pub(super) fn without_blank_lines_around<'a>(rows: &Rows<'a>) -> Attempt<Rows<'a>> {
    let (lines, height) = (&rows.lines, rows.shape.height);
    if rows.are_labelled() {
        return Ok(rows.clone());
    }
    let is_marked = |row: &&[u8]| !is_blank(row);
    let longest = (0..lines.len()).max_by_key(|&index| lines[index].len()).unwrap_or(0);
    let mut start = lines.iter().position(is_marked).unwrap_or(longest);
    let mut end = (lines.iter().rposition(is_marked).unwrap_or(longest) + 1).min(lines.len());
    let wide = lines[start..end].iter().map(|row| row.len()).max().unwrap_or(0).max(rows.shape.width.unwrap_or(0));
    start -= lines[..start].iter().rev().take_while(|row| row.len() == wide).count();
    end += lines[end..].iter().take_while(|row| row.len() == wide).count();
    let kept = rows.with_lines(lines[start..end].to_vec());
    let single_spaced = kept.keep(|row| !row.is_empty());
    let whole = rows.columns.zip(rows.shape.width).map_or(wide, |(columns, width)| wide.max(columns.end(width)));
    let longest = lines.get(longest).map_or(0, |line| line.len());
    match height {
        Some(height) if kept.lines.len() < height && lines.len() == height => Ok(rows.clone()),
        Some(height) if kept.lines.len() == 2 * height - 1 && single_spaced.lines.len() == height => Ok(single_spaced),
        // Where rows have lost spaces, a short line of spaces may be a row too. So may an indented one.
        None if kept.lines.len() < lines.len() && (kept.any(|row| row.len() < whole) || longest > wide) => {
            Err(unclear_spaces())
        }
        _ => Ok(kept),
    }
}
