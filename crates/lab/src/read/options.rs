//! What a person can tell a reader that a text leaves open.

use crate::settings::switch;

/// Each option that is not set is worked out from the text. A reader ignores those of the others.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct ReadOptions {
    /// What the first line is.
    pub first_line: Option<FirstLine>,
    /// What the rows of a graph are.
    pub form: Option<Form>,
    /// What the numbers are that a graph skips.
    pub unused_numbers: Option<UnusedNumbers>,
    /// Whether a path may use a directed graph's edges either way.
    pub undirected: bool,
    /// The columns of students, by title or from 1: `2`, `2,4`, `2-5`, `2-`, or `1+2` for one name
    /// in two columns. `rows` makes each row a student.
    pub students: Option<String>,
    /// The columns of exams, likewise. `titles` makes each column of students an exam.
    pub exams: Option<String>,
    /// What the cells of those columns hold.
    pub cells: Option<Cells>,
    /// What names are that differ only in capitals or spaces.
    pub lookalikes: Option<Lookalikes>,
    /// A maze's symbol for a wall.
    pub wall: Option<char>,
}

switch! {
    /// What the first line of a text is.
    FirstLine {
        /// An edge, an enrolment or a row of cells, like the rest.
        Data = "data",
        /// A title, or the titles of the columns.
        Header = "header",
        /// The number of vertices and of edges, or a maze's size.
        Counts = "counts",
    }
}

switch! {
    /// What each row of a graph is.
    Form {
        /// Two vertices, and anything else about their edge.
        Edges = "edges",
        /// A vertex, and its neighbours.
        Adjacency = "adjacency",
        /// The neighbours of the vertex that has the row's number.
        Neighbours = "neighbours",
        /// Vertices, each joined to the next.
        Paths = "paths",
        /// A row of the adjacency matrix.
        Matrix = "matrix",
    }
}

switch! {
    /// What a number is that lies below the highest vertex, and is never mentioned.
    UnusedNumbers {
        /// A vertex without edges.
        Keep = "keep",
        /// No vertex.
        Drop = "drop",
    }
}

switch! {
    /// What a cell of a table of enrolments holds.
    Cells {
        /// One name.
        Names = "names",
        /// Several names.
        Lists = "lists",
        /// A tick or a cross, for the name in the column's title.
        Ticks = "ticks",
    }
}

switch! {
    /// What two names are that differ only in capitals or spaces.
    Lookalikes {
        /// One vertex, student or exam.
        Same = "same",
        /// Two.
        Different = "different",
    }
}
