//! The completions of the lower bands, stored for every set of column splits above them.
//!
//! They do not depend on the top band's givens, so every digit that the lower bands do not use can
//! be renamed, and one table serves a whole walk through the top band. It is small where the lower
//! bands use four digits or fewer.

use std::sync::OnceLock;

use super::lower::{Block, Group, LANES, Lane, Lower, Sums};
use super::minirows::MinirowCounts;
use super::parallel::ParallelCount;
use super::plan::{View, lower_bands};
use super::top::{Line, Top};
use crate::classic::kernel::Grid;
use crate::classic::strips::{
    Head, Relabelling, SPLITS, Split, Strip, Symmetry, TABLES, Triples, unused_digits,
};
use crate::host::Stopped;

/// One stack's heads, found by split.
struct Axis {
    triples: Triples,
    symmetry: Symmetry,
    places: Vec<u16>,
}

impl Axis {
    fn new(strip: Strip, digits: u16) -> Self {
        let (triples, symmetry) = (strip.triples(digits), strip.symmetry(digits));
        let mut places = vec![u16::MAX; SPLITS];
        for (place, head) in (0..).zip(&triples.heads) {
            places[TABLES.index(head.split)] = place;
        }
        for (index, &split) in TABLES.all.iter().enumerate() {
            places[index] = places[TABLES.index(symmetry.representative(split).0)];
        }
        Self { triples, symmetry, places }
    }

    /// The place of the head that stands for `split`.
    fn place(&self, split: Split) -> u16 {
        self.places[TABLES.index(split)]
    }

    /// The place of each head after a renaming.
    fn renamed(&self, heads: &[Head], relabelling: Relabelling) -> Vec<u16> {
        heads.iter().map(|head| self.place(relabelling.apply(head.split))).collect()
    }
}

/// The completions under one head of the third stack.
///
/// Renaming unused digits within a column of that head changes nothing, so only some outer heads
/// have a row of their own. The others read one through a renaming of the middle heads.
struct Slice {
    /// The outer heads that have a row.
    kept: Vec<u16>,
    /// For each outer head, its row and its renaming.
    readings: Vec<[u16; 2]>,
    renamings: Vec<Vec<u16>>,
    rows: OnceLock<Vec<i32>>,
}

impl Slice {
    fn new([outer, middle, third]: &[Axis; 3], head: &Head) -> Self {
        let digits = head.split.map(|column| column & third.symmetry.digits[0]);
        let symmetry = Symmetry { digits, ..outer.symmetry };
        let (mut kept, mut relabellings) = (Vec::new(), Vec::new());
        let reading = |head: &Head| {
            let (split, relabelling) = symmetry.representative(head.split);
            [place_in(&mut kept, outer.place(split)), place_in(&mut relabellings, relabelling)]
        };
        let readings = outer.triples.heads.iter().map(reading).collect();
        let renaming = |&relabelling| middle.renamed(&middle.triples.heads, relabelling);
        Self {
            kept,
            readings,
            renamings: relabellings.iter().map(renaming).collect(),
            rows: OnceLock::new(),
        }
    }
}

/// The place of an item in a short list, which gains it if need be.
fn place_in<T: PartialEq>(list: &mut Vec<T>, item: T) -> u16 {
    let place = list.iter().position(|other| *other == item).unwrap_or(list.len());
    if place == list.len() {
        list.push(item);
    }
    place as u16
}

pub(crate) struct Table {
    view: View,
    axes: [Axis; 3],
    /// `None` outside the parallel's share.
    slices: Vec<Option<Slice>>,
    fold: u32,
}

