//! Checks a text's move numbers. One that is out of step shows that a move is lost or misplaced.

/// A way to number moves.
#[derive(Clone, Copy)]
struct Scheme {
    moves_a_number: usize,
    first_number: usize,
}

impl Scheme {
    /// Whether a number may stand after so many moves.
    fn is_due(self, played: usize) -> bool {
        played.is_multiple_of(self.moves_a_number)
    }

    fn next_number(self, played: usize) -> usize {
        played.div_ceil(self.moves_a_number) + self.first_number
    }
}

/// The schemes that fit all the numbers so far.
pub(super) struct Numbering(Vec<Scheme>);

impl Numbering {
    /// Each move or each pair of moves may be numbered, from 0 or from 1.
    pub(super) fn new() -> Self {
        let scheme = |(moves_a_number, first_number)| Scheme { moves_a_number, first_number };
        Self([(1, 0), (2, 0), (1, 1), (2, 1)].map(scheme).into())
    }

    /// Keeps the schemes that have `number` after so many moves. If none has, says what they expected.
    pub(super) fn check(&mut self, number: usize, played: usize) -> Result<(), String> {
        let fits = |scheme: &Scheme| scheme.is_due(played) && scheme.next_number(played) == number;
        if !self.0.iter().any(fits) {
            return Err(self.expectation(played));
        }
        self.0.retain(fits);
        Ok(())
    }

    fn expectation(&self, played: usize) -> String {
        let mut numbers: Vec<String> = Vec::new();
        for number in self.0.iter().map(|scheme| scheme.next_number(played).to_string()) {
            if !numbers.contains(&number) {
                numbers.push(number);
            }
        }
        let when = if self.0.iter().any(|scheme| scheme.is_due(played)) { "" } else { " after one more move" };
        format!("{} was expected{when}", numbers.join(" or "))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Checks each number, given with the moves before it.
    fn check(numbers: &[(usize, usize)]) -> Result<(), String> {
        let mut numbering = Numbering::new();
        numbers.iter().try_for_each(|&(number, played)| numbering.check(number, played))
    }

    #[test]
    fn numbers_count_moves_or_pairs_from_0_or_1() {
        for numbers in [[(0, 0), (1, 1)], [(0, 0), (1, 2)], [(1, 0), (2, 1)], [(1, 0), (2, 2)]] {
            assert_eq!(check(&numbers), Ok(()));
        }
    }

    #[test]
    fn a_number_that_fits_no_scheme_names_those_expected() {
        assert_eq!(check(&[(2, 0)]), Err("0 or 1 was expected".into()));
    }

    #[test]
    fn a_number_of_pairs_cannot_stand_within_one() {
        assert_eq!(check(&[(1, 0), (2, 2), (3, 3)]), Err("3 was expected after one more move".into()));
    }
}
