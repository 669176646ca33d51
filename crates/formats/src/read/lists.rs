//! Puzzles in nested lists and in the JSON puzzle file.

use super::draft::{
    Cell, Draft, symbols, unsupported, wrong_cell_count, wrong_row_count, wrong_row_length,
    wrong_size,
};
use super::value::{Node, Value};
use super::{Item, ReadError, apps, fields};
use crate::text::{plain, quote, title};
use crate::{CELLS, SIZE};

/// Keys that the puzzle file ignores.
const IGNORED: [&str; 3] = ["name", "source", "solution"];

/// Where other programs' objects keep a puzzle, or a list of them.
const PUZZLE_KEYS: [&str; 8] =
    ["puzzle", "puzzles", "board", "grid", "grids", "sudoku", "quiz", "value"];

/// What those objects say about a puzzle, which cannot be a rule.
const METADATA: [&str; 9] =
    ["id", "title", "author", "date", "difficulty", "level", "rating", "clues", "solutions"];

/// The puzzles in a value: itself, or its items where it is a collection.
pub(super) fn read(node: &Node) -> Vec<Item> {
    if node.members().next().is_some() {
        return read_object(node).unwrap_or_else(|error| vec![Err(error)]);
    }
    let items = node.items();
    if items.iter().filter(|item| is_whole_puzzle(item)).count() * 2 >= items.len().max(1) {
        return items.iter().flat_map(read).collect();
    }
    vec![grid(node).and_then(|draft| draft.finish(node.line))]
}

fn is_whole_puzzle(node: &Node) -> bool {
    match &node.value {
        Value::Text(text) => text.len() > CELLS / 2,
        Value::List(items) => {
            items.len() > CELLS / 2
                || items.first().is_some_and(|row| row.text().is_none_or(|text| text.len() >= SIZE))
        }
        Value::Object(_) => true,
    }
}

fn read_object(node: &Node) -> Result<Vec<Item>, ReadError> {
    if let Some(draft) = apps::read(node) {
        return Ok(vec![draft?.finish(node.line)]);
    }
    let givens = node.get(&["givens"]);
    let content = givens.or(node.get(&PUZZLE_KEYS));
    if let Some(size) = node.get(&["size"]).filter(|size| size.number() != Some(SIZE)) {
        let cause = size.number().map_or("\"size\" must be a number".to_owned(), wrong_size);
        return Err(size.fault(cause));
    }
    for (key, member) in node.members() {
        let is_content = content.is_some_and(|content| std::ptr::eq(content, member));
        let is_known = match key {
            "candidates" => givens.is_some(),
            _ => {
                key == "size"
                    || IGNORED.contains(&key)
                    || givens.is_none() && METADATA.contains(&key)
            }
        };
        if !is_content && !is_known {
            check_rule(key, member)?;
        }
    }
    let content = content.ok_or_else(|| node.fault("no \"givens\" in the object"))?;
    let mut items = match givens {
        Some(givens) => vec![puzzle_file(givens, node.get(&["candidates"]))?.finish(node.line)],
        None => read(content),
    };
    if let [Ok(entry)] = &mut items[..] {
        let name = node.get(&["name", "title"]).or(node.get(&["id"])).and_then(Node::text);
        entry.title = entry.title.take().or(name.and_then(title));
    }
    Ok(items)
}

/// Lets a key of the puzzle file pass only where it says what classic sudoku says.
fn check_rule(key: &str, member: &Node) -> Result<(), ReadError> {
    let is_classic = match key {
        "box" => member.items().iter().map(Node::number).eq([Some(3); 2]),
        "regions" => apps::are_boxes(member.items().iter().flat_map(Node::items).map(Node::text)),
        "diagonals" | "houses" | "cages" => member.is_off(),
        "grids" => member.items().iter().flat_map(Node::items).all(|at| at.number() == Some(0)),
        _ => return Err(member.fault(format!("unknown key {}, which may be a rule", quote(key)))),
    };
    let name = if key == "box" && member.is_off() { "box: null (Latin square)" } else { key };
    if is_classic { Ok(()) } else { Err(member.fault(unsupported(name))) }
}

