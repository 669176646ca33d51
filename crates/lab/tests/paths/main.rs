//! Hamiltonian paths, knight's tours and mazes, held to plain recursion and to published counts.

#[path = "../common/mod.rs"]
mod common;
mod hamilton;
mod knight;
mod maze;

use common::combinations;
use lexidoku_core::Count;
use lexidoku_lab::{Problem, Search, Settings, Step};

type Path = Vec<u32>;

/// Every solution that the search visits, in its order.
fn visited<P: Problem<Solution = Path>>(problem: P, settings: Settings) -> Vec<Path> {
    let mut search = Search::with_settings(problem, settings).unwrap();
    let next =
        || (search.run(u64::MAX, &mut ()) == Step::Found).then(|| search.problem().solution());
    std::iter::from_fn(next).collect()
}

/// The first solution with the best settings, which must be settled within a budget of steps.
#[track_caller]
fn first<P: Problem<Solution = Path>>(problem: P, budget: u64) -> Option<Path> {
    let mut search = Search::new(problem);
    let step = search.run(budget, &mut ());
    assert_ne!(step, Step::Paused, "over budget: {:?}", search.counters());
    (step == Step::Found).then(|| search.problem().solution())
}

/// The count with the best settings, which must be the same in shares.
#[track_caller]
fn count<P: Problem + Clone + Sync>(problem: P) -> u128 {
    let mut search = Search::new(problem);
    let in_shares = search.count_in_parallel(3, &());
    assert_eq!(search.count_all(&()), in_shares);
    let Count::Exact(count) = in_shares else { panic!("nothing stopped it") };
    count
}

/// Checks that every combination of switches visits just the `expected` solutions, once each.
#[track_caller]
fn assert_every_switch_finds<P>(problem: &P, mut expected: Vec<Path>, seed: u64)
where
    P: Problem<Solution = Path> + Clone,
{
    expected.sort();
    for settings in combinations(problem, seed) {
        let mut found = visited(problem.clone(), settings);
        if settings.symmetry {
            found.extend(found.clone().into_iter().map(|path| path.into_iter().rev().collect()));
        }
        found.sort();
        assert_eq!(found, expected, "{settings:?}");
    }
}

/// The oracle: calls `visit` with every simple path that extends `path`.
fn extend(
    path: &mut Path,
    size: u32,
    joins: &dyn Fn(u32, u32) -> bool,
    visit: &mut dyn FnMut(&Path),
) {
    visit(path);
    for next in 0..size {
        if joins(path[path.len() - 1], next) && !path.contains(&next) {
            path.push(next);
            extend(path, size, joins, visit);
            path.pop();
        }
    }
}

/// Every directed path through all the vertices.
fn spanning_paths(size: u32, joins: &dyn Fn(u32, u32) -> bool) -> Vec<Path> {
    let mut paths = Vec::new();
    for start in 0..size {
        extend(&mut vec![start], size, joins, &mut |path| {
            paths.extend((path.len() == size as usize).then(|| path.clone()));
        });
    }
    paths
}

/// Whether the path is simple, and each of its steps is allowed.
fn is_walk(path: &[u32], joins: impl Fn(u32, u32) -> bool) -> bool {
    let mut seen = vec![false; path.iter().max().map_or(0, |&most| most as usize + 1)];
    path.iter().all(|&at| !std::mem::replace(&mut seen[at as usize], true))
        && path.windows(2).all(|pair| joins(pair[0], pair[1]))
}

/// Seeded numbers below a bound.
fn dice(seed: u64) -> impl FnMut(u32) -> u32 {
    let mut state = seed.wrapping_mul(0x9e37_79b9_7f4a_7c15);
    move |bound| {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (state >> 33) as u32 % bound
    }
}
