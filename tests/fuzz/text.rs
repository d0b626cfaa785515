//! Feeds the reader any text under varied options. The first three bytes pick the options, and the rest is the text.
#![no_main]

use libfuzzer_sys::fuzz_target;
use tictactoe_validator::{Board, Code, Problem, ReadOption, Reader, Rules, Symbols};

const SIDES: [Option<usize>; 8] = [None, None, Some(1), Some(2), Some(3), Some(4), Some(11), Some(2048)];

/// X, O and empty. Most of them collide with something that the reader also takes for decoration.
const SYMBOLS: [[&[&str]; 3]; 10] = [
    [&["1"], &["2"], &["0"]],
    [&["1"], &["-1"], &["0", ""]],
    [&["x"], &["o"], &["b"]],
    [&["A"], &["B"], &[" "]],
    [&["1"], &["11"], &["111"]],
    [&["#"], &["+"], &["=", ":"]],
    [&["|"], &["/"], &[","]],
    [&["🔴", "red"], &["🟡", "│"], &["⚪\u{fe0f}", "\u{a0}"]],
    [&[" "], &[""], &["\n", "\t"]],
    [&["**"], &["[", "`"], &[]],
];

fuzz_target!(|data: &[u8]| {
    let [rules, sides, symbols, text @ ..] = data else { return };
    let (mut reader, width, height) = sized_reader(usize::from(*rules), usize::from(*sides));
    if let Some([x, o, empty]) = SYMBOLS.get(usize::from(*symbols) % (2 * SYMBOLS.len())) {
        reader = reader.with_symbols(Symbols::new(x, o, empty).expect("each symbol has one meaning"));
    }
    let text = String::from_utf8_lossy(text);
    match reader.read(&text) {
        Ok(board) => check_board(&board, width, height),
        Err(problem) => {
            check_refusal(&problem, &text);
            check_advice(&problem, width, height);
        }
    }
});

/// A reader, with the width and the height that it insists on.
fn sized_reader(rules: usize, sides: usize) -> (Reader, Option<usize>, Option<usize>) {
    let Some(rules) = Rules::new(rules % 5) else { return (Reader::classic(), Some(3), Some(3)) };
    let (width, height) = (SIDES[sides % SIDES.len()], SIDES[sides / SIDES.len() % SIDES.len()]);
    let reader = width.into_iter().fold(Reader::new(rules), Reader::with_width);
    (height.into_iter().fold(reader, Reader::with_height), width, height)
}

fn check_board(board: &Board, width: Option<usize>, height: Option<usize>) {
    let size = board.size();
    assert!(width.is_none_or(|width| width == size.width()), "not the width asked for: {board}");
    assert!(height.is_none_or(|height| height == size.height()), "not the height asked for: {board}");
    // Reading millions of padded cells again would slow the search.
    if size.cells() <= 256 {
        let reader = Reader::new(Rules::CLASSIC).with_width(size.width());
        assert_eq!(reader.read(&board.to_string()).as_ref(), Ok(board));
    }
}

fn check_advice(problem: &Problem, width: Option<usize>, height: Option<usize>) {
    assert!(problem.option != Some(ReadOption::Width) || width.is_none(), "the width was given: {problem}");
    assert!(problem.option != Some(ReadOption::Height) || height.is_none(), "the height was given: {problem}");
}

fn check_refusal(problem: &Problem, text: &str) {
    // The reader puts this character in the place of an escaped line end.
    assert!(!problem.message.contains("\\u2028") || text.contains('u') || text.contains('\u{2028}'), "{problem}");
    use Code::{Ambiguous, NotABoard, RaggedRows, TooLarge, UnknownSymbol, WrongSize};
    assert!(matches!(problem.code, NotABoard | UnknownSymbol | RaggedRows | WrongSize | Ambiguous | TooLarge));
    assert!((1..400).contains(&problem.message.encode_utf16().count()), "{problem}");
}
