//! What one run owns: its threads, its clock, its standard streams, their symbols and its exit status.

use std::fmt::Display;
use std::io::{self, ErrorKind, IsTerminal, Write};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicI32, Ordering::Relaxed};
use std::time::{Duration, Instant};

use lexidoku_core::{Host, Progress, Stopped};
use lexidoku_formats::Symbols;
use rayon::{ThreadPool, ThreadPoolBuilder};

use crate::args::Reading;
use crate::progress::Bar;

/// The exit statuses.
#[derive(Clone, Copy)]
pub enum Exit {
    Answered = 0,
    Differs = 1,
    BadInput = 2,
    OutOfTime = 3,
}

/// Any thread may end the run, and does so at once: another may be waiting for input that never
/// comes, and nothing is left buffered.
pub struct Session {
    threads: usize,
    /// Made for the first long count, since most runs have none.
    pool: OnceLock<Option<ThreadPool>>,
    start: Instant,
    time_limit: Option<Duration>,
    /// How values are written, where the person has said.
    pub symbols: Option<Symbols>,
    pub reading: Reading,
    bar: Option<Bar>,
    status: AtomicI32,
}

impl Session {
    pub fn new(
        threads: Option<u16>,
        time_limit: Option<Duration>,
        symbols: Option<Symbols>,
        reading: Reading,
    ) -> Self {
        let cores = || std::thread::available_parallelism().map_or(1, usize::from);
        Self {
            threads: threads.map_or_else(cores, usize::from),
            pool: OnceLock::new(),
            start: Instant::now(),
            time_limit,
            symbols,
            reading,
            bar: io::stderr().is_terminal().then(Bar::new),
            status: AtomicI32::new(Exit::Answered as i32),
        }
    }

    pub fn threads(&self) -> usize {
        self.threads
    }

    /// When the time limit ends the work.
    pub fn deadline(&self) -> Option<Instant> {
        self.start.checked_add(self.time_limit?)
    }

    /// For work that is made of many short questions, none of which checks in by itself.
    pub fn check_in(&self) -> Result<(), Stopped> {
        self.proceed(Progress::default()).then_some(()).ok_or(Stopped)
    }

    /// [`Host::proceed`], with an estimate of the count that is asked for only if the bar shows.
    pub fn proceed_toward(&self, progress: Progress, estimate: impl FnOnce() -> f64) -> bool {
        if let Some(bar) = &self.bar {
            bar.show(progress, estimate);
        }
        self.time_limit.is_none_or(|limit| self.start.elapsed() < limit)
    }

    /// Tells the progress bar how much of the input lies behind.
    pub fn reach(&self, input_fraction: f64) {
        self.bar.iter().for_each(|bar| bar.reach(input_fraction));
    }

    /// Writes whole lines to standard output, which passes them on in one call without a copy.
    pub fn print(&self, lines: &[u8]) {
        let hidden = self.bar.as_ref().and_then(|bar| bar.make_way_for_output(lines.len()));
        let written = io::stdout().write_all(lines);
        drop(hidden);
        match written {
            Ok(()) => {}
            Err(error) if error.kind() == ErrorKind::BrokenPipe => self.finish(),
            Err(error) => self.fail(format_args!("cannot write the output: {error}")),
        }
    }

    /// Writes a message to standard error.
    pub fn tell(&self, message: impl Display) {
        let _hidden = self.bar.as_ref().map(Bar::hide);
        // With standard error closed there is nowhere left to complain.
        let _ = io::stderr().write_all(format!("lexidoku: {message}\n").as_bytes());
    }

    /// Sets the status for when the run ends. The highest one wins.
    pub fn end_with(&self, status: Exit) {
        self.status.fetch_max(status as i32, Relaxed);
    }

    pub fn finish(&self) -> ! {
        let _hidden = self.bar.as_ref().map(Bar::hide);
        std::process::exit(self.status.load(Relaxed))
    }

    pub fn fail(&self, message: impl Display) -> ! {
        self.tell(message);
        self.end_with(Exit::BadInput);
        self.finish()
    }

    pub fn time_out(&self, place: impl Display) -> ! {
        let seconds = self.time_limit.unwrap_or_default().as_secs_f64();
        self.tell(format_args!("{place}: stopped by the time limit of {seconds} s, unfinished"));
        self.end_with(Exit::OutOfTime);
        self.finish()
    }
}

impl Host for Session {
    fn proceed(&self, progress: Progress) -> bool {
        self.proceed_toward(progress, || 0.0)
    }

    fn spread(&self, work: &(dyn Fn() + Sync)) {
        let pool = || ThreadPoolBuilder::new().num_threads(self.threads).build().ok();
        match self.pool.get_or_init(|| if self.threads > 1 { pool() } else { None }) {
            Some(pool) => drop(pool.broadcast(|_| work())),
            None => work(),
        }
    }
}
