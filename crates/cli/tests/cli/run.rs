//! Running the binary, and puzzles with known answers.

use std::io::Write;
use std::process::{Child, Command, Stdio};

use tempfile::NamedTempFile;

pub const EMPTY: &str =
    ".................................................................................";
pub const UNIQUE: &str =
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
pub const UNIQUE_SOLUTION: &str =
    "812753649943682175675491283154237896369845721287169534521974368438526917796318452";
/// It has 2,770 solutions.
pub const MANY: &str =
    "8..2..9.5...4.57.1........2.....2.3..1........8.74.2...6.3..4.745.......3.7......";
pub const MANY_AT_1613: &str =
    "841237965632495781975618342796582134214963578583741296168329457459176823327854619";
/// Its givens do not clash.
pub const UNSOLVABLE: &str =
    "123.........8...........8........................................................";
pub const CLASHING: &str =
    "5......5.........................................................................";

pub struct Outcome {
    pub status: i32,
    pub out: String,
    pub err: String,
}

impl Outcome {
    /// The output of a run that had nothing to complain of.
    #[track_caller]
    pub fn answer(self) -> String {
        assert_eq!((self.status, self.err.as_str()), (0, ""));
        self.out
    }

    /// Checks that the run printed nothing, ended with status 2 and named the cause.
    #[track_caller]
    pub fn assert_refused(&self, cause: &str) {
        assert_eq!((self.status, self.out.as_str()), (2, ""), "{}", self.err);
        assert!(self.err.contains(cause), "{cause:?} is not in {:?}", self.err);
    }
}

/// The binary with these arguments, split at spaces, and every stream piped.
pub fn lexidoku(args: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_lexidoku"));
    command.args(args.split_whitespace());
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

pub fn run(args: &str, input: &str) -> Outcome {
    feed(&mut lexidoku(args), input)
}

/// Runs `command FILE -`, where the file holds `text`.
pub fn run_with_file(command: &str, text: &str, input: &str) -> Outcome {
    let file = file_of(text);
    feed(lexidoku(command).arg(file.path()).arg("-"), input)
}

pub fn feed(command: &mut Command, input: impl AsRef<[u8]> + Send) -> Outcome {
    let mut child = command.spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    std::thread::scope(|scope| {
        // A run that refuses its arguments reads nothing, so the write may fail.
        scope.spawn(move || stdin.write_all(input.as_ref()));
        finish(child)
    })
}

pub fn finish(child: Child) -> Outcome {
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    let status = output.status.code().expect("no signal ended it");
    Outcome { status, out: text(output.stdout), err: text(output.stderr) }
}

pub fn file_of(text: &str) -> NamedTempFile {
    let mut file = NamedTempFile::new().unwrap();
    file.write_all(text.as_bytes()).unwrap();
    file
}

pub fn lines<T: AsRef<str>>(lines: impl IntoIterator<Item = T>) -> String {
    lines.into_iter().map(|line| format!("{}\n", line.as_ref())).collect()
}
