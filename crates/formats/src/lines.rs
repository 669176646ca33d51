//! A stream as numbered lines of text, in bounded memory.

use std::io::{self, BufRead};

use crate::decode::Decoder;
use crate::{MAX_FILE_BYTES, MAX_TEXT_BYTES};

const CHUNK_BYTES: usize = 1 << 13;

/// One line of the input.
pub(crate) enum Line<'a> {
    /// Its text, with the line break.
    Text(&'a str),
    /// It is over the limit, and the next call skips the rest of it.
    TooLong,
}

pub(crate) struct Lines<R> {
    input: R,
    decoder: Decoder,
    text: String,
    start: usize,
    number: u64,
    has_begun: bool,
    in_long_line: bool,
    ended: bool,
}

impl<R: BufRead> Lines<R> {
    pub fn new(input: R) -> Self {
        Self {
            input,
            decoder: Decoder::FOR_GRIDS,
            text: String::new(),
            start: 0,
            number: 0,
            has_begun: false,
            in_long_line: false,
            ended: false,
        }
    }

    /// The number of the last line taken.
    pub fn number(&self) -> u64 {
        self.number
    }

    /// The text at hand from the start of the next line, which may stop anywhere. With
    /// [`Lines::skip`], it lets a caller take well-formed text without looking for line breaks.
    #[inline]
    pub fn ahead(&self) -> &[u8] {
        if self.in_long_line { &[] } else { &self.text.as_bytes()[self.start..] }
    }

    /// Takes whole lines from [`Lines::ahead`].
    #[inline]
    pub fn skip(&mut self, bytes: usize, lines: u64) {
        self.start += bytes;
        self.number += lines;
    }

    /// The next line, ended by LF, CRLF, CR or the end of the input.
    pub fn next(&mut self) -> io::Result<Option<Line<'_>>> {
        self.finish_long_line()?;
        let Some(length) = self.line_length()? else {
            self.number += 1;
            self.in_long_line = true;
            return Ok(Some(Line::TooLong));
        };
        if length == 0 {
            return Ok(None);
        }
        self.skip(length, 1);
        Ok(Some(Line::Text(&self.text[self.start - length..self.start])))
    }

    /// Whether there is a next line, with nothing but white space.
    pub fn next_is_blank(&mut self) -> io::Result<bool> {
        self.finish_long_line()?;
        let length = self.line_length()?.unwrap_or(0);
        Ok(length > 0 && self.ahead()[..length].trim_ascii().is_empty())
    }

    /// Reads on until the next line is at hand, unless it is over the limit.
    fn line_length(&mut self) -> io::Result<Option<usize>> {
        let mut length = 0;
        loop {
            let text = &self.text.as_bytes()[self.start..];
            length += text[length..].iter().take_while(|byte| !b"\r\n".contains(byte)).count();
            match text[length..] {
                _ if length > MAX_TEXT_BYTES => return Ok(None),
                [b'\r', b'\n', ..] => return Ok(Some(length + 2)),
                [] | [b'\r'] if !self.ended => self.refill()?,
                [] => return Ok(Some(length)),
                _ => return Ok(Some(length + 1)),
            }
        }
    }

    /// Gives up on an endless line, such as a device's.
    fn finish_long_line(&mut self) -> io::Result<()> {
        let mut skipped = 0;
        while self.in_long_line {
            let length = self.line_length()?;
            self.in_long_line = length.is_none();
            self.start += length.unwrap_or(MAX_TEXT_BYTES);
            while !self.text.is_char_boundary(self.start) {
                self.start -= 1;
            }
            skipped += MAX_TEXT_BYTES;
            if skipped > MAX_FILE_BYTES {
                return Err(io::Error::other("no line break in 50 MB"));
            }
        }
        Ok(())
    }

    fn refill(&mut self) -> io::Result<()> {
        self.text.drain(..self.start);
        self.start = 0;
        let chunk = match self.input.fill_buf() {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => return Ok(()),
            chunk => chunk?,
        };
        let chunk = &chunk[..chunk.len().min(CHUNK_BYTES)];
        if !std::mem::replace(&mut self.has_begun, true)
            && let Some(kind) = other_than_text(chunk)
        {
            return Err(io::Error::other(format!("not text, but {kind}")));
        }
        let length = chunk.len();
        self.ended = length == 0;
        self.decoder.push(chunk, self.ended, &mut self.text);
        self.input.consume(length);
        Ok(())
    }
}

/// What a file is, and what to do with it, where it starts as a well-known kind of data does.
fn other_than_text(start: &[u8]) -> Option<&'static str> {
    Some(match start {
        [b'P', b'K', 3, 4, ..] | [0xd0, 0xcf, 0x11, 0xe0, ..] => {
            "a zip archive or a spreadsheet; save it as text or CSV"
        }
        [0x1f, 0x8b, ..] => "gzip data; unpack it first",
        [b'%', b'P', b'D', b'F', b'-', ..] => "a PDF; copy the puzzle from it",
        [0x89, b'P', b'N', b'G', ..] | [0xff, 0xd8, 0xff, ..] => "a picture",
        [b'G', b'I', b'F', b'8', b'7' | b'9', b'a', ..]
        | [0, 0, 0, _, b'f', b't', b'y', b'p', ..]
        | [b'I', b'I', 42, 0, ..]
        | [b'B', b'M', _, _, _, _, 0, 0, 0, 0, ..] => {
            "a picture of another kind than PNG, JPEG or WebP; save it as one of those"
        }
        [1..=127, 0, 1..=127, 0, ..] | [0, 1..=127, 0, 1..=127, ..] => {
            "data, or UTF-16 without its byte-order mark; save it as UTF-8"
        }
        _ => return None,
    })
}
