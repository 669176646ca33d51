//! Cuts the input into chunks and answers them on every thread.
//!
//! Each thread reads a chunk, answers it and hands the text to the ordered [`Output`], so reading,
//! solving and writing overlap without a thread set aside for any of them.

use std::iter::Fuse;
use std::sync::{Arc, Mutex};

use lexidoku_core::{Puzzle, Stopped};
use lexidoku_formats::{Entry, Note, ReadError, Reader};

use crate::input::{Gauge, Input};
use crate::output::{Output, Sink};
use crate::session::Session;

/// The shortest text of a puzzle.
const PUZZLE_BYTES: u64 = 81;
/// Long chunks keep the solver's vector lanes full.
const LONGEST_CHUNK: usize = 4096;
/// Below this the lanes run too empty, so only a short input is cut finer.
const SHORTEST_CHUNK: usize = 128;
/// The puzzles that all threads together may hold, which bounds the memory.
const PUZZLES_IN_FLIGHT: usize = 8192;

/// Consecutive puzzles of the input.
#[derive(Default)]
pub struct Chunk {
    number: u64,
    /// The part of the input that comes before, where it is known.
    start: Option<f64>,
    pub puzzles: Vec<Puzzle>,
    lines: Vec<u64>,
    /// What the reader had to say, each with the index of the puzzle that it comes before.
    asides: Vec<(usize, Aside)>,
}

enum Aside {
    Note(Note),
    Error(ReadError),
}

impl Chunk {
    fn push(&mut self, entry: Result<Entry, ReadError>) {
        let index = self.puzzles.len();
        match entry {
            Ok(Entry { puzzle, line, notes, .. }) => {
                self.asides.extend(notes.into_iter().map(|note| (index, Aside::Note(note))));
                self.puzzles.push(puzzle);
                self.lines.push(line);
            }
            Err(error) => self.asides.push((index, Aside::Error(error))),
        }
    }

    /// Answers each puzzle with its index, and reports notes and bad input in their places.
    #[inline]
    pub fn each(
        &self,
        sink: &mut Sink,
        mut answer: impl FnMut(usize, &Puzzle, &mut Sink) -> Result<(), Stopped>,
    ) -> Result<(), Stopped> {
        let mut asides = self.asides.iter().peekable();
        for (index, (puzzle, &line)) in self.puzzles.iter().zip(&self.lines).enumerate() {
            sink.line = line;
            while let Some((_, aside)) = asides.next_if(|(before, _)| *before == index) {
                aside.report(sink);
            }
            answer(index, puzzle, sink)?;
        }
        asides.for_each(|(_, aside)| aside.report(sink));
        Ok(())
    }
}

impl Aside {
    fn report(&self, sink: &mut Sink) {
        match self {
            Self::Note(note) => sink.remark(note),
            Self::Error(error) => sink.report_bad_input(error.to_string()),
        }
    }
}

struct Chunks {
    reader: Fuse<Reader<Input>>,
    gauge: Arc<Gauge>,
    threads: usize,
    taken: u64,
}

impl Chunks {
    fn next(&mut self) -> Option<Chunk> {
        let mut chunk =
            Chunk { number: self.taken, start: self.gauge.fraction(), ..Chunk::default() };
        // The length comes after the first read, before which nothing is known of a stream.
        chunk.push(self.reader.next()?);
        self.taken += 1;
        for _ in 1..self.chunk_length() {
            // Whoever sends the input may be waiting for these answers.
            if self.gauge.may_wait_for(PUZZLE_BYTES) {
                break;
            }
            let Some(entry) = self.reader.next() else { break };
            chunk.push(entry);
        }
        Some(chunk)
    }

    /// Chunks shrink toward the end of the input, so that the threads finish together.
    fn chunk_length(&self) -> usize {
        if self.threads == 1 {
            return LONGEST_CHUNK;
        }
        let share = |bytes: u64| (bytes / PUZZLE_BYTES / self.threads as u64) as usize;
        let expected = self.gauge.expected();
        let longest = (PUZZLES_IN_FLIGHT / self.threads).min(LONGEST_CHUNK);
        let shortest = (share(expected) / 4).min(SHORTEST_CHUNK);
        (share(expected.saturating_sub(self.gauge.consumed())) / 2).max(shortest).min(longest)
    }
}

/// Answers every chunk of `input`, and prints the answers in order.
pub fn run(
    session: &Session,
    input: Input,
    placeholder: Option<&str>,
    answer: impl Fn(&Chunk, &mut Sink) -> Result<(), Stopped> + Sync,
) {
    let (name, gauge) = (input.name.clone(), input.gauge.clone());
    let output = Output::new(session, &name, placeholder);
    let (reader, threads) = (Reader::new(input).fuse(), session.threads());
    let chunks = Mutex::new(Chunks { reader, gauge, threads, taken: 0 });
    let next_chunk = || chunks.lock().expect("a panic ends the process").next();
    let work = || {
        while let Some(chunk) = next_chunk() {
            if let Some(fraction) = chunk.start {
                session.reach(fraction);
            }
            let mut sink = output.sink(chunk.number);
            sink.line = chunk.lines.first().copied().unwrap_or(1);
            let outcome = session.check_in().and_then(|()| answer(&chunk, &mut sink));
            sink.end(outcome);
        }
    };
    std::thread::scope(|scope| {
        for _ in 1..threads {
            // Where the system has no more threads to give, fewer do the same work.
            let _ = std::thread::Builder::new().spawn_scoped(scope, work);
        }
        work();
    });
}
