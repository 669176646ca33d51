//! The time limit, for what comes before the search and cannot check the clock itself.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};

use super::report::{Report, Status};
use crate::args::ReportFormat;
use crate::session::Session;

/// Under the shortest limit too, a small problem is read and gets its first bounds. So input has
/// this long to arrive, and work on no more than so many bytes is not stopped.
const LEAST_WAIT: Duration = Duration::from_secs(1);
const SMALL_BYTES: usize = 1 << 20;

/// Ends the run from another thread, with a report in this format.
#[derive(Clone, Copy)]
pub struct Deadline<'a> {
    pub session: &'a Session,
    pub report: Option<ReportFormat>,
}

impl Deadline<'_> {
    pub fn wait_for<T>(self, input: impl FnOnce() -> T) -> T {
        self.watch(self.time_left().map(|time| time.max(LEAST_WAIT)), input)
    }

    pub fn work_on<T>(self, bytes: usize, work: impl FnOnce() -> T) -> T {
        self.watch(self.time_left().filter(|_| bytes > SMALL_BYTES), work)
    }

    fn time_left(self) -> Option<Duration> {
        Some(self.session.deadline()?.saturating_duration_since(Instant::now()))
    }

    fn watch<T>(self, time: Option<Duration>, work: impl FnOnce() -> T) -> T {
        let Some(time) = time else { return work() };
        let (working, done) = mpsc::channel::<()>();
        std::thread::scope(|scope| {
            scope.spawn(move || {
                if done.recv_timeout(time) == Err(RecvTimeoutError::Timeout) {
                    self.stop();
                }
            });
            let result = work();
            drop(working);
            result
        })
    }

    fn stop(self) -> ! {
        if let Some(format) = self.report {
            let report = Report::new(Status::Stopped, "Stopped before the search began.\n".into());
            self.session.print(report.written(format).as_bytes());
        }
        self.session.time_out("lab")
    }
}
