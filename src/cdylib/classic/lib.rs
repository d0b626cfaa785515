//! Links the exports of `src/wasm/classic.rs` alone, for apps that need no more than the 3×3 check.

use tictactoe_validator as _;
