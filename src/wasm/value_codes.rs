//! How a value in a move comes into the game's module, which takes only numbers.
//!
//! A whole number comes as itself, or as [`TOO_FAR`] if it is negative or larger.
//! Any other value comes as one of the negative codes.

use crate::game::notation::spot::TOO_FAR;

pub(super) const UNDEFINED: i32 = -1;
pub(super) const PLAYER_X: i32 = -2;
pub(super) const PLAYER_O: i32 = -3;
/// A string such as "3".
pub(super) const NUMERAL: i32 = -4;
const JUNK: i32 = -5;

/// By the names that `src/js/calls/playing.ts` imports.
pub(super) const ALL: [(&str, i32); 6] = [
    ("tooFar", TOO_FAR as i32),
    ("undefined", UNDEFINED),
    ("X", PLAYER_X),
    ("O", PLAYER_O),
    ("numeral", NUMERAL),
    ("junk", JUNK),
];
