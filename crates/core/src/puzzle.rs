//! A puzzle: rules, givens and, where it came with pencil marks, candidates.

use std::sync::Arc;

use crate::compiled::{CLASSIC, Compiled};
use crate::constraints::{Constraint, House, Peers};
use crate::digits::{every_digit, highest};
use crate::geometry::{Geometry, LayoutError};
use crate::layout::Layout;
use crate::rules::{Filled, Rule};

/// Why some cells do not make a puzzle. Rows and columns count from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PuzzleError {
    /// Too few or too many cells.
    #[error("{found} cells, expected {expected}")]
    CellCount {
        /// The number of cells passed.
        found: usize,
        /// The number of cells in the grid.
        expected: usize,
    },
    /// A given or a candidate is past the last digit.
    #[error("value {value} at row {row}, column {column} is not 1-{size}")]
    Value {
        /// The value passed.
        value: u32,
        /// Its row.
        row: usize,
        /// Its column.
        column: usize,
        /// The last digit.
        size: usize,
    },
    /// A given lies between the grids.
    #[error("a given at row {row}, column {column} is outside every grid")]
    Outside {
        /// Its row.
        row: usize,
        /// Its column.
        column: usize,
    },
    /// The rules are not sound.
    #[error(transparent)]
    Layout(#[from] LayoutError),
}

/// One digit given more than once in one house.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Clash<'a> {
    /// The repeated digit.
    pub digit: u8,
    /// Where it repeats.
    pub house: &'a House,
    /// The cells that hold it, as indices in reading order from 0.
    pub cells: Vec<usize>,
}

/// A grid to solve. Its givens may clash: it then has no solution.
///
/// Grids and solutions are slices of digits in reading order, with 0 for a blank. Overlapping
/// grids fill the rectangle that they span, with 0 in its gaps.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    /// `None` for the classic rules, so that a batch's threads share no reference count.
    compiled: Option<Arc<Compiled>>,
    givens: Box<[u8]>,
    candidates: Option<Box<[u32]>>,
}

impl Puzzle {
    /// A 9x9 sudoku from its 81 cells.
    pub fn classic(givens: &[u8]) -> Result<Self, PuzzleError> {
        CLASSIC.check(givens.iter().copied())?;
        Ok(Self { compiled: None, givens: givens.into(), candidates: None })
    }

    /// A puzzle of any layout, with no givens yet.
    pub fn empty(mut layout: Layout) -> Result<Self, PuzzleError> {
        std::mem::take(&mut layout.rules).into_iter().for_each(|rule| layout.add(rule));
        let compiled =
            if layout == CLASSIC.layout { None } else { Some(Arc::new(Compiled::new(layout)?)) };
        let cells = compiled.as_deref().unwrap_or(&CLASSIC).geometry.area();
        Ok(Self { compiled, givens: vec![0; cells].into(), candidates: None })
    }

    /// The same rules and candidates with other givens.
    pub fn with_givens(&self, givens: &[u8]) -> Result<Self, PuzzleError> {
        self.compiled().check(givens.iter().copied())?;
        if let Some(cell) =
            (0..givens.len()).find(|&cell| givens[cell] != 0 && !self.has_cell(cell))
        {
            let [row, column] = self.geometry().place(cell).map(|line| line + 1);
            return Err(PuzzleError::Outside { row, column });
        }
        Ok(Self {
            compiled: self.compiled.clone(),
            givens: givens.into(),
            candidates: self.candidates.clone(),
        })
    }

    /// Restricts each blank cell to the digits in its mask, where bit 0 stands for the digit 1.
    /// A given overrides the mask of its cell.
    pub fn with_candidates(mut self, masks: &[u32]) -> Result<Self, PuzzleError> {
        self.compiled().check(masks.iter().map(|mask| highest(*mask)))?;
        let restricts =
            (0..masks.len()).any(|cell| masks[cell] != self.every_digit() && self.has_cell(cell));
        self.candidates = restricts.then(|| masks.into());
        Ok(self)
    }

    /// The rules as they were stated.
    pub fn layout(&self) -> &Layout {
        &self.compiled().layout
    }

    /// Whether this is a plain 9x9 sudoku.
    #[inline]
    pub fn is_classic(&self) -> bool {
        self.compiled.is_none()
    }

    /// Whether this is a 9x9 sudoku of givens alone, of which every question is answered in seconds.
    #[inline]
    pub fn is_classic_without_marks(&self) -> bool {
        self.is_classic() && self.candidates().is_none()
    }

    /// The digits run from 1 to this.
    #[inline]
    pub fn size(&self) -> usize {
        self.compiled.as_ref().map_or(9, |compiled| compiled.layout.size)
    }

    /// The cells in a row of the board, which for overlapping grids is more than the size.
    pub fn width(&self) -> usize {
        self.geometry().width()
    }

    /// Whether a cell, by its index in reading order, lies in some grid.
    pub fn has_cell(&self, cell: usize) -> bool {
        self.geometry().has_cell(cell)
    }

    /// The cells of the board.
    pub fn geometry(&self) -> &Geometry {
        &self.compiled().geometry
    }

    /// What the setter added to the grids: [`Layout::every_rule`].
    pub fn rules(&self) -> &[Rule] {
        &self.compiled().rules
    }

    /// One of [`Puzzle::rules`] in words, such as "the thermometer from r1c1".
    pub fn describe_rule(&self, index: usize) -> String {
        self.rules()[index].description(self.compiled().numbers[index])
    }

    /// The sets of cells that must differ, those of the rules included.
    pub fn houses(&self) -> &[House] {
        &self.compiled().houses
    }

