//! The keys under which f-puzzles and its user scripts state rules: a line for each.

use lexidoku_core::rules::*;
use lexidoku_core::{Layout, Place};

use crate::error::ReadError;
use crate::read::draft::{Draft, unsupported};
use crate::read::extra::Extra;
use crate::read::file;
use crate::read::sites::shapes::{self, STRAIGHT, Spot, opened};
use crate::read::value::Node;
use crate::text::quote;

/// Where each item of a key has its cells, and the rule that they make with its `value`.
#[derive(Clone, Copy)]
enum Shape {
    Lines(fn(Vec<Place>, Option<u32>) -> Rule),
    Cells(fn(Vec<Place>, Option<u32>) -> Rule),
    /// A rule for each cell.
    Marks(fn(Vec<Place>) -> Rule),
    /// In the margin. Without a value it is only a drawing.
    Outside(fn(Vec<Place>, u32) -> Rule),
    Xv,
    Arrow,
    Quadruple,
    Clone,
}

const NATIVE: &[(&str, Shape)] = &[
    ("killercage", Shape::Cells(|cells, sum| shapes::cage(sum.unwrap_or(0), cells))),
    ("extraregion", Shape::Cells(|cells, _| ExtraHouse { cells }.into())),
    ("thermometer", Shape::Lines(|cells, _| Thermometer { cells, slow: false }.into())),
    ("palindrome", Shape::Lines(|cells, _| Palindrome { cells }.into())),
    ("betweenline", Shape::Lines(|cells, _| Between { cells }.into())),
    ("difference", Shape::Cells(|cells, value| Difference { cells, value }.into())),
    ("ratio", Shape::Cells(|cells, value| Ratio { cells, value }.into())),
    ("odd", Shape::Marks(|cells| Odd { cells }.into())),
    ("even", Shape::Marks(|cells| Even { cells }.into())),
    ("minimum", Shape::Marks(|cells| Minimum { cells }.into())),
    ("maximum", Shape::Marks(|cells| Maximum { cells }.into())),
    ("littlekillersum", Shape::Outside(|cells, value| LittleKiller { cells, value }.into())),
    ("sandwichsum", Shape::Outside(|cells, value| Sandwich { cells, value }.into())),
    ("xv", Shape::Xv),
    ("arrow", Shape::Arrow),
    ("quadruple", Shape::Quadruple),
    ("clone", Shape::Clone),
];

/// These come twice: as data, and as a drawing.
const FROM_SCRIPTS: &[(&str, Shape)] = &[
    ("slowthermometer", Shape::Lines(|cells, _| Thermometer { cells, slow: true }.into())),
    ("whispers", Shape::Lines(|cells, difference| Whisper { cells, difference }.into())),
    ("renban", Shape::Lines(|cells, _| Renban { cells: opened(cells) }.into())),
    ("nabner", Shape::Lines(|cells, _| Nabner { cells: opened(cells) }.into())),
    ("lockout", Shape::Lines(|cells, difference| Lockout { cells, difference }.into())),
    ("regionsumline", Shape::Lines(|cells, _| RegionSum { cells }.into())),
    ("entropicline", Shape::Lines(|cells, _| Entropic { cells }.into())),
    ("modularline", Shape::Lines(|cells, modulus| Modular { cells, modulus }.into())),
    ("zipperline", Shape::Lines(|cells, _| Zipper { cells }.into())),
    ("doublearrow", Shape::Lines(|cells, _| DoubleArrow { cells }.into())),
    ("rowindexer", Shape::Marks(|cells| Index { cells, of: Axis::Row }.into())),
    ("columnindexer", Shape::Marks(|cells| Index { cells, of: Axis::Column }.into())),
    ("xsum", Shape::Outside(|cells, value| XSum { cells, value }.into())),
    ("skyscraper", Shape::Outside(|cells, value| Skyscraper { cells, value }.into())),
    ("numberedroom", Shape::Outside(|cells, value| NumberedRoom { cells, value }.into())),
];

