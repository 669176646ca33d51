//! Runs a search in every lane of the boards.
//!
//! A lane keeps one saved board and the guesses made since. It backtracks by restoring the board
//! and replaying them, as a stack of boards cannot be indexed lane by lane. When the puzzles run
//! out, idle lanes take over untried branches from busy ones.

use fearless_simd::{Simd, prelude::*, u8x64};

use super::boards::{Bits, Lane, LaneBoards, Placement, Standing};
use super::choose::{cells_to_guess, first_open_cells};
use super::{Record, Solutions};
use crate::digits::bits;
use crate::host::{Host, Progress, Stopped, check_in};
use crate::{Direction, Puzzle};

/// A puzzle that needs more guesses is left to the search that learns from its failures.
const GUESS_LIMIT: u32 = 4096;
/// The same for a search in order, which no other lane can help with.
const ORDERED_GUESS_LIMIT: u32 = 64;
/// Decisions cost about a round, so they wait until this many lanes in a hundred need one.
const WAITING_PERCENT: usize = 45;
const ROUNDS_PER_CHECK_IN: usize = 512;

#[derive(Clone, Copy)]
struct Guess {
    cell: u8,
    /// The candidates that this branch takes from the cell.
    removed: u16,
    /// The candidates that it leaves.
    kept: u16,
    /// Whether the opposite branch is still to be tried.
    pending: bool,
}

impl Guess {
    fn opposite(self) -> Self {
        Self { removed: self.kept, kept: self.removed, pending: false, ..self }
    }
}

/// What one lane is searching.
#[derive(Clone, Default)]
struct Task {
    puzzle: usize,
    guesses: Vec<Guess>,
    /// How many of the guesses the saved board includes, while any later one is pending.
    saved: usize,
    pending: usize,
}

impl Task {
    /// Turns to the latest untried branch, if there is one.
    fn backtrack(&mut self) -> bool {
        while self.pending > 0
            && let Some(guess) = self.guesses.pop()
        {
            if guess.pending {
                self.guesses.push(guess.opposite());
                self.pending -= 1;
                return true;
            }
        }
        false
    }

    /// Hands over the earliest untried branch, which is likely the largest.
    fn give_away(&mut self, thief: &mut Self) {
        let Some(depth) = self.guesses.iter().position(|guess| guess.pending) else { return };
        self.guesses[depth].pending = false;
        self.pending -= 1;
        thief.start(self.puzzle);
        thief.guesses.extend_from_slice(&self.guesses[..depth]);
        thief.guesses.push(self.guesses[depth].opposite());
    }

    fn start(&mut self, puzzle: usize) {
        self.guesses.clear();
        (self.puzzle, self.saved, self.pending) = (puzzle, 0, 0);
    }
}

struct Lanes<'a, S: Simd> {
    puzzles: &'a [Puzzle],
    records: &'a mut [Record],
    /// The order in which to fill the cells, where the first solution is wanted.
    order: Option<Direction>,
    unstarted: std::ops::Range<usize>,
    boards: Box<LaneBoards<S>>,
    tasks: Vec<Task>,
    busy: Bits<S>,
    /// Room for a list of lanes.
    chosen: Vec<Lane>,
    placements: Vec<Placement>,
    /// Guesses that leave several candidates.
    exclusions: Vec<(Lane, Guess)>,
}

