//! What is left of a Latin square has as many completions with its rows, its columns or its digits
//! in another order, so those are sorted before a count is looked up.

use crate::general::Board;

/// Up to this order, a cube of candidates fits eight words.
pub(super) const LARGEST: usize = 8;

/// A word for each step along one axis, with a byte for each along the next and a bit for the last.
type Cube = [u64; LARGEST];

/// The candidates of some cells, sorted along each axis in turn until that changes nothing.
pub(super) fn key(size: usize, board: &Board, cells: impl Iterator<Item = usize>) -> Cube {
    let mut cube = Cube::default();
    cells.for_each(|cell| cube[cell / size] |= u64::from(board.digits[cell]) << (cell % size * 8));
    for _ in 0..LARGEST {
        let before = cube;
        for _ in 0..3 {
            cube.sort_unstable_by_key(|slice| (slice.count_ones(), *slice));
            cube = turned(cube);
        }
        if cube == before {
            break;
        }
    }
    cube
}

/// The cube with its second axis first, and its first axis last.
fn turned(cube: Cube) -> Cube {
    let mut turned = Cube::default();
    for (first, slice) in cube.into_iter().enumerate() {
        for (second, line) in slice.to_le_bytes().into_iter().enumerate() {
            turned[second] |= SPREAD[usize::from(line)] << first;
        }
    }
    turned
}

/// For each byte, its bits as the lowest of each byte of a word.
static SPREAD: [u64; 256] = {
    let (mut spread, mut byte) = ([0; 256], 1usize);
    while byte < 256 {
        spread[byte] = spread[byte & (byte - 1)] | 1 << (8 * byte.trailing_zeros());
        byte += 1;
    }
    spread
};
