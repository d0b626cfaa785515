//! Proof games and repairs, which leave through serde as plain JSON data.

use super::report::Verdict;
use super::settings::Settings;
use crate::repair::repair_if_decided;
use crate::{Board, Edit, Move, Player, Repair};
use serde::ser::{Serialize, SerializeMap, Serializer};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn proof_game(board: Vec<u8>) -> JsValue {
    match Settings::held().judge(board) {
        Verdict::Valid(position) => to_json(&Json(&position.proof_game()[..])),
        _ => JsValue::NULL,
    }
}

#[wasm_bindgen]
pub fn repair(board: Vec<u8>) -> JsValue {
    let settings = Settings::held();
    let repair = settings.read(board).ok().and_then(|board| repair_if_decided(&board, settings.rules));
    repair.map_or(JsValue::NULL, |repair| to_json(&Json(&repair)))
}

fn to_json(value: &impl Serialize) -> JsValue {
    value.serialize(&serde_wasm_bindgen::Serializer::json_compatible()).unwrap_or_else(|_| unreachable!("plain data"))
}

/// Keeps the JavaScript shapes out of the crate's own API.
struct Json<'a, T: ?Sized>(&'a T);

fn mark(mark: Option<Player>) -> &'static str {
    mark.map_or(".", Player::name)
}

impl<T> Serialize for Json<'_, [T]>
where
    for<'a> Json<'a, T>: Serialize,
{
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.iter().map(Json))
    }
}

impl Serialize for Json<'_, Move> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut object = serializer.serialize_map(None)?;
        object.serialize_entry("cell", &(self.0.cell as u32))?;
        object.serialize_entry("player", mark(Some(self.0.player)))?;
        object.end()
    }
}

impl Serialize for Json<'_, Edit> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut object = serializer.serialize_map(None)?;
        object.serialize_entry("cell", &(self.0.cell as u32))?;
        object.serialize_entry("from", mark(self.0.from))?;
        object.serialize_entry("to", mark(self.0.to))?;
        object.end()
    }
}

impl Serialize for Json<'_, Board> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.rows())
    }
}

impl Serialize for Json<'_, Repair> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut object = serializer.serialize_map(None)?;
        object.serialize_entry("rows", &Json(&self.0.board))?;
        object.serialize_entry("edits", &Json::<[Edit]>(&self.0.edits))?;
        object.serialize_entry("minimal", &self.0.minimal)?;
        object.end()
    }
}