    /// All that the rules ask besides [`Puzzle::houses`].
    pub fn constraints(&self) -> &[Constraint] {
        &self.compiled().constraints
    }

    /// What a house's digits add up to, where its rule has a sum over just those cells.
    pub fn sum_of(&self, house: &House) -> Option<u32> {
        let (rule, all) = (house.rule()?, self.constraints());
        let own = all[all.partition_point(|constraint| constraint.rule() < rule)..].iter();
        let mut own = own.take_while(|constraint| constraint.rule() == rule);
        own.find(|constraint| constraint.cells() == house.cells())?.plain_sum()
    }

    /// The [`Puzzle::constraints`] that are not the [sum of a house](Puzzle::sum_of).
    pub fn constraints_beyond_houses(&self) -> impl Iterator<Item = &Constraint> {
        self.constraints().iter().filter(|constraint| {
            constraint.plain_sum().is_none_or(|sum| {
                !self.houses().iter().any(|house| {
                    house.rule() == Some(constraint.rule())
                        && house.cells() == constraint.cells()
                        && self.sum_of(house) == Some(sum)
                })
            })
        })
    }

    /// Whether a full grid keeps a sound rule beside this puzzle's own, judged by the rule's wording
    /// and not by its constraints.
    pub fn keeps_rule(&self, rule: &Rule, grid: &[u8]) -> bool {
        let (geometry, blocks, rules) = (self.geometry(), &self.layout().blocks, self.rules());
        rule.holds_in(&Filled { geometry, blocks, rules, grid })
    }

    /// The same givens, with nothing asked by the rules that `keeps` refuses.
    pub(crate) fn relaxed(&self, keeps: impl Fn(usize) -> bool) -> Self {
        Self {
            compiled: self.compiled.as_ref().map(|all| all.relaxed(keeps).into()),
            ..self.clone()
        }
    }

    /// The cells that each cell must differ from.
    pub fn peers(&self) -> Peers {
        Peers::new(self.houses().iter().map(House::cells), self.givens.len())
    }

    /// Whether renaming the digits turns a grid that keeps the rules into another. Givens and
    /// pencil marks may still tell digits apart.
    pub fn treats_digits_alike(&self) -> bool {
        self.constraints().iter().all(Constraint::treats_digits_alike)
    }

    /// Every cell's given, or 0.
    pub fn givens(&self) -> &[u8] {
        &self.givens
    }

    /// The masks of [`Puzzle::with_candidates`], where any of them leaves a digit out.
    pub fn candidates(&self) -> Option<&[u32]> {
        self.candidates.as_deref()
    }

    /// The givens that break a rule outright.
    pub fn clashes(&self) -> Vec<Clash<'_>> {
        let mut clashes = Vec::new();
        for house in self.houses() {
            let (mut seen, mut repeated) = (0u32, 0u32);
            for &cell in house.cells() {
                repeated |= seen & 1 << self.givens[cell];
                seen |= 1 << self.givens[cell];
            }
            for digit in (1..=self.size() as u8).filter(|digit| repeated >> digit & 1 == 1) {
                let cells =
                    house.cells().iter().copied().filter(|&cell| self.givens[cell] == digit);
                clashes.push(Clash { digit, house, cells: cells.collect() });
            }
        }
        clashes
    }

    /// Whether `grid` is full, keeps the givens and candidates, and breaks no rule.
    pub fn is_solution(&self, grid: &[u8]) -> bool {
        let fits = |(cell, &digit): (usize, &u8)| {
            if !self.has_cell(cell) {
                return digit == 0;
            }
            (1..=self.size()).contains(&digit.into()) && self.allowed(cell) >> (digit - 1) & 1 == 1
        };
        let holds = |house: &House| {
            let seen = house.cells().iter().fold(0u32, |seen, &cell| seen | 1 << grid[cell]);
            seen.count_ones() as usize == house.cells().len()
        };
        grid.len() == self.givens.len()
            && grid.iter().enumerate().all(fits)
            && self.houses().iter().all(holds)
            && self.constraints().iter().all(|constraint| constraint.holds(grid))
    }

    /// The digits that the cell's own given or candidates allow, as a mask.
    #[inline]
    pub fn allowed(&self, cell: usize) -> u32 {
        match (self.givens[cell], &self.candidates) {
            (0, Some(masks)) => masks[cell],
            (0, None) => self.every_digit(),
            (digit, _) => 1 << (digit - 1),
        }
    }

    pub(crate) fn compiled(&self) -> &Compiled {
        self.compiled.as_deref().unwrap_or(&CLASSIC)
    }

    #[inline]
    pub(crate) fn every_digit(&self) -> u32 {
        every_digit(self.size())
    }
}

impl Compiled {
    /// Checks that there is one value a cell, none of them past the last digit.
    fn check(&self, values: impl ExactSizeIterator<Item = u8> + Clone) -> Result<(), PuzzleError> {
        let (size, expected) = (self.layout.size, self.geometry.area());
        if values.len() != expected {
            return Err(PuzzleError::CellCount { found: values.len(), expected });
        }
        // A maximum vectorises, a search does not, and batches read millions of good grids.
        if values.clone().fold(0, u8::max) as usize <= size {
            return Ok(());
        }
        let fault = values.enumerate().find(|&(_, value)| value as usize > size);
        fault.map_or(Ok(()), |(cell, value)| {
            let [row, column] = self.geometry.place(cell).map(|line| line + 1);
            Err(PuzzleError::Value { value: value.into(), row, column, size })
        })
    }
}
