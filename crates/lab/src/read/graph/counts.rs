//! The line of a programming judge's input that counts the vertices and the edges.

use super::listing::{Counts, Listing, Row, Style};
use crate::read::{FirstLine, ReadError, ReadOptions};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Verdict {
    Counts,
    Data,
    Either,
}

/// What the rows after a line come to.
struct Rest {
    rows: u64,
    edges: u64,
    cells: u64,
    /// The fewest vertices that they can be among.
    vertices: u64,
    has_zero: bool,
    has_names: bool,
}

impl Rest {
    fn of(listing: &Listing, start: usize) -> Self {
        let rows = listing.rows().skip(start);
        let mut is_seen = vec![false; listing.words.len()];
        let ends = rows.clone().flat_map(|row| row.cells.iter().take(2));
        let ends: Vec<_> =
            ends.filter(|&&word| !std::mem::replace(&mut is_seen[word], true)).collect();
        let numbers: Option<Vec<_>> = ends.iter().map(|&&word| listing.whole(word)).collect();
        let has_zero = numbers.iter().flatten().any(|&number| number == 0);
        let span = |numbers: &Vec<u64>| {
            numbers.iter().max().map_or(0, |most| most.saturating_add(has_zero.into()))
        };
        Self {
            rows: rows.clone().count() as u64,
            edges: rows.clone().filter(|row| row.cells.len() > 1).count() as u64,
            cells: rows.map(|row| row.cells.len() as u64).sum(),
            vertices: numbers.as_ref().map_or(ends.len() as u64, span),
            has_zero,
            has_names: numbers.is_none(),
        }
    }

    /// Whether they list so many edges, a row each or as the neighbours of each vertex.
    fn lists(&self, vertices: u64, edges: u64) -> bool {
        let arcs = edges.saturating_mul(2);
        edges == self.edges
            || (self.rows == vertices
                && [self.cells, self.cells - self.rows.min(self.cells)].contains(&arcs))
    }
}

/// Takes out the counts at the top, and the `0 0` that ends a judge's input.
pub fn take(
    listing: &mut Listing,
    options: &ReadOptions,
    has_header: bool,
) -> Result<(), ReadError> {
    drop_terminator(listing);
    let numbers = |index| {
        let row = listing.row(index).filter(|row| {
            matches!(row.style, Style::Spaces | Style::Cells) && row.cells.len() < 4
        })?;
        row.cells.iter().map(|&word| listing.whole(word)).collect::<Option<Vec<_>>>()
    };
    let (Some(first), Some(top)) = (listing.row(0), numbers(0)) else {
        return match options.first_line {
            Some(FirstLine::Counts) => Err(not_counts(listing.row(0).map_or(1, |row| row.line))),
            _ => Ok(()),
        };
    };
    let is_told = options.first_line == Some(FirstLine::Counts);
    if options.first_line == Some(FirstLine::Data) || (listing.counts.is_some() && !is_told) {
        return Ok(());
    }
    let are_exact = |vertices, edges| {
        let rest = Rest::of(listing, 2);
        rest.edges > 0 && rest.vertices <= vertices && rest.lists(vertices, edges)
    };
    let (lines, vertices, edges, verdict) = match (&top[..], numbers(1).as_deref()) {
        // The number of test cases, or the two counts on a line each.
        (&[1], Some(&[vertices, edges])) | (&[vertices], Some(&[edges]))
            if are_exact(vertices, edges) =>
        {
            (2, Some(vertices), Some(edges), Verdict::Counts)
        }
        (&[count], _) => {
            let rest = Rest::of(listing, 1);
            let is_edges = count < rest.vertices && count == rest.edges;
            (1, (!is_edges).then_some(count), is_edges.then_some(count), judge_one(count, &rest))
        }
        (&[vertices, edges], _) => {
            (1, Some(vertices), Some(edges), judge_two(listing, first, vertices, edges))
        }
        // Matrix Market gives rows, columns and entries.
        (&[vertices, columns, edges], _) if vertices == columns => {
            let rest = Rest::of(listing, 1);
            let is_exact = rest.vertices <= vertices && rest.edges == edges;
            (1, Some(vertices), Some(edges), if is_exact { Verdict::Counts } else { Verdict::Data })
        }
        _ if is_told => return Err(not_counts(first.line)),
        _ => return Ok(()),
    };
    if is_told || verdict == Verdict::Counts {
        listing.counts = Some(Counts { line: first.line, vertices, edges });
        listing.drop_first(lines);
    } else if verdict == Verdict::Either && !(has_header && options.first_line.is_some()) {
        let counted = if top.len() == 1 { "the vertices" } else { "the vertices and the edges" };
        return Err(ReadError::new(
            first.line,
            format!("{} may be a count", listing.quoted(first)),
        )
        .or_read_as(format!("It counts {counted}"), options, |options| {
            options.first_line = Some(FirstLine::Counts)
        })
        .or_read_as("It is part of the graph", options, |options| {
            options.first_line = Some(FirstLine::Data)
        })
        .or_read_as("It is something else, to be skipped", options, |options| {
            options.first_line = Some(FirstLine::Header)
        }));
    }
    Ok(())
}

