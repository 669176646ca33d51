//! Reading a lab problem's file within the time limit, and saying what its reader found.

use std::io::Read;
use std::path::Path;

use lexidoku_formats::decode;
use lexidoku_lab::{ReadError, ReadOptions};

use super::deadline::Deadline;
use super::report::printable;
use crate::args::ReportFormat;
use crate::args::lab_reading::flags_of;
use crate::input::Input;
use crate::session::Session;

/// Room for a graph with the most edges.
const MAX_MEGABYTES: u64 = 200;

/// A file to read, and the format of the report if the time runs out first.
pub struct Source<'a> {
    pub path: &'a Path,
    pub options: ReadOptions,
    pub report: Option<ReportFormat>,
}

/// Reads a whole file and passes on the reader's `notes`, or ends the run with a message.
pub fn read<T>(
    session: &Session,
    source: Source,
    parse: fn(&str, &ReadOptions) -> Result<T, ReadError>,
    notes: fn(&T) -> Vec<String>,
) -> T {
    let deadline = Deadline { session, report: source.report };
    let (name, bytes) = deadline.wait_for(|| {
        let mut input = Input::open_plain(session, source.path);
        (input.name.clone(), bytes_of(session, &mut input))
    });
    let read = deadline.work_on(bytes.len(), move || parse(&decode(&bytes), &source.options));
    let read = read
        .unwrap_or_else(|error| session.fail(format_args!("{name}: {error}{}", advice(&error))));
    notes(&read).iter().for_each(|note| session.tell(format_args!("{name}: {note}")));
    read
}

fn bytes_of(session: &Session, input: &mut Input) -> Vec<u8> {
    let (mut bytes, most) = (Vec::new(), MAX_MEGABYTES * 1_000_000);
    let is_too_long = input.gauge.expected() > most;
    if !is_too_long && let Err(error) = input.by_ref().take(most + 1).read_to_end(&mut bytes) {
        session.fail(format_args!("cannot read {}: {error}", input.name));
    }
    if is_too_long || bytes.len() as u64 > most {
        session.fail(format_args!("{}: the limit is {MAX_MEGABYTES} MB", input.name));
    }
    bytes
}

/// The flags of each reading, a line each.
fn advice(error: &ReadError) -> String {
    let flags: Vec<_> = error.choices().iter().map(|choice| flags_of(&choice.options)).collect();
    let width = flags.iter().map(|flags| flags.chars().count()).max().unwrap_or(0);
    let lines = flags.iter().zip(error.choices());
    let lines: String = lines
        .map(|(flags, choice)| format!("\n  {flags:width$}  {}", printable(&choice.label)))
        .collect();
    match flags.len() {
        0 => String::new(),
        1 => format!("; to go on, pass{lines}"),
        _ => format!("; pass one of{lines}"),
    }
}
