//! The ways to fill one rule's cells, with digits that differ where the cells see each other.
//!
//! A candidate in those cells goes if no way has it. One outside goes if every way has its digit in
//! a cell that it sees.

use lexidoku_core::Constraint;
use lexidoku_core::digits::{bit, count, digits};

use crate::finding::{Finding, Look, Story};
use crate::grid::Grid;
use crate::words::clauses;
use crate::{Candidate, Role};

/// A person takes in a whole rule of up to so many cells, and a larger one a constraint at a time.
const MOST_CELLS: usize = 12;
/// The digits tried in looking for one way. Past them it is too hard to see, and taken to exist.
const MOST_TRIES: u32 = 400;

pub(super) fn find_inside(grid: &Grid, finding: &mut Finding) -> bool {
    clues(grid).any(|clue| {
        let (sets, mut seen) = (clue.sets(grid), vec![0; clue.cells.len()]);
        for (slot, &cell) in clue.cells.iter().enumerate() {
            for digit in digits(grid.open[cell]).map(bit) {
                let mut trial = sets.clone();
                trial[slot] = digit;
                if seen[slot] & digit == 0 && !clue.has_way(trial, &mut seen) {
                    finding.strike(grid, [cell], digit);
                }
            }
        }
        finding.conclude(|removed| {
            let result = grid.map.cannot_be(removed);
            clue.story(
                grid,
                removed,
                format!("Trying each way to fill {} shows that {result}.", clue.names(grid)),
            )
        })
    })
}

pub(super) fn find_outside(grid: &Grid, finding: &mut Finding) -> bool {
    clues(grid).any(|clue| {
        let mut some_way = vec![0; clue.cells.len()];
        clue.has_way(clue.sets(grid), &mut some_way);
        (1..=grid.map.size as u8).any(|digit| {
            // Only a cell that sees the digit in one way can see it in all.
            let holders = clue.cells.iter().zip(&some_way).filter(|(_, way)| **way == bit(digit));
            let mut suspects: Vec<usize> =
                holders.flat_map(|(&cell, _)| &grid.map.peers[cell]).copied().collect();
            suspects.sort_unstable();
            suspects.dedup();
            for cell in suspects
                .into_iter()
                .filter(|&cell| grid.has(cell, digit) && !clue.cells.contains(&cell))
            {
                if clue.rules_out(grid, clue.sets(grid), Candidate { cell, digit }) {
                    finding.strike(grid, [cell], bit(digit));
                }
            }
            finding.conclude(|removed| {
                let victims = grid.map.names(removed.iter().map(|gone| gone.cell), "and");
                let result = format!(
                    "Each way to fill {} puts {digit} in sight of {victims}, so {}.",
                    clue.names(grid),
                    grid.map.cannot_be(removed)
                );
                clue.story(grid, removed, result).mark(
                    grid,
                    clue.cells.clone(),
                    bit(digit),
                    Role::Pattern,
                )
            })
        })
    })
}

/// Each rule, or each constraint of a large one, that still has two empty cells.
fn clues<'a>(grid: &'a Grid) -> impl Iterator<Item = Clue<'a>> {
    let rules = grid.map.constraints.chunk_by(|one, next| one.rule() == next.rule());
    let parts = rules
        .flat_map(|all| all.chunks(if cells_of(all).len() <= MOST_CELLS { all.len() } else { 1 }));
    parts.filter_map(|constraints| Clue::new(grid, constraints))
}

fn cells_of(constraints: &[Constraint]) -> Vec<usize> {
    let mut cells: Vec<usize> = constraints.iter().flat_map(Constraint::cells).copied().collect();
    cells.sort_unstable();
    cells.dedup();
    cells
}

/// Constraints of one rule. A *slot* is an index into their cells.
struct Clue<'a> {
    constraints: &'a [Constraint],
    cells: Vec<usize>,
    /// For each slot, the others that see it, as a mask.
    peers: Vec<u32>,
}

impl<'a> Clue<'a> {
    fn new(grid: &Grid, constraints: &'a [Constraint]) -> Option<Self> {
        let cells = cells_of(constraints);
        let empty = cells.iter().filter(|&&cell| grid.digits[cell] == 0).count();
        let peers = |&cell: &usize| {
            cells.iter().rev().fold(0, |all, &it| all << 1 | u32::from(grid.map.sees(cell, it)))
        };
        let peers = (empty > 1 && cells.len() <= u32::BITS as usize)
            .then(|| cells.iter().map(peers).collect())?;
        Some(Self { constraints, cells, peers })
    }

