//! Relations as diagrams, so that one kind of wiring serves them all.

use std::borrow::Cow;

use super::circuit::Values;
use super::wiring::possible;
use crate::constraints::{Diagram, Relation};
use crate::digits::bits;

/// A diagram that needs more moves would slow every board by more than it finds.
const MOST_MOVES: usize = 40_000;

/// The diagram of an automaton that starts in state 0. `step` is given a variable's index, the
/// state before it and its value.
pub(super) fn unrolled(
    variables: &[Values],
    step: &dyn Fn(usize, u64, usize) -> Option<u64>,
    accepts: &dyn Fn(u64) -> bool,
) -> Option<Diagram> {
    let sets: Vec<u32> = variables.iter().map(|values| possible(values)).collect();
    let mut moves = |index: usize, state, moves: &mut Vec<(u32, u64)>| {
        let next = |value: usize| Some((1u32 << value, step(index, state, value)?));
        moves.extend(bits(sets[index]).filter_map(next));
    };
    Diagram::new(variables.len(), 0, &mut moves, accepts, &mut { MOST_MOVES })
}

/// Each variable's value, times its weight, adds up to `total`.
pub(super) fn weighted_sum(variables: &[Values], weights: &[i64], total: i64) -> Option<Diagram> {
    // The least and the most that the variables from each index on can add.
    let mut rest = vec![(0, 0); variables.len() + 1];
    for (index, (values, weight)) in variables.iter().zip(weights).enumerate().rev() {
        let terms = bits(possible(values)).map(|value| weight * value as i64);
        let (least, most) = rest[index + 1];
        rest[index] = (least + terms.clone().min()?, most + terms.max()?);
    }
    let step = |index: usize, sum: u64, value: usize| {
        let (sum, (least, most)) = (sum as i64 + weights[index] * value as i64, rest[index + 1]);
        (least..=most).contains(&(total - sum)).then_some(sum as u64)
    };
    unrolled(variables, &step, &|_| true)
}

/// The first `cells` variables differ. Where one more follows, `fits` says which sets of digits go
/// with each of its values.
pub(super) fn differing(
    variables: &[Values],
    cells: usize,
    may_begin: &dyn Fn(u32) -> bool,
    fits: &dyn Fn(u32, usize) -> bool,
) -> Option<Diagram> {
    let step = |index: usize, used: u64, value: usize| {
        if index == cells {
            return fits(used as u32, value).then_some(0);
        }
        let more = used | 1 << value;
        (more != used && may_begin(more as u32)).then_some(more)
    };
    unrolled(variables, &step, &|_| true)
}

/// The diagram of a relation over cells, where it has one of a useful size.
pub(super) fn of<'a>(relation: &'a Relation, cells: &[Values]) -> Option<Cow<'a, Diagram>> {
    let differing =
        |may_begin: &dyn Fn(u32) -> bool| differing(cells, cells.len(), may_begin, &|_, _| true);
    let diagram = match relation {
        Relation::Sequence(diagram) => return Some(Cow::Borrowed(diagram)),
        Relation::Digits(set) => differing(&|digit| digit & set != 0),
        Relation::Different => differing(&|_| true),
        Relation::OneOfSets(sets) => differing(&|used| sets.iter().any(|set| used & !set == 0)),
        Relation::Pair(table) => {
            let step = |index, seconds: u64, digit: usize| match index {
                0 => Some(table.seconds(1 << digit).into()),
                _ => (seconds >> digit & 1 == 1).then_some(0),
            };
            unrolled(cells, &step, &|_| true)
        }
        Relation::Sum(sum) => {
            weighted_sum(cells, &sum.weights, sum.total - sum.weights.iter().sum::<i64>())
        }
        Relation::Counts(_)
        | Relation::SameDigits
        | Relation::CountDistinct
        | Relation::AnyOf(_) => None,
    };
    diagram.map(Cow::Owned)
}
