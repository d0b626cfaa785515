//! Links the exports of `src/wasm/game.rs` alone, with an allocator, for apps that only play.

#[cfg(target_arch = "wasm32")]
#[path = "../allocator.rs"]
mod allocator;

use tictactoe_validator as _;
