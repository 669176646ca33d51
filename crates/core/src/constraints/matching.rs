//! All-different in full: a house's cell keeps a digit only if some way to fill the house uses it.

use crate::digits::bits;

/// Narrows cells that have as many digits between them as they number. `false` where they cannot
/// all differ. A set is a `u32` or, for a graph's many colours, a `u64`.
pub fn narrow<Set: Copy + Into<u64> + TryFrom<u64>>(cells: &mut [Set]) -> bool {
    let mut matching = Matching { cells, owners: [0; 64], taken: 0 };
    if !(0..cells.len()).all(|cell| matching.seat(cell, &mut 0)) {
        return false;
    }
    // A cell can move from its digit to another only as part of a round of such moves, so the
    // digits fall into groups that reach each other, and each cell stays within its own.
    let Matching { owners, taken: mut left, .. } = matching;
    while left != 0 {
        let moves = |digit: usize| cells[usize::from(owners[digit])].into() & left;
        let start = left & left.wrapping_neg();
        let (mut ahead, mut expanded) = (start, 0);
        while ahead != expanded {
            let fresh = std::mem::replace(&mut expanded, ahead) ^ ahead;
            ahead = bits(fresh).fold(ahead, |all, digit| all | moves(digit));
        }
        let (mut group, mut known) = (start, 0);
        while group != known {
            known = group;
            for digit in bits(ahead & !group) {
                group |= u64::from(moves(digit) & group != 0) << digit;
            }
        }
        for digit in bits(group) {
            let cell = &mut cells[usize::from(owners[digit])];
            *cell = Set::try_from((*cell).into() & group).unwrap_or(*cell);
        }
        left &= !group;
    }
    true
}

struct Matching<'a, Set> {
    cells: &'a [Set],
    /// The cell that holds each taken digit.
    owners: [u8; 64],
    taken: u64,
}

impl<Set: Copy + Into<u64>> Matching<'_, Set> {
    /// Gives the cell a digit, moving others on where it must.
    fn seat(&mut self, cell: usize, tried: &mut u64) -> bool {
        let digits: u64 = self.cells[cell].into();
        let (free, untried) = (digits & !self.taken, digits & !*tried);
        *tried |= untried;
        let vacated = |digit: &usize| self.seat(self.owners[*digit].into(), tried);
        let Some(digit) = bits(free).next().or_else(|| bits(untried).find(vacated)) else {
            return false;
        };
        self.owners[digit] = cell as u8;
        self.taken |= 1 << digit;
        true
    }
}