/// Searches every puzzle whose record is not yet closed.
#[inline(always)]
pub(super) fn search<S: Simd>(
    simd: S,
    puzzles: &[Puzzle],
    records: &mut [Record],
    order: Option<Direction>,
    host: &dyn Host,
) -> Result<(), Stopped> {
    let boards = LaneBoards::new(simd);
    let (none, tasks) = (boards.none, vec![Task::default(); Bits::<S>::LEN * 64]);
    let mut lanes = Lanes {
        puzzles,
        records,
        order,
        unstarted: 0..puzzles.len(),
        boards,
        tasks,
        busy: none,
        chosen: Vec::new(),
        placements: Vec::new(),
        exclusions: Vec::new(),
    };
    let mut standing = Standing { dead: none, stalled: none, open: none };
    let mut rounds = 0usize;
    loop {
        lanes.decide(&standing);
        let busy = population::<S>(lanes.busy);
        if busy == 0 {
            return Ok(());
        }
        let mut dead = none;
        loop {
            standing = lanes.boards.round();
            dead |= standing.dead;
            rounds += 1;
            if rounds.is_multiple_of(ROUNDS_PER_CHECK_IN) {
                check_in(host, Progress::default())?;
            }
            if population::<S>((dead | standing.stalled) & lanes.busy) * 100
                >= busy * WAITING_PERCENT
            {
                break;
            }
        }
        standing.dead = dead & lanes.busy;
        standing.stalled &= lanes.busy & !dead;
    }
}

#[inline(always)]
fn population<S: Simd>(lanes: Bits<S>) -> usize {
    lanes.as_slice().iter().map(|word| word.count_ones() as usize).sum()
}

