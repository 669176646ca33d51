//! A graph as a program holds it: a list of edges, a dictionary of neighbours, or a JSON document.

use std::collections::HashSet;

use super::listing::{Listing, Style};
use super::value::{Group, Value};
use crate::read::{Form, ReadError, quoted};

const EDGES: [&str; 5] = ["edges", "links", "edge_list", "edgelist", "connections"];
/// The keys of a graph in any form.
const GRAPHS: [&str; 5] = ["adjacency", "adj", "matrix", "graph", "elements"];
const VERTICES: [&str; 3] = ["nodes", "vertices", "labels"];
const SOURCES: [&str; 6] = ["source", "from", "src", "u", "start", "node1"];
const TARGETS: [&str; 7] = ["target", "to", "dst", "dest", "v", "end", "node2"];
const IDS: [&str; 5] = ["id", "key", "name", "node", "label"];

pub fn recognises<'a>(lines: impl Iterator<Item = (usize, &'a str)>) -> bool {
    lines.take(4).any(|(_, text)| {
        let Some(at) = text.find(['(', '[', '{']) else { return false };
        let before = text[..at].trim_end().to_lowercase();
        let is_call = ["edge", "edges_from", "array"].iter().any(|name| before.ends_with(name));
        let is_key = EDGES.contains(&before.trim_end_matches(':')) && before.ends_with(':');
        at == 0
            || before.contains('=') && !before.contains("=>")
            || text[at..].contains("] =")
            || is_key
            || (is_call && !before.contains([' ', ',']))
    })
}

pub fn read(text: &str) -> Result<Listing, ReadError> {
    let (whole, mut listing) = (Group::parse(text)?, Listing::new());
    // Titles and counts stand on lines of their own, before the brackets.
    let above = whole.items.iter().take_while(|item| item.word().is_some()).count();
    let (above, items) = whole.items.split_at(above);
    for words in above.chunk_by(|one, next| one.line() == next.line()) {
        listing.push(words[0].line(), Style::Spaces, words.iter().filter_map(Value::word))?;
    }
    let body = match items {
        [] => document(&mut listing, &whole, None, true)?,
        [Value::Group(only)]
            if !only.entries.is_empty() || only.items.iter().all(|item| item.group().is_some()) =>
        {
            document(&mut listing, &whole, Some(only), true)?
        }
        _ => {
            document(&mut listing, &whole, Some(&whole), true)?;
            rows(&mut listing, items)?;
            return Ok(listing);
        }
    };
    graph(&mut listing, body)?;
    Ok(listing)
}

/// Accounts for each key beside the graph, and returns the graph: `known`, or else the one key that
/// can be it, or else the whole, which is then a dictionary of neighbours.
fn document<'a, 'text>(
    listing: &mut Listing,
    whole: &'a Group<'text>,
    known: Option<&'a Group<'text>>,
    is_outermost: bool,
) -> Result<&'a Group<'text>, ReadError> {
    // V and E may also be two vertices among others.
    let has_groups = |value: &Value| {
        value.group().is_some_and(|list| list.items.iter().any(|item| item.group().is_some()))
    };
    let is_textbook = whole.get(&["e"]).is_some_and(has_groups)
        && whole.get(&["v"]).is_some_and(|value| !has_groups(value));
    let group = |keys: &[&str]| whole.get(keys).and_then(Value::group);
    let edges = group(&EDGES).or(group(&["e"]).filter(|_| is_textbook));
    let vertices = group(&VERTICES).or(group(&["v"]).filter(|_| is_textbook));
    let is_vertices =
        |group: &Group| vertices.is_some_and(|vertices| std::ptr::eq(vertices, group));
    let mut groups = whole
        .entries
        .iter()
        .filter_map(|(_, value)| value.group())
        .filter(|group| !is_vertices(group));
    let only = groups.next().filter(|_| is_outermost && groups.next().is_none());
    let Some(body) = known.or(edges).or(group(&GRAPHS)).or(only) else { return Ok(whole) };
    if known.is_none() && edges.is_some() {
        listing.form = Some(Form::Edges);
    }
    for (key, value) in &whole.entries {
        match value {
            Value::Word(..) if key == "multigraph" => {}
            Value::Word(line, word) => listing.note_setting(*line, key, word),
            Value::Group(group) if std::ptr::eq(&**group, body) || group.is_empty() => {}
            Value::Group(group) if is_vertices(group) => list_vertices(listing, group)?,
            Value::Group(group) if key == "graph" && group.items.is_empty() => {
                listing.note_setting(group.line, key, "")
            }
            Value::Group(group) => {
                return Err(ReadError::new(
                    group.line,
                    format!("{} may hold edges too; keep one list", quoted(key)),
                ));
            }
        }
    }
    Ok(body)
}

