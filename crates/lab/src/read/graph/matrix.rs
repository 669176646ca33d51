//! Adjacency matrices, with or without labels.

use std::collections::HashSet;

use super::listing::{Listing, Row, Style};
use crate::read::{EMPTY, FirstLine, Form, ReadError, ReadOptions, Word, quoted};

const NO_EDGE: [&str; 8] = ["", "-", ".", "inf", "∞", "false", "none", "null"];

/// Where the matrix lies in the listing.
#[derive(Clone, Copy)]
struct Frame {
    /// Its first row. Above it are a title or a count, and then the columns' labels.
    top: usize,
    has_column_labels: bool,
    has_row_labels: bool,
    size: usize,
}

/// If the listing is a matrix, turns it into adjacency lists.
pub fn convert(listing: &mut Listing, options: &ReadOptions) -> Result<bool, ReadError> {
    let is_told = options.form == Some(Form::Matrix);
    if !is_told && options.form.or(listing.form).is_some() {
        return Ok(false);
    }
    spread_digits(listing)?;
    let frames = (0..listing.len().min(3)).flat_map(|top| {
        let size = listing.len() - top;
        [[true, true], [true, false], [false, false], [false, true]].map(
            |[has_column_labels, has_row_labels]| Frame {
                top,
                has_column_labels,
                has_row_labels,
                size,
            },
        )
    });
    let frames: Vec<_> = frames.filter(|frame| frame.fits(listing, options)).collect();
    let Some(&frame) = frames
        .iter()
        .find(|frame| frame.is_convincing(listing))
        .or(frames.first().filter(|_| is_told))
    else {
        return match frames.iter().find(|frame| frame.is_possible(listing)) {
            Some(frame) => Err(frame.doubt(listing, options)),
            None if is_told || has_binary_rows(listing) => Err(flaw(listing)),
            None => Ok(false),
        };
    };
    if !frame.is_binary(listing) {
        frame.check_weights(listing, options)?;
    }
    frame.convert(listing).map(|()| true)
}

/// Splits rows such as `0110` into cells.
fn spread_digits(listing: &mut Listing) -> Result<(), ReadError> {
    let size = listing
        .rows()
        .next_back()
        .and_then(|row| row.cells.first())
        .map_or(0, |&word| listing.words[word].len());
    let is_digits = |row: Row| matches!(row.cells, &[word] if listing.words[word].len() == size && listing.words[word].bytes().all(|digit| b"01".contains(&digit)));
    let Some(top @ ..=1) = listing.len().checked_sub(size) else { return Ok(()) };
    if size < 2 || !listing.rows().skip(top).all(is_digits) {
        return Ok(());
    }
    listing.rewrite(|words, index, row, cells| {
        match index < top {
            true => cells.extend(row.cells),
            false => cells.extend(
                words[row.cells[0]].to_owned().matches(['0', '1']).map(|digit| words.add(digit)),
            ),
        }
        Ok(())
    })
}

/// Rows of 0 and 1 are no list of edges or neighbours, even if they are no sound matrix.
fn has_binary_rows(listing: &Listing) -> bool {
    let is_binary = |row: &Row| {
        row.cells.iter().filter(|&&word| matches!(listing.whole(word), Some(0 | 1))).count() > 2
    };
    let binary = listing.rows().filter(is_binary).count();
    let is_wide = listing.rows().any(|row| row.cells.len() > 3);
    binary > 1
        && binary * if is_wide { 2 } else { 1 } >= listing.len()
        && !super::header::names_ends(listing)
}

/// Why such rows are no matrix.
fn flaw(listing: &Listing) -> ReadError {
    let mut entries = listing
        .rows()
        .skip(1)
        .flat_map(|row| row.cells.iter().skip(1).map(move |&word| (row.line, word)));
    if let Some((line, word)) = entries.find(|&(_, word)| is_edge(listing, word).is_none()) {
        return ReadError::new(
            line,
            format!("{} is no entry of an adjacency matrix", quoted(&listing.words[word])),
        );
    }
    let width = listing.row(listing.len() / 2).map_or(0, |row| row.cells.len());
    let odd = listing.rows().skip(1).find(|row| row.cells.len() != width).or(listing.row(0));
    let cause = format!(
        "an adjacency matrix is a square, with the same labels on both sides; here are {} rows, most of {width} cells",
        listing.len()
    );
    ReadError::new(odd.map_or(1, |row| row.line), cause)
}

