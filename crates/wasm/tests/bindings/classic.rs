//! The bindings for classic puzzles, against known answers.

use js_sys::{Array, Function, Reflect};
use lexidoku_wasm::{
    back_end,
    counts::{host::*, *},
    puzzle::*,
    readers::*,
    steps::*,
    tools::*,
};
use serde::de::DeserializeOwned;
use tsify::{Ts, Tsify};
use wasm_bindgen::JsValue;
use wasm_bindgen_test::wasm_bindgen_test;
use web_sys::Blob;

const EMPTY: &str = "";
const EMPTY_COUNT: u128 = 6_670_903_752_021_072_936_960;
const EMPTY_FIRST: &str =
    "123456789456789123789123456214365897365897214897214365531642978642978531978531642";
const EMPTY_LAST: &str =
    "987654321654321987321987654896745213745213896213896745579468132468132579132579468";
const UNIQUE: &str =
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
const MANY: &str =
    "8..2..9.5...4.57.1........2.....2.3..1........8.74.2...6.3..4.745.......3.7......";
const NONE: &str =
    ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........";
const SPARSE: &str =
    "...2...9....................2............6........2...4..8.........2.....7.......";
const SPARSE_COUNT: u128 = 173_125_125_979_824;

fn digits(line: &str) -> Vec<u8> {
    format!("{line:.<81}").bytes().map(|byte| byte.saturating_sub(b'0')).collect()
}

fn puzzle(line: &str) -> Ts<Puzzle> {
    Puzzle { givens: digits(line), candidates: None, rules: None }.into_ts().unwrap()
}

fn go(line: &str, to: Move, from: &[u8]) -> Option<Solution> {
    step(puzzle(line), to.into_ts().unwrap(), from).unwrap().map(|found| found.to_rust().unwrap())
}

fn ignore() -> Function {
    Function::new_no_args("")
}

fn blob(text: &str) -> Blob {
    Blob::new_with_str_sequence(&Array::of1(&text.into())).unwrap()
}

/// One field of a result, read as JavaScript reads it.
fn field<T: DeserializeOwned>(object: &Ts<impl Tsify>, name: &str) -> T {
    serde_wasm_bindgen::from_value(Reflect::get(&object.js_value(), &name.into()).unwrap()).unwrap()
}

/// Asks as the page does: each tally that is lacking is made in three shares.
fn locate(ask: impl Fn(Vec<Ts<Tally>>) -> Ts<Located>) -> (Ts<Located>, usize) {
    let mut known = Vec::new();
    loop {
        let located = ask(known.clone());
        let Some(puzzle) = field::<Option<Puzzle>>(&located, "puzzle") else {
            return (located, known.len());
        };
        let share = |share| tally_share(puzzle.into_ts().unwrap(), share, 3, &ignore()).unwrap();
        let tally = (0..3).map(|at| share(at).to_rust().unwrap()).reduce(|mut sum, part| {
            sum.entries.iter_mut().zip(part.entries).for_each(|(sum, entry)| *sum += entry);
            sum
        });
        known.push(tally.unwrap().into_ts().unwrap());
    }
}

fn jump(line: &str, position: u128) -> Option<Vec<u8>> {
    let (located, _) =
        locate(|known| solution_at(puzzle(line), position, known, &ignore()).unwrap());
    field::<Option<Solution>>(&located, "solution").map(|solution| solution.digits)
}

#[wasm_bindgen_test]
fn runs_on_vector_instructions() {
    assert_eq!(back_end(), "simd128");
}

#[wasm_bindgen_test]
fn finds_the_ends() {
    let first = Solution { digits: digits(EMPTY_FIRST), is_first: true, is_last: false };
    let last = Solution { digits: digits(EMPTY_LAST), is_first: false, is_last: true };
    let second = go(EMPTY, Move::Next, &first.digits).unwrap();
    assert_eq!(go(EMPTY, Move::Next, &last.digits), None);
    assert_eq!(go(EMPTY, Move::Previous, &second.digits).as_ref(), Some(&first));
    assert_eq!(go(EMPTY, Move::First, &[]), Some(first));
    assert_eq!(go(EMPTY, Move::Last, &[]), Some(last));
    assert_eq!(go(NONE, Move::First, &[]), None);
}

#[wasm_bindgen_test]
fn counts_exactly_in_shares() {
    assert_eq!(field::<u128>(&extent(puzzle(MANY)).unwrap(), "count"), 2770);
    for (line, count) in [(EMPTY, EMPTY_COUNT), ("5", EMPTY_COUNT / 9), (SPARSE, SPARSE_COUNT)] {
        let share = |share| count_share(puzzle(line), share, 2, &ignore()).unwrap();
        assert_eq!(share(0) + share(1), count, "{line}");
    }
}

