//! The lab's commands, their options and their help.

use std::path::PathBuf;

use clap::builder::TypedValueParser;
use clap::{Args, Subcommand, ValueEnum};
use lexidoku_lab::knight::Board;
use lexidoku_lab::{Propagation, Settings, Switches, ValueOrder, VariableOrder};

use super::lab_reading::{GraphFlags, MazeFlags, TableFlags};
use super::values::{ReportFormat, one_of};

#[derive(Subcommand)]
pub enum Lab {
    /// Colour a graph with the fewest colours, or with K
    #[command(after_help = "\
Examples:
  lexidoku lab colour graph.col --time-limit 60
  lexidoku lab colour edges.txt --colours 3 --count")]
    Colour(Colour),
    /// Put exams in the fewest slots, so that no student has two at once
    #[command(after_help = "\
Examples:
  lexidoku lab timetable enrolments.csv
  lexidoku lab timetable register.csv --students 'Student ID' --exams 4-
  lexidoku lab timetable enrolments.csv --slots 12 --format csv > timetable.csv")]
    Timetable(Timetable),
    /// Find a path or a cycle through every vertex of a graph
    #[command(after_help = "\
Examples:
  lexidoku lab hamilton graph.hcp --cycle
  lexidoku lab hamilton edges.txt --count")]
    Hamilton(Hamilton),
    /// Find a knight's tour
    #[command(after_help = "\
Examples:
  lexidoku lab knight --board 8x8 --start d4 --closed
  lexidoku lab knight --board 5x5 --count")]
    Knight(Knight),
    /// Find a way through a maze
    #[command(after_help = "\
Examples:
  lexidoku lab maze maze.txt --shortest
  lexidoku lab maze maze.txt --moves right-down --all")]
    Maze(Maze),
    /// Print a new maze
    #[command(after_help = "\
Examples:
  lexidoku lab new-maze --size 21x61 --seed 7 | lexidoku lab maze")]
    NewMaze(NewMaze),
    /// Solve a sudoku with the lab's search, to compare its switches
    #[command(after_help = "\
Examples:
  lexidoku lab sudoku puzzle.txt --plain --stats
  lexidoku lab sudoku puzzle.txt --plain --propagation naked-singles --stats")]
    Sudoku(Sudoku),
}

#[derive(Args)]
pub struct Colour {
    /// A graph: DIMACS .col, an edge list, adjacency lists, a matrix, JSON or DOT; - is standard input
    #[arg(default_value = "-")]
    pub file: PathBuf,
    /// Use at most this many colours [default: the fewest]
    #[arg(long, alias = "colors", value_name = "K", allow_negative_numbers = true)]
    pub colours: Option<u32>,
    #[command(flatten)]
    pub question: Question,
    #[command(flatten)]
    pub reading: GraphFlags,
}

#[derive(Args)]
pub struct Timetable {
    /// A CSV file of students and their exams; - is standard input
    #[arg(default_value = "-")]
    pub file: PathBuf,
    /// Use at most this many slots [default: the fewest]
    #[arg(long, value_name = "K", allow_negative_numbers = true)]
    pub slots: Option<u32>,
    /// How to write the timetable
    #[arg(long, value_enum, default_value_t)]
    pub format: TableFormat,
    #[command(flatten)]
    pub reading: TableFlags,
    #[command(flatten)]
    pub switches: SwitchFlags,
}

#[derive(Args)]
pub struct Hamilton {
    /// A graph: TSPLIB .hcp, or any that colour reads; - is standard input
    #[arg(default_value = "-")]
    pub file: PathBuf,
    /// End next to the start
    #[arg(long)]
    pub cycle: bool,
    #[command(flatten)]
    pub question: Question,
    #[command(flatten)]
    pub reading: GraphFlags,
}

#[derive(Args)]
pub struct Knight {
    /// Rows and columns, up to 1000x1000
    #[arg(long, value_name = "RxC")]
    pub board: Board,
    /// The first square: b3, or 3,2, is row 3, column 2 [default: any]
    #[arg(long, value_name = "SQUARE")]
    pub start: Option<String>,
    /// End one move from the start
    #[arg(long)]
    pub closed: bool,
    #[command(flatten)]
    pub question: Question,
}

#[derive(Args)]
pub struct Maze {
    /// Rows of # and . or spaces, of 0 (wall) and 1, or +--+ and |, with optional S and E; - is standard input
    #[arg(default_value = "-")]
    pub file: PathBuf,
    /// Where the rat may step
    #[arg(long, value_enum, default_value_t)]
    pub moves: Moves,
    /// Only a path with the fewest moves will do
    #[arg(long)]
    pub shortest: bool,
    #[command(flatten)]
    pub question: Question,
    #[command(flatten)]
    pub reading: MazeFlags,
}

