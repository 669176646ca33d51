//! What the page must know of its input without the readers.

use wasm_bindgen::prelude::*;

/// The size of the largest file that a `Collection` takes.
#[wasm_bindgen(js_name = maxFileBytes)]
pub fn max_file_bytes() -> usize {
    lexidoku_formats::MAX_FILE_BYTES
}

/// Reads "1,000,000" or "1e6". Throws, with the valid range, at anything outside 1 to `total`.
#[wasm_bindgen(js_name = parsePosition)]
pub fn parse_position(text: &str, total: Option<u128>) -> Result<u128, JsError> {
    Ok(lexidoku_formats::parse_position(text, total)?)
}
