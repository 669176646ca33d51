//! Rules about how often digits occur in some cells.

use super::{Encoder, MOST_VALUES};
use crate::constraints::Occurrences;
use crate::general::lanes::automata;
use crate::general::lanes::circuit::{Values, Wire, not};
use crate::general::lanes::wiring::Role;
use crate::general::sums::cliques;

impl Encoder<'_> {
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
        // An implied rule may be passed over, which would leave a solution in two branches.
        if self.role == Role::Stated {
            counts.iter().for_each(|count| self.wiring.offer(count));
        }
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

    pub(super) fn add_counts(&mut self, cells: &[usize], allowed: &[Occurrences]) -> Option<()> {
        let allows = |digit: usize, count| {
            let Occurrences { least, most, or_none } = allowed[digit];
            (least..=most).contains(&count) || or_none && count == 0
        };
        self.occurrences(cells, &allows).map(drop)
    }

    pub(super) fn add_same_digits(&mut self, cells: &[usize]) -> Option<()> {
        let (one, other) = cells.split_at(cells.len() / 2);
        let counts = self.occurrences(one, &|_, _| true)?;
        self.count_in(other, &counts)
    }

    pub(super) fn add_count_distinct(&mut self, cells: &[usize]) -> Option<()> {
        let counts = self.occurrences(&cells[1..], &|_, _| true)?;
        self.add_tally(counts.iter().map(|count| not(count[0])), self.cells[cells[0]].clone(), 1)
    }
}
