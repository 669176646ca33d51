//! The cells of a maze's lines, by how it is drawn.

use super::{Grid, Line};
use crate::ReadError;
use crate::maze::{MAX_SIDE, SizeError};

/// What stands between the cells of a table or an array.
const SEPARATORS: &str = ",;\t[]{}()\"'";
const HORIZONTALS: &str = "-=_─━═";
/// Room for the widest maze, drawn eight characters to a cell.
const MOST_CHARACTERS: usize = 8 * MAX_SIDE;

type Row = (usize, Vec<char>);

pub fn grid(lines: &[Line], warnings: &mut Vec<String>) -> Result<Grid, ReadError> {
    let has =
        |is_wanted: &dyn Fn(char) -> bool| lines.iter().any(|(_, text)| text.contains(is_wanted));
    let rows = if has(&is_upright) && has(&|mark| HORIZONTALS.contains(mark)) {
        of_strokes(&drawing(lines)?, warnings)?
    } else if has(&|mark| SEPARATORS.contains(mark)) && !is_indented_by_tabs(lines) {
        of_table(lines)?
    } else {
        of_characters(drawing(lines)?, warnings)?
    };
    let Some(columns @ 1..) = rows.first().map(|(_, cells)| cells.len()) else {
        return Err(ReadError::new(1, "no maze: expected rows of # and ., or of 0 and 1"));
    };
    for (index, (line, cells)) in rows.iter().enumerate() {
        if index == MAX_SIDE || cells.len() > MAX_SIDE {
            return Err(ReadError::new(*line, SizeError));
        }
        if cells.len() != columns {
            let cause =
                format!("this row's length is {}, and the first row's {columns}", cells.len());
            return Err(ReadError::new(*line, cause));
        }
    }
    let (lines, rows): (_, Vec<_>) = rows.into_iter().unzip();
    Ok(Grid { columns, symbols: rows.concat(), lines })
}

fn is_indented_by_tabs(lines: &[Line]) -> bool {
    lines.iter().all(|(_, text)| {
        text.starts_with('\t') && !text.trim_start().contains(|mark| SEPARATORS.contains(mark))
    })
}

/// A wall or a corner, in a drawing of strokes.
fn is_upright(mark: char) -> bool {
    matches!(mark, '+' | '|' | '\u{2502}'..='\u{257f}') && !HORIZONTALS.contains(mark)
}

/// The characters of each line, less the indent that all have.
fn drawing(lines: &[Line]) -> Result<Vec<Row>, ReadError> {
    let indent = lines
        .iter()
        .map(|(_, text)| text.chars().take_while(|mark| mark.is_whitespace()).count())
        .min();
    let row = |&(line, text): &Line| {
        let marks = text.chars().skip(indent.unwrap_or(0)).filter(|&mark| mark != '\u{fe0f}');
        let marks: Vec<_> = marks
            .take(MOST_CHARACTERS + 1)
            .map(|mark| if mark.is_whitespace() { ' ' } else { mark })
            .collect();
        if marks.len() > MOST_CHARACTERS {
            Err(ReadError::new(line, SizeError))
        } else {
            Ok((line, marks))
        }
    };
    lines.iter().map(row).collect()
}