impl Table {
    pub fn new(parallel: ParallelCount, grid: &Grid, view: View) -> Result<Self, Stopped> {
        let grid = lower_bands(view.apply(grid));
        let swappable = [0, 0, unused_digits(&grid)];
        let axes = [0, 1, 2].map(|stack| Axis::new(Strip::stack(&grid, stack), swappable[stack]));
        let [outer, middle, third] = axes.each_ref().map(|axis| &axis.triples);
        let lower = Lower::new(parallel.level, &grid, [outer, middle, third]);
        let mut groups = vec![Group::default(); middle.heads.len()];
        groups.iter_mut().zip(&middle.heads).for_each(|(group, head)| group.add(head));
        let slice = |(task, head)| parallel.share.includes(task).then(|| Slice::new(&axes, head));
        let slices: Vec<_> = third.heads.iter().enumerate().map(slice).collect();

        let tasks: Vec<(&Slice, Vec<Lane>)> = (slices.iter().zip(&third.heads))
            .filter_map(|(slice, head)| Some((slice.as_ref()?, Lane::all_of(head).collect())))
            .collect();
        let steps =
            tasks.iter().map(|(slice, lanes)| slice.kept.len() * lanes.len().div_ceil(LANES));
        parallel.run(
            &tasks,
            steps.sum(),
            lower.block_bytes(),
            |(slice, lanes), block: &mut Block, reporter| {
                let mut rows = vec![0; slice.kept.len() * groups.len()];
                let mut sums = vec![Sums::default(); groups.len()];
                for lanes in lanes.chunks(LANES) {
                    lower.load(lanes, block);
                    for (&head, row) in slice.kept.iter().zip(rows.chunks_mut(groups.len())) {
                        reporter.step()?;
                        lower.complete(block, &outer.heads[usize::from(head)], &groups, &mut sums);
                        for (completions, sums) in row.iter_mut().zip(&sums) {
                            *completions += sums.0.iter().sum::<i32>();
                        }
                    }
                }
                slice.rows.get_or_init(|| rows);
                Ok(())
            },
        )?;
        Ok(Self { view, fold: lower.fold, axes, slices })
    }

    /// Tallies like [`super::direct::tally`]. The grid may have gained givens in the top band, and
    /// others that follow from them; `view` may differ from the table's in the order of the stacks.
    pub fn tally(
        &self,
        parallel: ParallelCount,
        grid: &Grid,
        view: View,
        line: Option<Line>,
    ) -> Result<MinirowCounts, Stopped> {
        let top = Top::new(parallel.level, &view.apply(grid), line);
        let roles = self.view.stacks.map(|stack| view.role_of(stack));
        let heads = roles.map(|role| &top.stacks[role].heads[..]);
        let readers: Vec<_> =
            heads[2].iter().map(|head| self.reader(head, heads[0], heads[1])).collect();

        let [outer, _, third] = &top.stacks;
        let blocks: Vec<_> = (0..third.heads.len()).step_by(LANES).collect();
        parallel.run(
            &blocks,
            blocks.len() * outer.heads.len(),
            0,
            |&start, tally: &mut MinirowCounts, reporter| {
                let lanes = start..third.heads.len().min(start + LANES);
                let mut heads = top.lane_heads(third.heads[lanes.clone()].iter());
                let mut sums = vec![Sums::default(); top.middle_classes];
                for outer in 0..outer.heads.len() {
                    reporter.step()?;
                    sums.fill(Sums::default());
                    for (lane, third) in lanes.clone().enumerate() {
                        for (middle, &place) in top.middle_places.iter().enumerate() {
                            let [a, b, c] = roles.map(|role| [outer, middle, third][role]);
                            let completions =
                                readers[c].as_ref().map_or(0, |reader| reader.read(a, b));
                            sums[usize::from(place)].0[lane] += completions;
                        }
                    }
                    top.tally(outer, &sums, &mut heads, tally);
                }
                reporter.hand_in(tally, top.fold() * self.fold);
                Ok(())
            },
        )
    }

    fn reader(&self, third: &Head, outer: &[Head], middle: &[Head]) -> Option<Reader<'_>> {
        let slice = self.slices[usize::from(self.axes[2].place(third.split))].as_ref()?;
        let (rows, width) = (slice.rows.get()?, self.axes[1].triples.heads.len());
        let (_, relabelling) = self.axes[2].symmetry.representative(third.split);
        let reading = |place: u16| {
            let [row, renaming] = slice.readings[usize::from(place)].map(usize::from);
            (&rows[row * width..][..width], &slice.renamings[renaming][..])
        };
        let outer = self.axes[0].renamed(outer, relabelling).into_iter().map(reading).collect();
        Some(Reader { outer, middle: self.axes[1].renamed(middle, relabelling) })
    }
}

/// The table under one head of its third stack, addressed by another grid's heads.
struct Reader<'a> {
    outer: Vec<(&'a [i32], &'a [u16])>,
    middle: Vec<u16>,
}

impl Reader<'_> {
    #[inline]
    fn read(&self, outer: usize, middle: usize) -> i32 {
        let (row, renaming) = self.outer[outer];
        row[usize::from(renaming[usize::from(self.middle[middle])])]
    }
}
