//! How rules are drawn and spoken of, so that the page needs no code for each kind.

use lexidoku_core::drawing::{Figure, Fill, Mark, Point};
use lexidoku_core::rules::{self, Form};
use lexidoku_core::{Layout, Place, Rule};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::JsError;

/// One rule, as a person meets it.
#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct RuleView {
    /// Its `rule` key in the puzzle file.
    pub kind: String,
    /// What one of its kind is called: "white dot".
    pub noun: String,
    /// What this one is called: "the white dot between r1c1 and r1c2".
    pub name: String,
    /// What it asks, in a sentence that is the same for all that look alike.
    pub sentence: String,
    /// The cells that it names.
    #[tsify(type = "[number, number][]")]
    pub places: Vec<Place>,
    /// What a screen reader says of each of those.
    pub spoken: Vec<String>,
    /// Its drawing.
    pub marks: Vec<MarkView>,
    /// Whether it is drawn in the margin.
    pub is_outside: bool,
    /// Whether it writes in the corner of a cell, which digits must then keep clear of.
    pub uses_corner: bool,
}

/// A part of a drawing, in hundredths of a cell from the board's top left corner.
#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct MarkView {
    /// SVG path data. It is empty for text.
    pub path: String,
    /// The words, their centre and their height.
    #[tsify(optional, type = "[string, [number, number], number]")]
    pub text: Option<(String, Point, i32)>,
    /// The name of its colour.
    pub ink: String,
    /// The width of its line.
    pub width: i32,
    /// The lengths of its dashes and gaps in turn.
    pub dashes: Vec<i32>,
    /// What is inside it. Text has `paper` as a rim.
    #[tsify(type = r#""none" | "ink" | "paper""#)]
    pub fill: String,
    /// Whether it is broad, and so to be drawn faint enough for digits to be read through it.
    pub is_faint: bool,
}

impl From<Mark> for MarkView {
    fn from(Mark { figure, ink, width, dashes, fill, is_faint }: Mark) -> Self {
        let fill = match fill {
            Fill::None => "none",
            Fill::Ink => "ink",
            Fill::Paper => "paper",
        };
        let (path, ink) = (figure.path(), ink.name_and_shade()[0].into());
        let text = match figure {
            Figure::Text(words, centre, height) => Some((words, centre, height)),
            _ => None,
        };
        Self { path, text, ink, width, dashes: dashes.into(), fill: fill.into(), is_faint }
    }
}

fn view(rule: &Rule, number: usize, size: usize) -> RuleView {
    let (places, marks) = (rule.places(), rule.marks(number));
    RuleView {
        kind: rule.kind().into(),
        noun: rule.noun().into(),
        name: rule.name(number),
        sentence: rule.sentence(size),
        spoken: (0..places.len()).map(|index| rule.spoken(number, &places, index)).collect(),
        places,
        is_outside: rule.form() == Form::Outside,
        uses_corner: marks.iter().any(|mark| matches!(mark.figure, Figure::Outline(..))),
        marks: marks.into_iter().map(Into::into).collect(),
    }
}

/// The extra houses, the cages and then the other rules, sound or not.
pub(crate) fn views_of(layout: &Layout) -> Result<Vec<Ts<RuleView>>, JsError> {
    let rules: Vec<Rule> = layout.every_rule().collect();
    let numbered = rules.iter().zip(rules::numbers(&rules));
    numbered.map(|(rule, number)| Ok(view(rule, number, layout.size).into_ts()?)).collect()
}
