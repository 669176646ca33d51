//! New puzzles, with a chosen symmetry and a chosen difficulty or number of solutions.
//!
//! A puzzle depends on the request and its index alone: not on the machine, the threads or the
//! puzzles made before it.
//!
//! ```
//! use lexidoku_core::Layout;
//! use lexidoku_logic::Difficulty;
//! use lexidoku_logic::generate::{Generator, Request, Symmetry};
//!
//! let mut request = Request::new(Layout::new(9));
//! request.difficulty = Some(Difficulty::Easy);
//! request.symmetry = Symmetry::HalfTurn;
//! let first = Generator::new(request)?.puzzle(0, &())?;
//! assert!(first.puzzle.is_solution(&first.solution));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod blank;
mod draft;
mod fill;
mod invent;
mod jigsaw;
mod job;
mod random;
mod several;
mod swaps;
mod symmetry;
mod test_cases;

use std::ops::{Range, RangeInclusive};
use std::sync::Arc;

use lexidoku_core::{Host, Layout, Puzzle, PuzzleError, Stopped};

use self::blank::BlankBoard;
pub use self::invent::Variant;
pub use self::symmetry::Symmetry;
pub use self::test_cases::{SLOW_PLACEMENTS, test_cases};
use crate::Difficulty;

/// Classic puzzles that are made side by side.
const BATCH: u64 = 2048;
/// The most solutions that can be asked for; and the most in a range narrower than 5%.
const MOST_SOLUTIONS: u128 = 1_000_000_000;
const MOST_EXACT_SOLUTIONS: u128 = 20_000;

/// What to make. Start from [`Request::new`] and change what differs.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Request {
    /// The rules.
    pub layout: Layout,
    /// Whether each puzzle gets random connected regions of its own, in place of the layout's blocks.
    pub jigsaw: bool,
    /// The variants to add to the rules. Each puzzle gets clues of its own for them.
    pub variants: Vec<Variant>,
    /// What [`rate`](crate::rate) is to say, or `None` for whatever comes.
    pub difficulty: Option<Difficulty>,
    /// How many solutions each is to have. With none, its givens still do not clash.
    pub solutions: RangeInclusive<u128>,
    /// The pattern of the givens.
    pub symmetry: Symmetry,
    /// Picks the series of puzzles.
    pub seed: u64,
}

impl Request {
    /// Unique puzzles of any difficulty, with no symmetry, from seed 0.
    pub fn new(layout: Layout) -> Self {
        Self {
            layout,
            jigsaw: false,
            variants: Vec::new(),
            difficulty: None,
            solutions: 1..=1,
            symmetry: Symmetry::None,
            seed: 0,
        }
    }
}

/// A new puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Generated {
    /// Its rules and givens.
    pub puzzle: Puzzle,
    /// Its first solution, which is empty where it has none.
    pub solution: Vec<u8>,
}

/// Why there is no puzzle.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GenerateError {
    /// The host stopped the work.
    #[error("{}", Stopped)]
    Stopped,
    /// The rules are not sound.
    #[error(transparent)]
    Layout(#[from] PuzzleError),
    /// The outline of the grids does not have the symmetry.
    #[error("the grids do not lie in a shape with {} symmetry", .0.name())]
    Lopsided(Symmetry),
    /// Random regions were asked for with cages or several grids.
    #[error("random regions need a single grid without cages")]
    Jigsaw,
    /// Random regions were asked for with this rule, which asks more than that digits differ.
    #[error("random regions cannot be combined with {0}")]
    JigsawWithRule(String),
    /// The rules are proved to have no solution.
    #[error("no full grid keeps these rules")]
    NoGrid,
    /// The search for a full grid gave up.
    #[error("gave up looking for a full grid that keeps these rules; there may be none")]
    NoGridFound,
    /// A difficulty was asked for puzzles that are not to be unique.
    #[error("only a puzzle with one solution has a difficulty")]
    DifficultyOfSeveral,
    /// The number of solutions is past a limit, or its range is empty.
    #[error(
        "the number of solutions must be at most 1,000,000,000, and above 20,000 a range whose \
         ends are at least 5% apart"
    )]
    CountOutOfReach,
    /// The search for the number of solutions gave up.
    #[error("found no puzzle with that many solutions; there may be none, so try a wider range")]
    CountNotFound,
    /// The search for the difficulty gave up.
    #[error(
        "found no {difficulty} puzzle in {tries} tries; there may be none with these rules and \
         this symmetry"
    )]
    #[non_exhaustive]
    NotFound {
        /// What was asked for.
        difficulty: Difficulty,
        /// The puzzles that were dug and found wanting.
        tries: u32,
    },
}

