//! Seeded puzzles of every kind, each with the list of its solutions from the solver.

use std::ops::ControlFlow;

use fastrand::Rng;
use lexidoku_core::{Blocks, Cage, Count, Direction, Layout, Place, Puzzle, Rule, Solver};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Classic,
    /// Classic, with candidates of its own.
    Marked,
    /// A plain grid of some size, which is a Latin square where that is prime.
    Plain(usize),
    Diagonal,
    Jigsaw,
    /// Extra houses of any length.
    Extra,
    Killer,
    /// Cages over part of a jigsaw with extra houses.
    Mixed,
    /// Two 6x6 grids whose boxes do not line up, with cages.
    Overlapping,
    /// Rules of every kind in the registry, at random.
    Ruled(usize),
}

/// Each kind, and how many seeds of it are quick to test.
pub const KINDS: [(Kind, u64); 15] = [
    (Kind::Classic, 700),
    (Kind::Marked, 24),
    (Kind::Plain(4), 100),
    (Kind::Plain(5), 200),
    (Kind::Plain(6), 300),
    (Kind::Plain(8), 100),
    (Kind::Plain(10), 10),
    (Kind::Diagonal, 80),
    (Kind::Jigsaw, 250),
    (Kind::Extra, 250),
    (Kind::Killer, 100),
    (Kind::Mixed, 100),
    (Kind::Overlapping, 50),
    (Kind::Ruled(6), 400),
    (Kind::Ruled(9), 40),
];

/// A puzzle with no given to spare: one solution for an even seed, and up to 12 for an odd one.
pub fn sample(kind: Kind, seed: u64) -> (Puzzle, Vec<Vec<u8>>) {
    let rng = &mut Rng::with_seed(seed);
    let mut layout = Layout::new(match kind {
        Kind::Plain(size) | Kind::Ruled(size) => size,
        Kind::Classic | Kind::Marked => 9,
        _ => 6,
    });
    layout.diagonals = kind == Kind::Diagonal;
    if kind == Kind::Overlapping {
        layout.grids.push([4, 4]);
    }
    let empty = Puzzle::empty(layout.clone()).unwrap();
    let mut solution = random_solution(&empty, rng);
    if let Kind::Ruled(_) = kind {
        add_rules(&mut layout, &mut solution, rng);
    }
    if matches!(kind, Kind::Jigsaw | Kind::Mixed) {
        layout.blocks = regions(&empty, &solution, rng);
    }
    if matches!(kind, Kind::Extra | Kind::Mixed) {
        layout.houses = (0..4).map(|_| extra_house(&empty, &solution, rng)).collect();
    }
    if matches!(kind, Kind::Killer | Kind::Mixed | Kind::Overlapping) {
        layout.cages = cages(&empty, &solution, rng);
        layout.cages.retain(|_| kind == Kind::Killer || rng.bool());
    }
    let mut puzzle = Puzzle::empty(layout).unwrap();
    if kind == Kind::Marked {
        let mask = |digit: &u8| (rng.u32(..512) | rng.u32(..512)) | 1 << (digit - 1);
        puzzle = puzzle.with_candidates(&solution.iter().map(mask).collect::<Vec<_>>()).unwrap();
    }
    let puzzle = dig(&puzzle, solution, if seed.is_multiple_of(2) { 1 } else { 12 }, rng);
    let solutions = all_solutions(&puzzle);
    (puzzle, solutions)
}

pub fn all_solutions(puzzle: &Puzzle) -> Vec<Vec<u8>> {
    let mut solutions = Vec::new();
    let keep = |solution: &[u8]| {
        solutions.push(solution.to_vec());
        ControlFlow::Continue(())
    };
    Solver::new(puzzle).list(Direction::Forward, None, keep).unwrap();
    solutions
}

pub fn classic(line: &str) -> Puzzle {
    let digit = |cell: char| cell.to_digit(10).unwrap_or(0) as u8;
    Puzzle::classic(&line.chars().map(digit).collect::<Vec<_>>()).unwrap()
}

fn shuffled_cells(puzzle: &Puzzle, rng: &mut Rng) -> Vec<usize> {
    let cells = (0..puzzle.givens().len()).filter(|&cell| puzzle.has_cell(cell));
    let mut cells: Vec<usize> = cells.collect();
    cells.sort_by_cached_key(|_| rng.u32(..));
    cells
}

