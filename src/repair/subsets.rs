//! The nearest valid board in the plain game, by trying every plan in order of its cost.
//!
//! No repair needs to add a mark: erasing one of the other player's moves the counts the same way and makes no line.
//! Marks need to change sides in one direction only: in place of two opposite changes, erase both cells.

use super::counts::lead_fits;
use crate::board::{Board, Player};
use crate::rules::Rules;
use crate::scan::{Bitboard, pack};

/// How many marks to change, before it is known which.
#[derive(Clone, Copy)]
struct Plan {
    /// The player whose marks may change sides.
    giver: Player,
    given: u32,
    /// How many of their own marks the giver and the taker keep.
    kept: [u32; 2],
    winner: Option<Player>,
}

pub(super) fn nearest(board: &Board, bitboard: &Bitboard, rules: Rules) -> Board {
    let marks = pack(board.bytes());
    let total = (marks[0] | marks[1]).count_ones();
    for cost in 1..total {
        for given in 0..=cost {
            for giver in Player::BOTH {
                let sides = [marks[giver.index()], marks[giver.other().index()]];
                for giver_loses in given..=cost {
                    let Some(giver_keeps) = sides[0].count_ones().checked_sub(giver_loses) else { continue };
                    let Some(taker_keeps) = sides[1].count_ones().checked_sub(cost - giver_loses) else { continue };
                    let plan = Plan { giver, given, kept: [giver_keeps, taker_keeps], winner: None };
                    if let Some(fixed) = plan.with_any_ending(sides, bitboard, rules) {
                        return keep_only(board, giver, fixed);
                    }
                }
            }
        }
    }
    Board::new(board.size())
}

impl Plan {
    fn with_any_ending(self, sides: [u64; 2], bitboard: &Bitboard, rules: Rules) -> Option<[u64; 2]> {
        let giver_lead = self.kept[0] as isize - (self.kept[1] + self.given) as isize;
        let lead = if self.giver == Player::X { giver_lead } else { -giver_lead };
        // Whoever may have moved last may have won, and need not have.
        let mut winners = Player::BOTH.into_iter().map(Some).filter(|&winner| lead_fits(lead, rules, winner));
        winners.find_map(|winner| Self { winner, ..self }.carry_out(sides, bitboard))
    }

    /// The giver's and the taker's marks afterwards, if the plan can be met.
    fn carry_out(self, [giver, taker]: [u64; 2], bitboard: &Bitboard) -> Option<[u64; 2]> {
        let giver_may = |marks| bitboard.permits(marks, self.giver, self.winner);
        let taker_may = |marks| bitboard.permits(marks, self.giver.other(), self.winner);
        choose(0, taker, self.kept[1], &taker_may, &|taker_kept| {
            choose(0, giver, self.kept[0], &giver_may, &|giver_kept| {
                choose(taker_kept, giver & !giver_kept, self.given, &taker_may, &|taken| Some([giver_kept, taken]))
            })
        })
    }
}

/// Adds `count` cells of `pool` to `chosen` in every permitted way, lowest first, until `then` is satisfied.
/// More marks never mend a set that is not permitted, so such a set ends its branch.
fn choose(
    chosen: u64,
    mut pool: u64,
    count: u32,
    permitted: &impl Fn(u64) -> bool,
    then: &impl Fn(u64) -> Option<[u64; 2]>,
) -> Option<[u64; 2]> {
    if count == 0 {
        return then(chosen);
    }
    while pool.count_ones() >= count {
        let with_lowest = chosen | 1 << pool.trailing_zeros();
        pool &= pool - 1;
        if permitted(with_lowest)
            && let Some(found) = choose(with_lowest, pool, count - 1, permitted, then)
        {
            return Some(found);
        }
    }
    None
}

fn keep_only(board: &Board, giver: Player, [giver_marks, taker_marks]: [u64; 2]) -> Board {
    let byte =
        |cell| (giver_marks >> cell & 1) as u8 * giver as u8 + (taker_marks >> cell & 1) as u8 * giver.other() as u8;
    Board::from_bytes(board.size(), (0..board.size().cells()).map(byte).collect())
}
