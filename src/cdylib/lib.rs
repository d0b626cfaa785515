//! Links the exports of `src/wasm` into a module, with an allocator and a panic hook.

#[cfg(target_arch = "wasm32")]
mod allocator;

use tictactoe_validator as _;

#[wasm_bindgen::prelude::wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}
