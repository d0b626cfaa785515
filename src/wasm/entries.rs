//! Reads the moves that a JavaScript caller passed, as the [items](crate::read::items) of `src/js/pack/move-list.ts`.
//!
//! A text is a `String`. An array is an `Open` and then its entries, each of which is one of these:
//! - a `String` or a `Value`;
//! - an `Open`, the first four items of a list, and a `Close`;
//! - an `Other` with a byte for each of the [`MOVE_KEYS`] that it has, the key's index, then their values, and a `Close`.

use crate::board::{Player, Size};
use crate::game::Game;
use crate::game::notation::fault::Fault;
use crate::game::notation::play::{Moves, Written, replay};
use crate::game::notation::spot::{Spot, Target};
use crate::game::notation::tokens::{Tokens, is_separator};
use crate::game::notation::{Base, Notation, text};
use crate::message::Excerpt;
use crate::problem::{Code, Problem};
use crate::read::Symbols;
use crate::read::items::{Item, Items};

/// The keys of an object that are looked at, in the order of `src/js/pack/move-list.ts`.
const MOVE_KEYS: [&str; 7] = ["cell", "row", "column", "col", "x", "y", "player"];

/// A quotation is cut short once it is this long.
const LONGEST_QUOTE: usize = 60;

const NO_NOTATION: Fault =
    Fault(Code::Ambiguous, r#"needs a notation: "cell", "column", "row-column", "column-row" or "algebraic""#);
const UNKNOWN_ORDER: Fault = Fault(Code::Ambiguous, r#"needs a notation: "row-column", "column-row" or "algebraic""#);
const UNKNOWN_TOP: Fault =
    Fault(Code::Ambiguous, "may count rows from the top or the bottom. Give the column as a number");
const TWO_PLACES: Fault = Fault(Code::Ambiguous, "names two places. Keep one");
const NO_PLACE: Fault = Fault(Code::NotAMove, "is no move. Give a cell's number, or a row and a column");
const NO_COLUMN: Fault = Fault(Code::NotAMove, "is no move. Give a column's number, or a row and a column");
const NO_CELL: Fault = Fault(Code::NotAMove, "is no move. Give the cell as a whole number");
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
            let size = game.board().size();
            let has_gravity = game.rules().marks_fall();
            let base = options.base.unwrap_or(Base::Zero);
            let mut entries = Entries { items, head: Item::Close, body: Vec::new(), options, base, size, has_gravity };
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
    base: Base,
    size: Size,
    has_gravity: bool,
}

impl Iterator for Entries<'_> {
    type Item = Written;

    fn next(&mut self) -> Option<Written> {
        self.head = self.items.next()?;
        self.body.clear();
        if matches!(self.head, Item::Open | Item::Other(_)) {
            self.body.extend(self.items.by_ref().take_while(|&item| item != Item::Close));
        }
        let (spot, player) = match (self.head, &self.body[..]) {
            (Item::Value(_), _) => (self.spot(&[part(self.head)]), None),
            (Item::String(text), _) => return Some(self.string(&String::from_utf8_lossy(text))),
            (Item::Open, &[place, player]) if self.has_one_part() => (self.spot(&[part(place)]), Some(player)),
            (Item::Open, &[first, second, ref player @ ..]) if player.len() <= 1 => {
                (self.spot(&[part(first), part(second)]), player.first().copied())
            }
            (Item::Other(keys), _) => self.object(keys),
            (Item::TooLarge, _) => (Err(TOO_MUCH_TEXT), None),
            _ => (Err(self.no_move()), None),
        };
        Some(spot.and_then(|spot| Ok((spot, player.map(|player| self.player(player)).transpose()?))))
    }
}

/// The text of an item as a part of a move: empty for what is neither a string nor a number.
fn part(item: Item<'_>) -> &str {
    const OFF_EVERY_BOARD: &str = "999999999";
    match item {
        Item::Value([b'-', digits @ ..]) if digits.iter().all(u8::is_ascii_digit) => OFF_EVERY_BOARD,
        // JavaScript prints whole numbers from 1e+21 on in this way.
        Item::Value([.., b'+', _, _] | [.., b'+', _, _, _]) => OFF_EVERY_BOARD,
        Item::String(text) | Item::Value(text) => str::from_utf8(text).unwrap_or_default(),
        _ => "",
    }
}

