//! Hamiltonian paths and cycles.
//!
//! A variable is a vertex that still needs an edge, and its value is the neighbour that it joins.
//! A path is sought as a cycle through one extra vertex, numbered after the others and joined to
//! them all: an edge to it means "the path ends here".

mod branch;
mod cover;
mod cuts;
mod file;
mod obstacles;
mod propagate;

use self::branch::Preferences;
use self::cover::Cover;
use self::cuts::Cuts;
pub use self::file::{HamiltonFile, read, read_with};
use crate::{
    Context, Graph, Node, Observer, Problem, Propagation, Settings, Switches, ValueOrder,
    VariableOrder,
};

/// What to find.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// A path through every vertex. Its reverse is another solution.
    Path,
    /// A cycle through every vertex. It is one solution, whatever its start and direction.
    Cycle,
}

/// The search for a path or a cycle that visits each vertex once.
#[derive(Clone)]
pub struct Hamilton {
    cover: Cover,
    vertices: u32,
    shape: Shape,
    /// Where a path must begin, or where a cycle is written from.
    start: Option<u32>,
    /// Where a path must end.
    end: Option<u32>,
    fixed: Vec<[u32; 2]>,
    obstacle: Option<&'static str>,
    /// Whether only one direction of each path is visited.
    skips_reverses: bool,
    /// The growing end of the first fragment, and the mark before each move of it.
    tips: Vec<Tip>,
    /// The marks at which a vertex that needs two edges was branched on, and its values.
    first_edges: Vec<(usize, Vec<u32>)>,
    preferences: Preferences,
    cuts: Cuts,
}

#[derive(Clone, Copy)]
struct Tip {
    mark: u32,
    vertex: u32,
}

impl Hamilton {
    /// The paths or the cycles of a graph.
    pub fn new(graph: &Graph, shape: Shape) -> Self {
        let neighbours = |vertex| graph.neighbours(vertex).iter().copied();
        let obstacle = obstacles::find(graph, shape);
        Self::among(graph.vertices() as u32, neighbours, shape).ruled_out_by(obstacle)
    }

    /// Only those that use all these edges. There are none if one is not in the graph.
    pub fn with_fixed_edges(self, edges: &[[u32; 2]]) -> Self {
        Self { fixed: edges.to_vec(), ..self }
    }

    /// Why there is no solution, where that is known without a search.
    pub fn obstacle(&self) -> Option<&'static str> {
        self.obstacle
    }

    /// For a graph of any size, given by each vertex's neighbours in ascending order.
    pub(crate) fn among<I: Iterator<Item = u32>>(
        vertices: u32,
        neighbours: impl Fn(u32) -> I,
        shape: Shape,
    ) -> Self {
        let outside = (shape == Shape::Path).then_some(vertices);
        let cover = Cover::new(vertices + u32::from(outside.is_some()), |vertex, heads| {
            if vertex < vertices {
                heads.extend(neighbours(vertex).chain(outside));
            } else {
                heads.extend(0..vertices);
            }
        });
        Self {
            cover,
            vertices,
            shape,
            start: None,
            end: None,
            fixed: Vec::new(),
            obstacle: None,
            skips_reverses: false,
            tips: Vec::new(),
            first_edges: Vec::new(),
            preferences: Preferences::default(),
            cuts: Cuts::default(),
        }
    }

    pub(crate) fn starting_at(self, start: Option<u32>) -> Self {
        Self { start, ..self }
    }

    pub(crate) fn between(self, [start, end]: [u32; 2]) -> Self {
        Self { start: Some(start), end: Some(end), ..self }
    }

    pub(crate) fn ruled_out_by(self, obstacle: Option<&'static str>) -> Self {
        Self { obstacle, ..self }
    }

    fn is_real(&self, edge: [u32; 2]) -> bool {
        edge.iter().all(|&end| end < self.vertices)
    }

    /// The extra vertex of a path, or the first of a cycle.
    fn origin(&self) -> u32 {
        match self.shape {
            Shape::Path => self.vertices,
            Shape::Cycle => self.start.unwrap_or(0),
        }
    }

    fn has_free_ends(&self) -> bool {
        self.shape == Shape::Path && self.start.is_none() && self.vertices > 1
    }

    /// Whether the next choice is a path's first vertex. Until then nothing is deduced, since
    /// that could fix an end without saying which.
    fn awaits_start(&self) -> bool {
        self.has_free_ends() && !self.skips_reverses && self.cover.needs(self.vertices) == 2
    }

    fn is_lone_vertex(&self) -> bool {
        self.shape == Shape::Path && self.vertices == 1
    }

    fn tip(&self) -> u32 {
        self.tips.last().map_or(self.origin(), |tip| tip.vertex)
    }

    fn take(&mut self, from: u32, to: u32) {
        let tip = self.tip();
        if tip == from || tip == to {
            let vertex = self.cover.mate(if tip == from { to } else { from });
            self.tips.push(Tip { mark: self.mark() as u32, vertex });
        }
        self.cover.take(from, to);
    }

    /// Takes an edge that the question prescribes, if it can be.
    fn require(&mut self, [from, to]: [u32; 2], context: &mut Context<impl Observer>) -> bool {
        if self.cover.is_free(from, to) {
            context.force(from, to);
            self.take(from, to);
        }
        self.cover.is_taken(from, to)
    }
}

