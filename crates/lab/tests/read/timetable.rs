use lexidoku_lab::timetable::Enrolments;
use lexidoku_lab::{ReadError, ReadOptions};

use crate::assert_outcomes;

/// The number of students, and the pairs of exams that clash.
fn clashes(text: &str, options: &ReadOptions) -> Result<String, ReadError> {
    let read = Enrolments::read_with(text, options)?;
    let pair = |ends: [u32; 2]| {
        let mut names = ends.map(|exam| read.exams()[exam as usize].as_str());
        names.sort();
        names.join("~")
    };
    let mut pairs: Vec<_> = read.graph().edges().map(pair).collect();
    pairs.sort();
    Ok(format!("{} on {}: {}", read.students(), read.exams().len(), pairs.join(" ")))
}

#[test]
fn one_register_in_many_layouts() {
    let texts = [
        "Ann,Maths\nAnn,Art\nBo,Art\nBo,Latin",
        "Ann Maths\nAnn Art\nBo Art\nBo Latin",
        "Ann Lee  Maths\nAnn Lee  Art\nBo Ray   Art\nBo Ray   Latin",
        "\u{feff}Student,Exam\r\nAnn,Maths\r\n\r\nAnn,Art\r\nAnn,Art\r\n,\r\nBo,Art\r\nBo,Latin\r\n",
        "sep=;\nexam;student\nMaths;Lee, Ann\nArt;Lee, Ann\nArt;Bo\nLatin;Bo",
        "Lee, Ann;Maths\nLee, Ann;Art\nRay, Bo;Art\nRay, Bo;Latin",
        "Name\tStudent ID\tCourse code\nLee\t1\tMaths\nLee\t1\tArt\nLee\t2\tArt\nLee\t2\tLatin",
        "\"Lee; \"\"Ann\"\"\",\"Maths\"\n\"Lee; \"\"Ann\"\"\", \"Art\"\n Bo , Art \nBo,Latin,",
        "Spring exams,\nPrinted,2024-05-01\n,\nstudent,exam\nAnn,Maths\nAnn,Art\nBo,Art\nBo,Latin\nTotal,4",
        "Spring exams\nDraft\nexam;student\nMaths;Ann\nArt;Ann\nexam;student\nArt;Bo\nLatin;Bo",
        "# student,exam\nAnn,Maths\nAnn,Art\n# late\nBo,Art\nBo,Latin",
        "| Student | Exam |\n|---|---|\n| Ann | Maths |\n| Ann | Art |\n| Bo | Art |\n| Bo | Latin |",
        "Schüler;Prüfung\nAnn;Maths\nAnn;Art\nBo;Art\nBo;Latin",
        "student,exam,note\nAnn,Maths,\"two\nlines\"\nAnn,Art\nBo,Art\nBo,Latin",
        "Zoé,Maths\nZoe\u{301},Art\nBo\u{a0}Ray,Art\nBo  Ray,Latin\u{200b}",
        "id,name,exam\n1,Ann,Maths\n2,Ann,Art\n3,Bo,Art\n4,Bo,Latin",
        "id,name,exam\n7,Ann,Maths\n7,Ann,Art\n9,Ann,Art\n9,Ann,Latin",
        ",student,exam\n0,Ann,Maths\n1,Ann,Art\n2,Bo,Art\n3,Bo,Latin",
        "First name,Last name,Class,Subject\nAnn,Lee,7a,Maths\nAnn,Lee,7a,Art\nAnn,Ray,7b,Art\nAnn,Ray,7b,Latin",
        "studentId,House,courseCode,courseName,Exam date\n1,Red,Maths,Sums,1 May\n1,Red,Art,Oils,2 May\n2,Red,Art,Oils,2 May\n2,Red,Latin,Verbs,3 May",
        "Student,Exam 1,Exam 2,Exam 3\nAnn,Maths,Art\nBo,Art,N/A,Latin",
        "Student,Exam,Exam,Exam\nAnn,Maths,Art,NA\nBo,Art,Latin,NA",
        "Student,First choice,Second choice\nAnn,Maths,Art\nBo,Art,Latin",
        "Student,Courses,\nAnn,Maths,Art\nBo,Art,Latin",
        "Student,Exam,Day 2 exam\nAnn,Maths,Art\nBo,Art,Latin",
        "No,Student,Exam\n1,Ann,Maths\n2,Ann,Art\n5,Bo,Art\n9,Bo,Latin",
        "Student,Course,Minor\nAnn,Maths,Art\nBo,Art,Latin",
        "s1,Maths,Art\ns2,Art,Latin",
        "s1: Maths, Art\ns2: Art, Latin",
        "Student,Courses\nAnn,\"Maths, Art\"\nBo,\"Art, Latin\"",
        "Student,Exam\nAnn,Maths;Art\nBo,Art;Latin",
        "Student,Exams\nAnn,\"Maths\nArt\"\nBo,\"Art\nLatin\"",
        "Student,Exams\nAnn,\"['Maths', 'Art']\"\nBo,\"['Art', 'Latin']\"",
        "Timestamp,Name,Which exams will you sit?\n1,Ann,\"Maths, Art\"\n2,Bo,\"Art, Latin\"",
        "Exam,Students\nMaths,Ann\nArt,\"Ann, Bo\"\nLatin,Bo",
        "Exam,Students\nMaths,Ann\nArt,Ann,Bo\nLatin,Bo",
        "Exam,Student 1,Student 2\nMaths,Ann\nArt,Ann,Bo\nLatin,Bo",
        "Student,Maths,Art,Latin\nAnn,x,X,\nBo,,x,x",
        "ID,Name,Maths,Art,Latin,Total\n1,Ann,1,1,0,2\n2,Bo,0,1,1,2\nTotal,,1,2,1,4",
        "Name;Maths;Art;Latin\nAnn;✓;✓;x\nBo;x;✓;✓",
        ",Maths,Art,Latin\ns1,yes,yes,no\ns2,no,yes,yes",
        "Exam,Ann,Bo\nMaths,TRUE,FALSE\nArt,TRUE,TRUE\nLatin,FALSE,TRUE",
    ];
    assert_outcomes(clashes, texts.map(|text| (text, "2 on 3: Art~Latin Art~Maths")));
}

