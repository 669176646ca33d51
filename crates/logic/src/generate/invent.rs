//! Clues made up for a full grid: cages, lines and dots that its digits happen to keep.

use lexidoku_core::rules::{AntiKing, AntiKnight, Arrow, Difference, Ratio, Thermometer, Whisper};
use lexidoku_core::{Cage, Geometry, Layout, Place, Puzzle, Rule};

use super::random::Random;
use crate::Difficulty;

const SIDES: [[isize; 2]; 4] = [[0, 1], [1, 0], [0, -1], [-1, 0]];
const CORNERS: [[isize; 2]; 4] = [[1, 1], [1, -1], [-1, -1], [-1, 1]];
/// The walks tried from each cell, of which the longest is kept.
const WALKS: usize = 12;

/// A variant that new puzzles can have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Variant {
    /// Cages, over the whole board unless there are other clues.
    Killer,
    /// Thermometers.
    Thermometer,
    /// Arrows.
    Arrow,
    /// German whispers.
    Whisper,
    /// White and black dots.
    Kropki,
    /// The anti-knight rule.
    AntiKnight,
    /// The anti-king rule.
    AntiKing,
}

impl Variant {
    /// Every variant.
    pub const ALL: &[Self] = &[
        Self::Killer,
        Self::Thermometer,
        Self::Arrow,
        Self::Whisper,
        Self::Kropki,
        Self::AntiKnight,
        Self::AntiKing,
    ];

    /// Its name on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Self::Killer => "killer",
            Self::Thermometer => "thermometer",
            Self::Arrow => "arrow",
            Self::Whisper => "whisper",
            Self::Kropki => "kropki",
            Self::AntiKnight => "anti-knight",
            Self::AntiKing => "anti-king",
        }
    }

    /// Its rule, where that is the same for every puzzle and so comes before the grid.
    pub(super) fn standing_rule(self) -> Option<Rule> {
        match self {
            Self::AntiKnight => Some(AntiKnight {}.into()),
            Self::AntiKing => Some(AntiKing {}.into()),
            _ => None,
        }
    }
}

/// The layout of `blank` with clues of these variants that `solution` keeps.
pub fn with_clues(
    blank: &Puzzle,
    solution: &[u8],
    variants: &[Variant],
    difficulty: Option<Difficulty>,
    random: &mut Random,
) -> Layout {
    let geometry = blank.geometry();
    let has = |variant| variants.contains(&variant);
    let lines: Vec<_> = [Variant::Thermometer, Variant::Arrow, Variant::Whisper]
        .into_iter()
        .filter(|&it| has(it))
        .collect();
    let (layout, taken) = (blank.layout().clone(), vec![false; solution.len()]);
    let mut inventor = Inventor { geometry, solution, random, layout, taken, slants: Vec::new() };
    // Clues take the place of givens, so a harder puzzle comes from looser ones and not from fewer.
    let looseness = difficulty.map_or(1, |difficulty| difficulty as usize);
    // Lines, dots and cages share the board, since a full set of each would leave nothing hard.
    let families = [!lines.is_empty(), has(Variant::Kropki), has(Variant::Killer)];
    let families = families.into_iter().filter(|&has| has).count().max(1);
    inventor.draw_lines(&lines, (60 - 4 * looseness) * 2 / (families + 1));
    if has(Variant::Kropki) {
        inventor.place_dots((100 - 15 * looseness) / families);
    }
    if has(Variant::Killer) {
        inventor.cut_cages(2 + looseness, 100 / families);
    }
    inventor.layout
}

struct Inventor<'a> {
    geometry: &'a Geometry,
    solution: &'a [u8],
    random: &'a mut Random,
    layout: Layout,
    /// The cells that have a line.
    taken: Vec<bool>,
    /// The diagonal steps of lines, each by the sum of its cells, which a step that crosses it shares.
    slants: Vec<usize>,
}

