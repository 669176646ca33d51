//! Links, packed here by independent libraries.

use lexidoku_core::rules::{AntiKing, AntiKnight, Thermometer};
use lexidoku_core::{Blocks, Cage, Layout};
use lexidoku_formats::{Caption, Note, Reader, write_whole};
use proptest::prelude::*;

use crate::{PUZZLE, SOLUTION, assert_refused, entry, items, seeded};

/// The grid of objects, with each given written by `given`.
fn grid(blank: &str, given: impl Fn(char) -> String) -> String {
    let cells: Vec<String> =
        PUZZLE.chars().map(|c| if c == '.' { blank.to_owned() } else { given(c) }).collect();
    format!("[[{}]]", cells.chunks(9).map(|row| row.join(",")).collect::<Vec<_>>().join("],["))
}

fn f_puzzles(more: &str) -> String {
    let grid = grid("{}", |digit| format!(r#"{{"value":{digit},"given":true}}"#));
    format!(r#"{{"size":9,"grid":{grid}{more}}}"#)
}

fn f_puzzles_link(json: &str) -> String {
    format!("https://www.f-puzzles.com/?load={}", lz_str::compress_to_base64(json))
}

fn sudoku_pad_link(more: &str) -> String {
    let cell = |house: usize, at: usize| {
        format!("[{},{}]", house / 3 * 3 + at / 3, house % 3 * 3 + at % 3)
    };
    let region = |house| (0..9).map(|at| cell(house, at)).collect::<Vec<_>>().join(",");
    let regions = (0..9).map(region).collect::<Vec<_>>().join("],[");
    let grid = grid("", |digit| format!("{{v:{digit}}}"));
    let text = format!("{{id:'it\\'s',cs:50,ce:{grid},re:[[{regions}]]{more}}}");
    format!("https://sudokupad.app/scl{}", lz_str::compress_to_base64(&text))
}

pub fn coach_code(json: &str) -> String {
    let bytes = miniz_oxide::deflate::compress_to_vec_zlib(json.as_bytes(), 6);
    let bits: String = bytes.iter().map(|byte| format!("{byte:08b}")).collect();
    let digit = |five: &[u8]| {
        let five = format!("{:0<5}", str::from_utf8(five).unwrap());
        char::from_digit(u32::from_str_radix(&five, 2).unwrap(), 32).unwrap()
    };
    format!("SCv7_32_{}", bits.as_bytes().chunks(5).map(digit).collect::<String>())
}

fn coach(more: &str) -> String {
    coach_code(&format!(r#"{{"gridSize":9,"givenDigits":"{}"{more}}}"#, PUZZLE.replace('.', "0")))
}

#[test]
fn classic_links_are_read() {
    let zeros = PUZZLE.replace('.', "0");
    let rules = r#","ruleset":"Normal sudoku rules apply.","antiknight":false,"thermometer":[]"#;
    let packed = lz_str::compress_to_base64(&f_puzzles(rules));
    let escaped = packed.replace('+', "%2B").replace('/', "%2F").replace('=', "%3D");
    for text in [
        format!("https://example.org/lexidoku/#p={PUZZLE}&n=2"),
        format!("https://example.org/lexidoku/#p={PUZZLE}&n=2&m=play"),
        format!("Try https://example.org/lexidoku/#p={PUZZLE}&n=2&m=set&h=1."),
        format!("https://example.org/#p={PUZZLE}&n=1&h=1"),
        format!("Try https://www.sudokuwiki.org/sudoku.htm?bd={zeros}."),
        format!("[this one](https://sudoku.coach/en/play/{zeros})"),
        format!("https://sudoku.coach/en/solver/{}", coach("")),
        format!("https://sudokupad.app/fpuzzles{packed}?setting-nogrid=0"),
        format!("sudokupad.app/?puzzleid=fpuz{escaped}"),
        format!("fpuz{packed}"),
        packed.clone(),
        format!("https://sudokupad.app/scf{}*tMonday", packed_cells(&zeros)),
        sudoku_pad_link(",ca:[{v:'title: Monday'}]"),
        coach(r#","givenConstraints":[],"givenColours":"""#),
    ] {
        assert_eq!(items(&text), [PUZZLE], "{text}");
    }
}

#[test]
fn a_hidden_answer_keeps_the_links_pencil_marks() {
    let link = format!("https://example.org/#p={PUZZLE}&c=fvfvfv12{}&n=1&h=1", "fv".repeat(77));
    assert_eq!(entry(&link).puzzle.candidates().unwrap()[3], 0b10_0010);
}

/// Each digit with the blanks after it, as one character.
fn packed_cells(zeros: &str) -> String {
    let alphabet: Vec<char> = ('0'..='9').chain('A'..='Z').chain('a'..='z').collect();
    let mut numbers: Vec<usize> = Vec::new();
    for digit in crate::digits(zeros) {
        match numbers.last_mut() {
            Some(last @ ..50) if digit == 0 => *last += 10,
            _ => numbers.push(digit.into()),
        }
    }
    numbers.into_iter().map(|number| alphabet[number]).collect()
}

#[test]
fn games_in_progress_keep_their_marks_and_entries() {
    let marks = format!("0-0-0-68{}", "-0".repeat(77));
    let progress =
        format!(r#","userDigits":"004{}","userCellCandidates":"{marks}""#, "0".repeat(78));
    let entered = f_puzzles("").replacen("{},{}", r#"{"value":4},{"centerPencilMarks":[2,6]}"#, 1);
    for text in [
        coach(&progress),
        f_puzzles_link(&entered),
        format!("https://www.sudokuwiki.org/sudoku.htm?bd=S9B05030d1g{}", "00".repeat(77)),
        format!("https://www.sudokuwiki.org/sudoku.htm?bd=11090g24{}", "vu".repeat(77)),
    ] {
        let entry = entry(&text);
        assert_eq!(entry.puzzle.givens()[..4], [5, 3, 4, 0], "{text}");
        assert_eq!(entry.puzzle.candidates().unwrap()[3], 0b10_0010, "{text}");
        assert_eq!(entry.notes, [Note::Candidates, Note::Entries(1)], "{text}");
    }
}

#[test]
fn other_rules_are_refused_by_name() {
    let zeros = PUZZLE.replace('.', "0");
    let with = |more| f_puzzles_link(&f_puzzles(more));
    for (text, cause) in [
        (with(r#","ambiguous":[{"lines":[["R1C1","R1C2"]]}]"#), "ambiguous"),
        (with(r#","killercage":[{"cells":["R1C1"],"value":"<5"}]"#), "the clue \"<5\""),
        (with(r#","killercage":[{"cells":["R1C1"],"unique":false}]"#), "unique"),
        (f_puzzles("").replacen("{}", r#"{"region":null}"#, 1), "outside every region"),
        (
            f_puzzles("").replacen("{}", r#"{"region":3}"#, 1),
            "a region has 8 cells, expected 9: r1c1, r1c2, r2c1",
        ),
        (r#"{"size":36,"grid":[[{},{}],[{},{}]]}"#.to_owned(), "36x36"),
        (sudoku_pad_link(",metadata:{antiqueen:t}"), "antiqueen"),
        (coach(r#","givenConstraints":[{"type":"thermometer"}]"#), "thermometer"),
        (coach(r#","regions":[]"#), "regions"),
        (format!("https://sudokupad.app/scf{}*q", packed_cells(&zeros)), "\"q\""),
        ("https://puzz.link/p?nurikabe/5/5/g5k2o1k3g".to_owned(), "nurikabe"),
        ("9j:a5b3z,aab_c".to_owned(), "a jigsaw game ID"),
        ("3x3du#529619113385357".to_owned(), "random seed"),
        ("https://example.org/puzzles/1234".to_owned(), "does not hold its puzzle"),
        (format!("https://example.org/?p={zeros}&knight=1"), "knight=1"),
        ("https://sudokupad.app/6dP4FN27HB".to_owned(), "does not hold its puzzle"),
        ("https://sudoku.coach/en/s/92wb".to_owned(), "does not hold its puzzle"),
        (with("")[..200].to_owned(), "cut short"),
        (coach("")[..60].to_owned(), "cut short"),
    ] {
        assert_refused(&text, cause);
    }
}

#[test]
fn words_and_drawings_are_unread() {
    let wrong = SOLUTION.replacen("46", "64", 1);
    let stored = |digits: &str| digits.chars().map(String::from).collect::<Vec<_>>().join(",");
    let text = r#","ruleset":"Normal sudoku rules apply. Grey cells are odd.""#;
    for (link, name) in [
        (f_puzzles(text), "Grey cells"),
        (f_puzzles(&format!(r#"{text},"solution":[{}]"#, stored(SOLUTION))), "Grey cells"),
        (f_puzzles("").replacen("{}", r##"{"c":"#A8A8A8"}"##, 1), "the shading"),
        (f_puzzles(r#","line":[{"lines":[["R1C1","R1C2"]]}]"#), "the lines"),
        (f_puzzles(r#","cage":[{"cells":["R1C1"],"value":"9"}]"#), "no killer cages"),
        (f_puzzles(r#","title":"Miracle""#), "Miracle"),
        (sudoku_pad_link(",l:[{wp:[[0.5,0.5],[0.5,3.5]],c:#0}]"), "the lines"),
        (sudoku_pad_link(",ca:[{ce:[[0,0],[0,1]],v:8,unique:f}]"), "no killer cages"),
        (sudoku_pad_link(",ca:[{v:'rules: Grey cells are odd.'}]"), "Grey cells"),
    ] {
        let entry = entry(&link);
        assert_eq!(entry.puzzle, crate::puzzle(PUZZLE));
        assert!(entry.unread().any(|unread| unread.to_string().contains(name)), "{link}");
    }
    let out_of_date = format!(r#","solution":[{}]"#, stored(&wrong));
    assert_eq!(entry(f_puzzles(&out_of_date)).notes, [Note::WrongSolution]);
    assert_refused(f_puzzles(&format!("{text}{out_of_date}")), "another solution than");
    assert_eq!(entry(f_puzzles("").replacen("{}", r##"{"c":"#FFFFFF"}"##, 1)).notes, []);
}

#[test]
fn other_programs_rules_become_a_layout() {
    let layout = |text: &str| {
        let entry = Reader::new(text.as_bytes()).next().unwrap().unwrap();
        (crate::line_of(entry.puzzle.givens()), entry.puzzle.layout().clone())
    };
    let pad = |more: &str| {
        let text = format!("{{ce:[[{{v:1}},,,],[,,,],[,,,],[,,,]]{more}}}");
        layout(&format!("https://sudokupad.app/scl{}", lz_str::compress_to_base64(&text))).1
    };
    assert_eq!(pad("").blocks, Blocks::None);
    let regions = ",re:[[[0,0],[0,1],[0,2],[1,0]],[[0,3],[1,2],[1,3],[2,3]],\
        [[1,1],[2,0],[2,1],[3,0]],[[2,2],[3,1],[3,2],[3,3]]]";
    let ids = [[0, 0, 0, 1], [0, 2, 1, 1], [2, 2, 3, 1], [2, 3, 3, 3]].map(Vec::from);
    assert_eq!(pad(regions).blocks, Blocks::Regions(ids.into()));
    let cages = pad(",ca:[{ce:[[0,0],[0,1]],v:4},{ce:[[1,1],[2,2]],unique:t},\
        {ce:[[3,0],[3,1],[3,2],[3,3]],unique:t,hidden:t}]");
    assert_eq!(cages.cages, [Cage { sum: 4, cells: vec![[0, 0], [0, 1]] }]);
    assert_eq!(cages.houses, [[[1, 1], [2, 2]]]);
    assert_eq!(pad(",metadata:{antiknight:t}").rules, [AntiKnight {}.into()]);
    assert_eq!(pad(",metadata:{antiking:t}").rules, [AntiKing {}.into()]);

    let packed = packed_cells(&PUZZLE.replace('.', "0"));
    assert!(layout(&format!("https://sudokupad.app/scf{packed}*x")).1.diagonals);
    assert_eq!(layout(&format!("https://sudokupad.app/scf{packed}*w")).1.houses[3][8], [7, 7]);

    let four = ("1..4..1..1..4..2".to_owned(), Layout::new(4));
    assert_eq!(layout("http://pzv.jp/p.html?sudoku/4/4/1h4h1h1h4h2"), four);
    assert_eq!(layout("2x2:1b4b1b1b4b2"), four);
    let page = "https://www.chiark.greenend.org.uk/~sgtatham/puzzles/js/solo.html";
    assert_eq!(layout(&format!("{page}#2x2%3A1b4b1b1b4b2")), four);
    let (cells, six) = layout("3x2x:1_2zh");
    assert_eq!((&cells[..3], six.diagonals), ("12.", true));
    assert_eq!(six.blocks, Blocks::Boxes { rows: 3, columns: 2 });
}

#[test]
fn f_puzzles_rules_become_a_layout() {
    let layout = |first_row: &str, more: &str| {
        let rest = ",[{},{},{},{}]".repeat(3);
        let json = format!(r#"{{"size":4,"grid":[[{first_row}]{rest}]{more}}}"#);
        entry(f_puzzles_link(&json)).puzzle.layout().clone()
    };
    let with = |more: &str| layout("{},{},{},{}", more);
    assert_eq!(with(""), Layout::new(4));
    assert!(with(r#","diagonal+":true,"diagonal-":true,"title":"Sudoku X""#).diagonals);
    assert_eq!(with(r#","diagonal+":true"#).houses, [[[0, 3], [1, 2], [2, 1], [3, 0]]]);
    assert_eq!(with(r#","diagonal-":true"#).houses, [[[0, 0], [1, 1], [2, 2], [3, 3]]]);
    assert_eq!(with(r#","disjointgroups":true"#).houses[1], [[0, 1], [0, 3], [2, 1], [2, 3]]);
    assert_eq!(with(r#","extraregion":[{"cells":["R2C3","R4C1"]}]"#).houses, [[[1, 2], [3, 0]]]);

    let cages = with(r#","killercage":[{"cells":["R1C1","R1C2"],"value":"5"},{"cells":["R3C4"]}]"#);
    assert_eq!(cages.cages, [Cage { sum: 5, cells: vec![[0, 0], [0, 1]] }]);
    assert_eq!(cages.houses, [[[2, 3]]]);

    let rules = with(
        r#","title":"Anti-Knight Thermo","antiknight":true,
        "thermometer":[{"lines":[["R1C1","R1C2"],["R1C1","R2C1"]]}]"#,
    );
    let line = |cells: [_; 2]| Thermometer { cells: cells.into(), slow: false }.into();
    assert_eq!(rules.rules, [line([[0, 0], [0, 1]]), line([[0, 0], [1, 0]]), AntiKnight {}.into()]);

    let ids = [[0, 1, 0, 1], [0, 0, 1, 1], [2, 2, 3, 3], [2, 2, 3, 3]].map(Vec::from);
    assert_eq!(
        layout(r#"{},{"region":1},{"region":0},{}"#, "").blocks,
        Blocks::Regions(ids.into())
    );
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn lz_string_unpacks_any_text(title in "[a-c é€𝄞]{0,150}") {
        let title = format!("a{title}a");
        let link = f_puzzles_link(&f_puzzles(&format!(r#","title":"{title}""#)));
        prop_assert_eq!(entry(link).title, Some(title));
    }
}

#[test]
fn a_caption_arrives_whole_and_states_no_rule() {
    let empty = ".".repeat(81);
    let link = format!(
        "https://example.org/#p={empty}&t=Sudoku+X+%26+Co&a=Zo%C3%AB&d=Killer+cages%2C+1%2B2%0ATwo.&n=1"
    );
    let file = format!(
        r#"{{"name":"Sudoku X & Co","author":"Zoë","description":"Killer cages, 1+2\nTwo.","givens":"{empty}"}}"#
    );
    for read in [entry(link), entry(file)] {
        let caption =
            Caption { title: read.title, author: read.author, description: read.description };
        let mut written = Vec::new();
        write_whole(&read.puzzle, &caption, None, &mut written);
        let again = entry(written);
        assert_eq!(again.title.as_deref(), Some("Sudoku X & Co"));
        assert_eq!(again.author.as_deref(), Some("Zoë"));
        assert_eq!(again.description.as_deref(), Some("Killer cages, 1+2\nTwo."));
        assert_eq!(read.notes, []);
    }
    let published =
        entry(f_puzzles_link(&f_puzzles(r#","author":"Ann","ruleset":"Normal rules apply.""#)));
    assert_eq!(published.author.as_deref(), Some("Ann"));
    assert_eq!(published.description.as_deref(), Some("Normal rules apply."));
}
