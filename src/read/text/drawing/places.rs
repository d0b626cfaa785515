//! Where the cells stand in lines that have gaps or margins.

/// The first cell is at `start`, and the others follow `pitch` bytes apart.
#[derive(Clone, Copy)]
pub(super) struct Columns {
    pub(super) start: usize,
    pub(super) pitch: usize,
}

impl Columns {
    /// `None` unless the places are evenly spaced.
    pub(super) fn through(places: &[usize]) -> Option<Self> {
        let (start, pitch) = (*places.first()?, places.get(1).map_or(1, |second| second - places[0]));
        places.windows(2).all(|pair| pair[1] - pair[0] == pitch).then_some(Self { start, pitch })
    }

    /// The same columns in lines that have lost their first `cut` bytes.
    pub(super) fn after(self, cut: usize) -> Option<Self> {
        Some(Self { start: self.start.checked_sub(cut)?, ..self })
    }

    pub(super) fn place(self, column: usize) -> usize {
        self.start + column * self.pitch
    }

    pub(super) fn column(self, place: usize) -> usize {
        (place - self.start) / self.pitch
    }

    pub(super) fn end(self, width: usize) -> usize {
        self.place(width - 1) + 1
    }

    pub(super) fn hold(self, marks: &[usize], width: usize) -> bool {
        marks.iter().all(|&mark| {
            (self.start..self.end(width)).contains(&mark) && (mark - self.start).is_multiple_of(self.pitch)
        })
    }
}
