//! The givens and the clues that a puzzle can do without.

use std::ops::ControlFlow;

use lexidoku_core::{Count, Direction, Host, Progress, Puzzle, Solver, Stopped, check_in};

use super::{SetterError, with_given};

/// A rule is tested against every solution, so there may be no more than this.
const MOST_SOLUTIONS: usize = 1000;

/// What [`minimise`] finds. Cells are ascending indices in reading order.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Minimised {
    /// The givens that the others imply. Any one can go, but perhaps not two.
    pub redundant: Vec<usize>,
    /// Those of them that can go together.
    pub removed: Vec<usize>,
    /// The same two for the clues among the rules, unless there are over 1,000 solutions.
    pub rules: Option<SpareRules>,
    /// The puzzle without what is removed: it has the same solutions, and needs every given.
    pub puzzle: Puzzle,
}

/// Ascending indices into [`Puzzle::rules`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SpareRules {
    /// The clues of which any one can go.
    pub redundant: Vec<usize>,
    /// Those of them that can go together, and with the removed givens.
    pub removed: Vec<usize>,
}

/// Finds the redundant givens and clues, and a minimal puzzle with the same solutions, one or many.
/// Givens go first, since setters prize a puzzle with few.
pub fn minimise(puzzle: &Puzzle, host: &dyn Host) -> Result<Minimised, SetterError> {
    if !is_solvable(puzzle, host)? {
        return Err(SetterError::NoSolution);
    }
    let givens = puzzle.givens();
    let cells: Vec<_> = (0..givens.len()).filter(|&cell| givens[cell] != 0).collect();
    let mut redundant = Vec::new();
    for (done, &cell) in cells.iter().enumerate() {
        check_in(host, Progress::at(0.5 * done as f64 / cells.len() as f64))?;
        if is_implied(puzzle, cell, host)? {
            redundant.push(cell);
        }
    }
    // A given that is needed stays needed as others go, so one pass is enough.
    let (mut minimal, mut removed) = (puzzle.clone(), Vec::new());
    let order = spread_out(&redundant);
    for (done, &cell) in order.iter().enumerate() {
        check_in(host, Progress::at(0.5 + 0.5 * done as f64 / order.len() as f64))?;
        if is_implied(&minimal, cell, host)? {
            minimal = with_given(&minimal, cell, 0);
            removed.push(cell);
        }
    }
    removed.sort_unstable();
    let rules = spare_rules(puzzle, &minimal, host)?;
    let gone = rules.as_ref().map_or(&[][..], |rules| &rules.removed);
    Ok(Minimised { redundant, removed, puzzle: without_rules(&minimal, gone), rules })
}

/// `minimal` is the puzzle without its removed givens.
fn spare_rules(
    puzzle: &Puzzle,
    minimal: &Puzzle,
    host: &dyn Host,
) -> Result<Option<SpareRules>, Stopped> {
    let clues = (0..puzzle.rules().len()).filter(|&rule| puzzle.rules()[rule].is_clue());
    let (clues, mut solutions, mut spare): (Vec<usize>, Vec<Vec<u8>>, SpareRules) =
        (clues.collect(), Vec::new(), SpareRules::default());
    if clues.is_empty() {
        return Ok(Some(spare));
    }
    Solver::new(puzzle).hosted(host).list(Direction::Forward, None, |solution| {
        solutions.push(solution.into());
        if solutions.len() > MOST_SOLUTIONS {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    })?;
    if solutions.len() > MOST_SOLUTIONS {
        return Ok(None);
    }
    // Under a negative rule, taking a dot away can also cost a solution.
    let has_the_same = |rest: Puzzle| -> Result<bool, Stopped> {
        check_in(host, Progress::default())?;
        let total = solutions.len() as u128;
        Ok(solutions.iter().all(|solution| rest.is_solution(solution))
            && Solver::new(&rest).hosted(host).count_up_to(total + 1)? == Count::Exact(total))
    };
    for rule in clues {
        if has_the_same(without_rules(puzzle, &[rule]))? {
            spare.redundant.push(rule);
        }
    }
    for rule in spread_out(&spare.redundant) {
        spare.removed.push(rule);
        if !has_the_same(without_rules(minimal, &spare.removed))? {
            spare.removed.pop();
        }
    }
    spare.removed.sort_unstable();
    Ok(Some(spare))
}

fn without_rules(puzzle: &Puzzle, gone: &[usize]) -> Puzzle {
    if gone.is_empty() {
        return puzzle.clone();
    }
    let rules = puzzle.rules().iter().enumerate().filter(|(index, _)| !gone.contains(index));
    let rest = Puzzle::empty(puzzle.layout().with_rules(rules.map(|(_, rule)| rule.clone())))
        .and_then(|empty| empty.with_givens(puzzle.givens()));
    let marked =
        |rest: Puzzle| puzzle.candidates().into_iter().try_fold(rest, Puzzle::with_candidates);
    rest.and_then(marked).expect("part of a puzzle is a puzzle")
}

/// A fixed order that jumps about. Reading order would strip the top rows and crowd the bottom ones.
fn spread_out(cells: &[usize]) -> Vec<usize> {
    const GOLDEN_RATIO: u32 = 0x9e37_79b9;
    let mut order = cells.to_vec();
    order.sort_by_key(|&cell| (cell as u32).wrapping_mul(GOLDEN_RATIO));
    order
}

/// Whether the other givens leave no solution with another digit in this cell.
fn is_implied(puzzle: &Puzzle, cell: usize, host: &dyn Host) -> Result<bool, Stopped> {
    let every_digit = || vec![(1 << puzzle.size()) - 1; puzzle.givens().len()];
    let mut masks = puzzle.candidates().map_or_else(every_digit, <[u32]>::to_vec);
    let given = 1 << (puzzle.givens()[cell] - 1);
    // This given overrides its cell's pencil marks, so its solutions would go with it.
    if masks[cell] & given == 0 {
        return Ok(false);
    }
    masks[cell] &= !given;
    let otherwise = with_given(puzzle, cell, 0).with_candidates(&masks).expect("its own masks");
    Ok(!is_solvable(&otherwise, host)?)
}

fn is_solvable(puzzle: &Puzzle, host: &dyn Host) -> Result<bool, Stopped> {
    Ok(Solver::new(puzzle).hosted(host).count_up_to(1)? != Count::Exact(0))
}
