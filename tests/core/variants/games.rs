//! Moves under each variant, from the start and from a saved position.

use super::{assert_proof_replays, exactly, gravity};
use crate::grid::{FIRSTS, Grid, PLAYERS};
use crate::oracles::game_tree::GameTree;
use crate::verdict::fault;
use tictactoe_validator::{Code, Game, Move, Player, Position, Rules, Size, Status};

#[test]
fn from_every_3_by_3_position_exactly_the_legal_moves_are_accepted() {
    for rules in [Rules::CLASSIC, gravity(3), exactly(2)] {
        for rules in FIRSTS.map(|first| rules.with_first(first)) {
            let tree = GameTree::new(3, 3, rules);
            for position in Grid::all(3, 3).filter_map(|grid| Position::new(grid.board(), rules).ok()) {
                assert_eq!(Game::from(position.clone()).position(), position);
                let grid = Grid::of(position.board());
                for step in grid.holding(None).flat_map(|cell| PLAYERS.map(|player| Move { cell, player })) {
                    assert_move(&position, step, &tree);
                }
            }
        }
    }
}

fn assert_move(position: &Position, step: Move, tree: &GameTree) {
    let (grid, rules) = (Grid::of(position.board()), position.rules());
    let after = grid.with(step.cell, Some(step.player));
    let mut game = Game::from(position.clone());
    let played = game.play_move(step);
    let found = position.move_to(&after.board()).map_err(|problem| fault(&problem));
    assert_eq!(found, played.as_ref().map(|()| step).map_err(fault), "{step:?} on {grid} {rules:?}");
    if !grid.may_play(step.cell, rules) {
        assert_eq!(fault(&played.unwrap_err()), (Code::FloatingMark, Some(step.player), vec![step.cell]), "{grid}");
        return;
    }
    assert_eq!(played.is_ok(), tree.may_move(&grid, step.player), "{step:?} on {grid} {rules:?}");
    if played.is_ok() {
        let status = match tree.status(&after).unwrap() {
            Status::Ongoing(_) => Status::Ongoing(step.player.other().into()),
            ended => ended,
        };
        assert_eq!((game.board(), game.status()), (&after.board(), status), "{step:?} on {grid} {rules:?}");
        assert_eq!(game.played(), after.count(Player::X) + after.count(Player::O));
        assert_eq!(game.position().winning_moves(), tree.winning_moves(&after), "{after} {rules:?}");
        assert_proof_replays(&game.position());
    }
}

#[test]
fn a_column_takes_marks_until_it_is_full() {
    let mut game = Game::new(Size::new(7, 6).unwrap(), gravity(4));
    (0..6).for_each(|_| game.play_column(2).unwrap());
    assert_eq!(game.board().to_string(), "..O..../..X..../..O..../..X..../..O..../..X....");
    assert_eq!(fault(&game.play_column(2).unwrap_err()), (Code::ColumnFull, None, vec![2]));
    assert_eq!(game.play_column(7).unwrap_err().code, Code::OffBoard);
    assert_eq!(game.played(), 6);
}

#[test]
fn a_game_from_a_position_drops_marks_onto_those_that_are_there() {
    let mut game = Game::from(Position::new(Grid::parse(".X./.O./OX.").board(), gravity(3)).unwrap());
    assert_eq!(game.play_column(1).unwrap_err().code, Code::ColumnFull);
    game.play_column(0).unwrap();
    assert_eq!(game.board().to_string(), ".X./XO./OX.");
}
