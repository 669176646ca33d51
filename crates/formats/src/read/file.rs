//! The JSON puzzle file.

use lexidoku_core::{Blocks, Layout, LayoutSchema, Place, Puzzle, Rule};
use serde::Deserialize;
use serde_json::json;

use super::draft::{Draft, are_boxes, unsupported};
use super::value::{Node, Value};
use super::{lists, values};
use crate::error::ReadError;
use crate::text::{description, excerpt, name, quote};
use crate::{Note, SIZE, Symbols};

/// The keys besides the rules. `source` and `solution` are ignored.
const KEYS: [&str; 7] =
    ["givens", "candidates", "name", "author", "description", "source", "solution"];

const REMARKS: [&str; 8] =
    ["id", "title", "date", "difficulty", "level", "rating", "clues", "solutions"];

/// The keys of a [`LayoutSchema`], each with what a message says of its form.
const RULES: [(&str, &str); 8] = [
    ("size", "\"size\" must be a whole number"),
    ("box", "\"box\" must be [rows, columns] or null"),
    ("regions", "\"regions\" must be rows of region ids"),
    ("diagonals", "\"diagonals\" must be true or false"),
    ("houses", "a house must be a list of [row, column], from 0"),
    ("cages", "a cage must have a whole number as its \"sum\", and \"cells\", each [row, column]"),
    ("grids", "\"grids\" must be a list of [row, column], from 0"),
    ("rules", "each of \"rules\" must be an object that names its \"rule\""),
];

/// Whether a member of an object is a part of a layout. Other programs' `rules` are words.
pub(super) fn is_rule(key: &str, member: &Node) -> bool {
    let is_words = member.text().is_some() || member.items().iter().any(|at| at.text().is_some());
    RULES.iter().any(|(known, _)| *known == key) && !(key == "rules" && is_words)
}

/// Reads a puzzle file. Its keys say all, so its title is never taken for a rule.
pub(super) fn read(node: &Node, chosen: Option<Symbols>) -> Result<Draft, ReadError> {
    let givens = node.get(&["givens"]);
    if givens.is_none() && !node.members().any(|(key, member)| is_rule(key, member)) {
        return Err(node.fault("no \"givens\" in the object, nor any other grid"));
    }
    let is_known = |key: &str| KEYS.contains(&key) || RULES.iter().any(|(rule, _)| *rule == key);
    // Other programs' killers say more about themselves.
    let is_remark = |key: &str| givens.is_none() && REMARKS.contains(&key);
    if let Some((key, member)) = node.members().find(|(key, _)| !is_known(key) && !is_remark(key)) {
        return Err(unknown_key(key, member));
    }
    if let Some(words) =
        node.get(&["rules"]).filter(|rules| !rules.is_off() && !is_rule("rules", rules))
    {
        return Err(words.fault(RULES[RULES.len() - 1].1));
    }
    let layout = layout(node, givens.unwrap_or(node))?;
    let mut draft = match givens {
        Some(givens) => puzzle(node, givens, layout, chosen)?,
        // Only cages or other rules make a puzzle without any.
        None if layout.cages.is_empty() && layout.rules.is_empty() => {
            return Err(node.fault("no \"givens\" in the object"));
        }
        None => Draft::of(&Puzzle::empty(layout).map_err(|error| node.fault(error.to_string()))?),
    };
    if let (Some(candidates), Some(layout)) = (node.get(&["candidates"]), draft.layout.clone()) {
        for (index, digits) in lists::cells(candidates, layout.extent())?.into_iter().enumerate() {
            draft.restrict(index, lists::mask(digits, layout.size)?);
        }
    }
    let text = |key| node.get(&[key]).and_then(Node::text);
    let (author, description) =
        (text("author").and_then(name), text("description").and_then(description));
    Ok(Draft { title: title_of(node), author, description, ..draft })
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
    let stated = || {
        let members = node.members().filter(|&(_, member)| !std::ptr::eq(member, content));
        members.filter(|&(key, member)| is_rule(key, member) && (!member.is_off() || key == "box"))
    };
    let grids = stated().find(|(key, _)| *key == "grids").map_or(1, |(_, all)| all.items().len());
    let size = match node.get(&["size"]) {
        Some(size) => self::size(size)?,
        None if grids > 1 => SIZE,
        None => lists::size_of(content).unwrap_or(SIZE),
    };
    values::check_size(size).map_err(|cause| content.fault(cause))?;
    let mut object = json!({ "size": size });
    for (key, member) in stated().filter(|(key, _)| !["size", "regions"].contains(key)) {
        object[key] = checked(key, member)?;
    }
    let schema =
        LayoutSchema::deserialize(object).map_err(|error| node.fault(error.to_string()))?;
    let mut layout = Layout::from(schema);
    if let Some((_, ids)) = stated().find(|(key, _)| *key == "regions") {
        layout.blocks = regions(ids, &layout);
    }
    Ok(layout)
}

/// A member as JSON, or its fault. A list is tried item by item, so that a fault has its line.
fn checked(key: &str, member: &Node) -> Result<serde_json::Value, ReadError> {
    let form = RULES.iter().find(|(known, _)| *known == key).map_or("", |(_, form)| form);
    let check = |node: &Node, value: serde_json::Value| {
        let Err(error) = LayoutSchema::deserialize(json!({ "size": 1, key: value })) else {
            return Ok(());
        };
        let error = error.to_string();
        let is_unknown = |key: &str| error.starts_with(&format!("unknown field `{key}`"));
        let kind = node.get(&["rule"]).and_then(Node::text);
        Err(match (node.members().find(|(key, _)| is_unknown(key)), kind) {
            (Some((key, member)), _) => unknown_key(key, member),
            (None, Some(kind)) if !Rule::KINDS.contains(&kind) => node.fault(unsupported(kind)),
            (None, Some(kind)) => {
                let cause = error.split(", expected one of").next().unwrap_or_default();
                let cause = cause.replace("unknown variant", "unknown rule or word");
                node.fault(format!("the rule \"{kind}\" is malformed: {}", excerpt(&cause, 100)))
            }
            (None, None) => node.fault(form),
        })
    };
    match &member.value {
        Value::List(items) if key != "box" => {
            items.iter().try_for_each(|item| check(item, json!([item.to_json()])))?;
        }
        _ => check(member, member.to_json())?,
    }
    Ok(member.to_json())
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
    let [_, width] = layout.extent();
    let rows: Vec<_> = match rows.text() {
        Some(_) => lists::row_texts(rows, 0).chunks(width.max(1)).map(Vec::from).collect(),
        None => rows.items().iter().map(|row| lists::row_texts(row, layout.size)).collect(),
    };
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

pub(super) fn list<'a>(node: &'a Node, name: &str) -> Result<&'a [Node], ReadError> {
    match &node.value {
        Value::List(items) => Ok(items),
        _ => Err(node.fault(format!("{name} must be a list"))),
    }
}

pub(super) fn places(node: &Node, name: &str) -> Result<Vec<Place>, ReadError> {
    let fault = |_| node.fault(format!("{name} must be a list of [row, column], from 0"));
    Vec::deserialize(node.to_json()).map_err(fault)
}
