//! The rules that a setter can add to a grid: a file each, and a line each in the registry below.

mod any_of;
mod arrow;
mod between;
mod builder;
mod cage;
mod chess;
mod clone;
mod contains;
mod count_distinct;
mod counting_circles;
mod difference;
mod double_arrow;
mod entropic;
mod equal_sums;
mod extremes;
mod given;
mod greater_than;
mod house;
mod index;
mod kind;
mod little_killer;
mod lockout;
mod looks;
mod modular;
mod nabner;
mod neighbours;
mod numbered_room;
mod pairs;
mod palindrome;
mod parity;
mod pattern;
mod ratio;
mod region_sum;
mod renban;
mod same_digits;
mod samples;
mod sandwich;
mod skyscraper;
mod sum;
mod thermometer;
mod whisper;
mod x_sum;
mod xv;
mod zipper;

use fastrand::Rng;
use serde::{Deserialize, Serialize};

pub(crate) use self::builder::{Allowance, Builder};
pub use self::index::Axis;
pub(crate) use self::kind::Filled;
pub use self::kind::Form;
use self::kind::RuleKind;
pub use self::pattern::Automaton;
use crate::drawing::Mark;
use crate::geometry::{Geometry, LayoutError, Place};

/// Makes [`Rule`], with a variant for each kind, and passes its methods on to [`RuleKind`].
macro_rules! registry {
    ($($tag:literal => $module:ident::$kind:ident,)*) => {
        $(pub use self::$module::$kind;)*

        /// A rule as its setter states it. In the puzzle file it is an object whose `rule` key
        /// names its kind.
        #[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
        #[cfg_attr(feature = "tsify", derive(tsify::Tsify))]
        #[serde(tag = "rule")]
        #[non_exhaustive]
        pub enum Rule {
            $(
                #[doc = concat!("The rule `", $tag, "`.")]
                #[serde(rename = $tag)]
                $kind($kind),
            )*
        }

        $(impl From<$kind> for Rule {
            fn from(rule: $kind) -> Self {
                Self::$kind(rule)
            }
        })*

        impl Rule {
            /// Every kind's name in the puzzle file.
            pub const KINDS: &[&str] = &[$($tag),*];

            /// A rule of the kind at `index` of [`Rule::KINDS`], at random, for tests on a board of
            /// at least 3 by 3. It is sound if any of its kind is.
            pub fn example(index: usize, geometry: &Geometry, seed: u64) -> Self {
                let makers: &[fn(&Geometry, &mut Rng) -> Self] =
                    &[$(|geometry, random| $kind::example(geometry, random).into()),*];
                makers[index](geometry, &mut Rng::with_seed(seed))
            }

            /// Its kind's name in the puzzle file.
            pub fn kind(&self) -> &'static str {
                match self { $(Self::$kind(_) => $tag,)* }
            }

            /// How it lies on the board.
            pub fn form(&self) -> Form {
                match self { $(Self::$kind(_) => $kind::FORM,)* }
            }

            /// Whether a [`Conflict`](crate::Conflict) may name it. If not, it counts as the board.
            pub fn is_clue(&self) -> bool {
                match self { $(Self::$kind(_) => $kind::IS_CLUE,)* }
            }

            /// What people call it, such as "white dot".
            pub fn noun(&self) -> &'static str {
                match self { $(Self::$kind(rule) => rule.noun(),)* }
            }

            /// What it asks on a grid of this size, such as "digits rise from the bulb".
            pub fn meaning(&self, size: usize) -> String {
                match self { $(Self::$kind(rule) => rule.meaning(size),)* }
            }

            /// The cells that it names. A rule about the whole grid has none.
            pub fn places(&self) -> Vec<Place> {
                match self { $(Self::$kind(rule) => rule.places(),)* }
            }

            /// What messages call it, as the `number`th of its kind: "the whisper from r1c1".
            pub fn name(&self, number: usize) -> String {
                match self { $(Self::$kind(rule) => rule.name(number),)* }
            }

            /// How it looks, as the `number`th of its kind.
            pub fn marks(&self, number: usize) -> Vec<Mark> {
                match self { $(Self::$kind(rule) => rule.marks(number),)* }
            }

            /// What a screen reader says of the cell at `index` of its `places`.
            pub fn spoken(&self, number: usize, places: &[Place], index: usize) -> String {
                match self { $(Self::$kind(rule) => rule.spoken(number, places, index),)* }
            }

            fn legend(&self) -> Option<String> {
                match self { $(Self::$kind(rule) => rule.legend(),)* }
            }

            fn clue(&self) -> Option<String> {
                match self { $(Self::$kind(rule) => rule.clue(),)* }
            }

            pub(crate) fn holds_in(&self, grid: &Filled) -> bool {
                match self { $(Self::$kind(rule) => rule.holds(grid),)* }
            }

            pub(crate) fn build(&self, to: &mut Builder) -> Result<(), LayoutError> {
                match self { $(Self::$kind(rule) => rule.build(to),)* }
            }

            pub(crate) fn description(&self, number: usize) -> String {
                match self { $(Self::$kind(rule) => rule.description(number),)* }
            }

            pub(crate) fn why_impossible(&self, number: usize, size: usize) -> String {
                match self { $(Self::$kind(rule) => rule.why_impossible(number, size),)* }
            }
        }
    };
}

