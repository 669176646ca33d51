//! Sudoku and colouring, where a pruning is a value that an open variable has lost.

use lexidoku_core::{Cage, Layout, Puzzle};
use lexidoku_lab::colour::{Colouring, Colours};
use lexidoku_lab::sudoku::Sudoku;

use super::*;

const SIX: &str = ".....4.4..321.3.4..6.3.132..6.6.....";
const NO_SOLUTION: &str =
    ".........6...1..47.4.6.3915.8...2.9..9143625.75.8...3.4352.1.8.96..4...3.........";
const ONE_BLANK: &str =
    ".23456789456789123789123456234567891567891234891234567345678912678912345912345678";

/// The rules, stated afresh.
struct Model {
    /// 0 where a variable is open.
    givens: Vec<u32>,
    /// Each variable's values before any is ruled out.
    values: Vec<Vec<u32>>,
    /// Groups that all differ, and their sums.
    groups: Vec<(Vec<u32>, Option<u32>)>,
}

impl Model {
    fn sudoku(puzzle: &Puzzle) -> Self {
        let is_marked = |cell: usize, digit: u32| {
            puzzle.candidates().is_none_or(|marks| marks[cell] >> (digit - 1) & 1 == 1)
        };
        let values = |cell| (1..=puzzle.size() as u32).filter(|&at| is_marked(cell, at)).collect();
        let cells = |cells: &[usize]| cells.iter().map(|&cell| cell as u32).collect();
        Self {
            givens: puzzle.givens().iter().map(|&given| given.into()).collect(),
            values: (0..puzzle.givens().len()).map(values).collect(),
            groups: puzzle
                .houses()
                .iter()
                .map(|it| (cells(it.cells()), puzzle.sum_of(it)))
                .collect(),
        }
    }

    fn colouring(graph: &Graph, colours: u32, set_aside: &[u32]) -> Self {
        let kept = graph.edges().filter(|edge| !edge.iter().any(|end| set_aside.contains(end)));
        Self {
            givens: vec![0; graph.vertices()],
            values: vec![(1..=colours).collect(); graph.vertices()],
            groups: kept.map(|edge| (edge.to_vec(), None)).collect(),
        }
    }

    fn board(&self, set: &[Pair]) -> Vec<u32> {
        let mut board = self.givens.clone();
        set.iter().for_each(|&[variable, value]| board[variable as usize] = value);
        board
    }

    /// Every value of every open variable.
    fn options(&self, board: &[u32]) -> BTreeSet<Pair> {
        let open = (0..).zip(&self.values).filter(|&(variable, _)| board[variable as usize] == 0);
        open.flat_map(|(variable, values)| values.iter().map(move |&value| [variable, value]))
            .collect()
    }

    fn clashes(&self, board: &[u32], [variable, value]: Pair) -> bool {
        let holds = |&other: &u32| other != variable && board[other as usize] == value;
        self.groups.iter().any(|(group, _)| group.contains(&variable) && group.iter().any(holds))
    }

    /// The options that a neighbour's value rules out.
    fn seen(&self, board: &[u32]) -> BTreeSet<Pair> {
        self.options(board).into_iter().filter(|&option| self.clashes(board, option)).collect()
    }

    fn solutions(&self, board: &mut [u32], found: &mut Vec<Vec<u32>>) {
        let Some(open) = board.iter().position(|&value| value == 0) else {
            let adds_up = |(group, sum): &(Vec<u32>, Option<u32>)| {
                sum.is_none_or(|sum| sum == group.iter().map(|&at| board[at as usize]).sum::<u32>())
            };
            let is_sound = (0..).zip(&*board).all(|(at, &value)| !self.clashes(board, [at, value]));
            return found
                .extend((is_sound && self.groups.iter().all(adds_up)).then(|| board.into()));
        };
        for &value in &self.values[open] {
            if !self.clashes(board, [open as u32, value]) {
                board[open] = value;
                self.solutions(board, found);
                board[open] = 0;
            }
        }
    }

    /// The textbook's search in fixed order, adding to nodes, backtracks, prunings and solutions.
    fn backtrack(&self, board: &mut [u32], checks_forward: bool, totals: &mut [u64; 4]) {
        let (options, seen) = (self.options(board), self.seen(board));
        let is_stuck =
            |&[variable, _]: &Pair| options.difference(&seen).all(|at| at[0] != variable);
        if checks_forward && seen.iter().any(is_stuck) {
            return;
        }
        let Some(open) = board.iter().position(|&value| value == 0) else { return totals[3] += 1 };
        for &value in &self.values[open] {
            let clashes = seen.contains(&[open as u32, value]);
            if !clashes {
                board[open] = value;
                if checks_forward {
                    totals[2] += self.seen(board).difference(&seen).count() as u64;
                }
                self.backtrack(board, checks_forward, totals);
                board[open] = 0;
            }
            if !clashes || !checks_forward {
                totals[0] += 1;
                totals[1] += 1;
            }
        }
    }

    #[track_caller]
    fn assert_textbook_totals<P: Problem + Clone>(&self, problem: &P) {
        for level in [Propagation::None, Propagation::ForwardChecking] {
            let checks_forward = level != Propagation::None;
            let at_root = if checks_forward { self.seen(&self.givens).len() as u64 } else { 0 };
            let mut expected = [0, 0, at_root, 0];
            self.backtrack(&mut self.givens.clone(), checks_forward, &mut expected);
            assert_eq!(totals(problem.clone(), level), expected, "{level:?}");
        }
    }

