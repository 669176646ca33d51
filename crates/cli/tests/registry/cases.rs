//! Random puzzles, each with its solutions from brute force.

use fastrand::Rng;
use lexidoku_core::{Blocks, Layout, Puzzle, Rule, Solver};

use crate::oracle::{Board, masks};

pub fn boards() -> Vec<Board> {
    let board = |size, fewest_givens, change: fn(&mut Layout)| {
        let mut layout = Layout::new(size);
        change(&mut layout);
        Board::new(layout, fewest_givens)
    };
    vec![
        board(3, 0, |_| {}),
        board(4, 0, |_| {}),
        board(4, 0, |layout| layout.blocks = Blocks::None),
        board(4, 0, |layout| {
            let ids = [[0, 0, 0, 1], [0, 1, 1, 1], [2, 2, 3, 3], [2, 2, 3, 3]];
            layout.blocks = Blocks::Regions(ids.map(Vec::from).into());
        }),
        board(3, 0, |layout| layout.grids.push([1, 2])),
        board(4, 4, |layout| layout.grids.push([2, 2])),
        board(5, 5, |_| {}),
        board(6, 9, |_| {}),
    ]
}

pub struct Case<'a> {
    pub board: &'a Board,
    pub rules: Vec<Rule>,
    pub puzzle: Puzzle,
    pub solutions: Vec<Vec<u8>>,
}

impl<'a> Case<'a> {
    /// With one rule, of the kind at that index of the registry, or else with a mix. `None` where
    /// that kind makes no sense on the board.
    pub fn new(board: &'a Board, alone: Option<usize>, random: &mut Rng) -> Option<Self> {
        let (bare, mut rules) = (&board.blank, Vec::new());
        for _ in 0..if alone.is_some() { 1 } else { random.usize(2..=4) } {
            let kind = alone.unwrap_or(random.usize(..Rule::KINDS.len()));
            rules.push(Rule::example(kind, bare.geometry(), random.u64(..)));
            // A negative rule is of interest with the marks that it gives way to.
            if rules.last().unwrap().kind().starts_with("negative") {
                for kind in ["difference", "ratio", "xv"].repeat(random.usize(..3)) {
                    rules.push(Rule::example(index_of(kind), bare.geometry(), random.u64(..)));
                }
            }
            // Some rules may not overlap.
            if Puzzle::empty(bare.layout().with_rules(rules.clone())).is_err() {
                rules.pop();
            }
        }
        rules.first()?;
        let empty = Puzzle::empty(bare.layout().with_rules(rules.clone())).unwrap();
        let model =
            some_solution(board, &empty, random).or_else(|| some_solution(board, bare, random));
        let puzzle = with_clues(board, &empty, &model.unwrap(), random);
        Some(Self {
            board,
            solutions: board.solutions(&masks(&puzzle), &rules, &puzzle),
            rules,
            puzzle,
        })
    }

    /// With one rule and one given.
    pub fn wide_open(board: &'a Board, rule: Rule) -> Option<Self> {
        let (mut givens, rules) = (board.blank.givens().to_vec(), vec![rule]);
        givens[0] = 3;
        let empty = Puzzle::empty(board.blank.layout().with_rules(rules.clone())).ok()?;
        let puzzle = empty.with_givens(&givens).unwrap();
        Some(Self {
            board,
            solutions: board.solutions(&masks(&puzzle), &rules, &puzzle),
            rules,
            puzzle,
        })
    }

    /// The solutions of a puzzle on the same board.
    pub fn solutions_of(&self, puzzle: &Puzzle) -> Vec<Vec<u8>> {
        self.board.solutions(&masks(puzzle), puzzle.rules(), puzzle)
    }

    pub fn describe(&self) -> String {
        let puzzle = &self.puzzle;
        format!("{:?} {:?} {:?}", puzzle.layout(), puzzle.givens(), puzzle.candidates())
    }
}

fn index_of(kind: &str) -> usize {
    Rule::KINDS.iter().position(|&known| known == kind).unwrap()
}

/// Any digits at all.
pub fn random_grid(board: &Board, random: &mut Rng) -> Vec<u8> {
    let mut grid = board.blank.givens().to_vec();
    board.cells().into_iter().for_each(|cell| grid[cell] = random.u8(1..=board.blank.size() as u8));
    grid
}

/// The solver only suggests clues here. No expected answer rests on it.
fn some_solution(board: &Board, puzzle: &Puzzle, random: &mut Rng) -> Option<Vec<u8>> {
    let solver = Solver::new(puzzle);
    solver.next(&random_grid(board, random)).unwrap().or_else(|| solver.first().unwrap())
}

/// Givens from `model`, at times with a wrong one, and at times with pencil marks.
fn with_clues(board: &Board, empty: &Puzzle, model: &[u8], random: &mut Rng) -> Puzzle {
    let (size, mut cells) = (empty.size(), board.cells());
    random.shuffle(&mut cells);
    let (given, blank) = cells.split_at(board.fewest_givens + random.usize(..=size));
    let mut givens = empty.givens().to_vec();
    given.iter().for_each(|&cell| givens[cell] = model[cell]);
    if random.u8(..4) == 0 {
        givens[blank[0]] = random.u8(1..=size as u8);
    }
    let mut marks = masks(empty);
    if random.u8(..4) == 0 {
        for &cell in &blank[1..4] {
            let right = u32::from(random.u8(..5) != 0) << (model[cell] - 1);
            marks[cell] = random.u32(1..1 << size) | right;
        }
    }
    empty.with_givens(&givens).unwrap().with_candidates(&marks).unwrap()
}
