//! A puzzle's rules, which cross as the puzzle file states them.

use js_sys::{JSON, Object, Reflect};
use lexidoku_core::LayoutSchema;
use serde::{Deserializer, Serialize, Serializer, de, ser};
use serde_wasm_bindgen::preserve;
use wasm_bindgen::prelude::*;

/// The shape of a puzzle, and its rules.
#[tsify::declare]
pub type Rules = LayoutSchema;

/// Reads rules as JSON text: read as an object, their unknown keys would go unseen, and
/// `box: undefined` would be `box: null`. Any other key that is `null` counts as left out.
pub fn from_js(rules: &JsValue) -> Result<LayoutSchema, String> {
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
    match rules.is_null_or_undefined() {
        true => Ok(None),
        false if cfg!(feature = "variants") => from_js(&rules).map(Some).map_err(de::Error::custom),
        false => Err(de::Error::custom("this module takes only classic puzzles")),
    }
}

/// The same, the other way. A Latin square's box must come out as `null`.
pub fn serialize<S: Serializer>(rules: &Option<LayoutSchema>, to: S) -> Result<S::Ok, S::Error> {
    let rules = rules.serialize(&serde_wasm_bindgen::Serializer::json_compatible());
    preserve::serialize(&rules.map_err(ser::Error::custom)?, to)
}
