//! Boards of up to 64 cells: a player's marks are one word, with cell `n` at bit `n`.
//!
//! A *window* is `k` consecutive cells in one direction. A player has a line when they fill a window.

use crate::board::{DIRECTIONS, Player, Size, step};
use crate::rules::{Rules, Win};
use crate::status::Status;

/// Where the windows of one size and `k` lie.
pub(crate) struct Bitboard {
    pub(crate) size: Size,
    pub(super) k: usize,
    directions: [Windows; 4],
}

/// The windows that run in one direction.
#[derive(Clone, Copy)]
struct Windows {
    step: usize,
    /// The cells from which a window stays on the board.
    starts: u64,
    /// The cells of a window, with its start at bit 0.
    shape: u64,
}

/// `count` copies of `bits`, `distance` apart.
const fn repeat(bits: u64, distance: usize, mut count: usize) -> u64 {
    let mut all = 0;
    while count > 0 {
        count -= 1;
        all |= bits << (count * distance);
    }
    all
}

/// Bit 0 of each of eight bytes, side by side: the multiplier moves byte `n`'s bit to bit `56 + n`.
fn gather(bytes: u64) -> u64 {
    (bytes & 0x0101_0101_0101_0101).wrapping_mul(0x0102_0408_1020_4080) >> 56
}

/// `player`'s marks among at most 64 cells.
pub(crate) fn marks_of(cells: &[u8], player: Player) -> u64 {
    let marks_in = |eight: &[u8; 8]| gather(u64::from_le_bytes(*eight) >> player.index());
    let Some(last_eight) = cells.last_chunk() else {
        return cells.iter().rev().fold(0, |word, &cell| word << 1 | u64::from(cell == player as u8));
    };
    // The last eight cells may overlap the others, which only sets the same bits again.
    let mut word = marks_in(last_eight) << (cells.len() - 8);
    for (index, eight) in cells.as_chunks().0.iter().enumerate() {
        word |= marks_in(eight) << (8 * index);
    }
    word
}

/// X's and O's marks, from at most 64 cells.
pub(crate) fn pack(cells: &[u8]) -> [u64; 2] {
    [marks_of(cells, Player::X), marks_of(cells, Player::O)]
}

impl Bitboard {
    pub(crate) const CLASSIC: Self = Self::new(Size::CLASSIC, Rules::CLASSIC.k()).unwrap();

    /// `None` if the board does not fit a word.
    pub(super) const fn new(size: Size, k: usize) -> Option<Self> {
        if size.cells() > 64 {
            return None;
        }
        let mut directions = [Windows { step: 0, starts: 0, shape: 0 }; 4];
        let mut index = 0;
        while index < directions.len() {
            let (down, across) = DIRECTIONS[index];
            let rows = size.height().saturating_sub((k - 1) * down.unsigned_abs());
            let columns = size.width().saturating_sub((k - 1) * across.unsigned_abs());
            if rows > 0 && columns > 0 {
                let step = step(DIRECTIONS[index], size.width());
                let first_column = if across < 0 { k - 1 } else { 0 };
                let starts = repeat(u64::MAX >> (64 - columns) << first_column, size.width(), rows);
                directions[index] = Windows { step, starts, shape: repeat(1, step, k) };
            }
            index += 1;
        }
        Some(Self { size, k, directions })
    }

    /// The cells at which a window filled by `marks` starts, in one direction. Each pass doubles the length found.
    const fn filled(&self, windows: Windows, marks: u64) -> u64 {
        let (mut starts, mut length) = (marks, 1);
        // Stopping as soon as no start is left would cost more in mispredicted branches than it saves.
        while 2 * length < self.k {
            starts &= starts >> (length * windows.step);
            length *= 2;
        }
        windows.starts & starts & starts >> ((self.k - length) * windows.step)
    }

    /// The cells at which one starts in any direction.
    pub(crate) fn window_starts(&self, marks: u64) -> u64 {
        self.directions.iter().fold(0, |starts, &windows| starts | self.filled(windows, marks))
    }

    /// The cells that lie in every window that `marks` fills. `None` if it fills none.
    pub(crate) const fn completing_cells(&self, marks: u64) -> Option<u64> {
        let (mut has_line, mut in_every_window) = (false, marks);
        let mut index = 0;
        while index < self.directions.len() && in_every_window != 0 {
            let windows = self.directions[index];
            let mut starts = self.filled(windows, marks);
            while starts != 0 {
                in_every_window &= windows.shape << starts.trailing_zeros();
                has_line = true;
                starts &= starts - 1;
            }
            index += 1;
        }
        if has_line { Some(in_every_window) } else { None }
    }

    pub(crate) const fn win(&self, marks: u64) -> Win {
        match self.completing_cells(marks) {
            None => Win::None,
            Some(0) => Win::Separate,
            Some(_) => Win::ByOneMark,
        }
    }

    /// The status of X's and O's marks by counts and lines alone.
    pub(crate) fn status(&self, [x, o]: [u64; 2], rules: Rules) -> Option<Status> {
        let lead = x.count_ones() as isize - o.count_ones() as isize;
        rules.next_turn(lead).ok()?;
        rules.status(lead, [self.win(x), self.win(o)], (x | o).count_ones() as usize == self.size.cells())
    }

    /// Whether a player can hold `marks` in a game that `winner` has won, or nobody has.
    pub(crate) fn permits(&self, marks: u64, holder: Player, winner: Option<Player>) -> bool {
        match self.win(marks) {
            Win::None => true,
            Win::ByOneMark => winner == Some(holder),
            Win::Separate => false,
        }
    }
}
