//! A puzzle's rules in words.

use lexidoku_core::rules::Form;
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
    let mut kinds: Vec<(&Rule, String, usize)> = Vec::new();
    for rule in puzzle.rules() {
        let meaning = rule.meaning(size);
        match kinds.iter_mut().find(|known| known.0.noun() == rule.noun() && known.1 == meaning) {
            Some((.., count)) => *count += 1,
            None => kinds.push((rule, meaning, 1)),
        }
    }
    words.extend(kinds.into_iter().map(|(rule, meaning, count)| match rule.form() {
        Form::Grid => format!("{}: {meaning}", rule.noun()),
        _ => format!("{}: {meaning}", counted(count, rule.noun())),
    }));
    words.extend(puzzle.candidates().map(|_| "pencil marks".to_owned()));
    words
}

/// The rules of `puzzle` for a solver who sees it drawn, a sentence for each kind.
pub fn rules_text(puzzle: &Puzzle) -> Vec<String> {
    let layout = puzzle.layout();
    let grid = match layout.blocks {
        Blocks::None => "No digit repeats in a row or a column.",
        Blocks::Regions(_) => "No digit repeats in a row, a column or a region.",
        _ => "Normal sudoku rules apply.",
    };
    let mut sentences = vec![grid.to_owned()];
    sentences.extend(layout.diagonals.then(|| "No digit repeats on a long diagonal.".into()));
    for sentence in puzzle.rules().iter().map(|rule| rule.sentence(layout.size)) {
        if !sentences.contains(&sentence) {
            sentences.push(sentence);
        }
    }
    sentences
}
