//! A game played move by move.

mod last_lines;
pub(crate) mod notation;
mod refusal;
mod start;
pub(crate) mod step;

pub use notation::{Base, Notation};
pub(crate) use refusal::Refusal;

use crate::board::{Board, Move, Player, Size};
use crate::problem::Problem;
use crate::renju::Field;
use crate::rules::Rules;
use crate::scan::Runs;
use crate::status::Status;
use start::Start;

/// Most games are no longer, so their list of moves never has to grow.
const USUAL_MOVES: usize = 64;

/// A game that accepts only legal moves, each in constant time but for renju's fouls.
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
    moves: Vec<Move>,
    runs: [Runs; 2],
    /// For each column, the row of its lowest empty cell. Past the top it wraps to one that no board has.
    landing_rows: Vec<usize>,
    /// The board again, under renju.
    field: Option<Field>,
    start: Start,
}

impl Game {
    /// A game with no moves yet. If either player may start, the first move settles it.
    pub fn new(size: Size, rules: Rules) -> Self {
        let runs = [Runs::new(size), Runs::new(size)];
        let (start, landing_rows) = (Start::new(rules), vec![size.height() - 1; size.width()]);
        let (board, status) = (Board::new(size), start.status);
        let field = Field::under(rules, &board);
        let moves = Vec::with_capacity(size.cells().min(USUAL_MOVES));
        Self { board, rules, status, played: 0, moves, runs, landing_rows, field, start }
    }

    /// Plays `cell` for the player who is next, X if either may start. A refused move changes nothing.
    pub fn play(&mut self, cell: usize) -> Result<(), Problem> {
        self.try_cell(cell, None).map_err(|refusal| self.problem(refusal))
    }

