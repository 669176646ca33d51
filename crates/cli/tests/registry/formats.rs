//! The output checker, and round trips through the puzzle file, the link and other programs' formats.

use fastrand::Rng;
use lexidoku_formats::{
    FaultKind, Format, NO_SOLUTION, Reader, SolutionWriter, Target, Verdict, check_output, export,
    read_link, write_file, write_link, write_svg,
};

use crate::cases::Case;
use crate::oracle::masks;

pub fn check(case: &Case, random: &mut Rng) {
    let (puzzle, solutions) = (&case.puzzle, &case.solutions);
    let mut file = Vec::new();
    write_file(puzzle, &Default::default(), &mut file);
    assert_eq!(&Reader::new(&file[..]).next().unwrap().unwrap().puzzle, puzzle);
    assert_eq!(&read_link(&write_link(puzzle)).unwrap(), puzzle);
    check_exports(case);

    assert_eq!(verdict(case, solutions), Ok(solutions.len() as u64));
    if solutions.len() > 1 {
        let mut short = solutions.clone();
        short.remove(random.usize(..short.len()));
        assert_eq!(verdict(case, &short), Err(FaultKind::Missing));
    }
    let mut breaking = case.board.solutions(&masks(puzzle), &[], puzzle);
    breaking.retain(|grid| solutions.binary_search(grid).is_err());
    if let Some(grid) = random.choice(breaking) {
        let mut long = solutions.clone();
        long.insert(solutions.partition_point(|solution| *solution < grid), grid);
        assert_eq!(verdict(case, &long), Err(FaultKind::Invalid));
    }
}

/// What is exported as data reads back with the same solutions, and nothing unread.
fn check_exports(case: &Case) {
    let puzzle = &case.puzzle;
    assert!(write_svg(puzzle, None, None, None).ends_with("</svg>"));
    for target in [Target::IssText, Target::IssLink, Target::FPuzzles, Target::SudokuPad] {
        match export(target, puzzle, &Default::default()) {
            // The readers of objects take no grid below 4x4.
            Ok(_) if puzzle.size() < 4 && !matches!(target, Target::IssText | Target::IssLink) => {}
            Ok((text, note)) => {
                let entry = Reader::new(text.as_bytes()).ignoring_unread().next().unwrap();
                let entry = entry.unwrap_or_else(|error| panic!("{error} in {text}"));
                assert_eq!(entry.unread().count() > 0, note.is_some(), "{text} {:?}", entry.notes);
                assert!(
                    note.is_some() || case.solutions_of(&entry.puzzle) == case.solutions,
                    "{text}"
                );
            }
            Err(error) => assert!(error.to_string().contains(" cannot hold "), "{error}"),
        }
    }
}

fn verdict(case: &Case, grids: &[Vec<u8>]) -> Result<u64, FaultKind> {
    let mut output = Vec::from(if grids.is_empty() { NO_SOLUTION } else { "" });
    let mut writer = SolutionWriter::for_puzzle(Format::Grid, &case.puzzle, None);
    grids.iter().for_each(|grid| writer.write(grid, &mut output));
    match check_output(&case.puzzle, &output[..], &()).unwrap() {
        Verdict::Right(solutions) => Ok(solutions),
        Verdict::Wrong(fault) => Err(fault.kind),
    }
}
