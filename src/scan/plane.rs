//! A set of cells on a board of any size, scanned 64 cells at a time.

use super::bitboard::marks_of;
use crate::board::{Board, DIRECTIONS, Player, step};

/// A bit a cell, `stride` bits a row.
pub(crate) struct Plane {
    words: Vec<u64>,
    stride: usize,
}

/// Keeps the bits that have another `distance` further on. Returns the words up to the last that has a bit left.
fn keep_pairs(words: &mut [u64], distance: usize) -> &mut [u64] {
    let (skip, shift) = (distance / 64, distance % 64);
    let mut length = 0;
    let mut near = words.get(skip).copied().unwrap_or(0);
    for index in skip..words.len() {
        let far = words.get(index + 1).copied().unwrap_or(0);
        let word = &mut words[index - skip];
        // Two shifts, because a shift by 64 would be no shift at all.
        *word &= near >> shift | far << 1 << (63 - shift);
        length = if *word == 0 { length } else { index - skip + 1 };
        near = far;
    }
    &mut words[..length]
}

impl Plane {
    /// `player`'s marks. Every row ends in at least one spare bit, so that no run wraps around an edge.
    pub(crate) fn of_marks(board: &Board, player: Player) -> Self {
        let (width, height) = (board.size().width(), board.size().height());
        let row_words = width / 64 + 1;
        let mut words = vec![0; row_words * height];
        let mut cells = board.bytes();
        for (index, word) in words.iter_mut().enumerate() {
            let part;
            (part, cells) = cells.split_at((width - index % row_words * 64).min(64));
            *word = marks_of(part, player);
        }
        Self { words, stride: row_words * 64 }
    }

    pub(crate) fn stride(&self) -> usize {
        self.stride
    }

    pub(crate) fn count(&self) -> usize {
        self.words.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// The cells at which `k` in a row start. Each pass doubles the length found, so no `k` needs more than 11.
    pub(crate) fn window_starts(&self, k: usize) -> Vec<u64> {
        let (mut all, mut scratch) = (vec![0; self.words.len()], vec![0; self.words.len()]);
        for &direction in &DIRECTIONS {
            scratch.copy_from_slice(&self.words);
            let (mut starts, mut length) = (&mut scratch[..], 1);
            while length < k {
                let growth = length.min(k - length);
                starts = keep_pairs(starts, growth * step(direction, self.stride));
                length += growth;
            }
            for (word, start) in all.iter_mut().zip(starts) {
                *word |= *start;
            }
        }
        all
    }
}
