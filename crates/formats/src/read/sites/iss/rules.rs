//! What each of ISS's names means: a line or two for each.

use std::str::FromStr;

use data_encoding::BASE64URL_NOPAD;
use lexidoku_core::rules::*;
use lexidoku_core::{Blocks, Layout, Place};

use crate::iss_codes::{read_automaton, read_bits};
use crate::read::draft::unsupported;
use crate::read::sites::shapes::{self, Spot, opened};
use crate::text::{excerpt, percent, quote};

/// What one statement's lines may come to, in pairs or moves, as each has its own copy.
const MOST_COPIED: usize = 500_000;

#[derive(Clone, Copy)]
pub(super) struct Statement<'a> {
    pub name: &'a str,
    pub args: &'a [&'a str],
    pub size: usize,
    /// How far its cells are moved.
    pub shift: Spot,
}

type Rules = Result<Vec<Rule>, String>;

fn one(rule: impl Into<Rule>) -> Rules {
    Ok(vec![rule.into()])
}

fn houses(all: impl IntoIterator<Item = Vec<Place>>) -> Rules {
    Ok(all.into_iter().map(|cells| ExtraHouse { cells }.into()).collect())
}

impl Statement<'_> {
    pub fn rules(&self) -> Rules {
        let (size, cells, head) =
            (self.size, || self.cells(self.args), self.args.first().copied().unwrap_or_default());
        let rest = self.args.get(1..).unwrap_or_default();
        let tail = || self.cells(rest);
        let unless = |usual: usize| {
            self.number(head).map(|value: u32| (value as usize != usual).then_some(value))
        };
        match self.name {
            "" | "Given" => self.args.iter().map(|given| self.given(given)).collect(),
            "AllDifferent" => self.cage(0, cells()?),
            "Cage" => self.cage(if head.is_empty() { 0 } else { self.number(head)? }, tail()?),
            "Diagonal" => houses([shapes::diagonal(self.number::<i8>(head)? > 0, size)]),
            "DisjointSets" => houses(shapes::disjoint_groups(size).unwrap_or_default()),
            "Windoku" => houses(windows(size)),
            "Thermo" => one(Thermometer { cells: cells()?, slow: false }),
            "Whisper" if head.starts_with(['R', 'r']) => {
                one(Whisper { cells: cells()?, difference: (size.div_ceil(2) != 5).then_some(5) })
            }
            "Whisper" => one(Whisper { cells: tail()?, difference: unless(size.div_ceil(2))? }),
            "Renban" => one(Renban { cells: opened(cells()?) }),
            "Palindrome" => one(Palindrome { cells: cells()? }),
            "Between" => one(Between { cells: cells()? }),
            "Lockout" => one(Lockout { cells: tail()?, difference: unless(size / 2)? }),
            "RegionSumLine" => one(RegionSum { cells: cells()? }),
            "Entropic" => one(Entropic { cells: cells()? }),
            "Modular" => one(Modular { cells: tail()?, modulus: unless(3)? }),
            "Zipper" => one(Zipper { cells: cells()? }),
            "Arrow" => self.arrow(1, cells()?),
            "PillArrow" => self.arrow(self.number(head)?, tail()?),
            "DoubleArrow" => one(DoubleArrow { cells: cells()? }),
            "WhiteDot" => self.edges(|cells| Difference { cells, value: None }.into()),
            "BlackDot" => self.edges(|cells| Ratio { cells, value: None }.into()),
            "X" => self.edges(|cells| Xv { cells, value: 10 }.into()),
            "V" => self.edges(|cells| Xv { cells, value: 5 }.into()),
            "GreaterThan" => self.edges(|cells| GreaterThan { cells }.into()),
            "Indexing" if ["R", "C"].contains(&head) => {
                let of = if head == "R" { Axis::Row } else { Axis::Column };
                Ok(tail()?.into_iter().map(|cell| Index { cells: vec![cell], of }.into()).collect())
            }
            "Sum" => {
                let (value, weights) = head.split_once("_=_").unwrap_or((head, ""));
                one(Sum {
                    cells: tail()?,
                    value: self.number(value)?,
                    weights: self.numbers(weights)?,
                })
            }
            "ContainAtLeast" | "ContainExact" => one(Contains {
                cells: tail()?,
                digits: self.numbers(head)?,
                exact: self.name == "ContainExact",
            }),
            "Quad" => {
                let [row, column] = self.cell(head)?;
                let cells = (0..4).map(|corner| [row + corner / 2, column + corner % 2]).collect();
                one(Contains { cells, digits: self.numbers(&rest.join("_"))?, exact: false })
            }
            "CountingCircles" => one(CountingCircles { cells: cells()? }),
            "CountDistinct" => one(CountDistinct { cells: cells()? }),
            "EqualSum" => one(EqualSums { groups: self.parts(self.args)? }),
            "SameValues" => self.same_values(self.number(head)?, &tail()?),
            "LittleKiller" => {
                one(LittleKiller { cells: self.diagonal(&tail()?)?, value: self.number(head)? })
            }
            "Sandwich" => one(Sandwich {
                cells: self.row_or_column(&rest.concat())?,
                value: self.number(head)?,
            }),
            "XSum" => self.both_sides(|cells, value| XSum { cells, value }.into()),
            "Skyscraper" => self.both_sides(|cells, value| Skyscraper { cells, value }.into()),
            "NumberedRoom" => self.both_sides(|cells, value| NumberedRoom { cells, value }.into()),
            "AntiKnight" => one(AntiKnight {}),
            "AntiKing" => one(AntiKing {}),
            "AntiConsecutive" => one(NonConsecutive {}),
            "StrictKropki" => one(NegativeKropki { differences: None, ratios: None }),
            "StrictXV" => one(NegativeXv {}),
            "Pair" | "PairX" => self.pairs(head, rest),
            // The older names have the last two of their 64 symbols the other way round.
            "Binary" | "BinaryX" => {
                self.pairs(&head.replace('-', "~").replace('_', "-").replace('~', "_"), rest)
            }
            "Regex" => self.regexes(head, rest),
            "NFA" => self.automata(head, rest),
            "SearchPriority" => Ok(Vec::new()),
            "Var" => Err(unsupported("Var, for cells outside the grid")),
            other => Err(unsupported(other)),
        }
    }

    fn fault(&self, text: &str, wanted: &str) -> String {
        let name = if self.name.is_empty() {
            "a given".into()
        } else {
            format!(".{}", excerpt(self.name, 40))
        };
        format!("{} in {name} is not {wanted}", quote(text))
    }

    fn number<T: FromStr>(&self, text: &str) -> Result<T, String> {
        text.parse().map_err(|_| self.fault(text, "a whole number"))
    }

    fn numbers<T: FromStr>(&self, text: &str) -> Result<Vec<T>, String> {
        text.split('_').filter(|part| !part.is_empty()).map(|part| self.number(part)).collect()
    }

    /// The row and the column are one digit each, in base 17.
    pub fn cell(&self, name: &str) -> Result<Place, String> {
        let line = |symbol: u8, axis: usize| {
            Some(char::from(symbol).to_digit(17)? as isize - 1 + self.shift[axis])
        };
        let place = match *name.as_bytes() {
            [b'R' | b'r', row, b'C' | b'c', column] => line(row, 0)
                .zip(line(column, 1))
                .and_then(|spot| shapes::inside(spot.into(), self.size)),
            [b'A'..=b'Z', ..] if !name.starts_with('R') => {
                return Err(unsupported("cells outside the grid"));
            }
            _ => None,
        };
        place.ok_or_else(|| self.fault(name, "a cell of the grid"))
    }

    fn cells(&self, names: &[&str]) -> Result<Vec<Place>, String> {
        names.iter().map(|name| self.cell(name)).collect()
    }

    fn parts(&self, names: &[&str]) -> Result<Vec<Vec<Place>>, String> {
        names.split(|name| *name == "-").map(|part| self.cells(part)).collect()
    }

    fn given(&self, given: &str) -> Result<Rule, String> {
        let (cell, digits) =
            given.split_once('_').ok_or_else(|| self.fault(given, "a cell with its digits"))?;
        let (cells, digits): (_, Vec<u32>) = (vec![self.cell(cell)?], self.numbers(digits)?);
        match digits.iter().all(|digit| (1..=self.size as u32).contains(digit)) {
            true => Ok(Given { cells, digits }.into()),
            false => Err(self.fault(given, &format!("a digit from 1 to {}", self.size))),
        }
    }

    /// A cell that is listed twice counts twice in the sum, and need not differ from itself.
    fn cage(&self, sum: u16, cells: Vec<Place>) -> Rules {
        let mut once = cells.clone();
        once.sort_unstable();
        once.dedup();
        if once.len() == cells.len() {
            return one(shapes::cage(sum.into(), cells));
        }
        let total = (sum > 0).then(|| Sum { cells, value: sum.into(), weights: Vec::new() }.into());
        Ok(total.into_iter().chain([ExtraHouse { cells: once }.into()]).collect())
    }

    fn arrow(&self, head: usize, mut cells: Vec<Place>) -> Rules {
        let shaft = cells.split_off(head.min(cells.len()));
        cells.sort_unstable();
        one(Arrow { head: cells, cells: shaft })
    }

    /// A rule for every two listed cells that share an edge, the earlier first.
    fn edges(&self, rule: fn(Vec<Place>) -> Rule) -> Rules {
        let (mut cells, mut rules) = (self.cells(self.args)?, Vec::new());
        while let Some(&one) = cells.first() {
            cells.retain(|&cell| cell != one);
            let around = shapes::STRAIGHT
                .map(|step| [0, 1].map(|axis| one[axis].wrapping_add_signed(step[axis])));
            rules.extend(
                around
                    .into_iter()
                    .filter(|other| cells.contains(other))
                    .map(|other| rule(vec![one, other])),
            );
        }
        if rules.is_empty() {
            Err(self.fault(&self.args.join("~"), "cells that share an edge"))
        } else {
            Ok(rules)
        }
    }

    fn same_values(&self, sets: usize, cells: &[Place]) -> Rules {
        if cells.is_empty() || !cells.len().is_multiple_of(sets) {
            return Err(self.fault(&self.args.join("~"), "sets of equally many cells"));
        }
        let groups = cells.chunks(cells.len() / sets).map(Vec::from).collect();
        if sets == cells.len() { one(Clones { groups }) } else { one(SameDigits { groups }) }
    }

    /// A little killer names its first cell, whose edge settles its direction.
    fn diagonal(&self, start: &[Place]) -> Result<Vec<Place>, String> {
        let last = self.size - 1;
        let step = match *start {
            [[row, 0]] if row < last => [1, 1],
            [[0, _]] => [1, -1],
            [[row, column]] if column == last && row < last => [-1, -1],
            [[row, column]] if row == last && (1..last).contains(&column) => [-1, 1],
            _ => return Err(self.fault(&self.args.join("~"), "a sum and the start of a diagonal")),
        };
        Ok(shapes::ray(start[0].map(|line| line as isize), step, self.size))
    }

    /// `R3` or `C12`, from the left or the top.
    fn row_or_column(&self, name: &str) -> Result<Vec<Place>, String> {
        let line = name
            .get(1..)
            .and_then(|line| line.parse::<u8>().ok())
            .map(|line| isize::from(line) - 1);
        let cells = match (name.chars().next(), line) {
            (Some('R'), Some(row)) => shapes::ray([row, 0], [0, 1], self.size),
            (Some('C'), Some(column)) => shapes::ray([0, column], [1, 0], self.size),
            _ => Vec::new(),
        };
        if cells.is_empty() { Err(self.fault(name, "a row or a column")) } else { Ok(cells) }
    }

    /// `R1~a~b` has a seen from the left, and b from the right.
    fn both_sides(&self, rule: fn(Vec<Place>, u32) -> Rule) -> Rules {
        let ([name, values @ ..], ..=3) = (self.args, self.args.len()) else {
            return Err(self.fault(&self.args.join("~"), "a line and its two clues"));
        };
        let forward = self.row_or_column(name)?;
        let sides = [forward.clone(), forward.into_iter().rev().collect()].into_iter().zip(values);
        sides
            .filter(|(_, value)| !value.is_empty())
            .map(|(cells, value)| Ok(rule(cells, self.number(value)?)))
            .collect()
    }

    /// Lines, each with its label. An empty argument parts them, and one that starts with `_` also
    /// names those after it. Each is to have a copy of something of size `weight`.
    fn labelled<'b>(
        &self,
        args: &'b [&'b str],
        weight: usize,
    ) -> Result<Vec<(String, &'b [&'b str])>, String> {
        let (mut label, mut lines) = (String::new(), Vec::new());
        for line in args.chunk_by(|_, next| !next.is_empty() && !next.starts_with('_')) {
            if let Some(name) = line[0].strip_prefix('_') {
                label = excerpt(&percent(name), 40);
            }
            let cells = &line[usize::from(line[0].is_empty() || line[0].starts_with('_'))..];
            lines.extend((!cells.is_empty()).then(|| (label.clone(), cells)));
        }
        match lines.len().saturating_mul(weight) > MOST_COPIED {
            true => Err(format!(
                "the lines of a .{} come to more than the limit of 500,000 moves",
                self.name
            )),
            false => Ok(lines),
        }
    }

    /// The key has a bit for each first digit and each second.
    fn pairs(&self, key: &str, args: &[&str]) -> Rules {
        let (size, every) = (self.size, self.name.ends_with('X'));
        let bits = read_bits(key).ok_or_else(|| self.fault(key, "a table of pairs"))?;
        let pair = |bit: usize| [bit / size, bit % size].map(|index| index as u32 + 1);
        let allowed: Vec<_> = bits.into_iter().filter(|&bit| bit < size * size).map(pair).collect();
        let is = |test: fn(&[u32; 2]) -> bool| {
            (0..size * size).map(pair).filter(test).eq(allowed.iter().copied())
        };
        let (is_slow, is_nabner) =
            (is(|[one, next]| one <= next), is(|[one, next]| one.abs_diff(*next) > 1));
        let rule = |(label, cells)| {
            Ok(match self.cells(cells)? {
                cells if is_slow => Thermometer { cells, slow: true }.into(),
                cells if is_nabner && every => Nabner { cells: opened(cells) }.into(),
                cells => Pairs { cells, allowed: allowed.clone(), every, label }.into(),
            })
        };
        self.labelled(args, allowed.len())?.into_iter().map(rule).collect()
    }

    fn regexes(&self, code: &str, args: &[&str]) -> Rules {
        let regex = match BASE64URL_NOPAD.decode(code.as_bytes()) {
            Ok(bytes) => String::from_utf8_lossy(&bytes).into_owned(),
            Err(_) => percent(code),
        };
        // To ISS this makes a repeat optional, and elsewhere only lazy.
        if regex.contains("}?") {
            return Err(self.fault(
                &regex,
                "a pattern that can be read: put the repeat before its ? in brackets",
            ));
        }
        let regex = regex.replace("+?", "*");
        let rule = |(label, cells)| {
            Ok(Pattern {
                cells: self.cells(cells)?,
                regex: Some(regex.clone()),
                automaton: None,
                label,
            }
            .into())
        };
        self.labelled(args, regex.len())?.into_iter().map(rule).collect()
    }

    fn automata(&self, code: &str, args: &[&str]) -> Rules {
        let automaton =
            read_automaton(code, self.size).ok_or_else(|| self.fault(code, "an automaton"))?;
        let rule = |(label, cells)| {
            let parts = self.parts(cells)?;
            let ends = parts.iter().scan(0, |end, part| {
                *end += part.len();
                Some(*end)
            });
            let automaton =
                Automaton { breaks: ends.take(parts.len() - 1).collect(), ..automaton.clone() };
            Ok(Pattern { cells: parts.concat(), regex: None, automaton: Some(automaton), label }
                .into())
        };
        self.labelled(args, automaton.moves.len() + automaton.start.len() + automaton.accept.len())?
            .into_iter()
            .map(rule)
            .collect()
    }
}

/// Rectangles of a box's shape, one cell apart.
fn windows(size: usize) -> Vec<Vec<Place>> {
    let Blocks::Boxes { rows, columns } = Layout::new(size).blocks else { return Vec::new() };
    let starts = |length: usize| (1..size - length).step_by(length + 1);
    let window =
        |top, left| (0..size).map(|cell| [top + cell / columns, left + cell % columns]).collect();
    starts(rows).flat_map(|top| starts(columns).map(move |left| window(top, left))).collect()
}
