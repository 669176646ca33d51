//! Which columns hold the students and which the exams. Where the table leaves it open, a question.

mod exams;
mod students;
mod untitled;

use super::selection::Selection;
use super::table::Table;
use super::title::Subject;
use crate::{Cells, ReadError, ReadOptions};

/// Every student that a row names sits every exam that it names.
pub struct Roles {
    /// With no columns, each row is a student.
    pub students: Selection,
    /// With no columns, the title of each column of students is an exam.
    pub exams: Selection,
    /// Whether the role with more columns has ticks under its names.
    pub has_ticks: bool,
}

/// A table, and what has been said about it.
#[derive(Clone, Copy)]
pub struct Evidence<'a> {
    pub table: &'a Table,
    pub options: &'a ReadOptions,
}

impl Roles {
    pub fn of(evidence: Evidence) -> Result<Self, ReadError> {
        let Evidence { table, options } = evidence;
        let given = |option: &Option<String>, no_columns| match option.as_deref() {
            Some(text) if text == no_columns => Ok(Some(Selection::default())),
            text => text.map(|text| Selection::parse(text, table)).transpose(),
        };
        let (students, exams) =
            (given(&options.students, "rows")?, given(&options.exams, "titles")?);
        if table.header.is_none() {
            untitled::rule_out_header(evidence)?;
        }
        let roles = match (students, exams) {
            (Some(students), Some(exams)) => Self::named(students, exams),
            (students, exams) if table.header.is_none() => {
                untitled::roles(evidence, students, exams)?
            }
            (students, exams) => Self::titled(evidence, students, exams)?,
        };
        let (students, exams) = (roles.students.columns(), roles.exams.columns());
        let is_shared = students.len() == 1 && exams.contains(&students[0]);
        if is_shared || students == exams {
            return Err(evidence.doubt("the students and the exams need different columns"));
        }
        let has_ticks = options
            .cells
            .map_or(roles.has_ticks || roles.holds_ticks(table), |cells| cells == Cells::Ticks);
        Ok(Self { has_ticks, ..roles })
    }

    fn named(students: Selection, exams: Selection) -> Self {
        Self { students, exams, has_ticks: false }
    }

    fn holds_ticks(&self, table: &Table) -> bool {
        let wider =
            if self.students.0.len() > self.exams.0.len() { &self.students } else { &self.exams };
        wider.0.len() > 1 && wider.0.iter().flatten().all(|&column| table.has_only_ticks(column))
    }

    fn titled(
        evidence: Evidence,
        students: Option<Selection>,
        exams: Option<Selection>,
    ) -> Result<Self, ReadError> {
        let table = evidence.table;
        let taken = students.as_ref().or(exams.as_ref()).cloned().unwrap_or_default();
        let free = taken.others(table);
        let is_ticked = |&column: &usize| {
            !table.titles[column].is_only_detail() && table.has_only_ticks(column)
        };
        let (ticked, named): (Vec<_>, Vec<_>) = free.iter().copied().partition(is_ticked);
        let names_exam = |&column: &usize| table.titles[column].is_exam();
        let is_grid =
            evidence.options.cells.map_or(ticked.len() > 1, |cells| cells == Cells::Ticks);
        let is_grid = is_grid && (!named.is_empty() || !taken.0.is_empty());
        if is_grid && exams.is_none() && students.is_none() && names_exam(&named[0]) {
            let exams = exams::find(evidence, &named, &Selection::default())?;
            let students = Selection::each(ticked);
            return Ok(Self { students, exams, has_ticks: true });
        }
        if is_grid && exams.is_none() && !named.iter().any(names_exam) {
            return Self::of_ticks(evidence, students, &named);
        }
        let students = match (students, &exams) {
            (Some(students), _) => students,
            (None, Some(exams)) if exams.0.is_empty() => Selection::each(free),
            (None, Some(_)) if is_grid => Selection::each(ticked),
            (None, _) => students::find(evidence, &free)?,
        };
        let exams = match exams {
            Some(exams) => exams,
            None if students.0.is_empty() => Selection::each(table.columns()),
            None => exams::find(evidence, &students.others(table), &students)?,
        };
        Ok(Self::named(students, exams))
    }

