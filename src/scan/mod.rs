//! Counts marks and finds lines.

mod bitboard;
pub(crate) mod classic;
mod lines;
mod plane;
mod runs;
mod scanner;

pub(crate) use bitboard::{Bitboard, pack};
pub(crate) use lines::{LINES_TO_JUDGE, Scan};
pub(crate) use runs::Runs;
pub(crate) use scanner::Scanner;
