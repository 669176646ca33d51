//! Values as JavaScript writes and reads them.

use js_sys::{Function, JSON};
use tsify::{Ts, Tsify};
use wasm_bindgen::JsValue;

pub fn js<T: Tsify>(expression: &str) -> Ts<T> {
    let function = Function::new_no_args(&format!("return {expression}"));
    Ts::new_unchecked(function.call0(&JsValue::NULL).unwrap())
}

pub fn json(value: &Ts<impl Tsify>) -> String {
    JSON::stringify(&value.js_value()).unwrap().into()
}
