//! Cuts the cells out of the picture, tells ink from paper, and has the network look at each.

use crate::geometry::{Mesh, point};
use crate::network::{self, SIDE, Verdict};
use crate::picture::{Picture, luma};
use crate::quantile;

/// The pixels at each edge of a cut that may belong to the lines.
const BORDER: usize = 5;
/// Digits lower than this, in cells, are enlarged to it.
const USUAL_HEIGHT: f32 = 0.48;
/// Every puzzle has more digits than this part of its cells, so the cell at this rank holds one.
const INKED: f32 = 0.87;
/// Ink this faint, as a part of full ink, is not worth the network's time.
const NO_INK: f32 = 0.08;
/// A way up whose logarithm of likelihood leads by this much needs no second opinion.
const CLEAR_LEAD: f32 = 25.0;

/// One cell's pixels.
pub(crate) struct Cut {
    pub paper: [f32; 3],
    /// The colour of the strongest ink.
    pub ink: [f32; 3],
    /// How far each pixel is from the paper toward the ink, in grey levels.
    pub depths: Vec<f32>,
    pub contrast: f32,
}

/// The places of a cut's pixels, without those at its edges.
pub(crate) fn middle() -> impl Iterator<Item = usize> {
    (BORDER..SIDE - BORDER).flat_map(|y| y * SIDE + BORDER..(y + 1) * SIDE - BORDER)
}

impl Cut {
    /// `span` is the part of the cell's side that is cut. `ink_of` in training/cells.py does the
    /// same to a grey cell.
    fn new(picture: &Picture, mesh: &Mesh, cell: usize, span: f32) -> Self {
        let scale = picture.scale_for(mesh.cell_side() * span, 0.8 * SIDE as f32);
        let centre = point((cell % 9) as f32 + 0.5, (cell / 9) as f32 + 0.5);
        let aside = |pixel: usize| ((pixel as f32 + 0.5) / SIDE as f32 - 0.5) * span;
        let place = |at: usize| mesh.at(centre + point(aside(at % SIDE), aside(at / SIDE)));
        let pixels = Vec::from_iter(
            (0..SIDE * SIDE).map(|at| scale.colour.sample(place(at) * scale.factor)),
        );
        let median = |channel: usize| {
            quantile(&mut Vec::from_iter(middle().map(|at| pixels[at][channel])), 0.5)
        };
        let paper = [0, 1, 2].map(median);
        let change = |at: usize| [0, 1, 2].map(|channel| pixels[at][channel] - paper[channel]);
        let dot = |a: [f32; 3], b: [f32; 3]| luma([0, 1, 2].map(|channel| a[channel] * b[channel]));
        // Ink may be lighter than its paper, or differ from it in hue alone.
        let toward = middle().map(change).fold([0.0; 3], |sum, change| {
            [0, 1, 2].map(|channel| sum[channel] + change[channel] * dot(change, change))
        });
        let toward = toward.map(|part| part / dot(toward, toward).sqrt().max(1e-6));
        let depths = Vec::from_iter((0..SIDE * SIDE).map(|at| dot(change(at), toward)));
        let contrast = quantile(&mut Vec::from_iter(middle().map(|at| depths[at])), 0.98);
        let ink = [0, 1, 2].map(|channel| paper[channel] + toward[channel] * contrast);
        Self { paper, ink, depths, contrast }
    }

    /// The most rows in a run that all have ink, in cells.
    fn height(&self) -> f32 {
        let has_ink = |row: &[f32]| {
            row[BORDER + 2..SIDE - BORDER - 2].iter().any(|&depth| depth > 0.4 * self.contrast)
        };
        let rows = Vec::from_iter(self.depths.chunks(SIDE).map(has_ink));
        let runs = rows[2..SIDE - 2].split(|has_ink| !has_ink);
        runs.map(<[bool]>::len).max().unwrap_or(0) as f32 / SIDE as f32
    }
}

/// All the cells, cut alike.
pub(crate) struct Cuts {
    pub cells: Vec<Cut>,
    /// The contrast of a digit.
    usual: f32,
}

impl Cuts {
    pub fn new(picture: &Picture, mesh: &Mesh, span: f32) -> Self {
        let cells = Vec::from_iter((0..81).map(|cell| Cut::new(picture, mesh, cell, span)));
        Self {
            usual: quantile(&mut Vec::from_iter(cells.iter().map(|cut| cut.contrast)), INKED),
            cells,
        }
    }

    pub fn has_ink(&self, cell: usize) -> bool {
        self.cells[cell].contrast > self.usual / 4.0
    }

    pub fn verdict(&self, cell: usize) -> Verdict {
        let cut = &self.cells[cell];
        let full = cut.contrast.max(self.usual / 2.0).max(4.0);
        if middle().all(|at| cut.depths[at].abs() < NO_INK * full) {
            return Verdict::BLANK;
        }
        network::classify(cut.depths.iter().map(|depth| (depth / full).clamp(-1.5, 1.5)).collect())
    }

    /// The quarter turns anticlockwise by which the digits may lie. Mostly there is no question.
    pub fn turns(&self) -> impl Iterator<Item = usize> + use<> {
        let inked = (0..81).filter(|&cell| self.cells[cell].contrast > 0.7 * self.usual);
        let mut support = [0.0f32; 4];
        for verdict in inked.take(24).map(|cell| self.verdict(cell)) {
            for (support, turn) in support.iter_mut().zip(verdict.turns) {
                *support += (1.0 - verdict.classes[0]) * (turn + 0.02).ln();
            }
        }
        let best = support.into_iter().fold(f32::MIN, f32::max);
        (0..4).filter(move |&turns| support[turns] > best - CLEAR_LEAD)
    }
}

/// The span at which upright digits have the size that the network knows best.
pub(crate) fn best_span(picture: &Picture, mesh: &Mesh) -> f32 {
    let Cuts { cells, usual } = Cuts::new(picture, mesh, 1.0);
    let height = |cut: &Cut| if cut.contrast > usual / 2.0 { cut.height() } else { 0.0 };
    match quantile(&mut Vec::from_iter(cells.iter().map(height)), INKED) {
        0.0 => 1.0,
        height => (height / USUAL_HEIGHT).clamp(0.5, 1.0),
    }
}
