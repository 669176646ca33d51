//! The roles in a table without a header.

use super::{Evidence, Roles};
use crate::read::{is_digits, quoted};
use crate::timetable::selection::Selection;
use crate::timetable::split::{Row, Separator};
use crate::{FirstLine, ReadError};

/// Asks about a first row that is unlike the others, since it may be titles in unknown words.
pub fn rule_out_header(evidence: Evidence) -> Result<(), ReadError> {
    let Evidence { table, options } = evidence;
    let is_alone = |row: &Row| table.words.are_unique(&row.cells);
    let (first, rest) = (&table.rows[0], &table.rows[1..]);
    let has_digit = |text: &str| text.contains(|digit: char| digit.is_ascii_digit());
    if options.first_line.is_some()
        || rest.len() < 2
        || !is_alone(first)
        || first.filled().any(|word| has_digit(&table.words[word]))
    {
        return Ok(());
    }
    let heads_numbers = |column| table.texts(column).skip(1).all(has_digit);
    if !(0..first.cells.len()).any(heads_numbers) && rest.iter().all(is_alone) {
        return Ok(());
    }
    let text = quoted(&Vec::from_iter(first.filled().map(|word| &table.words[word])).join(", "));
    Err(evidence
        .doubt(format!("{text} may be a header"))
        .or_read_as("It is a header", options, |options| {
            options.first_line = Some(FirstLine::Header)
        })
        .or_read_as("It is an enrolment", options, |options| {
            options.first_line = Some(FirstLine::Data)
        }))
}

pub fn roles(
    evidence: Evidence,
    students: Option<Selection>,
    exams: Option<Selection>,
) -> Result<Roles, ReadError> {
    let table = evidence.table;
    let columns: Vec<_> = table.columns().collect();
    match (students, exams, &columns[..]) {
        (Some(students), ..) => {
            let exams = Selection::each(students.others(table));
            Ok(Roles::named(students, exams))
        }
        (_, Some(exams), _) => Ok(Roles::named(Selection::each(exams.others(table)), exams)),
        _ if is_toronto(evidence) => {
            Ok(Roles::named(Selection::default(), Selection::each(columns)))
        }
        (.., [first, rest @ ..]) if !rest.is_empty() => {
            let (first, rest) = (*first, Selection::each(rest.to_vec()));
            match is_student_first(evidence, first, &rest.columns()) {
                true => Ok(Roles::named(Selection::each([first]), rest)),
                false => Err(evidence
                    .ask_layout("no header says which columns hold the students and the exams")),
            }
        }
        _ => Err(evidence.doubt("expected a student and an exam, with a comma between them")),
    }
}

/// The Toronto benchmarks' .stu files: a line of four-digit exam numbers for each student.
fn is_toronto(Evidence { table, .. }: Evidence) -> bool {
    table.separator == Separator::Space
        && table.rows.iter().any(|row| row.cells.len() != table.width())
        && table.columns().all(|column| table.texts(column).all(is_digits))
        && table.columns().all(|column| table.texts(column).all(|text| text.len() == 4))
        && (table.repeats(&[0]) || !table.is_counter(0))
        && table.overlap(0, 1)
}

/// False where it is in doubt. Two plain columns are a student and an exam, by convention.
fn is_student_first(evidence: Evidence, first: usize, rest: &[usize]) -> bool {
    let table = evidence.table;
    let is_one_row_each = !table.repeats(&[first]);
    let has_lists = || table.texts(rest[0]).any(|text| text.contains([',', ';', '|', '\n']));
    let is_pairs = rest.len() == 1
        && !(is_one_row_each && (table.separator == Separator::Colon || has_lists()));
    // Further columns are more exams only if they draw on the same names.
    let is_list = rest.len() == 1
        || (is_one_row_each
            && rest[1..].iter().take(8).any(|&other| table.overlap(rest[0], other)));
    match (
        evidence.has_student_ids(first),
        rest.iter().all(|&column| evidence.has_student_ids(column)),
    ) {
        (true, false) if is_list => true,
        (false, true) => false,
        _ => is_pairs,
    }
}
