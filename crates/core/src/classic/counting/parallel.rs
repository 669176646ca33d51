//! Deals a count's tasks to the host's threads, and reports on them.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};

use fearless_simd::Level;

use super::minirows::MinirowCounts;
use crate::host::{Host, Progress, Share, Stopped};

/// What all threads together may hold in tables. Threads past that stay idle.
const MEMORY: usize = 160 << 20;

/// How a count is shared out among threads and workers, and where it reports.
#[derive(Clone, Copy)]
pub(crate) struct ParallelCount<'a> {
    pub level: Level,
    pub host: &'a dyn Host,
    pub share: Share,
    /// Whether the work is worth waking other threads for.
    pub spread: bool,
    /// The part of the progress bar that this work fills, where there is one.
    pub span: Option<(f64, f64)>,
    /// Solutions known apart from this work.
    pub counted: u128,
}

/// A task's way to report progress and hand in solutions.
pub(crate) struct Reporter<'a> {
    parallel: ParallelCount<'a>,
    steps: usize,
    steps_done: AtomicUsize,
    stopped: AtomicBool,
    tally: Mutex<(MinirowCounts, u128)>,
}

impl<'a> ParallelCount<'a> {
    /// The same count, filling only the part `from..to` of its span.
    pub fn within(self, from: f64, to: f64) -> Self {
        let part =
            |(start, end): (f64, f64)| (start + (end - start) * from, start + (end - start) * to);
        Self { span: self.span.map(part), ..self }
    }

    /// Runs every task once. Each thread has one `Scratch` of about `scratch_bytes`, and the tasks make
    /// `steps` calls of [`Reporter::step`] between them.
    pub fn run<Task: Sync, Scratch: Default>(
        self,
        tasks: &[Task],
        steps: usize,
        scratch_bytes: usize,
        work: impl Fn(&Task, &mut Scratch, &Reporter) -> Result<(), Stopped> + Sync,
    ) -> Result<MinirowCounts, Stopped> {
        let (steps_done, stopped, tally) = Default::default();
        let reporter = Reporter { parallel: self, steps, steps_done, stopped, tally };
        let (next, threads) = (AtomicUsize::new(0), AtomicUsize::new(0));
        let thread = || {
            if threads.fetch_add(1, Relaxed) > MEMORY / scratch_bytes.max(1) {
                return;
            }
            let mut scratch = Scratch::default();
            while let Some(task) = tasks.get(next.fetch_add(1, Relaxed)) {
                if work(task, &mut scratch, &reporter).is_err() {
                    return;
                }
            }
        };
        if self.spread {
            self.host.spread(&thread);
        }
        // Also finishes whatever a host's threads left.
        threads.store(0, Relaxed);
        thread();
        if reporter.stopped.into_inner() {
            return Err(Stopped);
        }
        Ok(reporter.tally.into_inner().unwrap_or_else(PoisonError::into_inner).0)
    }
}

impl Reporter<'_> {
    /// Steps take from microseconds to a millisecond, so the host hears of one in this many.
    const STEPS_PER_CHECK_IN: usize = 8;

    pub fn step(&self) -> Result<(), Stopped> {
        let done = self.steps_done.fetch_add(1, Relaxed);
        if done.is_multiple_of(Self::STEPS_PER_CHECK_IN) {
            let part = done as f64 / self.steps as f64;
            let fraction = self.parallel.within(0.0, part).span.map(|(_, reached)| reached);
            let found = self.tally.lock().unwrap_or_else(PoisonError::into_inner).1;
            if !self
                .parallel
                .host
                .proceed(Progress { fraction, at_least: self.parallel.counted + found })
            {
                self.stopped.store(true, Relaxed);
            }
        }
        if self.stopped.load(Relaxed) { Err(Stopped) } else { Ok(()) }
    }

    /// Adds `tally` times `factor` to the result, and empties it.
    pub fn hand_in(&self, tally: &mut MinirowCounts, factor: u32) {
        let (all, total) = &mut *self.tally.lock().unwrap_or_else(PoisonError::into_inner);
        all.drain(tally, factor);
        *total = all.total();
    }
}
