//! The cells of a grid of any size, in whichever symbols they are written.

use lexidoku_core::{Blocks, Layout};

use super::draft::{Cell, Draft, is_blank};
use crate::error::{Doubt, ReadError};
use crate::text::quote;
use crate::{Note, SIZE, Symbols};

/// The smallest size that bare text is taken for.
pub(super) const MIN_SIZE: usize = 4;

/// A cell's line and its text.
pub(super) type Text<'a> = (u64, &'a str);

/// The size of a grid of this many cells.
pub(super) fn side_of(cells: usize) -> Option<usize> {
    Some(cells.isqrt()).filter(|&side| side >= MIN_SIZE && side * side == cells)
}

/// Whether `text` is a blank, or a value in any symbols.
pub(super) fn may_be_cell(text: &str, size: usize) -> bool {
    Symbols::ALL.iter().any(|symbols| value(text, symbols.at_size(size), size).is_some())
}

/// Blanks are doubled to line up with numbers past 9.
pub(super) fn is_written_blank(text: &str) -> bool {
    text.len() <= 2 && text.chars().all(|symbol| is_blank(symbol) && text.starts_with(symbol))
}

pub(super) fn check_size(size: usize) -> Result<(), String> {
    match size {
        0 => Err("the size is 0, but must be at least 1".to_owned()),
        1..=Layout::MAX_SIZE => Ok(()),
        _ => Err(format!("a {size}x{size} grid is over the limit of {0}x{0}", Layout::MAX_SIZE)),
    }
}

/// A plain sudoku from the cells of a square, with the boxes that its ruling showed.
pub(super) fn sudoku(
    texts: &[Text],
    boxes: Option<Blocks>,
    chosen: Option<Symbols>,
) -> Result<Draft, ReadError> {
    let mut layout = Layout::new(texts.len().isqrt());
    check_size(layout.size).map_err(|cause| ReadError::at(texts[0].0, cause))?;
    // Overlapping 9x9 grids fill a larger square, but with many givens and none of its values.
    let givens = || texts.iter().filter(|text| !is_written_blank(text.1));
    if chosen.is_none()
        && layout.size >= 12
        && givens().count() > 3 * layout.size
        && givens().all(|text| Symbols::Decimal.value(text.1, SIZE).is_some())
    {
        let size = layout.size;
        let cause = format!(
            "a {size}x{size} grid without a value past 9; overlapping grids need the JSON puzzle file"
        );
        return Err(ReadError::at(texts[0].0, cause));
    }
    let note = match layout.blocks {
        _ if boxes.is_some() => None,
        Blocks::Boxes { rows, columns } => {
            (rows != columns).then_some(Note::Boxes { rows, columns })
        }
        _ => Some(Note::NoBoxes(layout.size)),
    };
    layout.blocks = boxes.unwrap_or(layout.blocks);
    Ok(Draft { note, ..read(texts, layout, chosen)? })
}

/// The cells of a whole board. `chosen` counts only where it fits the text.
pub(super) fn read(
    texts: &[Text],
    layout: Layout,
    chosen: Option<Symbols>,
) -> Result<Draft, ReadError> {
    let size = layout.size;
    let faults =
        |symbols| texts.iter().filter(|text| value(text.1, symbols, size).is_none()).count();
    let mut fitting = likely(texts, size);
    let symbols = match chosen.map(|chosen| chosen.at_size(size)) {
        Some(chosen) if faults(chosen) == 0 => chosen,
        _ => {
            let best = fitting.iter().copied().min_by_key(|&symbols| faults(symbols));
            fitting.retain(|&symbols| faults(symbols) == 0);
            let reading = |&mut symbols: &mut Symbols| -> Vec<_> {
                texts.iter().map(|text| value(text.1, symbols, size)).collect()
            };
            fitting.dedup_by_key(reading);
            if fitting.len() > 1 {
                return Err(in_doubt(texts[0].0, fitting, size));
            }
            best.unwrap_or(Symbols::Decimal)
        }
    };
    let width = layout.extent()[1];
    let cell = |(index, &(line, text)): (usize, &Text)| {
        let fault = || ReadError::at(line, no_value(text, index, width, &symbols.range(size)));
        value(text, symbols, size).map(Cell::Given).ok_or_else(fault)
    };
    let cells = texts.iter().enumerate().map(cell).collect::<Result<_, _>>()?;
    Ok(Draft { layout: Some(layout), ..Draft::new(cells) })
}

/// The cell at `index` of a square grid in decimal.
pub(super) fn number(text: &str, index: usize, size: usize) -> Result<Cell, String> {
    if size == SIZE {
        return Cell::parse(text, index);
    }
    let fault = || no_value(text, index, size, &Symbols::Decimal.range(size));
    value(text, Symbols::Decimal, size).map(Cell::Given).ok_or_else(fault)
}

fn no_value(text: &str, index: usize, width: usize, range: &str) -> String {
    let what = if text.parse::<i32>().is_ok() { format!("value {text}") } else { quote(text) };
    format!("{what} at row {}, column {} is not {range}", index / width + 1, index % width + 1)
}

/// A cell's value, or 0 for a blank. A value comes first, since 0 and X can be either.
fn value(text: &str, symbols: Symbols, size: usize) -> Option<u8> {
    // Tables of floating-point numbers write 5 as "5." or "5.0".
    let whole = text.strip_suffix(".0").or(text.strip_suffix('.')).unwrap_or(text);
    let blank = || (is_written_blank(text) || whole == "0").then_some(0);
    symbols.value(whole, size).or_else(blank)
}

/// The symbols that a person may have meant, judging by what the zeros can be.
fn likely(texts: &[Text], size: usize) -> Vec<Symbols> {
    if size <= SIZE {
        return vec![Symbols::Decimal, Symbols::Letters];
    }
    let count = |test: &dyn Fn(&str) -> bool| texts.iter().filter(|text| test(text.1)).count();
    let (zeros, blanks) = (count(&|text| text == "0"), count(&is_written_blank));
    let letters = count(&|text| !is_written_blank(text) && text.starts_with(char::is_alphabetic));
    let long_numbers = count(&|text| text.len() > 1 && text.starts_with(['1', '2']));
    let last = Symbols::DigitsThenLetters.text(size);
    let has_last = count(&|text| text.eq_ignore_ascii_case(&last)) > 0;
    let has_digits = count(&|text| text.starts_with(|c| matches!(c, '1'..='9'))) > 0;
    // Zeros beside another kind of blank are values, and so is one to each row of a full grid.
    let zero_is_value = zeros > 0 && (blanks > zeros || zeros == size && !has_last && has_digits);
    if zero_is_value && long_numbers <= letters {
        return vec![Symbols::Hex];
    }
    let may_be_hex = |symbols: &Symbols| *symbols != Symbols::Hex || letters > 0 && zeros < size;
    Symbols::ALL.into_iter().filter(may_be_hex).collect()
}

fn in_doubt(line: u64, choices: Vec<Symbols>, size: usize) -> ReadError {
    let ranges: Vec<String> = choices.iter().map(|symbols| symbols.range(size)).collect();
    let cause = format!("the symbols of this {size}x{size} grid may be {}", ranges.join(" or "));
    ReadError::at(line, cause).in_doubt(Doubt::Symbols(choices))
}
