//! Plays out every game. A board is valid if a game got there: this knows no rule about counts or shared cells.

use crate::grid::{Grid, PLAYERS, digit, openers, opponent, turn_of};
use tictactoe_validator::{Player, Rules, Status};

const DRAWN: u8 = 1;

fn to_move(player: Player) -> u8 {
    2 << (player == Player::O) as u8
}

fn won_by(player: Player) -> u8 {
    8 << (player == Player::O) as u8
}

pub struct GameTree {
    /// For each filling's number, the ways in which games stood on it.
    seen: Vec<u8>,
    /// What a digit on each cell is worth in a filling's number.
    weights: Vec<usize>,
    rules: Rules,
}

impl GameTree {
    pub fn new(width: usize, height: usize, rules: Rules) -> Self {
        let cells = (width * height) as u32;
        let weights = (0..cells).rev().map(|place| 3usize.pow(place)).collect();
        let mut tree = Self { seen: vec![0; 3usize.pow(cells)], weights, rules };
        for &opener in openers(rules.first()) {
            tree.play_on(&mut Grid::filled(width, height, None), 0, opener);
        }
        tree
    }

    fn play_on(&mut self, grid: &mut Grid, number: usize, player: Player) {
        self.seen[number] |= to_move(player);
        for cell in 0..grid.cells.len() {
            if !grid.may_play(cell, self.rules) {
                continue;
            }
            let next = number + self.weights[cell] * digit(Some(player));
            if self.seen[next] & (to_move(opponent(player)) | won_by(player) | DRAWN) != 0 {
                continue;
            }
            grid.cells[cell] = Some(player);
            if grid.wins(cell, player, self.rules) {
                self.seen[next] |= won_by(player);
            } else if grid.cells.contains(&None) {
                self.play_on(grid, next, opponent(player));
            } else {
                self.seen[next] |= DRAWN;
            }
            grid.cells[cell] = None;
        }
    }

    /// Whether a game reaches each filling, by number.
    pub fn reached(&self) -> impl Iterator<Item = bool> {
        self.seen.iter().map(|&ways| ways != 0)
    }

    pub fn may_move(&self, grid: &Grid, player: Player) -> bool {
        self.seen[grid.number()] & to_move(player) != 0
    }

    pub fn status(&self, grid: &Grid) -> Option<Status> {
        let ways = self.seen[grid.number()];
        let winner = PLAYERS.into_iter().find(|&player| ways & won_by(player) != 0);
        let turn = turn_of(|player| ways & to_move(player) != 0);
        winner.map(Status::Won).or(turn.map(Status::Ongoing)).or((ways == DRAWN).then_some(Status::Draw))
    }

    /// The last moves of the games that were won on this board.
    pub fn winning_moves(&self, grid: &Grid) -> Vec<usize> {
        let Some(Status::Won(winner)) = self.status(grid) else { return Vec::new() };
        let can_be_last = |&cell: &usize| {
            let before = grid.with(cell, None);
            self.may_move(&before, winner) && before.may_play(cell, self.rules)
        };
        grid.holding(Some(winner)).filter(can_be_last).collect()
    }
}