    fn sets(&self, grid: &Grid) -> Vec<u32> {
        self.cells.iter().map(|&cell| grid.possible(cell)).collect()
    }

    fn names(&self, grid: &Grid) -> String {
        grid.map.names(self.cells.iter().copied().filter(|&cell| grid.digits[cell] == 0), "and")
    }

    /// Narrows until nothing changes, and tells whether every cell still has a digit.
    fn settle(&self, sets: &mut [u32]) -> bool {
        let slot = |cell: &usize| self.cells.partition_point(|other| other < cell);
        let (mut before, mut own) = (Vec::new(), Vec::new());
        while before != sets {
            before = sets.to_vec();
            for (&set, &peers) in
                before.iter().zip(&self.peers).filter(|(set, _)| set.is_power_of_two())
            {
                digits(peers).for_each(|peer| sets[usize::from(peer) - 1] &= !set);
            }
            for constraint in self.constraints {
                own.clear();
                own.extend(constraint.cells().iter().map(|cell| sets[slot(cell)]));
                if !constraint.narrow(&mut own) {
                    return false;
                }
                constraint
                    .cells()
                    .iter()
                    .zip(&own)
                    .for_each(|(cell, &left)| sets[slot(cell)] = left);
            }
        }
        true
    }

    /// Whether the cells can be filled from these sets. The digits of a way are added to `seen`.
    fn has_way(&self, sets: Vec<u32>, seen: &mut [u32]) -> bool {
        let (mut pending, mut tries) = (vec![sets], 0..MOST_TRIES);
        while let Some(mut sets) = pending.pop() {
            if tries.next().is_none() {
                return true;
            }
            if !self.settle(&mut sets) {
                continue;
            }
            let open = (0..sets.len()).filter(|&slot| count(sets[slot]) > 1);
            let Some(slot) = open.min_by_key(|&slot| count(sets[slot])) else {
                seen.iter_mut().zip(sets).for_each(|(seen, digit)| *seen |= digit);
                return true;
            };
            let (digit, mut rest) = (sets[slot] & sets[slot].wrapping_neg(), sets.clone());
            (sets[slot], rest[slot]) = (digit, rest[slot] & !digit);
            pending.extend([rest, sets]);
        }
        false
    }

    /// Whether a candidate, in the cells or outside them, leaves no way to fill them from `sets`.
    fn rules_out(
        &self,
        grid: &Grid,
        mut sets: Vec<u32>,
        Candidate { cell, digit }: Candidate,
    ) -> bool {
        for (set, &own) in sets.iter_mut().zip(&self.cells) {
            *set &= match own == cell {
                true => bit(digit),
                false => !(bit(digit) * u32::from(grid.map.sees(own, cell))),
            };
        }
        !self.has_way(sets, &mut [])
    }

    fn story(&self, grid: &Grid, removed: &[Candidate], result: String) -> Story {
        // The cells whose digits or candidates the removals rest on, with none to spare.
        let (mut sets, mut premises) = (self.sets(grid), Vec::new());
        for (slot, &cell) in self.cells.iter().enumerate() {
            let known = std::mem::replace(&mut sets[slot], grid.map.every_digit());
            if !removed.iter().all(|&gone| self.rules_out(grid, sets.clone(), gone)) {
                sets[slot] = known;
                premises.push(cell);
            }
        }
        let mut facts: Vec<String> = premises.iter().map(|&cell| grid.fact(cell)).collect();
        facts.extend(
            self.peers
                .iter()
                .any(|&peers| peers != 0)
                .then(|| "cells that see each other differ".into()),
        );
        let grounds =
            if facts.is_empty() { String::new() } else { format!(" Here {}.", clauses(facts)) };
        let rule = &self.constraints[0];
        let look = Look { sentence: format!("Look at {rule}."), cells: self.cells.clone() };
        let story = Story::new(look, format!("{}{grounds} {result}", grid.by_rule(rule)));
        premises.into_iter().fold(story, |story, cell| {
            let gone = removed.iter().filter(|gone| gone.cell == cell).map(|gone| bit(gone.digit));
            story.mark(grid, [cell], !gone.sum::<u32>(), Role::Pattern)
        })
    }
}
