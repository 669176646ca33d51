//! `lexidoku convert`.

use lexidoku_formats::{Format, write_file, write_puzzle_in, write_whole};

use crate::args::Convert;
use crate::session::Session;

pub fn convert(session: &Session, args: &Convert) {
    let (format, symbols) = (args.format.map(Format::from), session.symbols);
    args.puzzles.answer(session, |chunk, sink| {
        let mut titles = chunk.titles();
        chunk.each(sink, |puzzle, sink| {
            let title = titles.next().flatten();
            match format {
                None => write_whole(puzzle, title, symbols, sink.text()),
                Some(Format::Json) => write_file(puzzle, title, sink.text()),
                Some(format) => {
                    if let Some(note) = write_puzzle_in(format, symbols, puzzle, sink.text()) {
                        sink.remark(note);
                    }
                }
            }
            Ok(())
        })
    });
}
