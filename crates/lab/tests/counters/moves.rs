//! The maze, where a pruning is a move to a free cell that is not tried.

use lexidoku_lab::maze::{Goal, Maze, Moves, Rat, Walls};

use super::*;

/// The open cells next to the rat that its path has not visited.
fn ways_on(maze: &Maze, moves: Moves, path: &[u32]) -> u64 {
    let (columns, rat) = (maze.columns() as u32, *path.last().unwrap());
    let is_way = |&cell: &u32| {
        (cell / columns).abs_diff(rat / columns) + (cell % columns).abs_diff(rat % columns) == 1
            && (moves == Moves::Four || cell > rat)
            && !maze.is_wall(cell)
            && !path.contains(&cell)
    };
    let cells = if rat == maze.exit() { 0 } else { maze.rows() as u32 * columns };
    (0..cells).filter(is_way).count() as u64
}

#[test]
fn each_way_on_is_tried_or_counted_as_pruned_under_every_switch() {
    for (seed, walls) in [(1, Walls::Loops), (2, Walls::Scattered), (3, Walls::Scattered)] {
        let maze = Maze::generate(4, 5, walls, seed).unwrap();
        for moves in [Moves::Four, Moves::RightDown] {
            for goal in [Goal::Any, Goal::Shortest] {
                let problem = Rat::new(maze.clone(), moves, goal);
                for settings in combinations(&problem, seed) {
                    let mut ways = 0;
                    let search = audit(problem.clone(), settings, |_, path, _| {
                        let node = path.last().unwrap();
                        let mut cells = vec![maze.entrance()];
                        cells.extend(node.set.iter().map(|&[_, to]| to));
                        ways += if node.is_dead { 0 } else { ways_on(&maze, moves, &cells) };
                    });
                    let counters = search.counters();
                    assert_eq!(counters.nodes + counters.prunings, ways, "{goal:?} {settings:?}");
                    assert_eq!(counters.nodes, counters.backtracks);
                }
            }
        }
    }
}
