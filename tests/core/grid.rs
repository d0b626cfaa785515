//! The tests' own board: plain cells, walked the slow and obvious way.

use std::fmt;
use tictactoe_validator::{Board, Player, Rules, Size, Turn, Variant};

pub type Mark = Option<Player>;

/// In the order of their digits in a filling's number, and of their bytes in a batch.
pub const MARKS: [Mark; 3] = [None, Some(Player::X), Some(Player::O)];
pub const PLAYERS: [Player; 2] = [Player::X, Player::O];
pub const FIRSTS: [Turn; 3] = [Turn::X, Turn::O, Turn::Either];
/// Steps in rows and columns.
pub const DIRECTIONS: [(isize, isize); 4] = [(0, 1), (1, 0), (1, 1), (1, -1)];

pub fn rules(k: usize, first: Turn) -> Rules {
    Rules::new(k).unwrap().with_first(first)
}

pub fn openers(first: Turn) -> &'static [Player] {
    match first {
        Turn::X => &[Player::X],
        Turn::O => &[Player::O],
        Turn::Either => &PLAYERS,
    }
}

pub fn opponent(player: Player) -> Player {
    if player == Player::X { Player::O } else { Player::X }
}

/// `None` if neither may move.
pub fn turn_of(may_move: impl Fn(Player) -> bool) -> Option<Turn> {
    match PLAYERS.map(may_move) {
        [true, true] => Some(Turn::Either),
        [true, false] => Some(Turn::X),
        [false, true] => Some(Turn::O),
        [false, false] => None,
    }
}

pub fn digit(mark: Mark) -> usize {
    MARKS.iter().position(|&other| other == mark).unwrap()
}

#[derive(Clone, Debug, PartialEq)]
pub struct Grid {
    pub width: usize,
    pub height: usize,
    pub cells: Vec<Mark>,
}

impl Grid {
    pub fn filled(width: usize, height: usize, mark: Mark) -> Self {
        Self { width, height, cells: vec![mark; width * height] }
    }

    /// From rows of `X`, `O` and `.`, split by `/`.
    pub fn parse(text: &str) -> Self {
        let cells: Vec<Mark> = text.chars().filter_map(|letter| ".XO".find(letter)).map(|digit| MARKS[digit]).collect();
        let height = text.split('/').count();
        Self { width: cells.len() / height, height, cells }
    }

    /// The filling whose cells spell `number` in base 3, the last cell lowest.
    pub fn numbered(width: usize, height: usize, mut number: usize) -> Self {
        let mut grid = Self::filled(width, height, None);
        for cell in grid.cells.iter_mut().rev() {
            *cell = MARKS[number % 3];
            number /= 3;
        }
        grid
    }

    pub fn all(width: usize, height: usize) -> impl Iterator<Item = Self> {
        (0..3usize.pow((width * height) as u32)).map(move |number| Self::numbered(width, height, number))
    }

    pub fn of(board: &Board) -> Self {
        let size = board.size();
        Self { width: size.width(), height: size.height(), cells: (0..size.cells()).map(|c| board.get(c)).collect() }
    }

    pub fn number(&self) -> usize {
        self.cells.iter().fold(0, |number, &mark| 3 * number + digit(mark))
    }

    pub fn size(&self) -> Size {
        Size::new(self.width, self.height).unwrap()
    }

    pub fn board(&self) -> Board {
        let mut board = Board::new(self.size());
        self.cells.iter().enumerate().for_each(|(cell, &mark)| board.set(cell, mark));
        board
    }

    pub fn with(&self, cell: usize, mark: Mark) -> Self {
        let mut grid = self.clone();
        grid.cells[cell] = mark;
        grid
    }

    pub fn holding(&self, mark: Mark) -> impl Iterator<Item = usize> {
        (0..self.cells.len()).filter(move |&cell| self.cells[cell] == mark)
    }

    pub fn count(&self, player: Player) -> usize {
        self.holding(Some(player)).count()
    }

    /// How many more marks X has than O.
    pub fn lead(&self) -> isize {
        self.count(Player::X) as isize - self.count(Player::O) as isize
    }

    /// The cells after `cell` in a direction, up to the edge.
    pub fn ray(&self, cell: usize, (down, right): (isize, isize)) -> impl Iterator<Item = usize> + use<> {
        let (width, height) = (self.width as isize, self.height as isize);
        let (row, column) = (cell as isize / width, cell as isize % width);
        (1..)
            .map(move |steps| (row + steps * down, column + steps * right))
            .take_while(move |(row, column)| (0..height).contains(row) && (0..width).contains(column))
            .map(move |(row, column)| (row * width + column) as usize)
    }

    /// How many of `player`'s marks follow `cell` without a break.
    fn streak(&self, cell: usize, direction: (isize, isize), player: Player) -> usize {
        self.ray(cell, direction).take_while(|&next| self.cells[next] == Some(player)).count()
    }

    /// Whether a mark of `player`'s on `cell` is part of `k` in a row.
    pub fn completes(&self, cell: usize, player: Player, k: usize) -> bool {
        DIRECTIONS.iter().any(|&(down, right)| {
            self.streak(cell, (-down, -right), player) + 1 + self.streak(cell, (down, right), player) >= k
        })
    }

    /// Whether a mark of `player`'s on `cell` ends the game.
    pub fn wins(&self, cell: usize, player: Player, rules: Rules) -> bool {
        let length = |(down, right): (isize, isize)| {
            self.streak(cell, (-down, -right), player) + 1 + self.streak(cell, (down, right), player)
        };
        match rules.variant() {
            Variant::OverlinesIgnored => DIRECTIONS.into_iter().any(|direction| length(direction) == rules.k()),
            _ => self.completes(cell, player, rules.k()),
        }
    }

    /// Whether `cell` is free and, with gravity, has no free cell below it.
    pub fn may_play(&self, cell: usize, rules: Rules) -> bool {
        let falls =
            rules.variant() == Variant::Gravity && self.ray(cell, (1, 0)).any(|below| self.cells[below].is_none());
        self.cells.get(cell) == Some(&None) && !falls
    }

    /// Each of `player`'s maximal runs of `k` or more, once, sorted.
    pub fn runs(&self, player: Player, k: usize) -> Vec<Vec<usize>> {
        let mut runs = Vec::new();
        for cell in self.holding(Some(player)) {
            for (down, right) in DIRECTIONS {
                if self.ray(cell, (-down, -right)).next().is_some_and(|before| self.cells[before] == Some(player)) {
                    continue;
                }
                let rest = self.streak(cell, (down, right), player);
                if 1 + rest >= k {
                    runs.push([cell].into_iter().chain(self.ray(cell, (down, right)).take(rest)).collect());
                }
            }
        }
        runs.sort();
        // With k = 1 a lone mark is the same run in all four directions.
        runs.dedup();
        runs
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let row = |cells: &[Mark]| cells.iter().map(|&mark| ['.', 'X', 'O'][digit(mark)]).collect::<String>();
        formatter.write_str(&self.cells.chunks(self.width).map(row).collect::<Vec<_>>().join("/"))
    }
}