fn not_counts(line: usize) -> ReadError {
    ReadError::new(line, "expected the number of vertices, and perhaps of edges")
}

fn drop_terminator(listing: &mut Listing) {
    let Some(last) = listing.rows().next_back().filter(|_| listing.len() > 1) else { return };
    let is_mark = |mark| {
        !last.cells.is_empty() && last.cells.iter().all(|&word| &listing.words[word] == mark)
    };
    let is_new = || {
        listing
            .rows()
            .rev()
            .skip(1)
            .all(|row| !row.cells.iter().take(2).any(|word| last.cells.contains(word)))
    };
    if last.style == Style::Spaces
        && (is_mark("-1")
            || (is_mark("0") && last.cells.len() > 1)
            || is_mark("EOF")
            || is_mark("END"))
        && is_new()
    {
        listing.warnings.push(format!(
            "line {}: {} is read as the end",
            last.line,
            listing.quoted(last)
        ));
        listing.drop_last();
    }
}

/// A lone number may count the vertices or the edges, or be a vertex without edges.
fn judge_one(count: u64, rest: &Rest) -> Verdict {
    match count.cmp(&rest.vertices) {
        _ if count == 0 || rest.edges == 0 => Verdict::Data,
        std::cmp::Ordering::Greater if count == rest.edges => Verdict::Either,
        std::cmp::Ordering::Less if count != rest.edges && rest.has_names => Verdict::Either,
        std::cmp::Ordering::Less if count != rest.edges => Verdict::Data,
        _ => Verdict::Counts,
    }
}

fn judge_two(listing: &Listing, first: Row, vertices: u64, edges: u64) -> Verdict {
    let rest = Rest::of(listing, 1);
    let fits = rest.vertices <= vertices;
    let is_unlike = rest.has_names || Some(first.style) != listing.style();
    let is_narrower = rest.rows > 0 && listing.rows().skip(1).all(|row| row.cells.len() > 2);
    if rest.rows == 0 {
        if edges == 0 && vertices > 1 { Verdict::Either } else { Verdict::Data }
    } else if fits && rest.lists(vertices, edges) {
        let is_repeated = || {
            listing.rows().skip(1).any(|row| first.cells.iter().all(|end| row.cells.contains(end)))
        };
        // As an edge, it would be a loop, a repeat, or the only one at a vertex past all the others.
        let is_odd = edges >= vertices || rest.has_zero || is_repeated();
        if is_odd || is_unlike || is_narrower { Verdict::Counts } else { Verdict::Either }
    } else if fits && is_unlike {
        Verdict::Counts
    } else {
        // Counts that are a little wrong, or the other way round.
        let is_past = |count: u64| count > rest.vertices.saturating_add((!rest.has_zero).into());
        let has_vertices = vertices == rest.vertices && (is_past(edges) || edges == vertices);
        let has_edges = (edges == rest.edges && is_past(edges))
            || (vertices == rest.edges && edges == rest.vertices && vertices >= edges);
        let is_near = rest.edges > 1 && (has_vertices || has_edges);
        if is_near || (fits && is_narrower) { Verdict::Either } else { Verdict::Data }
    }
}