/// Whether an entry stands for an edge. `None` if it is no entry.
fn is_edge(listing: &Listing, word: Word) -> Option<bool> {
    let text = &listing.words[word];
    let is_in = |words: &[&str]| words.iter().any(|word| word.eq_ignore_ascii_case(text));
    match listing.number(word) {
        Some(weight) => Some(weight != 0.0 && weight != -1.0),
        None if is_in(&["true", "x"]) => Some(true),
        None => is_in(&NO_EDGE).then_some(false),
    }
}

impl Frame {
    fn rows(self, listing: &Listing) -> impl Iterator<Item = Row<'_>> + Clone {
        listing.rows().skip(self.top)
    }

    fn entries(self, row: Row<'_>) -> &[Word] {
        row.cells.get(usize::from(self.has_row_labels)..).unwrap_or_default()
    }

    fn entry(self, listing: &Listing, row: usize, column: usize) -> Word {
        let entries = listing.row(self.top + row).map_or(&[][..], |row| self.entries(row));
        entries.get(column).copied().unwrap_or(EMPTY)
    }

    /// The labels over the columns, without the corner.
    fn column_labels(self, listing: &Listing) -> Option<&[Word]> {
        let cells = listing.row(self.top.checked_sub(1)?)?.cells;
        let corner = cells
            .len()
            .checked_sub(self.size)
            .filter(|&corner| corner <= usize::from(self.has_row_labels))?;
        Some(&cells[corner..])
    }

    fn labels(self, listing: &Listing) -> Option<Vec<Word>> {
        match self.has_row_labels {
            true => self.rows(listing).map(|row| row.cells.first().copied()).collect(),
            false => {
                self.column_labels(listing).filter(|_| self.has_column_labels).map(<[_]>::to_vec)
            }
        }
    }

    fn fits(self, listing: &Listing, options: &ReadOptions) -> bool {
        let corner = self.top.checked_sub(1).and_then(|above| listing.row(above)?.cells.first());
        let has_corner = corner.is_some_and(|&word| {
            word == EMPTY || listing.is_text(word) && listing.words.are_unique(&[word])
        });
        // A spreadsheet's row stops at its last entry.
        let may_be_short = |row: Row| {
            self.has_column_labels && self.has_row_labels && row.style == Style::Cells && has_corner
        };
        let has_width = |row: Row| {
            self.entries(row).len() == self.size
                || (may_be_short(row) && self.entries(row).len() < self.size)
        };
        let is_above = |row: Row| {
            let is_count = row.cells.len() < 3
                && row.cells.first().and_then(|&word| listing.whole(word))
                    == Some(self.size as u64);
            is_count
                || options.first_line == Some(FirstLine::Header)
                || row
                    .cells
                    .first()
                    .is_some_and(|&word| listing.is_text(word) && listing.words.are_unique(&[word]))
        };
        if (self.has_column_labels && self.column_labels(listing).is_none())
            || !self.rows(listing).all(has_width)
        {
            return false;
        }
        let labels = self.labels(listing).unwrap_or_default();
        let distinct: HashSet<_> = labels.iter().collect();
        let columns =
            self.column_labels(listing).filter(|_| self.has_column_labels).unwrap_or(&labels);
        distinct.len() == labels.len()
            && distinct == columns.iter().collect()
            && listing.rows().take(self.top - usize::from(self.has_column_labels)).all(is_above)
            && self
                .rows(listing)
                .all(|row| self.entries(row).iter().all(|&word| is_edge(listing, word).is_some()))
    }

    fn is_binary(self, listing: &Listing) -> bool {
        self.rows(listing)
            .flat_map(|row| self.entries(row))
            .all(|&word| listing.number(word).is_none_or(|entry| entry == 0.0 || entry == 1.0))
    }

    fn has_empty_diagonal(self, listing: &Listing) -> bool {
        (0..self.size).all(|at| is_edge(listing, self.entry(listing, at, at)) == Some(false))
    }

    fn is_symmetric(self, listing: &Listing) -> bool {
        let entry = |row, column| self.entry(listing, row, column);
        (0..self.size).all(|row| (0..row).all(|column| entry(row, column) == entry(column, row)))
    }

    fn has_text_labels(self, listing: &Listing) -> bool {
        self.labels(listing).is_some_and(|labels| labels.iter().all(|&word| listing.is_text(word)))
    }

    /// Whether no other form could be meant. Two rows of two are two edges, as a rule.
    fn is_convincing(self, listing: &Listing) -> bool {
        let is_regular = || {
            self.is_symmetric(listing)
                && (self.has_empty_diagonal(listing) || self.is_binary(listing))
        };
        let is_directed = || {
            self.has_empty_diagonal(listing)
                && (self.is_binary(listing) || self.size > 3 && self.has_repeats(listing))
        };
        let are_labels_twice =
            self.has_column_labels && self.has_row_labels && self.has_text_labels(listing);
        let has_edge = || {
            self.rows(listing)
                .flat_map(|row| self.entries(row))
                .any(|&word| is_edge(listing, word) == Some(true))
        };
        match self.size {
            _ if self.has_row_labels
                && self.rows(listing).any(|row| row.cells.len() <= self.size)
                && !has_edge() =>
            {
                false
            }
            ..=1 => false,
            2 => {
                (self.has_row_labels && self.has_column_labels
                    || self.top > 0
                        && !self.has_column_labels
                        && listing.row(0).is_some_and(|row| row.cells.len() == 1))
                    && is_regular()
            }
            _ => {
                are_labels_twice && self.rows(listing).any(|row| row.cells.len() > 2)
                    || is_regular()
                    || is_directed()
            }
        }
    }

    fn has_repeats(self, listing: &Listing) -> bool {
        self.rows(listing).any(|row| HashSet::<_>::from_iter(row.cells).len() < row.cells.len())
    }

    fn is_possible(self, listing: &Listing) -> bool {
        self.size > 2
            && (self.is_binary(listing)
                && self.rows(listing).any(|row| self.entries(row).len() > 2)
                || self.size > 3 && self.has_empty_diagonal(listing) && !self.has_row_labels)
    }

    fn doubt(self, listing: &Listing, options: &ReadOptions) -> ReadError {
        let line = listing.row(self.top).map_or(1, |row| row.line);
        ReadError::new(line, "it may be an adjacency matrix, but is not symmetric")
            .or_read_as("An adjacency matrix", options, |options| options.form = Some(Form::Matrix))
            .or_read_as("Each line is an edge", options, |options| options.form = Some(Form::Edges))
    }

    /// Programs write a huge weight where there is no edge.
    fn check_weights(self, listing: &mut Listing, options: &ReadOptions) -> Result<(), ReadError> {
        let line = listing.row(self.top).map_or(1, |row| row.line);
        let entries = self.rows(listing).flat_map(|row| self.entries(row));
        let most = entries.filter_map(|&word| listing.number(word)).fold(0.0, f64::max);
        if options.form.is_none() && ([99.0, 999.0, 9999.0].contains(&most) || most >= 99_999.0) {
            return Err(ReadError::new(
                line,
                format!("{} may stand for no edge; if so, write 0", quoted(&most.to_string())),
            )
            .or_read_as("It is an edge's weight", options, |options| {
                options.form = Some(Form::Matrix)
            }));
        }
        listing
            .warnings
            .push(format!("line {line}: weights are ignored; each entry but 0 and -1 is an edge"));
        Ok(())
    }

    fn convert(self, listing: &mut Listing) -> Result<(), ReadError> {
        let labels = self
            .labels(listing)
            .or_else(|| (listing.vertices.len() == self.size).then(|| listing.vertices.clone()));
        let labels = labels.unwrap_or_else(|| {
            (1..=self.size).map(|number| listing.words.add(&number.to_string())).collect()
        });
        let columns = self
            .column_labels(listing)
            .filter(|_| self.has_column_labels)
            .unwrap_or(&labels)
            .to_vec();
        let are_edges: Vec<_> =
            (0..listing.words.len()).map(|word| is_edge(listing, word) == Some(true)).collect();
        let has_side = |is_side: fn(&usize, &usize) -> bool| {
            (0..self.size).any(|row| {
                (0..self.size).any(|column| {
                    is_side(&row, &column) && are_edges[self.entry(listing, row, column)]
                })
            })
        };
        // Half a matrix is a short way to write a symmetric one.
        listing.is_directed = has_side(usize::lt) && has_side(usize::gt);
        for _ in 0..self.top - usize::from(self.has_column_labels) {
            match listing.row(0).and_then(|row| listing.whole(*row.cells.first()?)) {
                Some(count) if count == self.size as u64 => listing.drop_first(1),
                _ => listing.skip_title(),
            }
        }
        listing.drop_first(self.has_column_labels.into());
        listing.rewrite(|_, index, row, cells| {
            let neighbours =
                self.entries(row).iter().zip(&columns).filter(|(entry, _)| are_edges[**entry]);
            cells.extend([labels[index]].into_iter().chain(neighbours.map(|(_, &label)| label)));
            Ok(())
        })?;
        listing.vertices = labels;
        Ok(())
    }
}
