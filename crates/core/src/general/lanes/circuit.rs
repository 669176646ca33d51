//! A puzzle as a circuit of and and or, through which each bit of a vector carries another board.
//!
//! A variable has two wires, its literals: one is high while the variable can be true, and its
//! neighbour while it can be false. Rules only ever lower them. The wires past the literals are
//! scratch, which each rule defines for itself.

use fearless_simd::{Simd, prelude::*, u64x4};

pub(super) const LANES: usize = 256;

pub(super) type Wire = u32;

/// The literals of a variable that is always true. A board that loses the first has no solution.
pub(super) const TRUE: Wire = 0;
pub(super) const FALSE: Wire = 1;

/// The most literals that a [`Rule::Exactly`] can ask for.
pub(super) const MOST_COUNTED: usize = 4;

pub(super) fn not(literal: Wire) -> Wire {
    literal ^ 1
}

/// One bit for each lane.
#[derive(Clone, Copy, Default, PartialEq)]
#[repr(align(32))]
pub(super) struct Lanes(pub [u64; 4]);

impl Lanes {
    #[inline(always)]
    pub fn vector<S: Simd>(&self, simd: S) -> u64x4<S> {
        u64x4::simd_from(simd, self.0)
    }

    #[inline(always)]
    pub fn of<S: Simd>(vector: u64x4<S>) -> Self {
        Self(vector.into())
    }

    #[inline(always)]
    pub fn count(&self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    #[inline(always)]
    pub fn has(&self, lane: usize) -> bool {
        self.0[lane / 64 % 4] >> (lane % 64) & 1 == 1
    }
}

/// Lists, end to end.
#[derive(Debug)]
pub(super) struct Lists<T> {
    items: Vec<T>,
    lengths: Vec<u32>,
}

impl<T> Default for Lists<T> {
    fn default() -> Self {
        Self { items: Vec::new(), lengths: Vec::new() }
    }
}

impl<T: Copy> Lists<T> {
    pub fn push(&mut self, list: &[T]) {
        self.items.extend(list);
        self.lengths.push(list.len() as u32);
    }

    /// The processor foresees the end of a loop that is as long as the one before.
    pub fn by_length(&self) -> Self {
        let (mut lists, mut sorted) = (Vec::from_iter(self.iter()), Self::default());
        lists.sort_by_key(|list| list.len());
        lists.into_iter().for_each(|list| sorted.push(list));
        sorted
    }

    pub fn items(&self) -> usize {
        self.items.len()
    }

    #[inline(always)]
    pub fn iter(&self) -> impl Iterator<Item = &[T]> {
        let mut rest = &self.items[..];
        self.lengths.iter().map_while(move |&length| rest.split_off(..length as usize))
    }
}

/// Two wires that are both high.
pub(super) type Term = [Wire; 2];

/// Wires, each with terms of which some holds.
#[derive(Debug, Default)]
pub(super) struct Gates {
    pub outputs: Vec<Wire>,
    pub terms: Lists<Term>,
}

impl Gates {
    pub fn wires(&mut self) -> impl Iterator<Item = &mut Wire> {
        self.outputs.iter_mut().chain(self.terms.items.as_flattened_mut())
    }
}

#[derive(Debug)]
pub(super) enum Rule {
    /// So many literals of each list are true.
    Exactly(usize, Lists<Wire>),
    AtMostOne(Lists<Wire>),
    /// Each of the `supported` literals needs one of its terms, which may use the `scratch` wires.
    Support {
        scratch: Gates,
        supported: Gates,
    },
}

impl Rule {
    /// About the time that it takes, in terms.
    pub fn cost(&self) -> usize {
        match self {
            Self::Exactly(count, lists) => (2 + count) * lists.items(),
            Self::AtMostOne(lists) => 2 * lists.items(),
            Self::Support { scratch, supported } => [scratch, supported]
                .iter()
                .map(|gates| gates.terms.items() + 2 * gates.outputs.len())
                .sum(),
        }
    }

    /// Lowers what it can, and returns the lanes where it did.
    #[inline(always)]
    pub fn apply<S: Simd>(&self, simd: S, wires: &mut [Lanes]) -> u64x4<S> {
        let mut wires = Wires { simd, wires, changed: u64x4::splat(simd, 0) };
        match self {
            Self::Exactly(1, lists) => wires.exactly::<2>(lists),
            Self::Exactly(2, lists) => wires.exactly::<3>(lists),
            Self::Exactly(3, lists) => wires.exactly::<4>(lists),
            Self::Exactly(_, lists) => wires.exactly::<{ MOST_COUNTED + 1 }>(lists),
            Self::AtMostOne(lists) => wires.at_most_one(lists),
            Self::Support { scratch, supported } => {
                for (&output, terms) in scratch.outputs.iter().zip(scratch.terms.iter()) {
                    wires.wires[output as usize] = Lanes::of(wires.any(terms));
                }
                for (&output, terms) in supported.outputs.iter().zip(supported.terms.iter()) {
                    wires.lower(output, !wires.any(terms));
                }
            }
        }
        wires.changed
    }
}

/// Counts in every lane: entry n has the lanes where the count is above n.
#[derive(Clone, Copy)]
pub(super) struct Tally<S: Simd, const N: usize>(pub [u64x4<S>; N]);

impl<S: Simd, const N: usize> Tally<S, N> {
    #[inline(always)]
    pub fn new(simd: S) -> Self {
        Self([u64x4::splat(simd, 0); N])
    }

