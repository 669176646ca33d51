//! Nine rows as 81 cells. A blank is written out, or is an empty field, or is a space at its place.

use super::draft::{Cell, Draft, Item, is_blank, symbols, wrong_row_length};
use super::extra::Extra;
use super::row::{Row, SEPARATORS, without_label};
use crate::error::ReadError;
use crate::{CELLS, SIZE};

/// The text of each row's cells.
type Table<'a> = Vec<Vec<&'a str>>;

/// The row at fault, and the cause.
type Fault = (usize, String);

pub(super) fn read(rows: &[Row]) -> Item {
    // A first column can count from 1 to 9 too: then the rows are too short without it.
    let draft = match without_numbered_labels(rows).map(|rows| read_unlabelled(&rows)) {
        Some(Ok(draft)) => Ok(draft),
        Some(Err(fault)) => read_unlabelled(rows).map_err(|other| fault.max(other)),
        None => read_unlabelled(rows),
    };
    let mut draft = draft.map_err(|(row, cause)| ReadError::at(rows[row].line, cause))?;
    if rows.iter().filter(|row| has_stray_bars(row)).count() > 2 {
        draft.add(Extra::drawing("the bars, which do not mark 3x3 boxes"));
    }
    Ok(draft.at(rows[0].line))
}

/// Whether a row of nine cells has bars elsewhere than between boxes, or between all its cells.
fn has_stray_bars(row: &Row) -> bool {
    let cells = |group: &str| group.chars().filter(|c| !SEPARATORS.contains(c)).count();
    let groups = || row.text.split('|').map(cells).filter(|&cells| cells > 0);
    groups().sum::<usize>() == SIZE
        && row.blanks().next().is_some()
        && !groups().all(|cells| cells % 3 == 0)
        && groups().count() < SIZE
}

fn without_numbered_labels(rows: &[Row]) -> Option<Vec<Row>> {
    ["123456789", "012345678", "987654321"].into_iter().find_map(|labels| {
        let unlabelled = |(row, label): (&Row, &str)| {
            let text = without_label(&row.text, label).filter(|_| !row.labelled)?;
            Some(Row { text: text.to_owned(), ..*row })
        };
        rows.iter().zip(symbols(labels)).map(unlabelled).collect()
    })
}

fn read_unlabelled(rows: &[Row]) -> Result<Draft, Fault> {
    let written_out = || parse(&tokens(rows));
    if let Some(separator) = separator(rows) {
        let table = fields(rows, separator).and_then(|table| parse(&table));
        return table.or_else(|fault| written_out().map_err(|_| fault));
    }
    written_out().or_else(|fault| {
        let only_digits = |row: &Row| row.symbols().all(|symbol| ("1"..="9").contains(&symbol));
        let short = rows.iter().filter(|row| row.symbols().count() < SIZE).count();
        if !rows.iter().all(only_digits) || short == 0 {
            return Err(fault);
        }
        match if rows[0].count('|') > 1 { boxes(rows) } else { columns(rows) } {
            Some(table) => parse(&table),
            None if short == 1 => Err(fault),
            None => Err((0, "the columns do not line up; write each blank as . or 0".to_owned())),
        }
    })
}

fn parse(table: &Table) -> Result<Draft, Fault> {
    let texts = || table.iter().flatten().copied();
    let marks = texts().all(|text| Cell::parse_marks(text).is_some()) && many_marks(texts());
    let mut cells = Vec::with_capacity(CELLS);
    for (row, texts) in table.iter().enumerate() {
        for (column, text) in texts.iter().enumerate().take(SIZE) {
            let cell = Cell::parse_marks(text).filter(|_| marks).map(Ok);
            let cell = cell.unwrap_or_else(|| Cell::parse(text, row * SIZE + column));
            cells.push(cell.map_err(|cause| (row, cause))?);
        }
        if texts.len() != SIZE {
            return Err((row, wrong_row_length(row, texts.len())));
        }
    }
    Ok(Draft::new(cells))
}

/// The cells of a pencilmark grid, in which every cell shows its digit or its candidates.
pub(super) fn pencil_marks<'a>(texts: impl Iterator<Item = &'a str> + Clone) -> Option<Vec<Cell>> {
    let cells: Vec<Cell> = texts.clone().map(Cell::parse_marks).collect::<Option<_>>()?;
    (cells.len() == CELLS && many_marks(texts)).then_some(cells)
}

