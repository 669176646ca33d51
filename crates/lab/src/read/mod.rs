//! What the readers of graphs, timetables and mazes share.
//!
//! A reader accounts for all its input: each piece is used, known to be harmless, or reported.
//! Where a text has two readings, the error lists them as [`Choice`]s.

mod edges;
mod error;
pub(crate) mod graph;
mod lookalikes;
mod options;
mod text;
mod words;

pub(crate) use self::edges::Edges;
pub use self::error::{Choice, Column, ReadError};
pub use self::graph::{GraphFile, read_graph, read_graph_with};
pub(crate) use self::lookalikes::{check_alike, likeness};
pub use self::options::{Cells, FirstLine, Form, Lookalikes, ReadOptions, UnusedNumbers};
pub(crate) use self::text::*;
pub(crate) use self::words::{EMPTY, Word, Words};
