//! Every kind of rule through the puzzle file, links, the writers and the checker.

use lexidoku_core::{Blocks, Cage, Layout, Puzzle, Solver};
use lexidoku_formats::{
    Format, Note, SolutionWriter, Verdict, check_output, read_grid_of, read_link, write_link,
    write_puzzle,
};
use proptest::prelude::*;

use crate::{PUZZLE, assert_refused, entry, seeded};

const TWIN: &str = r#"{"size":4,"grids":[[0,0],[2,2]],"givens":[[1,2,3,4,0,0],[3,4,1,2,0,0],
    [2,1,4,3,1,2],[4,3,2,1,3,4],[0,0,1,2,4,3],[0,0,3,4,0,0]]}"#;
const JIGSAW: &str = r#"{"size":4,"givens":[[1,0,0,0],[0,0,0,0],[0,0,0,0],[0,0,0,4]],
    "regions":[[0,0,0,1],[0,2,1,1],[2,2,3,1],[2,3,3,3]],"diagonals":true,"houses":[[[0,1],[3,2]]],
    "cages":[{"sum":5,"cells":[[1,0],[2,0]]}],"candidates":[[[],[2,3],[1,2,3,4],[2]],
    [[2],[2],[2],[2]],[[3],[3],[3],[3]],[[4],[4],[4],[]]]}"#;
const RULES: &str = r#"{"size":4,"rules":[{"rule":"thermometer","cells":[[0,0],[1,1],[1,2]]},
    {"rule":"anti-knight"},{"rule":"thermometer","cells":[[3,3],[3,2]],"slow":true}]}"#;

/// Links that releases have written, which every later one must open.
const RELEASED_LINKS: [(&str, &str); 3] = [
    (TWIN, "p=v2-4100084h015rtsmpuivljf5vdop900"),
    (JIGSAW, "p=v2-400042095lmvt3o5l91000fb4kkkkl55566605c6p"),
    (
        RULES,
        "p=v3-400024044lhj3clm6osu40lglp7ar35c678q35e9mmurb5ehin5akocc5n78q9dddn6ipr8eiif7vl7casrcdtrj00003c3k",
    ),
];

fn puzzles() -> impl Strategy<Value = Puzzle> {
    let dice = prop::collection::vec(any::<u32>(), 97);
    (1usize..=25, 0..3, any::<[bool; 5]>(), dice).prop_map(|(size, kind, flags, dice)| {
        let [diagonals, has_house, has_cages, overlaps, has_marks] = flags;
        let mut layout = Layout::new(size);
        layout.diagonals = diagonals;
        let die = |at: usize| dice[at % dice.len()];
        if kind == 1 {
            layout.blocks = Blocks::None;
        }
        if kind == 2 {
            let id = |row, column| die((row + column) % size);
            let row = |row| (0..size).map(|column| id(row, column)).collect();
            layout.blocks = Blocks::Regions((0..size).map(row).collect());
        } else if overlaps {
            layout.grids.push([die(0) as usize % size + 1, die(1) as usize % (size + 2)]);
        }
        let column =
            |column| (0..=die(column) as usize % size).rev().map(|row| [row, column]).collect();
        layout.houses.extend(has_house.then(|| column(0)));
        layout.cages.extend(
            (0..size)
                .filter(|_| has_cages)
                .map(|at| Cage { sum: die(at) % 300, cells: column(at) }),
        );
        let empty = Puzzle::empty(layout).unwrap();
        let cells = 0..empty.givens().len();
        let given = |cell| (die(cell) as usize % (size + 1)) as u8 * u8::from(empty.has_cell(cell));
        let every = (1 << size) - 1;
        let is_marked = |cell| has_marks && given(cell) == 0 && empty.has_cell(cell);
        let masks: Vec<u32> = cells
            .clone()
            .map(|cell| if is_marked(cell) { die(cell + 1) & every } else { every })
            .collect();
        empty
            .with_givens(&cells.map(given).collect::<Vec<_>>())
            .unwrap()
            .with_candidates(&masks)
            .unwrap()
    })
}

