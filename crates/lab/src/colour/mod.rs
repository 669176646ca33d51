//! Graph colouring. A variable is a vertex from 0, and a value is a colour from 1.
//!
//! Without shortcuts, the fewest colours are found by descent: each colouring starts a round with
//! one colour less. With them, the rounds rise from the lower bound, each on the graph's core,
//! while a tabu search brings the upper bound down. Where the bounds meet, a last round visits the
//! colourings of the whole graph, the known one first.

mod bound;
mod greedy;
mod kernel;
mod tabu;

use std::sync::Arc;

use bound::Cliques;
use kernel::Kernel;
use tabu::Tabu;

use crate::network::{self, Demand, Group, Network};
use crate::{Bounds, Context, Graph, Node, Observer, Problem, Settings, Switches, VariableOrder};

/// The most vertices times colours, which bounds the memory of a search.
const MAX_CHOICES: u64 = 32_000_000;

/// How many colours there are to use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colours {
    /// As few as can be: the solutions are the colourings with the chromatic number.
    Fewest,
    /// The colours from 1 to this, of which a solution need not use all.
    AtMost(u32),
}

/// The search would need too much memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{vertices} vertices times {colours} colours is past the limit of 32,000,000")]
pub struct TooLarge {
    vertices: usize,
    colours: u32,
}

/// What a round is for.
#[derive(Clone, Debug)]
enum Round {
    /// Its colourings are the solutions. It may be led to the best known one first.
    Answer { is_led: bool },
    /// It looks for any colouring of the whole graph.
    Descent,
    /// It looks for any colouring of the core.
    Core {
        kernel: Arc<Kernel>,
        /// The mark at which only untouched components were left. If they fail, so does the round.
        floor: usize,
        has_failed: bool,
    },
}

/// A graph to colour so that neighbours differ. Its symmetry is renaming the colours.
#[derive(Clone, Debug)]
pub struct Colouring {
    graph: Arc<Graph>,
    colours: Colours,
    cliques: Arc<Cliques>,
    switches: Switches,
    lower: u32,
    /// The best colouring so far, with the colours 1 to `upper`. At first it is a greedy one.
    best: Vec<u32>,
    upper: u32,
    has_improved: bool,
    tabu: Option<Tabu>,
    round: Round,
    /// The number of colours in this round.
    palette: u32,
    /// Whether the next tree begins a new round; a restart does not.
    needs_plan: bool,
    network: Network,
    breaks_symmetry: bool,
}

impl Colouring {
    /// The problem of colouring `graph`.
    pub fn new(graph: &Graph, colours: Colours) -> Result<Self, TooLarge> {
        let order = greedy::densest_first(graph);
        let mut best = vec![0; graph.vertices()];
        greedy::fill(graph, order.iter().copied(), &mut best);
        let upper = greedy::close_gaps(&mut best);
        let most = match colours {
            Colours::Fewest => upper,
            Colours::AtMost(most) => most,
        };
        if graph.vertices().max(1) as u64 * u64::from(most) > MAX_CHOICES {
            return Err(TooLarge { vertices: graph.vertices(), colours: most });
        }
        let cliques = Cliques::find(graph, &order);
        let switches = network::switches(graph.vertices(), most as usize);
        let settings = Settings { symmetry: true, shortcuts: true, ..switches.best };
        let graph = Arc::new(graph.clone());
        Ok(Self {
            network: Network::new(Arc::clone(&graph), 0),
            graph,
            colours,
            lower: cliques.largest().len() as u32,
            cliques: Arc::new(cliques),
            switches: Switches { symmetry: true, shortcuts: true, best: settings, ..switches },
            best,
            upper,
            has_improved: false,
            tabu: None,
            round: Round::Descent,
            palette: 0,
            needs_plan: true,
            breaks_symmetry: false,
        })
    }

    /// The largest clique that was found: vertices that are all neighbours, so a lower bound.
    pub fn clique(&self) -> &[u32] {
        self.cliques.largest()
    }

    /// The number of colours in the current round.
    pub fn palette(&self) -> u32 {
        self.palette
    }

    /// The vertices that the current round leaves out, to be coloured after the rest.
    pub fn set_aside(&self) -> &[u32] {
        match &self.round {
            Round::Core { kernel, .. } => &kernel.removed,
            _ => &[],
        }
    }

    /// The number of colours that the solutions may use, as far as is known.
    fn goal(&self) -> u32 {
        match self.colours {
            Colours::Fewest => self.lower,
            Colours::AtMost(most) => most,
        }
    }

    /// The next round, and its number of colours.
    fn plan(&self, shortcuts: bool) -> (Round, u32) {
        let goal = self.goal();
        if self.upper <= goal {
            return (Round::Answer { is_led: shortcuts || self.has_improved }, goal);
        }
        if shortcuts {
            let kernel = Arc::new(Kernel::new(&self.graph, goal));
            return (Round::Core { kernel, floor: 0, has_failed: false }, goal);
        }
        // The descent begins with as many colours as the greedy colouring, to find its own.
        let palette = self.upper - u32::from(self.has_improved);
        if self.colours == Colours::Fewest && palette > goal {
            return (Round::Descent, palette);
        }
        (Round::Answer { is_led: false }, goal)
    }

