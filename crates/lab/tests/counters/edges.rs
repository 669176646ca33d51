//! Hamiltonian paths and knight's tours, where a pruning is an edge that can no longer be taken.

use lexidoku_lab::hamilton::{Hamilton, Shape};
use lexidoku_lab::knight::{Board, Knight};

use super::*;

fn ascending([one, other]: Pair) -> Pair {
    [one.min(other), one.max(other)]
}

fn degree(taken: &[Pair], vertex: u32) -> usize {
    taken.iter().filter(|edge| edge.contains(&vertex)).count()
}

/// The vertices that taken edges join to `from`.
fn fragment(taken: &[Pair], from: u32) -> BTreeSet<u32> {
    let mut reached = BTreeSet::from([from]);
    while let Some(edge) = taken.iter().find(|[a, b]| reached.contains(a) != reached.contains(b)) {
        reached.extend(edge);
    }
    reached
}

/// The edges at a vertex that has two, those that would close a short cycle, and those whose
/// solutions an earlier branch holds.
fn ruled_out(graph: &Graph, shape: Shape, path: &[Node]) -> BTreeSet<Pair> {
    let taken = Vec::from_iter(path.last().unwrap().set.iter().copied().map(ascending));
    let length = graph.vertices() + usize::from(shape == Shape::Path);
    let is_earlier = |edge| {
        path.iter().filter_map(|node| Some((node, node.children.split_last()?))).any(
            |(node, (&[vertex, _], earlier))| {
                degree(&node.set, vertex) == 0 && earlier.iter().any(|&it| ascending(it) == edge)
            },
        )
    };
    let is_out = |&[one, other]: &Pair| {
        let joined = fragment(&taken, one);
        degree(&taken, one) == 2
            || degree(&taken, other) == 2
            || joined.contains(&other) && joined.len() < length
            || is_earlier([one, other])
    };
    graph.edges().map(ascending).filter(|edge| !taken.contains(edge)).filter(is_out).collect()
}

fn check_every_switch<P: Problem + Clone>(problem: &P, graph: &Graph, shape: Shape) {
    for settings in combinations(problem, 3) {
        audit(problem.clone(), settings, |_, path, _| {
            let pruned = distinct(path.last().unwrap().pruned.iter().copied().map(ascending));
            let propagates = settings.propagation != Propagation::None;
            let expected = if propagates { ruled_out(graph, shape, path) } else { BTreeSet::new() };
            assert_eq!(pruned, expected, "{shape:?} {settings:?} {path:?}");
        });
    }
}

#[test]
fn paths_and_cycles_under_every_switch() {
    for (seed, shape) in [(1, Shape::Path), (2, Shape::Cycle), (3, Shape::Cycle)] {
        let graph = random_graph(if shape == Shape::Path { 5 } else { 7 }, 65, seed);
        let problem = Hamilton::new(&graph, shape);
        check_every_switch(&problem, &graph, shape);
        let fixed = Vec::from_iter(graph.edges().take(2));
        check_every_switch(&problem.with_fixed_edges(&fixed), &graph, shape);
    }
}

#[test]
fn tours_under_every_switch() {
    let leaps =
        |&[one, other]: &Pair| (one / 4).abs_diff(other / 4) * (one % 4).abs_diff(other % 4) == 2;
    let graph = Graph::new(12, &Vec::from_iter(random_graph(12, 100, 0).edges().filter(leaps)));
    let graph = graph.unwrap();
    for shape in [Shape::Path, Shape::Cycle] {
        let problem = Knight::new(Board::new(3, 4).unwrap(), Some(0), shape).unwrap();
        check_every_switch(&problem, &graph, shape);
    }
}
