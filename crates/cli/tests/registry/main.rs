//! Every kind of rule, alone and in mixes, through every part of the product, against brute force.
//!
//! Nothing here names a rule: a new one is covered by its line in the core's registry.

mod cases;
mod formats;
mod lab;
mod logic;
mod oracle;
mod solver;

use std::collections::BTreeSet;

use lexidoku_core::{Layout, Rule};

use self::cases::Case;
use self::oracle::Board;

/// The cases on each board for each kind of rule alone. Each comes with one of mixed rules.
const CASES: usize = 8;

#[test]
fn every_rule_agrees_with_brute_force_everywhere() {
    let (mut met, random) = (BTreeSet::new(), &mut fastrand::Rng::with_seed(1));
    for board in &cases::boards() {
        for (index, &kind) in Rule::KINDS.iter().enumerate() {
            for alone in [Some(index), None].repeat(CASES) {
                let case = Case::new(board, alone, random);
                // The harness shows this only on a failure, whose case is then the last one.
                println!("{}", case.describe());
                solver::check(&case, random);
                logic::check(&case, random);
                lab::check(&case, random);
                formats::check(&case, random);
                if alone.is_some() {
                    met.insert((kind, case.solutions.len().min(2)));
                }
            }
        }
    }
    // Past 5,000 solutions the setter's counts rest on what is assumed of the rules, not on a list.
    let latin = Board::new(Layout::new(5), 1);
    for rule in (0..3).flat_map(|seed| Rule::examples(latin.blank.geometry(), seed)) {
        let case = Case::wide_open(&latin, rule);
        println!("{}", case.describe());
        logic::check_candidate_counts(&case);
    }
    for kind in Rule::KINDS {
        for solutions in 0..=2 {
            assert!(met.contains(&(kind, solutions)), "no {kind} had {solutions} solutions");
        }
    }
}
