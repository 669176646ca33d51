//! `lexidoku why`.

use lexidoku_core::{Conflict, Finding, Puzzle, Solver, Stopped};
use serde_json::{Value, json};

use super::{cell_name, coordinates};
use crate::args::{Report, ReportFormat};
use crate::session::Session;
use crate::watch::{Watch, ask};

const CONFLICT: &str = "These cannot stand together:";

pub fn why(session: &Session, args: &Report) {
    args.puzzles.answer(session, |chunk, sink| {
        chunk.each(sink, |puzzle, sink| {
            let last_line = match args.format {
                ReportFormat::Text => {
                    sink.before_slow_work()?;
                    print_as_found(puzzle, sink.line, &Watch::new(session, puzzle, sink))?
                }
                ReportFormat::Json => {
                    let conflict = ask(session, puzzle, sink, |solver| solver.why_none())?;
                    as_json(puzzle, conflict.as_ref()).to_string()
                }
            };
            sink.write_line(&last_line);
            Ok(())
        })
    });
}

fn as_json(puzzle: &Puzzle, conflict: Option<&Conflict>) -> Value {
    let list = |part: fn(&Conflict) -> &[usize]| -> Vec<_> {
        conflict.into_iter().flat_map(part).map(|&cell| coordinates(puzzle, cell)).collect()
    };
    let mut report = json!({ "conflict": list(Conflict::cells), "fixes": list(Conflict::fixes) });
    if let Some(cages) = conflict.map(Conflict::cages).filter(|cages| !cages.is_empty()) {
        report["cages"] = cages.iter().map(|index| index + 1).collect();
    }
    // The file's `rules` come last, after its houses and cages.
    let before = puzzle.rules().len() - puzzle.layout().rules.len();
    let rules = conflict.into_iter().flat_map(Conflict::rules).filter(|&&index| index >= before);
    let rules: Vec<usize> = rules.map(|index| index - before + 1).collect();
    if !rules.is_empty() {
        report["rules"] = rules.into();
    }
    if let Some(reason) = conflict.and_then(Conflict::reason) {
        report["reason"] = reason.into();
    }
    report
}

/// Prints each line of the report as soon as it is certain, and returns the last one.
fn print_as_found(puzzle: &Puzzle, line: u64, watch: &Watch) -> Result<String, Stopped> {
    let clue = |cell: usize| match puzzle.givens()[cell] {
        0 => format!("the pencil marks at {}", cell_name(puzzle, cell)),
        digit => format!("{digit} at {}", cell_name(puzzle, cell)),
    };
    let mut last_heading = "";
    let mut list = |heading: &'static str, item: String| {
        if std::mem::replace(&mut last_heading, heading) != heading {
            watch.print(heading);
        }
        watch.print(&format!("  {item}"));
    };
    let mut tell = |finding: Finding| match finding {
        Finding::NoSolution => watch.remark_if_slow("there is no solution; looking for the cause"),
        Finding::Reason(reason) => {
            let reason = reason.map(|reason| format!(": {reason}")).unwrap_or_default();
            watch.print(&format!("The puzzle at line {line} has no solution{reason}."));
        }
        Finding::Cell(cell) => list(CONFLICT, clue(cell)),
        Finding::Rule(rule) => list(CONFLICT, puzzle.describe_rule(rule)),
        Finding::Fix(cell) => list("Removing any one of these makes it solvable:", clue(cell)),
    };
    let Some(conflict) = Solver::new(puzzle).hosted(watch).why_none_as_found(&mut tell)? else {
        return Ok(format!("The puzzle at line {line} has a solution."));
    };
    Ok(String::from(match (conflict.cells(), conflict.fixes()) {
        ([], _) => "No given is at fault.\n",
        (_, []) => "Removing one given is not enough to make it solvable.\n",
        _ => "",
    }))
}
