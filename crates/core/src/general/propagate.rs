//! Propagation, cheapest first: solved cells, constraints, digits in houses, then what they imply.
//!
//! One deduction serves for hidden singles, locked candidates and sums alike: a digit that must be
//! in one of some cells is in no cell that sees them all.

use std::collections::VecDeque;

use super::board::Board;
use super::implied::Twins;
use super::model::{Model, Propagator};
use super::sums::Narrowing;
use crate::constraints::matching;
use crate::constraints::{PairTable, Relation, members};
use crate::digits::bits;

/// No house has more cells.
const LARGEST: usize = 32;

/// Matching waits for so many failures, which an easy puzzle never reaches.
const FAILURES_BEFORE_MATCHING: u64 = 4;
/// An implied propagator sits out one call for every so many looks in a row that found nothing.
const MISSES_PER_REST: u16 = 4;
const MOST_MISSES: u16 = 512;

/// A contradiction, and where it showed.
#[derive(Clone, Copy)]
pub(super) enum Failure {
    Cell(usize),
    House(usize),
    Propagator(usize),
}

pub(super) type Outcome = Result<(), Failure>;

/// Which of the implied propagators to apply.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Effort {
    /// None. They reach across parts of a board that are otherwise apart.
    Stated,
    /// Those that have lately found nothing are passed over.
    Thrifty,
    Full,
}

#[derive(Clone, Copy, Default)]
struct Record {
    misses: u16,
    rest: u16,
}

/// What is left to look at.
pub(super) struct Queues {
    solved: Vec<usize>,
    houses: VecDeque<usize>,
    /// For each house, the digits that have lost a place in it.
    lost_in: Vec<u32>,
    propagators: Vec<u64>,
    records: Vec<Record>,
    /// Room for the candidates of one constraint.
    sets: Vec<u32>,
    losses: u64,
    failures: u64,
    /// Rules applied so far.
    pub work: u64,
}

impl Queues {
    pub fn new(model: &Model) -> Self {
        Self {
            solved: Vec::new(),
            houses: VecDeque::new(),
            lost_in: vec![0; model.houses.len()],
            propagators: vec![0; model.propagators_of.words],
            records: vec![Record::default(); model.propagators.len()],
            sets: Vec::new(),
            losses: 0,
            failures: 0,
            work: 0,
        }
    }

    fn clear(&mut self) {
        self.solved.clear();
        self.houses.drain(..).for_each(|house| self.lost_in[house] = 0);
        self.propagators.fill(0);
    }

    #[inline]
    fn first_propagator(&self) -> Option<usize> {
        let word = self.propagators.iter().position(|&word| word != 0)?;
        Some(word * 64 + self.propagators[word].trailing_zeros() as usize)
    }

    #[inline]
    fn dismiss(&mut self, propagator: usize) {
        self.propagators[propagator / 64] &= !(1 << (propagator % 64));
    }
}

pub(super) struct Propagation<'a> {
    pub model: &'a Model,
    pub board: &'a mut Board,
    pub queues: &'a mut Queues,
    pub effort: Effort,
}

