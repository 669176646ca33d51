//! A last resort: try a candidate, and follow the singles that it forces to a broken rule.

use lexidoku_core::digits::{bit, digits};
use lexidoku_core::{Constraint, Host, Progress, Stopped, check_in};

use crate::finding::{Finding, Look, Story};
use crate::grid::Grid;
use crate::solutions::Solutions;
use crate::sums::rest_of_cage;
use crate::{Candidate, Role};

/// The most candidates to try, which is all that a 9x9 grid has by then.
const MOST_TRIALS: usize = 400;
/// The most forced digits that a reader is asked to follow.
const LONGEST: usize = 30;

/// Finds the trial whose contradiction rests on the fewest forced digits.
pub(super) fn find(
    grid: &Grid,
    solutions: &mut Solutions,
    host: &dyn Host,
    finding: &mut Finding,
) -> Result<bool, Stopped> {
    solutions.meet_one(&grid.to_puzzle(), host)?;
    let doubtful =
        grid.narrowest_first().flat_map(|cell| grid.candidates(cell, !solutions.seen[cell]));
    let mut shortest: Option<Refutation> = None;
    for candidate in doubtful.take(MOST_TRIALS) {
        check_in(host, Progress::default())?;
        let longest = shortest.as_ref().map_or(LONGEST, |best| best.forced.len().saturating_sub(1));
        shortest = refute(grid, candidate, longest).or(shortest);
    }
    let Some(refutation) = shortest else { return Ok(false) };
    finding.remove.push(refutation.tried);
    Ok(finding.conclude(|_| refutation.story(grid)))
}

/// Something that a solution must see to. With one way left it forces a digit, and with none it is broken.
#[derive(Clone, Copy)]
enum Need {
    /// A cell needs a digit.
    Cell(usize),
    /// A house needs a place for a digit.
    Digit(usize, u8),
    /// A cage needs its sum.
    Sum(usize),
    /// One of the other constraints needs to hold.
    Constraint(usize),
}

struct Refutation {
    tried: Candidate,
    forced: Vec<(Candidate, Need)>,
    broken: Need,
}

/// Places singles in waves, so that the nearest contradiction is met first.
fn refute(start: &Grid, tried: Candidate, longest: usize) -> Option<Refutation> {
    let mut grid = start.clone();
    let mut trail = Vec::new();
    let mut wave = vec![(tried, Need::Cell(tried.cell))];
    for _ in 0..=longest {
        for (candidate, need) in wave.drain(..) {
            if grid.has(candidate.cell, candidate.digit) {
                grid.place(candidate);
                trail.push((candidate, need));
            }
        }
        let mut refutations = Vec::new();
        for (need, way) in pressing_needs(&grid) {
            match way {
                Some(candidate) => wave.push((candidate, need)),
                None => {
                    let forced = grounds(start, &trail, need);
                    refutations.push(Refutation { tried, forced, broken: need });
                }
            }
        }
        if wave.is_empty() || !refutations.is_empty() {
            refutations.retain(|refutation| refutation.forced.len() <= longest);
            return refutations.into_iter().min_by_key(|refutation| refutation.forced.len());
        }
    }
    None
}

/// The needs that have one way left, with that way, or none.
fn pressing_needs(grid: &Grid) -> impl Iterator<Item = (Need, Option<Candidate>)> {
    let at_most_one = |set: u32| set & set.wrapping_sub(1) == 0;
    let is_empty = |&cell: &usize| grid.digits[cell] == 0 && grid.puzzle.has_cell(cell);
    let cells =
        (0..grid.open.len()).filter(move |&cell| at_most_one(grid.open[cell])).filter(is_empty);
    let cells = cells.map(|cell| (Need::Cell(cell), grid.candidates(cell, u32::MAX).next()));
    let places = grid.map.full.iter().flat_map(move |&house| {
        let scarce = digits(grid.missing[house])
            .filter(move |&digit| at_most_one(grid.places(house, digit)));
        scarce.map(move |digit| {
            let way = grid.spots(house, digit).next().map(|cell| Candidate { cell, digit });
            (Need::Digit(house, digit), way)
        })
    });
    let sums = grid.map.cages.iter().filter_map(|&cage| {
        let (cells, total) = rest_of_cage(grid, cage);
        let way = match cells[..] {
            [] if total != 0 => None,
            [cell] => grid.candidates(cell, u32::MAX).find(|way| i32::from(way.digit) == total),
            _ => return None,
        };
        Some((Need::Sum(cage), way))
    });
    let constraints = grid.map.constraints.iter().enumerate().filter_map(move |(index, it)| {
        let (cell, ways) = last_ways(it, |cell| grid.digits[cell], &grid.open)?;
        let way = digits(ways).next().map(|digit| Candidate { cell, digit });
        at_most_one(ways).then_some((Need::Constraint(index), way))
    });
    cells.chain(places).chain(sums).chain(constraints)
}

