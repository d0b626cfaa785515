//! A batch streams through one buffer, so that wasm memory does not grow with its length.

use super::settings::Settings;
use crate::batch::write_statuses;
use std::cell::RefCell;
use wasm_bindgen::prelude::*;

thread_local! {
    /// Some boards' cells, then a status for each.
    static BUFFER: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
}

/// The address of a buffer of `length` bytes.
#[wasm_bindgen]
pub fn batch_buffer(length: usize) -> *const u8 {
    BUFFER.with_borrow_mut(|buffer| {
        buffer.resize(length, 0);
        buffer.as_mut_ptr().cast_const()
    })
}

/// Checks the first `boards` boards in the buffer, and writes their statuses right after them.
#[wasm_bindgen]
pub fn batch_run(settings: &[u8], boards: usize) {
    let Settings { size, rules, .. } = Settings::new(settings);
    BUFFER.with_borrow_mut(|buffer| {
        let (cells, statuses) = buffer.split_at_mut(boards * size.cells());
        write_statuses(cells, size, rules, &mut statuses[..boards]);
    });
}
