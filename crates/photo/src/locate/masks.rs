//! Guesses at which pixels belong to lines. No one way suits both a dim photo and a dark screen.

use crate::picture::Raster;

/// Whether each pixel is on a line, row by row.
pub(super) type Mask = Vec<bool>;

/// Faint dark lines, strong dark lines, light lines, faint and strong edges of any kind, and all
/// that is dark, which leaves a light board with a textured frame whole.
pub(super) fn masks(grey: &Raster<1>) -> impl Iterator<Item = Mask> {
    let width = grey.width;
    let levels = Vec::from_iter(grey.pixels.iter().map(|&[level]| f32::from(level)));
    let smooth = box_mean(&levels, width, 1);
    let around = box_mean(&smooth, width, (width.max(grey.height) / 60).max(4));
    let apart = |by: f32, least: f32| -> Mask {
        let stands_out =
            |(own, mean): (&f32, &f32)| (own - mean) * by.signum() > (mean * by.abs()).max(least);
        smooth.iter().zip(&around).map(stands_out).collect()
    };
    let edges = |levels: &[f32], least: f32| -> Mask {
        let next = levels[1..].iter().zip(&levels[width..]);
        let is_edge = |(own, (right, below)): (&f32, (&f32, &f32))| {
            (own - right).abs() + (own - below).abs() > least
        };
        levels.iter().zip(next).map(is_edge).chain(std::iter::repeat_n(true, width)).collect()
    };
    let mean =
        smooth.iter().map(|&level| f64::from(level)).sum::<f64>() as f32 / smooth.len() as f32;
    let masks = [
        apart(-0.02, 1.0),
        apart(-0.07, 3.0),
        apart(0.04, 2.0),
        edges(&levels, 4.0),
        edges(&smooth, 7.0),
        smooth.iter().map(|&level| level < mean).collect(),
    ];
    masks.into_iter()
}

/// The mean over a square round each pixel.
fn box_mean(levels: &[f32], width: usize, reach: usize) -> Vec<f32> {
    let height = levels.len() / width;
    let row = |y: usize| &levels[y.saturating_sub(reach).min(height - 1) * width..][..width];
    let mut columns = vec![0.0; width];
    for y in 0..=2 * reach {
        columns.iter_mut().zip(row(y)).for_each(|(sum, level)| *sum += level);
    }
    let (mut means, part) = (Vec::with_capacity(levels.len()), 1.0 / (2 * reach + 1).pow(2) as f32);
    for y in 0..height {
        let column = |x: usize| columns[x.saturating_sub(reach).min(width - 1)];
        let mut sum: f32 = (0..=2 * reach).map(column).sum();
        means.extend((0..width).map(|x| {
            let mean = sum * part;
            sum += column(x + 2 * reach + 1) - column(x);
            mean
        }));
        let changes = row(y + 2 * reach + 1).iter().zip(row(y));
        columns.iter_mut().zip(changes).for_each(|(sum, (new, old))| *sum += new - old);
    }
    means
}
