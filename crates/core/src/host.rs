//! How long work reports its progress, is stopped, and borrows threads.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use crate::puzzle::Puzzle;

/// The host stopped the work before it had an answer. This never means "no solution".
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("stopped before an answer was found")]
pub struct Stopped;

/// How far long work has come.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Progress {
    /// The part done, from 0 to 1, where it is known.
    pub fraction: Option<f64>,
    /// The solutions counted so far.
    pub at_least: u128,
}

impl Progress {
    /// Progress that is only a part done.
    pub fn at(fraction: f64) -> Self {
        Self { fraction: Some(fraction), at_least: 0 }
    }
}

/// The program around the solver, which owns the clock and the threads.
///
/// The defaults never stop and use the calling thread alone; `()` is such a host.
pub trait Host: Sync {
    /// Called about every millisecond of long work, from any of its threads. `false` stops it.
    fn proceed(&self, _progress: Progress) -> bool {
        true
    }

    /// Runs `work` once on each thread, at least one, and returns when all have finished.
    fn spread(&self, work: &(dyn Fn() + Sync)) {
        work();
    }

    /// Offered each long tally that a jump or a rank needs; `None` leaves it to the solver.
    ///
    /// A host without threads can note the puzzle, return `Some(Err(Stopped))`, have it tallied in
    /// [shares](crate::Solver::tally_share) elsewhere, and ask again: the same question always
    /// leads to the same tallies.
    fn tally_elsewhere(&self, _puzzle: &Puzzle) -> Option<Result<Vec<u128>, Stopped>> {
        None
    }
}

impl Host for () {}

/// Asks the host whether to go on.
pub fn check_in(host: &dyn Host, progress: Progress) -> Result<(), Stopped> {
    host.proceed(progress).then_some(()).ok_or(Stopped)
}

/// Passes on the check-ins of a piece of work with the progress of the whole.
pub(crate) struct Within<'a>(pub &'a dyn Host, pub Progress);

impl Host for Within<'_> {
    fn proceed(&self, _: Progress) -> bool {
        self.0.proceed(self.1)
    }

    fn spread(&self, work: &(dyn Fn() + Sync)) {
        self.0.spread(work);
    }
}

/// One of several equal parts of a count.
#[derive(Clone, Copy)]
pub(crate) struct Share {
    pub index: usize,
    pub of: usize,
}

impl Share {
    pub const WHOLE: Self = Self { index: 0, of: 1 };

    pub fn includes(self, task: usize) -> bool {
        task.checked_rem(self.of) == Some(self.index)
    }
}

/// A host that stops work after some check-ins, on one thread: a limit that, unlike time, is the
/// same on every machine.
pub struct WorkBudget<'a> {
    outer: &'a dyn Host,
    left: AtomicU64,
    is_spent: AtomicBool,
}

impl<'a> WorkBudget<'a> {
    /// Allows this many check-ins.
    pub fn new(check_ins: u64) -> Self {
        Self::within(&(), check_ins)
    }

    /// The same, for a trial within work that `outer` can stop too. It hears of no progress.
    pub fn within(outer: &'a dyn Host, check_ins: u64) -> Self {
        Self { outer, left: check_ins.into(), is_spent: false.into() }
    }

    /// Whether it was the budget, and not the outer host, that stopped the work.
    pub fn is_spent(&self) -> bool {
        self.is_spent.load(Relaxed)
    }
}

impl Host for WorkBudget<'_> {
    fn proceed(&self, _: Progress) -> bool {
        if !self.outer.proceed(Progress::default()) {
            return false;
        }
        let is_spent =
            self.left.fetch_update(Relaxed, Relaxed, |left| left.checked_sub(1)).is_err();
        self.is_spent.store(is_spent, Relaxed);
        !is_spent
    }
}
