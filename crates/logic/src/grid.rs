//! A position part way through a solve.

use lexidoku_core::Puzzle;
use lexidoku_core::digits::{bit, bits, count, digits};

use crate::house_map::HouseMap;
use crate::subsets::is_pair;

/// A digit in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Candidate {
    /// The cell, as an index in reading order from 0.
    pub cell: usize,
    /// The digit, from 1.
    pub digit: u8,
}

/// The digits placed and the candidates left, by cell and by house.
#[derive(Clone)]
pub(crate) struct Grid<'a> {
    pub puzzle: &'a Puzzle,
    pub map: &'a HouseMap,
    /// Each cell's digit, or 0.
    pub digits: Vec<u8>,
    /// Each empty cell's candidates. Filled cells and gaps have none.
    pub open: Vec<u32>,
    /// For each house, the digits not yet placed in it.
    pub missing: Vec<u32>,
    /// For each house and digit, the positions where it is a candidate.
    places: Vec<u32>,
    pub empty_cells: usize,
}

impl<'a> Grid<'a> {
    /// The position with `placed` filled in, and struck from the cells that see them.
    pub fn new(puzzle: &'a Puzzle, map: &'a HouseMap, placed: &[u8]) -> Self {
        let every_digit = map.every_digit();
        let mut missing = vec![every_digit; map.houses.len()];
        for (&digit, homes) in placed.iter().zip(&map.houses_of).filter(|(digit, _)| **digit != 0) {
            homes.iter().for_each(|&(house, _)| missing[house] &= !bit(digit));
        }
        let mut open = vec![0; placed.len()];
        let mut places = vec![0; map.houses.len() * map.size];
        let mut empty_cells = 0;
        for (cell, homes) in map.houses_of.iter().enumerate() {
            if placed[cell] != 0 || homes.is_empty() {
                continue;
            }
            empty_cells += 1;
            let allowed = puzzle.candidates().map_or(every_digit, |masks| masks[cell]);
            open[cell] = homes.iter().fold(allowed, |open, &(house, _)| open & missing[house]);
            for &(house, position) in homes {
                bits(open[cell]).for_each(|index| places[house * map.size + index] |= position);
            }
        }
        Self { puzzle, map, digits: placed.to_vec(), open, missing, places, empty_cells }
    }

    pub fn has(&self, cell: usize, digit: u8) -> bool {
        self.open[cell] & bit(digit) != 0
    }

    /// A cell's candidates, or its digit.
    pub fn possible(&self, cell: usize) -> u32 {
        self.open[cell] | bit(self.digits[cell])
    }

    /// The positions in a house where a digit is a candidate.
    pub fn places(&self, house: usize, digit: u8) -> u32 {
        self.places[house * self.map.size + usize::from(digit) - 1]
    }

    /// The cells of a house where a digit is a candidate.
    pub fn spots(&self, house: usize, digit: u8) -> impl Iterator<Item = usize> + Clone + use<'a> {
        self.map.cells_at(house, self.places(house, digit))
    }

    /// The two cells of a house that can hold a digit, where there are just two.
    pub fn either_or(&self, house: usize, digit: u8) -> Option<[usize; 2]> {
        let (places, cells) = (self.places(house, digit), self.map.cells(house));
        is_pair(places)
            .then(|| [places.trailing_zeros(), places.ilog2()].map(|at| cells[at as usize]))
    }

    /// Those of some lines, as a mask, whose places for a digit pass a test.
    pub fn lines_where(&self, lines: &[usize], digit: u8, test: impl Fn(u32) -> bool) -> u32 {
        lines
            .iter()
            .rev()
            .fold(0, |set, &line| set << 1 | u32::from(test(self.places(line, digit))))
    }

    /// The cells with a given number of candidates.
    pub fn cells_with(&self, candidates: usize) -> impl Iterator<Item = usize> + Clone {
        let fits =
            move |open| if candidates == 2 { is_pair(open) } else { count(open) == candidates };
        (0..self.open.len()).filter(move |&cell| fits(self.open[cell]))
    }

    /// The empty cells that have a choice, those with the fewest candidates first.
    pub fn narrowest_first(&self) -> impl Iterator<Item = usize> {
        (2..=self.map.size).flat_map(|candidates| self.cells_with(candidates))
    }

    /// The positions of a house's empty cells.
    pub fn empty_positions(&self, house: usize) -> u32 {
        let cells = self.map.cells(house).iter().rev();
        cells.fold(0, |empty, &cell| empty << 1 | u32::from(self.digits[cell] == 0))
    }

    /// The cells with a candidate that see all of `cells`, of which there is at least one.
    pub fn seeing(
        &self,
        mut cells: impl Iterator<Item = usize> + Clone,
        digit: u8,
    ) -> impl Iterator<Item = usize> {
        let peers = cells.next().map_or(&[][..], |first| &self.map.peers[first]);
        peers.iter().copied().filter(move |&peer| {
            self.has(peer, digit) && cells.clone().all(|cell| self.map.sees(cell, peer))
        })
    }

    /// Strikes a set of digits from a cell.
    pub fn remove(&mut self, cell: usize, set: u32) {
        for index in bits(self.open[cell] & set) {
            for &(house, position) in &self.map.houses_of[cell] {
                self.places[house * self.map.size + index] &= !position;
            }
        }
        self.open[cell] &= !set;
    }

    pub fn place(&mut self, Candidate { cell, digit }: Candidate) {
        self.remove(cell, u32::MAX);
        self.digits[cell] = digit;
        self.empty_cells -= 1;
        for &(house, _) in &self.map.houses_of[cell] {
            self.missing[house] &= !bit(digit);
            self.spots(house, digit).for_each(|peer| self.remove(peer, bit(digit)));
        }
    }

    /// The candidates of a cell that lie in a set of digits.
    pub fn candidates(&self, cell: usize, set: u32) -> impl Iterator<Item = Candidate> + use<> {
        digits(self.open[cell] & set).map(move |digit| Candidate { cell, digit })
    }

    /// This position as a puzzle for the solver.
    pub fn to_puzzle(&self) -> Puzzle {
        let puzzle = self.puzzle.with_givens(&self.digits);
        puzzle
            .and_then(|puzzle| puzzle.with_candidates(&self.open))
            .expect("the grid fits its rules")
    }
}
