//! Finds cells that stand together in a line of words, as in "It was X O . before".

use super::characters::offset;
use super::tally::{Tally, Token, tokens};
use crate::read::symbols::Symbols;

/// Tokens that follow each other, with nothing foreign in them.
#[derive(Clone, Copy, Default)]
pub(super) struct Run {
    pub(super) tally: Tally,
    /// How many cells they would be.
    pub(super) cells: usize,
}

impl Run {
    /// The run with one more token, which `gap` parts from the last.
    fn with(self, gap: &str, token: &Token) -> Self {
        let cells = if gap.contains('/') {
            // A slash joins rows, in which the cells touch.
            self.cells + token.tally.ink()
        } else {
            // Two commas have a blank cell between them. Cells that touch are a row by themselves.
            let spaced = self.cells + gap.matches(',').count().max(1);
            spaced.max(token.tally.ink())
        };
        Self { tally: self.tally + token.tally, cells }
    }
}

/// The run with the most cells. A colon or a parenthesis ends a run, as a word does.
pub(super) fn longest(line: &str, symbols: &Symbols) -> Run {
    let mut longest = Run::default();
    for clause in line.split([':', '(', ')']) {
        let mut run = Run::default();
        let mut last_end = 0;
        for token in tokens(clause, symbols) {
            let start = offset(clause, token.text);
            let gap = if run.cells == 0 { "" } else { &clause[last_end..start] };
            last_end = start + token.text.len();
            run = if token.tally.foreign() > 0 { Run::default() } else { run.with(gap, &token) };
            if run.cells > longest.cells {
                longest = run;
            }
        }
    }
    longest
}

#[cfg(test)]
mod tests {
    use super::*;

    fn cells(line: &str) -> usize {
        longest(line, &Symbols::default()).cells
    }

    #[test]
    fn a_word_or_a_colon_ends_a_run() {
        assert_eq!(cells("X and O X"), 2);
        assert_eq!(cells("X: O X"), 2);
    }

    #[test]
    fn only_a_slash_joins_cells_that_touch() {
        assert_eq!(cells("XO./.X."), 6);
        assert!(cells("XO. .X.") < 6);
    }

    #[test]
    fn two_commas_hold_a_blank_cell() {
        assert_eq!(cells("X,,O"), 3);
    }
}
