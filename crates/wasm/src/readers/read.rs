//! Text in: puzzles, collections and positions.

use std::io::BufRead;

use lexidoku_core::{Host, Solutions, Stopped, WorkBudget, survey};
use lexidoku_formats::{
    Doubt, Entry, MAX_FILE_BYTES, Note, ReadError, Reader, Unread, rules_in_words,
};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use web_sys::Blob;

use crate::puzzle::{Puzzle, receive};
use crate::steps::symbols::{self, Symbols};

/// The search that a row's verdict may take, so that a hard grid does not hold up its file.
const VERDICT_CHECK_INS: u64 = 40;
/// The search that all of a file's doubts may take. Those that are left become questions.
const DOUBT_CHECK_INS: u64 = 5000;

/// One puzzle of a file, or why it could not be read.
#[derive(Debug, Deserialize, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Row {
    /// It was read.
    Puzzle {
        /// The puzzle.
        puzzle: Puzzle,
        /// Its title, comment or id: a stranger's text.
        title: Option<String>,
        /// Who set it.
        author: Option<String>,
        /// Its rules in the setter's words.
        description: Option<String>,
        /// What a person should know about the reading.
        notes: Vec<String>,
        /// Its number of solutions, with 2 for two or more. Unknown where the search is long.
        solutions: Option<u8>,
    },
    /// It was not.
    Error {
        /// The line and the cause.
        message: String,
        /// Where a person can settle it.
        question: Option<Question>,
    },
}

/// A doubt about a puzzle's rules.
#[derive(Debug, Deserialize, Serialize, Tsify)]
pub struct Question {
    /// Why it is asked.
    pub finding: String,
    /// What came with the puzzle and may state a rule: a stranger's text. Where there is nothing,
    /// the doubt is between the readings.
    pub unread: Vec<String>,
    /// The puzzles that it may be.
    pub readings: Vec<Reading>,
}

/// One way to read a puzzle that is in doubt.
#[derive(Debug, Deserialize, Serialize, Tsify)]
pub struct Reading {
    /// Its rules in words, a phrase each.
    pub rules: Vec<String>,
    /// The puzzle.
    pub row: Row,
}

/// A stretch of a collection.
#[derive(Debug, Deserialize, Serialize, Tsify)]
pub struct Page {
    /// The index of the first row here, from 0.
    pub start: usize,
    /// The rows from there on.
    pub rows: Vec<Row>,
    /// The number of rows in the whole collection.
    pub total: usize,
    /// How many of those are errors that no question settles.
    pub errors: usize,
    /// Where some row is unread only for doubt about its symbols: those that it may be in.
    pub choices: Vec<Symbols>,
}

/// Everything read from one file. It stays in the worker, and the page asks for a few rows.
#[wasm_bindgen]
pub struct Collection {
    rows: Vec<Result<Entry, ReadError>>,
}

#[wasm_bindgen]
impl Collection {
    /// Reads a file of at most [`max_file_bytes`]. For workers only.
    #[wasm_bindgen(constructor)]
    pub fn new(file: &Blob, symbols: Option<Ts<Symbols>>) -> Result<Self, JsError> {
        if file.size() > MAX_FILE_BYTES as f64 {
            return Err(JsError::new("the file is too large"));
        }
        let text = super::blob::stream(file, |_| {});
        let mut reader = Reader::new(text).hosted(WorkBudget::new(DOUBT_CHECK_INS));
        if let Some(symbols) = symbols::receive(symbols)? {
            reader = reader.with_symbols(symbols);
        }
        Ok(Self { rows: reader.collect() })
    }

    /// The page of `length` rows that holds row `index`; by default, the first good puzzle.
    pub fn page(&self, index: Option<usize>, length: usize) -> Result<Ts<Page>, JsError> {
        let index = index.or_else(|| self.rows.iter().position(Result::is_ok));
        let index = index.or_else(|| self.rows.iter().position(is_in_doubt)).unwrap_or(0);
        let start = index - index % length.max(1);
        let rows = self.rows.iter().skip(start).take(length).map(row).collect();
        let errors = self.rows.iter().filter_map(|row| row.as_ref().err());
        let faults = self.rows.iter().filter(|row| row.is_err() && !is_in_doubt(row)).count();
        let mut doubts = errors.map(ReadError::choices);
        let doubt = doubts.find(|choices| !choices.is_empty());
        let choices =
            doubt.into_iter().flatten().map(|choice| Symbols(choice.to_string())).collect();
        Ok(Page { start, rows, total: self.rows.len(), errors: faults, choices }.into_ts()?)
    }
}

