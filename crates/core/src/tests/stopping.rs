//! Stopped work is never an answer, and progress never overstates.

use std::ops::ControlFlow;
use std::sync::Mutex;

use fastrand::Rng;

use super::samples;
use crate::{Direction, Host, Progress, Puzzle, Solver, Stopped, survey};

struct Recorder {
    patience: usize,
    seen: Mutex<Vec<Progress>>,
}

impl Recorder {
    fn stopping_after(patience: usize) -> Self {
        Self { patience, seen: Mutex::default() }
    }
}

impl Host for Recorder {
    fn proceed(&self, progress: Progress) -> bool {
        let mut seen = self.seen.lock().unwrap();
        seen.push(progress);
        seen.len() <= self.patience
    }
}

#[test]
fn every_long_question_can_be_stopped() {
    let rng = &mut Rng::with_seed(11);
    for givens in [0, 12] {
        let puzzle = samples::scattered(rng, givens);
        let (last, host) =
            (Solver::new(&puzzle).last().unwrap().unwrap(), Recorder::stopping_after(2));
        let solver = Solver::new(&puzzle).hosted(&host);
        assert_eq!(solver.count(), Err(Stopped));
        assert_eq!(solver.count_up_to(u128::MAX), Err(Stopped));
        assert_eq!(solver.solution_at(1 << 30), Err(Stopped));
        assert_eq!(solver.position_of(&last), Err(Stopped));
        assert_eq!(
            solver.list(Direction::Forward, None, |_| ControlFlow::Continue(())),
            Err(Stopped)
        );
    }
    let puzzles = vec![Puzzle::classic(&[0; 81]).unwrap(); 5000];
    assert_eq!(survey(&puzzles, &Recorder::stopping_after(0)), Err(Stopped));
}

#[test]
fn progress_only_rises_and_stays_below_the_count() {
    let rng = &mut Rng::with_seed(12);
    for givens in [2, 14] {
        let (puzzle, host) =
            (samples::scattered(rng, givens), Recorder::stopping_after(usize::MAX));
        let total = Solver::new(&puzzle).hosted(&host).count().unwrap();
        let seen = host.seen.into_inner().unwrap();
        let fractions: Vec<f64> = seen.iter().filter_map(|progress| progress.fraction).collect();
        assert!(
            fractions.is_sorted() && (0.8..=1.0).contains(fractions.last().unwrap()),
            "{fractions:?}"
        );
        assert!(seen.iter().all(|progress| progress.at_least <= total));
    }
}
