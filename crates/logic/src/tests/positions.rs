//! A textbook position for each technique, drawn on an empty grid, with its result worked out apart.

use lexidoku_core::digits::bit;
use lexidoku_core::{Cage, Layout, Puzzle};

use crate::finding::Finding;
use crate::grid::Grid;
use crate::house_map::HouseMap;
use crate::solutions::Solutions;
use crate::{Candidate, Step, Technique, Technique::*, techniques};

/// The cell "35", which is row 3, column 5.
fn cell(name: &str) -> usize {
    let number: usize = name.parse().unwrap();
    (number / 10 - 1) * 9 + number % 10 - 1
}

/// Reads words such as "35=12" (r3c5 is 1 or 2) and "r3:4=15" (row 3 has 4 only in its cells 1 and
/// 5; likewise c for a column and b for a box).
fn position(layout: Layout, words: &str) -> Puzzle {
    let empty = Puzzle::empty(layout).unwrap();
    let mut masks = [511; 81];
    for (left, right) in words.split_whitespace().filter_map(|word| word.split_once('=')) {
        let set = right.bytes().fold(0, |set, digit| set | bit(digit - b'0'));
        let &[kind, number, b':', digit] = left.as_bytes() else {
            masks[cell(left)] &= set;
            continue;
        };
        let house = "rcb".find(char::from(kind)).unwrap() * 9 + usize::from(number - b'1');
        for (index, &cell) in empty.houses()[house].cells().iter().enumerate() {
            if set >> index & 1 == 0 {
                masks[cell] &= !bit(digit - b'0');
            }
        }
    }
    empty.with_candidates(&masks).unwrap()
}

fn step(technique: Technique, puzzle: &Puzzle, mut solutions: Solutions) -> Option<Step> {
    let (map, mut finding) = (HouseMap::of(puzzle), Finding::with_stories());
    let grid = Grid::new(puzzle, &map, puzzle.givens());
    let found = techniques::find(technique, &grid, &mut solutions, &(), &mut finding).unwrap();
    found.then(|| finding.step(technique))
}

/// Checks the changes, written as "35=1" for a placement and "35,36-12" for removals, and returns the text.
#[track_caller]
fn expect_in(layout: Layout, technique: Technique, words: &str, changes: &str) -> String {
    let step = step(technique, &position(layout, words), Solutions::vouched_unique());
    let step = step.unwrap_or_else(|| panic!("no {technique}"));
    let [place, remove] = ['=', '-'].map(|sign| {
        let mut all = Vec::new();
        for (cells, digits) in changes.split_whitespace().filter_map(|word| word.split_once(sign)) {
            for cell in cells.split(',').map(cell) {
                all.extend(digits.bytes().map(|digit| Candidate { cell, digit: digit - b'0' }));
            }
        }
        all.sort_unstable();
        all
    });
    assert_eq!((step.place, step.remove), (place, remove), "{}", step.text);
    step.text
}

#[track_caller]
fn expect(technique: Technique, words: &str, changes: &str) -> String {
    expect_in(Layout::new(9), technique, words, changes)
}

fn killer(cages: &[(u32, &str)]) -> Layout {
    let places =
        |cells: &str| cells.split(' ').map(cell).map(|cell| [cell / 9, cell % 9]).collect();
    let mut layout = Layout::new(9);
    layout.cages = cages.iter().map(|&(sum, cells)| Cage { sum, cells: places(cells) }).collect();
    layout
}

#[test]
fn singles() {
    let text = expect(HiddenSingle, "r3:4=5", "35=4");
    assert_eq!(text, "The only place for 4 in row 3 is row 3, column 5.");
    let text = expect(NakedSingle, "35=4", "35=4");
    assert_eq!(text, "The only candidate left in row 3, column 5 is 4.");
}

#[test]
fn locked_candidates() {
    assert_eq!(
        expect(LockedCandidates, "b1:5=12", "14,15,16,17,18,19-5"),
        "In box 1, the digit 5 can only go in r1c1 or r1c2, which are both in row 1. \
         So r1c4, r1c5, r1c6, r1c7, r1c8 and r1c9 cannot be 5."
    );
    expect(LockedCandidates, "c1:5=123", "12,13,22,23,32,33-5");
    let mut diagonal = Layout::new(9);
    diagonal.diagonals = true;
    expect_in(diagonal, LockedCandidates, "r1:5=15", "55-5");
}

