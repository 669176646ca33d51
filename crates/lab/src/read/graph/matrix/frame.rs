//! A square of entries within a listing, and how much it looks like an adjacency matrix.

use std::collections::HashSet;

use crate::read::graph::listing::{Listing, Row, Style};
use crate::read::{EMPTY, FirstLine, ReadOptions, Word};

const NO_EDGE: [&str; 8] = ["", "-", ".", "inf", "∞", "false", "none", "null"];

/// Where the matrix lies in the listing.
#[derive(Clone, Copy)]
pub struct Frame {
    /// Its first row. Above it are a title or a count, and then the columns' labels.
    pub top: usize,
    pub has_column_labels: bool,
    pub has_row_labels: bool,
    pub size: usize,
}

/// Whether an entry stands for an edge. `None` if it is no entry.
pub fn is_edge(listing: &Listing, word: Word) -> Option<bool> {
    let text = &listing.words[word];
    let is_in = |words: &[&str]| words.iter().any(|word| word.eq_ignore_ascii_case(text));
    match listing.number(word) {
        Some(weight) => Some(weight != 0.0 && weight != -1.0),
        None if is_in(&["true", "x"]) => Some(true),
        None => is_in(&NO_EDGE).then_some(false),
    }
}

impl Frame {
    pub fn rows(self, listing: &Listing) -> impl Iterator<Item = Row<'_>> + Clone {
        listing.rows().skip(self.top)
    }

    pub fn entries(self, row: Row<'_>) -> &[Word] {
        row.cells.get(usize::from(self.has_row_labels)..).unwrap_or_default()
    }

    pub fn entry(self, listing: &Listing, row: usize, column: usize) -> Word {
        let entries = listing.row(self.top + row).map_or(&[][..], |row| self.entries(row));
        entries.get(column).copied().unwrap_or(EMPTY)
    }

    /// The labels over the columns, without the corner.
    pub fn column_labels(self, listing: &Listing) -> Option<&[Word]> {
        let cells = listing.row(self.top.checked_sub(1)?)?.cells;
        let corner = cells
            .len()
            .checked_sub(self.size)
            .filter(|&corner| corner <= usize::from(self.has_row_labels))?;
        Some(&cells[corner..])
    }

    pub fn labels(self, listing: &Listing) -> Option<Vec<Word>> {
        match self.has_row_labels {
            true => self.rows(listing).map(|row| row.cells.first().copied()).collect(),
            false => {
                self.column_labels(listing).filter(|_| self.has_column_labels).map(<[_]>::to_vec)
            }
        }
    }

    pub fn fits(self, listing: &Listing, options: &ReadOptions) -> bool {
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

    pub fn is_binary(self, listing: &Listing) -> bool {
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
    pub fn is_convincing(self, listing: &Listing) -> bool {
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
        let has_short_row = self.rows(listing).any(|row| self.entries(row).len() < self.size);
        let is_counted = self.top > 0
            && !self.has_column_labels
            && listing.row(0).is_some_and(|row| row.cells.len() == 1);
        let is_labelled = self.has_row_labels && self.has_column_labels;
        let has_wide_row = self.rows(listing).any(|row| row.cells.len() > 2);
        match self.size {
            _ if has_short_row && !has_edge() => false,
            ..=1 => false,
            2 => (is_labelled || is_counted) && is_regular(),
            _ => (are_labels_twice && has_wide_row) || is_regular() || is_directed(),
        }
    }

    fn has_repeats(self, listing: &Listing) -> bool {
        self.rows(listing).any(|row| HashSet::<_>::from_iter(row.cells).len() < row.cells.len())
    }

    pub fn is_possible(self, listing: &Listing) -> bool {
        self.size > 2
            && (self.is_binary(listing)
                && self.rows(listing).any(|row| self.entries(row).len() > 2)
                || self.size > 3 && self.has_empty_diagonal(listing) && !self.has_row_labels)
    }
}
