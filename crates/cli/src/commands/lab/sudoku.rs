//! `lab sudoku`.

use lexidoku_formats::{Format, SolutionWriter};
use lexidoku_lab::sudoku::Sudoku;
use serde_json::json;

use super::ask::answer;
use super::deadline::Deadline;
use super::report::Report;
use crate::args::lab as args;
use crate::input::only_puzzle;
use crate::session::Session;

pub fn sudoku(session: &Session, args: &args::Sudoku) {
    let deadline = Deadline { session, report: args.question.report() };
    let puzzle = deadline.wait_for(|| only_puzzle(session, &args.file));
    answer(session, Sudoku::new(&puzzle), &args.question, |_, status, solution| {
        let report = match &solution {
            Some(solution) => {
                let mut text = Vec::new();
                SolutionWriter::for_puzzle(Format::Grid, &puzzle, session.symbols)
                    .write(solution, &mut text);
                Report::new(status, String::from_utf8_lossy(&text).into_owned())
            }
            None => Report::lacking(status, "solution", None),
        };
        let rows = solution.as_deref().unwrap_or_default().chunks(puzzle.width());
        report.with_list("solution", rows.map(|row| json!(row)))
    });
}
