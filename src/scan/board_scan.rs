//! One look at a board: how many marks each player has, and where their lines are.

use super::bitboard::pack;
use super::plane::Plane;
use super::scanner::Scanner;
use crate::board::{Board, DIRECTIONS, Line, Player, completing_cells, step, walk};
use crate::renju::Field;
use crate::rules::{Rules, Win};
use crate::status::Status;
use std::cell::OnceCell;

/// At most four lines meet in a cell, so a fifth settles that no one mark completed them all.
pub(crate) const LINES_TO_JUDGE: usize = 5;

pub(crate) struct Scan<'a> {
    pub(crate) board: &'a Board,
    pub(crate) rules: Rules,
    counts: [usize; 2],
    lines: [Vec<Line>; 2],
    overlines: Vec<Line>,
    field: OnceCell<Option<Field>>,
}

impl<'a> Scan<'a> {
    /// Stops looking for a player's lines once it has `enough` of them, which is at least five.
    pub(crate) fn new(board: &'a Board, rules: Rules, enough: usize) -> Self {
        let mut scan = Self {
            board,
            rules,
            counts: [0; 2],
            lines: [Vec::new(), Vec::new()],
            overlines: Vec::new(),
            field: OnceCell::new(),
        };
        if let Some(bitboard) = Scanner::new(board.size(), rules).bitboard() {
            let [x, o] = pack(board.bytes());
            for (player, marks) in [(Player::X, x), (Player::O, o)] {
                scan.counts[player.index()] = marks.count_ones() as usize;
                scan.find_lines(player, &[bitboard.window_starts(marks)], board.size().width(), enough);
            }
        } else {
            for player in Player::BOTH {
                let marks = Plane::of_marks(board, player);
                scan.counts[player.index()] = marks.count();
                scan.find_lines(player, &marks.window_starts(rules.k()), marks.stride(), enough);
            }
        }
        scan
    }

    /// `starts` has `stride` bits a row, set where `k` of `player`'s marks in a row start.
    fn find_lines(&mut self, player: Player, starts: &[u64], stride: usize, enough: usize) {
        for (index, &(mut word)) in starts.iter().enumerate() {
            while word != 0 && self.lines(player).len() < enough {
                let bit = 64 * index + word.trailing_zeros() as usize;
                word &= word - 1;
                self.add_lines_from(player, (bit / stride, bit % stride), enough);
            }
        }
    }

    /// A run is walked only from its first cell, so all the walks together are linear.
    fn add_lines_from(&mut self, player: Player, place: (usize, usize), enough: usize) {
        let (size, cells) = (self.board.size(), self.board.bytes());
        let start = place.0 * size.width() + place.1;
        let lines = &mut self.lines[player.index()];
        let (first, mut is_alone) = (lines.len(), false);
        for &direction in &DIRECTIONS {
            let holds = |steps| {
                let (row, column) = walk(place, direction, steps);
                size.cell(row, column).is_some_and(|cell| cells[cell] == player as u8)
            };
            if holds(-1) {
                continue;
            }
            let mut length = 1;
            while holds(length as isize) {
                length += 1;
            }
            let run = Line { player, start, step: step(direction, size.width()), length };
            if length == 1 {
                is_alone = true;
            } else if self.rules.is_line(player, length) {
                lines.push(run);
            } else if length > self.rules.k() && self.overlines.len() < enough {
                self.overlines.push(run);
            }
        }
        // With k = 1 a lone mark is the same line in several directions.
        if is_alone && self.rules.k() == 1 {
            lines.insert(first, Line { player, start, step: 1, length: 1 });
        }
    }

    /// The board as the foul test reads it, if the rules know fouls. It is made when it is first asked for.
    pub(crate) fn field(&self) -> Option<&Field> {
        self.field.get_or_init(|| Field::under(self.rules, self.board)).as_ref()
    }

    pub(crate) fn count(&self, player: Player) -> usize {
        self.counts[player.index()]
    }

    pub(crate) fn marks(&self) -> usize {
        self.count(Player::X) + self.count(Player::O)
    }

    /// The first runs that are too long to be lines. Some are missed if a player had `enough` lines.
    pub(crate) fn overlines(&self) -> &[Line] {
        &self.overlines
    }

    /// The cells whose mark completed X's lines and all the overlines at once.
    pub(crate) fn winning_moves_with_overlines(&self) -> Vec<usize> {
        if self.lines(Player::X).is_empty() {
            return Vec::new();
        }
        completing_cells(&[self.lines(Player::X), &self.overlines].concat(), self.rules.k())
    }

    /// How many more marks X has than O.
    pub(crate) fn lead(&self) -> isize {
        self.count(Player::X) as isize - self.count(Player::O) as isize
    }

    /// `player`'s first lines, sorted by first cell and then by second.
    pub(crate) fn lines(&self, player: Player) -> &[Line] {
        &self.lines[player.index()]
    }

    /// Both players' lines in the same order, up to `limit`.
    pub(crate) fn first_lines(&self, limit: usize) -> Vec<Line> {
        let (mut xs, mut os, mut lines) = (self.lines(Player::X), self.lines(Player::O), Vec::new());
        while lines.len() < limit {
            let is_x_next = xs.first().is_some_and(|x| os.first().is_none_or(|o| x.start < o.start));
            let Some(&line) = if is_x_next { &mut xs } else { &mut os }.split_off_first() else { break };
            lines.push(line);
        }
        lines
    }

    /// The cells that can have been `player`'s winning move, ascending.
    pub(crate) fn winning_moves(&self, player: Player) -> Vec<usize> {
        completing_cells(self.lines(player), self.rules.k())
    }

    pub(crate) fn win(&self, player: Player) -> Win {
        match self.lines(player) {
            [] => Win::None,
            _ if self.winning_moves(player).is_empty() => Win::Separate,
            _ => Win::ByOneMark,
        }
    }

    /// The status by counts and lines alone.
    pub(crate) fn status(&self) -> Option<Status> {
        let rules = self.rules;
        rules.next_turn(self.lead()).ok()?;
        let full = self.marks() == self.board.size().cells();
        rules.status(self.lead(), [self.win(Player::X), self.win(Player::O)], full)
    }
}
