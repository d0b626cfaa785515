//! The two players, their moves, and whose turn it is.

/// One of the two players, and the mark they play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Player {
    /// Crosses.
    X = 1,
    /// Noughts.
    O = 2,
}

/// The byte of a cell with no mark. A marked cell holds its `Player as u8`.
pub(crate) const EMPTY: u8 = 0;

impl Player {
    pub(crate) const BOTH: [Self; 2] = [Self::X, Self::O];

    /// The opponent.
    pub const fn other(self) -> Self {
        match self {
            Self::X => Self::O,
            Self::O => Self::X,
        }
    }

    pub(crate) const fn name(self) -> &'static str {
        match self {
            Self::X => "X",
            Self::O => "O",
        }
    }

    pub(crate) const fn from_byte(byte: u8) -> Option<Self> {
        match byte {
            1 => Some(Self::X),
            2 => Some(Self::O),
            _ => None,
        }
    }

    /// This player's place in a pair of values, X's first.
    pub(crate) const fn index(self) -> usize {
        self as usize - 1
    }
}

/// How a cell's byte is written: `X`, `O` or `.`.
pub(crate) const fn letter(cell: u8) -> u8 {
    b".XO."[cell as usize & 3]
}

/// A mark put on a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    /// Where: a row-major index from 0.
    pub cell: usize,
    /// By whom.
    pub player: Player,
}

/// Who may make a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Turn {
    /// Only X.
    X = 1,
    /// Only O.
    O = 2,
    /// Either player: who starts is left open, and the marks do not settle it.
    Either = 3,
}

impl Turn {
    /// Whether `player` may make this move.
    pub const fn allows(self, player: Player) -> bool {
        self as u8 & player as u8 != 0
    }

    /// Who takes the move when nobody is named.
    pub(crate) const fn player(self) -> Player {
        if self.allows(Player::X) { Player::X } else { Player::O }
    }
}

impl From<Player> for Turn {
    fn from(player: Player) -> Self {
        match player {
            Player::X => Self::X,
            Player::O => Self::O,
        }
    }
}
