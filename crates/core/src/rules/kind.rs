//! What every kind of rule provides.

use fastrand::Rng;

use super::Rule;
use super::builder::Builder;
use crate::drawing::Mark;
use crate::geometry::{Geometry, LayoutError, Place, short_name};
use crate::layout::Blocks;

/// How a rule lies on the board, which settles how it is named and spoken of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// Along a line of cells.
    Line,
    /// Between two cells.
    Edge,
    /// On cells that each keep it by themselves.
    Marked,
    /// Over a set of cells.
    Set,
    /// As a clue in the margin, about the line that it looks along.
    Outside,
    /// Everywhere.
    Grid,
}

/// One kind of rule. Its fields are its keys in the puzzle file.
///
/// The words and the drawing must not fail on a rule that is not sound.
pub(crate) trait RuleKind: Sized {
    const FORM: Form;

    /// Whether it is a clue that why-none may find at fault, and not a part of the board.
    const IS_CLUE: bool = true;

    /// What people call it: "thermometer", "white dot".
    fn noun(&self) -> &'static str;

    /// What it asks, as a clause that is the same for all that look alike but for their clue.
    fn meaning(&self, size: usize) -> String;

    /// How to tell it on the board, where solvers would not know from the noun.
    fn legend(&self) -> Option<String> {
        None
    }

    /// What is written at it, such as its total.
    fn clue(&self) -> Option<String> {
        None
    }

    /// The cells that it names. A rule about the whole grid has none.
    fn places(&self) -> Vec<Place> {
        Vec::new()
    }

    /// Checks the rule, and states the houses and constraints that it comes to.
    fn build(&self, to: &mut Builder) -> Result<(), LayoutError>;

    /// Whether a full grid keeps the rule. Tests hold the constraints to this, so it should follow
    /// the rule's wording and share no code with [`RuleKind::build`].
    fn holds(&self, grid: &Filled) -> bool;

    /// How the `number`th of its kind looks.
    fn marks(&self, _number: usize) -> Vec<Mark> {
        Vec::new()
    }

    /// A rule of this kind, at random, for a board of at least 3 by 3.
    fn example(geometry: &Geometry, random: &mut Rng) -> Self;

    /// What messages call the rule that is the `number`th of its kind, from 1.
    fn name(&self, number: usize) -> String {
        let noun = self.clue().map_or(self.noun().into(), |clue| format!("{} {clue}", self.noun()));
        let places: Vec<String> = self.places().into_iter().take(3).map(short_name).collect();
        match (Self::FORM, &places[..]) {
            (Form::Grid, _) => format!("the {noun} rule"),
            (_, []) => format!("{} {number}", self.noun()),
            (Form::Edge, [one, other]) => format!("the {noun} between {one} and {other}"),
            (Form::Line, [first, ..]) => format!("the {noun} from {first}"),
            (Form::Outside, [first, ..]) => format!("the {noun} beside {first}"),
            (Form::Marked, [first, _, ..]) => format!("the {noun}s from {first}"),
            (_, [first, ..]) => format!("the {noun} at {first}"),
        }
    }

    /// What a screen reader says of the cell at `index` of its `places`.
    fn spoken(&self, number: usize, places: &[Place], index: usize) -> String {
        let (noun, step) = (self.noun(), format!("cell {} of {}", index + 1, places.len()));
        match (Self::FORM, self.clue(), places) {
            (Form::Edge, None, [_, _]) => format!("{noun} with {}", short_name(places[1 - index])),
            (Form::Marked, ..) => noun.into(),
            (Form::Outside, Some(clue), _) => format!("{noun} {clue}, {step}"),
            (Form::Set, Some(clue), _) => format!("{noun} {number}, clue {clue}"),
            (Form::Set, None, _) => format!("{noun} {number}"),
            _ => format!("{noun} {number}, {step}"),
        }
    }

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
#[derive(Clone, Copy)]
pub(crate) struct Filled<'a> {
    pub geometry: &'a Geometry,
    pub blocks: &'a Blocks,
    /// The rules in force, for those that give way to others.
    pub rules: &'a [Rule],
    pub grid: &'a [u8],
}

impl Filled<'_> {
    pub fn size(&self) -> u32 {
        self.geometry.size() as u32
    }

    /// The digit at a place, if that lies in some grid.
    pub fn at(&self, place: Place) -> Option<u32> {
        self.geometry.cell(place).map(|cell| self.grid[cell].into())
    }

    /// The digits at a rule's places, in their order.
    pub fn along(&self, places: &[Place]) -> Vec<u32> {
        places.iter().filter_map(|&place| self.at(place)).collect()
    }

    /// The same, ascending.
    pub fn sorted(&self, places: &[Place]) -> Vec<u32> {
        let mut digits = self.along(places);
        digits.sort_unstable();
        digits
    }

    pub fn total(&self, places: &[Place]) -> u32 {
        self.along(places).iter().sum()
    }

    /// Whether no digit stands twice at these places.
    pub fn all_differ(&self, places: &[Place]) -> bool {
        self.sorted(places).windows(2).all(|two| two[0] != two[1])
    }

    /// Whether `test` holds for every two places, in both orders, that lie so many rows and columns
    /// apart as `are_apart` accepts. It is given the places and their digits.
    pub fn all_apart(
        &self,
        are_apart: impl Fn(usize, usize) -> bool,
        test: impl Fn([Place; 2], [u32; 2]) -> bool,
    ) -> bool {
        let cells = self.geometry.cells().map(|cell| (self.geometry.place(cell), self.grid[cell]));
        let cells: Vec<(Place, u8)> = cells.collect();
        cells.iter().all(|&(one, first)| {
            cells.iter().all(|&(other, second)| {
                !are_apart(one[0].abs_diff(other[0]), one[1].abs_diff(other[1]))
                    || test([one, other], [first.into(), second.into()])
            })
        })
    }

    /// The same for the places that share an edge.
    pub fn all_neighbours(&self, test: impl Fn([Place; 2], [u32; 2]) -> bool) -> bool {
        self.all_apart(|rows, columns| rows + columns == 1, test)
    }
}