impl<S: Simd> Lanes<'_, S> {
    /// Lists these lanes in `self.chosen`.
    #[inline(always)]
    fn choose(&mut self, lanes: Bits<S>) {
        self.chosen.clear();
        for (word, &set) in lanes.as_slice().iter().enumerate() {
            self.chosen.extend(bits(set).map(|bit| Lane(word * 64 + bit)));
        }
    }

    #[inline(always)]
    fn decide(&mut self, standing: &Standing<S>) {
        let (solved, guessing) =
            (standing.stalled & !standing.open, standing.stalled & standing.open);
        self.record_solutions(solved);
        let save = self.guess(guessing);
        let restore = self.backtrack(standing.dead | solved);
        let fresh = self.employ_idle_lanes();

        let guessed = guessing & self.busy & !fresh;
        self.placements.clear();
        self.list_guesses(guessed, |task| task.guesses.len() - 1);
        self.list_guesses(restore | fresh, |task| task.saved);
        self.list_givens(fresh);
        self.boards.rewrite(save, restore, fresh, &self.placements);
        for (lane, guess) in self.exclusions.drain(..) {
            self.boards.narrow(lane, guess.cell.into(), guess.kept);
        }
    }

    #[inline(always)]
    fn record_solutions(&mut self, lanes: Bits<S>) {
        self.choose(lanes);
        if self.chosen.is_empty() {
            return;
        }
        let mut digit_bits = [[self.boards.none; 4]; 81];
        for (cell, digit_bits) in digit_bits.iter_mut().enumerate() {
            for (digit, places) in (1..10).zip(&self.boards.candidates) {
                for (place, bit) in digit_bits.iter_mut().enumerate() {
                    if digit >> place & 1 == 1 {
                        *bit |= places[cell];
                    }
                }
            }
        }
        for &lane in &self.chosen {
            let record = &mut self.records[self.tasks[lane.0].puzzle];
            record.found = match record.found {
                Solutions::None => Solutions::Unique(
                    digit_bits.iter().map(|bits| number::<S>(lane, bits) as u8).collect(),
                ),
                _ => Solutions::Several,
            };
            record.is_answered = self.order.is_some() || record.found == Solutions::Several;
        }
    }

    /// Notes a guess for each of these lanes, and returns those whose board must be saved first.
    #[inline(always)]
    fn guess(&mut self, lanes: Bits<S>) -> Bits<S> {
        let mut save = self.boards.none;
        self.choose(lanes);
        if self.chosen.is_empty() {
            return save;
        }
        let (cells, limit) = match self.order {
            Some(_) => (first_open_cells(&self.boards), ORDERED_GUESS_LIMIT),
            None => (cells_to_guess(&self.boards), GUESS_LIMIT),
        };
        for &lane in &self.chosen {
            let task = &mut self.tasks[lane.0];
            let record = &mut self.records[task.puzzle];
            record.guesses += 1;
            record.abandoned |= record.guesses > limit;
            if record.is_closed() {
                lane.clear::<S>(&mut self.busy);
                continue;
            }
            if task.pending == 0 {
                task.saved = task.guesses.len();
                lane.set::<S>(&mut save);
            }
            let cell = number::<S>(lane, &cells) as usize;
            let mut candidates = 0;
            for (digit, places) in self.boards.candidates.iter().enumerate() {
                candidates |= (lane.get::<S>(&places[cell]) as u16) << digit;
            }
            let kept = self.order.unwrap_or(Direction::Forward).first_of(candidates.into()) as u16;
            task.guesses.push(Guess {
                cell: cell as u8,
                removed: candidates ^ kept,
                kept,
                pending: true,
            });
            task.pending += 1;
        }
        save
    }

    /// Returns the lanes that have another branch to try. The others fall idle.
    #[inline(always)]
    fn backtrack(&mut self, lanes: Bits<S>) -> Bits<S> {
        self.choose(lanes);
        for &lane in &self.chosen {
            let task = &mut self.tasks[lane.0];
            if self.records[task.puzzle].is_closed() || !task.backtrack() {
                lane.clear::<S>(&mut self.busy);
            }
        }
        lanes & self.busy
    }

    /// Returns the lanes that got a new task.
    #[inline(always)]
    fn employ_idle_lanes(&mut self) -> Bits<S> {
        let were_busy = self.busy;
        self.choose(!were_busy);
        let mut victims = 0..if self.order.is_some() { 0 } else { self.tasks.len() };
        for &lane in &self.chosen {
            let has_spare = |&other: &usize| {
                Lane(other).get::<S>(&were_busy) == 1 && self.tasks[other].pending > 0
            };
            if let Some(puzzle) = self.unstarted.find(|&puzzle| !self.records[puzzle].is_closed()) {
                self.tasks[lane.0].start(puzzle);
            } else if let Some(victim) = victims.find(has_spare)
                && let Ok([victim, thief]) = self.tasks.get_disjoint_mut([victim, lane.0])
            {
                victim.give_away(thief);
            } else {
                break;
            }
            lane.set::<S>(&mut self.busy);
        }
        self.busy ^ were_busy
    }

    #[inline(always)]
    fn list_givens(&mut self, lanes: Bits<S>) {
        self.choose(lanes);
        for &lane in &self.chosen {
            let givens = self.puzzles[self.tasks[lane.0].puzzle].givens();
            for (start, digits) in (0..).step_by(64).zip(givens.chunks(64)) {
                let cells = bits(filled_cells(self.busy.token(), digits)).map(|cell| start + cell);
                self.placements.extend(
                    cells.map(|cell| Placement::new(lane, cell, u32::from(givens[cell]) - 1)),
                );
            }
        }
    }

    /// Lists these lanes' guesses from some depth on.
    #[inline(always)]
    fn list_guesses(&mut self, lanes: Bits<S>, depth: impl Fn(&Task) -> usize) {
        self.choose(lanes);
        for &lane in &self.chosen {
            let task = &self.tasks[lane.0];
            for &guess in &task.guesses[depth(task)..] {
                if guess.kept.is_power_of_two() {
                    self.placements.push(Placement::new(
                        lane,
                        guess.cell.into(),
                        guess.kept.trailing_zeros(),
                    ));
                } else {
                    self.exclusions.push((lane, guess));
                }
            }
        }
    }
}

/// The cells that are not blank, among up to 64.
#[inline(always)]
fn filled_cells<S: Simd>(simd: S, digits: &[u8]) -> u64 {
    let mut padded = u8x64::splat(simd, 0);
    padded.as_mut_slice()[..digits.len()].copy_from_slice(digits);
    padded.simd_ne(0).to_bitmask()
}

/// One lane's value of a number that is held a vector a bit.
#[inline(always)]
fn number<S: Simd>(lane: Lane, bits: &[Bits<S>]) -> u32 {
    let mut value = 0;
    for (place, bit) in bits.iter().enumerate() {
        value |= lane.get::<S>(bit) << place;
    }
    value
}
