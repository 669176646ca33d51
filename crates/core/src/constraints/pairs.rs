//! Tables of the digits that two cells may hold together.

use crate::digits::{bit, bits, every_digit};

/// The allowed pairs of a first digit and a second.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PairTable {
    /// For each first digit, from 1, the set of its seconds.
    seconds: Vec<u32>,
}

impl PairTable {
    pub(crate) fn new(size: usize, allows: &dyn Fn(u8, u8) -> bool) -> Self {
        let digits = 1..=size as u8;
        let seconds = |first| digits.clone().filter(|&second| allows(first, second)).map(bit).sum();
        Self { seconds: digits.clone().map(seconds).collect() }
    }

    /// The digits that go with some first digit in a set.
    #[inline]
    pub fn seconds(&self, firsts: u32) -> u32 {
        bits(firsts).fold(0, |all, first| all | self.seconds[first])
    }

    /// The candidates of the two cells that are part of some allowed pair.
    #[inline]
    pub fn narrowed(&self, [firsts, seconds]: [u32; 2]) -> [u32; 2] {
        bits(firsts).fold([0; 2], |[kept, partners], first| {
            let more = self.seconds[first] & seconds;
            [kept | u32::from(more != 0) << first, partners | more]
        })
    }

    /// The digits that both cells may hold at once.
    pub fn doubles(&self) -> u32 {
        (0..).zip(&self.seconds).fold(0, |all, (first, seconds)| all | seconds & 1 << first)
    }

    /// Whether it allows nothing but equal digits.
    pub fn asks_equal(&self) -> bool {
        (0..).zip(&self.seconds).all(|(first, seconds)| seconds & !(1u32 << first) == 0)
    }

    /// Whether it only asks that the digits be equal, or that they differ.
    pub(super) fn treats_digits_alike(&self) -> bool {
        let every = every_digit(self.seconds.len());
        let is_all = |seconds: fn(u32) -> u32| {
            (0..).zip(&self.seconds).all(|(first, &set)| set == seconds(1 << first) & every)
        };
        is_all(|same| same) || is_all(|same| !same)
    }
}