registry! {
    "house" => house::ExtraHouse,
    "cage" => cage::Cage,
    "given" => given::Given,
    "thermometer" => thermometer::Thermometer,
    "whisper" => whisper::Whisper,
    "renban" => renban::Renban,
    "nabner" => nabner::Nabner,
    "palindrome" => palindrome::Palindrome,
    "between" => between::Between,
    "lockout" => lockout::Lockout,
    "region-sum" => region_sum::RegionSum,
    "entropic" => entropic::Entropic,
    "modular" => modular::Modular,
    "zipper" => zipper::Zipper,
    "arrow" => arrow::Arrow,
    "double-arrow" => double_arrow::DoubleArrow,
    "difference" => difference::Difference,
    "ratio" => ratio::Ratio,
    "xv" => xv::Xv,
    "greater-than" => greater_than::GreaterThan,
    "odd" => parity::Odd,
    "even" => parity::Even,
    "minimum" => extremes::Minimum,
    "maximum" => extremes::Maximum,
    "index" => index::Index,
    "sum" => sum::Sum,
    "contains" => contains::Contains,
    "counting-circles" => counting_circles::CountingCircles,
    "count-distinct" => count_distinct::CountDistinct,
    "equal-sums" => equal_sums::EqualSums,
    "same-digits" => same_digits::SameDigits,
    "clone" => clone::Clones,
    "little-killer" => little_killer::LittleKiller,
    "sandwich" => sandwich::Sandwich,
    "x-sum" => x_sum::XSum,
    "skyscraper" => skyscraper::Skyscraper,
    "numbered-room" => numbered_room::NumberedRoom,
    "anti-knight" => chess::AntiKnight,
    "anti-king" => chess::AntiKing,
    "non-consecutive" => neighbours::NonConsecutive,
    "negative-kropki" => neighbours::NegativeKropki,
    "negative-xv" => neighbours::NegativeXv,
    "pairs" => pairs::Pairs,
    "pattern" => pattern::Pattern,
    "any-of" => any_of::AnyOf,
}

impl Rule {
    /// A sentence for solvers that serves all the rules that look like this one: "Renban (purple,
    /// marked R): the digits form an unbroken run, in any order."
    pub fn sentence(&self, size: usize) -> String {
        let (noun, meaning) = (self.noun(), self.meaning(size));
        let is_own = matches!(self, Self::Pairs(_) | Self::Pattern(_) | Self::AnyOf(_));
        let label =
            self.clue().filter(|_| is_own).map(|label| format!(" {label}")).unwrap_or_default();
        let legend = self.legend().map(|legend| format!(" ({legend})")).unwrap_or_default();
        format!("{}{}{label}{legend}: {meaning}.", noun[..1].to_uppercase(), &noun[1..])
    }

    /// The rule in words that need no drawing: "sandwich 12 on r1c1, r1c2, ... (the digits ...)".
    pub fn in_full(&self, size: usize) -> String {
        let clue = self.clue().map(|clue| format!(" {clue}")).unwrap_or_default();
        let groups = |groups: &[Vec<Place>]| {
            looks::listed(
                &groups.iter().map(|group| looks::cell_list(group)).collect::<Vec<_>>(),
                " | ",
            )
        };
        let cells = match self {
            Self::Given(given) => {
                let digits = looks::listed(&given.digits, " or ");
                return format!("{digits} in {}", looks::cell_list(&given.cells));
            }
            Self::AnyOf(_) => return format!("[{}]", self.meaning(size)),
            Self::EqualSums(EqualSums { groups: all })
            | Self::SameDigits(SameDigits { groups: all })
            | Self::Clones(Clones { groups: all }) => groups(all),
            Self::Sum(sum) if !sum.weights.is_empty() => {
                format!(
                    "{} with factors {}",
                    looks::cell_list(&sum.cells),
                    looks::listed(&sum.weights, ", ")
                )
            }
            _ => looks::cell_list(&self.places()),
        };
        let on = if cells.is_empty() { "" } else { " on " };
        format!("{}{clue}{on}{cells} ({})", self.noun(), self.meaning(size))
    }
}

/// Each rule's number among those of its kind, from 1.
pub fn numbers(rules: &[Rule]) -> Vec<usize> {
    let mut counts = std::collections::BTreeMap::new();
    rules
        .iter()
        .map(|rule| *counts.entry(rule.kind()).and_modify(|count| *count += 1).or_insert(1))
        .collect()
}
