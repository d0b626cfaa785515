//! Why a move is refused. It stays a value until someone who knows what to call the move puts it into words.

use crate::board::{Move, Player, Size};
use crate::problem::{Code, Problem};
use crate::renju::Foul;

/// In the order of [`DIRECTIONS`](crate::board::DIRECTIONS).
const DIRECTION_NAMES: [&str; 4] = ["its row", "its rising diagonal", "its column", "its falling diagonal"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Refusal {
    OffBoard(Size),
    ColumnFull { column: usize },
    CellTaken { cell: usize, holder: Player },
    Floating(Move),
    OutOfTurn(Move),
    AfterOwnWin(Move),
    AfterDefeat(Move),
    AfterDraw(Move),
    Foul(Move, Foul),
    TooLarge,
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
            Self::AfterDraw(step) => blame(step, Code::GameOver, "comes too late: the game is drawn"),
            Self::Foul(step, foul) => blame(step, foul.code, &format!("is a foul: it makes {}", what_is_made(foul))),
            Self::TooLarge => problem(Code::TooLarge, "is on a board that is too large for renju"),
        }
    }
}

/// "a double-three in its row and its column".
fn what_is_made(Foul { code, made }: Foul) -> String {
    let article = if code == Code::Overline { "an" } else { "a" };
    let directions: Vec<&str> =
        DIRECTION_NAMES.into_iter().zip(made).filter(|&(_, count)| count > 0).map(|(name, _)| name).collect();
    format!("{article} {} in {}", code.as_str(), directions.join(" and "))
}
