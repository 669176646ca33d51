//! How many solutions each candidate has, worked out a piece at a time.

use std::collections::VecDeque;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use lexidoku_core::{Count, Direction, Host, Progress, Puzzle, Solver, Stopped, check_in};

use super::{blank_cells, with_given};
use crate::budget::count_within;

/// The check-ins for a first try at a question. One that needs more waits behind the others.
const FIRST_ALLOWANCE: u64 = 16;
/// The length of one piece of a listing.
const LISTING_CHECK_INS: u64 = 10;

/// How far a [`Tally`] has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stage {
    /// Finding which candidates have no solution, one or more.
    Sifting,
    /// Counting those that have more.
    Counting,
    /// Every count is exact.
    Done,
}

/// The number of solutions with each digit in each cell.
///
/// What it says is true at every moment, and [`Tally::advance`] makes it say more. A candidate
/// with `Exact(0)` is in no solution, and one with `Exact(1)` would make the grid unique.
///
/// ```
/// use lexidoku_core::{Count, Layout, Puzzle};
/// use lexidoku_logic::setter::{Stage, Tally};
///
/// let mut tally = Tally::new(&Puzzle::empty(Layout::new(4))?);
/// while tally.stage() != Stage::Done {
///     tally.advance(&())?;
/// }
/// assert_eq!((tally.total(), tally.count(0, 3)), (Count::Exact(288), Count::Exact(72)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Tally {
    puzzle: Puzzle,
    total: Count,
    /// By cell, then by digit.
    counts: Vec<Count>,
    /// The digits that nothing tells apart, which therefore have the same counts.
    alike: Vec<u8>,
    task: Task,
}

#[derive(Clone, Debug)]
enum Task {
    Start,
    Sift { waiting: VecDeque<Question>, asked: usize },
    CountAll,
    List(Listing),
    CountEach { waiting: VecDeque<usize>, cells: usize },
    Done,
}

/// Whether a candidate has no solution, one or more.
#[derive(Clone, Copy, Debug)]
struct Question {
    cell: usize,
    digit: u8,
    check_ins: u64,
}

/// The solutions listed so far.
#[derive(Clone, Debug)]
struct Listing {
    seen: Vec<u64>,
    listed: u64,
    /// The first solution that is still to be tallied.
    next: Option<Vec<u8>>,
}

impl Tally {
    /// A tally that knows nothing yet.
    pub fn new(puzzle: &Puzzle) -> Self {
        let (size, givens) = (puzzle.size(), puzzle.givens());
        let known = |index: usize| {
            let (cell, digit) = (index / size, (index % size + 1) as u8);
            let is_open = puzzle.has_cell(cell) && [0, digit].contains(&givens[cell]);
            if is_open { Count::AtLeast(0) } else { Count::Exact(0) }
        };
        let is_plain = puzzle.candidates().is_none() && puzzle.treats_digits_alike();
        Self {
            puzzle: puzzle.clone(),
            total: Count::AtLeast(0),
            counts: (0..givens.len() * size).map(known).collect(),
            alike: (1..=size as u8).filter(|digit| is_plain && !givens.contains(digit)).collect(),
            task: Task::Start,
        }
    }

    /// The puzzle's number of solutions.
    pub fn total(&self) -> Count {
        self.total
    }

    /// The solutions that have `digit` in `cell`: none, for a digit or a cell that the puzzle lacks.
    pub fn count(&self, cell: usize, digit: u8) -> Count {
        let is_digit = (1..=self.puzzle.size()).contains(&digit.into());
        let exists = is_digit && self.puzzle.has_cell(cell);
        if exists { self.counts[self.index(cell, digit)] } else { Count::Exact(0) }
    }

    /// What is being worked out.
    pub fn stage(&self) -> Stage {
        match self.task {
            Task::Start | Task::Sift { .. } => Stage::Sifting,
            Task::CountAll | Task::List(_) | Task::CountEach { .. } => Stage::Counting,
            Task::Done => Stage::Done,
        }
    }

