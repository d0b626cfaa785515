//! Why a move is refused. It stays a value until someone who knows what to call the move puts it into words.

use crate::board::{Move, Player, Size};
use crate::problem::{Code, Problem};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Refusal {
    OffBoard(Size),
    ColumnFull { column: usize },
    CellTaken { cell: usize, holder: Player },
    Floating(Move),
    OutOfTurn(Move),
    AfterOwnWin(Move),
    AfterDefeat(Move),
}

impl Refusal {
    /// The problem, in a sentence that starts with `subject`, such as `Move 3`.
    ///
    /// The rest names no row, column or cell, because a subject may give the place in any numbering.
    pub(crate) fn about(self, subject: &str) -> Problem {
        let problem = |code, predicate: &str| Problem::new(code, format!("{subject} {predicate}."));
        let blame = |Move { cell, player }, code, predicate: &str| problem(code, predicate).by(player).at([cell]);
        match self {
            Self::OffBoard(size) => {
                let (width, height) = (size.width(), size.height());
                problem(Code::OffBoard, &format!("is off the board, which is {width} wide and {height} high"))
            }
            // A column's number is also that of its top cell.
            Self::ColumnFull { column } => problem(Code::ColumnFull, "is in a column that is full").at([column]),
            Self::CellTaken { cell, holder } => {
                problem(Code::CellTaken, &format!("is on a cell that already holds an {holder}")).at([cell])
            }
            Self::Floating(step) => {
                blame(step, Code::FloatingMark, "is above an empty cell, but a mark falls as far as it can")
            }
            Self::OutOfTurn(step) => {
                blame(step, Code::WrongTurn, &format!("is out of turn: {} is next", step.player.other()))
            }
            Self::AfterOwnWin(step) => {
                blame(step, Code::WrongTurn, &format!("is out of turn: {} has just made the winning move", step.player))
            }
            Self::AfterDefeat(step) => {
                blame(step, Code::GameOver, &format!("comes too late: {} has already won", step.player.other()))
            }
        }
    }
}
