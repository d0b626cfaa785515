//! How far the counts of marks are from those of a game.

use crate::board::Player;
use crate::rules::Rules;

/// Whether a game can reach these counts, with the last move by `winner` if there is one.
pub(super) fn lead_fits(lead: isize, rules: Rules, winner: Option<Player>) -> bool {
    winner.map_or(rules.next_turn(lead).is_ok(), |winner| rules.may_have_moved_last(winner, lead))
}

/// How far X's lead is above the nearest one that fits, or below it if negative.
pub(super) fn excess(lead: isize, rules: Rules, winner: Option<Player>) -> isize {
    let fitting = (-1..=1).filter(|&target| lead_fits(target, rules, winner));
    fitting.map(|target| lead - target).min_by_key(|excess| excess.abs()).unwrap_or_default()
}
