//! Numbers that are no symbols. They are empty cells if each is its cell's own number, and else need `symbols`.

use super::bytes::{is_integer, strip_number};
use super::symbols::{BLANK, Meaning, O, VISIBLE, X};
use crate::message::Excerpt;

#[derive(Default)]
pub(super) struct Numbers {
    /// The number that cell 0 would show.
    base: Option<usize>,
    /// The first cell that holds a number, and that number.
    first: Option<(usize, String)>,
    /// The same for the first number that is not its cell's own.
    misfit: Option<(usize, String)>,
    /// The different numbers, up to one more than `symbols` has keys: 0, 1, 2, and then -1.
    values: Vec<String>,
}

impl Numbers {
    /// The length of the number that `text` starts with or, when `whole`, is.
    pub(super) fn take(&mut self, cell: usize, text: &[u8], whole: bool) -> Option<usize> {
        let rest_after = |base| strip_number(text, cell + base).filter(|rest| !whole || rest.is_empty());
        let own = (0..2)
            .filter(|&base| self.base.is_none_or(|used| used == base))
            .find_map(|base| Some((base, rest_after(base)?)));
        let length = match own {
            Some((base, rest)) => {
                self.base = Some(base);
                text.len() - rest.len()
            }
            None if whole => is_integer(text).then_some(text.len())?,
            None => text[0].is_ascii_digit().then_some(1)?,
        };
        let shown = || Excerpt(&text[..length]).to_string();
        self.first.get_or_insert_with(|| (cell, shown()));
        if own.is_none() {
            self.misfit.get_or_insert_with(|| (cell, shown()));
        }
        if self.values.len() <= 3 && !self.values.iter().any(|value| value.as_bytes() == &text[..length]) {
            let value = shown();
            let place = self.values.iter().take_while(|other| (other.len(), *other) < (value.len(), &value)).count();
            self.values.insert(place, value);
        }
        Some(length)
    }

    pub(super) fn are_none(&self) -> bool {
        self.first.is_none()
    }

    /// The cell and the number to blame, unless the numbers are the only empty cells and each is its cell's own.
    pub(super) fn unclear(&self, seen: Meaning) -> Option<&(usize, String)> {
        self.misfit.as_ref().or(self.first.as_ref().filter(|_| seen & (VISIBLE | BLANK) != 0))
    }

    /// `x: 1, o: 2, empty: 0`: the numbers, dealt out to the keys for which no symbol was `seen`.
    pub(super) fn example(&self, seen: Meaning, quote: &str) -> Option<String> {
        let mut values: Vec<&str> = self.values.iter().map(String::as_str).collect();
        // A zero is likeliest to be an empty cell, but beside an X it is an O.
        let zero_is_empty = values[0] == "0" && seen & (VISIBLE | BLANK) == 0 && seen & (X | O) != X;
        let empty = zero_is_empty.then(|| values.remove(0));
        // A board of 0, 1 and 2 need not show both players, and some of its numbers may have passed for labels.
        if zero_is_empty && seen & (X | O) == 0 && values.iter().all(|value| ["1", "2"].contains(value)) {
            values = vec!["1", "2"];
        }
        let mut values = values.into_iter();
        let x = if seen & X == 0 { values.next() } else { None };
        let o = if seen & O == 0 { values.next() } else { None };
        let empty = empty.or_else(|| if seen & (VISIBLE | BLANK) == 0 { values.next() } else { None });
        let mut example = String::new();
        for (key, value) in [("x", x), ("o", o), ("empty", empty)] {
            if let Some(value) = value {
                example += &format!("{}{key}: {quote}{value}{quote}", if example.is_empty() { "" } else { ", " });
            }
        }
        values.next().is_none().then_some(example)
    }
}
