//! A second grid that comes with a puzzle: its solution, its regions, or something unread.

use lexidoku_core::{Blocks, Layout};

use crate::read::draft::{Cell, Draft, are_boxes};
use crate::read::extra::Extra;
use crate::read::values::{self, Text};
use crate::{Note, SIZE};

/// Accounts for the cells of a grid that `name` calls, say, "the field beside the puzzle".
pub(in crate::read) fn take(draft: &mut Draft, cells: &[&str], name: &str) {
    if cells.len() == draft.cells.len()
        && !has_regions(draft)
        && let Some(regions) = regions(cells)
    {
        return set_regions(draft, regions);
    }
    let texts: Vec<Text> = cells.iter().map(|&cell| (draft.line, cell)).collect();
    let layout = draft.layout.clone().unwrap_or_else(|| Layout::new(SIZE));
    match values::read(&texts, layout, None).ok().filter(|_| cells.len() == draft.cells.len()) {
        Some(other) if other.cells == draft.cells => {}
        Some(other) if other.is_full() => draft.add(Extra::Solution(other.digits())),
        _ => draft.add(Extra::data(name)),
    }
}

pub(in crate::read) fn has_regions(draft: &Draft) -> bool {
    draft.layout.as_ref().is_some_and(|layout| matches!(layout.blocks, Blocks::Regions(_)))
}

pub(in crate::read) fn set_regions(draft: &mut Draft, regions: Vec<Vec<u32>>) {
    let size = regions.len();
    let mut layout = draft.layout.take().unwrap_or_else(|| Layout::new(size));
    let is_usual = are_boxes(regions.iter().flatten(), size);
    layout.blocks = if is_usual { Layout::new(size).blocks } else { Blocks::Regions(regions) };
    draft.note = (!is_usual).then_some(Note::Regions);
    draft.layout = Some(layout);
}

/// The regions of a draft that is no puzzle, but a map of them in digits or letters.
pub(in crate::read) fn regions_of(draft: &Draft) -> Option<Vec<Vec<u32>>> {
    let is_plain =
        |layout: &Layout| layout.every_rule().next().is_none() && layout.grids.len() == 1;
    let is_digits = draft.cells.iter().all(|cell| matches!(cell, Cell::Given(_)));
    (is_digits && draft.layout.as_ref().is_none_or(is_plain)).then(|| regions(&draft.cells))?
}

/// Region ids from 0, where each of N symbols marks N connected cells of an N by N square. No
/// puzzle or solution looks like that, since equal digits never touch.
pub(in crate::read) fn regions<T: PartialEq>(symbols: &[T]) -> Option<Vec<Vec<u32>>> {
    let size = values::side_of(symbols.len()).filter(|&size| size <= Layout::MAX_SIZE)?;
    let mut ids = vec![None; symbols.len()];
    let mut seen: Vec<&T> = Vec::new();
    for start in 0..symbols.len() {
        if ids[start].is_some() {
            continue;
        }
        let (id, mut region) = (Some(seen.len() as u32), vec![start]);
        ids[start] = id;
        let mut next = 0;
        while let Some(&cell) = region.get(next) {
            let (row, column) = (cell / size, cell % size);
            let neighbours = [
                (row > 0).then(|| cell - size),
                (row + 1 < size).then_some(cell + size),
                (column > 0).then(|| cell - 1),
                (column + 1 < size).then_some(cell + 1),
            ];
            for other in neighbours.into_iter().flatten() {
                if ids[other].is_none() && symbols[other] == symbols[start] {
                    ids[other] = id;
                    region.push(other);
                }
            }
            next += 1;
        }
        if region.len() != size || seen.contains(&&symbols[start]) {
            return None;
        }
        seen.push(&symbols[start]);
    }
    let rows: Vec<Vec<u32>> =
        ids.chunks(size).map(|row| row.iter().flatten().copied().collect()).collect();
    // Stripes add no rule, and are how people write a grid that must clash.
    let are_rows = rows.iter().all(|row| row.iter().all(|id| *id == row[0]));
    (!are_rows && rows.iter().any(|row| *row != rows[0])).then_some(rows)
}