/// A single 12 in a full grid is a slip of the finger.
fn many_marks<'a>(texts: impl Iterator<Item = &'a str>) -> bool {
    texts.filter(|text| text.len() > 1).count() > 1
}

/// Cells that are all written out: apart, where 12 is one value, or run together.
fn tokens(rows: &[Row]) -> Table<'_> {
    let spaced = rows.iter().filter(|row| row.tokens().count() >= SIZE).count() * 2 > rows.len();
    let cells = |row| {
        let has_nine = Row::tokens(row).count() == SIZE;
        let is_number = |token: &str| token.bytes().all(|byte| byte.is_ascii_digit());
        let pieces = |token| match spaced && (has_nine || is_number(token)) {
            true => vec![token],
            false => symbols(token).collect(),
        };
        Row::tokens(row).flat_map(pieces).collect()
    };
    rows.iter().map(cells).collect()
}

/// The character that stands between all cells, so that a blank can be an empty field.
fn separator(rows: &[Row]) -> Option<char> {
    ['\t', ',', ';', '|'].into_iter().find(|&separator| {
        let with = |least| rows.iter().filter(|row| row.count(separator) >= least).count();
        with(SIZE - 1) > 0 && with(1) * 2 > rows.len()
    })
}

fn fields(rows: &[Row], separator: char) -> Result<Table<'_>, Fault> {
    let mut table: Table = rows.iter().map(|row| row.text.split(separator).collect()).collect();
    if separator == '|' && table.iter().any(|row| row.len() > SIZE) {
        drop_frames(&mut table);
    }
    let width = table.iter().map(Vec::len).max().unwrap_or(0);
    if separator == '\t' && lost_trailing_tabs(&table, width) {
        table.iter_mut().for_each(|row| row.resize(width, ""));
    }
    for text in table.iter_mut().flatten() {
        *text = text.trim();
        let emphasised = text.trim_matches(['*', '_']);
        *text = if emphasised.is_empty() || text.len() > 2 { emphasised } else { text };
    }
    if table.iter().all(|row| row.len() == width) {
        let filled = |column| table.iter().any(|row: &Vec<&str>| !str::is_empty(row[column]));
        let filled: Vec<bool> = (0..width).map(filled).collect();
        if let Some(chosen) = nine_of(&filled, "columns").map_err(|cause| (0, cause))? {
            table.iter_mut().for_each(|row| *row = chosen.iter().map(|&at| row[at]).collect());
        }
    }
    Ok(table)
}

/// Drops what lies outside a frame, and between the doubled bars of boxes.
fn drop_frames(table: &mut Table) {
    let framed_left = table.iter().all(|row| row[0].trim().is_empty());
    let framed_right = table.iter().all(|row| row[row.len() - 1].trim().is_empty());
    for row in table.iter_mut() {
        row.truncate(row.len() - usize::from(framed_right));
        row.drain(..usize::from(framed_left).min(row.len()));
    }
    let shows_blanks =
        table.iter().flatten().any(|text| text.contains(|c| c == ' ' || is_blank(c)));
    if shows_blanks {
        table.iter_mut().for_each(|row| row.retain(|text| !text.is_empty()));
    }
}

/// Editors strip the tabs of a row's last blanks. The first row may have lost its leading ones as
/// well, and a single short row may have lost any.
fn lost_trailing_tabs(table: &Table, width: usize) -> bool {
    table.iter().all(|row| row.last() != Some(&""))
        && table.iter().filter(|row| row.len() < width).count() > 1
        && table.iter().flatten().any(|text| text.is_empty())
        && (table[0].len() == width || table[0][0].is_empty())
}

/// Which nine rows or columns are the grid, where the others are empty margins or lie between boxes.
pub(super) fn nine_of(filled: &[bool], noun: &str) -> Result<Option<[usize; SIZE]>, String> {
    let total = filled.iter().filter(|&&filled| filled).count();
    let holds_all = |chosen: &[usize; SIZE]| {
        chosen[SIZE - 1] < filled.len() && chosen.iter().filter(|&&at| filled[at]).count() == total
    };
    let starts = (0..filled.len()).flat_map(|start| [0, 1].map(|gap| places(start, 1, gap)));
    let mut choices = starts.filter(holds_all);
    match (choices.next(), choices.next()) {
        (Some(_), Some(_)) => Err(format!(
            "{} {noun}, expected 9, and it is unclear which empty ones belong to the grid",
            filled.len()
        )),
        (only, _) => Ok(only),
    }
}