    /// Checks what a node has ruled out, which is also what the page leaves out of its small digits.
    fn check(&self, node: &Node, events: &[Event], settings: Settings, solutions: &[Vec<u32>]) {
        let pruned = distinct(node.pruned.iter().copied());
        if settings.propagation == Propagation::None {
            return assert_eq!(pruned, BTreeSet::new());
        }
        let is_set = |event: &&Event| matches!(event, Event::Try { .. } | Event::Force { .. });
        let mut placed = node.set.len() - events.iter().filter(is_set).count();
        let has_sums = self.groups.iter().any(|(_, sum)| sum.is_some());
        let only_looks_around = settings.propagation <= Propagation::NakedSingles && !has_sums;
        for event in events {
            placed += usize::from(is_set(&event));
            let &Event::Prune { variable, value } = event else { continue };
            let (set, option) = (&node.set[..placed], [variable, value]);
            let board = self.board(set);
            assert!(
                self.options(&board).contains(&option),
                "{option:?} is no option: {settings:?}"
            );
            assert!(!only_looks_around || self.clashes(&board, option), "{settings:?}");
            let has = |solution: &[u32], &[at, value]: &Pair| solution[at as usize] == value;
            let is_lost = |it: &Vec<u32>| set.iter().chain([&option]).all(|pair| has(it, pair));
            assert!(!solutions.iter().any(is_lost), "{option:?} is in a solution: {settings:?}");
        }
        assert!(self.seen(&self.board(&node.set)).is_subset(&pruned), "{node:?} {settings:?}");
    }
}

fn puzzle(layout: Layout, line: &str) -> Puzzle {
    let givens = Vec::from_iter(line.bytes().map(|cell| cell.saturating_sub(b'0')));
    Puzzle::empty(layout).unwrap().with_givens(&givens).unwrap()
}

fn classic(line: &str) -> Puzzle {
    puzzle(Layout::new(line.len().isqrt()), line)
}

#[test]
fn the_first_step_counts_only_the_candidates_of_blank_cells() {
    let no_solution = Model::sudoku(&classic(NO_SOLUTION));
    let ruled_out = no_solution.seen(&no_solution.givens).len() as u64;
    for (line, expected) in [(SIX, 76), (ONE_BLANK, 8), (NO_SOLUTION, ruled_out)] {
        let mut settings = Settings::PLAIN;
        settings.propagation = Propagation::ForwardChecking;
        let mut search = Search::with_settings(Sudoku::new(&classic(line)), settings).unwrap();
        search.step(&mut ());
        assert_eq!(search.counters().prunings, expected, "{line}");
    }
}

#[test]
fn whole_searches_count_what_the_textbook_counts() {
    for line in [SIX, ONE_BLANK, "1......2.3......", "12....3....4..1."] {
        let puzzle = classic(line);
        Model::sudoku(&puzzle).assert_textbook_totals(&Sudoku::new(&puzzle));
    }
    for seed in 0..6 {
        let graph = random_graph(8, 45, seed);
        let problem = Colouring::new(&graph, Colours::AtMost(3)).unwrap();
        Model::colouring(&graph, 3, &[]).assert_textbook_totals(&problem);
    }
}

#[test]
fn sudoku_under_every_switch() {
    let (mut diagonal, mut caged) = (Layout::new(4), Layout::new(4));
    diagonal.diagonals = true;
    caged.cages = vec![Cage { sum: 8, cells: vec![[2, 0], [2, 1], [3, 1]] }];
    let marks = [15, 6, 15, 12, 15, 15, 7, 15, 11, 15, 15, 15, 15, 15, 3, 15];
    for puzzle in [
        classic("1......2.3......"),
        classic("12....3....4..1."),
        classic("2..2.1....3....4"),
        classic("1234...........1"),
        classic("1......2........").with_candidates(&marks).unwrap(),
        puzzle(diagonal, "1......2........"),
        puzzle(caged, ".1....2........."),
    ] {
        let (model, problem) = (Model::sudoku(&puzzle), Sudoku::new(&puzzle));
        let mut solutions = Vec::new();
        model.solutions(&mut model.givens.clone(), &mut solutions);
        for settings in combinations(&problem, 1) {
            audit(problem.clone(), settings, |_, path, events| {
                model.check(path.last().unwrap(), events, settings, &solutions);
            });
        }
    }
}

#[test]
fn colouring_under_every_switch() {
    let ring = (0..5).flat_map(|at| [[at, (at + 1) % 5], [at, 5]]);
    let wheel_with_a_tail = Graph::new(7, &Vec::from_iter(ring.chain([[0, 6]]))).unwrap();
    let mut restarts = 0;
    for (graph, colours) in [
        (wheel_with_a_tail, Colours::AtMost(3)),
        (random_graph(6, 60, 1), Colours::Fewest),
        (random_graph(12, 55, 4), Colours::AtMost(4)),
    ] {
        let problem = Colouring::new(&graph, colours).unwrap();
        let mut solutions = Vec::new();
        if let Colours::AtMost(most) = colours {
            let model = Model::colouring(&graph, most, &[]);
            model.solutions(&mut model.givens.clone(), &mut solutions);
        }
        for settings in combinations(&problem, 2) {
            let search = audit(problem.clone(), settings, |problem, path, events| {
                let model = Model::colouring(&graph, problem.palette(), problem.set_aside());
                model.check(path.last().unwrap(), events, settings, &solutions);
            });
            restarts += search.counters().restarts;
        }
    }
    assert!(restarts > 0);
}
