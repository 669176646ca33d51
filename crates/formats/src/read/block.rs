//! A run of lines that hold cells: where it ends, and which of its lines are the rows of a grid.

use super::draft::{Cell, Draft, Item, wrong_cell_count, wrong_row_count};
use super::layout::{self, nine_of};
use super::row::Row;
use crate::error::ReadError;
use crate::{CELLS, MAX_TEXT_BYTES, SIZE};

const KEYPADS: &str = "pencil marks drawn on three lines to a row are not supported";

const TRIPLES: &str = "this looks like a list of row, column and value; write the grid itself";

/// What a block turned out to be.
#[derive(Default)]
pub(super) struct Reading {
    /// Lines of a few numbers that are no rows, such as a count, a date or a page number.
    pub captions: Vec<Row>,
    /// The grids below those.
    pub grids: Vec<Item>,
    /// Whether each grid, or each fault, took one line.
    pub is_one_line: bool,
}

#[derive(Default)]
pub(super) struct Block {
    lines: Vec<Row>,
    bytes: usize,
    cells: usize,
    /// How many lines are surely one row each, not counting column labels.
    rows: usize,
    has_labels: bool,
    /// How many may be rows of blanks, and whether the other rows have such blanks.
    fillers: usize,
    fillers_are_rows: bool,
    /// The empty or ruled lines after the last line, and those before it.
    gaps: usize,
    gaps_before: usize,
}

impl Block {
    pub fn is_empty(&self) -> bool {
        self.bytes == 0
    }

    /// Adds a line. It is an error once, where the block passes the limit.
    pub fn push(&mut self, mut row: Row) -> Result<(), ReadError> {
        // A short line counts as a row, since it takes as much memory.
        self.bytes = self.bytes.saturating_add(row.text.len().max(SIZE) + 1);
        if self.bytes > MAX_TEXT_BYTES {
            let cause = "a grid is over the limit of 1 MB; put empty lines between grids";
            let lines = std::mem::take(&mut self.lines);
            return lines.first().map_or(Ok(()), |first| Err(ReadError::at(first.line, cause)));
        }
        self.cells += row.cells;
        if row.filler.is_some() {
            self.fillers += 1;
        } else if self.rows == 0 && !self.has_labels && row.counts_up() {
            self.has_labels = true;
        } else if row.is_one_row() {
            self.rows += 1;
            self.fillers_are_rows |= row.cells < SIZE || row.blanks().any(|c| "-_*".contains(c));
        }
        self.gaps_before = std::mem::take(&mut self.gaps);
        row.after_gap = self.gaps_before > 0;
        self.lines.push(row);
        Ok(())
    }

    /// Notes an empty or ruled line. Those also stand between bands, between all rows, and
    /// anywhere in the judge's 81 numbers, so only some end the block.
    pub fn ends_at_gap(&mut self) -> bool {
        self.gaps += 1;
        let rows = self.row_count();
        if self.is_mostly_rows() {
            rows > 6 && self.gaps_before == 0 || rows >= SIZE - 1 && self.gaps > self.gaps_before
        } else {
            self.cells >= CELLS || self.bytes > MAX_TEXT_BYTES
        }
    }

    /// Whether `row` starts something new: a number after a whole grid, or a line too long to fit.
    pub fn ends_before(&self, row: &Row) -> bool {
        let is_long = |row: &Row| row.cells > CELLS / 2;
        if row.cells == CELLS || is_long(row) || self.lines.last().is_some_and(is_long) {
            return self.cells + row.cells > CELLS;
        }
        let whole = self.row_count().is_multiple_of(SIZE) && self.is_mostly_rows();
        whole && !row.is_one_row() && row.cells < SIZE - 2 && row.count('\t') == 0
    }

    /// Whether it holds more than a few numbers of a caption.
    pub fn has_begun(&self) -> bool {
        self.rows > 0 || self.cells >= SIZE || self.lines.len() > 2
    }

    pub fn has_rows(&self) -> bool {
        self.rows + self.fillers > 0 || self.has_labels
    }

    pub fn is_amid_grid(&self) -> bool {
        (1..SIZE).contains(&(self.rows + self.fillers)) && self.rows > 0
    }

    fn row_count(&self) -> usize {
        self.rows + if self.fillers_are_rows { self.fillers } else { 0 }
    }

    fn is_mostly_rows(&self) -> bool {
        (self.rows + self.fillers) * 2 > self.lines.len()
    }

