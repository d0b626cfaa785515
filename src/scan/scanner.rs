//! The one place that chooses how a board is scanned.

use super::bitboard::{Bitboard, pack};
use super::classic;
use crate::board::Size;
use crate::rules::{Rules, Variant};
use crate::status::BatchStatus;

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
        Bitboard::new(size, rules.k()).map_or(Self::Plane, Self::Word)
    }

    pub(crate) fn bitboard(&self) -> Option<&Bitboard> {
        match self {
            Self::Classic => Some(&Bitboard::CLASSIC),
            Self::Word(bitboard) => Some(bitboard),
            Self::Plane => None,
        }
    }

    /// The status of a board that fits a word, with nothing allocated. `None` for a larger one, and outside the
    /// plain game, where counts and lines do not settle it.
    pub(crate) fn status_in_a_word(&self, cells: &[u8], rules: Rules) -> Option<BatchStatus> {
        match self {
            Self::Classic => {
                let [x, o] = pack(cells);
                Some(BatchStatus::BY_BYTE[usize::from(classic::status(x as u32, o as u32, rules.first()))])
            }
            Self::Word(bitboard) if rules.variant() == Variant::Plain => {
                Some(BatchStatus::of(bitboard.status(cells, rules)))
            }
            _ => None,
        }
    }
}
