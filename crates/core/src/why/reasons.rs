//! Faults that show without search, each in a sentence.

use crate::digits::bits;
use crate::{House, Puzzle};

/// The most digits or cells that a reason may list and still be read at a glance.
const LONGEST_LIST: usize = 4;

/// The simplest faults that show without search, each with the clues that show it, fewest first.
pub(super) fn plain_reasons(puzzle: &Puzzle, clues: &[usize]) -> Vec<(Vec<usize>, String)> {
    if let Some(clash) = puzzle.clashes().first() {
        let reason = format!("{} has more than one {}", clash.house, clash.digit);
        return vec![(clash.cells[..2].to_vec(), reason)];
    }
    let open = open_digits(puzzle, clues);
    let shortages = (1..=LONGEST_LIST)
        .map(|members| shortages(puzzle, &open, members))
        .find(|found| !found.is_empty())
        .unwrap_or_default();
    let mut reasons: Vec<_> = shortages.iter().map(|found| found.explain(puzzle, clues)).collect();
    reasons.sort_by_key(|(cells, _)| cells.len());
    reasons
}

/// Each cell's digits, as a mask, once the givens among `clues` are struck from their houses.
fn open_digits(puzzle: &Puzzle, clues: &[usize]) -> Vec<u32> {
    let mut open = vec![puzzle.every_digit(); puzzle.givens().len()];
    let mut placed = vec![0; open.len()];
    for &cell in clues {
        open[cell] = puzzle.allowed(cell);
        placed[cell] = if puzzle.givens()[cell] == 0 { 0 } else { open[cell] };
    }
    for cells in puzzle.houses().iter().map(House::cells) {
        let taken = cells.iter().fold(0, |taken, &cell| taken | placed[cell]);
        cells.iter().for_each(|&cell| open[cell] &= !taken | placed[cell]);
    }
    open
}

/// What a house must find room for.
#[derive(Clone, Copy)]
enum Member {
    /// A digit, which needs a cell.
    Digit,
    /// A cell, which needs a digit.
    Cell,
}

impl Member {
    /// The options of each member of a house, as masks: a digit's cells, or a cell's digits.
    fn options(self, house: &House, open: &[u32]) -> Vec<u32> {
        let digits = house.cells().iter().map(|&cell| open[cell]);
        let places =
            |digit| digits.clone().rev().fold(0, |mask, open| mask << 1 | open >> digit & 1);
        match self {
            Self::Cell => digits.clone().collect(),
            Self::Digit => (0..house.cells().len()).map(places).collect(),
        }
    }
}

/// Some members of a house that have fewer options between them than they number.
struct Shortage<'a> {
    house: &'a House,
    kind: Member,
    members: u32,
}

fn shortages<'a>(puzzle: &'a Puzzle, open: &[u32], size: usize) -> Vec<Shortage<'a>> {
    let mut found = Vec::new();
    // Only a house with a cell for every digit has to hold them all.
    for house in puzzle.houses().iter().filter(|house| house.cells().len() == puzzle.size()) {
        for kind in [Member::Digit, Member::Cell] {
            // Pairs of members and their options, grown by one member at a time.
            let mut sets = vec![(0u32, 0u32)];
            for (member, &options) in kind.options(house, open).iter().enumerate() {
                let grown = sets.iter().map(|set| (set.0 | 1 << member, set.1 | options));
                let short: Vec<_> = grown.filter(|set| set.1.count_ones() < size as u32).collect();
                sets.extend(short);
            }
            let full = sets.iter().filter(|set| set.0.count_ones() == size as u32);
            found.extend(full.map(|&(members, _)| Shortage { house, kind, members }));
        }
    }
    found
}

impl Shortage<'_> {
    /// The options that the members have between them under `clues`.
    fn options(&self, puzzle: &Puzzle, clues: &[usize]) -> u32 {
        let options = self.kind.options(self.house, &open_digits(puzzle, clues));
        bits(self.members).fold(0, |union, member| union | options[member])
    }

    /// The clues that cause the shortage, and a sentence about it.
    fn explain(&self, puzzle: &Puzzle, clues: &[usize]) -> (Vec<usize>, String) {
        let options = self.options(puzzle, clues);
        // A clue inside the house mostly closes one cell and a clue outside it several, so the
        // inner ones are the first to go.
        let mut order = clues.to_vec();
        order.sort_by_key(|cell| !self.house.cells().contains(cell));
        let mut kept = clues.to_vec();
        for cell in order {
            let rest = without(&kept, cell);
            if self.options(puzzle, &rest) == options {
                kept = rest;
            }
        }
        (kept, self.sentence(puzzle.width(), options))
    }

    fn sentence(&self, width: usize, options: u32) -> String {
        let (house, first) = (self.house, self.members.trailing_zeros() as usize);
        match (self.kind, options.count_ones()) {
            (Member::Digit, 0) => {
                let article = if matches!(first + 1, 8 | 11 | 18) { "an" } else { "a" };
                format!("{house} has no place for {article} {}", first + 1)
            }
            (Member::Digit, 1) => {
                format!("{house} has only one place for {}", digit_list(self.members, "and"))
            }
            (Member::Digit, places) => {
                format!("{house} has only {places} places for {}", digit_list(self.members, "and"))
            }
            (Member::Cell, 0) => {
                let cell = house.cells()[first];
                format!("no digit fits row {}, column {}", cell / width + 1, cell % width + 1)
            }
            (Member::Cell, _) => {
                let cells = self.members.count_ones();
                format!("{house} has {cells} cells that can only be {}", digit_list(options, "or"))
            }
        }
    }
}

/// "1, 5 and 6".
fn digit_list(mask: u32, conjunction: &str) -> String {
    let digits: Vec<String> = bits(mask).map(|bit| (bit + 1).to_string()).collect();
    match &digits[..] {
        [others @ .., last] if !others.is_empty() => {
            format!("{} {conjunction} {last}", others.join(", "))
        }
        _ => digits.concat(),
    }
}

/// What to say of a conflict that has no plain reason in its givens.
pub(super) fn rules_reason(puzzle: &Puzzle, cells: &[usize], rules: &[usize]) -> Option<String> {
    match *rules {
        [] => cells.is_empty().then(|| "these rules have no solution, even without givens".into()),
        [only] => {
            let number = puzzle.compiled().numbers[only];
            Some(puzzle.rules()[only].why_impossible(number, puzzle.size()))
        }
        _ => wrong_total(puzzle),
    }
}

/// Where sums divide one grid between them, they must come to its total.
fn wrong_total(puzzle: &Puzzle) -> Option<String> {
    let (mut total, mut covers) = (0, vec![0; puzzle.givens().len()]);
    for constraint in puzzle.constraints() {
        if let Some(sum) = constraint.plain_sum() {
            total += u64::from(sum);
            constraint.cells().iter().for_each(|&cell| covers[cell] += 1);
        }
    }
    let noun = if puzzle.constraints_beyond_houses().all(|it| it.plain_sum().is_none()) {
        "cages"
    } else {
        "sums"
    };
    let size = puzzle.size() as u64;
    let expected = size * size * (size + 1) / 2;
    (puzzle.layout().grids.len() == 1 && covers.iter().all(|&sums| sums == 1) && total != expected)
        .then(|| format!("the {noun} add up to {total}, but a full grid adds up to {expected}"))
}

pub(super) fn without(cells: &[usize], dropped: usize) -> Vec<usize> {
    cells.iter().copied().filter(|&cell| cell != dropped).collect()
}
