//! What a row of three words or more is: an edge and its weight, a vertex's neighbours, or a path.

use std::collections::HashSet;

use super::listing::{Listing, Row, Style};
use crate::read::{EMPTY, Form, ReadError, ReadOptions, Word};

pub fn of(listing: &mut Listing, options: &ReadOptions) -> Result<Form, ReadError> {
    if listing.rows().any(|row| row.cells.contains(&EMPTY)) {
        listing.rewrite(|_, _, row, cells| {
            cells.extend(row.cells.iter().filter(|&&word| word != EMPTY));
            Ok(())
        })?;
    }
    require_one_style(listing)?;
    require_an_edge(listing, options)?;
    let Some(wide) = listing.rows().find(|row| row.cells.len() > 2) else {
        return Ok(if listing.style() == Some(Style::Labelled) {
            Form::Adjacency
        } else {
            Form::Edges
        });
    };
    let form = match (options.form, listing.form) {
        (Some(form), _) => form,
        (_, Some(Form::Paths)) => of_chains(listing, wide, options)?,
        (_, Some(form)) => form,
        _ if wide.style == Style::Labelled => Form::Adjacency,
        _ => of_rows(listing, wide, options)?,
    };
    if form == Form::Edges && options.form.is_none() {
        listing.warnings.push(format!(
            "line {}: weights are ignored, and whatever else follows an edge's two vertices",
            wide.line
        ));
    }
    Ok(form)
}

/// Lines such as `AB` or `A/B` are more likely edges in an unknown form than so many lone vertices.
fn require_an_edge(listing: &Listing, options: &ReadOptions) -> Result<(), ReadError> {
    let is_told =
        options.form.is_some() || listing.counts.is_some() || !listing.vertices.is_empty();
    let is_lone = |row: Row| row.style == Style::Spaces && row.cells.len() == 1;
    match listing.rows().find(|row| row.cells.iter().any(|&word| listing.words[word].len() > 1)) {
        Some(row) if !is_told && listing.rows().all(is_lone) => {
            let cause = format!(
                "{} is one name, which may be two; put a space or a comma between the vertices",
                listing.quoted(row)
            );
            Err(ReadError::new(row.line, cause).or_read_as(
                "Each line is a vertex, and there are no edges",
                options,
                |options| options.form = Some(Form::Edges),
            ))
        }
        _ => Ok(()),
    }
}

/// A row that is written unlike the others is an edge only if its vertices are known from them.
fn require_one_style(listing: &Listing) -> Result<(), ReadError> {
    let style = listing.style();
    let is_stray = |row: &Row| {
        if let &[word] = row.cells
            && let Some((one, other)) = listing.words[word].split_once(['-', '–'])
            && listing.words.are_unique(&[word])
        {
            return [one, other]
                .iter()
                .any(|end| !end.is_empty() && listing.words.find(end).is_some());
        }
        let is_new = |&word: &Word| listing.is_text(word) && listing.words.are_unique(&[word]);
        let is_plain = |style| matches!(style, Some(Style::Spaces | Style::Cells));
        let is_other_syntax =
            row.cells.len() > 2 && !(is_plain(style) && is_plain(Some(row.style)));
        style.is_some_and(|style| style != row.style)
            && (row.cells.len() > 1 || row.style == Style::Labelled)
            && (is_other_syntax || row.cells.iter().any(is_new))
    };
    match listing.rows().find(is_stray) {
        Some(row) => Err(ReadError::new(
            row.line,
            format!(
                "{} is not written like the other lines; quote a name with a space, \
                 or begin a comment with #",
                listing.quoted(row)
            ),
        )),
        None => Ok(()),
    }
}

/// How well the rows do as adjacency lists.
struct Lists {
    /// No vertex has two rows, and no row has a word twice.
    are_possible: bool,
    /// Every neighbour has a row too.
    are_closed: bool,
    are_symmetric: bool,
}

impl Lists {
    fn of(listing: &Listing) -> Self {
        let mut heads = HashSet::new();
        let is_distinct = |row: Row| HashSet::<_>::from_iter(row.cells).len() == row.cells.len();
        let are_possible =
            listing.rows().all(|row| heads.insert(row.cells.first()) && is_distinct(row));
        let arcs = listing
            .rows()
            .flat_map(|row| row.cells.iter().skip(1).map(move |to| (&row.cells[0], to)));
        let are_closed = are_possible && arcs.clone().all(|(_, to)| heads.contains(&Some(to)));
        let are_symmetric = are_closed && {
            let all: HashSet<_> = arcs.collect();
            all.iter().all(|&(from, to)| all.contains(&(to, from)))
        };
        Self { are_possible, are_closed, are_symmetric }
    }
}

/// Programs print a vertex's neighbours as a linked list, with the same arrows as a path.
fn of_chains(listing: &Listing, wide: Row, options: &ReadOptions) -> Result<Form, ReadError> {
    match Lists::of(listing) {
        Lists { are_symmetric: true, .. } => Ok(Form::Adjacency),
        Lists { are_possible: true, .. } if listing.is_directed && listing.len() > 1 => Err(doubt(
            listing,
            wide,
            "a path or an adjacency list",
            &[Form::Paths, Form::Adjacency],
            options,
        )),
        _ => Ok(Form::Paths),
    }
}

