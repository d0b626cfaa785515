//! The one place that chooses how a board is scanned.

use super::bitboard::Bitboard;
use crate::board::Size;
use crate::rules::Rules;

/// Worked out by the compiler, since that takes as long as judging a board.
const CONNECT_FOUR: Bitboard = Bitboard::new(Size::new(7, 6).unwrap(), 4).unwrap();

pub(crate) enum Scanner {
    /// 3×3 with three in a row, in the plain game: tables.
    Classic,
    /// Up to 64 cells: a word for each player.
    Word(Bitboard),
    /// Any size: a bit a cell.
    Plane,
}

impl Scanner {
    pub(crate) fn new(size: Size, rules: Rules) -> Self {
        if size == Size::CLASSIC && rules.with_first(Rules::CLASSIC.first()) == Rules::CLASSIC {
            return Self::Classic;
        }
        if size == CONNECT_FOUR.size && rules.k() == CONNECT_FOUR.k {
            return Self::Word(CONNECT_FOUR);
        }
        Bitboard::new(size, rules.k()).map_or(Self::Plane, Self::Word)
    }

    pub(crate) fn bitboard(&self) -> Option<&Bitboard> {
        match self {
            Self::Classic => Some(&Bitboard::CLASSIC),
            Self::Word(bitboard) => Some(bitboard),
            Self::Plane => None,
        }
    }
}
