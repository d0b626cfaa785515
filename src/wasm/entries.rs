//! Reads the moves that a JavaScript caller passed, as the [items](crate::read::items) of `src/js/pack/move-list.ts`.
//!
//! A text is a `String`. An array is an `Open` and then its entries, each of which is one of these:
//! - a `String` or a `Value`;
//! - an `Open`, the first four items of a list, and a `Close`;
//! - an `Other` with a byte for each of the [`KEYS`] that it has, the key's index, then their values, and a `Close`.
//!
//! `forms` says what each means. Strings, symbols and quotations are added here.

use super::forms::{Forms, KEYS, Located, Value};
use crate::board::{Player, Size};
use crate::game::Game;
use crate::game::notation::fault::Fault;
use crate::game::notation::play::{Moves, Written, replay};
use crate::game::notation::spot::{Part, Spot};
use crate::game::notation::tokens::{Tokens, is_separator};
use crate::game::notation::{Base, Notation, text};
use crate::message::Excerpt;
use crate::problem::{Code, Problem};
use crate::read::Symbols;
use crate::read::items::{Item, Items};

/// A quotation is cut short once it is this long.
const LONGEST_QUOTE: usize = 60;
/// A list that is a move has no more: a row, a column and a player.
const MOST_ITEMS: usize = 3;

const NO_NOTATION: Fault =
    Fault(Code::Ambiguous, r#"needs a notation: "cell", "column", "row-column", "column-row" or "algebraic""#);
const NO_PLAYER: Fault =
    Fault(Code::NotAMove, r#"has a place, and then no player. Give "X", "O" or one of their symbols"#);
const TOO_MUCH_TEXT: Fault = Fault(Code::TooLarge, "is past the limit on text");

/// The caller's options, as far as they bear on moves.
#[derive(Clone, Copy)]
pub(super) struct Options<'a> {
    pub(super) notation: Option<Notation>,
    pub(super) base: Option<Base>,
    pub(super) symbols: &'a Symbols,
    pub(super) size_is_default: bool,
}

/// Plays a caller's moves, up to the first that is refused.
pub(super) fn play_items(game: &mut Game, input: &[u8], options: Options) -> Result<(), Problem> {
    let mut items = Items::new(input);
    let result = match (items.next(), options.notation) {
        (Some(Item::Open), _) => {
            let (forms, size) = (Forms::new(game, options.notation), game.board().size());
            let base = options.base.unwrap_or(Base::Zero);
            let mut entries = Entries { items, head: Item::Close, body: Vec::new(), options, forms, base, size };
            replay(game, &mut entries, Some(base))
        }
        (Some(Item::TooLarge), _) => Err(text::too_large()),
        (Some(Item::String(moves)), Some(notation)) => {
            text::play(game, &String::from_utf8_lossy(moves), notation, options.base)
        }
        (Some(Item::String(_)), None) => Err(NO_NOTATION.about("A text of moves")),
        _ => Err(Problem::new(Code::NotAMove, "The moves must be an array, such as [4, 0, 8], or a text.")),
    };
    result.map_err(|mut problem| {
        if problem.code == Code::OffBoard && options.size_is_default {
            problem.message += " The size is 3×3 by default: for another, give k, width and height.";
        }
        problem
    })
}

struct Entries<'a> {
    items: Items<'a>,
    /// The first item of the latest entry, and the others.
    head: Item<'a>,
    body: Vec<Item<'a>>,
    options: Options<'a>,
    forms: Forms,
    base: Base,
    size: Size,
}

impl Iterator for Entries<'_> {
    type Item = Written;

    fn next(&mut self) -> Option<Written> {
        self.head = self.items.next()?;
        self.body.clear();
        if matches!(self.head, Item::Open | Item::Other(_)) {
            self.body.extend(self.items.by_ref().take_while(|&item| item != Item::Close));
        }
        let located = match self.head {
            Item::String(text) => return Some(self.string(&String::from_utf8_lossy(text))),
            Item::Value(_) => self.forms.single(self.head),
            Item::Open => self.forms.list(&self.body),
            Item::Other(keys) => self.object(keys),
            Item::TooLarge => Err(TOO_MUCH_TEXT),
            Item::Close => Err(self.forms.no_move()),
        };
        Some(located.and_then(|(spot, player)| Ok((spot, player.map(|player| self.player(player)).transpose()?))))
    }
}

