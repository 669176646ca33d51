//! The candidates that a rule's constraints leave no room for. The words come from the relation,
//! so this serves every rule.

use lexidoku_core::constraints::PairTable;
use lexidoku_core::digits::{bit, count, digits, highest, lowest};
use lexidoku_core::{Constraint, Relation};

use crate::finding::{Finding, Look, Story};
use crate::grid::Grid;
use crate::words::{clauses, list};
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
    let is_link = match one.relation() {
        Relation::Pair(_) => one.cells().last() == next.cells().first(),
        Relation::Sum(_) => false,
    };
    is_link && one.rule() == next.rule() && one.relation() == next.relation()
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

    fn story(&self, grid: &Grid, removed: &[Candidate]) -> Story {
        let (map, rule) = (grid.map, &self.constraints[0]);
        let premises = self.premises(grid, removed);
        let facts = premises.iter().map(|&cell| match grid.digits[cell] {
            0 => format!("{} can only be {}", map.name(cell), choices(grid.open[cell])),
            digit => format!("{} is {digit}", map.name(cell)),
        });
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
        let names = map.names(self.cells.iter().copied(), "and");
        let demand = match rule.relation() {
            Relation::Sum(sum) => format!("to add up to {sum}"),
            Relation::Pair(table) => pair_demand(table, map.size).into(),
        };
        let text = format!("{rule} needs the digits of {names} {demand}.{grounds} {result}.");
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

/// What a table asks of each digit and the next.
fn pair_demand(table: &PairTable, size: usize) -> &'static str {
    let is = |allows: fn(&u8, &u8) -> bool| {
        let all = || 1..=size as u8;
        all().all(|one| {
            table.seconds(bit(one)) == all().filter(|next| allows(&one, next)).map(bit).sum()
        })
    };
    let known = [
        (is(u8::lt), "to rise"),
        (is(u8::le), "never to fall"),
        (is(u8::gt), "to fall"),
        (is(u8::ge), "never to rise"),
        (is(u8::eq), "to be the same"),
    ];
    known.into_iter().find(|known| known.0).map_or("to go together", |known| known.1)
}

/// "2, 3 or 5", or for a longer unbroken run, "2 to 7".
fn choices(set: u32) -> String {
    if count(set) > 2 && count(set) == usize::from(highest(set) - lowest(set)) + 1 {
        format!("{} to {}", lowest(set), highest(set))
    } else {
        list(digits(set), "or")
    }
}
