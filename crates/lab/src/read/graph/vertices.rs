//! Numbering the vertices of a listing, and making its graph.

use std::collections::HashMap;

use super::listing::{Counts, Listing, Row, Style};
use super::{GraphFile, Purpose};
use crate::read::{
    Edges, Form, ReadError, ReadOptions, UnusedNumbers, Word, check_alike, likeness, quoted,
};
use crate::{Graph, GraphError};

/// A vertex's word, and the line where it first stands.
type Mention = (Word, usize);

/// Each mention's vertex, and what the vertices are called.
struct Numbering {
    vertices: Vec<u32>,
    count: u64,
    names: Vec<String>,
}

pub fn graph(
    mut listing: Listing,
    form: Form,
    options: &ReadOptions,
    purpose: Purpose,
) -> Result<GraphFile, ReadError> {
    let mentions = mentions(&listing, form)?;
    let numbers: Option<Vec<_>> = mentions.iter().map(|&(word, _)| listing.whole(word)).collect();
    let numbering = match numbers {
        Some(numbers) => by_number(&mut listing, &mentions, &numbers, options, purpose)?,
        None => by_name(&listing, &mentions, options)?,
    };
    let mut vertex_of = vec![0; listing.words.len()];
    mentions
        .iter()
        .zip(&numbering.vertices)
        .for_each(|(&(word, _), &vertex)| vertex_of[word] = vertex);
    let line =
        listing.counts.map(|counts| counts.line).or(mentions.last().map(|mention| mention.1));
    let mut edges = Edges::among(line.unwrap_or(1), numbering.count)?;
    for row in listing.rows() {
        let vertices = vertices_of(row, form);
        for (at, &to) in vertices.iter().enumerate().skip(1) {
            let from = vertices[if form == Form::Paths { at - 1 } else { 0 }];
            edges.add(row.line, [vertex_of[from], vertex_of[to]])?;
        }
    }
    if purpose == Purpose::Path && !options.undirected {
        check_direction(&mut listing, form, &edges, options)?;
    }
    let file = edges.finish();
    if let Some(Counts { line, edges: Some(declared), .. }) = listing.counts {
        let rows = listing.rows().filter(|row| row.cells.len() > 1).count() as u64;
        let found = file.graph.edge_count() as u64;
        if ![rows, found, found * 2].contains(&declared) {
            listing
                .warnings
                .push(format!("line {line}: {declared} edges are declared, {found} listed"));
        }
    }
    Ok(GraphFile {
        names: numbering.names,
        warnings: [listing.warnings, file.warnings].concat(),
        ..file
    })
}

fn vertices_of(row: Row<'_>, form: Form) -> &[Word] {
    if form == Form::Edges { &row.cells[..row.cells.len().min(2)] } else { row.cells }
}

fn mentions(listing: &Listing, form: Form) -> Result<Vec<Mention>, ReadError> {
    let mut is_seen = vec![false; listing.words.len()];
    let mut mentions = Vec::new();
    let listed = listing.vertices.iter().map(|&word| (word, 1, true));
    let used = listing
        .rows()
        .flat_map(|row| vertices_of(row, form).iter().map(move |&word| (word, row.line, false)));
    for (word, line, is_listed) in listed.chain(used) {
        if std::mem::replace(&mut is_seen[word], true) {
            continue;
        }
        if !is_listed && !listing.vertices.is_empty() {
            return Err(ReadError::new(
                line,
                format!("{} is not in the list of vertices", quoted(&listing.words[word])),
            ));
        }
        if mentions.len() == Graph::MAX_VERTICES {
            return Err(ReadError::past_limit(line, GraphError::TooManyVertices));
        }
        mentions.push((word, line));
    }
    Ok(mentions)
}

/// Refuses a name that is more likely something else.
fn check_names(listing: &Listing, mentions: &[Mention]) -> Result<(), ReadError> {
    let is_number = |&(word, _): &Mention| listing.whole(word).is_some();
    let numbers = mentions.iter().filter(|mention| is_number(mention)).count();
    // A stray word among numbers is a slip or a note, and a number among a list's names a weight.
    let is_numbered = mentions.iter().take(2).all(is_number) && numbers * 2 >= mentions.len();
    let has_text = mentions.iter().any(|&(word, _)| listing.is_text(word));
    let has_weights = listing.style() == Some(Style::Labelled)
        && listing.rows().all(|row| row.cells.first().is_some_and(|&word| listing.is_text(word)));
    for &(word, line) in mentions {
        let name = &listing.words[word];
        let fault = match listing.whole(word) {
            None if is_numbered => "is not a whole number",
            _ if has_weights && !listing.is_text(word) => {
                "may be a weight; list only the neighbours"
            }
            None if listing.vertices.is_empty() && listing.number(word).is_some() && has_text => {
                "may be a weight, in place of a vertex"
            }
            None if listing.vertices.is_empty() && holds_syntax(listing, name) => {
                "is more than a vertex; write two vertices a line"
            }
            _ => continue,
        };
        return Err(ReadError::new(line, format!("{} {fault}", quoted(name))));
    }
    Ok(())
}

