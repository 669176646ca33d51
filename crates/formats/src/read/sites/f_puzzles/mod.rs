//! The object of f-puzzles, which the `fpuz` links of SudokuPad and Sudocle hold too.

mod rules;

use lexidoku_core::{Blocks, Layout};

use super::{members, shapes};
use crate::error::ReadError;
use crate::read::draft::{Draft, box_of, unsupported};
use crate::read::extra::Extra;
use crate::read::value::Node;
use crate::read::{file, lists, values};
use crate::{Note, SIZE};

/// Keys that say nothing of the rules. Fog hides clues from a player, but changes none.
const SETTINGS: [&str; 7] = [
    "size",
    "grid",
    "disabledlogic",
    "truecandidatesoptions",
    "highlightConflicts",
    "fogofwar",
    "foglight",
];

const DRAWINGS: [(&str, &str); 5] = [
    ("cage", "the cages that are no killer cages"),
    ("line", "the lines"),
    ("circle", "the shapes drawn on the grid"),
    ("rectangle", "the shapes drawn on the grid"),
    ("text", "the clues written on the grid"),
];

/// What user scripts put on the drawings that they add for their rules.
const SCRIPT_FLAGS: [&str; 4] =
    ["fromConstraint", "isNewConstraint", "isLLConstraint", "fromRangskSolver"];

pub(super) fn read(node: &Node, grid: &Node) -> Result<Draft, ReadError> {
    let size = match node.get(&["size"]) {
        Some(size) => file::size(size)?,
        None => Some(grid.items().len())
            .filter(|&rows| grid.items()[0].items().len() == rows)
            .unwrap_or(SIZE),
    };
    values::check_size(size).map_err(|cause| grid.fault(cause))?;
    let mut draft = members::cells(grid, size, true)?;
    let mut layout = Layout::new(size);
    layout.blocks = regions(grid, size)?;
    draft.note = (layout.blocks == Blocks::None).then_some(Note::NoBoxes(size));
    let stated =
        || node.members().filter(|(key, member)| !member.is_off() && !SETTINGS.contains(key));
    let mut others = Vec::new();
    for (key, member) in stated() {
        if !rules::take(key, member, &mut layout, &mut draft)? {
            others.push((key, member));
        }
    }
    rules::take_negatives(node, &mut layout)?;
    shapes::join_diagonals(&mut layout);
    draft.layout = Some(layout);
    let scripted = stated().filter(|(key, _)| rules::is_from_script(key));
    let scripted: Vec<Vec<&str>> =
        scripted.flat_map(|(_, all)| all.items()).map(cell_names).collect();
    for (key, member) in others {
        let Some(&(_, name)) = DRAWINGS.iter().find(|drawing| drawing.0 == key) else {
            members::metadata(key, member, &mut draft)?;
            continue;
        };
        for drawing in member.items() {
            let is_caption = key == "cage" && members::caption(drawing, &mut draft)?;
            if !is_caption && !shows_a_rule(drawing, node, &scripted) {
                draft.add(Extra::drawing(name));
            }
        }
    }
    Ok(draft)
}

/// Whether a drawing is only the picture of one of the rules that were read. `scripted` has their cells.
fn shows_a_rule(drawing: &Node, puzzle: &Node, scripted: &[Vec<&str>]) -> bool {
    let names = cell_names(drawing);
    // "German Whispers" is the script of the key `whispers`.
    let is_read = |script: &str| {
        let script = script.to_lowercase().replace(' ', "");
        puzzle
            .members()
            .any(|(key, all)| rules::is_from_script(key) && script.ends_with(key) && !all.is_off())
    };
    match drawing.get(&SCRIPT_FLAGS) {
        Some(flag) if flag.text().is_some_and(is_read) => true,
        Some(_) => names.iter().all(|name| scripted.iter().any(|rule| rule.contains(name))),
        None => drawing.get(&["lines"]).is_some() && scripted.contains(&names),
    }
}

fn cell_names(shape: &Node) -> Vec<&str> {
    let Some(cells) = shape.get(&["lines", "cells", "cell"]) else { return Vec::new() };
    let items = cells.items().iter().flat_map(|item| [item].into_iter().chain(item.items()));
    [cells].into_iter().chain(items).filter_map(Node::text).collect()
}

/// Only a cell that has left its box names a region.
fn regions(grid: &Node, size: usize) -> Result<Blocks, ReadError> {
    let cells = lists::cells(grid, [size; 2])?;
    let id = |(index, cell): (usize, &&Node)| match cell.get(&["region"]) {
        None => Ok(Some(box_of(index, size) as u32)),
        Some(region) if region.is_off() => Ok(None),
        Some(region) => match region.text().map(str::parse) {
            Some(Ok(id)) => Ok(Some(id)),
            _ => Err(region.fault("a \"region\" must be a whole number or null")),
        },
    };
    let ids = cells.iter().enumerate().map(id).collect::<Result<Vec<_>, _>>()?;
    if ids.iter().all(Option::is_none) {
        return Ok(Blocks::None);
    }
    let ids: Vec<u32> = (ids.into_iter().collect::<Option<_>>())
        .ok_or_else(|| grid.fault(unsupported("cells outside every region")))?;
    Ok(shapes::blocks(&ids, size))
}
