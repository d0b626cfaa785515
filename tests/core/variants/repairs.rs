//! A repair obeys the variant, is the shortest up to 16 cells, and up to 400 makes one edit where one will do.

use super::{assert_proof_replays, exactly, gravity};
use crate::grid::{FIRSTS, Grid, MARKS};
use crate::oracles::game_tree::GameTree;
use crate::oracles::nearest::{Distance, Distances};
use crate::samples::Samples;
use tictactoe_validator::{Position, Repair, Rules, Turn, repair};

fn sound_repair(grid: &Grid, rules: Rules) -> Repair {
    let fixed = repair(&grid.board(), rules);
    let edited = fixed.edits.iter().fold(grid.clone(), |edited, edit| edited.with(edit.cell, edit.to));
    assert_eq!(Grid::of(&fixed.board), edited, "{grid} {rules:?}");
    assert_proof_replays(&Position::new(fixed.board.clone(), rules).unwrap());
    fixed
}

fn assert_shortest(width: usize, height: usize, rules: Rules, grids: impl Iterator<Item = Grid>) {
    let distances = Distances::new(&GameTree::new(width, height, rules));
    for grid in grids {
        let Repair { edits, minimal, .. } = sound_repair(&grid, rules);
        let written = edits.iter().filter(|edit| edit.to.is_some()).count();
        assert_eq!(
            (Distance { edits: edits.len(), written }, minimal),
            (distances.of(&grid), true),
            "{grid} {rules:?}"
        );
    }
}

#[test]
fn shortest_on_every_3_by_3() {
    for rules in [gravity(2), gravity(3), exactly(1), exactly(2)] {
        FIRSTS.into_iter().for_each(|first| assert_shortest(3, 3, rules.with_first(first), Grid::all(3, 3)));
    }
}

#[test]
fn shortest_on_seeded_boards_of_16_cells() {
    let mut samples = Samples::new(16);
    for (width, height, rules) in [(4, 4, gravity(3)), (2, 8, gravity(4).with_first(Turn::Either)), (4, 4, exactly(2))]
    {
        let noise = (0..200).map(|_| samples.noise(width, height));
        assert_shortest(width, height, rules, noise.chain(MARKS.map(|mark| Grid::filled(width, height, mark))));
    }
}

#[test]
fn one_wrong_cell_takes_one_edit_up_to_400_cells_under_every_rule() {
    let mut samples = Samples::new(400);
    for (width, height, k, games) in [(7, 6, 4, 300), (9, 9, 3, 60), (20, 20, 5, 15)] {
        for rules in [Rules::new(k).unwrap(), gravity(k), exactly(k)] {
            let mut broken = 0;
            for _ in 0..games {
                let rules = rules.with_first(samples.pick(&FIRSTS));
                let (valid, _) = samples.long_game(width, height, rules);
                for _ in 0..10 {
                    let grid = samples.one_cell_changed(&valid);
                    let fixed = sound_repair(&grid, rules);
                    assert!(fixed.edits.len() <= 1 && fixed.minimal, "{grid} {rules:?}");
                    broken += fixed.edits.len();
                }
            }
            assert!(broken > 3 * games, "{rules:?}");
        }
    }
}

#[test]
fn a_mark_that_joins_two_lines_is_given_to_the_other_player() {
    let grid = Grid::parse("......./......O/......O/......O/......O/XX.XXXX");
    assert_eq!(sound_repair(&grid, Rules::new(4).unwrap()).edits.len(), 1);
}

#[test]
fn one_edit_is_found_where_the_mended_board_takes_a_long_search() {
    let grid = Grid::parse(
        "OXXXOOXXXXOOOOOOOOO/XXXXXXOXXXOOOOOOOOO/XXXXXXXXXOOOOOOOOOO/XXXXXXXXXXOOOXOXOOO/XXXOXXXXXXOOXOOXOOX/\
         O.XXXOXXXOOOOXO.OOO/OXXXXOXXXXOOOOOOOOO/XXXOOXXXXOOOXOOOOOO/XXXXXXOXXXOOXOOOXOO/XXXXXXXXXXOOOOOOOOO/\
         XXXXXXXOXXOOOOOOOOO/XXXOXOXXXXOOOOOOOOO/XXXXXXXXXXOOOOOOOOX/OXXXXXXXXXOOOOOOOOO/XXXXXXXXXXOOOOOOOOO/\
         XOXXXXXXXXOOOOOOOOO/XXXXXXXXXXOOOOOOOOO/XXXXXXXXXXOOOXOOOXO/OXXXXOXXXXOOOOOOOOO",
    );
    assert_eq!(sound_repair(&grid, exactly(5)).edits.len(), 1);
}

#[test]
fn two_wrong_cells_of_connect_four_take_two_edits_at_most() {
    let mut samples = Samples::new(2);
    for _ in 0..500 {
        let (valid, _) = samples.long_game(7, 6, gravity(4));
        let once = samples.one_cell_changed(&valid);
        let grid = samples.one_cell_changed(&once);
        assert!(sound_repair(&grid, gravity(4)).edits.len() <= 2, "{grid}");
    }
}

#[test]
fn any_larger_board_becomes_valid() {
    let mut samples = Samples::new(5);
    for (width, height) in [(17, 1), (1, 40), (7, 6), (15, 15), (33, 20)].repeat(40) {
        let k = samples.pick(&[1, 2, 3, 4, 5, 50]);
        let rules = samples.pick(&[gravity(k), exactly(k)]).with_first(samples.pick(&FIRSTS));
        let grid = samples.noise(width, height);
        assert_eq!(sound_repair(&grid, rules).edits.is_empty(), grid.board().is_valid(rules), "{grid} {rules:?}");
    }
}
