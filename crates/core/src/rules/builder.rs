//! Where a rule checks itself, and states the houses and constraints that it comes to.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::Rule;
use crate::constraints::{
    AnyOf, Constraint, Diagram, House, HouseKind, Moves, PairTable, Part, Relation, Source,
    WeightedSum,
};
use crate::digits::bit;
use crate::geometry::{Geometry, LayoutError, Place, require};
use crate::layout::Layout;

/// What is left of the limits on a puzzle's rules, which bound the time and memory to compile them.
pub(crate) struct Allowance {
    constraints: usize,
    moves: usize,
}

impl Allowance {
    pub const FULL: Self = Self { constraints: Layout::MAX_CONSTRAINTS, moves: Layout::MAX_MOVES };
}

pub(crate) struct Builder<'a> {
    pub geometry: &'a Geometry,
    /// The rows, columns, blocks and diagonals.
    pub grid_houses: &'a [House],
    /// The rules in force, for those that give way to others.
    pub rules: &'a [Rule],
    pub source: Source,
    /// The choices that this rule lies within.
    pub depth: usize,
    pub allowance: &'a mut Allowance,
    pub houses: Vec<House>,
    pub constraints: Vec<Constraint>,
}

/// Checks.
impl Builder<'_> {
    pub fn size(&self) -> usize {
        self.geometry.size()
    }

    /// Refuses the rule unless it is sound, with words that follow its name.
    pub fn check(&self, is_sound: bool, fault: &str, places: &[Place]) -> Result<(), LayoutError> {
        let message = || format!("{} {fault}", self.source.name);
        match (is_sound, places) {
            (true, _) | (_, []) => require(is_sound, message),
            _ => Err(LayoutError::at(message(), places)),
        }
    }

    /// The cells of a list that needs at least `fewest`. It may come to a cell again.
    pub fn path(&self, places: &[Place], fewest: usize) -> Result<Vec<usize>, LayoutError> {
        self.check(!places.is_empty(), "has no cells", &[])?;
        let in_words =
            if fewest == 2 { "needs at least two cells" } else { "needs at least three cells" };
        self.check(places.len() >= fewest, in_words, places)?;
        self.check(places.len() <= self.geometry.area().max(64), "has too many cells", places)?;
        let cell = |place: &Place| {
            let cell = self.geometry.cell(*place);
            self.check(cell.is_some(), "has a cell outside the grid", &[*place])?;
            Ok(cell.unwrap_or_default())
        };
        places.iter().map(cell).collect()
    }

    /// [`Builder::path`] for a list that has each cell once.
    pub fn cells(&self, places: &[Place], fewest: usize) -> Result<Vec<usize>, LayoutError> {
        let cells = self.path(places, fewest)?;
        let repeat = first_repeat(&cells).map(|cell| self.geometry.place(cell));
        self.check(repeat.is_none(), "lists a cell twice", repeat.as_slice()).map(|()| cells)
    }

    /// The two cells of a clue between them.
    pub fn two(&self, places: &[Place]) -> Result<Vec<usize>, LayoutError> {
        self.check(places.len() == 2, "needs exactly two cells", places)?;
        self.cells(places, 2)
    }

    /// The cells of a set whose digits are to differ, ascending.
    pub fn set(&self, places: &[Place]) -> Result<Vec<usize>, LayoutError> {
        let (length, size) = (places.len(), self.size());
        if length > size {
            self.check(
                false,
                &format!("has {length} cells, but only {size} digits can differ"),
                places,
            )?;
        }
        let mut cells = self.cells(places, 1)?;
        cells.sort_unstable();
        Ok(cells)
    }

    /// The cells of each of at least two groups, which may have to be equally large.
    pub fn groups(
        &self,
        groups: &[Vec<Place>],
        are_alike: bool,
    ) -> Result<Vec<Vec<usize>>, LayoutError> {
        self.check(groups.len() > 1, "needs at least two groups", &groups.concat())?;
        self.check(groups.len() <= self.geometry.area(), "has too many groups", &[])?;
        let group = |group: &Vec<Place>| {
            let fits = !are_alike || group.len() == groups[0].len();
            self.check(fits, "has groups of different sizes", group)?;
            self.path(group, 1)
        };
        groups.iter().map(group).collect()
    }

    /// The cells that an outside clue looks along: a row, a column or a diagonal of a grid.
    pub fn crossing(&self, places: &[Place]) -> Result<Vec<usize>, LayoutError> {
        let cells = self.cells(places, 1)?;
        let fault = "needs a whole row, column or diagonal, from one edge to another";
        self.check(self.geometry.is_crossing(places), fault, places).map(|()| cells)
    }

    /// A digit that the rule states, as a set.
    pub fn digit(&self, digit: u32, places: &[Place]) -> Result<u32, LayoutError> {
        if !(1..=self.size() as u32).contains(&digit) {
            self.check(
                false,
                &format!("has the digit {digit}, which is not 1-{}", self.size()),
                places,
            )?;
        }
        Ok(bit(digit as u8))
    }

    /// Whether these cells are all of a house of the grid, and so hold each digit once.
    pub fn fill_a_house(&self, cells: &[usize]) -> bool {
        let is_filled = |house: &House| cells.iter().all(|cell| house.cells().contains(cell));
        cells.len() == self.size() && self.grid_houses.iter().any(is_filled)
    }

    /// Whether two cells lie in the same boxes or region.
    pub fn share_blocks(&self, one: usize, other: usize) -> bool {
        let is_block = |house: &&House| matches!(house.kind(), HouseKind::Box | HouseKind::Region);
        let mut blocks = self.grid_houses.iter().filter(is_block);
        blocks.all(|block| block.cells().contains(&one) == block.cells().contains(&other))
    }
}