#[test]
fn naked_and_hidden_sets() {
    expect(NakedPair, "11=12 15=12", "12,13,14,16,17,18,19-12");
    expect(NakedTriple, "11=12 15=23 19=13", "12,13,14,16,17,18-123");
    expect(NakedQuad, "11=12 12=23 15=34 19=14", "13,14,16,17,18-1234");
    assert_eq!(
        expect(HiddenPair, "r1:1=15 r1:2=15 11=1234", "11-34 15-3456789"),
        "In row 1, the digits 1 and 2 can only go in r1c1 and r1c5, so they fill those two cells. \
         So r1c1 cannot be 3 or 4, and r1c5 cannot be 3, 4, 5, 6, 7, 8 or 9."
    );
    expect(HiddenTriple, "r1:1=15 r1:2=59 r1:3=19", "11,15,19-456789");
    expect(HiddenQuad, "r1:1=12 r1:2=25 r1:3=59 r1:4=19", "11,12,15,19-56789");
}

#[test]
fn fish() {
    let text = expect(XWing, "r1:4=27 r5:4=27", "22,32,42,62,72,82,92,27,37,47,67,77,87,97-4");
    assert!(text.starts_with("In rows 1 and 5, the digit 4 can only go in columns 2 and 7."));
    let targets = "12,13,15,16,18,19,42,43,45,46,48,49,72,73,75,76,78,79-4";
    expect(Swordfish, "c1:4=14 c4:4=47 c7:4=17", targets);
    let targets = "31,51,61,81,91,34,54,64,84,94,37,57,67,87,97,38,58,68,88,98-4";
    expect(Jellyfish, "r1:4=14 r2:4=18 r4:4=47 r7:4=78", targets);
}

#[test]
fn finned_fish() {
    assert_eq!(
        expect(FinnedXWing, "r1:4=27 r5:4=278", "47,67-4"),
        "In rows 1 and 5, the digit 4 can only go in columns 2 and 7, or in the fin at r5c8. Either \
         the fin is 4, or 4 is used up in the crossing lines. Either way, r4c7 and r6c7 cannot be 4."
    );
    expect(FinnedSwordfish, "r1:4=147 r4:4=147 r7:4=14789", "87,97-4");
    expect(FinnedJellyfish, "r1:4=1247 r2:4=1247 r4:4=1247 r7:4=12478", "87,97-4");
}

#[test]
fn skyscraper_kite_and_colouring() {
    expect(Skyscraper, "r1:4=17 r5:4=18", "28,38,47,67-4");
    assert_eq!(
        expect(Kite, "r1:4=27 c1:4=38", "87-4"),
        "The 4 of row 1 is in r1c7 or r1c2, and that of column 1 is in r3c1 or r8c1. As r1c2 and \
         r3c1 share box 1, they cannot both be 4, so r1c7 or r8c1 is. Either way, r8c7 cannot be 4."
    );
    expect(Colouring, "r1:4=15 c5:4=15 r5:4=52", "22,32,41,61-4");
    // r1c1 and r2c2 get one colour, with r5c5.
    expect(Colouring, "r1:4=15 c5:4=15 r5:4=52 c2:4=25", "11,22,55-4");
}

#[test]
fn wings() {
    assert_eq!(
        expect(XyWing, "11=12 15=13 51=23", "55-3"),
        "r1c1 is 1 or 2. If it is 1, then r1c5 is 3; if it is 2, then r5c1 is 3. \
         Either way, r5c5 cannot be 3."
    );
    expect(XyzWing, "11=123 15=13 22=23", "12,13-3");
    expect(WWing, "11=12 55=12 r9:1=15", "15,51-2");
}

const RECTANGLE: &str = "11=12 14=12 21=12";

#[test]
fn unique_rectangles() {
    expect(UniqueRectangle, RECTANGLE, "24-12");
    expect(
        UniqueRectangle,
        "11=12 21=12 14=123 24=123",
        "15,16,25,26,34,35,36,44,54,64,74,84,94-3",
    );
    expect(UniqueRectangle, "11=12 21=12 c4:1=12", "14,24-2");
    expect(UniqueRectangle, "11=12 r2:1=14 c4:1=12", "24-2");
    expect_in(killer(&[(8, "11 21 31")]), UniqueRectangle, RECTANGLE, "24-12");
}

