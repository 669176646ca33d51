//! Collecting edges within the limits.

use super::{GraphFile, ReadError, number, quoted};
use crate::{Graph, GraphError};

/// The edges of a file, checked as they are read.
#[derive(Default)]
pub(crate) struct Edges {
    vertices: usize,
    edges: Vec<[u32; 2]>,
    loops: usize,
    first_loop_line: usize,
}

impl Edges {
    /// No edges yet, among the number of vertices that a line declares.
    pub fn among(line: usize, vertices: u64) -> Result<Self, ReadError> {
        let mut edges = Self::default();
        edges.grow(line, vertices)?;
        Ok(edges)
    }

    /// Raises the number of vertices to at least this.
    pub fn grow(&mut self, line: usize, vertices: u64) -> Result<(), ReadError> {
        if vertices > Graph::MAX_VERTICES as u64 {
            return Err(ReadError::past_limit(line, GraphError::TooManyVertices));
        }
        self.vertices = self.vertices.max(vertices as usize);
        Ok(())
    }

    /// The vertex, from 0, of a word that counts from 1.
    pub fn vertex(&self, line: usize, word: &str) -> Result<u32, ReadError> {
        let vertices = self.vertices;
        match number(line, word)? {
            vertex if (1..=vertices as u64).contains(&vertex) => Ok(vertex as u32 - 1),
            _ => Err(ReadError::new(line, format!("vertex {} is not 1-{vertices}", quoted(word)))),
        }
    }

    /// Adds an edge between vertices from 0, or notes a loop.
    pub fn add(&mut self, line: usize, [from, to]: [u32; 2]) -> Result<(), ReadError> {
        if from == to {
            if self.loops == 0 {
                self.first_loop_line = line;
            }
            self.loops += 1;
        } else if self.edges.len() < Graph::MAX_EDGES {
            self.edges.push([from, to]);
        } else {
            return Err(ReadError::past_limit(line, GraphError::TooManyEdges));
        }
        Ok(())
    }

    /// How many of the edges were added in one direction only, and how many in both.
    pub fn one_way_and_two_way(&self) -> [usize; 2] {
        let mut arcs = self.edges.clone();
        arcs.sort_unstable();
        let two_way =
            arcs.iter().filter(|&&[from, to]| arcs.binary_search(&[to, from]).is_ok()).count();
        [arcs.len() - two_way, two_way]
    }

    /// The graph, with one warning for all its loops.
    pub fn finish(self) -> GraphFile {
        let line = self.first_loop_line;
        let warnings = match self.loops {
            0 => vec![],
            1 => vec![format!("line {line}: a self-loop is ignored")],
            loops => vec![format!("line {line}: a self-loop is ignored, {loops} in all")],
        };
        GraphFile { graph: Graph::unchecked(self.vertices, &self.edges), names: vec![], warnings }
    }
}
