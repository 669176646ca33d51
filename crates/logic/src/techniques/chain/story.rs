//! A chain spelled out, link by link.

use lexidoku_core::digits::{bit, digits};

use super::graph::{Graph, LinkReason, Node};
use crate::finding::{Look, Story};
use crate::grid::Grid;
use crate::house_map::HouseMap;
use crate::words::list;
use crate::{Candidate, Role};

/// `chain` has pairs of nodes: a false one, and the one that this makes true.
pub(super) fn tell(grid: &Grid, graph: &Graph, chain: &[usize], removed: &[Candidate]) -> Story {
    let nodes: Vec<&Node> = chain.iter().map(|&node| &graph.nodes[node]).collect();
    let reason = |pair: &[usize]| graph.strong[pair[0]].iter().find(|link| link.0 == pair[1]);
    let reasons: Vec<LinkReason> = chain.chunks(2).filter_map(reason).map(|link| link.1).collect();
    let text = spell(grid, &nodes, &reasons, removed);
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
    reasons.into_iter().fold(story, |story, reason| match reason {
        LinkReason::Set { house, positions } => {
            story.mark(grid, grid.map.cells_at(house, positions), u32::MAX, Role::Pattern)
        }
        _ => story,
    })
}

fn spell(grid: &Grid, nodes: &[&Node], reasons: &[LinkReason], removed: &[Candidate]) -> String {
    let (map, mut text) = (grid.map, String::new());
    for (pair, &reason) in nodes.chunks(2).zip(reasons) {
        let (off, on) = (denied(map, pair[0]), affirmed(map, pair[1]));
        let why = because(grid, pair[0], pair[1], reason);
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

fn affirmed(map: &HouseMap, Node { digit, cells }: &Node) -> String {
    let one = if cells.len() > 1 { "one of " } else { "" };
    format!("{one}{} is {digit}", map.names(cells.iter().copied(), "and"))
}

fn denied(map: &HouseMap, Node { digit, cells }: &Node) -> String {
    match cells[..] {
        [cell] => format!("{} is not {digit}", map.name(cell)),
        [a, b] => format!("neither {} is {digit}", map.names([a, b], "nor")),
        _ => format!("none of {} is {digit}", map.names(cells.iter().copied(), "and")),
    }
}

fn because(grid: &Grid, off: &Node, on: &Node, reason: LinkReason) -> String {
    match reason {
        LinkReason::Cell => "its only other candidate".into(),
        LinkReason::House(house) => {
            let places = if on.cells.len() > 1 { "places" } else { "place" };
            format!("the only other {places} in {}", grid.map.name_house(house))
        }
        LinkReason::Set { house, positions } => {
            let cells = grid.map.cells_at(house, positions);
            let left = cells.clone().fold(0, |set, cell| set | grid.open[cell]) & !bit(off.digit);
            format!("{} have only {} left", grid.map.names(cells, "and"), list(digits(left), "and"))
        }
    }
}
