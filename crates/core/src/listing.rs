//! Streams solutions in lexicographic order.

use std::ops::ControlFlow;

use crate::host::Stopped;
use crate::kernel::{Board, Grid, Search};
use crate::order;

/// Hands the solutions from `from` on to `visit`, some at a time, until it breaks.
pub(crate) fn list(
    search: &mut Search,
    board: Board,
    from: Option<Grid>,
    visit: &mut dyn FnMut(&[Grid]) -> ControlFlow<()>,
) -> Result<(), Stopped> {
    let mut current = if from.is_some() { from } else { order::first(search, board)? };
    while let Some(solution) = current
        && visit(&[solution]).is_continue()
    {
        current = order::first_after(search, board, &solution)?;
    }
    Ok(())
}
