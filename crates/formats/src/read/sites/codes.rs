//! The short codes in which sites and programs write a grid's cells.

use lexidoku_core::{Blocks, Layout};

use super::unpack::DAMAGED;
use crate::read::draft::{Cell, Draft, EVERY_DIGIT, symbols, unsupported};
use crate::read::{fields, values};
use crate::text::{counted, name, quote};
use crate::{CELLS, Note, SIZE};

/// SudokuPad's `scf`: packed cells, then options that each start with a letter.
pub(super) fn compact(code: &str) -> Result<Draft, String> {
    let mut parts = code.split('*');
    let mut draft = exchange(parts.next().unwrap_or_default())?;
    let mut layout = Layout::new(SIZE);
    for option in parts {
        match option.split_at_checked(1) {
            Some(("t", text)) => draft.set_title(name(text)),
            Some(("a", _)) => {}
            Some(("x", "")) => layout.diagonals = true,
            Some(("w", "")) => {
                let window = |[top, left]: [usize; 2]| {
                    (0..SIZE).map(|at| [top + at / 3, left + at % 3]).collect()
                };
                layout.houses = [[1, 1], [1, 5], [5, 1], [5, 5]].map(window).into();
            }
            _ if option.is_empty() => {}
            _ => return Err(unsupported(option)),
        }
    }
    Ok(Draft { layout: Some(layout), ..draft })
}

/// 81 cells, or fewer characters that each stand for a digit and up to five blanks after it.
pub(super) fn exchange(code: &str) -> Result<Draft, String> {
    if code.len() >= CELLS || !code.bytes().all(|byte| byte.is_ascii_alphanumeric()) {
        return fields::run(code);
    }
    let mut cells = String::new();
    for symbol in code.bytes() {
        let number = match symbol {
            b'0'..=b'9' => symbol - b'0',
            b'A'..=b'Z' => symbol - b'A' + 10,
            _ => symbol - b'a' + 36,
        };
        cells.push(char::from(b'0' + number % 10));
        cells.extend(std::iter::repeat_n('0', usize::from(number / 10)));
    }
    Draft::parse(symbols(&cells))
}

/// SudokuWiki's 81 cells, or two characters a cell for a game in progress.
pub(super) fn wiki(code: &str) -> Result<Draft, String> {
    let single = |mask: u32| mask.ilog2() as u8 + 1;
    let cells = match code.strip_prefix("S9B") {
        Some(code) => pairs(code, 36, |number| match number {
            0..=9 => Some(Cell::Given(number as u8)),
            10..=18 => Some(Cell::Entered(number as u8 - 9)),
            _ => Some(number - 18).filter(|&mask| mask <= EVERY_DIGIT).map(Cell::Marks),
        }),
        None if code.len() == 2 * CELLS => pairs(code, 32, |number| {
            Some(match (number >> 1, number & 1 == 1) {
                (0, _) => Cell::BLANK,
                (mask, true) if mask.is_power_of_two() => Cell::Given(single(mask)),
                (mask, false) if mask.is_power_of_two() => Cell::Entered(single(mask)),
                (mask, false) => Cell::Marks(mask),
                (_, true) => return None,
            })
        }),
        // Three characters in place of S9B, such as X9B, name another kind of puzzle.
        None if code.get(1..3) == Some("9B") => return Err(unsupported(&code[..3])),
        None => return fields::run(code),
    };
    cells.map(Draft::new).ok_or_else(|| DAMAGED.to_owned())
}

fn pairs(code: &str, radix: u32, cell: impl Fn(u32) -> Option<Cell>) -> Option<Vec<Cell>> {
    let digit = |byte: u8| char::from(byte).to_digit(radix);
    let pairs =
        code.as_bytes().chunks(2).map(|pair| cell(digit(pair[0])? * radix + digit(pair[1])?));
    (code.len() == 2 * CELLS).then(|| pairs.collect()).flatten()
}

