//! Plays written moves, and words the refusal of the first bad one.

use super::Base;
use super::fault::Fault;
use super::spot::{Spot, Target};
use crate::board::Player;
use crate::game::{Game, Refusal};
use crate::problem::{Code, Problem};

/// Where a move is, and who made it if it says.
pub(crate) type Written = Result<(Spot, Option<Player>), Fault>;

/// The moves of a text or of an array.
pub(crate) trait Moves: Iterator<Item = Written> {
    /// The latest move as it is written, and where.
    fn quote(&self) -> String;
}

pub(crate) fn replay(game: &mut Game, moves: &mut dyn Moves, base: Option<Base>) -> Result<(), Problem> {
    let size = game.board.size();
    let other_base = if base == Some(Base::One) { Base::Zero } else { Base::One };
    let fits_other_base = |spot: Spot| spot.target(other_base).cell(size).is_some();
    let mut all_fit_other_base = true;
    while let Some(written) = moves.next() {
        let (spot, player) = match written {
            Ok((Spot::FromBase(_), _)) if base.is_none() => Err(Fault::NO_BASE),
            other => other,
        }
        .map_err(|fault| fault.about(&name(game, moves)))?;
        all_fit_other_base &= fits_other_base(spot);
        let Err(refusal) = play(game, spot.target(base.unwrap_or(Base::Zero)), player) else { continue };

        let mut problem = refusal.about(&name(game, moves));
        let mut rest = moves.take(size.cells()).map_while(Result::ok);
        if problem.code == Code::OffBoard && all_fit_other_base && rest.all(|(spot, _)| fits_other_base(spot)) {
            problem.message += &format!(" The moves fit with base: {}.", other_base as usize);
        }
        return Err(problem);
    }
    Ok(())
}

pub(crate) fn play(game: &mut Game, target: Target, player: Option<Player>) -> Result<(), Refusal> {
    let size = game.board.size();
    match target {
        Target::Column(column) => game.try_column(column, player),
        Target::Cell(_) | Target::RowAndColumn(..) => {
            game.try_cell(target.cell(size).ok_or(Refusal::OffBoard(size))?, player)
        }
    }
}

fn name(game: &Game, moves: &dyn Moves) -> String {
    format!("Move {}, {},", game.played + 1, moves.quote())
}
