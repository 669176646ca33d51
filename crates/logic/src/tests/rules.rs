//! The words for rules other than houses and cages.

use lexidoku_core::rules::{AntiKnight, Arrow, Renban, Thermometer};
use lexidoku_core::{Layout, Place, Puzzle, Rule};

use crate::generate::{GenerateError, Generator, Request};
use crate::{Hint, Technique, explain, hint, mistakes};

fn thermometer(cells: &[Place], slow: bool) -> Rule {
    Thermometer { cells: cells.into(), slow }.into()
}

/// A 9x9 grid with one rule, and digits at some cells.
fn puzzle(rule: Rule, digits: &[(usize, u8)]) -> Puzzle {
    let empty = Puzzle::empty(Layout::new(9).with_rules([rule])).unwrap();
    empty.with_givens(&grid(digits)).unwrap()
}

fn grid(digits: &[(usize, u8)]) -> [u8; 81] {
    let mut grid = [0; 81];
    digits.iter().for_each(|&(cell, digit)| grid[cell] = digit);
    grid
}

fn first_step(puzzle: &Puzzle) -> String {
    match hint(puzzle, &[], &[], &()).unwrap() {
        Hint::Step(step) => step.text,
        other => panic!("{other:?}"),
    }
}

#[test]
fn a_whole_line_takes_one_step() {
    assert_eq!(
        first_step(&puzzle(thermometer(&[[0, 0], [0, 1], [1, 2], [2, 3]], false), &[])),
        "The thermometer from r1c1 needs three digits above r1c1, so it is at most 6, and likewise \
         along it. Of the candidates, that leaves 1 to 6 in r1c1; 2 to 7 in r1c2; 3 to 8 in r2c3; \
         and 4 to 9 in r3c4."
    );
}

#[test]
fn a_step_names_only_what_it_rests_on() {
    let line = thermometer(&[[0, 0], [3, 3], [6, 6]], true);
    assert_eq!(
        first_step(&puzzle(line, &[(0, 1), (30, 3)])),
        "By the slow thermometer from r1c1, digits never fall from the bulb on. Here r4c4 \
         is 3. So r7c7 cannot be 1 or 2."
    );
    assert_eq!(
        first_step(&puzzle(thermometer(&[[0, 0], [0, 1]], true), &[])),
        "By the slow thermometer from r1c1, digits never fall from the bulb on. Here r1c1 \
         and r1c2 must differ. So r1c1 cannot be 9, and r1c2 cannot be 1."
    );
}

#[test]
fn digits_in_one_box_make_an_arrow_longer() {
    let arrow = Arrow { head: vec![[0, 0]], cells: vec![[0, 1], [1, 1], [2, 1]] };
    let steps = explain(&puzzle(arrow.into(), &[]), &()).unwrap().steps;
    let step = steps.iter().find(|step| step.technique == Technique::RuleCases).unwrap();
    assert_eq!(
        step.text,
        "By the arrow from r1c1, its digits add up to the one in its circle. Here cells that see \
         each other differ. Trying each way to fill r1c1, r1c2, r2c2 and r3c2 shows that r1c1 \
         cannot be 3, 4 or 5, and r1c2, r2c2 and r3c2 cannot be 7."
    );
}

#[test]
fn a_run_of_five_holds_a_five() {
    let renban = Renban { cells: (0..5).map(|column| [0, column]).collect() };
    assert_eq!(
        first_step(&puzzle(renban.into(), &[])),
        "By the renban from r1c1, the digits form an unbroken run, in any order. Here cells that \
         see each other differ. Each way to fill r1c1, r1c2, r1c3, r1c4 and r1c5 puts 5 in sight \
         of r1c6, r1c7, r1c8 and r1c9, so r1c6, r1c7, r1c8 and r1c9 cannot be 5."
    );
}

#[test]
fn a_single_says_what_a_knight_rules_out() {
    let digits = [(0, 1), (1, 2), (3, 3), (4, 4), (5, 5), (6, 6), (47, 7), (13, 8)];
    assert_eq!(
        first_step(&puzzle(AntiKnight {}.into(), &digits)),
        "Every digit but 9 is already in row 1, column 3 or box 1, or ruled out by the anti-knight \
         rule (the 8 in r2c5), so row 1, column 3 is 9."
    );
}

#[test]
fn a_mistake_names_the_rule_that_it_breaks() {
    let text = |rule, entry| {
        let found = mistakes(&puzzle(rule, &[(2, 5)]), &grid(&[(13, entry)]), &[], &());
        found.unwrap().unwrap().remove(0).text
    };
    assert_eq!(
        text(AntiKnight {}.into(), 5),
        "The 5 in row 2, column 5 is wrong: by the anti-knight rule, it must differ from row 1, \
         column 3."
    );
    assert_eq!(
        text(thermometer(&[[0, 2], [1, 4]], true), 4),
        "The 4 in row 2, column 5 is wrong: the slow thermometer from r1c3 does not allow 5 at row \
         1, column 3 with 4 at row 2, column 5."
    );
}

#[test]
fn random_regions_are_refused_with_a_constraint() {
    let mut request =
        Request::new(Layout::new(6).with_rules([thermometer(&[[0, 0], [1, 1]], true)]));
    request.jigsaw = true;
    let expected = GenerateError::JigsawWithRule("the slow thermometer from r1c1".into());
    assert_eq!(Generator::new(request).err(), Some(expected));
}
