//! Neat writing can pass for print in one cell, but not beside the grid's real print.

use crate::cells::{Cut, Cuts, middle};
use crate::network::{SIDE, Verdict};

/// Two prints of one digit correlate at least this well.
const ALIKE: f32 = 0.88;
/// They may lie this many pixels apart in their cells.
const SLACK: isize = 3;
/// The chance of handwriting that is enough for a doubt, where other cells surely have some.
pub(crate) const SUSPECT: f32 = 0.1;

pub(crate) fn is_written_on(verdicts: &[Verdict; 81]) -> bool {
    verdicts.iter().filter(|verdict| verdict.handwritten > 0.9).count() >= 2
}

/// Raises the chance of handwriting for ink in a blank cell, and for a digit unlike its twins.
pub(crate) fn suspect_odd_cells(verdicts: &mut [Verdict; 81], cuts: &Cuts) {
    let printed = verdicts.map(|verdict| (verdict.handwritten < 0.5).then(|| verdict.digit()));
    for (cell, verdict) in verdicts.iter_mut().enumerate() {
        let twins = Vec::from_iter(
            (0..81).filter(|&other| other != cell && printed[other] == printed[cell]),
        );
        let is_like = |&other: &usize| likeness(&cuts.cells[cell], &cuts.cells[other]) > ALIKE;
        let is_odd = match printed[cell] {
            None => false,
            Some(0) => cuts.has_ink(cell),
            Some(_) => !twins.is_empty() && !twins.iter().any(is_like),
        };
        if is_odd {
            verdict.handwritten = verdict.handwritten.max(3.0 * SUSPECT);
        }
    }
}

/// The best correlation of two cells' ink, as one slides over the other.
fn likeness(one: &Cut, other: &Cut) -> f32 {
    let correlation = |shift: isize| {
        let pairs =
            middle().map(|at| [one.depths[at], other.depths[at.saturating_add_signed(shift)]]);
        let sum = |[aa, ab, bb]: [f32; 3], [a, b]: [f32; 2]| [aa + a * a, ab + a * b, bb + b * b];
        let [aa, ab, bb] = pairs.map(|pair| pair.map(|depth| depth.max(0.0))).fold([0.0; 3], sum);
        ab / (aa * bb).sqrt()
    };
    let shifts =
        (-SLACK..=SLACK).flat_map(|y| (-SLACK..=SLACK).map(move |x| y * SIDE as isize + x));
    shifts.map(correlation).fold(0.0, f32::max)
}
