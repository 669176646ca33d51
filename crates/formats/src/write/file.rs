//! The puzzle file, on one line and without the keys that would say the usual.

use lexidoku_core::{Blocks, Layout, Place, Puzzle};

/// Appends the puzzle file of `puzzle` to `out`, with `title` as its name.
pub fn write_file(puzzle: &Puzzle, title: Option<&str>, out: &mut Vec<u8>) {
    let (layout, width) = (puzzle.layout(), puzzle.width());
    out.extend_from_slice(br#"{"size":"#);
    number(layout.size as u32, out);
    if let Some(title) = title {
        serde_json::to_writer(key("name", out), title).expect("a vector takes any text");
    }
    let row = |row: &[u8], out: &mut _| numbers(row.iter().map(|&digit| digit.into()), out);
    list(puzzle.givens().chunks(width), key("givens", out), row);
    if !puzzle.is_classic() {
        rules(layout, out);
    }
    if let Some(masks) = puzzle.candidates() {
        list(masks.chunks(width), key("candidates", out), |row, out| {
            list(row, out, |mask, out| {
                numbers((1..=layout.size as u32).filter(|digit| mask >> (digit - 1) & 1 == 1), out);
            });
        });
    }
    out.extend_from_slice(b"}\n");
}

fn rules(layout: &Layout, out: &mut Vec<u8>) {
    match &layout.blocks {
        &Blocks::Boxes { rows, columns } => pair(&[rows, columns], key("box", out)),
        Blocks::Regions(ids) => {
            list(ids, key("regions", out), |row, out| numbers(row.iter().copied(), out));
        }
        _ => key("box", out).extend_from_slice(b"null"),
    }
    if layout.diagonals {
        key("diagonals", out).extend_from_slice(b"true");
    }
    if !layout.houses.is_empty() {
        list(&layout.houses, key("houses", out), |house, out| list(house, out, pair));
    }
    if !layout.cages.is_empty() {
        list(&layout.cages, key("cages", out), |cage, out| {
            out.extend_from_slice(br#"{"sum":"#);
            number(cage.sum, out);
            list(&cage.cells, key("cells", out), pair);
            out.push(b'}');
        });
    }
    if layout.grids != [[0, 0]] {
        list(&layout.grids, key("grids", out), pair);
    }
}

/// Starts a member after the first.
fn key<'a>(name: &str, out: &'a mut Vec<u8>) -> &'a mut Vec<u8> {
    out.extend([",\"", name, "\":"].into_iter().flat_map(str::bytes));
    out
}

fn pair(place: &Place, out: &mut Vec<u8>) {
    numbers(place.map(|line| line as u32), out);
}

fn numbers(values: impl IntoIterator<Item = u32>, out: &mut Vec<u8>) {
    list(values, out, number);
}

fn number(value: u32, out: &mut Vec<u8>) {
    match value {
        0..=9 => out.push(b'0' | value as u8),
        _ => out.extend_from_slice(value.to_string().as_bytes()),
    }
}

fn list<T>(
    items: impl IntoIterator<Item = T>,
    out: &mut Vec<u8>,
    write_item: impl Fn(T, &mut Vec<u8>),
) {
    out.push(b'[');
    for (index, item) in items.into_iter().enumerate() {
        if index > 0 {
            out.push(b',');
        }
        write_item(item, out);
    }
    out.push(b']');
}
