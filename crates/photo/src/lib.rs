//! Reads a 9x9 sudoku from the pixels of a photo or a screenshot.
//! docs/internals/pictures.md has the method.
//!
//! ```
//! use lexidoku_photo::{PhotoError, Picture};
//!
//! let white = Picture::new(200, 200, &[255; 200 * 200 * 4])?;
//! assert_eq!(lexidoku_photo::read(&white).err(), Some(PhotoError::NoGrid));
//! # Ok::<(), PhotoError>(())
//! ```

mod cells;
mod doubts;
mod entries;
mod geometry;
mod handwriting;
mod locate;
mod network;
mod picture;
mod reading;
mod settle;

pub use doubts::{Cell, Doubt};
pub use geometry::Point;
use geometry::{Quad, point};
use locate::Grid;
pub use picture::Picture;
pub use reading::Reading;

/// A picture is read at no larger a size than this, in pixels.
const LONGEST_SIDE: usize = 2048;
/// The most megapixels that a program should decode for this library.
const MOST_MEGAPIXELS: u64 = 110;

/// Why a picture gave no puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PhotoError {
    /// Nothing in it looks like a whole grid.
    #[error("no whole sudoku grid was found in the picture")]
    NoGrid,
    /// It has a grid with so many rows and columns.
    #[error("the grid in the picture is {0}x{0}, and only 9x9 is read from pictures")]
    OtherSize(usize),
    /// It has a grid with more than nine rows and columns.
    #[error("the grid in the picture is larger than 9x9, the only size that is read from pictures")]
    LargerGrid,
    /// The grid is empty, or holds something else.
    #[error("no digits could be read in the picture's grid")]
    NoDigits,
    /// The corners that were given do not go round a grid.
    #[error("those corners do not enclose a grid")]
    BadCorners,
    /// It has too many pixels to decode: so many across and down.
    #[error("the picture has {0} by {1} pixels, and the limit is {MOST_MEGAPIXELS} megapixels")]
    TooLarge(u32, u32),
}

/// The width and height to shrink a picture to. Ask with the size in its header, before decoding it.
pub fn size_to_read(width: u32, height: u32) -> Result<[u32; 2], PhotoError> {
    if u64::from(width) * u64::from(height) > MOST_MEGAPIXELS * 1_000_000 {
        return Err(PhotoError::TooLarge(width, height));
    }
    // A whole factor keeps a screenshot's thin lines even.
    let factor = width.max(height).div_ceil(LONGEST_SIDE as u32).max(1);
    Ok([width, height].map(|side| (side / factor).max(1)))
}

/// Finds and reads the largest puzzle in the picture.
pub fn read(picture: &Picture) -> Result<Reading, PhotoError> {
    /// A printed solution, or a second puzzle, that is smaller than this part of the first is not
    /// what the picture was taken for.
    const RIVAL: f32 = 0.8;
    let grids = locate::grids(picture)?;
    let side = |grid: &Grid| grid[0].mesh.cell_side();
    let mut puzzles =
        grids.iter().filter_map(|grid| Some((side(grid), best_reading(picture, grid)?)));
    let (largest, mut reading) = puzzles.next().ok_or(PhotoError::NoDigits)?;
    let is_as_large = |other: f32| other > RIVAL * largest;
    reading.has_rival = grids.iter().filter(|grid| is_as_large(side(grid))).count() > 1
        && puzzles.next().is_some_and(|(other, _)| is_as_large(other));
    Ok(reading)
}

/// The rules choose among the ways in which a grid may lie, but only from confident readings.
fn best_reading(picture: &Picture, grid: &Grid) -> Option<Reading> {
    let mut readings =
        grid.iter().map(|fit| Reading::new(picture, fit)).filter(Reading::has_digits);
    let first = readings.next()?;
    if first.is_unique {
        return Some(first);
    }
    Some(
        readings
            .find(|other| other.is_unique && other.doubts() <= first.doubts().max(3))
            .unwrap_or(first),
    )
}

/// Reads the grid whose corners a person has marked, in order round it, as parts of the picture's
/// width and height.
pub fn read_within(picture: &Picture, corners: [Point; 4]) -> Result<Reading, PhotoError> {
    let size = picture.size();
    let [a, b, c, d] = corners.map(|Point { x, y }| point(x * size.x, y * size.y));
    let outline = [Quad([a, b, c, d]), Quad([a, d, c, b])].into_iter().find(Quad::is_convex);
    let reading = Reading::new(
        picture,
        &locate::grid_within(picture, outline.ok_or(PhotoError::BadCorners)?),
    );
    if reading.has_digits() { Ok(reading) } else { Err(PhotoError::NoDigits) }
}

/// The value that this part of the others lie below.
fn quantile(values: &mut [f32], part: f32) -> f32 {
    let rank = ((values.len() - 1) as f32 * part).round() as usize;
    *values.select_nth_unstable_by(rank, f32::total_cmp).1
}
