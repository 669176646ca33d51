//! The driver: depth-first search on an explicit stack, one step at a time.

use lexidoku_core::Count;

use crate::random::Random;
use crate::{Context, Counters, Event, Node, Observer, Problem, Settings, SwitchError};

/// The turns of a problem's loops that cost as much of a budget as one step.
const TURNS_PER_STEP: u64 = 64;
/// The dead ends before the first restart. Later trees get multiples, by Luby's sequence.
const RESTART_UNIT: u64 = 32;
/// The tree is dealt out where it could be this many nodes wide for each share.
const WIDTH_PER_SHARE: u32 = 2048;

/// Where a search stands after some steps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// It is at a solution, which [`Problem::solution`] gives. It can go on to the next.
    Found,
    /// It has visited every solution; if there was none, that is now proved.
    Finished,
    /// It has more to do. This never means "no solution".
    Paused,
}

/// What the next step does.
#[derive(Clone, Copy, Debug)]
enum Phase {
    /// Begins a tree, announced by this event.
    Start(Event),
    Descend,
    /// Tries the next value of the top frame.
    Sibling,
    Retreat,
    Finished,
}

/// A node with children. Its untried values are `untried[first..]`, the next one last.
#[derive(Clone, Debug)]
struct Frame {
    variable: u32,
    /// The product of the numbers of values, from the root to here.
    width: u32,
    first: usize,
    mark: usize,
    random: Random,
}

/// One of several parts of a tree. The subtrees at a certain width are dealt out in turn.
#[derive(Clone, Copy, Debug)]
struct Share {
    index: u32,
    of: u32,
    /// Whose the next subtree is; `None` while the tree may not be the one with the solutions.
    turn: Option<u32>,
}

/// A search of one problem. It is deterministic: to step back, replay a new one or a clone.
#[derive(Clone, Debug)]
pub struct Search<P> {
    problem: P,
    settings: Settings,
    phase: Phase,
    frames: Vec<Frame>,
    untried: Vec<u32>,
    listed: Vec<u32>,
    random: Random,
    counters: Counters,
    work: u64,
    dead_ends: u64,
    /// `None` once it has overflowed.
    count: Option<u128>,
    share: Option<Share>,
}

impl<P: Problem> Search<P> {
    /// A search with the problem's best settings.
    pub fn new(problem: P) -> Self {
        Self {
            settings: problem.switches().best,
            problem,
            phase: Phase::Start(Event::Round),
            frames: Vec::new(),
            untried: Vec::new(),
            listed: Vec::new(),
            random: Random::new(0),
            counters: Counters::default(),
            work: 0,
            dead_ends: 0,
            count: Some(0),
            share: None,
        }
    }

    /// A search with other settings, all of which must apply to the problem.
    pub fn with_settings(problem: P, settings: Settings) -> Result<Self, SwitchError> {
        problem.switches().check(&settings)?;
        Ok(Self { settings, ..Self::new(problem) })
    }

    /// Limits a new search to one of `of` shares, which between them visit each solution once.
    ///
    /// # Panics
    /// If `index` is not below `of`, or the search has begun.
    pub fn share(mut self, index: u32, of: u32) -> Self {
        assert!(index < of && self.counters.steps == 0, "a share of a new search, below `of`");
        self.share = (of > 1).then_some(Share { index, of, turn: None });
        self
    }

    /// The problem, in the state of the current node.
    pub fn problem(&self) -> &P {
        &self.problem
    }

    /// What the search has done so far.
    pub fn counters(&self) -> Counters {
        self.counters
    }

    /// The choices that lead to the current node.
    pub fn depth(&self) -> usize {
        self.frames.len() - usize::from(self.is_between_children())
    }

    /// The solutions so far, symmetric ones included. Exact once finished, unless past `u128`.
    pub fn count(&self) -> Count {
        match (self.count, self.phase) {
            (Some(count), Phase::Finished) => Count::Exact(count),
            (count, _) => Count::AtLeast(count.unwrap_or(u128::MAX)),
        }
    }

    /// Steps until a solution, the end, or the end of the budget: at most `budget` steps, and
    /// fewer if they are slow. Where a search pauses changes nothing that it does.
    pub fn run(&mut self, budget: u64, observer: &mut impl Observer) -> Step {
        let end = self.spent().saturating_add(budget);
        let mut step = Step::Paused;
        while step == Step::Paused && self.spent() < end {
            step = self.step(observer);
        }
        step
    }

    /// Takes one step: begins a tree, makes a choice, takes one back, or meets a leaf.
    pub fn step(&mut self, observer: &mut impl Observer) -> Step {
        match self.phase {
            Phase::Finished => return Step::Finished,
            Phase::Start(event) => self.start(event, observer),
            Phase::Descend => return self.descend(observer),
            Phase::Sibling => self.try_next(observer),
            Phase::Retreat => self.retreat(observer),
        }
        self.counters.steps += 1;
        if matches!(self.phase, Phase::Finished) { Step::Finished } else { Step::Paused }
    }

    /// The budget used so far.
    pub(crate) fn spent(&self) -> u64 {
        self.counters.steps + self.work / TURNS_PER_STEP
    }

    fn is_between_children(&self) -> bool {
        matches!(self.phase, Phase::Sibling | Phase::Start(Event::Restart))
    }