fn puzzle_file(givens: &Node, candidates: Option<&Node>) -> Result<Draft, ReadError> {
    let mut draft = grid(givens)?;
    if let Some(candidates) = candidates {
        for (index, digits) in cells(candidates)?.into_iter().enumerate() {
            draft.restrict(index, mask(digits)?);
        }
    }
    Ok(draft)
}

/// A list of candidates as a mask.
pub(super) fn mask(digits: &Node) -> Result<u32, ReadError> {
    let add = |mask: u32, digit: &Node| {
        digit
            .number()
            .filter(|digit| (1..=SIZE).contains(digit))
            .map(|digit| mask | 1 << (digit - 1))
    };
    let mask =
        digits.items().iter().try_fold(0, add).filter(|_| matches!(digits.value, Value::List(_)));
    mask.ok_or_else(|| digits.fault("candidates must be a list of digits from 1 to 9"))
}

/// The 81 items of nine lists of nine.
pub(super) fn cells(grid: &Node) -> Result<Vec<&Node>, ReadError> {
    let rows: Vec<(u64, Vec<&Node>)> =
        grid.items().iter().map(|row| (row.line, row.items().iter().collect())).collect();
    nine_by_nine(grid, rows)
}

/// Joins rows, each with its line, once their number and lengths are right.
fn nine_by_nine<T>(grid: &Node, rows: Vec<(u64, Vec<T>)>) -> Result<Vec<T>, ReadError> {
    let size = rows.len();
    if size != SIZE {
        let is_square = size > 1 && rows.iter().all(|(_, cells)| cells.len() == size);
        return Err(grid.fault(if is_square { wrong_size(size) } else { wrong_row_count(size) }));
    }
    match rows.iter().enumerate().find(|(_, (_, cells))| cells.len() != SIZE) {
        Some((row, (line, cells))) => Err(ReadError::at(*line, wrong_row_length(row, cells.len()))),
        None => Ok(rows.into_iter().flat_map(|(_, cells)| cells).collect()),
    }
}

/// One grid: a string, a flat list, or rows that are lists or strings.
fn grid(node: &Node) -> Result<Draft, ReadError> {
    if let Some(text) = node.text() {
        return fields::run(&plain(text).replace(' ', "")).map_err(|cause| node.fault(cause));
    }
    let items = node.items();
    let is_flat =
        items.iter().filter(|item| item.text().is_some_and(|text| text.len() < 5)).count() * 2
            > items.len();
    let runs = || items.chunk_by(|one, next| one.run == next.run);
    let texts = match (is_flat, runs().count()) {
        (true, SIZE) if runs().all(|run| run.len() + 2 >= SIZE) => {
            nine_by_nine(node, runs().map(|run| (run[0].line, cell_texts(run))).collect())?
        }
        (true, _) if items.len() == CELLS => cell_texts(items),
        (true, _) => return Err(node.fault(wrong_cell_count(items.len()))),
        (false, _) => {
            nine_by_nine(node, items.iter().map(|row| (row.line, row_texts(row))).collect())?
        }
    };
    let cell = |(index, (line, text)): (usize, &(u64, String))| {
        Cell::parse(text, index).map_err(|cause| ReadError::at(*line, cause))
    };
    texts.iter().enumerate().map(cell).collect::<Result<_, _>>().map(Draft::new)
}

fn row_texts(row: &Node) -> Vec<(u64, String)> {
    let text = match row.items() {
        [only] => only.text(),
        _ => row.text(),
    };
    let Some(text) = text.map(plain) else { return cell_texts(row.items()) };
    // In a string of nine characters a space is a blank; in a longer one it is a separator.
    let text = if text.len() > SIZE { text.replace([' ', '|', ','], "").into() } else { text };
    symbols(&text).map(|symbol| (row.line, symbol.trim().to_owned())).collect()
}

fn cell_texts(cells: &[Node]) -> Vec<(u64, String)> {
    let text = |cell: &Node| match cell.text() {
        Some("null" | "None" | "nil" | "NaN" | "nan" | "NA") => String::new(),
        Some(text) => plain(text).trim().to_owned(),
        None => "[...]".to_owned(),
    };
    cells.iter().map(|cell| (cell.line, text(cell))).collect()
}
