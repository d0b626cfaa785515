//! Walks through a text a move at a time.

use super::fault::Fault;
use super::outline::is_lopsided;
use super::play::{Moves, Written};
use super::spelling::Spelling;
use super::spot::{Part, Spot};
use super::tokens::{Kind, Token, Tokens};
use super::{Base, Notation};
use crate::message::Excerpt;
use crate::problem::Code;
use std::ops::Range;

const IDLE_NUMBER: Fault = Fault(Code::Ambiguous, "may be a move or a move's number. Drop it, or the mark after it");
const LEADING_ZERO: Fault = Fault(Code::Ambiguous, "may hold one number or several. Drop the 0, or separate it");
const REGROUPED: Fault = Fault(Code::Ambiguous, "is split unlike the move before it. Give each move two parts");
const BRACKETED: Fault = Fault(
    Code::Ambiguous,
    "is bracketed unlike what comes before it, so some entries may be move numbers or a variation. \
     Drop those, or put brackets around every move or none",
);
const NAMES_A_PLAYER: Fault =
    Fault(Code::NotAMove, "names a player, but a text cannot say who moved. Leave the players out");

#[derive(Clone)]
pub(super) struct Cursor<'a> {
    text: &'a str,
    tokens: Tokens<'a>,
    spelling: Spelling,
    /// A word that is known to name a player.
    player: Option<Token<'a>>,
    /// Where the latest move starts.
    start: usize,
    /// Where the move before it ends.
    last_end: Option<usize>,
    /// What is left of the run that the latest move is in.
    run: &'a str,
    /// The separators between the two parts of the latest move.
    joint: &'a str,
    /// The number before the latest move, until it is taken.
    move_number: Option<Token<'a>>,
}

impl Iterator for Cursor<'_> {
    type Item = Written;

    fn next(&mut self) -> Option<Written> {
        let spot = match self.next_spot()? {
            _ if self.names_a_player() => Err(NAMES_A_PLAYER),
            Ok(_) if self.is_bracketed_unevenly() => Err(BRACKETED),
            spot => spot,
        };
        self.last_end = Some(self.end());
        if spot.is_err() {
            // The message quotes the whole word.
            self.run = "";
            self.tokens.finish_word();
        }
        Some(spot.map(|spot| (spot, None)))
    }
}

impl Moves for Cursor<'_> {
    fn quote(&self) -> String {
        quote(self.text, self.start..self.end())
    }
}

/// A part of `text` with its place: `"pass" at line 1, character 5`.
pub(super) fn quote(text: &str, part: Range<usize>) -> String {
    let before = &text[..part.start];
    let line = 1 + before.bytes().filter(|&byte| byte == b'\n').count();
    let character = 1 + before.chars().rev().take_while(|&character| character != '\n').count();
    format!("\"{}\" at line {line}, character {character}", Excerpt(text[part].as_bytes()))
}

impl<'a> Cursor<'a> {
    pub(super) fn new(text: &'a str, spelling: Spelling, player: Option<Token<'a>>) -> Self {
        let tokens = Tokens::new(text);
        Self { text, tokens, spelling, player, start: 0, last_end: None, run: "", joint: "", move_number: None }
    }

    /// Whether all that comes before `entry` can be read as moves.
    pub(super) fn reaches(mut self, entry: Token) -> bool {
        self.all(|written| written.is_ok()) || self.start >= entry.start
    }

