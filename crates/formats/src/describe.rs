//! A puzzle's rules in words.

use lexidoku_core::{Blocks, Puzzle, Rule};

use crate::text::counted;

/// The rules of `puzzle`, a phrase each: "rows and columns of a 9x9 grid", "both diagonals".
pub fn rules_in_words(puzzle: &Puzzle) -> Vec<String> {
    let layout = puzzle.layout();
    let size = layout.size;
    let grids = match layout.grids.len() {
        1 => format!("a {size}x{size} grid"),
        grids => format!("{grids} overlapping {size}x{size} grids"),
    };
    let blocks = match layout.blocks {
        Blocks::Boxes { rows, columns } => format!("boxes of {rows} rows by {columns} columns"),
        Blocks::Regions(_) => "jigsaw regions".to_owned(),
        _ => "no boxes".to_owned(),
    };
    let mut words = vec![format!("rows and columns of {grids}"), blocks];
    words.extend(layout.diagonals.then(|| "both diagonals".to_owned()));
    for &kind in Rule::KINDS {
        let rules: Vec<&Rule> = puzzle.rules().iter().filter(|rule| rule.kind() == kind).collect();
        words.extend(rules.first().map(|rule| match rule.places() {
            [] => format!("{kind}: {}", rule.meaning()),
            _ => format!("{}: {}", counted(rules.len(), kind), rule.meaning()),
        }));
    }
    words.extend(puzzle.candidates().map(|_| "pencil marks".to_owned()));
    words
}
