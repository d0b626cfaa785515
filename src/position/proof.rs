//! A legal game that ends on a position.

use super::Position;
use crate::board::{Move, Player};
use crate::status::Status;

impl Position {
    /// A legal game that ends on this board, the same one each time, in linear time.
    ///
    /// Each player takes their cells in ascending order, but for the winning move, which comes last. Without that
    /// move the board has no line, so no earlier move ends the game.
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
        let winning_move = self.winning_moves().last().copied();
        let mut marks = Player::BOTH.map(|player| self.board().marks(player));
        let mut moves = Vec::new();
        let mut player = self.opener();
        while let Some(cell) = marks[player.index()].find(|&cell| Some(cell) != winning_move) {
            moves.push(Move { cell, player });
            player = player.other();
        }
        moves.extend(winning_move.map(|cell| Move { cell, player }));
        moves
    }

    fn opener(&self) -> Player {
        let [x, o] = Player::BOTH.map(|player| self.board().marks(player).count());
        match self.status() {
            _ if x > o => Player::X,
            _ if o > x => Player::O,
            Status::Won(winner) => winner.other(),
            _ => self.rules().first().player(),
        }
    }
}
