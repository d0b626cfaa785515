//! Which entries are runs: several digits or letters, each of which is a move or a part of one, as in `4453`.

use super::outline::Outline;
use super::tokens::{Kind, Token};
use super::{Base, Notation};
use crate::board::Size;

/// On a wider board, a run of column letters could spell a word such as "pass".
const MOST_TOUCHING_LETTERS: usize = 10;

/// How one text writes its moves.
#[derive(Clone, Copy)]
pub(super) struct Spelling {
    pub(super) notation: Notation,
    pub(super) size: Size,
    pub(super) base: Option<Base>,
    digits_may_touch: bool,
}

impl Spelling {
    pub(super) fn new(notation: Notation, size: Size, base: Option<Base>, outline: &Outline) -> Self {
        let has_single_digits = notation.has_single_digits(size, base.unwrap_or(Base::Zero));
        let digits_may_touch = has_single_digits && (notation.is_paired() || !has_numbers_apart(outline));
        Self { notation, size, base, digits_may_touch }
    }

    /// Whether each of the token's several characters can be a move, or a part of one.
    pub(super) fn is_run(self, token: Token) -> bool {
        if token.text.len() == 1 {
            return false;
        }
        match (token.kind, self.notation.is_paired()) {
            (Kind::Digits, false) => self.digits_may_touch,
            (Kind::Digits, true) => self.digits_may_touch && !token.touches,
            (Kind::Letters, false) => self.are_columns(token.text) && !token.touches,
            (Kind::Letters, true) => token.text.len() == 2 && !token.touches,
            (Kind::MoveNumber | Kind::Junk, _) => false,
        }
    }

    fn are_columns(self, letters: &str) -> bool {
        let width = self.size.width();
        let is_column = |letter: u8| usize::from(letter.to_ascii_lowercase() - b'a') < width;
        width <= MOST_TOUCHING_LETTERS && letters.bytes().all(is_column)
    }

    /// The first run of digits whose length shows that not all of them are moves.
    pub(super) fn uneven_run<'a>(self, outline: &Outline<'a>) -> Option<Token<'a>> {
        if self.digits_may_touch { first_uneven(&numbers(outline)) } else { None }
    }
}

fn numbers<'a>(outline: &Outline<'a>) -> Vec<Token<'a>> {
    outline.entries().iter().copied().filter(|entry| entry.number().is_some()).collect()
}

/// Runs are even if they have one length. A game may end within a run, but `44556 2` is a game and its score. So the
/// last may be shorter only where the length is plainly a habit: that of a round, or of several runs.
fn first_uneven<'a>(runs: &[Token<'a>]) -> Option<Token<'a>> {
    let length = runs.first()?.text.len();
    let index = runs.iter().position(|run| run.text.len() != length)?;
    let ends_early = index == runs.len() - 1 && runs[index].text.len() < length;
    let is_habit = length == 2 || index > 1;
    if ends_early && is_habit { None } else { Some(runs[index]) }
}

/// Whether each number is one move, as in `4 0 12`: those that are no lone digits are 10 to 19, just off the board.
fn has_numbers_apart(outline: &Outline) -> bool {
    let numbers = numbers(outline);
    let is_small = |number: &Token| matches!(number.text.as_bytes(), [_] | [b'1', _]);
    first_uneven(&numbers).is_some() && numbers.iter().all(is_small)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn uneven(text: &str) -> Option<&str> {
        first_uneven(&numbers(&Outline::new(text))).map(|run| run.text)
    }

    /// The entries of `text` that are runs, on a board of this width.
    fn runs(text: &str, notation: Notation, width: usize) -> Vec<&str> {
        let outline = Outline::new(text);
        let spelling = Spelling::new(notation, Size::new(width, 3).unwrap(), Some(Base::Zero), &outline);
        outline.entries().iter().filter(|&&entry| spelling.is_run(entry)).map(|entry| entry.text).collect()
    }

    #[test]
    fn runs_of_one_length_are_even() {
        assert_eq!(["", "445", "4 4", "445 566"].map(uneven), [None; 4]);
    }

    #[test]
    fn the_last_run_may_be_shorter_after_a_round_or_several_runs() {
        assert_eq!(["44 5", "445 566 1"].map(uneven), [None; 2]);
        assert_eq!(uneven("445 1"), Some("1"));
    }

    #[test]
    fn no_run_may_be_longer_and_no_other_shorter() {
        assert_eq!(uneven("44 55 661"), Some("661"));
        assert_eq!(uneven("44 5 66"), Some("5"));
    }

    #[test]
    fn digits_touch_where_no_move_has_two() {
        assert_eq!(runs("45", Notation::Column, 10), ["45"]);
        assert!(runs("45", Notation::Column, 11).is_empty());
    }

    #[test]
    fn a_number_from_10_to_19_among_lone_digits_is_no_run() {
        assert!(runs("4 12", Notation::Cell, 3).is_empty());
        assert_eq!(runs("12 4", Notation::Cell, 3), ["12"]);
    }

    #[test]
    fn letters_touch_if_they_are_columns_of_a_narrow_board() {
        assert_eq!(runs("ab ad ab1", Notation::Column, 3), ["ab"]);
        assert!(runs("ab", Notation::Column, 11).is_empty());
    }

    #[test]
    fn the_two_parts_of_a_move_may_touch() {
        assert_eq!(runs("ab abc 12 a12", Notation::RowColumn, 3), ["ab", "12"]);
    }
}