impl Value for Item<'_> {
    fn part(self) -> Option<Part> {
        match self {
            Item::Value([b'-', digits @ ..]) if digits.iter().all(u8::is_ascii_digit) => Some(Part::OFF_EVERY_BOARD),
            // JavaScript prints whole numbers from 1e+21 on with a plus sign.
            Item::Value(text) if text.contains(&b'+') => Some(Part::OFF_EVERY_BOARD),
            Item::String(text) | Item::Value(text) => Part::parse(text),
            _ => None,
        }
    }

    fn is_string(self) -> bool {
        matches!(self, Item::String(_))
    }
}

impl<'a> Entries<'a> {
    fn object(&self, keys: &[u8]) -> Located<Item<'a>> {
        let mut values = [None; KEYS.len()];
        for (&key, &value) in keys.iter().zip(&self.body) {
            values[usize::from(key)] = Some(value);
        }
        self.forms.object(values)
    }

    /// One move, such as "b2", or where a move has one part, also a move and its player, such as "D_Red".
    fn string(&self, text: &str) -> Written {
        let mut tokens = Tokens::new(text);
        match (tokens.next(), tokens.next()) {
            (Some(place), Some(next)) if self.forms.has_one_part() && !next.gap.is_empty() => {
                let spot = self.spot(&[place.text])?;
                // In a string, a symbol matches as it prints.
                let word = text[next.start..].trim_end_matches(is_separator).as_bytes();
                let player = self.player(Item::String(word)).or_else(|_| self.player(Item::Value(word)))?;
                Ok((spot, Some(player)))
            }
            (Some(only), None) if self.is_touching_pair(only.text) => {
                Ok((self.spot(&[&only.text[..1], &only.text[1..]])?, None))
            }
            _ => Ok((self.spot(&Tokens::new(text).map(|token| token.text).collect::<Vec<_>>())?, None)),
        }
    }

    /// A string holds one move, so its letters or digits are split only to make a pair: "hh", "12".
    fn is_touching_pair(&self, word: &str) -> bool {
        let Some(notation) = self.options.notation.filter(|notation| notation.is_paired()) else { return false };
        match word.as_bytes() {
            [b'0'..=b'9', _] => notation.has_single_digits(self.size, self.base),
            [first, _] => first.is_ascii_alphabetic(),
            _ => false,
        }
    }

    fn spot(&self, texts: &[&str]) -> Result<Spot, Fault> {
        let parts: Option<Vec<Part>> = texts.iter().map(Part::parse).collect();
        self.forms.spot(&parts.ok_or(self.forms.no_move())?)
    }

    fn player(&self, item: Item) -> Result<Player, Fault> {
        match item {
            Item::String(b"X") => Ok(Player::X),
            Item::String(b"O") => Ok(Player::O),
            _ => self.options.symbols.player(item).ok_or(NO_PLAYER),
        }
    }
}

impl Moves for Entries<'_> {
    fn quote(&self) -> String {
        match self.head {
            Item::Open => format!("[{}]", listed(self.body.iter().map(|&item| literal(item)), MOST_ITEMS)),
            Item::Other(keys) if !self.body.is_empty() => {
                let field = |(&key, &value): (&u8, &Item)| format!("{}: {}", KEYS[usize::from(key)], literal(value));
                format!("{{ {} }}", listed(keys.iter().zip(&self.body).map(field), KEYS.len()))
            }
            head => literal(head),
        }
    }
}

/// The `items` between commas, cut short after `most` of them, or once they are long.
fn listed(items: impl Iterator<Item = String>, most: usize) -> String {
    let mut list = String::new();
    for (index, item) in items.enumerate() {
        if index > 0 {
            list += ", ";
        }
        if index == most || list.len() >= LONGEST_QUOTE {
            return list + "…";
        }
        list += &item;
    }
    list
}

fn literal(item: Item) -> String {
    let mark = if matches!(item, Item::String(_)) { "\"" } else { "" };
    format!("{mark}{}{mark}", Excerpt(item.printed()))
}
