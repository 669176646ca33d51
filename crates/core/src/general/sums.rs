//! Sums: exact over up to three open cells, and otherwise by bounds and combinations of digits.
//!
//! A subtracted digit d is added as size + 1 - d, so every sum here has only added cells.

use std::sync::OnceLock;

use super::implied::Cells;
use crate::constraints::{Peers, WeightedSum};
use crate::digits::{self, bits, reversed};

/// Combinations are listed for sizes up to this, and tried where there are at most so many.
const LISTED_SIZE: usize = 16;
const TRIED_COMBINATIONS: usize = 200;
/// No sum has more cells.
const LONGEST: usize = 32;

/// The candidates that a sum narrows.
pub(super) trait Narrowing {
    /// A contradiction.
    type Failure;

    fn size(&self) -> usize;

    fn candidates(&self, cell: usize) -> u32;

    /// Leaves no other candidates than `digits` in a cell.
    fn keep(&mut self, cell: usize, digits: u32) -> Result<(), Self::Failure>;

    /// Draws the consequences of each of `digits` having to be somewhere in `cells`, and tells
    /// whether each still can be.
    fn require(&mut self, digits: u32, cells: &[usize]) -> Result<bool, Self::Failure>;
}

/// Cells of a sum that all differ.
#[derive(Debug)]
struct Group {
    cells: Cells,
    subtracted: bool,
}

#[derive(Debug)]
pub(super) struct Sum {
    pub cells: Cells,
    groups: Vec<Group>,
    total: i32,
}

/// The unsolved cells of a sum, group after group.
struct Open {
    cells: [usize; LONGEST],
    /// As added.
    digits: [u32; LONGEST],
    groups: [u8; LONGEST],
    length: usize,
    /// What they must add up to.
    total: i32,
}

impl Sum {
    /// Whether a sum is short enough, and only adds and subtracts.
    pub fn can_hold(sum: &WeightedSum) -> bool {
        sum.weights.len() < LONGEST && sum.weights.iter().all(|weight| weight.abs() == 1)
    }

    pub fn new(size: usize, peers: &Peers, added: Cells, subtracted: Cells, total: i32) -> Self {
        let total = total + (subtracted.len() * (size + 1)) as i32;
        let (cells, mut groups) = ([&added[..], &subtracted].concat(), Vec::new());
        for (side, subtracted) in [(added, false), (subtracted, true)] {
            groups
                .extend(cliques(peers, side).into_iter().map(|cells| Group { cells, subtracted }));
        }
        Self { cells, groups, total }
    }

    /// Each cell with its weight, and their total.
    pub fn terms(&self, size: usize) -> (Vec<(usize, i64)>, i64) {
        let mut terms = Vec::new();
        for Group { cells, subtracted } in &self.groups {
            terms.extend(cells.iter().map(|&cell| (cell, if *subtracted { -1 } else { 1 })));
        }
        let subtracted = terms.iter().filter(|term| term.1 < 0).count();
        (terms, i64::from(self.total) - (subtracted * (size + 1)) as i64)
    }

    /// `false` where the sum cannot hold.
    pub fn propagate<N: Narrowing>(&self, state: &mut N) -> Result<bool, N::Failure> {
        let mut open = Open {
            cells: [0; LONGEST],
            digits: [0; LONGEST],
            groups: [0; LONGEST],
            length: 0,
            total: self.total,
        };
        self.gather(state, &mut open);
        if open.length == 0 {
            return Ok(open.total == 0);
        }
        if open.length <= 3 && !open.narrow_exactly() {
            return Ok(false);
        }
        // Only the cells of one group can be shown to need some digit.
        if open.length > 3 || open.groups[0] == open.groups[open.length - 1] {
            return self.narrow_groups(state, &mut open);
        }
        for slot in 0..open.length {
            let group = &self.groups[usize::from(open.groups[slot])];
            let digits = group.as_added(state.size(), open.digits[slot]);
            state.keep(open.cells[slot], digits)?;
        }
        Ok(true)
    }

    #[inline]
    fn gather(&self, state: &impl Narrowing, open: &mut Open) {
        for (number, group) in (0..).zip(&self.groups) {
            for &cell in &group.cells {
                let digits = group.as_added(state.size(), state.candidates(cell));
                let (slot, is_solved) =
                    (open.length % LONGEST, digits & digits.wrapping_sub(1) == 0);
                (open.cells[slot], open.digits[slot], open.groups[slot]) = (cell, digits, number);
                open.length += usize::from(!is_solved);
                open.total -= if is_solved { highest(digits) } else { 0 };
            }
        }
    }

