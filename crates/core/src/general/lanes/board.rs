//! One branch of the search, as the bits of a circuit's literals.

use super::circuit::{Circuit, FALSE, Wire, not};

/// Its literals, 64 to a word. A bit is set while its literal is possible.
pub(super) type Literals = [u64];

pub(super) fn root(circuit: &Circuit) -> Vec<u64> {
    let mut board = vec![u64::MAX; circuit.literals / 64];
    strike(&mut board, FALSE);
    board
}

#[inline(always)]
pub(super) fn has(board: &Literals, literal: Wire) -> bool {
    board[literal as usize / 64] >> (literal % 64) & 1 == 1
}

#[inline(always)]
fn strike(board: &mut Literals, literal: Wire) {
    board[literal as usize / 64] &= !(1 << (literal % 64));
}

/// Those of some literals that are possible.
#[inline(always)]
pub(super) fn options(board: &Literals, choice: &[Wire]) -> impl Iterator<Item = Wire> + Clone {
    choice.iter().copied().filter(|&literal| has(board, literal))
}

/// The number of variables that can still go either way.
#[inline(always)]
pub(super) fn size(board: &Literals) -> u32 {
    board.iter().map(|word| (word & word >> 1 & 0x5555_5555_5555_5555).count_ones()).sum()
}

/// Adds to `boards` a copy of one in which a literal is true.
#[inline(always)]
pub(super) fn push_assuming(boards: &mut Vec<u64>, board: &Literals, literal: Wire) {
    let start = boards.len();
    boards.extend_from_slice(board);
    strike(&mut boards[start..], not(literal));
}

/// The digit of each cell of a solved board.
pub(super) fn digits(circuit: &Circuit, board: &Literals) -> Vec<u8> {
    let digit = |digits: &Vec<Wire>| digits.iter().take_while(|&&it| !has(board, it)).count();
    circuit.cells.iter().map(|digits| digit(digits) as u8 + 1).collect()
}
