//! The lab's search, at every level of propagation.

use fastrand::Rng;
use lexidoku_core::Count;
use lexidoku_lab::sudoku::Sudoku;
use lexidoku_lab::{Outcome, Problem, Search, Settings};

use crate::cases::Case;

pub fn check(case: &Case, random: &mut Rng) {
    let problem = Sudoku::new(&case.puzzle);
    let switches = problem.switches();
    for &propagation in switches.propagations {
        let mut settings = Settings::PLAIN;
        settings.propagation = propagation;
        let mut search = Search::with_settings(problem.clone(), settings).unwrap();
        for solution in &case.solutions {
            assert_eq!(search.solve(&()), Outcome::Found(solution.clone()), "{settings:?}");
        }
        assert_eq!(search.solve(&()), Outcome::None, "{settings:?}");
    }
    let mut settings = switches.best;
    settings.propagation = *random.choice(&switches.propagations[1..]).unwrap();
    settings.variable_order = *random.choice(switches.variable_orders).unwrap();
    settings.value_order = *random.choice(switches.value_orders).unwrap();
    (settings.symmetry, settings.restarts) = (switches.symmetry, random.bool());
    let count = Search::with_settings(problem, settings).unwrap().count_all(&());
    assert_eq!(count, Count::Exact(case.solutions.len() as u128), "{settings:?}");
}
