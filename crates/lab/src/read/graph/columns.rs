//! What the titles of a graph's columns say.

use super::listing::{Listing, Row};

pub const SOURCES: [&str; 8] =
    ["source", "from", "src", "origin", "start", "fromnode", "tail", "parent"];
const TARGETS: [&str; 9] =
    ["target", "to", "dst", "dest", "destination", "end", "tonode", "head", "child"];
const DETAILS: [&str; 16] = [
    "", "id", "index", "no", "nr", "row", "edgeid", "edge", "weight", "cost", "distance", "length",
    "value", "label", "type", "w",
];
const NEIGHBOURS: [&str; 4] = ["neighbo", "adjac", "connect", "borders"];

/// A row's words in small letters, without their signs.
pub fn titles_of(listing: &Listing, row: Row) -> Vec<String> {
    let plain =
        |title: &str| title.to_lowercase().replace(|mark: char| !mark.is_alphanumeric(), "");
    row.cells.iter().map(|&word| plain(&listing.words[word])).collect()
}

/// The columns of an edge's two ends, where the titles tell.
pub fn ends(titles: &[String]) -> Option<[usize; 2]> {
    if let Some(ends) = named_ends(titles) {
        return Some(ends);
    }
    let rest = (0..titles.len()).filter(|&column| !DETAILS.contains(&&*titles[column]));
    let ends: [usize; 2] = Vec::from_iter(rest).try_into().ok()?;
    (titles.len() > 2).then_some(ends)
}

/// The columns titled as `source,target` or `city1,city2` are.
pub fn named_ends(titles: &[String]) -> Option<[usize; 2]> {
    let find = |names: &[&str]| {
        let is_named = |title: &String, name: &&str| {
            title.strip_prefix(name).is_some_and(|rest| {
                matches!(rest, "" | "id" | "node" | "nodeid" | "vertex" | "name")
            })
        };
        names.iter().find_map(|name| titles.iter().position(|title| is_named(title, name)))
    };
    find(&SOURCES).zip(find(&TARGETS)).map(Into::into).or_else(|| {
        let are_twins = |pair: &[String]| twin_stem(&pair[0], &pair[1]).is_some();
        let first = titles.windows(2).position(are_twins)?;
        let third = titles.get(first + 2).is_some_and(|third| third.ends_with(['3', 'c']));
        let is_list = NEIGHBOURS.iter().any(|start| titles[first].starts_with(start));
        (!third && !is_list).then_some([first, first + 1])
    })
}

/// What `exam1` and `exam2`, or `citya` and `cityb`, have in common.
fn twin_stem<'a>(one: &'a str, other: &str) -> Option<&'a str> {
    [['1', '2'], ['a', 'b']].into_iter().find_map(|[first, second]| {
        one.strip_suffix(first)
            .filter(|stem| !stem.is_empty() && other.strip_suffix(second) == Some(stem))
    })
}

/// Whether the first row gives titles to an edge's two ends.
pub fn names_ends(listing: &Listing) -> bool {
    listing.row(0).is_some_and(|row| named_ends(&titles_of(listing, row)).is_some())
}

/// Whether the second column is titled as a list of neighbours.
pub fn lists_neighbours(titles: &[String]) -> bool {
    titles.get(1).is_some_and(|title| NEIGHBOURS.iter().any(|start| title.starts_with(start)))
}
