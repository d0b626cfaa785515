//! The one place that chooses how a board is scanned.

use super::bitboard::{Bitboard, pack};
use super::classic;
use crate::board::Size;
use crate::rules::Rules;
use crate::status::BatchStatus;

pub(crate) enum Scanner {
    /// 3×3 with three in a row: tables.
    Classic,
    /// Up to 64 cells: a word for each player.
    Word(Bitboard),
    /// Any size: a bit a cell.
    Plane,
}

impl Scanner {
    pub(crate) fn new(size: Size, k: usize) -> Self {
        if size == Size::CLASSIC && k == Rules::CLASSIC.k() {
            return Self::Classic;
        }
        Bitboard::new(size, k).map_or(Self::Plane, Self::Word)
    }

    pub(crate) fn bitboard(&self) -> Option<&Bitboard> {
        match self {
            Self::Classic => Some(&Bitboard::CLASSIC),
            Self::Word(bitboard) => Some(bitboard),
            Self::Plane => None,
        }
    }

    /// The status of a board that fits a word, with nothing allocated. `None` for a larger one.
    pub(crate) fn status_in_a_word(&self, cells: &[u8], rules: Rules) -> Option<BatchStatus> {
        match self {
            Self::Classic => {
                let [x, o] = pack(cells);
                Some(BatchStatus::BY_BYTE[usize::from(classic::status(x as u32, o as u32, rules.first()))])
            }
            Self::Word(bitboard) => Some(BatchStatus::of(bitboard.status(cells, rules))),
            Self::Plane => None,
        }
    }
}
