use std::collections::VecDeque;

use lexidoku_core::Count;
use lexidoku_lab::maze::{Goal, Maze, Moves, Rat, Walls};
use lexidoku_lab::{Event, Problem, Propagation, Search, Settings, Step};

use crate::{assert_every_switch_finds, combinations, count, dice, extend, first, is_walk};

fn is_move(maze: &Maze, moves: Moves) -> impl Fn(u32, u32) -> bool {
    let columns = maze.columns() as u32;
    move |a, b| {
        let apart = (a / columns).abs_diff(b / columns) + (a % columns).abs_diff(b % columns);
        apart == 1 && !maze.is_wall(a) && !maze.is_wall(b) && (moves == Moves::Four || a < b)
    }
}

/// The cells of a shortest path, by breadth-first search from the entrance.
fn fewest_cells(maze: &Maze, moves: Moves) -> Option<usize> {
    let (columns, is_move) = (maze.columns() as u32, is_move(maze, moves));
    let mut seen = vec![false; maze.rows() * maze.columns()];
    let mut queue = VecDeque::from([(maze.entrance(), 1)]);
    while let Some((at, cells)) = queue.pop_front() {
        if at == maze.exit() {
            return Some(cells);
        }
        for next in [at.wrapping_sub(columns), at.wrapping_sub(1), at + 1, at + columns] {
            if !maze.is_wall(next) && is_move(at, next) && !seen[next as usize] {
                seen[next as usize] = true;
                queue.push_back((next, cells + 1));
            }
        }
    }
    None
}

fn random_maze(seed: u64) -> Maze {
    let mut roll = dice(seed);
    let (rows, columns) = (1 + roll(5), 2 + roll(4));
    let mut cells: Vec<_> =
        (0..rows * columns).map(|_| if roll(5) == 0 { '#' } else { '.' }).collect();
    for end in ['S', 'E'].into_iter().filter(|_| seed.is_multiple_of(2)) {
        cells[roll(rows * columns) as usize] = end;
    }
    let place = |end| cells.iter().position(|&cell| cell == end).map(|at| at as u32);
    let ends = [place('S').unwrap_or(0), place('E').unwrap_or(rows * columns - 1)];
    Maze::with_walls(columns as usize, cells.iter().map(|&cell| cell == '#').collect(), ends)
        .unwrap()
}

#[test]
fn every_switch_finds_what_plain_recursion_does() {
    for (seed, moves) in (0..150).flat_map(|seed| [(seed, Moves::Four), (seed, Moves::RightDown)]) {
        let maze = random_maze(seed);
        if !maze.is_wall(maze.entrance()) {
            assert_eq!(Maze::read(&maze.to_string()).as_ref(), Ok(&maze));
        }
        let (cells, mut paths) = ((maze.rows() * maze.columns()) as u32, Vec::new());
        extend(&mut vec![maze.entrance()], cells, &is_move(&maze, moves), &mut |path| {
            let is_out = path.ends_with(&[maze.exit()]) && !maze.is_wall(maze.exit());
            paths.extend(is_out.then(|| path.clone()));
        });
        for goal in [Goal::Any, Goal::Shortest] {
            let fewest = paths.iter().map(Vec::len).min();
            paths.retain(|path| goal == Goal::Any || Some(path.len()) == fewest);
            let rat = Rat::new(maze.clone(), moves, goal);
            assert_eq!(rat.obstacle().is_some(), paths.is_empty());
            assert!(rat.count_by_sums().is_none_or(|sum| sum == Count::Exact(paths.len() as u128)));
            assert_every_switch_finds(&rat, paths.clone(), seed);
        }
    }
}

#[test]
fn published_counts() {
    for (side, paths) in [(2, 2), (3, 12), (4, 184), (5, 8512)] {
        assert_eq!(count(Rat::new(Maze::open(side, side).unwrap(), Moves::Four, Goal::Any)), paths);
    }
}

