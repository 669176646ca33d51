//! The columns of exams, under a header. A column is left out only for a reason.

use std::collections::HashSet;

use super::Evidence;
use crate::read::is_digits;
use crate::timetable::selection::Selection;
use crate::timetable::title::Subject;
use crate::{Cells, ReadError};

/// Chooses among the `free` columns.
pub fn find(
    evidence: Evidence,
    free: &[usize],
    students: &Selection,
) -> Result<Selection, ReadError> {
    let table = evidence.table;
    let titled =
        Vec::from_iter(free.iter().copied().filter(|&column| table.titles[column].is_exam()));
    let unknown =
        Vec::from_iter(free.iter().copied().filter(|&column| table.titles[column].says_nothing()));
    if titled.is_empty() {
        return match unknown[..] {
            [column] => Ok(Selection::each([column])),
            _ => Err(ask_untitled(evidence, if unknown.is_empty() { free } else { &unknown })),
        };
    }
    let exams = among_titled(evidence, titled, students)?;
    let (more, mut unclear) = among_unknown(evidence, &unknown, &exams, students);
    // A title such as `Term 2` may be over exams after all.
    let first = exams.0[0][0];
    unclear.extend(free.iter().filter(|&&column| {
        table.titles[column].subject == Subject::Detail
            && !table.texts(column).all(is_digits)
            && table.overlap(first, column)
    }));
    unclear.sort_unstable();
    let exams = exams.and(&Selection::each(more));
    if unclear.is_empty() {
        return Ok(exams);
    }
    let doubt = evidence.doubt(format!("{} may hold exams", table.describe(&unclear)));
    let doubt = evidence.offer_exams(doubt, &exams.and(&Selection::each(unclear.clone())));
    let doubt = evidence.offer_exams(doubt, &exams);
    Err(match (&exams.0[..], &unclear[..]) {
        ([exam], &[column]) => {
            evidence.offer_exams(doubt, &Selection::joined(&[exam, &[column][..]].concat()))
        }
        _ => doubt,
    })
}

fn ask_untitled(evidence: Evidence, columns: &[usize]) -> ReadError {
    let doubt = evidence.doubt("no title says which columns hold the exams");
    if columns.is_empty() {
        return doubt;
    }
    let all = Selection::each(columns.to_vec());
    let doubt = evidence.offer_exams(doubt, &all);
    let doubt = doubt.or_read_as(
        "Each title is an exam, for those with an entry under it",
        evidence.options,
        |options| {
            (options.exams, options.cells) = (Some(all.spelled()), Some(Cells::Ticks));
        },
    );
    columns
        .iter()
        .take(4)
        .fold(doubt, |doubt, &column| evidence.offer_exams(doubt, &Selection::each([column])))
}

/// Columns under one word, such as `Exam` and `Exam 2`, are so many exams. Under two words they may
/// be two exams, two names for one, or two parts of a name.
fn among_titled(
    evidence: Evidence,
    titled: Vec<usize>,
    students: &Selection,
) -> Result<Selection, ReadError> {
    let table = evidence.table;
    let title = |column: usize| table.titles[column];
    let mut groups: Vec<Vec<usize>> = Vec::new();
    for column in titled {
        match groups.iter_mut().find(|group| title(group[0]).subject == title(column).subject) {
            Some(group) => group.push(column),
            None => groups.push(vec![column]),
        }
    }
    for group in &mut groups {
        // A course's name beside its code says nothing more.
        let best =
            *group.iter().min_by_key(|&&column| title(column).aspect).expect("no group is empty");
        let is_further = |column| title(column).is_numbered && !title(best).is_numbered;
        group.retain(|&column| {
            title(column).aspect == title(best).aspect
                || is_further(column)
                || table.overlap(best, column)
        });
    }
    groups.sort_by_key(|group| match title(group[0]).subject {
        Subject::Exam(place) => place,
        _ => usize::MAX,
    });
    let mut exams = Selection::each(groups[0].clone());
    for group in &groups[1..] {
        let (first, other) = (groups[0][0], group[0]);
        let is_long = table.repeats(&students.columns());
        let is_numbers = |column| table.texts(column).all(is_digits);
        let are_single = exams.0.len() == 1 && group.len() == 1;
        let is_part = are_single
            && title(other).is_called("paper")
            && table
                .texts(other)
                .all(|text| text.len() < 3 || text.to_lowercase().starts_with("paper"));
        if is_part {
            exams = Selection::joined(&[exams.columns(), vec![other]].concat());
        } else if title(other).subject == Subject::Elective
            || (table.overlap(first, other) && !is_numbers(other))
        {
            exams = exams.and(&Selection::each(group.clone()));
        } else if is_long
            && title(other).is_called("class")
            && table.determines(&students.columns(), group)
        {
            // The student's class.
        } else if !(is_long
            && are_single
            && table.determines(&[first], group)
            && table.determines(group, &[first]))
        {
            let others = Selection::each(group.clone());
            let mut both = [first, other];
            both.sort_unstable();
            let joined = are_single.then(|| Selection::joined(&both));
            let choices =
                [exams.clone(), others.clone(), exams.and(&others)].into_iter().chain(joined);
            let doubt = evidence.doubt("either column may be the exam");
            return Err(choices.fold(doubt, |doubt, exams| evidence.offer_exams(doubt, &exams)));
        }
    }
    Ok(exams)
}

/// Of the columns whose titles say nothing, those that hold exams, and those that may.
fn among_unknown(
    evidence: Evidence,
    unknown: &[usize],
    exams: &Selection,
    students: &Selection,
) -> (Vec<usize>, Vec<usize>) {
    let table = evidence.table;
    let (exam_columns, student_columns) = (exams.columns(), students.columns());
    let mut names: HashSet<_> =
        exam_columns.iter().flat_map(|&column| table.values(column)).collect();
    let mut last = *exam_columns.iter().max().expect("some column holds exams");
    let is_list =
        exams.0.len() > 1 || table.titles[last].is_plural || table.titles[last].is_numbered;
    let is_long = !unknown.is_empty() && exams.0.len() == 1 && table.repeats(&student_columns);
    let (mut more, mut unclear) = (Vec::new(), Vec::new());
    for &column in unknown {
        let is_untitled = table.titles[column].subject == Subject::Untitled;
        let continues = is_untitled && column == last + 1;
        // Two columns of numbers share values by chance.
        let shares_names = table
            .values(column)
            .any(|word| names.contains(&word) && !is_digits(&table.words[word]));
        let describes = |owner: &[usize]| {
            table.values(column).count() == table.rows.len()
                && table.repeats(owner)
                && table.determines(owner, &[column])
        };
        if (continues && is_list) || (shares_names && (is_list || !is_long)) {
            names.extend(table.values(column));
            more.push(column);
            last = column;
        } else if is_untitled && column == 0 && table.is_counter(column) {
            // The index of a data frame.
        } else if continues
            || shares_names
            || unclear.len() > 8
            || !(is_long && (describes(&student_columns) || describes(&exam_columns)))
        {
            unclear.push(column);
        }
    }
    (more, unclear)
}
