//! The keys under which f-puzzles and SudokuPad state rules as data: a line for each rule.

use lexidoku_core::rules::{AntiKnight, Thermometer};
use lexidoku_core::{Place, Rule};

type OfLine = fn(Vec<Place>) -> Rule;

/// Keys whose value is a list of `{"lines": [[cell, ...], ...]}`.
const LINES: &[(&str, OfLine)] = &[
    ("thermometer", |cells| Thermometer { cells, slow: false }.into()),
    ("slowthermometer", |cells| Thermometer { cells, slow: true }.into()),
];

/// Keys whose value is `true`.
const FLAGS: &[(&str, Rule)] = &[("antiknight", Rule::AntiKnight(AntiKnight {}))];

pub(super) fn of_line(key: &str) -> Option<OfLine> {
    LINES.iter().find(|(name, _)| *name == key).map(|&(_, rule)| rule)
}

pub(super) fn of_flag(key: &str) -> Option<Rule> {
    FLAGS.iter().find(|(name, _)| *name == key).map(|(_, rule)| rule.clone())
}
