//! Verdicts and problems on their way out, as numbers and one text that `src/js/unpack/report.ts` reads in place.
//!
//! Building them through serde takes a call into JavaScript for every field, several times the cost of the check.

use crate::board::letter;
use crate::{Board, Line, Move, Player, Position, Problem, ReadOption, Status, Turn, Unreachable};
use std::cell::RefCell;
use std::slice;

pub(super) enum Verdict {
    Valid(Position),
    /// Valid too, but settled with no `Position`. A game that goes on has no lines or winning moves to report.
    Ongoing(Board, Turn),
    Unreachable(Unreachable),
    Unreadable(Box<Problem>),
}

impl From<Result<Position, Unreachable>> for Verdict {
    fn from(result: Result<Position, Unreachable>) -> Self {
        match result {
            Ok(position) => Self::Valid(position),
            Err(unreachable) => Self::Unreachable(unreachable),
        }
    }
}

impl Verdict {
    pub(super) fn board(&self) -> Result<&Board, &Problem> {
        match self {
            Self::Valid(position) => Ok(position.board()),
            Self::Ongoing(board, _) => Ok(board),
            // To the caller it is unreadable, since "unreachable" would be a guess.
            Self::Unreachable(refused) if refused.is_undecided() => Err(&refused.problems()[0]),
            Self::Unreachable(unreachable) => Ok(unreachable.board()),
            Self::Unreadable(problem) => Err(problem),
        }
    }

    /// The board and where its game stands, if it is valid.
    pub(super) fn if_valid(&self) -> Option<(&Board, Status)> {
        match self {
            Self::Valid(position) => Some((position.board(), position.status())),
            Self::Ongoing(board, turn) => Some((board, Status::Ongoing(*turn))),
            Self::Unreachable(_) | Self::Unreadable(_) => None,
        }
    }

    pub(super) fn problems(&self) -> &[Problem] {
        match self {
            Self::Valid(_) | Self::Ongoing(..) => &[],
            Self::Unreachable(unreachable) => unreachable.problems(),
            Self::Unreadable(problem) => slice::from_ref(problem),
        }
    }
}

pub(super) fn turn_name(turn: Turn) -> &'static str {
    match turn {
        Turn::X => "X",
        Turn::O => "O",
        Turn::Either => "either",
    }
}

/// A list is its length and then its entries. The first two words are the text's address and length.
pub(super) struct Report {
    words: Vec<u32>,
    text: Vec<u8>,
}

thread_local! {
    static REPORT: RefCell<Report> = const { RefCell::new(Report { words: Vec::new(), text: Vec::new() }) };
}

/// Has `write` fill in a report, and returns the address of its words. They stay until the next report.
pub(super) fn publish(write: impl FnOnce(&mut Report)) -> *const u32 {
    REPORT.with_borrow_mut(|report| {
        report.words.clear();
        report.text.clear();
        report.words.extend_from_slice(&[0, 0]);
        write(report);
        report.words[..2].copy_from_slice(&[report.text.as_ptr().addr() as u32, report.text.len() as u32]);
        report.words.as_ptr()
    })
}

impl Report {
    pub(super) fn numbers(&mut self, numbers: &[usize]) {
        self.words.extend(numbers.iter().map(|&number| number as u32));
    }

    /// A name is its address and length, and an empty one is `null`.
    pub(super) fn name(&mut self, name: &'static str) {
        self.numbers(&[name.as_ptr().addr(), name.len()]);
    }

    pub(super) fn player(&mut self, player: Option<Player>) {
        self.name(player.map_or("", Player::name));
    }

    pub(super) fn list(&mut self, numbers: impl IntoIterator<Item = usize>) {
        let length_at = self.words.len();
        self.numbers(&[0]);
        numbers.into_iter().for_each(|number| self.numbers(&[number]));
        self.words[length_at] = (self.words.len() - length_at - 1) as u32;
    }

    pub(super) fn moves(&mut self, moves: &[Move]) {
        self.numbers(&[moves.len()]);
        for step in moves {
            self.numbers(&[step.cell]);
            self.player(Some(step.player));
        }
    }

    /// For each: its code, player, cells and option, and in the text its message and a line end.
    pub(super) fn problems(&mut self, problems: &[Problem]) {
        self.numbers(&[problems.len()]);
        for problem in problems {
            self.name(problem.code.as_str());
            self.player(problem.player);
            self.list(problem.cells.iter().copied());
            self.name(problem.option.map_or("", ReadOption::as_str));
            self.text.extend_from_slice(problem.message.as_bytes());
            self.text.push(b'\n');
        }
    }

    /// Its name, the turn and the winner.
    pub(super) fn status(&mut self, status: Status) {
        self.state(match status {
            Status::Ongoing(turn) => ["ongoing", turn_name(turn), ""],
            Status::Draw => ["draw", "", ""],
            Status::Won(winner) => ["won", "", winner.name()],
        });
    }

    fn state(&mut self, names: [&'static str; 3]) {
        for name in names {
            self.name(name);
        }
    }

    /// Its width and height, and in the text its cells.
    pub(super) fn board(&mut self, board: Option<&Board>) {
        self.numbers(&board.map_or([0, 0], |board| [board.size().width(), board.size().height()]));
        self.text.extend(board.map_or(&[][..], Board::bytes).iter().map(|&cell| letter(cell)));
    }

    pub(super) fn lines(&mut self, lines: &[Line]) {
        self.numbers(&[lines.len()]);
        for line in lines {
            self.numbers(&[line.start, line.step, line.length]);
        }
    }

    /// Status, board, lines, winning moves and problems.
    pub(super) fn verdict(&mut self, verdict: &Verdict) {
        let (lines, winning_moves): (&[Line], &[usize]) = match verdict {
            Verdict::Valid(position) => {
                self.status(position.status());
                (position.lines(), position.winning_moves())
            }
            Verdict::Ongoing(_, turn) => {
                self.status(Status::Ongoing(*turn));
                (&[], &[])
            }
            Verdict::Unreachable(unreachable) if !unreachable.is_undecided() => {
                self.state(["unreachable", "", ""]);
                (unreachable.lines(), &[])
            }
            Verdict::Unreachable(_) | Verdict::Unreadable(_) => {
                self.state(["unreadable", "", ""]);
                (&[], &[])
            }
        };
        self.board(verdict.board().ok());
        self.lines(lines);
        self.list(winning_moves.iter().copied());
        self.problems(verdict.problems());
    }
}
