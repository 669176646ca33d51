//! The encodings and compressions that links use, with a limit on what they unpack to.

use std::ops::Range;

use data_encoding::BASE32_DNSSEC;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};

use crate::MAX_TEXT_BYTES;

pub(super) const DAMAGED: &str = "the link is damaged or cut short";
const TOO_LARGE: &str = "the link unpacks to more than the limit of 1 MB";

/// sudoku.coach's zlib in base 32.
pub(super) fn base32_zlib(code: &str) -> Result<String, String> {
    // A sentence's punctuation may follow.
    let digits = code.split(|symbol: char| !symbol.is_digit(32)).next().unwrap_or_default();
    // Zeros complete the last group of digits, and zlib ignores what follows its data.
    let padded = digits.to_owned() + &"0".repeat(digits.len().wrapping_neg() % 8);
    let bytes = BASE32_DNSSEC.decode(padded.as_bytes()).map_err(|_| DAMAGED)?;
    match decompress_to_vec_zlib_with_limit(&bytes, MAX_TEXT_BYTES) {
        Ok(text) => Ok(String::from_utf8_lossy(&text).into_owned()),
        Err(error) if error.status == TINFLStatus::HasMoreOutput => Err(TOO_LARGE.to_owned()),
        Err(_) => Err(DAMAGED.to_owned()),
    }
}

/// lz-string in base 64. The `lz-str` crate sets no limit, and a 100 KB link can unpack to gigabytes.
pub(super) fn lz_string(code: &str) -> Result<String, String> {
    let mut bits =
        code.bytes().map_while(base64).flat_map(|six| (0..6).rev().map(move |at| six >> at & 1));
    let mut take = |count: u32| {
        (0..count)
            .try_fold(0, |number, at| Some(number | usize::from(bits.next()?) << at))
            .ok_or(DAMAGED)
    };
    // Codes 0 to 2 are commands. Every other names a phrase, which is a range of the text so far.
    let mut phrases: Vec<Range<usize>> = vec![0..0; 3];
    let (mut text, mut previous): (Vec<u16>, Option<usize>) = (Vec::new(), None);
    while text.len() <= MAX_TEXT_BYTES {
        let start = text.len();
        let highest_code = phrases.len() - usize::from(previous.is_none());
        match take(highest_code.ilog2() + 1)? {
            2 => return Ok(String::from_utf16_lossy(&text)),
            wide @ (0 | 1) => {
                text.push(take(8 << wide)? as u16);
                phrases.push(start..start + 1);
            }
            code if code < phrases.len() => text.extend_from_within(phrases[code].clone()),
            code => {
                // The phrase about to be added: the previous one and its own first character.
                let previous = previous.filter(|_| code == phrases.len()).ok_or(DAMAGED)?;
                text.extend_from_within(previous..start);
                text.push(text[previous]);
            }
        }
        phrases.extend(previous.replace(start).map(|previous| previous..start + 1));
    }
    Err(TOO_LARGE.to_owned())
}

/// Both of lz-string's alphabets, and the space that a form makes of a plus.
fn base64(symbol: u8) -> Option<u8> {
    match symbol {
        b'A'..=b'Z' => Some(symbol - b'A'),
        b'a'..=b'z' => Some(symbol - b'a' + 26),
        b'0'..=b'9' => Some(symbol - b'0' + 52),
        b'+' | b' ' => Some(62),
        b'/' | b'-' => Some(63),
        _ => None,
    }
}
