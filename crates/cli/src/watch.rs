//! The host for a puzzle with other rules or with pencil marks, where any question may take for ever.

use std::sync::{Mutex, MutexGuard, OnceLock};
use std::time::{Duration, Instant};

use lexidoku_core::{Host, Progress, Puzzle, Solver, Stopped};

use crate::output::Sink;
use crate::session::Session;

const SLOW: Duration = Duration::from_secs(1);

/// Puts a question that may be slow to any puzzle, under the host that suits it.
pub fn ask<T>(
    session: &Session,
    puzzle: &Puzzle,
    sink: &mut Sink,
    question: impl FnOnce(Solver) -> Result<T, Stopped>,
) -> Result<T, Stopped> {
    sink.before_slow_work()?;
    let watch = Watch::new(session, puzzle, sink);
    let host: &dyn Host = if puzzle.is_classic_without_marks() { session } else { &watch };
    question(Solver::new(puzzle).hosted(host))
}

/// Prints what is ready while the search goes on, and gives the progress bar an estimate.
pub struct Watch<'a, 'output> {
    session: &'a Session,
    puzzle: &'a Puzzle,
    sink: Mutex<&'a mut Sink<'output>>,
    estimate: OnceLock<f64>,
    /// Something to say if no line has been printed by some time.
    remark: Mutex<Option<(&'static str, Instant)>>,
}

impl<'a, 'output> Watch<'a, 'output> {
    pub fn new(session: &'a Session, puzzle: &'a Puzzle, sink: &'a mut Sink<'output>) -> Self {
        Self {
            session,
            puzzle,
            sink: Mutex::new(sink),
            estimate: OnceLock::new(),
            remark: None.into(),
        }
    }

    /// Prints a line of the answer, soon.
    pub fn print(&self, line: &str) {
        *self.remark() = None;
        let mut sink = self.sink();
        sink.write_line(line);
        sink.show_gathered();
    }

    pub fn remark_if_slow(&self, remark: &'static str) {
        *self.remark() = Some((remark, Instant::now() + SLOW));
    }

    fn remark(&self) -> MutexGuard<'_, Option<(&'static str, Instant)>> {
        self.remark.lock().expect("a panic ends the process")
    }

    pub fn sink(&self) -> MutexGuard<'_, &'a mut Sink<'output>> {
        self.sink.lock().expect("a panic ends the process")
    }
}

impl Host for Watch<'_, '_> {
    fn proceed(&self, progress: Progress) -> bool {
        if let Some((remark, _)) = self.remark().take_if(|(_, due)| *due <= Instant::now()) {
            self.sink().remark(remark);
        }
        self.sink().show_gathered();
        let estimate = || *self.estimate.get_or_init(|| Solver::new(self.puzzle).estimate(0));
        self.session.proceed_toward(progress, estimate)
    }

    fn spread(&self, work: &(dyn Fn() + Sync)) {
        // An endless count must not take the threads from a puzzle before it.
        self.sink().wait_for_turn();
        self.session.spread(work);
    }
}