/// A spreadsheet's cells, an array of arrays, or an array of strings.
fn of_table(lines: &[Line]) -> Result<Vec<Row>, ReadError> {
    let is_array = lines.iter().any(|(_, text)| text.contains(['[', '{', '(', '"', '\'']));
    let mut rows = Vec::new();
    for &(line, text) in lines {
        for row in text.split([']', '}', ')']) {
            let strings: Vec<_> =
                row.split(['"', '\'']).skip(1).step_by(2).take(MAX_SIDE + 1).collect();
            let cells = |text: &str| Vec::from_iter(text.chars().take(MAX_SIDE + 1));
            if strings.iter().any(|string| string.chars().nth(1).is_some()) {
                rows.extend(strings.iter().map(|string| (line, cells(string))));
                continue;
            }
            let fields = row.rsplit(['[', '{', '(']).next().unwrap_or(row).split([',', ';', '\t']);
            let mut cells = Vec::new();
            for field in fields.take(MAX_SIDE + 2) {
                let symbols = field.trim().trim_matches(['"', '\'']);
                let symbols = symbols.strip_suffix(".0").unwrap_or(symbols);
                // An empty cell is open, but an array's comma may have nothing after it.
                match symbols.trim() {
                    "" if is_array && field.trim().is_empty() => {}
                    "" => cells.push(' '),
                    _ => cells.extend(
                        symbols.chars().filter(|mark| !mark.is_whitespace()).take(MAX_SIDE + 1),
                    ),
                }
            }
            rows.extend((!cells.is_empty()).then_some((line, cells)));
            if rows.len() > MAX_SIDE {
                return Err(ReadError::new(line, SizeError));
            }
        }
    }
    if is_array {
        return Ok(rows);
    }
    if !has_open_symbol(&rows) {
        fill_short_rows(&mut rows);
        return Ok(rows);
    }
    // Empty cells are then only a spreadsheet's margin.
    let margin =
        rows.iter().map(|(_, cells)| cells.iter().take_while(|&&mark| mark == ' ').count()).min();
    for (line, cells) in &mut rows {
        cells.drain(..margin.unwrap_or(0));
        while cells.pop_if(|mark| *mark == ' ').is_some() {}
        if cells.contains(&' ') {
            return Err(ReadError::new(*line, "a cell is empty"));
        }
    }
    Ok(rows)
}

/// Whether two symbols are in common use, so that spaces are not needed for the open cells.
fn has_open_symbol(rows: &[Row]) -> bool {
    let mut symbols =
        rows.iter().flat_map(|(_, cells)| cells).filter(|mark| !" SEABGFTDseg".contains(**mark));
    let first = symbols.next();
    first.is_some_and(|mark| ".01".contains(*mark)) || symbols.any(|mark| Some(mark) != first)
}

fn fill_short_rows(rows: &mut [Row]) {
    let width = rows.iter().map(|(_, cells)| cells.len()).max().unwrap_or(0);
    rows.iter_mut().for_each(|(_, cells)| cells.resize(width, ' '));
}

/// A character for each cell, with or without spaces between them.
fn of_characters(mut rows: Vec<Row>, warnings: &mut Vec<String>) -> Result<Vec<Row>, ReadError> {
    let solid = |cells: &[char]| Vec::from_iter(cells.iter().copied().filter(|&mark| mark != ' '));
    let is_spaced = |cells: &[char]| cells.windows(2).all(|pair| pair.contains(&' '));
    let is_unbroken =
        |cells: &[char]| !cells.iter().skip_while(|&&mark| mark == ' ').any(|&mark| mark == ' ');
    let spaces = |cells: &[char]| Vec::from_iter(cells.iter().map(|&mark| mark == ' '));
    let are_separators = rows.iter().all(|(_, cells)| is_spaced(cells))
        || rows.iter().all(|(_, cells)| is_unbroken(cells))
        || rows.iter().all(|(_, cells)| spaces(cells) == spaces(&rows[0].1));
    let are_digits = rows.iter().any(|(_, cells)| cells.contains(&'0') || cells.contains(&'1'));
    if has_open_symbol(&rows) && (are_separators || are_digits) {
        return Ok(rows.into_iter().map(|(line, cells)| (line, solid(&cells))).collect());
    }
    if rows.iter().any(|(_, cells)| cells.contains(&' ')) {
        check_outline(&rows, warnings)?;
        fill_short_rows(&mut rows);
    }
    // Cells are made square with a space after each, or with two blocks for one.
    let pairs = || rows.iter().flat_map(|(_, cells)| cells.chunks_exact(2));
    let is_wide = rows.first().is_some_and(|(_, cells)| cells.len() > 3);
    let is_doubled = pairs().any(|pair| pair[0] == '█')
        && pairs().all(|pair| (pair[0] == '█') == (pair[1] == '█'));
    if is_wide && (is_doubled || pairs().all(|pair| pair[1] == ' ')) {
        for (_, cells) in &mut rows {
            *cells = cells
                .chunks(2)
                .map(|pair| pair.iter().copied().find(|&mark| mark != ' ').unwrap_or(' '))
                .collect();
        }
    }
    Ok(rows)
}

