//! One step of a solve: what it changes, what to say and what to draw.

use crate::{Candidate, Technique};

/// The part that a candidate plays in a step's argument.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Role {
    /// It makes up the pattern.
    Pattern,
    /// It is the pattern's exception: a fish's fin, a wing's tip, a rectangle's way out.
    Fin,
    /// It is true as a chain is followed, or has the first of two colours.
    On,
    /// It is false as a chain is followed, or has the second of two colours.
    Off,
}

/// An inference to draw. Where an end is a group of candidates, one of them stands for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Link {
    /// Where it starts.
    pub from: Candidate,
    /// Where it leads.
    pub to: Candidate,
    /// A strong link has at least one true end, a weak link at most one.
    pub strong: bool,
}

/// A deduction. It places or removes at least one candidate.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// The technique that finds it.
    pub technique: Technique,
    /// A sentence on where to look, which names neither the technique nor the result.
    pub look: String,
    /// The cells to light up with [`Step::look`].
    pub look_at: Vec<usize>,
    /// The whole argument, in sentences.
    pub text: String,
    /// The digits to enter. Striking them from the cells that see them goes without saying.
    pub place: Vec<Candidate>,
    /// The candidates to strike.
    pub remove: Vec<Candidate>,
    /// The houses of the argument, as indices into [`Puzzle::houses`](lexidoku_core::Puzzle::houses).
    pub houses: Vec<usize>,
    /// The candidates of the argument.
    pub marked: Vec<(Candidate, Role)>,
    /// The inferences of the argument, in order.
    pub links: Vec<Link>,
}
