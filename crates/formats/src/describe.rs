//! A puzzle's rules in words.

use lexidoku_core::{Blocks, Puzzle};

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
    let some = |count, noun| (count > 0).then(|| counted(count, noun));
    let more = [
        layout.diagonals.then(|| "both diagonals".to_owned()),
        some(layout.houses.len(), "extra region"),
        some(layout.cages.len(), "killer cage").map(|cages| cages + ", without repeats"),
        puzzle.candidates().map(|_| "pencil marks".to_owned()),
    ];
    [format!("rows and columns of {grids}"), blocks]
        .into_iter()
        .chain(more.into_iter().flatten())
        .collect()
}
