//! Whether a cell holds one name or several.

use std::collections::{BTreeSet, HashSet};

use super::roles::Evidence;
use super::selection::Selection;
use super::split::{Row, Separator};
use crate::read::{quoted, unquoted};
use crate::{Cells, ReadError};

/// What parts a list. The first that the cells have is the one.
const MARKS: [&str; 4] = ["\n", ";", "|", ","];
/// The same, but just as often part of a name.
const WEAK_MARKS: [&str; 5] = ["/", "+", "&", " and ", " "];

/// The names in a list, which may be in a program's brackets and quotes.
pub fn parts<'a>(cell: &'a str, mark: &'a str) -> impl Iterator<Item = &'a str> {
    let inner = |[open, close]: [char; 2]| cell.strip_prefix(open)?.strip_suffix(close);
    let list = [['[', ']'], ['{', '}']].into_iter().find_map(inner).unwrap_or(cell);
    list.split(mark).map(unquoted).filter(|part| !part.is_empty())
}

/// A name that is another name and more, with a different mark between them.
fn list_within<'a>(names: &BTreeSet<&'a str>) -> Option<&'a str> {
    let mut marks = names
        .iter()
        .flat_map(|&name| MARKS.into_iter().chain([" and ", "&"]).map(move |mark| (name, mark)));
    let (name, _) = marks.find(|(name, mark)| {
        name.contains(mark) && parts(name, mark).any(|part| part != *name && names.contains(part))
    })?;
    Some(name)
}

/// The mark that parts the lists of one role, if its cells are lists. `noun` is that role.
pub fn mark(
    evidence: Evidence,
    role: &Selection,
    other: &Selection,
    noun: &str,
) -> Result<Option<&'static str>, ReadError> {
    let Evidence { table, options } = evidence;
    let columns = role.columns();
    let mut seen = HashSet::new();
    let values = columns.iter().flat_map(|&column| table.values(column));
    let cells: Vec<_> =
        values.filter(|&word| seen.insert(word)).map(|word| &table.words[word]).collect();
    let is_list = |cell: &str, mark: &str| parts(cell, mark).nth(1).is_some();
    let is_used = |mark: &&str| cells.iter().any(|cell| is_list(cell, mark));
    let Some(mark) = MARKS.into_iter().chain(WEAK_MARKS).find(is_used) else { return Ok(None) };
    let is_weak = WEAK_MARKS.contains(&mark);
    let is_plural = table.titles[columns[0]].is_plural
        || (table.separator == Separator::Colon && columns[0] > 0);
    // Without lists, such a table would enrol each student once, or each exam.
    let is_one_cell_each =
        columns.len() == 1 && (other.0.is_empty() || !table.repeats(&other.columns()));
    let all_parts = || cells.iter().flat_map(|cell| parts(cell, mark));
    let recurs = || {
        let mut seen = HashSet::new();
        !all_parts().all(|part| seen.insert(part))
    };
    let whole: HashSet<_> = cells.iter().copied().collect();
    let lists_whole_cells = || {
        cells
            .iter()
            .any(|cell| is_list(cell, mark) && parts(cell, mark).any(|part| whole.contains(part)))
    };
    let are_codes = || all_parts().all(|part| part.contains(|digit: char| digit.is_ascii_digit()));
    let is_exams = noun == "exams";
    // Only one role has lists: the one with a plural title, or else the one further right.
    let is_listed = other
        .columns()
        .first()
        .is_none_or(|&other| (is_plural, columns[0]) > (table.titles[other].is_plural, other));
    let has_lists = match options.cells {
        Some(Cells::Lists) => Some(is_listed || (is_exams && !is_weak && is_one_cell_each)),
        Some(_) => Some(false),
        None if is_weak && !(is_one_cell_each && is_listed) => Some(false),
        None if is_weak && are_codes() && (is_plural || recurs()) => Some(true),
        None if is_weak => (!(is_plural || is_exams && recurs())).then_some(false),
        None if is_one_cell_each && (is_plural || is_exams && mark != "," && recurs()) => {
            Some(true)
        }
        None if is_plural || lists_whole_cells() || (is_exams && mark != "," && mark != "\n") => {
            None
        }
        None if is_one_cell_each && (is_exams || is_listed && recurs()) => None,
        None => Some(false),
    };
    if has_lists == Some(true)
        && options.cells.is_none()
        && let Some(name) = list_within(&all_parts().collect())
    {
        let cause = format!("{} may be several {noun}; part all the lists alike", quoted(name));
        return Err(evidence
            .doubt(cause)
            .or_read_as("It is one name", options, |options| options.cells = Some(Cells::Lists)));
    }
    has_lists.map(|has_lists| has_lists.then_some(mark)).ok_or_else(|| {
        let example = |row: &Row| {
            let mut texts = columns.iter().map(|&column| &table.words[row.cell(column)]);
            Some((row.line, quoted(texts.find(|text| is_list(text, mark))?)))
        };
        let (line, cell) = table.rows.iter().find_map(example).expect("some cell has the mark");
        ReadError::new(line, format!("a cell may hold several {noun}, as in {cell}"))
            .or_read_as(format!("A cell is a list of {noun}"), options, |options| {
                options.cells = Some(Cells::Lists)
            })
            .or_read_as("A cell is one name", options, |options| options.cells = Some(Cells::Names))
    })
}
