//! New puzzles.

use lexidoku_core::LayoutSchema;
use lexidoku_logic::Difficulty;
use lexidoku_logic::generate::{GenerateError, Generator, Request, Symmetry, Variant};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::setter::rated;
use crate::puzzle::Puzzle;

/// What to generate. Variants, difficulties and symmetries have the names that the command line takes.
#[derive(Debug, Deserialize, Tsify)]
pub struct Order {
    /// The rules of the new puzzle.
    #[serde(with = "crate::rules")]
    #[tsify(type = "Rules")]
    pub rules: Option<LayoutSchema>,
    /// Whether random regions take the place of the boxes.
    pub jigsaw: bool,
    /// The variants to add, each with clues that are invented for it.
    #[serde(default)]
    pub variants: Vec<String>,
    /// Left out, any.
    #[tsify(optional)]
    pub difficulty: Option<String>,
    /// The symmetry of the givens' places.
    pub symmetry: String,
    /// The same order gives the same puzzle, here and natively.
    #[tsify(type = "bigint")]
    pub seed: u64,
}

/// The outcome of an order.
#[derive(Debug, Deserialize, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Delivery {
    /// A puzzle with one solution.
    Made {
        /// The puzzle.
        puzzle: Puzzle,
        /// Its rating, unless every cell is given.
        difficulty: Option<String>,
    },
    /// The order cannot be met.
    Refused {
        /// Why not.
        message: String,
    },
}

impl TryFrom<Order> for Request {
    type Error = JsError;

    fn try_from(order: Order) -> Result<Self, JsError> {
        let difficulty =
            |name: String| named("difficulty", &name, &Difficulty::ALL, Difficulty::name);
        let variant = |name: &String| named("variant", name, Variant::ALL, Variant::name);
        let mut request = Self::new(order.rules.ok_or_else(|| JsError::new("no rules"))?.into());
        request.jigsaw = order.jigsaw;
        request.variants = order.variants.iter().map(variant).collect::<Result<_, _>>()?;
        request.difficulty = order.difficulty.map(difficulty).transpose()?;
        request.symmetry = named("symmetry", &order.symmetry, Symmetry::ALL, Symmetry::name)?;
        request.seed = order.seed;
        Ok(request)
    }
}

fn named<Choice: Copy>(
    what: &str,
    name: &str,
    all: &[Choice],
    name_of: fn(Choice) -> &'static str,
) -> Result<Choice, JsError> {
    all.iter().copied().find(|&choice| name_of(choice) == name).ok_or_else(|| {
        let names = Vec::from_iter(all.iter().copied().map(name_of)).join(", ");
        JsError::new(&format!("there is no {what} \"{name}\"; choose from {names}"))
    })
}

fn first_puzzle(request: Request) -> Result<lexidoku_core::Puzzle, GenerateError> {
    Ok(Generator::new(request)?.puzzle(0, &())?.puzzle)
}

/// The first puzzle of a seed.
#[wasm_bindgen]
pub fn generate(order: Ts<Order>) -> Result<Ts<Delivery>, JsError> {
    let delivery = match first_puzzle(order.to_rust()?.try_into()?) {
        Ok(puzzle) => {
            let difficulty = rated(&puzzle)?.map(|rated| rated.difficulty);
            Delivery::Made { puzzle: (&puzzle).into(), difficulty }
        }
        Err(error) => Delivery::Refused { message: error.to_string() },
    };
    Ok(delivery.into_ts()?)
}

/// A puzzle for testing a program that lists solutions.
#[derive(Debug, Serialize, Tsify)]
pub struct TestCase {
    /// `none`, `one`, `few`, `many`, or `slow` for one that plain backtracking takes long over.
    pub kind: String,
    /// The puzzle, which is classic.
    pub puzzle: Puzzle,
}

/// Some test cases of each kind. The same seed gives the same ones.
#[wasm_bindgen(js_name = testCases)]
pub fn test_cases(seed: u64) -> Result<Vec<Ts<TestCase>>, JsError> {
    let cases = lexidoku_logic::generate::test_cases(seed, &())?.into_iter();
    cases
        .map(|(kind, puzzle)| {
            Ok(TestCase { kind: kind.into(), puzzle: (&puzzle).into() }.into_ts()?)
        })
        .collect()
}