impl Entries<'_> {
    /// Where one part or two point, in the caller's notation or else the one that their number implies.
    fn spot(&self, parts: &[&str]) -> Result<Spot, Fault> {
        let implied = match parts {
            [_] if self.has_gravity => Notation::Column,
            [_] => Notation::Cell,
            _ => Notation::RowColumn,
        };
        match self.options.notation.unwrap_or(implied).read(parts, self.size).ok_or(self.no_move())? {
            Spot::FromZero(Target::RowAndColumn(..)) if self.options.notation.is_none() => Err(UNKNOWN_ORDER),
            spot => Ok(spot),
        }
    }

    /// Whether the caller's notation gives a move one part, so that a second can only be its player.
    fn has_one_part(&self) -> bool {
        self.options.notation.is_some_and(|notation| !notation.is_paired())
    }

    fn string(&self, text: &str) -> Written {
        let mut tokens = Tokens::new(text);
        match (tokens.next(), tokens.next()) {
            (Some(place), Some(next)) if self.has_one_part() && !next.gap.is_empty() => {
                let spot = self.spot(&[place.text])?;
                // In a string, a symbol matches as it prints.
                let word = text.get(next.start..).unwrap_or_default().trim_end_matches(is_separator).as_bytes();
                let player = self.player(Item::String(word)).or_else(|_| self.player(Item::Value(word)))?;
                Ok((spot, Some(player)))
            }
            _ => Ok((self.spot_in(text)?, None)),
        }
    }

    /// A string holds one move, so its digits are split only to make a pair.
    fn spot_in(&self, text: &str) -> Result<Spot, Fault> {
        let parts: Vec<&str> = Tokens::new(text).map(|token| token.text).collect();
        match (&parts[..], self.options.notation) {
            (&[both], Some(notation))
                if notation.is_paired()
                    && both.len() == 2
                    && both.is_ascii()
                    && (both.starts_with(char::is_alphabetic) || notation.has_single_digits(self.size, self.base)) =>
            {
                self.spot(&[&both[..1], &both[1..]])
            }
            _ => self.spot(&parts),
        }
    }

    fn object(&self, keys: &[u8]) -> (Result<Spot, Fault>, Option<Item<'_>>) {
        let mut values = [None; MOVE_KEYS.len()];
        for (&key, &value) in keys.iter().zip(&self.body) {
            values[usize::from(key)] = Some(value);
        }
        let [cell, row, column, col, x, y, player] = values;
        let spot = match cell {
            None => self.named_spot([(row, column), (row, col), (y, y.and(x))]),
            Some(cell) => match (cell, Notation::Cell.read(&[part(cell)], self.size)) {
                (Item::Value(_), Some(Spot::FromBase(target))) => Ok(Spot::FromZero(target)),
                _ => Err(NO_CELL),
            },
        };
        (spot, player)
    }

    /// The one place that an object names, given each way in which it may have a row and a column.
    fn named_spot(&self, namings: [(Option<Item>, Option<Item>); 3]) -> Result<Spot, Fault> {
        let counts_from_top = matches!(self.options.notation, Some(Notation::RowColumn | Notation::ColumnRow));
        let mut found = None;
        for (row, column) in namings {
            let spot = match (row.map(part), column.map(part)) {
                (Some(row), Some(column))
                    if matches!(
                        (row.as_bytes(), column.as_bytes()),
                        ([b'0'..=b'9', ..], [b'a'..=b'z' | b'A'..=b'Z'])
                    ) && !counts_from_top =>
                {
                    return Err(UNKNOWN_TOP);
                }
                (Some(row), Some(column)) => Notation::RowColumn.read(&[row, column], self.size),
                (None, Some(column)) if self.has_gravity => Notation::Column.read(&[column], self.size),
                _ => continue,
            };
            let spot = spot.ok_or(self.no_place())?;
            if *found.get_or_insert(spot) != spot {
                return Err(TWO_PLACES);
            }
        }
        found.ok_or(self.no_place())
    }

    fn player(&self, item: Item) -> Result<Player, Fault> {
        match item {
            Item::String(b"X") => Ok(Player::X),
            Item::String(b"O") => Ok(Player::O),
            _ => self.options.symbols.player(item).ok_or(NO_PLAYER),
        }
    }

    fn no_move(&self) -> Fault {
        self.options.notation.map_or(self.no_place(), Fault::not_a_move)
    }

    fn no_place(&self) -> Fault {
        if self.has_gravity { NO_COLUMN } else { NO_PLACE }
    }
}

impl Moves for Entries<'_> {
    fn quote(&self) -> String {
        let (open, close, keys) = match self.head {
            Item::Open => ("[", "]", &[][..]),
            Item::Other(keys) if !self.body.is_empty() => ("{ ", " }", keys),
            head => return literal(head),
        };
        let mut quote = String::new();
        for (index, &value) in self.body.iter().enumerate() {
            quote += if index == 0 { "" } else { ", " };
            quote += &match keys.get(index) {
                Some(&key) if quote.len() < LONGEST_QUOTE => {
                    format!("{}: {}", MOVE_KEYS[usize::from(key)], literal(value))
                }
                None if quote.len() < LONGEST_QUOTE && index < 3 => literal(value),
                _ => return format!("{open}{quote}…{close}"),
            };
        }
        format!("{open}{quote}{close}")
    }
}

fn literal(item: Item) -> String {
    let mark = if matches!(item, Item::String(_)) { "\"" } else { "" };
    format!("{mark}{}{mark}", Excerpt(item.printed()))
}
