//! A puzzle's rules, which cross as the puzzle file states them.

use js_sys::{JSON, Object, Reflect};
use lexidoku_core::{Layout, LayoutSchema, PuzzleError};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de, ser};
use serde_wasm_bindgen::preserve;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// The shape of a puzzle, and its rules.
#[tsify::declare]
pub type Rules = LayoutSchema;

/// Reads rules as JSON text: read as an object, their unknown keys would go unseen, and
/// `box: undefined` would be `box: null`. Any other key that is `null` counts as left out.
fn from_js(rules: &JsValue) -> Result<LayoutSchema, String> {
    let stated = Object::assign(&Object::new(), rules.unchecked_ref());
    for key in Object::keys(&stated) {
        if Reflect::get(&stated, &key).is_ok_and(|value| value.is_null()) && key != "box" {
            let _ = Reflect::delete_property(&stated, &key);
        }
    }
    let text = JSON::stringify(&stated).map_err(|_| "the rules are not plain data")?;
    serde_json::from_str(&String::from(text)).map_err(|error| error.to_string())
}

/// For `#[serde(with)]` on a field of rules.
pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Option<LayoutSchema>, D::Error> {
    let rules: JsValue = preserve::deserialize(from)?;
    (!rules.is_null_or_undefined()).then(|| from_js(&rules).map_err(de::Error::custom)).transpose()
}

/// The same, the other way. A Latin square's box must come out as `null`.
pub fn serialize<S: Serializer>(rules: &Option<LayoutSchema>, to: S) -> Result<S::Ok, S::Error> {
    let rules = rules.serialize(&serde_wasm_bindgen::Serializer::json_compatible());
    preserve::serialize(&rules.map_err(ser::Error::custom)?, to)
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
pub fn rules_fault(rules: Ts<LayoutSchema>) -> Result<Option<Ts<RulesFault>>, JsError> {
    let layout = Layout::from(from_js(&rules.js_value()).map_err(|cause| JsError::new(&cause))?);
    let [height, width] = layout.extent();
    let Err(error) = crate::puzzle::blank(layout) else { return Ok(None) };
    let places = if let PuzzleError::Layout(error) = &error { error.places() } else { &[] };
    let on_board = places.iter().filter(|&&[row, column]| row < height && column < width);
    let cells = on_board.map(|[row, column]| row * width + column).collect();
    Ok(Some(RulesFault { message: error.to_string(), cells }.into_ts()?))
}
