//! Signs in a text's [`Outline`] that it holds more than moves. Each such text could be played as a legal game.

use super::outline::{Group, Outline};
use super::spelling::Spelling;
use super::tokens::{Kind, Token};
use crate::problem::{Code, Problem};

/// The shortest game of three in a row. Fewer groups would too often follow a pattern by chance.
const FEWEST_GROUPS_BEFORE_A_RESULT: usize = 5;

/// What an entry may be, if it is no move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Doubt {
    /// The 1 in `1 4, 2 5`.
    Index,
    /// The 2 in `4 2, 5 1`.
    Player,
    /// The 3 on a line above `5 7 8`.
    Heading,
    /// The 2 in `44556 2`.
    UnevenRun,
    /// `Bad` on a line above `d d e`.
    Title,
}

impl Doubt {
    /// The problem with the entry that `quote` shows. Its last advice settles every doubt.
    pub(super) fn about(self, quote: &str) -> Problem {
        let reason = match self {
            Self::Index => "may be a move's number, since its place counts up from one line or group to the next",
            Self::Player => "may be a player's number, since its place takes turns from one line or group to the next",
            Self::Heading => "may be a count or a title, since it stands alone above a line of several numbers",
            Self::UnevenRun => "is not as long as the first, so one of them may be a score, a count or a title",
            Self::Title => "may be a title, since the moves on another line do not touch",
        };
        let advice = "Drop what is no move. If all are moves, put them on one line, with a space after each.";
        Problem::new(Code::Ambiguous, format!("The entry {quote}, {reason}. {advice}"))
    }
}

type Found<'a> = Option<(Doubt, Token<'a>)>;

/// A doubt, and the entry that it is about. The order matters: an index past 9 also looks like an uneven run.
pub(super) fn find<'a>(outline: &'a Outline, spelling: Spelling) -> Found<'a> {
    let lines = outline.lines();
    if spelling.notation.is_paired() {
        return title(&lines, spelling);
    }
    if outline.has_move_numbers() {
        return numbered_lines(&lines).or_else(|| title(&lines, spelling));
    }
    let labelled = outline.groupings().iter().find_map(|groups| labelled_groups(without_a_result(groups)));
    labelled
        .or_else(|| numbered_lines(&lines))
        .or_else(|| heading(&lines))
        .or_else(|| spelling.uneven_run(outline).map(|run| (Doubt::UnevenRun, run)))
        .or_else(|| title(&lines, spelling))
}

/// A last group of one entry may be the game's result, which has no index or player beside it.
fn without_a_result<'a, 'b>(groups: &'b [Group<'a>]) -> &'b [Group<'a>] {
    match groups {
        [game @ .., [_]] if game.len() >= FEWEST_GROUPS_BEFORE_A_RESULT => game,
        _ => groups,
    }
}

/// One place in every group counts up or takes turns.
fn labelled_groups<'a>(groups: &[Group<'a>]) -> Found<'a> {
    let in_place = |place: usize| label(groups, &|group| group.get(place));
    (0..groups[0].len()).find_map(in_place).or_else(|| label(groups, &after_a_round))
}

/// The entry after one move or two. A game's last round may have one, so this place is counted from the end.
fn after_a_round<'a>(group: Group<'a>) -> Option<&'a Token<'a>> {
    match group {
        [_, last] | [_, _, last] => Some(last),
        _ => None,
    }
}

/// What the numbers that `pick` takes from the groups are, if each has one and they follow a pattern.
fn label<'a>(groups: &[Group<'a>], pick: &dyn Fn(Group<'a>) -> Option<&'a Token<'a>>) -> Found<'a> {
    let numbers: Vec<usize> = groups.iter().map(|group| pick(group)?.number()).collect::<Option<_>>()?;
    let first = *pick(groups[0])?;
    if counts_up(&numbers) {
        return Some((Doubt::Index, first));
    }
    takes_turns(&numbers).then_some((Doubt::Player, first))
}

fn counts_up(numbers: &[usize]) -> bool {
    matches!(numbers, [0 | 1, _, ..]) && numbers.windows(2).all(|pair| pair[0] + 1 == pair[1])
}

fn takes_turns(numbers: &[usize]) -> bool {
    matches!(numbers, [0, 1, ..] | [1, 0, ..] | [1, 2, ..] | [2, 1, ..])
        && numbers.windows(3).all(|three| three[0] == three[2])
}

/// The first two lines of several entries start as an index does. A table may lose a line, or end with its result.
fn numbered_lines<'a>(lines: &[Group<'a>]) -> Found<'a> {
    let mut starts = lines.iter().filter(|line| line.len() > 1).map(|line| line[0]);
    let (first, second) = (starts.next()?, starts.next()?);
    counts_up(&[first.number()?, second.number()?]).then_some((Doubt::Index, first))
}