fn written(format: Format, puzzle: &Puzzle) -> (String, Option<Note>) {
    let mut text = Vec::new();
    let note = write_puzzle(format, puzzle, &mut text);
    (String::from_utf8(text).unwrap(), note)
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn files_and_links_keep_everything(puzzle in puzzles()) {
        let (json, note) = written(Format::Json, &puzzle);
        prop_assert_eq!((&entry(json).puzzle, note), (&puzzle, None));
        let link = write_link(&puzzle);
        prop_assert_eq!(&read_link(&format!("#{link}&n=3")).unwrap(), &puzzle);
        prop_assert_eq!(&entry(format!("Try https://example.org/#{link}&n=1.")).puzzle, &puzzle);
    }

    #[test]
    fn a_solutions_text_has_the_stated_length_and_reads_back(puzzle in puzzles()) {
        let (size, width) = (puzzle.size(), puzzle.width());
        let value = |cell| ((cell / width + cell % width) % size + 1) as u8 * u8::from(puzzle.has_cell(cell));
        let grid: Vec<u8> = (0..puzzle.givens().len()).map(value).collect();
        for format in [Format::Grid, Format::Line, Format::Json] {
            let (mut writer, mut text) = (SolutionWriter::for_puzzle(format, &puzzle, None), Vec::new());
            writer.write(&grid, &mut text);
            prop_assert_eq!(text.len(), writer.bytes_per_solution());
            prop_assert_eq!(read_grid_of(&puzzle, None, &text), Ok(grid.clone()), "\n{}", String::from_utf8_lossy(&text));
        }
    }
}

#[test]
fn released_links_open_and_any_damage_shows() {
    for (file, link) in RELEASED_LINKS {
        assert_eq!(write_link(&entry(file).puzzle), link);
        assert_eq!(read_link(link), Ok(entry(file).puzzle));
        for at in "p=v2-".len()..link.len() {
            let other = if &link[at..=at] == "a" { "b" } else { "a" };
            for damaged in [&link[..at], &format!("{}{other}{}", &link[..at], &link[at + 1..])] {
                assert!(read_link(damaged).is_err(), "{damaged}");
            }
        }
        assert_refused(format!("https://example.org/#{}", &link[..20]), "cut short");
    }
    assert_refused("https://example.org/#p=v4-abc", "newer release");
    assert!(read_link(&"p=v2-".repeat(50_000)).unwrap_err().cause().contains("limit"));
}

#[test]
fn classic_links_are_as_released() {
    let mut masks = [0x1ff; 81];
    masks[2] = 0b10_0011;
    let marked = crate::puzzle(PUZZLE).with_candidates(&masks).unwrap();
    let link = format!("p={PUZZLE}&c=fvfv13{}", "fv".repeat(78));
    assert_eq!(write_link(&crate::puzzle(PUZZLE)), format!("p={PUZZLE}"));
    assert_eq!((write_link(&marked), read_link(&link)), (link.clone(), Ok(marked)));
    assert!(read_link(&link[..100]).unwrap_err().cause().contains("pencil marks"));
    assert!(read_link(&link[..82]).unwrap_err().cause().contains("80 cells"));
}

#[test]
fn gaps_show_and_lost_rules_are_told() {
    let twin = entry(TWIN).puzzle;
    let grid = "1 2 | 3 4\n3 4 | 1 2\n---------\n2 1 | 4 3 | 1 2\n4 3 | 2 1 | 3 4\n      ---------\n      \
        1 2 | 4 3\n      3 4 | 0 0\n\n";
    let lost = Some(Note::RulesLeftOut(vec!["the places of the grids"]));
    assert_eq!(written(Format::Grid, &twin), (grid.to_owned(), lost));
    assert_eq!(written(Format::Line, &twin).0, "1234##3412##214312432134##1243##34..\n");
    let note = written(Format::Line, &entry(JIGSAW).puzzle).1.unwrap().to_string();
    assert!(
        ["regions", "diagonals", "houses", "cages", "marks"].iter().all(|part| note.contains(part))
    );
}

