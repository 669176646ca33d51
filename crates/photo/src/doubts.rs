//! From the network's verdicts to digits, with the reason to check each that is in doubt.

use crate::entries::FEWEST_GIVENS;
use crate::handwriting::{SUSPECT, is_written_on};
use crate::network::{OTHER, Verdict};
use crate::settle::{clashing_cells, has_one_solution, settle};

/// The rules change no cell that is read with this confidence.
const CONFIDENT: f32 = 0.9;
/// Below this confidence a cell stays in doubt, however well it fits.
const LIKELY: f32 = 0.7;
/// The confidence that a cell needs where the givens do not have exactly one solution.
const BEYOND_SUSPICION: f32 = 0.98;
/// A person's mistakes make no more cells clash than this. A grid that was found in the wrong place does.
const MOST_CLASHING: usize = 7;

/// Why a person should look at a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Doubt {
    /// It is hard to make out, or holds something that is no digit.
    Unclear,
    /// It holds handwriting, for which the digit is only a guess.
    Handwritten,
    /// It was unclear, and the rules ask for another reading than the likeliest.
    Repaired {
        /// What it looked most like, with 0 for a blank.
        seen: u8,
    },
    /// It lies beyond the edge of the picture.
    CutOff,
}

/// What was read in one cell.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cell {
    /// 0 for a blank, or for pencil marks alone.
    pub digit: u8,
    /// The digit is the player's own, and no given.
    pub is_entry: bool,
    /// How sure the picture alone makes the digit, from 0 to 1.
    pub confidence: f32,
    /// Set where a person should check it.
    pub doubt: Option<Doubt>,
}

pub(crate) fn givens_of(cells: &[Cell; 81]) -> [u8; 81] {
    cells.map(|cell| if cell.is_entry { 0 } else { cell.digit })
}

/// Each cell by its looks alone. Handwriting is the player's, unless the givens are by hand too.
pub(crate) fn by_looks(verdicts: &[Verdict; 81]) -> [Cell; 81] {
    let least = if is_written_on(verdicts) { SUSPECT } else { 0.5 };
    let mut cells = verdicts.map(|verdict| {
        let digit = verdict.digit();
        let confidence = verdict.classes[digit];
        let doubt = match verdict.handwritten > least {
            true => Some(Doubt::Handwritten),
            false => (confidence < CONFIDENT).then_some(Doubt::Unclear),
        };
        Cell {
            digit: digit as u8,
            is_entry: digit != 0 && verdict.handwritten > least,
            confidence,
            doubt,
        }
    });
    let count = |cells: &[Cell], is_entry| {
        cells.iter().filter(|cell| cell.digit != 0 && cell.is_entry == is_entry).count()
    };
    if count(&cells, false) < FEWEST_GIVENS && count(&cells, true) >= FEWEST_GIVENS {
        cells.iter_mut().for_each(|cell| cell.is_entry = false);
    }
    cells
}

/// Lets the rules settle what they can, and tells whether the givens then have one solution.
pub(crate) fn weigh_against_rules(cells: &mut [Cell; 81], verdicts: &[Verdict; 81]) -> bool {
    if has_one_solution(&givens_of(cells)) {
        confirm(cells, verdicts);
        return true;
    }
    let is_repaired = repair(cells, verdicts);
    if !is_repaired {
        suspect(cells);
    }
    is_repaired
}

/// Lifts the doubt from a likely digit where its rivals would leave no puzzle.
fn confirm(cells: &mut [Cell; 81], verdicts: &[Verdict; 81]) {
    let givens = givens_of(cells);
    let fits = |cell: usize, digit: usize| {
        let mut changed = givens;
        changed[cell] = digit as u8;
        has_one_solution(&changed)
    };
    let handwritten = cells.iter().filter(|cell| cell.doubt == Some(Doubt::Handwritten)).count();
    for (at, cell) in cells.iter_mut().enumerate() {
        let (chances, digit) = (verdicts[at].classes, usize::from(cell.digit));
        if cell.doubt == Some(Doubt::Unclear) && !cell.is_entry && cell.confidence > LIKELY {
            let rivals = (0..OTHER).filter(|&rival| rival != digit && fits(at, rival));
            let against = chances[OTHER] + rivals.map(|rival| chances[rival]).sum::<f32>();
            cell.doubt.take_if(|_| cell.confidence > CONFIDENT * (cell.confidence + against));
        }
        // A lone digit that looks written, and is right, is more often blurred print. It stays in doubt.
        if handwritten == 1 && cell.doubt == Some(Doubt::Handwritten) && cell.confidence > CONFIDENT
        {
            cell.is_entry &= !fits(at, digit);
        }
    }
}

