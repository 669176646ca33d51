//! The candidates that a rule's constraints leave no room for. This serves every rule: the words
//! are the rule's own.

use lexidoku_core::digits::{bit, digits};
use lexidoku_core::{Constraint, Relation};

use crate::finding::{Finding, Look, Story};
use crate::grid::Grid;
use crate::words::{choices, clauses, number};
use crate::{Candidate, Role};

/// With more removals than this, the words say what is left and not what goes.
const LONGEST_LIST: usize = 4;

pub(super) fn find(grid: &Grid, finding: &mut Finding) -> bool {
    grid.map.constraints.chunk_by(continues).any(|constraints| {
        let run = Run::new(grid, constraints);
        let left = run.narrowed(run.sets(grid));
        run.cells.iter().zip(left).for_each(|(&cell, left)| finding.strike(grid, [cell], !left));
        finding.conclude(|removed| run.shortened(grid, removed).story(grid, removed))
    })
}

/// Whether two constraints are successive links of one line, which a person takes in together.
fn continues(one: &Constraint, next: &Constraint) -> bool {
    matches!(one.relation(), Relation::Pair(_))
        && one.cells().last() == next.cells().first()
        && one.rule() == next.rule()
        && one.relation() == next.relation()
}

/// One constraint, or the successive links of a line.
struct Run<'a> {
    constraints: &'a [Constraint],
    /// Constraint n has the cells from index n on.
    cells: Vec<usize>,
    /// For each constraint, whether it is over two cells that see each other.
    differs: Vec<bool>,
}

impl<'a> Run<'a> {
    fn new(grid: &Grid, constraints: &'a [Constraint]) -> Self {
        let later = constraints[1..].iter().map(|link| link.cells()[1]);
        let cells = constraints[0].cells().iter().copied().chain(later).collect();
        let differs = |link: &Constraint| matches!(*link.cells(), [a, b] if grid.map.sees(a, b));
        Self { constraints, cells, differs: constraints.iter().map(differs).collect() }
    }

    fn sets(&self, grid: &Grid) -> Vec<u32> {
        self.cells.iter().map(|&cell| grid.possible(cell)).collect()
    }

    /// What the constraints leave of a set for each cell. On a line, there and back finds it all.
    fn narrowed(&self, mut sets: Vec<u32>) -> Vec<u32> {
        let there = self.constraints.iter().enumerate();
        for (start, constraint) in there.clone().chain(there.rev()) {
            let sets = &mut sets[start..][..constraint.cells().len()];
            if self.differs[start] {
                [sets[0], sets[1]] = narrowed_apart(constraint, sets[0], sets[1]);
            } else {
                constraint.narrow(sets);
            }
        }
        sets
    }

    /// Whether all the removals follow from these sets.
    fn proves(&self, sets: Vec<u32>, removed: &[Candidate]) -> bool {
        let left = self.narrowed(sets);
        removed.iter().all(|gone| {
            let mut cells = self.cells.iter().zip(&left);
            cells.any(|(&cell, left)| cell == gone.cell && left & bit(gone.digit) == 0)
        })
    }

    /// The run without the links at either end, and the differing cells, that play no part.
    fn shortened(&self, grid: &Grid, removed: &[Candidate]) -> Self {
        let is_enough = |part: &[Constraint]| {
            !part.is_empty() && {
                let run = Run::new(grid, part);
                run.proves(run.sets(grid), removed)
            }
        };
        let mut part = self.constraints;
        while is_enough(&part[1..]) {
            part = &part[1..];
        }
        while is_enough(&part[..part.len() - 1]) {
            part = &part[..part.len() - 1];
        }
        let mut run = Self::new(grid, part);
        for link in 0..part.len() {
            if std::mem::take(&mut run.differs[link]) {
                run.differs[link] = !run.proves(run.sets(grid), removed);
            }
        }
        run
    }

