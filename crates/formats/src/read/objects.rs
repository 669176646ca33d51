//! Puzzles in a list or an object: the puzzle file, a setter's program's, or any other program's.

use lexidoku_core::Layout;

use super::account::beside;
use super::draft::{Draft, Item, unsupported};
use super::extra::Extra;
use super::value::{Node, Value};
use super::{file, lists, sites, words};
use crate::error::ReadError;
use crate::text::quote;
use crate::{SIZE, Symbols};

/// The keys that say which of an object's grids is the puzzle.
const PUZZLE_KEYS: &str =
    "puzzle puzzles board grid grids sudoku quiz quizzes value values question mission unsolved";

/// What objects say about a puzzle. Only the name of a variant in it could be a rule.
const METADATA: &str = "id uuid name title author source url date created timestamp difficulty \
    level rating score clues hints givens seed index number count total results status message \
    success version description comment type kind category solution solutions answer";

/// The puzzles in a value: itself, or its items where it is a collection.
pub(super) fn read(node: &Node, chosen: Option<Symbols>) -> Vec<Item> {
    if node.members().next().is_some() {
        read_object(node, chosen).unwrap_or_else(|error| vec![Err(error)])
    } else if lists::is_collection(node) {
        node.items().iter().flat_map(|item| read(item, chosen)).collect()
    } else {
        vec![lists::grid(node, chosen).map(|draft| draft.at(node.line))]
    }
}

fn read_object(node: &Node, chosen: Option<Symbols>) -> Result<Vec<Item>, ReadError> {
    if let Some(draft) = sites::read_object(node) {
        return Ok(vec![Ok(draft?.at(node.line))]);
    }
    let is_file = node.get(&["givens"]).is_some_and(|givens| givens.number().is_none());
    let contents = if is_file { Vec::new() } else { contents(node) };
    if contents.is_empty() {
        return Ok(vec![Ok(file::read(node, chosen)?.at(node.line))]);
    }
    let is_content = |member: &Node| contents.iter().any(|&other| std::ptr::eq(other, member));
    let (rules, others): (Vec<_>, Vec<_>) = node
        .members()
        .filter(|(_, member)| !is_content(member))
        .partition(|(key, member)| file::is_rule(key, member));
    let mut items = Vec::new();
    for content in &contents {
        match (!rules.is_empty()).then(|| file::layout(node, content)).transpose()? {
            Some(layout) if layout != Layout::new(SIZE) => {
                items.push(Ok(file::puzzle(node, content, layout, chosen)?.at(node.line)));
            }
            _ => items.extend(read(content, chosen)),
        }
    }
    for (key, member) in others {
        account_for(key, member, &mut items)?;
    }
    if let [Ok(draft)] = &mut items[..] {
        draft.title = draft.title.take().or(file::title_of(node));
    }
    Ok(items)
}

fn is_among(keys: &str, key: &str) -> bool {
    keys.split_ascii_whitespace().any(|known| known.eq_ignore_ascii_case(key))
}

/// The members that hold the object's puzzles.
fn contents(node: &Node) -> Vec<&Node> {
    let is_rule = |key: &str, member: &Node| {
        file::is_rule(key, member) && !(key == "grids" && holds_grid(member))
    };
    let members = || node.members().filter(|&(key, member)| !is_rule(key, member));
    let named = || members().filter(|(key, _)| is_among(PUZZLE_KEYS, key)).map(|(_, node)| node);
    if let Some(content) = named().find(|member| holds_grid(member)) {
        return vec![content];
    }
    let is_beside = |key: &str, member: &Node| {
        let is_wrapper = member.members().next().is_some()
            || member.items().iter().any(|item| item.members().next().is_some());
        !is_wrapper && (words::names_solution(key) || words::names_variant(key))
    };
    let holders = members().filter(|&(key, member)| !is_beside(key, member) && holds_grid(member));
    let holders: Vec<&Node> = holders.map(|(_, member)| member).collect();
    // A damaged puzzle is still the content, so that the error can name its fault.
    if holders.is_empty() { named().take(1).collect() } else { holders }
}

fn holds_grid(node: &Node) -> bool {
    lists::is_grid(node)
        || node.items().iter().any(holds_grid)
        || node.members().any(|(_, member)| holds_grid(member))
}

/// Accounts for a member that stands beside the puzzles.
fn account_for(key: &str, member: &Node, items: &mut [Item]) -> Result<(), ReadError> {
    let name = format!("the key {}", quote(key));
    let grids: Vec<&Node> = match &member.value {
        _ if member.is_off() => return Ok(()),
        _ if lists::is_grid(member) && !lists::is_collection(member) => vec![member],
        Value::List(grids) if grids.iter().all(lists::is_grid) => grids.iter().collect(),
        _ => Vec::new(),
    };
    if grids.is_empty() && key != "variant" && words::names_variant(key) {
        return Err(member.fault(unsupported(key)));
    }
    let is_paired = items.len() > 1 && grids.len() == items.len();
    let remark = match member.text() {
        _ if !grids.is_empty() => None,
        Some(text) if is_among("rules ruleset instructions", key) => Some(Extra::rules(text)),
        Some(text) if is_among(METADATA, key) || key == "variant" => Extra::title(text),
        _ => Some(Extra::data(&name)),
    };
    for (index, item) in items.iter_mut().enumerate() {
        let Ok(draft) = item else { continue };
        remark.iter().for_each(|extra| draft.add(extra.clone()));
        let own = if is_paired { &grids[index..=index] } else { &grids[..grids.len().min(100)] };
        own.iter().for_each(|grid| take_beside(draft, grid, &name));
    }
    Ok(())
}

fn take_beside(draft: &mut Draft, grid: &Node, name: &str) {
    let side = draft.cells.len().isqrt();
    let texts = lists::texts(grid, [side; 2]).unwrap_or_default();
    let cells: Vec<&str> = texts.iter().map(|(_, text)| text.as_str()).collect();
    beside::take(draft, &cells, name);
}
