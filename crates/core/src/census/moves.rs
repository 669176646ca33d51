//! The moves of rows and columns that keep a grid's boxes, and their conjugacy classes.

use std::array::from_fn;
use std::collections::HashSet;

use crate::digits::bits;

/// The largest size, and the step from one row to the next in a set of cells of any size.
pub(super) const STRIDE: usize = 9;

/// A set of cells.
pub(super) type Cells = u128;

/// Where each row goes, or each column. Lines past the size stay.
type Permutation = [u8; STRIDE];

/// Moves the rows and the columns, and then perhaps swaps their roles.
#[derive(Clone, Copy)]
pub(super) struct Move {
    rows: Permutation,
    columns: Permutation,
    transposes: bool,
}

impl Move {
    fn cell(&self, cell: usize) -> usize {
        let (row, column) = (self.rows[cell / STRIDE], self.columns[cell % STRIDE]);
        let (row, column) = if self.transposes { (column, row) } else { (row, column) };
        usize::from(row) * STRIDE + usize::from(column)
    }

    pub fn apply(&self, cells: Cells) -> Cells {
        let members = bits(cells as u64).chain(bits((cells >> 64) as u64).map(|cell| cell + 64));
        members.fold(0, |moved, cell| moved | 1 << self.cell(cell))
    }

    pub fn is_identity(&self) -> bool {
        (0..STRIDE * STRIDE).all(|cell| self.cell(cell) == cell)
    }
}

/// Moves that are the same but for the names of the lines, and so keep equally many grids.
pub(super) struct Class {
    pub representative: Move,
    pub size: usize,
}

/// All the moves of a grid.
pub(super) struct Group {
    rows: Vec<Permutation>,
    columns: Vec<Permutation>,
    /// Only square boxes are kept by a transposition.
    can_transpose: bool,
}

impl Group {
    pub fn new(box_rows: usize, box_columns: usize) -> Self {
        let size = box_rows * box_columns;
        let (rows, columns) = (line_moves(size, box_rows), line_moves(size, box_columns));
        Self { rows, columns, can_transpose: box_rows == box_columns }
    }

    pub fn order(&self) -> usize {
        self.rows.len() * self.columns.len() * (1 + usize::from(self.can_transpose))
    }

    /// A move's class follows from the classes of its rows' and its columns' permutations: as a pair
    /// without a transposition, and as their product with one.
    pub fn classes(&self) -> Vec<Class> {
        let (of_rows, of_columns) = (classes_of(&self.rows), classes_of(&self.columns));
        let mut classes = Vec::new();
        let mut add = |rows, columns, transposes, size| {
            classes.push(Class { representative: Move { rows, columns, transposes }, size });
        };
        for &(rows, row_count) in &of_rows {
            for &(columns, column_count) in &of_columns {
                if !self.can_transpose || rows == columns {
                    add(rows, columns, false, row_count * column_count);
                } else if rows < columns {
                    add(rows, columns, false, 2 * row_count * column_count);
                }
            }
            if self.can_transpose {
                add(rows, identity(), true, row_count * self.columns.len());
            }
        }
        classes
    }

    /// A group of moves that commute with a class's representative, and so turn each grid that it
    /// keeps into another.
    pub fn symmetries_of(&self, kept: &Move) -> Vec<Move> {
        let commuting = |all: &[Permutation], with| {
            Vec::from_iter(all.iter().copied().filter(|one| then(one, with) == then(with, one)))
        };
        let of_rows = commuting(&self.rows, &kept.rows);
        if kept.transposes {
            return of_rows
                .iter()
                .map(|&rows| Move { rows, columns: rows, transposes: false })
                .collect();
        }
        let of_columns = commuting(&self.columns, &kept.columns);
        let may_transpose = self.can_transpose && kept.rows == kept.columns;
        let mut moves = Vec::new();
        for &rows in &of_rows {
            for &columns in &of_columns {
                moves.push(Move { rows, columns, transposes: false });
                moves.extend(may_transpose.then_some(Move { rows, columns, transposes: true }));
            }
        }
        moves
    }
}

fn identity() -> Permutation {
    from_fn(|line| line as u8)
}

fn then(first: &Permutation, second: &Permutation) -> Permutation {
    first.map(|line| second[usize::from(line)])
}

/// The permutations of `size` lines that keep each run of `strip` lines together.
fn line_moves(size: usize, strip: usize) -> Vec<Permutation> {
    let mut moves = vec![identity()];
    for line in 0..size {
        let extend = |start: Permutation| {
            let fits = move |&from: &usize| {
                let strip_of = |line: usize| usize::from(start[line]) / strip;
                line % strip == 0 || strip_of(from) == strip_of(line - 1)
            };
            (line..size).filter(fits).map(move |from| {
                let mut longer = start;
                longer.swap(line, from);
                longer
            })
        };
        moves = moves.into_iter().flat_map(extend).collect();
    }
    moves
}

/// A member of each conjugacy class of a group, with the size of the class.
fn classes_of(group: &[Permutation]) -> Vec<(Permutation, usize)> {
    let mut seen = HashSet::new();
    let conjugate = |member: &Permutation, by: &Permutation| {
        let mut renamed = identity();
        by.iter().zip(then(member, by)).for_each(|(&from, to)| renamed[usize::from(from)] = to);
        renamed
    };
    let class = |member: &Permutation| {
        let is_new = !seen.contains(member);
        is_new.then(|| {
            (*member, group.iter().filter(|by| seen.insert(conjugate(member, by))).count())
        })
    };
    group.iter().filter_map(class).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Russell and Jarvis, "Mathematics of Sudoku II".
    #[test]
    fn the_classic_moves_fall_into_their_published_classes() {
        let group = Group::new(3, 3);
        let classes = group.classes();
        assert_eq!((group.order(), classes.len()), (3_359_232, 275));
        assert_eq!(classes.iter().map(|class| class.size).sum::<usize>(), group.order());
    }
}
