//! How a game can begin and end, and the moves between.

use crate::board::{Move, Player};
use crate::rules::Rules;
use crate::status::Status;

/// Who made the first move of a game, and where the winning one was, if it is won.
#[derive(Clone, Copy)]
pub(super) struct Ending {
    pub(super) opener: Player,
    pub(super) win: Option<usize>,
}

/// Who can have started a game that stands at `status`, with X `lead` marks ahead.
pub(super) fn openers(lead: isize, status: Status, rules: Rules) -> impl Iterator<Item = Player> {
    Player::BOTH.into_iter().filter(move |&opener| match status {
        _ if lead != 0 => (opener == Player::X) == (lead > 0),
        Status::Won(winner) => opener != winner,
        _ => rules.first().allows(opener),
    })
}

/// Plays X's and O's cells in turns, each player's in the order given, but for the winning move, which comes last.
pub(super) fn in_turns(mut cells: [impl Iterator<Item = usize>; 2], ending: Ending) -> Vec<Move> {
    let mut moves = Vec::new();
    let mut player = ending.opener;
    while let Some(cell) = cells[player.index()].find(|&cell| Some(cell) != ending.win) {
        moves.push(Move { cell, player });
        player = player.other();
    }
    moves.extend(ending.win.map(|cell| Move { cell, player }));
    moves
}

/// Games that are known to reach a board, at most one for each opener.
#[derive(Clone, Debug, Default)]
pub(crate) struct Proofs(pub(crate) Vec<Vec<Move>>);

impl Proofs {
    /// The game that begins and ends in this way, if it is here.
    pub(super) fn with(&self, ending: Ending) -> Option<&[Move]> {
        let fits = |game: &&[Move]| match (game.first(), game.last()) {
            (Some(first), Some(last)) => first.player == ending.opener && ending.win.is_none_or(|win| win == last.cell),
            _ => false,
        };
        self.0.iter().map(Vec::as_slice).find(fits)
    }

    /// Adds a legal move to the games in which it is that player's turn, and drops the others.
    pub(crate) fn play(&mut self, step: Move) {
        self.0.retain(|game| game.last().is_none_or(|last| last.player != step.player));
        self.0.iter_mut().for_each(|game| game.push(step));
    }
}
