//! The readers: one thing in many spellings, the questions that they ask, and their refusals.

mod graph;
mod maze;
mod timetable;
mod tsplib;

use lexidoku_lab::maze::Maze;
use lexidoku_lab::timetable::Enrolments;
use lexidoku_lab::{ReadError, ReadOptions, hamilton};

/// A reader whose result is put in words, to compare with what a person would say.
type Reader = fn(&str, &ReadOptions) -> Result<String, ReadError>;

/// The reading, or else the cause and each choice's reading, as `cause? one | other`.
fn outcome(read: Reader, text: &str, options: &ReadOptions) -> String {
    read(text, options).unwrap_or_else(|error| {
        let choices = error.choices().iter().map(|choice| outcome(read, text, &choice.options));
        match Vec::from_iter(choices).join(" | ") {
            choices if choices.is_empty() => format!("{error}"),
            choices => format!("{error}? {choices}"),
        }
    })
}

/// Checks each text's outcome, where `…` stands for anything, and reports all that differ.
#[track_caller]
fn assert_outcomes<'a>(read: Reader, cases: impl IntoIterator<Item = (&'a str, &'a str)>) {
    let fault = |(text, expected): (&str, &str)| {
        let found = outcome(read, text, &ReadOptions::default());
        let mut parts = expected.split('…');
        let rest = found.strip_prefix(parts.next().unwrap());
        let rest = parts.fold(rest, |rest, part| Some(rest?.split_once(part)?.1));
        let is_right = rest.is_some_and(|rest| rest.is_empty() || expected.ends_with('…'));
        (!is_right).then(|| format!("{text:?}\n  expected {expected}\n  found    {found}\n"))
    };
    let faults: String = cases.into_iter().filter_map(fault).collect();
    assert!(faults.is_empty(), "\n{faults}");
}

#[test]
fn no_jumble_panics_and_every_line_of_questions_ends() {
    let pieces = "p|edge|e|c|0|1|2|3|0 1|1 2|-|--|->|é|a|b|\"|'|,|,|;|:|=|#|.|S|E|+--+|\t|\n|\n|\n|\n|\r| | | |\
        [|]|(|)|{|}|[]|[0]|graph {|student|exam|exams|id|x|sep=|\u{feff}|4294967296|18446744073709551615";
    let pieces: Vec<_> = pieces.split('|').chain(["|"]).collect();
    let readers: [Reader; 3] = [
        |text, options| hamilton::read_with(text, options).map(|_| String::new()),
        |text, options| Enrolments::read_with(text, options).map(|_| String::new()),
        |text, options| Maze::read_with(text, options).map(|_| String::new()),
    ];
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..1500 {
        let some: Vec<_> =
            (0..random.u32(2..9)).map(|_| *random.choice(&pieces).unwrap()).chain(["\n"]).collect();
        let text: String = (0..random.u32(..24)).map(|_| *random.choice(&some).unwrap()).collect();
        for read in readers {
            let mut pending = vec![(ReadOptions::default(), 0)];
            while let Some((options, depth)) = pending.pop() {
                let result = std::panic::catch_unwind(|| read(&text, &options));
                let Err(error) = result.unwrap_or_else(|_| panic!("{text:?} {options:?}")) else {
                    continue;
                };
                let lines = text.split(['\r', '\n']).count();
                assert!(depth < 6 && (1..=lines).contains(&error.line()), "{text:?}: {error}");
                pending.extend(
                    error.choices().iter().map(|choice| (choice.options.clone(), depth + 1)),
                );
            }
        }
    }
}
