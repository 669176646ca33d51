//! Automata over digits, as a setter states them or as a regular expression comes to.

use regex_syntax::ParserBuilder;
use regex_syntax::hir::{Class, Hir, HirKind, Look};
use serde::{Deserialize, Serialize};

use crate::digits::bit;
use crate::geometry::LayoutError;
use crate::layout::Layout;
use crate::rules::builder::Builder;

/// The longest regular expression, in bytes.
pub(super) const MAX_REGEX: usize = 2000;

/// States, numbered from 0, and the digits that lead from one to another. A digit may lead to several.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[cfg_attr(feature = "tsify", derive(tsify::Tsify))]
#[serde(deny_unknown_fields)]
pub struct Automaton {
    /// The states before the first cell.
    pub start: Vec<u32>,
    /// The states that may follow the last.
    pub accept: Vec<u32>,
    /// Each is a state, the next state, and then the digits that lead there.
    pub moves: Vec<Vec<u32>>,
    /// The automaton reads a 0 before each cell with one of these indices, which parts the line.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub breaks: Vec<usize>,
}

/// When a move takes no cell.
#[derive(Clone, Copy, PartialEq)]
enum Skip {
    Always,
    AtStart,
    AtEnd,
    AtBreak,
}

#[derive(Clone, Default)]
struct State {
    /// Sets of digits, and where each leads.
    moves: Vec<(u32, usize)>,
    skips: Vec<(Skip, usize)>,
    accepts: bool,
}

/// An automaton that is ready to unroll. It starts in state 0.
pub(super) struct Machine {
    states: Vec<State>,
    breaks: Vec<usize>,
    size: usize,
}

fn too_large() -> String {
    format!("has more than the limit of {} states", Layout::MAX_STATES)
}

/// The expression's syntax tree, or what is wrong with it.
pub(super) fn parse(regex: &str) -> Result<Hir, String> {
    if regex.len() > MAX_REGEX {
        return Err(format!("has a regex past the limit of {MAX_REGEX} characters"));
    }
    let mut parser = ParserBuilder::new();
    parser.unicode(false).utf8(false).case_insensitive(true).ignore_whitespace(true).nest_limit(60);
    parser.build().parse(regex).map_err(|error| match error {
        regex_syntax::Error::Parse(error) => format!("has a faulty regex ({})", error.kind()),
        _ => "has a regex with more than digits in it".into(),
    })
}

/// A digit's character in a regular expression.
pub(super) fn symbol(digit: u32) -> u8 {
    char::from_digit(digit, 36).map_or(0, |symbol| symbol.to_ascii_uppercase() as u8)
}

/// Errors are words to follow the rule's name.
impl Machine {
    pub fn of(automaton: &Automaton, size: usize, length: usize) -> Result<Self, String> {
        let mut machine =
            Self { states: vec![State::default()], breaks: automaton.breaks.clone(), size };
        if machine.breaks.len() > length + 1 || machine.breaks.iter().any(|&index| index > length) {
            return Err("has more breaks than its cells have room for".into());
        }
        for &state in &automaton.start {
            let start = machine.stated(state)?;
            machine.states[0].skips.push((Skip::Always, start));
        }
        for &state in &automaton.accept {
            let end = machine.stated(state)?;
            machine.states[end].accepts = true;
        }
        for stated in &automaton.moves {
            let [from, to, digits @ ..] = &stated[..] else {
                return Err("has a move that is not [from, to, digits...]".into());
            };
            if let Some(digit) = digits.iter().find(|&&digit| digit as usize > size) {
                return Err(format!("has the digit {digit}, which is not 1-{size}"));
            }
            let (from, to) = (machine.stated(*from)?, machine.stated(*to)?);
            let state = &mut machine.states[from];
            state.moves.push((digits.iter().fold(0, |set, &digit| set | bit(digit as u8)), to));
            state.skips.extend(digits.contains(&0).then_some((Skip::AtBreak, to)));
        }
        Ok(machine)
    }

    /// The setter's states follow the machine's own start.
    fn stated(&mut self, state: u32) -> Result<usize, String> {
        let state = Some(state as usize)
            .filter(|&state| state < Layout::MAX_STATES)
            .ok_or_else(too_large)?;
        self.states.resize(self.states.len().max(state + 2), State::default());
        Ok(state + 1)
    }

    pub fn of_regex(regex: &str, size: usize) -> Result<Self, String> {
        let mut machine = Self { states: vec![State::default()], breaks: Vec::new(), size };
        let end = machine.append(&parse(regex)?, 0)?;
        machine.states[end].accepts = true;
        Ok(machine)
    }

    fn fresh(&mut self) -> Result<usize, String> {
        self.states.push(State::default());
        if self.states.len() > Layout::MAX_STATES {
            Err(too_large())
        } else {
            Ok(self.states.len() - 1)
        }
    }

