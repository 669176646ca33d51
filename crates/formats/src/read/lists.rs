//! Grids in nested lists and in strings.

use super::draft::{Cell, Draft, symbols};
use super::value::{Node, Value};
use super::values::{self, MIN_SIZE, side_of};
use super::{fields, spelling};
use crate::error::ReadError;
use crate::text::{counted, plain};
use crate::{CELLS, SIZE, Symbols};

/// The line and the text of each cell.
pub(super) type Texts = Vec<(u64, String)>;

/// The one grid that a list or a string is, of any size.
pub(super) fn grid(node: &Node, chosen: Option<Symbols>) -> Result<Draft, ReadError> {
    match size_of(node) {
        Some(size) => values::sudoku(&borrowed(&texts(node, [size; 2])?), None, chosen),
        None => classic(node),
    }
}

/// Whether a list's items are puzzles, and not the rows or cells of one.
pub(super) fn is_collection(node: &Node) -> bool {
    let items = node.items();
    let wholes = items.iter().filter(|item| is_whole_puzzle(item)).count();
    size_of(node).is_none() && wholes * 2 >= items.len().max(1)
}

/// Whether a list or a string has the cells of a square grid, whatever they hold.
pub(super) fn is_grid(node: &Node) -> bool {
    let size = size_of(node).unwrap_or(SIZE);
    let fits = |(_, text): &(u64, String)| values::may_be_cell(text, size);
    let is_marks = |text: &str| text.len() == CELLS * SIZE && fields::is_run(text, 0);
    node.text().is_some_and(is_marks)
        || texts(node, [size; 2]).is_ok_and(|texts| texts.iter().all(fits))
}

fn is_whole_puzzle(node: &Node) -> bool {
    match &node.value {
        Value::Text(text) => text.len() > CELLS / 2 || size_of(node).is_some(),
        Value::List(items) => {
            items.len() > CELLS / 2
                || items.first().is_some_and(|row| row.text().is_none_or(|text| text.len() >= SIZE))
        }
        Value::Object(_) => true,
    }
}

/// The size of one grid that is not 9x9. A string or a flat list must also fit that size, since
/// it may be a piece of a 9x9 grid.
pub(super) fn size_of(node: &Node) -> Option<usize> {
    let items = node.items();
    let size = if node.text().is_some() || is_flat(items) {
        let cells = row_texts(node, 0);
        let size = side_of(cells.len()).filter(|_| cells.len() != CELLS * SIZE)?;
        let fits =
            |(_, text): &(u64, String)| values::may_be_cell(&spelling::cell(text, false), size);
        (size > SIZE || cells.iter().all(fits)).then_some(size)?
    } else {
        let size = items.len();
        let is_row = |row: &&Node| {
            row.items().iter().all(|cell| cell.text().is_some())
                && row_texts(row, size).len() == size
        };
        let rows = items.iter().filter(is_row).count();
        (size >= MIN_SIZE && size != CELLS && rows * 2 > size).then_some(size)?
    };
    (size != SIZE).then_some(size)
}

/// A list of candidates as a mask.
pub(super) fn mask(digits: &Node, size: usize) -> Result<u32, ReadError> {
    let add = |mask: u32, digit: &Node| {
        digit
            .number()
            .filter(|digit| (1..=size).contains(digit))
            .map(|digit| mask | 1 << (digit - 1))
    };
    let mask =
        digits.items().iter().try_fold(0, add).filter(|_| matches!(digits.value, Value::List(_)));
    mask.ok_or_else(|| {
        digits.fault(format!("candidates must be a list of digits from 1 to {size}"))
    })
}

/// The items of a list of rows.
pub(super) fn cells(grid: &Node, extent: [usize; 2]) -> Result<Vec<&Node>, ReadError> {
    let rows = grid.items().iter().map(|row| (row.line, row.items().iter().collect()));
    join_rows(grid, rows.collect(), extent)
}

