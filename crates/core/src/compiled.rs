//! A layout, checked and turned into houses and constraints.

use std::any::Any;
use std::sync::{LazyLock, OnceLock};

use crate::constraints::{Constraint, House, HouseKind, Source};
use crate::geometry::{Geometry, LayoutError, Place, require};
use crate::layout::{Blocks, Layout};
use crate::rules::{self, Allowance, Builder, Rule};

#[derive(Debug)]
pub(crate) struct Compiled {
    pub layout: Layout,
    pub geometry: Geometry,
    pub rules: Vec<Rule>,
    /// Each rule's number among those of its kind, from 1.
    pub numbers: Vec<usize>,
    pub houses: Vec<House>,
    pub constraints: Vec<Constraint>,
    /// What the general engine derives, at its first use. Its type is not known down here.
    pub derived: OnceLock<Box<dyn Any + Send + Sync>>,
}

impl PartialEq for Compiled {
    fn eq(&self, other: &Self) -> bool {
        self.layout == other.layout
    }
}

impl Eq for Compiled {}

/// It is built without [`Compiled::new`], so that a program for classic puzzles links no rules.
pub(crate) static CLASSIC: LazyLock<Compiled> = LazyLock::new(|| Compiled::grids(Layout::new(9)));

impl Compiled {
    pub fn new(layout: Layout) -> Result<Self, LayoutError> {
        check_limits(&layout)?;
        let mut compiled = Self::grids(layout);
        compiled.add_regions()?;
        compiled.add_rules()?;
        compiled.check_cages_apart()?;
        Ok(compiled)
    }

    /// The rows, columns, boxes and diagonals.
    fn grids(layout: Layout) -> Self {
        let Layout { size, ref grids, .. } = layout;
        let geometry = Geometry::new(size, layout.extent(), grids);
        let mut houses: Vec<House> = Vec::new();
        for (grid, &[top, left]) in (1..).zip(grids) {
            let grid = (grids.len() > 1).then_some(grid);
            let mut add = |kind, number, place_of: &dyn Fn(usize) -> Place| {
                let cell = |[row, column]: Place| (top + row) * geometry.width() + left + column;
                let cells: Vec<usize> = (0..size).map(|step| cell(place_of(step))).collect();
                // A box that two grids share is one house.
                let is_same =
                    |house: &House| house.cells()[0] == cells[0] && house.cells() == cells;
                if grid.is_none() || !houses.iter().any(is_same) {
                    houses.push(House::of_grid(kind, number, grid, cells));
                }
            };
            (0..size).for_each(|row| add(HouseKind::Row, top + row + 1, &|step| [row, step]));
            for column in 0..size {
                add(HouseKind::Column, left + column + 1, &|step| [step, column]);
            }
            if let Blocks::Boxes { rows, columns } = layout.blocks {
                for box_ in 0..size {
                    let (row, column) = (box_ / rows * rows, box_ % rows * columns);
                    let place = |step| [row + step / columns, column + step % columns];
                    add(HouseKind::Box, box_ + 1, &place);
                }
            }
            if layout.diagonals {
                add(HouseKind::Diagonal, 1, &|step| [step, step]);
                add(HouseKind::Diagonal, 2, &|step| [step, size - 1 - step]);
            }
        }
        let (rules, numbers, constraints, derived) = Default::default();
        Self { layout, geometry, rules, numbers, houses, constraints, derived }
    }

    fn add_regions(&mut self) -> Result<(), LayoutError> {
        let Blocks::Regions(ids) = &self.layout.blocks else { return Ok(()) };
        let ([height, width], size) = (self.layout.extent(), self.layout.size);
        require(ids.len() == height, || {
            format!("the regions have {} rows, expected {height}", ids.len())
        })?;
        for (row, ids) in (1..).zip(ids) {
            require(ids.len() == width, || {
                format!("row {row} of the regions has {} cells, expected {width}", ids.len())
            })?;
        }
        let mut regions: Vec<(u32, Vec<usize>)> = Vec::new();
        for cell in self.geometry.cells() {
            let [row, column] = self.geometry.place(cell);
            match regions.iter_mut().find(|(id, _)| *id == ids[row][column]) {
                Some((_, cells)) => cells.push(cell),
                None => regions.push((ids[row][column], vec![cell])),
            }
        }
        for (number, (_, cells)) in (1..).zip(regions) {
            if cells.len() != size {
                let noun = if cells.len() == 1 { "cell" } else { "cells" };
                let message = format!("a region has {} {noun}, expected {size}", cells.len());
                let places: Vec<_> = cells.iter().map(|&cell| self.geometry.place(cell)).collect();
                return Err(LayoutError::at(message, &places));
            }
            self.houses.push(House::of_grid(HouseKind::Region, number, None, cells));
        }
        Ok(())
    }

