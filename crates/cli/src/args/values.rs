//! The values that options take, and how they are read.

use std::ops::RangeInclusive;
use std::time::Duration;

use clap::ValueEnum;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use lexidoku_formats::{Format, Symbols, parse_position};

#[derive(Clone, Copy, Default, ValueEnum)]
pub enum GridFormat {
    /// A ruled grid, and then an empty line
    #[default]
    Grid,
    /// All the cells on one line
    Line,
    /// One JSON value a line
    Json,
}

impl From<GridFormat> for Format {
    fn from(format: GridFormat) -> Self {
        match format {
            GridFormat::Grid => Self::Grid,
            GridFormat::Line => Self::Line,
            GridFormat::Json => Self::Json,
        }
    }
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum PuzzleFormat {
    /// A ruled grid, and then an empty line
    Grid,
    /// All the cells on one line
    Line,
    /// The puzzle file, on one line
    Json,
    /// A link to the page
    Link,
    /// Text for Interactive Sudoku Solver
    Iss,
    /// A link to f-puzzles
    FPuzzles,
    /// A link to play in SudokuPad
    Sudokupad,
    /// A picture, on one line
    Svg,
}

#[derive(Clone, Copy, Default, ValueEnum)]
pub enum ReportFormat {
    /// Sentences
    #[default]
    Text,
    /// One JSON object a line
    Json,
}

/// A choice among `all`, by name.
pub fn one_of<T: Copy + Send + Sync + 'static>(
    all: &'static [T],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(all.iter().copied().map(name)).map(move |text| {
        let named = all.iter().find(|&&value| name(value).eq_ignore_ascii_case(&text));
        *named.expect("one of the possible values")
    })
}

pub fn limit(text: &str) -> Result<u128, &'static str> {
    let number = text.parse().ok().or_else(|| parse_position(text, None).ok());
    number.ok_or("expected a whole number up to 1e38, such as 2, 1,000,000 or 1e6")
}

pub fn range(text: &str) -> Result<RangeInclusive<u128>, &'static str> {
    let (fewest, most) = text.split_once(['-', '–']).unwrap_or((text, text));
    let ends = limit(fewest.trim()).ok().zip(limit(most.trim()).ok());
    let range = ends.map(|(fewest, most)| fewest..=most).filter(|range| !range.is_empty());
    range.ok_or("expected a whole number, or a rising range such as 2-10")
}

pub fn symbols() -> impl TypedValueParser<Value = Symbols> {
    PossibleValuesParser::new(["decimal", "0-f", "1-g", "a-p"])
        .map(|name| name.to_lowercase().parse().expect("the name of some symbols"))
}

pub fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|&seconds: &f64| seconds >= 0.0);
    let duration = |seconds| Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX);
    seconds.map(duration).ok_or("expected a number of seconds, such as 10 or 0.5")
}

pub fn box_shape(text: &str) -> Result<[usize; 2], &'static str> {
    let side = |text: &str| text.parse().ok().filter(|side| (2..=12).contains(side));
    let shape =
        text.split_once(['x', 'X']).and_then(|(rows, columns)| side(rows).zip(side(columns)));
    shape.map(Into::into).ok_or("expected rows and columns, such as 3x2")
}
