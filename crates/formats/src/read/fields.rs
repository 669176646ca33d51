//! A puzzle as one unbroken field of a line, beside ids, ratings, comments and its solution.

use super::account::beside;
use super::draft::{Cell, Draft, EVERY_DIGIT, is_blank, is_cell, place, symbols, wrong_cell_count};
use super::extra::Extra;
use super::words::has_many_numbers;
use crate::text::{quote, title};
use crate::{CELLS, SIZE};

const MANGLED: &str = "a spreadsheet has turned the puzzle into a number and lost its digits; \
    import the column as text";
pub(super) const BESIDE: &str = "a second grid on the puzzle's line";

/// A field this long is meant as a puzzle: ids and ratings are shorter, and hashes have letters.
const PUZZLE_LENGTH: usize = CELLS / 2 + 1;

/// The puzzle on a line, if the line is meant to hold one. `paired` remembers that the file has
/// solutions beside its puzzles, so that one left alone is not taken for a puzzle.
pub(super) fn read(line: &str, paired: &mut bool) -> Option<Result<Draft, String>> {
    if let Some(draft) = hodoku(line.trim()) {
        return Some(draft);
    }
    let is_map = |field: &str| beside::regions(field.as_bytes()).is_some();
    let is_grid =
        |field: &&str| is_run(field, PUZZLE_LENGTH) || field.len() == CELLS && is_map(field);
    let grids: Vec<&str> = split(line).filter(is_grid).collect();
    let mut runs: Vec<&str> = grids.iter().copied().filter(|grid| is_run(grid, 0)).collect();
    if runs.len() > 1 {
        runs.retain(|run| !is_map(run));
    }
    let is_mangled = split(line).any(is_rounded_number);
    let Some(&first) = runs.first() else { return is_mangled.then(|| Err(MANGLED.to_owned())) };
    *paired |= runs.len() > 1;
    Some(choose(&runs).and_then(|(mut draft, chosen)| {
        let damaged = |field: &str| field != first && is_run(field, 20);
        let has_lost_puzzle = || *paired && line.trim() != first || split(line).any(damaged);
        if is_mangled && draft.is_full() {
            return Err(MANGLED.to_owned());
        }
        if grids.len() == 1 && draft.is_full() && has_lost_puzzle() {
            return Err("a solution, but the puzzle beside it is missing or damaged".to_owned());
        }
        for grid in grids.iter().filter(|&&grid| grid != chosen) {
            beside::take(&mut draft, &symbols(grid).collect::<Vec<_>>(), BESIDE);
        }
        let rest = without(line, &grids);
        take_words(&mut draft, &rest);
        Ok(Draft { title: title(&rest), ..draft })
    }))
}

/// Accounts for the rest of a line whose puzzle came as a link.
pub(super) fn take_rest(draft: &mut Draft, rest: &str) {
    let grids: Vec<&str> = split(rest).filter(|field| is_run(field, PUZZLE_LENGTH)).collect();
    for grid in &grids {
        beside::take(draft, &symbols(grid).collect::<Vec<_>>(), BESIDE);
    }
    take_words(draft, &without(rest, &grids));
}

/// Accounts for the other fields of a puzzle's line. A flag that is on may switch on a rule.
pub(super) fn take_words(draft: &mut Draft, rest: &str) {
    let is_long = has_many_numbers(rest) || rest.split(' ').any(|word| word.len() >= PUZZLE_LENGTH);
    let extra = if is_long { Extra::line(rest) } else { Extra::title(rest) };
    extra.into_iter().for_each(|extra| draft.add(extra));
    if let Some(flag) = rest.split(' ').find(|word| word.eq_ignore_ascii_case("true")) {
        draft.add(Extra::data(format!("the field {}", quote(flag))));
    }
}

/// The fields of a line, without a sentence's last mark. Two grids that touch are two fields.
pub(super) fn split(line: &str) -> impl Iterator<Item = &str> {
    line.split(ends_field)
        .map(without_stop)
        .flat_map(|field| {
            let halves = field.split_at_checked(CELLS).filter(|(first, second)| {
                second.len() == CELLS && (is_run(first, 0) || is_run(second, 0)) && {
                    let is_map = |half: &str| beside::regions(half.as_bytes()).is_some();
                    is_map(first)
                        || is_map(second)
                        || second.bytes().all(|b| matches!(b, b'1'..=b'9'))
                }
            });
            halves.map_or([Some(field), None], |(first, second)| [Some(first), Some(second)])
        })
        .flatten()
}

