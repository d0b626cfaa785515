//! Plays a text of moves, once nothing casts doubt on the text as a whole.

use super::cursor::{Cursor, quote};
use super::fault::Fault;
use super::numbering::Numbering;
use super::other_formats::{first_player, is_sgf};
use super::outline::Outline;
use super::play::{Moves, replay};
use super::spelling::Spelling;
use super::spot::Spot;
use super::tokens::Token;
use super::{Base, Notation, doubts};
use crate::game::Game;
use crate::message::Count;
use crate::problem::{Code, Problem};
use crate::read::shape::is_too_long;

const SGF: Fault =
    Fault(Code::NotAMove, "is an SGF record, and no list of moves. Give only the values of its B and W properties");
const TWO_SPELLINGS: Fault = Fault(
    Code::Ambiguous,
    "is written unlike the first, so one may be a title. Write all the moves with letters, or all in digits",
);

pub(crate) fn play(game: &mut Game, text: &str, notation: Notation, base: Option<Base>) -> Result<(), Problem> {
    let size = game.board.size();
    if is_too_long(text, Some(size.cells())) {
        return Err(too_large());
    }
    let outline = Outline::new(text);
    if is_sgf(&outline) {
        return Err(SGF.about("The text"));
    }
    let spelling = Spelling::new(notation, size, base, &outline);
    let mut moves = Cursor::new(text, spelling, first_player(&outline, size));
    // If something before the doubted entry is no move, that is the better reason to give.
    if let Some((doubt, entry)) = doubts::find(&outline, spelling)
        && moves.clone().reaches(entry)
    {
        return Err(doubt.about(&quote(text, entry.span())));
    }
    if may_have_numbers_or_two_spellings(text, notation) {
        check_numbers_and_letters(text, moves.clone(), game.played)?;
    }
    replay(game, &mut moves, base)
}

pub(crate) fn too_large() -> Problem {
    Problem::new(Code::TooLarge, "The moves hold too much text for a board of this size.")
}

/// Most texts have neither, and are spared a second walk through their moves. An algebraic move always has a letter.
fn may_have_numbers_or_two_spellings(text: &str, notation: Notation) -> bool {
    let may_have_move_numbers = text.contains('.') || text.contains(':');
    let has_letters = text.bytes().any(|byte| byte.is_ascii_alphabetic());
    may_have_move_numbers || (has_letters && notation != Notation::Algebraic)
}

/// As far as the moves can be read, their numbers must be in step, and all or none of them must have a letter.
fn check_numbers_and_letters(text: &str, mut moves: Cursor, mut played: usize) -> Result<(), Problem> {
    let (mut numbering, mut have_letters) = (Numbering::new(), None);
    loop {
        let written = moves.next();
        if let Some(token) = moves.take_move_number()
            && let Some(number) = token.move_number()
        {
            numbering.check(number, played).map_err(|expected| out_of_step(text, token, played, &expected))?;
        }
        let Some(Ok((spot, _))) = written else { return Ok(()) };
        played += 1;
        let has_letter = matches!(spot, Spot::FromZero(_));
        if *have_letters.get_or_insert(has_letter) != has_letter {
            return Err(TWO_SPELLINGS.about(&format!("Move {played}, {},", moves.quote())));
        }
    }
}

fn out_of_step(text: &str, number: Token, played: usize, expected: &str) -> Problem {
    let (quote, moves) = (quote(text, number.span()), Count(played, "move"));
    let message = format!("The number {quote} follows {moves}, so {expected}. A move may be lost or misplaced.");
    Problem::new(Code::Ambiguous, message)
}