impl Inventor<'_> {
    fn places(&self, cells: &[usize]) -> Vec<Place> {
        cells.iter().map(|&cell| self.geometry.place(cell)).collect()
    }

    fn digits(&self, cells: &[usize]) -> Vec<u32> {
        cells.iter().map(|&cell| self.solution[cell].into()).collect()
    }

    fn cells_at_random(&mut self) -> Vec<usize> {
        let mut cells = self.random.order(self.solution.len());
        cells.retain(|&cell| self.geometry.has_cell(cell));
        cells
    }

    /// Draws a line of each kind in turn, until so many cells in a hundred have one.
    fn draw_lines(&mut self, kinds: &[Variant], share: usize) {
        let mut left = self.geometry.cells().count() * share / 100;
        let mut starts: Vec<_> = kinds.iter().map(|&kind| (kind, self.cells_at_random())).collect();
        while left > 0 && !starts.is_empty() {
            starts.retain_mut(|(kind, cells)| {
                let length = std::iter::from_fn(|| cells.pop())
                    .find_map(|start| self.draw_line(*kind, start));
                left = left.saturating_sub(length.unwrap_or(0));
                length.is_some()
            });
        }
    }

    /// Gives the length of the line, where one fits.
    fn draw_line(&mut self, kind: Variant, start: usize) -> Option<usize> {
        let size = self.geometry.size() as u32;
        let can_grow = |digits: &[u32]| match (kind, digits) {
            (Variant::Arrow, [head, shaft @ ..]) => {
                shaft.iter().sum::<u32>() <= *head && shaft.len() < 4
            }
            (Variant::Whisper, [.., one, next]) => {
                one.abs_diff(*next) >= size.div_ceil(2) && digits.len() < 8
            }
            _ => digits.is_sorted_by(|one, next| one < next) && digits.len() < 7,
        };
        let walks = (0..WALKS).filter(|_| !self.taken[start]).count();
        let walks: Vec<_> = (0..walks).map(|_| self.walk(start, &can_grow)).collect();
        let is_whole = |line: &Vec<usize>| {
            let digits = self.digits(line);
            line.len() >= 3 && (kind != Variant::Arrow || 2 * digits[0] == digits.iter().sum())
        };
        let line = walks.into_iter().filter(is_whole).max_by_key(Vec::len)?;
        let cells = self.places(&line);
        self.layout.add(match kind {
            Variant::Arrow => {
                Rule::from(Arrow { head: cells[..1].into(), cells: cells[1..].into() })
            }
            Variant::Whisper => Whisper { cells, difference: None }.into(),
            _ => Thermometer { cells, slow: false }.into(),
        });
        line.iter().for_each(|&cell| self.taken[cell] = true);
        self.slants.extend(line.windows(2).filter_map(|two| slant(self.geometry, two[0], two[1])));
        Some(line.len())
    }

    /// A random path by king's moves, as long as its digits allow, that meets and crosses no line.
    fn walk(&mut self, start: usize, can_grow: &dyn Fn(&[u32]) -> bool) -> Vec<usize> {
        let (mut line, mut slants) = (vec![start], self.slants.clone());
        loop {
            let last = line[line.len() - 1];
            let steps =
                self.random.order(8).into_iter().map(|way| [SIDES, CORNERS][way / 4][way % 4]);
            let next = steps.filter_map(|step| self.geometry.step(last, step)).find(|&next| {
                !self.taken[next]
                    && !line.contains(&next)
                    && slant(self.geometry, last, next).is_none_or(|slant| !slants.contains(&slant))
                    && can_grow(&self.digits(&[&line[..], &[next]].concat()))
            });
            let Some(next) = next else { return line };
            slants.extend(slant(self.geometry, last, next));
            line.push(next);
        }
    }

    /// Puts a dot on so many in a hundred of the edges that can have one.
    fn place_dots(&mut self, share: usize) {
        for (cell, side) in
            self.geometry.cells().flat_map(|cell| [(cell, SIDES[0]), (cell, SIDES[1])])
        {
            let Some(other) = self.geometry.step(cell, side) else { continue };
            let ([one, next], cells) =
                ([cell, other].map(|it| self.solution[it]), self.places(&[cell, other]));
            if self.taken[cell] && self.taken[other] || self.random.below(100) >= share {
                continue;
            }
            if one.max(next) == 2 * one.min(next) {
                self.layout.add(Ratio { cells, value: None });
            } else if one.abs_diff(next) == 1 {
                self.layout.add(Difference { cells, value: None });
            }
        }
    }

    /// Cuts the cells that have no cage into cages of about `most` cells, and keeps so many in a hundred.
    fn cut_cages(&mut self, most: usize, share: usize) {
        let mut is_caged = vec![false; self.solution.len()];
        let old = self.layout.cages.iter().flat_map(|cage| &cage.cells);
        old.filter_map(|&place| self.geometry.cell(place)).for_each(|cell| is_caged[cell] = true);
        let (geometry, solution) = (self.geometry, self.solution);
        let around =
            |cell: usize| SIDES.into_iter().filter_map(move |side| geometry.step(cell, side));
        let fits = |cage: &[usize], cell: usize| {
            cage.iter().all(|&member| solution[member] != solution[cell])
        };
        let mut cages: Vec<Vec<usize>> = Vec::new();
        for start in self.cells_at_random() {
            if std::mem::replace(&mut is_caged[start], true) {
                continue;
            }
            let mut cage = vec![start];
            for _ in 0..=self.random.below(most - 1) {
                let near = cage.iter().flat_map(|&cell| around(cell));
                let free: Vec<usize> =
                    near.filter(|&cell| !is_caged[cell] && fits(&cage, cell)).collect();
                if !free.is_empty() {
                    let cell = free[self.random.below(free.len())];
                    is_caged[cell] = true;
                    cage.push(cell);
                }
            }
            // A cage of one cell is only a given, so it joins a neighbour where it can.
            let takes_in = |other: &&mut Vec<usize>| {
                cage.len() == 1
                    && fits(other, start)
                    && around(start).any(|cell| other.contains(&cell))
            };
            match cages.iter_mut().filter(takes_in).min_by_key(|other| other.len()) {
                Some(other) => other.push(start),
                None => cages.push(cage),
            }
        }
        cages.truncate((cages.len() * share).div_ceil(100));
        cages.iter_mut().for_each(|cage| cage.sort_unstable());
        cages.sort_unstable();
        for cage in cages {
            self.layout
                .add(Cage { sum: self.digits(&cage).iter().sum(), cells: self.places(&cage) });
        }
    }
}

fn slant(geometry: &Geometry, from: usize, to: usize) -> Option<usize> {
    let ([top, left], [bottom, right]) = (geometry.place(from), geometry.place(to));
    (top != bottom && left != right).then_some(from + to)
}