    fn skip_from(&mut self, from: usize, when: Skip) -> Result<usize, String> {
        let to = self.fresh()?;
        self.states[from].skips.push((when, to));
        Ok(to)
    }

    fn move_from(&mut self, from: usize, matches: &dyn Fn(u8) -> bool) -> Result<usize, String> {
        let digits =
            (1..=self.size as u8).filter(|&digit| matches(symbol(digit.into()))).map(bit).sum();
        if digits == 0 {
            return Err(format!(
                "has a regex with a symbol that is no digit from 1 to {}",
                self.size
            ));
        }
        let to = self.fresh()?;
        self.states[from].moves.push((digits, to));
        Ok(to)
    }

    /// Thompson's construction: adds what `hir` matches after a state, and gives the state after that.
    fn append(&mut self, hir: &Hir, from: usize) -> Result<usize, String> {
        match hir.kind() {
            HirKind::Empty => self.skip_from(from, Skip::Always),
            HirKind::Look(Look::Start) => self.skip_from(from, Skip::AtStart),
            HirKind::Look(Look::End) => self.skip_from(from, Skip::AtEnd),
            HirKind::Look(_) => Err("has a regex with more than digits in it".into()),
            HirKind::Literal(text) => text
                .0
                .iter()
                .try_fold(from, |from, &byte| self.move_from(from, &|symbol| symbol == byte)),
            HirKind::Class(class) => self.move_from(from, &|symbol| class_has(class, symbol)),
            HirKind::Capture(group) => self.append(&group.sub, from),
            HirKind::Concat(parts) => {
                parts.iter().try_fold(from, |from, part| self.append(part, from))
            }
            HirKind::Alternation(options) => {
                let end = self.fresh()?;
                for option in options {
                    let last = self.append(option, from)?;
                    self.states[last].skips.push((Skip::Always, end));
                }
                Ok(end)
            }
            HirKind::Repetition(repeat) => {
                let mut last =
                    (0..repeat.min).try_fold(from, |from, _| self.append(&repeat.sub, from))?;
                let Some(most) = repeat.max else {
                    let again = self.skip_from(last, Skip::Always)?;
                    last = self.append(&repeat.sub, again)?;
                    self.states[last].skips.push((Skip::Always, again));
                    return self.skip_from(again, Skip::Always);
                };
                let end = self.skip_from(last, Skip::Always)?;
                for _ in repeat.min..most {
                    last = self.append(&repeat.sub, last)?;
                    self.states[last].skips.push((Skip::Always, end));
                }
                Ok(end)
            }
        }
    }

    /// The states that one leads to before the cell at `index`, without taking it.
    fn reach(&self, state: usize, index: usize, length: usize) -> Vec<usize> {
        let follow = |states: &[usize], wanted: &dyn Fn(Skip) -> bool| {
            let skips = states.iter().flat_map(|&state| &self.states[state].skips);
            let mut next: Vec<usize> =
                skips.filter(|skip| wanted(skip.0)).map(|skip| skip.1).collect();
            next.sort_unstable();
            next.dedup();
            next
        };
        let is_free = |skip| match skip {
            Skip::Always => true,
            Skip::AtStart => index == 0,
            Skip::AtEnd => index == length,
            Skip::AtBreak => false,
        };
        let (mut reached, mut done) = (vec![state], 0);
        let mut seen = std::collections::BTreeSet::from([state]);
        while done < reached.len() {
            let next = follow(&reached[done..], &is_free);
            done = reached.len();
            reached.extend(next.into_iter().filter(|&state| seen.insert(state)));
        }
        let breaks = self.breaks.iter().filter(|&&at| at == index);
        breaks.fold(reached, |states, _| follow(&states, &|skip| skip == Skip::AtBreak))
    }

    pub fn constrain(&self, line: &[usize], to: &mut Builder) -> Result<(), LayoutError> {
        let reach = |state: u64, index| self.reach(state as usize, index, line.len()).into_iter();
        let mut moves = |index, state, moves: &mut Vec<(u32, u64)>| {
            for state in reach(state, index) {
                moves.extend(
                    self.states[state].moves.iter().map(|&(digits, to)| (digits, to as u64)),
                );
                // A state that is only passed through must count towards the limit too.
                moves.extend(self.states[state].moves.is_empty().then_some((0, 0)));
            }
        };
        to.automaton(line, 0, &mut moves, &|state| {
            reach(state, line.len()).any(|end| self.states[end].accepts)
        })
    }
}

pub(super) fn class_has(class: &Class, symbol: u8) -> bool {
    match class {
        Class::Bytes(class) => {
            class.iter().any(|range| (range.start()..=range.end()).contains(&symbol))
        }
        Class::Unicode(class) => {
            class.iter().any(|range| (range.start()..=range.end()).contains(&symbol.into()))
        }
    }
}
