//! Tells whether a text that is no board looks like a list of moves, so that the refusal can say so.

use super::choose::{KINDS_OF_CELL, SHORTEST_ROW};
use crate::problem::{Code, Problem, ReadOption};
use crate::read::reader::Reader;
use crate::read::shape::Shape;
use crate::read::unreadable::refusal;

/// What ends a row of numbers, or a move that has two.
const GROUP_ENDS: [char; 5] = ['\n', ';', ']', ')', '}'];

/// The refusal of `text`, or a truer one.
pub(super) fn explained(problem: Box<Problem>, text: &str, reader: &Reader) -> Box<Problem> {
    let is_about_size = problem.code == Code::TooLarge || problem.option.is_some_and(|it| it != ReadOption::Symbols);
    if is_about_size || !looks_like_moves(text, reader) {
        return problem;
    }
    let message = "This looks like a list of moves, not a board. Check it as a game, or write the board row by row.";
    refusal(Code::NotABoard, message)
}

fn looks_like_moves(text: &str, reader: &Reader) -> bool {
    if !has_only_signs_of_a_list(text) || !words(text).all(is_made_of_moves) {
        return false;
    }
    let digits = || text.chars().filter(char::is_ascii_digit);
    if digits().next().is_none() || digits().any(|digit| reader.symbols.uses(digit)) {
        return false;
    }
    if text.contains(|next: char| next.is_ascii_alphabetic()) {
        return names_cells(text, reader);
    }
    if is_in_pairs(text) {
        return reader.shape.width != Some(2);
    }
    if is_in_rows(text) {
        return false;
    }
    let kinds = ('0'..='9').filter(|&digit| text.contains(digit)).count();
    // With one digit missing, it is rather a board with a typo.
    kinds > KINDS_OF_CELL || digits().count() + 1 < cells_of_smallest_board(reader.shape)
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|next: char| !next.is_ascii_alphanumeric()).filter(|word| !word.is_empty())
}

/// There is no empty cell, bar or slash in a list. A dot may end the number of a move, as in `1. h8`.
fn has_only_signs_of_a_list(text: &str) -> bool {
    let is_allowed = |next: char| next.is_ascii_alphanumeric() || " \t\n,;:()[]{}\"'.".contains(next);
    let ends_number = |dot: usize| {
        let is_before_move = text[dot + 1..].starts_with(|next: char| next == ' ' || next.is_ascii_alphabetic());
        is_before_move && text[..dot].ends_with(|last: char| last.is_ascii_digit())
    };
    text.chars().all(is_allowed) && text.match_indices('.').all(|(dot, _)| ends_number(dot))
}

/// Digits, or letters that each have a number after them: `4455`, `h8` or `h8i9`.
fn is_made_of_moves(word: &str) -> bool {
    word.split(|next: char| next.is_ascii_alphabetic()).skip(1).all(|number| !number.is_empty())
}

/// Whether letters and numbers name cells, as in `h8 i9`. In `X23` they are cells, and `P1 P2 P1` repeats its symbols.
fn names_cells(text: &str, reader: &Reader) -> bool {
    let has_other_letter = text.contains(|next: char| next.is_ascii_alphabetic() && !reader.symbols.uses(next));
    let names = words(text).filter(|word| word.starts_with(|first: char| first.is_ascii_alphabetic()));
    let first_names: Vec<&str> = names.take(KINDS_OF_CELL + 1).collect();
    let repeats_one = (1..first_names.len()).any(|at| first_names[..at].contains(&first_names[at]));
    has_other_letter && !first_names.is_empty() && !repeats_one
}

/// `(0, 0) (1, 1)` or `0,0 1,1`
fn is_in_pairs(text: &str) -> bool {
    let are_all_pairs = |ends: &[char]| groups(text, ends).all(|group| words(group).count() == 2);
    are_all_pairs(&GROUP_ENDS) || are_all_pairs(&[' ', '\n'])
}

/// `1 2 0` above `0 1 0`. Numbered moves, as in `1. 4 4`, make no rows.
fn is_in_rows(text: &str) -> bool {
    let is_row = |group: &str| group.matches(|next: char| next.is_ascii_digit()).count() >= SHORTEST_ROW;
    !text.contains('.') && groups(text, &GROUP_ENDS).count() > 1 && groups(text, &GROUP_ENDS).all(is_row)
}

fn groups<'a>(text: &'a str, ends: &[char]) -> impl Iterator<Item = &'a str> {
    text.split(ends).filter(|group| words(group).next().is_some())
}

/// A side that is not known has room for a line of k.
fn cells_of_smallest_board(shape: Shape) -> usize {
    shape.width.unwrap_or(shape.k).saturating_mul(shape.height.unwrap_or(shape.k))
}

#[cfg(test)]
mod tests {
    use crate::read::examples::{classic, digits, sized};
    use crate::read::reader::Reader;

    fn says_moves(reader: &Reader, text: &str) -> bool {
        reader.read(text).unwrap_err().message.contains("list of moves")
    }

    #[test]
    fn digits_are_moves_if_they_are_of_many_kinds_or_too_few_for_a_board() {
        for text in ["519372846", "4, 4, 5", "1. 5 1\n2. 9 3"] {
            assert!(says_moves(&classic(), text), "{text:?}");
        }
        assert!(says_moves(&sized(7, 6), "444555666"));
        assert!(!says_moves(&classic(), "12001020"));
    }

    #[test]
    fn pairs_are_moves_unless_the_board_is_two_wide() {
        for text in ["[[0,0],[1,1],[2,2],[0,1],[1,0]]", "0,0 1,1 2,2 0,1 1,0"] {
            assert!(says_moves(&classic(), text), "{text:?}");
        }
        assert!(!says_moves(&sized(2, 2), "1 2\n0 1"));
    }

    #[test]
    fn letters_with_numbers_are_moves_unless_they_are_marks_or_repeat() {
        for text in ["b2 a1", "b2a1c3", "1. b2 a1\n2.c3"] {
            assert!(says_moves(&classic(), text), "{text:?}");
        }
        for text in ["X23 456 788", "P1 P2 P1\nP2 P1 P2\nP2 P1 P2"] {
            assert!(!says_moves(&classic(), text), "{text:?}");
        }
    }

    #[test]
    fn rows_empty_cells_and_given_symbols_show_a_board() {
        assert!(!says_moves(&classic(), "1 2 3\n4 5 6\n7 8 8"));
        assert!(!says_moves(&classic(), "1.2"));
        assert!(!says_moves(&classic().with_symbols(digits()), "1203"));
    }
}
