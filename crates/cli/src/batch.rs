//! Cuts the input into chunks and answers them on every thread.
//!
//! Each thread reads a chunk, answers it and hands the text to the ordered [`Output`], so reading,
//! solving and writing overlap without a thread set aside for any of them.

use std::iter::Fuse;
use std::sync::{Arc, Mutex};

use lexidoku_core::{Host, Puzzle, Solutions, Stopped};
use lexidoku_formats::{Caption, Entry, Note, ReadError, Reader};

use crate::input::{Gauge, Input};
use crate::output::{Output, Sink};
use crate::reading::{self, advice};
use crate::session::Session;
use crate::watch::Watch;

/// The shortest text of a classic puzzle. Lengths of chunks are in classic puzzles too.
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
    puzzles: Vec<Puzzle>,
    /// The cells of the puzzles that may be slow.
    variant_cells: usize,
    lines: Vec<u64>,
    /// The captions that there are, each with the index of its puzzle.
    captions: Vec<(usize, Caption)>,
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
            Ok(Entry { puzzle, line, title, author, description, notes, .. }) => {
                if title.is_some() || author.is_some() || description.is_some() {
                    self.captions.push((index, Caption { title, author, description }));
                }
                self.asides.extend(notes.into_iter().map(|note| (index, Aside::Note(note))));
                if !puzzle.is_classic_without_marks() {
                    self.variant_cells += puzzle.givens().len();
                }
                self.puzzles.push(puzzle);
                self.lines.push(line);
            }
            Err(error) => self.asides.push((index, Aside::Error(error))),
        }
    }

    /// Each puzzle's caption.
    pub fn captions(&self) -> impl Iterator<Item = Option<&Caption>> {
        let mut captions = self.captions.iter().peekable();
        (0..self.puzzles.len())
            .map(move |index| captions.next_if(|(at, _)| *at == index).map(|(_, caption)| caption))
    }

    /// [`Chunk::each`], told what `survey` finds of the puzzle. That is asked about many at once.
    #[inline]
    pub fn each_surveyed(
        &self,
        session: &Session,
        sink: &mut Sink,
        survey: impl Fn(&[Puzzle], &dyn Host) -> Result<Vec<Solutions>, Stopped>,
        mut answer: impl FnMut(&Puzzle, &Solutions, &mut Sink) -> Result<(), Stopped>,
    ) -> Result<(), Stopped> {
        let surveyed = if self.variant_cells == 0 {
            survey(&self.puzzles, session)?
        } else {
            let classic = self.puzzles.iter().filter(|puzzle| puzzle.is_classic_without_marks());
            survey(&classic.cloned().collect::<Vec<_>>(), session)?
        };
        let mut surveyed = surveyed.iter();
        self.each(sink, |puzzle, sink| {
            if puzzle.is_classic_without_marks() {
                return answer(puzzle, surveyed.next().expect("one for each"), sink);
            }
            // A variant may take for ever, which must not hold up the answers before it.
            sink.before_slow_work()?;
            let alone = survey(std::slice::from_ref(puzzle), &Watch::new(session, puzzle, sink))?;
            answer(puzzle, &alone[0], sink)
        })
    }

    /// Answers each puzzle, and reports notes and bad input in their places.
    #[inline]
    pub fn each(
        &self,
        sink: &mut Sink,
        mut answer: impl FnMut(&Puzzle, &mut Sink) -> Result<(), Stopped>,
    ) -> Result<(), Stopped> {
        let mut asides = self.asides.iter().peekable();
        for (index, (puzzle, &line)) in self.puzzles.iter().zip(&self.lines).enumerate() {
            sink.line = line;
            while let Some((_, aside)) = asides.next_if(|(before, _)| *before == index) {
                aside.report(sink);
            }
            answer(puzzle, sink).or_else(|Stopped| sink.explain_stop())?;
        }
        asides.for_each(|(_, aside)| aside.report(sink));
        Ok(())
    }
}

impl Aside {
    fn report(&self, sink: &mut Sink) {
        match self {
            Self::Note(note) => sink.remark(note),
            Self::Error(error) => sink.report_bad_input(format!("{error}{}", advice(error))),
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
        for room in (1..self.chunk_length()).rev() {
            // A variant's cell takes about the memory of a classic puzzle, and more time.
            let is_full = chunk.variant_cells >= room;
            // Whoever sends the input may be waiting for these answers.
            if is_full || self.gauge.may_wait_for(PUZZLE_BYTES) {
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
    let reader = reading::reader(session, input);
    let reader = if placeholder.is_some() { reader.line_by_line() } else { reader };
    let (reader, threads) = (reader.fuse(), session.threads());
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
    on_threads(threads, work);
}

/// Runs `work` on this thread and on others, `threads` in all, and waits for them.
pub fn on_threads(threads: usize, work: impl Fn() + Sync) {
    std::thread::scope(|scope| {
        for _ in 1..threads {
            // Where the system has no more threads to give, fewer do the same work.
            let _ = std::thread::Builder::new().spawn_scoped(scope, &work);
        }
        work();
    });
}
