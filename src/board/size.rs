//! The shape of a board.

/// A width and a height, each from 1 to [`Size::MAX_SIDE`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    width: usize,
    height: usize,
}

/// The (row, column) steps along which lines run, in the order of the cells they lead to.
pub(crate) const DIRECTIONS: [(isize, isize); 4] = [(0, 1), (1, -1), (1, 0), (1, 1)];

/// How far one step in `direction` moves in a row-major layout with `stride` places a row.
pub(crate) const fn step(direction: (isize, isize), stride: usize) -> usize {
    (direction.0 * stride as isize + direction.1) as usize
}

impl Size {
    /// The longest side of a board, and the largest `k`.
    pub const MAX_SIDE: usize = 2048;
    pub(crate) const MAX_CELLS: usize = Self::MAX_SIDE * Self::MAX_SIDE;
    /// 3×3.
    pub const CLASSIC: Self = Self { width: 3, height: 3 };
    /// 7 wide and 6 high.
    pub const CONNECT_FOUR: Self = Self { width: 7, height: 6 };
    /// 15×15.
    pub const GOMOKU: Self = Self { width: 15, height: 15 };
    /// 15×15.
    pub const RENJU: Self = Self::GOMOKU;

    /// `None` if a side is 0 or longer than [`Size::MAX_SIDE`].
    pub const fn new(width: usize, height: usize) -> Option<Self> {
        if is_side(width) && is_side(height) { Some(Self { width, height }) } else { None }
    }

    /// The number of columns.
    pub const fn width(self) -> usize {
        self.width
    }

    /// The number of rows.
    pub const fn height(self) -> usize {
        self.height
    }

    /// The number of cells.
    pub const fn cells(self) -> usize {
        self.width * self.height
    }

    /// The cell at a row and a column counted from 0, if the board has one there.
    pub const fn cell(self, row: usize, column: usize) -> Option<usize> {
        if row < self.height && column < self.width { Some(row * self.width + column) } else { None }
    }

    /// The row and the column of a cell, counted from 0, if the board has that cell.
    ///
    /// ```
    /// use tictactoe_validator::Size;
    ///
    /// assert_eq!(Size::CLASSIC.row_and_column(5), Some((1, 2)));
    /// assert_eq!(Size::CLASSIC.row_and_column(9), None);
    /// ```
    pub const fn row_and_column(self, cell: usize) -> Option<(usize, usize)> {
        if cell < self.cells() { Some(self.place(cell)) } else { None }
    }

    /// The row and the column of a cell that is known to be on the board.
    pub(crate) const fn place(self, cell: usize) -> (usize, usize) {
        (cell / self.width, cell % self.width)
    }
}

pub(crate) const fn is_side(length: usize) -> bool {
    length >= 1 && length <= Size::MAX_SIDE
}

/// The row and column `steps` away from `place`. Past an edge they wrap to values that no board has.
pub(crate) const fn walk(place: (usize, usize), direction: (isize, isize), steps: isize) -> (usize, usize) {
    (place.0.wrapping_add_signed(direction.0 * steps), place.1.wrapping_add_signed(direction.1 * steps))
}