    /// Holds each group to the totals that the bounds of the others leave it.
    #[inline]
    fn narrow_groups<N: Narrowing>(
        &self,
        state: &mut N,
        open: &mut Open,
    ) -> Result<bool, N::Failure> {
        let size = state.size();
        let (mut spans, mut count, mut start) = ([(0u8, 0u8, 0, 0); LONGEST], 0, 0);
        let (mut above_least, mut below_most) = (open.total, -open.total);
        for run in open.groups[..open.length].chunk_by(|a, b| a == b) {
            let Some((least, most)) = bounds(&open.digits[start..start + run.len()]) else {
                return Ok(false);
            };
            (above_least, below_most) = (above_least - least, below_most + most);
            spans[count] = (start as u8, run.len() as u8, least, most);
            (count, start) = (count + 1, start + run.len());
        }
        if above_least < 0 || below_most < 0 {
            return Ok(false);
        }
        for &(start, length, least, most) in &spans[..count] {
            let span = usize::from(start)..usize::from(start + length);
            let (group, digits) = (
                &self.groups[usize::from(open.groups[span.start])],
                &mut open.digits[span.clone()],
            );
            let totals = (least.max(most - below_most), most.min(least + above_least));
            let is_loose = totals == (least, most) && least < most;
            let Some(required) =
                (if is_loose { Some(0) } else { narrow_group(size, digits, totals) })
            else {
                return Ok(false);
            };
            for (&cell, &digits) in open.cells[span.clone()].iter().zip(&*digits) {
                state.keep(cell, group.as_added(size, digits))?;
            }
            if !state.require(group.as_added(size, required), &open.cells[span])? {
                return Ok(false);
            }
        }
        Ok(true)
    }
}

impl Group {
    /// Its own inverse.
    #[inline]
    fn as_added(&self, size: usize, digits: u32) -> u32 {
        if self.subtracted { reversed(size, digits) } else { digits }
    }
}

/// The cells, cut into few sets whose cells all see each other.
pub(super) fn cliques(peers: &Peers, mut rest: Cells) -> Vec<Cells> {
    let mut cliques = Vec::new();
    while !rest.is_empty() {
        let clique = large_clique(peers, &rest);
        rest.retain(|cell| !clique.contains(cell));
        cliques.push(clique);
    }
    cliques
}

/// Cells that all see each other: the most that a greedy pass finds from any start.
fn large_clique(peers: &Peers, cells: &[usize]) -> Cells {
    let (mut best, mut clique) = (Cells::new(), Cells::with_capacity(cells.len()));
    for start in 0..cells.len() {
        clique.clear();
        for &cell in cells[start..].iter().chain(&cells[..start]) {
            if clique.iter().all(|&member| peers.sees(member, cell)) {
                clique.push(cell);
            }
        }
        if clique.len() >= best.len() {
            best.clone_from(&clique);
        }
        if best.len() == cells.len() {
            break;
        }
    }
    best
}

#[inline]
fn highest(digits: u32) -> i32 {
    digits::highest(digits).into()
}

/// The digits that make `total` with one of these.
#[inline]
fn complements(digits: u32, total: i32) -> u32 {
    if (2..=64).contains(&total) {
        (u64::from(digits).reverse_bits() >> (65 - total)) as u32
    } else {
        0
    }
}

/// One digit as a set, or none where it is out of range.
#[inline]
fn only(digit: i32) -> u32 {
    if (1..=32).contains(&digit) { 1 << (digit - 1) } else { 0 }
}

impl Open {
    /// Keeps the digits of one, two or three cells that are part of some way to the total.
    fn narrow_exactly(&mut self) -> bool {
        let pair = |a: u32, b: u32, total: i32, differ: bool| {
            let half = if differ && total % 2 == 0 { only(total / 2) } else { 0 };
            let a = a & complements(b, total) & !half;
            [a, complements(a, total)]
        };
        let ([a, b, c], groups) = ([self.digits[0], self.digits[1], self.digits[2]], self.groups);
        let mut kept = [0; 3];
        match self.length {
            1 => kept[0] = a & only(self.total),
            2 => [kept[0], kept[1]] = pair(a, b, self.total, groups[0] == groups[1]),
            _ => {
                for digit in bits(c) {
                    let unless_shared =
                        |place: usize| !(u32::from(groups[place] == groups[2]) << digit);
                    let [a, b] = pair(
                        a & unless_shared(0),
                        b & unless_shared(1),
                        self.total - digit as i32 - 1,
                        groups[0] == groups[1],
                    );
                    kept = [kept[0] | a, kept[1] | b, kept[2] | u32::from(a != 0) << digit];
                }
            }
        }
        self.digits[..3].copy_from_slice(&kept);
        kept[0] != 0
    }
}