/// Joins rows, each with its line, once their number and lengths are right.
fn join_rows<T>(
    grid: &Node,
    rows: Vec<(u64, Vec<T>)>,
    [height, width]: [usize; 2],
) -> Result<Vec<T>, ReadError> {
    if rows.len() != height {
        return Err(grid.fault(format!("{}, expected {height}", counted(rows.len(), "row"))));
    }
    match rows.iter().zip(1..).find(|((_, cells), _)| cells.len() != width) {
        Some(((line, cells), row)) => {
            let cells = counted(cells.len(), "cell");
            Err(ReadError::at(*line, format!("row {row} has {cells}, expected {width}")))
        }
        None => Ok(rows.into_iter().flat_map(|(_, cells)| cells).collect()),
    }
}

pub(super) fn classic(node: &Node) -> Result<Draft, ReadError> {
    if let Some(text) = node.text() {
        return fields::run(&plain(text).replace(' ', "")).map_err(|cause| node.fault(cause));
    }
    let cell = |(index, (line, text)): (usize, &(u64, String))| {
        Cell::parse(text, index).map_err(|cause| ReadError::at(*line, cause))
    };
    texts(node, [SIZE; 2])?.iter().enumerate().map(cell).collect::<Result<_, _>>().map(Draft::new)
}

fn is_flat(items: &[Node]) -> bool {
    let is_cell = |item: &&Node| {
        let is_row = |text: &str| text.len() == items.len() && text.len() > 1;
        item.text().is_some_and(|text| text.len() < 5 && !is_row(text))
    };
    items.iter().filter(is_cell).count() * 2 > items.len()
}

/// The cells of one grid: a string, a flat list, or rows that are lists or strings.
pub(super) fn texts(node: &Node, extent: [usize; 2]) -> Result<Texts, ReadError> {
    let mut texts = spelt_texts(node, extent)?;
    let has_zero = texts.iter().any(|(_, text)| spelling::is_zero(text));
    texts.iter_mut().for_each(|(_, text)| *text = spelling::cell(text, has_zero).into_owned());
    Ok(texts)
}

fn spelt_texts(node: &Node, extent @ [height, width]: [usize; 2]) -> Result<Texts, ReadError> {
    let items = node.items();
    if node.text().is_none() && !is_flat(items) {
        let rows = items.iter().map(|row| (row.line, row_texts(row, width)));
        return join_rows(node, rows.collect(), extent);
    }
    let runs = || items.chunk_by(|one, next| one.run == next.run);
    if runs().count() == height && runs().all(|run| run.len() + 2 >= width) {
        return join_rows(node, runs().map(|run| (run[0].line, cell_texts(run))).collect(), extent);
    }
    let (texts, cells) = (row_texts(node, 0), height * width);
    if texts.len() != cells {
        return Err(node.fault(format!("{}, expected {cells}", counted(texts.len(), "cell"))));
    }
    Ok(texts)
}

/// The cells of a list or a string that should have `width` of them.
pub(super) fn row_texts(row: &Node, width: usize) -> Texts {
    let text = match row.items() {
        [only] if width > 1 => only.text(),
        _ => row.text(),
    };
    let Some(text) = text.map(plain) else { return cell_texts(row.items()) };
    let cell = |text: &str| (row.line, text.trim().to_owned());
    // In a string of one character a cell a space is a blank; in a longer one it is a separator.
    if text.len() <= width {
        return symbols(&text).map(cell).collect();
    }
    let words = || text.split([' ', '|', ',']).filter(|word| !word.is_empty());
    if words().count() > SIZE && words().all(|word| word.len() <= 2) {
        words().map(cell).collect()
    } else {
        words().flat_map(symbols).map(cell).collect()
    }
}

fn cell_texts(cells: &[Node]) -> Texts {
    let text = |cell: &Node| match cell.text() {
        Some(text) => plain(text).trim().to_owned(),
        None => "[...]".to_owned(),
    };
    cells.iter().map(|cell| (cell.line, text(cell))).collect()
}

pub(super) fn borrowed(texts: &Texts) -> Vec<values::Text<'_>> {
    texts.iter().map(|(line, text)| (*line, text.as_str())).collect()
}
