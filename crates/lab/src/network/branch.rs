//! Which variable to decide next, and the order of its values.

use super::Network;
use crate::{Context, Node, Observer, Propagation, ValueOrder, VariableOrder};

/// Variables are ranked in blocks, so that a step in a large network looks again at only a few.
const BLOCK: usize = 128;
/// A key has three fields of this many bits: two measures, then the variable's place in ties.
const FIELD: u32 = 21;
const FIELD_MAX: u64 = (1 << FIELD) - 1;
/// The key of a variable that is not open.
const CLOSED: u64 = u64::MAX;

/// The least key in each block, where it is known.
#[derive(Clone, Debug)]
pub struct Ranking {
    /// The variables in the order that breaks ties, and each one's place in it.
    ties: Vec<u32>,
    place: Vec<u32>,
    leads: Vec<bool>,
    least: Vec<u64>,
    is_stale: Vec<bool>,
}

impl Ranking {
    pub fn new(variables: usize) -> Self {
        let blocks = variables.div_ceil(BLOCK);
        Self {
            ties: (0..variables as u32).collect(),
            place: (0..variables as u32).collect(),
            leads: vec![false; variables],
            least: vec![CLOSED; blocks],
            is_stale: vec![true; blocks],
        }
    }

    /// Notes that a variable's key may have changed.
    pub fn touch(&mut self, variable: u32) {
        self.is_stale[variable as usize / BLOCK] = true;
    }

    /// Draws the order of ties for a new tree.
    pub fn start(&mut self, context: &mut Context<impl Observer>) {
        let order = context.settings().variable_order;
        if order == VariableOrder::Random
            || order != VariableOrder::Fixed && context.has_restarted()
        {
            self.ties.sort_unstable();
            context.shuffle(&mut self.ties);
            for (place, &variable) in (0..).zip(&self.ties) {
                self.place[variable as usize] = place;
            }
        }
        self.is_stale.fill(true);
    }
}

impl Network {
    /// Has the most-constrained order take this variable before the others.
    pub fn lead_with(&mut self, variable: u32) {
        self.ranking.leads[variable as usize] = true;
    }

    /// Picks a variable and lists its values, as [`Problem::expand`](crate::Problem::expand) does.
    pub fn expand(&mut self, values: &mut Vec<u32>, context: &mut Context<impl Observer>) -> Node {
        let Some(variable) = self.pick(context) else { return Node::Solved };
        let settings = context.settings();
        if settings.propagation == Propagation::None {
            let mask = self.model.masks.get(variable as usize);
            let is_marked = |value: &u32| mask.is_none_or(|mask| mask >> (value - 1) & 1 == 1);
            values.extend((1..=self.range).filter(is_marked));
        } else {
            values.extend(self.values_left(variable));
        }
        context.spend(values.len());
        if settings.symmetry {
            // The values that no variable has yet are all alike: the first stands for the rest.
            let mut has_new = false;
            values.retain(|&value| {
                self.first_user(value).is_some() || !std::mem::replace(&mut has_new, true)
            });
        }
        self.order(variable, values, context);
        Node::Branch(variable)
    }

    fn pick(&mut self, context: &mut Context<impl Observer>) -> Option<u32> {
        let order = context.settings().variable_order;
        for block in 0..self.ranking.least.len() {
            if std::mem::take(&mut self.ranking.is_stale[block]) {
                let variables = block * BLOCK..self.value.len().min((block + 1) * BLOCK);
                context.spend(variables.len());
                let open = variables.filter(|&variable| self.is_open(variable as u32));
                let least = open.map(|variable| self.key(variable, order)).min();
                self.ranking.least[block] = least.unwrap_or(CLOSED);
            }
        }
        context.spend(self.ranking.least.len());
        let key = self.ranking.least.iter().copied().min().filter(|&key| key != CLOSED)?;
        Some(self.ranking.ties[(key & FIELD_MAX) as usize])
    }

    /// The least key goes first. Each of the two measures breaks the other's ties.
    fn key(&self, variable: usize, order: VariableOrder) -> u64 {
        let size = u64::from(self.size[variable]).min(FIELD_MAX);
        let inverse_degree = FIELD_MAX - u64::from(self.open_neighbours[variable]);
        let [first, second] = match order {
            VariableOrder::Fixed | VariableOrder::Random => [0, 0],
            VariableOrder::MostConstrained if self.ranking.leads[variable] => [0, inverse_degree],
            VariableOrder::MostConstrained => [size, inverse_degree],
            VariableOrder::MostConstraining => [inverse_degree, size],
        };
        (first << FIELD | second) << FIELD | u64::from(self.ranking.place[variable])
    }

    fn order(&self, variable: u32, values: &mut [u32], context: &mut Context<impl Observer>) {
        match context.settings().value_order {
            ValueOrder::Smallest => {}
            ValueOrder::Random => context.shuffle(values),
            ValueOrder::LeastConstraining => {
                if context.has_restarted() {
                    context.shuffle(values);
                }
                let neighbours = self.model.graph.neighbours(variable);
                context.spend(neighbours.len() * values.len());
                values.sort_by_cached_key(|&value| {
                    let loses = |&&other: &&u32| self.is_open(other) && self.allows(other, value);
                    neighbours.iter().filter(loses).count()
                });
            }
        }
    }
}
