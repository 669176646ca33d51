//! The JSON puzzle file.

use lexidoku_core::{Blocks, Cage, Layout, Place, Puzzle};

use super::draft::{Draft, are_boxes};
use super::error::ReadError;
use super::value::{Node, Value};
use super::{lists, values};
use crate::text::{name, quote};
use crate::{Note, SIZE, Symbols};

/// The keys besides the rules. `source` and `solution` are ignored.
const KEYS: [&str; 5] = ["givens", "candidates", "name", "source", "solution"];

const REMARKS: [&str; 9] =
    ["id", "title", "author", "date", "difficulty", "level", "rating", "clues", "solutions"];

pub(super) const RULES: [&str; 7] =
    ["size", "box", "regions", "diagonals", "houses", "cages", "grids"];

/// Reads a puzzle file. Its keys say all, so its title is never taken for a rule.
pub(super) fn read(node: &Node, chosen: Option<Symbols>) -> Result<Draft, ReadError> {
    let givens = node.get(&["givens"]);
    if givens.is_none() && node.get(&RULES).is_none() {
        return Err(node.fault("no \"givens\" in the object, nor any other grid"));
    }
    let is_known = |key: &str| KEYS.contains(&key) || RULES.contains(&key);
    // Other programs' killers say more about themselves.
    let is_remark = |key: &str| givens.is_none() && REMARKS.contains(&key);
    if let Some((key, member)) = node.members().find(|(key, _)| !is_known(key) && !is_remark(key)) {
        return Err(unknown_key(key, member));
    }
    let layout = layout(node, givens.unwrap_or(node))?;
    let mut draft = match givens {
        Some(givens) => puzzle(node, givens, layout, chosen)?,
        // Only a killer is a puzzle without any.
        None if layout.cages.is_empty() => return Err(node.fault("no \"givens\" in the object")),
        None => Draft::of(&Puzzle::empty(layout).map_err(|error| node.fault(error.to_string()))?),
    };
    if let (Some(candidates), Some(layout)) = (node.get(&["candidates"]), draft.layout.clone()) {
        for (index, digits) in lists::cells(candidates, layout.extent())?.into_iter().enumerate() {
            draft.restrict(index, lists::mask(digits, layout.size)?);
        }
    }
    Ok(Draft { title: title_of(node), ..draft })
}

pub(super) fn title_of(node: &Node) -> Option<String> {
    node.get(&["name", "title"]).or(node.get(&["id"])).and_then(Node::text).and_then(name)
}

/// The cells of `givens` under `layout`.
pub(super) fn puzzle(
    node: &Node,
    givens: &Node,
    layout: Layout,
    chosen: Option<Symbols>,
) -> Result<Draft, ReadError> {
    // The rules come first, since they say how many cells there should be.
    Puzzle::empty(layout.clone()).map_err(|error| node.fault(error.to_string()))?;
    let (size, extent) = (layout.size, layout.extent());
    let has_no_boxes = layout.blocks == Blocks::None && node.get(&["box"]).is_none();
    let draft = if extent == [SIZE; 2] && size == SIZE {
        Draft { layout: Some(layout), ..lists::classic(givens)? }
    } else {
        let texts = lists::texts(givens, extent)?;
        let are_numbers = givens.items().iter().all(|row| row.items().len() > 1)
            && givens.text().is_none()
            && texts.iter().all(|(_, text)| !text.starts_with(char::is_alphabetic));
        let symbols = if are_numbers { Some(Symbols::Decimal) } else { chosen };
        values::read(&lists::borrowed(&texts), layout, symbols)?
    };
    Ok(Draft { note: has_no_boxes.then_some(Note::NoBoxes(size)), ..draft })
}

