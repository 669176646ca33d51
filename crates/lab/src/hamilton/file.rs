//! Reading a graph for a path, which cares about direction and about every vertex.

use crate::read::graph::{self, Purpose};
use crate::{GraphFile, ReadError, ReadOptions};

/// A graph as it was read, with the edges that every solution must use.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct HamiltonFile {
    /// The graph, its names and any warnings.
    pub file: GraphFile,
    /// The edges of a TSPLIB `FIXED_EDGES` section.
    pub fixed: Vec<[u32; 2]>,
}

/// Reads what [`crate::read_graph`] does, but asks about one-way edges and unused numbers.
pub fn read(text: &str) -> Result<HamiltonFile, ReadError> {
    read_with(text, &ReadOptions::default())
}

/// The same, with what the text leaves open settled.
pub fn read_with(text: &str, options: &ReadOptions) -> Result<HamiltonFile, ReadError> {
    let (file, fixed) = graph::read(text, options, Purpose::Path)?;
    Ok(HamiltonFile { file, fixed })
}
