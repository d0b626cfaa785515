//! What stands for X, for O and for an empty cell.

use super::bytes::{is_integer, remove_variation_selectors};
use super::items::Item;
use crate::board::Player;
use std::borrow::Cow;
use std::ops::Range;

/// What a symbol means. The low two bits are the cell's byte, and the others are flags that can be ORed.
pub(super) type Meaning = u8;
pub(super) const X: Meaning = Player::X as u8;
pub(super) const O: Meaning = Player::O as u8;
pub(super) const CELL_BITS: Meaning = 3;
/// An empty cell that can be seen.
pub(super) const VISIBLE: Meaning = 4;
/// An empty cell shown by a space, or by nothing.
pub(super) const BLANK: Meaning = 8;
/// Two symbols with different meanings fit.
pub(super) const CONFLICT: Meaning = 16;
/// A longer symbol starts with this byte.
const LONGER: Meaning = 32;
pub(super) const UNKNOWN: Meaning = 64;
/// The flags of a byte that is not a whole symbol by itself.
pub(super) const UNSETTLED: Meaning = CONFLICT | LONGER | UNKNOWN;

#[derive(Clone, Debug)]
struct Symbol {
    text: Cow<'static, [u8]>,
    /// In an array, the string "1" is not the number 1.
    is_string: bool,
    meaning: Meaning,
}

impl Symbol {
    const fn bytes(&self) -> &[u8] {
        match &self.text {
            Cow::Borrowed(text) => text,
            Cow::Owned(text) => text.as_slice(),
        }
    }
}

const fn string(text: &'static str, meaning: Meaning) -> Symbol {
    Symbol { text: Cow::Borrowed(text.as_bytes()), is_string: true, meaning }
}

const fn value(text: &'static str, meaning: Meaning) -> Symbol {
    Symbol { text: Cow::Borrowed(text.as_bytes()), is_string: false, meaning }
}

/// Those with one [`key`] stand together, which keeps their stretch short.
#[rustfmt::skip]
static DEFAULTS: [Symbol; 34] = [
    string("X", X), string("x", X), string("❌", X), string("✕", X), string("✖", X), string("×", X), string("●", X),
    string("○", O), string("◯", O), string("⭕", O), string("O", O), string("o", O),
    // Cyrillic, then full-width.
    string("\u{425}", X), string("\u{445}", X), string("\u{ff38}", X), string("\u{ff58}", X),
    string("\u{41e}", O), string("\u{43e}", O), string("\u{ff2f}", O), string("\u{ff4f}", O),
    string("", BLANK), string(" ", BLANK), string("\u{a0}", BLANK), value("", BLANK),
    string(".", VISIBLE), string("-", VISIBLE), string("_", VISIBLE), string("·", VISIBLE),
    string("⬜", VISIBLE), string("⬛", VISIBLE), string("➖", VISIBLE),
    value("null", VISIBLE), value("None", VISIBLE), value("undefined", VISIBLE),
];

const SQUARES: [&str; 3] = ["⬛", "⬜", "➖"];

const WRAPPERS: [&str; 5] = ["\"", "'", "`", "*", "__"];

/// Other ways in which programs print null and the booleans.
const SPELLINGS: [(&str, &[&str]); 3] =
    [("", &["null", "None", "undefined"]), ("true", &["True", "TRUE"]), ("false", &["False", "FALSE"])];

/// What stands for X, for O and for an empty cell.
///
/// The defaults are `X x × ✕ ✖ ❌ ●`, then `O o ○ ◯ ⭕`, then space, `. - _ · ⬜ ⬛ ➖` and a cell's own number.
/// The Cyrillic and full-width letters that look like X and O count as those.
#[derive(Clone, Debug)]
pub struct Symbols {
    list: Cow<'static, [Symbol]>,
    by_byte: [Meaning; 256],
    /// For each [`key`], the stretch of `list` that holds all its symbols, so that a search is short.
    by_key: [Range<usize>; 256],
    /// Whether an empty cell may show its own number, as it may unless its symbols were given.
    number_empty_cells: bool,
}

const fn by_byte(list: &[Symbol]) -> [Meaning; 256] {
    let mut table = [UNKNOWN; 256];
    let mut index = 0;
    while index < list.len() {
        if let [first, rest @ ..] = list[index].bytes() {
            let meaning = if rest.is_empty() { list[index].meaning } else { LONGER };
            let entry = &mut table[*first as usize];
            *entry = if *entry == UNKNOWN || *entry == meaning { meaning } else { LONGER };
        }
        index += 1;
    }
    table
}

