//! The object of SudokuMaker, whose rules go by number.
//!
//! Cells count from 0 in reading order, corners on a grid one wider, and outside clues on one two wider.

use lexidoku_core::rules::*;
use lexidoku_core::{Blocks, Layout, Place};
use serde::Deserialize;

use super::members;
use super::shapes::{self, STRAIGHT, Spot, opened};
use crate::Note;
use crate::error::ReadError;
use crate::read::draft::{Cell, Draft, unsupported};
use crate::read::extra::Extra;
use crate::read::value::Node;
use crate::read::{file, values};
use crate::text::excerpt;

/// The rules that are known and out of reach.
const REFUSED: [(u32, &str); 4] = [
    (16, "global entropy"),
    (304, "look-and-say cages"),
    (405, "sequence lines"),
    (1000, "custom JavaScript"),
];

/// Keys of a constraint that say only how it looks.
const LOOKS: [&str; 2] = ["name", "style"];

/// Every key that a constraint of any type may have.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase", deny_unknown_fields)]
struct Constraint {
    r#type: u32,
    disabled: bool,
    solver_ignored: bool,
    regions: Vec<i64>,
    cells: Vec<usize>,
    #[serde(alias = "thermometers")]
    lines: Vec<Vec<usize>>,
    #[serde(alias = "cages", alias = "bulbsWithArrows")]
    clues: Vec<Clue>,
    /// Lists of cells for clones, and sets of digits for entropic lines.
    groups: serde_json::Value,
    negative: Vec<u32>,
    #[serde(alias = "overrideNegativeRatios")]
    override_negative_differences: Option<bool>,
    slow: bool,
    min_difference: Option<u32>,
    single_region_totals: bool,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase", deny_unknown_fields)]
struct Clue {
    value: Option<u32>,
    #[serde(alias = "bulbCells")]
    cells: Vec<usize>,
    arrows: Vec<Vec<usize>>,
    #[serde(alias = "edge", alias = "corner", alias = "outerCell")]
    at: u16,
    digits: Vec<u32>,
    diagonal: Option<i32>,
}

pub(super) fn read(puzzle: &Node) -> Result<Draft, ReadError> {
    let cells = puzzle.get(&["cells"]).map_or(&[][..], Node::items);
    let size = size_of(puzzle, cells.len()).map_err(|cause| puzzle.fault(cause))?;
    let mut reading = Reading {
        size,
        layout: Layout::new(size),
        draft: read_cells(cells, size)?,
        barred: [vec![], vec![]],
        insists: [false; 2],
    };
    reading.layout.blocks = Blocks::None;
    for (key, member) in puzzle.members() {
        let text = member.text().unwrap_or_default();
        let outcome = match key {
            "constraints" => member.items().iter().try_for_each(|node| reading.take(node)),
            "name" => members::words("title", text, &mut reading.draft),
            "author" => members::words(key, text, &mut reading.draft),
            "comment" => members::words("rules", text, &mut reading.draft),
            "cells" | "type" | "size" | "width" | "height" | "minDigit" | "maxDigit"
            | "messages" | "id" | "creationTimestamp" | "exportSettings" => Ok(()),
            _ => return Err(file::unknown_key(key, member)),
        };
        outcome.map_err(|cause| member.fault(cause))?;
    }
    reading.finish().map_err(|cause| puzzle.fault(cause))
}

fn size_of(puzzle: &Node, cells: usize) -> Result<usize, String> {
    let size = cells.isqrt();
    let is = |key, wanted, otherwise| {
        puzzle.get(&[key]).map_or(Some(otherwise), Node::number) == Some(wanted)
    };
    let is_custom = puzzle.get(&["type"]).and_then(Node::text) == Some("custom");
    let mut constraints = puzzle.get(&["constraints"]).map_or(&[][..], Node::items).iter();
    let is_sudoku = |it: &Node| {
        it.get(&["type"]).and_then(Node::number) == Some(2003)
            && it.get(&["disabled"]).is_none_or(Node::is_off)
    };
    if size * size != cells
        || !["size", "width", "height"].into_iter().all(|key| is(key, size, size))
    {
        Err(unsupported("an oblong grid"))
    } else if !is("minDigit", 1, 1) || !is("maxDigit", size, if is_custom { 9 } else { size }) {
        Err(unsupported("digits other than 1 to N"))
    } else if is_custom && !constraints.any(is_sudoku) {
        Err(unsupported("digits that repeat in a row"))
    } else {
        values::check_size(size).map(|()| size)
    }
}

/// Only `given` makes a given. The other values are the setter's solution, or part of it.
fn read_cells(cells: &[Node], size: usize) -> Result<Draft, ReadError> {
    let (mut draft, mut solution) = (Draft::default(), Vec::new());
    for cell in cells {
        let value =
            cell.get(&["value"]).and_then(Node::number).filter(|value| (1..=size).contains(value));
        draft.cells.push(match (cell.get(&["given"]).is_some_and(|flag| !flag.is_off()), value) {
            (true, Some(digit)) => Cell::Given(digit as u8),
            (true, None) => return Err(cell.fault(format!("a given is not 1-{size}"))),
            (false, _) => Cell::BLANK,
        });
        solution.extend(value.map(|digit| digit as u8));
    }
    if solution.len() == cells.len() {
        draft.add(Extra::StoredSolution(solution));
    }
    Ok(draft)
}

struct Reading {
    size: usize,
    layout: Layout,
    draft: Draft,
    /// The differences and the ratios that negative rules bar.
    barred: [Vec<u32>; 2],
    /// Whether there are white dots, and black ones, that do not exempt from the other's negative rule.
    insists: [bool; 2],
}

impl Reading {
    fn take(&mut self, node: &Node) -> Result<(), String> {
        let kind =
            node.get(&["type"]).and_then(Node::number).ok_or("a constraint has no \"type\"")?;
        let has = |flag| node.get(&[flag]).is_some_and(|flag| !flag.is_off());
        match kind {
            0 if has("disabled") => self.draft.cells.fill(Cell::BLANK),
            _ if has("disabled") => {}
            // Fog hides clues from a player, but changes none.
            0 | 4000 | 4001 => {}
            2003 if !has("areas") => {}
            2000..=2002 => {
                self.draft.add(Extra::drawing("the lines, cages or symbols drawn on the grid"))
            }
            _ if has("solverIgnored") => {
                self.draft.add(Extra::drawing("the rules that are switched off for the solver"))
            }
            _ => {
                if let Some((_, name)) = REFUSED.iter().find(|known| known.0 as usize == kind) {
                    return Err(unsupported(name));
                }
                let members = node.members().filter(|(key, _)| !LOOKS.contains(key));
                let object: serde_json::Value =
                    members.map(|(key, it)| (key, it.to_json())).collect();
                let fault = |error: serde_json::Error| {
                    format!(
                        "the rule of type {kind} is not read: {}",
                        excerpt(&error.to_string(), 60)
                    )
                };
                for rule in self.rules(&Constraint::deserialize(object).map_err(fault)?)? {
                    shapes::add(&mut self.layout, rule);
                }
            }
        }
        Ok(())
    }

