//! The direct sum: completions are computed a block at a time, weighed and thrown away.

use super::crew::Crew;
use super::lower::{Block, LANES, Lane, Lower, Sums};
use super::tally::Tally;
use super::top::{Line, Top};
use crate::host::Stopped;
use crate::kernel::Grid;

/// Tallies a grid's solutions by one line of its top left box.
pub(crate) fn tally(crew: Crew, grid: &Grid, line: Option<Line>) -> Result<Tally, Stopped> {
    let top = Top::new(crew.level, grid, line);
    let [outer, middle, third] = &top.stacks;
    if top.stacks.iter().any(|stack| stack.heads.is_empty()) {
        return Ok(Tally::default());
    }
    let lower = Lower::new(crew.level, grid, [outer, middle, third]);
    let mut groups = vec![Vec::new(); top.middle_classes];
    for (head, &place) in middle.heads.iter().zip(&top.middle_places) {
        groups[usize::from(place)].extend_from_slice(&head.endings);
    }
    let lanes: Vec<Lane> = third.heads.iter().flat_map(Lane::all_of).collect();
    let blocks = lanes.chunks(LANES).enumerate().filter(|&(task, _)| crew.share.includes(task));
    let blocks: Vec<&[Lane]> = blocks.map(|(_, lanes)| lanes).collect();

    let steps = blocks.len() * outer.heads.len();
    crew.run(&blocks, steps, lower.block_bytes(), |lanes, room: &mut (Block, Tally), shift| {
        let (block, tally) = room;
        lower.load(lanes, block);
        let mut heads = top.lane_heads(lanes.iter().map(|lane| lane.head));
        let mut sums = vec![Sums::default(); groups.len()];
        for (place, head) in outer.heads.iter().enumerate() {
            shift.step()?;
            lower.complete(block, head, &groups, &mut sums);
            top.tally(place, &sums, &mut heads, tally);
        }
        shift.hand_in(tally, top.fold() * lower.fold);
        Ok(())
    })
}
