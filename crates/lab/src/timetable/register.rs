//! Enrolments from the rows of a table, once the roles of its columns are known.

use std::collections::HashMap;

use super::Enrolments;
use super::lists;
use super::roles::{Evidence, Roles};
use super::selection::Selection;
use super::split::{Row, Separator};
use super::table::Table;
use crate::read::{EMPTY, Edges, check_alike, counted, likeness, quoted};
use crate::{Graph, ReadError, ReadOptions};

const SPREADSHEET_ERRORS: [&str; 5] = ["#N/A", "#REF!", "#VALUE!", "#NAME?", "#DIV/0!"];

/// How a role's cells become names.
#[derive(Clone, Copy)]
enum Reading {
    Names,
    Lists(&'static str),
    Ticks,
}

pub fn enrolments(evidence: Evidence, roles: &Roles) -> Result<Enrolments, ReadError> {
    let Evidence { table, options } = evidence;
    let Roles { students, exams, has_ticks } = roles;
    let lists = |role, other, noun| {
        lists::mark(evidence, role, other, noun)
            .map(|mark| mark.map_or(Reading::Names, Reading::Lists))
    };
    let [of_students, of_exams] = match (has_ticks, students.0.len() > exams.0.len()) {
        (true, true) => [Reading::Ticks, Reading::Names],
        (true, false) => [Reading::Names, Reading::Ticks],
        _ => [lists(students, exams, "students")?, lists(exams, students, "exams")?],
    };
    let is_pairs =
        students.0.len() == 1 && exams.0.len() == 1 && table.separator != Separator::Colon;
    // R writes NA in the gaps of a wide table. In the first column it would be a name.
    let gap = exams
        .0
        .get(1)
        .and(table.words.find("NA"))
        .filter(|&gap| table.values(exams.0[0][0]).all(|word| word != gap));
    let mut register = Register::new(options);
    for row in &table.rows {
        if is_pairs && !row.is_split {
            return Err(ReadError::new(
                row.line,
                "expected a student and an exam, with a comma between them",
            ));
        }
        if exams.0.is_empty() {
            for field in &students.0 {
                let sitters = names(table, row, std::slice::from_ref(field), of_students);
                register.add(row.line, &sitters, &[title(table, field[0])], false)?;
            }
            continue;
        }
        let mut taken = names(table, row, &exams.0, of_exams);
        taken.retain(|name| gap.is_none_or(|gap| *name != table.words[gap]));
        let sitters = match students.0.is_empty() {
            true => vec![row.line.to_string()],
            false => names(table, row, &students.0, of_students),
        };
        register.add(
            row.line,
            &sitters,
            &taken,
            students.0.len() == 1 && !matches!(of_students, Reading::Lists(_)),
        )?;
    }
    register.finish(table, roles, [of_students, of_exams])
}

fn title(table: &Table, column: usize) -> String {
    match table.title(column) {
        "" => format!("column {}", column + 1),
        title => title.replace('\n', " "),
    }
}

/// The names that some fields of a row hold.
fn names(table: &Table, row: &Row, fields: &[Vec<usize>], reading: Reading) -> Vec<String> {
    let mut names = Vec::new();
    for field in
        fields.iter().take_while(|field| field.iter().any(|&column| column < row.cells.len()))
    {
        let words = field.iter().map(|&column| row.cell(column)).filter(|&word| word != EMPTY);
        let text = Vec::from_iter(words.map(|word| &table.words[word])).join(" ");
        match reading {
            _ if text.is_empty() => {}
            Reading::Names => names.push(text),
            Reading::Lists(mark) => names.extend(lists::parts(&text, mark).map(str::to_owned)),
            Reading::Ticks if table.tick(row.cell(field[0])) == Some(false) => {}
            Reading::Ticks => names.push(title(table, field[0])),
        }
    }
    names
}

/// The students or the exams, numbered as they come.
struct Roll<'a> {
    noun: &'static str,
    options: &'a ReadOptions,
    names: Vec<String>,
    /// By name or, unless they are said to differ, by what lookalikes have in common.
    numbers: HashMap<String, u32>,
}