fn of_rows(listing: &Listing, wide: Row, options: &ReadOptions) -> Result<Form, ReadError> {
    let lists = Lists::of(listing);
    let ends = listing.rows().flat_map(|row| row.cells.iter().take(2));
    let extras = listing.rows().flat_map(|row| row.cells.iter().skip(2));
    let widths: HashSet<_> =
        listing.rows().map(|row| row.cells.len()).filter(|&width| width > 1).collect();
    let are_triples = widths.iter().all(|&width| width == 3);
    let has_names = ends.clone().any(|&word| listing.is_text(word));
    let are_weights = extras.clone().all(|&word| !listing.is_text(word));
    let ends: HashSet<_> = ends.collect();
    let has_vertex_extras = extras.clone().any(|word| ends.contains(word));
    let is_counted =
        listing.counts.is_some_and(|counts| counts.edges == Some(listing.len() as u64));
    // No vertex is a fraction, a number among names, or a word among numbers.
    let are_foreign = match has_names {
        true => are_weights && !has_vertex_extras,
        false => {
            extras.clone().any(|&word| listing.whole(word).is_none())
                && (widths.len() == 1 || are_weights)
        }
    };
    let has_gaps = || {
        let numbers: HashSet<_> = listing
            .rows()
            .flat_map(|row| row.cells)
            .filter_map(|&word| listing.whole(word))
            .collect();
        let span = numbers.iter().max().zip(numbers.iter().min()).map(|(most, least)| most - least);
        span.is_some_and(|span| span >= numbers.len() as u64)
    };
    // Words of other lengths may be the halves of a name, or no names at all.
    let are_one_length = || {
        listing
            .rows()
            .flat_map(|row| row.cells)
            .all(|&word| listing.words[word].len() == listing.words[wide.cells[0]].len())
    };
    let has_row_each =
        listing.counts.is_some_and(|counts| counts.vertices == Some(listing.len() as u64));
    let is_bracketed = matches!(wide.style, Style::Tuple | Style::List);
    let may_have_degrees = widths.len() > 1 || has_row_each;
    let has_degrees = may_have_degrees
        && (holds_degrees(listing, 0) || (!are_triples && holds_degrees(listing, 1)));
    let has_strays = || listing.len() > 1 && has_gaps() && !lists.are_closed;
    let are_weighted = are_triples
        && are_weights
        && (!lists.are_possible || is_counted || is_bracketed || has_strays());
    let are_whole_names = || lists.are_closed || wide.style == Style::Cells || are_one_length();
    let are_neighbours = (lists.are_closed && !are_triples)
        || if has_names { has_vertex_extras && are_whole_names() } else { widths.len() > 1 };
    if lists.are_symmetric {
        Ok(Form::Adjacency)
    } else if has_degrees {
        Err(ReadError::new(wide.line, "each line seems to count its neighbours; remove the counts"))
    } else if are_triples && has_row_numbers(listing) {
        let cause = "the first column may number the edges; title the others source and target";
        Err(ReadError::new(wide.line, cause).or_read_as(
            "The first two columns are the vertices",
            options,
            |options| options.form = Some(Form::Edges),
        ))
    } else if are_foreign || are_weighted {
        Ok(Form::Edges)
    } else if are_neighbours && lists.are_possible && !is_bracketed && listing.len() > 1 {
        Ok(Form::Adjacency)
    } else {
        let forms = [Form::Adjacency, Form::Edges, Form::Paths];
        Err(doubt(listing, wide, "an adjacency list, or an edge and its weight", &forms, options))
    }
}

fn whole_at(listing: &Listing, row: Row, column: usize) -> Option<u64> {
    listing.whole(*row.cells.get(column)?)
}

/// Whether a column counts the cells after it.
fn holds_degrees(listing: &Listing, column: usize) -> bool {
    listing.rows().all(|row| {
        whole_at(listing, row, column)
            .is_some_and(|degree| degree == (row.cells.len() - column - 1) as u64)
    })
}

/// Whether the first column counts the rows, and would make a loop or join numbers to names.
fn has_row_numbers(listing: &Listing) -> bool {
    let counts_from = |first: u64| {
        (first..).zip(listing.rows()).all(|(number, row)| whole_at(listing, row, 0) == Some(number))
    };
    let is_odd =
        |row: Row| matches!(row.cells, &[one, other, _] if one == other || listing.is_text(other));
    listing.len() > 1 && (counts_from(0) || counts_from(1)) && listing.rows().any(is_odd)
}

fn doubt(
    listing: &Listing,
    row: Row,
    readings: &str,
    forms: &[Form],
    options: &ReadOptions,
) -> ReadError {
    let doubt = ReadError::new(row.line, format!("{} may be {readings}", listing.quoted(row)));
    forms.iter().fold(doubt, |doubt, &form| {
        let label = match form {
            Form::Edges => "Each line is an edge, and what follows its two vertices is ignored",
            Form::Paths => "Each line is a path",
            _ => "Each line is a vertex and its neighbours",
        };
        doubt.or_read_as(label, options, |options| options.form = Some(form))
    })
}
