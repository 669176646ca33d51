//! Which lines are the maze, and which are its title or its size.

use super::{Grid, Line, cells};
use crate::maze::{MAX_SIDE, SizeError};
use crate::read::{all_lines, is_digits, is_wrapping, quoted};
use crate::{FirstLine, ReadError, ReadOptions};

/// A drawing takes two lines a row, and may be double-spaced.
const MOST_LINES: usize = 4 * MAX_SIDE;

pub fn grid(
    text: &str,
    options: &ReadOptions,
    warnings: &mut Vec<String>,
) -> Result<Grid, ReadError> {
    let lines = all_lines(text).filter(|(_, text)| !is_wrapping(text));
    let mut lines: Vec<_> =
        lines.take(MOST_LINES + 1).map(|(line, text)| (line, text.trim_end())).collect();
    if lines.len() > MOST_LINES {
        return Err(ReadError::new(lines[MAX_SIDE].0, SizeError));
    }
    // A program gives its array a name.
    if let Some((_, text)) = lines.iter_mut().find(|(_, text)| text.contains(['[', '{'])) {
        *text = text.split_once('=').map_or(*text, |(_, array)| array);
    }
    let is_told_title = options.first_line == Some(FirstLine::Header);
    let titles = lines
        .iter()
        .enumerate()
        .take_while(|&(at, (_, text))| {
            (is_prose(text) && !has_cells(text)) || (at == 0 && is_told_title)
        })
        .count();
    for (line, text) in lines.drain(..titles) {
        // A key to the symbols, or the place of an end, would change the maze.
        let words = text.to_lowercase();
        let is_key = ["wall", "start", "exit", "goal", "open", "block"]
            .iter()
            .any(|word| words.contains(word));
        if is_key && !is_told_title && options.wall.is_none() {
            return Err(ReadError::new(
                line,
                format!("{} may describe the maze, and is not understood", quoted(text.trim())),
            )
            .or_read_as("Skip it", options, |options| {
                options.first_line = Some(FirstLine::Header)
            }));
        }
        warnings.push(format!("line {line}: {} is skipped as a title", quoted(text.trim())));
    }
    if let Some((line, text)) = lines.iter().find(|(_, text)| is_prose(text)) {
        return Err(ReadError::new(
            *line,
            format!("{} is not a row of cells", quoted(text.trim())),
        ));
    }
    let gap = lines.windows(4).find(|four| {
        four[2].0 > four[1].0 + 1 && four[1].0 == four[0].0 + 1 && four[3].0 == four[2].0 + 1
    });
    warnings.extend(gap.map(|four| {
        format!("line {}: the rows after a blank line are read as the same maze", four[2].0)
    }));
    match options.first_line {
        Some(FirstLine::Data) => cells::grid(&lines, warnings),
        first_line => without_size(&lines, first_line == Some(FirstLine::Counts), warnings),
    }
}

/// Whether a line has a word: a few letters in a row that are not just symbols of cells.
fn is_prose(text: &str) -> bool {
    let is_word = |run: &str| {
        let mut others = run.chars().filter(|letter| !"SEXOWsexow".contains(*letter));
        run.chars().nth(2).is_some()
            && others.next().is_some_and(|first| {
                run.contains(char::is_lowercase) || others.any(|other| other != first)
            })
    };
    // Most rows have no letter, which their bytes show sooner than their characters.
    text.bytes().fold(false, |any, byte| any | (byte >= b'A'))
        && text.split(|mark: char| !mark.is_alphabetic()).any(is_word)
}

/// Whether a line is a row with a word in it, such as `#START#` or `NaN,1,0`.
fn has_cells(text: &str) -> bool {
    let is_cell = |field: &str| matches!(field.trim(), "0" | "1" | "#" | ".");
    (text.contains([',', ';', '\t']) && text.split([',', ';', '\t']).any(is_cell))
        || text.ends_with('#')
        || text.matches(['0', '1']).count() > 4
            && !text.contains(|digit| ('2'..='9').contains(&digit))
}

/// The one or two numbers of a line such as `10`, `5 7` or `5x7`.
fn sides(text: &str) -> Option<Vec<usize>> {
    let words = text.split([' ', '\t', ',', ';', 'x', '×']).filter(|word| !word.is_empty());
    let sides: Vec<_> = words
        .take(3)
        .map(|word| {
            (is_digits(word) && !word.starts_with('0') && word.len() < 5)
                .then(|| word.parse().ok())
                .flatten()
        })
        .collect::<Option<_>>()?;
    (1..=2).contains(&sides.len()).then_some(sides)
}

/// A line of numbers at the top is the size if the rest has that size, and it is no row itself.
fn without_size(
    lines: &[Line],
    is_told: bool,
    warnings: &mut Vec<String>,
) -> Result<Grid, ReadError> {
    let mut notes = Vec::new();
    let whole = cells::grid(lines, &mut notes);
    let is_binary = |text: &str| !text.contains(|digit| ('2'..='9').contains(&digit));
    let are_digits = lines.iter().skip(1).any(|(_, text)| text.contains(['0', '1']));
    let may_be_row = !is_told
        && lines.first().is_some_and(|(_, text)| is_binary(text))
        && (are_digits || lines.len() == 1);
    let first = lines.first().and_then(|(_, text)| sides(text));
    let Some(mut size) = first.filter(|_| !(may_be_row && whole.is_ok())) else {
        warnings.append(&mut notes);
        return whole;
    };
    let second = lines.get(1).filter(|(_, text)| {
        size.len() == 1
            && (!is_binary(text) || lines.get(2).is_some_and(|(_, row)| row.len() > text.len()))
    });
    let second = second.and_then(|(_, text)| sides(text)).filter(|sides| sides.len() == 1);
    let top = 1 + usize::from(second.is_some());
    size.extend(second.into_iter().flatten());
    let grid = match cells::grid(&lines[top..], warnings) {
        Err(_) if may_be_row => return whole,
        grid => grid?,
    };
    let (rows, columns) = (grid.lines.len(), grid.columns);
    // A maze with a cell for each wall may be measured in rooms.
    let fits = [[rows, columns], [rows / 2, columns / 2]].into_iter().any(|[rows, columns]| {
        match size[..] {
            [side] => side == rows && (!may_be_row || side == columns),
            _ => size == [rows, columns] || size == [columns, rows],
        }
    });
    match (fits, may_be_row) {
        (true, _) => Ok(grid),
        (_, true) => whole,
        _ => {
            let cause = format!(
                "the size is given as {}, but the maze is {rows} by {columns}",
                quoted(lines[0].1.trim())
            );
            Err(ReadError::new(lines[0].0, cause))
        }
    }
}
