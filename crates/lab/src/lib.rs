//! One backtracking [`Search`] that can be paused and watched, and classic problems on it.
//!
//! ```
//! use lexidoku_lab::colour::{Colouring, Colours};
//! use lexidoku_lab::{Outcome, Search, read_graph};
//!
//! let ring = read_graph("a b\nb c\nc d\nd e\ne a")?.graph;
//! let mut search = Search::new(Colouring::new(&ring, Colours::Fewest)?);
//! let Outcome::Found(colouring) = search.solve(&()) else { panic!("nothing stops it") };
//! assert_eq!(colouring.iter().max(), Some(&3));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod colour;
mod event;
mod graph;
pub mod hamilton;
pub mod knight;
pub mod maze;
mod network;
mod problem;
mod random;
mod read;
mod search;
mod settings;
mod solve;
pub mod sudoku;
pub mod timetable;

pub use event::{Counters, Event, Observer};
pub use graph::{Graph, GraphError};
pub use problem::{Bounds, Context, Node, Problem};
pub use read::{
    Cells, Choice, Column, FirstLine, Form, GraphFile, Lookalikes, ReadError, ReadOptions,
    UnusedNumbers, read_graph, read_graph_with,
};
pub use search::{Search, Step};
pub use settings::{Propagation, Settings, SwitchError, Switches, ValueOrder, VariableOrder};
pub use solve::Outcome;
