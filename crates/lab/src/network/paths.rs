//! Path consistency: two values go together only if every third variable has one to go with both.

use lexidoku_core::digits::bits;

use super::propagate::Alive;
use super::{Demand, Model, Network};
use crate::{Context, Observer};

/// Whether a network is small enough: a pass takes variables³ × values² turns.
pub fn is_affordable(variables: usize, values: usize) -> bool {
    variables <= 100 && values <= 64 && variables * values <= 1000
}

/// For each value of each open variable, a row: the values of every other that go with it.
struct Pairs {
    masks: Vec<u64>,
    variables: usize,
    range: usize,
}

impl Pairs {
    fn start(&self, variable: usize, bit: usize) -> usize {
        (variable * self.range + bit) * self.variables
    }

    fn row(&self, variable: usize, bit: usize) -> &[u64] {
        &self.masks[self.start(variable, bit)..][..self.variables]
    }

    fn forbid(&mut self, variable: usize, bit: usize, other: usize, other_bit: usize) {
        let place = self.start(variable, bit) + other;
        self.masks[place] &= !(1 << other_bit);
    }

    /// Forbids the pairs that lack support. Returns whether there were any.
    fn sweep(&mut self, context: &mut Context<impl Observer>) -> bool {
        let mut has_changed = false;
        for row in 0..self.variables * self.range {
            let (one, bit) = (row / self.range, row % self.range);
            for other in one + 1..self.variables {
                for other_bit in bits(self.row(one, bit)[other]) {
                    context.spend(self.variables);
                    let mut thirds = self.row(one, bit).iter().zip(self.row(other, other_bit));
                    if thirds.any(|(with_one, with_other)| with_one & with_other == 0) {
                        self.forbid(one, bit, other, other_bit);
                        self.forbid(other, other_bit, one, bit);
                        has_changed = true;
                    }
                }
            }
        }
        has_changed
    }
}

impl Network {
    /// Removes each value that path consistency leaves with no partner in some variable. The pairs
    /// are worked out afresh at each node, which keeps them off the trail.
    pub(super) fn revise_paths(
        &mut self,
        model: &Model,
        context: &mut Context<impl Observer>,
    ) -> Alive {
        let open: Vec<_> = (0..self.value.len() as u32).filter(|&one| self.is_open(one)).collect();
        let mut pairs = self.pairs(&open);
        while pairs.sweep(context) {}
        open.iter().enumerate().try_for_each(|(place, &variable)| {
            let supported =
                bits(self.mask(variable)).filter(|&bit| !pairs.row(place, bit).contains(&0));
            self.keep(model, variable, supported.fold(0, |mask, bit| mask | 1 << bit), context)
        })
    }

    fn pairs(&self, open: &[u32]) -> Pairs {
        let (variables, range) = (open.len(), self.range as usize);
        let mut pairs = Pairs { masks: vec![0; variables * range * variables], variables, range };
        for (place, &one) in open.iter().enumerate() {
            for (other_place, &other) in open.iter().enumerate() {
                let must_differ = u64::from(self.model.graph.has_edge(one, other));
                for bit in bits(self.mask(one)) {
                    let start = pairs.start(place, bit);
                    pairs.masks[start + other_place] = if one == other {
                        1 << bit
                    } else {
                        self.mask(other) & !(must_differ << bit)
                    };
                }
            }
        }
        for group in &self.model.groups {
            if let (Demand::Keep(constraint), &[one, other]) = (&group.demand, &group.members[..])
                && let [Ok(first), Ok(second)] = [one, other].map(|it| open.binary_search(&it))
            {
                for (bit, other_bit) in bits(self.mask(one))
                    .flat_map(|bit| bits(self.mask(other)).map(move |other_bit| (bit, other_bit)))
                    .filter(|(bit, other_bit)| !constraint.narrow(&mut [1 << bit, 1 << other_bit]))
                {
                    pairs.forbid(first, bit, second, other_bit);
                    pairs.forbid(second, other_bit, first, bit);
                }
            }
        }
        pairs
    }
}
