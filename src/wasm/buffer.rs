//! The buffer that a batch streams through, so that wasm memory does not grow with the batch's length.

use super::settings::Settings;
use crate::batch::write_statuses;
use std::cell::RefCell;
use wasm_bindgen::prelude::*;

thread_local! {
    static BUFFER: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
}

/// Makes the buffer `length` bytes long, and returns its address.
#[wasm_bindgen]
pub fn buffer(length: usize) -> *const u8 {
    BUFFER.with_borrow_mut(|buffer| {
        buffer.resize(length, 0);
        buffer.as_mut_ptr().cast_const()
    })
}

/// Checks the first `boards` boards in the buffer, and writes their statuses right after them.
#[wasm_bindgen]
pub fn batch_run(boards: usize) {
    let Settings { size, rules, .. } = *Settings::held();
    BUFFER.with_borrow_mut(|buffer| {
        let (cells, statuses) = buffer.split_at_mut(boards * size.cells());
        write_statuses(cells, size, rules, &mut statuses[..boards]);
    });
}