/// A lone number stands on a line above one that holds several.
fn heading<'a>(lines: &[Group<'a>]) -> Found<'a> {
    let holds_several = |line: &Group| line.iter().filter_map(|entry| entry.number()).count() > 1;
    let above = &lines[..lines.iter().rposition(holds_several)?];
    let lone = above.iter().find(|line| matches!(line, [only] if only.number().is_some()))?;
    Some((Doubt::Heading, lone[0]))
}

/// Moves touch on one line, and stand alone on another.
fn title<'a>(lines: &[Group<'a>], spelling: Spelling) -> Found<'a> {
    if lines.len() < 2 {
        return None;
    }
    let entries = |line: Group<'a>| line.iter().copied().filter(|entry| entry.kind != Kind::MoveNumber);
    // Where a move has two parts, two digits may be one of them.
    let may_be_a_part = |entry: Token| spelling.notation.is_paired() && matches!(entry.number(), Some(..100));
    let is_run = |entry: Token| spelling.is_run(entry) && !entry.touches && !may_be_a_part(entry);
    let run = lines.iter().filter(|line| entries(line).all(is_run)).find_map(|line| entries(line).next())?;
    let is_spaced = |line: &Group<'a>| entries(line).count() > 1 && entries(line).all(Token::stands_alone);
    lines.iter().any(is_spaced).then_some((Doubt::Title, run))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Base, Notation, Size};

    /// The doubt about a text of Connect Four columns, and its entry.
    fn doubt(text: &str) -> Option<(Doubt, String)> {
        let outline = Outline::new(text);
        let spelling = Spelling::new(Notation::Column, Size::new(7, 6).unwrap(), Some(Base::Zero), &outline);
        find(&outline, spelling).map(|(doubt, entry)| (doubt, entry.text.to_owned()))
    }

    #[track_caller]
    fn assert_doubt(text: &str, expected: Doubt, entry: &str) {
        assert_eq!(doubt(text), Some((expected, entry.to_owned())));
    }

    #[test]
    fn a_place_that_counts_up_from_0_or_1_is_an_index() {
        assert_doubt("0 4, 1 4", Doubt::Index, "0");
        assert_doubt("4 1, 4 2, 4 3", Doubt::Index, "1");
        assert_eq!(doubt("2 4, 3 4"), None);
        assert_eq!(doubt("1 4, 2 4, 4 4"), None);
    }

    #[test]
    fn a_place_that_takes_turns_is_a_player() {
        assert_doubt("4 1, 4 0", Doubt::Player, "1");
        assert_doubt("1 4, 2 4, 1 4", Doubt::Player, "1");
        assert_eq!(doubt("3 4, 2 4, 3 4"), None);
        assert_eq!(doubt("2 4, 1 4, 1 4"), None);
    }

    #[test]
    fn every_group_must_have_the_place() {
        assert_eq!(doubt("4 1, 4 2, 3"), None);
    }

    #[test]
    fn a_result_after_a_whole_game_does_not_hide_the_players() {
        assert_doubt("4 1, 5 2, 4 1, 5 2, 4 1, 1", Doubt::Player, "1");
        assert_eq!(doubt("4 1, 5 2, 4 1, 5 2, 4"), None);
    }

    #[test]
    fn an_index_may_follow_a_last_round_of_one_move() {
        assert_doubt("4 4 1, 5 2", Doubt::Index, "1");
        assert_eq!(doubt("4 4 4 1, 5 2"), None);
    }

    #[test]
    fn two_numbered_lines_are_an_index_whatever_follows() {
        assert_doubt("1 4\n2 4\n4 4", Doubt::Index, "1");
    }

    #[test]
    fn a_lone_number_above_several_is_a_heading() {
        assert_doubt("2\n4 4", Doubt::Heading, "2");
        assert_eq!(doubt("4 4\n2"), None);
        assert_eq!(doubt("44\n55\n2"), None);
    }

    #[test]
    fn a_run_of_another_length_may_be_a_score() {
        assert_doubt("445 2", Doubt::UnevenRun, "2");
    }

    #[test]
    fn a_line_of_touching_moves_beside_spaced_ones_is_a_title() {
        assert_doubt("Bad\nd d", Doubt::Title, "Bad");
        assert_doubt("1. 4 4\n2024", Doubt::Title, "2024");
        assert_eq!(doubt("dd\nd"), None);
    }

    #[test]
    fn move_numbers_settle_which_entries_are_moves() {
        assert_eq!(doubt("1. 4 1, 2. 4 2"), None);
    }
}
