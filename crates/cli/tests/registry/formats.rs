//! The output checker, and round trips through the puzzle file and the link.

use fastrand::Rng;
use lexidoku_formats::{
    FaultKind, Format, NO_SOLUTION, Reader, SolutionWriter, Verdict, check_output, read_link,
    write_file, write_link,
};

use crate::cases::Case;
use crate::oracle::masks;

pub fn check(case: &Case, random: &mut Rng) {
    let (puzzle, solutions) = (&case.puzzle, &case.solutions);
    let mut file = Vec::new();
    write_file(puzzle, &Default::default(), &mut file);
    assert_eq!(&Reader::new(&file[..]).next().unwrap().unwrap().puzzle, puzzle);
    assert_eq!(&read_link(&write_link(puzzle)).unwrap(), puzzle);

    assert_eq!(verdict(case, solutions), Ok(solutions.len() as u64));
    if solutions.len() > 1 {
        let mut short = solutions.clone();
        short.remove(random.usize(..short.len()));
        assert_eq!(verdict(case, &short), Err(FaultKind::Missing));
    }
    let mut breaking = case.board.solutions(&masks(puzzle), &[]);
    breaking.retain(|grid| solutions.binary_search(grid).is_err());
    if let Some(grid) = random.choice(breaking) {
        let mut long = solutions.clone();
        long.insert(solutions.partition_point(|solution| *solution < grid), grid);
        assert_eq!(verdict(case, &long), Err(FaultKind::Invalid));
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
