//! Rules that follow from the stated ones, found by laying some houses or sums over a zone.
//!
//! A zone is a union of disjoint full houses, so it holds each digit equally often. What the cover
//! leaves bare inside it must balance what the cover adds outside.

use std::ops::Range;

use crate::compiled::Compiled;
use crate::constraints::{Relation, WeightedSum};
use crate::digits::{bits, highest};
use crate::{Blocks, HouseKind, Place};

const MOST_IMPLIED_SUMS: usize = 512;
const MOST_SETS: usize = 64;

/// Cells, ascending.
pub(super) type Cells = Vec<usize>;

/// Two sets of cells that hold the same digits.
pub(super) type Twins = [Cells; 2];

/// The digits of `added`, less those of `subtracted`, come to `total`.
#[derive(PartialEq)]
pub(super) struct Equation {
    pub added: Cells,
    pub subtracted: Cells,
    pub total: i32,
}

impl Equation {
    /// From a sum whose weights are 1 and -1.
    pub fn of(sum: &WeightedSum, cells: &[usize]) -> Self {
        let side = |sign| {
            cells
                .iter()
                .zip(&*sum.weights)
                .filter(|term| *term.1 == sign)
                .map(|term| *term.0)
                .collect()
        };
        // Any total past the largest is as impossible as the next.
        Self {
            added: side(1),
            subtracted: side(-1),
            total: sum.total.clamp(-1 << 12, 1 << 12) as i32,
        }
    }

    pub fn length(&self) -> usize {
        self.added.len() + self.subtracted.len()
    }
}

struct Zone {
    length: usize,
    has: Vec<bool>,
}

impl Zone {
    fn new(compiled: &Compiled, runs: impl Iterator<Item = Range<usize>>) -> Self {
        let mut zone = Self { length: 0, has: vec![false; compiled.geometry.area()] };
        for run in runs {
            zone.length += run.len();
            zone.has[run].fill(true);
        }
        zone
    }

    fn overlap(&self, cells: &[usize]) -> usize {
        cells.iter().filter(|&&cell| self.has[cell]).count()
    }

    /// The cells that disjoint pieces leave bare, and those that they cover outside, unless there
    /// are more than `most` together. Each piece comes with its overlap.
    fn differences<'a>(
        &self,
        pieces: impl Iterator<Item = (&'a [usize], usize)> + Clone,
        most: usize,
    ) -> Option<Twins> {
        let differing =
            |length, (cells, inside): (&[usize], usize)| length + cells.len() - 2 * inside;
        if pieces.clone().fold(self.length, differing) > most {
            return None;
        }
        let (mut differs, mut sides) = (self.has.clone(), Twins::default());
        pieces.flat_map(|(cells, _)| cells).for_each(|&cell| differs[cell] ^= true);
        for (cell, _) in differs.iter().enumerate().filter(|(_, differs)| **differs) {
            sides[usize::from(!self.has[cell])].push(cell);
        }
        Some(sides)
    }
}

/// Each run of rows and of columns, and each rectangle of boxes, in every grid.
fn zones(compiled: &Compiled) -> impl Iterator<Item = Zone> {
    let size = compiled.layout.size;
    let runs = move |step: usize| {
        (0..size)
            .step_by(step)
            .flat_map(move |start| (start + step..=size).step_by(step).map(move |end| start..end))
    };
    let mut spans: Vec<_> =
        runs(1).flat_map(|run| [[run.clone(), 0..size], [0..size, run]]).collect();
    if let Blocks::Boxes { rows, columns } = compiled.layout.blocks {
        let rectangles =
            runs(rows).flat_map(|down| runs(columns).map(move |across| [down.clone(), across]));
        spans.extend(rectangles.filter(|span| span.iter().all(|run| run.len() < size)));
    }
    compiled.layout.grids.iter().flat_map(move |&[top, left]| {
        spans.clone().into_iter().map(move |[down, across]| {
            let start = |row: usize| (top + row) * compiled.geometry.width() + left;
            Zone::new(compiled, down.map(|row| start(row) + across.start..start(row) + across.end))
        })
    })
}

/// Houses that no rule states, such as the five between a windoku's windows, and twin sets, such as
/// the cells that stick out of a jigsaw's first rows and those that they leave.
pub(super) fn houses_and_twins(compiled: &Compiled) -> (Vec<Cells>, Vec<Twins>) {
    let size = compiled.layout.size;
    let full = || compiled.houses.iter().filter(|house| house.cells().len() == size);
    let (mut houses, mut twins): (Vec<Cells>, Vec<Twins>) = Default::default();
    for kind in [HouseKind::Region, HouseKind::Extra] {
        let mut pieces: Vec<Cells> =
            full().filter(|house| house.kind() == kind).map(|house| house.cells().into()).collect();
        if pieces.is_empty() {
            continue;
        }
        // The whole grid comes last again, to use the houses that the other zones imply.
        let whole = |&[top, left]: &Place| {
            let starts = (top..top + size).map(|row| row * compiled.geometry.width() + left);
            Zone::new(compiled, starts.map(|start| start..start + size))
        };
        for zone in zones(compiled).chain(compiled.layout.grids.iter().map(whole)) {
            let cover = disjoint_cover(&zone, &pieces).into_iter();
            let Some([bare, outside]) = zone.differences(cover, 2 * size) else { continue };
            if outside.is_empty() && bare.len() == size {
                if !houses.contains(&bare) && full().all(|house| house.cells() != bare) {
                    houses.push(bare.clone());
                    pieces.push(bare);
                }
            } else if bare.len() == outside.len() && (1..size).contains(&bare.len()) {
                let mut pair = [bare, outside];
                pair.sort_unstable();
                if zone.length > size && !twins.contains(&pair) {
                    twins.push(pair);
                }
            }
        }
    }
    (houses, twins)
}

