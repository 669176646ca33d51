//! Why a puzzle has no solution.
//!
//! A *clue* is a cell with a given or with pencil marks. Dropping clues can only add solutions, so
//! one pass that drops every clue it can leaves a minimal conflict.

mod reasons;

use reasons::{plain_reasons, rules_reason, without};

use crate::host::{WorkBudget, check_in};
use crate::{Count, Progress, Puzzle, Rule, Solver, Stopped};

/// Why there is no solution. Cells are indices in reading order from 0, ascending.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Conflict {
    cells: Vec<usize>,
    rules: Vec<usize>,
    cages: Vec<usize>,
    fixes: Vec<usize>,
    reason: Option<String>,
}

impl Conflict {
    /// Givens that cannot stand together: drop any one and the rest of them have a solution.
    ///
    /// Where the givens have a solution and pencil marks rule it out, this also holds the blank
    /// cells whose marks take part. It is empty where the rules have no solution by themselves.
    pub fn cells(&self) -> &[usize] {
        &self.cells
    }

    /// The rules that these cells conflict with, as indices into [`Puzzle::rules`]: without any one
    /// of them, the others and the cells have a solution. Extra houses count as part of the grid.
    pub fn rules(&self) -> &[usize] {
        &self.rules
    }

    /// Those of [`Conflict::rules`] that are cages, as indices into the layout's.
    pub fn cages(&self) -> &[usize] {
        &self.cages
    }

    /// Every given whose removal alone, with any marks in its cell, makes the puzzle solvable.
    pub fn fixes(&self) -> &[usize] {
        &self.fixes
    }

    /// A short reason where there is one, such as "row 3 has no place for a 5".
    pub fn reason(&self) -> Option<&str> {
        self.reason.as_deref()
    }
}

/// A piece of a [`Conflict`], as soon as it is certain. They come in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finding<'a> {
    /// There is no solution.
    NoSolution,
    /// [`Conflict::reason`].
    Reason(Option<&'a str>),
    /// One of [`Conflict::cells`].
    Cell(usize),
    /// One of [`Conflict::rules`].
    Rule(usize),
    /// One of [`Conflict::fixes`].
    Fix(usize),
}

