//! Constraints on whole groups: a house or a clique whose members all differ, a cage's sum, and the
//! constraints of any other rule.

use lexidoku_core::Constraint;
use lexidoku_core::constraints::matching;
use lexidoku_core::digits::{bit, bits};

use super::propagate::{Alive, DeadEnd, require};
use super::{Model, Network};
use crate::{Context, Observer, Propagation};

/// A cage's sets of values are listed when it has at most this many values left in all.
const MOST_LISTED: u32 = 12;

/// Variables that are revised together.
#[derive(Clone, Debug)]
pub struct Group {
    pub members: Vec<u32>,
    pub demand: Demand,
}

/// What a group asks of its members.
#[derive(Clone, Debug)]
pub enum Demand {
    /// They are all neighbours, and may have a sum. The range is at most 64.
    Differ { sum: Option<u32> },
    /// They keep a constraint whose cells they are. The range is at most 32.
    Keep(Constraint),
}

impl Network {
    /// Removes the values that a group cannot support, as far as the level of propagation goes.
    pub(super) fn revise(
        &mut self,
        model: &Model,
        group: &Group,
        context: &mut Context<impl Observer>,
    ) -> Alive {
        match &group.demand {
            Demand::Differ { sum } => self.revise_differing(model, &group.members, *sum, context),
            Demand::Keep(constraint) => self.revise_constraint(model, constraint, context),
        }
    }

    /// Every level checks a full constraint, forward checking also narrows its last open cell, and
    /// arc consistency narrows them all.
    fn revise_constraint(
        &mut self,
        model: &Model,
        constraint: &Constraint,
        context: &mut Context<impl Observer>,
    ) -> Alive {
        let members = constraint.cells().iter().map(|&cell| cell as u32);
        context.spend(members.len());
        let most_open = match context.settings().propagation {
            Propagation::None => 0,
            level if level < Propagation::ArcConsistency => 1,
            _ => usize::MAX,
        };
        if members.clone().filter(|&member| self.is_open(member)).count() > most_open {
            return Ok(());
        }
        let set_of = |member| match self.is_open(member) {
            true => self.mask(member) as u32,
            false => bit(self.value[member as usize] as u8),
        };
        let mut sets: Vec<u32> = members.clone().map(set_of).collect();
        require(constraint.narrow(&mut sets))?;
        for (member, set) in members.zip(sets) {
            if self.is_open(member) {
                self.keep(model, member, set.into(), context)?;
            }
        }
        Ok(())
    }

    fn revise_differing(
        &mut self,
        model: &Model,
        members: &[u32],
        sum: Option<u32>,
        context: &mut Context<impl Observer>,
    ) -> Alive {
        let level = context.settings().propagation;
        if sum.is_none() && level < Propagation::ArcConsistency {
            return Ok(());
        }
        let (mut open, mut masks, mut count, mut total) = ([0; 64], [0; 64], 0, 0);
        for &member in members {
            (open[count], masks[count]) = (member, self.mask(member));
            count += usize::from(self.is_open(member));
            total += self.value[member as usize];
        }
        let masks = &mut masks[..count];
        context.spend(members.len() + count * count);
        if let Some(sum) = sum {
            let allowed = summands(masks, sum.checked_sub(total).ok_or(DeadEnd)?, level)?;
            masks.iter_mut().for_each(|mask| *mask &= allowed);
        }
        if level >= Propagation::ArcConsistency {
            keep_matchable(masks)?;
        }
        open.iter()
            .zip(masks)
            .try_for_each(|(&member, mask)| self.keep(model, member, *mask, context))
    }
}

/// The values that can take part when differing values, one from each mask, add up to `sum`.
fn summands(masks: &[u64], sum: u32, level: Propagation) -> Result<u64, DeadEnd> {
    let (count, all) = (masks.len(), masks.iter().fold(0, |all, mask| all | mask));
    let total = |mask: u64| bits(mask).map(|bit| bit as u32 + 1).sum::<u32>();
    if count == 0 {
        return require(sum == 0).map(|()| all);
    }
    if level == Propagation::None || count > 1 && level < Propagation::ArcConsistency {
        return Ok(all);
    }
    if count > 1 && all.count_ones() <= MOST_LISTED {
        let subsets = std::iter::successors(Some(all), |set| Some(set.checked_sub(1)? & all));
        let sets = subsets.filter(|&set| set.count_ones() as usize == count && total(set) == sum);
        let fitting = sets.filter(|set| masks.iter().all(|mask| mask & set != 0));
        return Ok(fitting.fold(0, |allowed, set| allowed | set));
    }
    let values = || bits(all).map(|bit| bit as u32 + 1);
    let least: u32 = values().take(count - 1).sum();
    let most: u32 = values().skip((all.count_ones() as usize + 1).saturating_sub(count)).sum();
    let fitting = values().filter(|value| (least + value..=most + value).contains(&sum));
    Ok(fitting.fold(0, |allowed, value| allowed | 1 << (value - 1)))
}

/// Keeps in each mask the values that it has in some choice of differing values, one from each.
fn keep_matchable(masks: &mut [u64]) -> Alive {
    if masks.iter().all(|mask| mask.count_ones() as usize >= masks.len()) {
        return Ok(());
    }
    // The filter wants as many members as values, so stand-ins take the values that are left over.
    let all = masks.iter().fold(0, |all, mask| all | mask);
    let mut padded = [all; 64];
    padded[..masks.len()].copy_from_slice(masks);
    require(matching::narrow(&mut padded[..masks.len().max(all.count_ones() as usize)]))?;
    masks.copy_from_slice(&padded[..masks.len()]);
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Random;

    #[test]
    fn the_filter_keeps_exactly_the_values_of_some_matching() {
        let mut random = Random::new(1);
        for _ in 0..2000 {
            let mut masks = [(); 4].map(|()| u64::from(random.below(32)));
            let mut expected = [0; 4];
            for code in 0..5u32.pow(4) {
                let choice = [0, 1, 2, 3].map(|member| 1u64 << (code / 5u32.pow(member) % 5));
                let differ = choice.iter().fold(0, |all, bit| all | bit).count_ones() == 4;
                if differ && choice.iter().zip(masks).all(|(bit, mask)| bit & mask != 0) {
                    expected.iter_mut().zip(choice).for_each(|(mask, bit)| *mask |= bit);
                }
            }
            let kept = keep_matchable(&mut masks).map_or([0; 4], |()| masks);
            assert_eq!(kept, expected);
        }
    }
}
