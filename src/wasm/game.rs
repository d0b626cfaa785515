//! What `tictactoe-validator/game` calls: `start`, then a call for each move up to the first refused, perhaps
//! `take_back`, and then `finish` or `finish_with_threats`.
//!
//! These exports make a module by themselves, `src/cdylib/game`. They take and give only numbers, so they need no
//! wasm-bindgen. `src/js/instance/game-module.ts` declares them for TypeScript.
#![expect(unsafe_code, reason = "an export needs `no_mangle`, and no other symbol has these names")]

use super::forms::{Forms, Located, Value};
use super::report::publish;
use super::value_codes::{NUMERAL, PLAYER_O, PLAYER_X, UNDEFINED};
use crate::game::Refusal;
use crate::game::notation::fault::Fault;
use crate::game::notation::play::play;
use crate::game::notation::spot::Part;
use crate::{Base, Code, Game, Player, Problem, Rules, Size, Turn, Variant};
use std::cell::RefCell;

const NO_PLAYER: Fault = Fault(Code::NotAMove, r#"is no move. Give its player as "X" or "O""#);

struct Replay {
    game: Game,
    forms: Forms,
    stop: Option<Stop>,
}

/// Why a replay ended early.
enum Stop {
    NoList,
    Unreadable { fault: Fault, has_numeral: bool },
    Refused(Refusal),
}

/// A value of the caller's, as `value_codes` describes.
#[derive(Clone, Copy)]
struct Coded(i32);

impl Value for Coded {
    fn part(self) -> Option<Part> {
        usize::try_from(self.0).ok().map(Part::Number)
    }

    fn is_string(self) -> bool {
        matches!(self.0, PLAYER_X | PLAYER_O | NUMERAL)
    }
}

impl Coded {
    fn player(self) -> Result<Player, Fault> {
        match self.0 {
            PLAYER_X => Ok(Player::X),
            PLAYER_O => Ok(Player::O),
            _ => Err(NO_PLAYER),
        }
    }
}

thread_local! {
    static REPLAY: RefCell<Option<Replay>> = const { RefCell::new(None) };
}

/// Begins a game, with options that TypeScript has checked.
#[unsafe(no_mangle)]
extern "C" fn start(k: usize, width: usize, height: usize, o_starts: bool, variant: usize) {
    let first = if o_starts { Turn::O } else { Turn::X };
    REPLAY.set(Rules::new(k).zip(Size::new(width, height)).map(|(rules, size)| {
        let rules = rules.with_first(first).with_variant(Variant::ALL[variant]);
        let game = Game::new(size, rules);
        Replay { forms: Forms::new(&game, None), game, stop: None }
    }));
}

/// Plays a move that is no list and no object. Like the next two, it returns whether the move was legal.
#[unsafe(no_mangle)]
extern "C" fn play_single(value: i32) -> bool {
    with_replay(|replay| replay.attempt(replay.forms.single(Coded(value)), &[value]))
}

/// Plays a list of this length, from its first three items.
#[unsafe(no_mangle)]
extern "C" fn play_list(length: usize, first: i32, second: i32, third: i32) -> bool {
    let items = [first, second, third].map(Coded);
    // A longer list is no move, and nor is an empty one.
    let items = items.get(..length).unwrap_or_default();
    with_replay(|replay| replay.attempt(replay.forms.list(items), &[first, second]))
}

/// Plays an object, from what it has under each key.
#[unsafe(no_mangle)]
extern "C" fn play_object(cell: i32, row: i32, column: i32, col: i32, x: i32, y: i32, player: i32) -> bool {
    let given = |value| (value != UNDEFINED).then_some(Coded(value));
    let values = [given(cell), given(row), given(column), given(col), given(x), given(y), given(player)];
    with_replay(|replay| replay.attempt(replay.forms.object(values), &[cell, row, column, col, x, y]))
}

/// Notes that what was given as the moves is no list.
#[unsafe(no_mangle)]
extern "C" fn refuse_list() {
    with_replay(|replay| replay.stop = Some(Stop::NoList));
}

/// Takes the last move back, if there is one.
#[unsafe(no_mangle)]
extern "C" fn take_back() {
    with_replay(|replay| replay.game.undo());
}

fn with_replay<Answer>(action: impl FnOnce(&mut Replay) -> Answer) -> Answer {
    REPLAY.with_borrow_mut(|replay| action(replay.as_mut().expect("a game was started")))
}

/// Ends the replay, and reports the problem if there is one, the moves, the status, the board, the lines and the
/// numbers that `play_single` would accept. A refused move is called by its number if it `is_listed`.
#[unsafe(no_mangle)]
extern "C" fn finish(is_listed: bool) -> *const u32 {
    let Replay { game, stop, .. } = REPLAY.take().expect("a game was started");
    let problem = stop.map(|stop| stop.problem(is_listed.then(|| game.played() + 1)));
    publish(|report| {
        report.problems(problem.as_slice());
        report.moves(game.moves());
        report.status(game.status());
        report.board(Some(game.board()));
        report.lines(&game.last_lines());
        report.list(game.legal_moves().map(|cell| number_of(cell, &game)));
    })
}

/// Ends a replay in which no move was refused, and reports X's threats and O's as numbers for `play_single`.
#[unsafe(no_mangle)]
extern "C" fn finish_with_threats() -> *const u32 {
    let Replay { game, .. } = REPLAY.take().expect("a game was started");
    publish(|report| {
        for player in Player::BOTH {
            report.list(game.threats(player).map(|cell| number_of(cell, &game)));
        }
    })
}

fn number_of(cell: usize, game: &Game) -> usize {
    if game.rules().marks_fall() { cell % game.board().size().width() } else { cell }
}

impl Replay {
    /// Plays a move, and returns whether it was legal. `parts` are the values that may have given its place.
    fn attempt(&mut self, located: Located<Coded>, parts: &[i32]) -> bool {
        let written = located.and_then(|(spot, player)| Ok((spot, player.map(Coded::player).transpose()?)));
        self.stop = match written {
            Ok((spot, player)) => play(&mut self.game, spot.target(Base::Zero), player).err().map(Stop::Refused),
            Err(fault) => Some(Stop::Unreadable { fault, has_numeral: parts.contains(&NUMERAL) }),
        };
        self.stop.is_none()
    }
}

impl Stop {
    /// The problem with the move that has this number in a list, or with a move by itself.
    fn problem(self, number: Option<usize>) -> Problem {
        let subject = |alone: &str| number.map_or(alone.to_owned(), |number| format!("Move {number}"));
        match self {
            Self::NoList => Problem::new(Code::NotAMove, "The moves must be an array, such as [4, 0, 8]."),
            Self::Unreadable { fault, has_numeral } => {
                let mut problem = fault.about(&subject("That"));
                if has_numeral && problem.code == Code::NotAMove {
                    problem.message += " A number came as a string: convert it first.";
                }
                problem
            }
            Self::Refused(refusal) => refusal.about(&subject("That move")),
        }
    }
}