    fn rules(&mut self, it: &Constraint) -> Result<Vec<Rule>, String> {
        let size = self.size;
        let places = |cells: &Vec<usize>| -> Vec<Place> {
            cells.iter().map(|cell| [cell / size, cell % size]).collect()
        };
        let lines =
            |rule: &dyn Fn(Vec<Place>) -> Rule| it.lines.iter().map(places).map(rule).collect();
        let marks = |rule: fn(Vec<Place>) -> Rule| {
            places(&it.cells).into_iter().map(|cell| rule(vec![cell])).collect()
        };
        let valued = || it.clues.iter().filter_map(|clue| Some((clue, clue.value?)));
        let edges = |rule: fn(Vec<Place>, u32) -> Rule| {
            valued().map(|(clue, value)| rule(clue.edge(size), value)).collect()
        };
        let outside = |rule: fn(Vec<Place>, u32) -> Rule| {
            valued().map(|(clue, value)| rule(clue.line(size), value)).collect()
        };
        let houses = |all: Vec<Vec<Place>>| {
            all.into_iter().map(|cells| ExtraHouse { cells }.into()).collect()
        };
        if matches!(it.r#type, 200..=202 | 500..=504) && valued().count() < it.clues.len() {
            self.draft.add(Extra::drawing("the clues that have no value"));
        }
        if let 200 | 201 = it.r#type {
            let colour = it.r#type as usize - 200;
            self.barred[colour].extend(&it.negative);
            self.insists[colour] |=
                it.override_negative_differences == Some(false) && !it.clues.is_empty();
        }
        Ok(match it.r#type {
            1 => return self.take_regions(&it.regions).map(|()| Vec::new()),
            10 | 11 => houses(vec![shapes::diagonal(it.r#type == 11, size)]),
            12 => vec![AntiKing {}.into()],
            13 => vec![AntiKnight {}.into()],
            14 if self.layout.blocks == Layout::new(size).blocks => {
                houses(shapes::disjoint_groups(size).unwrap_or_default())
            }
            14 => return Err(unsupported("disjoint groups without boxes")),
            15 => vec![NonConsecutive {}.into()],
            100 => marks(|cells| Even { cells }.into()),
            101 => marks(|cells| Odd { cells }.into()),
            102 => marks(|cells| Maximum { cells }.into()),
            103 => marks(|cells| Minimum { cells }.into()),
            200 => edges(|cells, value| {
                Difference { cells, value: (value != 1).then_some(value) }.into()
            }),
            201 => {
                edges(|cells, value| Ratio { cells, value: (value != 2).then_some(value) }.into())
            }
            202 => {
                match it.negative[..] {
                    [] => {}
                    [5, 10] | [10, 5] => self.layout.add(NegativeXv {}),
                    _ => return Err(unsupported("a negative rule for only X or only V")),
                }
                edges(|cells, value| Xv { cells, value }.into())
            }
            300 => lines(&|cells| Thermometer { cells, slow: it.slow }.into()),
            301 => it
                .clues
                .iter()
                .map(|cage| shapes::cage(cage.value.unwrap_or(0), places(&cage.cells)))
                .collect(),
            302 => {
                // The cells of each group hold one digit.
                let groups = Vec::<Vec<usize>>::deserialize(&it.groups)
                    .map_err(|_| "a clone must be a list of cells")?;
                let clone = |group| {
                    Clones { groups: places(group).chunks(1).map(Vec::from).collect() }.into()
                };
                groups.iter().filter(|group| group.len() > 1).map(clone).collect()
            }
            303 => {
                let quadruple = |clue: &Clue| {
                    Contains { cells: clue.corner(size), digits: clue.digits.clone(), exact: false }
                        .into()
                };
                it.clues.iter().filter(|clue| !clue.digits.is_empty()).map(quadruple).collect()
            }
            305 => houses(Vec::from_iter((!it.cells.is_empty()).then(|| places(&it.cells)))),
            400 => lines(&|cells| Renban { cells: opened(cells) }.into()),
            401 => lines(&|cells| Whisper { cells, difference: it.min_difference }.into()),
            402 => lines(&|cells| Palindrome { cells }.into()),
            403 => lines(&|cells| Between { cells }.into()),
            404 if it.single_region_totals => {
                return Err(unsupported("region sums with one total a region"));
            }
            404 => lines(&|cells| RegionSum { cells }.into()),
            406 => match modulus_of(&it.groups, size)? {
                None => lines(&|cells| Entropic { cells }.into()),
                modulus => lines(&|cells| Modular { cells, modulus }.into()),
            },
            407 => lines(&|cells| Lockout { cells, difference: it.min_difference }.into()),
            408 => {
                let shafts = it
                    .clues
                    .iter()
                    .flat_map(|bulb| bulb.arrows.iter().map(move |line| (bulb, line)));
                let shafts = shafts
                    .filter(|(bulb, line)| line.iter().any(|cell| !bulb.cells.contains(cell)));
                shafts
                    .map(|(bulb, line)| shapes::arrow(places(&bulb.cells), &places(line)))
                    .collect()
            }
            409 => lines(&|cells| DoubleArrow { cells }.into()),
            500 => outside(|cells, value| LittleKiller { cells, value }.into()),
            501 => outside(|cells, value| Sandwich { cells, value }.into()),
            502 => outside(|cells, value| XSum { cells, value }.into()),
            503 => outside(|cells, value| Skyscraper { cells, value }.into()),
            504 => outside(|cells, value| NumberedRoom { cells, value }.into()),
            600 => marks(|cells| Index { cells, of: Axis::Row }.into()),
            601 => marks(|cells| Index { cells, of: Axis::Column }.into()),
            other => return Err(unsupported(&format!("SudokuMaker's type {other}"))),
        })
    }

    fn take_regions(&mut self, ids: &[i64]) -> Result<(), String> {
        let ids: Option<Vec<u32>> = ids.iter().map(|&id| id.try_into().ok()).collect();
        let ids =
            ids.filter(|ids| ids.len() == self.size.pow(2) && self.layout.blocks == Blocks::None);
        self.layout.blocks = shapes::blocks(
            &ids.ok_or_else(|| unsupported("regions that do not divide the grid"))?,
            self.size,
        );
        Ok(())
    }

    fn finish(self) -> Result<Draft, String> {
        let Self { size, mut layout, draft, barred: [differences, ratios], insists } = self;
        if insists[0] && !ratios.is_empty() || insists[1] && !differences.is_empty() {
            return Err(unsupported("a negative rule across the other colour's dots"));
        }
        if !differences.is_empty() || !ratios.is_empty() {
            layout.add(NegativeKropki { differences: Some(differences), ratios: Some(ratios) });
        }
        shapes::join_diagonals(&mut layout);
        let note = (layout.blocks == Blocks::None).then_some(Note::NoBoxes(size));
        Ok(Draft { layout: Some(layout), note, ..draft })
    }
}

/// The modulus whose remainders some sets of digits are, or `None` where they are the thirds.
fn modulus_of(groups: &serde_json::Value, size: usize) -> Result<Option<u32>, String> {
    let mut groups = Vec::<u64>::deserialize(groups).unwrap_or_default();
    groups.iter_mut().for_each(|group| *group &= (2 << size) - 2);
    groups.sort_unstable();
    let are = |class: &dyn Fn(usize) -> usize| {
        let group =
            |index| (1..=size).filter(|&digit| class(digit) == index).map(|digit| 1 << digit).sum();
        let mut classes: Vec<u64> = (0..groups.len()).map(group).collect();
        classes.sort_unstable();
        !groups.is_empty() && classes == groups
    };
    match groups.len() {
        3 if are(&|digit| 3 * (digit - 1) / size) => Ok(None),
        count if are(&|digit| digit % count) => Ok(Some(count as u32)),
        _ => Err(unsupported("lines with groups of digits of their own")),
    }
}

impl Clue {
    /// With t = at div N, an edge lies left of a cell of row t / 2 for even t, and below it for odd.
    fn edge(&self, size: usize) -> Vec<Place> {
        let (twice, column) = (usize::from(self.at) / size, usize::from(self.at) % size);
        match twice % 2 {
            0 => column
                .checked_sub(1)
                .into_iter()
                .chain([column])
                .map(|column| [twice / 2, column])
                .collect(),
            _ => vec![[twice / 2, column], [twice / 2 + 1, column]],
        }
    }

    fn corner(&self, size: usize) -> Vec<Place> {
        let [row, column] = self.spot(size + 1);
        let around = [[row, column], [row, column + 1], [row + 1, column], [row + 1, column + 1]];
        around.into_iter().filter_map(|spot| shapes::inside(spot, size)).collect()
    }

    fn line(&self, size: usize) -> Vec<Place> {
        let steps: &[Spot] = match self.diagonal {
            None => &STRAIGHT,
            Some(1..) => &[[-1, 1], [1, -1]],
            Some(_) => &[[1, 1], [-1, -1]],
        };
        shapes::seen_from(self.spot(size + 2), steps, size)
    }

    /// On a grid of this width that starts a step above and left of the puzzle's.
    fn spot(&self, width: usize) -> Spot {
        [usize::from(self.at) / width, usize::from(self.at) % width].map(|line| line as isize - 1)
    }
}
