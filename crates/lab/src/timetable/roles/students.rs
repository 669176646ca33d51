//! The columns of students, under a header.

use super::Evidence;
use crate::ReadError;
use crate::timetable::selection::Selection;
use crate::timetable::title::{Aspect, Subject, Title};

/// Chooses among the `free` columns.
pub fn find(evidence: Evidence, free: &[usize]) -> Result<Selection, ReadError> {
    let table = evidence.table;
    let titled = |is_wanted: &dyn Fn(Title) -> bool| {
        Vec::from_iter(free.iter().copied().filter(|&column| is_wanted(table.titles[column])))
    };
    let first = |subject, is_id: bool| {
        titled(&|title| title.subject == subject && (title.aspect == Aspect::Id) == is_id)
            .first()
            .copied()
    };
    if let Some(several) = several_in_a_row(evidence, free) {
        return Ok(several);
    }
    let given_name = first(Subject::GivenName, false).or(first(Subject::Unsaid, false));
    let name = match first(Subject::Student, false) {
        Some(column) => {
            Vec::from_iter([column].into_iter().chain(first(Subject::FamilyName, false)))
        }
        None => given_name.into_iter().chain(first(Subject::FamilyName, false)).collect(),
    };
    let bare_ids = titled(&|title| title.subject == Subject::Unsaid && title.aspect == Aspect::Id);
    let bare_id = bare_ids.iter().copied().min_by_key(|&column| table.is_counter(column));
    let unknown = titled(&Title::says_nothing);
    let has_exams =
        evidence.options.exams.is_some() || table.titles.iter().any(|title| title.is_exam());
    match (first(Subject::Student, true).or(bare_id), &name[..], &unknown[..]) {
        (Some(id), [_, ..], _) => id_or_name(evidence, id, &name),
        (None, &[column], _) if may_be_counts(evidence, column) => {
            let doubt = evidence
                .doubt(format!("{} may only count the students; list them", table.describe(&name)));
            Err(evidence.offer_students(doubt, &Selection::each([column])))
        }
        (None, [_, ..], _) => Ok(Selection::joined(&name)),
        (Some(id), [], [other, ..])
            if has_exams
                && table.titles[id].subject == Subject::Unsaid
                && table.repeats(&[*other]) =>
        {
            id_or_name(evidence, id, &[*other]).and_then(|found| match found.columns() == [id] {
                true => Ok(found),
                false => Err(either(evidence, id, &[*other])),
            })
        }
        (Some(id), [], _) => Ok(Selection::each([id])),
        (None, [], &[column]) if has_exams || evidence.has_student_ids(column) => {
            Ok(Selection::each([column]))
        }
        (None, [], [_, ..]) if has_exams && unknown.len() < 5 => {
            let choices = unknown.iter().map(|&column| Selection::each([column]));
            let doubt = evidence.doubt("no title says which column is the student");
            let choices = choices.chain([Selection::each(unknown.clone())]);
            Err(choices.fold(doubt, |doubt, students| evidence.offer_students(doubt, &students)))
        }
        _ => Err(evidence.ask_layout("no title says which column is the student")),
    }
}

/// A small number under `Students`, in a row for each exam.
fn may_be_counts(Evidence { table, .. }: Evidence, column: usize) -> bool {
    let exam = table.columns().find(|&column| table.titles[column].is_exam());
    table.titles[column].is_plural
        && exam.is_some_and(|exam| !table.repeats(&[exam]))
        && table.texts(column).all(|text| text.len() < 5 && text.parse::<u32>().is_ok())
}

/// `Student 1, Student 2`, or `Students` and untitled columns after it.
fn several_in_a_row(evidence: Evidence, free: &[usize]) -> Option<Selection> {
    let table = evidence.table;
    let first = *free.iter().find(|&&column| table.titles[column].subject == Subject::Student)?;
    let title = table.titles[first];
    let continues = |&column: &usize| {
        let other = table.titles[column];
        let is_alike = other.subject == Subject::Student && other.aspect == title.aspect;
        let is_listed = title.is_plural || title.is_numbered || table.overlap(first, column);
        (is_alike && (other.is_numbered || table.title(column) == table.title(first)))
            || (other.subject == Subject::Untitled && is_listed)
    };
    let columns = Vec::from_iter(
        free.iter().copied().skip_while(|&column| column <= first).take_while(continues),
    );
    (!columns.is_empty()).then(|| Selection::each(columns.into_iter().chain([first])))
}

/// An id tells apart two students of one name, but it may just number the rows.
fn id_or_name(evidence: Evidence, id: usize, name: &[usize]) -> Result<Selection, ReadError> {
    let table = evidence.table;
    let is_students = table.titles[id].subject == Subject::Student;
    let is_name_students = table.titles[name[0]].subject == Subject::Student;
    let exams = table.titles.iter().filter(|title| title.is_exam() && title.aspect != Aspect::Name);
    let is_wide = exams.clone().count() != 1
        || exams.clone().any(|title| title.is_plural || title.is_numbered);
    let is_id = match (table.repeats(&[id]), table.repeats(name)) {
        (true, _) if is_students || table.determines(&[id], name) => true,
        (true, _) if is_name_students => false,
        (false, false) => is_students,
        (false, true) if is_students && is_wide => true,
        (false, true) if !is_students && !is_wide && (is_name_students || table.is_counter(id)) => {
            false
        }
        _ => return Err(either(evidence, id, name)),
    };
    Ok(if is_id { Selection::each([id]) } else { Selection::joined(name) })
}

fn either(evidence: Evidence, id: usize, name: &[usize]) -> ReadError {
    let doubt = evidence.doubt("either column may be the student");
    let choices = [Selection::joined(name), Selection::each([id])];
    choices.iter().fold(doubt, |doubt, students| evidence.offer_students(doubt, students))
}
