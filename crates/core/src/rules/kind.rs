//! What every kind of rule provides.

use fastrand::Rng;

use crate::constraints::Builder;
use crate::geometry::{Geometry, LayoutError, Place};

/// One kind of rule. Its fields are its keys in the puzzle file.
pub(crate) trait RuleKind: Sized {
    /// What the rule asks, in a phrase that is true of every one of its kind.
    const MEANING: &str;

    /// Whether it is a clue that why-none may find at fault, and not a part of the board.
    const IS_CLUE: bool = true;

    /// What messages call the rule that is the `number`th of its kind, from 1.
    fn name(&self, number: usize) -> String;

    /// The cells that it names. A rule about the whole grid has none.
    fn places(&self) -> &[Place] {
        &[]
    }

    /// Checks the rule, and states the houses and constraints that it comes to.
    fn build(&self, to: &mut Builder) -> Result<(), LayoutError>;

    /// Whether a full grid keeps the rule. Tests hold the constraints to this, so it should follow
    /// the rule's wording and share no code with [`RuleKind::build`].
    fn holds(&self, grid: &Filled) -> bool;

    /// A sound rule of this kind, at random, for a board of at least 2 by 2.
    fn example(geometry: &Geometry, random: &mut Rng) -> Self;

    /// The rule with what tells it from others of its kind: "cage 3, with sum 12".
    fn description(&self, number: usize) -> String {
        self.name(number)
    }

    /// What to say where this rule alone is at fault for there being no solution.
    fn why_impossible(&self, number: usize, _size: usize) -> String {
        format!("{} cannot be kept", self.name(number))
    }
}

/// A full grid, as [`RuleKind::holds`] sees it.
pub(crate) struct Filled<'a> {
    pub geometry: &'a Geometry,
    pub grid: &'a [u8],
}

impl Filled<'_> {
    /// The digit at a place, if that lies in some grid.
    pub fn at(&self, place: Place) -> Option<u8> {
        self.geometry.cell(place).map(|cell| self.grid[cell])
    }

    /// The digits at a rule's places, in their order.
    pub fn along(&self, places: &[Place]) -> Vec<u8> {
        places.iter().filter_map(|&place| self.at(place)).collect()
    }

    /// Whether no digit stands twice at these places.
    pub fn all_differ(&self, places: &[Place]) -> bool {
        let digits = self.along(places);
        (0..digits.len()).all(|index| !digits[..index].contains(&digits[index]))
    }
}

/// From two to `most` different places, at random.
pub(super) fn some_places(geometry: &Geometry, most: usize, random: &mut Rng) -> Vec<Place> {
    let mut places: Vec<Place> = geometry.cells().map(|cell| geometry.place(cell)).collect();
    random.shuffle(&mut places);
    places.truncate(random.usize(2..=most.min(geometry.size())));
    places
}
