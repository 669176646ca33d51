//! Every kind of rule, alone and in mixes, through every part of the product, against brute force.
//!
//! A new rule is covered by its line in the core's registry.

mod cases;
mod formats;
mod lab;
mod logic;
mod oracle;
mod solver;

use std::collections::BTreeSet;

use fastrand::Rng;
use lexidoku_core::{Layout, Puzzle, Rule};
use serde_json::json;

use self::cases::Case;
use self::oracle::Board;

/// The cases on each board for each kind of rule alone.
const CASES: usize = 5;
const MIXES: usize = 100;

fn check(case: &Case, random: &mut Rng) {
    // The harness shows this only on a failure, whose case is then the last one.
    println!("{}", case.describe());
    solver::check(case, random);
    logic::check(case, random);
    lab::check(case, random);
    formats::check(case, random);
}

#[test]
fn each_rule_agrees_with_brute_force_everywhere() {
    let (boards, random) = (cases::boards(), &mut Rng::with_seed(1));
    for (index, kind) in Rule::KINDS.iter().enumerate() {
        let mut met = BTreeSet::new();
        for board in boards.iter().flat_map(|board| [board; CASES]) {
            let Some(case) = Case::new(board, Some(index), random) else { continue };
            check(&case, random);
            met.insert(case.solutions.is_empty());
        }
        assert_eq!(met, [false, true].into(), "the verdicts under {kind}");
    }
}

#[test]
fn mixes_agree_with_brute_force_everywhere() {
    let random = &mut Rng::with_seed(2);
    for board in cases::boards().iter().flat_map(|board| [board; MIXES]) {
        Case::new(board, None, random).into_iter().for_each(|case| check(&case, random));
    }
}

/// Past 5,000 solutions the setter's counts rest on what is assumed of the rules, not on a list.
#[test]
fn counts_of_candidates_hold_past_a_list() {
    let latin = Board::new(Layout::new(5), 1);
    let rules = (0..Rule::KINDS.len()).map(|kind| Rule::example(kind, latin.blank.geometry(), 1));
    for case in rules.filter_map(|rule| Case::wide_open(&latin, rule)) {
        println!("{}", case.describe());
        logic::check_candidate_counts(&case);
    }
}

/// The page draws and words a rule while it is being entered, and from a damaged save.
#[test]
fn a_rule_that_is_not_sound_is_refused_and_can_still_be_shown() {
    let blank = Puzzle::empty(Layout::new(6)).unwrap();
    let wrong = [
        json!([]),
        json!([[0, 0]]),
        json!([[0, 0], [0, 0]]),
        json!([[0, 6], [u32::MAX, 1], [2, 2]]),
    ];
    for (kind, cells) in
        (0..Rule::KINDS.len()).flat_map(|kind| wrong.iter().map(move |it| (kind, it)))
    {
        let mut object = json!(Rule::example(kind, blank.geometry(), 1));
        match (object.get("cells"), object.get("groups")) {
            (Some(_), _) => object["cells"] = cells.clone(),
            (_, Some(_)) => object["groups"] = json!([cells, cells]),
            _ => continue,
        }
        let rule: Rule = serde_json::from_value(object).unwrap();
        let places = rule.places();
        let paths: String = rule.marks(1).iter().map(|mark| mark.figure.path()).collect();
        assert!(paths.chars().all(|symbol| "MLHVahz-. 0123456789".contains(symbol)), "{paths}");
        assert!((0..places.len()).all(|index| !rule.spoken(1, &places, index).is_empty()));
        let refusal = Puzzle::empty(Layout::new(6).with_rules([rule.clone()])).err();
        if places.is_empty() || places.contains(&[0, 6]) {
            assert!(refusal.unwrap().to_string().starts_with(&rule.name(1)), "{rule:?}");
        }
    }
}