    /// The part of this stage that is done, from 0 to 1.
    pub fn fraction(&self) -> f64 {
        match &self.task {
            Task::Start | Task::CountAll => 0.0,
            Task::Sift { waiting, asked } => 1.0 - waiting.len() as f64 / (*asked).max(1) as f64,
            Task::List(listing) => listing.listed as f64 / number(self.total).max(1) as f64,
            Task::CountEach { waiting, cells } => {
                1.0 - waiting.len() as f64 / (*cells).max(1) as f64
            }
            Task::Done => 1.0,
        }
    }

    /// Counts this cell's candidates next, where they are being counted cell by cell.
    pub fn prefer(&mut self, cell: usize) {
        if let Task::CountEach { waiting, .. } = &mut self.task {
            waiting.make_contiguous().sort_by_key(|&other| other != cell);
        }
    }

    /// Does one piece of the work, which at most is one count. After a stop it can be called again.
    pub fn advance(&mut self, host: &dyn Host) -> Result<(), Stopped> {
        check_in(host, Progress::default())?;
        // The task is changed on a copy, so that a stop leaves it as it was.
        self.task = match self.task.clone() {
            Task::Start => self.start(host)?,
            Task::Sift { waiting, asked } => self.sift(waiting, asked, host)?,
            Task::CountAll => self.count_all(host)?,
            Task::List(listing) => self.list(listing, host)?,
            Task::CountEach { waiting, cells } => self.count_next(waiting, cells, host)?,
            Task::Done => Task::Done,
        };
        Ok(())
    }

    /// Lists few solutions at once, and otherwise draws up the questions.
    fn start(&mut self, host: &dyn Host) -> Result<Task, Stopped> {
        let few =
            Solver::new(&self.puzzle).hosted(host).count_up_to(self.listed_at_once().into())?;
        self.set_total(few);
        if matches!(few, Count::Exact(_)) {
            return self.list(self.new_listing(), host);
        }
        let check_ins = FIRST_ALLOWANCE;
        let questions = |cell| self.digits().map(move |digit| Question { cell, digit, check_ins });
        let waiting: VecDeque<_> = blank_cells(&self.puzzle).flat_map(questions).collect();
        Ok(Task::Sift { asked: waiting.len(), waiting })
    }

    fn sift(
        &mut self,
        mut waiting: VecDeque<Question>,
        asked: usize,
        host: &dyn Host,
    ) -> Result<Task, Stopped> {
        for _ in 0..self.puzzle.size() {
            let Some(Question { cell, digit, check_ins }) = waiting.pop_front() else { break };
            match count_within(&with_given(&self.puzzle, cell, digit), 2, check_ins, host)? {
                Some(count) => self.set(cell, digit, count),
                None => {
                    waiting.push_back(Question { cell, digit, check_ins: 4 * check_ins });
                    break;
                }
            }
        }
        Ok(if waiting.is_empty() { Task::CountAll } else { Task::Sift { waiting, asked } })
    }

    /// Counts the solutions, and learns from the cost whether to list them or count for each cell.
    fn count_all(&mut self, host: &dyn Host) -> Result<Task, Stopped> {
        let counter = CheckInCounter { host, check_ins: 1.into() };
        let total = Solver::new(&self.puzzle).hosted(&counter).count()?;
        self.set_total(Count::Exact(total));
        let waiting: VecDeque<_> = blank_cells(&self.puzzle).collect();
        let counting = u128::from(counter.check_ins.into_inner()) * waiting.len() as u128;
        let listing = total / u128::from(self.listed_at_once() / LISTING_CHECK_INS);
        Ok(if listing < counting {
            Task::List(self.new_listing())
        } else {
            Task::CountEach { cells: waiting.len(), waiting }
        })
    }

