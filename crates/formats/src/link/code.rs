//! Any puzzle as bits. `write` and `read` mirror each other.

use lexidoku_core::{Blocks, Cage, Layout, Place, Puzzle};

use super::bits::{Bits, DAMAGED, width_of};
use super::rules;

const SIZE_BITS: u32 = 5;
const CORNER_BITS: u32 = 6;

pub(super) fn write(puzzle: &Puzzle) -> String {
    let (mut bits, size) = (Bits::default(), puzzle.size());
    let layout = puzzle.layout();
    put_layout(layout, &mut bits);
    if !layout.rules.is_empty() {
        rules::put(&layout.rules, layout.extent(), &mut bits);
    }
    for (cell, &given) in puzzle.givens().iter().enumerate() {
        if puzzle.has_cell(cell) && bits.put_flag(given != 0) {
            bits.put(usize::from(given) - 1, width_of(size - 1));
        }
    }
    bits.put_flag(puzzle.candidates().is_some());
    for &mask in puzzle.candidates().unwrap_or_default() {
        if bits.put_flag(mask != (1 << size) - 1) {
            bits.put(mask as usize, size as u32);
        }
    }
    bits.into_code()
}

pub(super) fn read(code: &str, has_rules: bool) -> Result<Puzzle, String> {
    let mut bits = Bits::from_code(code)?;
    let mut layout = take_layout(&mut bits).ok_or(DAMAGED)?;
    if has_rules {
        layout.rules = rules::take(layout.extent(), &mut bits)?;
    }
    let empty = Puzzle::empty(layout).map_err(|error| error.to_string())?;
    take_cells(&empty, &mut bits).filter(|_| bits.is_spent()).ok_or_else(|| DAMAGED.to_owned())
}

fn take_cells(empty: &Puzzle, bits: &mut Bits) -> Option<Puzzle> {
    let (size, mut givens) = (empty.size(), empty.givens().to_vec());
    for (cell, given) in givens.iter_mut().enumerate() {
        if empty.has_cell(cell) && bits.take_flag()? {
            *given = bits.take(width_of(size - 1))? as u8 + 1;
        }
    }
    let puzzle = empty.with_givens(&givens).ok()?;
    if !bits.take_flag()? {
        return Some(puzzle);
    }
    let mut masks = vec![(1 << size) - 1; givens.len()];
    for mask in &mut masks {
        if bits.take_flag()? {
            *mask = bits.take(size as u32)? as u32;
        }
    }
    puzzle.with_candidates(&masks).ok()
}

fn put_layout(layout: &Layout, bits: &mut Bits) {
    bits.put(layout.size, SIZE_BITS);
    bits.put(layout.grids.len() - 1, SIZE_BITS);
    layout.grids.as_flattened().iter().for_each(|&line| bits.put(line, CORNER_BITS));
    match &layout.blocks {
        Blocks::Boxes { rows, .. } => {
            bits.put(1, 2);
            bits.put(*rows, SIZE_BITS);
        }
        Blocks::Regions(ids) => {
            bits.put(2, 2);
            let width = bits.put_width(ids.iter().flatten().copied().max());
            ids.iter().flatten().for_each(|&id| bits.put(id as usize, width));
        }
        _ => bits.put(0, 2),
    }
    bits.put_flag(layout.diagonals);
    for house in &layout.houses {
        bits.put_flag(true);
        put_places(house, layout, bits);
    }
    bits.put_flag(false);
    let width = bits.put_width(layout.cages.iter().map(|cage| cage.sum).max());
    for cage in &layout.cages {
        bits.put_flag(true);
        bits.put(cage.sum as usize, width);
        put_places(&cage.cells, layout, bits);
    }
    bits.put_flag(false);
}

fn take_layout(bits: &mut Bits) -> Option<Layout> {
    let mut layout = Layout::new(bits.take(SIZE_BITS).filter(|&size| size > 0)?);
    layout.grids.clear();
    for _ in 0..=bits.take(SIZE_BITS)? {
        layout.grids.push([bits.take(CORNER_BITS)?, bits.take(CORNER_BITS)?]);
    }
    layout.blocks = match bits.take(2)? {
        0 => Blocks::None,
        1 => {
            let rows = bits.take(SIZE_BITS)?;
            Blocks::Boxes { rows, columns: layout.size.checked_div(rows)? }
        }
        2 => {
            let ([rows, columns], width) = (layout.extent(), bits.take_width()?);
            let mut ids = vec![vec![0; columns]; rows];
            for id in ids.iter_mut().flatten() {
                *id = bits.take(width)? as u32;
            }
            Blocks::Regions(ids)
        }
        _ => return None,
    };
    layout.diagonals = bits.take_flag()?;
    while bits.take_flag()? {
        layout.houses.push(take_places(&layout, bits)?);
    }
    let width = bits.take_width()?;
    while bits.take_flag()? {
        let sum = bits.take(width)? as u32;
        layout.cages.push(Cage { sum, cells: take_places(&layout, bits)? });
    }
    Some(layout)
}

fn put_places(places: &[Place], layout: &Layout, bits: &mut Bits) {
    let [rows, columns] = layout.extent();
    bits.put(places.len() - 1, width_of(layout.size - 1));
    for [row, column] in places {
        bits.put(row * columns + column, width_of(rows * columns - 1));
    }
}

fn take_places(layout: &Layout, bits: &mut Bits) -> Option<Vec<Place>> {
    let [rows, columns] = layout.extent();
    let mut places = Vec::new();
    for _ in 0..=bits.take(width_of(layout.size - 1))? {
        let cell = bits.take(width_of(rows * columns - 1))?;
        places.push([cell / columns, cell % columns]);
    }
    Some(places)
}
