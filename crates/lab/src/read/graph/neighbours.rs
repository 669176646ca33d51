//! Adjacency lists without their vertices, where a row's place says whose neighbours it holds.

use std::collections::BTreeSet;

use super::listing::{Listing, Style};
use crate::read::{Form, ReadError, ReadOptions};

/// If the listing is such lists, puts each row's vertex in front of it.
pub fn convert(listing: &mut Listing, options: &ReadOptions) -> Result<bool, ReadError> {
    let is_told = options.form == Some(Form::Neighbours);
    let rows = listing.len() as u64;
    let is_counted = listing.counts.is_some_and(|counts| counts.vertices == Some(rows));
    let is_nested = listing.rows().all(|row| row.style == Style::List);
    let is_plain = listing.rows().all(|row| matches!(row.style, Style::Spaces | Style::Cells));
    if !is_told
        && (options.form.or(listing.form).is_some()
            || rows == 0
            || !(is_nested || is_counted && is_plain))
    {
        return Ok(false);
    }
    let line = listing.row(0).map_or(1, |row| row.line);
    let Some((first, arcs)) = arcs(listing) else {
        let cause = format!(
            "the neighbours in {rows} rows must be numbers below {rows}, or from 1 to {rows}"
        );
        return if is_told { Err(ReadError::new(line, cause)) } else { Ok(false) };
    };
    let is_symmetric = arcs.iter().all(|&[from, to]| from != to && arcs.contains(&[to, from]));
    let widths: BTreeSet<_> = listing.rows().map(|row| row.cells.len()).collect();
    let are_pairs = widths.iter().eq(&[2]);
    let are_the_same_edges = || {
        let pairs = listing
            .rows()
            .filter_map(|row| Some([listing.whole(row.cells[0])?, listing.whole(row.cells[1])?]));
        arcs == pairs.flat_map(|[one, other]| [[one, other], [other, one]]).collect()
    };
    let is_sure = is_told || (is_symmetric && !are_pairs) || widths.contains(&0);
    let is_possible = if are_pairs {
        is_symmetric && !are_the_same_edges()
    } else {
        is_nested && widths.len() > 1
    };
    if !is_sure && is_possible {
        let other = if are_pairs {
            ("Each row is an edge", Form::Edges)
        } else {
            ("Each row is a vertex and its neighbours", Form::Adjacency)
        };
        return Err(ReadError::new(
            line,
            "it may be adjacency lists, in the order of the vertices",
        )
        .or_read_as(
            format!("The first row is the neighbours of vertex {first}, and so on"),
            options,
            |options| options.form = Some(Form::Neighbours),
        )
        .or_read_as(other.0, options, |options| options.form = Some(other.1)));
    }
    if is_sure {
        listing.rewrite(|words, index, row, cells| {
            cells.push(words.add(&(first + index as u64).to_string()));
            cells.extend(row.cells);
            Ok(())
        })?;
    }
    Ok(is_sure)
}

/// The first row's vertex, 0 or 1, and each vertex with each of its neighbours.
fn arcs(listing: &Listing) -> Option<(u64, BTreeSet<[u64; 2]>)> {
    let rows = listing.len() as u64;
    if rows > crate::Graph::MAX_VERTICES as u64 {
        return None;
    }
    let from = |first: u64| {
        let numbered = (first..).zip(listing.rows());
        let arcs = numbered.flat_map(|(from, row)| row.cells.iter().map(move |&word| (from, word)));
        let arc = |(from, word)| {
            Some([from, listing.whole(word).filter(|to| (first..first + rows).contains(to))?])
        };
        Some((first, arcs.map(arc).collect::<Option<BTreeSet<_>>>()?))
    };
    let is_symmetric = |(_, arcs): &(u64, BTreeSet<[u64; 2]>)| {
        arcs.iter().all(|&[from, to]| arcs.contains(&[to, from]))
    };
    [0, 1].into_iter().filter_map(from).min_by_key(|reading| !is_symmetric(reading))
}
