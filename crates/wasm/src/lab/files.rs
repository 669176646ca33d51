//! Files in. Each reader throws where its file is at fault, and asks where it is in doubt.

use lexidoku_formats::decode;
use lexidoku_lab::maze::Maze;
use lexidoku_lab::timetable::Enrolments;
use lexidoku_lab::{
    self as lab, Cells, FirstLine, Form, Graph, GraphFile, Lookalikes, ReadError, UnusedNumbers,
};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::maze::MazeMap;

/// A graph as it was read.
#[derive(Serialize, Tsify)]
pub struct GraphData {
    vertices: usize,
    edges: Vec<u32>,
    /// Empty where the vertices are numbered from 1.
    names: Vec<String>,
    /// The edges that a Hamiltonian cycle must use.
    fixed: Vec<u32>,
    warnings: Vec<String>,
}

impl GraphData {
    pub fn new(graph: &Graph, names: &[String], warnings: &[String]) -> Self {
        let (vertices, edges) = (graph.vertices(), graph.edges().flatten().collect());
        Self { vertices, edges, names: names.to_vec(), fixed: vec![], warnings: warnings.to_vec() }
    }

    pub fn of(file: &GraphFile, fixed: &[[u32; 2]]) -> Self {
        Self { fixed: fixed.concat(), ..Self::new(&file.graph, &file.names, &file.warnings) }
    }
}

/// What a file leaves open. The values are those of the command line's flags.
#[derive(Default, Deserialize, Serialize, Tsify)]
#[serde(rename_all = "camelCase", default)]
pub struct ReadOptions {
    first_line: Option<String>,
    form: Option<String>,
    unused_numbers: Option<String>,
    undirected: bool,
    students: Option<String>,
    exams: Option<String>,
    cells: Option<String>,
    lookalikes: Option<String>,
    wall: Option<char>,
}

impl From<ReadOptions> for lab::ReadOptions {
    fn from(given: ReadOptions) -> Self {
        fn named<T: Copy>(
            text: Option<String>,
            all: &[T],
            name: fn(T) -> &'static str,
        ) -> Option<T> {
            all.iter().copied().find(|&value| Some(name(value)) == text.as_deref())
        }
        let mut options = Self::default();
        options.first_line = named(given.first_line, FirstLine::ALL, FirstLine::name);
        options.form = named(given.form, Form::ALL, Form::name);
        options.unused_numbers =
            named(given.unused_numbers, UnusedNumbers::ALL, UnusedNumbers::name);
        options.undirected = given.undirected;
        options.students = given.students;
        options.exams = given.exams;
        options.cells = named(given.cells, Cells::ALL, Cells::name);
        options.lookalikes = named(given.lookalikes, Lookalikes::ALL, Lookalikes::name);
        options.wall = given.wall;
        options
    }
}

impl From<&lab::ReadOptions> for ReadOptions {
    fn from(options: &lab::ReadOptions) -> Self {
        Self {
            first_line: options.first_line.map(|value| value.name().into()),
            form: options.form.map(|value| value.name().into()),
            unused_numbers: options.unused_numbers.map(|value| value.name().into()),
            undirected: options.undirected,
            students: options.students.clone(),
            exams: options.exams.clone(),
            cells: options.cells.map(|value| value.name().into()),
            lookalikes: options.lookalikes.map(|value| value.name().into()),
            wall: options.wall,
        }
    }
}

/// What was read, or what must be asked first.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Reading<T> {
    Read(T),
    Question(Question),
}

/// Why a file is in doubt, and its possible readings.
#[derive(Serialize, Tsify)]
pub struct Question {
    text: String,
    choices: Vec<Choice>,
    /// Empty unless the file is a table of enrolments.
    columns: Vec<Column>,
}

/// A reading, and all the options to read the file again with.
#[derive(Serialize, Tsify)]
pub struct Choice {
    label: String,
    options: ReadOptions,
}

/// A column's title, if it has one, and its first values.
#[derive(Serialize, Tsify)]
pub struct Column {
    title: String,
    samples: Vec<String>,
}

fn columns(columns: &[lab::Column]) -> Vec<Column> {
    let column = |column: &lab::Column| Column {
        title: column.title.clone(),
        samples: column.samples.clone(),
    };
    columns.iter().map(column).collect()
}

fn reading<T: Serialize>(
    bytes: &[u8],
    options: Ts<ReadOptions>,
    read: impl FnOnce(&str, &lab::ReadOptions) -> Result<T, ReadError>,
) -> Result<JsValue, JsError> {
    let reading = match read(&decode(bytes), &options.to_rust()?.into()) {
        Ok(read) => Reading::Read(read),
        Err(error) if error.choices().is_empty() => return Err(error.into()),
        Err(error) => {
            let choice = |choice: &lab::Choice| Choice {
                label: choice.label.clone(),
                options: (&choice.options).into(),
            };
            let choices = error.choices().iter().map(choice).collect();
            Reading::Question(Question {
                text: error.to_string(),
                choices,
                columns: columns(error.columns()),
            })
        }
    };
    Ok(serde_wasm_bindgen::to_value(&reading)?)
}

/// A graph to colour.
#[wasm_bindgen(js_name = readGraphFile, unchecked_return_type = "Reading<GraphData>")]
pub fn read_graph_file(bytes: &[u8], options: Ts<ReadOptions>) -> Result<JsValue, JsError> {
    reading(bytes, options, |text, options| {
        Ok(GraphData::of(&lab::read_graph_with(text, options)?, &[]))
    })
}

/// A graph to find a path in.
#[wasm_bindgen(js_name = readHamiltonFile, unchecked_return_type = "Reading<GraphData>")]
pub fn read_hamilton_file(bytes: &[u8], options: Ts<ReadOptions>) -> Result<JsValue, JsError> {
    reading(bytes, options, |text, options| {
        let read = lab::hamilton::read_with(text, options)?;
        Ok(GraphData::of(&read.file, &read.fixed))
    })
}

/// Who sits which exams.
#[derive(Serialize, Tsify)]
pub struct EnrolmentsData {
    /// A vertex for each exam.
    graph: GraphData,
    /// How many sit each exam.
    sitters: Vec<usize>,
    students: usize,
    /// What was found in which columns, and which were not read.
    summary: String,
    columns: Vec<Column>,
}

/// A table of students and exams.
#[wasm_bindgen(js_name = readEnrolmentsFile, unchecked_return_type = "Reading<EnrolmentsData>")]
pub fn read_enrolments_file(bytes: &[u8], options: Ts<ReadOptions>) -> Result<JsValue, JsError> {
    reading(bytes, options, |text, options| {
        let read = Enrolments::read_with(text, options)?;
        Ok(EnrolmentsData {
            graph: GraphData::new(read.graph(), read.exams(), read.warnings()),
            sitters: read.sitters().to_vec(),
            students: read.students(),
            summary: read.summary().to_owned(),
            columns: columns(read.columns()),
        })
    })
}

/// A maze as it was read.
#[derive(Serialize, Tsify)]
pub struct MazeData {
    map: MazeMap,
    warnings: Vec<String>,
}

/// A maze in any of its drawings.
#[wasm_bindgen(js_name = readMazeFile, unchecked_return_type = "Reading<MazeData>")]
pub fn read_maze_file(bytes: &[u8], options: Ts<ReadOptions>) -> Result<JsValue, JsError> {
    reading(bytes, options, |text, options| {
        let read = Maze::read_with(text, options)?;
        Ok(MazeData { map: MazeMap::of(&read.maze), warnings: read.warnings })
    })
}
