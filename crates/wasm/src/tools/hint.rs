//! Help for a player: hints, checks, pencil marks and walkthroughs. For workers only.

use lexidoku_logic as logic;
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::puzzle::{Puzzle, receive};

/// What a player has written.
#[derive(Debug, Deserialize, Serialize, Tsify)]
pub struct Position {
    /// A digit a cell, or 0.
    pub entries: Vec<u8>,
    /// A mask a cell, where bit 0 stands for 1. A cell without marks may be anything.
    pub marks: Vec<u32>,
}

/// A digit in a cell.
#[derive(Debug, Deserialize, Serialize, Tsify)]
pub struct Choice {
    /// The cell.
    pub cell: usize,
    /// The digit, from 1.
    pub digit: u8,
}

/// The part that a candidate plays in a step's argument.
#[derive(Debug, Deserialize, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Role {
    /// It makes up the pattern.
    Pattern,
    /// It is the pattern's exception.
    Fin,
    /// It is true along a chain, or has the first colour.
    On,
    /// It is false along a chain, or has the second colour.
    Off,
}

/// An inference of a chain.
#[derive(Debug, Deserialize, Serialize, Tsify)]
pub struct Inference {
    /// Where it starts.
    pub from: Choice,
    /// Where it leads.
    pub to: Choice,
    /// A strong link has at least one true end, a weak link at most one.
    pub strong: bool,
}

/// Where to look, without the result.
#[derive(Debug, Deserialize, Serialize, Tsify)]
pub struct Look {
    /// In a sentence.
    pub text: String,
    /// On the board.
    pub cells: Vec<usize>,
}

/// A deduction, with what to say and what to draw.
#[derive(Debug, Deserialize, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Step {
    /// Its name within a sentence.
    pub technique: String,
    /// Whether it is trial and error.
    pub is_last_resort: bool,
    /// Where to look.
    pub look: Look,
    /// The whole argument.
    pub text: String,
    /// The digits to enter.
    pub place: Vec<Choice>,
    /// The candidates to strike.
    pub remove: Vec<Choice>,
    /// The cells of each house of the argument.
    pub houses: Vec<Vec<usize>>,
    /// The candidates of the argument.
    pub marked: Vec<(Choice, Role)>,
    /// The inferences of the argument, in order.
    pub links: Vec<Inference>,
}

/// Something that a player has to take back.
#[derive(Debug, Deserialize, Serialize, Tsify)]
pub struct Mistake {
    /// The cells at fault.
    pub cells: Vec<usize>,
    /// Where to look.
    pub look: Look,
    /// What is wrong. It never tells the right digit.
    pub text: String,
}

/// What a player who asks for a hint is told.
#[derive(Debug, Deserialize, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Hint {
    /// A mistake comes before any step.
    Mistake {
        /// The first.
        mistake: Mistake,
    },
    /// The simplest step.
    Step {
        /// The step.
        step: Step,
        /// What it reasons from: the player's marks, and all that is open where there are none.
        candidates: Vec<u32>,
    },
    /// There is no step to give.
    End {
        /// Why not.
        text: String,
    },
}

/// A whole solve.
#[derive(Debug, Deserialize, Serialize, Tsify)]
pub struct Walk {
    /// The candidates before the first step.
    pub marks: Vec<u32>,
    /// Each holds in every solution.
    pub steps: Vec<Step>,
    /// Why the steps end, in a sentence.
    pub ending: String,
}

/// What a check found.
#[derive(Debug, Deserialize, Serialize, Tsify)]
pub struct Review {
    /// Left out where the puzzle itself has no solution.
    #[tsify(optional)]
    pub mistakes: Option<Vec<Mistake>>,
}

impl From<logic::Candidate> for Choice {
    fn from(logic::Candidate { cell, digit }: logic::Candidate) -> Self {
        Self { cell, digit }
    }
}

impl From<logic::Role> for Role {
    fn from(role: logic::Role) -> Self {
        match role {
            logic::Role::Fin => Self::Fin,
            logic::Role::On => Self::On,
            logic::Role::Off => Self::Off,
            _ => Self::Pattern,
        }
    }
}

