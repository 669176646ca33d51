//! `lexidoku why`.

use lexidoku_core::{Conflict, Puzzle, Solver};
use serde_json::{Value, json};

use super::{cell_name, coordinates};
use crate::args::{ReportFormat, Why};
use crate::session::Session;

pub fn why(session: &Session, args: &Why) {
    args.puzzles.answer(session, |chunk, sink| {
        chunk.each(sink, |_, puzzle, sink| {
            sink.before_slow_work()?;
            let conflict = Solver::new(puzzle).hosted(session).why_none()?;
            let report = match args.format {
                ReportFormat::Text => as_text(puzzle, sink.line, conflict.as_ref()),
                ReportFormat::Json => as_json(puzzle, conflict.as_ref()).to_string(),
            };
            sink.write_line(&report);
            Ok(())
        })
    });
}

fn as_json(puzzle: &Puzzle, conflict: Option<&Conflict>) -> Value {
    let list = |part: fn(&Conflict) -> &[usize]| -> Vec<_> {
        conflict.into_iter().flat_map(part).map(|&cell| coordinates(puzzle, cell)).collect()
    };
    let mut report = json!({ "conflict": list(Conflict::cells), "fixes": list(Conflict::fixes) });
    if let Some(reason) = conflict.and_then(Conflict::reason) {
        report["reason"] = reason.into();
    }
    report
}

fn as_text(puzzle: &Puzzle, line: u64, conflict: Option<&Conflict>) -> String {
    let Some(conflict) = conflict else {
        return format!("The puzzle at line {line} has a solution.");
    };
    let list = |cells: &[usize]| -> String {
        let item = |&cell: &usize| match puzzle.givens()[cell] {
            0 => format!("  the pencil marks at {}\n", cell_name(puzzle, cell)),
            digit => format!("  {digit} at {}\n", cell_name(puzzle, cell)),
        };
        cells.iter().map(item).collect()
    };
    let reason = conflict.reason().map(|reason| format!(": {reason}")).unwrap_or_default();
    let fixes = match conflict.fixes() {
        [] => "Removing one given is not enough to make it solvable.\n".into(),
        fixes => format!("Removing any one of these makes it solvable:\n{}", list(fixes)),
    };
    format!(
        "The puzzle at line {line} has no solution{reason}.\n\
         These cannot stand together:\n{}{fixes}",
        list(conflict.cells())
    )
}
