//! Shares the parts of a count among the host's threads, and adds up their progress.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, PoisonError};

use crate::host::{Host, Progress, Stopped};

/// The host of each part's search.
pub(super) struct ParallelCount<'a> {
    host: &'a dyn Host,
    limit: u128,
    stopped: AtomicBool,
    /// The solutions of the finished parts, and their fraction of the work.
    done: Mutex<(u128, f64)>,
}

impl<'a> ParallelCount<'a> {
    /// The sum of `count` over the parts, or some sum from `limit` up. `count` is told what is
    /// missing to that, and also returns each part's fraction of the work.
    pub fn sum<Part: Sync>(
        host: &'a dyn Host,
        parts: &[Part],
        limit: u128,
        count: impl Fn(&Part, u128, &Self) -> Result<(u128, f64), Stopped> + Sync,
    ) -> Result<u128, Stopped> {
        let parallel = Self { host, limit, stopped: false.into(), done: Mutex::default() };
        let next = AtomicUsize::new(0);
        let missing = || limit.saturating_sub(parallel.done().0);
        host.spread(&|| {
            while let Some(part) = parts.get(next.fetch_add(1, Relaxed))
                && parallel.proceed(Progress::default())
                && let Ok((solutions, fraction)) = count(part, missing().max(1), &parallel)
            {
                let mut done = parallel.done();
                *done = (done.0.saturating_add(solutions), done.1 + fraction);
            }
        });
        let total = parallel.done().0;
        if parallel.stopped.into_inner() && total < limit { Err(Stopped) } else { Ok(total) }
    }

    fn done(&self) -> MutexGuard<'_, (u128, f64)> {
        self.done.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Host for ParallelCount<'_> {
    fn proceed(&self, part: Progress) -> bool {
        let (solutions, fraction) = *self.done();
        let whole = Progress {
            fraction: Some(fraction.min(1.0)),
            at_least: solutions.saturating_add(part.at_least),
        };
        if solutions >= self.limit || !self.stopped.load(Relaxed) && !self.host.proceed(whole) {
            self.stopped.store(true, Relaxed);
        }
        !self.stopped.load(Relaxed)
    }
}
