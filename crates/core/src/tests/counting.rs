//! Laws that counts and positions obey on grids far too large to list.

use std::sync::Mutex;

use fastrand::Rng;

use super::{Threads, samples, solvers};
use crate::{Count, Host, Puzzle, Solver, Stopped};

fn count(puzzle: &Puzzle) -> u128 {
    Solver::new(puzzle).count().unwrap()
}

/// Grids for the direct sum, for the table of completions, and with blank lines and unused digits.
fn large_samples(rng: &mut Rng) -> Vec<Puzzle> {
    let marked = samples::scattered(rng, 19);
    vec![
        samples::scattered(rng, 1),
        samples::scattered(rng, 16),
        samples::scattered(rng, 19),
        samples::with_marks(rng, marked, 3),
        samples::givens_among(rng, 9, |cell, digit| cell < 27 || digit == 4),
        samples::givens_among(rng, 14, |_, digit| digit % 2 == 0),
        samples::givens_among(rng, 18, |cell, _| cell % 3 == 0),
        samples::givens_among(rng, 20, |cell, _| cell >= 27),
    ]
}

#[test]
fn a_count_is_the_sum_over_one_cells_digits() {
    let rng = &mut Rng::with_seed(6);
    for puzzle in large_samples(rng) {
        let is_plain_blank = |&cell: &usize| puzzle.allowed(cell) == 0o777;
        let cell = std::iter::repeat_with(|| rng.usize(..81)).find(is_plain_blank).unwrap();
        let parts = (1..=9).map(|digit| count(&samples::with_given(&puzzle, cell, digit)));
        assert_eq!(parts.sum::<u128>(), count(&puzzle), "{puzzle:?}");
    }
}

#[test]
fn a_count_survives_relabelling_transposing_and_swaps() {
    let rng = &mut Rng::with_seed(7);
    for puzzle in large_samples(rng).iter().filter(|puzzle| puzzle.candidates().is_none()) {
        let mut names: Vec<u8> = (0..=9).collect();
        rng.shuffle(&mut names[1..]);
        let mut shuffled_lines = || {
            let mut bands = [[0, 1, 2], [3, 4, 5], [6, 7, 8]];
            rng.shuffle(&mut bands);
            bands.iter_mut().for_each(|band| rng.shuffle(band));
            bands.concat()
        };
        let (rows, columns) = (shuffled_lines(), shuffled_lines());
        for transposed in [false, true] {
            let moved = |cell: usize| {
                let (row, column) = (rows[cell / 9], columns[cell % 9]);
                let source: usize = if transposed { column * 9 + row } else { row * 9 + column };
                names[usize::from(puzzle.givens()[source])]
            };
            let twin = Puzzle::classic(&(0..81).map(moved).collect::<Vec<_>>()).unwrap();
            assert_eq!(count(&twin), count(puzzle), "{puzzle:?}");
        }
    }
}

#[test]
fn positions_invert_jumps_and_follow_steps() {
    let rng = &mut Rng::with_seed(8);
    for puzzle in large_samples(rng) {
        let (solver, total) = (Solver::new(&puzzle), count(&puzzle));
        let position = rng.u128(1..total);
        let solution = solver.solution_at(position).unwrap().unwrap();
        assert_eq!(solver.position_of(&solution), Ok(Some(position)), "{puzzle:?}");
        assert_eq!(solver.solution_at(position + 1), solver.next(&solution), "{puzzle:?}");
        assert_eq!(solver.solution_at(total), solver.last(), "{puzzle:?}");
    }
}

#[test]
fn back_ends_shares_and_bounds_agree() {
    let rng = &mut Rng::with_seed(9);
    for puzzle in large_samples(rng) {
        let (solver, total) = (Solver::new(&puzzle), count(&puzzle));
        for other in solvers(&puzzle) {
            assert_eq!(other.count(), Ok(total), "{:?} {puzzle:?}", other.kernel);
        }
        assert_eq!((0..3).map(|share| solver.count_share(share, 3).unwrap()).sum::<u128>(), total);
        match solver.quick_count() {
            Count::Exact(exact) => assert_eq!(exact, total),
            Count::AtLeast(bound) => assert!((1..=total).contains(&bound)),
        }
        assert_eq!(solver.count_up_to(total), Ok(Count::AtLeast(total)));
        assert_eq!(solver.count_up_to(total + 1), Ok(Count::Exact(total)));
        let error = solver.estimate(1) / total as f64;
        assert!((0.2..5.0).contains(&error), "{error} {puzzle:?}");
    }
}

/// Tallies in shares, as the page's workers do.
#[derive(Default)]
struct Workers(Mutex<usize>);

impl Host for Workers {
    fn tally_elsewhere(&self, puzzle: &Puzzle) -> Option<Result<Vec<u128>, Stopped>> {
        *self.0.lock().unwrap() += 1;
        let [one, other] = [0, 1].map(|share| Solver::new(puzzle).tally_share(share, 2).unwrap());
        Some(Ok(one.iter().zip(other).map(|(a, b)| a + b).collect()))
    }
}

#[test]
fn threads_and_workers_change_no_answer() {
    let puzzle = samples::scattered(&mut Rng::with_seed(10), 12);
    let (solver, workers) = (Solver::new(&puzzle), Workers::default());
    let total = count(&puzzle);
    let expected = solver.solution_at(total / 3);
    assert_eq!(solver.hosted(&Threads).count(), Ok(total));
    assert_eq!(solver.hosted(&Threads).solution_at(total / 3), expected);
    assert_eq!(solver.hosted(&workers).solution_at(total / 3), expected);
    assert!(*workers.0.lock().unwrap() > 0, "the sample is too quick to be shared");
}

/// A walk checks, at each step, that its tally adds up to what the step before promised.
#[test]
fn walks_through_every_shape_of_sparse_grid_add_up() {
    let rng = &mut Rng::with_seed(13);
    let shapes: [fn(usize, u8) -> bool; 4] = [
        |cell, _| cell % 9 < 3,
        |cell, digit| cell % 9 < 3 || digit == 7,
        |cell, digit| cell < 27 || digit < 3,
        |cell, digit| cell % 3 == 1 && digit < 5,
    ];
    for (shape, givens) in shapes.into_iter().flat_map(|shape| [(shape, 4), (shape, 11)]) {
        let puzzle = samples::givens_among(rng, givens, shape);
        let (solver, position) = (Solver::new(&puzzle), rng.u128(1..=count(&puzzle)));
        let solution = solver.solution_at(position).unwrap().unwrap();
        assert_eq!(solver.position_of(&solution), Ok(Some(position)), "{puzzle:?}");
    }
}

/// Two cells of a row differ, and each of the 72 pairs of digits is as common as the next.
#[test]
fn pencil_marks_on_the_empty_grid_take_their_share() {
    let mut marks = [0o777; 81];
    (marks[30], marks[35]) = (0b1_0111, 0b10_0110);
    let puzzle = Puzzle::classic(&[0; 81]).unwrap().with_candidates(&marks).unwrap();
    assert_eq!(count(&puzzle), 6_670_903_752_021_072_936_960 / 72 * (4 * 3 - 2));
}
