//! A network of variables whose neighbours must differ: all of sudoku, and most of colouring.

mod branch;
mod group;
mod paths;
mod propagate;

use std::collections::VecDeque;
use std::sync::Arc;

use branch::Ranking;
pub use group::{Demand, Group};
use lexidoku_core::digits::bits;

use crate::{Graph, Propagation, Settings, Switches, ValueOrder, VariableOrder};

/// The value of a variable that has none yet. Values count from 1.
const OPEN: u32 = 0;
/// The value of a variable that takes no part.
const ABSENT: u32 = u32::MAX;

/// The switches of a network with so many variables and values.
pub fn switches(variables: usize, values: usize) -> Switches {
    let levels = Propagation::ALL.len() - usize::from(!paths::is_affordable(variables, values));
    Switches {
        variable_orders: VariableOrder::ALL,
        value_orders: ValueOrder::ALL,
        propagations: &Propagation::ALL[..levels],
        restarts: true,
        best: Settings {
            variable_order: VariableOrder::MostConstrained,
            propagation: Propagation::ArcConsistency,
            ..Settings::PLAIN
        },
        ..Switches::PLAIN
    }
}

/// An entry of the trail.
#[derive(Clone, Copy, Debug)]
enum Change {
    Set(u32),
    Removed(u32, u32),
}

/// The constraints and the givens, which do not change during a search.
#[derive(Clone, Debug)]
struct Model {
    graph: Arc<Graph>,
    groups: Vec<Group>,
    groups_of: Vec<Vec<u32>>,
    givens: Vec<[u32; 2]>,
    /// Each variable's values before any is set. Empty where all have every value.
    masks: Vec<u32>,
}

/// The variables, the values that each has left, and the trail that undoes changes to them.
///
/// The values left are kept up even without propagation, since the orders rest on them.
#[derive(Clone, Debug)]
pub struct Network {
    model: Arc<Model>,
    /// The values run from 1 to this.
    range: u32,
    value: Vec<u32>,
    /// A bit for each value left, in `stride` words a variable.
    domains: Vec<u64>,
    stride: usize,
    size: Vec<u32>,
    open_neighbours: Vec<u32>,
    /// By value: how many variables have it, and the first that took it.
    uses: Vec<(u32, u32)>,
    /// How many values no given has.
    interchangeable: u32,
    trail: Vec<Change>,
    ranking: Ranking,
    singles: Vec<u32>,
    pending: VecDeque<u32>,
    is_pending: Vec<bool>,
}

impl Network {
    /// Every vertex as a variable with the values 1 to `range`.
    pub fn new(graph: Arc<Graph>, range: u32) -> Self {
        let variables = graph.vertices();
        let stride = range.div_ceil(64).max(1) as usize;
        let word =
            |word: usize| u64::MAX.unbounded_shr((word as u32 * 64 + 64).saturating_sub(range));
        let degree = |vertex| graph.neighbours(vertex).len() as u32;
        Self {
            range,
            value: vec![OPEN; variables],
            domains: (0..variables).flat_map(|_| (0..stride).map(word)).collect(),
            stride,
            size: vec![range; variables],
            open_neighbours: (0..variables as u32).map(degree).collect(),
            uses: vec![(0, 0); range as usize + 1],
            interchangeable: range,
            trail: Vec::new(),
            ranking: Ranking::new(variables),
            singles: Vec::new(),
            pending: VecDeque::new(),
            is_pending: Vec::new(),
            model: Arc::new(Model {
                graph,
                groups: Vec::new(),
                groups_of: vec![Vec::new(); variables],
                givens: Vec::new(),
                masks: Vec::new(),
            }),
        }
    }

    /// Takes a variable with no neighbours out of the search.
    pub fn leave_out(&mut self, variable: u32) {
        self.value[variable as usize] = ABSENT;
    }

    /// Has each tree begin with this value set.
    pub fn give(&mut self, variable: u32, value: u32) {
        Arc::make_mut(&mut self.model).givens.push([variable, value]);
    }

    /// Limits each variable to a mask, where bit 0 stands for the value 1. The range is at most 32.
    pub fn restrict(&mut self, masks: Vec<u32>) {
        self.domains = masks.iter().copied().map(u64::from).collect();
        self.size = masks.iter().map(|mask| mask.count_ones()).collect();
        Arc::make_mut(&mut self.model).masks = masks;
    }

    /// Adds a group, to be revised whenever a member changes.
    pub fn add_group(&mut self, group: Group) {
        let model = Arc::make_mut(&mut self.model);
        for &member in &group.members {
            model.groups_of[member as usize].push(model.groups.len() as u32);
        }
        model.groups.push(group);
        self.is_pending.push(false);
    }

    /// Each variable's value, or 0.
    pub fn values(&self) -> impl Iterator<Item = u32> {
        self.value.iter().map(|&value| if value == ABSENT { OPEN } else { value })
    }

    /// Whether an open variable still has every value.
    pub fn is_untouched(&self, variable: u32) -> bool {
        self.size[variable as usize] == self.range
    }

    /// The first variable that took a value, of those that have it now.
    pub fn first_user(&self, value: u32) -> Option<u32> {
        let (count, first) = self.uses[value as usize];
        (count > 0).then_some(first)
    }

    /// The ways to rename the values of this solution that no given has.
    pub fn renamings(&self) -> Option<u128> {
        let mut factors = self.unused_values() + 1..=self.interchangeable;
        factors.try_fold(1u128, |product, factor| product.checked_mul(factor.into()))
    }

    fn unused_values(&self) -> u32 {
        (1..=self.range).filter(|&value| self.first_user(value).is_none()).count() as u32
    }

    pub fn mark(&self) -> usize {
        self.trail.len()
    }

    pub fn undo(&mut self, mark: usize) {
        for place in (mark..self.trail.len()).rev() {
            match self.trail[place] {
                Change::Removed(variable, value) => {
                    let (word, bit) = self.bit(variable, value);
                    self.domains[word] |= bit;
                    self.size[variable as usize] += 1;
                    self.ranking.touch(variable);
                }
                Change::Set(variable) => self.unset(variable),
            }
        }
        self.trail.truncate(mark);
    }

    fn unset(&mut self, variable: u32) {
        let value = std::mem::replace(&mut self.value[variable as usize], OPEN);
        self.uses[value as usize].0 -= 1;
        self.ranking.touch(variable);
        for &neighbour in self.model.graph.neighbours(variable) {
            self.open_neighbours[neighbour as usize] += 1;
            self.ranking.touch(neighbour);
        }
    }

    fn is_open(&self, variable: u32) -> bool {
        self.value[variable as usize] == OPEN
    }

    fn bit(&self, variable: u32, value: u32) -> (usize, u64) {
        let place = value as usize - 1;
        (variable as usize * self.stride + place / 64, 1 << (place % 64))
    }

    fn allows(&self, variable: u32, value: u32) -> bool {
        let (word, bit) = self.bit(variable, value);
        self.domains[word] & bit != 0
    }

    /// The values left to an open variable, where the range is at most 64.
    fn mask(&self, variable: u32) -> u64 {
        self.domains[variable as usize]
    }

    fn values_left(&self, variable: u32) -> impl Iterator<Item = u32> {
        let words = &self.domains[variable as usize * self.stride..][..self.stride];
        let in_word = |(word, &mask)| bits(mask).map(move |bit| (word * 64 + bit) as u32 + 1);
        words.iter().enumerate().flat_map(in_word)
    }
}