fn list_vertices(listing: &mut Listing, list: &Group) -> Result<(), ReadError> {
    let items = list.items.iter().map(|item| vertex(item, &IDS));
    let mut seen = HashSet::new();
    for name in items.chain(list.entries.iter().map(|(key, _)| Ok(&**key))) {
        let word = listing.words.add(name?);
        listing.vertices.extend(seen.insert(word).then_some(word));
    }
    Ok(())
}

fn graph(listing: &mut Listing, body: &Group) -> Result<(), ReadError> {
    if body.entries.is_empty() {
        return rows(listing, &body.items);
    }
    if let Some(item) = body.items.first() {
        return Err(ReadError::new(item.line(), "a value in a dictionary has no key"));
    }
    if let Some(ends) = ends(body) {
        listing.form = Some(Form::Edges);
        return listing.push(body.line, Style::Tuple, ends);
    }
    let inner = document(listing, body, None, false)?;
    if !std::ptr::eq(inner, body) {
        return graph(listing, inner);
    }
    listing.form = None;
    for (key, value) in &body.entries {
        let neighbours = match value {
            Value::Word(line, _) => {
                return Err(ReadError::new(
                    *line,
                    format!("expected a list of neighbours after {}", quoted(key)),
                ));
            }
            Value::Group(group) => {
                let items =
                    group.items.iter().map(|item| vertex(item, &[&TARGETS[..], &IDS].concat()));
                items
                    .chain(group.entries.iter().map(|(key, _)| Ok(&**key)))
                    .collect::<Result<Vec<_>, _>>()?
            }
        };
        listing.push(value.line(), Style::Labelled, [&**key].into_iter().chain(neighbours))?;
    }
    Ok(())
}

fn rows(listing: &mut Listing, items: &[Value]) -> Result<(), ReadError> {
    for item in items {
        let out_of_place = || {
            ReadError::new(
                item.line(),
                "expected an edge such as [1, 2] or {\"source\": 1, \"target\": 2}",
            )
        };
        let row = item.group().ok_or_else(out_of_place)?;
        if row.items.is_empty() && !row.entries.is_empty() {
            listing.form = Some(Form::Edges);
            listing.push(row.line, Style::Tuple, ends(row).ok_or_else(out_of_place)?)?;
            continue;
        }
        let cells = match &row.items[..] {
            // networkx puts a dictionary of attributes after the two ends.
            [ends @ .., Value::Group(data)] if ends.len() == 2 && data.items.is_empty() => ends,
            cells => cells,
        };
        let cells: Option<Vec<_>> = cells.iter().map(Value::word).collect();
        let style = if row.is_tuple { Style::Tuple } else { Style::List };
        listing.push(row.line, style, cells.ok_or_else(out_of_place)?)?;
    }
    Ok(())
}

/// The two ends of `{"source": 1, "target": 2}`. Other keys describe the edge.
fn ends<'a>(edge: &'a Group) -> Option<[&'a str; 2]> {
    let edge = edge
        .get(&["data"])
        .and_then(Value::group)
        .filter(|data| data.get(&SOURCES).is_some())
        .unwrap_or(edge);
    Some([edge.get(&SOURCES)?.word()?, edge.get(&TARGETS)?.word()?])
}

/// The vertex of `"B"`, of `{"id": "B"}`, or of `("B", 4)` with its weight.
fn vertex<'a>(value: &'a Value, keys: &[&str]) -> Result<&'a str, ReadError> {
    let inside = |group: &'a Group| match &group.items[..] {
        [] => group
            .get(&["data"])
            .and_then(Value::group)
            .and_then(|data| data.get(keys))
            .or(group.get(keys))?
            .word(),
        [name, weight] if weight.word().is_none_or(|word| word.parse::<f64>().is_ok()) => {
            name.word()
        }
        _ => None,
    };
    let name = value.word().or_else(|| inside(value.group()?));
    name.ok_or_else(|| ReadError::new(value.line(), "expected a vertex, or a vertex and a weight"))
}
