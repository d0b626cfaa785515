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
        *word &= near >> shift | far.unbounded_shl(64 - shift as u32);
        length = if *word == 0 { length } else { index - skip + 1 };
        near = far;
    }
    &mut words[..length]
}

impl Plane {
    /// `player`'s marks. Every row ends in a spare bit, so that no run wraps around an edge.
    pub(crate) fn of_marks(board: &Board, player: Player) -> Self {
        let (width, height) = (board.size().width(), board.size().height());
        let stride = width + 1;
        let mut words = vec![0; stride * height / 64 + 2];
        for row in 0..height {
            let cells = &board.bytes()[row * width..][..width];
            for (index, part) in cells.chunks(64).enumerate() {
                let (marks, start) = (marks_of(part, player), row * stride + 64 * index);
                let (word, shift) = (start / 64, start % 64);
                words[word] |= marks << shift;
                words[word + 1] |= marks.unbounded_shr(64 - shift as u32);
            }
        }
        Self { words, stride }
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
