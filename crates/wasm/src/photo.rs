//! Pixels in, and a reading for a person to review.

use lexidoku_photo::{self as photo, Picture, Point};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// The side of the straightened picture, in pixels.
const STRAIGHTENED_SIDE: usize = 720;

/// Why a cell needs a look.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Doubt {
    /// It is hard to make out.
    Unclear,
    /// It holds handwriting.
    Handwritten,
    /// The rules chose its digit.
    Repaired,
    /// It lies beyond the picture.
    CutOff,
}

/// A cell as it was read.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ReadCell {
    /// 0 for a blank.
    digit: u8,
    is_entry: bool,
    #[tsify(optional)]
    doubt: Option<Doubt>,
    /// What a repaired cell looked most like.
    #[tsify(optional)]
    seen: Option<u8>,
}

/// A grid as it was read.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Reading {
    cells: Vec<ReadCell>,
    /// Clockwise, as parts of the picture's width and height.
    corners: [[f32; 2]; 4],
    may_have_rules: bool,
    has_rival: bool,
    /// RGBA, square.
    #[serde(with = "serde_wasm_bindgen::preserve")]
    #[tsify(type = "Uint8ClampedArray<ArrayBuffer>")]
    straightened: js_sys::Uint8ClampedArray,
}

/// What came of a picture.
#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Outcome {
    /// It has a puzzle.
    Read {
        /// The puzzle.
        reading: Reading,
    },
    /// None was found.
    Missed {
        /// Why, as a clause.
        cause: String,
    },
}

impl From<photo::Cell> for ReadCell {
    fn from(cell: photo::Cell) -> Self {
        let (doubt, seen) = match cell.doubt {
            None => (None, None),
            Some(photo::Doubt::Unclear) => (Some(Doubt::Unclear), None),
            Some(photo::Doubt::Handwritten) => (Some(Doubt::Handwritten), None),
            Some(photo::Doubt::CutOff) => (Some(Doubt::CutOff), None),
            Some(photo::Doubt::Repaired { seen }) => (Some(Doubt::Repaired), Some(seen)),
        };
        Self { digit: cell.digit, is_entry: cell.is_entry, doubt, seen }
    }
}

/// The width and height to shrink a picture to. Throws where it is too large to decode.
#[wasm_bindgen(js_name = sizeToRead)]
pub fn size_to_read(width: u32, height: u32) -> Result<Vec<u32>, JsError> {
    Ok(photo::size_to_read(width, height)?.to_vec())
}

/// Reads RGBA pixels. `corners` is empty, or has x and y for each corner that a person marked.
#[wasm_bindgen(js_name = readPixels)]
pub fn read_pixels(
    width: usize,
    height: usize,
    rgba: &[u8],
    corners: &[f32],
) -> Result<Ts<Outcome>, JsError> {
    let read = |picture: Picture| {
        let reading = match <[[f32; 2]; 4]>::try_from(corners.as_chunks().0) {
            Ok(corners) => photo::read_within(&picture, corners.map(|[x, y]| Point { x, y })),
            Err(_) => photo::read(&picture),
        }?;
        Ok(Reading {
            cells: reading.cells.map(ReadCell::from).into(),
            corners: reading.corners.map(|Point { x, y }| [x, y]),
            may_have_rules: reading.may_have_rules,
            has_rival: reading.has_rival,
            straightened: reading.straightened(&picture, STRAIGHTENED_SIDE)[..].into(),
        })
    };
    let outcome = match Picture::new(width, height, rgba).and_then(read) {
        Ok(reading) => Outcome::Read { reading },
        Err(error) => Outcome::Missed { cause: error.to_string() },
    };
    Ok(outcome.into_ts()?)
}
