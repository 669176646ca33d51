//! SudokuPad's own object, whose links shorten the keys. It holds givens, regions and cages as
//! data; lines and dots are only drawings.

use lexidoku_core::{Blocks, Cage, Layout, Place};

use super::{members, shapes};
use crate::Note;
use crate::error::ReadError;
use crate::read::draft::{Draft, unsupported};
use crate::read::extra::Extra;
use crate::read::value::Node;
use crate::read::{file, values};

pub(super) fn read(node: &Node, grid: &Node) -> Result<Draft, ReadError> {
    let size = grid.items().len();
    values::check_size(size).map_err(|cause| grid.fault(cause))?;
    let mut draft = members::cells(grid, size, false)?;
    let mut layout = Layout::new(size);
    layout.blocks = match node.get(&["regions", "re"]).filter(|regions| !regions.is_off()) {
        Some(regions) => blocks(regions, size)?,
        None => Blocks::None,
    };
    for (key, member) in node.members().filter(|(_, member)| !member.is_off()) {
        match key {
            "cells" | "ce" | "regions" | "re" | "cellSize" | "cs" | "settings" | "videos"
            | "vd" => {}
            "cages" | "ca" => {
                for cage in member.items().iter().filter(|cage| !cage.is_off()) {
                    take_cage(cage, &mut layout, &mut draft)?;
                }
            }
            "lines" | "l" => draft.add(Extra::drawing("the lines")),
            "arrows" | "a" => draft.add(Extra::drawing("the arrows")),
            "overlays" | "o" | "underlays" | "u" => {
                draft.add(Extra::drawing("the shapes, shading or clues drawn on the grid"));
            }
            "metadata" | "metaData" => {
                for (key, text) in member.members() {
                    members::metadata(key, text, &mut draft)?;
                }
            }
            _ => members::metadata(key, member, &mut draft)?,
        }
    }
    draft.note = (layout.blocks == Blocks::None).then_some(Note::NoBoxes(size));
    // The flags among the words above have gone to the draft.
    layout.rules.extend(draft.layout.take().into_iter().flat_map(|flags| flags.rules));
    draft.layout = Some(layout);
    Ok(draft)
}

/// From a list of cells for each region.
fn blocks(regions: &Node, size: usize) -> Result<Blocks, ReadError> {
    let fault = || regions.fault(unsupported("regions that do not divide the grid"));
    let mut ids = vec![None; size * size];
    for (region, id) in regions.items().iter().zip(0u32..) {
        for [row, column] in file::places(region, "a region")? {
            if row >= size || column >= size || ids[row * size + column].replace(id).is_some() {
                return Err(fault());
            }
        }
    }
    let ids: Vec<u32> = ids.into_iter().collect::<Option<_>>().ok_or_else(fault)?;
    Ok(shapes::blocks(&ids, size))
}

/// A cage is a killer's where it has a sum, a house where its digits are flagged as unique, and
/// otherwise an outline whose meaning only the rules text gives.
fn take_cage(cage: &Node, layout: &mut Layout, draft: &mut Draft) -> Result<(), ReadError> {
    if members::caption(cage, draft)? {
        return Ok(());
    }
    let Some(cells) = cage.get(&["cells", "ce"]).filter(|cells| !cells.is_off()) else {
        draft.add(Extra::data("a cage without cells"));
        return Ok(());
    };
    let cells = file::places(cells, "a cage")?;
    let label = cage.get(&["value", "v", "sum"]).filter(|label| !label.is_off());
    let sum =
        label.and_then(|label| label.text()?.trim().parse::<u32>().ok()).filter(|&sum| sum > 0);
    let is_unique = cage.get(&["unique"]).map_or(sum.is_some(), |flag| !flag.is_off());
    if !is_unique || label.is_some() && sum.is_none() {
        draft.add(Extra::drawing("the cages that are no killer cages"));
    }
    let is_whole = cells.len() == layout.size
        && sum.is_none_or(|sum| sum as usize == layout.size * (layout.size + 1) / 2);
    match sum {
        _ if !is_unique || is_whole && is_line(&cells) => {}
        Some(sum) if !is_whole => layout.cages.push(Cage { sum, cells }),
        _ => layout.houses.push(cells),
    }
    Ok(())
}

/// Whether the cells lie in one row or column, which converters add as hidden cages.
fn is_line(cells: &[Place]) -> bool {
    (0..2).any(|axis| cells.iter().all(|cell| cell[axis] == cells[0][axis]))
}
