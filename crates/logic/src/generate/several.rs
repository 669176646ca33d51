//! Puzzles with a chosen number of solutions, other than one.
//!
//! A unique puzzle loses givens while it has too few solutions, and gains them while it has too
//! many, until its count falls in the range.

use std::ops::{ControlFlow, RangeInclusive};

use lexidoku_core::{Count, Direction, Host, Progress, Puzzle, Solver, Stopped, check_in};

use super::random::Random;
use super::{GenerateError, Generated, Generator, job};

/// The unique puzzles to start from, and the changes to each, before giving up.
const STARTS: u64 = 64;
const STEPS: u32 = 400;
/// The solutions that may be counted in all before giving up, in a narrow range.
const MOST_COUNTED: u128 = 300_000_000;
/// Counts are exact up to this multiple of the most that is wanted.
const HEADROOM: u128 = 8;

/// Whether chance alone seldom lands in the range.
pub fn is_narrow(wanted: &RangeInclusive<u128>) -> bool {
    wanted.end() - wanted.start() < wanted.start() / 20
}

pub fn make(
    generator: &Generator,
    index: u64,
    host: &dyn Host,
) -> Result<Generated, GenerateError> {
    let (seed, wanted) = (generator.request.seed, &generator.request.solutions);
    let random = Random::new(!seed, index);
    let mut search = Search { orbits: &generator.orbits, wanted, random, counted: 0, host };
    let is_to_have_none =
        *wanted.start() == 0 && (*wanted.end() == 0 || search.random.below(4) == 0);
    for start in 0..STARTS {
        let unique = job::alone(generator, index ^ (start << 56), host)?;
        let found = if is_to_have_none { search.spoil(&unique) } else { search.walk(unique)? };
        if let Some(puzzle) = found {
            let solution = Solver::new(&puzzle).hosted(host).first()?.unwrap_or_default();
            return Ok(Generated { puzzle, solution });
        }
        if search.counted > MOST_COUNTED {
            break;
        }
    }
    Err(GenerateError::CountNotFound)
}

struct Search<'a> {
    orbits: &'a [Vec<usize>],
    wanted: &'a RangeInclusive<u128>,
    random: Random,
    counted: u128,
    host: &'a dyn Host,
}

impl Search<'_> {
    /// Adds a given that the only solution contradicts, but no other given does.
    fn spoil(&mut self, Generated { puzzle, solution }: &Generated) -> Option<Puzzle> {
        let digits = self.random.order(puzzle.size());
        let orbits = self.random.order(self.orbits.len()).into_iter().map(|at| &self.orbits[at]);
        orbits.filter(|orbit| puzzle.givens()[orbit[0]] == 0).find_map(|orbit| {
            let mut givens = puzzle.givens().to_vec();
            orbit.iter().for_each(|&cell| givens[cell] = solution[cell]);
            let digits = digits.iter().map(|&digit| digit as u8 + 1);
            digits.filter(|&digit| digit != solution[orbit[0]]).find_map(|digit| {
                givens[orbit[0]] = digit;
                Some(with_givens(puzzle, &givens)).filter(|spoilt| spoilt.clashes().is_empty())
            })
        })
    }

    fn walk(&mut self, start: Generated) -> Result<Option<Puzzle>, Stopped> {
        let Generated { mut puzzle, solution } = start;
        let (fewest, most) = (*self.wanted.start(), *self.wanted.end());
        let is_narrow = is_narrow(self.wanted);
        // Without an aim, every puzzle of a wide range would lie at its low end.
        let doublings = self.random.below((most / fewest.max(1)).ilog2().clamp(1, 20) as usize);
        let aim = fewest.max(1) << doublings;
        let limit = most.saturating_mul(if is_narrow { HEADROOM } else { 1 }).saturating_add(1);
        for step in 0..STEPS {
            check_in(self.host, Progress::default())?;
            let (Count::Exact(count) | Count::AtLeast(count)) =
                Solver::new(&puzzle).hosted(self.host).count_up_to(limit)?;
            if self.wanted.contains(&count) && (count >= aim || step > STEPS / 2) {
                return Ok(Some(puzzle));
            }
            if is_narrow {
                self.counted += count;
                if self.counted > MOST_COUNTED {
                    break;
                }
                if (most..limit).contains(&count)
                    && let Some(found) = self.one_given_away(&puzzle)?
                {
                    return Ok(Some(found));
                }
            }
            let mut givens = puzzle.givens().to_vec();
            let mut orbits =
                self.random.order(self.orbits.len()).into_iter().map(|at| &self.orbits[at]);
            let Some(orbit) = orbits.find(|orbit| (givens[orbit[0]] == 0) == (count > most)) else {
                return Ok(self.wanted.contains(&count).then_some(puzzle));
            };
            orbit.iter().for_each(|&cell| givens[cell] ^= solution[cell]);
            puzzle = with_givens(&puzzle, &givens);
        }
        Ok(None)
    }

    /// One listing tells the count that each further given would leave.
    fn one_given_away(&mut self, puzzle: &Puzzle) -> Result<Option<Puzzle>, Stopped> {
        if self.orbits.iter().any(|orbit| orbit.len() > 1) {
            return Ok(None);
        }
        let values = puzzle.size() + 1;
        let mut counts = vec![0_u32; puzzle.givens().len() * values];
        Solver::new(puzzle).hosted(self.host).list(Direction::Forward, None, |solution| {
            for (cell, &digit) in solution.iter().enumerate() {
                counts[cell * values + usize::from(digit)] += 1;
            }
            ControlFlow::Continue(())
        })?;
        let found = counts.iter().position(|&count| self.wanted.contains(&count.into()));
        Ok(found.map(|at| {
            let mut givens = puzzle.givens().to_vec();
            givens[at / values] = (at % values) as u8;
            with_givens(puzzle, &givens)
        }))
    }
}

fn with_givens(puzzle: &Puzzle, givens: &[u8]) -> Puzzle {
    puzzle.with_givens(givens).expect("its own digits, in its own cells")
}
