//! The verdict on a board: a position, or the reasons why it is none.

mod proof;
mod violations;

use crate::board::{Board, Line};
use crate::problem::Problem;
use crate::rules::Rules;
use crate::scan::{Scan, Scanner};
use crate::status::{BatchStatus, Status};
use std::fmt;
use violations::{LINES_TO_HIGHLIGHT, violations};

/// A hostile board has millions of lines, and a verdict should stay small.
const MAX_LINES: usize = 64;

/// A board that some legal game reaches.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    board: Board,
    rules: Rules,
    status: Status,
    lines: Vec<Line>,
    winning_moves: Vec<usize>,
}

/// A board that no legal game reaches, with every rule that it breaks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unreachable {
    board: Board,
    lines: Vec<Line>,
    problems: Vec<Problem>,
}

impl Board {
    /// Whether some legal game reaches this board. [`Position::new`] also says why not.
    pub fn is_valid(&self, rules: Rules) -> bool {
        let quick = Scanner::new(self.size(), rules.k()).status_in_a_word(self.bytes(), rules);
        quick.unwrap_or_else(|| BatchStatus::of(Scan::status_of(self, rules))) != BatchStatus::Invalid
    }
}

impl Position {
    /// Checks a board, in time linear in its cells whatever `k` is.
    ///
    /// Counts and the winner are not enough beyond 3×3. Here X leads by one and only X has lines, but no single
    /// mark completes them all:
    ///
    /// ```
    /// use tictactoe_validator::{Code, Position, Rules};
    ///
    /// let board = ". X X X
    ///              O X X O
    ///              O X O O".parse()?;
    /// let unreachable = Position::new(board, Rules::CLASSIC).unwrap_err();
    /// assert_eq!(unreachable.problems()[0].code, Code::SeparateLines);
    /// # Ok::<(), tictactoe_validator::Problem>(())
    /// ```
    pub fn new(board: Board, rules: Rules) -> Result<Self, Unreachable> {
        let scan = Scan::new(&board, rules.k(), LINES_TO_HIGHLIGHT);
        let lines = scan.first_lines(MAX_LINES);
        let Some(status) = scan.status(rules) else {
            let problems = violations(&scan, rules);
            return Err(Unreachable { board, lines, problems });
        };
        let winning_moves = match status {
            Status::Won(winner) => scan.winning_moves(winner),
            _ => Vec::new(),
        };
        Ok(Self { board, rules, status, lines, winning_moves })
    }

    /// The board that was checked.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The rules it was checked by.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// Whose turn it is, or how the game ended.
    pub fn status(&self) -> Status {
        self.status
    }

    /// The winner's lines, sorted by first cell and then by second.
    pub fn lines(&self) -> &[Line] {
        &self.lines
    }

    /// The cells that can have been the winning move, ascending. Empty unless the game is won.
    pub fn winning_moves(&self) -> &[usize] {
        &self.winning_moves
    }
}

impl Unreachable {
    /// The board that was checked.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The first 64 of both players' lines, sorted by first cell and then by second.
    pub fn lines(&self) -> &[Line] {
        &self.lines
    }

    /// Every broken rule, in the order of [`Code`](crate::Code), X's before O's. Never empty.
    pub fn problems(&self) -> &[Problem] {
        &self.problems
    }
}

impl fmt::Display for Unreachable {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let messages: Vec<&str> = self.problems.iter().map(|problem| problem.message.as_str()).collect();
        formatter.write_str(&messages.join(" "))
    }
}

impl std::error::Error for Unreachable {}
