//! The allocator. Rust answers a failed allocation with a bare trap, so this notes the reason for JavaScript to ask.

use std::alloc::{GlobalAlloc, Layout};
use std::sync::atomic::{AtomicBool, Ordering};
use talc::wasm::{WasmDynamicTalc, new_wasm_dynamic_allocator};

/// talc is a quarter the size of the default allocator, and faster.
#[global_allocator]
static ALLOCATOR: Noting = Noting(new_wasm_dynamic_allocator());

static FAILED: AtomicBool = AtomicBool::new(false);

struct Noting(WasmDynamicTalc);

#[expect(unsafe_code, reason = "an allocator has no safe form")]
// SAFETY: every request goes to talc, and every answer comes back, unchanged.
unsafe impl GlobalAlloc for Noting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the caller keeps the same contract with us.
        let address = unsafe { self.0.alloc(layout) };
        FAILED.store(address.is_null(), Ordering::Relaxed);
        address
    }

    unsafe fn dealloc(&self, address: *mut u8, layout: Layout) {
        // SAFETY: the caller keeps the same contract with us.
        unsafe { self.0.dealloc(address, layout) }
    }
}

/// Whether the last allocation failed. It touches nothing else, so it works after a trap.
#[expect(unsafe_code, reason = "an export needs `no_mangle`, and no other symbol has this name")]
#[unsafe(no_mangle)]
extern "C" fn ran_out_of_memory() -> bool {
    FAILED.load(Ordering::Relaxed)
}
