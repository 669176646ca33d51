//! `lab colour` and `lab timetable`.

use std::collections::BTreeMap;

use lexidoku_lab::colour::{Colouring, Colours};
use lexidoku_lab::timetable::{Enrolments, Exam};
use lexidoku_lab::{Graph, Problem, read_graph_with};
use serde_json::json;

use super::ask::{Inquiry, answer};
use super::deadline::Deadline;
use super::file::{Source, read};
use super::report::{Report, Status, counted, joined, printable, vertex_list};
use crate::args::ReportFormat;
use crate::args::lab::{self as args, TableFormat};
use crate::session::Session;

pub fn colour(session: &Session, args: &args::Colour) {
    let source = Source {
        path: &args.file,
        options: args.reading.options(),
        report: args.question.report(),
    };
    let file = read(session, source, read_graph_with, |file| file.warnings.clone());
    let wants_one = !args.question.count && !args.question.all;
    let deadline = Deadline { session, report: args.question.report() };
    let problem = problem(deadline, &file.graph, args.colours, wants_one);
    let wording = Wording { thing: "colouring", unit: "colour", most: args.colours };
    answer(session, problem, &args.question, |problem, status, colouring| {
        let mut classes = BTreeMap::<_, Vec<_>>::new();
        for (vertex, &colour) in (0..).zip(colouring.iter().flatten()) {
            classes.entry(colour).or_default().push(vertex);
        }
        let line = |(colour, class): (&u32, &Vec<u32>)| {
            format!("Colour {colour}: {}\n", vertex_list(class, &file.names))
        };
        let lines = colouring.is_some().then(|| classes.iter().map(line).collect());
        wording
            .report(problem, status, lines)
            .with_list("colouring", colouring.iter().flatten())
            .with_list("clique", problem.clique().iter().map(|vertex| vertex + 1))
            .with_names(&file.names)
    });
}

pub fn timetable(session: &Session, args: &args::Timetable) {
    let format = match args.format {
        TableFormat::Text => Some(ReportFormat::Text),
        TableFormat::Json => Some(ReportFormat::Json),
        TableFormat::Csv => None,
    };
    let source = Source { path: &args.file, options: args.reading.options(), report: format };
    let notes = |read: &Enrolments| [&[read.summary().to_owned()], read.warnings()].concat();
    let enrolments = read(session, source, Enrolments::read_with, notes);
    let deadline = Deadline { session, report: format };
    let problem = problem(deadline, enrolments.graph(), args.slots, true);
    let wording = Wording { thing: "timetable", unit: "slot", most: args.slots };
    let inquiry = Inquiry::new(session, problem, &args.switches, false);
    inquiry.list(false, |problem, status, colouring| {
        let table = colouring.map(|colouring| enrolments.timetable(&colouring));
        let slots = table.as_ref().map_or(&[][..], |table| table.slots());
        let lines = table.is_some().then(|| (1..).zip(slots).map(slot_line).collect());
        let names = |slot: &Vec<Exam>| json!(Vec::from_iter(slot.iter().map(|exam| &exam.name)));
        let report =
            wording.report(problem, status, lines).with_list("timetable", slots.iter().map(names));
        let output = match format {
            Some(format) => report.written(format),
            None => {
                let text = report.written(ReportFormat::Text);
                session.tell(text.lines().next().unwrap_or_default());
                table.map(|table| table.to_csv()).unwrap_or_default()
            }
        };
        session.print(output.as_bytes());
    });
}

fn slot_line((number, exams): (usize, &Vec<Exam>)) -> String {
    let exam =
        |exam: &Exam| format!("{} ({})", printable(&exam.name), counted(exam.students, "student"));
    format!("Slot {number}: {}\n", joined(exams.iter().map(exam), ", "))
}

fn problem(deadline: Deadline, graph: &Graph, most: Option<u32>, wants_one: bool) -> Colouring {
    // One colour more than any vertex has neighbours always does, and the rest only cost memory.
    let degrees = (0..graph.vertices() as u32).map(|vertex| graph.neighbours(vertex).len() as u32);
    let enough = if wants_one { degrees.max().unwrap_or(0) + 1 } else { u32::MAX };
    let colours = most.map_or(Colours::Fewest, |most| Colours::AtMost(most.min(enough)));
    let bytes = graph.edge_count() * size_of::<[u32; 2]>();
    deadline
        .work_on(bytes, || Colouring::new(graph, colours))
        .unwrap_or_else(|error| deadline.session.fail(error))
}

/// What a colouring and a colour are called, and how many the person allowed.
struct Wording {
    thing: &'static str,
    unit: &'static str,
    most: Option<u32>,
}

impl Wording {
    /// The verdict and the bounds, over a line for each colour in use.
    fn report(&self, problem: &Colouring, status: Status, lines: Option<Vec<String>>) -> Report {
        let Self { thing, unit, most } = *self;
        let lower = problem.bounds().map_or(0, |bounds| bounds.lower);
        let needed = format!("it takes at least {}", counted(lower as usize, unit));
        let status =
            if status == Status::Optimal && most.is_some() { Status::Found } else { status };
        let report = match &lines {
            Some(lines) => {
                let found = format!("{thing} with {}", counted(lines.len(), unit));
                let verdict = match status {
                    Status::Optimal => format!("A {found}, proved the fewest."),
                    Status::Stopped => format!("Stopped. The best so far is a {found}; {needed}."),
                    _ => format!("A {found}."),
                };
                Report::new(status, format!("{verdict}\n{}", lines.concat()))
            }
            None => {
                let allowed = counted(most.unwrap_or(0) as usize, unit);
                Report::lacking(status, &format!("{thing} with {allowed}"), Some(&needed))
            }
        };
        let used = lines.map(|lines| lines.len());
        report.with(&format!("{unit}s"), json!(used)).with("lower_bound", lower)
    }
}