fn row(read: &Result<Entry, ReadError>) -> Row {
    match read {
        Ok(entry) => puzzle_row(entry),
        Err(error) => Row::Error { message: error.to_string(), question: question(error) },
    }
}

fn puzzle_row(Entry { puzzle, title, author, description, notes, .. }: &Entry) -> Row {
    let words = |note: &Note| match note {
        Note::Unread(Unread::Rules(_)) if description.is_some() => {
            "the rules text is shown, but not read as a rule".to_owned()
        }
        note => note.to_string(),
    };
    Row::Puzzle {
        puzzle: puzzle.into(),
        title: title.clone(),
        author: author.clone(),
        description: description.clone(),
        notes: notes.iter().map(words).collect(),
        solutions: verdict(puzzle),
    }
}

fn is_in_doubt(read: &Result<Entry, ReadError>) -> bool {
    matches!(read.as_ref().map_err(ReadError::doubt), Err(Some(Doubt::Boxes(_) | Doubt::Unread(_))))
}

fn question(error: &ReadError) -> Option<Question> {
    let entries = match error.doubt()? {
        Doubt::Boxes(entries) => &entries[..],
        Doubt::Unread(entry) => std::slice::from_ref(entry),
        _ => return None,
    };
    let reading =
        |entry: &Entry| Reading { rules: rules_in_words(&entry.puzzle), row: puzzle_row(entry) };
    Some(Question {
        finding: error.finding().to_owned(),
        unread: entries.first()?.unread().map(ToString::to_string).collect(),
        readings: entries.iter().map(reading).collect(),
    })
}

fn verdict(puzzle: &lexidoku_core::Puzzle) -> Option<u8> {
    let budget = WorkBudget::new(if puzzle.is_classic() { u64::MAX } else { VERDICT_CHECK_INS });
    counts(std::slice::from_ref(puzzle), &budget).ok()?.pop()
}

/// The text of a file's bytes, as every reader takes them.
#[wasm_bindgen]
pub fn decode(bytes: &[u8]) -> String {
    lexidoku_formats::decode(bytes)
}

/// The solution of the puzzle that `text` holds, if it holds one and nothing else.
#[wasm_bindgen(js_name = readSolution)]
pub fn read_solution(
    puzzle: Ts<Puzzle>,
    text: &str,
    symbols: Option<Ts<Symbols>>,
) -> Result<Option<Vec<u8>>, JsError> {
    let puzzle = receive(&puzzle)?;
    let grid = lexidoku_formats::read_grid_of(&puzzle, symbols::receive(symbols)?, text.as_bytes());
    Ok(grid.ok().filter(|grid| puzzle.is_solution(grid)))
}

/// For each puzzle in `text`, such as 81-character lines: 0, 1, or 2 for two or more solutions.
/// Throws at the first that cannot be read.
#[wasm_bindgen(js_name = countUpToTwo)]
pub fn count_up_to_two(text: &str) -> Result<Vec<u8>, JsError> {
    let text: Box<dyn BufRead> = Box::new(text.as_bytes());
    let puzzles = Reader::new(text).map(|entry| Ok(entry?.puzzle));
    Ok(counts(&puzzles.collect::<Result<Vec<_>, ReadError>>()?, &())?)
}

fn counts(puzzles: &[lexidoku_core::Puzzle], host: &dyn Host) -> Result<Vec<u8>, Stopped> {
    let count = |solutions: &Solutions| match solutions {
        Solutions::None => 0,
        Solutions::Unique(_) => 1,
        Solutions::Several => 2,
    };
    Ok(survey(puzzles, host)?.iter().map(count).collect())
}