#[wasm_bindgen_test]
fn jumps_to_known_solutions() {
    let line = "5712.........7...............8....2.....1.......8......5.1...........4..4....2...";
    let found = "571293684894671352623548971948736125732415896165829743359184267216957438487362519";
    assert_eq!(jump(line, 5_335_652_596), Some(digits(found)));
    assert_eq!(jump(EMPTY, EMPTY_COUNT), Some(digits(EMPTY_LAST)));
    assert_eq!(jump(EMPTY, EMPTY_COUNT + 1), None);
    assert_eq!(jump(MANY, 0), None);
}

#[wasm_bindgen_test]
fn ranks_through_tallies_made_elsewhere() {
    let line = ".......7........3........48...................4..6....3......6...25...81.........";
    let solution = go(line, Move::Last, &[]).unwrap();
    let (located, tallies) =
        locate(|known| position_of(puzzle(line), &solution.digits, known, &ignore()).unwrap());
    assert_eq!(field::<u128>(&located, "position"), 257_646_950_974);
    assert!(tallies > 0);
}

#[wasm_bindgen_test]
fn counts_a_batch_up_to_two() {
    assert_eq!(count_up_to_two(&[NONE, UNIQUE, MANY].join("\n")).unwrap(), [0, 1, 2]);
    assert!(count_up_to_two(&[UNIQUE, &MANY[1..]].join("\n")).is_err());
}

#[wasm_bindgen_test]
fn reads_a_collection_of_several_chunks() {
    let text = format!("{}{MANY}", format!("{UNIQUE}\n").repeat(30_000));
    let page = Collection::new(&blob(&text), None).unwrap().page(Some(30_000), 7).unwrap();
    let Page { start, rows, total, errors, .. } = page.to_rust().unwrap();
    assert_eq!((start, rows.len(), total, errors), (29_995, 6, 30_001, 0));
    assert!(matches!(
        rows[4..],
        [Row::Puzzle { solutions: Some(1), .. }, Row::Puzzle { solutions: Some(2), .. }]
    ));
}

#[wasm_bindgen_test]
fn checks_what_it_writes() {
    let first = go(MANY, Move::First, &[]).unwrap().digits;
    for (limit, outcome) in [(2770, Outcome::Right), (2769, Outcome::Wrong)] {
        let batch = write_batch(puzzle(MANY), &first, limit, Format::Grid.into_ts().unwrap(), None);
        let text = String::from_utf8(batch.unwrap().to_rust().unwrap().text.to_vec()).unwrap();
        let checked = check_output(puzzle(MANY), &blob(&text), &ignore(), None).unwrap();
        assert_eq!(checked.to_rust().unwrap().outcome, outcome);
    }
}

#[wasm_bindgen_test]
fn the_deepest_listing_fits_the_stack() {
    let format = Format::Line.into_ts().unwrap();
    let batch = write_batch(puzzle(EMPTY), &digits(EMPTY_FIRST), 1000, format, None).unwrap();
    assert_eq!(batch.to_rust().unwrap().next, jump(EMPTY, 1001));
}

#[wasm_bindgen_test]
fn refuses_bad_arguments_without_a_trap() {
    let short = Puzzle { givens: vec![0; 80], candidates: None, rules: None }.into_ts().unwrap();
    assert!(extent(short).is_err());
    assert!(extent(Ts::new_unchecked(JsValue::NULL)).is_err());
    assert!(step(puzzle(MANY), Move::Next.into_ts().unwrap(), &[1, 2]).is_err());
    assert!(count_share(puzzle(MANY), 2, 2, &ignore()).is_err());
    assert!(
        solution_text(Some(vec![10; 81]), Format::Line.into_ts().unwrap(), None, None).is_err()
    );
}

#[wasm_bindgen_test]
fn a_brief_step_answers_or_gives_up_but_never_says_none_by_mistake() {
    let hard = "........1.....2..3.34.1..5......5.6....7..5...65.3...4.1...8.4..46.5.1..9........";
    let brief = |line| brief_step(puzzle(line), Move::First.into_ts().unwrap(), &[]).unwrap();
    let solution = |line| brief(line).map(|stepped| stepped.to_rust().unwrap().solution);
    assert_eq!(solution(MANY), Some(go(MANY, Move::First, &[])));
    assert_eq!(solution("11"), Some(None));
    assert_eq!(solution(hard), None);
}