#[test]
fn no_rectangle_where_the_digits_cannot_swap() {
    let changed = |change: fn(&mut Layout)| {
        let mut layout = Layout::new(9);
        change(&mut layout);
        position(layout, RECTANGLE)
    };
    let mut given = [0; 81];
    given[cell("11")] = 1;
    let barred = [
        changed(|layout| layout.diagonals = true),
        changed(|layout| layout.houses = vec![vec![[0, 0], [8, 8]]]),
        changed(|layout| *layout = killer(&[(6, "11 12")])),
        changed(|_| ()).with_givens(&given).unwrap(),
        position(Layout::new(9), "11=12 14=12 41=12"),
        position(Layout::new(9), "11=12 14=12 21=12 24=134"),
    ];
    for puzzle in &barred {
        assert_eq!(step(UniqueRectangle, puzzle, Solutions::vouched_unique()), None);
    }
    let open = changed(|_| ());
    assert_eq!(step(UniqueRectangle, &open, Solutions::of(&open, &()).unwrap().unwrap()), None);
}

#[test]
fn chains() {
    assert_eq!(
        expect(Chain, "11=12 15=23 55=34 59=14", "19,51-1"),
        "If r1c1 is not 1, then r1c1 is 2 (its only other candidate). Then r1c5 is not 2, so r1c5 \
         is 3 (its only other candidate). Then r5c5 is not 3, so r5c5 is 4 (its only other \
         candidate). Then r5c9 is not 4, so r5c9 is 1 (its only other candidate). So either r1c1 \
         is 1, or r5c9 is 1. Either way, r1c9 and r5c1 cannot be 1."
    );
    // A longer chain that is met first gives way to a shorter one.
    expect(Chain, "11=12 15=23 55=34 59=14 r7:9=27 c1:9=48", "47-9");
    // The empty rectangle.
    expect(GroupedChain, "b1:4=12347 c5:4=16", "61-4");
    // ALS-XZ: r1c1 and the set of r1c5, r4c5 and r5c5 cannot both have 1, so one of them has 2.
    expect(AlmostLockedChain, "11=12 15=134 45=34 55=234", "51-2");
}

#[test]
fn sums() {
    assert_eq!(
        expect_in(killer(&[(7, "11 12 13")]), CageSum, "", "11,12,13-356789"),
        "The 7 cage at r1c1 needs 7 from its three empty cells, and only 1+2+4 fits their \
         candidates. However the digits are arranged, r1c1, r1c2 and r1c3 cannot be 3, 5, 6, 7, 8 or 9."
    );
    expect_in(killer(&[(10, "11 12")]), CageSum, "11=125", "11-5 12-1234567");
    expect_in(
        killer(&[(8, "11 12 13")]),
        LockedCageDigit,
        "",
        "14,15,16,17,18,19,21,22,23,31,32,33-1",
    );
    let innie = killer(&[(20, "11 12 13 14"), (18, "15 16 17 18")]);
    assert_eq!(
        expect_in(innie, InniesAndOuties, "", "19=7"),
        "The digits of row 1 add up to 45, and two cages with a total of 38 cover the same cells, \
         but for r1c9. So r1c9 = 7."
    );
    expect_in(
        killer(&[(20, "11 12 13 14"), (28, "15 16 17 18 19 29")]),
        InniesAndOuties,
        "",
        "29=3",
    );
    let both = killer(&[(20, "11 12 13 14"), (18, "15 16 17 18 28")]);
    let text = expect_in(both, InniesAndOuties, "", "19-1234567 28-3456789");
    assert!(text.contains("with r2c8 in place of r1c9. So r1c9 = r2c8 + 7."), "{text}");
}

#[test]
fn last_resorts_say_what_they_are() {
    let text = expect(ForcingChain, "11=12 15=13 19=13", "11-1");
    assert_eq!(
        text,
        "No pattern was found, so this is a forcing chain, found by trial. Suppose that r1c1 is 1. \
         Then r1c5 is 3 (its last candidate), and r1c9 has no candidate left. So r1c1 cannot be 1."
    );
    let puzzle = position(Layout::new(9), "11=12 15=13 19=13");
    let split = step(CaseSplit, &puzzle, Solutions::of(&puzzle, &()).unwrap().unwrap()).unwrap();
    assert_eq!(split.place, [Candidate { cell: 0, digit: 2 }]);
    assert!(split.text.contains("case split"));
}
