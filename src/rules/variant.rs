//! What each variant means. No other code looks at a [`Variant`]: it asks one of the questions here.
//!
//! The answers cannot be compared, only matched. So a new variant stops compilation here, and a new answer stops it
//! wherever that answer matters.

use super::Rules;
use crate::board::{Player, Size};

pub(crate) const RENJU_K: usize = 5;
pub(crate) const MAX_RENJU_SIDE: usize = 25;

/// Where a mark may be put, and which runs win.
///
/// ```
/// use tictactoe_validator::{Board, Rules, Variant};
///
/// let board: Board = ".../.O./.X.".parse()?;
/// let upside_down: Board = ".X./.O./...".parse()?;
/// let rules = Rules::CLASSIC.with_variant(Variant::Gravity);
/// assert!(board.is_valid(rules) && !upside_down.is_valid(rules));
/// # Ok::<(), tictactoe_validator::Problem>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Variant {
    /// Any empty cell may be played, and `k` or more in a row win, as in tic-tac-toe.
    Plain,
    /// A mark falls to the lowest empty cell of its column, as in Connect Four. The last row is the bottom.
    Gravity,
    /// Only exactly `k` in a row win, and play goes on after a longer run, as in standard gomoku.
    OverlinesIgnored,
    /// X starts, wins with exactly five, and may not play a [foul](crate::Board::fouls). O wins with five or more.
    /// With a side over 25, every board and every move is [`TooLarge`](crate::Code::TooLarge).
    Renju,
}

impl Variant {
    /// In the order of their numbers.
    pub(crate) const ALL: [Self; 4] = [Self::Plain, Self::Gravity, Self::OverlinesIgnored, Self::Renju];
}

/// Where a mark may go.
#[derive(Clone, Copy)]
pub(crate) enum Placement {
    /// On any empty cell.
    Anywhere,
    /// On the lowest empty cell of a column.
    Falling,
    /// On any empty cell, but for X not where it is a foul.
    NoFouls,
}

/// Which of a player's runs are lines. None is shorter than `k`, since a scan looks only where `k` in a row start.
#[derive(Clone, Copy)]
enum WinningRuns {
    KOrMore,
    ExactlyK,
}

/// How an order of moves is found for a board. Each way is exact only for the rules that it names.
#[derive(Clone, Copy)]
pub(crate) enum MoveOrder {
    /// Marks go anywhere and `k` or more win, so any order will do and nothing is searched.
    Any,
    /// Marks fall and `k` or more win: a search interleaves the columns.
    Columns,
    /// Marks go anywhere and a longer run may not win: a search takes the overlines apart.
    Overlines,
    /// X may not foul: a search takes both players' marks back in turns.
    Fouls,
}

impl Rules {
    /// The same game in another variant. The default is [`Variant::Plain`]. Renju also sets `k` to 5, and X first.
    #[must_use]
    pub const fn with_variant(self, variant: Variant) -> Self {
        match variant {
            Variant::Plain | Variant::Gravity | Variant::OverlinesIgnored => Self { variant, ..self },
            Variant::Renju => Self::RENJU,
        }
    }

    pub(crate) const fn placement(self) -> Placement {
        match self.variant {
            Variant::Plain | Variant::OverlinesIgnored => Placement::Anywhere,
            Variant::Gravity => Placement::Falling,
            Variant::Renju => Placement::NoFouls,
        }
    }

    /// Whether a move is a column, and not a cell.
    pub(crate) const fn marks_fall(self) -> bool {
        match self.placement() {
            Placement::Anywhere | Placement::NoFouls => false,
            Placement::Falling => true,
        }
    }

    pub(crate) const fn has_fouls(self) -> bool {
        match self.placement() {
            Placement::Anywhere | Placement::Falling => false,
            Placement::NoFouls => true,
        }
    }

    /// Whether the game can be played on a board of this size.
    pub(crate) const fn fit(self, size: Size) -> bool {
        !self.has_fouls() || (size.width() <= MAX_RENJU_SIDE && size.height() <= MAX_RENJU_SIDE)
    }

    const fn winning_runs(self, player: Player) -> WinningRuns {
        match (self.variant, player) {
            (Variant::Plain | Variant::Gravity, _) | (Variant::Renju, Player::O) => WinningRuns::KOrMore,
            (Variant::OverlinesIgnored, _) | (Variant::Renju, Player::X) => WinningRuns::ExactlyK,
        }
    }

    pub(crate) const fn move_order(self) -> MoveOrder {
        match self.variant {
            Variant::Plain => MoveOrder::Any,
            Variant::Gravity => MoveOrder::Columns,
            Variant::OverlinesIgnored => MoveOrder::Overlines,
            Variant::Renju => MoveOrder::Fouls,
        }
    }

    /// Whether a maximal run of `player`'s marks of this length is a line.
    pub(crate) const fn is_line(self, player: Player, length: usize) -> bool {
        match self.winning_runs(player) {
            WinningRuns::KOrMore => length >= self.k,
            WinningRuns::ExactlyK => length == self.k,
        }
    }
}