/// Editors trim the spaces at the end of a row. But a row that juts out, or a blank line, would
/// open a way that was not drawn.
fn check_outline(rows: &[Row], warnings: &mut Vec<String>) -> Result<(), ReadError> {
    let width = rows.iter().map(|(_, cells)| cells.len()).max().unwrap_or(0);
    let (full, short): (Vec<_>, Vec<_>) = rows.iter().partition(|(_, cells)| cells.len() == width);
    if let ([(line, _)], [(_, one), others @ ..]) = (&full[..], &short[..])
        && !others.is_empty()
        && others.iter().all(|(_, cells)| cells.len() == one.len())
    {
        return Err(ReadError::new(
            *line,
            format!("this row's length is {width}, and the others' {}", one.len()),
        ));
    }
    let steps = rows.windows(2).map(|pair| (pair[0].0, pair[1].0 - pair[0].0));
    let least = steps.clone().map(|(_, step)| step).min();
    if let Some((line, _)) =
        steps.clone().find(|&(_, step)| Some(step) > least || (rows.len() == 2 && step > 1))
    {
        return Err(ReadError::new(
            line + 1,
            "a blank line may be a row of open cells; remove it, or write them as \".\"",
        ));
    }
    warnings.extend(
        short
            .first()
            .map(|(line, _)| format!("line {line}: a short row is filled up with open cells")),
    );
    Ok(())
}

/// A drawing in `+--+` and `|`. Each room, wall and corner becomes one cell, however wide it is.
fn of_strokes(rows: &[Row], warnings: &mut Vec<String>) -> Result<Vec<Row>, ReadError> {
    let uprights = rows
        .iter()
        .flat_map(|(_, cells)| cells.iter().enumerate().filter(|(_, mark)| is_upright(**mark)));
    let pitch = uprights.fold(0, |pitch, (column, _)| greatest_divisor(pitch, column));
    let width = rows.iter().map(|(_, cells)| cells.len()).max().unwrap_or(0);
    let is_stroke = |mark: char| is_upright(mark) || HORIZONTALS.contains(mark);
    let has_horizontal = |(_, cells): &&Row| cells.iter().any(|&mark| HORIZONTALS.contains(mark));
    let misplaced = rows.iter().skip(1).step_by(2).find(has_horizontal);
    if let Some((line, _)) = misplaced
        .or(rows.last().filter(|_| pitch < 2 || rows.len().is_multiple_of(2) || width % pitch != 1))
    {
        return Err(ReadError::new(
            *line,
            "in a drawing, lines of +--+ and of | take turns, with their walls in line",
        ));
    }
    let row = |(line, marks): &Row| {
        let cell = |marks: &[char]| {
            let mark = marks.iter().copied().find(|&mark| mark != ' ' && !is_stroke(mark));
            mark.unwrap_or(if marks.iter().any(|&mark| is_stroke(mark)) { '#' } else { '.' })
        };
        let mut marks = marks.clone();
        marks.resize(width, ' ');
        let parts = marks.chunks(pitch).flat_map(|room| [&room[..1], &room[1..]]);
        (*line, parts.filter(|part| !part.is_empty()).map(cell).collect())
    };
    let mut rows: Vec<Row> = rows.iter().map(row).collect();
    // Nothing walks through a corner, drawn or not.
    for (_, cells) in rows.iter_mut().step_by(2) {
        cells.iter_mut().step_by(2).filter(|cell| **cell == '.').for_each(|cell| *cell = '#');
    }
    warnings.push(format!(
        "line {}: each wall of the drawing becomes a cell, so from room to room is two moves",
        rows[0].0
    ));
    Ok(rows)
}

fn greatest_divisor(one: usize, other: usize) -> usize {
    if other == 0 { one } else { greatest_divisor(other, one % other) }
}
