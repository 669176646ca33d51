//! One puzzle from a program's text, where nobody can be asked about a doubt.

use std::io::BufRead;

use lexidoku_core::Blocks;
use lexidoku_formats::{Doubt, Entry, ReadError, Reader};
use serde::Deserialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::puzzle::Puzzle;
use crate::steps::Symbols;

/// What settles a text that has several readings.
#[derive(Debug, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ReadOptions {
    /// Whether to take a puzzle that came with something unread, which may be a rule.
    #[tsify(optional)]
    pub ignore_unread: Option<bool>,
    /// How values past 9 are written.
    #[tsify(optional)]
    pub symbols: Option<Symbols>,
    /// The rows and columns of a box, where the text does not show them.
    #[tsify(optional, type = "[number, number]")]
    pub r#box: Option<[usize; 2]>,
}

/// The puzzle that `text` holds. Throws where it holds none or several, or is in doubt.
#[wasm_bindgen(js_name = readPuzzle)]
pub fn read_puzzle(text: &str, options: Ts<ReadOptions>) -> Result<Ts<Puzzle>, JsError> {
    let options = options.to_rust()?;
    let text: Box<dyn BufRead> = Box::new(text.as_bytes());
    let mut reader = Reader::new(text);
    if let Some(symbols) = options.symbols {
        reader = reader.with_symbols(symbols.0.parse()?);
    }
    if let Some([rows, columns]) = options.r#box {
        reader = reader.with_boxes(rows, columns);
    }
    if options.ignore_unread == Some(true) {
        reader = reader.ignoring_unread();
    }
    let entries: Result<Vec<Entry>, ReadError> = reader.take(2).collect();
    match &entries.map_err(|error| JsError::new(&with_advice(&error)))?[..] {
        [entry] => Ok(Puzzle::from(&entry.puzzle).into_ts()?),
        [] => Err(JsError::new("the text holds no puzzle")),
        _ => Err(JsError::new("the text holds more than one puzzle; pass one at a time")),
    }
}

/// The message, and the options that would settle it.
fn with_advice(error: &ReadError) -> String {
    let box_option = |entry: &Entry| match entry.puzzle.layout().blocks {
        Blocks::Boxes { rows, columns } => Some(format!("{{ box: [{rows}, {columns}] }}")),
        _ => None,
    };
    let options: Vec<String> = match error.doubt() {
        Some(Doubt::Symbols(all)) => {
            all.iter().map(|it| format!("{{ symbols: \"{it}\" }}")).collect()
        }
        Some(Doubt::Boxes(entries)) => entries.iter().filter_map(box_option).collect(),
        Some(Doubt::Unread(_)) => {
            vec!["{ ignoreUnread: true } to answer from what was read".into()]
        }
        _ => return error.to_string(),
    };
    format!("{error}; pass {}", options.join(" or "))
}
