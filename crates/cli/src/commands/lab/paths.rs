//! `lab hamilton`, `knight`, `maze` and `new-maze`.

use lexidoku_lab::Problem;
use lexidoku_lab::hamilton::{self, Hamilton, Shape};
use lexidoku_lab::knight::{Board, Knight};
use lexidoku_lab::maze::{Goal, Maze, Moves, Rat, Walls};

use super::ask::{answer, print_count};
use super::file::{Source, read};
use super::report::{Report, Status, counted, joined, vertex_list};
use crate::args::lab as args;
use crate::session::Session;

pub fn hamilton(session: &Session, args: &args::Hamilton) {
    let source = Source {
        path: &args.file,
        options: args.reading.options(),
        report: args.question.report(),
    };
    let read = read(session, source, hamilton::read_with, |read| read.file.warnings.clone());
    let (shape, thing) = match args.cycle {
        true => (Shape::Cycle, "Hamiltonian cycle"),
        false => (Shape::Path, "Hamiltonian path"),
    };
    let problem = Hamilton::new(&read.file.graph, shape).with_fixed_edges(&read.fixed);
    let names = &read.file.names;
    answer(session, problem, &args.question, |problem, status, path| {
        let report = match &path {
            Some(path) => Report::new(status, format!("A {thing}: {}\n", vertex_list(path, names))),
            None => Report::lacking(status, thing, problem.obstacle()),
        };
        report.with_list("path", path.iter().flatten().map(|vertex| vertex + 1)).with_names(names)
    });
}

pub fn knight(session: &Session, args: &args::Knight) {
    let board = args.board;
    let start = args.start.as_deref().map(|name| board.square(name)).transpose();
    let (shape, kind) = if args.closed { (Shape::Cycle, "closed ") } else { (Shape::Path, "") };
    let problem = start
        .and_then(|start| Knight::new(board, start, shape))
        .unwrap_or_else(|error| session.fail(format_args!("--start: {error}")));
    let from = args.start.as_ref().map_or(String::new(), |name| format!(" from {name}"));
    let thing = format!("{kind}knight's tour of the {board} board{from}");
    answer(session, problem, &args.question, |problem, status, tour| {
        let report = match &tour {
            Some(tour) => Report::new(status, format!("A {thing}:\n{}", numbered(board, tour))),
            None => Report::lacking(status, &thing, problem.obstacle()),
        };
        with_places(report, tour, board.columns())
    });
}

/// The board, with the number of each square's visit.
fn numbered(board: Board, tour: &[u32]) -> String {
    let mut visits = vec![0u32; tour.len()];
    (1..).zip(tour).for_each(|(visit, &square)| visits[square as usize] = visit);
    let width = tour.len().to_string().len();
    let line = |row: &[u32]| joined(row.iter().map(|visit| format!("{visit:width$}")), " ") + "\n";
    visits.chunks(board.columns()).map(line).collect()
}

fn with_places(report: Report, path: Option<Vec<u32>>, columns: usize) -> Report {
    let place = |cell| format!("[{},{}]", cell as usize / columns + 1, cell as usize % columns + 1);
    report.with_list("path", path.into_iter().flatten().map(place))
}

pub fn maze(session: &Session, args: &args::Maze) {
    let source = Source {
        path: &args.file,
        options: args.reading.options(),
        report: args.question.report(),
    };
    let maze = read(session, source, Maze::read_with, |file| file.warnings.clone()).maze;
    let moves = match args.moves {
        args::Moves::Four => Moves::Four,
        args::Moves::RightDown => Moves::RightDown,
    };
    let rat = Rat::new(maze.clone(), moves, if args.shortest { Goal::Shortest } else { Goal::Any });
    let question = &args.question;
    let settings = question.switches.settings(&rat.switches(), false);
    if question.count
        && settings.shortcuts
        && !question.switches.stats
        && rat.switches().check(&settings).is_ok()
        && let Some(count) = rat.count_by_sums()
    {
        return print_count(session, count);
    }
    answer(session, rat, question, |rat, status, path| {
        let report = match (&path, rat.bounds()) {
            (Some(path), _) => {
                let kind = if args.shortest { "A shortest path" } else { "A path" };
                let moves = counted(path.len() - 1, "move");
                Report::new(status, format!("{kind} of {moves}:\n{}", traced(&maze, path)))
            }
            (None, Some(bounds)) if status == Status::Stopped => {
                let moves = counted(bounds.lower as usize, "move");
                Report::new(status, format!("Stopped. Any path takes at least {moves}.\n"))
                    .with("lower_bound", bounds.lower)
            }
            (None, _) => Report::lacking(status, "path", rat.obstacle()),
        };
        with_places(report, path, maze.columns())
    });
}

/// The maze, with an arrow for each move after the first.
fn traced(maze: &Maze, path: &[u32]) -> String {
    let (mut text, columns) = (maze.to_string().into_bytes(), maze.columns());
    for pair in path.windows(2).skip(1) {
        let [from, to] = [pair[0] as usize, pair[1] as usize];
        let arrows = if from / columns == to / columns { b"<>" } else { b"^v" };
        text[from + from / columns] = arrows[usize::from(from < to)];
    }
    String::from_utf8_lossy(&text).into_owned()
}

pub fn new_maze(session: &Session, args: &args::NewMaze) {
    let walls = match args.walls {
        args::Walls::Perfect => Walls::Perfect,
        args::Walls::Loops => Walls::Loops,
        args::Walls::Scattered => Walls::Scattered,
    };
    let maze = Maze::generate(args.size.rows(), args.size.columns(), walls, args.seed);
    session.print(maze.unwrap_or_else(|error| session.fail(error)).to_string().as_bytes());
}