/// The least and the most that differing cells can add up to, by their lowest and highest digits.
#[inline]
fn bounds(cells: &[u32]) -> Option<(i32, i32)> {
    let union = cells.iter().fold(0, |union, digits| union | digits);
    let mirror = union.reverse_bits();
    let (mut low, mut high, mut least, mut most) = (union, mirror, 0, 0);
    for &digits in cells {
        // Each takes the first digit of the union, from its own end on, that is still free.
        let up = low & (digits | digits.wrapping_neg());
        let down = high & u32::MAX.checked_shl(digits.leading_zeros())?;
        if up == 0 || down == 0 {
            return None;
        }
        low ^= up & up.wrapping_neg();
        high ^= down & down.wrapping_neg();
        least += up.trailing_zeros() as i32 + 1;
        most += 32 - down.trailing_zeros() as i32;
    }
    Some((least, most))
}

/// Narrows differing cells to a range of totals, and returns the digits that they must then hold.
fn narrow_group(size: usize, cells: &mut [u32], (low, high): (i32, i32)) -> Option<u32> {
    let lowest = |digits: u32| digits.trailing_zeros() as i32 + 1;
    let spare_up = high - cells.iter().map(|&digits| lowest(digits)).sum::<i32>();
    let spare_down = cells.iter().map(|&digits| highest(digits)).sum::<i32>() - low;
    for digits in cells.iter_mut() {
        let up_to = |digit: i32| (1u32 << digit.clamp(0, 31)) - 1;
        *digits &= up_to(lowest(*digits) + spare_up) & !up_to(highest(*digits) - spare_down - 1);
    }
    let Some(combinations) = combinations(size, cells.len(), low, high) else { return Some(0) };
    let union = cells.iter().fold(0, |union, digits| union | digits);
    let (mut allowed, mut required) = ([0; LISTED_SIZE], u32::MAX);
    for combination in combinations.iter().map(|&combination| u32::from(combination)) {
        if combination & !union == 0 && allow(cells, combination, &mut allowed) {
            required &= combination;
            if required == 0 && cells.iter().eq(&allowed[..cells.len()]) {
                break;
            }
        }
    }
    cells.iter_mut().zip(allowed).for_each(|(digits, allowed)| *digits = allowed);
    (required != u32::MAX).then_some(required)
}

/// Adds to `allowed` what each cell can hold in one combination, after a round of singles.
#[inline]
fn allow(cells: &[u32], combination: u32, allowed: &mut [u32]) -> bool {
    let (mut once, mut twice, mut naked, mut clash) = (0, 0, 0, false);
    for digits in cells.iter().map(|digits| digits & combination) {
        let single = if digits & digits.wrapping_sub(1) == 0 { digits } else { 0 };
        clash |= (digits == 0) | (naked & single != 0);
        (once, twice, naked) = (once | digits, twice | once & digits, naked | single);
    }
    let hidden = once & !twice;
    if clash || cells.iter().any(|digits| digits & hidden & (digits & hidden).wrapping_sub(1) != 0)
    {
        return false;
    }
    for (digits, allowed) in cells.iter().map(|digits| digits & combination).zip(allowed) {
        let others = if digits & (digits - 1) == 0 { digits } else { digits & !naked };
        *allowed |= if digits & hidden != 0 { digits & hidden } else { others };
    }
    true
}

/// Every set of digits of one size, by their number and then their sum.
struct Combinations {
    sets: Vec<u16>,
    starts: Vec<u32>,
}

/// The sets of `count` digits whose sum is from `low` to `high`, where they are worth trying.
pub(super) fn combinations(
    size: usize,
    count: usize,
    low: i32,
    high: i32,
) -> Option<&'static [u16]> {
    const SUMS: usize = LISTED_SIZE * (LISTED_SIZE + 1) / 2 + 1;
    static BY_SIZE: [OnceLock<Combinations>; LISTED_SIZE + 1] =
        [const { OnceLock::new() }; LISTED_SIZE + 1];
    let table = BY_SIZE.get(size).filter(|_| count > 1)?.get_or_init(|| {
        let mut by_key = vec![Vec::new(); (size + 1) * SUMS];
        for set in 0..1u32 << size {
            by_key[set.count_ones() as usize * SUMS
                + bits(set).map(|digit| digit + 1).sum::<usize>()]
            .push(set as u16);
        }
        let mut starts = vec![0];
        by_key.iter().for_each(|sets| starts.push(starts[starts.len() - 1] + sets.len() as u32));
        Combinations { sets: by_key.concat(), starts }
    });
    let start = |sum: i32| table.starts[count * SUMS + SUMS.min(sum as usize)] as usize;
    table.sets.get(start(low)..start(high + 1)).filter(|sets| sets.len() <= TRIED_COMBINATIONS)
}