/// The layout that an object states, with the size of `content` where it states none. Whether the
/// layout is sound is for the core to say.
pub(super) fn layout(node: &Node, content: &Node) -> Result<Layout, ReadError> {
    let rule = |key| node.get(&[key]).filter(|member| !std::ptr::eq(*member, content));
    let set = |key| rule(key).filter(|member| !member.is_off());
    let mut layout = Layout::new(SIZE);
    let grids = set("grids").map(|grids| places(grids, "\"grids\"")).transpose()?;
    if let Some(size) = rule("size") {
        layout = Layout::new(self::size(size)?);
    } else if grids.as_ref().is_none_or(|grids| grids.len() == 1) {
        layout = Layout::new(lists::size_of(content).unwrap_or(SIZE));
        values::check_size(layout.size).map_err(|cause| content.fault(cause))?;
    }
    layout.grids = grids.unwrap_or(layout.grids);
    if let Some(shape) = rule("box") {
        layout.blocks = match pair(shape) {
            Some([rows, columns]) => Blocks::Boxes { rows, columns },
            None if matches!(shape.text(), Some("null" | "None")) => Blocks::None,
            None => return Err(shape.fault("\"box\" must be [rows, columns] or null")),
        };
    }
    if let Some(ids) = set("regions") {
        layout.blocks = regions(ids, &layout);
    }
    if let Some(flag) = set("diagonals") {
        layout.diagonals = matches!(flag.text(), Some("true" | "True"));
        if !layout.diagonals {
            return Err(flag.fault("\"diagonals\" must be true or false"));
        }
    }
    for house in set("houses").map_or(Ok(&[][..]), |houses| list(houses, "\"houses\""))? {
        layout.houses.push(places(house, "a house")?);
    }
    for member in set("cages").map_or(Ok(&[][..]), |cages| list(cages, "\"cages\""))? {
        layout.cages.push(cage(member)?);
    }
    Ok(layout)
}

pub(super) fn size(node: &Node) -> Result<usize, ReadError> {
    let size = node.number().ok_or_else(|| node.fault("\"size\" must be a whole number"))?;
    values::check_size(size).map(|()| size).map_err(|cause| node.fault(cause))
}

pub(super) fn unknown_key(key: &str, member: &Node) -> ReadError {
    member.fault(format!("unknown key {}, which may be a rule", quote(key)))
}

/// Ids that are not all numbers, such as letters, are numbered as they come.
fn regions(rows: &Node, layout: &Layout) -> Blocks {
    let rows: Vec<_> = rows.items().iter().map(|row| lists::row_texts(row, layout.size)).collect();
    let names: Vec<&str> = rows.iter().flatten().map(|(_, name)| name.as_str()).collect();
    if layout.grids == [[0, 0]] && layout.size == SIZE && are_boxes(names.iter(), SIZE) {
        return Layout::new(SIZE).blocks;
    }
    let are_numbers = names.iter().all(|name| name.parse::<u32>().is_ok());
    let id = |(_, name): &(u64, String)| match name.parse() {
        Ok(id) if are_numbers => id,
        // No board has so many cells, and the core says so.
        _ if names.len() > Layout::MAX_SIDE.pow(2) => 0,
        _ => names.iter().take_while(|other| *other != name).count() as u32,
    };
    Blocks::Regions(rows.iter().map(|row| row.iter().map(id).collect()).collect())
}

fn cage(node: &Node) -> Result<Cage, ReadError> {
    if let Some((key, member)) = node.members().find(|(key, _)| !["sum", "cells"].contains(key)) {
        return Err(unknown_key(key, member));
    }
    let sum = node.get(&["sum"]).and_then(|sum| u32::try_from(sum.number()?).ok());
    match (sum, node.get(&["cells"])) {
        (Some(sum), Some(cells)) => Ok(Cage { sum, cells: places(cells, "a cage's \"cells\"")? }),
        _ => Err(node.fault("a cage must have \"cells\" and a whole number as its \"sum\"")),
    }
}

pub(super) fn list<'a>(node: &'a Node, name: &str) -> Result<&'a [Node], ReadError> {
    match &node.value {
        Value::List(items) => Ok(items),
        _ => Err(node.fault(format!("{name} must be a list"))),
    }
}

pub(super) fn places(node: &Node, name: &str) -> Result<Vec<Place>, ReadError> {
    let fault = |at: &Node| at.fault(format!("{name} must be a list of [row, column], from 0"));
    list(node, name)?.iter().map(|place| pair(place).ok_or_else(|| fault(place))).collect()
}

fn pair(node: &Node) -> Option<Place> {
    let [first, second] = node.items() else { return None };
    Some([first.number()?, second.number()?])
}