    fn next_player(&self) -> Player {
        match self.status {
            Status::Ongoing(turn) => turn.player(),
            Status::Won(winner) => winner.other(),
            // Either every cell is taken, or it would be X's turn.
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
        self.try_column(column, None).map_err(|refusal| self.problem(refusal))
    }

    /// Plays a move that names its player. A refused move changes nothing.
    pub fn play_move(&mut self, step: Move) -> Result<(), Problem> {
        self.try_cell(step.cell, Some(step.player)).map_err(|refusal| self.problem(refusal))
    }

    fn problem(&self, refusal: Refusal) -> Problem {
        refusal.about(&format!("Move {}", self.played + 1))
    }

    /// Where a mark dropped into `column` comes to rest.
    fn landing(&self, column: usize) -> Result<usize, Refusal> {
        let size = self.board.size();
        let row = *self.landing_rows.get(column).ok_or(Refusal::OffBoard(size))?;
        size.cell(row, column).ok_or(Refusal::ColumnFull { column })
    }

    /// Drops a mark into `column` for `player`, or for whoever is next.
    pub(crate) fn try_column(&mut self, column: usize, player: Option<Player>) -> Result<(), Refusal> {
        self.try_cell(self.landing(column)?, player)
    }

    /// Plays `cell` for `player`, or for whoever is next.
    pub(crate) fn try_cell(&mut self, cell: usize, player: Option<Player>) -> Result<(), Refusal> {
        let (player, size) = (player.unwrap_or(self.next_player()), self.board.size());
        if cell >= size.cells() {
            return Err(Refusal::OffBoard(size));
        }
        if let Some(holder) = self.board.get(cell) {
            return Err(Refusal::CellTaken { cell, holder });
        }
        let step = Move { cell, player };
        step.judge(&self.board, self.field.as_ref(), self.rules, self.status)?;

        self.moves.push(step);
        let runs = self.put(step);
        self.status = if runs.iter().any(|&length| self.rules.is_line(player, length.into())) {
            Status::Won(player)
        } else if self.played == size.cells() || (player == Player::O && self.x_has_only_fouls()) {
            Status::Draw
        } else {
            Status::Ongoing(player.other().into())
        };
        Ok(())
    }

    fn x_has_only_fouls(&self) -> bool {
        self.field.as_ref().is_some_and(|field| field.has_only_fouls(&self.board))
    }

    fn set(&mut self, cell: usize, mark: Option<Player>) {
        self.board.set(cell, mark);
        if let Some(field) = &mut self.field {
            field.set(cell, mark);
        }
    }

    /// Puts a mark on the board and in the tallies, and returns the lengths of its runs.
    fn put(&mut self, Move { cell, player }: Move) -> [u16; 4] {
        self.set(cell, Some(player));
        self.played += 1;
        let (size, column) = (self.board.size(), self.board.size().place(cell).1);
        let row = &mut self.landing_rows[column];
        while size.cell(*row, column).is_some_and(|cell| self.board.get(cell).is_some()) {
            *row = row.wrapping_sub(1);
        }
        self.runs[player.index()].add(cell)
    }

    /// Takes the last of its [moves](Self::moves) back, in time linear in the runs that the mark was part of.
    ///
    /// ```
    /// use tictactoe_validator::{Game, Move, Player, Rules, Size};
    ///
    /// let mut game = Game::new(Size::CLASSIC, Rules::CLASSIC);
    /// game.play(4)?;
    /// assert_eq!(game.undo(), Some(Move { cell: 4, player: Player::X }));
    /// assert_eq!(game.undo(), None);
    /// # Ok::<(), tictactoe_validator::Problem>(())
    /// ```
    pub fn undo(&mut self) -> Option<Move> {
        let step = self.moves.pop()?;
        self.played -= 1;
        self.runs[step.player.index()].remove(step.cell, &self.board);
        self.set(step.cell, None);
        self.status = if self.moves.is_empty() { self.start.status } else { Status::Ongoing(step.player.into()) };
        let (row, column) = self.board.size().place(step.cell);
        if self.landing(column).ok() < Some(step.cell) {
            self.landing_rows[column] = row;
        }
        Some(step)
    }

    /// The cells that [`play`](Self::play) accepts, and so none once the game is over. They ascend, but where marks
    /// fall there is one for each column that has room, from the left. Those are cells too, so they go to `play`, and
    /// not to [`play_column`](Self::play_column).
    ///
    /// ```
    /// use tictactoe_validator::{Game, Rules, Size};
    ///
    /// let mut game = Game::new(Size::CONNECT_FOUR, Rules::CONNECT_FOUR);
    /// game.play_column(3)?;
    /// let cells: Vec<usize> = game.legal_moves().collect();
    /// assert_eq!(cells, [35, 36, 37, 31, 39, 40, 41]);
    ///
    /// // A cell goes to `play`, and its column to `play_column`.
    /// let mut by_column = game.clone();
    /// game.play(cells[3])?;
    /// by_column.play_column(cells[3] % Size::CONNECT_FOUR.width())?;
    /// assert_eq!(game.board(), by_column.board());
    /// # Ok::<(), tictactoe_validator::Problem>(())
    /// ```
    pub fn legal_moves(&self) -> impl Iterator<Item = usize> {
        let player = self.next_player();
        self.open_cells().filter(move |&cell| !self.is_foul(Move { cell, player }))
    }

    /// The cells on which `player` would win at once if it were their turn, in the order of the
    /// [legal moves](Self::legal_moves). There are none once the game is over.
    ///
    /// ```
    /// use tictactoe_validator::{Game, Player, Position, Rules};
    ///
    /// let game = Game::from(Position::new("XX./OO./...".parse()?, Rules::CLASSIC)?);
    /// assert_eq!(game.threats(Player::X).collect::<Vec<_>>(), [2]);
    /// assert_eq!(game.threats(Player::O).collect::<Vec<_>>(), [5]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn threats(&self, player: Player) -> impl Iterator<Item = usize> {
        self.open_cells().filter(move |&cell| self.would_win(Move { cell, player }))
    }

    /// The cells that a mark can go to next, whoever's it is.
    fn open_cells(&self) -> impl Iterator<Item = usize> {
        let size = self.board.size();
        let (columns, cells) = match self.status {
            Status::Won(_) | Status::Draw => (0, 0),
            Status::Ongoing(_) if !self.rules.fit(size) => (0, 0),
            Status::Ongoing(_) if self.rules.marks_fall() => (size.width(), 0),
            Status::Ongoing(_) => (0, size.cells()),
        };
        let landings = (0..columns).filter_map(|column| self.landing(column).ok());
        landings.chain((0..cells).filter(|&cell| self.board.get(cell).is_none()))
    }

    /// Whether a move onto an empty cell would complete a line.
    pub(crate) fn would_win(&self, step: Move) -> bool {
        self.runs[step.player.index()].would_win(step, self.rules)
    }

    pub(crate) fn is_foul(&self, step: Move) -> bool {
        step.foul(self.field.as_ref()).is_some()
    }

    pub(crate) fn rules(&self) -> Rules {
        self.rules
    }

    /// The board as it stands.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// How many moves have been made, with those that led to the position it started from.
    pub fn played(&self) -> usize {
        self.played
    }

    /// The moves that were made in this game, without those that led to the position it started from.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// Whose turn it is, or how the game ended.
    pub fn status(&self) -> Status {
        self.status
    }
}
