use lexidoku_lab::colour::{Colouring, Colours};
use lexidoku_lab::timetable::Enrolments;
use lexidoku_lab::{Cells, ReadOptions};

use super::*;

#[test]
fn a_colouring_becomes_slots_in_order() {
    let read = Enrolments::read("Ann,Maths\nAnn,Art\nBo,Art\nBo,Latin").unwrap();
    let csv = "slot,exam,students\r\n1,\"Latin\",1\r\n1,\"Maths\",1\r\n2,\"Art\",2\r\n";
    assert_eq!(read.timetable(&[1, 3, 1]).to_csv(), csv);
}

#[test]
fn no_name_is_a_formula_in_the_csv() {
    let mut options = ReadOptions::default();
    options.cells = Some(Cells::Names);
    (options.students, options.exams) = (Some("1".into()), Some("2".into()));
    for (field, exported) in [
        ("=1+1", "'=1+1"),
        ("@home", "'@home"),
        ("-2", "'-2"),
        ("\" +2\"", "'+2"),
        ("\"a;=1\"", "a;'=1"),
        ("\"Art, \"\"new\"\"\"", "Art, \"\"new\"\""),
        ("007", "007"),
    ] {
        let csv = Enrolments::read_with(&format!("Ann,{field}"), &options)
            .unwrap()
            .timetable(&[1])
            .to_csv();
        assert_eq!(csv, format!("slot,exam,students\r\n1,\"{exported}\",1\r\n"));
    }
    let csv = Enrolments::read("Ann,Français").unwrap().timetable(&[1]).to_csv();
    assert!(csv.starts_with('\u{feff}'));
}

#[test]
fn nobody_sits_two_exams_at_once() {
    let mut random = fastrand::Rng::with_seed(2);
    let rows = Vec::from_iter((0..200).map(|_| [random.u32(..70), random.u32(..30)]));
    let text: String = rows.iter().map(|[student, exam]| format!("s{student},e{exam}\n")).collect();
    let read = Enrolments::read(&text).unwrap();
    let mut search = Search::new(Colouring::new(read.graph(), Colours::Fewest).unwrap());
    let Outcome::Found(colouring) = search.solve(&()) else {
        panic!("every graph has a colouring")
    };
    let timetable = read.timetable(&colouring);
    let slot = |exam: u32| {
        let has_exam = |slot: &Vec<lexidoku_lab::timetable::Exam>| {
            slot.iter().any(|one| one.name == format!("e{exam}"))
        };
        timetable.slots().iter().position(has_exam).unwrap()
    };
    for [student, exam] in &rows {
        let mut others = rows.iter().filter(|other| other[0] == *student && other[1] != *exam);
        assert!(others.all(|other| slot(other[1]) != slot(*exam)));
    }
}