    /// The cells whose digits or candidates the removals rest on, with none to spare.
    fn premises(&self, grid: &Grid, removed: &[Candidate]) -> Vec<usize> {
        let (mut sets, mut premises) = (self.sets(grid), Vec::new());
        for (index, &cell) in self.cells.iter().enumerate() {
            let known = std::mem::replace(&mut sets[index], grid.map.every_digit());
            if !self.proves(sets.clone(), removed) {
                sets[index] = known;
                premises.push(cell);
            }
        }
        premises
    }

    /// Where digits rise along the run, the room that the first removal lacks: "three digits above
    /// r2c2, so it is at most 6".
    fn room_on_a_rise(&self, grid: &Grid, removed: &[Candidate]) -> Option<String> {
        let Relation::Pair(table) = self.constraints[0].relation() else { return None };
        let (size, Candidate { cell, digit }) = (grid.map.size, *removed.first()?);
        let rises = |low: u8| table.seconds(bit(low)) == grid.map.every_digit() >> low << low;
        let below = self.cells.iter().position(|&other| other == cell)?;
        let (count, side, bound, limit) = match self.constraints.len() - below {
            above if usize::from(digit) + above > size => {
                (above, "above", "most", size.checked_sub(above)?)
            }
            _ => (below, "below", "least", below + 1),
        };
        let noun = if count == 1 { "digit" } else { "digits" };
        (1..=size as u8).all(rises).then(|| {
            format!(
                "{} {noun} {side} {}, so it is at {bound} {limit}",
                number(count),
                grid.map.name(cell)
            )
        })
    }

    fn story(&self, grid: &Grid, removed: &[Candidate]) -> Story {
        let (map, rule) = (grid.map, &self.constraints[0]);
        let premises = self.premises(grid, removed);
        let facts = premises.iter().map(|&cell| grid.fact(cell));
        let apart = (0..self.differs.len()).filter(|&link| self.differs[link]).map(|link| {
            format!("{} must differ", map.names(self.cells[link..][..2].iter().copied(), "and"))
        });
        let facts: Vec<String> = facts.chain(apart).collect();
        let grounds =
            if facts.is_empty() { String::new() } else { format!(" Here {}.", clauses(facts)) };
        let left = self.cells.iter().zip(self.narrowed(self.sets(grid)));
        let left = left.filter(|&(&cell, left)| left != grid.possible(cell));
        let left = left.map(|(&cell, left)| format!("{} in {}", choices(left), map.name(cell)));
        let result = match removed.len() {
            ..=LONGEST_LIST => format!("So {}", map.cannot_be(removed)),
            _ => format!("Of the candidates, that leaves {}", clauses(left.collect())),
        };
        let text = match self.room_on_a_rise(grid, removed).filter(|_| premises.is_empty()) {
            Some(reason) if removed.len() <= LONGEST_LIST => {
                format!("{rule} needs {reason}. {result}.")
            }
            Some(reason) => format!("{rule} needs {reason}, and likewise along it. {result}."),
            None => format!("{}{grounds} {result}.", grid.by_rule(rule)),
        };
        let mut cells = self.cells.clone();
        cells.sort_unstable();
        cells.dedup();
        let story = Story::new(Look { sentence: format!("Look at {rule}."), cells }, text);
        premises.into_iter().fold(story, |story, cell| {
            let gone = removed.iter().filter(|gone| gone.cell == cell).map(|gone| bit(gone.digit));
            story.mark(grid, [cell], !gone.sum::<u32>(), Role::Pattern)
        })
    }
}

/// What a constraint leaves of the sets of its two cells, which also differ.
fn narrowed_apart(constraint: &Constraint, firsts: u32, seconds: u32) -> [u32; 2] {
    digits(firsts).map(bit).fold([0; 2], |kept, first| {
        let mut pair = [first, seconds & !first];
        if constraint.narrow(&mut pair) { [kept[0] | first, kept[1] | pair[1]] } else { kept }
    })
}
