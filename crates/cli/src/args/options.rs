//! The options of each command but the lab's.

use std::ops::RangeInclusive;
use std::path::PathBuf;

use clap::Args;
use lexidoku_logic::Difficulty;
use lexidoku_logic::generate::{Symmetry, Variant};

use super::values::{GridFormat, PuzzleFormat, ReportFormat, box_shape, limit, one_of, range};

#[derive(Args)]
pub struct Puzzles {
    /// A file of one or more puzzles; - is standard input
    #[arg(default_value = "-")]
    pub file: PathBuf,
    /// Print this line in place of the answer to bad input, to keep the output aligned
    #[arg(long, display_order = 99, value_name = "TEXT")]
    pub placeholder: Option<String>,
}

#[derive(Args)]
pub struct Solve {
    #[command(flatten)]
    pub puzzles: Puzzles,
    /// How to write each solution
    #[arg(long, value_enum, default_value_t)]
    pub format: GridFormat,
    /// Start at this position, counted from 1: 25, 1,000,000 or 1e6
    // Text, since the message for a bad one gives the puzzle's range.
    #[arg(long, value_name = "N", default_value = "1", allow_negative_numbers = true)]
    pub from: String,
    /// Print at most this many solutions a puzzle
    #[arg(long, value_name = "K", value_parser = limit, allow_negative_numbers = true)]
    pub limit: Option<u128>,
    /// Go backward, and count --from from the last solution
    #[arg(long)]
    pub reverse: bool,
}

#[derive(Args)]
pub struct Count {
    #[command(flatten)]
    pub puzzles: Puzzles,
    /// Print K where there are at least K
    #[arg(long, value_name = "K", value_parser = limit, allow_negative_numbers = true)]
    pub limit: Option<u128>,
}

#[derive(Args)]
pub struct Rank {
    /// A file of one puzzle; - is standard input
    pub file: PathBuf,
    /// A file of one or more of its solutions; - is standard input
    pub solution_file: PathBuf,
}

#[derive(Args)]
pub struct Convert {
    #[command(flatten)]
    pub puzzles: Puzzles,
    /// How to write each puzzle [default: grid, or json where a grid cannot hold all of it]
    #[arg(long, value_enum)]
    pub format: Option<PuzzleFormat>,
    #[command(flatten)]
    pub site: Site,
}

#[derive(Args)]
pub struct Site {
    /// Where the page is, for --format link
    #[arg(long = "site", value_name = "URL", default_value = "http://127.0.0.1:8080/")]
    pub address: String,
}

#[derive(Args)]
pub struct Report {
    #[command(flatten)]
    pub puzzles: Puzzles,
    /// How to write each answer
    #[arg(long, value_enum, default_value_t)]
    pub format: ReportFormat,
}

#[derive(Args)]
pub struct Verify {
    /// A file of one puzzle; - is standard input
    pub file: PathBuf,
    /// What the program printed for it, in the grid format; - is standard input
    pub output_file: PathBuf,
}

#[derive(Args)]
pub struct Generate {
    /// How many puzzles
    #[arg(long, value_name = "K", default_value = "1", allow_negative_numbers = true)]
    #[arg(value_parser = limit)]
    pub count: u128,
    /// A whole number that picks the puzzles [default: a fresh one, told on standard error]
    #[arg(long, value_name = "S", allow_negative_numbers = true)]
    pub seed: Option<u64>,
    /// What `rate` is to say of them [default: whatever comes]
    #[arg(long, ignore_case = true, value_parser = one_of(&Difficulty::ALL, Difficulty::name))]
    pub difficulty: Option<Difficulty>,
    /// How many solutions each has: a number, or a range such as 2-10
    #[arg(long, value_name = "N|A-B", default_value = "1", allow_negative_numbers = true)]
    #[arg(value_parser = range)]
    pub solutions: RangeInclusive<u128>,
    /// The pattern of the givens
    #[arg(long, ignore_case = true, default_value = "none")]
    #[arg(value_parser = one_of(Symmetry::ALL, Symmetry::name))]
    pub symmetry: Symmetry,
    /// The cells in a row, up to 25; a prime size has no boxes
    #[arg(long, value_name = "N", default_value = "9", allow_negative_numbers = true)]
    pub size: usize,
    /// Random connected regions in place of boxes, new for each puzzle
    #[arg(long)]
    pub jigsaw: bool,
    /// Both long diagonals hold every digit too
    #[arg(long)]
    pub diagonals: bool,
    /// Variants to add, with clues made up for each puzzle: killer,anti-knight
    #[arg(long, value_name = "RULE,...", value_delimiter = ',', ignore_case = true)]
    #[arg(value_parser = one_of(Variant::ALL, Variant::name))]
    pub with: Vec<Variant>,
    /// Take the rules from the puzzle in this file, but not its givens; - is standard input
    #[arg(long, value_name = "FILE", conflicts_with = "size")]
    pub layout: Option<PathBuf>,
    /// How to write each puzzle [default: line, or json where a line cannot hold the rules]
    #[arg(long, value_enum)]
    pub format: Option<PuzzleFormat>,
    #[command(flatten)]
    pub site: Site,
}

#[derive(Args)]
pub struct Census {
    /// The cells in a row: 4, 6 or 9 for sudoku, up to 9 for Latin squares
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub size: usize,
    /// Latin squares, which have no boxes
    #[arg(long)]
    pub latin: bool,
    /// Only the Latin squares whose first row and first column are in order
    #[arg(long)]
    pub reduced: bool,
    /// Count sudoku grids as one if moving rows and columns and renaming digits makes them equal
    #[arg(long, conflicts_with_all = ["latin", "reduced", "puzzle"])]
    pub essential: bool,
    /// Print the puzzle whose solutions they are, to browse with `solve`; any size up to 25
    #[arg(long)]
    pub puzzle: bool,
}

// The options that settle how puzzles are read.
#[derive(Args, Clone, Copy)]
pub struct Reading {
    /// The rows and columns of a box, for a grid whose text does not show them: 3x2
    #[arg(long = "box", global = true, display_order = 103, value_name = "RxC")]
    #[arg(value_parser = box_shape)]
    pub boxes: Option<[usize; 2]>,
    /// Answer from what was read, although rules may be missing or cells of a picture are in doubt
    #[arg(long, global = true, display_order = 104)]
    pub ignore_unread: bool,
}
