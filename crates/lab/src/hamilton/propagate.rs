//! Degree pruning, forced edges and connectivity, each a level of propagation.

use super::Hamilton;
use crate::{Context, Observer, Problem, Propagation};

/// Checking connectivity is most of a node's cost. With k times this many open vertices, one node
/// in k² is checked, so that a descent's checks do not cost the square of the graph's size.
const ALWAYS_CHECKED: usize = 1024;

impl Hamilton {
    /// Propagates at every vertex, changed or not.
    pub(super) fn propagate_everywhere(&mut self, context: &mut Context<impl Observer>) -> bool {
        context.spend(self.cover.vertices() as usize);
        context.settings().propagation == Propagation::None
            || ((0..self.cover.vertices()).all(|vertex| self.settle(vertex, context))
                && self.follow_trail(0, context)
                && self.holds_together(context))
    }

    /// Propagates the changes since `mark`. Returns `false` at a dead end.
    pub(super) fn propagate(&mut self, mark: usize, context: &mut Context<impl Observer>) -> bool {
        let is_alive = context.settings().propagation == Propagation::None
            || (self.follow_trail(mark, context)
                && (!self.is_due_for_check(context) || self.holds_together(context)));
        context.spend(4 * (self.mark() - mark));
        is_alive
    }

    /// Reports each edge of the graph that was dropped since `mark`, be the node alive or dead.
    pub(super) fn report_dropped(&self, mark: usize, context: &mut Context<impl Observer>) {
        if context.settings().propagation == Propagation::None {
            return;
        }
        for &[from, to] in &self.cover.trail()[mark..] {
            if self.is_real([from, to]) && !self.cover.is_taken(from, to) {
                context.prune(from, to);
            }
        }
    }

    fn follow_trail(&mut self, mut next: usize, context: &mut Context<impl Observer>) -> bool {
        while let Some(&[from, to]) = self.cover.trail().get(next) {
            next += 1;
            if self.cover.is_taken(from, to) {
                continue;
            }
            if !(self.settle(from, context) && self.settle(to, context)) {
                return false;
            }
        }
        true
    }

    /// Checks that a vertex has edges enough, and takes them if it has none to spare.
    fn settle(&mut self, vertex: u32, context: &mut Context<impl Observer>) -> bool {
        let forces = context.settings().propagation >= Propagation::NakedSingles;
        // A full vertex is not searched for edges: a path's extra vertex has one to every other.
        let is_tight = |free, needs| free == needs && needs > 0;
        while forces && is_tight(self.cover.free(vertex), self.cover.needs(vertex)) {
            let Some(neighbour) = self.cover.free_neighbours(vertex).next() else { break };
            context.force(vertex, neighbour);
            self.take(vertex, neighbour);
        }
        let is_alive = self.cover.free(vertex) >= self.cover.needs(vertex);
        if !is_alive {
            self.preferences.blame(vertex);
        }
        is_alive
    }

    fn is_due_for_check(&self, context: &mut Context<impl Observer>) -> bool {
        let excess = (self.cover.open() / ALWAYS_CHECKED) as u32;
        excess == 0 || context.random(excess * excess) == 0
    }

    fn holds_together(&mut self, context: &mut Context<impl Observer>) -> bool {
        if context.settings().propagation < Propagation::ArcConsistency {
            return true;
        }
        context.spend(4 * self.cover.open());
        self.cuts.holds_together(&self.cover)
    }
}
