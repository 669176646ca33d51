//! Finds the grid: outlines and lattices of holes suggest meshes, and the lines decide among them.

mod lattice;
mod lines;
mod masks;
mod regions;

pub(crate) use lines::Fit;

use crate::PhotoError;
use crate::geometry::{Mesh, Point, Quad, point};
use crate::picture::{Picture, Scale};

/// The least score of a grid.
const CONVINCING: f32 = 0.42;
/// A mesh that scores less after one step toward the lines is given up.
const PROMISING: f32 = 0.2;
/// No digit can be read in a smaller cell, in pixels.
const SMALLEST_CELL: f32 = 10.0;
/// The search starts at the first scale that is no larger than this.
const USUAL_SIDE: usize = 1200;
/// Bounds the time for a picture that is full of squares.
const MOST_MESHES: usize = 60;

/// The grids that may be in the picture, the largest first.
pub(crate) fn grids(picture: &Picture) -> Result<Vec<Fit>, PhotoError> {
    let is_large = |scale: &&Scale| scale.grey.width.max(scale.grey.height) > USUAL_SIDE;
    let usual = picture.scales.iter().filter(is_large).count();
    let mut error = PhotoError::NoGrid;
    // Then a smaller scale for a blurred grid, and a larger one for a small grid.
    let order = [Some(usual), Some(usual + 1), usual.checked_sub(1)];
    for scale in order.into_iter().filter_map(|number| picture.scales.get(number?)) {
        match grids_at(picture, scale) {
            Ok(found) => return Ok(found),
            Err(PhotoError::NoGrid) => {}
            Err(PhotoError::LargerGrid) => error = PhotoError::LargerGrid,
            Err(other) => return Err(other),
        }
    }
    Err(error)
}

/// Follows the lines near an outline that a person has marked.
pub(crate) fn grid_within(picture: &Picture, outline: Quad) -> Fit {
    let marked = Fit::new(picture, Mesh::flat(outline));
    let refined = polished(picture, &marked.refined(picture));
    if refined.score > marked.score.max(PROMISING) { refined } else { marked }
}

fn polished(picture: &Picture, fit: &Fit) -> Fit {
    fit.refined(picture).refined(picture)
}

fn grids_at(picture: &Picture, scale: &Scale) -> Result<Vec<Fit>, PhotoError> {
    let (meshes, other_size) = suggestions(picture, scale);
    let stepped = meshes.into_iter().map(|mesh| Fit::new(picture, mesh).refined(picture));
    let mut promising = Vec::from_iter(stepped.filter(|fit| fit.score > PROMISING));
    let (mut found, mut tried) = (Vec::<Fit>::new(), Vec::<Quad>::new());
    while let Some(next) = take_best(&mut promising, |fit| fit.score) {
        // Of the meshes that lie over one grid, the best few are enough.
        let outline = next.mesh.outline();
        if tried.iter().filter(|&&other| overlap(other, outline)).count() >= 3 {
            continue;
        }
        tried.push(outline);
        let fit = polished(picture, &next);
        let is_beaten =
            |other: &Fit| overlap(other.mesh.outline(), outline) && other.score >= fit.score;
        if fit.score > CONVINCING
            && fit.mesh.outline().is_squarish()
            && !found.iter().any(is_beaten)
        {
            found.retain(|other| !overlap(other.mesh.outline(), outline));
            found.push(fit);
        }
    }
    let is_larger = found.iter().any(Fit::is_part_of_more);
    found.retain(|fit| !fit.is_part_of_more());
    let by_size =
        Vec::from_iter(std::iter::from_fn(|| take_best(&mut found, |fit| fit.mesh.cell_side())));
    match other_size {
        _ if !by_size.is_empty() => Ok(by_size),
        Some(size) => Err(PhotoError::OtherSize(size)),
        None if is_larger => Err(PhotoError::LargerGrid),
        None => Err(PhotoError::NoGrid),
    }
}

fn overlap(one: Quad, other: Quad) -> bool {
    one.contains(other.centre()) || other.contains(one.centre())
}

fn take_best<T>(items: &mut Vec<T>, by: impl Fn(&T) -> f32) -> Option<T> {
    let best = (0..items.len()).max_by(|&a, &b| by(&items[a]).total_cmp(&by(&items[b])))?;
    Some(items.swap_remove(best))
}

/// Meshes that are worth a look, and the size of the fullest grid seen, unless that is 9.
fn suggestions(picture: &Picture, scale: &Scale) -> (Vec<Mesh>, Option<usize>) {
    let Point { x, y } = picture.size();
    let frame = Quad([point(0.0, 0.0), point(x, 0.0), point(x, y), point(0.0, y)]);
    let (mut lattices, mut outlines) = (Vec::new(), vec![frame]);
    for mask in masks::masks(&scale.grey) {
        let mut regions = regions::regions(&mask, scale.grey.width);
        lattices.extend(lattice::lattices(&regions, 1.0 / scale.factor));
        let largest =
            std::iter::from_fn(|| take_best(&mut regions, |region| region.outline.area()));
        let in_picture = |corner: Point| corner * (1.0 / scale.factor);
        outlines.extend(largest.take(3).map(|region| Quad(region.outline.0.map(in_picture))));
    }
    let lattices =
        Vec::from_iter(std::iter::from_fn(|| take_best(&mut lattices, |one| one.members as f32)));
    let fullest = lattices.iter().find(|lattice| lattice.is_whole());
    let suggested =
        outlines.into_iter().map(Mesh::flat).chain(lattices.iter().flat_map(|one| one.meshes()));
    let mut meshes = Vec::<Mesh>::new();
    for mesh in
        suggested.filter(|mesh| mesh.outline().is_squarish() && mesh.cell_side() >= SMALLEST_CELL)
    {
        let mesh = mesh.level();
        let is_same = |other: &Mesh| {
            let corners = mesh.outline().0.into_iter().zip(other.outline().0);
            corners.into_iter().all(|(a, b)| (a - b).length() < 0.15 * mesh.cell_side())
        };
        if meshes.len() < MOST_MESHES && !meshes.iter().any(is_same) {
            meshes.push(mesh);
        }
    }
    (meshes, fullest.map(|lattice| lattice.extent[0]).filter(|&size| size != 9))
}