#[test]
fn data_is_not_taken_for_a_header_nor_a_name_for_a_list() {
    assert_outcomes(
        clashes,
        [
            ("student1,exam1\nstudent1,exam2", "1 on 2: exam1~exam2"),
            ("Ann,Paper 1\nAnn,Art", "1 on 2: Art~Paper 1"),
            ("Student,Time Series,Art,Year\nAnn,1,1,1", "1 on 2: Art~Time Series"),
            ("1,1\n1,2\n2,1", "2 on 2: 1~2"),
            ("student,exam\nAnn,\"Art, 1\"\nAnn,\"Art, 2\"", "1 on 2: Art, 1~Art, 2"),
            ("student,exam\nAnn,007\nAnn,7", "1 on 2: 007~7"),
            ("Student,Subject,Paper\nAnn,Art,1\nAnn,Art,2", "1 on 2: Art 1~Art 2"),
            ("0001 0002\n0002 0003 0004\n0001", "3 on 4: 0001~0002 0002~0003 0002~0004 0003~0004"),
            ("Student,Courses\nAnn,CS1 MA2\nBo,MA2", "2 on 2: CS1~MA2"),
        ],
    );
}

#[test]
fn roles_in_doubt_are_a_question() {
    assert_outcomes(
        clashes,
        [
            (
                "Student,Exam,Extra\nAnn,Art,Latin",
                "line 1: column 3 \"Extra\" may hold exams? 1 on 2: Art~Latin | 1 on 1:  | …",
            ),
            ("student,exam\nLee, Ann,Art", "line 1: column 3 may hold exams?…"),
            (
                "Student,Course,Exam\nAnn,Art,Final\nAnn,Latin,Final",
                "line 1: either column may be the exam? 1 on 1:  | 1 on 2: Art~Latin | …",
            ),
            (
                "id,name,exam\n17,Ann,Art\n4,Ann,Latin",
                "line 1: either column may be the student? 1 on 2: Art~Latin | 2 on 2: ",
            ),
            (
                "student,exam\nAnn,\"Art, Latin\"",
                "line 2: a cell may hold several exams…? 1 on 2: Art~Latin | 1 on 1: ",
            ),
            (
                "student,exam\nAnn,Art/Latin\nBo,Art",
                "line 2: a cell may hold several exams…? 2 on 2: Art~Latin | 2 on 2: ",
            ),
            (
                "student,exam\nAnn,Art\nANN,Latin",
                "line 3: \"Ann\" and \"ANN\" may be one student? 1 on 2: Art~Latin | 2 on 2: ",
            ),
            (
                "Student,Exam,Term 2\nAnn,Art,Latin\nBo,Latin,",
                "line 1: column 3 \"Term 2\" may hold exams?…",
            ),
            ("student,exam\nAnn,Art;Latin\nAnn,Music", "line 2: a cell may hold several exams…"),
            (
                "Student,Exams\nAnn,\"Art, Latin and Music\"\nBo,Latin",
                "line 1: \"Latin and Music\" may be several exams…",
            ),
            ("Exam,Students\nArt,30\nLatin,20", "line 1: …may only count the students…"),
            (
                "Art: Ann, Bo\nLatin: Bo",
                "line 1: no header says…? 2 on 2: Ann~Bo | 2 on 2: Art~Latin | …",
            ),
            ("1,Ann,Art\n2,Ann,Latin", "line 1: no header says…| 1 on 2: Art~Latin |…"),
            ("Art,s1\nLatin,s1", "line 1: no header says…| 1 on 2: Art~Latin |…"),
            (
                "Uczeń,Egzamin\nAnn,Art\nAnn,Latin",
                "line 1: …may be a header? line 1: no title…? 1 on 2: Art~Latin |…",
            ),
            (
                "Student,Art,Latin\nAnn,71,64\nBo,,80",
                "line 1: no title says which columns…| 2 on 2: Art~Latin |…",
            ),
            (
                "Student,Art,Latin,Music\nAnn,x,x,resit\nBo,,x,",
                "line 1: column 4 \"Music\" may be an exam…? 2 on 3:…",
            ),
            (
                ",Art,Latin\nAnn,x,x\nBo,,x",
                "line 1: no title…? 2 on 2: Art~Latin | 2 on 2: Ann~Bo |…",
            ),
        ],
    );
}

