//! One search, which a worker moves on a little at a time.

use js_sys::Uint32Array;
use lexidoku_core::Count;
use lexidoku_lab::Step;
use serde::Serialize;
use serde_wasm_bindgen::preserve;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::instance::{Job, Opened};
use super::switches::Switch;
use super::watch::{Happened, Move, TreeNode, Watcher};

/// The most ruled-out values in a frame. A board with more is too large to show them.
const MOST_PRUNED: usize = 20_000;

/// What is proved of the best value, and the best so far.
#[derive(Serialize, Tsify)]
pub struct Bounds {
    lower: u32,
    upper: Option<u32>,
}

/// The solutions so far, symmetric ones included.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Tally {
    #[tsify(type = "bigint")]
    count: u128,
    is_exact: bool,
    is_over: bool,
}

/// All that the page shows of one step.
#[derive(Serialize, Tsify)]
pub struct Frame {
    last: Happened,
    steps: u64,
    nodes: u64,
    backtracks: u64,
    prunings: u64,
    solutions: u64,
    tally: Tally,
    depth: usize,
    /// The most cells, vertices, edges or moves that were ever decided at once.
    furthest: usize,
    /// Pairs of variable and value.
    #[serde(with = "preserve")]
    set: Uint32Array,
    #[serde(with = "preserve")]
    pruned: Uint32Array,
    /// The solution at this step, or at the end the last one. Else the best so far, or nothing.
    #[serde(with = "preserve")]
    answer: Uint32Array,
    tree: Vec<TreeNode>,
    bounds: Option<Bounds>,
    clique: Vec<u32>,
    palette: u32,
    /// The vertices that this round leaves out.
    aside: Vec<u32>,
    /// Why there is no solution, where that needs no search.
    obstacle: Option<String>,
}

/// A search, watched.
#[wasm_bindgen]
pub struct Run {
    opened: Opened,
    watcher: Watcher,
    state: Step,
    solution: Vec<u32>,
}

#[wasm_bindgen]
impl Run {
    /// Throws where the instance is past a limit.
    #[wasm_bindgen(constructor)]
    pub fn new(job: Ts<Job>) -> Result<Self, JsError> {
        let job = job.to_rust()?;
        let (opened, watcher) = (job.open()?, Watcher::new(job.outside()));
        Ok(Self { opened, watcher, state: Step::Paused, solution: Vec::new() })
    }

    /// Every switch, with what it is set to.
    pub fn switches(&self) -> Result<Vec<Ts<Switch>>, JsError> {
        Ok(self.opened.switches.iter().map(Tsify::into_ts).collect::<Result<_, _>>()?)
    }

    /// The steps taken.
    #[wasm_bindgen(getter)]
    pub fn steps(&self) -> f64 {
        self.opened.search.counters().steps as f64
    }

    /// Whether it has gone beyond this step, or beyond this solution.
    #[wasm_bindgen(js_name = isPast)]
    pub fn is_past(&self, step: f64, solution: f64) -> bool {
        let left = self.opened.search.counters().solutions - u64::from(self.state == Step::Found);
        self.steps() > step || left as f64 >= solution
    }

    /// Whether it is at this step, at this solution, or at the end.
    #[wasm_bindgen(js_name = isAt)]
    pub fn is_at(&self, step: f64, solution: f64) -> bool {
        let solutions = self.opened.search.counters().solutions as f64;
        self.steps() >= step || solutions >= solution || self.state == Step::Finished
    }

    /// Takes from one to `budget` steps, and halts at a solution.
    pub fn advance(&mut self, budget: u32) {
        let search = &mut self.opened.search;
        // The last step is taken alone, to learn what it did.
        self.state = search.run(budget.saturating_sub(1).into(), &mut self.watcher);
        if self.state == Step::Paused {
            self.watcher.begin_step(Move::Busy);
            self.state = search.run(1, &mut self.watcher);
        }
        match self.state {
            Step::Found => self.solution = search.solution(),
            Step::Finished => self.watcher.begin_step(Move::Finished),
            Step::Paused => {}
        }
    }

    /// Counts, unwatched, for about `budget` steps. Returns whether the count is over.
    pub fn count(&mut self, budget: u32) -> bool {
        self.state = match self.opened.count {
            Some(_) => Step::Finished,
            None => self.opened.search.run_counting(budget.into()),
        };
        self.state == Step::Finished
    }

    /// The count so far.
    pub fn tally(&self) -> Result<Ts<Tally>, JsError> {
        Ok(self.counted().into_ts()?)
    }

    /// The current step.
    pub fn frame(&self) -> Result<Ts<Frame>, JsError> {
        let (search, watcher) = (&self.opened.search, &self.watcher);
        let (counters, colours) = (search.counters(), search.colours());
        let pruned = &watcher.pruned[watcher.pruned.len().saturating_sub(MOST_PRUNED)..];
        let answer = if self.state == Step::Paused { &search.best() } else { &self.solution };
        let frame = Frame {
            last: watcher.step.clone(),
            steps: counters.steps,
            nodes: counters.nodes,
            backtracks: counters.backtracks,
            prunings: counters.prunings,
            solutions: counters.solutions,
            tally: self.counted(),
            depth: watcher.depth(),
            furthest: watcher.furthest,
            set: watcher.set.as_flattened().into(),
            pruned: pruned.as_flattened().into(),
            answer: answer.as_slice().into(),
            tree: watcher.tree.iter().cloned().collect(),
            bounds: search.bounds().map(|known| Bounds { lower: known.lower, upper: known.upper }),
            clique: colours.clique.to_vec(),
            palette: colours.palette,
            aside: colours.aside.to_vec(),
            obstacle: self.opened.obstacle.clone(),
        };
        Ok(frame.into_ts()?)
    }

    fn counted(&self) -> Tally {
        let counted = self.opened.count.unwrap_or_else(|| self.opened.search.count());
        let (Count::Exact(count) | Count::AtLeast(count)) = counted;
        let is_exact = matches!(counted, Count::Exact(_));
        Tally { count, is_exact, is_over: self.state == Step::Finished }
    }
}
