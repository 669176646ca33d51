//! Tells a player's entries from the givens, where an app shows them in another colour or weight.

use crate::cells::{Cut, middle};
use crate::network::SIDE;
use crate::picture::luma;
use crate::quantile;
use crate::settle::has_one_solution;

/// No puzzle with one solution has fewer givens.
pub(crate) const FEWEST_GIVENS: usize = 17;

/// The least differences between two kinds of digit that are meant.
struct Gaps {
    /// In levels of one channel.
    colour: f32,
    /// The ratio of two amounts of ink.
    ink: f32,
    /// Fewer digits of a colour than this are a glare.
    cells: usize,
}

const ON_SCREEN: Gaps = Gaps { colour: 20.0, ink: 1.22, cells: 1 };
/// Light and focus change from cell to cell.
const IN_PHOTO: Gaps = Gaps { colour: 25.0, ink: 1.5, cells: 3 };

/// Measures of colour that are lower for givens, the most usual first.
const HUES: [fn([f32; 3]) -> f32; 5] = [
    saturation,
    |[red, _, blue]| blue - red,
    |[red, _, blue]| red - blue,
    |[red, green, _]| green - red,
    |colour| -saturation(colour),
];

type Cells = [bool; 81];

fn saturation([red, green, blue]: [f32; 3]) -> f32 {
    red.max(green).max(blue) - red.min(green).min(blue)
}

impl Cut {
    fn is_light_on_dark(&self) -> bool {
        luma(self.ink) > luma(self.paper)
    }

    /// The area that the ink would cover if it were black, or white.
    fn amount(&self) -> f32 {
        let paper = luma(self.paper);
        let fullest = if self.is_light_on_dark() { 255.0 - paper } else { paper };
        middle().map(|at| self.depths[at].max(0.0)).sum::<f32>() / fullest.max(1.0)
    }

    /// The amount of ink for the length of its outline, which is much the same for every digit.
    fn weight(&self) -> f32 {
        let depth = |at: usize| self.depths[at].clamp(0.1 * self.contrast, self.contrast);
        let slope =
            |at: usize| (depth(at + 1) - depth(at - 1)).hypot(depth(at + SIDE) - depth(at - SIDE));
        self.amount() * self.contrast / middle().map(slope).sum::<f32>()
    }

    /// How uneven its paper is.
    fn grain(&self) -> f32 {
        quantile(&mut Vec::from_iter(middle().map(|at| self.depths[at].abs())), 0.4)
    }
}

/// The cells of `digits` that hold entries. A colour may as well be a highlight or a decoration, so
/// a kind of digit counts as the givens only where it alone makes a puzzle with one solution.
pub(crate) fn entries(digits: &[u8; 81], cuts: &[Cut]) -> Cells {
    let filled = Vec::from_iter((0..81).filter(|&cell| digits[cell] != 0));
    // A cell that is shown in reverse, as a selected one may be, does not tell which it is.
    let is_dark =
        2 * filled.iter().filter(|&&cell| cuts[cell].is_light_on_dark()).count() > filled.len();
    let (plain, reversed): (Vec<_>, Vec<_>) =
        filled.iter().partition(|&&cell| cuts[cell].is_light_on_dark() == is_dark);
    let is_screenshot = quantile(&mut Vec::from_iter(cuts.iter().map(Cut::grain)), 0.3) < 0.3;
    let gaps = if is_screenshot { ON_SCREEN } else { IN_PHOTO };
    let by_hue =
        HUES.iter().flat_map(|hue| splits_by_hue(&plain, |cell| hue(cuts[cell].ink), &gaps));
    let by_weight = split_by_weight(&plain, digits, cuts, gaps.ink);
    let with_reversed = |split: Cells| {
        let and = |more: &[usize]| std::array::from_fn(|cell| split[cell] || more.contains(&cell));
        let singly = Vec::from_iter(reversed.iter().map(|&cell| and(&[cell])));
        [split].into_iter().chain(singly).chain([and(&reversed)])
    };
    let leaves_puzzle = |split: &Cells| {
        has_one_solution(&std::array::from_fn(|cell| if split[cell] { 0 } else { digits[cell] }))
    };
    by_hue
        .chain(by_weight)
        .chain([[false; 81]])
        .flat_map(with_reversed)
        .find(leaves_puzzle)
        .unwrap_or([false; 81])
}

/// The cells above each clear gap in a measure.
fn splits_by_hue(cells: &[usize], measure: impl Fn(usize) -> f32, gaps: &Gaps) -> Vec<Cells> {
    let mut measures = Vec::from_iter(cells.iter().map(|&cell| measure(cell)));
    measures.sort_unstable_by(f32::total_cmp);
    let clear = measures.windows(gaps.cells + 1).filter(|run| run[1] - run[0] > gaps.colour);
    clear
        .map(|run| std::array::from_fn(|cell| cells.contains(&cell) && measure(cell) > run[0]))
        .collect()
}

/// The thinner or paler digits. A screen draws a digit alike each time, so two amounts of ink for
/// one digit are two styles. A digit that comes in one style goes by the weight of its strokes.
fn split_by_weight(
    cells: &[usize],
    digits: &[u8; 81],
    cuts: &[Cut],
    least_gap: f32,
) -> Option<Cells> {
    let (mut light, mut bold, mut uniform) = (Vec::new(), Vec::new(), Vec::new());
    for digit in 1..=9 {
        let own = Vec::from_iter(cells.iter().copied().filter(|&cell| digits[cell] == digit));
        let mut amounts = Vec::from_iter(own.iter().map(|&cell| cuts[cell].amount()));
        amounts.sort_unstable_by(f32::total_cmp);
        let widest = amounts.windows(2).max_by(|a, b| (a[1] / a[0]).total_cmp(&(b[1] / b[0])));
        match widest.filter(|gap| gap[1] > least_gap * gap[0]) {
            Some(gap) => own.iter().for_each(|&cell| {
                if cuts[cell].amount() > gap[0] { bold.push(cell) } else { light.push(cell) }
            }),
            None => uniform.push(own),
        }
    }
    let weight = |cells: &[usize]| {
        cells.iter().map(|&cell| cuts[cell].weight()).sum::<f32>() / cells.len() as f32
    };
    // One or two cells that stand out may lie under a cursor or a shadow.
    if light.len().min(bold.len()) < 3 {
        return None;
    }
    let between = (weight(&light) + weight(&bold)) / 2.0;
    light.extend(uniform.into_iter().filter(|own| weight(own) < between).flatten());
    Some(std::array::from_fn(|cell| light.contains(&cell)))
}
