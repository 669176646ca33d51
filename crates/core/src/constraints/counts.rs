//! Relations about how often digits occur in some cells, in whatever order.
//!
//! Each narrowing gives `None` where its relation cannot hold, and otherwise digits that the cells need.

use crate::digits::{bits, count, highest, lowest};

/// How often a digit may occur: from `least` to `most` times, or perhaps not at all.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Occurrences {
    /// The fewest times.
    pub least: usize,
    /// The most times.
    pub most: usize,
    /// Whether it may be absent, whatever `least` says.
    pub or_none: bool,
}

fn union(sets: &[u32]) -> u32 {
    sets.iter().fold(0, |union, set| union | set)
}

fn solved(sets: &[u32]) -> u32 {
    sets.iter().filter(|set| set.is_power_of_two()).fold(0, |solved, set| solved | set)
}

/// The cells that hold a digit, given as a set, and those that hold or still may hold it.
fn tally(sets: &[u32], digit: u32) -> [usize; 2] {
    let add = |[held, places]: [usize; 2], &set: &u32| {
        [held + usize::from(set == digit), places + usize::from(set & digit != 0)]
    };
    sets.iter().fold([0; 2], add)
}

/// Strikes digits from the cells that are not solved.
fn strike_from_open(sets: &mut [u32], digits: u32) {
    sets.iter_mut().filter(|set| !set.is_power_of_two()).for_each(|set| *set &= !digits);
}

/// Puts a digit in every cell that can take it.
fn fill_with(sets: &mut [u32], digit: u32) {
    sets.iter_mut().filter(|set| **set & digit != 0).for_each(|set| *set = digit);
}

pub(super) fn narrow_different(sets: &mut [u32]) -> Option<u32> {
    let (taken, all) = (solved(sets), union(sets));
    let filled = sets.iter().filter(|set| set.is_power_of_two()).count();
    strike_from_open(sets, taken);
    let needed = if count(all) == sets.len() { all } else { taken };
    (count(taken) == filled && count(all) >= sets.len()).then_some(needed)
}

pub(super) fn narrow_to_one_of(choices: &[u32], sets: &mut [u32]) -> Option<u32> {
    narrow_different(sets)?;
    let (all, mut allowed, mut needed) = (union(sets), 0, u32::MAX);
    for &choice in choices {
        if choice & !all == 0 && sets.iter().all(|set| set & choice != 0) {
            (allowed, needed) = (allowed | choice, needed & choice);
        }
    }
    sets.iter_mut().for_each(|set| *set &= allowed);
    (allowed != 0).then_some(needed)
}

/// The open cells must be shared out among the digits. Bit n of a share stands for n more cells.
pub(super) fn narrow(allowed: &[Occurrences], sets: &mut [u32]) -> Option<u32> {
    let open = sets.iter().filter(|set| !set.is_power_of_two()).count();
    if open >= u64::BITS as usize {
        return Some(0);
    }
    let up_to = |cells: usize| u64::MAX >> (63 - cells);
    let (mut shares, mut before, mut spare) = ([0u64; 32], [1u64; 33], [0; 32]);
    for (digit, &Occurrences { least, most, or_none }) in allowed.iter().enumerate() {
        let [held, places] = tally(sets, 1 << digit);
        let (low, high) = (least.max(held), most.min(places));
        let span = if low <= high { up_to(high - low) << (low - held) } else { 0 };
        (shares[digit], spare[digit]) = (span | u64::from(or_none && held == 0), places - held);
        before[digit + 1] = bits(shares[digit]).fold(0, |all, more| all | before[digit] << more);
    }
    let (mut wanted, mut needed, mut finished) = (1u64 << open, 0, 0);
    let mut everywhere = 0u32;
    for digit in (0..allowed.len()).rev() {
        let (mut possible, mut earlier) = (0u64, 0);
        for more in bits(shares[digit]) {
            let from = wanted >> more & before[digit];
            (possible, earlier) = (possible | u64::from(from != 0) << more, earlier | from);
        }
        match possible {
            0 => return None,
            1 => finished |= 1 << digit,
            _ if possible == 1 << spare[digit] => everywhere |= 1 << digit,
            _ => {}
        }
        (wanted, needed) = (earlier, needed | u32::from(possible & 1 == 0) << digit);
    }
    strike_from_open(sets, finished);
    bits(everywhere).for_each(|digit| fill_with(sets, 1 << digit));
    Some(needed)
}

pub(super) fn narrow_same(sets: &mut [u32]) -> Option<u32> {
    let digits = union(sets);
    let (one, other) = sets.split_at_mut(sets.len() / 2);
    for digit in bits(digits).map(|digit| 1 << digit) {
        let mut sides = [&mut *one, &mut *other];
        for _ in 0..2 {
            let ([held, _], [_, places]) = (tally(sides[0], digit), tally(sides[1], digit));
            if held > places {
                return None;
            }
            if held == places {
                strike_from_open(sides[0], digit);
                fill_with(sides[1], digit);
            }
            sides.reverse();
        }
    }
    Some(0)
}

pub(super) fn narrow_distinct(sets: &mut [u32]) -> Option<u32> {
    let (number, others) = sets.split_first_mut()?;
    let (taken, all) = (solved(others), union(others));
    // Cells with no candidate in common have different digits.
    let add_apart = |(seen, apart): (u32, usize), &set: &u32| match set & seen {
        0 => (seen | set, apart + 1),
        _ => (seen, apart),
    };
    let (_, least) = others.iter().fold((taken, count(taken)), add_apart);
    let fresh = others.iter().filter(|&set| set & !taken != 0).count();
    let most = count(all).min(count(taken) + fresh);
    *number &= ((1 << most) - 1) & !((1 << least.saturating_sub(1)) - 1);
    if *number == 0 {
        return None;
    }
    if usize::from(highest(*number)) == count(taken) {
        others.iter_mut().for_each(|set| *set &= taken);
    } else if usize::from(lowest(*number)) == count(taken) + fresh {
        others.iter_mut().filter(|set| **set & !taken != 0).for_each(|set| *set &= !taken);
    }
    Some(if usize::from(lowest(*number)) == count(all) { all } else { 0 })
}