/// Without one solution, there is likely a slip somewhere. This changes no digit.
fn suspect(cells: &mut [Cell; 81]) {
    let clashing = clashing_cells(&givens_of(cells));
    for (at, cell) in cells.iter_mut().enumerate() {
        if cell.confidence < BEYOND_SUSPICION
            || clashing.len() > MOST_CLASHING && clashing.contains(&at)
        {
            cell.doubt.get_or_insert(Doubt::Unclear);
        }
    }
}

/// Changes doubtful cells where that leaves one solution, and tells whether it could.
fn repair(cells: &mut [Cell; 81], verdicts: &[Verdict; 81]) -> bool {
    let givens = givens_of(cells);
    let chances = |cell: usize| -> (usize, [f32; 10]) {
        let Verdict { classes, handwritten, .. } = verdicts[cell];
        let is_sure = cells[cell].confidence >= CONFIDENT;
        // Of a digit that is read with confidence, only whose it is can be in doubt.
        let unprinted = if is_sure { 0.0 } else { classes[0] + classes[OTHER] };
        let chance = |digit: usize| match digit {
            0 => handwritten + (1.0 - handwritten) * unprinted,
            _ if is_sure && digit != usize::from(cells[cell].digit) => 0.0,
            _ => (1.0 - handwritten) * classes[digit],
        };
        (cell, std::array::from_fn(chance))
    };
    let doubtful = (0..81).filter(|&cell| !matches!(cells[cell].doubt, None | Some(Doubt::CutOff)));
    let Some(settled) = settle(&givens, &Vec::from_iter(doubtful.map(chances))) else {
        return false;
    };
    for (at, cell) in cells.iter_mut().enumerate().filter(|&(at, _)| settled[at] != givens[at]) {
        let seen = cell.digit;
        cell.is_entry = settled[at] == 0 && cell.doubt == Some(Doubt::Handwritten);
        if !cell.is_entry && settled[at] != seen {
            cell.digit = settled[at];
            cell.confidence = verdicts[at].classes[usize::from(cell.digit)];
            cell.doubt = Some(Doubt::Repaired { seen });
        }
    }
    true
}

#[cfg(test)]
mod tests {
    use super::*;

    const PUZZLE: &str =
        "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";

    /// Every cell is sure, but for the first, which has these chances.
    fn read(first: &[(usize, f32)]) -> (Cell, bool) {
        let verdict = |chances: &[(usize, f32)]| {
            let mut classes = [0.0; 11];
            chances.iter().for_each(|&(class, chance)| classes[class] = chance);
            Verdict { classes, ..Verdict::BLANK }
        };
        let digit = |cell: usize| usize::from(PUZZLE.as_bytes()[cell].saturating_sub(b'0'));
        let mut verdicts = std::array::from_fn(|cell| verdict(&[(digit(cell), 1.0)]));
        verdicts[0] = verdict(first);
        let mut cells = by_looks(&verdicts);
        let is_unique = weigh_against_rules(&mut cells, &verdicts);
        assert!((1..81).all(|cell| usize::from(cells[cell].digit) == digit(cell)));
        (cells[0], is_unique)
    }

    #[test]
    fn the_rules_repair_a_doubtful_cell_and_say_so() {
        for seen in [3, 0] {
            let (cell, is_unique) = read(&[(seen, 0.7), (8, 0.3)]);
            let doubt = Some(Doubt::Repaired { seen: seen as u8 });
            assert_eq!((cell.digit, cell.doubt, is_unique), (8, doubt, true));
        }
    }

    #[test]
    fn a_confident_digit_stays_although_another_would_fit() {
        let (cell, is_unique) = read(&[(3, 0.95), (8, 0.05)]);
        assert_eq!((cell.digit, cell.doubt, is_unique), (3, Some(Doubt::Unclear), false));
        assert_eq!(read(&[(3, 1.0)]).0.doubt, None);
    }

    #[test]
    fn a_likely_digit_is_confirmed_only_against_rivals_that_do_not_fit() {
        assert_eq!(read(&[(8, 0.8), (3, 0.2)]).0.doubt, None);
        assert_eq!(read(&[(8, 0.8), (OTHER, 0.2)]).0.doubt, Some(Doubt::Unclear));
        assert_eq!(read(&[(8, 0.6), (3, 0.4)]).0.doubt, Some(Doubt::Unclear));
    }
}
