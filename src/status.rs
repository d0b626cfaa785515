//! Where a legal game stands, in full and as a byte.

use crate::board::{Player, Turn};

/// Where a legal game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Status {
    /// Nobody has a line, a cell is free, and this is who may move.
    Ongoing(Turn),
    /// The board is full and nobody has a line.
    Draw,
    /// This player completed a line with the last move.
    Won(Player),
}

/// What [`validate_batch`](crate::validate_batch) says of a board. Its number is the byte that the npm package returns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(u8)]
pub enum BatchStatus {
    /// Unreachable, past the search limit, or holding a byte other than 0, 1 and 2.
    Invalid = 0,
    /// Valid and not over.
    Ongoing = 1,
    /// Full, with no line.
    Draw = 2,
    /// Won by X.
    XWon = 3,
    /// Won by O.
    OWon = 4,
}

impl BatchStatus {
    pub(crate) const BY_BYTE: [Self; 5] = [Self::Invalid, Self::Ongoing, Self::Draw, Self::XWon, Self::OWon];

    pub(crate) const fn of(status: Option<Status>) -> Self {
        match status {
            None => Self::Invalid,
            Some(Status::Ongoing(_)) => Self::Ongoing,
            Some(Status::Draw) => Self::Draw,
            Some(Status::Won(Player::X)) => Self::XWon,
            Some(Status::Won(Player::O)) => Self::OWon,
        }
    }
}
