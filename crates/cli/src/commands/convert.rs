//! `lexidoku convert`.

use lexidoku_formats::{Caption, Format, write_file, write_puzzle_in, write_whole};

use crate::args::Convert;
use crate::session::Session;

pub fn convert(session: &Session, args: &Convert) {
    let (format, symbols) = (args.format.map(Format::from), session.symbols);
    args.puzzles.answer(session, |chunk, sink| {
        let (mut captions, none) = (chunk.captions(), Caption::default());
        chunk.each(sink, |puzzle, sink| {
            let caption = captions.next().flatten().unwrap_or(&none);
            match format {
                None => write_whole(puzzle, caption, symbols, sink.text()),
                Some(Format::Json) => write_file(puzzle, caption, sink.text()),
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
