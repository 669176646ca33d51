//! `lexidoku convert`.

use lexidoku_formats::write_puzzle;

use crate::args::Convert;
use crate::session::Session;

pub fn convert(session: &Session, args: &Convert) {
    args.puzzles.answer(session, |chunk, sink| {
        chunk.each(sink, |_, puzzle, sink| {
            if let Some(note) = write_puzzle(args.format.into(), puzzle, sink.text()) {
                sink.remark(note);
            }
            Ok(())
        })
    });
}