    fn list(&mut self, mut listing: Listing, host: &dyn Host) -> Result<Task, Stopped> {
        let (size, end) = (self.puzzle.size(), listing.listed + self.listed_at_once());
        let from = listing.next.take();
        Solver::new(&self.puzzle).hosted(host).list(
            Direction::Forward,
            from.as_deref(),
            |grid| {
                if listing.listed == end {
                    listing.next = Some(grid.to_vec());
                    return ControlFlow::Break(());
                }
                for (seen, &digit) in listing.seen.chunks_exact_mut(size + 1).zip(grid) {
                    seen[usize::from(digit)] += 1;
                }
                listing.listed += 1;
                ControlFlow::Continue(())
            },
        )?;
        let seen = listing.seen.chunks_exact(size + 1).flat_map(|cell| &cell[1..]);
        for (count, &seen) in self.counts.iter_mut().zip(seen) {
            if listing.next.is_none() {
                *count = Count::Exact(seen.into());
            } else if let Count::AtLeast(bound) = count {
                *bound = (*bound).max(seen.into());
            }
        }
        Ok(if listing.next.is_none() { Task::Done } else { Task::List(listing) })
    }

    /// Counts one candidate. A cell's counts add up to the total, so its last one comes free.
    fn count_next(
        &mut self,
        mut waiting: VecDeque<usize>,
        cells: usize,
        host: &dyn Host,
    ) -> Result<Task, Stopped> {
        let Some(&cell) = waiting.front() else { return Ok(Task::Done) };
        let is_open = |&digit: &u8| matches!(self.count(cell, digit), Count::AtLeast(_));
        let open: Vec<_> = self.digits().filter(is_open).collect();
        if let [digit, _, ..] = open[..] {
            let count = Solver::new(&with_given(&self.puzzle, cell, digit)).hosted(host).count()?;
            self.set(cell, digit, Count::Exact(count));
            return Ok(Task::CountEach { waiting, cells });
        }
        if let [last] = open[..] {
            let digits = (1..=self.puzzle.size() as u8).filter(|digit| !is_open(digit));
            let counted: u128 = digits.map(|digit| number(self.count(cell, digit))).sum();
            let sharing = self.like(last).len() as u128;
            self.set(cell, last, Count::Exact((number(self.total) - counted) / sharing));
        }
        waiting.pop_front();
        Ok(Task::CountEach { waiting, cells })
    }

    /// The digits to ask about: one stands for all that are alike.
    fn digits(&self) -> impl Iterator<Item = u8> {
        let others = self.alike.get(1..).unwrap_or_default();
        (1..=self.puzzle.size() as u8).filter(|digit| !others.contains(digit))
    }

    fn like(&self, digit: u8) -> Vec<u8> {
        if self.alike.contains(&digit) { self.alike.clone() } else { vec![digit] }
    }

    fn set(&mut self, cell: usize, digit: u8, count: Count) {
        for digit in self.like(digit) {
            let index = self.index(cell, digit);
            self.counts[index] = count;
        }
    }

    fn set_total(&mut self, total: Count) {
        self.total = total;
        for (cell, &digit) in self.puzzle.givens().iter().enumerate() {
            if digit != 0 {
                let index = self.index(cell, digit);
                self.counts[index] = total;
            }
        }
    }

    fn index(&self, cell: usize, digit: u8) -> usize {
        cell * self.puzzle.size() + usize::from(digit) - 1
    }

    fn new_listing(&self) -> Listing {
        // A slot for 0 takes the gaps between overlapping grids.
        let seen = vec![0; self.puzzle.givens().len() * (self.puzzle.size() + 1)];
        Listing { seen, listed: 0, next: None }
    }

    /// About as many solutions as are listed in [`LISTING_CHECK_INS`].
    fn listed_at_once(&self) -> u64 {
        if self.puzzle.is_classic() { 50_000 } else { 5_000 }
    }
}

fn number(count: Count) -> u128 {
    let (Count::Exact(number) | Count::AtLeast(number)) = count;
    number
}

/// Passes everything on to the host, and counts the check-ins.
struct CheckInCounter<'a> {
    host: &'a dyn Host,
    check_ins: AtomicU64,
}

impl Host for CheckInCounter<'_> {
    fn proceed(&self, progress: Progress) -> bool {
        self.check_ins.fetch_add(1, Relaxed);
        self.host.proceed(progress)
    }

    fn spread(&self, work: &(dyn Fn() + Sync)) {
        self.host.spread(work);
    }
}
