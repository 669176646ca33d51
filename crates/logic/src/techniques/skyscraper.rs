//! Two parallel lines with two places each for a digit, of which one pair lines up.

use lexidoku_core::digits::{bit, bits};

use crate::Role;
use crate::finding::{Finding, Look, Story};
use crate::grid::Grid;
use crate::subsets::is_pair;

pub(super) fn find(grid: &Grid, finding: &mut Finding) -> bool {
    let mut parallels = grid.map.lines.iter().flatten();
    parallels.any(|lines| any_joined(grid, [lines, lines], finding))
}

/// Looks among two lists of lines for one of each with two places for a digit, where a place of the
/// first sees a place of the second. Those cannot both hold it, so one of the far ends does.
pub(super) fn any_joined(grid: &Grid, lines: [&[usize]; 2], finding: &mut Finding) -> bool {
    (1..=grid.map.size as u8).any(|digit| {
        let [firsts, seconds] = lines.map(|lines| grid.lines_where(lines, digit, is_pair));
        either_ors(grid, lines[0], firsts, digit).any(|(first, [a, b])| {
            either_ors(grid, lines[1], seconds, digit).any(|(second, [c, d])| {
                let apart = ![a, b].contains(&c) && ![a, b].contains(&d);
                let mut paths =
                    [[a, b, c, d], [a, b, d, c], [b, a, c, d], [b, a, d, c]].into_iter();
                apart && paths.any(|path| joined(grid, digit, [first, second], path, finding))
            })
        })
    })
}

fn either_ors(
    grid: &Grid,
    lines: &[usize],
    chosen: u32,
    digit: u8,
) -> impl Iterator<Item = (usize, [usize; 2])> {
    bits(chosen).filter_map(move |index| Some((lines[index], grid.either_or(lines[index], digit)?)))
}

fn joined(
    grid: &Grid,
    digit: u8,
    lines: [usize; 2],
    path: [usize; 4],
    finding: &mut Finding,
) -> bool {
    let (map, [start, left, right, end]) = (grid.map, path);
    if !map.sees(left, right) {
        return false;
    }
    finding.strike(grid, grid.seeing([start, end].into_iter(), digit), bit(digit));
    finding.conclude(|removed| {
        let joint = map.shared(left, right).next().expect("the cells see each other");
        let [first, second] = lines.map(|line| map.name_house(line));
        let [a, b, c, d] = path.map(|cell| map.name(cell));
        let text = format!(
            "The {digit} of {first} is in {a} or {b}, and that of {second} is in {c} or {d}. As {b} \
             and {c} {}, they cannot both be {digit}, so {a} or {d} is. Either way, {}.",
            grid.why_peers(joint),
            map.cannot_be(removed),
        );
        let story = Story::new(Look::at_digit(grid, digit), text).houses(lines).houses([joint]);
        story
            .mark(grid, [start, end], bit(digit), Role::Fin)
            .mark(grid, [left, right], bit(digit), Role::Pattern)
            .link((start, digit), (left, digit), true)
            .link((left, digit), (right, digit), false)
            .link((right, digit), (end, digit), true)
    })
}
