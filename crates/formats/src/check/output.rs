//! A program's output as a series of grids, with the text that each was written in.

use std::io::{self, BufRead};

use super::FaultKind;
use crate::MAX_TEXT_BYTES;
use crate::board::Board;
use crate::lines::{Line, Lines};

#[derive(Debug, PartialEq, Eq)]
pub(super) enum Content {
    Grid(Vec<u8>),
    NoSolution,
    End,
    Unreadable(String),
}

/// One answer, with the blank and ruled lines round it.
pub(super) struct Block {
    pub content: Content,
    /// Where the content starts, or where it becomes unreadable.
    pub line: u64,
    text: Vec<u8>,
    text_line: u64,
    /// For each line with cells: how many cells the grid has by its end, and its number.
    ends: Vec<(usize, u64)>,
}

pub(super) struct Output<R> {
    lines: Lines<R>,
    board: Board,
    /// The lines of a right grid, with the empty one after it.
    grid_lines: u64,
}

impl<R: BufRead> Output<R> {
    /// `model` is any grid of the board as it should be written.
    pub fn new(output: R, board: Board, model: &[u8]) -> Self {
        Self { lines: Lines::new(output), board, grid_lines: lines_of(model).count() as u64 }
    }

    /// Takes one grid's text, if just that is at hand.
    pub fn take_exactly(&mut self, text: &[u8]) -> bool {
        let same = self.lines.ahead().starts_with(text);
        if same {
            self.lines.skip(text.len(), self.grid_lines);
        }
        same
    }

    pub fn next_block(&mut self) -> io::Result<Block> {
        let text_line = self.lines.number() + 1;
        let mut block =
            Block { content: Content::End, line: text_line, text: vec![], text_line, ends: vec![] };
        block.content = self.read_content(&mut block)?;
        if matches!(block.content, Content::Grid(_))
            && self.lines.next_is_blank()?
            && let Some(Line::Text(text)) = self.lines.next()?
        {
            block.text.extend_from_slice(text.as_bytes());
        }
        Ok(block)
    }

    fn read_content(&mut self, block: &mut Block) -> io::Result<Content> {
        let mut grid = Vec::new();
        let unreadable = |cause| Ok(Content::Unreadable(format!("invalid output: {cause}")));
        while !self.board.is_whole(&grid) {
            let number = self.lines.number() + 1;
            let text = match self.lines.next()? {
                Some(Line::Text(text)) if block.text.len() < MAX_TEXT_BYTES => text,
                Some(_) => return unreadable("over 1 MB of text without a grid".to_owned()),
                None if grid.is_empty() => return Ok(Content::End),
                None => {
                    return unreadable(format!(
                        "it ends after row {}",
                        grid.len() / self.board.width()
                    ));
                }
            };
            block.text.extend_from_slice(text.as_bytes());
            let before = grid.len();
            if before == 0 && !text.trim_ascii().is_empty() {
                block.line = number;
            }
            if before == 0 && text.trim_ascii() == "-1" {
                return Ok(Content::NoSolution);
            }
            if let Err(cause) = self.board.read_rows(text, &mut grid) {
                block.line = number;
                return unreadable(cause);
            }
            if grid.len() > before {
                block.ends.push((grid.len(), number));
            }
        }
        Ok(Content::Grid(grid))
    }
}

impl Block {
    /// The line that holds a cell of the grid.
    pub fn line_of(&self, cell: usize) -> u64 {
        self.ends.iter().find(|&&(end, _)| cell < end).map_or(self.line, |&(_, line)| line)
    }

    /// How the text differs from `expected`, which has the same content.
    pub fn difference(&self, expected: &[u8]) -> Option<(FaultKind, u64, String)> {
        if self.text == expected {
            return None;
        }
        let mut wanted = lines_of(expected);
        let mut found = self.numbered_lines().chain([(&[][..], self.end_line())]);
        if ink(&self.text).eq(ink(expected)) {
            let pairs = found.map(|(text, line)| (text, wanted.next().unwrap_or_default(), line));
            let (text, wanted, line) = { pairs }.find(|(text, wanted, _)| text != wanted)?;
            let cause = format!("white space alone differs: {}", spacing(text, wanted));
            return Some((FaultKind::WhiteSpace, line, cause));
        }
        let (text, line) = found.find(|(text, _)| {
            ink(text).next().is_some() && !ink(text).eq(ink(wanted.next().unwrap_or_default()))
        })?;
        let how = if matches!(self.ends[..], [(_, only)] if only == line) {
            "each is on one line".to_owned()
        } else {
            format!("this line is {}", quote(text))
        };
        let cause = format!("the answers are right, but the layout is not the judge's: {how}");
        Some((FaultKind::Layout, line, cause))
    }

    fn numbered_lines(&self) -> impl Iterator<Item = (&[u8], u64)> {
        lines_of(&self.text).zip(self.text_line..)
    }

    fn end_line(&self) -> u64 {
        self.text_line + lines_of(&self.text).count() as u64
    }
}

fn lines_of(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.split_inclusive(|&byte| byte == b'\n')
}

/// The text without its white space.
fn ink(text: &[u8]) -> impl Iterator<Item = &u8> {
    text.iter().filter(|byte| !byte.is_ascii_whitespace())
}

/// How two lines differ in their white space.
fn spacing(found: &[u8], wanted: &[u8]) -> String {
    let cause = match found {
        [] => "an empty line must follow each solution, the last one too",
        [.., b'\r', b'\n'] | [.., b'\r'] => "the line ends with a carriage return, as on Windows",
        _ if found.trim_ascii().is_empty() && wanted != b"\n" => "an extra empty line",
        [.., b' ' | b'\t', b'\n'] => "a space at the end of the line",
        _ if wanted.strip_suffix(b"\n") == Some(found) => "no line break at the end",
        _ => return format!("{} should be {}", quote(found), quote(wanted)),
    };
    cause.to_owned()
}

fn quote(line: &[u8]) -> String {
    crate::text::quote(String::from_utf8_lossy(line).trim_end_matches(['\r', '\n']))
}