impl From<logic::Link> for Inference {
    fn from(link: logic::Link) -> Self {
        Self { from: link.from.into(), to: link.to.into(), strong: link.strong }
    }
}

impl From<logic::Mistake> for Mistake {
    fn from(mistake: logic::Mistake) -> Self {
        let look = Look { text: mistake.look, cells: mistake.look_at };
        Self { cells: mistake.cells, look, text: mistake.text }
    }
}

fn all<From: Into<To>, To>(items: Vec<From>) -> Vec<To> {
    items.into_iter().map(Into::into).collect()
}

impl Step {
    fn new(step: logic::Step, puzzle: &lexidoku_core::Puzzle) -> Self {
        Self {
            technique: step.technique.name().into(),
            is_last_resort: step.technique.is_last_resort(),
            look: Look { text: step.look, cells: step.look_at },
            text: step.text,
            place: all(step.place),
            remove: all(step.remove),
            houses: step.houses.iter().map(|&at| puzzle.houses()[at].cells().into()).collect(),
            marked: step.marked.into_iter().map(|(at, role)| (at.into(), role.into())).collect(),
            links: all(step.links),
        }
    }
}

fn check_length(what: &str, length: usize, puzzle: &lexidoku_core::Puzzle) -> Result<(), JsError> {
    let cells = puzzle.givens().len();
    if length == cells {
        return Ok(());
    }
    Err(JsError::new(&format!("there are {what} for {length} cells, expected {cells}")))
}

/// A mistake in the position, or else the simplest step from it.
#[wasm_bindgen]
pub fn hint(puzzle: Ts<Puzzle>, position: Ts<Position>) -> Result<Ts<Hint>, JsError> {
    let (puzzle, Position { entries, marks }) = (receive(&puzzle)?, position.to_rust()?);
    check_length("entries", entries.len(), &puzzle)?;
    check_length("marks", marks.len(), &puzzle)?;
    let hint = match logic::hint(&puzzle, &entries, &marks, &())? {
        logic::Hint::Mistake(mistake) => Hint::Mistake { mistake: mistake.into() },
        logic::Hint::End(ending) => Hint::End { text: ending.to_string() },
        logic::Hint::Step(step) => {
            let open = logic::fill_marks(&puzzle, &entries).into_iter().zip(marks);
            let candidates = open.map(|(open, own)| if own == 0 { open } else { open & own });
            Hint::Step { step: Step::new(step, &puzzle), candidates: candidates.collect() }
        }
    };
    Ok(hint.into_ts()?)
}

/// The entries that no solution agrees with.
#[wasm_bindgen(js_name = checkEntries)]
pub fn check_entries(puzzle: Ts<Puzzle>, entries: &[u8]) -> Result<Ts<Review>, JsError> {
    let puzzle = receive(&puzzle)?;
    check_length("entries", entries.len(), &puzzle)?;
    Ok(Review { mistakes: logic::mistakes(&puzzle, entries, &[], &())?.map(all) }.into_ts()?)
}

/// For each empty cell, the digits that no given or entry rules out.
#[wasm_bindgen(js_name = fillMarks)]
pub fn fill_marks(puzzle: Ts<Puzzle>, entries: &[u8]) -> Result<Vec<u32>, JsError> {
    let puzzle = receive(&puzzle)?;
    check_length("entries", entries.len(), &puzzle)?;
    Ok(logic::fill_marks(&puzzle, entries))
}

/// Every step from the givens on.
#[wasm_bindgen(js_name = walkThrough)]
pub fn walk_through(puzzle: Ts<Puzzle>) -> Result<Ts<Walk>, JsError> {
    let puzzle = receive(&puzzle)?;
    let solve = logic::explain(&puzzle, &())?;
    let steps = solve.steps.into_iter().map(|step| Step::new(step, &puzzle)).collect();
    let marks = logic::fill_marks(&puzzle, &[]);
    Ok(Walk { marks, steps, ending: solve.ending.to_string() }.into_ts()?)
}
