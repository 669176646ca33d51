//! No step removes a digit that some solution has, on puzzles of every kind.

use std::collections::BTreeSet;
use std::thread;

use lexidoku_core::Puzzle;
use lexidoku_core::digits::bit;

use super::samples::{KINDS, Kind, all_solutions, classic, sample};
use crate::finding::Finding;
use crate::grid::Grid;
use crate::house_map::HouseMap;
use crate::solutions::Solutions;
use crate::{Candidate, Difficulty, Ending, Rating, Step, Technique, explain, rate, techniques};

/// The positions of a walkthrough at which every technique below the chains is tried.
const POSITIONS: usize = 4;

/// Checks a step against every solution, and that it is well formed.
fn check(step: &Step, grid: &Grid, solutions: &[Vec<u8>]) {
    let holds = |Candidate { cell, digit }, solution: &Vec<u8>| solution[cell] == digit;
    let puzzle = grid.puzzle;
    for solution in solutions {
        assert!(step.place.iter().all(|&placed| holds(placed, solution)), "{step:?} in {puzzle:?}");
        assert!(!step.remove.iter().any(|&gone| holds(gone, solution)), "{step:?} in {puzzle:?}");
    }
    assert!(!step.place.is_empty() || !step.remove.is_empty(), "{step:?}");
    let changed = step.place.iter().chain(&step.remove);
    let drawn = step.marked.iter().map(|marked| &marked.0);
    let linked = step.links.iter().flat_map(|link| [&link.from, &link.to]);
    assert!(changed.chain(drawn).chain(linked).all(|it| grid.has(it.cell, it.digit)), "{step:?}");
    assert!(step.text.ends_with('.') && !step.text.contains("  "), "{step:?}");
    assert!(!step.look_at.is_empty() && !step.look.contains(step.technique.name()), "{step:?}");
    let is_named = |gone: &Candidate| step.text.contains(&grid.map.name(gone.cell));
    assert!(step.remove.iter().all(is_named), "{step:?}");
}

/// Checks a walkthrough. Where it needs more than an easy step, the techniques that it passes over
/// are checked there too, or the rare ones would hardly ever be reached.
fn walk(puzzle: &Puzzle, solutions: &[Vec<u8>], fired: &mut BTreeSet<Technique>) {
    let explanation = explain(puzzle, &()).unwrap();
    let map = HouseMap::of(puzzle);
    let mut grid = Grid::new(puzzle, &map, puzzle.givens());
    let mut known = Solutions::of(puzzle, &()).unwrap().unwrap();
    let mut tried = 0;
    for step in &explanation.steps {
        check(step, &grid, solutions);
        fired.insert(step.technique);
        if step.technique.difficulty() > Difficulty::Easy && tried < POSITIONS {
            tried += 1;
            let all = tried == 1;
            for &technique in
                Technique::ALL.iter().filter(|it| all || it.difficulty() < Difficulty::Expert)
            {
                let mut finding = Finding::with_stories();
                if techniques::find(technique, &grid, &mut known, &(), &mut finding).unwrap() {
                    check(&finding.step(technique), &grid, solutions);
                    fired.insert(technique);
                }
            }
        }
        step.remove.iter().for_each(|gone| grid.remove(gone.cell, bit(gone.digit)));
        step.place.iter().for_each(|&placed| grid.place(placed));
    }
    for cell in (0..grid.open.len()).filter(|&cell| grid.digits[cell] == 0 && puzzle.has_cell(cell))
    {
        let possible = solutions.iter().fold(0, |set, solution| set | bit(solution[cell]));
        assert_eq!(grid.open[cell], possible, "a step was left in cell {cell} of {puzzle:?}");
    }
    let hardest = explanation.steps.iter().map(|step| step.technique).max();
    let (ending, rating) = match solutions {
        [solution] => {
            assert_eq!(&grid.digits, solution);
            (Ending::Solved, Rating::Needs(hardest.unwrap()))
        }
        _ => (Ending::SeveralSolutions, Rating::SeveralSolutions),
    };
    assert_eq!((explanation.ending, rate(puzzle, &())), (ending, Ok(rating)));
    assert_eq!(
        explanation.solved_by_logic,
        rating.hardest().is_some_and(|it| !it.is_last_resort())
    );
}

/// Walks this many puzzles of a kind, and gives the techniques that fired.
fn walk_kind(kind: Kind, seeds: u64) -> BTreeSet<Technique> {
    let (mut fired, mut several) = (BTreeSet::new(), 0);
    for seed in 0..seeds {
        let (puzzle, solutions) = sample(kind, seed);
        several += u64::from(solutions.len() > 1);
        walk(&puzzle, &solutions, &mut fired);
    }
    assert!(several > seeds / 4, "{kind:?} has {several} puzzles with several solutions");
    let expected = [Technique::XWing, Technique::Chain];
    let is_scant = kind == Kind::Plain(4) || seeds < 50;
    assert!(is_scant || expected.iter().all(|it| fired.contains(it)), "{kind:?}: {fired:?}");
    fired
}

#[test]
fn every_technique_is_sound_on_every_kind() {
    let walks = KINDS.map(|(kind, seeds)| thread::spawn(move || walk_kind(kind, seeds)));
    let mut everywhere = walks.into_iter().flat_map(|walk| walk.join().unwrap()).collect();
    // Too rare to count on in random puzzles.
    let jellyfish = classic(
        "...27...98...........4.8..132...69.......9.3.7..1....2..........948....6.789...2.",
    );
    walk(&jellyfish, &all_solutions(&jellyfish), &mut everywhere);
    assert_eq!(everywhere.into_iter().collect::<Vec<_>>(), Technique::ALL);
}

#[test]
fn the_last_resort_finishes_the_hardest_puzzles() {
    let easter_monster = classic(
        "1.......2.9.4...5...6...7...5.9.3.......7.......85..4.7.....6...3...9.8...2.....1",
    );
    walk(&easter_monster, &all_solutions(&easter_monster), &mut BTreeSet::new());
    assert_eq!(rate(&easter_monster, &()).unwrap().to_string(), "expert: case split");
}
