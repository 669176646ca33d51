//! The five problems as the page gives them, behind one type of search.

use lexidoku_core::{Count, Puzzle};
use lexidoku_lab::colour::{Colouring, Colours};
use lexidoku_lab::hamilton::{Hamilton, Shape};
use lexidoku_lab::knight::{Board, Knight};
use lexidoku_lab::maze::{Goal, Moves, Rat};
use lexidoku_lab::sudoku::Sudoku;
use lexidoku_lab::{Bounds, Counters, Graph, Problem, Search, Step};
use serde::Deserialize;
use tsify::Tsify;
use wasm_bindgen::JsError;

use super::data::SudokuBoard;
use super::maze::MazeMap;
use super::switches::{Choices, Switch};
use super::watch::Watcher;

/// A problem to solve.
#[derive(Deserialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Instance {
    Sudoku {
        board: SudokuBoard,
    },
    /// Without `colours`, the fewest are sought.
    Colour {
        vertices: usize,
        edges: Vec<u32>,
        colours: Option<u32>,
    },
    Hamilton {
        vertices: usize,
        edges: Vec<u32>,
        fixed: Vec<u32>,
        cycle: bool,
    },
    Knight {
        rows: usize,
        columns: usize,
        start: Option<u32>,
        closed: bool,
    },
    #[serde(rename_all = "camelCase")]
    Maze {
        map: MazeMap,
        four_ways: bool,
        shortest: bool,
    },
}

/// A problem, and how to search it.
#[derive(Deserialize, Tsify)]
pub struct Job {
    instance: Instance,
    choices: Choices,
    seed: u32,
    /// Which of how many shares of the tree.
    #[tsify(optional)]
    share: Option<[u32; 2]>,
}

/// A search with all that is known before it starts.
pub struct Opened {
    pub search: Box<dyn AnySearch>,
    pub switches: Vec<Switch>,
    /// Why there is no solution.
    pub obstacle: Option<String>,
    /// This share of the count, where it needs no search.
    pub count: Option<Count>,
}

impl Job {
    pub fn open(&self) -> Result<Opened, JsError> {
        let shape = |is_closed| if is_closed { Shape::Cycle } else { Shape::Path };
        match self.instance {
            Instance::Sudoku { ref board } => {
                let puzzle = board.puzzle()?;
                self.search(clash(&puzzle).as_deref(), Sudoku::new(&puzzle))
            }
            Instance::Colour { vertices, ref edges, colours } => {
                let graph = Graph::new(vertices, edges.as_chunks().0)?;
                let colours = colours.map_or(Colours::Fewest, Colours::AtMost);
                self.search(None, Colouring::new(&graph, colours)?)
            }
            Instance::Hamilton { vertices, ref edges, ref fixed, cycle } => {
                let graph = Graph::new(vertices, edges.as_chunks().0)?;
                let problem =
                    Hamilton::new(&graph, shape(cycle)).with_fixed_edges(fixed.as_chunks().0);
                self.search(problem.obstacle(), problem)
            }
            Instance::Knight { rows, columns, start, closed } => {
                let problem = Knight::new(Board::new(rows, columns)?, start, shape(closed))?;
                self.search(problem.obstacle(), problem)
            }
            Instance::Maze { ref map, four_ways, shortest } => {
                let moves = if four_ways { Moves::Four } else { Moves::RightDown };
                let goal = if shortest { Goal::Shortest } else { Goal::Any };
                let problem = Rat::new(map.maze()?, moves, goal);
                self.search(problem.obstacle(), problem)
            }
        }
    }

    /// The number of the extra vertex through which a path is sought as a cycle.
    pub fn outside(&self) -> Option<u32> {
        match self.instance {
            Instance::Hamilton { vertices, .. } => Some(vertices as u32),
            Instance::Knight { rows, columns, .. } => Some((rows * columns) as u32),
            _ => None,
        }
    }

    fn search(
        &self,
        obstacle: Option<&str>,
        problem: impl Shown + 'static,
    ) -> Result<Opened, JsError> {
        let (settings, switches) = self.choices.resolve(problem.switches(), self.seed);
        let [index, of] = self.share.unwrap_or([0, 1]);
        let count = self
            .share
            .and_then(|_| obstacle.map(|_| Count::Exact(0)).or_else(|| problem.count_at_once()));
        Ok(Opened {
            search: Box::new(Search::with_settings(problem, settings)?.share(index, of)),
            switches,
            obstacle: obstacle.map(str::to_owned),
            count: count.map(|count| if index == 0 { count } else { Count::Exact(0) }),
        })
    }
}

fn clash(puzzle: &Puzzle) -> Option<String> {
    puzzle.clashes().first().map(|clash| format!("the givens clash in {}", clash.house))
}

/// What the page shows of a colouring's current round.
#[derive(Default)]
pub struct ColourRound<'a> {
    pub clique: &'a [u32],
    pub palette: u32,
    pub aside: &'a [u32],
}

/// What only some problems can tell.
trait Shown: Problem<Solution: IntoIterator<Item: Into<u32>>> {
    fn colours(&self) -> ColourRound<'_> {
        ColourRound::default()
    }

    fn count_at_once(&self) -> Option<Count> {
        None
    }
}

impl Shown for Sudoku {}
impl Shown for Hamilton {}
impl Shown for Knight {}

impl Shown for Colouring {
    fn colours(&self) -> ColourRound<'_> {
        ColourRound { clique: self.clique(), palette: self.palette(), aside: self.set_aside() }
    }
}

impl Shown for Rat {
    fn count_at_once(&self) -> Option<Count> {
        self.count_by_sums()
    }
}

/// A [`Search`] of any problem.
pub trait AnySearch {
    fn run(&mut self, budget: u64, watcher: &mut Watcher) -> Step;
    fn run_counting(&mut self, budget: u64) -> Step;
    fn counters(&self) -> Counters;
    fn count(&self) -> Count;
    fn solution(&self) -> Vec<u32>;
    fn best(&self) -> Vec<u32>;
    fn bounds(&self) -> Option<Bounds>;
    fn colours(&self) -> ColourRound<'_>;
}

impl<P: Shown> AnySearch for Search<P> {
    fn run(&mut self, budget: u64, watcher: &mut Watcher) -> Step {
        self.run(budget, watcher)
    }

    fn run_counting(&mut self, budget: u64) -> Step {
        self.run_counting(budget)
    }

    fn counters(&self) -> Counters {
        self.counters()
    }

    fn count(&self) -> Count {
        self.count()
    }

    fn solution(&self) -> Vec<u32> {
        self.problem().solution().into_iter().map(Into::into).collect()
    }

    fn best(&self) -> Vec<u32> {
        self.problem().best().into_iter().flatten().map(Into::into).collect()
    }

    fn bounds(&self) -> Option<Bounds> {
        self.problem().bounds()
    }

    fn colours(&self) -> ColourRound<'_> {
        self.problem().colours()
    }
}