/// A dot or a question mark can be a blank, but not where the other blanks are written otherwise.
fn without_stop(field: &str) -> &str {
    let Some(stop) = field.chars().last().filter(|stop| ".?!".contains(*stop)) else {
        return field;
    };
    let cells = &field[..field.len() - 1];
    let is_stop = !cells.contains(stop) && (cells.len() >= CELLS || cells.contains(is_blank));
    if is_stop && field.len() >= PUZZLE_LENGTH { cells } else { field }
}

/// Whether a field is `8.03E+79`: some 81 digits, of which a spreadsheet has kept the first few.
fn is_rounded_number(field: &str) -> bool {
    let exponent = field.rsplit_once('+').and_then(|(_, exponent)| exponent.parse::<usize>().ok());
    exponent.is_some_and(|exponent| (PUZZLE_LENGTH..CELLS).contains(&exponent))
        && field.parse::<f64>().is_ok()
}

pub(super) fn ends_field(c: char) -> bool {
    matches!(c, ' ' | '\t' | ',' | ';' | ':' | '|' | '"' | '\'' | '`' | '=' | '#' | '/')
        || matches!(c, '(' | ')' | '[' | ']' | '{' | '}' | '<' | '>')
}

/// The rest of `line`, of which `grids` are slices in order.
pub(super) fn without(line: &str, grids: &[&str]) -> String {
    let (mut pieces, mut rest) = (Vec::new(), line);
    for grid in grids {
        let (before, after) = rest.split_at(grid.as_ptr().addr() - rest.as_ptr().addr());
        pieces.push(before);
        rest = &after[grid.len()..];
    }
    let words =
        pieces.into_iter().chain([rest]).flat_map(|piece| piece.split([' ', '\t', ',', ';', '"']));
    words.filter(|word| !["", ".", "!", "?"].contains(word)).collect::<Vec<_>>().join(" ")
}

/// Whether `field` has at least `length` characters and is meant as cells, and not as a ruled line.
/// With just 81 characters, it is so even where its blanks are unknown ones.
pub(super) fn is_run(field: &str, length: usize) -> bool {
    let cells = || field.bytes().filter(|&byte| is_cell(byte.into()) || byte == b'+').count();
    field.len() >= length
        && cells() * 8 >= field.len() * if field.len() == CELLS { 2 } else { 7 }
        && (field.contains(|c: char| c.is_ascii_digit()) || field.bytes().all(|b| b == b'.'))
}

/// The one grid that is not a solution, and its text.
fn choose<'a>(grids: &[&'a str]) -> Result<(Draft, &'a str), String> {
    let drafts = grids.iter().map(|&grid| Ok((run(grid)?, grid)));
    let mut drafts = drafts.collect::<Result<Vec<_>, String>>()?;
    if drafts.iter().any(|(draft, _)| !draft.is_full()) {
        drafts.retain(|(draft, _)| !draft.is_full());
    }
    drafts.dedup_by(|one, other| one.0.cells == other.0.cells);
    match drafts.len() {
        1 => Ok(drafts.remove(0)),
        count => Err(format!("{count} puzzles on one line; put each on a line of its own")),
    }
}

/// 81 cells, where `+5` is a player's 5, or 729 pencil marks.
pub(super) fn run(field: &str) -> Result<Draft, String> {
    if field.len() == CELLS * SIZE {
        let cells = field.as_bytes().chunks(SIZE).enumerate().map(marks);
        return cells.collect::<Result<_, _>>().map(Draft::new);
    }
    if field.len() == CELLS && field.bytes().all(|symbol| is_cell(symbol.into())) {
        let digit = |symbol: u8| if symbol.is_ascii_digit() { symbol - b'0' } else { 0 };
        return Ok(Draft::new(field.bytes().map(|symbol| Cell::Given(digit(symbol))).collect()));
    }
    let (mut cells, mut symbols) = (Vec::with_capacity(CELLS), symbols(field).peekable());
    while let Some(symbol) = symbols.next() {
        let entered = symbols.next_if(|next| symbol == "+" && ("1"..="9").contains(next));
        cells.push(match entered {
            Some(digit) => Cell::Entered(digit.as_bytes()[0] - b'0'),
            None => Cell::parse(symbol, cells.len())?,
        });
    }
    match cells.len() {
        CELLS => Ok(Draft::new(cells)),
        count if count == CELLS + 1 && field.ends_with('.') => {
            Err(wrong_cell_count(count) + "; if the last dot ends a sentence, delete it")
        }
        count => Err(wrong_cell_count(count)),
    }
}