fn random_solution(empty: &Puzzle, rng: &mut Rng) -> Vec<u8> {
    loop {
        let mut givens = empty.givens().to_vec();
        for (cell, digit) in shuffled_cells(empty, rng).into_iter().zip(1..=empty.size() as u8) {
            givens[cell] = digit;
        }
        if let Some(solution) = Solver::new(&empty.with_givens(&givens).unwrap()).first().unwrap() {
            return solution;
        }
    }
}

fn dig(empty: &Puzzle, mut givens: Vec<u8>, most_solutions: u128, rng: &mut Rng) -> Puzzle {
    for cell in shuffled_cells(empty, rng) {
        let digit = std::mem::take(&mut givens[cell]);
        let count =
            Solver::new(&empty.with_givens(&givens).unwrap()).count_up_to(most_solutions + 1);
        if !matches!(count, Ok(Count::Exact(_))) {
            givens[cell] = digit;
        }
    }
    empty.with_givens(&givens).unwrap()
}

fn place(puzzle: &Puzzle, cell: usize) -> Place {
    [cell / puzzle.width(), cell % puzzle.width()]
}

/// The boxes, after some cells with the same digit have changed sides.
fn regions(empty: &Puzzle, solution: &[u8], rng: &mut Rng) -> Blocks {
    let size = empty.size();
    let mut ids = vec![0; solution.len()];
    for (id, house) in (0..).zip(&empty.houses()[2 * size..]) {
        house.cells().iter().for_each(|&cell| ids[cell] = id);
    }
    for pair in shuffled_cells(empty, rng).chunks_exact(2) {
        if solution[pair[0]] == solution[pair[1]] {
            ids.swap(pair[0], pair[1]);
        }
    }
    Blocks::Regions(ids.chunks(size).map(<[u32]>::to_vec).collect())
}

/// Adds the rules that `solution` keeps. At times the first rule picks a new solution, since a
/// random grid hardly ever keeps one that is about the whole grid.
fn add_rules(layout: &mut Layout, solution: &mut Vec<u8>, rng: &mut Rng) {
    let bare = Puzzle::empty(layout.clone()).unwrap();
    for round in 0..rng.usize(4..40) {
        let rule = Rule::example(rng.usize(..Rule::KINDS.len()), bare.geometry(), rng.u64(..));
        let mut with_rule = layout.clone();
        with_rule.add(rule.clone());
        let Ok(puzzle) = Puzzle::empty(with_rule.clone()) else { continue };
        if round == 0
            && let Some(next) = Solver::new(&puzzle).next(solution).unwrap()
        {
            *solution = next;
        }
        if puzzle.rules().iter().all(|it| puzzle.keeps_rule(it, solution))
            && !layout.rules.contains(&rule)
        {
            *layout = with_rule;
        }
    }
}

fn extra_house(empty: &Puzzle, solution: &[u8], rng: &mut Rng) -> Vec<Place> {
    let mut cells = shuffled_cells(empty, rng);
    cells.sort_by_key(|&cell| solution[cell]);
    cells.dedup_by_key(|cell| solution[*cell]);
    let length = rng.u8(2..=empty.size() as u8 + 2).into();
    cells.into_iter().take(length).map(|cell| place(empty, cell)).collect()
}

fn cages(empty: &Puzzle, solution: &[u8], rng: &mut Rng) -> Vec<Cage> {
    let (mut free, mut cages) = (shuffled_cells(empty, rng), Vec::new());
    while let Some(seed) = free.pop() {
        let mut cells = vec![seed];
        for _ in 0..rng.u8(1..=4) {
            let touches = |a: usize, b: usize| {
                let ([a, b], [c, d]) = (place(empty, a), place(empty, b));
                a.abs_diff(c) + b.abs_diff(d) == 1
            };
            let joins = |&new: &usize| {
                cells.iter().any(|&cell| touches(cell, new))
                    && cells.iter().all(|&cell| solution[cell] != solution[new])
            };
            let joining = free.iter().position(joins);
            cells.extend(joining.map(|index| free.remove(index)));
        }
        let sum = cells.iter().map(|&cell| u32::from(solution[cell])).sum();
        cages.push(Cage { sum, cells: cells.into_iter().map(|cell| place(empty, cell)).collect() });
    }
    cages
}