    /// With `line_by_line`, faulty lines that are no rows have a fault each.
    pub fn read(self, line_by_line: bool) -> Reading {
        let mostly_rows = self.is_mostly_rows();
        let mut rows = without_rules(self.lines);
        if !mostly_rows && self.cells < SIZE && rows.len() < 4
            || rows.len() <= 1 && rows.iter().all(Row::counts_up)
        {
            return Reading { captions: rows, ..Reading::default() };
        }
        let has_words = |row: &Row| {
            row.text.matches(|c: char| c.is_alphabetic() && !"xXu".contains(c)).count() > 1
        };
        let is_caption =
            |row: &&Row| (!row.is_one_row() || has_words(row)) && row.cells < CELLS / 3;
        let above = rows.iter().take_while(is_caption).count();
        let has_title = mostly_rows && above > 0 && rows.len() - above >= SIZE;
        let captions = rows.drain(..if has_title { above } else { 0 }).collect();
        let mut grids = match grids(&rows, mostly_rows) {
            Ok(grids) if grids.len() > 1 || grids[0].is_ok() => grids,
            _ if is_triples(&rows) => vec![Err(ReadError::at(rows[0].line, TRIPLES))],
            _ if is_keypads(&rows) => vec![Err(ReadError::at(rows[0].line, KEYPADS))],
            _ if is_flow(&rows) => vec![flow(&rows)],
            faulty => faulty.unwrap_or_else(|cause| vec![Err(ReadError::at(rows[0].line, cause))]),
        };
        if line_by_line && !mostly_rows && rows.len() > 1 && matches!(grids[..], [Err(_)]) {
            let fault = |row: &Row| Err(ReadError::at(row.line, wrong_cell_count(row.cells)));
            grids = rows.iter().map(fault).collect();
        }
        Reading { captions, is_one_line: grids.len() == rows.len(), grids }
    }
}

/// Keeps a line such as `- - - - - - - - -` only where the other rows write their blanks that way.
fn without_rules(mut lines: Vec<Row>) -> Vec<Row> {
    if lines.iter().all(|row| row.filler.is_none()) {
        return lines;
    }
    let sure = || lines.iter().filter(|row| row.filler.is_none() && row.is_one_row());
    if sure().next().is_none() && lines.len() >= SIZE {
        return lines;
    }
    let blanks: String =
        ".0_*xX-".chars().filter(|&c| sure().any(|row| row.text.contains(c))).collect();
    let models: Vec<_> = sure().take(SIZE).map(Row::ruling).collect();
    let all_full = sure().all(|row| row.cells >= SIZE);
    lines.retain(|row| match row.filler {
        None => true,
        Some(' ') => blanks.is_empty() && !models.is_empty(),
        Some(symbol) => {
            (blanks.contains(symbol) || blanks.is_empty() && all_full)
                && models.contains(&row.ruling())
        }
    });
    lines
}

/// Reads the lines as one grid or several, a row to a line.
fn grids(lines: &[Row], mostly_rows: bool) -> Result<Vec<Item>, String> {
    let rows = only_rows(lines)?;
    if rows.len() == SIZE || mostly_rows && rows.len().is_multiple_of(SIZE) {
        return Ok(rows.chunks(SIZE).map(layout::read).collect());
    }
    let filled: Vec<bool> = rows.iter().map(|row| row.filler.is_none()).collect();
    if let Some(chosen) = nine_of(&filled, "rows")? {
        let rows = chosen.map(|index| rows[index].clone());
        return Ok(vec![layout::read(&rows)]);
    }
    let size = rows.len();
    Err(if mostly_rows || (SIZE - 2..=SIZE + 2).contains(&size) {
        wrong_row_count(size)
    } else {
        wrong_cell_count(rows.iter().map(|row| row.cells).sum())
    })
}

