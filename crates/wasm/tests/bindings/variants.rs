//! The bindings under other rules than the classic, given values as JavaScript writes them.

use js_sys::{Array, Function};
use lexidoku_wasm::{counts::*, puzzle::*, readers::*, steps::*, tools::*, variants::*};
use tsify::Ts;
use wasm_bindgen_test::wasm_bindgen_test;

use crate::values::{js, json};

fn empty(cells: usize, rules: &str) -> Ts<Puzzle> {
    js(&format!("{{ givens: Array({cells}).fill(0), rules: {rules} }}"))
}

fn count(puzzle: Ts<Puzzle>) -> u128 {
    count_share(puzzle, 0, 1, &Function::new_no_args("")).unwrap()
}

#[wasm_bindgen_test]
fn only_a_null_box_makes_a_latin_square() {
    assert_eq!(count(empty(16, "{ size: 4, box: null }")), 576);
    assert_eq!(count(empty(16, "{ size: 4, box: undefined }")), 288);
    assert_eq!(count(empty(16, "{ size: 4, diagonals: true }")), 48);
    assert_eq!(count(empty(16, "{ size: 4 }")), 288);
}

#[wasm_bindgen_test]
fn a_link_keeps_every_rule() {
    for (cells, rules) in [
        (16, r#"{"size":4,"box":null,"diagonals":true,"houses":[[[0,1],[1,0]]]}"#),
        (4, r#"{"size":2,"regions":[[0,1],[0,1]],"cages":[{"sum":2,"cells":[[0,0]]}]}"#),
        (36, r#"{"size":4,"box":[2,2],"grids":[[0,0],[2,2]]}"#),
    ] {
        let read = read_link(&write_link(empty(cells, rules)).unwrap()).unwrap();
        assert!(json(&read).ends_with(&format!(r#""rules":{rules}}}"#)), "{}", json(&read));
    }
    let classic = read_link(&write_link(empty(81, "{ size: 9 }")).unwrap()).unwrap();
    assert!(!json(&classic).contains("rules"));
}

#[wasm_bindgen_test]
fn names_the_cells_of_unsound_rules() {
    let rules =
        "{ size: 4, cages: [{ sum: 3, cells: [[1, 1], [1, 2]] }, { sum: 1, cells: [[1, 2]] }] }";
    let fault = rules_fault(js(rules)).unwrap().unwrap().to_rust().unwrap();
    assert_eq!((&*fault.message, &*fault.cells), ("cages 1 and 2 overlap: r2c3", &[6][..]));
    assert!(rules_fault(js("{ size: 4 }")).unwrap().is_none());
    assert!(extent(empty(16, rules)).is_err());
}

#[wasm_bindgen_test]
fn knows_the_ends_of_a_list() {
    let end = |puzzle, to| step(puzzle, js(to), &[]).unwrap().map(|end| end.to_rust().unwrap());
    let two = || empty(4, "{ size: 2 }");
    let solution = |digits: [u8; 4], is_first, is_last| {
        Some(Solution { digits: digits.into(), is_first, is_last })
    };
    assert_eq!(end(two(), "'first'"), solution([1, 2, 2, 1], true, false));
    assert_eq!(end(two(), "'last'"), solution([2, 1, 1, 2], false, true));
    let one = js("{ givens: [2, 0, 0, 0], rules: { size: 2 } }");
    assert_eq!(end(one, "'first'"), solution([2, 1, 1, 2], true, true));
    assert_eq!(end(empty(4, "{ size: 2, diagonals: true }"), "'last'"), None);
}

#[wasm_bindgen_test]
fn writes_and_reads_in_the_symbols_asked_for() {
    let puzzle = || empty(144, "{ size: 12 }");
    let symbols = || Some(js("'1-g'"));
    let first = step(puzzle(), js("'first'"), &[]).unwrap().unwrap().to_rust().unwrap().digits;
    let text = solution_text(Some(first.clone()), js("'line'"), Some(puzzle()), symbols()).unwrap();
    assert!(text.starts_with("123456789ABC"));
    assert_eq!(bytes_per_solution(js("'line'"), Some(puzzle()), symbols()).unwrap(), text.len());
    assert_eq!(read_solution(puzzle(), &text, symbols()).unwrap(), Some(first));
    assert!(bytes_per_solution(js("'line'"), None, Some(js("'roman'"))).is_err());
}

#[wasm_bindgen_test]
fn offers_the_symbols_that_a_text_may_be_in() {
    let text = Array::of1(&format!("{:.<256}", "1A").into());
    let file = web_sys::Blob::new_with_str_sequence(&text).unwrap();
    let page = |symbols| json(&Collection::new(&file, symbols).unwrap().page(None, 1).unwrap());
    assert!(page(None).contains(r#""choices":["0-f","1-g"]"#));
    assert!(page(Some(js("'0-f'"))).contains(r#""givens":[2,11,0,"#));
}

#[wasm_bindgen_test]
fn takes_null_for_a_key_left_out_and_names_what_is_unknown() {
    let blank = "{ size: 4, regions: null, diagonals: null, cages: undefined, rules: null }";
    assert_eq!(count(empty(16, blank)), 288);
    assert_eq!(count(empty(4, "{ size: 2, rules: [{ rule: 'anti-knight' }] }")), 2);
    for (rules, name) in [
        ("{ size: 4, arrows: [] }", "arrows"),
        ("{ size: 4, rules: [{ rule: 'fog' }] }", "fog"),
        ("{ size: 4, rules: [{ rule: 'thermometer', cells: [], hot: true }] }", "hot"),
    ] {
        let error = wasm_bindgen::JsValue::from(extent(empty(16, rules)).err().unwrap());
        assert!(String::from(js_sys::Error::from(error).message()).contains(name));
    }
}

#[wasm_bindgen_test]
fn tells_which_rules_are_at_fault() {
    let rules = "{ size: 4, cages: [{ sum: 3, cells: [[3, 0], [3, 1]] }], rules: [
        { rule: 'house', cells: [[2, 0], [3, 3]] },
        { rule: 'thermometer', cells: [[0, 0], [0, 1]] },
        { rule: 'thermometer', cells: [[0, 1], [0, 0]] },
        { rule: 'thermometer', cells: [[2, 2], [2, 3]] }] }";
    let conflict = why_none(empty(16, rules)).unwrap().unwrap().to_rust().unwrap();
    assert_eq!((conflict.cages, conflict.rules), (vec![], vec![1, 2]));
}
