//! Seeded boards near the border between valid and not, where random fillings almost never land.

use crate::grid::{DIRECTIONS, FIRSTS, Grid, MARKS, PLAYERS, openers, opponent, rules};
use fastrand::Rng;
use tictactoe_validator::{Move, Player, Rules};

/// Both sides of the widths of a byte, a vector and one or two words.
pub const WIDTHS: [usize; 15] = [7, 8, 9, 15, 16, 17, 31, 32, 33, 63, 64, 65, 127, 128, 129];

pub struct Samples(Rng);

impl Samples {
    pub fn new(seed: u64) -> Self {
        Self(Rng::with_seed(seed))
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }

    pub fn below(&mut self, limit: usize) -> usize {
        // Drawn as a u32, so that 32-bit and 64-bit machines get the same boards.
        self.0.u32(..limit as u32) as usize
    }

    pub fn rules(&mut self, ks: &[usize]) -> Rules {
        rules(self.pick(ks), self.pick(&FIRSTS))
    }

    /// A board of any kind.
    pub fn board(&mut self, width: usize, height: usize, rules: Rules) -> Grid {
        match self.below(10) {
            0 => self.noise(width, height),
            1 => self.played(width, height, rules),
            2 => {
                let grid = self.planted(width, height, rules);
                self.one_cell_changed(&grid)
            }
            _ => self.planted(width, height, rules),
        }
    }

    /// Cells drawn one by one, from a mix that may favour any mark.
    pub fn noise(&mut self, width: usize, height: usize) -> Grid {
        let mix = [&MARKS[..], &[self.pick(&MARKS); 6][..self.below(7)]].concat();
        Grid { width, height, cells: (0..width * height).map(|_| self.pick(&mix)).collect() }
    }

    /// Where a game of random moves ends or is broken off.
    pub fn played(&mut self, width: usize, height: usize, rules: Rules) -> Grid {
        let mut grid = Grid::filled(width, height, None);
        let mut player = self.pick(openers(rules.first()));
        let length = self.below(2 * width * height);
        for cell in self.shuffled_empty_cells(&grid).into_iter().take(length) {
            grid.cells[cell] = Some(player);
            if grid.completes(cell, player, rules.k()) {
                break;
            }
            player = opponent(player);
        }
        grid
    }

    /// A legal game whose players put off winning until a random move, and often play beside their own last mark, so
    /// that it is long and has long runs.
    pub fn long_game(&mut self, width: usize, height: usize, rules: Rules) -> (Grid, Vec<Move>) {
        let (mut grid, mut moves) = (Grid::filled(width, height, None), Vec::<Move>::new());
        let mut player = self.pick(openers(rules.first()));
        let (patience, reach) = (self.below(3 * width * height / 2), self.pick(&[1, 2, usize::MAX]));
        let may_win = self.below(3) > 0;
        while may_win || moves.len() < patience {
            let own = moves.iter().rev().nth(1).map_or(0, |step| step.cell);
            let is_far =
                |cell: usize| (cell % width).abs_diff(own % width).max((cell / width).abs_diff(own / width)) > reach;
            let rank = |&cell: &usize| (grid.wins(cell, player, rules) == (moves.len() < patience), is_far(cell));
            let cells = self.shuffled_empty_cells(&grid).into_iter();
            let Some(cell) = cells.filter(|&cell| grid.may_play(cell, rules)).min_by_key(rank) else { break };
            grid.cells[cell] = Some(player);
            moves.push(Move { cell, player });
            if grid.wins(cell, player, rules) {
                break;
            }
            player = opponent(player);
        }
        (grid, moves)
    }

    pub fn two_marks_swapped(&mut self, grid: &Grid) -> Grid {
        let [xs, os] = PLAYERS.map(|player| grid.holding(Some(player)).collect::<Vec<_>>());
        if xs.is_empty() || os.is_empty() {
            return grid.clone();
        }
        grid.with(self.pick(&xs), Some(Player::O)).with(self.pick(&os), Some(Player::X))
    }

    pub fn one_cell_changed(&mut self, grid: &Grid) -> Grid {
        let cell = self.below(grid.cells.len());
        let others: Vec<_> = MARKS.into_iter().filter(|&mark| mark != grid.cells[cell]).collect();
        grid.with(cell, self.pick(&others))
    }

    /// Up to four runs, mostly one player's and through one cell, among marks that make no further line.
    pub fn planted(&mut self, width: usize, height: usize, rules: Rules) -> Grid {
        let mut grid = Grid::filled(width, height, None);
        let (winner, shared) = (self.pick(&PLAYERS), self.cell_often_at_an_edge(&grid));
        for _ in 0..self.pick(&[0, 1, 1, 1, 2, 2, 3, 4]) {
            let player = if self.below(12) == 0 { opponent(winner) } else { winner };
            let apart = player != winner || self.below(8) == 0;
            let through = if apart { self.cell_often_at_an_edge(&grid) } else { shared };
            self.plant_run(&mut grid, through, player, rules.k());
        }
        let opener = self.pick(openers(rules.first()));
        let winners_lead = isize::from(opener == winner) + self.pick(&[0, 0, 0, 0, 0, 0, -1, 1]);
        self.fill(&mut grid, if winner == Player::X { winners_lead } else { -winners_lead }, rules.k());
        grid
    }

    fn cell_often_at_an_edge(&mut self, grid: &Grid) -> usize {
        let [row, column] = [grid.height, grid.width].map(|side| {
            let anywhere = self.below(side);
            self.pick(&[0, side - 1, side / 2, anywhere, anywhere])
        });
        row * grid.width + column
    }

    fn plant_run(&mut self, grid: &mut Grid, through: usize, player: Player, k: usize) {
        let (down, right) = self.pick(&DIRECTIONS);
        let mut track: Vec<usize> = grid.ray(through, (-down, -right)).collect();
        let place = track.len();
        track.reverse();
        track.extend([through].into_iter().chain(grid.ray(through, (down, right))));
        let length = self.pick(&[k - 1, k, k, k, k + 1, 2 * k - 1, 2 * k]).clamp(1, track.len());
        let start = place.saturating_sub(self.below(length)).min(track.len() - length);
        track[start..start + length].iter().for_each(|&cell| grid.cells[cell] = Some(player));
    }

    /// Adds marks that are on no line, steering X's lead towards `target`.
    fn fill(&mut self, grid: &mut Grid, target: isize, k: usize) {
        let empty = self.shuffled_empty_cells(grid);
        let some = self.below(empty.len() + 1);
        let wanted = self.pick(&[0, some, some, empty.len()]);
        let mut lead = grid.lead();
        for (tried, cell) in empty.into_iter().enumerate() {
            if lead == target && tried >= wanted {
                break;
            }
            let player = if lead < target { Player::X } else { Player::O };
            if !grid.completes(cell, player, k) {
                grid.cells[cell] = Some(player);
                lead += if player == Player::X { 1 } else { -1 };
            }
        }
    }

    fn shuffled_empty_cells(&mut self, grid: &Grid) -> Vec<usize> {
        let mut cells: Vec<usize> = grid.holding(None).collect();
        (1..cells.len()).for_each(|index| cells.swap(index, self.below(index + 1)));
        cells
    }
}