/// Drops column labels, and a table's empty row between grids. A first row can be 1 to 9 too, so
/// such a line is taken for labels only where it is one too many, or stands apart from the rows.
fn only_rows(lines: &[Row]) -> Result<Vec<Row>, String> {
    const STRIDE: usize = SIZE + 1;
    let without = |dropped: &dyn Fn(usize) -> bool| {
        let kept = lines.iter().enumerate().filter(|&(index, _)| !dropped(index));
        Ok(kept.map(|(_, row)| row.clone()).collect())
    };
    let every_tenth = |first| lines.iter().skip(first).step_by(STRIDE);
    let is_empty = |row: &Row| row.filler == Some(' ') && row.count('|') == 0;
    if lines.len().is_multiple_of(STRIDE) && every_tenth(0).all(Row::counts_up) {
        if lines.last().is_some_and(is_empty) {
            return Err("10 rows: the first may be column labels, or the last a margin".to_owned());
        }
        return without(&|index| index % STRIDE == 0);
    }
    if lines.len() % STRIDE == SIZE && every_tenth(SIZE).all(is_empty) && lines.len() > SIZE {
        return without(&|index| index % STRIDE == SIZE);
    }
    let stands_apart = matches!(lines, [first, second, third, ..] if first.counts_up() && (
        second.labelled && !first.labelled
            || second.after_gap && !third.after_gap
            || first.count('|') == 0 && second.count('|') > 0));
    without(&|index| index == 0 && stands_apart)
}

/// Twenty-seven lines of row, column and value have 81 digits too. Unlike the cells of a puzzle,
/// three to a line, they have no blank for a value and name no place twice.
fn is_triples(lines: &[Row]) -> bool {
    let triple = |row: &Row| match row.symbols().flat_map(str::bytes).collect::<Vec<_>>()[..] {
        [row @ b'0'..=b'9', column @ b'0'..=b'9', b'1'..=b'9'] => Some([row, column]),
        _ => None,
    };
    let Some(mut places) = lines.iter().map(triple).collect::<Option<Vec<_>>>() else {
        return false;
    };
    let is_first_row_whole = {
        let digits: String = lines.iter().take(3).flat_map(Row::symbols).collect();
        ('1'..='9').all(|digit| digits.contains(digit))
    };
    places.sort_unstable();
    places.dedup();
    places.len() == lines.len() && !is_first_row_whole
}

/// One row of marks set out like keypads has 81 places too.
fn is_keypads(lines: &[Row]) -> bool {
    let only = |row: &Row, digits: &str| {
        let mut found = row.text.matches(|c| matches!(c, '1'..='9')).peekable();
        found.peek().is_some() && found.all(|digit| digits.contains(digit))
    };
    matches!(lines, [top, _, bottom] if top.cells > SIZE && only(top, "123") && only(bottom, "789"))
}

/// Whether the lines are 81 cells with any white space, and not rows whose faults cancel out.
fn is_flow(lines: &[Row]) -> bool {
    let about_a_row = |row: &&Row| (SIZE - 2..=SIZE + 2).contains(&row.cells);
    let exact_rows = lines.iter().filter(|row| row.cells == SIZE).count();
    let like_rows = exact_rows * 2 > lines.len()
        || lines.len() == SIZE && lines.iter().filter(about_a_row).count() == SIZE;
    let ruled_by_spaces = lines.len() >= SIZE
        && lines.iter().all(|row| row.blanks().next().is_none())
        && lines.iter().any(|row| row.text.contains(['|', ',', ';']));
    match lines {
        [line] => line.cells > CELLS / 2 || separator_of_81(line).is_some(),
        _ => {
            lines.iter().map(|row| row.cells).sum::<usize>() == CELLS
                && !like_rows
                && !ruled_by_spaces
        }
    }
}

/// The separator of a line that is 81 fields of a table, some of which may be empty.
pub(super) fn separator_of_81(line: &Row) -> Option<char> {
    [',', ';', '\t'].into_iter().find(|&separator| line.count(separator) == CELLS - 1)
}

fn flow(lines: &[Row]) -> Item {
    let tokens = || lines.iter().flat_map(Row::tokens);
    let lengths = || tokens().map(|token| token.chars().count());
    let draft = if let ([line], Some(separator)) = (lines, separator_of_81(&lines[0])) {
        Draft::parse(line.text.split(separator).map(str::trim))
    } else if lengths().min() == lengths().max() {
        Draft::parse(lines.iter().flat_map(Row::symbols))
    } else if let Some(cells) = layout::pencil_marks(tokens()) {
        Ok(Draft::new(cells))
    } else if tokens().count() == SIZE {
        let (row, cells) =
            lengths().enumerate().find(|&(_, cells)| cells != SIZE).unwrap_or_default();
        Err(super::draft::wrong_row_length(row, cells))
    } else {
        let fault = tokens().enumerate().find_map(|(index, text)| Cell::parse(text, index).err());
        Err(fault.unwrap_or_else(|| wrong_cell_count(tokens().count())))
    };
    Ok(draft.map_err(|cause| ReadError::at(lines[0].line, cause))?.at(lines[0].line))
}
