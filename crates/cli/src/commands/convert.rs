//! `lexidoku convert`.

use lexidoku_core::Puzzle;
use lexidoku_formats::{
    Caption, ExportError, Format, Note, Symbols, Target, export, write_file, write_puzzle_in,
    write_svg, write_whole,
};

use crate::args::{Convert, PuzzleFormat, Site};
use crate::session::Session;

pub fn convert(session: &Session, args: &Convert) {
    let writer = PuzzleWriter { format: args.format, site: &args.site, symbols: session.symbols };
    args.puzzles.answer(session, |chunk, sink| {
        let (mut captions, none) = (chunk.captions(), Caption::default());
        chunk.each(sink, |puzzle, sink| {
            match writer.write(puzzle, captions.next().flatten().unwrap_or(&none), sink.text()) {
                Ok(note) => note.into_iter().for_each(|note| sink.remark(note)),
                Err(error) => sink.refuse(error),
            }
            Ok(())
        })
    });
}

pub struct PuzzleWriter<'a> {
    /// Left out, one that keeps all of each puzzle.
    pub format: Option<PuzzleFormat>,
    pub site: &'a Site,
    pub symbols: Option<Symbols>,
}

impl PuzzleWriter<'_> {
    pub fn write(
        &self,
        puzzle: &Puzzle,
        caption: &Caption,
        out: &mut Vec<u8>,
    ) -> Result<Option<Note>, ExportError> {
        let (line, note) = match self.format {
            Some(PuzzleFormat::Grid) => {
                return Ok(write_puzzle_in(Format::Grid, self.symbols, puzzle, out));
            }
            Some(PuzzleFormat::Line) => {
                return Ok(write_puzzle_in(Format::Line, self.symbols, puzzle, out));
            }
            Some(PuzzleFormat::Json) => {
                write_file(puzzle, caption, out);
                return Ok(None);
            }
            None => {
                write_whole(puzzle, caption, self.symbols, out);
                return Ok(None);
            }
            Some(PuzzleFormat::Link) => export(Target::Page(&self.site.address), puzzle, caption)?,
            Some(PuzzleFormat::Iss) => export(Target::IssText, puzzle, caption)?,
            Some(PuzzleFormat::FPuzzles) => export(Target::FPuzzles, puzzle, caption)?,
            Some(PuzzleFormat::Sudokupad) => export(Target::SudokuPad, puzzle, caption)?,
            Some(PuzzleFormat::Svg) => {
                (write_svg(puzzle, caption.title.as_deref(), self.symbols, None), None)
            }
        };
        out.extend(line.bytes().chain([b'\n']));
        Ok(note)
    }
}
