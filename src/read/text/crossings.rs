//! Tells where the cells of a box-drawn grid are: between its lines, or on their crossings as in Go.

use crate::read::symbols::{Symbols, VISIBLE};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Grid {
    /// `│ X │ O │`. So is a text that has no box drawing.
    Boxes,
    /// `├─●─○─┤`, in which each bare crossing is an empty cell.
    Crossings,
}

pub(super) fn grid_of(text: &str, symbols: &Symbols) -> Grid {
    if text.is_ascii() {
        return Grid::Boxes;
    }
    if has_stones_on_lines(text, symbols) || has_crossings_alone(text) { Grid::Crossings } else { Grid::Boxes }
}

/// Corners and T-shapes count too.
pub(super) fn is_crossing(character: char) -> bool {
    matches!(character, '┌'..='╋' | '╒'..='╰')
}

/// Whether a mark follows a level line, and none follows an upright as it would in a box.
fn has_stones_on_lines(text: &str, symbols: &Symbols) -> bool {
    let starts_with_mark = |rest: &str| symbols.visible_at(rest).is_some_and(|(_, meaning)| meaning != VISIBLE);
    let is_line = |character| matches!(character, '─' | '━') || is_crossing(character);
    text.split(is_line).skip(1).any(starts_with_mark) && !text.split('│').skip(1).any(starts_with_mark)
}

/// Without uprights, there are no boxes.
fn has_crossings_alone(text: &str) -> bool {
    text.contains(is_crossing) && !text.contains(['|', '│', '┃', '║'])
}

#[cfg(test)]
mod tests {
    use super::*;

    fn grid(text: &str) -> Grid {
        grid_of(text, &Symbols::default())
    }

    #[test]
    fn a_stone_on_a_line_stands_on_a_crossing() {
        assert_eq!(grid("┌─●\n│ │\n└─┘"), Grid::Crossings);
    }

    #[test]
    fn a_mark_after_an_upright_stands_in_a_box() {
        assert_eq!(grid("┌─●\n│X│\n└─┘"), Grid::Boxes);
    }

    #[test]
    fn a_blank_grid_has_boxes_if_it_has_uprights() {
        assert_eq!(grid("┌─┐\n│ │\n└─┘"), Grid::Boxes);
        assert_eq!(grid("┌┐\n└┘"), Grid::Crossings);
    }
}
