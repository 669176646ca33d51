//! Sums, and sets of differing cells that hold one of some combinations.

use super::{Encoder, MOST_VALUES, Region, Total};
use crate::digits::{bits, every_digit};
use crate::general::implied::Cells;
use crate::general::lanes::automata;
use crate::general::lanes::circuit::TRUE;
use crate::general::sums::{cliques, combinations};

impl Encoder<'_> {
    /// Differing cells hold one of some sets of digits, which is a variable of its own.
    pub(super) fn add_combinations(&mut self, cells: &[usize], sets: &[u32]) -> Option<()> {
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

    pub(super) fn add_sum(&mut self, mut terms: Vec<(usize, i64)>, mut total: i64) -> Option<()> {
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
}
