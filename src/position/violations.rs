//! Says which rules an unreachable board breaks, with facts that can be checked against it.

use super::layout::{Sides, hint_for_floating_marks};
use crate::board::{Board, Line, Player, completing_cells};
use crate::message::{Count, Place, Run};
use crate::problem::{Code, MAX_CELLS, Problem};
use crate::rules::{Placement, Win};
use crate::scan::{LINES_TO_JUDGE, Scan};

/// At most four lines start on a cell, so later ones cannot reach the lowest cells that a problem lists.
pub(super) const LINES_TO_HIGHLIGHT: usize = 4 * MAX_CELLS;

pub(super) fn violations(scan: &Scan, sides: Sides) -> Vec<Problem> {
    let rules = scan.rules;
    let mut problems = Vec::new();
    let next_turn = rules.next_turn(scan.lead());
    if let Err(player) = next_turn {
        problems.push(too_many_marks(scan, player));
    }
    match (scan.lines(Player::X), scan.lines(Player::O)) {
        ([], []) => {}
        (&[x, ..], &[o, ..]) => problems.push(two_winners(scan, x, o)),
        (&[line, ..], []) | ([], &[line, ..]) => {
            if next_turn.is_ok() && !rules.may_have_moved_last(line.player, scan.lead()) {
                problems.push(played_after_win(scan, line));
            }
        }
    }
    for player in Player::BOTH {
        if scan.win(player) == Win::Separate {
            problems.push(separate_lines(scan, player, rules.k()));
        }
    }
    match rules.placement() {
        Placement::Anywhere => {}
        Placement::Falling => {
            problems.extend(floating_marks(scan.board, sides));
            problems.extend(Player::BOTH.into_iter().find_map(|player| buried_win(scan, player)));
        }
        Placement::NoFouls => problems.extend(overline(scan)),
    }
    problems
}

fn too_many_marks(scan: &Scan, player: Player) -> Problem {
    let other = player.other();
    let (more, fewer) = (scan.count(player), scan.count(other));
    let marks = Count(more, "mark");
    let message = if more > fewer + 1 {
        format!("{player} has {marks} and {other} has {fewer}, so {player} moved twice in a row.")
    } else {
        format!(
            "{player} has {marks} and {other} has {fewer}, but {other} moves first, so {player} can never be ahead."
        )
    };
    Problem::new(Code::TooManyMarks, message).by(player).at(scan.board.marks(player))
}

fn two_winners(scan: &Scan, x: Line, o: Line) -> Problem {
    let [x, o] = [x, o].map(|line| Run(scan.board.size(), line));
    let message = format!("X has {x}, and O has {o}. The first line ends the game.");
    Problem::new(Code::TwoWinners, message).at(cells_on(scan, &[scan.lines(Player::X), scan.lines(Player::O)]))
}

fn played_after_win(scan: &Scan, line: Line) -> Problem {
    let (winner, loser) = (line.player, line.player.other());
    let (run, marks) = (Run(scan.board.size(), line), Count(scan.count(loser), "mark"));
    let counts = match scan.lead() {
        0 => format!("{winner} moves first and each has {marks}"),
        _ => format!("{loser} has {marks} and {winner} has {}", scan.count(winner)),
    };
    let message = format!("{winner} won with {run}. But {counts}, so {loser} played on.");
    Problem::new(Code::PlayedAfterWin, message).by(loser).at(cells_on(scan, &[scan.lines(winner)]))
}

fn separate_lines(scan: &Scan, player: Player, k: usize) -> Problem {
    let named = deciding_lines(scan.lines(player), k);
    let run = |line: Line| Run(scan.board.size(), line);
    let runs = named[1..].iter().fold(run(named[0]).to_string(), |runs, &line| format!("{runs}, and {}", run(line)));
    let others = if scan.lines(player).len() > named.len() { ", among other lines" } else { "" };
    let message = format!(
        "{player} has {runs}{others}. Without any one {player}, {k} in a row is still there, so {player} won earlier."
    );
    Problem::new(Code::SeparateLines, message).by(player).at(cells_on(scan, &[scan.lines(player)]))
}

/// Some of `lines` that no one mark completes, with none to spare: one long line, two, or three that meet in pairs.
fn deciding_lines(lines: &[Line], k: usize) -> Vec<Line> {
    let mut kept = lines[..lines.len().min(LINES_TO_JUDGE)].to_vec();
    for index in (0..kept.len()).rev() {
        let line = kept.remove(index);
        if kept.is_empty() || !completing_cells(&kept, k).is_empty() {
            kept.insert(index, line);
        }
    }
    kept
}

fn floating_marks(board: &Board, sides: Sides) -> Option<Problem> {
    let (cell, player) = board.gaps().find_map(|cell| Some((cell, board.get(cell)?)))?;
    let others = match board.floating_marks().count() {
        1 => String::new(),
        count => format!(", one of {count} marks in the air"),
    };
    let (place, hint) = (Place(board.size(), cell), hint_for_floating_marks(board, sides));
    let message = format!("The {player} in {place} has an empty cell below it{others}.{hint}");
    Some(Problem::new(Code::FloatingMark, message).at(board.floating_marks()))
}

fn buried_win(scan: &Scan, player: Player) -> Option<Problem> {
    let cells = scan.winning_moves(player);
    let is_buried = !cells.is_empty() && cells.iter().all(|&cell| scan.board.is_covered(cell));
    (is_buried && scan.lines(player.other()).is_empty()).then(|| {
        let message = format!(
            "{player} has {}. Each mark that can have won is under another, so play went on.",
            Run(scan.board.size(), scan.lines(player)[0])
        );
        Problem::new(Code::BuriedWin, message).by(player).at(cells)
    })
}

fn overline(scan: &Scan) -> Option<Problem> {
    let &first = scan.overlines().first().filter(|_| scan.winning_moves_with_overlines().is_empty())?;
    let message = format!(
        "X has {}. More than five never win for X, and are a foul unless the same move makes exactly five in another \
         direction.",
        Run(scan.board.size(), first)
    );
    Some(Problem::new(Code::Overline, message).by(Player::X).at(cells_on(scan, &[scan.overlines()])))
}

pub(super) fn undecided(scan: &Scan) -> Problem {
    if !scan.rules.fit(scan.board.size()) {
        return Problem::new(Code::TooLarge, "A board for renju may have at most 25 cells a side.");
    }
    let message = "This board breaks no simple rule, but the search for an order of its moves reached its limit, \
                   so it may or may not be reachable. If you have the moves, check those instead: that needs no search.";
    Problem::new(Code::TooLarge, message)
}

/// The cells of these lines, ascending.
fn cells_on(scan: &Scan, lines: &[&[Line]]) -> impl Iterator<Item = usize> {
    let mut on_a_line = vec![false; scan.board.size().cells()];
    for cell in lines.iter().copied().flatten().flat_map(Line::cells) {
        on_a_line[cell] = true;
    }
    (0..on_a_line.len()).filter(move |&cell| on_a_line[cell])
}