#[test]
fn unsound_files_name_their_cells() {
    for (from, to, cause) in [
        ("[0,0,0,1]", "[0,0,0,0]", "line 1: a region has 5 cells, expected 4: r1c1, r1c2"),
        ("]]}]", r#"]]},{"sum":1,"cells":[[2,0]]}]"#, "cages 1 and 2 overlap: r3c1"),
        ("[3,2]", "[4,2]", "outside the grid: r5c3"),
        ("[3,2]", "[-1,2]", "line 2: a house must be a list of [row, column]"),
        ("\"sum\"", "\"product\"", "line 3: unknown key \"product\""),
        ("true", "\"main\"", "true or false"),
        ("[1,0,0,0]", "[5,0,0,0]", "value 5 at row 1, column 1 is not 1-4"),
        (":4,", ":26,", "26x26 grid is over the limit"),
        (":4,", ":4,\"box\":2,", "[rows, columns] or null"),
    ] {
        assert_refused(JIGSAW.replacen(from, to, 1), cause);
    }
    assert_refused(
        TWIN.replace("3,4,0,0],[3", "3,4,0,1],[3"),
        "row 1, column 6 is outside every grid",
    );
}

#[test]
fn rules_are_read_by_name_or_refused_by_name() {
    let (json, _) = written(Format::Json, &entry(RULES).puzzle);
    let rules = RULES.split_once(",").unwrap().1.replace(char::is_whitespace, "");
    assert!(json.trim_end().ends_with(&rules), "{json}");
    assert!(written(Format::Grid, &entry(RULES).puzzle).1.is_some());
    let cage = r#"{"size":4,"rules":[{"rule":"cage","sum":3,"cells":[[0,0],[0,1]]}]}"#;
    assert_eq!(entry(cage).puzzle.layout().cages, [Cage { sum: 3, cells: vec![[0, 0], [0, 1]] }]);
    for (from, to, cause) in [
        ("anti-knight", "anti-bishop", "line 2: the rule \"anti-bishop\" is not supported"),
        ("\"slow\"", "\"loop\"", "line 2: unknown key \"loop\""),
        ("knight\"", "knight\",\"cells\":[]", "unknown key \"cells\""),
        ("true", "3", "the rule \"thermometer\" is malformed"),
        ("[1,2]", "[1,4]", "the thermometer from r1c1 has a cell outside the grid: r2c5"),
        ("[1,2]", "[0,0]", "lists a cell twice: r1c1"),
        (",[3,2]", "", "needs at least two cells: r4c4"),
        (r#"{"rule":"anti-knight"}"#, "\"anti-knight\"", "an object that names its"),
        (r#"{"rule":"anti-knight"}"#, "{\"name\":1}", "an object that names its"),
    ] {
        assert_refused(RULES.replacen(from, to, 1), cause);
    }
    let knights = |count| vec![r#"{"rule":"anti-knight"}"#; count].join(",");
    assert_refused(format!(r#"{{"size":4,"rules":[{}]}}"#, knights(4097)), "limit is 4096");
    assert_refused(format!(r#"{{"size":25,"rules":[{}]}}"#, knights(50)), "40000 constraints");
}

#[test]
fn the_checker_knows_gaps_cages_and_large_values() {
    let verdict = |puzzle: &Puzzle, text: &str| check_output(puzzle, text.as_bytes(), &()).unwrap();
    let solved = |puzzle: &Puzzle| {
        let solution = Solver::new(puzzle).first().unwrap().unwrap();
        puzzle.with_givens(&solution).unwrap()
    };
    let twin = entry(TWIN).puzzle;
    let right = written(Format::Grid, &solved(&twin)).0;
    assert_eq!(verdict(&twin, &right), Verdict::Right(1));
    let fault = verdict(&twin, &right.replace("3 4 | 2 1\n\n", "3 4 | 1 2\n\n")).to_string();
    assert!(
        fault.starts_with("line 8: invalid grid: ") && fault.ends_with(right.trim_end()),
        "{fault}"
    );

    let large = solved(&Puzzle::empty(Layout::new(12)).unwrap());
    assert_eq!(verdict(&large, &written(Format::Grid, &large).0), Verdict::Right(1));
    assert!(verdict(&large, &written(Format::Line, &large).0).to_string().contains("on one line"));

    let mut layout = Layout::new(4);
    layout.cages.push(Cage { sum: 7, cells: vec![[0, 0], [0, 1]] });
    let fault = verdict(&Puzzle::empty(layout).unwrap(), "1234\n3412\n2143\n4321\n").to_string();
    assert!(fault.contains("adds up to 3, not 7"), "{fault}");
}
