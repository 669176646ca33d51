//! An automaton unrolled along a line: a layer of nodes before each cell, and edges between the
//! layers that carry digits. The line keeps its rule where its digits follow a path from end to end.
//!
//! ```text
//! cell:     0           1           2
//!        ┌─ 1 ─▶ ● ─ 3,4 ─▶ ● ─ 2 ───┐
//!  start ●                           ▼
//!        └─ 2 ─▶ ● ─── 1 ─▶ ● ─ 3 ─▶ ● end
//! ```

use std::collections::BTreeMap;

/// A move to another node, by any of a set of digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Edge {
    /// The node that it leads to.
    pub to: u32,
    /// The digits, as a set.
    pub digits: u32,
}

/// Node 0 is the end and the last node is the start. Every node lies on some path between them,
/// unless there is no path at all.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagram {
    /// Where each node's edges start, and then where they end.
    offsets: Vec<u32>,
    edges: Vec<Edge>,
}

/// The moves out of a state before the cell at some index: each a set of digits and the next state.
pub(crate) type Moves<'a> = dyn FnMut(usize, u64, &mut Vec<(u32, u64)>) + 'a;

impl Diagram {
    /// Unrolls an automaton over `length` cells, taking each move that it meets from `budget`.
    /// `None` where that runs out.
    pub(crate) fn new(
        length: usize,
        start: u64,
        moves: &mut Moves,
        accepts: &dyn Fn(u64) -> bool,
        budget: &mut usize,
    ) -> Option<Self> {
        let (mut layers, mut states) = (Vec::with_capacity(length), vec![start]);
        for index in 0..length {
            let (mut all, mut ends) = (Vec::new(), Vec::with_capacity(states.len()));
            for &state in &states {
                let before = all.len();
                moves(index, state, &mut all);
                *budget = budget.checked_sub(1 + all.len() - before)?;
                ends.push(all.len());
            }
            states = all.iter().map(|&(_, next)| next).collect();
            states.sort_unstable();
            states.dedup();
            let edge = |&(digits, next): &(u32, u64)| Edge {
                to: states.partition_point(|&state| state < next) as u32,
                digits,
            };
            layers.push((all.iter().map(edge).collect::<Vec<_>>(), ends));
        }
        let mut diagram = Self { offsets: vec![0, 0], edges: Vec::new() };
        let mut nodes: Vec<_> = states.iter().map(|&state| accepts(state).then_some(0)).collect();
        for (edges, ends) in layers.iter().rev() {
            nodes = diagram.add_layer(edges, ends, &nodes);
        }
        let dead_end = Self { offsets: vec![0; 3], edges: Vec::new() };
        Some(if nodes[0].is_some() { diagram } else { dead_end })
    }

    /// Gives each state of a layer its node, or none where it leads nowhere. States with the same
    /// future share one.
    fn add_layer(
        &mut self,
        edges: &[Edge],
        ends: &[usize],
        next: &[Option<u32>],
    ) -> Vec<Option<u32>> {
        let (mut known, mut start) = (BTreeMap::<Vec<Edge>, u32>::new(), 0);
        let mut node_of = |&end: &usize| {
            let live = |edge: &Edge| Some(Edge { to: next[edge.to as usize]?, ..*edge });
            let own = &edges[std::mem::replace(&mut start, end)..end];
            let mut own: Vec<Edge> =
                own.iter().filter(|it| it.digits != 0).filter_map(live).collect();
            own.sort_unstable();
            own.dedup_by(|later, kept| {
                kept.digits |= if later.to == kept.to { later.digits } else { 0 };
                later.to == kept.to
            });
            own.first()?;
            Some(*known.entry(own).or_insert_with_key(|own| {
                self.edges.extend(own);
                self.offsets.push(self.edges.len() as u32);
                self.offsets.len() as u32 - 2
            }))
        };
        ends.iter().map(&mut node_of).collect()
    }

    /// The number of nodes.
    pub fn node_count(&self) -> usize {
        self.offsets.len() - 1
    }

    pub(super) fn edge_count(&self) -> usize {
        self.edges.len()
    }

    /// The edges out of a node.
    #[inline]
    pub fn edges_from(&self, node: usize) -> &[Edge] {
        &self.edges[self.offsets[node] as usize..self.offsets[node + 1] as usize]
    }

    /// Keeps the digits that lie on some path. `false` where there is none.
    pub(super) fn narrow(&self, sets: &mut [u32]) -> bool {
        const REACHED: u8 = 1;
        const LEADS_ON: u8 = 2;
        let mut marks = vec![0; self.node_count()];
        // The nodes reached, each with the cell after it.
        let mut reached = Vec::with_capacity(self.node_count());
        reached.push((self.node_count() as u32 - 1, 0));
        let mut done = 0;
        while let Some(&(node, cell)) = reached.get(done).filter(|(node, _)| *node != 0) {
            for edge in self.edges_from(node as usize) {
                if edge.digits & sets[cell as usize] != 0 && marks[edge.to as usize] == 0 {
                    marks[edge.to as usize] = REACHED;
                    reached.push((edge.to, cell + 1u32));
                }
            }
            done += 1;
        }
        if std::mem::replace(&mut marks[0], LEADS_ON) == 0 {
            return false;
        }
        for layer in reached[..done].chunk_by(|one, other| one.1 == other.1).rev() {
            let (set, mut kept) = (&mut sets[layer[0].1 as usize], 0);
            for &(node, _) in layer {
                let onward = self.edges_from(node as usize).iter();
                let onward = onward.filter(|edge| marks[edge.to as usize] == LEADS_ON);
                let digits = *set & onward.fold(0, |digits, edge| digits | edge.digits);
                marks[node as usize] = if digits != 0 { LEADS_ON } else { REACHED };
                kept |= digits;
            }
            *set = kept;
        }
        true
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_start_that_leads_nowhere_allows_nothing_whatever_lies_beyond() {
        let mut moves = |index, _, all: &mut Vec<(u32, u64)>| all.push((index as u32, 0));
        let diagram = Diagram::new(2, 0, &mut moves, &|_| true, &mut 100).unwrap();
        assert!(!diagram.narrow(&mut [0b11, 0b11]));
    }
}
