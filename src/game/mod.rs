//! A game played move by move.

mod notation;
mod step;

pub use notation::{Base, Notation};
#[cfg(feature = "npm-main")]
pub(crate) use notation::{MOVE_KEYS, Options, play_items};
#[cfg(feature = "npm")]
pub(crate) use step::{invalid_start, same_size};

use crate::board::{Board, Move, Player, Size};
use crate::message::Place;
use crate::position::{Position, Proofs};
use crate::problem::{Code, Problem};
use crate::rules::{Rules, Variant};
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
    /// For each column, the row of its lowest empty cell. Past the top it wraps to one that no board has.
    landing_rows: Vec<usize>,
    /// The moves so far. The plain game keeps none, since its positions can write out a proof of their own.
    proofs: Proofs,
}

impl Game {
    /// A game with no moves yet. If either player may start, the first move settles it.
    pub fn new(size: Size, rules: Rules) -> Self {
        let runs = [Runs::new(size), Runs::new(size)];
        let proofs = Proofs(if rules.variant() == Variant::Plain { Vec::new() } else { vec![Vec::new()] });
        let (status, landing_rows) = (Status::Ongoing(rules.first()), vec![size.height() - 1; size.width()]);
        Self { board: Board::new(size), rules, status, played: 0, runs, landing_rows, proofs }
    }

    /// Plays `cell` for the player who is next, X if either may start. A refused move changes nothing.
    pub fn play(&mut self, cell: usize) -> Result<(), Problem> {
        self.play_move(Move { cell, player: self.next_player() })
    }

    fn next_player(&self) -> Player {
        match self.status {
            Status::Ongoing(turn) => turn.player(),
            Status::Won(winner) => winner.other(),
            // Every cell is taken, so the move is refused whoever makes it.
            Status::Draw => Player::X,
        }
    }

    /// Plays the lowest empty cell of `column`, counted from 0, for the player who is next.
    ///
    /// ```
    /// use tictactoe_validator::{Code, Game, Rules, Size, Variant};
    ///
    /// let mut game = Game::new(Size::CLASSIC, Rules::CLASSIC.with_variant(Variant::Gravity));
    /// for column in [1, 1, 0, 1] {
    ///     game.play_column(column)?;
    /// }
    /// assert_eq!(game.board().to_string(), ".O./.O./XX.");
    /// assert_eq!(game.play_column(1).unwrap_err().code, Code::ColumnFull);
    /// # Ok::<(), tictactoe_validator::Problem>(())
    /// ```
    pub fn play_column(&mut self, column: usize) -> Result<(), Problem> {
        self.play(self.landing_cell(column)?)
    }

    /// Where a mark dropped into `column` comes to rest.
    pub(crate) fn landing_cell(&self, column: usize) -> Result<usize, Problem> {
        let top = self.board.size().cell(0, column).ok_or_else(|| self.off_board())?;
        self.board.size().cell(self.landing_rows[column], column).ok_or_else(|| {
            let message = format!("Move {} is in column {}, which is full.", self.played + 1, column + 1);
            Problem::new(Code::ColumnFull, message).at([top])
        })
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
        step.check(&self.board, self.rules, self.status)?;

        let opener = if self.played.is_multiple_of(2) { player } else { player.other() };
        self.rules = self.rules.with_first(opener.into());
        self.proofs.play(step);
        self.board.set(cell, Some(player));
        self.status = if self.would_win(step) {
            Status::Won(player)
        } else if self.played + 1 == size.cells() {
            Status::Draw
        } else {
            Status::Ongoing(player.other().into())
        };
        self.count(step);
        Ok(())
    }

    /// Brings the tallies up to date with a mark that is on the board.
    fn count(&mut self, Move { cell, player }: Move) {
        self.played += 1;
        self.runs[player.index()].add(cell);
        let (size, column) = (self.board.size(), self.board.size().place(cell).1);
        let row = &mut self.landing_rows[column];
        while size.cell(*row, column).is_some_and(|cell| self.board.get(cell).is_some()) {
            *row = row.wrapping_sub(1);
        }
    }

    /// Whether a move onto an empty cell would complete a line.
    pub(crate) fn would_win(&self, step: Move) -> bool {
        self.runs[step.player.index()].would_win(step.cell, self.rules)
    }

    fn off_board(&self) -> Problem {
        let size = self.board.size();
        let (number, width, height) = (self.played + 1, size.width(), size.height());
        let message = format!("Move {number} is off the board, which is {width} wide and {height} high.");
        Problem::new(Code::OffBoard, message)
    }

    /// The board as it stands.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// How many moves have been made, with those that led to the position it started from.
    pub fn played(&self) -> usize {
        self.played
    }

    /// Whose turn it is, or how the game ended.
    pub fn status(&self) -> Status {
        self.status
    }

    /// The position that the moves have reached.
    pub fn position(&self) -> Position {
        Position::played(self.board.clone(), self.rules, self.status, self.proofs.clone())
    }
}

/// A game that goes on from a position, such as a saved one.
///
/// ```
/// use tictactoe_validator::{Game, Player, Position, Rules, Status};
///
/// let mut game = Game::from(Position::new("XX./OO./...".parse()?, Rules::CLASSIC)?);
/// game.play(2)?;
/// assert_eq!((game.status(), game.played()), (Status::Won(Player::X), 5));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
impl From<Position> for Game {
    fn from(position: Position) -> Self {
        let (board, rules) = (position.board(), position.rules());
        let mut game = Self { board: board.clone(), status: position.status(), ..Self::new(board.size(), rules) };
        for player in Player::BOTH {
            for cell in board.marks(player) {
                game.count(Move { cell, player });
            }
        }
        if rules.variant() != Variant::Plain {
            game.proofs = position.proofs();
        }
        game
    }
}
