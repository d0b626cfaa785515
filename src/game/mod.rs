//! A game played move by move.

mod step;

#[cfg(feature = "npm")]
pub(crate) use step::same_size;

use crate::board::{Board, Move, Player, Size};
use crate::message::Place;
use crate::position::Position;
use crate::problem::{Code, Problem};
use crate::rules::Rules;
use crate::scan::Runs;
use crate::status::Status;

/// A game that accepts only legal moves, each in constant time.
///
/// ```
/// use tictactoe_validator::{Code, Game, Player, Rules, Size, Status};
///
/// let mut game = Game::new(Size::CLASSIC, Rules::CLASSIC);
/// for cell in [0, 3, 1, 4, 2] {
///     game.play(cell)?;
/// }
/// assert_eq!(game.status(), Status::Won(Player::X));
/// assert_eq!(game.play(8).unwrap_err().code, Code::GameOver);
/// # Ok::<(), tictactoe_validator::Problem>(())
/// ```
#[derive(Clone, Debug)]
pub struct Game {
    board: Board,
    rules: Rules,
    status: Status,
    played: usize,
    runs: [Runs; 2],
}

impl Game {
    /// A game with no moves yet. If either player may start, the first move settles it.
    pub fn new(size: Size, rules: Rules) -> Self {
        let runs = [Runs::new(size), Runs::new(size)];
        Self { board: Board::new(size), rules, status: Status::Ongoing(rules.first()), played: 0, runs }
    }

    /// Plays `cell` for the player who is next, X if either may start. A refused move changes nothing.
    pub fn play(&mut self, cell: usize) -> Result<(), Problem> {
        let player = match self.status {
            Status::Ongoing(turn) => turn.player(),
            Status::Won(winner) => winner.other(),
            // Every cell is taken, so the move is refused whoever makes it.
            Status::Draw => Player::X,
        };
        self.play_move(Move { cell, player })
    }

    /// Plays a move that names its player. A refused move changes nothing.
    pub fn play_move(&mut self, step: Move) -> Result<(), Problem> {
        let (Move { cell, player }, size) = (step, self.board.size());
        if cell >= size.cells() {
            return Err(self.off_board());
        }
        if let Some(holder) = self.board.get(cell) {
            let (number, place) = (self.played + 1, Place(size, cell));
            let message = format!("Move {number} is on {place}, which already holds an {holder}.");
            return Err(Problem::new(Code::CellTaken, message).at([cell]));
        }
        step.check(self.status, size)?;

        if self.played == 0 {
            self.rules = self.rules.with_first(player.into());
        }
        self.played += 1;
        self.board.set(cell, Some(player));
        let runs = &mut self.runs[player.index()];
        self.status = if runs.would_win(cell, self.rules.k()) {
            Status::Won(player)
        } else if self.played == size.cells() {
            Status::Draw
        } else {
            Status::Ongoing(player.other().into())
        };
        runs.add(cell);
        Ok(())
    }

    fn off_board(&self) -> Problem {
        let size = self.board.size();
        let message = format!(
            "Move {} is off the board, which is {} wide and {} high. \
             A move counts cells from 0 to {}, or a row and a column from 0.",
            self.played + 1,
            size.width(),
            size.height(),
            size.cells() - 1
        );
        Problem::new(Code::OffBoard, message)
    }

    /// How many moves have been made.
    pub fn played(&self) -> usize {
        self.played
    }

    /// Whose turn it is, or how the game ended.
    pub fn status(&self) -> Status {
        self.status
    }

    /// The position that the moves have reached.
    pub fn position(&self) -> Position {
        Position::new(self.board.clone(), self.rules).unwrap_or_else(|_| unreachable!("legal moves reach a position"))
    }
}
