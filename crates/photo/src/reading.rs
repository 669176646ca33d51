//! From the network's verdicts to digits, with the reason to check each that is in doubt.

use crate::cells::Cuts;
use crate::entries::{FEWEST_GIVENS, entries};
use crate::geometry::{Mesh, Point, point};
use crate::locate::Fit;
use crate::network::{OTHER, Verdict};
use crate::picture::Picture;
use crate::settle::{has_one_solution, settle};

/// The rules change no cell that is read with this confidence.
const CONFIDENT: f32 = 0.9;
/// The confidence that a cell needs where the givens do not have exactly one solution, which hints
/// at a slip somewhere.
const BEYOND_SUSPICION: f32 = 0.995;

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

impl Cell {
    fn given(&self) -> u8 {
        if self.is_entry { 0 } else { self.digit }
    }
}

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
    /// They have not, and the grid seems to have a variant's lines, cages or regions, which are
    /// not read.
    pub has_drawings: bool,
    /// The picture has another puzzle that is about as large.
    pub has_rival: bool,
    mesh: Mesh,
}

impl Reading {
    pub(crate) fn new(picture: &Picture, fit: &Fit) -> Self {
        let whole = Cuts::new(picture, &fit.mesh, 1.0);
        let mesh = (0..whole.turns()).fold(fit.mesh.clone(), |mesh, _| mesh.turned());
        // A slip seldom survives a second look from a little nearer.
        let span = whole.best_span();
        let [cuts, nearer] = [span, 0.88 * span].map(|span| Cuts::new(picture, &mesh, span));
        let verdicts: [Verdict; 81] =
            std::array::from_fn(|cell| cuts.verdict(cell).mean(&nearer.verdict(cell)));

        let mut cells = first_reading(&verdicts);
        for (_, cell) in
            cells.iter_mut().enumerate().filter(|&(at, _)| is_cut_off(picture, &mesh, at))
        {
            (cell.confidence, cell.doubt) = (0.0, Some(Doubt::CutOff));
        }
        for (cell, is_entry) in
            entries(&cells.map(|cell| cell.given()), &cuts.cells).into_iter().enumerate()
        {
            cells[cell].is_entry |= is_entry;
        }
        let is_unique = repair(&mut cells, &verdicts);
        for cell in cells.iter_mut().filter(|cell| !is_unique && cell.confidence < BEYOND_SUSPICION)
        {
            cell.doubt.get_or_insert(Doubt::Unclear);
        }
        let drawn_on = verdicts.iter().filter(|verdict| verdict.drawn_on > 0.8).count();
        let has_drawings = !is_unique && (drawn_on >= 4 || fit.has_irregular_regions());
        let size = picture.size();
        let corners = mesh.outline().0.map(|Point { x, y }| point(x / size.x, y / size.y));
        Self { cells, corners, is_unique, has_drawings, has_rival: false, mesh }
    }

    /// The puzzle, without the player's entries.
    pub fn givens(&self) -> [u8; 81] {
        self.cells.map(|cell| cell.given())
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

/// Each cell by its looks alone. Handwriting is the player's, unless the givens are by hand too.
fn first_reading(verdicts: &[Verdict; 81]) -> [Cell; 81] {
    // Blurred print can look written, and neat writing printed, so the other cells have a say.
    let surely_written = verdicts.iter().filter(|verdict| verdict.handwritten > 0.9).count();
    let least = if surely_written >= 2 { 0.1 } else { 0.5 };
    let mut cells = verdicts.map(|verdict| {
        let likelier = |best: usize, class: usize| {
            if verdict.classes[class] > verdict.classes[best] { class } else { best }
        };
        let digit = (1..OTHER).fold(0, likelier);
        let confidence = verdict.classes[digit];
        let doubt = match verdict.handwritten > least {
            true => Some(Doubt::Handwritten),
            false => (confidence < CONFIDENT).then_some(Doubt::Unclear),
        };
        Cell {
            digit: digit as u8,
            is_entry: digit != 0 && verdict.handwritten > 0.5,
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

/// Changes doubtful cells where that leaves one solution, and tells whether there is one.
fn repair(cells: &mut [Cell; 81], verdicts: &[Verdict; 81]) -> bool {
    let givens = cells.map(|cell| cell.given());
    if has_one_solution(&givens) {
        return true;
    }
    let chances = |cell: usize| -> (usize, [f32; 10]) {
        let Verdict { classes, handwritten, .. } = verdicts[cell];
        let is_sure = cells[cell].confidence >= CONFIDENT;
        // Of a digit that is read with confidence, only whose it is can be in doubt.
        let chance = |digit: usize| match digit {
            0 => {
                handwritten
                    + if is_sure {
                        0.0
                    } else {
                        (1.0 - handwritten) * (classes[0] + classes[OTHER])
                    }
            }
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
