//! The crate through its public API.

mod accounting;
mod checking;
mod combinations;
mod everyday;
mod limits;
mod links;
mod positions;
mod programs;
mod samples;
mod sizes;
mod variants;
mod writing;

use lexidoku_core::Puzzle;
use lexidoku_formats::{Entry, Reader};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const PUZZLE: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const SOLUTION: &str =
    "534678912672195348198342567859761423426853791713924856961537284287419635345286179";

fn seeded(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(9);
    ProptestConfig {
        cases,
        rng_seed,
        failure_persistence: None,
        max_shrink_iters: 300,
        ..ProptestConfig::default()
    }
}

/// Any 81 cells with some digit, from nearly empty to full. They need not have a solution.
fn cells() -> impl Strategy<Value = String> {
    let sides = prop::sample::select(&[10, 27, 27, 100][..]);
    let cells = (sides, prop::collection::vec(any::<u8>(), 81)).prop_map(|(sides, dice)| {
        line_of(
            &dice
                .iter()
                .map(|die| die % sides)
                .map(|digit| if digit > 9 { 0 } else { digit })
                .collect::<Vec<_>>(),
        )
    });
    cells.prop_filter("a digit", |cells| cells.contains(char::is_numeric))
}

fn digits(line: &str) -> Vec<u8> {
    line.chars().map(|cell| cell.to_digit(10).unwrap_or(0) as u8).collect()
}

fn puzzle(line: &str) -> Puzzle {
    Puzzle::classic(&digits(line)).unwrap()
}

fn line_of(grid: &[u8]) -> String {
    grid.iter().map(|&digit| b".123456789"[usize::from(digit)] as char).collect()
}

/// The rows of `cells`, each written by `pattern` with its cells in place of the `?`s.
fn rows(cells: &str, blank: &str, pattern: &str) -> Vec<String> {
    let text = |cell| if cell == '.' { blank.to_owned() } else { String::from(cell) };
    let fill = |row: &str| {
        row.chars().fold(pattern.to_owned(), |line, cell| line.replacen('?', &text(cell), 1))
    };
    (0..9).map(|row| fill(&cells[row * 9..][..9])).collect()
}

/// Each item of the input: a puzzle as its line, or an error as its message.
fn items(input: impl AsRef<[u8]>) -> Vec<String> {
    let show = |item: Result<Entry, _>| match item {
        Ok(entry) => line_of(entry.puzzle.givens()),
        Err(error) => format!("{error}"),
    };
    Reader::new(input.as_ref()).map(show).collect()
}

#[track_caller]
fn entry(input: impl AsRef<[u8]>) -> Entry {
    let mut items: Vec<_> = Reader::new(input.as_ref()).collect();
    assert_eq!(items.len(), 1, "{items:?}");
    items.remove(0).unwrap()
}

/// Asserts that the input is one error, with `cause` in its message.
#[track_caller]
fn assert_refused(input: impl AsRef<[u8]>, cause: &str) {
    let items = items(input);
    assert!(matches!(&items[..], [error] if error.contains(cause)), "{items:?} lacks {cause:?}");
}
