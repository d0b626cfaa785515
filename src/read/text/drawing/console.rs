//! `console.table` prints a flat array, or one of row strings, as a column of values.

use crate::board::Board;
use crate::read::array;
use crate::read::items::{Items, STRING};
use crate::read::reader::Reader;
use crate::read::text::label::{self, Value};
use crate::read::text::line::Line;
use crate::read::unreadable::Read;

/// `None` if the block is no such table.
pub(super) fn values(block: &[Line], reader: &Reader) -> Option<Read<Board>> {
    let mut rows = block.iter().filter(|line| line.is_row());
    let header = rows.next()?.text;
    if !header.contains("(index)") || !header.contains("Value") {
        return None;
    }
    let mut items = Vec::new();
    for (index, row) in rows.enumerate() {
        let label = label::of_row(row.text).filter(|label| label.value == Value::Number(index))?;
        let value = reader.symbols.bare(label.rest.trim_matches([' ', '\t', '|']));
        items.push(STRING);
        items.extend_from_slice(value.as_bytes());
    }
    Some(array::read(Items::new(&items), reader, true))
}

#[cfg(test)]
mod tests {
    use crate::read::examples::any_size;

    #[test]
    fn a_column_of_values_is_an_array() {
        any_size().reads("(index)|Values\n0|'XO'\n1|' X'", "XO/.X");
    }
}
