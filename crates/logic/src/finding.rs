//! What a technique reports. Words and drawings are made only for those who want a step.

use lexidoku_core::digits::bit;

use crate::grid::Grid;
use crate::{Candidate, Link, Role, Step, Technique};

/// The changes that a technique found, in buffers that last from step to step.
#[derive(Default)]
pub(crate) struct Finding {
    pub place: Vec<Candidate>,
    pub remove: Vec<Candidate>,
    wants_story: bool,
    story: Story,
}

impl Finding {
    pub fn with_stories() -> Self {
        Self { wants_story: true, ..Self::default() }
    }

    /// Notes the removal of a set of digits from those of the cells that have them.
    pub fn strike(&mut self, grid: &Grid, cells: impl IntoIterator<Item = usize>, set: u32) {
        self.remove.extend(cells.into_iter().flat_map(|cell| grid.candidates(cell, set)));
    }

    /// Whether anything changes. If so, and a step is wanted, `tell` is asked why.
    pub fn conclude(&mut self, tell: impl FnOnce(&[Candidate]) -> Story) -> bool {
        let changes = !(self.place.is_empty() && self.remove.is_empty());
        if changes && self.wants_story {
            self.remove.sort_unstable();
            self.remove.dedup();
            self.story = tell(&self.remove);
        }
        changes
    }

    /// The finding as a step.
    pub fn step(&mut self, technique: Technique) -> Step {
        let Story { look: Look { sentence: look, cells: look_at }, text, houses, marked, links } =
            std::mem::take(&mut self.story);
        let (place, remove) = (self.place.clone(), self.remove.clone());
        Step { technique, look, look_at, text, place, remove, houses, marked, links }
    }

    /// Makes the changes, and is then ready for the next step.
    pub fn apply(&mut self, grid: &mut Grid) {
        for Candidate { cell, digit } in self.remove.drain(..) {
            grid.remove(cell, bit(digit));
        }
        self.place.drain(..).for_each(|candidate| grid.place(candidate));
    }
}

/// Where to look.
#[derive(Default)]
pub(crate) struct Look {
    pub sentence: String,
    pub cells: Vec<usize>,
}

impl Look {
    pub fn at_houses(grid: &Grid, houses: &[usize]) -> Self {
        let mut cells: Vec<usize> =
            houses.iter().flat_map(|&house| grid.map.cells(house)).copied().collect();
        cells.sort_unstable();
        cells.dedup();
        Self { sentence: format!("Look at {}.", grid.map.name_houses(houses)), cells }
    }

    /// Points at the house in which a person would look for a cell: its box, or failing that its row.
    pub fn around(grid: &Grid, cell: usize) -> Self {
        let home = grid.map.full.iter().find(|&&house| grid.map.cells(house).contains(&cell));
        Self::at_houses(grid, home.map_or(&[], std::slice::from_ref))
    }

    pub fn at_digit(grid: &Grid, digit: u8) -> Self {
        let cells = (0..grid.open.len()).filter(|&cell| grid.has(cell, digit)).collect();
        Self { sentence: format!("Look at where {digit} can still go."), cells }
    }
}

/// The words and the drawing of a step.
#[derive(Default)]
pub(crate) struct Story {
    look: Look,
    text: String,
    houses: Vec<usize>,
    marked: Vec<(Candidate, Role)>,
    links: Vec<Link>,
}

impl Story {
    pub fn new(look: Look, text: String) -> Self {
        Self { look, text: crate::words::capitalised(text), ..Self::default() }
    }

    pub fn houses(mut self, houses: impl IntoIterator<Item = usize>) -> Self {
        for house in houses {
            if !self.houses.contains(&house) {
                self.houses.push(house);
            }
        }
        self
    }

    /// Marks the candidates of some cells that lie in a set of digits. A first role stays.
    pub fn mark(
        mut self,
        grid: &Grid,
        cells: impl IntoIterator<Item = usize>,
        set: u32,
        role: Role,
    ) -> Self {
        for candidate in cells.into_iter().flat_map(|cell| grid.candidates(cell, set)) {
            if self.marked.iter().all(|marked| marked.0 != candidate) {
                self.marked.push((candidate, role));
            }
        }
        self
    }

    pub fn link(mut self, from: (usize, u8), to: (usize, u8), strong: bool) -> Self {
        let [from, to] = [from, to].map(|(cell, digit)| Candidate { cell, digit });
        self.links.push(Link { from, to, strong });
        self
    }
}
