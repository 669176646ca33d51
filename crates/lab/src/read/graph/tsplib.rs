//! TSPLIB .hcp: `KEY : VALUE` lines, then sections of vertex numbers that each end with -1.

use super::GraphFile;
use crate::read::{Edges, ReadError, number, quoted};

/// The keys about how to draw the graph or weigh its edges, which no search here uses.
const HARMLESS_KEYS: [&str; 7] = [
    "NAME",
    "COMMENT",
    "CAPACITY",
    "DISPLAY_DATA_TYPE",
    "NODE_COORD_TYPE",
    "EDGE_WEIGHT_TYPE",
    "EDGE_WEIGHT_FORMAT",
];

pub fn recognises<'a>(lines: impl Iterator<Item = (usize, &'a str)>) -> bool {
    lines.take(30).any(|(_, text)| {
        let (key, value) = split(text);
        let is_dimension = key == "DIMENSION" && text.starts_with(&key) && number(0, value).is_ok();
        let is_type = key == "TYPE" && ["HCP", "TSP", "ATSP", "TOUR"].contains(&value);
        is_dimension || is_type || key == "EDGE_DATA_SECTION"
    })
}

/// The graph, and its fixed edges.
pub fn read<'a>(
    mut lines: impl Iterator<Item = (usize, &'a str)>,
) -> Result<(GraphFile, Vec<[u32; 2]>), ReadError> {
    let mut reader = Reader::default();
    let mut last = 1;
    for (line, text) in lines.by_ref() {
        last = line;
        if text.eq_ignore_ascii_case("EOF") {
            break;
        } else if text.starts_with(char::is_alphabetic) {
            reader.keyword(line, text)?;
        } else if reader.section != Section::Points {
            text.split_whitespace().try_for_each(|word| reader.word(line, word))?;
        }
    }
    match lines.next() {
        Some((line, _)) => Err(ReadError::new(line, "the file goes on after EOF")),
        None => reader.finish(last),
    }
}

/// A line's key, in capitals, and its value.
fn split(text: &str) -> (String, &str) {
    let (key, value) = text.split_once([':', ' ', '\t']).unwrap_or((text, ""));
    (key.to_ascii_uppercase(), value.trim_start_matches([':', ' ', '\t']))
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Section {
    #[default]
    Header,
    EdgeList,
    /// Each list is a vertex, its neighbours and -1.
    AdjacencyLists,
    Fixed,
    /// Where to draw each vertex.
    Points,
}

#[derive(Default)]
struct Reader {
    edges: Option<Edges>,
    has_adjacency_lists: bool,
    has_edge_data: bool,
    section: Section,
    /// The first end of the edge being read, and its line.
    from: Option<(usize, u32)>,
    fixed: Vec<(usize, [u32; 2])>,
}

impl Reader {
    fn keyword(&mut self, line: usize, text: &str) -> Result<(), ReadError> {
        let fault = |cause: &str| Err(ReadError::new(line, cause));
        let (key, value) = split(text);
        self.end_section()?;
        match (key.as_str(), value.to_ascii_uppercase().as_str()) {
            (key, _) if HARMLESS_KEYS.contains(&key) => {}
            ("TYPE", "HCP") => {}
            ("NODE_COORD_SECTION" | "DISPLAY_DATA_SECTION", "") => self.section = Section::Points,
            ("TYPE", _) => return fault(&format!("the type is {}, not HCP", quoted(value))),
            ("DIMENSION", _) if self.edges.is_some() => return fault("a second DIMENSION"),
            ("DIMENSION", _) => self.edges = Some(Edges::among(line, number(line, value)?)?),
            ("EDGE_DATA_FORMAT", "EDGE_LIST") => self.has_adjacency_lists = false,
            ("EDGE_DATA_FORMAT", "ADJ_LIST") => self.has_adjacency_lists = true,
            ("EDGE_DATA_FORMAT", _) => return fault("expected EDGE_LIST or ADJ_LIST"),
            ("EDGE_DATA_SECTION", "") => {
                self.has_edge_data = true;
                self.section = if self.has_adjacency_lists {
                    Section::AdjacencyLists
                } else {
                    Section::EdgeList
                };
            }
            ("FIXED_EDGES" | "FIXED_EDGES_SECTION", "") => self.section = Section::Fixed,
            _ => return fault(&format!("{} has no place in an .hcp file", quoted(text))),
        }
        Ok(())
    }

    fn word(&mut self, line: usize, word: &str) -> Result<(), ReadError> {
        let fault = |cause| Err(ReadError::new(line, cause));
        match (self.section, word) {
            (Section::AdjacencyLists, "-1") if self.from.take().is_some() => return Ok(()),
            (_, "-1") => return self.end_section(),
            (Section::Header, _) => return fault("an edge outside EDGE_DATA_SECTION"),
            _ => {}
        }
        let Some(edges) = &mut self.edges else { return fault("an edge before DIMENSION") };
        let to = edges.vertex(line, word)?;
        match (self.from, self.section) {
            (None, _) => self.from = Some((line, to)),
            (Some((_, from)), Section::AdjacencyLists) => edges.add(line, [from, to])?,
            (Some((first_line, _)), _) if first_line != line => return self.end_section(),
            (Some((_, from)), Section::Fixed) => {
                self.from = None;
                self.fixed.push((line, [from, to]));
            }
            (Some((_, from)), _) => {
                self.from = None;
                edges.add(line, [from, to])?;
            }
        }
        Ok(())
    }

    fn end_section(&mut self) -> Result<(), ReadError> {
        match (self.from.take(), std::mem::take(&mut self.section)) {
            (None, _) | (_, Section::AdjacencyLists) => Ok(()),
            (Some((line, _)), _) => Err(ReadError::new(line, "an edge needs two vertices")),
        }
    }

    fn finish(mut self, last: usize) -> Result<(GraphFile, Vec<[u32; 2]>), ReadError> {
        let is_cut_off = !matches!(self.section, Section::Header | Section::Points);
        self.end_section()?;
        let missing = if self.edges.is_none() { "DIMENSION" } else { "EDGE_DATA_SECTION" };
        let Some(edges) = self.edges.filter(|_| self.has_edge_data) else {
            return Err(ReadError::new(last, format!("the file ends before {missing}")));
        };
        let mut file = edges.finish();
        if is_cut_off {
            file.warnings.push(format!("line {last}: no closing -1, so edges may be missing"));
        }
        match self.fixed.iter().find(|(_, [from, to])| !file.graph.has_edge(*from, *to)) {
            Some(&(line, _)) => Err(ReadError::new(line, "this fixed edge is not in the graph")),
            None => Ok((file, self.fixed.iter().map(|at| at.1).collect())),
        }
    }
}
