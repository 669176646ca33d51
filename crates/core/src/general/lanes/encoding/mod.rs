//! Turns a model into a circuit, for the candidates that one board has left.
//!
//! Beside the cells' digits, the circuit has variables for what people reason about: whether a
//! digit is in a triad, which combination a cage holds, and what some cells add up to.

mod counts;
mod extremes;
mod regions;
mod sums;

use std::collections::BTreeMap;

use self::extremes::combined_sums;
use super::automata;
use super::circuit::{Circuit, FALSE, TRUE, Values, Wire};
use super::wiring::{Role, Supports, Wiring, possible};
use crate::constraints::{AnyOf, Diagram, Relation};
use crate::general::board::Board;
use crate::general::implied::Cells;
use crate::general::model::{Model, Propagator};

/// Past this cost of its gates, a circuit is slower than the search of one board at a time.
const MOST_COST: usize = 2_000_000;
/// Longer ones cost more than they find.
const LONGEST_IMPLIED_SUM: usize = 6;
/// The most values of a variable.
const MOST_VALUES: usize = 32;

/// Cells that differ, and for each digit the literals of which one is true where they lack it.
struct Region {
    cells: Cells,
    lacks: Vec<Vec<Wire>>,
}

/// A variable whose value, plus `least`, is a sum of digits.
#[derive(Clone)]
struct Total {
    values: Values,
    least: i64,
}

struct Encoder<'a> {
    model: &'a Model,
    board: &'a Board,
    wiring: Wiring,
    cells: Vec<Values>,
    regions: Vec<Region>,
    totals: BTreeMap<Cells, Total>,
    segments: BTreeMap<Cells, Values>,
    role: Role,
}

/// `None` where some stated rule has no wiring of a useful size.
pub(super) fn encode(model: &Model, board: &Board) -> Option<Circuit> {
    let mut wiring = Wiring::default();
    let cells: Vec<Values> = board.digits.iter().map(|&it| wiring.one_of(it, model.size)).collect();
    cells.iter().for_each(|digits| wiring.offer(digits));
    let full = |cells: &Cells| Region { cells: cells.clone(), lacks: vec![Vec::new(); model.size] };
    let regions = model.houses.iter().map(full).collect();
    let (totals, segments) = Default::default();
    let mut encoder =
        Encoder { model, board, wiring, cells, regions, totals, segments, role: Role::Stated };
    for (number, propagator) in model.propagators.iter().enumerate() {
        let is_stated = number < model.stated;
        encoder.role = if is_stated { Role::Stated } else { Role::Implied };
        let has_room = encoder.wiring.cost < MOST_COST;
        let is_wired = has_room && encoder.add(propagator).is_some();
        if is_stated && !is_wired {
            return None;
        }
    }
    encoder.role = Role::Implied;
    for (cells, total) in combined_sums(model) {
        encoder.add_sum(cells.into_iter().map(|cell| (cell, 1)).collect(), total);
    }
    encoder.add_regions();
    encoder.add_other_peers();
    Some(encoder.wiring.into_circuit(encoder.cells))
}

impl Encoder<'_> {
    fn variables(&self, cells: &[usize]) -> Vec<Values> {
        cells.iter().map(|&cell| self.cells[cell].clone()).collect()
    }

    fn follow(&mut self, diagram: &Diagram, variables: &[Values]) {
        let supports = self.wiring.paths(diagram, variables);
        self.wiring.support_all(variables, &supports);
        self.wiring.finish_rule(self.role);
    }

    fn add(&mut self, propagator: &Propagator) -> Option<()> {
        match propagator {
            Propagator::Pair(cells, table) => self.add_plain(&Relation::Pair(table.clone()), cells),
            Propagator::Sum(sum) => {
                if self.role == Role::Implied && sum.cells.len() > LONGEST_IMPLIED_SUM {
                    return None;
                }
                let (terms, total) = sum.terms(self.model.size);
                self.add_sum(terms, total)
            }
            Propagator::Other(cells, relation, _) => match relation {
                Relation::Sum(sum) => {
                    let terms = cells.iter().copied().zip(sum.weights.iter().copied());
                    self.add_sum(terms.collect(), sum.total)
                }
                Relation::OneOfSets(sets) => {
                    self.add_combinations(cells, sets).or_else(|| self.add_plain(relation, cells))
                }
                Relation::Counts(allowed) => self.add_counts(cells, allowed),
                Relation::SameDigits => self.add_same_digits(cells),
                Relation::CountDistinct => self.add_count_distinct(cells),
                _ => self.add_plain(relation, cells),
            },
            Propagator::Twins([one, other]) => self.add_same_digits(&[&one[..], other].concat()),
            Propagator::Matching(_) => None,
        }
    }

    fn add_plain(&mut self, relation: &Relation, cells: &[usize]) -> Option<()> {
        let variables = self.variables(cells);
        let supports = self.supports(relation, &variables)?;
        self.wiring.support_all(&variables, &supports);
        self.wiring.finish_rule(self.role);
        Some(())
    }

    fn supports(&mut self, relation: &Relation, cells: &[Values]) -> Option<Supports> {
        if let Relation::AnyOf(options) = relation {
            return self.supports_in_any(options, cells);
        }
        Some(self.wiring.paths(automata::of(relation, cells)?.as_ref(), cells))
    }

    /// A digit is supported by each option that leaves it and can hold.
    fn supports_in_any(&mut self, options: &AnyOf, cells: &[Values]) -> Option<Supports> {
        let mut supports = vec![vec![Vec::new(); self.model.size]; cells.len()];
        for parts in &options.options {
            let (mut left, mut holds) = (cells.to_vec(), TRUE);
            for part in parts {
                let own: Vec<Values> = part.slots.iter().map(|&slot| left[slot].clone()).collect();
                if own.iter().any(|digits| possible(digits) == 0) {
                    holds = FALSE;
                    break;
                }
                for (&slot, supports) in part.slots.iter().zip(self.supports(&part.relation, &own)?)
                {
                    for (digit, terms) in left[slot].iter_mut().zip(supports) {
                        let supported = self.wiring.any(&terms);
                        *digit = self.wiring.any(&[[*digit, supported]]);
                    }
                }
                let some = left[part.slots[0]].iter().filter(|&&digit| digit != FALSE);
                holds = self.wiring.any(&some.map(|&digit| [digit, holds]).collect::<Vec<_>>());
            }
            let digits = cells.iter().flatten().zip(left.iter().flatten());
            for (terms, (&before, &after)) in supports.iter_mut().flatten().zip(digits) {
                if holds != FALSE && after != FALSE {
                    terms.push([holds, if after == before { TRUE } else { after }]);
                }
            }
        }
        Some(supports)
    }
}
