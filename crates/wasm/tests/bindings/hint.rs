//! The bindings for a player, given values as JavaScript writes them.

use lexidoku_wasm::{puzzle::*, tools::*, variants::*};
use tsify::Ts;
use wasm_bindgen_test::wasm_bindgen_test;

use crate::values::{js, json};

const GIVENS: &str = "1230000201004000";
const SOLUTION: &str = "1234341221434321";

fn digits(text: &str) -> Vec<u8> {
    format!("{text:0<16}").bytes().map(|digit| digit - b'0').collect()
}

fn puzzle(givens: &str) -> Ts<Puzzle> {
    js(&format!("{{ givens: {:?}, rules: {{ size: 4 }} }}", digits(givens)))
}

fn hint_at(givens: &str, entries: &str, marks: &str) -> Ts<Hint> {
    let position = js(&format!("{{ entries: {:?}, marks: {:?} }}", digits(entries), digits(marks)));
    hint(puzzle(givens), position).unwrap()
}

#[wasm_bindgen_test]
fn a_step_comes_with_its_houses_and_the_players_own_candidates() {
    let hint = hint_at(GIVENS, "", "000009");
    assert!(json(&hint).starts_with(r#"{"kind":"step","step":{"#));
    let Hint::Step { step, candidates } = hint.to_rust().unwrap() else { panic!("no step") };
    assert_eq!((step.place[0].cell, step.place[0].digit), (3, 4));
    assert_eq!(step.houses, [[0, 1, 2, 3]]);
    assert_eq!((step.look.text.as_str(), step.is_last_resort), ("Look at row 1.", false));
    // The player marked 1 and 4 in the sixth cell, and its box has a 1.
    assert_eq!(candidates[..6], [0, 0, 0, 0b1000, 0b0100, 0b1000]);
}

#[wasm_bindgen_test]
fn a_mistake_comes_first() {
    let Hint::Mistake { mistake } = hint_at(GIVENS, "000003", "").to_rust().unwrap() else {
        panic!("no mistake")
    };
    assert_eq!(mistake.cells, [5]);
    let check = |givens, entries| {
        let review = check_entries(puzzle(givens), &digits(entries)).unwrap().to_rust().unwrap();
        review.mistakes.map(|all| all.into_iter().flat_map(|one| one.cells).collect::<Vec<_>>())
    };
    assert_eq!(check(GIVENS, "0004034"), Some(vec![5, 6]));
    assert_eq!(check(GIVENS, "0004"), Some(vec![]));
    assert_eq!(check("11", ""), None);
}

#[wasm_bindgen_test]
fn every_end_is_told() {
    for (givens, entries, words) in
        [(GIVENS, SOLUTION, "is solved"), ("11", "", "no solution"), ("1", "", "several")]
    {
        assert!(json(&hint_at(givens, entries, "")).contains(words), "{words}");
    }
}

#[wasm_bindgen_test]
fn a_walk_reaches_the_solution_from_the_filled_marks() {
    let walk = walk_through(puzzle(GIVENS)).unwrap().to_rust().unwrap();
    assert_eq!(walk.marks, fill_marks(puzzle(GIVENS), &digits("")).unwrap());
    let mut grid = digits(GIVENS);
    for choice in walk.steps.iter().flat_map(|step| &step.place) {
        grid[choice.cell] = choice.digit;
    }
    assert_eq!(grid, digits(SOLUTION));
}

#[wasm_bindgen_test]
fn cages_are_among_the_groups() {
    let rules = "{ size: 4, cages: [{ sum: 5, cells: [[0, 1], [1, 2]] }] }";
    let killer = js(&format!("{{ givens: Array(16).fill(0), rules: {rules} }}"));
    let Groups(groups) = groups_of(killer).unwrap().to_rust().unwrap();
    assert_eq!(groups.len(), 13);
    assert!(groups.contains(&vec![1, 6]));
}

#[wasm_bindgen_test]
fn a_position_of_another_size_is_refused() {
    assert!(fill_marks(puzzle(GIVENS), &[0; 81]).is_err());
    assert!(check_entries(puzzle(GIVENS), &[]).is_err());
    assert!(hint(puzzle(GIVENS), js("{ entries: Array(16).fill(0), marks: [] }")).is_err());
}
