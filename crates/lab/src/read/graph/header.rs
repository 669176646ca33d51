//! The header that names a listing's columns.

use super::columns::{SOURCES, ends, lists_neighbours, named_ends, titles_of};
use super::listing::{Listing, Row, Style};
use super::margins::MOST_TITLES;
use crate::read::{EMPTY, FirstLine, Form, ReadError, ReadOptions, Word, unquoted};

/// Takes out a header, and leaves the columns that hold vertices. Tells whether there was one.
pub fn take(listing: &mut Listing, options: &ReadOptions) -> Result<bool, ReadError> {
    let Some(first) = listing.row(0) else { return Ok(false) };
    let titles = titles_of(listing, first);
    let has_header = match options.first_line {
        Some(FirstLine::Data) => false,
        Some(FirstLine::Header) => true,
        _ => is_header(listing, first, &titles, options)?,
    };
    if !has_header {
        return Ok(false);
    }
    let header = first.cells.to_vec();
    let widest = listing.rows().skip(1).map(|row| row.cells.len()).max().unwrap_or(0);
    let is_list = lists_neighbours(&titles);
    let ends = ends(&titles).filter(|_| options.form.is_none_or(|form| form == Form::Edges));
    let is_title = (first.style == Style::Spaces || header.len() == 1)
        && ends.is_none()
        && !is_list
        && header.len() != widest;
    if is_title
        || Some(first.style) != listing.style()
        || header.iter().all(|&word| !listing.is_text(word))
    {
        listing.skip_title();
        // A header that is beyond doubt may follow.
        let is_next =
            |next| is_header(listing, next, &titles_of(listing, next), options) == Ok(true);
        if listing.warnings.len() < MOST_TITLES && listing.row(0).is_some_and(is_next) {
            take(listing, options)?;
        }
        return Ok(true);
    }
    if ends.is_some() || is_list {
        listing.form = Some(if ends.is_some() { Form::Edges } else { Form::Adjacency });
    }
    listing.rewrite(|words, _, row, cells| {
        let cell = |column: usize| row.cells.get(column).copied().unwrap_or(EMPTY);
        match ends {
            _ if row.cells == header => {}
            Some(_)
                if row.cells.len() > header.len()
                    && row.style == Style::Spaces
                    && row.cells[header.len()..]
                        .iter()
                        .any(|&word| words[word].parse::<f64>().is_err()) =>
            {
                return Err(ReadError::new(
                    row.line,
                    "more words than titles; quote a name with a space",
                ));
            }
            Some(ends) => cells.extend(ends.map(cell)),
            None if is_list => {
                cells.push(cell(0));
                let lists =
                    Vec::from_iter(row.cells.iter().skip(1).map(|&word| words[word].to_owned()));
                cells.extend(
                    lists.iter().flat_map(|list| names_in(list)).map(|name| words.add(name)),
                );
            }
            None => cells.extend(row.cells),
        }
        Ok(())
    })?;
    Ok(true)
}

fn names_in(list: &str) -> impl Iterator<Item = &str> {
    let list = list.trim_matches(['[', ']', '{', '}']);
    let is_short = list.split(' ').all(|name| name.len() < 3 || name.parse::<u64>().is_ok());
    list.split(move |mark| ",;|".contains(mark) || (mark == ' ' && is_short)).map(unquoted)
}

fn is_header(
    listing: &Listing,
    first: Row,
    titles: &[String],
    options: &ReadOptions,
) -> Result<bool, ReadError> {
    let rest = listing.rows().skip(1).filter(|row| row.cells != first.cells);
    let is_plain = matches!(first.style, Style::Spaces | Style::Cells | Style::List);
    let are_texts = first.cells.iter().all(|&word| word == EMPTY || listing.is_text(word));
    let is_new = || {
        !rest.clone().any(|row| {
            row.cells.iter().take(MOST_TITLES).any(|word| {
                *word != EMPTY && first.cells.iter().take(MOST_TITLES).any(|title| title == word)
            })
        })
    };
    let starts_with_text = first.cells.iter().take(2).any(|&word| listing.is_text(word));
    if !is_plain || !starts_with_text || rest.clone().next().is_none() {
        return Ok(false);
    }
    if rest.clone().all(|row| row.cells.iter().take(2).all(|&word| !listing.is_text(word))) {
        // One name among numbers may be a hub, which then comes with a number.
        let is_sure = are_texts || Some(first.style) != listing.style() || first.cells.len() != 2;
        return if is_sure { Ok(true) } else { Err(doubt(listing, first, options)) };
    }
    if !is_new() {
        return Ok(false);
    }
    // `v1 v2` is an edge among `v3` and `v4`, and `a b` among `c` and `d`.
    let pattern = |word: Word| {
        let text = &listing.words[word];
        let stem = text.trim_end_matches(|digit: char| digit.is_ascii_digit());
        let stem = text.rsplit_once([' ', '_']).map_or(stem, |(stem, _)| stem);
        if stem.len() < text.len() {
            (stem, 0)
        } else if text.len() < 4 {
            ("", text.len())
        } else {
            (text, 0)
        }
    };
    let is_alike = rest
        .clone()
        .take(MOST_TITLES)
        .flat_map(|row| row.cells)
        .any(|&word| pattern(word) == pattern(first.cells[0]));
    let has_weight_title = titles.len() > 2
        && are_texts
        && rest.clone().all(|row| {
            row.cells.len() == titles.len() && !listing.is_text(row.cells[titles.len() - 1])
        });
    let is_list = lists_neighbours(titles);
    let is_named = named_ends(titles)
        .is_some_and(|[source, _]| !is_alike || SOURCES.contains(&&*titles[source]));
    if is_named || is_list || has_weight_title {
        return Ok(true);
    }
    let is_usual_pair = matches!(titles.concat().as_str(), "uv" | "xy" | "ij");
    let is_matching = rest.clone().all(|row| listing.words.are_unique(row.cells));
    if (is_alike && !is_usual_pair)
        || (is_matching && first.cells.len() > 1)
        || (!are_texts && first.style == Style::Cells)
    {
        return Ok(false);
    }
    Err(doubt(listing, first, options))
}

fn doubt(listing: &Listing, first: Row, options: &ReadOptions) -> ReadError {
    ReadError::new(first.line, format!("{} may be a header", listing.quoted(first)))
        .or_read_as("It is a header or a title", options, |options| {
            options.first_line = Some(FirstLine::Header)
        })
        .or_read_as("It is part of the graph", options, |options| {
            options.first_line = Some(FirstLine::Data)
        })
}