impl From<Stopped> for GenerateError {
    fn from(Stopped: Stopped) -> Self {
        Self::Stopped
    }
}

/// The endless series of puzzles for a [`Request`].
pub struct Generator {
    request: Request,
    board: Arc<BlankBoard>,
    orbits: Vec<Vec<usize>>,
}

impl Generator {
    /// Checks the request, as far as that takes no search.
    pub fn new(mut request: Request) -> Result<Self, GenerateError> {
        for rule in request.variants.iter().filter_map(|variant| variant.standing_rule()) {
            if !request.layout.rules.contains(&rule) {
                request.layout.add(rule);
            }
        }
        request.variants.retain(|variant| variant.standing_rule().is_none());
        let Request { layout, jigsaw, symmetry, solutions, difficulty, .. } = &request;
        if difficulty.is_some() && *solutions != (1..=1) {
            return Err(GenerateError::DifficultyOfSeveral);
        }
        if solutions.is_empty()
            || *solutions.end() > MOST_SOLUTIONS
            || several::is_narrow(solutions) && *solutions.start() > MOST_EXACT_SOLUTIONS
        {
            return Err(GenerateError::CountOutOfReach);
        }
        let blank = Puzzle::empty(layout.clone())?;
        if *jigsaw {
            // Regions are drawn together with a grid, by a search that sees only houses.
            if let Some(constraint) = blank.constraints_beyond_houses().next() {
                return Err(GenerateError::JigsawWithRule(constraint.to_string()));
            }
            if layout.grids != [[0, 0]] || !blank.constraints().is_empty() {
                return Err(GenerateError::Jigsaw);
            }
        }
        let orbits = symmetry.orbits(&blank).ok_or(GenerateError::Lopsided(*symmetry))?;
        Ok(Self { request, board: Arc::new(BlankBoard::new(blank)), orbits })
    }

    /// The puzzle at `index`, counted from 0.
    pub fn puzzle(&self, index: u64, host: &dyn Host) -> Result<Generated, GenerateError> {
        if self.makes_unique() {
            job::alone(self, index, host)
        } else {
            several::make(self, index, host)
        }
    }

    fn makes_unique(&self) -> bool {
        self.request.solutions == (1..=1)
    }

    /// Visits the puzzles at `indices` in order, up to the first error. They are those of
    /// [`Generator::puzzle`], and come faster where there are [enough](Generator::batch_length).
    pub fn each(
        &self,
        indices: Range<u64>,
        host: &dyn Host,
        mut visit: impl FnMut(Generated),
    ) -> Result<(), GenerateError> {
        let length = self.batch_length();
        for start in indices.clone().step_by(length as usize) {
            if length == 1 {
                visit(self.puzzle(start, host)?);
                continue;
            }
            let batch = start..start.saturating_add(length).min(indices.end);
            for outcome in job::in_lockstep(self, batch, host)? {
                visit(outcome?);
            }
        }
        Ok(())
    }

    /// How many puzzles to ask [`Generator::each`] for at a time, for full speed.
    pub fn batch_length(&self) -> u64 {
        let is_plain = self.board.empty.is_classic()
            && !self.request.jigsaw
            && self.request.variants.is_empty();
        if is_plain && self.makes_unique() { BATCH } else { 1 }
    }
}
