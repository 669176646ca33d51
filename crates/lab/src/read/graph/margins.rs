//! The titles above a listing, and the total below it.

use super::columns::{named_ends, titles_of};
use super::listing::{Listing, Row, Style};
use crate::read::{FirstLine, ReadOptions};

pub const MOST_TITLES: usize = 20;

/// Skips the lines at the top that are written unlike the rest, and share no word with it.
pub fn skip_titles(listing: &mut Listing, options: &ReadOptions) {
    for _ in 0..MOST_TITLES {
        let (Some(first), Some(next)) = (listing.row(0), listing.row(1)) else { return };
        let is_new = |row: Row| {
            row.cells
                .first()
                .is_some_and(|&word| listing.is_text(word) && listing.words.are_unique(&[word]))
        };
        let is_prose = first.style == Style::Spaces
            && first.cells.len() > 1
            && listing.words.are_unique(&Vec::from_iter(
                first.cells.iter().copied().filter(|&word| listing.is_text(word)),
            ));
        let is_unlike =
            Some(first.style) != listing.style() && (is_prose || first.style == Style::Labelled);
        let is_wider_header = next.cells.len() > first.cells.len()
            && listing.words.are_unique(next.cells)
            && named_ends(&titles_of(listing, next)).is_some();
        let is_above_header = is_wider_header || (is_new(next) && has_numbers_below(listing, 2));
        if options.first_line == Some(FirstLine::Data)
            || !is_new(first)
            || !(is_unlike || is_above_header)
        {
            return;
        }
        listing.skip_title();
    }
}

/// Skips a spreadsheet's last row of totals.
pub fn skip_total(listing: &mut Listing) {
    let Some(last) = listing.rows().next_back().filter(|row| row.style == Style::Cells) else {
        return;
    };
    let [label, rest @ ..] = last.cells else { return };
    let is_total = ["total", "totals", "sum"]
        .iter()
        .any(|total| listing.words[*label].eq_ignore_ascii_case(total));
    if is_total
        && listing.words.are_unique(&[*label])
        && !rest.iter().any(|&word| listing.is_text(word))
    {
        listing.warnings.push(format!(
            "line {}: {} is skipped as a total",
            last.line,
            listing.quoted(last)
        ));
        listing.drop_last();
    }
}

/// Whether the vertices are numbers, from some row on.
fn has_numbers_below(listing: &Listing, row: usize) -> bool {
    let is_numbers = |row: Row| row.cells.iter().take(2).all(|&word| !listing.is_text(word));
    listing.len() > row && listing.rows().skip(row).all(is_numbers)
}
