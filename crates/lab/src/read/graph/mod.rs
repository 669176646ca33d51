//! Graphs from text.
//!
//! DIMACS and TSPLIB say what each line is. Any other text becomes a `Listing`, rows of words, by
//! one of three syntaxes. Its header, its counts, its form and its vertices are then found in turn.

mod columns;
mod counts;
mod dimacs;
mod dot;
mod form;
mod header;
mod listing;
mod literal;
mod margins;
mod matrix;
mod neighbours;
mod plain;
mod tokens;
mod tsplib;
mod value;
mod vertices;

use self::listing::Listing;
use super::{Form, ReadError, ReadOptions, lines, require_text};
use crate::Graph;

/// A graph as it was read.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct GraphFile {
    /// The graph.
    pub graph: Graph,
    /// What the file calls each vertex. Empty where it numbers them from 1.
    pub names: Vec<String>,
    /// What was odd but did not stop the reading.
    pub warnings: Vec<String>,
}

/// An edge's direction and a vertex without edges decide whether there is a path, but never how
/// many colours are needed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    Colouring,
    Path,
}

/// Reads DIMACS, TSPLIB, DOT, edge lists, adjacency lists and matrices, whichever the text is.
pub fn read_graph(text: &str) -> Result<GraphFile, ReadError> {
    read_graph_with(text, &ReadOptions::default())
}

/// The same, with what the text leaves open settled.
pub fn read_graph_with(text: &str, options: &ReadOptions) -> Result<GraphFile, ReadError> {
    Ok(read(text, options, Purpose::Colouring)?.0)
}

/// The graph, and the edges that a path must use.
pub fn read(
    text: &str,
    options: &ReadOptions,
    purpose: Purpose,
) -> Result<(GraphFile, Vec<[u32; 2]>), ReadError> {
    require_text(text)?;
    let is_comment = |line: &str| line.starts_with(['#', '%']) || line.starts_with("//");
    let content = lines(text).filter(|(_, line)| !is_comment(line));
    refuse_other_formats(content.clone())?;
    if tsplib::recognises(content.clone()) {
        return tsplib::read(content);
    }
    if dimacs::recognises(content.clone()) {
        return Ok((dimacs::read(content)?, vec![]));
    }
    let mut listing = if dot::recognises(text) {
        dot::read(text)?
    } else if literal::recognises(content.clone()) {
        literal::read(text)?
    } else {
        plain::read(content)?
    };
    let form = form_of(&mut listing, options)?;
    Ok((vertices::graph(listing, form, options, purpose)?, vec![]))
}

/// Leaves only rows of the form that it returns.
fn form_of(listing: &mut Listing, options: &ReadOptions) -> Result<Form, ReadError> {
    if listing.len() == 0 && listing.vertices.is_empty() && listing.counts.is_none() {
        return Err(ReadError::new(1, "no graph: expected DIMACS .col, or two vertices a line"));
    }
    margins::skip_titles(listing, options);
    margins::skip_total(listing);
    if matrix::convert(listing, options)? {
        return Ok(Form::Adjacency);
    }
    let has_header = header::take(listing, options)?;
    counts::take(listing, options, has_header)?;
    if neighbours::convert(listing, options)? {
        return Ok(Form::Adjacency);
    }
    form::of(listing, options)
}

fn refuse_other_formats<'a>(
    lines: impl Iterator<Item = (usize, &'a str)>,
) -> Result<(), ReadError> {
    for (line, text) in lines.take(3) {
        let text = text.chars().take(20).collect::<String>().to_lowercase();
        let starts = [
            ("<?xml", "XML"),
            ("<graphml", "GraphML"),
            ("<gexf", "GEXF"),
            ("graph [", "GML"),
            ("*vertices", "Pajek"),
            (">>graph6", "graph6"),
            ("graph td", "Mermaid"),
            ("graph lr", "Mermaid"),
            ("flowchart ", "Mermaid"),
        ];
        // Inside DOT, `graph [` sets attributes.
        if text.contains('{') {
            break;
        }
        if let Some((_, format)) = starts.iter().find(|(start, _)| text.starts_with(start)) {
            return Err(ReadError::new(line, format!("{format} is not read; export an edge list")));
        }
    }
    Ok(())
}
