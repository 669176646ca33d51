//! A grid that has been found, turned upright and read.

use crate::cells::{Cuts, best_span};
use crate::doubts::{self, Cell, Doubt, givens_of};
use crate::entries::{FEWEST_GIVENS, entries};
use crate::geometry::{Mesh, Point, point};
use crate::handwriting;
use crate::locate::Fit;
use crate::network::Verdict;
use crate::picture::Picture;

/// A grid as it was read.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Reading {
    /// Row by row, the way up that the digits stand.
    pub cells: [Cell; 81],
    /// Clockwise from that of the first cell, as parts of the picture's width and height.
    pub corners: [Point; 4],
    /// The givens have exactly one solution.
    pub is_unique: bool,
    /// They have not, and the grid looks like a variant's: it has lines, cages or regions, which
    /// are not read, or too few givens for a classic puzzle.
    pub may_have_rules: bool,
    /// The picture has another puzzle that is about as large.
    pub has_rival: bool,
    mesh: Mesh,
}

impl Reading {
    pub(crate) fn new(picture: &Picture, fit: &Fit) -> Self {
        let turned = |turns| (0..turns).fold(fit.mesh.clone(), |mesh, _| mesh.turned());
        let span = best_span(picture, &fit.mesh);
        let readings = Cuts::new(picture, &fit.mesh, span).turns().map(|turns| {
            let mesh = turned(turns);
            let span = if turns == 0 { span } else { best_span(picture, &mesh) };
            Self::upright(picture, fit, mesh, span)
        });
        readings
            .min_by_key(|reading| (!reading.is_unique, reading.doubts()))
            .expect("one way is the likeliest")
    }

    fn upright(picture: &Picture, fit: &Fit, mesh: Mesh, span: f32) -> Self {
        // A slip seldom survives a second look from a little nearer.
        let [cuts, nearer] = [1.03, 0.92].map(|part| Cuts::new(picture, &mesh, part * span));
        let mut verdicts: [Verdict; 81] =
            std::array::from_fn(|cell| cuts.verdict(cell).mean(&nearer.verdict(cell)));

        let is_written_on = handwriting::is_written_on(&verdicts);
        if is_written_on {
            handwriting::suspect_odd_cells(&mut verdicts, &cuts);
        }

        let mut cells = doubts::by_looks(&verdicts);
        for cell in (0..81).filter(|&cell| is_cut_off(picture, &mesh, cell)) {
            (cells[cell].confidence, cells[cell].doubt) = (0.0, Some(Doubt::CutOff));
        }
        let entries = entries(&givens_of(&cells), &cuts.cells);
        for (cell, _) in cells.iter_mut().zip(entries).filter(|&(_, is_entry)| is_entry) {
            cell.is_entry = true;
            cell.doubt = if is_written_on { Some(Doubt::Handwritten) } else { cell.doubt };
        }
        let is_unique = doubts::weigh_against_rules(&mut cells, &verdicts);
        let drawn_on = verdicts.iter().filter(|verdict| verdict.drawn_on > 0.8).count();
        let givens = givens_of(&cells).iter().filter(|&&given| given != 0).count();
        let may_have_rules =
            !is_unique && (drawn_on >= 4 || givens < FEWEST_GIVENS || fit.has_irregular_regions());
        let size = picture.size();
        let corners = mesh.outline().0.map(|Point { x, y }| point(x / size.x, y / size.y));
        Self { cells, corners, is_unique, may_have_rules, has_rival: false, mesh }
    }

    /// The puzzle, without the player's entries.
    pub fn givens(&self) -> [u8; 81] {
        givens_of(&self.cells)
    }

    pub(crate) fn doubts(&self) -> usize {
        self.cells.iter().filter(|cell| cell.doubt.is_some()).count()
    }

    /// A crossword, a table or a chessboard has next to none, among all that it holds.
    pub(crate) fn has_digits(&self) -> bool {
        let is_clear = |cell: &&Cell| cell.digit != 0 && cell.confidence > 0.7;
        let is_unclear = |cell: &&Cell| cell.confidence < 0.3;
        self.cells.iter().filter(is_clear).count() > self.cells.iter().filter(is_unclear).count()
    }

    /// The grid in `picture`, square and upright, as RGBA with so many pixels a side.
    pub fn straightened(&self, picture: &Picture, side: usize) -> Vec<u8> {
        let scale = picture.scale_for(9.0 * self.mesh.cell_side(), 0.7 * side as f32);
        let in_grid = |pixel: usize| 9.0 * (pixel as f32 + 0.5) / side as f32;
        let pixel = |at: usize| {
            let place = self.mesh.at(point(in_grid(at % side), in_grid(at / side)));
            let [red, green, blue] = scale.colour.sample(place * scale.factor);
            [red as u8, green as u8, blue as u8, 255]
        };
        (0..side * side).flat_map(pixel).collect()
    }
}

fn is_cut_off(picture: &Picture, mesh: &Mesh, cell: usize) -> bool {
    let (size, corner) = (picture.size(), point((cell % 9) as f32, (cell / 9) as f32));
    [(0.3, 0.25), (0.7, 0.25), (0.7, 0.75), (0.3, 0.75)].into_iter().any(|(x, y)| {
        let place = mesh.at(corner + point(x, y));
        !(0.0..size.x).contains(&place.x) || !(0.0..size.y).contains(&place.y)
    })
}