    /// A row for each student, and a column of ticks for each exam.
    fn of_ticks(
        evidence: Evidence,
        students: Option<Selection>,
        named: &[usize],
    ) -> Result<Self, ReadError> {
        let table = evidence.table;
        let students = students.map_or_else(|| students::find(evidence, named), Ok)?;
        let mut exams = students.others(table);
        exams.retain(|&column| {
            let title = table.titles[column];
            match table.has_only_ticks(column) {
                true => !title.is_only_detail(),
                false => title.subject != Subject::Detail && !title.is_student(),
            }
        });
        let (ticked, unclear): (Vec<_>, Vec<_>) =
            exams.iter().partition(|&&column| table.has_only_ticks(column));
        if !unclear.is_empty() && evidence.options.cells.is_none() {
            let doubt = format!(
                "{} may be an exam, but holds more than ticks",
                table.describe(&unclear[..1])
            );
            let choices = [exams, ticked].map(Selection::each);
            return Err(choices.iter().fold(evidence.doubt(doubt), |doubt, exams| {
                doubt.or_read_as(
                    format!("The exams are {}", exams.describe(table)),
                    evidence.options,
                    |options| {
                        options.exams = Some(exams.spelled());
                        options.cells = Some(Cells::Ticks);
                    },
                )
            }));
        }
        Ok(Self { students, exams: Selection::each(exams), has_ticks: true })
    }
}

impl Evidence<'_> {
    pub fn doubt(self, cause: impl std::fmt::Display) -> ReadError {
        ReadError::new(self.table.line, cause)
    }

    fn offer_students(self, doubt: ReadError, students: &Selection) -> ReadError {
        let label = format!("The students are in {}", students.describe(self.table));
        doubt.or_read_as(label, self.options, |options| options.students = Some(students.spelled()))
    }

    fn offer_exams(self, doubt: ReadError, exams: &Selection) -> ReadError {
        let label = format!("The exams are in {}", exams.describe(self.table));
        doubt.or_read_as(label, self.options, |options| options.exams = Some(exams.spelled()))
    }

    /// The question for a table whose titles, if it has any, do not tell the roles.
    fn ask_layout(self, cause: &str) -> ReadError {
        let Self { table, options } = self;
        let columns: Vec<_> = table.columns().collect();
        let (first, rest) = (Selection::each([columns[0]]), Selection::each(columns[1..].to_vec()));
        let mut layouts = Vec::new();
        if columns.len() > 1 {
            layouts.extend([(first.clone(), rest.clone()), (rest, first)]);
        }
        if let [one, two, three] = columns[..] {
            let pairs = [[two, three], [one, three], [one, two]];
            layouts.extend(
                pairs.map(|[student, exam]| (Selection::each([student]), Selection::each([exam]))),
            );
        }
        let mut doubt = self.doubt(cause);
        let mut offer = |label: String, students: String, exams: String| {
            doubt = doubt.clone().or_read_as(label, options, |options| {
                (options.students, options.exams) = (Some(students), Some(exams));
            });
        };
        for (students, exams) in layouts {
            let label = format!(
                "Students in {}; exams in {}",
                students.describe(table),
                exams.describe(table)
            );
            offer(label, students.spelled(), exams.spelled());
        }
        let all = Selection::each(columns).spelled();
        offer("Each row is the exams of one student".into(), "rows".into(), all.clone());
        if table.header.is_some() {
            offer("Each title is an exam, over its students".into(), all, "titles".into());
        }
        doubt
    }

    /// Whether a column's values are such as `s1`, `U204`, `student 7`, `20231187` or an address.
    fn has_student_ids(self, column: usize) -> bool {
        self.table.texts(column).all(|text| {
            let stem = text.trim_end_matches(|digit: char| digit.is_ascii_digit());
            let prefix = stem.trim_end_matches([' ', '_', '-']).to_lowercase();
            let is_numbered = stem.len() < text.len();
            let is_prefix =
                ["s", "u", "st", "stu", "student", "pupil", "candidate"].contains(&&*prefix);
            (is_numbered && is_prefix) || (stem.is_empty() && text.len() > 5) || text.contains('@')
        })
    }
}