#[test]
fn shares_agree_under_every_switch() {
    let maze = Maze::read("S.....\n.#....\n......\n...#..\n.....E").unwrap();
    let open = Maze::open(9, 9).unwrap();
    for rat in
        [Rat::new(maze, Moves::Four, Goal::Any), Rat::new(open, Moves::RightDown, Goal::Shortest)]
    {
        let expected = Count::Exact(count(rat.clone()));
        for settings in combinations(&rat, 5) {
            let search = Search::with_settings(rat.clone(), settings).unwrap();
            assert_eq!(search.count_in_parallel(2, &()), expected, "{settings:?}");
        }
    }
}

#[test]
fn sums_are_exact_or_a_bound() {
    let sum = |side| {
        Rat::new(Maze::open(side, side).unwrap(), Moves::RightDown, Goal::Any).count_by_sums()
    };
    // 100 choose 50.
    assert_eq!(sum(51), Some(Count::Exact(100_891_344_545_564_193_334_812_497_256)));
    assert_eq!(sum(100), Some(Count::AtLeast(u128::MAX)));
}

#[test]
fn the_largest_mazes_have_their_shortest_paths_found() {
    let generated = [Walls::Perfect, Walls::Loops, Walls::Scattered]
        .map(|walls| Maze::generate(1000, 1000, walls, 1).unwrap());
    for maze in generated.into_iter().chain([Maze::open(1000, 1000).unwrap()]) {
        let path = first(Rat::new(maze.clone(), Moves::Four, Goal::Shortest), 1_000_000).unwrap();
        assert!(is_walk(&path, is_move(&maze, Moves::Four)));
        assert_eq!([path[0], path[path.len() - 1]], [0, 999_999]);
        assert_eq!(Some(path.len()), fewest_cells(&maze, Moves::Four));
    }
}

#[test]
fn a_walled_off_exit_takes_one_visit_a_cell_at_most() {
    let text =
        format!("{}{1}##\n{1}#.\n", format!("{}\n", ".".repeat(200)).repeat(198), ".".repeat(198));
    let rat = Rat::new(Maze::read(&text).unwrap(), Moves::Four, Goal::Any);
    assert_eq!(first(rat.clone(), 1000), None);
    let mut settings = Settings::PLAIN;
    settings.propagation = Propagation::ForwardChecking;
    assert_eq!(Search::with_settings(rat, settings).unwrap().run(400_000, &mut ()), Step::Finished);
}

#[test]
fn deepening_raises_the_limit_round_by_round() {
    let rat = Rat::new(Maze::read("S#E\n.#.\n...").unwrap(), Moves::Four, Goal::Shortest);
    for (propagation, rounds) in [
        (Propagation::None, 7),
        (Propagation::ForwardChecking, 3),
        (Propagation::ArcConsistency, 1),
    ] {
        let (mut settings, mut events) = (Settings::PLAIN, Vec::new());
        settings.propagation = propagation;
        let mut search = Search::with_settings(rat.clone(), settings).unwrap();
        assert_eq!(search.run(1000, &mut events), Step::Found);
        assert_eq!(events.iter().filter(|&&event| event == Event::Round).count(), rounds);
        assert_eq!(search.problem().bounds().unwrap().lower, 6);
    }
}

#[test]
fn generated_mazes_can_be_solved_and_follow_their_seed() {
    for (rows, columns) in (1..=9).flat_map(|rows| (1..=9).map(move |columns| (rows, columns))) {
        let rat = |walls, moves| {
            Rat::new(Maze::generate(rows, columns, walls, 4).unwrap(), moves, Goal::Any)
        };
        assert_eq!(count(rat(Walls::Perfect, Moves::Four)), 1, "{rows}x{columns}");
        assert_eq!(rat(Walls::Loops, Moves::Four).obstacle(), None);
        assert_eq!(rat(Walls::Scattered, Moves::RightDown).obstacle(), None);
    }
    let maze = |seed| Maze::generate(15, 15, Walls::Perfect, seed);
    assert!(maze(1) == maze(1) && maze(1) != maze(2));
    assert!(Maze::generate(1001, 5, Walls::Perfect, 1).is_err());
}
