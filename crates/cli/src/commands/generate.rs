//! `lexidoku generate`.

use std::hash::{BuildHasher, RandomState};
use std::ops::Range;
use std::sync::Once;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use lexidoku_core::{Layout, Puzzle};
use lexidoku_formats::{Caption, Format, write_puzzle};
use lexidoku_logic::generate::{GenerateError, Generator, Request};

use super::convert::PuzzleWriter;
use crate::args::{Generate, PuzzleFormat};
use crate::batch::on_threads;
use crate::input::only_puzzle;
use crate::output::{Output, Sink};
use crate::session::Session;

pub fn generate(session: &Session, args: &Generate) {
    let request = request(session, args);
    let generator = Generator::new(request.clone()).unwrap_or_else(|error| session.fail(error));
    if args.seed.is_none() {
        session.tell(format_args!("--seed {} gives these puzzles again", request.seed));
    }
    let format = args.format.or_else(|| Some(shortest_format(&request)));
    let writer = PuzzleWriter { format, site: &args.site, symbols: session.symbols };
    let count = args.count.try_into().unwrap_or(u64::MAX);
    Run { session, generator, writer, count, noted: Once::new() }.on_every_thread();
}

fn request(session: &Session, args: &Generate) -> Request {
    let mut request = Request::new(match &args.layout {
        Some(file) => only_puzzle(session, file).layout().clone(),
        None => Layout::new(args.size),
    });
    request.layout.diagonals |= args.diagonals;
    request.jigsaw = args.jigsaw;
    request.variants = args.with.clone();
    request.difficulty = args.difficulty;
    request.solutions = args.solutions.clone();
    request.symmetry = args.symmetry;
    // The standard library keys its hashes from the system's entropy. 32 bits are easy to copy.
    request.seed = args.seed.unwrap_or_else(|| RandomState::new().hash_one(()) >> 32);
    request
}

fn shortest_format(request: &Request) -> PuzzleFormat {
    let blank = Puzzle::empty(request.layout.clone()).expect("the generator took it");
    let loses_rules = write_puzzle(Format::Line, &blank, &mut Vec::new()).is_some();
    // No reader takes the line of a smaller grid.
    let is_tiny = request.layout.size < 4;
    let has_own_rules = request.jigsaw || !request.variants.is_empty();
    if loses_rules || has_own_rules || is_tiny { PuzzleFormat::Json } else { PuzzleFormat::Line }
}

struct Run<'a> {
    session: &'a Session,
    generator: Generator,
    writer: PuzzleWriter<'a>,
    count: u64,
    /// What the format leaves out is the same for every puzzle.
    noted: Once,
}

impl Run<'_> {
    fn on_every_thread(&self) {
        let threads = self.session.threads() as u64;
        let length = self.count.div_ceil(threads).clamp(1, self.generator.batch_length());
        let chunks = self.count.div_ceil(length);
        let (output, taken) = (Output::new(self.session, "generate", None), AtomicU64::new(0));
        let work = || {
            while let Some(chunk) = Some(taken.fetch_add(1, Relaxed)).filter(|&n| n < chunks) {
                let start = chunk * length;
                self.make(start..start + length.min(self.count - start), output.sink(chunk));
            }
        };
        on_threads(threads.min(chunks) as usize, work);
    }

    /// Prints these puzzles in their turn. A failure ends the run there, so the output is a prefix.
    fn make(&self, indices: Range<u64>, mut sink: Sink) {
        let session = self.session;
        if self.count > 1 {
            session.reach(indices.start as f64 / self.count as f64);
        }
        let (mut text, mut made) = (Vec::new(), indices.start);
        let outcome = self.generator.each(indices, session, |generated| {
            match self.writer.write(&generated.puzzle, &Caption::default(), &mut text) {
                Ok(note) => {
                    note.into_iter().for_each(|note| self.noted.call_once(|| session.tell(note)))
                }
                Err(error) => session.fail(error),
            }
            made += 1;
        });
        let Err(error) = outcome else {
            *sink.text() = text;
            return sink.end(Ok(()));
        };
        sink.wait_for_turn();
        session.print(&text);
        let place = format!("puzzle {}", made + 1);
        match error {
            GenerateError::Stopped => session.time_out(place),
            error => session.fail(format_args!("{place}: {error}")),
        }
    }
}
