//! The crate's public API against oracles that are written from the rules and share no code with it.

mod batches;
mod disputed_cases;
mod games;
mod grid;
mod large_boards;
mod moves;
mod named_positions;
mod notations;
mod oracles;
mod proofs;
mod repairs;
mod samples;
mod small_boards;
mod textbook_methods;
mod variants;
mod verdict;
