//! The bytes that UTF-8 never uses, and what the reader uses each for. As one enum, no two can be the same.

#[repr(u8)]
pub(super) enum Reserved {
    /// In a drawing, these stand in for symbols that are wide or look like decoration. They are in the order of cells.
    Empty = 0xF5,
    X,
    O,
    /// A level stroke of box drawing.
    Level,
    /// A corner or a crossing of box drawing.
    Crossing,
    /// The tags of items come last, so that one comparison finds any of them.
    String,
    Value,
    Open,
    Close,
    Other,
    TooLarge,
}

pub(super) const STAND_IN: u8 = Reserved::Empty as u8;
pub(super) const LEVEL: u8 = Reserved::Level as u8;
pub(super) const CROSSING: u8 = Reserved::Crossing as u8;
