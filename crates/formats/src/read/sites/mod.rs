//! Other programs' links and objects, and the codes in the links, which people also paste alone.

mod codes;
mod f_puzzles;
pub(super) mod iss;
mod members;
mod shapes;
mod sudoku_coach;
mod sudoku_maker;
mod sudoku_pad;
mod unpack;

use self::unpack::DAMAGED;
use super::account::beside;
use super::draft::{Draft, symbols, unsupported};
use super::extra::Extra;
use super::fields;
use super::value::{Builder, Node};
use crate::error::ReadError;
use crate::link::{caption_of, is_code, is_view};
use crate::text::{percent, quote};
use crate::{CELLS, Caption, read_link};

const SITES: [&str; 14] = [
    "sudokumaker.app",
    "sudocle.com",
    "sudocle.michelkraemer.com",
    "sudokuwiki.org",
    "sudokuexchange.com",
    "sudoku.coach",
    "f-puzzles.com",
    "sudokupad.app",
    "sudokupad.svencodes.com",
    "crackingthecryptic.com",
    "cracking-the-cryptic.web.app",
    "puzz.link",
    "pzv.jp",
    "chiark.greenend.org.uk",
];

/// Parameters that say nothing of the rules: a difficulty, a number, a position or a visit's source.
const HARMLESS: [&str; 9] = ["d", "i", "n", "r", "lang", "title", "ref", "fbclid", "gclid"];

type Reading = Option<Result<Draft, String>>;

const NOT_IN_LINK: &str =
    "the link does not hold its puzzle, and nothing is fetched; open it and export the puzzle";

/// Why a link that is all of the input gives no puzzle.
pub(super) fn why_no_puzzle(link: &str) -> &'static str {
    if link.len() > 2 * CELLS { "the link is of a kind that is not supported" } else { NOT_IN_LINK }
}

/// The puzzle, if the object is one of these programs'.
pub(super) fn read_object(node: &Node) -> Option<Result<Draft, ReadError>> {
    // A cell with nothing in it is `{}`, or in SudokuPad's links nothing at all.
    let cells = |grid: &&Node, test: fn(&Node) -> bool| {
        let mut cells = grid.items().iter().flat_map(Node::items).peekable();
        cells.peek().is_some() && cells.all(test)
    };
    let is_object = |cell: &Node| cell.text().is_none() && cell.items().is_empty();
    if let Some(grid) = node.get(&["grid"]).filter(|grid| cells(grid, is_object)) {
        Some(f_puzzles::read(node, grid))
    } else if let Some(puzzle) = node.get(&["formatVersion"]).and(node.get(&["puzzle"])) {
        Some(sudoku_maker::read(puzzle))
    } else if node.get(&["gridSize", "givenDigits"]).is_some() {
        Some(sudoku_coach::read(node))
    } else {
        let is_pad = |grid: &&Node| cells(grid, |cell| cell.is_off() || cell.text().is_none());
        node.get(&["cells", "ce"]).filter(is_pad).map(|grid| sudoku_pad::read(node, grid))
    }
}

/// The puzzle of the first link on a line that has one. Any other link is only a source.
pub(super) fn read_line(line: &str) -> Reading {
    if let Some(draft) = codes::solo(line.trim()) {
        return Some(draft);
    }
    // Most lines of most files have none of what a link or a code must have.
    if !line.bytes().any(|byte| matches!(byte, b'/' | b'S' | b'N' | b'=')) {
        return None;
    }
    if let Some(draft) = iss_link(line.trim()) {
        return Some(draft);
    }
    let is_break = |c: char| c.is_whitespace() || "<>\"()[],;".contains(c);
    let words = || line.split(is_break).filter(|word| !word.is_empty());
    let mut readings = words().filter_map(|word| {
        let reading = own_link(word).or_else(|| match is_link(word) {
            true => iss_link(word).or_else(|| link(word, words().nth(1).is_none())),
            false => bare_code(word),
        });
        reading.map(|reading| (word, reading))
    });
    let (word, reading) = readings.next()?;
    if readings.any(|(other, _)| other != word) {
        return Some(Err("several links on one line; put each on a line of its own".to_owned()));
    }
    Some(reading.map(|mut draft| {
        fields::take_rest(&mut draft, &line.replace(word, " "));
        draft
    }))
}

/// A link to any copy of ISS. Its labels may hold brackets, so it is tried before a line is cut into words.
fn iss_link(link: &str) -> Reading {
    let (_, query) = link.split_once('?').filter(|_| is_link(link) && !link.contains(' '))?;
    let text = percent(query.split(['&', '#']).find_map(|field| field.strip_prefix("q="))?);
    iss::is_text(&text).then(|| iss::read(&text))
}

/// A link to this project's page, or its fragment, with more in it than 81 cells.
fn own_link(word: &str) -> Reading {
    let fragment = word.split_once('#').map_or(word, |(_, fragment)| fragment);
    let has_code = fragment.split('&').any(|field| field.strip_prefix("p=").is_some_and(is_code));
    let stated = fragment.split('&').filter(|field| !field.starts_with("n=") && !is_view(field));
    let keys: Vec<_> = stated.filter_map(|field| field.get(..2)).collect();
    (has_code || keys == ["p=", "c="] || keys == ["p="] && fragment.split('&').any(is_view)).then(
        || {
            let puzzle = read_link(fragment).map_err(|error| error.cause)?;
            let Caption { title, author, description } = caption_of(fragment);
            Ok(Draft { title, author, description, ..Draft::of(&puzzle) })
        },
    )
}

