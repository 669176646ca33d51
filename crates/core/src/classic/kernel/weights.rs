//! Branching that learns from failure.
//!
//! A solution meets 324 needs: a digit for each cell, and a place for each digit in each house.
//! Both sorts are branched on, since a contradiction that is small in one can be vast in the other.

use super::board::{Board, Cells, HOUSES, members};
use crate::engine::Candidates;

const NEEDS: usize = 81 + 27 * 9;

/// A digit, from 0, to try in a cell, and the need that it would meet.
#[derive(Clone, Copy)]
pub(super) struct Choice {
    pub cell: usize,
    pub digit: usize,
    need: usize,
}

/// How often a choice for each need has failed at once.
pub(super) struct ConflictWeights([f32; NEEDS]);

impl ConflictWeights {
    pub fn new() -> Self {
        Self([0.0; NEEDS])
    }

    pub fn add(&mut self, choice: Choice) {
        self.0[choice.need] += 1.0;
    }

    /// Lets new failures count for more than old ones.
    pub fn fade(&mut self) {
        self.0.iter_mut().for_each(|weight| *weight = (*weight * 0.5).max(0.001));
    }

    /// A choice for the open need with the most weight for each of its options.
    #[inline(always)]
    pub fn choose(&self, board: &Board) -> Option<Choice> {
        let tiers: [Cells; 6] = board.with_more_than();
        let mut best = (0.0, None);
        let mut consider = |need: usize, options: u32| {
            let score = (self.0[need] + 1.0) / (options - 1) as f32;
            if score > best.0 {
                best = (score, Some(need));
            }
        };
        for tier in 1..tiers.len() {
            for cell in members(tiers[tier] & !tiers.get(tier + 1).unwrap_or(&0)) {
                consider(cell, tier as u32 + 1);
            }
        }
        for (digit, places) in board.places.iter().enumerate() {
            for (house, cells) in HOUSES.iter().enumerate() {
                let options = (places & cells).count_ones();
                if options > 1 {
                    consider(81 + digit * 27 + house, options);
                }
            }
        }
        let need = best.1?;
        Some(match need.checked_sub(81) {
            None => {
                Choice { cell: need, digit: board.candidates(need).trailing_zeros() as usize, need }
            }
            Some(index) => {
                let digit = index / 27;
                Choice {
                    cell: members(board.places[digit] & HOUSES[index % 27]).next()?,
                    digit,
                    need,
                }
            }
        })
    }
}
