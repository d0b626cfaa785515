//! Rows whose cells are parted by bars, commas, semicolons, tabs or brackets.

use super::sheet::Sheet;
use crate::problem::{Code, ReadOption::Width};
use crate::read::{cells::Cells, unreadable::Read};

/// `has_no_blanks` tells whether a blank field is no cell here.
pub(super) fn split(sheet: &Sheet, sign: char, has_no_blanks: bool, cells: &mut Cells) -> Read<()> {
    let refuses_blanks = has_no_blanks && sheet.tally().empties > 0;
    for row in without_spare_ends(sheet, sign, has_no_blanks)? {
        for field in row.split(sign) {
            let cell = match sign {
                ']' | ')' => field
                    .trim_ascii()
                    .strip_prefix(['[', '('])
                    .ok_or_else(|| cells.refuse(Code::NotABoard, "has no opening bracket."))?
                    .trim_ascii(),
                _ if sheet.seen.has_floors => field.trim_matches(['_', ' ']),
                _ => field.trim_ascii(),
            };
            if cell.is_empty() && refuses_blanks {
                let fault = "is blank, but other empty cells are not. Write them alike.";
                return Err(cells.refuse(Code::RaggedRows, fault));
            }
            cells.field(sheet.symbols.bare(cell).as_bytes())?;
        }
        cells.end_row()?;
    }
    Ok(())
}

/// A delimiter at the end of every row may be a frame, may follow a label or every cell, or may part off a blank cell.
fn without_spare_ends<'a>(sheet: &Sheet<'a>, sign: char, has_no_blanks: bool) -> Read<Vec<&'a str>> {
    let is_space = |character| character != sign && matches!(character, ' ' | '\t');
    let after_first = |row: &'a str| row.trim_start_matches(is_space).strip_prefix(sign);
    let before_last = |row: &'a str| row.trim_end_matches(is_space).strip_suffix(sign);
    let is_closed = |row| after_first(row).and(before_last(row)).is_some();
    let doubt = || sheet.doubt(&sheet.lines[0], "may have an empty cell at an end, or a spare separator", Width);
    let rows = || sheet.lines.iter().map(|row| row.text);
    let (left, right) = (rows().all(|row| after_first(row).is_some()), rows().all(|row| before_last(row).is_some()));
    // A blank cell has a space, as a rule. A frame has none outside it, and a label has one after it at most.
    let is_left_bare = rows().any(|row| row.starts_with(sign) || (sheet.seen.has_labels && row.starts_with(" |")));
    let is_right_bare = rows().all(|row| row.ends_with(sign));
    let follows_label = sheet.seen.has_labels && is_left_bare;
    let spare = sheet.width().map(|width| sheet.lines[0].count(sign).saturating_sub(width - 1));
    let (cuts_left, cuts_right) = match (sign, spare, sheet.seen.is_framed) {
        (']' | ')', ..) if !right => {
            return Err(sheet.lines[0].unclear("starts rows in brackets, but one is left open"));
        }
        _ if has_no_blanks => (true, true),
        ('|', _, Some(true)) => match sheet.lines.iter().find(|row| !is_closed(row.text)) {
            Some(open) if rows().any(is_closed) => return Err(open.unclear("lacks a bar of its frame")),
            _ => (true, true),
        },
        (']' | ')', ..) => (false, true),
        ('|', Some(2..), _) => (left, right),
        _ if follows_label && !left => return Err(doubt()),
        ('|', None, None) if follows_label && right => return Err(doubt()),
        (_, Some(spare), _) if follows_label => (true, right && spare > 1),
        ('|', Some(1), _) => (left && !right, right && !(left && is_left_bare)),
        (_, Some(spare), _) => (false, right && spare > 0),
        ('|', None, None) if is_right_bare && rows().all(|row| row.starts_with(sign)) => (true, true),
        ('|', None, None) if left && !follows_label && (right || is_left_bare) => return Err(doubt()),
        (_, None, _) if right && sheet.tally().empties > 0 => return Err(doubt()),
        (_, None, _) => (follows_label, false),
    };
    let rows = rows().map(|row| after_first(row).filter(|_| cuts_left).unwrap_or(row));
    Ok(rows.map(|row| before_last(row).filter(|_| cuts_right).unwrap_or(row)).collect())
}
