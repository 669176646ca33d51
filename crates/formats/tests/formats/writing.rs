//! The writers, against plain formatting and through the reader.

use lexidoku_formats::{Format, Note, Reader, SolutionWriter, write_puzzle};
use proptest::prelude::*;
use proptest::sample::select;

use crate::{cells, digits, entry, items, puzzle, rows, seeded};

const FORMATS: &[Format] = &[Format::Grid, Format::Line, Format::Json];

pub fn judges_text(cells: &str) -> String {
    let rows = rows(cells, "0", "? ? ? | ? ? ? | ? ? ?\n");
    rows.chunks(3).map(<[String]>::concat).collect::<Vec<_>>().join("---------------------\n")
        + "\n"
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_list_of_solutions_is_exact_and_reads_back(
        first in "[1-9]{81}",
        changes in prop::collection::vec((0usize..81, "[1-9]"), 0..8),
        format in select(FORMATS),
    ) {
        let mut grids = vec![first];
        for (cell, digit) in changes {
            let mut next = grids[grids.len() - 1].clone();
            next.replace_range(cell..=cell, &digit);
            grids.push(next);
        }
        let (mut writer, mut text) = (SolutionWriter::new(format), Vec::new());
        grids.iter().for_each(|grid| writer.write(&digits(grid), &mut text));
        let plainly = |grid: &String| match format {
            Format::Grid => judges_text(grid),
            Format::Line => format!("{grid}\n"),
            _ => format!("[{}]\n", rows(grid, "0", "[?,?,?,?,?,?,?,?,?]").join(",")),
        };
        prop_assert_eq!(str::from_utf8(&text).unwrap(), grids.iter().map(plainly).collect::<String>());
        prop_assert_eq!(text.len(), writer.bytes_per_solution() * grids.len());
        prop_assert_eq!(items(text), grids);
    }

    #[test]
    fn puzzles_read_back(grids in prop::collection::vec(cells(), 0..4), format in select(FORMATS)) {
        let empty = ".".repeat(81);
        let puzzles: Vec<_> = grids.iter().chain([&empty]).map(|cells| puzzle(cells)).collect();
        let mut text = Vec::new();
        for puzzle in &puzzles {
            prop_assert_eq!(write_puzzle(format, puzzle, &mut text), None);
        }
        let read: Vec<_> = Reader::new(&text[..]).map(|item| item.unwrap().puzzle).collect();
        prop_assert_eq!(read, puzzles);
    }

    #[test]
    fn pencil_marks_are_kept_or_their_loss_is_told(
        cells in cells().prop_filter("a blank", |cells| cells.contains('.')),
        masks in prop::collection::vec(0u32..0x1ff, 81),
        format in select(FORMATS),
    ) {
        let of_blanks = |(cell, mask)| if cell == '.' { mask } else { 0x1ff };
        let masks: Vec<u32> = cells.chars().zip(masks).map(of_blanks).collect();
        let marked = puzzle(&cells).with_candidates(&masks).unwrap();
        let mut text = Vec::new();
        let note = write_puzzle(format, &marked, &mut text);
        let expected = match format {
            Format::Json => (marked, None),
            _ => (puzzle(&cells), Some(Note::CandidatesLeftOut)),
        };
        prop_assert_eq!((entry(text).puzzle, note), expected);
    }
}
