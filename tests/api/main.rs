//! Uses each public item of the crate as a program may, so that this stops compiling when such a program would.
//! Add a new item here. Never change or remove a released one.

#![allow(dead_code, reason = "compiling is the test")]

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::str::FromStr;

use tictactoe_validator::{
    Base, BatchStatus, Board, Code, Edit, Game, Line, Move, Notation, Player, Position, Problem, ReadOption, Reader,
    Repair, Rules, Size, Status, Symbols, Turn, Unreachable, Variant, repair, validate_batch,
};

macro_rules! implement {
    ($($type:ty),+ => $($bounds:tt)+) => {
        const _: () = {
            const fn check<T: $($bounds)+>() {}
            $(check::<$type>();)+
        };
    };
}

/// A private field can take any of the auto traits away.
trait Data: Clone + Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static {}
impl<T: Clone + Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static> Data for T {}

implement!(Base, BatchStatus, Code, Edit, Line, Move, Notation, ReadOption => Data + Copy + Eq + Hash);
implement!(Player, Rules, Size, Status, Turn, Variant => Data + Copy + Eq + Hash);
implement!(Board => Data + Eq + Hash + Display + FromStr<Err = Problem>);
implement!(Position, Repair => Data + Eq);
implement!(Problem, Unreachable => Data + Eq + Error);
implement!(Game => Data + From<Position>);
implement!(Reader => Data);
implement!(Symbols => Data + Default);
implement!(Player => Display);
implement!(Turn => From<Player>);

const _: fn(&Board, Rules) -> Repair = repair;
const _: fn(&[u8], Size, Rules) -> Option<Vec<BatchStatus>> = validate_batch;

const _: fn(ReadOption) -> &'static str = ReadOption::as_str;
const _: fn(&Problem) -> Option<ReadOption> = |problem| problem.option;
const _: [ReadOption; 4] = [ReadOption::Symbols, ReadOption::K, ReadOption::Width, ReadOption::Height];

const _: fn(Size) -> Board = Board::new;
const _: fn(&Board) -> Size = Board::size;
const _: fn(&Board, usize) -> Option<Player> = Board::get;
const _: fn(&mut Board, usize, Option<Player>) = Board::set;
const _: fn(&Board, Rules) -> bool = Board::is_valid;

const _: fn(Size, Rules) -> Game = Game::new;
const _: fn(&Game) -> &Board = Game::board;
const _: fn(&Game) -> &[Move] = Game::moves;
const _: fn(&Game) -> usize = Game::played;
const _: fn(&Game) -> Position = Game::position;
const _: fn(&Game) -> Status = Game::status;
const _: fn(&mut Game, usize) -> Played = Game::play;
const _: fn(&mut Game, usize) -> Played = Game::play_column;
const _: fn(&mut Game, Move) -> Played = Game::play_move;
const _: fn(&mut Game, &str, Notation, Option<Base>) -> Played = Game::play_text;
const _: fn(&mut Game) -> Option<Move> = Game::undo;
type Played = Result<(), Problem>;

const _: fn(&Line) -> Player = Line::player;

const _: fn(Board, Rules) -> Result<Position, Unreachable> = Position::new;
const _: fn(&Position) -> &Board = Position::board;
const _: fn(&Position) -> &[Line] = Position::lines;
const _: fn(&Position, &Board) -> Result<Move, Problem> = Position::move_to;
const _: fn(&Position) -> Vec<Move> = Position::proof_game;
const _: fn(&Position) -> Rules = Position::rules;
const _: fn(&Position) -> Status = Position::status;
const _: fn(&Position) -> &[usize] = Position::winning_moves;

const _: fn() -> Reader = Reader::classic;
const _: fn(Rules) -> Reader = Reader::new;
const _: fn(&Reader, &str) -> Result<Board, Problem> = Reader::read;
const _: fn(Reader, usize) -> Reader = Reader::with_height;
const _: fn(Reader, usize) -> Reader = Reader::with_width;
const _: fn(Reader, Symbols) -> Reader = Reader::with_symbols;

const _: fn(Words, Words, Words) -> Option<Symbols> = Symbols::new;
type Words<'list, 'word> = &'list [&'word str];

const _: fn(&Unreachable) -> &Board = Unreachable::board;
const _: fn(&Unreachable) -> bool = Unreachable::is_undecided;
const _: fn(&Unreachable) -> &[Line] = Unreachable::lines;
const _: fn(&Unreachable) -> &[Problem] = Unreachable::problems;

// `impl Trait` has no name to put in a function pointer. `use<>` says that an iterator borrows nothing.

