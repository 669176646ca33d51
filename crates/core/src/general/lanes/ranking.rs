//! Which choice to branch on: the one whose options have lately left the least to search.

use fearless_simd::Simd;

use super::circuit::{Circuit, LANES, Lanes, Tally};
use crate::digits::bits;

/// Choices with this many options or more rank alike.
pub(super) const MANY: usize = 6;
/// What so many options cost. It grows faster than their number, since each choice that is made
/// makes the next one better.
const COSTS: [f32; MANY + 1] = [0.0, 1.0, 2.5, 4.2, 6.1, 8.1, 10.3];
/// The least that an option is taken to leave, so that fewer options break a tie.
const LEAST_LEFT: f32 = 0.04;
/// Each round counts this much more than the one before.
const GROWTH: f32 = 1.01;
const ROUNDS_PER_SORT: u32 = 4;

/// A guess at the part of a search that is left, after a board has shrunk from one size to another.
/// It is the 32nd power of their ratio, since a tree grows far faster than its board.
#[inline(always)]
pub(super) fn left(before: u32, after: u32) -> f32 {
    let ratio = (after as f32 / before as f32).max(0.125);
    (0..5).fold(ratio, |power, _| power * power)
}

/// A choice, when it has so many options.
#[derive(Clone, Copy)]
pub(super) struct Entry {
    score: f32,
    pub choice: u32,
    pub options: u8,
}

#[derive(Clone, Copy)]
struct Record {
    tries: f32,
    left: f32,
}

#[derive(Clone)]
pub(super) struct Ranking {
    /// The best first.
    pub entries: Vec<Entry>,
    records: Vec<Record>,
    unit: f32,
    rounds: u32,
}

impl Ranking {
    /// A choice that has never been tried is taken to leave nothing, so each gets its turn.
    pub fn new(circuit: &Circuit) -> Self {
        let entries = (0..).zip(&circuit.choices).flat_map(|(choice, literals)| {
            (2..=MANY.min(literals.len()) as u8).map(move |options| Entry {
                score: 0.0,
                choice,
                options,
            })
        });
        let records = vec![Record { tries: 1.0, left: 0.0 }; circuit.choices.len()];
        Self { entries: entries.collect(), records, unit: 1.0, rounds: 0 }
    }

    #[inline(always)]
    pub fn learn(&mut self, choice: u32, left: f32) {
        let record = &mut self.records[choice as usize];
        record.tries += self.unit;
        record.left += self.unit * left;
    }

    pub fn start_round(&mut self) {
        // At first there is much to learn from each round.
        if self.rounds < 50 || self.rounds.is_multiple_of(ROUNDS_PER_SORT) {
            for Entry { score, choice, options } in &mut self.entries {
                let Record { tries, left } = self.records[*choice as usize];
                *score = COSTS[usize::from(*options)] * (left / tries + LEAST_LEFT);
            }
            self.entries.sort_by_key(|entry| entry.score.to_bits());
        }
        self.rounds = self.rounds.wrapping_add(1);
        self.unit *= GROWTH;
        if self.unit > 1e10 {
            for Record { tries, left } in &mut self.records {
                let faded = (*tries / self.unit).max(1e-10);
                (*tries, *left) = (faded, *left / *tries * faded);
            }
            self.unit = 1.0;
        }
    }

    /// The best choice for each of the `open` lanes.
    #[inline(always)]
    pub fn choose<S: Simd>(
        &self,
        simd: S,
        circuit: &Circuit,
        wires: &[Lanes],
        mut open: Lanes,
    ) -> [u32; LANES] {
        let mut chosen = [0; LANES];
        for &Entry { choice, options, .. } in &self.entries {
            if open == Lanes::default() {
                break;
            }
            let mut tally = Tally::<S, MANY>::new(simd);
            for &literal in &circuit.choices[choice as usize] {
                tally.add(wires[literal as usize].vector(simd));
            }
            let mut lanes = open.vector(simd) & tally.0[1];
            if let Some(&more) = tally.0.get(usize::from(options)) {
                lanes &= !more;
            }
            open = Lanes::of(open.vector(simd) ^ lanes);
            for (word, set) in Lanes::of(lanes).0.into_iter().enumerate() {
                bits(set).for_each(|bit| chosen[word * 64 + bit] = choice);
            }
        }
        chosen
    }
}