/// The keys whose items may have a `value`, besides the outside clues.
const VALUED: [&str; 7] =
    ["killercage", "difference", "ratio", "xv", "whispers", "lockout", "modularline"];

/// How a shape looks.
const LOOKS: [&str; 4] = ["outlineC", "fontC", "baseC", "width"];

pub(super) fn is_from_script(key: &str) -> bool {
    FROM_SCRIPTS.iter().any(|known| known.0 == key)
}

/// Adds the rules under a key, and tells whether it is one that has any.
pub(super) fn take(
    key: &str,
    member: &Node,
    layout: &mut Layout,
    draft: &mut Draft,
) -> Result<bool, ReadError> {
    let size = layout.size;
    if let Some(&(_, shape)) = NATIVE.iter().chain(FROM_SCRIPTS).find(|known| known.0 == key) {
        for item in file::list(member, &quote(key))? {
            let rules = shape.read(item, VALUED.contains(&key), size)?;
            if rules.is_empty() {
                draft.add(Extra::drawing("the clues that have no value"));
            }
            rules.into_iter().for_each(|rule| shapes::add(layout, rule));
        }
        return Ok(true);
    }
    match key {
        "diagonal-" | "diagonal+" => layout.houses.push(shapes::diagonal(key == "diagonal+", size)),
        "disjointgroups" => {
            let groups =
                shapes::disjoint_groups(size).filter(|_| layout.blocks == Layout::new(size).blocks);
            layout.houses.extend(
                groups.ok_or_else(|| member.fault(unsupported("disjointgroups without boxes")))?,
            );
        }
        "negative" | "nonconsecutive" => {}
        _ => return Ok(false),
    }
    Ok(true)
}

/// Adds the negative rules, which depend on the dots: `nonconsecutive` exempts dotted pairs, and
/// a negative `ratio` bars only the ratios in use.
pub(super) fn take_negatives(node: &Node, layout: &mut Layout) -> Result<(), ReadError> {
    let ratio = |rule: &Rule| if let Rule::Ratio(dot) = rule { Some(dot.amount()) } else { None };
    let mut ratios = Vec::new();
    let negatives = node.get(&["negative"]).filter(|all| !all.is_off());
    for negative in negatives.map_or(Ok(&[][..]), |all| file::list(all, "\"negative\""))? {
        match negative.text().unwrap_or_default() {
            "xv" => layout.add(NegativeXv {}),
            "ratio" => {
                ratios = layout.rules.iter().filter_map(ratio).collect();
                ratios.extend(ratios.is_empty().then_some(2));
                ratios.sort_unstable();
                ratios.dedup();
            }
            "foglight" => {}
            other => return Err(negative.fault(unsupported(&format!("negative {other}")))),
        }
    }
    let is_non_consecutive = node.get(&["nonconsecutive"]).is_some_and(|flag| !flag.is_off());
    let has_dots =
        layout.rules.iter().any(|rule| matches!(rule, Rule::Difference(_) | Rule::Ratio(_)));
    if !ratios.is_empty() || is_non_consecutive && has_dots {
        let differences = (!is_non_consecutive).then(Vec::new);
        layout.add(NegativeKropki { differences, ratios: Some(ratios).filter(|all| *all != [2]) });
    } else if is_non_consecutive {
        layout.add(NonConsecutive {});
    }
    Ok(())
}

