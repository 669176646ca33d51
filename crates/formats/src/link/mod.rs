//! The page's own links. docs/reference/storage.md gives the format, which later
//! releases must keep reading.

mod bits;
mod code;
mod rules;

use lexidoku_core::Puzzle;

use crate::text::{counted, description, name, percent};
use crate::{CELLS, Caption, ReadError, SIZE};

/// Starts every code. The letter keeps a reader of 81 cells from taking the code for those.
const VERSION: &str = "v2-";
/// The same code with tagged rules, for a puzzle that has any.
const VERSION_WITH_RULES: &str = "v3-";

/// The longest fragment read, which is more than the largest puzzle needs.
pub(crate) const MAX_BYTES: usize = 200_000;

/// The fragment of a link to `puzzle`, without its `#` and without a position.
pub fn write_link(puzzle: &Puzzle) -> String {
    let mut link = String::from("p=");
    if !puzzle.is_classic() {
        let version = if puzzle.layout().rules.is_empty() { VERSION } else { VERSION_WITH_RULES };
        return link + version + &code::write(puzzle);
    }
    let symbol = |&digit: &u8| if digit == 0 { '.' } else { char::from(b'0' | digit) };
    link.extend(puzzle.givens().iter().map(symbol));
    if let Some(masks) = puzzle.candidates() {
        link += "&c=";
        link.extend(masks.iter().flat_map(|mask| [mask >> 5, *mask]).map(bits::symbol));
    }
    link
}

/// The puzzle of a link's fragment, with or without its `#`. The position is ignored.
pub fn read_link(fragment: &str) -> Result<Puzzle, ReadError> {
    read(fragment.strip_prefix('#').unwrap_or(fragment)).map_err(ReadError::whole)
}

fn read(fragment: &str) -> Result<Puzzle, String> {
    if fragment.len() > MAX_BYTES {
        return Err("the link is over the limit of 200,000 characters".to_owned());
    }
    let field = |key| fragment.split('&').find_map(|field| field.strip_prefix(key)).map(percent);
    let text = field("p=").ok_or("the link holds no puzzle")?;
    match text.strip_prefix(VERSION).or(text.strip_prefix(VERSION_WITH_RULES)) {
        // A code never ends in punctuation, so any there is the sentence's.
        Some(code) => {
            let code = code.trim_end_matches(|c: char| c.is_ascii_punctuation());
            code::read(code, text.starts_with(VERSION_WITH_RULES))
        }
        None if is_code(&text) => Err("the link is from a newer release".to_owned()),
        None => classic(&text, field("c=").as_deref()),
    }
}

/// The title, author and rules text of a link's fragment, which are encoded as a form's fields are.
pub(crate) fn caption_of(fragment: &str) -> Caption {
    let field = |key| {
        let text = fragment.split('&').find_map(|field| field.strip_prefix(key))?;
        Some(percent(&text.replace('+', " ")))
    };
    Caption {
        title: field("t=").and_then(|text| name(&text)),
        author: field("a=").and_then(|text| name(&text)),
        description: field("d=").and_then(|text| description(&text)),
    }
}

/// Whether a field of a link only says how the page shows the puzzle: in a mode, unanswered, or
/// with a caption.
pub(crate) fn is_view(field: &str) -> bool {
    ["t=", "a=", "d="].iter().any(|key| field.starts_with(key))
        || ["m=play", "m=set", "h=1"]
            .contains(&field.trim_end_matches(|c: char| c.is_ascii_punctuation()))
}

/// Whether `text` starts with a version, such as `v2-`.
pub(crate) fn is_code(text: &str) -> bool {
    let version = text.strip_prefix('v').and_then(|text| text.split_once('-'));
    version.is_some_and(|(version, _)| version.parse::<u8>().is_ok())
}

fn classic(cells: &str, marks: Option<&str>) -> Result<Puzzle, String> {
    let given = |symbol: char| match symbol {
        '0'..='9' => Ok(symbol as u8 - b'0'),
        '.' | '_' | '*' | 'x' | 'X' | '-' => Ok(0),
        _ => Err(bits::stray(symbol)),
    };
    let givens: Vec<u8> = cells.chars().map(given).collect::<Result<_, _>>()?;
    let puzzle = Puzzle::classic(&givens).map_err(|_| {
        format!("the link's puzzle has {}, expected {CELLS}", counted(givens.len(), "cell"))
    })?;
    let Some(marks) = marks else { return Ok(puzzle) };
    let mask = |pair: &[u8]| {
        let digit = |at: usize| char::from(*pair.get(at)?).to_digit(32);
        Some(digit(0)? << 5 | digit(1)?).filter(|mask| mask >> SIZE == 0)
    };
    let masks: Option<Vec<u32>> = marks.as_bytes().chunks(2).map(mask).collect();
    let puzzle = masks.and_then(|masks| puzzle.with_candidates(&masks).ok());
    puzzle.ok_or_else(|| "the link's pencil marks are damaged".to_owned())
}