impl Solver<'_> {
    /// Why the puzzle has no solution, or `None` where it has one.
    pub fn why_none(&self) -> Result<Option<Conflict>, Stopped> {
        self.why_none_as_found(&mut |_| {})
    }

    /// [`Solver::why_none`], which also tells each piece of its answer as it goes.
    pub fn why_none_as_found(
        &self,
        tell: &mut dyn FnMut(Finding),
    ) -> Result<Option<Conflict>, Stopped> {
        let puzzle = self.puzzle;
        let is_given = |&cell: &usize| puzzle.givens()[cell] != 0;
        let clues: Vec<usize> = (0..puzzle.givens().len())
            .filter(|&cell| puzzle.has_cell(cell))
            .filter(|cell| is_given(cell) || puzzle.allowed(*cell) != puzzle.every_digit())
            .collect();
        if self.is_solvable(puzzle)? {
            return Ok(None);
        }
        tell(Finding::NoSolution);

        let givens: Vec<usize> = clues.iter().copied().filter(is_given).collect();
        let marks_at_fault = givens.len() < clues.len() && self.solvable_with(&givens)?;
        let suspects = if marks_at_fault { &clues } else { &givens };
        let worded = |reason: Option<String>| match reason {
            Some(reason) if marks_at_fault => Some(format!("with these pencil marks, {reason}")),
            None if marks_at_fault => Some("the pencil marks rule out every solution".into()),
            reason => reason,
        };
        // Without a rule to blame, the first cell shows that no other reason will turn up.
        let (can_tell, mut told) = (!puzzle.rules().iter().any(Rule::is_clue), 0);
        let (cells, reason) = self.minimal_conflict(suspects, &mut |cell| {
            if can_tell {
                if told == 0 {
                    tell(Finding::Reason(worded(None).as_deref()));
                }
                tell(Finding::Cell(cell));
                told += 1;
            }
        })?;
        let rules = self.rules_at_fault(&cells)?;
        let reason = worded(reason.or_else(|| rules_reason(puzzle, &cells, &rules)));
        if told == 0 {
            tell(Finding::Reason(reason.as_deref()));
        }
        cells[told..].iter().for_each(|&cell| tell(Finding::Cell(cell)));
        rules.iter().for_each(|&rule| tell(Finding::Rule(rule)));

        // A fix breaks every conflict, so it lies in this one.
        let mut fixes = Vec::new();
        for cell in cells.iter().copied().filter(is_given) {
            if self.solvable_with(&without(&clues, cell))? {
                tell(Finding::Fix(cell));
                fixes.push(cell);
            }
        }
        let layout = puzzle.layout();
        let cages = rules.iter().filter_map(|rule| rule.checked_sub(layout.houses.len()));
        let cages = cages.filter(|&cage| cage < layout.cages.len()).collect();
        Ok(Some(Conflict { cells, rules, cages, fixes, reason }))
    }

    /// A minimal unsolvable subset of `clues`, by preference one that a sentence explains. Where
    /// none does, `needs` hears of each member as it is found.
    fn minimal_conflict(
        &self,
        clues: &[usize],
        needs: &mut dyn FnMut(usize),
    ) -> Result<(Vec<usize>, Option<String>), Stopped> {
        let (mut first, build) = (None, |clues: &[usize]| with_clues(self.puzzle, clues));
        for (cells, reason) in plain_reasons(self.puzzle, clues) {
            let minimal = self.minimal(&cells, build, &mut |_| {})?;
            if minimal.len() == cells.len() {
                return Ok((cells, Some(reason)));
            }
            first.get_or_insert((minimal, Some(reason)));
        }
        first.map_or_else(|| Ok((self.minimal(clues, build, needs)?, None)), Ok)
    }

    fn rules_at_fault(&self, cells: &[usize]) -> Result<Vec<usize>, Stopped> {
        let part = with_clues(self.puzzle, cells);
        let rules = part.rules();
        let all: Vec<usize> = (0..rules.len()).filter(|&rule| rules[rule].is_clue()).collect();
        let is_hopeless = |&rule: &usize| self.is_soon_refuted(&with_rules(&part, &[rule]));
        let suspects = all.iter().copied().find(is_hopeless).map_or(all.clone(), |rule| vec![rule]);
        self.minimal(&suspects, |rules| with_rules(&part, rules), &mut |_| {})
    }

    /// A minimal subset of `items` from which `build` still makes a puzzle without a solution.
    /// `needs` hears of each item that stays.
    fn minimal(
        &self,
        items: &[usize],
        build: impl Fn(&[usize]) -> Puzzle,
        needs: &mut dyn FnMut(usize),
    ) -> Result<Vec<usize>, Stopped> {
        let mut kept = items.to_vec();
        // A large grid is hardest to solve when half full. Dropping first what is plainly not
        // needed leaves the exact tests a sparse one.
        for &item in items.iter().filter(|_| !self.puzzle.is_classic()) {
            check_in(self.host, Progress::default())?;
            let rest = without(&kept, item);
            if self.is_soon_refuted(&build(&rest)) {
                kept = rest;
            }
        }
        for item in kept.clone() {
            let rest = without(&kept, item);
            match self.is_solvable(&build(&rest))? {
                true => needs(item),
                false => kept = rest,
            }
        }
        Ok(kept)
    }

    fn solvable_with(&self, clues: &[usize]) -> Result<bool, Stopped> {
        self.is_solvable(&with_clues(self.puzzle, clues))
    }

    fn is_solvable(&self, puzzle: &Puzzle) -> Result<bool, Stopped> {
        Ok(Solver { puzzle, ..*self }.count_up_to(1)? != Count::Exact(0))
    }

    fn is_soon_refuted(&self, puzzle: &Puzzle) -> bool {
        self.hosted(&WorkBudget::new(0)).is_solvable(puzzle) == Ok(false)
    }
}

/// The puzzle with every cell outside `clues` free.
fn with_clues(puzzle: &Puzzle, clues: &[usize]) -> Puzzle {
    let cells = puzzle.givens().len();
    let (mut givens, mut masks) = (vec![0; cells], vec![puzzle.every_digit(); cells]);
    for &cell in clues {
        match puzzle.givens()[cell] {
            0 => masks[cell] = puzzle.allowed(cell),
            digit => givens[cell] = digit,
        }
    }
    let part = puzzle.with_givens(&givens).and_then(|part| part.with_candidates(&masks));
    part.expect("part of a puzzle is a puzzle")
}

/// The puzzle with only these of the rules that are clues.
fn with_rules(puzzle: &Puzzle, kept: &[usize]) -> Puzzle {
    puzzle.relaxed(|rule| kept.contains(&rule) || !puzzle.rules()[rule].is_clue())
}
