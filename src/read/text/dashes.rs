//! Decides about the lines of dashes that have the form of a row, and so may be rows or rules.

use super::rows::{Origin, Rows};
use super::rules::is_strokes;
use crate::read::bytes::is_blank;

/// Such lines are rows, unless the known height rules that out. Then this offers each regular way of taking some of
/// them for rules. `header_rule` is the line at which a table would have the rule under its header.
pub(super) fn offers(rows: Rows, header_rule: Option<usize>) -> Vec<Rows> {
    let lines: Vec<&[u8]> = rows.lines.iter().copied().filter(|line| !is_blank(line)).collect();
    let count = lines.len();
    let mut offers = Vec::new();
    if let Some(height) = rows.shape.height.filter(|&height| count > height) {
        let patterns: [&dyn Fn(usize) -> bool; 5] = [
            &|index| index % 2 == 1,
            &|index| index % 2 == 0,
            &|index| index == 0 || index == count - 1,
            &|index| Some(index) == header_rule,
            &|index| count > height + 1 && is_strokes(lines[index]),
        ];
        for is_rule in patterns {
            if (0..count).all(|index| !is_rule(index) || is_strokes(lines[index])) {
                let kept = rows.with_lines((0..count).filter(|&index| !is_rule(index)).map(|index| lines[index]));
                offers.extend(
                    Some(Rows { origin: Origin::Decorated, ..kept }).filter(|offer| offer.lines.len() == height),
                );
            }
        }
    }
    if offers.is_empty() {
        offers.push(rows);
    }
    offers
}
