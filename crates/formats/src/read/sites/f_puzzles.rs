//! The object of f-puzzles, which SudokuPad's `fpuz` links hold too.

use lexidoku_core::{Blocks, Cage, Layout, Place};

use super::{members, rules};
use crate::error::ReadError;
use crate::read::draft::{Draft, are_boxes, box_of, unsupported};
use crate::read::extra::Extra;
use crate::read::value::Node;
use crate::read::{file, lists, values};
use crate::text::quote;
use crate::{Note, SIZE};

/// Keys that say nothing of the rules.
const SETTINGS: [&str; 5] =
    ["size", "grid", "disabledlogic", "truecandidatesoptions", "highlightConflicts"];

/// The rules that a layout can hold.
const RULES: [&str; 5] = ["diagonal+", "diagonal-", "killercage", "extraregion", "disjointgroups"];

/// How a cage or an extra region looks.
const COLOURS: [&str; 3] = ["outlineC", "fontC", "baseC"];

pub(super) fn read(node: &Node, grid: &Node) -> Result<Draft, ReadError> {
    let size = match node.get(&["size"]) {
        Some(size) => file::size(size)?,
        None => Some(grid.items().len())
            .filter(|&rows| grid.items()[0].items().len() == rows)
            .unwrap_or(SIZE),
    };
    values::check_size(size).map_err(|cause| grid.fault(cause))?;
    let mut draft = members::cells(grid, size, true)?;
    let layout = layout(node, grid, size)?;
    if layout.blocks == Blocks::None {
        draft.note = Some(Note::NoBoxes(size));
    }
    draft.layout = Some(layout);
    for (key, member) in node.members().filter(|(_, member)| !member.is_off()) {
        match key {
            _ if SETTINGS.contains(&key) || RULES.contains(&key) => {}
            _ if rules::of_line(key).is_some() => {}
            "cage" => {
                for cage in member.items() {
                    if !members::caption(cage, &mut draft)? {
                        draft.add(Extra::drawing("the cages that are no killer cages"));
                    }
                }
            }
            "line" => draft.add(Extra::drawing("the lines")),
            "circle" | "rectangle" => draft.add(Extra::drawing("the shapes drawn on the grid")),
            "text" => draft.add(Extra::drawing("the clues written on the grid")),
            _ => members::metadata(key, member, &mut draft)?,
        }
    }
    Ok(draft)
}

fn layout(node: &Node, grid: &Node, size: usize) -> Result<Layout, ReadError> {
    let rule = |key| node.get(&[key]).filter(|member| !member.is_off());
    let mut layout = Layout::new(size);
    layout.blocks = regions(grid, size)?.unwrap_or(layout.blocks);
    match (rule("diagonal-"), rule("diagonal+")) {
        (Some(_), Some(_)) => layout.diagonals = true,
        (Some(_), None) => layout.houses.push((0..size).map(|at| [at, at]).collect()),
        (None, Some(_)) => layout.houses.push((0..size).map(|at| [at, size - 1 - at]).collect()),
        (None, None) => {}
    }
    for region in
        rule("extraregion").map_or(Ok(&[][..]), |all| file::list(all, "\"extraregion\""))?
    {
        layout.houses.push(places(region, &[])?);
    }
    for cage in rule("killercage").map_or(Ok(&[][..]), |all| file::list(all, "\"killercage\""))? {
        let cells = places(cage, &["value"])?;
        let is_sum = |sum: &&Node| !sum.is_off() && sum.number() != Some(0);
        let Some(sum) = cage.get(&["value"]).filter(is_sum) else {
            layout.houses.push(cells);
            continue;
        };
        let text = sum.text().unwrap_or_default();
        let fault = |_| sum.fault(format!("the cage sum {} is not a whole number", quote(text)));
        layout.cages.push(Cage { sum: text.trim().parse().map_err(fault)?, cells });
    }
    for (key, member) in node.members().filter(|(_, member)| !member.is_off()) {
        let Some(of_line) = rules::of_line(key) else { continue };
        for shape in file::list(member, &quote(key))? {
            check_keys(shape, &["lines"])?;
            for line in file::list(shape.get(&["lines"]).unwrap_or(shape), "\"lines\"")? {
                layout.add(of_line(cells(line)?));
            }
        }
    }
    if let Some(flag) = rule("disjointgroups") {
        let groups = disjoint_groups(&layout);
        layout
            .houses
            .extend(groups.ok_or_else(|| flag.fault(unsupported("disjointgroups without boxes")))?);
    }
    Ok(layout)
}

/// The regions, unless they are the usual boxes. Only a cell that has left its box names a region.
fn regions(grid: &Node, size: usize) -> Result<Option<Blocks>, ReadError> {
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
        return Ok(Some(Blocks::None));
    }
    let ids: Vec<u32> = (ids.into_iter().collect::<Option<_>>())
        .ok_or_else(|| grid.fault(unsupported("cells outside every region")))?;
    let is_usual = are_boxes(ids.iter(), size);
    Ok((!is_usual).then(|| Blocks::Regions(ids.chunks(size).map(Vec::from).collect())))
}

/// The cells that have the same place in their boxes.
fn disjoint_groups(layout: &Layout) -> Option<Vec<Vec<Place>>> {
    let Blocks::Boxes { rows, columns } = layout.blocks else { return None };
    let group = |at: usize| {
        let place =
            |box_: usize| [box_ / rows * rows + at / columns, box_ % rows * columns + at % columns];
        (0..layout.size).map(place).collect()
    };
    Some((0..layout.size).map(group).collect())
}

/// The cells of a shape that may also have the keys `more`.
fn places(shape: &Node, more: &[&str]) -> Result<Vec<Place>, ReadError> {
    check_keys(shape, &[&["cells"], more].concat())?;
    shape.get(&["cells"]).map_or(Ok(Vec::new()), cells)
}

fn check_keys(shape: &Node, keys: &[&str]) -> Result<(), ReadError> {
    let unknown = shape.members().find(|(key, _)| !keys.contains(key) && !COLOURS.contains(key));
    unknown.map_or(Ok(()), |(key, member)| Err(file::unknown_key(key, member)))
}

/// A list of cells such as `R1C2`.
fn cells(list: &Node) -> Result<Vec<Place>, ReadError> {
    let place = |cell: &Node| {
        let (row, column) = cell.text()?.strip_prefix(['R', 'r'])?.split_once(['C', 'c'])?;
        let line = |text: &str| text.parse::<usize>().ok()?.checked_sub(1);
        Some([line(row)?, line(column)?])
    };
    list.items()
        .iter()
        .map(|cell| place(cell).ok_or_else(|| cell.fault("a cell must be named as R1C2 is")))
        .collect()
}
