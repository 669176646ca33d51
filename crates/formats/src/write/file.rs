//! The puzzle file, on one line and without the keys that would say the usual.

use lexidoku_core::digits::digits;
use lexidoku_core::{LayoutSchema, Puzzle};
use serde::Serialize;

use crate::Caption;

/// Appends the puzzle file of `puzzle` to `out`.
pub fn write_file(puzzle: &Puzzle, caption: &Caption, out: &mut Vec<u8>) {
    let width = puzzle.width();
    member(r#"{"size":"#, puzzle.size(), out);
    let Caption { title, author, description } = caption;
    for (key, text) in [("name", title), ("author", author), ("description", description)] {
        text.iter().for_each(|text| member(&format!(r#","{key}":"#), text, out));
    }
    member(r#","givens":"#, puzzle.givens().chunks(width).collect::<Vec<_>>(), out);
    if !puzzle.is_classic() {
        let schema = LayoutSchema::from(puzzle.layout().clone());
        let object = serde_json::to_string(&schema).expect("a layout is plain data");
        // Its first member is the size, which the file has above the givens.
        out.extend(object.find(',').map_or("", |at| &object[at..object.len() - 1]).bytes());
    }
    if let Some(masks) = puzzle.candidates() {
        let cells: Vec<Vec<u8>> = masks.iter().map(|&mask| digits(mask).collect()).collect();
        member(r#","candidates":"#, cells.chunks(width).collect::<Vec<_>>(), out);
    }
    out.extend_from_slice(b"}\n");
}

fn member(key: &str, value: impl Serialize, out: &mut Vec<u8>) {
    out.extend_from_slice(key.as_bytes());
    serde_json::to_writer(out, &value).expect("a vector takes any text");
}
