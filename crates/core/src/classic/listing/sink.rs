//! Hands solutions to the visitor in runs, and holds back those that it did not ask for.

use std::ops::ControlFlow;

use fearless_simd::Simd;

use super::batch::LowerBands;
use super::filling::{tag, unpack};
use crate::classic::kernel::Grid;
use crate::host::{Host, Progress, Stopped, check_in};

const RUN: usize = 64;
const SOLUTIONS_PER_CHECK_IN: u64 = 1 << 15;

pub(crate) type Visitor<'a> = &'a mut dyn FnMut(&[Grid]) -> ControlFlow<()>;

/// Why a list ended before its last solution.
pub(super) enum Halt {
    Enough,
    Stopped,
}

impl From<Stopped> for Halt {
    fn from(_: Stopped) -> Self {
        Self::Stopped
    }
}

pub(super) struct SolutionSink<'a> {
    host: &'a dyn Host,
    visit: Visitor<'a>,
    /// The first solution wanted, until it has been reached.
    floor: Option<Grid>,
    /// Each cell's candidates, where pencil marks rule out some of what the bands allow.
    marks: Option<[u32; 81]>,
    run: Vec<Grid>,
    pub delivered: u64,
}

impl<'a> SolutionSink<'a> {
    pub fn new(
        host: &'a dyn Host,
        visit: Visitor<'a>,
        floor: Option<Grid>,
        marks: Option<[u32; 81]>,
    ) -> Self {
        Self { host, visit, floor, marks, run: Vec::new(), delivered: 0 }
    }

    /// Whether no solution that starts with these digits is wanted.
    #[inline]
    pub fn skips(&self, prefix: &[u8]) -> bool {
        let breaks = |marks: &[u32; 81]| {
            prefix.iter().zip(marks).any(|(digit, marks)| marks << 1 >> digit & 1 == 0)
        };
        self.floor.as_ref().is_some_and(|floor| *prefix < floor[..prefix.len()])
            || self.marks.as_ref().is_some_and(breaks)
    }

    /// Delivers solutions that are in order.
    pub fn deliver(&mut self, mut solutions: &mut [Grid]) -> Result<(), Halt> {
        if self.floor.is_some() || self.marks.is_some() {
            let mut kept = 0;
            for place in 0..solutions.len() {
                solutions[kept] = solutions[place];
                kept += usize::from(!self.skips(&solutions[kept]));
            }
            solutions = &mut solutions[..kept];
        }
        if solutions.is_empty() {
            return Ok(());
        }
        self.floor = None;
        if (self.visit)(solutions).is_break() {
            return Err(Halt::Enough);
        }
        let before = self.delivered;
        self.delivered += solutions.len() as u64;
        if before / SOLUTIONS_PER_CHECK_IN != self.delivered / SOLUTIONS_PER_CHECK_IN {
            check_in(self.host, Progress::default())?;
        }
        Ok(())
    }

    /// Delivers every pairing of the lower bands under the top band of `grid`.
    #[inline(always)]
    pub fn deliver_bands<S: Simd>(
        &mut self,
        simd: S,
        mut grid: Grid,
        lower: &LowerBands,
    ) -> Result<(), Halt> {
        let mut run = std::mem::take(&mut self.run);
        run.resize(RUN, grid);
        let top: [u8; 27] = std::array::from_fn(|cell| grid[cell]);
        let mut length = 0;
        for middle in &lower.middles {
            if self.floor.is_some() || self.marks.is_some() {
                unpack(simd, middle, &mut grid[27..54]);
                if self.skips(&grid[..54]) {
                    continue;
                }
            }
            let range = &lower.ranges[tag(*middle)];
            for bottom in &lower.bottoms[range.start as usize..range.end as usize] {
                let solution = &mut run[length];
                solution[..27].copy_from_slice(&top);
                unpack(simd, middle, &mut solution[27..54]);
                unpack(simd, bottom, &mut solution[54..]);
                length += 1;
                if length == RUN {
                    self.deliver(&mut run)?;
                    length = 0;
                }
            }
        }
        self.deliver(&mut run[..length])?;
        self.run = run;
        Ok(())
    }
}
