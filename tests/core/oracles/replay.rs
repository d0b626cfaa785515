//! A referee: follows a list of moves and stops at the first that breaks a rule.

use crate::grid::{Grid, openers};
use tictactoe_validator::{Move, Rules};

/// The board that the moves end on, or why they are no legal game.
pub fn replay(width: usize, height: usize, rules: Rules, moves: &[Move]) -> Result<Grid, String> {
    let mut grid = Grid::filled(width, height, None);
    let mut won = false;
    for (index, &Move { cell, player }) in moves.iter().enumerate() {
        let in_turn = match index {
            0 => openers(rules.first()).contains(&player),
            _ => moves[index - 1].player != player,
        };
        let free = grid.may_play(cell, rules);
        if won || !in_turn || !free {
            return Err(format!("move {index}: already won {won}, in turn {in_turn}, cell free {free}"));
        }
        grid.cells[cell] = Some(player);
        won = grid.wins(cell, player, rules);
    }
    Ok(grid)
}