pub(super) fn is_link(word: &str) -> bool {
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
        Some("sudokumaker.app") => parameter("puzzle").map(|code| packed_object(code, false)),
        Some("sudoku.coach") if last_step.starts_with("SCv") => bare_code(last_step),
        Some("sudokuexchange.com") => parameter("s").map(codes::exchange),
        Some("sudokuwiki.org") => {
            parameter("bd").map(|code| Ok(on_page(codes::wiki(code)?, &path)))
        }
        Some("puzz.link" | "pzv.jp") => {
            (!query.is_empty()).then(|| codes::puzz_link(query.trim_end_matches(['.', '!', '?'])))
        }
        Some("chiark.greenend.org.uk") if path.contains("solo") => codes::solo(&percent(query)),
        None | Some("sudoku.coach" | "chiark.greenend.org.uk") => plain_cells(&path, &parameters),
        Some(_) => {
            let page = ["sudoku/", "puzzle/"].iter().find_map(|folder| path.strip_prefix(folder));
            let id = parameter("puzzleid").or(parameter("load")).or(page).unwrap_or(&path);
            parameter("fpuzzles")
                .map(|code| packed_object(code, false))
                .or_else(|| packed_for_pad(id))
        }
    };
    let Some(reading) = reading else {
        return (stands_alone && is_short_link(link, &path)).then(|| Err(NOT_IN_LINK.to_owned()));
    };
    Some(reading.map(|mut draft| {
        // The longest parameter is the puzzle, unless the path is.
        let longest = parameters.iter().map(|(_, value)| value.len()).max();
        for (key, value) in &parameters {
            let name = format!("the link's {}", quote(&parameter_text(key, value)));
            if value.len() == draft.cells.len() && fields::is_run(value, 0) {
                beside::take(&mut draft, &symbols(value).collect::<Vec<_>>(), &name);
            } else if !(Some(value.len()) == longest && value.len() > last_step.len()
                || is_harmless(key)
                || value.is_empty())
            {
                draft.add(Extra::data(name));
            }
        }
        draft
    }))
}

fn is_harmless(key: &str) -> bool {
    HARMLESS.contains(&key) || key.starts_with("utm_") || key.starts_with("setting-")
}

fn parameter_text(key: &str, value: &str) -> String {
    if key.is_empty() { value.to_owned() } else { format!("{key}={value}") }
}

/// Whether the link names a puzzle that only its site can look up.
fn is_short_link(link: &str, path: &str) -> bool {
    match site(link) {
        Some("sudoku.coach") => path.contains("/s/"),
        Some("f-puzzles.com") => link.contains("id="),
        Some("sudocle.com" | "sudocle.michelkraemer.com") => !path.is_empty() || link.contains('='),
        Some("sudokuwiki.org" | "sudokuexchange.com" | "chiark.greenend.org.uk") | None => false,
        Some(_) => !path.is_empty(),
    }
}

/// A site may have a page for each variant, with the same cells in its address.
fn on_page(mut draft: Draft, path: &str) -> Draft {
    let page: Vec<&str> = path.split('/').filter(|step| step.len() < CELLS / 2).collect();
    Extra::title(&page.join("/")).into_iter().for_each(|extra| draft.add(extra));
    draft
}

/// 81 cells in any address, such as this project's own `#p=`.
fn plain_cells(path: &str, parameters: &[(&str, String)]) -> Reading {
    let is_grid = |text: &&str| fields::is_run(text, CELLS / 2);
    let texts = path.split('/').chain(parameters.iter().map(|(_, value)| value.as_str()));
    let is_full = |text: &&str| text.bytes().all(|byte| matches!(byte, b'1'..=b'9'));
    let cells = texts.filter(is_grid).min_by_key(is_full)?;
    let rule = parameters.iter().find(|(key, _)| Extra::title(key).is_some());
    Some(match rule {
        Some((key, value)) => Err(unsupported(&parameter_text(key, value))),
        None => fields::run(cells).map(|draft| on_page(draft, path)),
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
        return Some(codes::wiki(word));
    }
    // Every packed object starts with N4, its opening brace.
    let is_packed = word.len() > CELLS && word.get(..10).is_some_and(|start| start.contains("N4"));
    if is_packed && word.starts_with("N4Ig") {
        return Some(packed_object(&percent(word), false));
    }
    is_packed.then(|| packed_for_pad(&percent(word))).flatten()
}

fn packed_for_pad(id: &str) -> Reading {
    let after = |prefixes: &[&str]| {
        prefixes.iter().find_map(|prefix| id.strip_prefix(prefix)).filter(|code| code.len() > 12)
    };
    if let Some(code) = after(&["fpuzzles", "fpuz"]) {
        Some(packed_object(code, false))
    } else if let Some(code) = after(&["scl", "ctc"]) {
        Some(packed_object(code, true))
    } else {
        after(&["scf"]).map(codes::compact)
    }
}

fn packed_object(code: &str, trailing_items: bool) -> Result<Draft, String> {
    object(&unpack::lz_string(code)?, trailing_items)
}

fn object(text: &str, trailing_items: bool) -> Result<Draft, String> {
    let node = Builder::parse(text, trailing_items)?;
    read_object(&node).ok_or(DAMAGED)?.map_err(|error| error.cause)
}