/// puzz.link's `sudoku/9/9/cells`: a value in hexadecimal, after a hyphen where it has two digits,
/// or a letter from g for 1 to 20 blanks.
pub(super) fn puzz_link(query: &str) -> Result<Draft, String> {
    let [genre, columns, rows, code, ..] = query.split('/').collect::<Vec<_>>()[..] else {
        return Err(DAMAGED.to_owned());
    };
    if genre.trim_end_matches("_edit") != "sudoku" {
        return Err(format!("the link is to a {} puzzle, and not a sudoku", quote(genre)));
    }
    let size = rows.parse().ok().filter(|_| rows == columns).ok_or(DAMAGED)?;
    values::check_size(size)?;
    let (mut digits, mut rest) = (Vec::new(), code);
    while let Some(symbol) = rest.chars().next().filter(|_| digits.len() <= size * size) {
        let (value, length) = if symbol == '-' { (rest.get(1..3), 3) } else { (rest.get(..1), 1) };
        match symbol {
            'g'..='z' => digits.resize(digits.len() + (symbol as usize - 'f' as usize), 0),
            _ => {
                digits.push(value.and_then(|hex| u8::from_str_radix(hex, 16).ok()).ok_or(DAMAGED)?)
            }
        }
        rest = &rest[length..];
    }
    let layout = Layout::new(size);
    let note = (layout.blocks == Blocks::None).then_some(Note::NoBoxes(size));
    Ok(Draft { note, ..with_digits(layout, digits)? })
}

/// A game ID of Solo, from Simon Tatham's collection: `3x3:cells`, where a letter is 1 to 26
/// blanks and `_` parts two numbers. Nothing where `id` is no such ID.
pub(super) fn solo(id: &str) -> Option<Result<Draft, String>> {
    let (shape, code) = id.split_once([':', '#'])?;
    let flags_at = shape.rfind(|c: char| c.is_ascii_digit())? + 1;
    let (sides, flags) = shape.split_at(flags_at);
    let is_code = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit() || "_,".contains(c);
    let is_shape = shape.starts_with(|c: char| c.is_ascii_digit())
        && shape.chars().all(|c| c.is_ascii_lowercase() || c.is_ascii_digit())
        && (sides.contains('x') || flags.starts_with('j'));
    let is_seed = id[shape.len()..].starts_with('#');
    let is_cells = code.contains(|c: char| c.is_ascii_lowercase() && c != 'x');
    if !is_shape || code.len() < 4 || !code.chars().all(is_code) || !is_seed && !is_cells {
        return None;
    }
    Some(if is_seed {
        Err("a random seed of Solo holds no puzzle; copy the game's specific ID".to_owned())
    } else if flags.contains(['k', 'j']) {
        let kind = if flags.contains('k') { "killer" } else { "jigsaw" };
        Err(format!("a {kind} game ID from Solo is not supported"))
    } else {
        solo_grid(sides, flags, code)
    })
}

fn solo_grid(sides: &str, flags: &str, code: &str) -> Result<Draft, String> {
    let side = |text: &str| text.parse::<u8>().map(usize::from).map_err(|_| DAMAGED);
    let (rows, columns) = sides.split_once('x').ok_or(DAMAGED)?;
    let (rows, columns) = (side(rows)?, side(columns)?);
    values::check_size(rows * columns)?;
    let mut layout = Layout::new(rows * columns);
    layout.blocks = Blocks::Boxes { rows, columns };
    layout.diagonals = match flags {
        "" | "x" => flags == "x",
        _ => return Err(unsupported(flags)),
    };
    let mut digits = Vec::new();
    for piece in code.split_inclusive(|c: char| !c.is_ascii_digit()) {
        let number = piece.trim_end_matches(|c: char| !c.is_ascii_digit());
        if !number.is_empty() {
            digits.push(number.parse().map_err(|_| DAMAGED)?);
        }
        if let Some(letter @ b'a'..=b'z') = piece.bytes().last() {
            digits.resize(digits.len() + usize::from(letter - b'a') + 1, 0);
        }
    }
    with_digits(layout, digits)
}

fn with_digits(layout: Layout, digits: Vec<u8>) -> Result<Draft, String> {
    let cells = layout.size.pow(2);
    if digits.len() != cells {
        return Err(format!("{}, expected {cells}", counted(digits.len(), "cell")));
    }
    Ok(Draft { layout: Some(layout), ..Draft::new(digits.into_iter().map(Cell::Given).collect()) })
}
