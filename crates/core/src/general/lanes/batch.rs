//! Propagates up to a board for each lane together.

use fearless_simd::{Level, Simd, dispatch, prelude::*, u64x4};

use super::circuit::{Circuit, LANES, Lanes, TRUE, not};

/// Sweeps go on until no more than so many lanes in a hundred are still changing. Those wait for
/// the next batch.
const UNSETTLED_PERCENT: u32 = 60;
/// An implied rule that changes one board in so many terms of its cost is applied to every batch,
/// and a weaker one that much less often, down to a least share.
const TERMS_PER_CHANGE: f32 = 6000.0;
const LEAST_SHARE: f32 = 0.03;
/// How far one batch moves the estimate of what a rule changes.
const LEARNING_RATE: f32 = 0.1;
/// What it costs to turn a literal's bits into lanes and back, in terms.
const TRANSPOSITION_COST: usize = 8;

/// How much of the implied rules to apply.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Effort {
    /// Once each, those that have lately been worth it.
    Thrifty,
    /// All, at every other sweep.
    Full,
}

#[derive(Clone, Copy)]
pub(super) struct Standing {
    pub alive: Lanes,
    /// Alive, and not yet through with propagation.
    pub unsettled: Lanes,
    /// Settled, with a cell that has several candidates.
    pub open: Lanes,
}

#[derive(Clone)]
struct Record {
    cost: usize,
    /// The share of the boards that it changes.
    changes: f32,
    /// It is applied each time that this passes 1.
    credit: f32,
}

#[derive(Clone)]
pub(super) struct Batch<'a> {
    circuit: &'a Circuit,
    pub level: Level,
    /// End to end.
    pub boards: Vec<u64>,
    /// The same boards by literal, after a propagation.
    pub wires: Vec<Lanes>,
    block: Vec<Lanes>,
    records: Vec<Record>,
    /// The cost so far, in terms.
    pub work: u64,
}

impl<'a> Batch<'a> {
    pub fn new(circuit: &'a Circuit) -> Self {
        let record = |cost| Record { cost, changes: 1.0, credit: 0.0 };
        Self {
            circuit,
            level: Level::new(),
            boards: Vec::new(),
            wires: vec![Lanes::default(); circuit.wires],
            block: vec![Lanes::default(); 64],
            records: circuit.rules.iter().map(|rule| record(rule.cost())).collect(),
            work: 0,
        }
    }

    pub fn propagate(&mut self, effort: Effort) -> Standing {
        self.work += (TRANSPOSITION_COST * self.circuit.literals) as u64;
        dispatch!(self.level, simd => {
            self.load(simd);
            let standing = self.settle(simd, effort);
            self.unload(simd);
            standing
        })
    }

    #[inline(always)]
    fn load<S: Simd>(&mut self, simd: S) {
        let (wires, words) = (&mut self.wires[..self.circuit.literals], self.circuit.literals / 64);
        if self.boards.len() < LANES * words {
            wires.fill(Lanes::default());
        }
        for (word, block) in wires.chunks_exact_mut(64).enumerate() {
            for (lane, board) in self.boards.chunks_exact(words).enumerate() {
                block[lane % 64].0[lane / 64 % 4] = board[word];
            }
            transpose(simd, block);
        }
    }

    #[inline(always)]
    fn unload<S: Simd>(&mut self, simd: S) {
        let (words, block) = (self.circuit.literals / 64, &mut self.block[..64]);
        for (word, wires) in self.wires.chunks_exact(64).take(words).enumerate() {
            block.copy_from_slice(wires);
            transpose(simd, block);
            for (lane, board) in self.boards.chunks_exact_mut(words).enumerate() {
                board[word] = block[lane % 64].0[lane / 64 % 4];
            }
        }
    }

    #[inline(always)]
    fn settle<S: Simd>(&mut self, simd: S, effort: Effort) -> Standing {
        let (boards, mut sweeps) = (self.wires[TRUE as usize].count(), 0);
        let unsettled = loop {
            let implies = sweeps == 0 || effort == Effort::Full && sweeps % 2 == 0;
            let rules = if implies { self.circuit.rules.len() } else { self.circuit.stated };
            let changed = self.sweep(simd, rules, effort);
            let unsettled = Lanes::of(changed & self.wires[TRUE as usize].vector(simd));
            sweeps += 1;
            // A few boards cost as much as many, so they may as well finish.
            if unsettled.count() * 100 <= boards * UNSETTLED_PERCENT * boards / LANES as u32 {
                break unsettled;
            }
        };
        let (alive, mut open) = (self.wires[TRUE as usize], u64x4::splat(simd, 0));
        for &literal in self.circuit.cells.iter().flatten() {
            let [can, need_not] = [literal, not(literal)].map(|it| self.wires[it as usize]);
            open |= can.vector(simd) & need_not.vector(simd);
        }
        let open = Lanes::of(open & alive.vector(simd) & !unsettled.vector(simd));
        Standing { alive, unsettled, open }
    }

    /// Applies the first so many rules, and returns the lanes that changed.
    #[inline(always)]
    fn sweep<S: Simd>(&mut self, simd: S, rules: usize, effort: Effort) -> u64x4<S> {
        let mut changed = u64x4::splat(simd, 0);
        for (number, record) in self.records[..rules].iter_mut().enumerate() {
            let is_implied = number >= self.circuit.stated;
            if is_implied && effort == Effort::Thrifty {
                let share = record.changes * TERMS_PER_CHANGE / record.cost as f32;
                record.credit += share.clamp(LEAST_SHARE, 1.0);
                if record.credit < 1.0 {
                    continue;
                }
                record.credit -= 1.0;
            }
            let alive = self.wires[TRUE as usize];
            let own = self.circuit.rules[number].apply(simd, &mut self.wires) & alive.vector(simd);
            if is_implied {
                let share = Lanes::of(own).count() as f32 / alive.count().max(1) as f32;
                record.changes += LEARNING_RATE * (share - record.changes);
            }
            self.work += record.cost as u64;
            changed |= own;
        }
        changed
    }
}

/// Mirrors four squares of 64 by 64 bits, one in each word of the vectors.
#[inline(always)]
fn transpose<S: Simd>(simd: S, block: &mut [Lanes]) {
    let (block, mut mask) = (&mut block[..64], u64::MAX);
    for span in [32, 16, 8, 4, 2, 1] {
        mask ^= mask << span;
        for pair in block.chunks_exact_mut(2 * span) {
            let (low, high) = pair.split_at_mut(span);
            for (low, high) in low.iter_mut().zip(high) {
                let (one, other) = (low.vector(simd), high.vector(simd));
                let swapped = ((one >> span as u32) ^ other) & u64x4::splat(simd, mask);
                *low = Lanes::of(one ^ (swapped << span as u32));
                *high = Lanes::of(other ^ swapped);
            }
        }
    }
}
