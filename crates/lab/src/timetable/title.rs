//! What a column's title says that it holds.

use crate::read::is_digits;

const STUDENTS: &str = "student candidate pupil learner person participant attendee examinee roll \
    matric matriculation reg registration schüler matrikel étudiant etudiant élève estudiante \
    alumno studente aluno";
/// Where two columns say the same, the earlier word's is read.
const EXAMS: &str = "exam examination course module subject subj sub paper unit test \
    assessment prüfung klausur kurs fach modul examen cours matière asignatura esame exame \
    vak class";
/// Exams beside those of another title.
const ELECTIVES: &str = "elective option optional choice resit retake";
const IDS: &str = "id ids no nr num number nummer code codes key ref index row sl sr serial";
const ADDRESSES: &str = "email mail username login";
const NAMES: &str = "name names title titles nom nombre nome";
/// What neither adds an enrolment nor tells two students or exams apart.
const DETAILS: &str = "date time timestamp day duration length room venue hall seat campus grade \
    mark marks score result credit credits note notes comment comments remark remarks year \
    semester term teacher lecturer instructor tutor professor examiner gender sex age birth dob \
    phone programme program degree department dept faculty school count total fee section \
    description";
const ORDINALS: &str = "first second third fourth fifth sixth one two three four five six st nd \
    rd th a b c d e f i ii iii iv v";
const FILLERS: &str = "full s address taken enrolled registered list";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    Student,
    /// The place of its word in [`EXAMS`].
    Exam(usize),
    Elective,
    GivenName,
    FamilyName,
    /// A bare `id` or `name`, which may be anything's.
    Unsaid,
    Detail,
    Untitled,
    Unknown,
}

/// In order of preference, since two may share a name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Aspect {
    Id,
    Whole,
    Name,
}

#[derive(Clone, Copy, Debug)]
pub struct Title {
    pub subject: Subject,
    pub aspect: Aspect,
    pub is_plural: bool,
    pub is_numbered: bool,
    /// Whether every word of it is known.
    pub is_exact: bool,
}

impl Title {
    pub fn of(text: &str) -> Self {
        let words = words_of(text);
        let has = |list| words.iter().any(|word| is_in(list, word));
        let is_ordinal = |word: &String| is_digits(word) || is_in(ORDINALS, word);
        let stem = words.iter().rev().find_map(|word| stem_of(word));
        let is_named = has(NAMES);
        // `Exam day` is a detail, and `Day 2 exam` an exam.
        let last = words.iter().rfind(|word| !is_ordinal(word)).and_then(|word| stem_of(word));
        let is_about_exam =
            matches!(last, Some((Subject::Exam(_), _))) && !has("of for count total");
        let subject = match stem {
            _ if (has(DETAILS) && !is_about_exam) || (has("of") && has("no number")) => {
                Subject::Detail
            }
            Some((Subject::Exam(_), _)) if has(ELECTIVES) => Subject::Elective,
            Some((subject @ (Subject::Exam(_) | Subject::Elective), _)) => subject,
            _ if has("forename vorname prénom") || (is_named && has("first given")) => {
                Subject::GivenName
            }
            _ if has("surname nachname") || (is_named && has("last family")) => Subject::FamilyName,
            Some((subject, _)) => subject,
            None if is_named || has(IDS) || has(ADDRESSES) || text == "#" => Subject::Unsaid,
            None if words.is_empty() || has("unnamed") => Subject::Untitled,
            None => Subject::Unknown,
        };
        let is_known = |word: &String| {
            let lists = [IDS, ADDRESSES, NAMES, FILLERS, "given last family surname forename"];
            is_ordinal(word)
                || stem_of(word).is_some()
                || (subject == Subject::Detail && is_in(DETAILS, word))
                || lists.iter().any(|list| is_in(list, word))
        };
        let is_exact = words.iter().all(is_known);
        Self {
            subject: if subject == Subject::Unsaid && !is_exact {
                Subject::Unknown
            } else {
                subject
            },
            aspect: match (is_named, has(IDS) || has(ADDRESSES) || text == "#") {
                (true, _) => Aspect::Name,
                (_, true) => Aspect::Id,
                _ => Aspect::Whole,
            },
            is_plural: stem.is_some_and(|(_, is_plural)| is_plural)
                || has("s ids codes names titles list"),
            is_numbered: words.iter().any(is_ordinal),
            is_exact,
        }
    }

    pub fn is_exam(self) -> bool {
        matches!(self.subject, Subject::Exam(_) | Subject::Elective)
    }

    pub fn is_student(self) -> bool {
        matches!(
            self.subject,
            Subject::Student | Subject::GivenName | Subject::FamilyName | Subject::Unsaid
        )
    }

    /// `Time` is a detail for certain, but `Time Series` may be an exam.
    pub fn is_only_detail(self) -> bool {
        self.subject == Subject::Detail && self.is_exact
    }

    pub fn says_nothing(self) -> bool {
        matches!(self.subject, Subject::Untitled | Subject::Unknown)
    }

    /// Whether it is an exam by this word of [`EXAMS`].
    pub fn is_called(self, word: &str) -> bool {
        stem_of(word).is_some_and(|(subject, _)| subject == self.subject)
    }
}

fn is_in(list: &str, word: &str) -> bool {
    list.split(' ').any(|listed| listed == word)
}

/// What a word stands for, and whether it is a plural.
fn stem_of(word: &str) -> Option<(Subject, bool)> {
    let singular = |word| match EXAMS.split(' ').position(|listed| listed == word) {
        Some(place) => Some(Subject::Exam(place)),
        None if is_in(ELECTIVES, word) => Some(Subject::Elective),
        None => is_in(STUDENTS, word).then_some(Subject::Student),
    };
    let plural = || ["s", "es", "en"].iter().find_map(|end| singular(word.strip_suffix(end)?));
    singular(word).map(|subject| (subject, false)).or_else(|| Some((plural()?, true)))
}

/// `Student_ID`, `studentId` and `studentid` have the same two words.
fn words_of(text: &str) -> Vec<String> {
    let (mut spaced, mut last) = (String::new(), ' ');
    for letter in text.chars().take(200) {
        if last.is_numeric() != letter.is_numeric()
            || (last.is_lowercase() && letter.is_uppercase())
        {
            spaced.push(' ');
        }
        spaced.extend(letter.to_lowercase());
        last = letter;
    }
    let words = spaced.split(|mark: char| !mark.is_alphanumeric()).filter(|word| !word.is_empty());
    let parted = |word: &str| {
        let is_stem = |stem: &&str| stem_of(stem).is_some() || is_in("first last full", stem);
        let mut endings = IDS.split(' ').chain(NAMES.split(' '));
        match endings.find_map(|end| word.strip_suffix(end).filter(is_stem)) {
            Some(stem) => vec![stem.to_owned(), word[stem.len()..].to_owned()],
            None => vec![word.to_owned()],
        }
    };
    words.flat_map(parted).collect()
}
