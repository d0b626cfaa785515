//! For boards too large to play out under gravity or with overlines ignored: tries the orders of the marks that are
//! there, forwards, with the referee's own rules and no hint about which order is likely.

use crate::grid::{Grid, PLAYERS, openers, opponent, turn_of};
use std::collections::HashSet;
use tictactoe_validator::{Player, Rules, Status, Variant};

/// A search that has seen this many boards gives up.
const MAX_BOARDS: usize = 3000;

#[derive(Debug)]
pub struct Infeasible;

/// How games stand on `target`, if any reaches it, and the cells on which they were won.
pub fn endings(target: &Grid, rules: Rules) -> Result<(Option<Status>, Vec<usize>), Infeasible> {
    let (mut next_players, mut winning_moves, mut winner) = (Vec::new(), Vec::new(), None);
    for &opener in openers(rules.first()) {
        let next = match target.count(opener).checked_sub(target.count(opponent(opener))) {
            Some(0) => opener,
            Some(1) => opponent(opener),
            _ => continue,
        };
        if is_built_without_a_win(target, opener, rules)? {
            next_players.push(next);
        }
        let last = opponent(next);
        for cell in target.holding(Some(last)).filter(|&cell| target.wins(cell, last, rules)) {
            let before = target.with(cell, None);
            if before.may_play(cell, rules) && is_built_without_a_win(&before, opener, rules)? {
                winning_moves.push(cell);
                winner = Some(last);
            }
        }
    }
    let turn = turn_of(|player| next_players.contains(&player));
    let unfinished = turn.map(|turn| if target.cells.contains(&None) { Status::Ongoing(turn) } else { Status::Draw });
    Ok((winner.map(Status::Won).or(unfinished), winning_moves))
}

fn is_built_without_a_win(target: &Grid, opener: Player, rules: Rules) -> Result<bool, Infeasible> {
    let is_winning = |player| target.holding(Some(player)).any(|cell| target.wins(cell, player, rules));
    if PLAYERS.into_iter().any(is_winning) {
        return Ok(false);
    }
    let mut grid = Grid::filled(target.width, target.height, None);
    if rules.variant() == Variant::Gravity {
        let marks = PLAYERS.map(|player| target.holding(Some(player)).collect::<Vec<_>>());
        let sides = if opener == Player::X { [0, 1] } else { [1, 0] }.map(|side| (PLAYERS[side], &marks[side][..]));
        return lay(&mut grid, sides, rules, &mut HashSet::new());
    }
    // Without gravity the players do not hinder each other, and a mark on no overline is never part of k in a row.
    for player in PLAYERS {
        let mut marks = target.runs(player, rules.k() + 1).concat();
        marks.sort_unstable();
        marks.dedup();
        if !lay(&mut grid, [(player, &marks); 2], rules, &mut HashSet::new())? {
            return Ok(false);
        }
    }
    Ok(true)
}

/// Whether the sides can take turns, each on its own cells, until all are marked.
fn lay(
    grid: &mut Grid,
    [side, other]: [(Player, &[usize]); 2],
    rules: Rules,
    seen: &mut HashSet<Vec<Option<Player>>>,
) -> Result<bool, Infeasible> {
    let (player, cells) = side;
    if cells.iter().chain(other.1).all(|&cell| grid.cells[cell].is_some()) {
        return Ok(true);
    }
    if seen.len() == MAX_BOARDS {
        return Err(Infeasible);
    }
    if !seen.insert(grid.cells.clone()) {
        return Ok(false);
    }
    for &cell in cells {
        if grid.may_play(cell, rules) && !grid.wins(cell, player, rules) {
            grid.cells[cell] = Some(player);
            if lay(grid, [other, side], rules, seen)? {
                return Ok(true);
            }
            grid.cells[cell] = None;
        }
    }
    Ok(false)
}