fn from_cells(size: Size, cells: impl IntoIterator<Item = Option<Player>>) -> Option<Board> {
    Board::from_cells(size, cells)
}

fn fillings(size: Size) -> impl Iterator<Item = Board> + Send + Sync {
    Board::fillings(size)
}

fn fouls(board: &Board) -> Option<Vec<(usize, Code)>> {
    Board::fouls(board)
}

fn rows(board: &Board) -> impl Iterator<Item = String> + Send + Sync {
    Board::rows(board)
}

fn threats(game: &Game, player: Player) -> impl Iterator<Item = usize> + Send + Sync {
    Game::threats(game, player)
}

fn legal_moves(game: &Game) -> impl Iterator<Item = usize> + Send + Sync {
    Game::legal_moves(game)
}

fn cells(line: &Line) -> impl ExactSizeIterator<Item = usize> + Send + Sync + use<> {
    Line::cells(line)
}

const fn constants_and_const_functions(number: usize, size: Size, rules: Rules, code: Code) {
    let _: &'static str = Code::as_str(code);
    let _: Player = Player::other(Player::X);
    let _: bool = Turn::allows(Turn::X, Player::X);

    let _: [Rules; 4] = [Rules::CLASSIC, Rules::CONNECT_FOUR, Rules::GOMOKU, Rules::RENJU];
    let _: Option<Rules> = Rules::new(number);
    let _: Turn = Rules::first(rules);
    let _: usize = Rules::k(rules);
    let _: Variant = Rules::variant(rules);
    let _: Rules = Rules::with_first(rules, Turn::X);
    let _: Rules = Rules::with_variant(rules, Variant::Plain);

    let _: [Size; 4] = [Size::CLASSIC, Size::CONNECT_FOUR, Size::GOMOKU, Size::RENJU];
    let _: usize = Size::MAX_SIDE;
    let _: Option<Size> = Size::new(number, number);
    let _: Option<usize> = Size::cell(size, number, number);
    let _: usize = Size::cells(size);
    let _: usize = Size::height(size);
    let _: usize = Size::width(size);
    let _: Option<(usize, usize)> = Size::row_and_column(size, number);
}

fn structs_that_gain_no_field(cell: usize, player: Player, from: Option<Player>, to: Option<Player>) -> (Edit, Move) {
    (Edit { cell, from, to }, Move { cell, player })
}

fn structs_that_may_gain_a_field(problem: Problem, repair: Repair) {
    let _: (Code, String, Option<Player>, Vec<usize>) = (problem.code, problem.message, problem.player, problem.cells);
    let _: (Board, Vec<Edit>, bool) = (repair.board, repair.edits, repair.minimal);
}

fn enums_that_gain_no_variant(base: Base, batch: BatchStatus, player: Player, turn: Turn, status: Status) {
    let (Base::Zero | Base::One) = base;
    let (BatchStatus::Invalid | BatchStatus::Ongoing | BatchStatus::Draw | BatchStatus::XWon | BatchStatus::OWon) =
        batch;
    let (Player::X | Player::O) = player;
    let (Turn::X | Turn::O | Turn::Either) = turn;
    match status {
        Status::Ongoing(turn) => _ = Turn::allows(turn, player),
        Status::Won(winner) => _ = Player::other(winner),
        Status::Draw => {}
    }
}

macro_rules! assert_numbered {
    ($enum:ident from $first:literal: $($variant:ident)+) => {
        for (number, variant) in ($first..).zip([$($enum::$variant),+]) {
            assert_eq!(variant as u8, number, "{variant:?}");
        }
    };
}

/// A program can cast a variant to its number, so a new one goes last.
#[test]
fn variants_keep_their_numbers() {
    assert_numbered!(Base from 0: Zero One);
    assert_numbered!(BatchStatus from 0: Invalid Ongoing Draw XWon OWon);
    assert_eq!(size_of::<BatchStatus>(), 1);
    assert_numbered!(Code from 0:
        TooManyMarks TwoWinners PlayedAfterWin SeparateLines NotABoard UnknownSymbol RaggedRows WrongSize Ambiguous
        TooLarge InvalidStart NoMove SeveralMoves MarkChanged NotAMove OffBoard CellTaken WrongTurn GameOver
        FloatingMark BuriedWin NoMoveOrder ColumnFull Overline DoubleFour DoubleThree
    );
    assert_numbered!(Notation from 0: Cell Column RowColumn ColumnRow Algebraic);
    assert_numbered!(Player from 1: X O);
    assert_numbered!(Turn from 1: X O Either);
    assert_numbered!(Variant from 0: Plain Gravity OverlinesIgnored Renju);
}
