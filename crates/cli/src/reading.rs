//! A reader with the run's options, and the advice that names the option to settle a doubt.

use std::io::BufRead;
use std::time::Instant;

use lexidoku_core::{Blocks, Host, Progress};
use lexidoku_formats::{Doubt, Entry, ReadError, Reader};

use crate::session::Session;

pub const IGNORE_UNREAD: &str = "--ignore-unread to answer from what was read";

/// The time limit, for the searches that the reader makes.
struct Deadline(Option<Instant>);

impl Host for Deadline {
    fn proceed(&self, _: Progress) -> bool {
        self.0.is_none_or(|deadline| Instant::now() < deadline)
    }
}

/// A reader with the run's options.
pub fn reader<R: BufRead>(session: &Session, input: R) -> Reader<R> {
    let mut reader = Reader::new(input).hosted(Deadline(session.deadline()));
    if let Some(symbols) = session.symbols {
        reader = reader.with_symbols(symbols);
    }
    if let Some([rows, columns]) = session.reading.boxes {
        reader = reader.with_boxes(rows, columns);
    }
    if session.reading.ignore_unread { reader.ignoring_unread() } else { reader }
}

/// What to add to an error's message: where the text has several readings, the options that settle it.
pub fn advice(error: &ReadError) -> String {
    let box_option = |entry: &Entry| match entry.puzzle.layout().blocks {
        Blocks::Boxes { rows, columns } => Some(format!("--box {rows}x{columns}")),
        _ => None,
    };
    let options: Vec<String> = match error.doubt() {
        Some(Doubt::Symbols(all)) => all.iter().map(|name| format!("--symbols {name}")).collect(),
        Some(Doubt::Boxes(entries)) => entries.iter().filter_map(box_option).collect(),
        Some(Doubt::Unread(_)) => vec![IGNORE_UNREAD.into()],
        _ => return String::new(),
    };
    format!("; pass {}", options.join(" or "))
}