#[derive(Args)]
pub struct NewMaze {
    /// Rows and columns, up to 1000x1000
    #[arg(long, value_name = "RxC")]
    pub size: Board,
    /// The kind of maze
    #[arg(long, value_enum, default_value_t)]
    pub walls: Walls,
    /// The same seed gives the same maze
    #[arg(long, value_name = "S", default_value_t)]
    pub seed: u64,
}

#[derive(Args)]
pub struct Sudoku {
    /// A file of one puzzle; - is standard input
    #[arg(default_value = "-")]
    pub file: PathBuf,
    #[command(flatten)]
    pub question: Question,
}

#[derive(Args)]
pub struct Question {
    /// Print only the number of solutions
    #[arg(long)]
    pub count: bool,
    /// Print every solution, and not just one
    #[arg(long, conflicts_with = "count")]
    pub all: bool,
    /// How to write each answer
    #[arg(long, value_enum, default_value_t)]
    pub format: ReportFormat,
    #[command(flatten)]
    pub switches: SwitchFlags,
}

#[derive(Args)]
#[command(next_help_heading = "Switches (by default, the problem's best)")]
pub struct SwitchFlags {
    /// Start from plain fixed-order backtracking, with every switch off
    #[arg(long)]
    plain: bool,
    /// What to decide next
    #[arg(long, value_name = "ORDER", value_parser = one_of(VariableOrder::ALL, VariableOrder::name))]
    variable_order: Option<VariableOrder>,
    /// What to try first; least-constraining is Warnsdorff's rule
    #[arg(long, value_name = "ORDER", value_parser = one_of(ValueOrder::ALL, ValueOrder::name))]
    value_order: Option<ValueOrder>,
    /// How much to deduce after each choice
    #[arg(long, value_name = "LEVEL", value_parser = one_of(Propagation::ALL, Propagation::name))]
    propagation: Option<Propagation>,
    /// Visit one solution of each symmetric family
    #[arg(long, value_name = "STATE", value_parser = on_or_off())]
    symmetry: Option<bool>,
    /// Start over at growing intervals
    #[arg(long, value_name = "STATE", value_parser = on_or_off())]
    restarts: Option<bool>,
    /// Allow work outside the tree, such as theorems and local search
    #[arg(long, value_name = "STATE", value_parser = on_or_off())]
    shortcuts: Option<bool>,
    /// Decides all that is random
    #[arg(long, value_name = "S", default_value_t)]
    seed: u64,
    /// Report nodes, backtracks and prunings on standard error; a count then uses one thread
    #[arg(long)]
    pub stats: bool,
}

impl Question {
    /// The format of the answer, unless that is a bare number.
    pub fn report(&self) -> Option<ReportFormat> {
        (!self.count).then_some(self.format)
    }
}

impl SwitchFlags {
    /// With `visits_all`, symmetry breaking is off unless asked for, since it would hide solutions.
    pub fn settings(&self, switches: &Switches, visits_all: bool) -> Settings {
        let mut settings = if self.plain { Settings::PLAIN } else { switches.best };
        settings.variable_order = self.variable_order.unwrap_or(settings.variable_order);
        settings.value_order = self.value_order.unwrap_or(settings.value_order);
        settings.propagation = self.propagation.unwrap_or(settings.propagation);
        settings.symmetry = self.symmetry.unwrap_or(settings.symmetry && !visits_all);
        settings.restarts = self.restarts.unwrap_or(settings.restarts);
        settings.shortcuts = self.shortcuts.unwrap_or(settings.shortcuts);
        settings.seed = self.seed;
        settings
    }
}

#[derive(Clone, Copy, Default, ValueEnum)]
pub enum TableFormat {
    /// A line a slot
    #[default]
    Text,
    /// One JSON object
    Json,
    /// A row an exam, for programs
    Csv,
}

#[derive(Clone, Copy, Default, ValueEnum)]
pub enum Moves {
    /// Up, left, right and down
    #[default]
    Four,
    /// Right and down only
    RightDown,
}

#[derive(Clone, Copy, Default, ValueEnum)]
pub enum Walls {
    /// Corridors, with one way between any two cells
    #[default]
    Perfect,
    /// Corridors with some walls knocked through
    Loops,
    /// Single walls at random; moves right and down get through
    Scattered,
}

fn on_or_off() -> impl TypedValueParser<Value = bool> {
    one_of(&[true, false], |on| if on { "on" } else { "off" })
}
