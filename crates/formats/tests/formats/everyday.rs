//! Inputs as people bring them, beyond the sample files.

use lexidoku_formats::{Note, Reader};

use crate::{PUZZLE, SOLUTION, assert_refused, entry, items, rows};

const SPACED: &str = "? ? ? ? ? ? ? ? ?";
const COMMAS: &str = "?,?,?,?,?,?,?,?,?";

fn grid(blank: &str, pattern: &str) -> String {
    rows(PUZZLE, blank, pattern).join("\n") + "\n"
}

fn zeros() -> String {
    PUZZLE.replace('.', "0")
}

fn list(blank: &str) -> String {
    format!("[{}]", rows(PUZZLE, blank, &format!("[{COMMAS}]")).join(","))
}

#[test]
fn source_code() {
    for text in [
        format!(
            "# mine\nboard = [\n{}]\nsolve(board)",
            grid("0", &format!("  [{COMMAS}],  # it's a row"))
        ),
        format!(
            "int main() {{\nint grid[9][9] = {{\n{}}};\n}}",
            grid("0", &format!("{{{COMMAS}}}, // row"))
        ),
        format!("let grid = vec![\n{}];", grid("0", &format!("vec![{COMMAS}],"))),
        format!("grid = np.array({}, dtype=int)", list("0")),
        format!("[{}]", grid("0", &format!(" [{SPACED}]")).trim()),
        format!("A = [{}];", rows(PUZZLE, "0", SPACED).join("; ")),
        format!("[{}]", rows(PUZZLE, "0", COMMAS).join(",")),
        format!("[{}]", rows(PUZZLE, ".", "'?????????'").join(", ")),
        format!("grid = {}", list("0").replace('[', "(").replace(']', ")")),
        format!("grid1 = '{}'", zeros()),
        format!(r#"{{"puzzle": "{PUZZLE}", "solution": "{SOLUTION}", "difficulty": "easy"}}"#),
        list("None"),
        list("“.”"),
        grid("None", &format!("[{COMMAS}]")),
    ] {
        assert_eq!(items(&text), [PUZZLE], "{text}");
    }
}

#[test]
fn tables_and_messages() {
    for text in [
        format!(
            "|A|B|C|D|E|F|G|H|I|\n{}|\n{}",
            "|---".repeat(9),
            grid(" ", "| ? | ? | ? | ? | ? | ? | ? | ? | ? |")
        ),
        format!("My sudoku,,,,,,,,\n,,,,,,,,\n{},,,,,,,,\n", grid("", COMMAS)),
        format!(
            "Hi,\n\n> On 17.5.2024 you wrote:\n{}\nThanks :(",
            grid(".", &format!("> {SPACED}"))
        ),
        format!("```text\n{}```", grid(" ", "? ? ? | ? ? ? | ? ? ?")),
        format!("[code]{}[/code]", grid(".", SPACED).trim()),
        format!("[Puzzle]\n{}12\n", grid(".", "?????????")),
        format!("From https://www.sudokuwiki.org/Daily_Sudoku\n{}", grid(".", SPACED)),
        format!("No. 148233\n{}", grid(".", SPACED)),
        format!("Can you solve this one? {PUZZLE} Thanks!"),
        format!("solution;puzzle\n\"{SOLUTION}\";\"{}\"\n", zeros()),
        format!("Monday: {}", rows(PUZZLE, "0", SPACED).join(" ")),
        grid("", &format!(",,{COMMAS},")),
        grid("", "?,?,?,,?,?,?,,?,?,?"),
        grid("0", &format!("{SPACED}\n")),
        grid(" ", "?????????"),
        grid(" ", SPACED),
        rows(PUZZLE, "", COMMAS).join(","),
        rows(PUZZLE, ".", "?????????").join("/"),
    ] {
        assert_eq!(items(&text), [PUZZLE], "{text}");
    }
}

#[test]
fn a_first_row_or_column_of_1_to_9_is_not_taken_for_labels() {
    let row = format!("123456789{}", &PUZZLE[9..]);
    let column: String =
        (0..9).map(|row| format!("{}{}", row + 1, &PUZZLE[row * 9 + 1..][..8])).collect();
    for cells in [row, column] {
        for (blank, pattern) in
            [("0", SPACED), ("", COMMAS), (" ", "? ? ? | ? ? ? | ? ? ?"), (" ", SPACED)]
        {
            assert_eq!(
                items(rows(&cells, blank, pattern).join("\n")),
                [cells.as_str()],
                "{pattern}"
            );
        }
    }
}

#[test]
fn faults_are_named() {
    let side_by_side = grid(".", SPACED).replace('\n', "   1 2 3 4 5 6 7 8 9\n");
    let collapsed = grid("", SPACED).replace("    ", " ").replace("   ", " ").replace("  ", " ");
    for (text, cause) in [
        (grid("0", SPACED).replace("9 8", "12 8"), "line 3: value 12 at row 3, column 2"),
        (grid("", COMMAS).replace("9,8", "#REF!,8"), "\"#REF!\" at row 3, column 2"),
        (grid("", COMMAS).replace("9,8", "#DIV/0!,8"), "\"#DIV/0!\" at row 3, column 2"),
        (grid("", COMMAS).replace("9,8", "#N/A,8"), "\"#N/A\" at row 3, column 2"),
        (grid("", COMMAS).replace("9,8", "8"), "line 3: row 3 has 8 cells"),
        (grid("0", SPACED).replace("9 8", "8").replace("7 9", "7 9 1"), "line 3: row 3 has 8"),
        (grid("O", SPACED), "character 'O' at row 1, column 3"),
        (grid(".", "?????????") + "....1....", "10 rows"),
        (format!("17.5.2024\n{}", &grid(".", "?????????")[10..]), "8 rows"),
        (format!("1 2 3 4 5 6 7 8 9\n-----------------\n{}", &grid(".", SPACED)[18..]), "8 rows"),
        (format!("{PUZZLE}1"), "82 cells"),
        (format!("{PUZZLE} {}", PUZZLE.replace('5', ".")), "2 puzzles on one line"),
        (format!("{},{SOLUTION}", &zeros()[1..]), "80 cells"),
        (format!("5.3007E+80,{SOLUTION}"), "a spreadsheet has turned the puzzle into a number"),
        (format!("puzzle,solution\n#N/A,{SOLUTION}"), "the puzzle beside it is missing"),
        (PUZZLE.replace('.', "o"), "character 'o' at row 1, column 3"),
        (list("0").replace("7,9]", "7,]"), "row 9 has 8 cells"),
        (list("0").replace("]]", "]"), "never closes"),
        (list("-2"), "value -2 at row 1, column 3"),
        ("PK\u{3}\u{4}".to_owned(), "not text"),
        (["1.3 ", "45. ", "..9 "].map(|keys| keys.repeat(9)).join("\n"), "three lines to a row"),
        (side_by_side, "row 1 has 18 cells"),
        (collapsed, "do not line up"),
    ] {
        assert_refused(&text, cause);
    }
}

#[test]
fn margins_that_could_be_part_of_the_grid_are_refused() {
    let last_column_empty: String =
        rows(PUZZLE, ".", "?????????").iter().map(|row| format!("{}.", &row[..8])).collect();
    assert_refused(rows(&last_column_empty, "", &format!(",{COMMAS}")).join("\n"), "10 columns");
}

#[test]
fn a_batch_goes_on_after_a_bad_line() {
    let text =
        format!("{PUZZLE}\nhello\n{PUZZLE}\n12345\n{}\n{}\n{PUZZLE}\n", &PUZZLE[1..], &PUZZLE[2..]);
    let lines: Vec<_> = Reader::new(text.as_bytes())
        .map(|item| item.map(|entry| entry.line).map_err(|error| error.line().unwrap()))
        .collect();
    assert_eq!(lines, [Ok(1), Err(2), Ok(3), Err(4), Err(5), Err(6), Ok(7)]);

    let short = &grid(".", SPACED)[18..];
    assert_eq!(
        items(format!("{short}\n{}", grid(".", SPACED))),
        ["line 1: 8 rows, expected 9", PUZZLE]
    );

    let object = format!("{{\"puzzle\":\"{PUZZLE}\"}}\n");
    let read = items(format!("{object}{}\n{object}", &object[..30]));
    assert_eq!(read, [PUZZLE, "line 2: a bracket opens here and never closes", PUZZLE]);
}

#[test]
fn collections() {
    let compact = grid("0", "?????????");
    for text in [
        format!("2\n{compact}{compact}"),
        format!("1\n{compact}2\n{compact}"),
        format!("{0},,,,,,,,\n{0}", grid("", COMMAS)),
        format!("Easy\n{PUZZLE}\nHard\n{PUZZLE}"),
        format!("[\"{PUZZLE}\", \"{PUZZLE}\"]"),
        format!("[{0},\n{0}]", list("0")),
        format!("[\n{0},\n{0}\n]", format!("{{\"givens\":{}}}", list("0"))),
        format!("<opensudoku>{0}{0}</opensudoku>", format!("<game data=\"{}\"/>", zeros())),
    ] {
        assert_eq!(items(&text), [PUZZLE; 2], "{text}");
    }
}

#[test]
fn titles_stay_text() {
    let title = |text: String| entry(text).title;
    assert_eq!(title(format!("{PUZZLE} <b>\u{1b}[2J")).unwrap(), "<b>\u{fffd}[2J");
    assert_eq!(title(format!("#DWeek 12\n#LEasy\n{}", grid(".", SPACED))).unwrap(), "Week 12");
    assert_eq!(title(format!("puzzle,solution\n{PUZZLE},{SOLUTION}")), None);
    assert_eq!(entry([b"Caf\xe9\n", PUZZLE.as_bytes()].concat()).title.unwrap(), "Café");
}

#[test]
fn pencil_marks_restrict_and_entries_count() {
    let marks = entry(grid("124", "| ? ? ? | ? ? ? | ? ? ? |").replacen('5', "u5", 1));
    assert_eq!(marks.puzzle.givens(), crate::digits(PUZZLE));
    assert_eq!(marks.puzzle.candidates().unwrap()[2], 0b1011);
    assert_eq!(marks.notes, [Note::Candidates, Note::Entries(1)]);

    let hodoku = entry(format!(":0100:3:+{PUZZLE}:113 913:315::"));
    assert_eq!(hodoku.puzzle.candidates().unwrap()[2..5], [0b0_1111_1110, 0x1ff, 0x1ff]);
    assert_eq!(hodoku.notes, marks.notes);

    let long = entry(format!(".2.....8.{}", "123456789".repeat(80)));
    assert_eq!(long.puzzle.candidates().unwrap()[..2], [0b1000_0010, 0x1ff]);
    assert_refused(SOLUTION.repeat(9), "not pencil marks");

    let saved = format!("5|-|0|3|-|1|0|1,4,|1|{}", "0|-|1|".repeat(78));
    let saved = entry(format!("<game state=\"1\" data=\"version: 1&#10;{saved}\" />"));
    assert_eq!((saved.puzzle.candidates().unwrap()[2], saved.notes), (0b1001, marks.notes));
}

#[test]
fn the_puzzle_file_may_spell_out_classic_rules() {
    let file = |more: &str| format!(r#"{{"name": "Monday", "givens": {}, {more}}}"#, list("0"));
    let classic = entry(file(r#""size": 9, "box": [3, 3], "diagonals": false, "cages": []"#));
    assert_eq!((classic.puzzle, classic.title.as_deref()), (crate::puzzle(PUZZLE), Some("Monday")));
    for (more, cause) in [
        (r#""size": 16"#, "9 rows, expected 16"),
        (r#""antiknight": false"#, "unknown key \"antiknight\""),
        (r#""givens": []"#, "stands twice"),
    ] {
        assert_refused(file(more), cause);
    }
}
