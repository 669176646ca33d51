//! The rules that a setter can add to a grid: a file each, and a line each in the registry below.

mod anti_knight;
mod cage;
mod house;
mod kind;
mod thermometer;

use fastrand::Rng;
use serde::{Deserialize, Serialize};

use self::kind::{Filled, RuleKind};
use crate::constraints::Builder;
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

            /// One rule of each kind, at random, that is sound on a board of at least 2 by 2.
            pub fn examples(geometry: &Geometry, seed: u64) -> Vec<Self> {
                let random = &mut Rng::with_seed(seed);
                vec![$($kind::example(geometry, random).into()),*]
            }

            /// Its kind's name in the puzzle file.
            pub fn kind(&self) -> &'static str {
                match self { $(Self::$kind(_) => $tag,)* }
            }

            /// What any rule of its kind asks, such as "digits rise from the bulb".
            pub fn meaning(&self) -> &'static str {
                match self { $(Self::$kind(_) => $kind::MEANING,)* }
            }

            /// The cells that it names. A rule about the whole grid has none.
            pub fn places(&self) -> &[Place] {
                match self { $(Self::$kind(rule) => rule.places(),)* }
            }

            /// Whether a full grid keeps it, judged without its constraints.
            pub fn holds(&self, geometry: &Geometry, grid: &[u8]) -> bool {
                match self { $(Self::$kind(rule) => rule.holds(&Filled { geometry, grid }),)* }
            }

            /// Whether a [`Conflict`](crate::Conflict) may name it. If not, it counts as the board.
            pub fn is_clue(&self) -> bool {
                match self { $(Self::$kind(_) => $kind::IS_CLUE,)* }
            }

            pub(crate) fn build(&self, to: &mut Builder) -> Result<(), LayoutError> {
                match self { $(Self::$kind(rule) => rule.build(to),)* }
            }

            pub(crate) fn name(&self, number: usize) -> String {
                match self { $(Self::$kind(rule) => rule.name(number),)* }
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
    "thermometer" => thermometer::Thermometer,
    "anti-knight" => anti_knight::AntiKnight,
}
