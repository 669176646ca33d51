//! Adjacency matrices, with or without labels.

mod frame;

use self::frame::{Frame, is_edge};
use super::columns::names_ends;
use super::listing::{Listing, Row};
use crate::read::{Form, ReadError, ReadOptions, quoted};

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
    let is_row = |text: &str| text.len() == size && text.trim_matches(['0', '1']).is_empty();
    let is_digits = |row: Row| matches!(row.cells, &[word] if is_row(&listing.words[word]));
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
    binary > 1 && binary * if is_wide { 2 } else { 1 } >= listing.len() && !names_ends(listing)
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
        "an adjacency matrix is a square, with the same labels on both sides; \
         here are {} rows, most of {width} cells",
        listing.len()
    );
    ReadError::new(odd.map_or(1, |row| row.line), cause)
}

impl Frame {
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
