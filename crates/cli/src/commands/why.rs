//! `lexidoku why`.

use lexidoku_core::{Conflict, Puzzle};
use serde_json::{Value, json};

use super::{cell_name, coordinates};
use crate::args::{Report, ReportFormat};
use crate::session::Session;
use crate::watch::ask;

pub fn why(session: &Session, args: &Report) {
    args.puzzles.answer(session, |chunk, sink| {
        chunk.each(sink, |puzzle, sink| {
            let conflict = ask(session, puzzle, sink, |solver| solver.why_none())?;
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
    let mut text = format!("The puzzle at line {line} has no solution{reason}.\n");
    let rule = |&index: &usize| format!("  {}\n", puzzle.describe_rule(index));
    let members = list(conflict.cells()) + &conflict.rules().iter().map(rule).collect::<String>();
    if !members.is_empty() {
        text += &format!("These cannot stand together:\n{members}");
    }
    text + &match (conflict.cells(), conflict.fixes()) {
        ([], _) => "No given is at fault.\n".into(),
        (_, []) => "Removing one given is not enough to make it solvable.\n".into(),
        (_, fixes) => format!("Removing any one of these makes it solvable:\n{}", list(fixes)),
    }
}
