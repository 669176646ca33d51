//! A file or pasted text as a Rust reader. It blocks, so it works in workers only.

use std::io::{self, BufRead, BufReader, Read};

use js_sys::Uint8Array;
use web_sys::{Blob, FileReaderSync};

/// Each read is a round trip to the browser, so it had better be large.
const CHUNK_BYTES: usize = 1 << 20;

/// Reads `blob` a chunk at a time, and tells `report` the part read so far.
/// It is boxed so that the module holds one copy of the readers' generic code.
pub(crate) fn stream<'a>(blob: &'a Blob, report: impl FnMut(f64) + 'a) -> Box<dyn BufRead + 'a> {
    Box::new(BufReader::with_capacity(CHUNK_BYTES, BlobReader { blob, at: 0.0, report }))
}

struct BlobReader<'a, F> {
    blob: &'a Blob,
    at: f64,
    report: F,
}

impl<F: FnMut(f64)> Read for BlobReader<'_, F> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let chunk = self
            .blob
            .slice_with_f64_and_f64(self.at, self.at + buffer.len() as f64)
            .and_then(|slice| FileReaderSync::new()?.read_as_array_buffer(&slice))
            .map_err(|_| {
                io::Error::other("the file cannot be read, or has changed: open it again")
            })?;
        let bytes = Uint8Array::new(&chunk);
        let length = bytes.length() as usize;
        bytes.copy_to(&mut buffer[..length]);
        self.at += length as f64;
        (self.report)(self.at / self.blob.size().max(1.0));
        Ok(length)
    }
}
