//! One buffer that TypeScript writes boards into, where a copy for each would cost as much as checking it.
//!
//! A batch streams through it, so that wasm memory does not grow with the batch's length.

use super::settings::Settings;
use crate::BatchStatus;
use crate::batch::write_statuses;
use crate::position::status_of_cells;
use crate::scan::Scanner;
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

/// Whether the buffer's characters are a valid board of this size. `None` if they need the reader.
#[wasm_bindgen]
pub fn are_valid_rows(width: usize, height: usize) -> Option<bool> {
    let settings = Settings::held();
    BUFFER.with_borrow_mut(|cells| {
        let (size, rules) = (settings.reader.read_in_place(cells, width, height)?, settings.rules);
        Some(status_of_cells(&Scanner::new(size, rules), size, cells, rules) != BatchStatus::Invalid)
    })
}
