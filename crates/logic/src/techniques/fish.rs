//! X-wing, swordfish and jellyfish: some lines that keep a digit to as many crossing lines.

use lexidoku_core::digits::{bit, bits, count};

use crate::Role;
use crate::finding::{Finding, Look, Story};
use crate::grid::Grid;
use crate::subsets::any_subset;
use crate::words::number;

pub(super) fn find(grid: &Grid, size: usize, finding: &mut Finding) -> bool {
    any_fish(grid, size, size, &mut |fish| {
        finding.strike(grid, fish.targets(), bit(fish.digit));
        finding.conclude(|removed| {
            fish.story(format!(
                "{}. That uses up {} in those {} lines, so {}.",
                fish.describe(),
                fish.digit,
                number(size),
                grid.map.cannot_be(removed),
            ))
        })
    })
}

/// Some parallel lines, the bases, and some that cross them, the covers, as masks.
#[derive(Clone, Copy)]
pub(super) struct Fish<'a> {
    grid: &'a Grid<'a>,
    pub digit: u8,
    lines: &'a [usize],
    crossing: &'a [usize],
    bases: u32,
    pub covers: u32,
}

/// Offers each `size` lines whose places for a digit lie in at most `spread` crossing lines.
pub(super) fn any_fish(
    grid: &Grid,
    size: usize,
    spread: usize,
    accept: &mut dyn FnMut(Fish) -> bool,
) -> bool {
    let mut ways =
        grid.map.lines.iter().flat_map(|[rows, columns]| [(rows, columns), (columns, rows)]);
    ways.any(|(lines, crossing)| {
        (1..=grid.map.size as u8).any(|digit| {
            let places = |line: usize| grid.places(lines[line], digit);
            let open = grid.lines_where(lines, digit, |places| places != 0);
            // With fewer lines left, the rest are a smaller fish that runs the other way.
            count(open) >= 2 * size
                && any_subset(open, size, spread, &places, &mut |bases, covers| {
                    accept(Fish { grid, digit, lines, crossing, bases, covers })
                })
        })
    })
}

impl Fish<'_> {
    /// The digit's places in the bases, within some of the crossing lines.
    pub fn body(self, crossing: u32) -> impl Iterator<Item = usize> + Clone {
        self.spots(self.lines, self.bases, crossing)
    }

    /// The digit's places in the covers, outside the bases.
    pub fn targets(self) -> impl Iterator<Item = usize> {
        self.spots(self.crossing, self.covers, !self.bases)
    }

    /// The covers that have a peer of each place in some other crossing lines: a quick, loose test.
    pub fn covers_near(self, fin_lines: u32) -> u32 {
        let mut near = self.covers;
        for line in bits(self.bases).map(|base| self.lines[base]) {
            let fins = self.grid.places(line, self.digit) & fin_lines;
            bits(fins).for_each(|fin| near &= self.grid.map.off_line_peers[line][fin]);
        }
        near
    }

    /// Whether each base has a place in some cover.
    pub fn is_whole(self) -> bool {
        bits(self.bases)
            .all(|base| self.grid.places(self.lines[base], self.digit) & self.covers != 0)
    }

    fn spots(
        self,
        lines: &[usize],
        chosen: u32,
        positions: u32,
    ) -> impl Iterator<Item = usize> + Clone {
        let Self { grid, digit, .. } = self;
        bits(chosen).flat_map(move |line| {
            grid.map.cells_at(lines[line], grid.places(lines[line], digit) & positions)
        })
    }

    fn houses(self) -> [Vec<usize>; 2] {
        [(self.lines, self.bases), (self.crossing, self.covers)]
            .map(|(lines, chosen)| bits(chosen).map(|line| lines[line]).collect())
    }

    /// "In rows 1 and 5, the digit 4 can only go in columns 2 and 7".
    pub fn describe(self) -> String {
        let [bases, covers] = self.houses().map(|houses| self.grid.map.name_houses(&houses));
        format!("In {bases}, the digit {} can only go in {covers}", self.digit)
    }

    pub fn story(self, text: String) -> Story {
        let story = Story::new(Look::at_digit(self.grid, self.digit), text);
        let story = story.houses(self.houses().concat());
        story.mark(self.grid, self.body(self.covers), bit(self.digit), Role::Pattern)
    }
}
