//! Answers that other programs computed: counts and positions by a plain band counter, and the
//! ends of lists with tdoku as the test of solvability.

use std::sync::atomic::{AtomicUsize, Ordering};

use lexidoku_core::{Count, Host, Progress, Puzzle, Solver};

fn rows(table: &str) -> impl Iterator<Item = [&str; 3]> {
    table.lines().skip(1).map(|line| line.split('\t').collect::<Vec<_>>().try_into().unwrap())
}

fn digits(line: &str) -> Vec<u8> {
    line.bytes().map(|byte| byte.saturating_sub(b'0')).collect()
}

fn puzzle(line: &str) -> Puzzle {
    Puzzle::classic(&digits(line)).unwrap()
}

/// Stops after a number of check-ins: a limit on work that does not depend on the machine.
struct Allowance(AtomicUsize);

impl Host for Allowance {
    fn proceed(&self, _: Progress) -> bool {
        self.0.fetch_sub(1, Ordering::Relaxed) > 0
    }
}

#[test]
fn first_and_last_solutions() {
    for [line, first, last] in rows(include_str!("data/ends.tsv")) {
        let (puzzle, allowance) = (puzzle(line), Allowance(4.into()));
        let solver = Solver::new(&puzzle).hosted(&allowance);
        let solution = |text: &str| Ok((text != "-1").then(|| digits(text)));
        assert_eq!(solver.first(), solution(first), "{line}");
        assert_eq!(solver.last(), solution(last), "{line}");
    }
}

/// Found by hill-climbing on the work: each hides a pigeonhole under many irrelevant choices.
#[test]
fn pigeonholes_do_not_stall() {
    for (line, solvable) in [
        ("............3..............2.........1........4..6.....3...........42.1.........6", true),
        ("...6..............3............2.......7.......8......9.3........2..9..5...5...1.", true),
        ("5..............3.........5...6..............1...........9...8.48.4.2.9...........", true),
        (
            "...6........8.....3..9........42.......7.......81.....9532.......23.9..5...5...1.",
            false,
        ),
        (
            "...3......7..........5.9...6..9.35.......5..................8..5.9.4.............",
            false,
        ),
    ] {
        let (puzzle, allowance) = (puzzle(line), Allowance(8.into()));
        let solver = Solver::new(&puzzle).hosted(&allowance);
        assert_eq!(
            solver.first().unwrap().map(|grid| puzzle.is_solution(&grid)),
            solvable.then_some(true)
        );
        assert_eq!(
            solver.count_up_to(2),
            Ok(if solvable { Count::AtLeast(2) } else { Count::Exact(0) })
        );
    }
}

#[test]
fn counts() {
    for [_, line, count] in rows(include_str!("data/counts.tsv")) {
        assert_eq!(Solver::new(&puzzle(line)).count().unwrap().to_string(), count, "{line}");
    }
}

#[test]
fn positions() {
    for [line, position, solution] in rows(include_str!("data/positions.tsv")) {
        let (puzzle, position) = (puzzle(line), position.parse().unwrap());
        let solver = Solver::new(&puzzle);
        assert_eq!(solver.solution_at(position), Ok(Some(digits(solution))), "{line}");
        assert_eq!(solver.position_of(&digits(solution)), Ok(Some(position)), "{line}");
    }
}

/// Each of the 9! first rows has the same share of the empty grid's solutions.
#[test]
fn the_empty_grid_turns_to_its_next_first_row_at_an_even_share() {
    let empty = Puzzle::classic(&[0; 81]).unwrap();
    let share = 6_670_903_752_021_072_936_960 / 362_880;
    let first_row =
        |position| Solver::new(&empty).solution_at(position).unwrap().unwrap()[..9].to_vec();
    assert_eq!(first_row(share * 362_879), digits("987654312"));
    assert_eq!(first_row(share * 362_879 + 1), digits("987654321"));
}
