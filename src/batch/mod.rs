//! Many boards of one size at once, a byte a cell in and a byte a board out.

#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
mod simd;

use crate::board::{Player, Size};
use crate::position::status_of_cells;
use crate::rules::Rules;
use crate::scan::Scanner;
use crate::status::BatchStatus;

/// Checks boards laid end to end, a byte a cell: 0 empty, 1 X, 2 O. Returns a status for each, or
/// `None` if `cells` is no whole number of boards.
///
/// ```
/// use tictactoe_validator::{BatchStatus, Rules, Size, validate_batch};
///
/// let cells = [[1, 1, 1, 2, 2, 0, 0, 0, 0], [2, 0, 0, 0, 0, 0, 0, 0, 0]].concat();
/// let statuses = validate_batch(&cells, Size::CLASSIC, Rules::CLASSIC);
/// assert_eq!(statuses, Some(vec![BatchStatus::XWon, BatchStatus::Invalid]));
/// ```
pub fn validate_batch(cells: &[u8], size: Size, rules: Rules) -> Option<Vec<BatchStatus>> {
    cells.len().is_multiple_of(size.cells()).then(|| {
        let mut statuses = vec![0; cells.len() / size.cells()];
        write_statuses(cells, size, rules, &mut statuses);
        statuses.into_iter().map(|byte| BatchStatus::BY_BYTE[usize::from(byte)]).collect()
    })
}

/// Fills `statuses`, which has a byte for each board in `cells`.
pub(crate) fn write_statuses(cells: &[u8], size: Size, rules: Rules, statuses: &mut [u8]) {
    let scanner = Scanner::new(size, rules);
    #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
    let (cells, statuses) = match scanner {
        Scanner::Classic => simd::write_statuses(cells, rules.first(), statuses),
        _ => (cells, statuses),
    };

    for (cells, status) in cells.chunks(size.cells()).zip(statuses) {
        *status = if cells.iter().any(|&cell| cell > Player::O as u8) {
            BatchStatus::Invalid
        } else {
            status_of_cells(&scanner, size, cells, rules)
        } as u8;
    }
}
