//! The bindings in a worker of a real browser. One binary, since each costs a start of the browser.
#![cfg(target_arch = "wasm32")]

mod classic;
mod hint;
mod setting;
mod values;
mod variants;

wasm_bindgen_test::wasm_bindgen_test_configure!(run_in_dedicated_worker);
