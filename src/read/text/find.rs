//! Gathers all that may be a board: literals, blocks of rows, and cells that words set apart.

use super::choose::Find;
use super::line::{Kind, Line};
use super::{blocks, pieces};
use crate::read::reader::Reader;

/// The finds, with the `literals` among them, in the order of the text.
pub(super) fn all(lines: &[Line], literals: Vec<Find>, reader: &Reader) -> Vec<Find> {
    let mut finds = Vec::new();
    let mut literals = literals.into_iter().peekable();
    for run in lines.chunk_by(|above, below| is_drawn(above) && is_drawn(below)) {
        let first = &run[0];
        while let Some(literal) = literals.next_if(|literal| literal.line <= first.number) {
            finds.push(literal);
        }
        if is_drawn(first) {
            finds.extend(blocks::finds(run, reader));
        } else if first.kind == Kind::Words {
            finds.extend(pieces::finds(first, reader));
        }
    }
    finds.extend(literals);
    finds
}

/// Whether the line can be a part of a drawing.
fn is_drawn(line: &Line) -> bool {
    match line.kind {
        Kind::Blank | Kind::Strokes | Kind::Row | Kind::Remark => true,
        Kind::Words | Kind::Fence => false,
    }
}

#[cfg(test)]
mod tests {
    use crate::read::examples::{any_size, classic};

    #[test]
    fn words_and_fences_end_a_drawing() {
        any_size().refuses("XO\nOX\nand\nXO\nOX", "see line 1 and line 4");
        any_size().refuses("XO\nOX\n```\nXO\nOX", "see line 1 and line 4");
    }

    #[test]
    fn literals_keep_their_place_in_the_text() {
        classic().refuses("X../.../...\n['XO.', '...', '...']", "see line 1 and line 2");
        classic().refuses("['XO.', '...', '...']\nX../.../...", "see line 1 and line 2");
    }
}
