//! Feeds `Game::play_text` any text. The first three bytes pick the options, and the rest is the text.
#![no_main]

use libfuzzer_sys::fuzz_target;
use tictactoe_validator::{Base, Code, Game, Notation, Problem, Rules, Size, Variant};

/// On both sides of where digits and letters stop touching, and of where letters run out.
const SIDES: [usize; 8] = [1, 3, 4, 9, 10, 11, 19, 27];
const BASES: [Option<Base>; 3] = [None, Some(Base::Zero), Some(Base::One)];
const VARIANTS: [Variant; 4] = [Variant::Plain, Variant::Gravity, Variant::OverlinesIgnored, Variant::Renju];
const NOTATIONS: [Notation; 5] =
    [Notation::Cell, Notation::Column, Notation::RowColumn, Notation::ColumnRow, Notation::Algebraic];

fuzz_target!(|data: &[u8]| {
    let [rules, sides, reading, text @ ..] = data else { return };
    let [rules, sides, reading] = [rules, sides, reading].map(|&byte| usize::from(byte));
    let size = Size::new(SIDES[sides % 8], SIDES[sides / 8 % 8]).expect("the sides are in range");
    let rules = Rules::new(2 + rules % 4).expect("k is in range").with_variant(VARIANTS[rules / 4 % 4]);
    let (notation, base) = (NOTATIONS[reading % 5], BASES[reading / 5 % 3]);
    let play = |text: &str, base| {
        let mut game = Game::new(size, rules);
        let result = game.play_text(text, notation, base);
        (game.board().clone(), game.played(), result)
    };

    let text = String::from_utf8_lossy(text);
    let (board, played, result) = play(&text, base);
    assert_eq!((0..size.cells()).filter(|&cell| board.get(cell).is_some()).count(), played);
    let (upper_board, _, upper_result) = play(&text.to_ascii_uppercase(), base);
    assert_eq!((&upper_board, upper_result.is_ok()), (&board, result.is_ok()), "case matters");
    match result {
        Err(problem) => check_refusal(&problem, played),
        Ok(()) => {
            check_nothing_is_lost(&text, notation, played);
            for other in BASES.into_iter().filter(|_| base.is_none()) {
                assert_eq!(play(&text, other), (board.clone(), played, Ok(())), "a base was guessed");
            }
        }
    }
});

/// Apart from move numbers, each letter is one part of a move, and each run of digits at least one.
fn check_nothing_is_lost(text: &str, notation: Notation, played: usize) {
    assert!(text.chars().all(|c| c.is_ascii_alphanumeric() || c.is_whitespace() || ".:,;_()[]{}\u{feff}".contains(c)));
    let is_digit = |character: char| character.is_ascii_digit();
    let numbers = text.split_inclusive(|character| !is_digit(character)).filter(|piece| !piece.ends_with(['.', ':']));
    let lengths: Vec<usize> = numbers.map(|piece| piece.matches(is_digit).count()).filter(|&n| n > 0).collect();
    let letters = text.bytes().filter(u8::is_ascii_alphabetic).count();
    let parts = played * if matches!(notation, Notation::Cell | Notation::Column) { 1 } else { 2 };
    assert!((letters + lengths.len()..=letters + lengths.iter().sum::<usize>()).contains(&parts));
}

fn check_refusal(problem: &Problem, played: usize) {
    use Code::{Ambiguous, CellTaken, ColumnFull, FloatingMark, GameOver, NotAMove, OffBoard};
    let is_renjus = matches!(problem.code, Code::Overline | Code::DoubleFour | Code::DoubleThree | Code::TooLarge);
    assert!(
        is_renjus
            || matches!(
                problem.code,
                Ambiguous | NotAMove | OffBoard | CellTaken | ColumnFull | FloatingMark | GameOver
            )
    );
    assert!(problem.message.encode_utf16().count() < 400, "{problem}");
    // A doubt about the whole text leaves it unplayed. Every other refusal quotes the next move.
    if played == 0 && (problem.code == Ambiguous || problem.message.contains("SGF")) {
        return;
    }
    let quote = problem.message.strip_prefix(&format!("Move {}, \"", played + 1));
    assert!(quote.is_some_and(|quote| !quote.starts_with("\" at line")), "{problem}");
}
