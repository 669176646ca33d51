//! The making of one puzzle: draft after draft, until one has the difficulty.

use std::ops::ControlFlow;
use std::sync::Arc;

use lexidoku_core::{Host, Progress, Puzzle, Solutions, Stopped, check_in, survey};

use super::blank::BlankBoard;
use super::draft::Draft;
use super::fill::fill;
use super::random::Random;
use super::{GenerateError, Generated, Generator, invent, jigsaw};
use crate::Difficulty;
use crate::budget::is_proved_unique;

/// The check-ins for one proof of uniqueness. Past them the givens stay, which keeps large grids
/// quick to make, and to solve.
const PROOF_ALLOWANCE: u64 = 2;
/// With fewer questions than this, a batch is slower than answering them one by one.
const FEWEST_SURVEYED: usize = 64;
/// The order of digging matters more than the full grid, which is therefore used again.
const DRAFTS_A_GRID: u32 = 4;

type Outcome = Result<Generated, GenerateError>;

struct Job<'a> {
    generator: &'a Generator,
    random: Random,
    draft: Draft<'a>,
    drafts: u32,
}

impl<'a> Job<'a> {
    fn new(generator: &'a Generator, index: u64, host: &dyn Host) -> Result<Self, GenerateError> {
        let mut random = Random::new(generator.request.seed, index);
        let draft = new_draft(generator, new_grid(generator, &mut random, host)?, &mut random);
        Ok(Self { generator, random, draft, drafts: 1 })
    }

    /// Works on to the next puzzle that may not be unique, or to the finished one.
    fn run(&mut self, host: &dyn Host) -> Result<ControlFlow<Generated, Puzzle>, GenerateError> {
        loop {
            if let Some(question) = self.draft.next_question() {
                return Ok(ControlFlow::Continue(question));
            }
            let Some(difficulty) = self.generator.request.difficulty else { break };
            if self.draft.ease_to(difficulty, &mut self.random, host)? {
                break;
            }
            if self.drafts == most_drafts(self.generator) {
                return Err(GenerateError::NotFound { difficulty, tries: self.drafts });
            }
            check_in(host, Progress::default())?;
            let grid = match self.drafts % DRAFTS_A_GRID {
                0 => new_grid(self.generator, &mut self.random, host)?,
                _ => self.draft.grid(),
            };
            self.draft = new_draft(self.generator, grid, &mut self.random);
            self.drafts += 1;
        }
        Ok(ControlFlow::Break(self.draft.finish()))
    }
}

/// A full grid, and the rules that it keeps.
type FullGrid = (Arc<BlankBoard>, Vec<u8>);

fn new_grid(
    generator: &Generator,
    random: &mut Random,
    host: &dyn Host,
) -> Result<FullGrid, GenerateError> {
    let Generator { request, board, .. } = generator;
    let (board, solution) = match request.jigsaw {
        true => {
            jigsaw::draw(&request.layout, random, host).map(|(board, grid)| (board.into(), grid))?
        }
        false => (board.clone(), fill(board, random, host)?),
    };
    if request.variants.is_empty() {
        return Ok((board, solution));
    }
    let layout =
        invent::with_clues(&board.empty, &solution, &request.variants, request.difficulty, random);
    Ok((Arc::new(BlankBoard::new(Puzzle::empty(layout)?)), solution))
}

fn new_draft<'a>(
    generator: &'a Generator,
    (board, solution): FullGrid,
    random: &mut Random,
) -> Draft<'a> {
    let draft = Draft::new(board, &generator.orbits, solution, random);
    if generator.request.difficulty > Some(Difficulty::Medium) { draft.scattered() } else { draft }
}

/// Small grids are cheap and seldom hard, so they get the most tries.
fn most_drafts(Generator { board, request, .. }: &Generator) -> u32 {
    let cells = board.empty.givens().len() as u32;
    let cost =
        if board.empty.constraints().is_empty() && request.variants.is_empty() { 1 } else { 50 };
    ((50_000_000 / cells.pow(2)).min(10_000) / cost).max(20)
}

/// Makes one puzzle of any layout.
pub fn alone(generator: &Generator, index: u64, host: &dyn Host) -> Outcome {
    let mut job = Job::new(generator, index, host)?;
    loop {
        check_in(host, Progress::default())?;
        let question = match job.run(host)? {
            ControlFlow::Continue(question) => question,
            ControlFlow::Break(generated) => return Ok(generated),
        };
        // Digging a large grid past singles is slow, and an easy puzzle would only undo it.
        let is_easy = generator.request.difficulty == Some(Difficulty::Easy);
        let stays_blank = if is_easy && !question.is_classic() {
            job.draft.is_easy(host)?
        } else {
            is_proved_unique(&question, PROOF_ALLOWANCE, host)?
        };
        job.draft.answer(stays_blank);
    }
}

/// Makes classic puzzles side by side, so that each survey has many questions to answer.
/// The answers are facts, so each puzzle comes out as it would [`alone`].
pub fn in_lockstep(
    generator: &Generator,
    indices: impl Iterator<Item = u64>,
    host: &dyn Host,
) -> Result<Vec<Outcome>, Stopped> {
    let (mut outcomes, mut jobs) = (Vec::new(), Vec::new());
    for (slot, index) in indices.enumerate() {
        match Job::new(generator, index, host) {
            Ok(job) => jobs.push((slot, job)),
            Err(error) => outcomes.push((slot, Err(error))),
        }
    }
    let mut questions = Vec::new();
    while !jobs.is_empty() {
        check_in(host, Progress::default())?;
        questions.clear();
        jobs.retain_mut(|(slot, job)| {
            let asked = questions.len();
            match job.run(host) {
                Ok(ControlFlow::Continue(question)) => questions.push(question),
                Ok(ControlFlow::Break(generated)) => outcomes.push((*slot, Ok(generated))),
                Err(error) => outcomes.push((*slot, Err(error))),
            }
            questions.len() > asked
        });
        for ((_, job), is_unique) in jobs.iter_mut().zip(are_unique(&questions, host)?) {
            job.draft.answer(is_unique);
        }
    }
    outcomes.sort_by_key(|&(slot, _)| slot);
    Ok(outcomes.into_iter().map(|(_, outcome)| outcome).collect())
}

fn are_unique(puzzles: &[Puzzle], host: &dyn Host) -> Result<Vec<bool>, Stopped> {
    if puzzles.len() < FEWEST_SURVEYED {
        return puzzles.iter().map(|puzzle| is_proved_unique(puzzle, u64::MAX, host)).collect();
    }
    Ok(survey(puzzles, host)?.iter().map(|found| matches!(found, Solutions::Unique(_))).collect())
}
