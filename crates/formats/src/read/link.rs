//! Links that hold their puzzle, and the codes in them, which people also paste alone.

use super::draft::{Cell, Draft, EVERY_DIGIT, symbols, unsupported};
use super::unpack::{self, DAMAGED};
use super::value::Builder;
use super::{apps, fields};
use crate::link::{is_code, is_view};
use crate::text::{percent, quote, title};
use crate::{CELLS, read_link};

const SITES: [&str; 7] = [
    "sudokuwiki.org",
    "sudokuexchange.com",
    "sudoku.coach",
    "f-puzzles.com",
    "sudokupad.app",
    "sudokupad.svencodes.com",
    "crackingthecryptic.com",
];

/// Words in an address that name other rules.
const VARIANTS: [&str; 12] = [
    "killer", "jigsaw", "sudokux", "sudoku-x", "xsudoku", "diagonal", "windoku", "hyper", "colour",
    "kenken", "kendoku", "str8ts",
];

/// Parameters that say nothing of the rules: a difficulty, a number, a position or a visit's source.
const HARMLESS: [&str; 9] = ["d", "i", "n", "r", "lang", "title", "ref", "fbclid", "gclid"];

type Reading = Option<Result<Draft, String>>;

/// The puzzle of the first link on a line that has one. Any other link is only a source.
pub(super) fn read(line: &str) -> Reading {
    // Most lines of most files have none of what a link or a code must have.
    if !line.bytes().any(|byte| matches!(byte, b'/' | b'S' | b'N' | b'=')) {
        return None;
    }
    let is_break = |c: char| c.is_whitespace() || "<>\"()[],;".contains(c);
    let words = || line.split(is_break).filter(|word| !word.is_empty());
    let mut readings = words().filter_map(|word| {
        let reading = own_link(word).or_else(|| match is_link(word) {
            true => link(word, words().nth(1).is_none()),
            false => bare_code(word),
        });
        reading.map(|reading| (word, reading))
    });
    let (word, reading) = readings.next()?;
    if readings.any(|(other, _)| other != word) {
        return Some(Err("several links on one line; put each on a line of its own".to_owned()));
    }
    Some(reading)
}

/// A link to this project's page, or its fragment, with more in it than 81 cells.
fn own_link(word: &str) -> Reading {
    let fragment = word.split_once('#').map_or(word, |(_, fragment)| fragment);
    let has_code = fragment.split('&').any(|field| field.strip_prefix("p=").is_some_and(is_code));
    let stated = fragment.split('&').filter(|field| !field.starts_with("n=") && !is_view(field));
    let keys: Vec<_> = stated.filter_map(|field| field.get(..2)).collect();
    (has_code || keys == ["p=", "c="] || keys == ["p="] && fragment.split('&').any(is_view))
        .then(|| read_link(fragment).map(|puzzle| Draft::of(&puzzle)).map_err(|error| error.cause))
}

fn is_link(word: &str) -> bool {
    word.contains("://") || word.starts_with("www.") || site(word).is_some() && word.contains('/')
}

fn site(link: &str) -> Option<&'static str> {
    let address = link.split_once("://").map_or(link, |(_, address)| address);
    let host = address.split(['/', '?', '#']).next()?;
    SITES.into_iter().find(|site| host.ends_with(site))
}

fn link(link: &str, stands_alone: bool) -> Reading {
    // A sentence's full stop, unless dots are the blanks.
    let link = link
        .strip_suffix('.')
        .filter(|link| link.contains("00") && !link.contains(".."))
        .unwrap_or(link);
    let address = link.split_once("://").map_or(link, |(_, address)| address);
    let (path, query) = address.split_once(['?', '#']).unwrap_or((address, ""));
    let path = percent(path.split_once('/').map_or("", |(_, path)| path));
    let parameters: Vec<(&str, String)> =
        (query.split(['&', '#', '?']).filter(|part| !part.is_empty()))
            .map(|part| part.split_once('=').unwrap_or(("", part)))
            .map(|(key, value)| (key, percent(value)))
            .collect();
    let parameter =
        |name| parameters.iter().find(|(key, _)| *key == name).map(|(_, value)| value.as_str());
    let last_step = path.rsplit('/').find(|step| !step.is_empty()).unwrap_or_default();
    let reading = match site(link) {
        Some("f-puzzles.com") => parameter("load").map(|code| packed_object(code, false)),
        Some("sudoku.coach") if last_step.starts_with("SCv") => bare_code(last_step),
        Some("sudokuexchange.com") => parameter("s").map(exchange),
        Some("sudokuwiki.org") => {
            parameter("bd").map(|code| check_page(&path).and_then(|()| wiki(code)))
        }
        None | Some("sudoku.coach") => plain_cells(&path, &parameters),
        Some(_) => {
            let page = ["sudoku/", "puzzle/"].iter().find_map(|folder| path.strip_prefix(folder));
            sudoku_pad(parameter("puzzleid").or(page).unwrap_or(&path))
        }
    };
    let cause =
        "the link does not hold its puzzle, and nothing is fetched; open it and export the puzzle";

    reading.or_else(|| (stands_alone && is_short_link(link, &path)).then(|| Err(cause.to_owned())))
}

