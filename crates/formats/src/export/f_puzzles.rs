//! The object of f-puzzles, which SudokuPad opens too.

use lexidoku_core::digits::{digits, every_digit};
use lexidoku_core::drawing::{self, CELL, Figure, Fill, Mark, Point};
use lexidoku_core::rules::{self, Axis, Form};
use lexidoku_core::{Layout, Place, Puzzle, Rule};
use serde_json::{Value, json};

use super::{block_ids, direction, is_straight, share_an_edge};
use crate::{Caption, Note, rules_text};

/// Items for the lists under some keys, or flags.
type Items = Vec<(&'static str, Value)>;

/// How the object holds a rule as data.
enum Data {
    /// The programs draw it themselves.
    Native(Items),
    /// Only user scripts know it, by this name, so it comes with a drawing.
    Scripted(&'static str, Items),
}

/// The error names what can be neither held nor put in words.
pub(super) fn write(puzzle: &Puzzle, caption: &Caption) -> Result<(Value, Option<Note>), String> {
    let size = puzzle.size();
    let mut object = json!({ "size": size, "grid": grid(puzzle) });
    let (mut items, mut in_words) = (Items::new(), Vec::new());
    if puzzle.layout().diagonals {
        items.extend([("diagonal+", json!(true)), ("diagonal-", json!(true))]);
    }
    for (index, (rule, number)) in
        puzzle.rules().iter().zip(rules::numbers(puzzle.rules())).enumerate()
    {
        match data(rule, puzzle) {
            Some(Data::Native(own)) => items.extend(own),
            Some(Data::Scripted(name, own)) => {
                let flagged = |(key, mut drawing): (_, Value)| {
                    drawing["fromConstraint"] = name.into();
                    (key, drawing)
                };
                items
                    .extend(own.into_iter().chain(drawings(rule, number).into_iter().map(flagged)));
            }
            None if has_automaton(rule) => return Err(puzzle.describe_rule(index)),
            None => {
                items.extend(drawings(rule, number));
                in_words.push(format!("- {}", rule.in_full(size)));
            }
        }
    }
    for (key, item) in items {
        match &mut object[key] {
            slot if item.is_boolean() => *slot = item,
            Value::Array(list) => list.push(item),
            slot => *slot = json!([item]),
        }
    }
    let note = (!in_words.is_empty()).then_some(Note::OnlyInWords(in_words.len()));
    let is_new =
        |line: &String| caption.description.as_ref().is_none_or(|text| !text.contains(line));
    let lines = caption
        .description
        .iter()
        .cloned()
        .chain(rules_text(puzzle).into_iter().chain(in_words).filter(is_new));
    object["ruleset"] = lines.collect::<Vec<_>>().join("\n").into();
    for (key, text) in [("title", &caption.title), ("author", &caption.author)] {
        text.iter().for_each(|text| object[key] = text.as_str().into());
    }
    Ok((object, note))
}

fn has_automaton(rule: &Rule) -> bool {
    match rule {
        Rule::Pattern(pattern) => pattern.automaton.is_some(),
        Rule::AnyOf(choice) => choice.options.iter().flatten().any(has_automaton),
        _ => false,
    }
}

fn grid(puzzle: &Puzzle) -> Value {
    let (size, ids) = (puzzle.size(), block_ids(puzzle));
    let cell = |cell: usize| {
        let mut object = match (puzzle.givens()[cell], puzzle.allowed(cell)) {
            (0, marks) if marks == every_digit(size) => json!({}),
            // The programs take an empty list for no marks at all.
            (0, 0) => json!({ "givenPencilMarks": [1], "centerPencilMarks": [2] }),
            (0, marks) => json!({ "givenPencilMarks": digits(marks).collect::<Vec<_>>() }),
            (digit, _) => json!({ "value": digit, "given": true }),
        };
        if puzzle.layout().blocks != Layout::new(size).blocks {
            object["region"] = json!(ids.as_ref().map(|ids| ids[cell]));
        }
        object
    };
    (0..size).map(|row| (row * size..(row + 1) * size).map(cell).collect::<Value>()).collect()
}

/// The name of the cell, or the place in the margin, that a point lies in.
fn name_at([x, y]: Point) -> String {
    format!("R{}C{}", y.div_euclid(CELL) + 1, x.div_euclid(CELL) + 1)
}

fn names(cells: &[Place]) -> Vec<String> {
    cells.iter().map(|&cell| name_at(drawing::centre(cell))).collect()
}

fn data(rule: &Rule, puzzle: &Puzzle) -> Option<Data> {
    let (size, places) = (puzzle.size(), rule.places());
    let cells = names(&places);
    let native = |key, item| Data::Native(vec![(key, item)]);
    let line = |name, key| Data::Scripted(name, vec![(key, json!({ "lines": [cells] }))]);
    let each =
        |key| Data::Native(cells.iter().map(|cell| (key, json!({ "cell": cell }))).collect());
    let valued = |value: String| json!({ "cells": cells, "value": value });
    let dot = |key, value: Option<u32>| {
        native(key, value.map_or(json!({ "cells": cells }), |value| valued(value.to_string())))
    };
    let outside = |value: u32, [down, right]: [isize; 2]| {
        let [x, y] = drawing::centre(places[0]);
        json!({ "cell": name_at([x - CELL * right as i32, y - CELL * down as i32]), "value": value.to_string() })
    };
    let straight =
        |value| Some(outside(value, direction(&places).filter(|_| is_straight(&places))?));
    let dots = || {
        puzzle.rules().iter().filter(|dot| {
            matches!(dot, Rule::Difference(_) | Rule::Ratio(_)) && share_an_edge(&dot.places())
        })
    };
    Some(match rule {
        _ if rule.form() == Form::Edge && !share_an_edge(&places) => return None,
        Rule::ExtraHouse(_) => native(
            if cells.len() == size { "extraregion" } else { "killercage" },
            json!({ "cells": cells }),
        ),
        Rule::Cage(it) if it.sum > 0 => native("killercage", valued(it.sum.to_string())),
        Rule::Thermometer(it) if it.slow => line("Slow Thermometer", "slowthermometer"),
        Rule::Thermometer(_) => native("thermometer", json!({ "lines": [cells] })),
        Rule::Whisper(it) => {
            let mut item = json!({ "lines": [cells] });
            it.difference.iter().for_each(|least| item["value"] = least.to_string().into());
            Data::Scripted("German Whispers", vec![("whispers", item)])
        }
        Rule::Renban(_) => line("Renban", "renban"),
        Rule::Nabner(_) => line("Nabner", "nabner"),
        Rule::Palindrome(_) => native("palindrome", json!({ "lines": [cells] })),
        Rule::Between(_) => native("betweenline", json!({ "lines": [cells] })),
        Rule::Lockout(it) if it.least_difference(size) as usize == size / 2 => {
            line("Lockout", "lockout")
        }
        Rule::RegionSum(_) => line("Region Sum Line", "regionsumline"),
        Rule::Entropic(_) => line("Entropic Line", "entropicline"),
        Rule::Modular(it) if it.period() == 3 => line("Modular Line", "modularline"),
        Rule::Zipper(_) => line("Zipper Line", "zipperline"),
        Rule::DoubleArrow(_) => line("Double Arrow", "doublearrow"),
        Rule::Arrow(it) if it.head.is_sorted() => {
            let [row, column] = it.cells[0];
            let start = it
                .head
                .iter()
                .min_by_key(|head| head[0].abs_diff(row) + head[1].abs_diff(column))?;
            native(
                "arrow",
                json!({ "cells": names(&it.head), "lines": [names(&[&[*start], &it.cells[..]].concat())] }),
            )
        }
        Rule::Difference(it) => dot("difference", it.value),
        Rule::Ratio(it) => dot("ratio", it.value),
        Rule::Xv(_) => native("xv", valued(rule.noun().into())),
        Rule::Odd(_) | Rule::Even(_) | Rule::Minimum(_) | Rule::Maximum(_) => each(rule.kind()),
        Rule::Index(it) if it.of == Axis::Row => {
            Data::Scripted("Row Indexer", vec![("rowindexer", json!({ "cells": cells }))])
        }
        Rule::Index(_) => {
            Data::Scripted("Column Indexer", vec![("columnindexer", json!({ "cells": cells }))])
        }
        Rule::Contains(it) if it.is_quadruple() => {
            native("quadruple", json!({ "cells": cells, "values": it.digits }))
        }
        Rule::Clones(it) => {
            let item = |group: &Vec<Place>| {
                ("clone", json!({ "cells": names(&it.groups[0]), "cloneCells": names(group) }))
            };
            Data::Native(it.groups[1..].iter().map(item).collect())
        }
        Rule::LittleKiller(it) if !is_straight(&places) => {
            // A diagonal of one cell cuts across a corner.
            let across =
                [if places[0][1] == 0 { -1 } else { 1 }, if places[0][0] == 0 { 1 } else { -1 }];
            let step = direction(&places).unwrap_or(across);
            let mut item = outside(it.value, step);
            item["cells"] = json!(cells);
            item["direction"] =
                [if step[0] > 0 { "D" } else { "U" }, if step[1] > 0 { "R" } else { "L" }]
                    .concat()
                    .into();
            native("littlekillersum", item)
        }
        Rule::Sandwich(it) => native("sandwichsum", straight(it.value)?),
        Rule::XSum(it) => Data::Scripted("X Sum", vec![("xsum", straight(it.value)?)]),
        Rule::Skyscraper(it) => {
            Data::Scripted("Skyscraper", vec![("skyscraper", straight(it.value)?)])
        }
        Rule::NumberedRoom(it) => {
            Data::Scripted("Numbered Room", vec![("numberedroom", straight(it.value)?)])
        }
        Rule::AntiKnight(_) => native("antiknight", json!(true)),
        Rule::AntiKing(_) => native("antiking", json!(true)),
        // There this rule gives way to dots.
        Rule::NonConsecutive(_) if dots().next().is_none() => native("nonconsecutive", json!(true)),
        Rule::NegativeKropki(it) => {
            // There a negative rule bars the ratios in use, or else 2.
            let ratios = dots().filter_map(|dot| {
                if let Rule::Ratio(dot) = dot { Some(dot.amount()) } else { None }
            });
            let in_use =
                Some(ratios.collect::<Vec<_>>()).filter(|all| !all.is_empty()).unwrap_or(vec![2]);
            let [differences, ratios] = it.barred();
            let are_in_use = ratios.iter().all(|it| in_use.contains(it))
                && in_use.iter().all(|it| ratios.contains(it));
            let is_held = match ratios {
                [] => !differences.is_empty() && dots().next().is_some(),
                _ => are_in_use,
            };
            if !is_held || differences.iter().any(|&it| it != 1) {
                return None;
            }
            let flags = [
                (differences, ("nonconsecutive", json!(true))),
                (ratios, ("negative", json!("ratio"))),
            ];
            Data::Native(
                flags.into_iter().filter(|flag| !flag.0.is_empty()).map(|flag| flag.1).collect(),
            )
        }
        Rule::NegativeXv(_) => native("negative", json!("xv")),
        _ => return None,
    })
}

fn drawings(rule: &Rule, number: usize) -> Items {
    if let Rule::GreaterThan(it) = rule
        && share_an_edge(&it.cells)
    {
        let [down, right] = direction(&it.cells).unwrap_or_default();
        let angle = if right < 0 { 180 } else { 90 * down };
        return vec![(
            "text",
            json!({ "cells": names(&it.cells), "value": ">", "fontC": "#000000", "size": 0.6, "angle": angle }),
        )];
    }
    rule.marks(number).iter().filter_map(drawing).collect()
}

/// The programs place a drawing at the middle of some cells, so a fine detail has no place.
fn drawing(mark: &Mark) -> Option<(&'static str, Value)> {
    let [_, shade] = mark.ink.name_and_shade();
    let colour = if mark.is_faint { format!("{shade}66") } else { shade.into() };
    let in_cells = |length: i32| f64::from(length) / f64::from(CELL);
    let around = |[x, y]: Point| {
        let mut cells: Vec<_> = [[-1, -1], [-1, 1], [1, -1], [1, 1]]
            .map(|[right, down]| name_at([x + right, y + down]))
            .into();
        cells.sort_unstable();
        cells.dedup();
        (x % (CELL / 2) == 0 && y % (CELL / 2) == 0).then_some(cells)
    };
    let shape = |cells: Vec<String>, [width, height]: [i32; 2], angle: i32| {
        let (inside, edge) = match mark.fill {
            Fill::Ink => (colour.as_str(), "#FFFFFF00"),
            Fill::Paper => ("#FFFFFF", colour.as_str()),
            Fill::None => ("#FFFFFF00", colour.as_str()),
        };
        json!({ "cells": cells, "baseC": inside, "outlineC": edge, "fontC": "#000000", "width": in_cells(width), "height": in_cells(height), "angle": angle })
    };
    Some(match &mark.figure {
        Figure::Line(points) => {
            let mut cells: Vec<_> = points.iter().copied().map(name_at).collect();
            cells.dedup();
            let is_arrowhead = points
                .windows(2)
                .any(|two| two[0][0].abs_diff(two[1][0]).max(two[0][1].abs_diff(two[1][1])) < 20);
            (cells.len() > 1 && !is_arrowhead).then(|| ("line", json!({ "lines": [cells], "outlineC": colour, "width": in_cells(mark.width).max(0.08) })))?
        }
        Figure::Pill { ends: [from, to], radius } => {
            let span = [0, 1].map(|axis| (from[axis] - to[axis]).abs() + 2 * radius);
            ("circle", shape(around([0, 1].map(|axis| from[axis].midpoint(to[axis])))?, span, 0))
        }
        Figure::Square { centre, side, is_diamond } => {
            ("rectangle", shape(around(*centre)?, [*side; 2], if *is_diamond { 45 } else { 0 }))
        }
        Figure::Outline(cells, label) => (
            "cage",
            json!({ "cells": names(cells), "value": label, "outlineC": colour, "fontC": colour }),
        ),
        Figure::Text(text, centre, height) => (
            "text",
            json!({ "cells": around(*centre)?, "value": text, "fontC": colour, "size": 1.25 * in_cells(*height) }),
        ),
    })
}
