//! Lines as the rows of square grids, with the boxes that their ruling shows.

use lexidoku_core::{Blocks, Layout};

use super::line::Line;
use crate::error::ReadError;
use crate::read::draft::Item;
use crate::read::values::{self, MIN_SIZE, Text};
use crate::text::counted;
use crate::{SIZE, Symbols};

/// The grids in `rows`, or nothing where they are more likely a 9x9 grid, however damaged.
pub(super) fn read(mut rows: Vec<Line>, chosen: Option<Symbols>) -> Option<Vec<Item>> {
    let width = usual_width(&rows);
    drop_margins(&mut rows);
    let has_header = drop_labels(&mut rows);
    let size = usual_width(&rows);
    // Eight rows of a 9x9 grid must not lose a column to become square.
    if size < SIZE && width >= SIZE && !has_header {
        return None;
    }
    let is_stack = rows.len().is_multiple_of(size);
    let is_near = rows.len().abs_diff(size) <= 2.max(size / 4) && rows.len() != SIZE;
    let even_rows = rows.iter().filter(|row| row.width() == size).count();
    if size < MIN_SIZE || even_rows * 2 <= rows.len() || may_be_classic(&rows, size, chosen) {
        return None;
    }
    if is_stack {
        return Some(rows.chunks(size).map(|rows| square(rows, chosen)).collect());
    }
    let cause = format!("{}, expected {size}", counted(rows.len(), "row"));
    let has_other_values = rows.iter().filter(|row| row.past_nine() > 0).count() > 2;
    (is_near || size > SIZE + 2 && has_other_values)
        .then(|| vec![Err(ReadError::at(rows[0].number, cause))])
}

/// The width that most lines have.
pub(super) fn usual_width<'a>(lines: impl IntoIterator<Item = &'a Line>) -> usize {
    let mut widths: Vec<usize> = lines.into_iter().map(Line::width).collect();
    widths.sort_unstable();
    widths.chunk_by(usize::eq).max_by_key(|same| same.len()).map_or(0, |same| same[0])
}

fn may_be_classic(rows: &[Line], size: usize, chosen: Option<Symbols>) -> bool {
    let has_digits = rows.iter().any(Line::has_digits);
    let has_other_values = rows.iter().any(|row| row.past_nine() > 0);
    if size == SIZE {
        return has_digits || !has_other_values;
    }
    if size < SIZE {
        let is_past = |cell: &&str| cell.parse::<usize>().is_ok_and(|value| value > size);
        let past = rows.iter().flat_map(Line::givens).filter(is_past).count();
        let uneven = rows.iter().filter(|row| row.width() != size).count();
        // Without written blanks, these may be the givens of a 9x9 grid whose blanks are spaces.
        let is_full = rows.iter().all(|row| row.givens().count() == row.width());
        return past > 1 || uneven > 2 || is_full && past + uneven > 0;
    }
    // A 9x9 table is larger by its empty margins, and by empty lines between its boxes.
    let has = |text: &str| rows.iter().any(|row| row.cells.iter().any(|cell| cell == text));
    let is_table = has("") && !has("0");
    (SIZE..=SIZE + 4).contains(&size)
        && is_table
        && has_digits
        && !has_other_values
        && chosen.is_none()
}

fn square(rows: &[Line], chosen: Option<Symbols>) -> Item {
    let (size, line) = (rows.len(), rows[0].number);
    values::check_size(size).map_err(|cause| ReadError::at(line, cause))?;
    if let Some((row, number)) = rows.iter().zip(1..).find(|(row, _)| row.width() != size) {
        let cause = format!("row {number} has {}, expected {size}", counted(row.width(), "cell"));
        return Err(ReadError::at(row.number, cause));
    }
    if may_have_margins(rows) {
        let cause =
            "the first row and column are empty and may be margins; write each blank as . or 0";
        return Err(ReadError::at(line, cause));
    }
    let texts: Vec<Text> = rows.iter().flat_map(Line::texts).collect();
    Ok(values::sudoku(&texts, boxes(rows)?, chosen)?.at(line))
}

/// The boxes, from the bars in the rows or the lines between them. Either is enough.
fn boxes(rows: &[Line]) -> Result<Option<Blocks>, ReadError> {
    let size = rows.len();
    let even = |parts: &[usize]| {
        let part = *parts.first().filter(|&&part| part > 1 && part < size)?;
        parts.iter().all(|&other| other == part).then_some(part)
    };
    let bands: Vec<usize> = rows.chunk_by(|_, next| !next.after_gap).map(<[Line]>::len).collect();
    let columns =
        even(&rows[0].groups).filter(|_| rows.iter().all(|row| row.groups == rows[0].groups));
    let is_uneven = |row: &&Line| row.has_bars && row.groups.len() > 1 && row.groups.len() < size;
    if let (None, Some(row)) = (columns, rows.iter().find(is_uneven)) {
        let row = rows.iter().find(|other| other.groups != row.groups).unwrap_or(row);
        let cause = "the bars do not mark equal boxes; jigsaw regions need the JSON puzzle file";
        return Err(ReadError::at(row.number, cause));
    }
    let [height, width] = match (even(&bands), columns) {
        (Some(height), Some(width)) => [height, width],
        (Some(height), None) => [height, size / height],
        (None, Some(width)) => [size / width, width],
        (None, None) => return Ok(None),
    };
    if height * width != size {
        let cause = format!(
            "the ruling marks boxes of {height} by {width}, which do not hold {size} values"
        );
        return Err(ReadError::at(rows[0].number, cause));
    }
    Ok(Some(Blocks::Boxes { rows: height, columns: width }))
}

