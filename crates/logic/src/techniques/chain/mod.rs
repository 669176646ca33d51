//! Alternating inference chains. If the first node is false, the next is true, so the next is false,
//! and so on to a true one. One of the two ends is true, and whatever excludes both goes.

mod graph;
mod story;

use lexidoku_core::digits::bit;
use lexidoku_core::{Host, Progress, Stopped, check_in};

use self::graph::Graph;
use crate::finding::Finding;
use crate::grid::Grid;

/// The links that one search may follow: well above what a 9x9 grid needs, and a bound for large ones.
const MOST_WORK: usize = 20_000_000;
/// The links to follow between two calls to the host.
const WORK_PER_CHECK_IN: usize = 200_000;

/// What the nodes of a chain may be. Each includes those before it.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(super) enum Reach {
    Candidates,
    Groups,
    AlmostLockedSets,
}

/// Finds the chain with the fewest links.
pub(super) fn find(
    grid: &Grid,
    reach: Reach,
    host: &dyn Host,
    finding: &mut Finding,
) -> Result<bool, Stopped> {
    let graph = Graph::new(grid, reach, host)?;
    let mut search = Search::new(&graph);
    let (mut shortest, mut checked): (Option<Vec<usize>>, _) = (None, 0);
    for target in 0..graph.candidates {
        if search.work > MOST_WORK {
            break;
        }
        if search.work > checked + WORK_PER_CHECK_IN {
            check_in(host, Progress::default())?;
            checked = search.work;
        }
        let longest = shortest.as_ref().map_or(usize::MAX, |chain| chain.len() / 2 - 1);
        shortest = search.refute(target, longest).or(shortest);
    }
    let Some(chain) = shortest else { return Ok(false) };
    let ends = [chain[0], chain[chain.len() - 1]];
    for (node, weak) in graph.nodes.iter().zip(&graph.weak).take(graph.candidates) {
        if ends.iter().all(|end| weak.contains(end)) {
            finding.strike(grid, [node.cells[0]], bit(node.digit));
        }
    }
    Ok(finding.conclude(|removed| story::tell(grid, &graph, &chain, removed)))
}

/// How a search came to a node.
#[derive(Clone, Copy)]
struct Visit {
    /// The target of the search, which tells its visits from those of earlier ones.
    target: usize,
    from: usize,
}

struct Search<'a> {
    graph: &'a Graph,
    /// For each node, how it was shown to be false.
    off: Vec<Visit>,
    /// For each node, how it was shown to be true.
    on: Vec<Visit>,
    /// The nodes that a fruitless search made true. A chain against one would have been found there.
    safe: Vec<bool>,
    work: usize,
}

impl<'a> Search<'a> {
    fn new(graph: &'a Graph) -> Self {
        let visits = vec![Visit { target: usize::MAX, from: usize::MAX }; graph.nodes.len()];
        Self { graph, safe: vec![false; visits.len()], off: visits.clone(), on: visits, work: 0 }
    }

    /// The shortest chain, of at most `longest` strong links, whose ends both exclude a candidate.
    /// It follows what the candidate implies, breadth first, until that is against the candidate.
    fn refute(&mut self, target: usize, longest: usize) -> Option<Vec<usize>> {
        let graph = self.graph;
        if self.safe[target] {
            return None;
        }
        let (mut true_nodes, mut false_nodes) = (vec![target], Vec::new());
        self.on[target] = Visit { target, from: target };
        for _ in 0..longest {
            for from in true_nodes.drain(..) {
                self.work += graph.weak[from].len();
                for &node in &graph.weak[from] {
                    if self.off[node].target != target {
                        self.off[node] = Visit { target, from };
                        false_nodes.push(node);
                    }
                }
            }
            for from in false_nodes.drain(..) {
                self.work += graph.strong[from].len();
                for &(node, _) in &graph.strong[from] {
                    if self.on[node].target == target {
                        continue;
                    }
                    self.on[node] = Visit { target, from };
                    if self.off[node].target == target && self.off[node].from == target {
                        return Some(self.trace(target, node));
                    }
                    true_nodes.push(node);
                }
            }
            if true_nodes.is_empty() {
                self.safe
                    .iter_mut()
                    .zip(&self.on)
                    .for_each(|(safe, on)| *safe |= on.target == target);
                break;
            }
        }
        None
    }

    fn trace(&self, target: usize, mut node: usize) -> Vec<usize> {
        let mut chain = Vec::new();
        while node != target {
            let before = self.on[node].from;
            chain.extend([node, before]);
            node = self.off[before].from;
        }
        chain.reverse();
        chain
    }
}
