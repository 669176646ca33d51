//! What a constraint can ask of its cells.

use std::sync::Arc;

use super::any_of::AnyOf;
use super::counts::{self, Occurrences};
use super::diagram::Diagram;
use super::pairs::PairTable;
use super::sum::WeightedSum;

/// What a constraint asks of its cells. Matches on it should be exhaustive, so that a new
/// primitive does not compile until every consumer has taken it in.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Relation {
    /// The digit of one cell is in this set.
    Digits(u32),
    /// The digits differ. Outside an [`AnyOf`] this is a [`House`](super::House).
    Different,
    /// The digits of two cells are a pair in this table.
    Pair(Arc<PairTable>),
    /// The weighted digits add up to a total. They may repeat, unless a house says otherwise.
    Sum(WeightedSum),
    /// The digits differ, and together make up one of these sets.
    OneOfSets(Arc<[u32]>),
    /// Each digit, from 1, occurs as often as its entry allows.
    Counts(Arc<[Occurrences]>),
    /// The first half of the cells holds the same digits as the second, equally often.
    SameDigits,
    /// The first digit is the number of different digits among the others.
    CountDistinct,
    /// The digits, in order, follow a path through an automaton.
    Sequence(Arc<Diagram>),
    /// All the parts of some option hold.
    AnyOf(Arc<AnyOf>),
}

impl Relation {
    /// Strikes digits that cannot keep it from `sets`, the candidates of each of its cells.
    ///
    /// It gives `None` where it cannot hold, and otherwise some digits that must be in its cells.
    /// It is exact where every set has one digit.
    pub fn narrow(&self, sets: &mut [u32]) -> Option<u32> {
        if sets.contains(&0) {
            return None;
        }
        let needed = match self {
            Self::Digits(digits) => {
                sets[0] &= digits;
                0
            }
            Self::Pair(table) => {
                [sets[0], sets[1]] = table.narrowed([sets[0], sets[1]]);
                0
            }
            Self::Different => counts::narrow_different(sets)?,
            Self::Sum(sum) => sum.narrow(sets).then_some(0)?,
            Self::OneOfSets(choices) => counts::narrow_to_one_of(choices, sets)?,
            Self::Counts(allowed) => counts::narrow(allowed, sets)?,
            Self::SameDigits => counts::narrow_same(sets)?,
            Self::CountDistinct => counts::narrow_distinct(sets)?,
            Self::Sequence(diagram) => diagram.narrow(sets).then_some(0)?,
            Self::AnyOf(options) => options.narrow(sets)?,
        };
        (!sets.contains(&0)).then_some(needed)
    }

    /// Whether it still holds after any renaming of the digits.
    pub fn treats_digits_alike(&self) -> bool {
        match self {
            Self::Different | Self::SameDigits => true,
            Self::Pair(table) => table.treats_digits_alike(),
            Self::AnyOf(options) => options.parts().all(|part| part.relation.treats_digits_alike()),
            Self::Digits(_)
            | Self::Sum(_)
            | Self::OneOfSets(_)
            | Self::Counts(_)
            | Self::CountDistinct
            | Self::Sequence(_) => false,
        }
    }

    /// About how many short steps one narrowing takes, so that long work checks in on time.
    pub fn cost(&self) -> u64 {
        match self {
            Self::Sequence(diagram) => 2 + diagram.edge_count() as u64 / 64,
            Self::AnyOf(options) => {
                2 + options.parts().map(|part| part.relation.cost()).sum::<u64>()
            }
            _ => 2,
        }
    }
}
