//! What the techniques need to know of a layout, worked out once.

use std::borrow::Cow;
use std::sync::OnceLock;

use lexidoku_core::constraints::Peers;
use lexidoku_core::digits::{bits, every_digit};
use lexidoku_core::{Constraint, House, HouseKind, Puzzle};

/// Two or more cells that a house shares with another.
#[derive(Clone)]
pub(crate) struct Overlap {
    pub other: usize,
    /// The shared cells, as positions in the house itself.
    pub here: u32,
    /// The same cells, as positions in the other house.
    pub there: u32,
}

/// Some full houses that share no cell, and some cages that cover nearly the same cells. The innies
/// less the outies add up to the houses' total less the cages'.
#[derive(Clone)]
pub(crate) struct Equation {
    pub houses: Vec<usize>,
    pub cages: Vec<usize>,
    /// The cells of the houses that none of the cages has.
    pub innies: Vec<usize>,
    /// The cells of the cages that none of the houses has.
    pub outies: Vec<usize>,
    pub house_total: i32,
    pub cage_total: i32,
}

/// A layout's houses and how they meet. A house is an index into [`Puzzle::houses`], and a position
/// an index into a house's cells.
#[derive(Clone)]
pub(crate) struct HouseMap {
    pub size: usize,
    pub width: usize,
    pub houses: Vec<House>,
    /// The houses that must hold every digit, with boxes first, as people scan them first.
    pub full: Vec<usize>,
    /// The houses that have a sum. They may overlap.
    pub cages: Vec<usize>,
    /// All that the rules ask besides the houses and the cages' sums.
    pub constraints: Vec<Constraint>,
    /// For each cell, whether one of [`HouseMap::constraints`] has it.
    pub is_constrained: Vec<bool>,
    /// For each house, what it adds up to, where that is stated.
    pub sums: Vec<Option<u32>>,
    /// For each grid, its rows and its columns.
    pub lines: Vec<[Vec<usize>; 2]>,
    /// For each cell, its houses, and its position in each as a mask.
    pub houses_of: Vec<Vec<(usize, u32)>>,
    /// For each cell, the others that share a house with it, ascending.
    pub peers: Vec<Vec<usize>>,
    /// For each house, those that it shares several cells with.
    pub overlaps: Vec<Vec<Overlap>>,
    /// For each house that is a line, and each of its cells: the crossing lines, as positions in the
    /// line, that have a peer of the cell off the line.
    pub off_line_peers: Vec<Vec<u32>>,
    /// What the houses and cages say together, once a technique has asked.
    pub equations: OnceLock<Vec<Equation>>,
    sight: Peers,
}

