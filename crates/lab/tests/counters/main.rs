//! The counters, and the values that a watcher is shown, against counts made here from the rules.

#[path = "../common/mod.rs"]
mod common;
mod edges;
mod moves;
mod values;

use std::collections::BTreeSet;

use common::combinations;
use lexidoku_lab::{Event, Graph, Problem, Propagation, Search, Settings, Step};

/// A variable and a value, or the ends of an edge or a move.
type Pair = [u32; 2];

/// What the events say of one node of the tree.
#[derive(Clone, Debug, Default)]
struct Node {
    /// Chosen or forced, here or above.
    set: Vec<Pair>,
    /// Ruled out here or above, in order.
    pruned: Vec<Pair>,
    /// The choices that were tried from here so far.
    children: Vec<Pair>,
    is_dead: bool,
}

/// Runs a search to its end, and holds every counter to a tally of the events after each step.
/// `check` gets the path from the root to each node as it is made, and the node's own events.
fn audit<P: Problem>(
    problem: P,
    settings: Settings,
    mut check: impl FnMut(&P, &[Node], &[Event]),
) -> Search<P> {
    let mut search = Search::with_settings(problem, settings).unwrap();
    let mut path: Vec<Node> = Vec::new();
    let [mut nodes, mut backtracks, mut prunings, mut restarts, mut solutions] = [0; 5];
    for steps in 1.. {
        let mut events = Vec::new();
        let step = search.step(&mut events);
        let mut first_of_node = None;
        for (place, &event) in events.iter().enumerate() {
            match event {
                Event::Round | Event::Restart => {
                    restarts += u64::from(event == Event::Restart);
                    (path, first_of_node) = (vec![Node::default()], Some(place));
                }
                Event::Try { variable, value } => {
                    let parent = path.last_mut().unwrap();
                    parent.children.push([variable, value]);
                    let mut child = Node { children: Vec::new(), ..parent.clone() };
                    child.set.push([variable, value]);
                    path.push(child);
                    (nodes, first_of_node) = (nodes + 1, Some(place));
                }
                Event::Force { variable, value } => {
                    path.last_mut().unwrap().set.push([variable, value]);
                }
                Event::Prune { variable, value } => {
                    path.last_mut().unwrap().pruned.push([variable, value]);
                    prunings += 1;
                }
                Event::DeadEnd => path.last_mut().unwrap().is_dead = true,
                Event::Back => (_, backtracks) = (path.pop(), backtracks + 1),
                Event::Solution => solutions += 1,
                _ => {}
            }
        }
        if let Some(first) = first_of_node {
            check(search.problem(), &path, &events[first..]);
        }
        let is = search.counters();
        assert_eq!(
            [is.steps, is.nodes, is.backtracks, is.prunings, is.restarts, is.solutions],
            [steps, nodes, backtracks, prunings, restarts, solutions],
            "{settings:?}"
        );
        if step == Step::Finished {
            break;
        }
    }
    search
}

/// The pairs as a set. None may be there twice, or it would have been counted twice.
#[track_caller]
fn distinct(pairs: impl ExactSizeIterator<Item = Pair>) -> BTreeSet<Pair> {
    let count = pairs.len();
    let set = BTreeSet::from_iter(pairs);
    assert_eq!(set.len(), count, "repeats among {set:?}");
    set
}

/// Nodes, backtracks, prunings and solutions of a whole search.
fn totals<P: Problem>(problem: P, propagation: Propagation) -> [u64; 4] {
    let mut settings = Settings::PLAIN;
    settings.propagation = propagation;
    let mut search = Search::with_settings(problem, settings).unwrap();
    search.count_all(&());
    let counters = search.counters();
    [counters.nodes, counters.backtracks, counters.prunings, counters.solutions]
}

fn random_graph(vertices: u32, percent: u32, seed: u64) -> Graph {
    let mut random = fastrand::Rng::with_seed(seed);
    let pairs = (0..vertices).flat_map(|last| (0..last).map(move |first| [first, last]));
    let edges = Vec::from_iter(pairs.filter(|_| random.u32(..100) < percent));
    Graph::new(vertices as usize, &edges).unwrap()
}
