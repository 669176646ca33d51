//! The flags that say how to read a lab problem's file, where it could be read in two ways.

use clap::Args;
use lexidoku_lab::{Cells, FirstLine, Form, Lookalikes, ReadOptions, UnusedNumbers};

use super::values::one_of;

const HEADING: &str = "Reading (a file that is in doubt is refused, with the flags that settle it)";

/// A table has no line of counts.
const TABLE_TOPS: &[FirstLine] = &[FirstLine::Data, FirstLine::Header];

#[derive(Args)]
#[command(next_help_heading = HEADING)]
pub struct GraphFlags {
    /// What each line is; neighbours is an adjacency list without its vertex
    #[arg(long, value_parser = one_of(Form::ALL, Form::name))]
    form: Option<Form>,
    /// What the first line is
    #[arg(long, value_name = "ROLE", value_parser = one_of(FirstLine::ALL, FirstLine::name))]
    first_line: Option<FirstLine>,
    /// Whether a number that the file skips is a vertex
    #[arg(long, value_name = "ACTION", value_parser = one_of(UnusedNumbers::ALL, UnusedNumbers::name))]
    unused_numbers: Option<UnusedNumbers>,
    /// What names are that differ only in capitals or spaces
    #[arg(long, value_name = "KIND", value_parser = one_of(Lookalikes::ALL, Lookalikes::name))]
    lookalikes: Option<Lookalikes>,
    /// Let the edges of a directed graph go both ways
    #[arg(long)]
    undirected: bool,
}

#[derive(Args)]
#[command(next_help_heading = HEADING)]
pub struct TableFlags {
    /// The students' columns, by title or number: 2, or 2,4, 2-5, 2- or 1+2 (one name); or "rows"
    #[arg(long, alias = "student", value_name = "COLUMNS")]
    students: Option<String>,
    /// The exams' columns, likewise; or "titles", where each column lists an exam's students
    #[arg(long, alias = "exam", value_name = "COLUMNS")]
    exams: Option<String>,
    /// What their cells hold
    #[arg(long, value_name = "KIND", value_parser = one_of(Cells::ALL, Cells::name))]
    cells: Option<Cells>,
    /// What the first line is
    #[arg(long, value_name = "ROLE", value_parser = one_of(TABLE_TOPS, FirstLine::name))]
    first_line: Option<FirstLine>,
    /// What names are that differ only in capitals or spaces
    #[arg(long, value_name = "KIND", value_parser = one_of(Lookalikes::ALL, Lookalikes::name))]
    lookalikes: Option<Lookalikes>,
}

#[derive(Args)]
#[command(next_help_heading = HEADING)]
pub struct MazeFlags {
    /// The symbol of a wall; every other cell is open
    #[arg(long, value_name = "SYMBOL")]
    wall: Option<char>,
    /// What the first line is
    #[arg(long, value_name = "ROLE", value_parser = one_of(FirstLine::ALL, FirstLine::name))]
    first_line: Option<FirstLine>,
}

impl GraphFlags {
    pub fn options(&self) -> ReadOptions {
        let mut options = ReadOptions::default();
        options.form = self.form;
        options.first_line = self.first_line;
        options.unused_numbers = self.unused_numbers;
        options.lookalikes = self.lookalikes;
        options.undirected = self.undirected;
        options
    }
}

impl TableFlags {
    pub fn options(&self) -> ReadOptions {
        let mut options = ReadOptions::default();
        options.students = self.students.clone();
        options.exams = self.exams.clone();
        options.cells = self.cells;
        options.first_line = self.first_line;
        options.lookalikes = self.lookalikes;
        options
    }
}

impl MazeFlags {
    pub fn options(&self) -> ReadOptions {
        let mut options = ReadOptions::default();
        options.wall = self.wall;
        options.first_line = self.first_line;
        options
    }
}

/// The flags that give these options, ready for a shell.
pub fn flags_of(options: &ReadOptions) -> String {
    let wall = options.wall.map(String::from);
    let values = [
        ("first-line", options.first_line.map(FirstLine::name)),
        ("form", options.form.map(Form::name)),
        ("unused-numbers", options.unused_numbers.map(UnusedNumbers::name)),
        ("students", options.students.as_deref()),
        ("exams", options.exams.as_deref()),
        ("cells", options.cells.map(Cells::name)),
        ("lookalikes", options.lookalikes.map(Lookalikes::name)),
        ("wall", wall.as_deref()),
    ];
    let flag = |(name, value): (&str, Option<&str>)| {
        let is_plain = value?.chars().all(|mark| mark.is_alphanumeric() || "+,-".contains(mark));
        Some(match is_plain {
            true => format!("--{name} {}", value?),
            false => format!("--{name} '{}'", value?.replace('\'', r"'\''")),
        })
    };
    let undirected = options.undirected.then(|| "--undirected".to_owned());
    Vec::from_iter(values.into_iter().filter_map(flag).chain(undirected)).join(" ")
}
