//! What stood around the cells, as the steps that took it away have found.

use super::dividers::Frame;
use super::floors::Floors;
use super::one_line::Form;
use super::row_labels::RowLabels;
use crate::problem::ReadOption;
use crate::read::shape::Shape;
use crate::read::text::header::Header;

#[derive(Clone, Copy)]
pub(super) struct Outline {
    pub(super) form: Form,
    pub(super) header: Option<Header>,
    pub(super) row_labels: RowLabels,
    pub(super) floors: Floors,
    pub(super) frame: Frame,
}

impl Outline {
    /// How many cells each line must have, if that is known.
    pub(super) fn width(self, shape: Shape) -> Option<usize> {
        match self.form {
            Form::Flat => shape.cells(),
            Form::Lines | Form::Joined(_) => shape.width.or(self.header.map(|header| header.width)),
        }
    }

    /// The option to ask for where that is not known. A flat list needs both sides.
    pub(super) fn missing_side(self, shape: Shape) -> ReadOption {
        if self.form == Form::Flat && shape.width.is_some() { ReadOption::Height } else { ReadOption::Width }
    }

    pub(super) fn has_row_labels(self) -> bool {
        self.row_labels != RowLabels::Absent
    }
}
