//! Setting variables, and what follows from it at each level of propagation.

use std::sync::Arc;

use lexidoku_core::digits::bits;

use super::{Change, Model, Network};
use crate::{Context, Observer, Propagation};

/// `Err` at a dead end.
pub type Alive = Result<(), DeadEnd>;

pub struct DeadEnd;

pub fn require(condition: bool) -> Alive {
    condition.then_some(()).ok_or(DeadEnd)
}

impl Network {
    /// Sets the givens and propagates them. Returns `false` at a dead end.
    pub fn start(&mut self, context: &mut Context<impl Observer>) -> bool {
        self.ranking.start(context);
        context.spend(self.value.len());
        self.change(context, |network, model, context| {
            network.set_givens(model, context)?;
            network.interchangeable = network.unused_values();
            (0..model.groups.len() as u32).for_each(|group| network.queue(group));
            for variable in 0..network.value.len() as u32 {
                if network.is_open(variable) {
                    network.note_size(variable, context.settings().propagation)?;
                }
            }
            Ok(())
        })
    }

    /// Sets a variable and propagates it. Returns `false` at a dead end.
    pub fn choose(
        &mut self,
        variable: u32,
        value: u32,
        context: &mut Context<impl Observer>,
    ) -> bool {
        self.change(context, |network, model, context| network.set(model, variable, value, context))
    }

    fn change<O: Observer>(
        &mut self,
        context: &mut Context<O>,
        first: impl FnOnce(&mut Self, &Model, &mut Context<O>) -> Alive,
    ) -> bool {
        let model = Arc::clone(&self.model);
        let outcome = first(self, &model, context).and_then(|()| self.propagate(&model, context));
        self.singles.clear();
        for group in self.pending.drain(..) {
            self.is_pending[group as usize] = false;
        }
        outcome.is_ok()
    }

    /// Runs to a fixed point, always taking the cheapest deduction that is waiting.
    fn propagate(&mut self, model: &Model, context: &mut Context<impl Observer>) -> Alive {
        loop {
            if let Some(variable) = self.singles.pop() {
                if self.is_open(variable) {
                    let value = self.values_left(variable).next().ok_or(DeadEnd)?;
                    context.force(variable, value);
                    self.set(model, variable, value, context)?;
                }
            } else if let Some(group) = self.pending.pop_front() {
                self.is_pending[group as usize] = false;
                self.revise(model, &model.groups[group as usize], context)?;
            } else {
                let mark = self.mark();
                if context.settings().propagation == Propagation::PathConsistency {
                    self.revise_paths(model, context)?;
                }
                if self.mark() == mark {
                    return Ok(());
                }
            }
        }
    }

    /// All givens are placed before any rules a value out, so only open variables lose values.
    fn set_givens(&mut self, model: &Model, context: &mut Context<impl Observer>) -> Alive {
        model.givens.iter().for_each(|&[variable, value]| self.place(model, variable, value));
        let mut alive = Ok(());
        for &[variable, value] in &model.givens {
            let neighbours = model.graph.neighbours(variable);
            let is_alone = neighbours.iter().all(|&other| self.value[other as usize] != value);
            alive =
                self.rule_out(model, variable, value, context).and(require(is_alone)).and(alive);
        }
        alive
    }

    fn set(
        &mut self,
        model: &Model,
        variable: u32,
        value: u32,
        context: &mut Context<impl Observer>,
    ) -> Alive {
        require(self.allows(variable, value))?;
        self.place(model, variable, value);
        self.rule_out(model, variable, value, context)
    }

    fn place(&mut self, model: &Model, variable: u32, value: u32) {
        self.value[variable as usize] = value;
        self.trail.push(Change::Set(variable));
        self.ranking.touch(variable);
        let (count, first) = &mut self.uses[value as usize];
        if *count == 0 {
            *first = variable;
        }
        *count += 1;
        model.groups_of[variable as usize].iter().for_each(|&group| self.queue(group));
    }

    /// Removes a placed value from the open neighbours. It goes on past a dead end: `unset` undoes
    /// all of it, and a watcher must not be left with values that the board rules out.
    fn rule_out(
        &mut self,
        model: &Model,
        variable: u32,
        value: u32,
        context: &mut Context<impl Observer>,
    ) -> Alive {
        let neighbours = model.graph.neighbours(variable);
        context.spend(neighbours.len() * 2);
        let mut alive = Ok(());
        for &neighbour in neighbours {
            self.open_neighbours[neighbour as usize] -= 1;
            self.ranking.touch(neighbour);
            if self.is_open(neighbour) & self.allows(neighbour, value) {
                alive = self.remove(model, neighbour, value, context).and(alive);
            }
        }
        alive
    }

    /// Removes from an open variable the values outside a mask.
    pub(super) fn keep(
        &mut self,
        model: &Model,
        variable: u32,
        mask: u64,
        context: &mut Context<impl Observer>,
    ) -> Alive {
        bits(self.mask(variable) & !mask)
            .try_for_each(|bit| self.remove(model, variable, bit as u32 + 1, context))
    }

    #[inline]
    fn remove(
        &mut self,
        model: &Model,
        variable: u32,
        value: u32,
        context: &mut Context<impl Observer>,
    ) -> Alive {
        let (word, bit) = self.bit(variable, value);
        self.domains[word] &= !bit;
        self.size[variable as usize] -= 1;
        self.trail.push(Change::Removed(variable, value));
        self.ranking.touch(variable);
        let level = context.settings().propagation;
        if level >= Propagation::ForwardChecking {
            context.prune(variable, value);
        }
        if level >= Propagation::ArcConsistency {
            model.groups_of[variable as usize].iter().for_each(|&group| self.queue(group));
        }
        self.note_size(variable, level)
    }

    fn note_size(&mut self, variable: u32, level: Propagation) -> Alive {
        let size = self.size[variable as usize];
        if size == 1 && level >= Propagation::NakedSingles {
            self.singles.push(variable);
        }
        require(size > 0 || level == Propagation::None)
    }

    fn queue(&mut self, group: u32) {
        if !std::mem::replace(&mut self.is_pending[group as usize], true) {
            self.pending.push_back(group);
        }
    }
}
