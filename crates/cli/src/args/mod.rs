//! The commands and their help.

pub mod lab;
pub mod lab_reading;
mod options;
mod values;

use std::ffi::OsString;
use std::path::Path;
use std::time::Duration;

use clap::error::ContextKind;
use clap::{Parser, Subcommand};
use lexidoku_formats::Symbols;

use self::lab::Lab;
pub use self::options::{
    Census, Convert, Count, Generate, Puzzles, Rank, Reading, Report, Site, Solve, Verify,
};
pub use self::values::{PuzzleFormat, ReportFormat};
use self::values::{seconds, symbols};

const EXAMPLES: &str = "\
Examples:
  lexidoku < puzzle.txt                      Every solution, in order
  lexidoku count --limit 2 puzzles.txt       Which puzzles are unique
  lexidoku solve --from 1e6 --limit 1 p.txt  The millionth solution
  lexidoku why puzzle.txt                    Find the typo
  lexidoku explain puzzle.txt                Solve it as a person would
  lexidoku generate --difficulty hard        A new puzzle
  lexidoku census --size 6 --latin           How many Latin squares of order 6
  lexidoku lab knight --board 8x8            Backtracking on other problems

With no command, lexidoku runs `solve`.

Exit status: 0 with any answer, 1 where `verify` finds a fault, 2 on bad input or usage,
3 where --time-limit stopped the work.";

/// List, count and jump through sudoku solutions in lexicographic order
#[derive(Parser)]
#[command(name = "lexidoku", version, after_help = EXAMPLES)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Command,
    /// How many threads to use; the output is the same [default: all cores]
    #[arg(long, global = true, display_order = 100, value_name = "T")]
    #[arg(value_parser = clap::value_parser!(u16).range(1..=1024))]
    pub threads: Option<u16>,
    /// Stop after this long, with exit status 3
    #[arg(long, global = true, display_order = 101, value_name = "SECONDS")]
    #[arg(value_parser = seconds, allow_negative_numbers = true)]
    pub time_limit: Option<Duration>,
    /// How grids larger than 9x9 write their values, in the input and the output
    #[arg(long, global = true, display_order = 102, ignore_case = true, value_parser = symbols())]
    pub symbols: Option<Symbols>,
    #[command(flatten)]
    pub reading: Reading,
}

#[derive(Subcommand)]
pub enum Command {
    /// Print the solutions in order, or -1 where there is none
    #[command(after_help = "\
Examples:
  lexidoku solve puzzle.txt                           Every solution
  lexidoku solve --limit 1 --format line puzzles.txt  One line a puzzle
  lexidoku solve --from 1,000,001 --limit 1e6 p.txt   The second million
  lexidoku solve --reverse --limit 1 puzzle.txt       The last solution")]
    Solve(Solve),
    /// Print each puzzle's exact number of solutions
    #[command(after_help = "\
Examples:
  lexidoku count puzzle.txt             The exact count, however large
  lexidoku count --limit 2 puzzles.txt  0 for none, 1 for unique, 2 for several")]
    Count(Count),
    /// Print a solution's position in the order
    #[command(after_help = "\
Examples:
  lexidoku rank puzzle.txt solution.txt
  lexidoku solve --from 500 --limit 3 p.txt | lexidoku rank p.txt -")]
    Rank(Rank),
    /// Print the puzzles as they were read
    #[command(after_help = "\
Examples:
  lexidoku convert --format line collection.csv
  lexidoku convert --format grid pasted.txt
  lexidoku convert --format sudokupad puzzle.iss")]
    Convert(Convert),
    /// Say why a puzzle has no solution, and which single givens to doubt
    #[command(after_help = "\
Examples:
  lexidoku why puzzle.txt
  lexidoku why --format json puzzles.txt")]
    Why(Report),
    /// Check a program's list of solutions, and name its first fault
    #[command(after_help = "\
Examples:
  lexidoku verify puzzle.txt output.txt
  ./my-solver < puzzle.txt | lexidoku verify puzzle.txt -")]
    Verify(Verify),
    /// Solve step by step, as a person would
    #[command(after_help = "\
Examples:
  lexidoku explain puzzle.txt
  lexidoku explain --format json puzzles.txt")]
    Explain(Report),
    /// Print each puzzle's difficulty and the hardest technique that it needs
    #[command(after_help = "\
Examples:
  lexidoku rate puzzle.txt
  lexidoku rate puzzles.txt | sort | uniq -c")]
    Rate(Puzzles),
    /// Make new puzzles, by default with one solution
    #[command(after_help = "\
Examples:
  lexidoku generate --difficulty hard --symmetry half-turn --format grid
  lexidoku generate --count 1000 --seed 7
  lexidoku generate --solutions 2-10 --format grid
  lexidoku generate --with thermometer,anti-knight --format sudokupad
  lexidoku generate --size 6 --jigsaw --diagonals")]
    Generate(Generate),
    /// Compute how many sudoku grids or Latin squares there are
    #[command(after_help = "\
Examples:
  lexidoku census --size 9                              All sudoku grids
  lexidoku census --size 7 --latin --reduced            Reduced Latin squares of order 7
  lexidoku census --size 3 --latin --puzzle | lexidoku  List the 12 of order 3")]
    Census(Census),
    /// Backtracking on graphs, timetables, knight's tours, mazes and sudoku
    #[command(
        subcommand,
        after_help = "\
Examples:
  lexidoku lab colour graph.col --time-limit 60
  lexidoku lab hamilton graph.hcp --cycle
  lexidoku lab knight --board 8x8 --closed
  lexidoku lab new-maze --size 21x61 | lexidoku lab maze --shortest"
    )]
    Lab(Lab),
    /// Print a shell's completion script
    #[command(after_help = "\
Examples:
  source <(lexidoku completions bash)
  lexidoku completions fish > ~/.config/fish/completions/lexidoku.fish")]
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
}

/// Reads the command line, or exits with help or a usage error.
pub fn parse() -> Cli {
    let mut words: Vec<OsString> = std::env::args_os().collect();
    let picks_a_command = |word: &str| {
        Command::has_subcommand(word) || ["help", "--help", "-h", "--version", "-V"].contains(&word)
    };
    if !words.iter().skip(1).filter_map(|word| word.to_str()).any(picks_a_command) {
        if let Some(error) = mistyped_command(&words) {
            error.exit();
        }
        words.insert(words.len().min(1), "solve".into());
    }
    Cli::parse_from(words)
}

/// The error for a first word that is close to a command, and is no file for `solve` to read.
fn mistyped_command(words: &[OsString]) -> Option<clap::Error> {
    let first = words.get(1)?.to_str()?;
    if !first.chars().all(char::is_alphabetic) || Path::new(first).exists() {
        return None;
    }
    let error = Cli::try_parse_from(&words[..2]).err()?;
    error.get(ContextKind::SuggestedSubcommand).is_some().then_some(error)
}
