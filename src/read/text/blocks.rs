//! Splits a run of drawn lines into blocks, each of which may be a board, and weighs them.

use super::choose::{FEWEST_CELLS, Find, SHORTEST_ROW, Weight};
use super::drawing;
use super::line::{Kind, Line};
use super::tally::Tally;
use crate::board::Board;
use crate::read::reader::Reader;
use crate::read::shape::Shape;
use crate::read::unreadable::Read;

pub(super) fn finds(run: &[Line], reader: &Reader) -> Vec<Find> {
    split(run, reader.shape).into_iter().filter_map(|block| find_in(block, reader)).collect()
}

/// Drawn lines are one block, unless one of them is a whole board, or they make several tall paragraphs.
fn split<'a>(run: &'a [Line<'a>], shape: Shape) -> Vec<&'a [Line<'a>]> {
    if rows(run).any(is_whole_board) {
        return run.chunk_by(belong_together).collect();
    }
    let paragraphs = paragraphs(run);
    let tall = paragraphs.iter().filter(|paragraph| rows(paragraph).count() > 1).count();
    let has_rows_for_two = shape.height.is_none_or(|height| rows(run).count() >= 2 * height);
    if tall > 1 && has_rows_for_two { paragraphs } else { vec![run] }
}

fn rows<'a>(lines: &'a [Line<'a>]) -> impl Iterator<Item = &'a Line<'a>> {
    lines.iter().filter(|line| line.is_row())
}

fn is_whole_board(line: &Line) -> bool {
    line.count('/') > 1 && line.text.len() > FEWEST_CELLS
}

fn belong_together(above: &Line, below: &Line) -> bool {
    match [above, below].into_iter().filter(|line| is_whole_board(line)).count() {
        0 => true,
        // A row that touches a whole board is not dropped, but spoils it.
        1 => above.is_row() && below.is_row(),
        _ => false,
    }
}

/// An empty line ends a paragraph. So does Markdown's `---`, unless it may be a row.
fn paragraphs<'a>(run: &'a [Line<'a>]) -> Vec<&'a [Line<'a>]> {
    let are_dashes_cells = rows(run).any(|row| row.has('-'));
    run.split(|line| line.text.is_empty() || (line.text == "---" && !are_dashes_cells)).collect()
}

fn find_in(block: &[Line], reader: &Reader) -> Option<Find> {
    // Spaces alone are no board, but tabs alone are what a spreadsheet copies.
    let first = block.iter().find(|line| !line.is_blank()).or_else(|| block.iter().find(|line| line.has('\t')))?;
    if let Some(remark) = block.iter().find(|line| has_remark(line)) {
        return Some(Find { line: first.number, board: Err(remark.words_beside_cells()), weight: Weight::Board });
    }
    let board = drawing::read(block, reader);
    let weight = weigh(block, first, &board, reader.shape);
    Some(Find { line: first.number, board, weight })
}

/// A row with a word or two in it has bad cells. More words than that are a remark.
fn has_remark(line: &Line) -> bool {
    line.kind == Kind::Remark || (line.tally.words >= SHORTEST_ROW && line.tally.marks > 1)
}

fn weigh(block: &[Line], first: &Line, board: &Read<Board>, shape: Shape) -> Weight {
    let tally: Tally = rows(block).map(|row| row.tally).sum();
    let is_scrap = if board.is_ok() { is_no_drawing(block, first) } else { is_too_little(block, first, tally) };
    if is_scrap {
        return Weight::Scrap;
    }
    // Without a height, nothing else shows that such rows are missing from the board.
    if shape.height.is_none() && may_be_cut_off_rows(block, first, tally) {
        return Weight::Board;
    }
    Weight::of(board, tally)
}

/// Whether what reads as a board is only tabs, or one line of decoration.
fn is_no_drawing(block: &[Line], first: &Line) -> bool {
    let is_one_line = block.iter().filter(|line| !line.is_blank()).count() == 1;
    first.is_blank() || (is_one_line && first.is_decoration())
}

/// Whether what does not read as a board is less than one row.
fn is_too_little(block: &[Line], first: &Line, tally: Tally) -> bool {
    let cells = tally.ink().max(first.count(',') + 1);
    let is_blank_row = |line: &Line| line.is_blank() && line.text.len() == first.text.len();
    let is_mark_among_blank_rows = tally.marks > 0 && block.iter().any(is_blank_row);
    rows(block).count() < 2 && cells < SHORTEST_ROW && tally.marks < 2 && !is_mark_among_blank_rows
}

/// Whether words may have parted these lines from the other rows.
fn may_be_cut_off_rows(block: &[Line], first: &Line, tally: Tally) -> bool {
    let shows_cells = first.has('|') || rows(block).any(|row| row.tally.empties >= SHORTEST_ROW);
    let is_list_of_numbers = tally.digits > 0 && !shows_cells;
    tally.words == 0 && !is_list_of_numbers
}

#[cfg(test)]
mod tests {
    use crate::read::examples::{any_size, classic, sized};

    #[test]
    fn a_whole_board_on_a_line_is_a_block_by_itself() {
        classic().reads("-----\nXO./.../...", "XO./.../...");
    }

    #[test]
    fn a_row_that_touches_a_whole_board_spoils_it() {
        assert!(classic().read("X\nXO./.../...").is_err());
    }

    #[test]
    fn tall_paragraphs_are_two_boards_unless_the_height_needs_their_rows() {
        any_size().refuses("X.\n..\n\nO.\n..", "more than one board");
        sized(2, 4).reads("X.\n..\n\nO.\n..", "X./../O./..");
    }

    #[test]
    fn three_dashes_part_paragraphs_unless_dashes_are_cells() {
        any_size().refuses("X..\n...\n---\nO..\n...", "more than one board");
        any_size().with_height(5).reads("X--\n-O-\n---\n--O\nX--", "X../.O./.../..O/X..");
    }

    #[test]
    fn a_remark_spoils_its_block() {
        classic().refuses("X..\n...\nO.. my move", "Line 3 has words");
        classic().refuses("X|.|.\n.|.|.\nO|X|. is my move", "Line 3 has words");
    }

    #[test]
    fn tabs_are_a_board_only_by_themselves() {
        sized(2, 2).reads("\t\n\t", "../..");
        sized(2, 2).refuses("Board\n\t\n\t", "no board");
    }

    #[test]
    fn less_than_a_row_is_passed_over() {
        classic().reads("X../.../...\nNext\nO", "X../.../...");
    }

    #[test]
    fn one_mark_is_not_if_rows_of_spaces_go_with_it() {
        classic().refuses("Board\n  X  \n     \n     ", "more than one way");
    }

    #[test]
    fn without_a_height_a_row_beyond_words_is_missed_but_numbers_are_not() {
        any_size().refuses("X..\n...\nthen\n...", "more than one board");
        any_size().refuses("1 X..\n2 ...\nthen\n3 ...", "more than one board");
        any_size().reads("X..\n...\nFree\n2 3 4", "X../...");
    }
}