#[test]
fn a_question_shows_the_columns() {
    let error = Enrolments::read("Student,Exam,Extra\nAnn,Art,Latin\nBo,Music").unwrap_err();
    let extra = &error.columns()[2];
    assert_eq!(
        (extra.title.as_str(), &extra.samples[..]),
        ("Extra", &["Latin".into(), String::new()][..])
    );
}

#[test]
fn what_is_not_used_is_reported() {
    let read = Enrolments::read("Spring\nstudent,room,exam\nAnn,4,Art\nBo,4,\nCy,5,Latin").unwrap();
    assert!(
        read.summary().ends_with("2 exams from column 3 \"exam\"; not read: column 2 \"room\"")
    );
    assert_eq!(
        read.warnings(),
        [
            "line 1: \"Spring\" is skipped as a title",
            "line 4: a row with no exam is skipped, 1 row in all",
            "no student has two exams; check that the right columns were read",
        ]
    );
}

#[test]
fn bad_rows_name_their_line() {
    let many: String = (0..100_001).map(|exam| format!("s{exam},e{exam}\n")).collect();
    assert_outcomes(
        clashes,
        [
            ("student,exam\n", "line 1: no rows of student and exam"),
            (
                "a,b\r\n\r\n\r\nAnn",
                "line 4: expected a student and an exam, with a comma between them",
            ),
            ("student,exam\nAnn,#N/A", "line 2: \"#N/A\" is a spreadsheet's error, not a name"),
            ("{\"Ann\": [\"Art\"]}", "line 1: JSON is not read…"),
            ("a,b\n,Art", "line 2: the student is missing"),
            ("a,b\nAnn,\"Art\nBo,Latin\n", "line 2: a quote is not closed"),
            (
                "a,b\na,\"Art\nBo,\"Latin\n",
                "line 2: a name runs over several lines; check its quotes",
            ),
            ("Student,Exams\nAnn, \"Art, Latin\"", "line 2: remove the space before the quote"),
            (&many, "line 100001: too many exams: the limit is 100,000"),
        ],
    );
}