fn by_name(
    listing: &Listing,
    mentions: &[Mention],
    options: &ReadOptions,
) -> Result<Numbering, ReadError> {
    check_names(listing, mentions)?;
    let (mut numbers, mut names, mut vertices) = (HashMap::new(), Vec::<String>::new(), Vec::new());
    for &(word, line) in mentions {
        let name = &listing.words[word];
        // Textbooks use a and A for two vertices.
        let key = if name.len() == 1 && options.lookalikes.is_none() {
            name.to_owned()
        } else {
            likeness(name, options)
        };
        let vertex = *numbers.entry(key).or_insert_with(|| {
            names.push(name.to_owned());
            names.len() - 1
        });
        check_alike(line, [&names[vertex], name], "vertex", options)?;
        vertices.push(vertex as u32);
    }
    let count = names.len() as u64;
    if let Some(Counts { line, vertices: Some(declared), .. }) =
        listing.counts.filter(|counts| counts.vertices != Some(count))
    {
        let cause = format!(
            "{declared} vertices are declared, {count} named; \
             give a vertex without edges a line of its own"
        );
        return Err(ReadError::new(line, cause));
    }
    Ok(Numbering { vertices, count, names })
}

/// Whether a name has what no reading took apart: a lone bracket, a link, or other vertices.
fn holds_syntax(listing: &Listing, name: &str) -> bool {
    let is_unpaired =
        |[open, close]: [char; 2]| name.matches(open).count() != name.matches(close).count();
    let is_known = |part: &str| listing.words.find(part).is_some();
    let parts = Vec::from_iter(
        name.split([',', ';', '|', ' ', '(', ')', '[', ']', ':', '=', '-'])
            .filter(|part| !part.is_empty()),
    );
    let is_weight = |part: &str| part.parse::<f64>().is_ok();
    let is_weighted = matches!(parts[..], [vertex, weight] if is_known(vertex) && is_weight(weight))
        && !name.contains('-')
        && listing.style() != Some(Style::Cells);
    [['(', ')'], ['[', ']'], ['{', '}'], ['<', '>']].into_iter().any(is_unpaired)
        || ["->", "<-", " = "].iter().any(|link| name.contains(link))
        || (name.contains(": ") && parts.iter().any(|part| is_known(part)))
        || !name.contains(|mark: char| !mark.is_ascii_punctuation())
        || is_weighted
        || (parts != [name]
            && !parts.is_empty()
            && parts.iter().all(|part| is_known(part))
            && !name.contains('-'))
}

fn by_number(
    listing: &mut Listing,
    mentions: &[Mention],
    numbers: &[u64],
    options: &ReadOptions,
    purpose: Purpose,
) -> Result<Numbering, ReadError> {
    let mut used = numbers.to_vec();
    used.sort_unstable();
    used.dedup();
    let first = u64::from(used.first() != Some(&0));
    let span = used.last().map_or(0, |&last| (last - first).saturating_add(1));
    let line_of = |number: Option<&u64>| {
        numbers.iter().position(|other| Some(other) == number).map_or(1, |at| mentions[at].1)
    };
    let line = line_of(used.last());
    let declared = listing.counts.and_then(|counts| counts.vertices);
    let unused = span - used.len() as u64;
    let gap =
        (first..).zip(&used).find(|(number, used)| number != *used).map_or(0, |(number, _)| number);
    let unused_text = format!(
        "{unused} of the numbers up to {} {} unused, such as {gap}",
        used.last().unwrap_or(&0),
        if unused == 1 { "is" } else { "are" }
    );
    let keeps = match (options.unused_numbers, declared) {
        (_, Some(declared)) if span <= declared => true,
        (_, Some(declared)) if used.len() as u64 == declared && unused > 0 => false,
        (_, Some(declared)) => {
            return Err(ReadError::new(
                line,
                format!("vertex {} is past the {declared} that are declared", used[used.len() - 1]),
            ));
        }
        (Some(choice), _) => choice == UnusedNumbers::Keep,
        _ if unused == 0 || !listing.vertices.is_empty() => false,
        _ if unused > used.len() as u64 => {
            listing
                .warnings
                .push(format!("line {line}: {unused_text}; only those in use are vertices"));
            false
        }
        _ if purpose == Purpose::Colouring => {
            listing
                .warnings
                .push(format!("line {line}: {unused_text}; each is a vertex without edges"));
            true
        }
        _ => {
            return Err(ReadError::new(line, unused_text)
                .or_read_as("Only the numbers in use are vertices", options, |options| {
                    options.unused_numbers = Some(UnusedNumbers::Drop)
                })
                .or_read_as("Each unused number is a vertex without edges", options, |options| {
                    options.unused_numbers = Some(UnusedNumbers::Keep)
                }));
        }
    };
    if keeps {
        let count = declared.unwrap_or(span);
        Edges::among(listing.counts.map_or(line, |counts| counts.line), count)?;
        used = (first..first + count).collect();
    }
    let vertices =
        numbers.iter().map(|number| used.partition_point(|other| other < number) as u32).collect();
    let counts_from_one = (1..).zip(&used).all(|(number, &used)| number == used);
    let names = if counts_from_one { vec![] } else { used.iter().map(u64::to_string).collect() };
    Ok(Numbering { vertices, count: used.len() as u64, names })
}

/// The search takes every edge either way, which is wrong for a directed graph.
fn check_direction(
    listing: &mut Listing,
    form: Form,
    edges: &Edges,
    options: &ReadOptions,
) -> Result<(), ReadError> {
    if !listing.is_directed && form != Form::Adjacency {
        return Ok(());
    }
    let line = listing.row(0).map_or(1, |row| row.line);
    match edges.one_way_and_two_way() {
        [0, _] => Ok(()),
        // Lists may give each edge once, but then none twice.
        [_, 0] if !listing.is_directed => {
            listing.warnings.push(format!(
                "line {line}: each edge is listed one way, and is read as going both ways"
            ));
            Ok(())
        }
        _ => Err(ReadError::new(
            line,
            "the graph is directed, and paths are found only in undirected graphs",
        )
        .or_read_as("Let every edge go both ways", options, |options| options.undirected = true)),
    }
}
