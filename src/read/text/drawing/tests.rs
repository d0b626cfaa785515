//! Each stage by itself.

use super::rows::{Origin, Rows, Sides};
use super::{dashes, labels, normalise, slashes, strokes};
use crate::read::Reader;
use crate::rules::Rules;

fn joined(rows: &Rows) -> String {
    String::from_utf8(rows.lines.join(&b'/')).unwrap()
}

fn bare<'a>(text: &'a str, Reader { shape, symbols }: &'a Reader) -> Rows<'a> {
    let lines = slashes::split(text.as_bytes(), *shape).unwrap();
    Rows { lines, symbols, shape: *shape, origin: Origin::Bare, sides: Sides::Unknown, columns: None }
}

#[test]
fn normalising_leaves_a_byte_for_each_stroke() {
    let reader = Reader::classic();
    for (text, expected, sides) in [("│**X**\u{a0}│", "|X |", Sides::Unknown), ("[X] [ ]", "|X| |", Sides::Brackets)]
    {
        assert_eq!(normalise::normalise(text.as_bytes(), &reader.symbols).unwrap(), (expected.into(), sides));
    }
}

#[test]
fn a_last_slash_starts_a_row_only_if_the_height_needs_it() {
    let split = |text: &str| slashes::split(text.as_bytes(), Reader::classic().shape).unwrap().len();
    assert_eq!([split("X//"), split("X/O/X/"), split("X\r\nO\rX\n")], [3, 3, 3]);
}

#[test]
fn dashes_are_a_sure_rule_only_without_the_form_of_a_row() {
    let reader = Reader::new(Rules::CLASSIC);
    let kept = |text| joined(&strokes::without_sure_rules(&bare(text, &reader)).rows);
    assert_eq!(kept("X|O\n---\nO|X"), "X|O/O|X");
    assert_eq!(kept("X|O\n-|-\nO|X"), "X|O/-|-/O|X");
}

#[test]
fn a_known_height_makes_rules_of_some_rows_of_dashes() {
    let reader = Reader::new(Rules::CLASSIC).with_height(2);
    let offers = dashes::offers(bare("XO\n--\nOX", &reader), None).unwrap();
    assert_eq!(offers.iter().map(joined).collect::<Vec<_>>(), ["XO/OX"]);
}

#[test]
fn labels_are_offered_off_first_and_then_as_cells() {
    let reader = Reader::new(Rules::CLASSIC);
    let offers = labels::offers(&strokes::without_sure_rules(&bare(" ab\n1XO\n2OX", &reader)));
    assert_eq!(offers.iter().map(|body| joined(&body.rows)).collect::<Vec<_>>(), ["XO/OX", "1XO/2OX", " ab/1XO/2OX"]);
}

#[test]
fn the_crate_has_the_limit_for_a_known_size() {
    let longest = format!("XO./.X./O..{}", "\n".repeat((256 << 10) + 64 * 9 - 11));
    assert!(Reader::classic().read(&longest).is_ok());
    assert_eq!(Reader::classic().read(&(longest + "\n")).unwrap_err().code, crate::Code::TooLarge);
}
