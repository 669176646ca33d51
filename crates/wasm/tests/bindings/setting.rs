//! The bindings for setting and generating, given values as JavaScript writes them.

use js_sys::Function;
use lexidoku_wasm::{counts::*, puzzle::*, tools::*};
use tsify::{Ts, Tsify};
use wasm_bindgen::JsValue;
use wasm_bindgen_test::wasm_bindgen_test;

use crate::values::{js, json};

const FULL: [u8; 16] = [1, 2, 3, 4, 3, 4, 1, 2, 2, 1, 4, 3, 4, 3, 2, 1];

fn small(givens: &[u8]) -> Ts<Puzzle> {
    js(&format!("{{ givens: {givens:?}, rules: {{ size: 4 }} }}"))
}

fn solutions(puzzle: Ts<Puzzle>) -> u128 {
    count_share(puzzle, 0, 1, &Function::new_no_args("")).unwrap()
}

fn counts(counter: &CandidateCounter) -> CandidateCounts {
    counter.counts().unwrap().to_rust().unwrap()
}

fn order(fields: &str) -> Result<Ts<Delivery>, JsValue> {
    let defaults = "rules: { size: 6 }, jigsaw: false, symmetry: 'none', seed: 1n";
    Ok(generate(js(&format!("{{ {defaults}, {fields} }}")))?)
}

#[wasm_bindgen_test]
fn a_candidate_has_the_solutions_that_placing_it_leaves() {
    let givens = [1, 0, 0, 0, 0, 0, 1, 0, 0, 3, 0, 0, 0, 0, 0, 0];
    let mut counter = CandidateCounter::new(small(&givens)).unwrap();
    assert_eq!(counts(&counter).cells[1], None);
    while counts(&counter).stage != CandidateStage::Done {
        counter.advance(0, &Function::default()).unwrap();
    }
    for (cell, candidates) in counts(&counter).cells.into_iter().enumerate() {
        let placed = |digit| {
            let mut more = givens;
            more[cell] = digit;
            CandidateCount { digit, count: solutions(small(&more)), is_exact: true }
        };
        let possible = (1..=4).map(placed).filter(|one| givens[cell] == 0 && one.count > 0);
        assert_eq!(candidates, Some(possible.collect()), "cell {cell}");
    }
}

#[wasm_bindgen_test]
fn sifting_ends_with_bounds_and_before_a_long_count() {
    let empty = js("{ givens: Array(64).fill(0), rules: { size: 8 } }");
    let mut counter = CandidateCounter::new(empty).unwrap();
    while counter.advance(0, &Function::default()).unwrap() {}
    let CandidateCounts { stage, cells, .. } = counts(&counter);
    assert_eq!(stage, CandidateStage::Counting);
    let candidates: Vec<_> = cells.into_iter().flatten().flatten().collect();
    assert_eq!(candidates.len(), 64 * 8);
    assert!(candidates.iter().all(|one| !one.is_exact && one.count >= 2));
}

#[wasm_bindgen_test]
fn making_unique_keeps_the_solution() {
    let mut givens = [0; 16];
    for cell in make_unique(small(&givens), &FULL).unwrap() {
        givens[cell] = FULL[cell];
    }
    assert_eq!(solutions(small(&givens)), 1);
    assert!(make_unique(small(&givens), &[1; 16]).is_err());
}

#[wasm_bindgen_test]
fn minimising_a_full_grid_leaves_a_puzzle_to_rate() {
    let Spare { redundant, removed, givens, .. } =
        minimise(small(&FULL)).unwrap().to_rust().unwrap();
    assert_eq!(redundant.len(), 16);
    assert_eq!(removed, (0..16).filter(|&cell| givens[cell] == 0).collect::<Vec<_>>());
    assert_eq!(solutions(small(&givens)), 1);
    let rated = json(&rating(small(&givens)).unwrap().unwrap());
    assert_eq!(rated, r#"{"difficulty":"easy","hardest":"hidden single"}"#);
    assert!(rating(small(&FULL)).unwrap().is_none());
    assert!(rating(small(&[0; 16])).unwrap().is_none());
    assert!(minimise(small(&[1; 16])).is_err());
}

#[wasm_bindgen_test]
fn an_order_is_met_in_every_part() {
    let made = |seed: &str| {
        let fields = "jigsaw: true, difficulty: 'easy', symmetry: 'half-turn'";
        let made = json(&order(&format!("{fields}, seed: {seed}")).unwrap());
        assert!(made.ends_with(r#""difficulty":"easy"}"#), "{made}");
        js::<Puzzle>(&format!("{made}.puzzle")).to_rust().unwrap()
    };
    let puzzle = made("2n ** 64n - 1n");
    assert_eq!(puzzle.rules.as_ref().unwrap().regions.len(), 6);
    let is_given = || puzzle.givens.iter().map(|&given| given > 0);
    assert!(is_given().eq(is_given().rev()));
    assert_eq!(solutions(puzzle.into_ts().unwrap()), 1);
    assert_eq!(made("2n ** 64n - 1n"), puzzle);
    assert_ne!(made("2n ** 64n - 2n"), puzzle);
}

#[wasm_bindgen_test]
fn an_order_that_cannot_be_met_gets_a_message() {
    let order = |fields| order(fields).map(|delivery| delivery.to_rust().unwrap());
    let Ok(Delivery::Refused { message }) = order("rules: { size: 2, diagonals: true }") else {
        panic!("no such grid exists");
    };
    assert_eq!(message, "no full grid keeps these rules");
    assert!(matches!(order("rules: { size: 4, box: [3, 3] }"), Ok(Delivery::Refused { .. })));
    assert!(order("difficulty: 'fiendish'").is_err());
    assert!(order("symmetry: 'spiral'").is_err());
}
