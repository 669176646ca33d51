//! What the page's own thread needs only under other rules: their links, faults, looks and houses.

use lexidoku_core::{Layout, PuzzleError};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::puzzle::{Puzzle, blank, receive};
use crate::rules::{Rules, from_js};
use crate::views::{RuleView, views_of};

/// The fragment of a link to the puzzle, without its `#` and without a position.
#[wasm_bindgen(js_name = writeLink)]
pub fn write_link(puzzle: Ts<Puzzle>) -> Result<String, JsError> {
    Ok(lexidoku_formats::write_link(&receive(&puzzle)?))
}

/// The puzzle of a link's fragment. Throws where it is damaged.
#[wasm_bindgen(js_name = readLink)]
pub fn read_link(fragment: &str) -> Result<Ts<Puzzle>, JsError> {
    Ok(Puzzle::from(&lexidoku_formats::read_link(fragment)?).into_ts()?)
}

/// Why some rules do not make a puzzle.
#[derive(Debug, Deserialize, Serialize, Tsify)]
pub struct RulesFault {
    /// The cause, which names the cells.
    pub message: String,
    /// The cells at fault that lie on the board.
    pub cells: Vec<usize>,
}

/// What is wrong with the rules; nothing where they are sound. Other calls throw at such rules.
#[wasm_bindgen(js_name = rulesFault)]
pub fn rules_fault(
    #[wasm_bindgen(unchecked_param_type = "Rules")] rules: Ts<Rules>,
) -> Result<Option<Ts<RulesFault>>, JsError> {
    let layout = layout_of(&rules)?;
    let [height, width] = layout.extent();
    let Err(error) = blank(layout) else { return Ok(None) };
    let places = if let PuzzleError::Layout(error) = &error { error.places() } else { &[] };
    let on_board = places.iter().filter(|&&[row, column]| row < height && column < width);
    let cells = on_board.map(|[row, column]| row * width + column).collect();
    Ok(Some(RulesFault { message: error.to_string(), cells }.into_ts()?))
}

/// How to draw and speak of the extra houses, the cages and then the other rules, sound or not.
#[wasm_bindgen(js_name = ruleViews)]
pub fn rule_views(
    #[wasm_bindgen(unchecked_param_type = "Rules")] rules: Ts<Rules>,
) -> Result<Vec<Ts<RuleView>>, JsError> {
    views_of(&layout_of(&rules)?)
}

/// Lists of cells.
#[derive(Debug, Deserialize, Serialize, Tsify)]
pub struct Groups(pub Vec<Vec<usize>>);

/// The sets of cells that must differ, cages among them.
#[wasm_bindgen(js_name = groupsOf)]
pub fn groups_of(puzzle: Ts<Puzzle>) -> Result<Ts<Groups>, JsError> {
    let puzzle = receive(&puzzle)?;
    Ok(Groups(puzzle.houses().iter().map(|house| house.cells().into()).collect()).into_ts()?)
}

fn layout_of(rules: &Ts<Rules>) -> Result<Layout, JsError> {
    Ok(from_js(&rules.js_value()).map_err(|cause| JsError::new(&cause))?.into())
}
