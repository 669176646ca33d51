//! The search for hard puzzles: hundreds of its branches at once, one in each bit of a vector.
//!
//! The rules become a circuit of and and or, which costs some milliseconds to build. It then
//! propagates a branch in a tenth of the time that one board alone takes, and deduces more.

mod automata;
mod batch;
mod board;
mod circuit;
mod encoding;
mod lookahead;
mod ranking;
mod searcher;
mod team;
mod wiring;

use self::searcher::Searcher;
use self::team::Team;
use super::board::Board;
use super::found::Found;
use super::model::Model;
use crate::host::{Host, Progress, Share, Stopped, check_in};

/// Workers that share no memory each take about so many boards, which evens out their sizes.
const BOARDS_PER_SHARE: usize = 16;

/// The rules, wired for the candidates of one board.
pub(super) struct LaneSearch(circuit::Circuit);

impl LaneSearch {
    /// `None` where the circuit would be too large.
    pub fn new(model: &Model, board: &Board) -> Option<Self> {
        encoding::encode(model, board).map(Self)
    }

    /// Adds one share of the solutions to `found`, until that is full.
    pub fn run(
        &self,
        host: &dyn Host,
        progress: Progress,
        share: Share,
        found: &mut Found,
    ) -> Result<(), Stopped> {
        let mut searcher = Searcher::new(&self.0);
        searcher.pending.push(board::root(&self.0));
        if share.of > 1 {
            while searcher.widen(BOARDS_PER_SHARE * share.of) {
                check_in(host, progress)?;
            }
            let all = std::mem::take(&mut searcher.pending).into_iter().enumerate();
            // Dealt back and forth, since they come by size.
            let turn = |number: usize| {
                (number % (2 * share.of)).min(2 * share.of - 1 - number % (2 * share.of))
            };
            searcher.pending = all.filter(|it| share.includes(turn(it.0))).map(|it| it.1).collect();
        }
        Team::new(&self.0, host, progress, found).run(searcher)
    }
}
