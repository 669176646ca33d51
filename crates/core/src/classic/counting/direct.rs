//! The direct sum: completions are computed a block at a time, weighed and thrown away.

use super::lower::{Block, Group, LANES, Lane, Lower, Sums};
use super::minirows::MinirowCounts;
use super::parallel::ParallelCount;
use super::top::{Line, Top};
use crate::classic::kernel::Grid;
use crate::host::Stopped;

/// Tallies a grid's solutions by one line of its top left box.
pub(crate) fn tally(
    parallel: ParallelCount,
    grid: &Grid,
    line: Option<Line>,
) -> Result<MinirowCounts, Stopped> {
    let top = Top::new(parallel.level, grid, line);
    let [outer, middle, third] = &top.stacks;
    if top.stacks.iter().any(|stack| stack.heads.is_empty()) {
        return Ok(MinirowCounts::default());
    }
    let lower = Lower::new(parallel.level, grid, [outer, middle, third]);
    let mut groups = vec![Group::default(); top.middle_classes];
    for (head, &place) in middle.heads.iter().zip(&top.middle_places) {
        groups[usize::from(place)].add(head);
    }
    let lanes: Vec<Lane> = third.heads.iter().flat_map(Lane::all_of).collect();
    let blocks = lanes.chunks(LANES).enumerate().filter(|&(task, _)| parallel.share.includes(task));
    let blocks: Vec<&[Lane]> = blocks.map(|(_, lanes)| lanes).collect();

    let steps = blocks.len() * outer.heads.len();
    parallel.run(
        &blocks,
        steps,
        lower.block_bytes(),
        |lanes, scratch: &mut (Block, MinirowCounts), reporter| {
            let (block, tally) = scratch;
            lower.load(lanes, block);
            let mut heads = top.lane_heads(lanes.iter().map(|lane| lane.head));
            let mut sums = vec![Sums::default(); groups.len()];
            for (place, head) in outer.heads.iter().enumerate() {
                reporter.step()?;
                lower.complete(block, head, &groups, &mut sums);
                top.tally(place, &sums, &mut heads, tally);
            }
            reporter.hand_in(tally, top.fold() * lower.fold);
            Ok(())
        },
    )
}
