//! One move: whether it may be made, and which one leads from a board to the next.

use super::Refusal;
use crate::board::{Board, Move, Player, Size};
use crate::message::Place;
use crate::position::Position;
use crate::problem::{Code, Problem};
use crate::renju::{Field, Foul};
use crate::rules::{Placement, Rules};
use crate::status::Status;

impl Move {
    /// Whether this move, onto an empty cell of `board`, may be made in a game that stands at `status`.
    pub(super) fn judge(
        self,
        board: &Board,
        field: Option<&Field>,
        rules: Rules,
        status: Status,
    ) -> Result<(), Refusal> {
        match rules.placement() {
            Placement::Falling if !board.is_supported(self.cell) => return Err(Refusal::Floating(self)),
            Placement::NoFouls if field.is_none() => return Err(Refusal::TooLarge),
            Placement::Falling | Placement::Anywhere | Placement::NoFouls => {}
        }
        match status {
            Status::Ongoing(turn) if turn.allows(self.player) => {
                self.foul(field).map_or(Ok(()), |foul| Err(Refusal::Foul(self, foul)))
            }
            Status::Ongoing(_) => Err(Refusal::OutOfTurn(self)),
            Status::Won(winner) if winner == self.player => Err(Refusal::AfterOwnWin(self)),
            Status::Won(_) => Err(Refusal::AfterDefeat(self)),
            Status::Draw => Err(Refusal::AfterDraw(self)),
        }
    }

    /// There is a `field` only under renju.
    pub(super) fn foul(self, field: Option<&Field>) -> Option<Foul> {
        field.filter(|_| self.player == Player::X)?.foul(self.cell)
    }

    /// [`judge`](Self::judge) for a move that was found between two boards, and so is named by its place.
    pub(crate) fn check(self, board: &Board, rules: Rules, status: Status) -> Result<(), Problem> {
        let name = || format!("{}'s move at {}", self.player, Place(board.size(), self.cell));
        self.judge(board, Field::under(rules, board).as_ref(), rules, status).map_err(|refusal| refusal.about(&name()))
    }

    /// The one mark that `after` adds to `before`, legal or not.
    pub(crate) fn between(before: &Board, after: &Board) -> Result<Self, Problem> {
        let size = before.size();
        same_size(size, after.size())?;
        let added = || before.differences(after).filter(|&cell| before.get(cell).is_none());
        let changed = || before.differences(after).filter_map(|cell| Some((cell, before.get(cell)?)));

        let first_two: Vec<usize> = added().take(2).collect();
        if let [first, second] = first_two[..] {
            let (count, first, second) = (added().count(), Place(size, first), Place(size, second));
            let which = if count > 2 { "the first two " } else { "" };
            let message =
                format!("{count} marks were added, {which}at {first} and at {second}, but a move adds only one.");
            return Err(Problem::new(Code::SeveralMoves, message).at(added()));
        }
        if let Some((cell, player)) = changed().next() {
            let fate = after.get(cell).map_or("erased".to_owned(), |other| format!("changed to an {other}"));
            let message =
                format!("The {player} at {} was {fate}, but a mark stays once it is played.", Place(size, cell));
            return Err(Problem::new(Code::MarkChanged, message).at(changed().map(|(cell, _)| cell)));
        }
        let step = first_two.first().and_then(|&cell| Some(Self { cell, player: after.get(cell)? }));
        step.ok_or_else(|| Problem::new(Code::NoMove, "The two boards are the same, so no move was made."))
    }
}

pub(crate) fn same_size(before: Size, after: Size) -> Result<(), Problem> {
    if before == after {
        return Ok(());
    }
    let [before, after] = [before, after].map(|size| format!("{} wide and {} high", size.width(), size.height()));
    Err(Problem::new(Code::WrongSize, format!("The board was {before} before the move, but is {after} after it.")))
}

/// Why no move can be made from a board that has this problem.
pub(crate) fn invalid_start(problem: &Problem) -> Problem {
    Problem::new(Code::InvalidStart, format!("The board before the move is not valid. {problem}"))
}

impl Position {
    /// The legal move that turns this position into `after`, or the first reason why there is none.
    ///
    /// ```
    /// use tictactoe_validator::{Code, Move, Player, Position, Rules};
    ///
    /// let before = Position::new("X../.../...".parse()?, Rules::CLASSIC)?;
    /// assert_eq!(before.move_to(&"X../.O./...".parse()?)?, Move { cell: 4, player: Player::O });
    /// assert_eq!(before.move_to(&"XX./.../...".parse()?).unwrap_err().code, Code::WrongTurn);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn move_to(&self, after: &Board) -> Result<Move, Problem> {
        let step = Move::between(self.board(), after)?;
        step.check(self.board(), self.rules(), self.status())?;
        Ok(step)
    }
}
