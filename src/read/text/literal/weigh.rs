//! Tells whether a list is a board, or brackets in a sentence or a drawing, as in `I take (1, 2)` and `[X][O][ ]`.

use super::list::List;
use crate::board::Board;
use crate::problem::Code;
use crate::read::array;
use crate::read::bytes::remove_variation_selectors;
use crate::read::items::Items;
use crate::read::reader::Reader;
use crate::read::shape::Shape;
use crate::read::text::characters::ESCAPED_LINE_END;
use crate::read::text::choose::{Find, Weight, fewest_cells};
use crate::read::unreadable::{Read, refusal};

/// A row and a column, or the two players, are no row of a board.
const PAIR: usize = 2;

pub(super) struct Literal<'a> {
    pub(super) list: List,
    /// As the text has it.
    pub(super) source: &'a str,
    pub(super) line: usize,
    pub(super) is_whole_text: bool,
}

impl Literal<'_> {
    /// `None` leaves the brackets in the text, for the later steps.
    pub(super) fn find(mut self, reader: &Reader) -> Option<Find> {
        let may_hide_cells = self.may_hide_cells(reader);
        if self.is_pair_at_most() && !self.is_whole_text && !may_hide_cells {
            return None;
        }
        let board = self.read(reader);
        if self.is_list_of_pairs(reader.shape) {
            return Some(Find { line: self.line, board, weight: Weight::Scrap });
        }
        if board.is_err() && !self.was_meant_as_board(reader) {
            return None;
        }
        Some(Find { line: self.line, weight: self.weight(&board, reader.shape), board })
    }

    fn weight(&self, board: &Read<Board>, shape: Shape) -> Weight {
        let is_free_cells = board.is_ok() && self.is_flat_numbers();
        if is_free_cells {
            return Weight::Scrap;
        }
        // Without a height, nothing else shows that a blank row in brackets is missing from the board.
        let may_be_cut_off_row = shape.height.is_none() && self.list.tally.empties >= self.list.entries;
        if may_be_cut_off_row { Weight::Board } else { Weight::of(board, self.list.tally) }
    }

    /// What the parser gave up on is a broken board if commas part several cells in it.
    pub(super) fn find_if_broken(self) -> Option<Find> {
        let List { has_commas, tally, .. } = self.list;
        let is_mostly_cells = tally.symbols() > PAIR && tally.symbols() > tally.foreign();
        (has_commas && is_mostly_cells).then(|| broken(self.line))
    }

    /// Whether spaces that the parser passed over may have been the empty cells of a whole board.
    fn may_hide_cells(&self, reader: &Reader) -> bool {
        self.list.has_spare_spaces
            && self.list.hides_empty_cells(&reader.symbols)
            && self.source.len() > fewest_cells(reader.shape)
    }

    /// One entry, or two of a character each.
    fn is_pair_at_most(&self) -> bool {
        let List { entries, tally, .. } = self.list;
        entries < PAIR || (entries == PAIR && tally.ink() <= PAIR)
    }

    fn read(&mut self, reader: &Reader) -> Read<Board> {
        let line = self.line;
        if self.source.contains(ESCAPED_LINE_END) {
            let message =
                format!("The list on line {line} has \\n in it. Write each row as a string without a line end.");
            return Err(refusal(Code::NotABoard, message));
        }
        // Java and Go print strings without quotes: `[XO ,  X , O  ]`, `[[X O  ] [  X O]]`.
        let do_commas_part_cells = self.list.has_commas && !self.list.has_row_strings();
        if self.may_hide_cells(reader) && !do_commas_part_cells {
            let message =
                format!("The spaces in the list on line {line} may be cells. Quote each string, or write dots.");
            return Err(refusal(Code::Ambiguous, message));
        }
        remove_variation_selectors(&mut self.list.items);
        array::read(Items::new(&self.list.items), reader, true)
    }

    /// Whether it holds coordinates, as no board of this game is two cells wide.
    fn is_list_of_pairs(&self, shape: Shape) -> bool {
        let may_be_two_wide = shape.k <= PAIR || shape.width == Some(PAIR);
        self.list.entries == PAIR * self.list.rows && !self.list.has_row_strings() && !may_be_two_wide
    }

    /// Whether a list that does not read is still the board, so that its fault is the one to name.
    fn was_meant_as_board(&self, reader: &Reader) -> bool {
        let List { entries, tally, has_commas, .. } = self.list;
        let lacks_one_cell_at_most = entries.max(tally.ink()) + 1 >= fewest_cells(reader.shape);
        let has_rows_of_marks = self.list.has_rows() && tally.marks > PAIR;
        let may_be_blank_cells = !has_commas && self.may_hide_cells(reader);
        self.is_whole_text || lacks_one_cell_at_most || has_rows_of_marks || may_be_blank_cells
    }

    fn is_flat_numbers(&self) -> bool {
        !self.list.has_rows() && self.list.tally.digits > 0 && self.list.tally.is_all_digits()
    }
}

pub(super) fn broken(line: usize) -> Find {
    let message = format!("The array on line {line} is cut short or broken. Check its brackets, quotes and commas.");
    Find { line, board: Err(refusal(Code::NotABoard, message)), weight: Weight::Board }
}

#[cfg(test)]
mod tests {
    use crate::read::examples::{any_size, classic, sized};

    #[test]
    fn one_cell_in_brackets_is_a_list_only_if_it_is_the_whole_text() {
        any_size().reads("[X][O]\n[O][X]", "XO/OX");
        any_size().reads("[[X]]", "X");
    }

    #[test]
    fn two_row_strings_are_more_than_a_pair() {
        any_size().reads("b = ['XO', 'OX']", "XO/OX");
    }

    #[test]
    fn unquoted_spaces_are_cells_only_between_commas() {
        classic().reads("[X,  ,  ,  ,  ,  ,  ,  , O]", "X../.../..O");
        classic().refuses("[XO ,  X , O  ]", "spaces in the list");
        classic().refuses("Now [X                ]", "spaces in the list");
    }

    #[test]
    fn line_ends_in_the_strings_are_named() {
        classic().refuses(r"['XO.\n', '...\n', '...\n']", r"has \n in it");
    }

    #[test]
    fn coordinates_and_free_cells_are_no_rivals() {
        classic().reads(".../.../...\nFree: [(0,0), (0,1), (0,2), (1,0)]", ".../.../...");
        classic().reads(".../.../...\nFree: [1,2,3,4,5,6,7,8,9]", ".../.../...");
    }

    #[test]
    fn without_a_height_a_blank_row_is_one() {
        any_size().refuses("[. . . . . . . .]\n========\n[X . . . . . . .]\n[O . . . . . . .]", "more than one board");
    }

    #[test]
    fn a_short_list_among_words_is_passed_over() {
        classic().refuses("Turns [X, O, X]", "no board");
    }

    #[test]
    fn a_list_that_is_nearly_a_board_has_its_fault_named() {
        sized(3, 3).refuses("b = [X,O,.,.,.,.,.,.]", "has 8 cells");
        classic().refuses("b = ['XO.', 'X.']", "Row 2 has 2 cells");
    }

    #[test]
    fn a_list_of_cells_that_is_cut_short_is_refused() {
        classic().refuses("['XO.', '...', '.", "cut short");
    }
}
