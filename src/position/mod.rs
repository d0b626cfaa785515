//! The verdict on a board: a position, or the reasons why it is none.

mod judge;
pub(crate) mod layout;
mod order;
mod proof;
pub(crate) mod quick;
mod violations;

pub(crate) use judge::{Refusal, status_of};
pub(crate) use layout::Sides;
pub(crate) use order::Budget;
pub(crate) use proof::Proofs;
pub(crate) use quick::status_of_cells;

use crate::board::{Board, Line, Move, Player};
use crate::problem::Problem;
use crate::rules::Rules;
use crate::scan::Scan;
use crate::status::Status;
use judge::{Reached, judge, possible_wins};
use order::Method;
use proof::{Ending, in_turns, openers};
use std::fmt;
use violations::{LINES_TO_HIGHLIGHT, undecided, violations};

/// A hostile board has millions of lines, and a verdict should stay small.
const MAX_LINES: usize = 64;

/// A board that some legal game reaches.
///
/// Two positions are equal whichever games were found or played to reach them.
#[derive(Clone, Debug)]
pub struct Position {
    board: Board,
    rules: Rules,
    status: Status,
    lines: Vec<Line>,
    winning_moves: Vec<usize>,
    proofs: Proofs,
}

/// A board that no legal game reaches, with every rule that it breaks.
///
/// The exception is a board that [is undecided](Self::is_undecided).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unreachable {
    board: Board,
    lines: Vec<Line>,
    problems: Vec<Problem>,
    is_undecided: bool,
}

impl Position {
    /// Checks a board. In the plain game that takes time linear in its cells, whatever `k` is. The other
    /// [variants](crate::Variant) take a search, which always decides a gravity board of up to 8×7, and gives up on
    /// any other after a fixed number of steps, a few seconds' worth at most.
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
        Self::with_sides(board, rules, Sides::MayBeSwapped)
    }

    /// The same verdict. What is known of the `sides` only sharpens a message.
    pub(crate) fn with_sides(board: Board, rules: Rules, sides: Sides) -> Result<Self, Unreachable> {
        Self::with_known_games(board, rules, sides, &Proofs::default)
    }

    /// The verdict on the board that a legal `step` leads to. That move proves it, so it is never undecided.
    pub(crate) fn after(&self, step: Move) -> Result<Self, Unreachable> {
        let mut board = self.board.clone();
        board.set(step.cell, Some(step.player));
        Self::with_known_games(board, self.rules, Sides::MayBeSwapped, &|| {
            let mut proofs = self.proofs();
            proofs.play(step);
            proofs
        })
    }

    fn with_known_games(
        board: Board,
        rules: Rules,
        sides: Sides,
        known: &dyn Fn() -> Proofs,
    ) -> Result<Self, Unreachable> {
        let scan = Scan::new(&board, rules, LINES_TO_HIGHLIGHT);
        let lines = scan.first_lines(MAX_LINES);
        let (problems, is_undecided) = match judge(&scan, known, &mut Budget::for_a_verdict()) {
            Ok(Reached { status, winning_moves, proofs }) => {
                return Ok(Self { board, rules, status, lines, winning_moves, proofs });
            }
            Err(Refusal::BrokenRule) => (violations(&scan, sides), false),
            Err(Refusal::NoOrder(problem)) => (vec![problem], false),
            Err(Refusal::Undecided) => (vec![undecided(&scan)], true),
        };
        Err(Unreachable { board, lines, problems, is_undecided })
    }

    /// The position that legal moves have reached. `proofs` holds them, outside the plain game.
    ///
    /// Only the other cells that can have won take a search. One that it cannot decide is left out.
    pub(crate) fn played(board: Board, rules: Rules, status: Status, proofs: Proofs) -> Self {
        let scan = Scan::new(&board, rules, MAX_LINES);
        let (lines, mut winning_moves) = (scan.first_lines(MAX_LINES), possible_wins(&scan, status));
        if let Some((game, method)) = proofs.0.first().zip(Method::needed_for(&scan)) {
            let budget = &mut Budget::for_a_verdict();
            winning_moves.retain(|&cell| {
                let ending = Ending { opener: game[0].player, win: Some(cell) };
                cell == game[game.len() - 1].cell || method.game_to(&scan, ending, budget).is_ok()
            });
        }
        Self { board, rules, status, lines, winning_moves, proofs }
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

    /// A legal game that ends on this board, the same one each time, in linear time.
    ///
    /// In the plain game each player takes their cells in ascending order, but for the winning move, which comes last.
    /// Without that move the board has no line, so no earlier move ends the game.
    ///
    /// ```
    /// use tictactoe_validator::{Position, Rules};
    ///
    /// let position = Position::new("XXX/OOX/OOX".parse()?, Rules::CLASSIC)?;
    /// let cells: Vec<usize> = position.proof_game().iter().map(|step| step.cell).collect();
    /// assert_eq!(cells, [0, 3, 1, 4, 5, 6, 8, 7, 2]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn proof_game(&self) -> Vec<Move> {
        self.proofs.0.first().cloned().or_else(|| self.games_in_any_order().next()).unwrap_or_default()
    }

    /// A game for each player who can have started.
    pub(crate) fn proofs(&self) -> Proofs {
        if self.proofs.0.is_empty() { Proofs(self.games_in_any_order().collect()) } else { self.proofs.clone() }
    }

    fn games_in_any_order(&self) -> impl Iterator<Item = Vec<Move>> {
        let marks = || Player::BOTH.map(|player| self.board.marks(player));
        let [x, o] = marks().map(|marks| marks.count() as isize);
        let win = self.winning_moves.last().copied();
        openers(x - o, self.status, self.rules).map(move |opener| in_turns(marks(), Ending { opener, win }))
    }
}

impl PartialEq for Position {
    fn eq(&self, other: &Self) -> bool {
        let Self { board, rules, status, lines, winning_moves, proofs: _ } = self;
        (board, rules, status, lines, winning_moves)
            == (&other.board, &other.rules, &other.status, &other.lines, &other.winning_moves)
    }
}

impl Eq for Position {}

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

    /// Whether the search for an order of moves reached its limit, or the board is too large for renju, so that it
    /// may be reachable after all.
    /// Its one problem is then [`TooLarge`](crate::Code::TooLarge).
    pub fn is_undecided(&self) -> bool {
        self.is_undecided
    }
}

impl fmt::Display for Unreachable {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let messages: Vec<&str> = self.problems.iter().map(|problem| problem.message.as_str()).collect();
        formatter.write_str(&messages.join(" "))
    }
}

impl std::error::Error for Unreachable {}
