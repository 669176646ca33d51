//! `lexidoku explain`.

use lexidoku_core::{Puzzle, Stopped};
use lexidoku_formats::Symbols;
use lexidoku_logic::{Candidate, Ending, Explanation, Step, explain_as_found};
use serde_json::{Value, json};

use super::{coordinates, remark_on_clashes};
use crate::args::{Report, ReportFormat};
use crate::session::Session;
use crate::watch::Watch;

pub fn explain(session: &Session, args: &Report) {
    if session.symbols.is_some_and(|symbols| symbols != Symbols::Decimal) {
        session.tell("the steps give values as numbers from 1, whatever the symbols of the grid");
    }
    args.puzzles.answer(session, |chunk, sink| {
        chunk.each(sink, |puzzle, sink| {
            sink.before_slow_work()?;
            let (line, watch) = (sink.line, Watch::new(session, puzzle, sink));
            let explanation = match args.format {
                ReportFormat::Text => print_steps(puzzle, line, &watch)?,
                ReportFormat::Json => lexidoku_logic::explain(puzzle, &watch)?,
            };
            if explanation.ending == Ending::NoSolution {
                remark_on_clashes(puzzle, sink);
            }
            sink.write_line(&match args.format {
                ReportFormat::Text => format!("{}\n", explanation.ending),
                ReportFormat::Json => as_json(puzzle, &explanation).to_string(),
            });
            Ok(())
        })
    });
}

fn print_steps(puzzle: &Puzzle, line: u64, watch: &Watch) -> Result<Explanation, Stopped> {
    // There are about as many steps as blanks.
    let blanks = puzzle.geometry().cells().filter(|&cell| puzzle.givens()[cell] == 0).count();
    let (width, mut number) = (blanks.to_string().len() + 2, 0);
    watch.print(&format!("The puzzle at line {line}:"));
    explain_as_found(puzzle, watch, &mut |step| {
        number += 1;
        watch.print(&format!("{number:width$}. [{}] {}", step.technique, step.text));
    })
}

fn as_json(puzzle: &Puzzle, explanation: &Explanation) -> Value {
    let triples = |candidates: &[Candidate]| -> Vec<_> {
        let triple = |&Candidate { cell, digit }: &Candidate| {
            let [row, column] = coordinates(puzzle, cell);
            [row, column, digit.into()]
        };
        candidates.iter().map(triple).collect()
    };
    let step = |step: &Step| {
        json!({
            "technique": step.technique.name(),
            "text": step.text,
            "place": triples(&step.place),
            "remove": triples(&step.remove),
        })
    };
    json!({
        "solved_by_logic": explanation.solved_by_logic,
        "steps": explanation.steps.iter().map(step).collect::<Value>(),
        "ending": match explanation.ending {
            Ending::Solved => "solved",
            Ending::SeveralSolutions => "several solutions",
            Ending::NoSolution => "no solution",
        },
    })
}
