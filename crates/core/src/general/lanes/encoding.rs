//! Turns a model into a circuit, for the candidates that one board has left.
//!
//! Beside the cells' digits, the circuit has variables for what people reason about: whether a
//! digit is in a triad, which combination a cage holds, and what some cells add up to.

use std::collections::BTreeMap;

use super::automata;
use super::circuit::{Circuit, FALSE, TRUE, Values, Wire, not};
use super::extremes::combined_sums;
use super::wiring::{Role, Supports, Wiring, possible};
use crate::constraints::{AnyOf, CellSets, Diagram, Occurrences, Relation};
use crate::digits::{bits, every_digit};
use crate::general::board::Board;
use crate::general::implied::Cells;
use crate::general::model::{Model, Propagator};
use crate::general::sums::{cliques, combinations};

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
        if !(has_room && encoder.add(propagator).is_some()) && is_stated {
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

    /// Differing cells hold one of some sets of digits, which is a variable of its own.
    fn add_combinations(&mut self, cells: &[usize], sets: &[u32]) -> Option<()> {
        let union = cells.iter().fold(0, |union, &cell| union | self.board.digits[cell]);
        let sets: Vec<u32> = sets.iter().copied().filter(|set| set & !union == 0).collect();
        if !(1..MOST_VALUES).contains(&sets.len()) {
            return None;
        }
        let mut variables = self.variables(cells);
        variables.push(vec![TRUE; sets.len()]);
        let may_begin = |used: u32| sets.iter().any(|set| used & !set == 0);
        let fits = |used, number: usize| used == sets[number];
        let diagram = automata::differing(&variables, cells.len(), &may_begin, &fits)?;
        let chosen = self.wiring.one_of(every_digit(sets.len()), sets.len());
        self.wiring.offer(&chosen);
        variables[cells.len()].clone_from(&chosen);
        self.follow(&diagram, &variables);
        let lacking = |digit: usize| {
            let without = chosen.iter().zip(&sets).filter(|(_, set)| *set >> digit & 1 == 0);
            vec![self.wiring.union(without.map(|(&literal, _)| literal))]
        };
        let lacks = (0..self.model.size).map(lacking).collect();
        self.regions.push(Region { cells: cells.into(), lacks });
        Some(())
    }

    fn add_sum(&mut self, mut terms: Vec<(usize, i64)>, mut total: i64) -> Option<()> {
        terms.retain(|&(cell, weight)| {
            let digits = self.board.digits[cell];
            let digit = if digits.is_power_of_two() { digits.trailing_zeros() + 1 } else { 0 };
            total -= weight * i64::from(digit);
            digit == 0
        });
        terms.sort_unstable_by_key(|&(cell, weight)| (weight, cell));
        let mut groups: Vec<(Cells, i64)> = Vec::new();
        for alike in terms.chunk_by(|one, other| one.1 == other.1) {
            let cells = alike.iter().map(|term| term.0).collect();
            groups.extend(cliques(&self.model.peers, cells).into_iter().map(|it| (it, alike[0].1)));
        }
        match &groups[..] {
            [] => return (total == 0).then_some(()),
            [(cells, 1)] if cells.len() > 1 => {
                let total = total.clamp(0, 1 << 12) as i32;
                let sets = combinations(self.model.size, cells.len(), total, total);
                let sets: Vec<u32> = sets.into_iter().flatten().map(|&set| set.into()).collect();
                if self.add_combinations(cells, &sets).is_some() {
                    return Some(());
                }
            }
            _ => {}
        }
        let (mut variables, mut weights) = (Vec::new(), Vec::new());
        for (cells, weight) in groups {
            let apart = |cell: &usize| Total { values: self.cells[*cell].clone(), least: 1 };
            let apart: Vec<Total> = cells.iter().map(apart).collect();
            for Total { values, least } in self.total_of(cells).map_or(apart, |whole| vec![whole]) {
                total -= weight * least;
                variables.push(values);
                weights.push(weight);
            }
        }
        self.follow(&automata::weighted_sum(&variables, &weights, total)?, &variables);
        Some(())
    }

    /// What several differing cells add up to. Sums that share them share the variable.
    fn total_of(&mut self, mut cells: Cells) -> Option<Total> {
        cells.sort_unstable();
        if let Some(known) = self.totals.get(&cells) {
            return Some(known.clone());
        }
        let length = cells.len();
        let (least, span) = (length * (length + 1) / 2, length * (self.model.size - length) + 1);
        if length == 1 || span >= MOST_VALUES {
            return None;
        }
        let mut variables = self.variables(&cells);
        variables.push(vec![TRUE; span]);
        let fits = |used: u32, value| bits(used).sum::<usize>() + length == least + value;
        let diagram = automata::differing(&variables, length, &|_| true, &fits)?;
        let values = self.wiring.one_of(every_digit(span), span);
        variables[length].clone_from(&values);
        self.follow(&diagram, &variables);
        let total = Total { values, least: least as i64 };
        self.totals.insert(cells, total.clone());
        Some(total)
    }

    /// For each digit, the literal that it is in one of some differing cells.
    fn segment(&mut self, cells: &[usize]) -> Values {
        if let [only] = *cells {
            return self.cells[only].clone();
        }
        if let Some(known) = self.segments.get(cells) {
            return known.clone();
        }
        let union = |digit| self.wiring.union(cells.iter().map(|&cell| self.cells[cell][digit]));
        let digits: Values = (0..self.model.size).map(union).collect();
        self.wiring.exactly(cells.len(), &digits);
        self.segments.insert(cells.into(), digits.clone());
        digits
    }

    /// Each way in which some regions cut these cells into segments: a box by rows, and by columns.
    fn partitions(&mut self, cells: &[usize], regions: usize) -> Vec<Vec<Values>> {
        let mut partitions: Vec<Vec<Cells>> = Vec::new();
        for region in &self.regions[..regions] {
            let shared: Cells =
                cells.iter().copied().filter(|it| region.cells.contains(it)).collect();
            if shared.len() < 2
                || shared.len() == self.model.size
                || partitions.iter().flatten().any(|known| *known == shared)
            {
                continue;
            }
            let is_apart =
                |parts: &&mut Vec<Cells>| !parts.iter().flatten().any(|it| shared.contains(it));
            match partitions.iter_mut().find(is_apart) {
                Some(parts) => parts.push(shared),
                None => partitions.push(vec![shared]),
            }
        }
        if partitions.is_empty() {
            partitions.push(Vec::new());
        }
        let mut segments = |mut parts: Vec<Cells>| {
            let alone = cells.iter().filter(|cell| !parts.iter().any(|part| part.contains(cell)));
            parts.extend(alone.map(|&cell| vec![cell]).collect::<Vec<_>>());
            parts
                .iter_mut()
                .map(|part| {
                    part.sort_unstable();
                    self.segment(part)
                })
                .collect()
        };
        partitions.into_iter().map(&mut segments).collect()
    }

    /// Variables for how often each digit occurs in some cells, which `allows` may narrow.
    fn occurrences(
        &mut self,
        cells: &[usize],
        allows: &dyn Fn(usize, usize) -> bool,
    ) -> Option<Vec<Values>> {
        let most = cliques(&self.model.peers, cells.into()).len();
        if most + 1 >= MOST_VALUES {
            return None;
        }
        let variable = |digit| {
            let allowed = (0..=most).filter(|&count| allows(digit, count));
            self.wiring.one_of(allowed.map(|count| 1 << count).sum(), most + 1)
        };
        let counts: Vec<Values> = (0..self.model.size).map(variable).collect();
        counts.iter().for_each(|count| self.wiring.offer(count));
        let weights = vec![1; counts.len()];
        self.follow(&automata::weighted_sum(&counts, &weights, cells.len() as i64)?, &counts);
        self.count_in(cells, &counts).map(|()| counts)
    }

    fn count_in(&mut self, cells: &[usize], counts: &[Values]) -> Option<()> {
        for segments in self.partitions(cells, self.model.houses.len()) {
            for (digit, count) in counts.iter().enumerate() {
                self.add_tally(segments.iter().map(|digits| digits[digit]), count.clone(), 0)?;
            }
        }
        Some(())
    }

    /// The number of true literals is the value of `count`, plus `least`.
    fn add_tally(
        &mut self,
        literals: impl Iterator<Item = Wire>,
        count: Values,
        least: i64,
    ) -> Option<()> {
        let mut variables: Vec<Values> =
            literals.map(|literal| vec![not(literal), literal]).collect();
        let mut weights = vec![1; variables.len()];
        variables.push(count);
        weights.push(-1);
        self.follow(&automata::weighted_sum(&variables, &weights, least)?, &variables);
        Some(())
    }

    fn add_counts(&mut self, cells: &[usize], allowed: &[Occurrences]) -> Option<()> {
        let allows = |digit: usize, count| {
            let Occurrences { least, most, or_none } = allowed[digit];
            (least..=most).contains(&count) || or_none && count == 0
        };
        self.occurrences(cells, &allows).map(drop)
    }

    fn add_same_digits(&mut self, cells: &[usize]) -> Option<()> {
        let (one, other) = cells.split_at(cells.len() / 2);
        let counts = self.occurrences(one, &|_, _| true)?;
        self.count_in(other, &counts)
    }

    fn add_count_distinct(&mut self, cells: &[usize]) -> Option<()> {
        let counts = self.occurrences(&cells[1..], &|_, _| true)?;
        self.add_tally(counts.iter().map(|count| not(count[0])), self.cells[cells[0]].clone(), 1)
    }

    /// A region has each digit once, in one of its segments, unless it lacks it.
    fn add_regions(&mut self) {
        let houses = self.model.houses.len();
        for number in 0..self.regions.len() {
            let cells = self.regions[number].cells.clone();
            for segments in self.partitions(&cells, self.regions.len()) {
                for digit in 0..self.model.size {
                    let mut places: Vec<Wire> = segments.iter().map(|it| it[digit]).collect();
                    places.extend(&self.regions[number].lacks[digit]);
                    self.wiring.exactly(1, &places);
                }
            }
            for digit in (0..self.model.size).filter(|_| number < houses) {
                let places: Vec<Wire> = cells.iter().map(|&cell| self.cells[cell][digit]).collect();
                self.wiring.offer(&places);
            }
        }
    }

    /// The cells that differ although they share no region, such as those a knight's move apart.
    fn add_other_peers(&mut self) {
        let (peers, count) = (&self.model.peers, self.cells.len());
        let mut covered = CellSets::new(count, count);
        let cover = |covered: &mut CellSets, cells: &[usize]| {
            cells
                .iter()
                .for_each(|&one| cells.iter().for_each(|&other| covered.insert(one, other)));
        };
        self.regions.iter().for_each(|region| cover(&mut covered, &region.cells));
        for cell in 0..count {
            for peer in peers.of(cell) {
                if covered.contains(cell, peer) {
                    continue;
                }
                let mut clique = vec![cell, peer];
                for other in peers.of(cell) {
                    if clique.iter().all(|&member| peers.sees(member, other))
                        && clique.iter().any(|&member| !covered.contains(member, other))
                    {
                        clique.push(other);
                    }
                }
                cover(&mut covered, &clique);
                for digit in 0..self.model.size {
                    let places: Vec<Wire> =
                        clique.iter().map(|&it| self.cells[it][digit]).collect();
                    self.wiring.at_most_one(&places);
                }
            }
        }
    }
}
