//! The constants that TypeScript must agree on. The build writes them to the module `#boundary`.

use super::report::turn_name;
use super::settings::NOTATIONS;
use super::{classic, packed};
use crate::read::{items, regular, shape};
use crate::rules::MAX_RENJU_SIDE;
use crate::{BatchStatus, Size, Turn, Variant};
use std::fmt::Display;
use wasm_bindgen::prelude::*;

const NUMBERS: &[(&str, usize)] = &[
    ("MAX_SIDE", Size::MAX_SIDE),
    ("MAX_CELLS", Size::MAX_CELLS),
    ("MAX_RENJU_SIDE", MAX_RENJU_SIDE),
    ("MAX_TEXT", shape::MAX_TEXT),
    ("STRING", items::STRING as usize),
    ("VALUE", items::VALUE as usize),
    ("OPEN", items::OPEN as usize),
    ("CLOSE", items::CLOSE as usize),
    ("OTHER", items::OTHER as usize),
    ("TOO_LARGE", items::TOO_LARGE as usize),
    ("REGULAR", packed::REGULAR as usize),
    ("NO_CELL", regular::NO_CELL as usize),
    ("DECLINED", classic::DECLINED as usize),
];

/// The constants as JSON. Only the build calls this, and then takes it out of the wasm.
#[wasm_bindgen]
pub fn boundary() -> String {
    let numbers = NUMBERS.iter().map(|&(name, number)| (name.into(), number.to_string()));
    let tables = [
        ("TURNS", object([Turn::X, Turn::O, Turn::Either].map(|turn| (turn_name(turn).into(), turn as u8)))),
        ("BATCH_STATUS", object(BatchStatus::BY_BYTE.map(|status| (format!("{status:?}"), status as u8)))),
        ("VARIANTS", object(Variant::ALL.map(|variant| (format!("{variant:?}"), variant as u8)))),
        ("VALUE_CODES", object(super::value_codes::ALL.map(|(name, code)| (name.into(), code)))),
        ("NOTATIONS", object(NOTATIONS.map(|(name, notation)| (name.into(), notation as u8)))),
    ];
    object(numbers.chain(tables.map(|(name, table)| (name.into(), table))))
}

fn object(entries: impl IntoIterator<Item = (String, impl Display)>) -> String {
    let entry = |(name, value)| format!("\"{name}\": {value}");
    format!("{{{}}}", entries.into_iter().map(entry).collect::<Vec<_>>().join(", "))
}
