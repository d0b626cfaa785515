//! The forms that a move takes in JavaScript: `4`, `[1, 2]`, `{ row: 1, column: 2 }` and the rest.
//!
//! `validateGame` and the game entry both ask here, so they agree. Each brings its own kind of [`Value`].

use crate::game::notation::fault::Fault;
use crate::game::notation::spot::{Part, Spot, Target};
use crate::{Code, Game, Notation, Size};

/// The keys of an object that are looked at, in the order in which TypeScript hands their values over.
pub(super) const KEYS: [&str; 7] = ["cell", "row", "column", "col", "x", "y", "player"];

const NO_PLACE: Fault =
    Fault(Code::NotAMove, "is no move. Give a cell's number, or an object such as { row: 1, column: 2 }");
const NO_COLUMN: Fault =
    Fault(Code::NotAMove, "is no move. Give a column's number, or an object such as { column: 3 }");
const NO_CELL: Fault = Fault(Code::NotAMove, "is no move. Give the cell as a whole number");
const UNKNOWN_ORDER: Fault = Fault(Code::Ambiguous, r#"needs a notation: "row-column", "column-row" or "algebraic""#);
const UNKNOWN_TOP: Fault =
    Fault(Code::Ambiguous, "may count rows from the top or the bottom. Give the column as a number");
const TWO_PLACES: Fault = Fault(Code::Ambiguous, "names two places. Keep one");

/// A JavaScript value in a move, as far as it bears on the place.
pub(super) trait Value: Copy {
    /// The whole number or the letter that it is. A number that no board has, such as -1, is [`Part::OFF_EVERY_BOARD`].
    fn part(self) -> Option<Part>;

    fn is_string(self) -> bool;
}

/// Where a move is, and the value that says who made it, if there is one.
pub(super) type Located<V> = Result<(Spot, Option<V>), Fault>;

/// What the meaning of a form depends on.
#[derive(Clone, Copy)]
pub(super) struct Forms {
    notation: Option<Notation>,
    size: Size,
    marks_fall: bool,
}

impl Forms {
    pub(super) fn new(game: &Game, notation: Option<Notation>) -> Self {
        Self { notation, size: game.board().size(), marks_fall: game.rules().marks_fall() }
    }

    /// A cell or a column by itself.
    pub(super) fn single<V: Value>(self, value: V) -> Located<V> {
        Ok((self.spot(&[self.part(value)?])?, None))
    }

    /// The parts of a place, and perhaps a player after them.
    pub(super) fn list<V: Value>(self, items: &[V]) -> Located<V> {
        let spot = |first, second| self.spot(&[self.part(first)?, self.part(second)?]);
        match *items {
            [place, player] if self.has_one_part() => Ok((self.single(place)?.0, Some(player))),
            [first, second] => Ok((spot(first, second)?, None)),
            [first, second, player] => Ok((spot(first, second)?, Some(player))),
            _ => Err(self.no_move()),
        }
    }

    /// The values of the [`KEYS`] that an object has. `cell` comes before every other form, and `x` and `y` after,
    /// since they may be the pixels of a click.
    pub(super) fn object<V: Value>(self, [cell, row, column, col, x, y, player]: [Option<V>; 7]) -> Located<V> {
        if let Some(cell) = cell {
            return Ok((cell_from_zero(cell)?, player));
        }
        let spot = match (self.named_place(row, column)?, self.named_place(row, col)?) {
            (Some(one), Some(other)) if one != other => return Err(TWO_PLACES),
            (Some(spot), _) | (None, Some(spot)) => spot,
            (None, None) => x.zip(y).map_or(Err(self.no_place()), |(x, y)| self.row_and_column(y, x))?,
        };
        Ok((spot, player))
    }

    /// The place that an object's row and column name, or `None` if it lacks one that is needed.
    fn named_place<V: Value>(self, row: Option<V>, column: Option<V>) -> Result<Option<Spot>, Fault> {
        match (row, column) {
            (Some(row), Some(column)) => self.row_and_column(row, column).map(Some),
            (None, Some(column)) if self.marks_fall => self.column(column).map(Some),
            _ => Ok(None),
        }
    }

    fn row_and_column<V: Value>(self, row: V, column: V) -> Result<Spot, Fault> {
        let parts = row.part().zip(column.part()).ok_or(self.no_place())?;
        // Where columns are letters, rows often count from the bottom.
        let counts_from_top = matches!(self.notation, Some(Notation::RowColumn | Notation::ColumnRow));
        if matches!(parts, (Part::Number(_), Part::Letter(_))) && !counts_from_top {
            return Err(UNKNOWN_TOP);
        }
        Notation::RowColumn.locate(&[parts.0, parts.1], self.size).ok_or(self.no_place())
    }

    fn column<V: Value>(self, column: V) -> Result<Spot, Fault> {
        column.part().and_then(|part| Notation::Column.locate(&[part], self.size)).ok_or(self.no_place())
    }

    /// Where these parts point, in the caller's notation or else in the one that their number implies.
    pub(super) fn spot(self, parts: &[Part]) -> Result<Spot, Fault> {
        let implied = match parts {
            [_] if self.marks_fall => Notation::Column,
            [_] => Notation::Cell,
            _ => Notation::RowColumn,
        };
        match self.notation.unwrap_or(implied).locate(parts, self.size).ok_or(self.no_move())? {
            // A pair with a letter, such as "b2".
            Spot::FromZero(Target::RowAndColumn(..)) if self.notation.is_none() => Err(UNKNOWN_ORDER),
            spot => Ok(spot),
        }
    }

    /// Whether the caller's notation gives a move one part, so that a second can only be its player.
    pub(super) fn has_one_part(self) -> bool {
        self.notation.is_some_and(|notation| !notation.is_paired())
    }

    fn part(self, value: impl Value) -> Result<Part, Fault> {
        value.part().ok_or(self.no_move())
    }

    pub(super) fn no_move(self) -> Fault {
        self.notation.map_or(self.no_place(), Fault::not_a_move)
    }

    fn no_place(self) -> Fault {
        if self.marks_fall { NO_COLUMN } else { NO_PLACE }
    }
}

/// `{ cell }` is what the package itself gives out, so it is a number and has no base.
fn cell_from_zero(cell: impl Value) -> Result<Spot, Fault> {
    match cell.part() {
        Some(Part::Number(number)) if !cell.is_string() => Ok(Spot::FromZero(Target::Cell(number))),
        _ => Err(NO_CELL),
    }
}