    fn add_rules(&mut self) -> Result<(), LayoutError> {
        self.rules = self.layout.every_rule().collect();
        self.numbers = rules::numbers(&self.rules);
        let (mut allowance, mut added) = (Allowance::FULL, Vec::new());
        for (index, rule) in self.rules.iter().enumerate() {
            let mut builder = Builder {
                geometry: &self.geometry,
                grid_houses: &self.houses,
                rules: &self.rules,
                source: Source { rule: index, name: rule.name(self.numbers[index]).into() },
                depth: 0,
                allowance: &mut allowance,
                houses: Vec::new(),
                constraints: Vec::new(),
            };
            rule.build(&mut builder)?;
            added.append(&mut builder.houses);
            self.constraints.append(&mut builder.constraints);
        }
        self.houses.append(&mut added);
        Ok(())
    }

    /// The same, but with nothing asked by the rules that `keeps` refuses. Unlike taking a rule
    /// away, this never asks more: a dot still exempts its cells from a negative rule.
    pub fn relaxed(&self, keeps: impl Fn(usize) -> bool) -> Self {
        Self {
            layout: self.layout.clone(),
            geometry: self.geometry.clone(),
            rules: self.rules.clone(),
            numbers: self.numbers.clone(),
            houses: self.houses.iter().filter(|it| it.rule().is_none_or(&keeps)).cloned().collect(),
            constraints: self.constraints.iter().filter(|it| keeps(it.rule())).cloned().collect(),
            derived: OnceLock::new(),
        }
    }

    fn check_cages_apart(&self) -> Result<(), LayoutError> {
        let mut owners = vec![None; self.geometry.area()];
        let cell = |&[row, column]: &Place| row * self.geometry.width() + column;
        for (number, cage) in (1..).zip(&self.layout.cages) {
            if let Some(other) = cage.cells.iter().find_map(|place| owners[cell(place)]) {
                let mut shared = cage.cells.clone();
                shared.retain(|place| owners[cell(place)] == Some(other));
                let message = format!("cages {other} and {number} overlap");
                return Err(LayoutError::at(message, &shared));
            }
            cage.cells.iter().for_each(|place| owners[cell(place)] = Some(number));
        }
        Ok(())
    }
}

fn check_limits(layout: &Layout) -> Result<(), LayoutError> {
    let (size, [height, width]) = (layout.size, layout.extent());
    require((1..=Layout::MAX_SIZE).contains(&size), || {
        format!("the size is {size}, but must be from 1 to {}", Layout::MAX_SIZE)
    })?;
    let grids = layout.grids.len();
    require((1..=Layout::MAX_GRIDS).contains(&grids), || {
        format!("there are {grids} grids, but must be from 1 to {}", Layout::MAX_GRIDS)
    })?;
    require(height.max(width) <= Layout::MAX_SIDE, || {
        format!(
            "the grids span {height} rows and {width} columns, but the limit is {} each way",
            Layout::MAX_SIDE
        )
    })?;
    let houses = layout.houses.len();
    require(houses <= Layout::MAX_HOUSES, || {
        format!("there are {houses} extra houses, but the limit is {}", Layout::MAX_HOUSES)
    })?;
    let rules = layout.rules.len();
    require(rules <= Layout::MAX_RULES, || {
        format!("there are {rules} rules, but the limit is {}", Layout::MAX_RULES)
    })?;
    match layout.blocks {
        Blocks::Boxes { rows, columns } => require(rows.checked_mul(columns) == Some(size), || {
            format!("a box of {rows} by {columns} does not hold {size} digits")
        }),
        _ => Ok(()),
    }
}
