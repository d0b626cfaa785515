//! What a foul rests on. A search that knows this need not vary the rest of the board.

use super::Field;
use super::view::View;
use crate::board::{DIRECTIONS, walk};

/// One direction from a mark that the foul test tried. The answer holds for as long as all its looks do.
#[derive(Clone, Copy)]
pub(crate) struct Look {
    pub(super) cell: usize,
    pub(super) direction: usize,
    pub(super) view: View,
    pub(super) finding: Finding,
}

#[derive(Clone, Copy)]
pub(super) enum Finding {
    /// A three, a four, a five or an overline. It is still there if an O is taken away.
    Shape,
    /// Too little to forbid the mark. An O may be what keeps it so.
    Harmless,
}

impl Look {
    /// The cells in which a change can alter the finding, if marks only come and go as they stand on `whole`.
    pub(crate) fn cells(self, whole: &Field) -> impl Iterator<Item = usize> {
        let size = whole.size();
        // The least shape is a three, which takes two more marks.
        let can_hold_a_shape = self.with_all_marks_of(whole).others_nearby() >= 2;
        let matters = move |&steps: &isize| match self.finding {
            Finding::Shape => !self.view.is_blocked(steps),
            Finding::Harmless => can_hold_a_shape,
        };
        self.view.reach().filter(matters).filter_map(move |steps| {
            let (row, column) = walk(size.place(self.cell), DIRECTIONS[self.direction], steps);
            size.cell(row, column)
        })
    }

    /// The view with every X of `whole` in it, besides those that the test is trying.
    fn with_all_marks_of(self, whole: &Field) -> View {
        View { marks: self.view.marks | whole.views(self.cell)[self.direction].marks, ..self.view }
    }
}
