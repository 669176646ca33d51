//! Every line, field and key is used, known to be harmless, or reported.

use lexidoku_core::{Blocks, Host, Progress, Solver};
use lexidoku_formats::{Doubt, Entry, Note, ReadError, Reader};

use crate::{PUZZLE, SOLUTION, assert_refused, entry, items, rows};

/// It has one solution with its regions, and none as a classic puzzle.
const JIGSAW: &str =
    "........8.8....29......9..2...4.3.....68...4................4...4.........7...1.6";
const REGIONS: &str =
    "AAAAACCCCAABBCCBCFDAABBBBCFDDDBBFFCFDDGEEEFFFDGGEHEEFIDGGEHEEIIDGGHHIIIIGGHHHHHII";
/// It has one solution with boxes of 3 rows by 2 columns, and none with the usual ones.
const TALL: &str = "..5..6..3.1....63...2....4.....5..4.";

/// `PUZZLE` without its first row, which leaves it several solutions.
fn loose() -> String {
    format!(".........{}", &PUZZLE[9..])
}

fn grid(cells: &str) -> String {
    rows(cells, ".", "? ? ? ? ? ? ? ? ?").join("\n") + "\n"
}

fn list(cells: &str) -> String {
    format!("[{}]", rows(cells, "0", "[?,?,?,?,?,?,?,?,?]").join(","))
}

fn regions_from(first: u8) -> String {
    REGIONS.bytes().map(|letter| char::from(letter - b'A' + first)).collect()
}

fn read(text: &str) -> Vec<Result<Entry, ReadError>> {
    Reader::new(text.as_bytes()).collect()
}

fn count(entry: &Entry) -> u128 {
    Solver::new(&entry.puzzle).count().unwrap()
}

