//! One try at a puzzle: a full grid, dug as far as it stays unique, then eased to the difficulty.

use std::cmp::Ordering;
use std::sync::Arc;

use lexidoku_core::{Host, Puzzle, Stopped};

use super::Generated;
use super::blank::{BlankBoard, digits_of, is_solved};
use super::random::Random;
use super::swaps::Swaps;
use crate::rating::Rater;
use crate::{Difficulty, Technique};

/// The sets of cells that are given or blank together.
type Orbits<'a> = &'a [Vec<usize>];

/// A puzzle being dug. It hands each question of uniqueness to its caller, so that the questions of
/// many drafts can be answered in one batch.
pub struct Draft<'a> {
    board: Arc<BlankBoard>,
    orbits: Orbits<'a>,
    solution: Vec<u8>,
    givens: Vec<u8>,
    /// For each house, the digits given in it.
    given_digits: Vec<u32>,
    /// For each cell, the givens among its close peers. Empty where the order is left to chance.
    crowding: Vec<u8>,
    swaps: Swaps,
    /// The orbits still to be dug. The last is the one in question.
    untried: Vec<usize>,
    /// Made when first needed: most drafts need none.
    rater: Option<Rater>,
}

impl<'a> Draft<'a> {
    pub fn new(
        board: Arc<BlankBoard>,
        orbits: Orbits<'a>,
        solution: Vec<u8>,
        random: &mut Random,
    ) -> Self {
        let (givens, given_digits) = (solution.clone(), board.given_digits(&solution));
        let (swaps, untried) = (Swaps::new(&board, &solution), random.order(orbits.len()));
        Self {
            board,
            orbits,
            solution,
            givens,
            given_digits,
            crowding: Vec::new(),
            swaps,
            untried,
            rater: None,
        }
    }

    /// Digs the most crowded givens first. Those that are left lie scattered and give few singles,
    /// so that half of all classic drafts are expert, where by chance a fifth are.
    pub fn scattered(self) -> Self {
        let crowding = self.board.close_peers.iter().map(|peers| peers.len() as u8).collect();
        Self { crowding, ..self }
    }

    /// Digs on until uniqueness is in doubt, and returns that puzzle. `None` ends the digging.
    pub fn next_question(&mut self) -> Option<Puzzle> {
        while let Some(orbit) = self.next_orbit() {
            let mut is_evident = true;
            for &cell in &self.orbits[orbit] {
                self.toggle(cell);
                let Self { board, givens, given_digits, solution, .. } = &*self;
                is_evident =
                    is_evident && board.is_evident(givens, given_digits, cell, solution[cell]);
            }
            let Self { board, givens, solution, swaps, orbits, .. } = self;
            if !is_evident
                && !orbits[orbit].iter().any(|&cell| swaps.any_at(board, solution, givens, cell))
            {
                return Some(board.puzzle(givens));
            }
            self.answer(is_evident);
        }
        None
    }

    /// Moves the orbit to dig next to the end of the untried ones.
    fn next_orbit(&mut self) -> Option<usize> {
        let last = self.untried.len().checked_sub(1)?;
        if !self.crowding.is_empty() {
            let crowding = |&at: &usize| self.crowding[self.orbits[self.untried[at]][0]];
            let most_crowded = (0..=last).max_by_key(crowding)?;
            self.untried[most_crowded..].rotate_left(1);
        }
        Some(self.untried[last])
    }

    /// Answers the last question: the cells stay blank, or get their givens back.
    pub fn answer(&mut self, stays_blank: bool) {
        let orbit = self.untried.pop().expect("a question was asked");
        if !stays_blank {
            self.toggle_orbit(orbit);
        }
    }

    /// Whether easy steps solve it, which also shows it to be unique.
    pub fn is_easy(&mut self, host: &dyn Host) -> Result<bool, Stopped> {
        let (marks, easy) = (self.board.marks_of(&self.givens), Difficulty::Easy);
        Ok(self.compare(&marks, easy, easy.ceiling(), host)?.is_eq())
    }

    /// Gives digits back while the puzzle is too hard, but none that makes it too easy.
    /// Returns whether it then has the difficulty.
    pub fn ease_to(
        &mut self,
        wanted: Difficulty,
        random: &mut Random,
        host: &dyn Host,
    ) -> Result<bool, Stopped> {
        let ceiling = ceiling_for(wanted, random);
        let mut marks = self.board.marks_of(&self.givens);
        let start = self.compare(&marks, wanted, ceiling, host)?;
        if start.is_le() {
            return Ok(start.is_eq());
        }
        for orbit in random.order(self.orbits.len()) {
            let cells = &self.orbits[orbit];
            let Some(eased) = self.board.revealing(&marks, cells, &self.solution) else {
                continue;
            };
            let comparison = self.compare(&eased, wanted, ceiling, host)?;
            if comparison.is_ge() {
                self.toggle_orbit(orbit);
                marks = eased;
            }
            if comparison.is_eq() {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// How the position after singles compares to the difficulty wanted. Past the ceiling is expert.
    fn compare(
        &mut self,
        marks: &[u32],
        wanted: Difficulty,
        ceiling: Technique,
        host: &dyn Host,
    ) -> Result<Ordering, Stopped> {
        if is_solved(marks) {
            return Ok(Difficulty::Easy.cmp(&wanted));
        }
        // Steps by one constraint are easy too, and the singles here see only houses.
        if wanted == Difficulty::Easy && self.board.empty.constraints().is_empty() {
            return Ok(Ordering::Greater);
        }
        let rater = self.rater.get_or_insert_with(|| Rater::new(&self.board.empty));
        let hardest = rater.hardest(&self.board.puzzle(&digits_of(marks)), ceiling, host)?;
        Ok(hardest.map_or(Difficulty::Expert, Technique::difficulty).cmp(&wanted))
    }

    /// The rules and the full grid, for another draft.
    pub fn grid(&self) -> (Arc<BlankBoard>, Vec<u8>) {
        (self.board.clone(), self.solution.clone())
    }

    pub fn finish(&self) -> Generated {
        Generated { puzzle: self.board.puzzle(&self.givens), solution: self.solution.clone() }
    }

    fn toggle_orbit(&mut self, orbit: usize) {
        self.orbits[orbit].iter().for_each(|&cell| self.toggle(cell));
    }

    fn toggle(&mut self, cell: usize) {
        self.givens[cell] ^= self.solution[cell];
        self.board.toggle(&mut self.given_digits, cell, self.solution[cell]);
        if !self.crowding.is_empty() {
            let change = if self.givens[cell] == 0 { -1 } else { 1 };
            for &peer in &self.board.close_peers[cell] {
                self.crowding[peer] = self.crowding[peer].wrapping_add_signed(change);
            }
        }
    }
}

/// The hardest technique to try. Chains are never tried: what lesser ones cannot solve is expert.
fn ceiling_for(wanted: Difficulty, random: &mut Random) -> Technique {
    // The rarer hard techniques take most of a rating's time, so most drafts do without them.
    if wanted == Difficulty::Hard && random.below(8) != 0 {
        return Technique::UniqueRectangle;
    }
    wanted.min(Difficulty::Hard).ceiling()
}