impl Shape {
    fn keys(self) -> &'static [&'static str] {
        match self {
            Self::Lines(_) => &["lines"],
            Self::Cells(_) | Self::Xv => &["cells"],
            Self::Marks(_) => &["cell", "cells"],
            Self::Outside(_) => &["cell", "cells", "direction", "value"],
            Self::Arrow => &["cells", "lines"],
            Self::Quadruple => &["cells", "values"],
            Self::Clone => &["cells", "cloneCells"],
        }
    }

    fn read(self, item: &Node, has_value: bool, size: usize) -> Result<Vec<Rule>, ReadError> {
        let is_known = |key: &str| {
            self.keys().contains(&key) || LOOKS.contains(&key) || has_value && key == "value"
        };
        if let Some((key, member)) = item.members().find(|(key, _)| !is_known(key)) {
            return Err(file::unknown_key(key, member));
        }
        let cells = |key| item.get(&[key]).map_or(Ok(Vec::new()), places);
        let lines = || -> Result<Vec<_>, _> {
            file::list(item.get(&["lines"]).unwrap_or(item), "\"lines\"")?
                .iter()
                .map(places)
                .collect()
        };
        let stated = item.get(&["value"]).filter(|value| !value.is_off());
        let value = || stated.map(number).transpose();
        Ok(match self {
            Self::Lines(rule) => {
                let value = value()?;
                lines()?.into_iter().map(|line| rule(line, value)).collect()
            }
            Self::Cells(rule) => vec![rule(cells("cells")?, value()?)],
            Self::Marks(rule) => [cells("cell")?, cells("cells")?]
                .concat()
                .into_iter()
                .map(|cell| rule(vec![cell]))
                .collect(),
            Self::Outside(rule) => {
                let clue = spot(item.get(&["cell"]).unwrap_or(item))?;
                let steps: &[Spot] = match item.get(&["direction"]).and_then(Node::text) {
                    None => &STRAIGHT,
                    Some("DR") => &[[1, 1]],
                    Some("DL") => &[[1, -1]],
                    Some("UR") => &[[-1, 1]],
                    Some("UL") => &[[-1, -1]],
                    Some(other) => {
                        return Err(item.fault(format!(
                            "the direction {} is not UL, UR, DL or DR",
                            quote(other)
                        )));
                    }
                };
                Vec::from_iter(
                    value()?.map(|value| rule(shapes::seen_from(clue, steps, size), value)),
                )
            }
            Self::Xv => match stated.and_then(Node::text) {
                Some("X" | "x") => vec![Xv { cells: cells("cells")?, value: 10 }.into()],
                Some("V" | "v") => vec![Xv { cells: cells("cells")?, value: 5 }.into()],
                Some(other) => {
                    return Err(item.fault(format!("{} is neither X nor V", quote(other))));
                }
                None => Vec::new(),
            },
            Self::Arrow => {
                let head = cells("cells")?;
                lines()?
                    .iter()
                    .filter(|line| line.len() > 1)
                    .map(|line| shapes::arrow(head.clone(), line))
                    .collect()
            }
            Self::Quadruple => {
                let digits = item.get(&["values"]).map_or(&[][..], Node::items).iter().map(number);
                let rule = Contains {
                    cells: cells("cells")?,
                    digits: digits.collect::<Result<_, _>>()?,
                    exact: false,
                };
                Vec::from_iter((!rule.digits.is_empty()).then(|| rule.into()))
            }
            Self::Clone => {
                vec![Clones { groups: vec![cells("cells")?, cells("cloneCells")?] }.into()]
            }
        })
    }
}

fn number(node: &Node) -> Result<u32, ReadError> {
    let text = node.text().unwrap_or_default();
    text.trim()
        .parse()
        .map_err(|_| node.fault(format!("the clue {} is not a whole number", quote(text))))
}

/// A cell such as `R1C2`, or a place in the margin such as `R0C2`.
fn spot(cell: &Node) -> Result<Spot, ReadError> {
    let read = || {
        let (row, column) = cell.text()?.strip_prefix(['R', 'r'])?.split_once(['C', 'c'])?;
        let line = |text: &str| Some(isize::from(text.parse::<u8>().ok()?) - 1);
        Some([line(row)?, line(column)?])
    };
    read().ok_or_else(|| cell.fault("a cell must be named as R1C2 is"))
}

/// One cell, or a list of them. The core names those that lie past the grid.
fn places(cells: &Node) -> Result<Vec<Place>, ReadError> {
    let place = |cell: &Node| {
        shapes::inside(spot(cell)?, usize::MAX)
            .ok_or_else(|| cell.fault(unsupported("cells outside the grid")))
    };
    if cells.text().is_some() {
        Ok(vec![place(cells)?])
    } else {
        cells.items().iter().map(place).collect()
    }
}
