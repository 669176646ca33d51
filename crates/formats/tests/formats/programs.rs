//! The texts and links of ISS, f-puzzles and SudokuMaker, against the puzzle file that each stands for.

use lexidoku_formats::{Caption, Note, Reader, Target, export, write_svg};
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::{assert_refused, seeded};

fn read(text: &str) -> lexidoku_formats::Entry {
    Reader::new(text.as_bytes()).ignoring_unread().next().unwrap().unwrap()
}

fn file(rules: &Value) -> String {
    json!({ "size": 4, "rules": rules }).to_string()
}

#[track_caller]
fn assert_means(text: &str, rules: Value) {
    let entry = read(text);
    assert_eq!(entry.puzzle, read(&file(&rules)).puzzle, "{text}");
    assert_eq!(entry.unread().count(), 0, "{:?}", entry.notes);
}

fn f_puzzles(mut keys: Value) -> String {
    keys["size"] = json!(4);
    keys["grid"] = json!(vec![vec![json!({}); 4]; 4]);
    keys.to_string()
}

fn sudoku_maker(rules: Value) -> String {
    let regions = json!({ "type": 1, "regions": [0, 0, 1, 1, 0, 0, 1, 1, 2, 2, 3, 3, 2, 2, 3, 3] });
    let rules = [&[json!({ "type": 0 }), regions][..], rules.as_array().unwrap()].concat();
    let puzzle = json!({ "size": 4, "cells": vec![json!({}); 16], "constraints": rules });
    let object = json!({ "formatVersion": "1.5.0", "puzzle": puzzle }).to_string();
    format!(
        "https://sudokumaker.app/?puzzle={}",
        lz_str::compress_to_encoded_uri_component(&object)
    )
}

#[test]
fn iss_keeps_its_own_defaults() {
    assert_means(
        ".Whisper~R1C1~R1C2.Shape~4x4",
        json!([{ "rule": "whisper", "cells": [[0, 0], [0, 1]], "difference": 5 }]),
    );
    assert_means(
        ".Shape~4x4.Renban~R1C1~R1C2~R2C2~R1C1",
        json!([{ "rule": "renban", "cells": [[0, 0], [0, 1], [1, 1]] }]),
    );
    assert_means(
        "https://sigh.github.io/Interactive-Sudoku-Solver/?q=.Shape~4x4.XSum~R2~3~7",
        json!([
            { "rule": "x-sum", "value": 3, "cells": [[1, 0], [1, 1], [1, 2], [1, 3]] },
            { "rule": "x-sum", "value": 7, "cells": [[1, 3], [1, 2], [1, 1], [1, 0]] },
        ]),
    );
}

#[test]
fn an_iss_dot_binds_every_two_cells_that_share_an_edge() {
    assert_means(
        ".Shape~4x4\r\n.WhiteDot~R1C1~R2C2~R1C2\r\n",
        json!([
            { "rule": "difference", "cells": [[0, 0], [0, 1]] },
            { "rule": "difference", "cells": [[1, 1], [0, 1]] },
        ]),
    );
}

#[test]
fn what_is_out_of_scope_is_refused_by_name() {
    assert_refused(".Shape~4x4.Lunchbox~5~R1C1~R1C2~R1C3", "Lunchbox");
    assert_refused(".Shape~4x6", "oblong");
    assert_refused(".Shape~4x4.Thermo~R1C1~R1C5", "R1C5");
    assert_refused(sudoku_maker(json!([{ "type": 1000, "definition": {} }])), "JavaScript");
}

#[test]
fn an_arrow_of_f_puzzles_does_not_count_its_head() {
    let arrow = json!({ "cells": ["R1C1"], "lines": [["R1C1", "R2C1", "R3C1"]] });
    assert_means(
        &f_puzzles(json!({ "arrow": [arrow], "sandwichsum": [{ "cell": "R5C2", "value": "0" }] })),
        json!([
            { "rule": "arrow", "head": [[0, 0]], "cells": [[1, 0], [2, 0]] },
            { "rule": "sandwich", "value": 0, "cells": [[3, 1], [2, 1], [1, 1], [0, 1]] },
        ]),
    );
}

#[test]
fn a_drawing_is_harmless_only_as_that_of_a_rule() {
    let lines = json!([["R1C1", "R1C2"]]);
    let drawn = json!([{ "lines": lines, "outlineC": "#F067F0", "fromConstraint": "Renban" }]);
    assert_means(
        &f_puzzles(json!({ "renban": [{ "lines": lines }], "line": drawn })),
        json!([{ "rule": "renban", "cells": [[0, 0], [0, 1]] }]),
    );
    let alone = f_puzzles(json!({ "line": [{ "lines": lines, "outlineC": "#F067F0" }] }));
    assert!(Reader::new(alone.as_bytes()).next().unwrap().is_err());
}