/// A constraint's only empty cell, and those of its `open` digits that keep the constraint. A full
/// constraint gives no digits if it is broken. Any other gives `None`.
fn last_ways(
    constraint: &Constraint,
    digit_at: impl Fn(usize) -> u8,
    open: &[u32],
) -> Option<(usize, u32)> {
    let cells = constraint.cells();
    let mut empty = (0..cells.len()).filter(|&index| digit_at(cells[index]) == 0);
    let (last, None) = (empty.next(), empty.next()) else { return None };
    let mut sets: Vec<u32> = cells.iter().map(|&cell| bit(digit_at(cell))).collect();
    let Some(last) = last else { return (!constraint.narrow(&mut sets)).then_some((cells[0], 0)) };
    sets[last] = open[cells[last]];
    Some((cells[last], if constraint.narrow(&mut sets) { sets[last] } else { 0 }))
}

/// The forced digits that a broken need rests on, in order. The trail begins with the digit tried.
fn grounds(start: &Grid, trail: &[(Candidate, Need)], broken: Need) -> Vec<(Candidate, Need)> {
    let mut needed = vec![false; trail.len()];
    note_causes(start, trail, broken, &mut needed);
    for index in (1..trail.len()).rev() {
        if needed[index] {
            note_causes(start, &trail[..index], trail[index].1, &mut needed);
        }
    }
    (1..trail.len()).filter(|&index| needed[index]).map(|index| trail[index]).collect()
}

/// Flags the digits of the trail that closed a need's other ways.
fn note_causes(start: &Grid, trail: &[(Candidate, Need)], need: Need, needed: &mut [bool]) {
    let mut closed = |way: Candidate| {
        let excludes = |&(placed, _): &(Candidate, Need)| {
            placed.cell == way.cell
                || placed.digit == way.digit && start.map.sees(placed.cell, way.cell)
        };
        if let Some(index) = trail.iter().position(excludes) {
            needed[index] = true;
        }
    };
    match need {
        Need::Cell(cell) => start.candidates(cell, u32::MAX).for_each(closed),
        Need::Digit(house, digit) => {
            start.spots(house, digit).for_each(|cell| closed(Candidate { cell, digit }));
        }
        Need::Sum(cage) => {
            let (cells, total) = rest_of_cage(start, cage);
            let placed = |cell: usize| trail.iter().position(|step| step.0.cell == cell);
            let filled = cells.iter().filter_map(|&cell| placed(cell));
            let rest =
                total - filled.clone().map(|index| i32::from(trail[index].0.digit)).sum::<i32>();
            let last = cells.iter().filter(|&&cell| placed(cell).is_none());
            let ways = last.flat_map(|&cell| start.candidates(cell, u32::MAX));
            ways.filter(|way| i32::from(way.digit) == rest).for_each(closed);
            filled.for_each(|index| needed[index] = true);
        }
        Need::Constraint(index) => {
            let constraint = &start.map.constraints[index];
            let placed = |cell: usize| trail.iter().position(|step| step.0.cell == cell);
            let digit_at = |cell| placed(cell).map_or(start.digits[cell], |at| trail[at].0.digit);
            if let Some((cell, ways)) = last_ways(constraint, digit_at, &start.open) {
                start.candidates(cell, ways).for_each(closed);
            }
            let filled = constraint.cells().iter().filter_map(|&cell| placed(cell));
            filled.for_each(|index| needed[index] = true);
        }
    }
}

impl Refutation {
    fn story(&self, grid: &Grid) -> Story {
        let (map, Candidate { cell, digit }) = (grid.map, self.tried);
        let name = map.name(cell);
        let mut text = format!(
            "No pattern was found, so this is a forcing chain, found by trial. Suppose that {name} is {digit}. Then "
        );
        for &(forced, need) in &self.forced {
            let why = match need {
                Need::Cell(_) => "its last candidate".into(),
                Need::Digit(house, _) => format!("the last place in {}", map.name_house(house)),
                Need::Sum(cage) => format!("to complete {}", map.name_house(cage)),
                Need::Constraint(index) => format!("to keep {}", map.constraints[index]),
            };
            text += &format!("{} is {} ({why}), ", map.name(forced.cell), forced.digit);
        }
        let (fault, house) = match self.broken {
            Need::Cell(cell) => (format!("{} has no candidate left", map.name(cell)), None),
            Need::Digit(house, digit) => {
                (format!("{} has no place for {digit}", map.name_house(house)), Some(house))
            }
            Need::Sum(cage) => {
                (format!("{} cannot make its sum", map.name_house(cage)), Some(cage))
            }
            Need::Constraint(index) => {
                let constraint = &map.constraints[index];
                let cells = map.names(constraint.cells().iter().copied(), "and");
                (format!("{cells} cannot keep {constraint}"), None)
            }
        };
        let and = if self.forced.is_empty() { "" } else { "and " };
        text += &format!("{and}{fault}. So {name} cannot be {digit}.");
        let mut story = Story::new(Look::around(grid, cell), text).houses(house);
        if let Need::Cell(cell) = self.broken {
            story = story.mark(grid, [cell], u32::MAX, Role::Off);
        }
        let forced = self.forced.iter().map(|step| step.0);
        forced.fold(story, |story, on| story.mark(grid, [on.cell], bit(on.digit), Role::On))
    }
}