impl Roll<'_> {
    fn number(&mut self, line: usize, name: &str) -> Result<u32, ReadError> {
        if name.contains('\n') {
            return Err(ReadError::new(line, "a name runs over several lines; check its quotes"));
        }
        if SPREADSHEET_ERRORS.contains(&name) {
            return Err(ReadError::new(
                line,
                format!("{} is a spreadsheet's error, not a name", quoted(name)),
            ));
        }
        let Self { noun, options, names, numbers } = self;
        let key = likeness(name, options);
        let number = *numbers.entry(key).or_insert_with(|| {
            names.push(name.to_owned());
            names.len() as u32 - 1
        });
        check_alike(line, [&names[number as usize], name], noun, options).map(|()| number)
    }
}

/// The enrolments so far.
struct Register<'a> {
    students: Roll<'a>,
    exams: Roll<'a>,
    /// Each student's exams.
    taken: Vec<Vec<u32>>,
    sitters: Vec<usize>,
    edges: Edges,
    /// The lines that enrol nobody.
    idle: Vec<usize>,
}

impl<'a> Register<'a> {
    fn new(options: &'a ReadOptions) -> Self {
        let roll = |noun| Roll { noun, options, names: vec![], numbers: HashMap::new() };
        let (students, exams) = (roll("student"), roll("exam"));
        Self {
            students,
            exams,
            taken: vec![],
            sitters: vec![],
            edges: Edges::default(),
            idle: vec![],
        }
    }

    fn add(
        &mut self,
        line: usize,
        students: &[String],
        exams: &[String],
        needs_student: bool,
    ) -> Result<(), ReadError> {
        if exams.is_empty() {
            self.idle.push(line);
            return Ok(());
        }
        if needs_student && students.is_empty() {
            return Err(ReadError::new(line, "the student is missing"));
        }
        let exams: Vec<_> =
            exams.iter().map(|name| self.exams.number(line, name)).collect::<Result<_, _>>()?;
        if self.exams.names.len() > Graph::MAX_VERTICES {
            return Err(ReadError::past_limit(line, "too many exams: the limit is 100,000"));
        }
        self.edges.grow(line, self.exams.names.len() as u64)?;
        self.sitters.resize(self.exams.names.len(), 0);
        for name in students {
            let student = self.students.number(line, name)? as usize;
            self.taken.resize(self.students.names.len(), vec![]);
            let taken = &mut self.taken[student];
            for &exam in &exams {
                if !taken.contains(&exam) {
                    taken.iter().try_for_each(|&other| self.edges.add(line, [other, exam]))?;
                    taken.push(exam);
                    self.sitters[exam as usize] += 1;
                }
            }
        }
        Ok(())
    }

    fn finish(
        self,
        table: &Table,
        roles: &Roles,
        readings: [Reading; 2],
    ) -> Result<Enrolments, ReadError> {
        let (exams, students) = (self.exams.names, self.students.names.len());
        if students == 0 {
            return Err(ReadError::new(table.line, "no rows of student and exam"));
        }
        let graph = self.edges.finish().graph;
        let mut warnings = table.warnings.clone();
        if let Some(line) = self.idle.first() {
            let rows = counted(self.idle.len(), "row");
            warnings.push(format!("line {line}: a row with no exam is skipped, {rows} in all"));
        }
        if graph.edge_count() == 0 && exams.len() > 1 {
            warnings
                .push("no student has two exams; check that the right columns were read".into());
        }
        let source = |role: &Selection, reading, otherwise: &str| match reading {
            _ if role.0.is_empty() => otherwise.to_owned(),
            Reading::Names => role.describe(table),
            Reading::Lists(_) => format!("the lists in {}", role.describe(table)),
            Reading::Ticks => format!("the ticks in {}", role.describe(table)),
        };
        let mut summary = format!(
            "{} from {}, and {} from {}",
            counted(students, "student"),
            source(&roles.students, readings[0], "a row each"),
            counted(exams.len(), "exam"),
            source(&roles.exams, readings[1], "their titles"),
        );
        let unread = roles.students.and(&roles.exams).others(table);
        if !unread.is_empty() {
            summary += &format!("; not read: {}", table.describe(&unread));
        }
        Ok(Enrolments {
            graph,
            exams,
            sitters: self.sitters,
            students,
            summary,
            columns: table.preview(),
            warnings,
        })
    }
}