impl Problem for Hamilton {
    type Solution = Vec<u32>;

    fn switches(&self) -> Switches {
        use Propagation::{ArcConsistency, ForwardChecking, NakedSingles};
        Switches {
            variable_orders: VariableOrder::ALL,
            value_orders: ValueOrder::ALL,
            propagations: &[Propagation::None, ForwardChecking, NakedSingles, ArcConsistency],
            symmetry: self.has_free_ends(),
            restarts: true,
            shortcuts: true,
            best: Settings {
                variable_order: VariableOrder::MostConstrained,
                value_order: ValueOrder::LeastConstraining,
                propagation: ArcConsistency,
                symmetry: self.has_free_ends(),
                restarts: true,
                shortcuts: true,
                seed: 0,
            },
        }
    }

    fn start(&mut self, context: &mut Context<impl Observer>) -> bool {
        let settings = context.settings();
        self.skips_reverses = settings.symmetry;
        if settings.shortcuts && self.obstacle.is_some() {
            return false;
        }
        if self.cover.vertices() < 3 {
            return self.is_lone_vertex() && self.fixed.is_empty();
        }
        self.first_edges.clear();
        self.preferences.learn();
        let ends = [self.start.filter(|_| self.shape == Shape::Path), self.end];
        let is_alive =
            ends.into_iter().flatten().all(|end| self.require([self.vertices, end], context))
                && (0..self.fixed.len()).all(|index| {
                    self.is_real(self.fixed[index]) && self.require(self.fixed[index], context)
                })
                && (self.awaits_start() || self.propagate_everywhere(context));
        self.report_dropped(0, context);
        is_alive
    }

    fn expand(&mut self, values: &mut Vec<u32>, context: &mut Context<impl Observer>) -> Node {
        if self.cover.open() == 0 || self.is_lone_vertex() {
            return Node::Solved;
        }
        let vertex = if self.awaits_start() { self.origin() } else { self.next_vertex(context) };
        self.list_neighbours(vertex, values, context);
        if self.cover.needs(vertex) == 2 && !self.awaits_start() {
            // The last neighbour could only be the second edge.
            values.pop();
            self.first_edges.push((self.mark(), values.clone()));
        }
        Node::Branch(vertex)
    }

    fn choose(
        &mut self,
        vertex: u32,
        neighbour: u32,
        context: &mut Context<impl Observer>,
    ) -> bool {
        let mark = self.mark();
        let is_start = self.awaits_start();
        // A solution with one of the earlier edges belongs to that edge's branch.
        if let Some((_, values)) = self.first_edges.last().filter(|first| first.0 == mark) {
            for &earlier in values.iter().take_while(|&&value| value != neighbour) {
                self.cover.drop_edge(vertex, earlier);
            }
        }
        self.take(vertex, neighbour);
        let is_alive = if is_start {
            self.propagate_everywhere(context)
        } else {
            self.propagate(mark, context)
        };
        self.report_dropped(mark, context);
        is_alive
    }

    fn mark(&self) -> usize {
        self.cover.trail().len()
    }

    fn undo(&mut self, mark: usize) {
        self.cover.rewind(mark);
        while self.tips.pop_if(|tip| tip.mark as usize >= mark).is_some() {}
        while self.first_edges.pop_if(|first| first.0 > mark).is_some() {}
    }

    fn solution(&self) -> Vec<u32> {
        let origin = self.origin();
        let mut links = self.cover.links(origin);
        let Some((first, second)) = links.next().zip(links.next()) else { return vec![0] };
        match self.shape {
            Shape::Path => self.cover.walk(origin, first).take(self.vertices as usize).collect(),
            Shape::Cycle => self.cover.walk(first.max(second), origin).collect(),
        }
    }

    fn family_size(&self) -> Option<u128> {
        Some(if self.skips_reverses { 2 } else { 1 })
    }
}
