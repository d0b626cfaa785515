//! Seeded games on real boards, as they were played and with cells changed.

use super::{assert_proof_replays, exactly, gravity};
use crate::grid::{DIRECTIONS, FIRSTS, Grid, PLAYERS};
use crate::oracles::orders;
use crate::samples::Samples;
use crate::verdict::Verdict;
use tictactoe_validator::{Code, Game, Player, Position, Rules, Status};

#[derive(Debug, Default)]
struct Tally {
    won: usize,
    longest: usize,
    overlines: usize,
    /// Changed boards that the other search could decide, and those of them that have no order of moves.
    compared: usize,
    without_order: usize,
}

fn play_games(width: usize, height: usize, rules: Rules, games: usize) -> Tally {
    let (mut samples, mut tally) = (Samples::new((width * height) as u64), Tally::default());
    for _ in 0..games {
        let rules = rules.with_first(samples.pick(&FIRSTS));
        let (grid, moves) = samples.long_game(width, height, rules);
        let position = Position::new(grid.board(), rules).unwrap_or_else(|why| panic!("{grid} {rules:?}: {why}"));
        assert_proof_replays(&position);

        let mut game = Game::new(grid.size(), rules);
        moves.iter().for_each(|&step| game.play_move(step).unwrap());
        assert_eq!(game.position().winning_moves(), position.winning_moves(), "{grid} {rules:?}");
        if let Status::Won(_) = game.status() {
            assert!(position.winning_moves().contains(&moves[moves.len() - 1].cell), "{grid} {rules:?}");
            tally.won += 1;
        }
        tally.longest = tally.longest.max(moves.len());
        tally.overlines += PLAYERS.iter().map(|&player| grid.runs(player, rules.k() + 1).len()).sum::<usize>();

        // One changed cell mostly spoils the counts. Two swapped ones keep them, and so reach the search.
        for changed in [samples.one_cell_changed(&grid), samples.two_marks_swapped(&grid)] {
            compare(&changed, rules, &mut tally);
        }
    }
    tally
}

fn compare(grid: &Grid, rules: Rules, tally: &mut Tally) {
    let verdict = Verdict::from_crate(grid, rules);
    assert!(!verdict.codes().contains(&Code::TooLarge), "{grid} {rules:?}");
    if let Ok(position) = Position::new(grid.board(), rules) {
        assert_proof_replays(&position);
    }
    if let Ok(expected) = orders::endings(grid, rules) {
        tally.compared += 1;
        tally.without_order += usize::from(verdict.codes() == [Code::NoMoveOrder]);
        assert_eq!((verdict.status, verdict.winning_moves), expected, "{grid} {rules:?}");
    }
}

#[test]
fn connect_four_on_7_by_6() {
    let tally = play_games(7, 6, gravity(4), 400);
    assert!(tally.won > 100 && tally.longest == 42 && tally.compared > 600, "{tally:?}");
}

#[test]
fn columns_stacked_in_no_order_on_7_by_6() {
    let (mut samples, mut tally) = (Samples::new(76), Tally::default());
    for _ in 0..4000 {
        let (rules, mut grid) = (gravity(4).with_first(samples.pick(&FIRSTS)), Grid::filled(7, 6, None));
        let columns = 2 + samples.below(6);
        // X and O alternate, but each mark goes in at the bottom of its column or on top.
        for player in PLAYERS.into_iter().cycle().take(samples.below(20)) {
            let column: Vec<usize> = (samples.below(columns)..42).step_by(7).collect();
            let Some(top) = column.iter().rposition(|&cell| grid.cells[cell].is_none()) else { continue };
            grid.cells[column[top]] = Some(player);
            grid.cells.swap(column[top], column[samples.pick(&[top, 5])]);
        }
        compare(&grid, rules, &mut tally);
    }
    assert!(tally.compared > 3900 && tally.without_order > 200, "{tally:?}");
}

#[test]
fn gravity_on_larger_boards() {
    for (width, height, k, games) in [(10, 8, 4, 60), (20, 20, 4, 20), (20, 20, 7, 10), (2, 70, 9, 30), (70, 3, 4, 10)]
    {
        let tally = play_games(width, height, gravity(k), games);
        assert!(tally.longest > width * height / 2 && tally.compared > games / 2, "{width}×{height} {tally:?}");
    }
}

#[test]
fn gomoku_on_15_by_15_and_19_by_19() {
    for side in [15, 19] {
        let tally = play_games(side, side, exactly(5), 40);
        assert!(tally.won > 5 && tally.overlines > 200 && tally.compared > 40, "{side} {tally:?}");
    }
}

#[test]
fn games_with_a_short_k_and_overlines_ignored() {
    for (side, k) in [(6, 2), (7, 3)] {
        let tally = play_games(side, side, exactly(k), 1000);
        assert!(tally.compared > 1900 && tally.overlines > 1000, "{side} {tally:?}");
    }
}

#[test]
fn tangled_overlines_where_a_greedy_order_can_get_stuck() {
    let (mut samples, mut tally) = (Samples::new(2), Tally::default());
    for _ in 0..20_000 {
        let mut half = Grid::filled(5, 5, None);
        for _ in 0..4 + samples.below(6) {
            let start = samples.below(25);
            let run: Vec<usize> =
                [start].into_iter().chain(half.ray(start, samples.pick(&DIRECTIONS))).take(3).collect();
            run.iter().filter(|_| run.len() == 3).for_each(|&cell| half.cells[cell] = Some(Player::X));
        }
        // Marks on a line go, until only overlines are left. O gets the same shape, so that the counts are equal.
        while let Some(line) = half.runs(Player::X, 2).into_iter().find(|run| run.len() == 2) {
            half.cells[samples.pick(&line)] = None;
        }
        let text = half.to_string();
        compare(&Grid::parse(&format!("{text}/{}", text.replace('X', "O"))), exactly(2), &mut tally);
    }
    assert!(tally.compared > 19_000 && tally.without_order > 20, "{tally:?}");
}
