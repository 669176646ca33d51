//! The start and the exit, where they are not both marked.

use crate::ReadError;
use crate::maze::Maze;

/// The cells of `S` and `E`.
pub type Marks = [Option<u32>; 2];

/// The runs of open cells in the border of a maze whose corners are walls.
pub fn gaps(maze: &Maze) -> Option<Vec<Vec<u32>>> {
    let (rows, columns) = (maze.rows as u32, maze.columns as u32);
    let corners = [0, columns - 1, (rows - 1) * columns, rows * columns - 1];
    if rows.min(columns) < 3 || !corners.iter().all(|&cell| maze.is_wall(cell)) {
        return None;
    }
    let across = |row: u32| (0..columns).map(move |column| row * columns + column);
    let down = |column: u32| (0..rows).map(move |row| row * columns + column);
    let border: Vec<_> =
        across(0).chain(down(0)).chain(down(columns - 1)).chain(across(rows - 1)).collect();
    Some(
        border
            .split(|&cell| maze.is_wall(cell))
            .filter(|run| !run.is_empty())
            .map(<[_]>::to_vec)
            .collect(),
    )
}

/// An end that is not marked stays in its corner, unless a wall frames the maze. Then it is a gap.
pub fn place(
    maze: &mut Maze,
    marks: Marks,
    line: usize,
    warnings: &mut Vec<String>,
) -> Result<(), ReadError> {
    let missing = marks.iter().filter(|mark| mark.is_none()).count();
    let Some(mut gaps) = gaps(maze).filter(|_| missing > 0 && maze.walls.contains(&false)) else {
        return Ok(());
    };
    gaps.retain(|gap| !marks.iter().flatten().any(|mark| gap.contains(mark)));
    if gaps.len() != missing {
        let cause = format!(
            "the corners are walls and the border has {}; mark the start with S and the exit with E",
            crate::read::counted(gaps.len(), "free gap")
        );
        return Err(ReadError::new(line, cause));
    }
    gaps.sort_by_key(|gap| maze.place(gap[0]).iter().sum::<usize>());
    let mut cells = gaps.iter().map(|gap| gap[0]);
    let [entrance, exit] =
        marks.map(|mark| mark.or_else(|| cells.next()).expect("a gap for each missing end"));
    (maze.entrance, maze.exit) = (entrance, exit);
    let [[row, column], [to_row, to_column]] =
        [entrance, exit].map(|cell| maze.place(cell).map(|at| at + 1));
    warnings.push(format!(
        "line {line}: by the gaps in the border, the way is from row {row}, \
         column {column} to row {to_row}, column {to_column}"
    ));
    Ok(())
}
