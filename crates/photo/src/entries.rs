//! Tells a player's entries from the givens, where an app shows them in another colour or weight.

use crate::cells::{Cut, middle};
use crate::network::SIDE;
use crate::picture::luma;
use crate::settle::has_one_solution;

/// No puzzle with one solution has fewer givens.
pub(crate) const FEWEST_GIVENS: usize = 17;

/// A measure that is lower for givens, and the least gap in it that sets two kinds of digit apart.
type Look = (fn(&Cut) -> f32, f32);

/// The most usual ways come first.
const LOOKS: [Look; 8] = [
    (saturation, 20.0),
    (|cut| -weight(cut).ln(), 0.08),
    (|cut| -strength(cut), 0.15),
    (|cut| cut.ink[2] - cut.ink[0], 25.0),
    (|cut| cut.ink[0] - cut.ink[2], 25.0),
    (|cut| cut.ink[1] - cut.ink[0], 25.0),
    (|cut| -saturation(cut), 20.0),
    (strength, 0.15),
];

fn saturation(cut: &Cut) -> f32 {
    let [red, green, blue] = cut.ink;
    red.max(green).max(blue) - red.min(green).min(blue)
}

/// How far the ink is from its paper toward black, or toward white.
fn strength(cut: &Cut) -> f32 {
    let (paper, ink) = (luma(cut.paper), luma(cut.ink));
    (ink - paper).abs() / (if ink < paper { paper } else { 255.0 - paper }).max(1.0)
}

/// The width of the strokes: their area over the length of their outline.
fn weight(cut: &Cut) -> f32 {
    let ink = |at: usize| (cut.depths[at] / cut.contrast).clamp(0.1, 1.0) - 0.1;
    let slope = |at: usize| (ink(at + 1) - ink(at - 1)).hypot(ink(at + SIDE) - ink(at - SIDE));
    middle().map(ink).sum::<f32>() / middle().map(slope).sum::<f32>()
}

/// The cells of `digits` that hold entries. A colour may as well be a highlight or a decoration, so
/// a kind of digit counts as the givens only where it alone makes a puzzle with one solution.
pub(crate) fn entries(digits: &[u8; 81], cuts: &[Cut]) -> [bool; 81] {
    let filled = || (0..81).filter(|&cell| digits[cell] != 0);
    for (look, least_gap) in LOOKS {
        let measures: [f32; 81] = std::array::from_fn(|cell| look(&cuts[cell]));
        let mut sorted = Vec::from_iter(filled().map(|cell| measures[cell]));
        sorted.sort_unstable_by(f32::total_cmp);
        for gap in
            sorted.windows(2).skip(FEWEST_GIVENS - 1).filter(|gap| gap[1] - gap[0] > least_gap)
        {
            let is_entry = std::array::from_fn(|cell| digits[cell] != 0 && measures[cell] > gap[0]);
            if has_one_solution(&std::array::from_fn(
                |cell| if is_entry[cell] { 0 } else { digits[cell] },
            )) {
                return is_entry;
            }
        }
    }
    [false; 81]
}
