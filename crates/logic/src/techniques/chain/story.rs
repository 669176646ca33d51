//! A chain spelled out, link by link.

use lexidoku_core::digits::{bit, digits};

use super::graph::{Bond, Graph, Node};
use crate::finding::{Look, Story};
use crate::grid::Grid;
use crate::map::Map;
use crate::words::list;
use crate::{Candidate, Role};

/// `chain` has pairs of nodes: a false one, and the one that this makes true.
pub(super) fn tell(grid: &Grid, graph: &Graph, chain: &[usize], removed: &[Candidate]) -> Story {
    let nodes: Vec<&Node> = chain.iter().map(|&node| &graph.nodes[node]).collect();
    let bond = |pair: &[usize]| graph.strong[pair[0]].iter().find(|link| link.0 == pair[1]);
    let bonds: Vec<Bond> = chain.chunks(2).filter_map(bond).map(|link| link.1).collect();
    let text = spell(grid, &nodes, &bonds, removed);
    let look = if nodes.iter().all(|node| node.digit == nodes[0].digit) {
        Look::at_digit(grid, nodes[0].digit)
    } else {
        Look::around(grid, nodes[0].cells[0])
    };
    let mut story = Story::new(look, text);
    for (node, role) in nodes.iter().zip([Role::Off, Role::On].into_iter().cycle()) {
        story = story.mark(grid, node.cells.iter().copied(), bit(node.digit), role);
    }
    for (index, pair) in nodes.windows(2).enumerate() {
        let [from, to] = [pair[0], pair[1]].map(|node| (node.cells[0], node.digit));
        story = story.link(from, to, index % 2 == 0);
    }
    bonds.into_iter().fold(story, |story, bond| match bond {
        Bond::Set { house, positions } => {
            story.mark(grid, grid.map.cells_at(house, positions), u32::MAX, Role::Pattern)
        }
        _ => story,
    })
}

fn spell(grid: &Grid, nodes: &[&Node], bonds: &[Bond], removed: &[Candidate]) -> String {
    let (map, mut text) = (grid.map, String::new());
    for (pair, &bond) in nodes.chunks(2).zip(bonds) {
        let (off, on) = (denied(map, pair[0]), affirmed(map, pair[1]));
        let why = reason(grid, pair[0], pair[1], bond);
        let (opening, joint) = if text.is_empty() { ("If", "then") } else { ("Then", "so") };
        text += &format!("{opening} {off}, {joint} {on} ({why}). ");
    }
    let [first, last] = [nodes[0], nodes[nodes.len() - 1]].map(|node| affirmed(map, node));
    let result = map.cannot_be(removed);
    if first == last {
        format!("{text}That contradicts the start, so {first}, and {result}.")
    } else {
        format!("{text}So either {first}, or {last}. Either way, {result}.")
    }
}

fn affirmed(map: &Map, Node { digit, cells }: &Node) -> String {
    let one = if cells.len() > 1 { "one of " } else { "" };
    format!("{one}{} is {digit}", map.names(cells.iter().copied(), "and"))
}

fn denied(map: &Map, Node { digit, cells }: &Node) -> String {
    match cells[..] {
        [cell] => format!("{} is not {digit}", map.name(cell)),
        [a, b] => format!("neither {} is {digit}", map.names([a, b], "nor")),
        _ => format!("none of {} is {digit}", map.names(cells.iter().copied(), "and")),
    }
}

fn reason(grid: &Grid, off: &Node, on: &Node, bond: Bond) -> String {
    match bond {
        Bond::Cell => "its only other candidate".into(),
        Bond::House(house) => {
            let places = if on.cells.len() > 1 { "places" } else { "place" };
            format!("the only other {places} in {}", grid.map.name_house(house))
        }
        Bond::Set { house, positions } => {
            let cells = grid.map.cells_at(house, positions);
            let left = cells.clone().fold(0, |set, cell| set | grid.open[cell]) & !bit(off.digit);
            format!("{} have only {} left", grid.map.names(cells, "and"), list(digits(left), "and"))
        }
    }
}
