//! The rules of the game, in terms of counts and wins. Every way of scanning a board ends here.

mod variant;

pub use variant::Variant;
pub(crate) use variant::{MAX_RENJU_SIDE, MoveOrder, Placement, RENJU_K};

use crate::board::{Player, Turn, is_side};
use crate::status::Status;

/// How many marks in a row win, who moves first, and the variant of the game.
///
/// ```
/// use tictactoe_validator::{Rules, Variant};
///
/// let in_a_row = |k| Rules::new(k).unwrap();
/// assert_eq!(Rules::CONNECT_FOUR, in_a_row(4).with_variant(Variant::Gravity));
/// assert_eq!(Rules::GOMOKU, in_a_row(5).with_variant(Variant::OverlinesIgnored));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    k: usize,
    first: Turn,
    variant: Variant,
}

/// What one player's lines amount to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Win {
    None,
    /// Taking back some one mark leaves no line.
    ByOneMark,
    /// Whichever mark is taken back, a line is left.
    Separate,
}

impl Rules {
    /// Three in a row, X first.
    pub const CLASSIC: Self = Self { k: 3, first: Turn::X, variant: Variant::Plain };

    /// Four in a row, with marks that fall. It is played on [`Size::CONNECT_FOUR`](crate::Size::CONNECT_FOUR).
    pub const CONNECT_FOUR: Self = Self { k: 4, first: Turn::X, variant: Variant::Gravity };

    /// Exactly five in a row. It is played on [`Size::GOMOKU`](crate::Size::GOMOKU).
    pub const GOMOKU: Self = Self { k: 5, first: Turn::X, variant: Variant::OverlinesIgnored };

    /// Five in a row, with fouls for X. It is played on [`Size::RENJU`](crate::Size::RENJU).
    pub const RENJU: Self = Self { k: RENJU_K, first: Turn::X, variant: Variant::Renju };

    /// `k` in a row, X first. `None` if `k` is 0 or more than [`Size::MAX_SIDE`](crate::Size::MAX_SIDE).
    pub const fn new(k: usize) -> Option<Self> {
        if is_side(k) { Some(Self { k, ..Self::CLASSIC }) } else { None }
    }

    /// The same game with another first player, except in renju.
    #[must_use]
    pub const fn with_first(self, first: Turn) -> Self {
        Self { first, ..self }.with_variant(self.variant)
    }

    /// How many marks in a row win.
    pub const fn k(self) -> usize {
        self.k
    }

    /// Who moves first.
    pub const fn first(self) -> Turn {
        self.first
    }

    /// Where a mark may be put, and which runs win.
    pub const fn variant(self) -> Variant {
        self.variant
    }

    /// Who moves next when X has `lead` more marks than O, or else who has too many.
    pub(crate) const fn next_turn(self, lead: isize) -> Result<Turn, Player> {
        match lead {
            0 => Ok(self.first),
            1 if self.first.allows(Player::X) => Ok(Turn::O),
            -1 if self.first.allows(Player::O) => Ok(Turn::X),
            1.. => Err(Player::X),
            _ => Err(Player::O),
        }
    }

    /// Whether the counts are possible and let `player` be the one who moved last.
    pub(crate) const fn may_have_moved_last(self, player: Player, lead: isize) -> bool {
        matches!(self.next_turn(lead), Ok(turn) if turn.allows(player.other()))
    }

    /// The whole test of the plain game, and the first test of the others. `None` means that no legal game gets here.
    pub(crate) const fn status(self, lead: isize, wins: [Win; 2], full: bool) -> Option<Status> {
        let Ok(turn) = self.next_turn(lead) else { return None };
        let winner = match wins {
            [Win::None, Win::None] => return Some(if full { Status::Draw } else { Status::Ongoing(turn) }),
            [Win::ByOneMark, Win::None] => Player::X,
            [Win::None, Win::ByOneMark] => Player::O,
            _ => return None,
        };
        if self.may_have_moved_last(winner, lead) { Some(Status::Won(winner)) } else { None }
    }
}
