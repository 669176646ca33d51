//! The threads of one search. One that runs out of boards waits for another to spare one.

use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};

use super::board;
use super::circuit::Circuit;
use super::searcher::Searcher;
use crate::general::found::Found;
use crate::host::{Host, Progress, Stopped};

/// The terms that take about a millisecond.
const TERMS_PER_CHECK_IN: u64 = 1_000_000;

struct Shared<'a> {
    boards: Vec<Vec<u64>>,
    busy: usize,
    waiting: usize,
    found: &'a mut Found,
    is_stopped: bool,
}

impl Shared<'_> {
    fn is_over(&self) -> bool {
        self.is_stopped || self.found.is_full()
    }
}

pub(super) struct Team<'a> {
    circuit: &'a Circuit,
    host: &'a dyn Host,
    /// What the host is told, but for the solutions found here.
    progress: Progress,
    shared: Mutex<Shared<'a>>,
    change: Condvar,
}

impl<'a> Team<'a> {
    pub fn new(
        circuit: &'a Circuit,
        host: &'a dyn Host,
        progress: Progress,
        found: &'a mut Found,
    ) -> Self {
        let shared = Shared { boards: Vec::new(), busy: 0, waiting: 0, found, is_stopped: false };
        Self { circuit, host, progress, shared: shared.into(), change: Condvar::new() }
    }

    /// Finishes a search. Every thread starts from what it has learnt.
    pub fn run(self, mut searcher: Searcher) -> Result<(), Stopped> {
        self.shared().boards = std::mem::take(&mut searcher.pending);
        self.host.spread(&|| self.work(searcher.clone()));
        if self.shared().is_stopped { Err(Stopped) } else { Ok(()) }
    }

    fn shared(&self) -> MutexGuard<'_, Shared<'a>> {
        self.shared.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn work(&self, mut searcher: Searcher) {
        let mut checked = searcher.work();
        while let Some(board) = self.next_board() {
            searcher.pending.push(board);
            while !searcher.is_idle() && self.advance(&mut searcher, &mut checked) {}
            self.shared().busy -= 1;
            self.change.notify_all();
        }
    }

    fn next_board(&self) -> Option<Vec<u64>> {
        let mut shared = self.shared();
        shared.waiting += 1;
        let must_wait = |it: &mut Shared| it.boards.is_empty() && it.busy > 0 && !it.is_over();
        shared = self.change.wait_while(shared, must_wait).unwrap_or_else(PoisonError::into_inner);
        shared.waiting -= 1;
        let board = shared.boards.pop().filter(|_| !shared.is_over())?;
        shared.busy += 1;
        Some(board)
    }

    /// One round, and whether to go on.
    fn advance(&self, searcher: &mut Searcher, checked: &mut u64) -> bool {
        let mut own = self.shared().found.more();
        searcher.advance(&mut |solution| own.add(|| board::digits(self.circuit, solution)));
        let mut shared = self.shared();
        shared.found.absorb(own);
        while shared.boards.len() < shared.waiting
            && let Some(board) = searcher.spare()
        {
            shared.boards.push(board);
            self.change.notify_one();
        }
        let (progress, is_over) = (shared.found.raise(self.progress), shared.is_over());
        drop(shared);
        while !is_over && searcher.work() >= *checked + TERMS_PER_CHECK_IN {
            *checked += TERMS_PER_CHECK_IN;
            if !self.host.proceed(progress) {
                self.shared().is_stopped = true;
                return false;
            }
        }
        !is_over
    }
}