#[test]
fn sudoku_maker_numbers_its_edges_and_skips_what_is_disabled() {
    let dots =
        json!({ "type": 200, "clues": [{ "edge": 1, "value": 2 }, { "edge": 6, "value": 2 }] });
    let entry = read(&sudoku_maker(json!([dots, { "type": 13, "disabled": true }])));
    let expected = json!([
        { "rule": "difference", "cells": [[0, 0], [0, 1]], "value": 2 },
        { "rule": "difference", "cells": [[0, 2], [1, 2]], "value": 2 },
    ]);
    assert_eq!(json!(entry.puzzle.rules()), expected);
}

#[test]
fn a_malformed_rule_is_named_with_its_cells() {
    let line = |rule, cells| file(&json!([{ "rule": rule, "cells": cells }]));
    assert_refused(line("whisper", json!([[3, 3], [4, 3]])), "the whisper from r4c4");
    assert_refused(line("whisper", json!([[3, 3], [4, 3]])), "r5c4");
    assert_refused(line("between", json!([[1, 1]])), "the between line from r2c2");
    assert_refused(line("entropic", json!([[0, 0], [0, 1]])), "3");
    assert_refused(line("snake", json!([[0, 0], [0, 1]])), "snake");
}

#[test]
fn rules_past_a_limit_are_refused() {
    let odd = json!({ "rule": "odd", "cells": [[0, 0]] });
    assert_refused(file(&json!(vec![&odd; 4097])), "4096");
    let nested = (0..9).fold(odd, |inner, _| json!({ "rule": "any-of", "options": [[inner]] }));
    assert_refused(file(&json!([nested])), "8 levels");
    let pattern = |regex| file(&json!([{ "rule": "pattern", "cells": [[0, 0]], "regex": regex }]));
    assert_refused(pattern("((1{999}){999}){999}".to_owned()), "4096");
    assert_refused(pattern("1".repeat(2001)), "2000");
    assert_refused(format!(".Shape~4x4{}", ".Or".repeat(5000)), "limit");
}

#[test]
fn a_rule_that_a_target_lacks_is_told_or_refused() {
    let circles = json!([{ "rule": "counting-circles", "cells": [[0, 0], [2, 1]] }]);
    let (link, note) =
        export(Target::SudokuPad, &read(&file(&circles)).puzzle, &Caption::default()).unwrap();
    assert_eq!(note, Some(Note::OnlyInWords(1)));
    assert!(read(&link).description.unwrap().contains("on r1c1, r3c2"));

    let automaton = json!({ "start": [0], "accept": [0], "moves": [[0, 0, 1]] });
    let pattern = json!([{ "rule": "pattern", "cells": [[0, 0]], "automaton": automaton }]);
    let refusal = export(Target::FPuzzles, &read(&file(&pattern)).puzzle, &Caption::default());
    assert!(refusal.unwrap_err().to_string().contains("the pattern from r1c1"));
}

#[test]
fn a_link_to_the_page_reads_back() {
    let puzzle = read(&file(&json!([{ "rule": "anti-king" }, { "rule": "negative-xv" }]))).puzzle;
    let caption = Caption { title: Some("A & B".into()), ..Caption::default() };
    let entry = read(&export(Target::Page("https://example.org/"), &puzzle, &caption).unwrap().0);
    assert_eq!((entry.puzzle, entry.title), (puzzle, caption.title));
}

#[test]
fn a_setters_words_stay_text_in_a_picture() {
    let line =
        json!([{ "rule": "pairs", "cells": [[0, 0], [0, 1]], "allowed": [], "label": "<a>" }]);
    let svg = write_svg(&read(&file(&line)).puzzle, Some("<script>"), None, None);
    assert!(svg.contains("&lt;a&gt;") && !svg.contains("<a>") && !svg.contains("<script"), "{svg}");
}

/// Statements of ISS with arguments of any kind, most of them wrong.
fn iss_scraps() -> impl Strategy<Value = String> {
    let names = "Arrow PillArrow Cage Sum Or And End Pair NFA Regex Quad Sandwich LittleKiller \
        Replicate Lockout Modular SameValues EqualSum ContainExact Indexing Jigsaw Given XSum";
    let arguments =
        "R1C1 R1C2 R2C2 R4C4 R0C0 R1 C4 0 1 2 -1 99999999999 1_2 _ _n AAAA ____ é R1C1_9";
    let pick = |words: &'static str| prop::sample::select(words.split(' ').collect::<Vec<_>>());
    let statement = (pick(names), prop::collection::vec(pick(arguments), 0..6))
        .prop_map(|(name, arguments)| format!(".{}", [&[name], &arguments[..]].concat().join("~")));
    prop::collection::vec(statement, 1..4).prop_map(|all| format!(".Shape~4x4{}", all.concat()))
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn any_iss_text_is_refused_or_makes_a_puzzle_that_can_be_kept(text in iss_scraps()) {
        if let Ok(entry) = Reader::new(text.as_bytes()).ignoring_unread().next().unwrap() {
            let link = lexidoku_formats::write_link(&entry.puzzle);
            prop_assert_eq!(lexidoku_formats::read_link(&link).unwrap(), entry.puzzle);
        }
    }
}