/// The places of nine cells `pitch` apart, with a further `gap` between boxes.
fn places(start: usize, pitch: usize, gap: usize) -> [usize; SIZE] {
    std::array::from_fn(|cell| start + cell * pitch + cell / 3 * gap)
}

/// Digits placed by spaces between the bars of boxes.
fn boxes(rows: &[Row]) -> Option<Table<'_>> {
    let boxes: Vec<[&str; 3]> = rows.iter().map(three_boxes).collect::<Option<_>>()?;
    let width = boxes[0][1].len();
    let framed = |row: &Row| row.count('|') == 4;
    let lined_up = |(index, (row, [left, middle, right])): (usize, (&Row, &[&str; 3]))| {
        // Without a frame the first line may have lost its indent, and any line its end.
        let left_is_whole = index == 0 && !row.text.starts_with(' ') || left.len() + 1 >= width;
        let sides_match = left.len() == width && right.len() == width;
        middle.len() == width && if framed(row) { sides_match } else { left_is_whole }
    };
    if width > 16 || !rows.iter().zip(&boxes).enumerate().all(lined_up) {
        return None;
    }
    // Every box is placed from the bars of the middle one.
    let lines: Vec<(&str, isize)> = (rows.iter().zip(&boxes))
        .map(|(row, [_, middle, _])| {
            let middle_start = middle.as_ptr().addr() - row.text.as_ptr().addr();
            (row.text.as_str(), middle_start as isize - (width + 1) as isize)
        })
        .collect();
    let pitch = (width + 1) / 3;
    let starts = 0..width.checked_sub(2 * pitch).filter(|_| pitch > 0)?;
    only_reading(&lines, starts.map(|start| places(start, pitch, width + 1 - 3 * pitch)))
}

fn three_boxes(row: &Row) -> Option<[&str; 3]> {
    match row.text.split('|').collect::<Vec<_>>()[..] {
        [left, middle, right] | [_, left, middle, right, _] => Some([left, middle, right]),
        [margin, left, middle, right] if margin.trim().is_empty() => Some([left, middle, right]),
        _ => None,
    }
}

/// Digits placed by spaces alone.
fn columns(rows: &[Row]) -> Option<Table<'_>> {
    let width = rows.iter().map(|row| row.text.len()).max().filter(|&width| width < 100)?;
    // Digits that are all one space apart have lost their blanks, as a web page collapses spaces.
    let keeps_spaces = rows.iter().any(|row| row.text.trim().contains("  "));
    if !keeps_spaces || rows.iter().any(|row| row.text.contains(['\t', ',', ';', '|'])) {
        return None;
    }
    let lines: Vec<(&str, isize)> = rows.iter().map(|row| (row.text.as_str(), 0)).collect();
    let digits_touch = rows.iter().flat_map(Row::tokens).any(|token| token.len() > 1);
    let spacings: &[_] =
        if digits_touch { &[(1, 0), (1, 1)] } else { &[(2, 0), (2, 1), (2, 2), (3, 0)] };
    let layouts = (0..width)
        .flat_map(|start| spacings.iter().map(move |&(pitch, gap)| places(start, pitch, gap)));
    only_reading(&lines, layouts.filter(|places| places[SIZE - 1] < width))
}

/// The cells under the layouts that account for every digit, if those all agree. Each line comes
/// with the place that its layout counts from.
fn only_reading<'a>(
    lines: &[(&'a str, isize)],
    layouts: impl Iterator<Item = [usize; SIZE]>,
) -> Option<Table<'a>> {
    let row = |&(text, origin): &(&'a str, isize), places: [usize; SIZE]| {
        let at = |place: usize| text.get(place.checked_add_signed(origin)?..)?.get(..1);
        let cells = places.map(|place| at(place).unwrap_or_default().trim());
        let digits = text.bytes().filter(u8::is_ascii_digit).count();
        (cells.iter().filter(|cell| !cell.is_empty()).count() == digits).then(|| cells.to_vec())
    };
    let mut tables =
        layouts.filter_map(|places| lines.iter().map(|line| row(line, places)).collect());
    let first: Table = tables.next()?;
    tables.all(|table: Table| table == first).then_some(first)
}
