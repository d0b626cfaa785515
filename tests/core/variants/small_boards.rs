//! Every filling of small boards against the game tree, and the published counts.

use super::{assert_proof_replays, exactly, gravity};
use crate::grid::{FIRSTS, Grid, PLAYERS};
use crate::oracles::game_tree::GameTree;
use crate::oracles::{orders, take_back};
use crate::verdict::{Fault, Verdict};
use tictactoe_validator::{Board, Code, Player, Position, Rules, Size, Variant};

/// Returns how many boards are valid with X first, and how many of all have no order of moves.
fn sweep(width: usize, height: usize, rules: Rules) -> (usize, usize) {
    let (mut valid, mut without_order) = (0, 0);
    for rules in FIRSTS.map(|first| rules.with_first(first)) {
        let tree = GameTree::new(width, height, rules);
        for (index, grid) in Grid::all(width, height).enumerate() {
            let verdict = Verdict::from_crate(&grid, rules);
            let expected = (tree.status(&grid), tree.winning_moves(&grid));
            assert_eq!((verdict.status, verdict.winning_moves.clone()), expected, "{grid} {rules:?}");
            if let Ok(position) = Position::new(grid.board(), rules) {
                assert_proof_replays(&position);
                valid += usize::from(rules.first() == FIRSTS[0]);
            }
            without_order += usize::from(verdict.codes() == [Code::NoMoveOrder]);
            // These oracles are slow, so the larger boards get a sample of them.
            if grid.cells.len() <= 9 || index % 23 == 0 {
                assert_eq!(orders::endings(&grid, rules).unwrap(), expected, "the oracles differ: {grid} {rules:?}");
                assert_reasons(&grid, rules, &verdict);
            }
        }
    }
    (valid, without_order)
}

fn assert_reasons(grid: &Grid, rules: Rules, verdict: &Verdict) {
    let is_line = |run: &Vec<usize>| rules.variant() == Variant::Gravity || run.len() == rules.k();
    let lines = PLAYERS.map(|player| grid.runs(player, rules.k()).into_iter().filter(is_line).collect::<Vec<_>>());
    let mut all = lines.concat();
    all.sort();
    assert!(verdict.lines.iter().map(|line| &line.1).eq(&all), "{grid} {rules:?}");

    if let [(Code::NoMoveOrder, player, cells)] = &verdict.faults[..] {
        assert!(player.is_none() && cells.is_sorted() && !cells.is_empty(), "{grid} {rules:?}");
        assert!(cells.iter().all(|&cell| grid.cells[cell].is_some()), "{grid} {rules:?}");
    }
    if rules.variant() == Variant::Gravity {
        let others = verdict.faults.iter().filter(|fault| fault.0 != Code::NoMoveOrder);
        assert!(others.eq(&gravity_faults(grid, rules, &lines)), "{grid} {rules:?} {verdict:?}");
    }
    assert!(!verdict.codes().contains(&Code::NoMoveOrder) || verdict.faults.len() == 1, "{grid} {rules:?}");
}

fn gravity_faults(grid: &Grid, rules: Rules, lines: &[Vec<Vec<usize>>; 2]) -> Vec<Fault> {
    let mut faults = take_back::verdict(grid, rules.with_variant(Variant::Plain)).faults;
    let floats = |&cell: &usize| grid.cells[cell].is_some() && grid.ray(cell, (1, 0)).any(|c| grid.cells[c].is_none());
    let floating: Vec<usize> = (0..grid.cells.len()).filter(floats).collect();
    if !floating.is_empty() {
        faults.push((Code::FloatingMark, None, floating));
    }
    if let [player] =
        PLAYERS.iter().zip(lines).filter(|side| !side.1.is_empty()).map(|side| *side.0).collect::<Vec<_>>()[..]
    {
        let completes = |&cell: &usize| grid.with(cell, None).runs(player, rules.k()).is_empty();
        let cells: Vec<usize> = grid.holding(Some(player)).filter(completes).collect();
        if !cells.is_empty() && cells.iter().all(|&cell| cell >= grid.width && grid.cells[cell - grid.width].is_some())
        {
            faults.push((Code::BuriedWin, Some(player), cells));
        }
    }
    faults
}

#[test]
fn every_3_by_3_with_gravity() {
    assert_eq!(sweep(3, 3, gravity(1)), (4, 0));
    for k in 2..=4 {
        assert!(sweep(3, 3, gravity(k)).1 > 0, "k = {k}");
    }
}

#[test]
fn every_4_by_3_and_3_by_4_with_gravity_gives_the_published_count() {
    assert_eq!([sweep(4, 3, gravity(4)).0, sweep(3, 4, gravity(4)).0], [12_031, 6000]);
}

#[test]
fn every_narrow_board_with_gravity() {
    for (width, height, k) in [(1, 1, 1), (1, 8, 2), (8, 1, 3), (2, 5, 3), (5, 2, 3)] {
        assert!(sweep(width, height, gravity(k)).0 >= 2);
    }
}

#[test]
fn every_3_by_3_with_overlines_ignored() {
    assert_eq!([1, 3, 4].map(|k| sweep(3, 3, exactly(k)).0), [10, 5478, 6046]);
    assert!(sweep(3, 3, exactly(2)).0 > 1234, "the plain game's count, and more for playing on after three in a row");
}

#[test]
fn every_4_by_3_with_overlines_ignored() {
    assert!(sweep(4, 3, exactly(2)).1 > 0);
}

#[test]
fn every_narrow_board_with_overlines_ignored() {
    for (width, height, k) in [(1, 1, 1), (9, 1, 1), (9, 1, 2), (1, 9, 3), (2, 5, 2), (5, 2, 3)] {
        assert!(sweep(width, height, exactly(k)).0 >= 2);
    }
}

/// Counts the valid boards with up to `marks` more marks in the columns from `column` on, by their number of marks.
fn count_stacked(board: &mut Board, column: usize, level: usize, placed: usize, counts: &mut [usize]) {
    let size = board.size();
    if column == size.width() {
        counts[placed] += usize::from(board.is_valid(gravity(4)));
        return;
    }
    count_stacked(board, column + 1, 0, placed, counts);
    if level < size.height() && placed + 1 < counts.len() {
        let cell = size.cell(size.height() - 1 - level, column).unwrap();
        for player in [Player::X, Player::O] {
            board.set(cell, Some(player));
            count_stacked(board, column, level + 1, placed + 1, counts);
        }
        board.set(cell, None);
    }
}

fn counts_by_marks(width: usize, height: usize, most_marks: usize) -> Vec<usize> {
    let mut counts = vec![0; most_marks + 1];
    count_stacked(&mut Board::new(Size::new(width, height).unwrap()), 0, 0, 0, &mut counts);
    counts
}

// John Tromp's counts of Connect Four positions; on 7×6, OEIS A212693.

#[test]
fn connect_four_on_4_by_4_has_the_published_count() {
    assert_eq!(counts_by_marks(4, 4, 16).iter().sum::<usize>(), 161_029);
}

#[test]
fn connect_four_on_7_by_6_has_the_published_counts_up_to_nine_marks() {
    assert_eq!(counts_by_marks(7, 6, 9), [1, 7, 49, 238, 1120, 4263, 16_422, 54_859, 184_275, 558_186]);
}
