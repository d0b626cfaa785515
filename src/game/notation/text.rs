//! Groups the numbers and letters of a text into moves.

use super::doubts::{Misfits, has_numbered_lines, is_lopsided, touch_on_some_lines};
use super::fault::Fault;
use super::play::{Moves, Written, replay};
use super::spot::{Part, Spot};
use super::tokens::{Kind, Token, Tokens};
use super::{Base, Notation};
use crate::board::Size;
use crate::game::Game;
use crate::message::{Count, Excerpt};
use crate::problem::{Code, Problem};
use crate::read::shape::is_too_long;

/// On a wider board, a run of column letters could spell a word such as "pass".
const MOST_TOUCHING_LETTERS: usize = 10;

const IDLE_NUMBER: Fault = Fault(Code::Ambiguous, "may be a move or a move's number. Drop it, or the mark after it");
const LEADING_ZERO: Fault = Fault(Code::Ambiguous, "may hold one number or several. Drop the 0, or separate it");
const REGROUPED: Fault = Fault(Code::Ambiguous, "is split unlike the move before it. Give each move two parts");
const BRACKETED: Fault = Fault(
    Code::Ambiguous,
    "is bracketed unlike what comes before it, so some entries may be move numbers or a variation. \
     Drop those, or put brackets around every move or none",
);
const NUMBERED_LINES: Fault = Fault(
    Code::Ambiguous,
    "may be move numbers or moves. Drop them or put a full stop after each, or write all the moves on one line",
);

const TWO_SPACINGS: Fault = Fault(
    Code::Ambiguous,
    "has moves that touch, unlike another, so it may be a title. Drop it, or space all moves alike",
);
const TWO_SPELLINGS: Fault = Fault(
    Code::Ambiguous,
    "is written unlike the first, so one may be a title. Write all the moves with letters, or all in digits",
);

pub(crate) fn play(game: &mut Game, text: &str, notation: Notation, base: Option<Base>) -> Result<(), Problem> {
    let size = game.board.size();
    if is_too_long(text, Some(size.cells())) {
        return Err(too_large());
    }
    if !notation.is_paired() && has_numbered_lines(text) {
        return Err(NUMBERED_LINES.about("The numbers at the start of the lines"));
    }
    let mut moves = Text {
        text: text.as_bytes(),
        tokens: Tokens::new(text),
        notation,
        size,
        base,
        start: 0,
        last_end: None,
        touching: &[],
        joint: &[],
        stood_alone: false,
        number: None,
    };
    let may_touch = |token: Token| !token.touches && moves.has_touching_parts(token);
    if touch_on_some_lines(text, may_touch) {
        return Err(TWO_SPACINGS.about("A line of the text"));
    }
    moves.clone().check_whole(game.played)?;
    replay(game, &mut moves, base)
}

pub(crate) fn too_large() -> Problem {
    Problem::new(Code::TooLarge, "The moves hold too much text for a board of this size.")
}

#[derive(Clone)]
struct Text<'a> {
    text: &'a [u8],
    tokens: Tokens<'a>,
    notation: Notation,
    size: Size,
    base: Option<Base>,
    /// Where the latest move starts.
    start: usize,
    /// Where the move before it ends.
    last_end: Option<usize>,
    /// What is left of a token in which each character is a part.
    touching: &'a [u8],
    /// The separators between the two parts of the latest move.
    joint: &'a [u8],
    /// Whether some move has been one character that touches no other.
    stood_alone: bool,
    /// A move number that has not been checked yet.
    number: Option<Token<'a>>,
}

impl Iterator for Text<'_> {
    type Item = Written;

    fn next(&mut self) -> Option<Written> {
        let spot =
            self.next_spot()?.and_then(|spot| if self.is_bracketed_unevenly() { Err(BRACKETED) } else { Ok(spot) });
        self.last_end = Some(self.end());
        if spot.is_err() {
            self.touching = &[];
            self.tokens.finish_word();
        }
        Some(spot.map(|spot| (spot, None)))
    }
}

impl<'a> Text<'a> {
    /// Looks for what casts doubt on all the moves, as far as they can be read: their numbers, and their spelling.
    fn check_whole(mut self, mut played: usize) -> Result<(), Problem> {
        let (mut misfits, mut has_letters) = (Misfits::default(), None);
        loop {
            let written = self.next();
            if let Some(token) = self.number.take()
                && let Some(Part::Number(number)) = token.text.split_last().and_then(|(_, digits)| Part::parse(digits))
                && let Err(expected) = misfits.add(number, played)
            {
                let (quote, moves) = (self.quote_of(token.start, token.text), Count(played, "move"));
                let message =
                    format!("The number {quote} follows {moves}, so {expected}. A move may be lost or misplaced.");
                return Err(Problem::new(Code::Ambiguous, message));
            }
            let Some(Ok((spot, _))) = written else { return Ok(()) };
            played += 1;
            let has_letter = matches!(spot, Spot::FromZero(_));
            if *has_letters.get_or_insert(has_letter) != has_letter {
                return Err(TWO_SPELLINGS.about(&format!("Move {played}, {},", self.quote())));
            }
        }
    }