fn is_empty(row: &Line) -> bool {
    row.cells.iter().all(String::is_empty)
}

fn may_have_margins(rows: &[Line]) -> bool {
    let size = rows.len();
    let is_last = |cell: &str| {
        Symbols::ALL
            .iter()
            .any(|symbols| symbols.at_size(size).value(cell, size) == Some(size as u8))
    };
    is_empty(&rows[0])
        && rows.iter().all(|row| row.cells[0].is_empty())
        && !rows.iter().all(is_empty)
        && !rows.iter().flat_map(Line::givens).any(is_last)
}

/// Makes a table square, where it is clear which of its empty rows or columns are too many.
fn drop_margins(rows: &mut Vec<Line>) {
    let widest = rows.iter().map(Line::width).max().unwrap_or(0);
    // Editors strip the tabs of a row's last blanks. The first row may have lost leading ones.
    if rows.iter().any(|row| row.separator == Some('\t'))
        && rows.iter().all(|row| row.cells.last().is_some_and(|cell| !cell.is_empty()))
        && rows.iter().filter(|row| row.width() < widest).count() > 1
        && rows.iter().any(|row| row.cells.iter().any(String::is_empty))
        && (rows[0].width() == widest || rows[0].cells[0].is_empty())
    {
        rows.iter_mut().for_each(|row| row.cells.resize(widest, String::new()));
    }
    if rows.iter().any(|row| row.width() != widest) {
        return;
    }
    let empty_rows: Vec<bool> = rows.iter().map(is_empty).collect();
    let is_between = |index: usize| (index + 1).is_multiple_of(widest + 1);
    if rows.len() > widest + 1
        && is_between(rows.len())
        && (0..rows.len()).all(|index| !is_between(index) || empty_rows[index])
    {
        let mut indices = 0..;
        rows.retain(|_| !indices.next().is_some_and(is_between));
    } else if let Some(start) = margin(&empty_rows, widest) {
        *rows = rows.drain(start..start + widest).collect();
    } else {
        let is_empty = |column: usize| rows.iter().all(|row| row.cells[column].is_empty());
        let size = rows.len();
        if let Some(start) = margin(&(0..widest).map(is_empty).collect::<Vec<_>>(), size) {
            rows.iter_mut().for_each(|row| row.cells = row.cells[start..start + size].to_vec());
        }
    }
}

/// Where `size` lines start, if there is just one way to leave out only empty ones.
fn margin(empty: &[bool], size: usize) -> Option<usize> {
    let spare = empty.len().checked_sub(size).filter(|&spare| spare > 0)?;
    let holds_all =
        |&start: &usize| empty[..start].iter().chain(&empty[start + size..]).all(|&is| is);
    let mut starts = (0..=spare).filter(holds_all);
    starts.next().filter(|_| starts.next().is_none())
}

/// A first row or column can count up too, so it is labels only where the grid is square without it.
/// Tells whether there were column labels.
fn drop_labels(rows: &mut Vec<Line>) -> bool {
    let Some((header, body)) = rows.split_first() else { return false };
    let width = usual_width(body);
    let corner = header.width().saturating_sub(body.len());
    let has_header = corner <= 1
        && header.width() >= body.len()
        && counts_up(header.cells[corner..].iter())
        && (width == body.len() || width == body.len() + 1 && has_labels(body));
    if has_header {
        rows.remove(0);
        rows[0].after_gap = false;
    }
    if usual_width(&*rows) == rows.len() + 1 && has_labels(rows) {
        for row in rows {
            row.cells.remove(0);
            if let Some(first) = row.groups.first_mut() {
                *first -= 1;
            }
            row.groups.retain(|&cells| cells > 0);
        }
    }
    has_header
}

pub(super) fn has_labels(rows: &[Line]) -> bool {
    counts_up(rows.iter().map(|row| &row.cells[0]))
}

fn counts_up<'a>(labels: impl Iterator<Item = &'a String> + Clone) -> bool {
    let in_order = |symbols: &Symbols| {
        let value = |label| symbols.value(label, Layout::MAX_SIZE);
        labels.clone().zip(1..=u8::MAX).all(|(label, next)| value(label) == Some(next))
    };
    labels.clone().count() >= MIN_SIZE && Symbols::ALL.iter().any(in_order)
}