impl Propagation<'_> {
    /// Propagates until nothing changes.
    pub fn run(mut self) -> Outcome {
        let outcome = self.exhaust();
        if outcome.is_err() {
            self.queues.clear();
            self.queues.failures += 1;
        }
        outcome
    }

    fn exhaust(&mut self) -> Outcome {
        while let Some((cell, lost)) = self.board.losses.pop() {
            self.notice(cell, lost)?;
        }
        loop {
            self.queues.work += 1;
            if let Some(cell) = self.queues.solved.pop() {
                self.confine(self.board.digits[cell].trailing_zeros() as usize, &[cell as u16])?;
                continue;
            }
            let propagator = self.queues.first_propagator();
            if propagator.is_none_or(|propagator| propagator >= self.model.stated)
                && let Some(house) = self.queues.houses.pop_front()
            {
                self.check_house(house)?;
            } else if let Some(propagator) = propagator
                && (propagator < self.model.stated || self.effort != Effort::Stated)
            {
                self.run_propagator(propagator)?;
            } else {
                self.queues.propagators.fill(0);
                return Ok(());
            }
        }
    }

    fn run_propagator(&mut self, number: usize) -> Outcome {
        self.queues.dismiss(number);
        let (losses, record) = (self.queues.losses, &mut self.queues.records[number]);
        if record.rest > 0 && self.effort == Effort::Thrifty {
            record.rest -= 1;
            return Ok(());
        }
        let holds = match &self.model.propagators[number] {
            Propagator::Pair(cells, table) => self.match_pair(*cells, table),
            Propagator::Sum(sum) => sum.propagate(self),
            Propagator::Other(cells, relation, cost) => {
                self.queues.work += cost;
                self.narrow_by(relation, cells)
            }
            Propagator::Twins(sides) => self.match_twins(sides),
            Propagator::Matching(_) if self.queues.failures < FAILURES_BEFORE_MATCHING => {
                return Ok(());
            }
            Propagator::Matching(cells) => self.match_house(cells),
        };
        self.queues.work += 2;
        // A stated constraint never rests, and it checks the cells that it solved.
        let is_implied = number >= self.model.stated;
        if is_implied || self.queues.solved.is_empty() {
            self.queues.dismiss(number);
        }
        if is_implied {
            let found = self.queues.losses != losses || !matches!(holds, Ok(true));
            let record = &mut self.queues.records[number];
            record.misses = if found { 0 } else { MOST_MISSES.min(record.misses + 1) };
            record.rest = record.misses / MISSES_PER_REST;
        }
        holds?.then_some(()).ok_or(Failure::Propagator(number))
    }

    #[inline(always)]
    fn notice(&mut self, cell: usize, lost: u32) -> Outcome {
        let (left, queues) = (self.board.digits[cell], &mut *self.queues);
        queues.losses += 1;
        if left == 0 {
            return Err(Failure::Cell(cell));
        }
        if left & (left - 1) == 0 {
            queues.solved.push(cell);
        }
        for &house in &self.model.houses_of[cell] {
            let lost_in = &mut queues.lost_in[usize::from(house)];
            if *lost_in == 0 {
                queues.houses.push_back(house.into());
            }
            *lost_in |= lost;
        }
        for (queued, more) in queues.propagators.iter_mut().zip(self.model.propagators_of.set(cell))
        {
            *queued |= more;
        }
        Ok(())
    }

    /// Strikes a digit from every cell that sees all of `holders`.
    fn confine(&mut self, digit: usize, holders: &[u16]) -> Outcome {
        // The first holder and the last are the furthest apart, and seldom see anything together.
        let [first, last] =
            [0, holders.len() - 1].map(|at| self.model.peers.0.set(holders[at].into()));
        for (word, (first, last)) in first.iter().zip(last).enumerate() {
            let mut victims = first & last & self.board.places.word(digit, word);
            if victims == 0 {
                continue;
            }
            for &holder in holders {
                victims &= self.model.peers.0.word(holder.into(), word);
            }
            for victim in members(word, victims) {
                self.board.digits[victim] ^= 1 << digit;
                self.board.places.remove(digit, victim);
                self.notice(victim, 1 << digit)?;
            }
        }
        Ok(())
    }

    fn check_house(&mut self, house: usize) -> Outcome {
        let lost = std::mem::take(&mut self.queues.lost_in[house]);
        let cells = &self.model.houses[house];
        // The digits with more than 0 places, 1, and so on. Those with many seldom lock anything.
        let (mut over, mut solved) = ([0; 5], 0);
        for digits in cells.iter().map(|&cell| self.board.digits[cell]) {
            over =
                std::array::from_fn(|n| over[n] | digits & if n == 0 { !0 } else { over[n - 1] });
            solved |= if digits & digits.wrapping_sub(1) == 0 { digits } else { 0 };
        }
        let spread = match self.effort {
            Effort::Full => 0,
            _ => over[if self.model.size > 9 { 4 } else { 3 }],
        };
        let holds =
            over[0] == self.model.every_digit && self.require(lost & !solved & !spread, cells)?;
        holds.then_some(()).ok_or(Failure::House(house))
    }

    fn match_pair(&mut self, cells: [usize; 2], table: &PairTable) -> Result<bool, Failure> {
        let [first, second] = table.narrowed(cells.map(|cell| self.board.digits[cell]));
        if first == 0 {
            return Ok(false);
        }
        self.keep(cells[0], first).and_then(|()| self.keep(cells[1], second)).map(|()| true)
    }

    fn narrow_by(&mut self, relation: &Relation, cells: &[usize]) -> Result<bool, Failure> {
        self.queues.sets.clear();
        self.queues.sets.extend(cells.iter().map(|&cell| self.board.digits[cell]));
        let Some(needed) = relation.narrow(&mut self.queues.sets) else { return Ok(false) };
        (0..cells.len()).try_for_each(|slot| self.keep(cells[slot], self.queues.sets[slot]))?;
        Ok(cells.len() >= LARGEST || self.require(needed, cells)?)
    }

    /// A digit that one side lacks is in neither, and one that is solved on one side is in both.
    fn match_twins(&mut self, sides: &Twins) -> Result<bool, Failure> {
        let (mut shared, mut solved) = (u32::MAX, [0; 2]);
        for (side, solved) in sides.iter().zip(&mut solved) {
            let mut union = 0;
            for digits in side.iter().map(|&cell| self.board.digits[cell]) {
                union |= digits;
                *solved |= if digits.is_power_of_two() { digits } else { 0 };
            }
            shared &= union;
        }
        for &cell in sides.iter().flatten() {
            self.keep(cell, shared)?;
        }
        Ok(self.require(solved[1] & !solved[0], &sides[0])?
            && self.require(solved[0] & !solved[1], &sides[1])?)
    }

    fn match_house(&mut self, house: &[usize]) -> Result<bool, Failure> {
        let (mut cells, mut digits, mut open) = ([0; LARGEST], [0; LARGEST], 0);
        for &cell in house {
            (cells[open], digits[open]) = (cell, self.board.digits[cell]);
            open += usize::from(!digits[open].is_power_of_two());
        }
        // Singles have done all that can be done for three cells.
        if open <= 3 {
            return Ok(true);
        }
        if !matching::narrow(&mut digits[..open]) {
            return Ok(false);
        }
        (0..open).try_for_each(|slot| self.keep(cells[slot], digits[slot])).map(|()| true)
    }
}

impl Narrowing for Propagation<'_> {
    type Failure = Failure;

    #[inline]
    fn size(&self) -> usize {
        self.model.size
    }

    #[inline]
    fn candidates(&self, cell: usize) -> u32 {
        self.board.digits[cell]
    }

    #[inline]
    fn keep(&mut self, cell: usize, digits: u32) -> Outcome {
        if self.board.digits[cell] & !digits == 0 {
            return Ok(());
        }
        let lost = self.board.strike(cell, !digits);
        self.notice(cell, lost)
    }

    #[inline]
    fn require(&mut self, digits: u32, cells: &[usize]) -> Result<bool, Failure> {
        for digit in bits(digits) {
            let (mut holders, mut count) = ([0; LARGEST], 0);
            for &cell in cells {
                holders[count % LARGEST] = cell as u16;
                count += (self.board.digits[cell] >> digit & 1) as usize;
            }
            match count {
                0 => return Ok(false),
                1 => self.keep(holders[0].into(), 1 << digit)?,
                _ => self.confine(digit, &holders[..count])?,
            }
        }
        Ok(true)
    }
}
