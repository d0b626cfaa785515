//! Slow ways to the right answer. They use the crate's types as names, and none of its logic.

pub mod game_tree;
pub mod nearest;
pub mod orders;
pub mod replay;
pub mod take_back;
pub mod textbook;
