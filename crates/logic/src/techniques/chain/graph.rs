//! The statements that a chain can make, and the links between them.

use std::collections::BTreeMap;

use lexidoku_core::digits::{bit, count, digits};
use lexidoku_core::{Host, Progress, Stopped, check_in};

use super::Reach;
use crate::grid::Grid;
use crate::subsets::any_subset;

/// The most cells in an almost locked set.
const LARGEST_SET: usize = 6;
/// No more almost locked sets are added once there are this many nodes.
const MOST_NODES: usize = 20_000;
/// The nodes to link between two calls to the host.
const NODES_PER_CHECK_IN: usize = 512;

/// "One of these cells holds this digit." The cells share a house.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Node {
    pub digit: u8,
    pub cells: Vec<usize>,
}

/// Why at least one of two nodes is true.
#[derive(Clone, Copy)]
pub(super) enum LinkReason {
    /// They are a cell's only candidates.
    Cell,
    /// They are a house's only places for a digit.
    House(usize),
    /// Some cells of a house have one candidate more than they number, so only one can be left out.
    Set { house: usize, positions: u32 },
}

#[derive(Default)]
pub(super) struct Graph {
    /// The single candidates, in the order of their cells, and then the groups.
    pub nodes: Vec<Node>,
    pub candidates: usize,
    /// For each node, those that are true if it is false.
    pub strong: Vec<Vec<(usize, LinkReason)>>,
    /// For each node, those that are false if it is true, and have a strong link to go on by.
    pub weak: Vec<Vec<usize>>,
    /// For each cell, its first candidate's node.
    first: Vec<usize>,
    groups: BTreeMap<Node, usize>,
}

impl Graph {
    pub fn new(grid: &Grid, reach: Reach, host: &dyn Host) -> Result<Self, Stopped> {
        let mut graph = Self::default();
        for (cell, &open) in grid.open.iter().enumerate() {
            graph.first.push(graph.nodes.len());
            graph.nodes.extend(digits(open).map(|digit| Node { digit, cells: vec![cell] }));
        }
        graph.candidates = graph.nodes.len();
        graph.strong = vec![Vec::new(); graph.candidates];
        for cell in grid.cells_with(2) {
            graph.bind(graph.first[cell], graph.first[cell] + 1, LinkReason::Cell);
        }
        for &house in &grid.map.full {
            digits(grid.missing[house])
                .for_each(|digit| graph.bind_places(grid, house, digit, reach));
        }
        if reach == Reach::AlmostLockedSets {
            for size in 2..=LARGEST_SET {
                check_in(host, Progress::default())?;
                (0..grid.map.houses.len()).for_each(|house| graph.bind_sets(grid, house, size));
            }
        }
        graph.link_weakly(grid, host)?;
        Ok(graph)
    }

    fn candidate(&self, grid: &Grid, cell: usize, digit: u8) -> usize {
        self.first[cell] + count(grid.open[cell] & (bit(digit) - 1))
    }

    /// The node for a digit at some positions of a house, which is added if it is new.
    fn node(&mut self, grid: &Grid, house: usize, positions: u32, digit: u8) -> usize {
        if positions.is_power_of_two() {
            let cell = grid.map.cells(house)[positions.trailing_zeros() as usize];
            return self.candidate(grid, cell, digit);
        }
        let node = Node { digit, cells: grid.map.cells_at(house, positions).collect() };
        *self.groups.entry(node).or_insert_with_key(|node| {
            self.nodes.push(node.clone());
            self.strong.push(Vec::new());
            self.nodes.len() - 1
        })
    }

    /// Adds a strong link. The first reason found for it is the simplest, and stays.
    fn bind(&mut self, a: usize, b: usize, reason: LinkReason) {
        if self.strong[a].iter().all(|link| link.0 != b) {
            self.strong[a].push((b, reason));
            self.strong[b].push((a, reason));
        }
    }

    /// Links the two halves of a house's places for a digit, where each is a cell or lies in another house.
    fn bind_places(&mut self, grid: &Grid, house: usize, digit: u8, reach: Reach) {
        let places = grid.places(house, digit);
        let mut bind = |half: u32| {
            let [a, b] = [half, places & !half].map(|half| self.node(grid, house, half, digit));
            self.bind(a, b, LinkReason::House(house));
        };
        if count(places) == 2 {
            bind(places & places.wrapping_neg());
        } else if reach >= Reach::Groups {
            let parts = grid.map.overlaps[house].iter().map(|overlap| overlap.here & places);
            for half in parts.clone().filter(|&half| count(half) > 1 && half != places) {
                let rest = places & !half;
                if count(rest) == 1 || parts.clone().any(|part| rest & !part == 0) {
                    bind(half);
                }
            }
        }
    }

    /// Links each two digits of each almost locked set of some size in a house.
    fn bind_sets(&mut self, grid: &Grid, house: usize, size: usize) {
        let (empty, cells) = (grid.empty_positions(house), grid.map.cells(house));
        let options = |position: usize| grid.open[cells[position]];
        any_subset(empty, size, size + 1, &options, &mut |positions, set| {
            if count(set) > size {
                let node =
                    |digit| self.node(grid, house, grid.places(house, digit) & positions, digit);
                let nodes: Vec<usize> = digits(set).map(node).collect();
                for (index, &a) in nodes.iter().enumerate() {
                    nodes[..index]
                        .iter()
                        .for_each(|&b| self.bind(a, b, LinkReason::Set { house, positions }));
                }
            }
            self.nodes.len() > MOST_NODES
        });
    }

    fn link_weakly(&mut self, grid: &Grid, host: &dyn Host) -> Result<(), Stopped> {
        let goes_on = |&node: &usize| !self.strong[node].is_empty();
        // For each candidate, the nodes that begin with it.
        let mut beginning = vec![Vec::new(); self.candidates];
        for node in (0..self.nodes.len()).filter(goes_on) {
            let Node { digit, ref cells } = self.nodes[node];
            beginning[self.candidate(grid, cells[0], digit)].push(node);
        }
        let mut seen_by = vec![usize::MAX; grid.open.len()];
        let mut all = Vec::with_capacity(self.nodes.len());
        for (index, &Node { digit, ref cells }) in self.nodes.iter().enumerate() {
            if index % NODES_PER_CHECK_IN == 0 {
                check_in(host, Progress::default())?;
            }
            let seen: Vec<usize> = grid.seeing(cells.iter().copied(), digit).collect();
            seen.iter().for_each(|&cell| seen_by[cell] = index);
            let others =
                seen.iter().flat_map(|&cell| &beginning[self.candidate(grid, cell, digit)]);
            let is_seen =
                |&other: &usize| self.nodes[other].cells.iter().all(|&cell| seen_by[cell] == index);
            let mut weak: Vec<usize> = others.copied().filter(is_seen).collect();
            if let [cell] = cells[..] {
                let rivals = digits(grid.open[cell] & !bit(digit));
                weak.extend(rivals.map(|rival| self.candidate(grid, cell, rival)).filter(goes_on));
            }
            // Among chains of one length, those through single candidates are then met first.
            weak.sort_unstable();
            all.push(weak);
        }
        self.weak = all;
        Ok(())
    }
}