/// Pieces that lie mostly in the zone and do not overlap, each with its cells in the zone counted.
fn disjoint_cover<'a>(zone: &Zone, pieces: &'a [Cells]) -> Vec<(&'a [usize], usize)> {
    let mut taken = vec![false; zone.has.len()];
    let mut cover = Vec::with_capacity(pieces.len());
    for piece in pieces {
        let inside = zone.overlap(piece);
        if 2 * inside > piece.len() && piece.iter().all(|&cell| !taken[cell]) {
            piece.iter().for_each(|&cell| taken[cell] = true);
            cover.push((&piece[..], inside));
        }
    }
    cover
}

/// The short sums that the stated ones imply, shortest first: a killer's "innies" and "outies".
pub(super) fn equations(compiled: &Compiled, stated: &[Equation]) -> Vec<Equation> {
    let (size, mut equations) = (compiled.layout.size, Vec::new());
    if stated.is_empty() {
        return equations;
    }
    // A cover needs sums that share no cell.
    let (mut taken, mut sums) = (vec![false; compiled.geometry.area()], Vec::new());
    for sum in stated.iter().filter(|sum| sum.subtracted.is_empty()) {
        if sum.added.iter().all(|&cell| !taken[cell]) {
            sum.added.iter().for_each(|&cell| taken[cell] = true);
            sums.push((&sum.added[..], sum.total));
        }
    }
    let is_irregular =
        |kind| matches!(kind, HouseKind::Region | HouseKind::Extra | HouseKind::Diagonal);
    let irregular = compiled
        .houses
        .iter()
        .filter(|house| house.cells().len() == size && is_irregular(house.kind()));
    let irregular = irregular
        .map(|house| Zone::new(compiled, house.cells().iter().map(|&cell| cell..cell + 1)));
    for zone in zones(compiled).chain(irregular) {
        let overlaps: Vec<usize> = sums.iter().map(|(cells, _)| zone.overlap(cells)).collect();
        // The sums wholly inside, those mostly inside, and all that touch the zone.
        for halves in [2, 1, 0] {
            let chosen = sums.iter().zip(&overlaps).filter(|&((cells, _), &inside)| {
                inside == cells.len() || 2 * inside > halves * cells.len()
            });
            let pieces = chosen.clone().map(|(&(cells, _), &inside)| (cells, inside));
            let Some([bare, outside]) = zone.differences(pieces, size) else { continue };
            let covered: i32 = chosen.clone().map(|((_, sum), _)| sum).sum();
            let total = (zone.length * (size + 1) / 2) as i32 - covered;
            let equation = if bare.is_empty() {
                Equation { added: outside, subtracted: bare, total: -total }
            } else {
                Equation { added: bare, subtracted: outside, total }
            };
            let is_useful = chosen.count() > 0 && (equation.length() > 0 || total != 0);
            if is_useful && !stated.contains(&equation) && !equations.contains(&equation) {
                equations.push(equation);
            }
        }
    }
    equations.sort_by_key(Equation::length);
    equations.truncate(MOST_IMPLIED_SUMS);
    equations
}

/// The sets of digits that some cells can hold, where a rule asks the same of each two of them and
/// so that they differ, as a nabner line does.
pub(super) fn combinations(compiled: &Compiled) -> Vec<(Cells, Vec<u32>)> {
    let (size, mut found) = (compiled.layout.size, Vec::new());
    for pairs in compiled.constraints.chunk_by(|one, other| one.rule() == other.rule()) {
        let relation = pairs[0].relation();
        let Relation::Pair(table) = relation else { continue };
        if pairs.len() < 3 || pairs.iter().any(|pair| pair.relation() != relation) {
            continue;
        }
        let mut cells: Cells = pairs.iter().flat_map(|pair| pair.cells()).copied().collect();
        cells.sort_unstable();
        cells.dedup();
        let is_paired = |one: &usize, other: &usize| {
            pairs.iter().any(|pair| pair.cells().contains(one) && pair.cells().contains(other))
        };
        if cells.len() > size
            || table.doubles() != 0
            || !cells.iter().all(|one| cells.iter().all(|other| is_paired(one, other)))
        {
            continue;
        }
        let goes = |one: usize, other: usize| table.seconds(1 << one) >> other & 1 == 1;
        let larger = |&set: &u32| {
            let fits = move |&new: &usize| bits(set).all(|old| goes(old, new) || goes(new, old));
            (highest(set).into()..size).filter(fits).map(move |new| set | 1 << new)
        };
        let sets = cells.iter().try_fold(vec![0], |sets, _| {
            Some(sets.iter().flat_map(larger).collect::<Vec<_>>())
                .filter(|it| it.len() <= MOST_SETS)
        });
        found.extend(sets.map(|sets| (cells, sets)));
    }
    found
}