impl HouseMap {
    pub fn of(puzzle: &Puzzle) -> Cow<'static, Self> {
        static CLASSIC: OnceLock<HouseMap> = OnceLock::new();
        if puzzle.is_classic() {
            Cow::Borrowed(CLASSIC.get_or_init(|| Self::new(puzzle)))
        } else {
            Cow::Owned(Self::new(puzzle))
        }
    }

    fn new(puzzle: &Puzzle) -> Self {
        let (size, houses, cells) = (puzzle.size(), puzzle.houses(), puzzle.givens().len());
        let mut houses_of = vec![Vec::new(); cells];
        for (index, house) in houses.iter().enumerate() {
            for (position, &cell) in house.cells().iter().enumerate() {
                houses_of[cell].push((index, 1 << position));
            }
        }
        let sight = puzzle.peers();
        let peers: Vec<Vec<usize>> = (0..cells).map(|cell| sight.of(cell).collect()).collect();
        let constraints: Vec<_> = puzzle.constraints_beyond_houses().cloned().collect();
        let mut is_constrained = vec![false; cells];
        constraints
            .iter()
            .flat_map(Constraint::cells)
            .for_each(|&cell| is_constrained[cell] = true);
        let those = |test: &dyn Fn(&House) -> bool| -> Vec<usize> {
            (0..houses.len()).filter(|&house| test(&houses[house])).collect()
        };
        let others = those(&|house| house.cells().len() == size && !is_block(house));
        let lines: Vec<_> =
            puzzle.layout().grids.iter().map(|&corner| lines(puzzle, corner)).collect();
        Self {
            off_line_peers: off_line_peers(puzzle, &lines, &peers),
            size,
            width: puzzle.width(),
            houses: houses.to_vec(),
            full: [those(&is_block), others].concat(),
            cages: those(&|house| puzzle.sum_of(house).is_some()),
            sums: houses.iter().map(|house| puzzle.sum_of(house)).collect(),
            lines,
            overlaps: (0..houses.len()).map(|house| overlaps(house, houses, &houses_of)).collect(),
            equations: OnceLock::new(),
            constraints,
            is_constrained,
            houses_of,
            peers,
            sight,
        }
    }

    pub fn cells(&self, house: usize) -> &[usize] {
        self.houses[house].cells()
    }

    /// The cells at some positions of a house.
    pub fn cells_at(&self, house: usize, positions: u32) -> impl Iterator<Item = usize> + Clone {
        let cells = self.cells(house);
        bits(positions).map(move |position| cells[position])
    }

    /// Whether a house must hold every digit.
    pub fn is_full(&self, house: usize) -> bool {
        self.cells(house).len() == self.size
    }

    /// Whether two cells share a house. No cell sees itself.
    pub fn sees(&self, cell: usize, other: usize) -> bool {
        self.sight.sees(cell, other)
    }

    /// The houses that hold both cells.
    pub fn shared(&self, cell: usize, other: usize) -> impl Iterator<Item = usize> {
        let houses = self.houses_of[cell].iter().map(|home| home.0);
        houses.filter(move |&house| self.houses_of[other].iter().any(|home| home.0 == house))
    }

    /// What a cage adds up to.
    pub fn cage_sum(&self, cage: usize) -> i32 {
        // No cage that can be filled comes near the limit, which keeps the sums from overflowing.
        self.sums[cage].unwrap_or(0).min(u16::MAX.into()) as i32
    }

    pub fn every_digit(&self) -> u32 {
        every_digit(self.size)
    }
}

fn overlaps(house: usize, houses: &[House], houses_of: &[Vec<(usize, u32)>]) -> Vec<Overlap> {
    let mut overlaps: Vec<Overlap> = Vec::new();
    for (position, &cell) in houses[house].cells().iter().enumerate() {
        for &(other, there) in houses_of[cell].iter().filter(|home| home.0 != house) {
            match overlaps.iter_mut().find(|overlap| overlap.other == other) {
                Some(overlap) => {
                    overlap.here |= 1 << position;
                    overlap.there |= there;
                }
                None => overlaps.push(Overlap { other, here: 1 << position, there }),
            }
        }
    }
    overlaps.retain(|overlap| overlap.here.count_ones() > 1);
    overlaps
}

fn off_line_peers(
    puzzle: &Puzzle,
    lines: &[[Vec<usize>; 2]],
    peers: &[Vec<usize>],
) -> Vec<Vec<u32>> {
    let (size, width, houses) = (puzzle.size(), puzzle.width(), puzzle.houses());
    let mut off_line_peers = vec![Vec::new(); houses.len()];
    for (&[top, left], lines) in puzzle.layout().grids.iter().zip(lines) {
        let place =
            |&cell: &usize| [(cell / width).wrapping_sub(top), (cell % width).wrapping_sub(left)];
        for (axis, lines) in lines.iter().enumerate() {
            for (index, &line) in lines.iter().enumerate() {
                let seen = |&cell: &usize| {
                    let in_grid =
                        peers[cell].iter().map(place).filter(|at| at[0].max(at[1]) < size);
                    in_grid
                        .filter(|at| at[axis] != index)
                        .fold(0, |seen, at| seen | 1 << at[1 - axis])
                };
                off_line_peers[line] = houses[line].cells().iter().map(seen).collect();
            }
        }
    }
    off_line_peers
}

fn lines(puzzle: &Puzzle, [top, left]: [usize; 2]) -> [Vec<usize>; 2] {
    let (size, width) = (puzzle.size(), puzzle.width());
    [(width, 1), (1, width)].map(|(across, along)| {
        let line = |line: usize| {
            let cells = (0..size).map(|step| top * width + left + line * across + step * along);
            let matches = |house: &House| house.cells().iter().copied().eq(cells.clone());
            puzzle.houses().iter().position(matches).expect("every line of a grid is a house")
        };
        (0..size).map(line).collect()
    })
}

/// Whether a house is a box, or a region in a box's place.
pub(crate) fn is_block(house: &House) -> bool {
    matches!(house.kind(), HouseKind::Box | HouseKind::Region)
}
