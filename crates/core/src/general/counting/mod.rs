//! Exact counts. A loose board is counted without listing and a tight one by listing, and since
//! neither can be told from the other beforehand, the two take turns.
//! docs/internals/counting.md has more.

mod components;
mod counter;
mod latin;
mod memo;
mod parallel;
mod parts;

use std::cell::OnceCell;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use self::components::Ties;
use self::counter::Counter;
use self::memo::Memo;
use self::parallel::ParallelCount;
use self::parts::Part;
use super::found::Found;
use super::model::Model;
use super::{Board, Search};
use crate::Count;
use crate::engine::Engine;
use crate::host::{Progress, Share, Stopped, Within, WorkBudget};

/// Cutting costs a hard puzzle what its search would learn, so fewer solutions than this are not cut.
const UNCUT: u128 = 1000;
/// The check-ins that a count may take before it is cut.
const UNCUT_CHECK_INS: u64 = 4;
/// The boards by which the counter may fall behind in its first turn, and the solutions that are
/// listed for each of them in the next. Both grow with every turn that does not finish.
const FIRST_ALLOWANCE: u64 = 256;
const LISTED_PER_BOARD: u128 = 64;

/// Counts of one model's boards, which learn from each other.
pub(super) struct Counting<'a> {
    model: &'a Model,
    ties: OnceCell<Ties<'a>>,
    memo: Memo,
}

impl<'a> Counting<'a> {
    pub fn new(model: &'a Model) -> Self {
        Self { model, ties: OnceCell::new(), memo: Memo::default() }
    }

    fn ties(&self) -> &Ties<'a> {
        self.ties.get_or_init(|| Ties::new(self.model))
    }

    /// One share of a board's count where that is below `limit`, and otherwise `AtLeast(limit)`.
    pub fn count(
        &self,
        search: &mut Search,
        board: Board,
        limit: u128,
        share: Share,
    ) -> Result<Count, Stopped> {
        let count = match limit {
            0 => 0,
            1 => search.find(board)?.map_or(0, |_| 1),
            _ => match search.settle(board)? {
                Some(board) => self.count_whole(search, Part::whole(board), limit, share)?,
                None => 0,
            },
        };
        Ok(if count < limit { Count::Exact(count) } else { Count::AtLeast(limit) })
    }

    /// The exact count, or the best lower bound at the time that the search's host stops it.
    pub fn quick_count(&self, search: &mut Search, board: Board) -> Count {
        let count = || {
            let Some(whole) = search.settle(board)?.map(Part::whole) else { return Ok(0) };
            // One solution in hand is a bound, which the counter may be slow to reach.
            match list(search, whole.clone(), u128::MAX, 2)? {
                Some(count) => Ok(count),
                None => Turns::new(self.ties(), &self.memo).count(search, &whole, u128::MAX),
            }
        };
        match count() {
            Ok(count) if count < u128::MAX => Count::Exact(count),
            _ => Count::AtLeast(search.progress.at_least),
        }
    }

    #[cfg(test)]
    pub fn without_listing(&self, search: &mut Search, board: Board) -> u128 {
        let whole = Part::whole(board);
        Counter::count(self.ties(), &self.memo, search, &whole, u128::MAX, u64::MAX)
            .unwrap()
            .unwrap()
    }

    fn count_whole(
        &self,
        search: &mut Search,
        whole: Part,
        limit: u128,
        share: Share,
    ) -> Result<u128, Stopped> {
        let (model, host) = (self.model, search.host);
        // Every share finds what the first looks do, so only the first may report it.
        let (unreported, own) = (Within(host, Progress::default()), u128::from(share.includes(0)));
        if limit > UNCUT {
            let budget = WorkBudget::within(host, UNCUT_CHECK_INS);
            let search = &mut Search::new(model, &budget);
            match Counter::count(self.ties(), &self.memo, search, &whole, limit, FIRST_ALLOWANCE) {
                Ok(Some(count)) => return Ok(own * count),
                Err(stopped) if !budget.is_spent() => return Err(stopped),
                _ => {}
            }
        }
        let first_look =
            &mut Search::new(model, if share.includes(0) { host } else { &unreported });
        if let Some(count) = list(first_look, whole.clone(), limit, UNCUT)? {
            return Ok(own * count);
        }
        let turns = Turns::new(self.ties(), &self.memo);
        let parts = whole.cut(search, share, |board| {
            let open = (0..board.digits.len()).filter(|&it| !board.digits[it].is_power_of_two());
            turns.ties.next_cell(open)
        })?;
        let all: f64 = parts.iter().map(|part| part.fraction).sum();
        ParallelCount::sum(host, &parts, limit, |part, limit, parallel| {
            Ok((turns.count(&mut Search::new(model, parallel), part, limit)?, part.fraction / all))
        })
    }
}

/// The two ways to count a part, and how long their turns have grown.
struct Turns<'a> {
    ties: &'a Ties<'a>,
    memo: &'a Memo,
    allowance: AtomicU64,
}

impl<'a> Turns<'a> {
    fn new(ties: &'a Ties, memo: &'a Memo) -> Self {
        Self { ties, memo, allowance: FIRST_ALLOWANCE.into() }
    }

    /// A part's count times its weight, or some count from `limit` up.
    fn count(&self, search: &mut Search, part: &Part, limit: u128) -> Result<u128, Stopped> {
        loop {
            let allowance = self.allowance.load(Relaxed);
            if let Some(count) =
                Counter::count(self.ties, self.memo, search, part, limit, allowance)?
            {
                return Ok(count);
            }
            let listed = LISTED_PER_BOARD * u128::from(allowance);
            if let Some(count) = list(search, part.clone(), limit, listed)? {
                return Ok(count);
            }
            self.allowance.fetch_max(allowance.saturating_mul(4), Relaxed);
        }
    }
}

/// A part's count times its weight, or some count from `limit` up. `None` where that would take
/// more than `most` solutions.
fn list(
    search: &mut Search,
    part: Part,
    limit: u128,
    mut most: u128,
) -> Result<Option<u128>, Stopped> {
    let (mut parts, mut total) = (vec![part], 0u128);
    while let Some(part) = parts.pop().filter(|_| total < limit && most > 0) {
        if let Some(cell) = part.symmetric_cell(search) {
            parts.extend(part.split(search, cell)?.into_iter().rev());
            continue;
        }
        let wanted = most.min((limit - total).div_ceil(part.weight));
        let mut found = Found::counting(wanted, total, part.weight);
        search.gather(part.board, Share::WHOLE, &mut found)?;
        (total, most) = (found.total(), most.saturating_sub(found.count));
    }
    Ok((most > 0 || total >= limit).then_some(total))
}