/// Constraints. Digits are passed to closures as numbers from 1.
impl Builder<'_> {
    /// The digits of at most `size` cells differ.
    pub fn all_different(&mut self, cells: &[usize]) -> Result<(), LayoutError> {
        self.spend(1)?;
        self.houses.push(House::of_rule(self.source.clone(), cells));
        Ok(())
    }

    /// Cells that lie any of some `moves` apart differ. Each pair is named as such a `move_name`.
    pub fn differ_across(
        &mut self,
        moves: &[[isize; 2]],
        move_name: &str,
    ) -> Result<(), LayoutError> {
        for pair in self.geometry.pairs_apart(moves) {
            let [from, onto] = pair.map(|cell| self.geometry.short_name(cell));
            let name = format!("the {move_name} between {from} and {onto}").into();
            self.spend(1)?;
            self.houses.push(House::of_rule(Source { name, ..self.source.clone() }, &pair));
        }
        Ok(())
    }

    /// Each cell holds a digit that `allows` accepts.
    pub fn digits(
        &mut self,
        cells: &[usize],
        allows: impl Fn(u32) -> bool,
    ) -> Result<(), LayoutError> {
        let set = (1..=self.size() as u8).filter(|&digit| allows(digit.into())).map(bit).sum();
        cells.iter().try_for_each(|&cell| self.add(Relation::Digits(set), &[cell]))
    }

    /// The digits of each two cells are a pair that `allows` accepts.
    pub fn pairs(
        &mut self,
        pairs: impl IntoIterator<Item = [usize; 2]>,
        allows: impl Fn(u32, u32) -> bool,
    ) -> Result<(), LayoutError> {
        let table =
            PairTable::new(self.size(), &|first, second| allows(first.into(), second.into()));
        let table = Arc::new(table);
        pairs.into_iter().try_for_each(|pair| self.add_pair(pair, &table))
    }

    fn add_pair(&mut self, pair: [usize; 2], table: &Arc<PairTable>) -> Result<(), LayoutError> {
        match pair[0] == pair[1] {
            true => self.add(Relation::Digits(table.doubles()), &pair[..1]),
            false => self.add(Relation::Pair(table.clone()), &pair),
        }
    }

    /// Any `period` successive digits of a line are of different classes, of which there are no more.
    pub fn cycle(
        &mut self,
        line: &[usize],
        period: usize,
        class: impl Fn(u32) -> u32,
    ) -> Result<(), LayoutError> {
        for gap in 1..=period.min(line.len()) {
            self.pairs(apart(line, gap), |one, other| {
                (class(one) == class(other)) == (gap == period)
            })?;
        }
        Ok(())
    }

    /// The digit of `pointer` is the position on a line, from 1, of a cell that holds `digit`.
    pub fn points_at(
        &mut self,
        pointer: usize,
        line: &[usize],
        digit: u32,
    ) -> Result<(), LayoutError> {
        // A house has the digit once, so its place fixes the pointer too.
        let is_house = self.fill_a_house(line);
        for (position, &cell) in (1..).zip(line) {
            let allows = |named, held| {
                if named == position { held == digit } else { held != digit || !is_house }
            };
            self.pairs([[pointer, cell]], allows)?;
        }
        if is_house {
            Ok(())
        } else {
            self.digits(&[pointer], |named| named as usize <= line.len())
        }
    }

    /// The digits add up to `total`.
    pub fn sum(&mut self, cells: &[usize], total: u32) -> Result<(), LayoutError> {
        self.weighted_sum(cells.iter().map(|&cell| (cell, 1)).collect(), total.into())
    }

    /// The digits of these cells, each times its weight, add up to `total`.
    pub fn weighted_sum(
        &mut self,
        terms: Vec<(usize, i64)>,
        total: i64,
    ) -> Result<(), LayoutError> {
        let (any_cell, mut merged) = (terms[0].0, BTreeMap::new());
        terms.into_iter().for_each(|(cell, weight)| *merged.entry(cell).or_insert(0) += weight);
        let (cells, weights): (Vec<usize>, Vec<i64>) =
            merged.into_iter().filter(|term| term.1 != 0).unzip();
        match (&cells[..], total) {
            ([], 0) => Ok(()),
            ([], _) => self.add(Relation::Digits(0), &[any_cell]),
            _ => self.add(Relation::Sum(WeightedSum { weights: weights.into(), total }), &cells),
        }
    }

    /// The groups of cells have one sum.
    pub fn equal_sums(&mut self, groups: &[&[usize]]) -> Result<(), LayoutError> {
        /// Up to so many groups, each is held to every other, which narrows more.
        const FEW: usize = 8;
        let mut groups = groups.to_vec();
        groups.sort_by_key(|group| group.len());
        // A single cell carries the sum to all the others.
        let is_hub = groups.len() > FEW || groups.first().is_some_and(|group| group.len() == 1);
        for (index, one) in groups.iter().enumerate().take(if is_hub { 1 } else { FEW }) {
            for other in &groups[index + 1..] {
                let added = other.iter().map(|&cell| (cell, 1));
                self.weighted_sum(added.chain(one.iter().map(|&cell| (cell, -1))).collect(), 0)?;
            }
        }
        Ok(())
    }

    /// The digits lead an automaton from the state `[0; 3]` to one that it `accepts`. `step` is
    /// given a cell's index, the state before it and its digit.
    pub fn sequence(
        &mut self,
        cells: &[usize],
        step: impl Fn(usize, [u32; 3], u32) -> Option<[u32; 3]>,
        accepts: impl Fn([u32; 3]) -> bool,
    ) -> Result<(), LayoutError> {
        const BITS: u32 = 21;
        let size = self.size() as u32;
        let pack =
            |state: [u32; 3]| state.iter().fold(0, |all, &part| all << BITS | u64::from(part));
        let unpack =
            |all: u64| [2, 1, 0].map(|part| (all >> (part * BITS)) as u32 & ((1 << BITS) - 1));
        let mut moves = |index, state, moves: &mut Vec<(u32, u64)>| {
            let next =
                |digit: u32| Some((bit(digit as u8), pack(step(index, unpack(state), digit)?)));
            moves.extend((1..=size).filter_map(next));
        };
        self.automaton(cells, 0, &mut moves, &|state| accepts(unpack(state)))
    }

    /// [`Builder::sequence`] for an automaton that may have several moves by one digit.
    pub fn automaton(
        &mut self,
        cells: &[usize],
        start: u64,
        moves: &mut Moves,
        accepts: &dyn Fn(u64) -> bool,
    ) -> Result<(), LayoutError> {
        let Some(diagram) =
            Diagram::new(cells.len(), start, moves, accepts, &mut self.allowance.moves)
        else {
            let fault = format!(
                "takes the puzzle's automata past the limit of {} moves",
                Layout::MAX_MOVES
            );
            return self.check(false, &fault, &[]);
        };
        self.add(Relation::Sequence(diagram.into()), cells)
    }

    /// All that `state` adds for one of some options holds.
    pub fn any_of<T>(
        &mut self,
        options: impl IntoIterator<Item = T>,
        state: impl Fn(T, &mut Builder) -> Result<(), LayoutError>,
    ) -> Result<(), LayoutError> {
        let mut stated = Vec::new();
        for option in options {
            self.spend(1)?;
            let mut inner = self.within(self.rules);
            inner.depth += 1;
            state(option, &mut inner)?;
            let houses =
                inner.houses.iter().map(|house| (Relation::Different, house.cells().into()));
            let parts =
                inner.constraints.iter().map(|it| (it.relation().clone(), it.cells().into()));
            stated.push(parts.chain(houses).collect::<Vec<_>>());
        }
        // An option that asks nothing always holds.
        if stated.iter().any(Vec::is_empty) { Ok(()) } else { self.add_options(stated) }
    }

    /// A builder for the same rule with nothing stated yet, and these rules in force.
    pub fn within<'b>(&'b mut self, rules: &'b [Rule]) -> Builder<'b> {
        let Self { geometry, grid_houses, depth, .. } = *self;
        let (source, allowance, houses, constraints) =
            (self.source.clone(), &mut *self.allowance, vec![], vec![]);
        Builder { geometry, grid_houses, rules, source, depth, allowance, houses, constraints }
    }

    fn add_options(
        &mut self,
        options: Vec<Vec<(Relation, Vec<usize>)>>,
    ) -> Result<(), LayoutError> {
        let mut cells: Vec<usize> =
            options.iter().flatten().flat_map(|part| part.1.clone()).collect();
        cells.sort_unstable();
        cells.dedup();
        let slot = |cell: &usize| cells.partition_point(|other| other < cell);
        let part = |(relation, own): (_, Vec<usize>)| Part {
            relation,
            slots: own.iter().map(slot).collect(),
        };
        let options =
            options.into_iter().map(|parts| parts.into_iter().map(part).collect()).collect();
        match cells.is_empty() {
            true => self.add(Relation::Digits(0), self.geometry.cells().next().as_slice()),
            false => self.add(Relation::AnyOf(AnyOf { options }.into()), &cells),
        }
    }

    /// Any relation. A constraint has each cell once, so one with a repeat becomes a lone option.
    pub fn add(&mut self, relation: Relation, cells: &[usize]) -> Result<(), LayoutError> {
        if first_repeat(cells).is_some() {
            return self.add_options(vec![vec![(relation, cells.into())]]);
        }
        self.spend(1 + cells.len() / 32)?;
        self.constraints.push(Constraint::new(relation, cells, self.source.clone()));
        Ok(())
    }

    fn spend(&mut self, constraints: usize) -> Result<(), LayoutError> {
        let left = self.allowance.constraints.checked_sub(constraints);
        self.allowance.constraints = left.unwrap_or(0);
        require(left.is_some(), || {
            format!(
                "the rules come to more than the limit of {} constraints",
                Layout::MAX_CONSTRAINTS
            )
        })
    }
}

fn first_repeat(cells: &[usize]) -> Option<usize> {
    if let [one, other] = *cells {
        return (one == other).then_some(one);
    }
    let mut sorted = cells.to_vec();
    sorted.sort_unstable();
    sorted.windows(2).find(|two| two[0] == two[1]).map(|two| two[0])
}

/// Each cell of a line with the one `gap` further on.
pub(super) fn apart(line: &[usize], gap: usize) -> impl Iterator<Item = [usize; 2]> {
    line.iter().zip(line.iter().skip(gap)).map(|(&one, &other)| [one, other])
}

/// Each cell of a line with every later one.
pub(super) fn every_two(line: &[usize]) -> impl Iterator<Item = [usize; 2]> {
    (1..line.len()).flat_map(|gap| apart(line, gap))
}