/// The byte that best tells the first character of `text` from others. Emoji share their first.
const fn key(text: &[u8]) -> usize {
    match *text {
        [0x80..=0xFF, byte, ..] | [byte, ..] => byte as usize,
        [] => 0,
    }
}

const fn by_key(list: &[Symbol]) -> [Range<usize>; 256] {
    let mut table = [const { 0..0 }; 256];
    let mut index = 0;
    while index < list.len() {
        let stretch = &mut table[key(list[index].bytes())];
        *stretch = if stretch.end == 0 { index } else { stretch.start }..index + 1;
        index += 1;
    }
    table
}

const DEFAULT_BY_BYTE: [Meaning; 256] = by_byte(&DEFAULTS);

/// The cell that an ASCII character stands for by default, if it is a whole symbol.
pub(crate) const fn default_cell(character: u8) -> Option<u8> {
    let meaning = DEFAULT_BY_BYTE[character as usize];
    if meaning & UNSETTLED == 0 { Some(meaning & CELL_BITS) } else { None }
}

impl Default for Symbols {
    fn default() -> Self {
        Self {
            list: Cow::Borrowed(&DEFAULTS),
            by_byte: DEFAULT_BY_BYTE,
            by_key: const { by_key(&DEFAULTS) },
            number_empty_cells: true,
        }
    }
}

impl Symbols {
    /// Exactly these symbols, in place of the defaults. `None` if one of them is given two meanings.
    pub fn new(x: &[&str], o: &[&str], empty: &[&str]) -> Option<Self> {
        let lists = [(x, X), (o, O), (empty, 0)];
        let all =
            lists.iter().flat_map(|&(list, cell)| list.iter().map(move |text| (Item::String(text.as_bytes()), cell)));
        Self::custom(all).ok()
    }

