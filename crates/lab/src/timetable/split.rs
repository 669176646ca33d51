//! A text as rows of cells.

use crate::ReadError;
use crate::read::{
    EMPTY, Word, Words, all_lines, has_unquoted, is_wrapping, lines, split_unquoted, unquoted,
};

/// What programs and people write in a cell that has no value.
const NO_VALUE: [&str; 11] =
    ["-", "--", "–", "—", "N/A", "n/a", "None", "none", "NULL", "null", "NaN"];
const SAMPLE_LINES: usize = 200;

/// A row that is not blank, up to its last cell that is not.
pub struct Row {
    pub line: usize,
    pub cells: Vec<Word>,
    /// Whether the line has a separator, if only before an empty cell.
    pub is_split: bool,
}

impl Row {
    pub fn cell(&self, column: usize) -> Word {
        self.cells.get(column).copied().unwrap_or(EMPTY)
    }

    pub fn filled(&self) -> impl Iterator<Item = Word> {
        self.cells.iter().copied().filter(|&word| word != EMPTY)
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Separator {
    Mark(u8),
    /// `Ann: Art, Latin`.
    Colon,
    /// Two spaces or more, so that names may hold one.
    Gap,
    Space,
}

impl Separator {
    /// The one that Excel's `sep=` names, or else the one that most lines have.
    pub fn of(text: &str) -> Self {
        let named = all_lines(text).next().and_then(|(_, line)| line.strip_prefix("sep="));
        if let Some(&[mark]) = named.map(str::as_bytes) {
            return Self::Mark(mark);
        }
        let sample = lines(text).map(|(_, line)| line).filter(|line| !is_comment(line));
        let sample: Vec<_> = sample.take(SAMPLE_LINES).collect();
        let count = |has: &dyn Fn(&str) -> bool| sample.iter().filter(|line| has(line)).count();
        let is_labelled = |line: &str| {
            line.split_once(':').is_some_and(|(label, _)| !label.contains([',', ';', '\t', '"']))
        };
        // On a tie, the marks within a cell are commas before a space, or else come later.
        let rank = |&mark: &char| {
            let is_prose = mark == ',' && count(&|line| line.contains(", ")) > 0;
            let place = sample.iter().find_map(|line| line.find(mark));
            let lines = count(&|line| has_unquoted(line, mark));
            (lines, mark == '\t', !is_prose, std::cmp::Reverse(place))
        };
        let mark = [',', '|', ';', '\t'].into_iter().max_by_key(rank).unwrap_or(',');
        let marked = rank(&mark).0;
        let is_most = |lines: usize| lines * 2 > sample.len();
        let labelled = count(&is_labelled);
        if is_most(labelled) && labelled >= marked {
            Self::Colon
        } else if marked > 0
            && (marked * 2 >= sample.len()
                || sample.last().is_some_and(|line| line.contains(mark))
                || marked > 1)
        {
            Self::Mark(mark as u8)
        } else if is_most(count(&|line| line.contains("  "))) {
            Self::Gap
        } else {
            Self::Space
        }
    }
}

pub fn is_comment(line: &str) -> bool {
    line.starts_with("# ") || line.starts_with("//")
}

pub fn rows(text: &str, separator: Separator, words: &mut Words) -> Result<Vec<Row>, ReadError> {
    let mut rows = Vec::new();
    let mut add = |line, fields: &[&str]| {
        let is_rule = |field: &&str| field.trim_matches(['-', ':', '=', '+', ' ']).is_empty();
        if fields.iter().all(is_rule) || (is_wrapping(fields[0]) && !fields[0].trim().is_empty()) {
            return;
        }
        let value =
            |field: &&str| words.add(if NO_VALUE.contains(&field.trim()) { "" } else { field });
        let mut cells: Vec<_> = fields.iter().map(value).collect();
        while cells.pop_if(|word| *word == EMPTY).is_some() {}
        if !cells.is_empty() {
            rows.push(Row { line, cells, is_split: fields.len() > 1 });
        }
    };
    if let Separator::Mark(mark) = separator {
        records(text.trim_start_matches('\u{feff}').trim_end_matches('\u{1a}'), mark, add)?;
        return Ok(rows);
    }
    for (line, text) in lines(text) {
        let fields: Vec<_> = match separator {
            _ if is_comment(text) => vec![text],
            Separator::Colon => text.splitn(2, ':').collect(),
            Separator::Gap => text.split("  ").filter(|field| !field.is_empty()).collect(),
            _ => split_unquoted(text, char::is_whitespace)
                .filter(|field| !field.is_empty())
                .collect(),
        };
        add(line, &Vec::from_iter(fields.into_iter().map(unquoted)));
    }
    Ok(rows)
}

fn records(text: &str, mark: u8, mut add: impl FnMut(usize, &[&str])) -> Result<(), ReadError> {
    let bytes = text.as_bytes();
    let mut reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(mark)
        .from_reader(bytes);
    let mut record = csv::StringRecord::new();
    // The reader's own line numbers ignore blank lines and lag at CRLF, so they are counted here.
    let (mut start, mut next_line) = (0, 1);
    while reader.read_record(&mut record).map_err(|error| ReadError::new(next_line, error))? {
        let end = reader.position().byte() as usize;
        let blank = bytes[start..end].iter().take_while(|byte| b"\r\n".contains(byte)).count();
        let line = next_line + line_breaks(bytes, start..start + blank);
        let quotes = bytes[start..end].iter().filter(|&&byte| byte == b'"').count();
        next_line += line_breaks(bytes, start..end);
        start = end;
        let has_break = record.as_slice().contains(['\r', '\n']);
        if has_break && (quotes % 2 == 1) {
            return Err(ReadError::new(line, "a quote is not closed"));
        }
        let fields: Option<Vec<_>> = record.iter().map(without_hidden_quotes).collect();
        add(
            line,
            &fields.ok_or_else(|| ReadError::new(line, "remove the space before the quote"))?,
        );
    }
    Ok(())
}

/// A space before a quote hides it from the CSV reader. `None` if it then split what was quoted.
fn without_hidden_quotes(field: &str) -> Option<&str> {
    match field.trim_start().strip_prefix('"') {
        Some(rest) if field.starts_with(' ') => rest.trim_end().strip_suffix('"'),
        _ => Some(field),
    }
}

fn line_breaks(bytes: &[u8], places: std::ops::Range<usize>) -> usize {
    let is_lone_return =
        |place: usize| bytes[place] == b'\r' && bytes.get(place + 1) != Some(&b'\n');
    places.filter(|&place| bytes[place] == b'\n' || is_lone_return(place)).count()
}
