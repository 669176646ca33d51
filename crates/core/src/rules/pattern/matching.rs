//! Whether a full line matches, judged without unrolling an automaton.

use std::collections::BTreeSet;

use regex_syntax::hir::{Hir, HirKind, Look};

use super::automaton::{Automaton, class_has, parse, symbol};

pub(super) fn accepts(automaton: &Automaton, digits: &[u32]) -> bool {
    let (mut input, mut breaks) = (digits.to_vec(), automaton.breaks.clone());
    breaks.sort_unstable();
    breaks.into_iter().rev().for_each(|index| input.insert(index, 0));
    let read = |states: BTreeSet<u32>, digit: &u32| {
        let taken =
            automaton.moves.iter().filter(|it| states.contains(&it[0]) && it[2..].contains(digit));
        taken.map(|it| it[1]).collect()
    };
    let ends = input.iter().fold(automaton.start.iter().copied().collect(), read);
    automaton.accept.iter().any(|state| ends.contains(state))
}

pub(super) fn regex_matches(regex: &str, digits: &[u32]) -> bool {
    let text: Vec<u8> = digits.iter().copied().map(symbol).collect();
    parse(regex).is_ok_and(|hir| ends(&hir, &text, [0].into()).contains(&text.len()))
}

/// Where in the text a match can end, having begun at one of `starts`.
fn ends(hir: &Hir, text: &[u8], starts: BTreeSet<usize>) -> BTreeSet<usize> {
    let taking = |length: usize, matches: &dyn Fn(usize) -> bool| {
        starts
            .iter()
            .filter(|&&at| at + length <= text.len() && matches(at))
            .map(|at| at + length)
            .collect()
    };
    match hir.kind() {
        HirKind::Empty => starts,
        HirKind::Look(look) => {
            taking(0, &|at| at == if *look == Look::Start { 0 } else { text.len() })
        }
        HirKind::Literal(word) => taking(word.0.len(), &|at| text[at..].starts_with(&word.0)),
        HirKind::Class(class) => taking(1, &|at| class_has(class, text[at])),
        HirKind::Capture(group) => ends(&group.sub, text, starts),
        HirKind::Concat(parts) => {
            parts.iter().fold(starts, |starts, part| ends(part, text, starts))
        }
        HirKind::Alternation(options) => {
            options.iter().flat_map(|it| ends(it, text, starts.clone())).collect()
        }
        HirKind::Repetition(repeat) => {
            let mut all = (0..repeat.min).fold(starts, |starts, _| ends(&repeat.sub, text, starts));
            for _ in (repeat.min..repeat.max.unwrap_or(u32::MAX)).take(text.len()) {
                all.extend(ends(&repeat.sub, text, all.clone()));
            }
            all
        }
    }
}