    fn next_spot(&mut self) -> Option<Result<Spot, Fault>> {
        while self.touching.is_empty() {
            let token = self.tokens.next()?;
            self.start = token.start;
            if token.kind == Kind::MoveNumber {
                // "4 0 8." must not lose its last move.
                let is_idle = self.peek().map_or(self.notation != Notation::Algebraic, |next| next.kind == token.kind);
                if is_idle {
                    return Some(Err(IDLE_NUMBER));
                }
                self.number = Some(token);
            } else if self.has_touching_parts(token) {
                self.touching = token.text;
            } else if self.notation.is_paired() {
                return Some(self.pair(token));
            } else {
                self.stood_alone |= token.stands_alone();
                // Among columns, "d4" is a cell's name and not two moves.
                let is_in_a_word = token.kind == Kind::Letters && token.touches;
                return Some(if is_in_a_word { Err(self.no_move()) } else { self.spot(&[token.text]) });
            }
        }
        self.start = self.end();
        let (parts, rest) = self.touching.split_at(self.touching.len().min(1 + usize::from(self.notation.is_paired())));
        self.touching = rest;
        Some(match parts {
            [first, second] => self.spot(&[&[*first], &[*second]]),
            _ => self.spot(&[parts]),
        })
    }

    /// Whether brackets set the latest move apart from the one before it, or one of its parts from the other.
    fn is_bracketed_unevenly(&self) -> bool {
        let before = self.last_end.unwrap_or(self.start)..self.start;
        is_lopsided(&self.text[before]) || is_lopsided(&self.text[self.start..self.end()])
    }

    /// Whether each of the token's several characters is a part, with no other reading.
    fn has_touching_parts(&self, token: Token) -> bool {
        let width = self.size.width();
        let is_column = |letter: &u8| usize::from(letter.to_ascii_lowercase() - b'a') < width;
        let has_single_digits = self.notation.has_single_digits(self.size, self.base.unwrap_or(Base::Zero));
        match (token.kind, self.notation.is_paired()) {
            _ if token.text.len() == 1 => false,
            (Kind::Digits, false) => has_single_digits && !self.is_just_off_the_board(token),
            _ if token.touches => false,
            (Kind::Digits, true) => has_single_digits && !self.peek().is_some_and(|next| self.is_second_part(next)),
            (Kind::Letters, false) => width <= MOST_TOUCHING_LETTERS && token.text.iter().all(is_column),
            (Kind::Letters, true) => token.text.len() == 2,
            _ => false,
        }
    }

    /// Whether `token` is 10 to 19 among digits that stand alone, as in "4 0 12". A lone digit at the end is no sign of
    /// that, as "44 12 5" is written a round at a time.
    fn is_just_off_the_board(&self, token: Token) -> bool {
        let mut ahead = self.tokens.clone();
        matches!(token.text, [b'1', _])
            && (self.stood_alone || (ahead.next().is_some_and(Token::stands_alone) && ahead.next().is_some()))
    }

    /// Whether `token` shows that the digits before it are one number, as in "10,3" and "1,1 10,11".
    fn is_second_part(&self, token: Token) -> bool {
        token.kind != Kind::Junk && (token.stands_alone() || token.gap == self.joint)
    }

    /// The move of two tokens that starts with `first`.
    fn pair(&mut self, first: Token<'a>) -> Result<Spot, Fault> {
        Part::parse(first.text).ok_or(self.no_move())?;
        let second = self.tokens.next().ok_or(self.no_move())?;
        // In "1 h8", the letter belongs with the 8.
        if !second.gap.is_empty() && (first.touches || second.touches) {
            return Err(self.no_move());
        }
        let spot = self.spot(&[first.text, second.text])?;
        // "0,0,1 2,2,2" is two moves with their players, and not three moves.
        let joint = std::mem::replace(&mut self.joint, second.gap);
        let is_regrouped = !joint.is_empty() && !second.gap.is_empty() && first.gap == joint && second.gap != joint;
        // So are "0,0 1" and "2,2 2" on a line each.
        let straddles = !joint.is_empty() && !joint.contains(&b'\n') && second.gap.contains(&b'\n');
        if is_regrouped || straddles { Err(REGROUPED) } else { Ok(spot) }
    }

    fn spot(&self, texts: &[&[u8]]) -> Result<Spot, Fault> {
        let spot = self.notation.read(texts, self.size).ok_or(self.no_move())?;
        // On a board of 16 cells, "012" is cell 12 or three moves.
        let has_leading_zero = texts.iter().any(|text| matches!(text, [b'0', _, ..]));
        let is_unclear = has_leading_zero && self.base == Some(Base::Zero) && matches!(spot, Spot::FromBase(_));
        if is_unclear { Err(LEADING_ZERO) } else { Ok(spot) }
    }

    fn no_move(&self) -> Fault {
        Fault::not_a_move(self.notation)
    }

    fn peek(&self) -> Option<Token<'a>> {
        self.tokens.clone().next()
    }

    fn quote_of(&self, start: usize, part: &[u8]) -> String {
        let (mut line, mut character) = (1_usize, 1_usize);
        for &byte in &self.text[..start] {
            let starts_a_character = byte & 0xC0 != 0x80;
            (line, character) =
                if byte == b'\n' { (line + 1, 1) } else { (line, character + usize::from(starts_a_character)) };
        }
        format!("\"{}\" at line {line}, character {character}", Excerpt(part))
    }

    /// Where the latest move ends.
    fn end(&self) -> usize {
        self.tokens.offset() - self.touching.len()
    }
}

impl Moves for Text<'_> {
    fn quote(&self) -> String {
        self.quote_of(self.start, &self.text[self.start..self.end()])
    }
}
