//! The fast path: a 3×3 board arrives as nine character codes, and nothing is allocated on the way to a boolean.
#![expect(clippy::too_many_arguments, reason = "arguments are the cheapest way into wasm")]

use super::report::{Verdict, publish};
use super::settings::turn;
use crate::read::symbols::default_cell;
use crate::scan::classic::{CELLS, status};
use crate::{BatchStatus, Board, Position, Rules, Size, Turn};
use std::ptr;
use wasm_bindgen::prelude::*;

/// For each ASCII character: bit 0 for X, bit 9 for O, bit 18 for no symbol. DEL stands in for all the others.
type Table = [u32; 128];

const fn table(only: Option<[u8; 3]>) -> Table {
    let mut table = [0; 128];
    let mut code = 0;
    while code < 128 {
        let allowed = match only {
            Some([a, b, c]) => code == a || code == b || code == c,
            None => true,
        };
        table[code as usize] = match default_cell(code) {
            Some(cell) if allowed => (cell as u32 & 1) | (cell as u32 >> 1) << CELLS,
            _ => 1 << (2 * CELLS),
        };
        code += 1;
    }
    table
}

static STRICT: Table = table(Some(*b"XO "));
static DEFAULT: Table = table(None);

/// X's and O's marks, or `None` if a character is not in the table.
#[inline(always)]
fn marks(table: &Table, codes: [u32; CELLS]) -> Option<[u32; 2]> {
    let bits = |cell: usize| table[codes[cell].min(127) as usize] << cell;
    let all = bits(0) | bits(1) | bits(2) | bits(3) | bits(4) | bits(5) | bits(6) | bits(7) | bits(8);
    (all >> (2 * CELLS) == 0).then_some([all % (1 << CELLS), all >> CELLS])
}

/// 1 if the board is valid and written in X, O and space, else 0.
#[wasm_bindgen]
pub fn classic_strict(a: u32, b: u32, c: u32, d: u32, e: u32, f: u32, g: u32, h: u32, i: u32) -> i32 {
    marks(&STRICT, [a, b, c, d, e, f, g, h, i])
        .map_or(0, |[x, o]| i32::from(status(x, o, Turn::X) != BatchStatus::Invalid as u8))
}

/// The board's [`BatchStatus`], or -1 if it needs the reader.
#[wasm_bindgen]
pub fn classic_status(a: u32, b: u32, c: u32, d: u32, e: u32, f: u32, g: u32, h: u32, i: u32, first: u32) -> i32 {
    marks(&DEFAULT, [a, b, c, d, e, f, g, h, i]).map_or(-1, |[x, o]| i32::from(status(x, o, turn(first))))
}

/// Reports a verdict, or returns null if the board needs the reader.
#[wasm_bindgen]
pub fn classic_verdict(
    a: u32,
    b: u32,
    c: u32,
    d: u32,
    e: u32,
    f: u32,
    g: u32,
    h: u32,
    i: u32,
    first: u32,
) -> *const u32 {
    let Some([x, o]) = marks(&DEFAULT, [a, b, c, d, e, f, g, h, i]) else { return ptr::null() };
    let cells = (0..CELLS).map(|cell| (x >> cell & 1 | (o >> cell & 1) << 1) as u8).collect();
    let verdict =
        Verdict::from(Position::new(Board::from_bytes(Size::CLASSIC, cells), Rules::CLASSIC.with_first(turn(first))));
    publish(&|report| report.verdict(&verdict))
}
