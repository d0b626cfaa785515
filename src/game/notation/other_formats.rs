//! Knows the records that are no plain list of moves, so that their refusal can say why. None of them can be played.

use super::outline::Outline;
use super::spot::Part;
use super::tokens::{Kind, Token};
use crate::board::Size;

/// What records call the two players.
const OPPONENTS: [[&str; 2]; 5] = [["x", "o"], ["b", "w"], ["r", "y"], ["black", "white"], ["red", "yellow"]];

/// Whether the text starts with a property of an SGF node, as in `(;GM[4]`.
pub(super) fn is_sgf(outline: &Outline) -> bool {
    let [name, value, ..] = outline.entries() else { return false };
    name.gap.contains(';') && name.kind == Kind::Letters && value.gap == "["
}

/// The first word that names a player. The text must name both, and one of the names must be no row or column.
pub(super) fn first_player<'a>(outline: &Outline<'a>, size: Size) -> Option<Token<'a>> {
    let is_word = |entry: &Token| entry.kind == Kind::Letters && !entry.touches;
    let words: Vec<Token> = outline.entries().iter().copied().filter(is_word).collect();
    let is_written = |name: &&str| words.iter().any(|word| word.text.eq_ignore_ascii_case(name));
    let longer_side = size.width().max(size.height());
    let is_place = |name: &&str| matches!(Part::parse(name), Some(Part::Letter(index)) if index < longer_side);

    let names = OPPONENTS.iter().find(|names| names.iter().all(is_written) && !names.iter().all(is_place))?;
    words.into_iter().find(|word| names.iter().any(|name| word.text.eq_ignore_ascii_case(name)))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn player(text: &str, side: usize) -> Option<&str> {
        first_player(&Outline::new(text), Size::new(side, side).unwrap()).map(|word| word.text)
    }

    #[test]
    fn sgf_starts_with_a_node_and_a_property() {
        assert!(is_sgf(&Outline::new(";B[hh]")));
        assert!(!is_sgf(&Outline::new("[hh];[ii]")));
    }

    #[test]
    fn a_word_is_a_player_only_if_the_opponent_is_named_too() {
        assert_eq!(player("X 4 O 5", 3), Some("X"));
        assert_eq!(player("X 4", 3), None);
        assert_eq!(player("x4 o5", 3), None);
    }

    #[test]
    fn two_letters_of_the_board_are_no_players() {
        assert_eq!(player("O 4 X 5", 15), Some("O"));
        assert_eq!(player("O 4 X 5", 24), None);
    }
}