    #[inline(always)]
    pub fn add(&mut self, lanes: u64x4<S>) {
        for above in (1..N).rev() {
            self.0[above] |= self.0[above - 1] & lanes;
        }
        self.0[0] |= lanes;
    }
}

struct Wires<'a, S: Simd> {
    simd: S,
    wires: &'a mut [Lanes],
    changed: u64x4<S>,
}

impl<S: Simd> Wires<'_, S> {
    #[inline(always)]
    fn get(&self, wire: Wire) -> u64x4<S> {
        self.wires[wire as usize].vector(self.simd)
    }

    #[inline(always)]
    fn lower(&mut self, wire: Wire, lanes: u64x4<S>) {
        let before = self.get(wire);
        self.changed |= before & lanes;
        self.wires[wire as usize] = Lanes::of(before & !lanes);
    }

    #[inline(always)]
    fn any(&self, terms: &[Term]) -> u64x4<S> {
        let mut any = u64x4::splat(self.simd, 0);
        for &[one, other] in terms {
            any |= self.get(one) & self.get(other);
        }
        any
    }

    /// `N - 1` of each list are true.
    #[inline(always)]
    fn exactly<const N: usize>(&mut self, lists: &Lists<Wire>) {
        let mut broken = u64x4::splat(self.simd, 0);
        for list in lists.iter() {
            // A short list is unrolled, and its wires stay in registers.
            broken |= match *list {
                [a, b] if N == 2 => self.exactly_of_few([a, b]),
                [a, b, c] if N == 2 => self.exactly_of_few([a, b, c]),
                [a, b, c, d] if N == 2 => self.exactly_of_few([a, b, c, d]),
                _ => self.exactly_of::<N>(list),
            };
        }
        self.lower(TRUE, broken);
    }

    /// Returns the lanes where it cannot hold.
    #[inline(always)]
    fn exactly_of<const N: usize>(&mut self, list: &[Wire]) -> u64x4<S> {
        let [mut possible, mut certain] = [Tally::<S, N>::new(self.simd); 2];
        for &literal in list {
            possible.add(self.get(literal));
            certain.add(!self.get(not(literal)));
        }
        for &literal in list {
            let both = [self.get(literal), self.get(not(literal))];
            self.decide(literal, both, certain.0[N - 2], !possible.0[N - 1]);
        }
        !possible.0[N - 2] | certain.0[N - 1]
    }

    #[inline(always)]
    fn exactly_of_few<const LENGTH: usize>(&mut self, list: [Wire; LENGTH]) -> u64x4<S> {
        let [mut possible, mut certain] = [Tally::<S, 2>::new(self.simd); 2];
        let mut loaded = [possible.0; LENGTH];
        for (both, literal) in loaded.iter_mut().zip(list) {
            *both = [self.get(literal), self.get(not(literal))];
            possible.add(both[0]);
            certain.add(!both[1]);
        }
        for (both, literal) in loaded.into_iter().zip(list) {
            self.decide(literal, both, certain.0[0], !possible.0[1]);
        }
        !possible.0[0] | certain.0[1]
    }

    /// Makes a literal that is still open false in some lanes, and true in others.
    #[inline(always)]
    fn decide(&mut self, literal: Wire, both: [u64x4<S>; 2], fails: u64x4<S>, holds: u64x4<S>) {
        let open = both[0] & both[1];
        self.changed |= open & (fails | holds);
        self.wires[literal as usize] = Lanes::of(both[0] ^ open & fails);
        self.wires[not(literal) as usize] = Lanes::of(both[1] ^ open & holds);
    }

    #[inline(always)]
    fn at_most_one(&mut self, lists: &Lists<Wire>) {
        let mut broken = u64x4::splat(self.simd, 0);
        for list in lists.iter() {
            let mut certain = Tally::<S, 2>::new(self.simd);
            for &literal in list {
                certain.add(!self.get(not(literal)));
            }
            broken |= certain.0[1];
            for &literal in list {
                self.lower(literal, self.get(not(literal)) & certain.0[0]);
            }
        }
        self.lower(TRUE, broken);
    }
}

/// A variable with several values: the literal of each.
pub(super) type Values = Vec<Wire>;

#[derive(Debug, Default)]
pub(super) struct Circuit {
    pub literals: usize,
    pub wires: usize,
    /// The literal of each digit of each cell.
    pub cells: Vec<Values>,
    /// Those that the puzzle states, and then those that follow from them.
    pub rules: Vec<Rule>,
    pub stated: usize,
    /// What a search can branch on: literals of which exactly one is true.
    pub choices: Vec<Values>,
}
