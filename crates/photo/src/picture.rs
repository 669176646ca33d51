//! Pixels, at several scales.

use crate::geometry::Point;
use crate::{LONGEST_SIDE, PhotoError};

/// No scale is smaller than this.
const SHORTEST_SIDE: usize = 16;

/// Pixels of `N` channels, row by row.
#[derive(Clone)]
pub(crate) struct Raster<const N: usize> {
    pub width: usize,
    pub height: usize,
    pub pixels: Vec<[u8; N]>,
}

impl<const N: usize> Raster<N> {
    /// Bilinear. Beyond the edge, the edge goes on.
    #[inline]
    pub fn sample(&self, place: Point) -> [f32; N] {
        let split = |along: f32, length: usize| {
            let along = (along - 0.5).clamp(0.0, (length - 1) as f32);
            let whole = (along as usize).min(length - 2);
            (whole, along - whole as f32)
        };
        let ((x, right), (y, down)) = (split(place.x, self.width), split(place.y, self.height));
        let near = &self.pixels[y * self.width + x..][..self.width + 2];
        std::array::from_fn(|channel| {
            let level = |at: usize| f32::from(near[at][channel]);
            let row = |at: usize| level(at) + (level(at + 1) - level(at)) * right;
            row(0) + (row(self.width) - row(0)) * down
        })
    }

    fn halved(&self) -> Self {
        let (width, height) = (self.width / 2, self.height / 2);
        let mut pixels = Vec::with_capacity(width * height);
        for rows in self.pixels.chunks_exact(2 * self.width) {
            let (upper, lower) = rows.split_at(self.width);
            let squares = upper.as_chunks().0.iter().zip(lower.as_chunks().0);
            pixels.extend(squares.map(|([a, b], [c, d])| {
                let sum =
                    |at: usize| [a, b, c, d].iter().map(|one| u16::from(one[at])).sum::<u16>();
                std::array::from_fn(|channel| ((sum(channel) + 2) / 4) as u8)
            }));
        }
        Self { width, height, pixels }
    }
}

pub(crate) fn luma([red, green, blue]: [f32; 3]) -> f32 {
    0.3 * red + 0.59 * green + 0.11 * blue
}

/// The picture at one scale.
pub(crate) struct Scale {
    pub colour: Raster<3>,
    pub grey: Raster<1>,
    /// Its size, as a part of the largest scale's. Places in the picture are in that one's pixels.
    pub factor: f32,
}

/// A photo or a screenshot.
pub struct Picture {
    /// Each is half the size of the one before.
    pub(crate) scales: Vec<Scale>,
}

impl Picture {
    /// Takes red, green, blue and alpha for each pixel, row by row. Shrinking a picture to
    /// [`crate::size_to_read`] beforehand saves memory, and loses nothing.
    ///
    /// # Panics
    /// Where `rgba` is not four bytes for each pixel.
    pub fn new(width: usize, height: usize, rgba: &[u8]) -> Result<Self, PhotoError> {
        assert_eq!(rgba.len(), width * height * 4, "four bytes for each pixel");
        let whole = Raster { width, height, pixels: opaque(rgba.as_chunks().0) };
        let is_wide = |raster: &Raster<3>| raster.width.min(raster.height) >= SHORTEST_SIDE;
        let halves = std::iter::successors(Some(whole).filter(is_wide), |raster| {
            Some(raster.halved()).filter(is_wide)
        });
        let kept = halves.filter(|raster| raster.width.max(raster.height) <= LONGEST_SIDE);
        let scale = |(colour, halvings): (Raster<3>, i32)| {
            let pixels = colour.pixels.iter().map(|pixel| [luma(pixel.map(f32::from)) as u8]);
            let grey =
                Raster { width: colour.width, height: colour.height, pixels: pixels.collect() };
            Scale { colour, grey, factor: 0.5f32.powi(halvings) }
        };
        let scales = Vec::from_iter(kept.zip(0..).map(scale));
        if scales.is_empty() { Err(PhotoError::NoGrid) } else { Ok(Self { scales }) }
    }

    pub(crate) fn size(&self) -> Point {
        let Raster { width, height, .. } = self.scales[0].grey;
        Point { x: width as f32, y: height as f32 }
    }

    /// The smallest scale at which a length in the picture still has so many pixels.
    pub(crate) fn scale_for(&self, length: f32, pixels: f32) -> &Scale {
        let large_enough = self.scales.iter().rfind(|scale| length * scale.factor >= pixels);
        large_enough.unwrap_or(&self.scales[0])
    }
}

/// Lays the pixels on white; or on black, where what shows is light lines on nothing.
fn opaque(pixels: &[[u8; 4]]) -> Vec<[u8; 3]> {
    let is_dark =
        |&[red, green, blue, alpha]: &[u8; 4]| alpha > 127 && red.max(green).max(blue) < 128;
    let backdrop = if pixels.iter().any(is_dark) { 255 } else { 0 };
    let lay = |&[red, green, blue, alpha]: &[u8; 4]| {
        let alpha = u16::from(alpha);
        [red, green, blue]
            .map(|own| ((u16::from(own) * alpha + backdrop * (255 - alpha)) / 255) as u8)
    };
    pixels.iter().map(lay).collect()
}
