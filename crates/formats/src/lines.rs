//! Bytes in UTF-8 or UTF-16 as numbered lines, in bounded memory.

use std::io::{self, BufRead};

use crate::{MAX_FILE_BYTES, MAX_TEXT_BYTES};

const CHUNK_BYTES: usize = 1 << 15;

#[derive(Clone, Copy, Debug)]
enum Encoding {
    Unknown,
    Utf8,
    Utf16(fn([u8; 2]) -> u16),
}

/// One line of the input.
pub(crate) enum Line<'a> {
    /// Its bytes in UTF-8, with the line break.
    Text(&'a [u8]),
    /// It is over the limit, and the next call skips the rest of it.
    TooLong,
}

#[derive(Debug)]
pub(crate) struct Lines<R> {
    input: R,
    encoding: Encoding,
    undecoded: Vec<u8>,
    text: Vec<u8>,
    start: usize,
    number: u64,
    in_long_line: bool,
    ended: bool,
}

impl<R: BufRead> Lines<R> {
    pub fn new(input: R) -> Self {
        Self {
            input,
            encoding: Encoding::Unknown,
            undecoded: Vec::new(),
            text: Vec::new(),
            start: 0,
            number: 0,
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
        if self.in_long_line { &[] } else { &self.text[self.start..] }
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
            let text = &self.text[self.start..];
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
        let length = chunk.len().min(CHUNK_BYTES);
        match self.encoding {
            Encoding::Utf8 => self.text.extend_from_slice(&chunk[..length]),
            _ => self.undecoded.extend_from_slice(&chunk[..length]),
        }
        self.input.consume(length);
        self.ended = length == 0;
        self.decode();
        Ok(())
    }

    fn decode(&mut self) {
        if matches!(self.encoding, Encoding::Unknown) && (self.ended || self.undecoded.len() >= 4) {
            let (encoding, mark) = sniff(&self.undecoded);
            self.encoding = encoding;
            self.undecoded.drain(..mark);
        }
        match self.encoding {
            Encoding::Unknown => {}
            Encoding::Utf8 => self.text.append(&mut self.undecoded),
            Encoding::Utf16(unit) => {
                let pairs = self.undecoded.as_chunks().0;
                let mut units: Vec<u16> = pairs.iter().copied().map(unit).collect();
                // The other half of a surrogate pair is in the next chunk.
                units.pop_if(|last| (0xd800..0xdc00).contains(last) && !self.ended);
                self.undecoded.drain(..units.len() * 2);
                self.text.extend_from_slice(String::from_utf16_lossy(&units).as_bytes());
            }
        }
    }
}

/// The encoding that the first bytes show, and the length of its byte-order mark.
fn sniff(start: &[u8]) -> (Encoding, usize) {
    match start {
        [0xef, 0xbb, 0xbf, ..] => (Encoding::Utf8, 3),
        [0xff, 0xfe, ..] => (Encoding::Utf16(u16::from_le_bytes), 2),
        [0xfe, 0xff, ..] => (Encoding::Utf16(u16::from_be_bytes), 2),
        [1..=255, 0, 1..=255, 0, ..] => (Encoding::Utf16(u16::from_le_bytes), 0),
        [0, 1..=255, 0, 1..=255, ..] => (Encoding::Utf16(u16::from_be_bytes), 0),
        _ => (Encoding::Utf8, 0),
    }
}
