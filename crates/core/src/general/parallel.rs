//! Shares the parts of a count among the host's threads, and adds up their progress.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, PoisonError};

use crate::host::{Host, Progress, Stopped};

/// The host of each part's search.
pub(super) struct ParallelCount<'a> {
    host: &'a dyn Host,
    stopped: AtomicBool,
    /// The solutions of the finished parts, and their fraction of the work.
    done: Mutex<(u128, f64)>,
}

impl<'a> ParallelCount<'a> {
    /// The sum of `count` over the parts. It also returns each part's fraction of the work.
    pub fn sum<Part: Sync>(
        host: &'a dyn Host,
        parts: &[Part],
        count: impl Fn(&Part, &Self) -> Result<(u128, f64), Stopped> + Sync,
    ) -> Result<u128, Stopped> {
        let parallel = Self { host, stopped: false.into(), done: Mutex::default() };
        let next = AtomicUsize::new(0);
        host.spread(&|| {
            while let Some(part) = parts.get(next.fetch_add(1, Relaxed))
                && parallel.proceed(Progress::default())
                && let Ok((solutions, fraction)) = count(part, &parallel)
            {
                let mut done = parallel.done();
                *done = (done.0.saturating_add(solutions), done.1 + fraction);
            }
        });
        let total = parallel.done().0;
        // A count that leaves the range of its type is no count.
        if parallel.stopped.into_inner() || total == u128::MAX { Err(Stopped) } else { Ok(total) }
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
        if !self.stopped.load(Relaxed) && !self.host.proceed(whole) {
            self.stopped.store(true, Relaxed);
        }
        !self.stopped.load(Relaxed)
    }
}

/// Passes on check-ins without their count of solutions.
pub(super) struct Uncounted<'a>(pub &'a dyn Host);

impl Host for Uncounted<'_> {
    fn proceed(&self, progress: Progress) -> bool {
        self.0.proceed(Progress { at_least: 0, ..progress })
    }
}