    fn lend<'a, O>(&'a mut self, observer: &'a mut O) -> (&'a mut P, Context<'a, O>) {
        let Self { problem, settings, counters, random, work, .. } = self;
        (problem, Context { settings, counters, random, work, observer })
    }

    fn start(&mut self, event: Event, observer: &mut impl Observer) {
        self.frames.clear();
        self.untried.clear();
        self.problem.undo(0);
        self.dead_ends = 0;
        self.counters.restarts += u64::from(event == Event::Restart);
        self.random = Random::new(self.settings.seed).fork(self.counters.restarts);
        observer.see(event);
        let (problem, mut context) = self.lend(observer);
        let is_alive = problem.start(&mut context);
        if self.problem.is_last_round() {
            self.begin_dealing();
        }
        self.enter(is_alive, observer);
    }

    fn enter(&mut self, is_alive: bool, observer: &mut impl Observer) {
        self.phase = if is_alive { Phase::Descend } else { Phase::Retreat };
        if is_alive {
            observer.see_alive();
        } else {
            self.dead_ends += 1;
            observer.see(Event::DeadEnd);
        }
    }

    fn descend(&mut self, observer: &mut impl Observer) -> Step {
        self.counters.steps += 1;
        let mut values = std::mem::take(&mut self.listed);
        values.clear();
        let (problem, mut context) = self.lend(observer);
        let node = problem.expand(&mut values, &mut context);
        self.listed = values;
        match node {
            Node::Branch(variable) if !self.listed.is_empty() => self.branch(variable, observer),
            Node::Branch(_) | Node::DeadEnd => self.enter(false, observer),
            Node::Solved => return self.accept(observer),
            Node::Improved => {
                observer.see(Event::Improved);
                self.phase = Phase::Start(Event::Round);
            }
            Node::Busy => {}
        }
        Step::Paused
    }

    fn branch(&mut self, variable: u32, observer: &mut impl Observer) {
        let width = self.width().saturating_mul(self.listed.len() as u32);
        if !self.is_past_deal(self.width()) && self.is_past_deal(width) && !self.deal() {
            self.phase = Phase::Retreat;
            return;
        }
        let (first, mark) = (self.untried.len(), self.problem.mark());
        self.frames.push(Frame { variable, width, first, mark, random: self.random });
        self.untried.extend(self.listed.iter().rev());
        self.try_next(observer);
    }

    fn try_next(&mut self, observer: &mut impl Observer) {
        let (Some(frame), Some(value)) = (self.frames.last(), self.untried.pop()) else {
            unreachable!("only a frame with an untried value is asked for one")
        };
        let variable = frame.variable;
        self.random = frame.random.fork(value.into());
        self.counters.nodes += 1;
        observer.see(Event::Try { variable, value });
        let (problem, mut context) = self.lend(observer);
        let is_alive = problem.choose(variable, value, &mut context);
        self.enter(is_alive, observer);
    }

    fn retreat(&mut self, observer: &mut impl Observer) {
        let Some(frame) = self.frames.last() else { return self.end_round() };
        self.problem.undo(frame.mark);
        self.counters.backtracks += 1;
        observer.see(Event::Back);
        if self.untried.len() == frame.first {
            self.frames.pop();
        } else if self.is_restart_due() {
            self.phase = Phase::Start(Event::Restart);
        } else {
            self.phase = Phase::Sibling;
        }
    }

    fn end_round(&mut self) {
        self.phase = Phase::Finished;
        if self.counters.solutions == 0 && !self.is_dealing() {
            self.problem.undo(0);
            if self.problem.next_round() {
                self.phase = Phase::Start(Event::Round);
            }
        }
    }

    fn accept(&mut self, observer: &mut impl Observer) -> Step {
        if self.share.is_some() && !self.is_dealing() {
            // Every share has now learnt which round has the solutions, and they can part.
            self.begin_dealing();
            self.phase = Phase::Start(Event::Round);
            return Step::Paused;
        }
        self.phase = Phase::Retreat;
        if !self.is_past_deal(self.width()) && !self.deal() {
            return Step::Paused;
        }
        self.counters.solutions += 1;
        let family = self.problem.family_size();
        self.count = self.count.zip(family).and_then(|(count, more)| count.checked_add(more));
        observer.see(Event::Solution);
        Step::Found
    }

    /// The tree that yields a solution is searched to its end, so none is visited twice.
    fn is_restart_due(&self) -> bool {
        self.settings.restarts
            && self.counters.solutions == 0
            && !self.is_dealing()
            && self.dead_ends >= RESTART_UNIT * luby(self.counters.restarts + 1)
    }

    fn width(&self) -> u32 {
        self.frames.last().map_or(1, |frame| frame.width)
    }

    fn begin_dealing(&mut self) {
        if let Some(share) = &mut self.share {
            share.turn = Some(0);
        }
    }

    fn is_dealing(&self) -> bool {
        self.share.is_some_and(|share| share.turn.is_some())
    }

    fn is_past_deal(&self, width: u32) -> bool {
        self.share.is_some_and(|share| width >= share.of.saturating_mul(WIDTH_PER_SHARE))
    }

    /// Deals out the current node, and says whether it fell to this share.
    fn deal(&mut self) -> bool {
        let Some(Share { index, of, turn: Some(turn) }) = &mut self.share else { return true };
        std::mem::replace(turn, (*turn + 1) % *of) == *index
    }
}

/// Term `place` of 1, 1, 2, 1, 1, 2, 4, ... It has no bound, so some tree is searched to its end.
fn luby(mut place: u64) -> u64 {
    while !(place + 1).is_power_of_two() {
        place -= (1 << place.ilog2()) - 1;
    }
    place.div_ceil(2)
}
