//! Files and standard input, read in a way that knows when the next read may have to wait.

use std::fs::File;
use std::io::{self, BufRead, BufReader, IsTerminal, Read};
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use lexidoku_core::Puzzle;

use crate::picture;
use crate::reading::{advice, reader};
use crate::session::Session;

const BUFFER_BYTES: usize = 1 << 16;
/// The puzzle reader copies all that it is shown. So that the gauge follows what it has parsed, it
/// is shown this much at a time, and the end of a stream's buffer line by line.
const STEP_BYTES: usize = 1 << 13;
const TAIL_BYTES: usize = 256;

pub struct Input {
    reader: BufReader<Box<dyn Read + Send>>,
    /// What messages call it.
    pub name: String,
    pub gauge: Arc<Gauge>,
}

/// How far an [`Input`] has been read, for those who have handed it to a reader.
#[derive(Default)]
pub struct Gauge {
    /// The size of a regular file.
    length: Option<u64>,
    fetched: AtomicU64,
    consumed: AtomicU64,
}

impl Gauge {
    pub fn consumed(&self) -> u64 {
        self.consumed.load(Relaxed)
    }

    /// The input's size, or for a stream a guess: as much is to come as has come.
    pub fn expected(&self) -> u64 {
        self.length.unwrap_or_else(|| self.fetched.load(Relaxed) + self.consumed())
    }

    /// The part of a file that has been read. Nothing where it was read in one step, or is a stream.
    pub fn fraction(&self) -> Option<f64> {
        let length = self.length.filter(|&length| length > STEP_BYTES as u64)?;
        Some(self.consumed() as f64 / length as f64)
    }

    /// Whether reading `bytes` more could wait on a person or another program.
    pub fn may_wait_for(&self, bytes: u64) -> bool {
        self.length.is_none() && self.consumed() + bytes > self.fetched.load(Relaxed)
    }
}

impl Input {
    /// [`Input::open_plain`] for puzzles, where a picture stands for the line that is read in it.
    pub fn open(session: &Session, path: &Path) -> Self {
        let mut input = Self::open_plain(session, path);
        // An error here comes again at the first read, which reports it.
        let Some(format) = input.reader.fill_buf().ok().and_then(picture::format_of) else {
            return input;
        };
        let line = picture::line_of(session, &input.name, format, input.reader);
        let length = line.len() as u64;
        Self::new(input.name, Box::new(io::Cursor::new(line)), Some(length))
    }

    /// Opens a file, or standard input for `-`, or ends the run with a message.
    pub fn open_plain(session: &Session, path: &Path) -> Self {
        let name =
            if is_stdin(path) { "standard input".into() } else { path.display().to_string() };
        if is_stdin(path) && io::stdin().is_terminal() {
            session.tell("type a puzzle; an empty line ends a grid, and Ctrl-D ends the input");
        }
        let (source, length) = open_source(path)
            .unwrap_or_else(|error| session.fail(format_args!("cannot read {name}: {error}")));
        Self::new(name, source, length)
    }

    fn new(name: String, source: Box<dyn Read + Send>, length: Option<u64>) -> Self {
        let gauge = Arc::new(Gauge { length, ..Gauge::default() });
        Self { reader: BufReader::with_capacity(BUFFER_BYTES, source), name, gauge }
    }
}

/// Reads the only puzzle of `file` and opens `other`, or ends the run with a message.
pub fn puzzle_and_input(session: &Session, file: &Path, other: &Path) -> (Puzzle, Input) {
    if is_stdin(file) && is_stdin(other) {
        session.fail("only one of the two files can be standard input");
    }
    (only_puzzle(session, file), Input::open(session, other))
}

/// Reads the only puzzle of `file`, or ends the run with a message.
pub fn only_puzzle(session: &Session, file: &Path) -> Puzzle {
    let input = Input::open(session, file);
    let name = input.name.clone();
    let refuse = |error| {
        session.check_in().unwrap_or_else(|_| session.time_out(&name));
        session.fail(format_args!("{name}: {error}{}", advice(&error)))
    };
    let mut entries = reader(session, input).map(|entry| entry.unwrap_or_else(refuse));
    let entry = entries.next().expect("the reader reports an input without a puzzle");
    if let Some(second) = entries.next() {
        let line = second.line;
        session.fail(format_args!("{name}: line {line}: a second puzzle, expected only one"));
    }
    for note in &entry.notes {
        session.tell(format_args!("{name}: line {}: {note}", entry.line));
    }
    entry.puzzle
}

fn is_stdin(path: &Path) -> bool {
    path.as_os_str() == "-"
}

fn open_source(path: &Path) -> io::Result<(Box<dyn Read + Send>, Option<u64>)> {
    let length = |metadata: std::fs::Metadata| metadata.is_file().then_some(metadata.len());
    if is_stdin(path) {
        // Where this name exists, it tells a redirected file from a pipe.
        return Ok((Box::new(io::stdin()), std::fs::metadata("/dev/stdin").ok().and_then(length)));
    }
    let file = File::open(path)?;
    let metadata = file.metadata()?;
    if metadata.is_dir() {
        return Err(io::ErrorKind::IsADirectory.into());
    }
    Ok((Box::new(file), length(metadata)))
}

impl Read for Input {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let bytes = self.fill_buf()?.read(buffer)?;
        self.consume(bytes);
        Ok(bytes)
    }
}

impl BufRead for Input {
    #[inline]
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        let buffer = self.reader.fill_buf()?;
        self.gauge.fetched.store(self.gauge.consumed() + buffer.len() as u64, Relaxed);
        // The start is shown whole, since what follows a first puzzle may be a part of it.
        let is_whole = self.gauge.length.is_some() || self.gauge.consumed() == 0;
        Ok(match buffer.len().saturating_sub(if is_whole { 0 } else { TAIL_BYTES }) {
            0 => buffer.split_inclusive(|&byte| byte == b'\n').next().unwrap_or_default(),
            before_tail => &buffer[..before_tail.min(STEP_BYTES)],
        })
    }

    #[inline]
    fn consume(&mut self, bytes: usize) {
        self.reader.consume(bytes);
        self.gauge.consumed.store(self.gauge.consumed() + bytes as u64, Relaxed);
    }
}
