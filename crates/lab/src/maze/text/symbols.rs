//! Which symbols are walls, open cells and ends.

use std::collections::BTreeMap;

use super::Grid;
use super::ends::{Marks, gaps};
use crate::maze::{Maze, Moves};
use crate::read::quoted;
use crate::{ReadError, ReadOptions};

const WALLS: &str = "#█▓■⬛";
const OPEN: &str = ". ·░□⬜";
/// Letters and signs that are walls or open cells if there are several, since one may be an end.
const COMMON_WALLS: &str = "Xx*W%@";
const COMMON_OPEN: &str = "Oo-_";
const STARTS: &str = "SsA";
const EXITS: &str = "EeGgFTDB";

/// The maze with its ends in the corners, and the cells that are marked as its ends.
pub fn walls(grid: &Grid, options: &ReadOptions) -> Result<(Maze, Marks), ReadError> {
    let (mut marks, mut counts): (Marks, BTreeMap<_, _>) = Default::default();
    for (cell, &symbol) in grid.symbols.iter().enumerate() {
        match [STARTS, EXITS]
            .iter()
            .position(|ends| symbol >= 'A' && ends.contains(symbol) && options.wall != Some(symbol))
        {
            Some(end) if marks[end].replace(cell as u32).is_some() => {
                return Err(ReadError::new(
                    grid.line_of(cell),
                    format!("a second {}", ["S", "E"][end]),
                ));
            }
            Some(_) => {}
            None => counts.entry(symbol).or_insert((cell, 0)).1 += 1,
        }
    }
    let with_wall = |wall: Option<char>| {
        let walls: Vec<_> = grid.symbols.iter().map(|&symbol| Some(symbol) == wall).collect();
        let ends = [marks[0].unwrap_or(0), marks[1].unwrap_or(walls.len() as u32 - 1)];
        Maze::with_walls(grid.columns, walls, ends).expect("the grid is within the limits")
    };
    let wall = match options.wall {
        Some(wall) if !counts.contains_key(&wall) && counts.len() > 1 => {
            return Err(ReadError::new(
                grid.lines[0],
                format!("no cell is {}", quoted(&wall.to_string())),
            ));
        }
        Some(wall) => Some(wall),
        None if counts.keys().all(|digit| "01".contains(*digit)) => {
            if counts.len() == 2
                && may_be_inverted(&with_wall(Some('0')), &with_wall(Some('1')), marks)
            {
                return Err(offer(
                    ReadError::new(grid.lines[0], "1 may be the wall"),
                    ['1', '0'],
                    options,
                ));
            }
            Some('0')
        }
        None => wall_among(grid, &counts, options)?,
    };
    Ok((with_wall(wall), marks))
}

/// `counts` has each symbol's first cell, and its number of cells.
fn wall_among(
    grid: &Grid,
    counts: &BTreeMap<char, (usize, usize)>,
    options: &ReadOptions,
) -> Result<Option<char>, ReadError> {
    let is_common = |symbol: char, among: &str| among.contains(symbol) && counts[&symbol].1 > 1;
    let symbols = || counts.keys().copied();
    let wall = symbols()
        .find(|&symbol| WALLS.contains(symbol))
        .or(symbols().find(|&symbol| is_common(symbol, COMMON_WALLS)));
    let has_plain_open = symbols().any(|symbol| OPEN.contains(symbol));
    let is_open =
        |symbol| OPEN.contains(symbol) || (!has_plain_open && is_common(symbol, COMMON_OPEN));
    let strays = symbols().filter(|&symbol| Some(symbol) != wall && !is_open(symbol));
    let Some(stray) = strays.min_by_key(|symbol| counts[symbol].0) else { return Ok(wall) };
    let line = grid.line_of(counts[&stray].0);
    if "01".contains(stray) && symbols().any(|symbol| "#.".contains(symbol)) {
        return Err(ReadError::new(line, "# and . are mixed with 0 and 1"));
    }
    let cause =
        format!("{} is not a cell; expected #, ., S, E, 0 or 1", quoted(&stray.to_string()));
    let fault = ReadError::new(line, cause);
    // With a third symbol, one may mark an end, and naming the wall would lose it.
    Err(if counts.len() == 2 {
        offer(fault, symbols().filter(|&symbol| !OPEN.contains(symbol)), options)
    } else {
        fault
    })
}

fn offer(
    doubt: ReadError,
    walls: impl IntoIterator<Item = char>,
    options: &ReadOptions,
) -> ReadError {
    walls.into_iter().fold(doubt, |doubt, wall| {
        doubt.or_read_as(format!("{wall} is a wall, and the rest is open"), options, |options| {
            options.wall = Some(wall)
        })
    })
}

/// 0 is the wall by convention. This is whether the maze looks drawn for the other.
fn may_be_inverted(usual: &Maze, inverted: &Maze, marks: Marks) -> bool {
    let open = |maze: &Maze| {
        (0..maze.walls.len() as u32).filter(|&cell| !maze.is_wall(cell)).collect::<Vec<_>>()
    };
    let is_solved = |maze: &Maze| reached(maze, maze.entrance)[maze.exit as usize];
    let is_framed = |maze: &Maze| gaps(maze).is_some_and(|gaps| gaps.len() <= 2);
    if marks.iter().any(Option::is_some) {
        return is_solved(inverted) && (!is_solved(usual) || is_framed(inverted));
    }
    if usual.is_wall(usual.entrance) && usual.is_wall(usual.exit) {
        return is_solved(inverted) && gaps(usual).is_none_or(|gaps| gaps.len() != 2);
    }
    // Thin walls of 1 that frame one connected set of corridors.
    let is_block = |cell: u32| {
        [[0, 0], [0, 1], [1, 0], [1, 1]]
            .iter()
            .all(|&step| inverted.beside(cell, step).is_some_and(|cell| inverted.is_wall(cell)))
    };
    let corridors = open(inverted);
    let is_reached = reached(inverted, corridors[0]);
    usual.rows.min(usual.columns) >= 5
        && is_framed(inverted)
        && !open(usual).into_iter().any(is_block)
        && corridors.iter().all(|&cell| is_reached[cell as usize])
}

fn reached(maze: &Maze, start: u32) -> Vec<bool> {
    let mut is_reached = vec![false; maze.walls.len()];
    let mut stack = Vec::from_iter((!maze.is_wall(start)).then_some(start));
    while let Some(cell) = stack.pop() {
        if !std::mem::replace(&mut is_reached[cell as usize], true) {
            stack.extend(maze.ways_on(cell, Moves::Four));
        }
    }
    is_reached
}