/// Whether the link names a puzzle that only its site can look up.
fn is_short_link(link: &str, path: &str) -> bool {
    match site(link) {
        Some("sudoku.coach") => path.contains("/s/"),
        Some("f-puzzles.com") => link.contains("id="),
        Some("sudokuwiki.org" | "sudokuexchange.com") | None => false,
        Some(_) => !path.is_empty(),
    }
}

fn check_page(path: &str) -> Result<(), String> {
    let path = path.to_ascii_lowercase();
    VARIANTS.iter().find(|name| path.contains(*name)).map_or(Ok(()), |name| Err(unsupported(name)))
}

/// 81 cells in any address, such as this project's own `#p=`.
fn plain_cells(path: &str, parameters: &[(&str, String)]) -> Reading {
    let is_grid = |text: &&str| fields::is_run(text, CELLS / 2);
    let mut texts = path.split('/').chain(parameters.iter().map(|(_, value)| value.as_str()));
    let cells = texts.find(is_grid)?;
    let is_harmless = |key: &str| HARMLESS.contains(&key) || key.starts_with("utm_");
    let unknown = parameters.iter().find(|(key, value)| value != cells && !is_harmless(key));
    Some(match unknown {
        Some((key, value)) => {
            Err(format!("the link's {} may be a rule", quote(&format!("{key}={value}"))))
        }
        None => check_page(path).and_then(|()| fields::run(cells)),
    })
}

/// A code that names its own format.
fn bare_code(word: &str) -> Reading {
    if let Some(code) = word.strip_prefix("SCv7_32_") {
        return Some(unpack::base32_zlib(code).and_then(|text| object(&text, false)));
    }
    if word.starts_with("SCv") && word.contains('_') {
        return Some(Err("only sudoku.coach codes that start SCv7_32_ are supported".to_owned()));
    }
    if word.starts_with("S9B") && word.len() > CELLS {
        return Some(wiki(word));
    }
    // Every packed object starts with N4, its opening brace.
    let is_packed = word.len() > CELLS && word.get(..10).is_some_and(|start| start.contains("N4"));
    is_packed.then(|| sudoku_pad(&percent(word))).flatten()
}

fn sudoku_pad(id: &str) -> Reading {
    let after = |prefixes: &[&str]| {
        prefixes.iter().find_map(|prefix| id.strip_prefix(prefix)).filter(|code| code.len() > 12)
    };
    if let Some(code) = after(&["fpuzzles", "fpuz"]) {
        Some(packed_object(code, false))
    } else if let Some(code) = after(&["scl", "ctc"]) {
        Some(packed_object(code, true))
    } else {
        after(&["scf"]).map(compact)
    }
}

fn packed_object(code: &str, trailing_items: bool) -> Result<Draft, String> {
    object(&unpack::lz_string(code)?, trailing_items)
}

fn object(text: &str, trailing_items: bool) -> Result<Draft, String> {
    let node = Builder::parse(text, trailing_items)?;
    apps::read(&node).ok_or(DAMAGED)?.map_err(|error| error.cause)
}

/// SudokuPad's `scf`: packed cells, then options that each start with a letter.
fn compact(code: &str) -> Result<Draft, String> {
    let mut parts = code.split('*');
    let mut draft = exchange(parts.next().unwrap_or_default())?;
    for option in parts {
        match option.split_at_checked(1) {
            Some(("t", text)) => draft.title = title(text),
            Some(("a", _)) => {}
            Some(("x", _)) => return Err(unsupported("diagonals")),
            Some(("w", _)) => return Err(unsupported("windoku")),
            _ => return Err(unsupported(option)),
        }
    }
    Ok(draft)
}

/// 81 cells, or fewer characters that each stand for a digit and up to five blanks after it.
fn exchange(code: &str) -> Result<Draft, String> {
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
fn wiki(code: &str) -> Result<Draft, String> {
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
