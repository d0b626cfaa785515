//! Weighs what was found in a text, and takes the one board.

use super::line::{Kind, Line};
use super::tally::Tally;
use crate::board::Board;
use crate::problem::{Code, Problem};
use crate::read::shape::Shape;
use crate::read::unreadable::{Read, refusal};

/// Among words, what has fewer cells than the classic board is none, unless such a small one is asked for.
pub(super) const FEWEST_CELLS: usize = 9;
/// Fewer cells than this stand together in many a sentence, as in "- X: the centre".
pub(super) const SHORTEST_ROW: usize = 3;
/// X, O and empty: no board has more kinds of cell, whatever its symbols are.
pub(super) const KINDS_OF_CELL: usize = 3;
/// Far more than any reply holds. Looking no further bounds the memory.
pub(super) const MOST_FINDS: usize = 1024;

pub(super) fn fewest_cells(shape: Shape) -> usize {
    shape.cells().map_or(FEWEST_CELLS, |cells| cells.min(FEWEST_CELLS))
}

/// A part of a text that is a board, or may have been meant as one.
pub(super) struct Find {
    pub(super) line: usize,
    pub(super) board: Read<Board>,
    pub(super) weight: Weight,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Weight {
    /// A divider, a list of the free cells, or too little to be a board. It counts only if it is all of the text.
    Scrap,
    /// It may be the board, in other symbols. It counts unless the text has a new board with marks.
    Foreign,
    /// A board, or a broken one. It is never passed over.
    Board,
}

impl Weight {
    /// The weight of what is more than a scrap, by how it was read and what it is made of.
    pub(super) fn of(board: &Read<Board>, tally: Tally) -> Self {
        let is_in_other_symbols = tally.marks == 0 || tally.symbols() < tally.foreign();
        if board.is_err() && is_in_other_symbols { Self::Foreign } else { Self::Board }
    }
}

impl Find {
    fn is(&self, board: Option<&Board>) -> bool {
        self.board.as_ref().is_ok_and(|own| Some(own) == board)
    }

    fn is_blank(&self) -> bool {
        self.board.as_ref().is_ok_and(Board::is_blank)
    }
}

/// `echo` is a board that the text may repeat before its own.
pub(super) fn only_board(mut finds: Vec<Find>, lines: &[Line], echo: Option<&Board>) -> Read<Board> {
    let has_words = lines.iter().any(|line| matches!(line.kind, Kind::Words | Kind::Remark));
    if has_words || finds.len() > 1 {
        drop_what_does_not_count(&mut finds, echo);
    }
    if finds.len() == 2 && finds[0].is(echo) {
        finds.remove(0);
    }
    // Its refusal asks for the symbols, without which nothing can be said of the rest.
    if let Some(foreign) = finds.iter().position(|find| find.weight == Weight::Foreign) {
        return finds.swap_remove(foreign).board;
    }
    match finds.len() {
        0 => Err(refusal(Code::NotABoard, "There is no board here. Write it apart from words, or give its symbols.")),
        1 => finds.remove(0).board,
        _ => Err(several_boards(finds[0].line, finds[1].line)),
    }
}

fn drop_what_does_not_count(finds: &mut Vec<Find>, echo: Option<&Board>) {
    let has_new_marks = finds.iter().any(|find| find.weight == Weight::Board && !find.is_blank() && !find.is(echo));
    finds.retain(|find| match find.weight {
        Weight::Scrap => false,
        Weight::Foreign => !has_new_marks,
        Weight::Board => true,
    });
}

fn several_boards(first_line: usize, second_line: usize) -> Box<Problem> {
    let message = format!(
        "The text holds more than one board, or words among its rows: see line {first_line} and line {second_line}. \
         Pass one board."
    );
    refusal(Code::Ambiguous, message)
}

#[cfg(test)]
mod tests {
    use crate::board::Board;
    use crate::problem::ReadOption::Symbols;
    use crate::read::examples::classic;
    use crate::read::items::STRING;

    #[test]
    fn a_scrap_counts_only_by_itself() {
        classic().reads("---------", ".../.../...");
        classic().refuses("Result\n---------", "no board");
    }

    #[test]
    fn a_board_in_other_symbols_gives_way_to_marks_but_not_to_a_blank_board() {
        classic().reads("X../.../...\n011/111/111", "X../.../...");
        classic().asks_for(Symbols, ".../.../...\n011/111/111", "could be a player");
    }

    #[test]
    fn two_boards_are_refused() {
        classic().refuses("X../.../...\nXO./.../...", "see line 1 and line 2");
    }

    #[test]
    fn the_first_of_two_may_be_an_echo() {
        let echo: Board = "X../.../...".parse().unwrap();
        let text = [&[STRING], b"X../.../...\nXO./.../...".as_slice()].concat();
        assert_eq!(classic().read_items(text, Some(&echo)).unwrap().to_string(), "XO./.../...");
    }
}
