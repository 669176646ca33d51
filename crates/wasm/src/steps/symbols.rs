//! The ways to write values past 9, as JavaScript names them.

use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::JsError;

/// How a text writes its values. Left out, it is decimal, or in reading whatever the text shows.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize, Tsify)]
#[serde(transparent)]
pub struct Symbols(#[tsify(type = r#""decimal" | "0-f" | "1-g" | "a-p""#)] pub String);

/// Checks symbols that came from JavaScript.
pub fn receive(symbols: Option<Ts<Symbols>>) -> Result<Option<lexidoku_formats::Symbols>, JsError> {
    symbols.map(|symbols| Ok(symbols.to_rust()?.0.parse()?)).transpose()
}