    fn build_network(&self, shortcuts: bool) -> Network {
        let palette = self.palette;
        let (graph, cliques, removed) = match &self.round {
            Round::Core { kernel, .. } => (&kernel.core, &kernel.cliques, &kernel.removed[..]),
            _ => (&self.graph, &*self.cliques, &[][..]),
        };
        let mut network = Network::new(Arc::clone(graph), palette);
        removed.iter().for_each(|&vertex| network.leave_out(vertex));
        if shortcuts {
            cliques.largest().iter().for_each(|&vertex| network.lead_with(vertex));
        }
        // A clique that needs every colour is a sudoku's house. Smaller ones seldom repay the work.
        if cliques.largest().len() == palette as usize && (3..=64).contains(&palette) {
            for members in cliques.all() {
                network.add_group(Group {
                    members: members.clone(),
                    demand: Demand::Differ { sum: None },
                });
            }
        }
        network
    }

    fn record(&mut self, mut colouring: Vec<u32>) {
        let used = greedy::close_gaps(&mut colouring);
        if used <= self.upper {
            (self.best, self.upper, self.has_improved) = (colouring, used, true);
        }
    }

    fn end_round(&mut self) -> Node {
        self.needs_plan = true;
        Node::Improved
    }

    /// Gives the tabu search a turn, if one is due.
    fn try_tabu(&mut self, context: &mut Context<impl Observer>) -> Option<Node> {
        let tabu = self.tabu.as_mut().filter(|tabu| tabu.is_due(context))?;
        if let Some(colouring) = tabu.better(&self.graph, &self.best, self.upper, context) {
            self.record(colouring);
        }
        Some(if self.upper <= self.goal() { self.end_round() } else { Node::Busy })
    }

    /// Moves to the front the colour that follows the best colouring, up to renaming.
    fn lead(&self, vertex: u32, values: &mut [u32]) {
        let class = |vertex: u32| self.best[vertex as usize];
        let user = |&colour: &u32| self.network.first_user(colour).map(class);
        let same = values.iter().position(|colour| user(colour) == Some(class(vertex)));
        if let Some(place) =
            same.or_else(|| values.iter().position(|colour| user(colour).is_none()))
        {
            values[..=place].rotate_right(1);
        }
    }
}

impl Problem for Colouring {
    /// Each vertex's colour, from 1.
    type Solution = Vec<u32>;

    fn switches(&self) -> Switches {
        self.switches
    }

    fn start(&mut self, context: &mut Context<impl Observer>) -> bool {
        let Settings { shortcuts, symmetry, seed, .. } = context.settings();
        if shortcuts && context.counters.steps == 0 && self.upper > self.goal() {
            self.lower = self.lower.max(bound::mycielski(&self.graph));
            self.tabu = Tabu::new(self.graph.vertices(), self.upper, seed);
        }
        if std::mem::take(&mut self.needs_plan) {
            (self.round, self.palette) = self.plan(shortcuts);
            self.network = self.build_network(shortcuts);
            context.spend(self.graph.edge_count());
        }
        if let Round::Core { floor, has_failed, .. } = &mut self.round {
            (*floor, *has_failed) = (0, false);
        }
        self.breaks_symmetry = symmetry;
        !(shortcuts && self.lower > self.goal()) && self.network.start(context)
    }

    fn expand(&mut self, values: &mut Vec<u32>, context: &mut Context<impl Observer>) -> Node {
        if let Round::Core { .. } = self.round
            && let Some(node) = self.try_tabu(context)
        {
            return node;
        }
        let node = self.network.expand(values, context);
        let is_new = self.upper > self.goal();
        match (node, &mut self.round) {
            (Node::Branch(vertex), Round::Answer { is_led: true }) => self.lead(vertex, values),
            (Node::Branch(vertex), Round::Core { floor, .. }) => {
                let order = context.settings().variable_order;
                if order == VariableOrder::MostConstrained && self.network.is_untouched(vertex) {
                    *floor = self.network.mark();
                }
            }
            (Node::Solved, Round::Answer { .. }) if is_new => {
                self.record(self.solution());
            }
            (Node::Solved, Round::Descent) => {
                self.record(self.solution());
                return self.end_round();
            }
            (Node::Solved, Round::Core { kernel, .. }) => {
                let mut colouring: Vec<_> = self.network.values().collect();
                greedy::fill(&self.graph, kernel.removed.iter().rev().copied(), &mut colouring);
                self.record(colouring);
                return self.end_round();
            }
            _ => {}
        }
        node
    }

    fn choose(&mut self, vertex: u32, colour: u32, context: &mut Context<impl Observer>) -> bool {
        self.network.choose(vertex, colour, context)
            && !matches!(self.round, Round::Core { has_failed: true, .. })
    }

    fn mark(&self) -> usize {
        self.network.mark()
    }

    fn undo(&mut self, mark: usize) {
        if let Round::Core { floor, has_failed, .. } = &mut self.round {
            *has_failed |= mark < *floor;
        }
        self.network.undo(mark);
    }

    fn solution(&self) -> Vec<u32> {
        self.network.values().collect()
    }

    fn family_size(&self) -> Option<u128> {
        if self.breaks_symmetry { self.network.renamings() } else { Some(1) }
    }

    fn next_round(&mut self) -> bool {
        self.lower = self.lower.max(self.palette + 1);
        self.needs_plan = true;
        self.colours == Colours::Fewest
    }

    fn is_last_round(&self) -> bool {
        matches!(self.round, Round::Answer { .. })
            && (self.colours != Colours::Fewest || self.upper <= self.goal())
    }

    fn best(&self) -> Option<Vec<u32>> {
        self.bounds()?.upper.map(|_| self.best.clone())
    }

    fn bounds(&self) -> Option<Bounds> {
        let is_allowed = self.colours == Colours::Fewest || self.upper <= self.goal();
        Some(Bounds { lower: self.lower, upper: is_allowed.then_some(self.upper) })
    }
}