#[test]
fn a_map_of_regions_makes_a_jigsaw_wherever_it_stands() {
    for map in [REGIONS.to_owned(), regions_from(b'a'), regions_from(b'1'), regions_from(b'0')] {
        let bare = |cells: &str| rows(cells, ".", "?????????").join("\n") + "\n";
        for text in [
            format!("{JIGSAW} {map}"),
            format!("7,{map},{JIGSAW},hard"),
            format!("{JIGSAW}{map}"),
            format!("{JIGSAW}\n{map}\n"),
            format!("{map}\n{JIGSAW}\n"),
            format!("Jigsaw 12\n{}\nRegions:\n{}", grid(JIGSAW), grid(&map)),
            format!("{}\n{}", bare(&map), bare(JIGSAW)),
            format!(r#"{{"puzzle": "{JIGSAW}", "layout": "{map}"}}"#),
            format!("grid = {}\nregions = {}", list(JIGSAW), list(&regions_from(b'1'))),
            format!("https://sudokuwiki.org/jigsaw.htm?bd={JIGSAW}&jigmap={}", regions_from(b'1')),
            format!(r#"{{"jigsaw": "{map}", "clues": "{JIGSAW}"}}"#),
        ] {
            let read = read(&text);
            let [Ok(entry)] = &read[..] else { panic!("{text}\n{:?}", items(&text)) };
            assert_eq!((count(entry), &entry.notes[..]), (1, &[Note::Regions][..]), "{text}");
        }
    }
    assert_eq!(count(&entry(format!(r#"{{"puzzle": "{JIGSAW}", "regions": "{REGIONS}"}}"#))), 1);
    let pairs = read(&format!("{JIGSAW}\n{}\n", regions_from(b'1')).repeat(300));
    assert_eq!(pairs.len(), 300);
    assert!(pairs.iter().all(|entry| entry.as_ref().unwrap().notes == [Note::Regions]));
    for text in ["1..............4 AAABACBBCCDBCDDD", "1..............4\n1112132233423444"] {
        assert!(matches!(entry(text).puzzle.layout().blocks, Blocks::Regions(_)), "{text}");
    }
    assert_refused(regions_from(b'1'), "regions without its puzzle");
    let late = items(format!("{PUZZLE}\n{PUZZLE}\n{JIGSAW}\n{}\n", regions_from(b'0')));
    assert!(late[3].starts_with("line 4: a map of jigsaw regions"), "{late:?}");
}

#[test]
fn a_solution_is_left_out_only_where_it_solves_the_puzzle() {
    let texts = |solution: &str| {
        [
            format!("{PUZZLE},{solution}"),
            format!("{PUZZLE}{solution}"),
            format!("https://example.org/?s={solution}&p={PUZZLE}&d=1"),
            format!("Puzzle: {PUZZLE}\nSolution: {solution}"),
            format!("{}\nSolution\n{}", grid(PUZZLE), grid(solution)),
            format!("board = {}\nanswer = {}", list(PUZZLE), list(solution)),
            format!(r#"{{"task": {}, "filled": {{}}, "solution": "{solution}"}}"#, list(PUZZLE)),
            format!(r#"{{"puzzles": ["{PUZZLE}"], "solutions": ["{solution}"]}}"#),
        ]
    };
    for text in texts(SOLUTION) {
        assert_eq!((items(&text), entry(&text).notes), (vec![PUZZLE.to_owned()], vec![]), "{text}");
    }
    for text in texts(&SOLUTION.replacen("46", "64", 1)) {
        assert_refused(&text, "does not solve it");
    }
    assert_refused("1..4..1..1..4..1,1234341221434322", "does not solve it");
    assert_eq!(items(format!("{PUZZLE}\n{SOLUTION}\n")), [PUZZLE, SOLUTION]);
}

/// Texts with a puzzle and something unread, and what names it.
fn with_unread(cells: &str) -> Vec<(String, &'static str)> {
    let (rows, zeros) = (grid(cells), cells.replace('.', "0"));
    let cage_map = "aabbccdde".repeat(9);
    let jagged = crate::rows(cells, ".", "? ?|? ? ? ?|? ? ?").join("\n");
    vec![
        (format!("Sudoku X\n{cells}"), "Sudoku X"),
        (format!("# X-Sudoku no. 4\n{rows}"), "X-Sudoku"),
        (format!("Windoku, week 3\n\nEasy\n{rows}"), "Windoku"),
        (format!("{cells} anti-knight"), "anti-knight"),
        (format!("id,type,puzzle\n1,diagonal,{cells}"), "diagonal"),
        (format!("{rows}\nBoth diagonals hold 1 to 9.\n"), "diagonals"),
        (format!("{rows}\nRules:\nNo 5 touches a 4.\n"), "No 5 touches a 4"),
        (rows.replacen('\n', " # thermo from here\n", 1), "thermo"),
        (format!("{rows}\n15 = r1c1 r1c2\n"), "r1c1 r1c2"),
        (format!("{rows}\nA1 + A2 = 7\n"), "A1 + A2"),
        (format!("10 23 0 35 12 17 4 21\n{rows}"), "10 23"),
        (format!("{cells} {cage_map}"), "aabbcc"),
        (format!("{cells};{}", "12,7,23,".repeat(9)), "12 7 23"),
        (format!("{cells} 3x3::k:{}", "1234:".repeat(81)), "3x3::k"),
        (format!("puzzle,is_x\n{cells},true"), "the field \"true\""),
        (format!("{cells}\nTouching cells may not be one apart.\n"), "Touching cells"),
        (format!("Diagonalsudoku\n{cells}"), "Diagonalsudoku"),
        (jagged, "the bars"),
        (format!(r#"{{"puzzle": "{cells}", "mode": 2}}"#), "the key \"mode\""),
        (format!(r#"{{"puzzle": "{cells}", "type": "killer"}}"#), "killer"),
        (format!(r#"{{"puzzle": "{cells}", "rules": "No 5 touches a 4."}}"#), "touches"),
        (format!("https://www.sudokuwiki.org/SudokuX.aspx?bd={zeros}"), "SudokuX"),
        (format!("https://www.sudokuwiki.org/sudoku.htm?bd={zeros}&shape=4"), "shape=4"),
        (format!("https://example.org/?p={zeros}&mode=3"), "mode=3"),
        (format!("Hyper sudoku: https://example.org/?p={zeros}"), "Hyper"),
        (format!("<sudoku type=\"diagonal\">\n<game data=\"{zeros}\"/>\n</sudoku>"), "diagonal"),
    ]
}

#[test]
fn what_is_unread_is_shown_where_the_puzzle_has_one_solution() {
    for (text, name) in with_unread(PUZZLE) {
        assert_eq!(items(&text), [PUZZLE], "{text}");
        assert!(entry(&text).unread().any(|unread| unread.to_string().contains(name)), "{text}");
    }
}

#[test]
fn what_is_unread_is_a_question_otherwise() {
    for cells in [loose(), PUZZLE.replacen("53.", "531", 1)] {
        for (text, name) in with_unread(&cells) {
            assert_refused(&text, name);
            let ignored = Reader::new(text.as_bytes()).ignoring_unread().next().unwrap().unwrap();
            assert_eq!(ignored.puzzle, crate::puzzle(&cells));
            assert_eq!(read(&text)[0].clone().unwrap_err().doubt(), Some(&Doubt::Unread(ignored)));
        }
    }
}

#[test]
fn harmless_words_ask_nothing() {
    let (cells, rows) = (loose(), grid(&loose()));
    for text in [
        format!("Normal sudoku rules apply.\n{rows}"),
        format!("Rules:\nStandard 9x9 Sudoku rules apply\n\n{rows}"),
        format!("X-Wing practice, 17.05.2024 10:30:15 (SE 7.2/1.2/1.2)\n{cells}"),
        format!("Hi all,\nI can't even start this one. Odd!\n\n{rows}\nThanks, Max\n"),
        format!(
            "Puzzle,Time (ms),Givens,Singles,Hidden Singles\n{cells},1.5,30,51,0,0,0,0,0,0,0,Simple,"
        ),
        format!("d41d8cd98f00b204e9800998ecf8427e {cells} 2.6"),
        format!("{cells}\nend\n"),
        format!("id,puzzle,level,by\n1,{cells},2,me\n{}", ",,,\n".repeat(4)),
        format!(r#"{{"data": {{"grid": "{cells}", "level": 3}}, "status": "ok", "hint": null}}"#),
        format!(r#"{{"name": "Sudoku X", "givens": {}, "solution": [1]}}"#, list(&cells)),
        format!("https://sudokuexchange.com/play/?s={}&d=3&i=12", cells.replace('.', "0")),
    ] {
        assert_eq!((items(&text), entry(&text).notes), (vec![cells.clone()], vec![]), "{text}");
    }
    assert_refused(format!(r#"{{"puzzle": "{PUZZLE}", "antiKnight": true}}"#), "\"antiKnight\"");
}

#[test]
fn a_heading_speaks_of_every_puzzle_under_it() {
    let are_refused = |text: String| read(&text).iter().map(Result::is_err).collect::<Vec<_>>();
    let line = loose() + "\n";
    assert_eq!(are_refused(format!("# Sudoku X\n{}", line.repeat(4))), [true; 4]);
    assert_eq!(are_refused(format!("Killers\n\nOne\n{line}Two\n{line}")), [true; 2]);
    assert_eq!(
        are_refused(format!("Easy\n{line}Windoku\n{line}{line}Hard\n{line}")),
        [false, true, true, false]
    );
    let late = items(format!("{}\nRules: no 5 touches a 4.", line.repeat(3)));
    assert!(late[3].contains("may state a rule"), "{late:?}");
}

#[test]
fn a_stopped_search_settles_nothing() {
    struct Never;
    impl Host for Never {
        fn proceed(&self, _: Progress) -> bool {
            false
        }
    }
    let text = format!("Windoku\n{}", format!("{}\n", ". ".repeat(25)).repeat(25));
    let error = Reader::new(text.as_bytes()).hosted(Never).next().unwrap().unwrap_err();
    assert!(error.cause().contains("in the time allowed"), "{error}");
}

#[test]
fn guessed_boxes_never_give_a_false_none() {
    let upright = Blocks::Boxes { rows: 3, columns: 2 };
    let tall = entry(TALL);
    assert_eq!((&tall.puzzle.layout().blocks, count(&tall)), (&upright, 1));
    assert_eq!(tall.notes, [Note::Boxes { rows: 3, columns: 2 }]);

    // The 1s share a box only where boxes lie flat.
    let open = format!("{:.<36}", "1.......1");
    assert_refused(&open, "the boxes may stand upright");
    for ([rows, columns], is_solvable) in [([2, 3], false), ([3, 2], true)] {
        let told = Reader::new(open.as_bytes()).with_boxes(rows, columns).next().unwrap().unwrap();
        assert_eq!(Solver::new(&told.puzzle).first().unwrap().is_some(), is_solvable);
    }
    assert_eq!(count(&entry(format!("{:.<36}", "11"))), 0);

    let solution = Solver::new(&tall.puzzle).first().unwrap().unwrap();
    let beside = entry(format!("{:.<36},{}", "..5", crate::line_of(&solution)));
    assert_eq!(beside.puzzle.layout().blocks, upright);
}

#[test]
fn line_by_line_every_line_has_its_item() {
    let lines = |text: &str| -> Vec<u64> {
        let items = Reader::new(text.as_bytes()).line_by_line();
        items
            .map(|item| item.map_or_else(|error| error.line().unwrap(), |entry| entry.line))
            .collect()
    };
    let bad =
        ["NULL", "oops", "timed out: 3 s", "12345", "-", &PUZZLE[..40], &PUZZLE[..80], "7,#N/A"];
    for first in bad {
        for second in bad {
            let text =
                format!("{first}\n{second}\n{PUZZLE}\n{second}\n{PUZZLE}\n{first}\n{second}\n");
            assert_eq!(lines(&text), [1, 2, 3, 4, 5, 6, 7], "{text}");
        }
    }
    assert_eq!(lines(&format!("id,puzzle\n1,{PUZZLE}\n# more\n2,{PUZZLE}\n")), [2, 4]);
    assert_eq!(lines(&format!("Grid 01\n{0}\nGrid 02\n{0}", grid(PUZZLE))), [2, 13]);
    assert_eq!(items(format!("NULL\n{PUZZLE}"))[0], "line 1: \"NULL\" is not a puzzle of 81 cells");
}

#[test]
fn cells_read_however_a_program_spells_them() {
    let table = |blank: &str, pattern: &str| rows(PUZZLE, blank, pattern).join("\n");
    let floats = |ending: &str| table("0", &vec![format!("?{ending}"); 9].join(" "));
    let commas = "?,?,?,?,?,?,?,?,?";
    let zeros = PUZZLE.replace('.', "0");
    for text in [
        floats(".00"),
        floats(".000000000000000000e+00"),
        table("NA", commas),
        table("", commas).replace('5', "5E+00"),
        table("NaN", &commas.replace(',', "\t")),
        table("-1", &commas.replace(',', " ")),
        table("null", &commas.replace(',', ";")),
        format!("[{}]", rows(PUZZLE, "-1", &format!("[{commas}]")).join(",")),
        PUZZLE.replace('.', "?"),
        rows(PUZZLE, "0", "?????????").join("."),
        format!("Is it {zeros}?"),
        format!("It is {PUZZLE}!"),
    ] {
        assert_eq!(items(&text), [PUZZLE], "{text}");
    }
    let small = "1.000e+00 0.000e+00 0.000e+00 4.000e+00\n".repeat(4);
    assert_eq!(items(small), ["1..4".repeat(4)]);
    assert_refused(format!("Try {}.", &zeros[1..]), "80 cells");
    assert_refused(table("0", commas).replacen('0', "-1", 1), "value -1");
    assert_refused(floats(".00").replacen("5.00", "5.50", 1), "row 1");
    assert_refused("id;quiz\n1;5,3007E+80", "a spreadsheet");
    assert_refused("0 1 5\n0 4 7\n2 2 8\n3 0 8\n8 8 9\n", "row, column and value");
    let threes = (0..27).map(|at| format!("{}\n", &SOLUTION[at * 3..][..3])).collect::<String>();
    assert_eq!(items(threes), [SOLUTION]);
}

#[test]
fn files_from_windows_read() {
    let dashes = rows(PUZZLE, "–", "? ? ? ? ? ? ? ? ?").join("\r\n");
    let spaced = format!("Rätsel Nº 3\r\n{}", grid(PUZZLE).replace(' ', "\u{a0}"));
    for text in [dashes, spaced.clone(), PUZZLE.replace("...", "…")] {
        assert_eq!(items(encoding_rs::WINDOWS_1252.encode(&text).0), [PUZZLE], "{text}");
    }
    assert_eq!(entry(encoding_rs::WINDOWS_1252.encode(&spaced).0).title.unwrap(), "Rätsel Nº 3");
    let unmarked: Vec<u8> = PUZZLE.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_refused(unmarked, "UTF-16 without its byte-order mark");
    assert_eq!(lexidoku_formats::decode(b"Jos\xe9,Fran\xe7ais"), "José,Français");
}