    pub(super) fn take_move_number(&mut self) -> Option<Token<'a>> {
        self.move_number.take()
    }

    fn next_spot(&mut self) -> Option<Result<Spot, Fault>> {
        while self.run.is_empty() {
            let token = self.tokens.next()?;
            self.start = token.start;
            if token.kind == Kind::MoveNumber {
                if self.is_number_idle() {
                    return Some(Err(IDLE_NUMBER));
                }
                self.move_number = Some(token);
            } else if self.starts_a_run(token) {
                self.run = token.text;
            } else if self.spelling.notation.is_paired() {
                return Some(self.pair(token));
            } else {
                return Some(self.single(token));
            }
        }
        Some(self.next_in_run())
    }

    /// Whether no move follows the move number that was just read, which may then be a move itself, as in `4 0 8.`
    fn is_number_idle(&self) -> bool {
        match self.peek() {
            Some(next) => next.kind == Kind::MoveNumber,
            // No number alone is an algebraic move.
            None => self.spelling.notation != Notation::Algebraic,
        }
    }

    fn starts_a_run(&self, token: Token) -> bool {
        let may_be_first_part = token.kind == Kind::Digits && self.spelling.notation.is_paired();
        self.spelling.is_run(token) && !(may_be_first_part && self.is_second_part_next())
    }

    /// Whether the next token shows that the digits before it are one number, as in `10,3` and `1,1 10,11`.
    fn is_second_part_next(&self) -> bool {
        self.peek().is_some_and(|next| next.kind != Kind::Junk && (next.stands_alone() || next.gap == self.joint))
    }

    fn next_in_run(&mut self) -> Result<Spot, Fault> {
        self.start = self.end();
        let (first, rest) = self.run.split_at(1);
        self.run = rest;
        if !self.spelling.notation.is_paired() {
            return self.spot(&[first]);
        }
        let (second, rest) = rest.split_at_checked(1).ok_or(self.no_move())?;
        self.run = rest;
        self.spot(&[first, second])
    }

    fn single(&self, token: Token) -> Result<Spot, Fault> {
        // Among columns, "d4" is a cell's name and not two moves.
        if token.kind == Kind::Letters && token.touches {
            return Err(self.no_move());
        }
        self.spot(&[token.text])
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
        let last_joint = std::mem::replace(&mut self.joint, second.gap);
        if is_regrouped(last_joint, first.gap, second.gap) { Err(REGROUPED) } else { Ok(spot) }
    }

    fn spot(&self, texts: &[&str]) -> Result<Spot, Fault> {
        let Spelling { notation, size, base, .. } = self.spelling;
        let spot = notation.read(texts, size).ok_or(self.no_move())?;
        // On a board of 16 cells, "012" is cell 12 or three moves.
        let has_leading_zero = texts.iter().any(|text| matches!(text.as_bytes(), [b'0', _, ..]));
        let counts_from_zero = base == Some(Base::Zero) && matches!(spot, Spot::FromBase(_));
        if has_leading_zero && counts_from_zero { Err(LEADING_ZERO) } else { Ok(spot) }
    }

    fn names_a_player(&self) -> bool {
        self.player.is_some_and(|word| (self.start..self.end()).contains(&word.start))
    }

    /// Whether brackets set the latest move apart from the one before it, or one of its parts from the other.
    fn is_bracketed_unevenly(&self) -> bool {
        let before = self.last_end.unwrap_or(self.start)..self.start;
        is_lopsided(&self.text[before]) || is_lopsided(&self.text[self.start..self.end()])
    }

    fn no_move(&self) -> Fault {
        Fault::not_a_move(self.spelling.notation)
    }

    fn peek(&self) -> Option<Token<'a>> {
        self.tokens.clone().next()
    }

    /// Where the latest move ends.
    fn end(&self) -> usize {
        self.tokens.offset() - self.run.len()
    }
}

/// Whether a move with `gap` before it and `joint` between its parts seems to take a part from the move before.
fn is_regrouped(last_joint: &str, gap: &str, joint: &str) -> bool {
    if last_joint.is_empty() || joint.is_empty() {
        return false;
    }
    // "0,0,1 2,2,2" is two moves with their players, and not three moves.
    let goes_on_from_the_last = gap == last_joint && joint != last_joint;
    // So are "0,0 1" and "2,2 2" on a line each.
    let straddles_lines = joint.contains('\n') && !last_joint.contains('\n');
    goes_on_from_the_last || straddles_lines
}

#[cfg(test)]
mod tests {
    use super::super::outline::Outline;
    use super::*;
    use crate::Size;

    /// The first fault in a text for a board of 4×4, from 0.
    fn fault(text: &str, notation: Notation) -> Option<Fault> {
        let spelling = Spelling::new(notation, Size::new(4, 4).unwrap(), Some(Base::Zero), &Outline::new(text));
        Cursor::new(text, spelling, None).find_map(Result::err)
    }

    #[test]
    fn a_move_number_needs_a_move_after_it() {
        assert_eq!(fault("4 8.", Notation::Cell), Some(IDLE_NUMBER));
        assert_eq!(fault("4. 8. 2", Notation::Cell), Some(IDLE_NUMBER));
        assert_eq!(fault("a1 2.", Notation::Algebraic), None);
    }

    #[test]
    fn a_leading_zero_may_be_a_move() {
        assert_eq!(fault("01", Notation::Cell), Some(LEADING_ZERO));
    }

    #[test]
    fn a_third_part_does_not_start_the_next_move() {
        assert_eq!(fault("0,0,1 2", Notation::RowColumn), Some(REGROUPED));
        assert_eq!(fault("0,0 1\n2", Notation::RowColumn), Some(REGROUPED));
        assert_eq!(fault("0,0,1,2", Notation::RowColumn), None);
    }

    #[test]
    fn brackets_stand_around_every_move_or_none() {
        assert_eq!(fault("4 (8)", Notation::Cell), Some(BRACKETED));
        assert_eq!(fault("1 (2)", Notation::RowColumn), Some(BRACKETED));
        assert_eq!(fault("(4) (8)", Notation::Cell), None);
    }

    #[test]
    fn digits_before_a_second_part_are_one_number() {
        assert_eq!(fault("10,3", Notation::RowColumn), None);
        assert_eq!(fault("103", Notation::RowColumn), Some(Fault::not_a_move(Notation::RowColumn)));
    }

    #[test]
    fn a_place_counts_characters_from_the_start_of_its_line() {
        assert_eq!(quote("4\né 5", 5..6), "\"5\" at line 2, character 3");
    }
}