/// Whether a line is nothing but 729 pencil marks, with dots for the digits that are ruled out.
pub(super) fn is_plain_marks(line: &str) -> bool {
    let is_in_place = |(symbol, digit)| (symbol == digit) | (symbol == b'.');
    let is_cell = |cell: &[u8; SIZE]| cell.iter().copied().zip(b'1'..=b'9').all(is_in_place);
    line.len() == CELLS * SIZE && line.as_bytes().as_chunks().0.iter().all(is_cell)
}

/// A cell of a 729-character line, where each digit has its own place.
fn marks((index, symbols): (usize, &[u8])) -> Result<Cell, String> {
    let mut mask = 0;
    for (digit, &symbol) in (b'1'..).zip(symbols) {
        if symbol == digit {
            mask |= 1 << (digit - b'1');
        } else if !is_blank(symbol.into()) {
            return Err(format!("729 characters, but not pencil marks at {}", place(index)));
        }
    }
    Ok(Cell::from_marks(mask))
}

/// HoDoKu's `:technique:digits:cells:deleted candidates:...`. What follows those is the step that
/// the technique should find, and no part of the position.
fn hodoku(line: &str) -> Option<Result<Draft, String>> {
    let mut parts = line.strip_prefix(':')?.split(':').skip(2);
    let cells = parts.next().filter(|cells| is_run(cells, PUZZLE_LENGTH))?;
    Some(run(cells).and_then(|mut draft| {
        for deleted in parts.next().unwrap_or_default().split_whitespace() {
            let &[digit @ b'1'..=b'9', row @ b'1'..=b'9', column @ b'1'..=b'9'] =
                deleted.as_bytes()
            else {
                return Err(format!("{} is not a digit, a row and a column", quote(deleted)));
            };
            let index = usize::from(row - b'1') * SIZE + usize::from(column - b'1');
            draft.restrict(index, EVERY_DIGIT ^ 1 << (digit - b'1'));
        }
        Ok(draft)
    }))
}

/// The puzzle in an XML tag, or in the text after it, as in OpenSudoku's `<game data="...">`.
pub(super) fn read_tag(tag: &str) -> Option<Result<Draft, String>> {
    let draft = match tag.split_once(" data=") {
        Some((_, data)) if tag.starts_with("game") => {
            let data = data.split(['"', '\'']).nth(1).unwrap_or_default();
            if data.starts_with("version") { saved_game(data) } else { run(data) }
        }
        _ => read(tag, &mut false)?,
    };
    Some(draft.map(|draft| Draft { title: None, ..draft }))
}

/// OpenSudoku's export of a game: `digit|notes|editable|` for each cell, after a version line.
fn saved_game(data: &str) -> Result<Draft, String> {
    let cell = |parts: &[&str]| {
        let digit = parts[0].parse().ok().filter(|digit| *digit <= 9)?;
        match (digit, parts[1], *parts.get(2)?) {
            (1.., _, "1") => Some(Cell::Entered(digit)),
            (1.., _, _) | (_, "-" | "0", _) => Some(Cell::Given(digit)),
            // From version 2 the notes are a mask.
            (_, notes, _) if !notes.ends_with(',') => {
                notes.parse().ok().filter(|&mask| mask <= EVERY_DIGIT).map(Cell::Marks)
            }
            (_, notes, _) => match Cell::parse_marks(&notes.replace(',', ""))? {
                Cell::Given(digit) => Some(Cell::Marks(1 << (digit - 1))),
                marks => Some(marks),
            },
        }
    };
    let parts = data.split_once("&#10;").map_or("", |(_, parts)| parts);
    let parts: Vec<&str> = parts.split_terminator('|').collect();
    let cells = (parts.len() == 3 * CELLS).then(|| parts.chunks(3).map(cell).collect());
    cells.flatten().map(Draft::new).ok_or_else(|| "an unknown kind of OpenSudoku game".to_owned())
}
