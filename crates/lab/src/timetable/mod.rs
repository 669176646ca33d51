//! Exam timetables. Two exams that share a student are neighbours, and a colour is a slot.

mod lists;
mod register;
mod roles;
mod selection;
mod split;
mod table;
mod title;

use self::roles::{Evidence, Roles};
use self::table::Table;
use crate::read::{lines, require_text};
use crate::{Column, Graph, ReadError, ReadOptions};

/// An exam.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Exam {
    /// What the file calls it.
    pub name: String,
    /// How many sit it.
    pub students: usize,
}

/// Who sits which exams.
#[derive(Clone, Debug)]
pub struct Enrolments {
    graph: Graph,
    exams: Vec<String>,
    sitters: Vec<usize>,
    students: usize,
    summary: String,
    columns: Vec<Column>,
    warnings: Vec<String>,
}

impl Enrolments {
    /// Reads a table of students and exams, with or without a header.
    pub fn read(text: &str) -> Result<Self, ReadError> {
        Self::read_with(text, &ReadOptions::default())
    }

    /// The same, with what the text leaves open settled.
    pub fn read_with(text: &str, options: &ReadOptions) -> Result<Self, ReadError> {
        require_text(text)?;
        if let Some((line, _)) = lines(text).next().filter(|(_, first)| {
            first.starts_with(['{', '[']) && text.trim_end().ends_with(['}', ']'])
        }) {
            return Err(ReadError::new(
                line,
                "JSON is not read; give a table of students and exams",
            ));
        }
        // The roles depend on all the rows. But if the first are past a limit, the rest can wait.
        let mut breaks = text.bytes().enumerate().filter(|&(_, byte)| byte == b'\n');
        if let Some((end, _)) = breaks.nth(2 * Graph::MAX_VERTICES)
            && end < text.len() / 3
            && let Err(error) = Self::of_table(&text[..end], options)
            && error.is_past_limit()
        {
            return Err(error);
        }
        Self::of_table(text, options)
    }

    fn of_table(text: &str, options: &ReadOptions) -> Result<Self, ReadError> {
        let table = &Table::read(text, options)?;
        let evidence = Evidence { table, options };
        let read = Roles::of(evidence).and_then(|roles| register::enrolments(evidence, &roles));
        read.map_err(|error| error.with_columns(table.preview()))
    }

    /// How many students and exams were found, in which columns, and which columns were not read.
    pub fn summary(&self) -> &str {
        &self.summary
    }

    /// The table's first columns, read or not.
    pub fn columns(&self) -> &[Column] {
        &self.columns
    }

    /// How many sit each exam.
    pub fn sitters(&self) -> &[usize] {
        &self.sitters
    }

    /// The graph to colour: a vertex for each exam.
    pub fn graph(&self) -> &Graph {
        &self.graph
    }

    /// The name of each vertex.
    pub fn exams(&self) -> &[String] {
        &self.exams
    }

    /// The number of students.
    pub fn students(&self) -> usize {
        self.students
    }

    /// What was odd but did not stop the reading.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }

    /// The timetable of a colouring of the graph: a slot for each colour in use, in their order.
    pub fn timetable(&self, colouring: &[u32]) -> Timetable {
        Timetable::new(&self.exams, &self.sitters, colouring)
    }
}

/// Exams in slots.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Timetable {
    slots: Vec<Vec<Exam>>,
}

impl Timetable {
    /// From each exam's name, number of students and colour.
    pub fn new(names: &[String], sitters: &[usize], colouring: &[u32]) -> Self {
        let mut exams: Vec<_> = colouring.iter().zip(names).zip(sitters).collect();
        exams.sort_unstable();
        let slots = exams.chunk_by(|((one, _), _), ((other, _), _)| one == other).map(|slot| {
            slot.iter()
                .map(|&((_, name), &students)| Exam { name: name.clone(), students })
                .collect()
        });
        Self { slots: slots.collect() }
    }

    /// Each slot's exams, by name.
    pub fn slots(&self) -> &[Vec<Exam>] {
        &self.slots
    }

    /// A row of slot, exam and students for each exam. A name that a spreadsheet would run as a
    /// formula gets an apostrophe in front.
    pub fn to_csv(&self) -> String {
        let mut csv = String::from("slot,exam,students\r\n");
        for (slot, exams) in (1..).zip(&self.slots) {
            for Exam { name, students } in exams {
                csv += &format!("{slot},\"{}\",{students}\r\n", as_text(name).replace('"', "\"\""));
            }
        }
        // Without a byte order mark, Excel reads UTF-8 in the local code page.
        if csv.is_ascii() { csv } else { format!("\u{feff}{csv}") }
    }
}

/// Guards the start of a name, and each place where a spreadsheet that splits at semicolons or
/// tabs would begin a cell.
fn as_text(name: &str) -> String {
    let guarded = name.split_inclusive([';', '\t']).map(|cell| {
        let start = cell.trim_start_matches([' ', '"']);
        let is_formula = start.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
        format!("{}{cell}", if is_formula { "'" } else { "" })
    });
    guarded.collect()
}
