//! Labels are numbers from 0 or 1, or letters from A, in order. `Row` or `Col` may stand before each.

/// No side is longer than a number of this many digits.
const MOST_DIGITS: usize = 4;
/// The order matters: a name that starts with another comes before it.
const NAMES: [&str; 3] = ["row", "column", "col"];

/// What a label counts with. Every number is less than every letter.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub(super) enum Value {
    Number(usize),
    /// In upper case.
    Letter(u8),
}

impl Value {
    pub(super) fn is_first(self) -> bool {
        matches!(self, Self::Number(0 | 1) | Self::Letter(b'A'))
    }

    pub(super) fn is_one_more_than(self, other: Self) -> bool {
        match (other, self) {
            (Self::Number(low), Self::Number(high)) => high == low + 1,
            (Self::Letter(low), Self::Letter(high)) => high == low + 1,
            _ => false,
        }
    }

    fn follows(self, other: Self) -> bool {
        let shows_last_digit = other == Self::Number(9) && self == Self::Number(0);
        // Go and its like leave out the I.
        let skips_i = other == Self::Letter(b'H') && self == Self::Letter(b'J');
        self.is_one_more_than(other) || shows_last_digit || skips_i
    }
}

pub(super) struct Label<'a> {
    pub(super) value: Value,
    /// Its number or its letter.
    pub(super) text: &'a str,
    /// Whether `Row` or `Col` stands before it.
    pub(super) is_named: bool,
    /// What follows it in the line.
    pub(super) rest: &'a str,
}

/// What may be the label at the start of a row.
pub(super) fn of_row(line: &str) -> Option<Label<'_>> {
    at_start(line.trim_start_matches([' ', '\t', '|', '"', '[']))
}

/// The label of each line, if all have one and they are in order.
pub(super) fn of_rows<'a>(lines: impl Iterator<Item = &'a str>) -> Option<Vec<Label<'a>>> {
    let labels: Vec<Label> = lines.map(of_row).collect::<Option<_>>()?;
    let values: Vec<Value> = labels.iter().map(|label| label.value).collect();
    are_in_order(&values).then_some(labels)
}

/// The label that is all of `text`.
pub(super) fn whole(text: &str) -> Option<Label<'_>> {
    at_start(text).filter(|label| label.rest.is_empty())
}

fn at_start(named: &str) -> Option<Label<'_>> {
    let bare = without_name(named);
    let digits = bare.bytes().take(MOST_DIGITS).take_while(u8::is_ascii_digit).count();
    let (value, length) = if digits > 0 {
        (Value::Number(bare[..digits].parse().ok()?), digits)
    } else {
        let letter = bare.bytes().next().filter(u8::is_ascii_alphabetic)?;
        (Value::Letter(letter.to_ascii_uppercase()), 1)
    };
    let (text, rest) = bare.split_at(length);
    Some(Label { value, text, is_named: bare.len() < named.len(), rest })
}

pub(super) fn without_name(text: &str) -> &str {
    let starts_text = |name: &&str| text.get(..name.len()).is_some_and(|start| start.eq_ignore_ascii_case(name));
    match NAMES.into_iter().find(starts_text) {
        Some(name) => text[name.len()..].trim_start_matches([' ', '_']),
        None => text,
    }
}

/// Whether two or more `values` count up from the first label, or down to it.
pub(super) fn are_in_order(values: &[Value]) -> bool {
    let [first, .., last] = *values else { return false };
    let count_up = first.is_first() && values.is_sorted_by(|left, right| right.follows(*left));
    let count_down = last.is_first() && values.is_sorted_by(|left, right| left.follows(*right));
    count_up || count_down
}

#[cfg(test)]
mod tests {
    use super::*;

    fn in_order(labels: &str) -> bool {
        are_in_order(&labels.split(' ').map(|text| whole(text).unwrap().value).collect::<Vec<_>>())
    }

    #[test]
    fn a_label_may_have_a_name_and_stand_in_a_frame() {
        let label = of_row("| Row 12: X").unwrap();
        assert_eq!((label.value, label.text, label.rest), (Value::Number(12), "12", ": X"));
        assert!(label.is_named);
    }

    #[test]
    fn labels_count_from_the_start_or_down_to_it() {
        for labels in ["0 1", "1 2", "a B", "2 1"] {
            assert!(in_order(labels), "{labels}");
        }
        for labels in ["1", "2 3", "1 3", "1 B"] {
            assert!(!in_order(labels), "{labels}");
        }
    }

    #[test]
    fn numbers_may_show_their_last_digit_and_letters_may_skip_the_i() {
        assert!(in_order("1 2 3 4 5 6 7 8 9 0 1"));
        assert!(in_order("A B C D E F G H J"));
    }
}