    /// From symbols and the cells they stand for. The error is a symbol that has two meanings.
    pub(crate) fn custom<'a>(symbols: impl IntoIterator<Item = (Item<'a>, u8)>) -> Result<Self, &'a [u8]> {
        let mut list: Vec<Symbol> = Vec::new();
        for (item, cell) in symbols {
            let is_string = matches!(item, Item::String(_));
            let mut text = if item == Item::Value(b"") { Vec::new() } else { item.printed().to_vec() };
            remove_variation_selectors(&mut text);
            let meaning = |text: &[u8]| match (cell, text) {
                (0, b"" | b" ") => BLANK,
                (0, _) => VISIBLE,
                _ => cell,
            };
            if list.iter().any(|old| old.is_string == is_string && *old.text == *text && old.meaning != meaning(&text))
            {
                return Err(item.printed());
            }
            for (_, others) in SPELLINGS.iter().filter(|(usual, _)| !is_string && usual.as_bytes() == text) {
                others.iter().for_each(|other| list.push(value(other, meaning(other.as_bytes()))));
            }
            list.push(Symbol { meaning: meaning(&text), text: Cow::Owned(text), is_string });
        }
        Ok(Self::of_list(list, false))
    }

    /// Adds the default symbols of each of `cells`, less those that are taken.
    pub(crate) fn with_defaults_for(self, cells: &[u8]) -> Self {
        let is_free = |default: &&Symbol| !self.list.iter().any(|symbol| symbol.text == default.text);
        let added = DEFAULTS.iter().filter(|default| cells.contains(&(default.meaning & CELL_BITS))).filter(is_free);
        let list: Vec<Symbol> = self.list.iter().chain(added).cloned().collect();
        Self::of_list(list, cells.contains(&crate::board::EMPTY))
    }

    fn of_list(list: Vec<Symbol>, number_empty_cells: bool) -> Self {
        Self { by_byte: by_byte(&list), by_key: by_key(&list), list: Cow::Owned(list), number_empty_cells }
    }

    pub(super) fn are_default(&self) -> bool {
        matches!(self.list, Cow::Borrowed(_))
    }

    /// Whether `text` mixes the default symbols for an empty cell that games also use for their stones.
    pub(super) fn may_be_stones(&self, text: &[u8]) -> bool {
        let is_in_text = |square: &&str| text.windows(square.len()).any(|part| part == square.as_bytes());
        self.are_default() && SQUARES.into_iter().filter(is_in_text).count() > 1
    }

    /// Whether `symbol` is one of those, so that what it means depends on the rest of the board.
    pub(super) fn may_be_a_stone(&self, symbol: &[u8]) -> bool {
        self.are_default() && SQUARES.map(str::as_bytes).contains(&symbol)
    }

    pub(super) fn number_empty_cells(&self) -> bool {
        self.number_empty_cells
    }

    pub(super) fn of_byte(&self, byte: u8) -> Meaning {
        self.by_byte[usize::from(byte)]
    }

    /// Whether a symbol starts with this ASCII character, which then is no decoration.
    pub(super) fn uses(&self, character: char) -> bool {
        self.of_byte(character as u8) != UNKNOWN
    }

    /// The meaning of an array's entry, which must be of the symbol's own type.
    pub(super) fn exact(&self, item: Item) -> Meaning {
        let (Item::String(text) | Item::Value(text)) = item else { return UNKNOWN };
        let fits = |symbol: &&Symbol| symbol.is_string == matches!(item, Item::String(_)) && *symbol.text == *text;
        self.near(text).iter().find(fits).map_or(UNKNOWN, |symbol| symbol.meaning)
    }

    /// The player that an array's entry stands for.
    pub(crate) fn player(&self, item: Item) -> Option<Player> {
        let mut text = item.printed().to_vec();
        remove_variation_selectors(&mut text);
        let item = if matches!(item, Item::String(_)) { Item::String(&text) } else { item };
        Player::from_byte(self.exact(item))
    }

    /// The meaning of a whole field of a text.
    pub(super) fn printed(&self, text: &[u8]) -> Meaning {
        if let &[byte] = text
            && self.of_byte(byte) & LONGER == 0
        {
            return self.of_byte(byte);
        }
        // A field is trimmed, so one that held a space arrives empty.
        let fits = |symbol: &&Symbol| *symbol.text == *text || (text.is_empty() && *symbol.text == *b" ");
        let list = if text.is_empty() { &self.list } else { self.near(text) };
        let mut meanings = list.iter().filter(fits).map(|symbol| symbol.meaning);
        meanings.next().map_or(UNKNOWN, |first| if meanings.all(|other| other == first) { first } else { CONFLICT })
    }

    /// The meaning and the length of the longest symbol at the start of `text`, which is not empty.
    pub(super) fn at_start(&self, text: &[u8]) -> (Meaning, usize) {
        if self.of_byte(text[0]) & LONGER == 0 {
            return (self.of_byte(text[0]), 1);
        }
        let mut fitting = self.starting(text);
        let Some(first) = fitting.next() else { return (UNKNOWN, 1) };
        let Some(longest) = fitting.map(|symbol| symbol.text.len()).max() else {
            return (first.meaning, first.text.len());
        };
        let longest = longest.max(first.text.len());
        // With the symbols 1 and 11, nothing tells where "111" splits.
        let splits = |length: usize| length < longest && self.starting(&text[length..]).next().is_some();
        let is_unclear = self.starting(text).any(|symbol| splits(symbol.text.len()));
        (if is_unclear { CONFLICT } else { self.printed(&text[..longest]) }, longest)
    }

    /// The symbol that `text` starts with, unless it is a space.
    pub(super) fn visible_at<'a>(&self, text: &'a str) -> Option<(&'a str, Meaning)> {
        let (meaning, length) = (!text.is_empty()).then(|| self.at_start(text.as_bytes()))?;
        (meaning != UNKNOWN && meaning != BLANK).then(|| (&text[..length], meaning))
    }

    pub(super) fn has(&self, text: &str) -> bool {
        self.printed(text.as_bytes()) != UNKNOWN
    }

    /// A field without quotes or emphasis, or without the decimals of a float: `1.`, `1.0`, `1.00e+00`, `-0.`.
    pub(super) fn bare<'a>(&self, field: &'a str) -> &'a str {
        let inside = || WRAPPERS.into_iter().find_map(|sign| field.strip_prefix(sign)?.strip_suffix(sign));
        let whole = || field.strip_suffix("e+00").unwrap_or(field).trim_end_matches('0').strip_suffix('.');
        let number = || whole().filter(|it| is_integer(it.as_bytes())).map(|it| if it == "-0" { "0" } else { it });
        if self.has(field) { field } else { inside().or_else(number).unwrap_or(field) }
    }

    /// The symbols that `text` starts with. Their last bytes differ most, and are compared first.
    fn starting(&self, text: &[u8]) -> impl Iterator<Item = &Symbol> {
        self.near(text).iter().filter(|symbol| {
            let own: &[u8] = &symbol.text;
            own.last().is_some_and(|last| text.get(own.len() - 1) == Some(last)) && text.starts_with(own)
        })
    }

    /// Some of the symbols, and among them all that start with the same character as `text`.
    fn near(&self, text: &[u8]) -> &[Symbol] {
        &self.list[self.by_key[key(text)].clone()]
    }
}
