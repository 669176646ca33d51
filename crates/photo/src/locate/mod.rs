//! Finds the grid: outlines and lattices of holes suggest meshes, and the lines decide among them.

mod lattice;
mod lines;
mod masks;
mod regions;

use lattice::Lattice;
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
/// Of the meshes that lie over one grid, so many are followed up.
const FITS_PER_GRID: usize = 4;

/// The ways in which one grid may lie, the likeliest first.
pub(crate) type Grid = Vec<Fit>;

/// The grids that may be in the picture, the largest first.
pub(crate) fn grids(picture: &Picture) -> Result<Vec<Grid>, PhotoError> {
    let is_large = |scale: &&Scale| scale.grey.width.max(scale.grey.height) > USUAL_SIDE;
    let usual = picture.scales.iter().filter(is_large).count();
    let mut error = PhotoError::NoGrid;
    // Then a smaller scale for a blurred grid, and a larger one for a small grid.
    let order = [Some(usual), Some(usual + 1), usual.checked_sub(1)];
    for scale in order.into_iter().filter_map(|number| picture.scales.get(number?)) {
        match grids_at(picture, scale) {
            Ok(found) => return Ok(found),
            // A coarse scale may show only the boxes of a large grid.
            Err(other) => error = std::cmp::max_by_key(error, other, size_told),
        }
    }
    Err(error)
}

fn size_told(error: &PhotoError) -> usize {
    match *error {
        PhotoError::OtherSize(size) => size,
        PhotoError::LargerGrid => 9,
        _ => 0,
    }
}

/// Follows the lines near an outline that a person has marked.
pub(crate) fn grid_within(picture: &Picture, outline: Quad) -> Fit {
    let marked = Fit::new(picture, Mesh::flat(outline));
    let refined = polished(picture, &marked.refined(picture));
    if refined.score() > marked.score().max(PROMISING) { refined } else { marked }
}

fn polished(picture: &Picture, fit: &Fit) -> Fit {
    fit.refined(picture).refined(picture)
}

fn grids_at(picture: &Picture, scale: &Scale) -> Result<Vec<Grid>, PhotoError> {
    let (meshes, other_size) = suggestions(picture, scale);
    let stepped = meshes.into_iter().map(|mesh| Fit::new(picture, mesh).refined(picture));
    let mut promising = Vec::from_iter(stepped.filter(|fit| fit.score() > PROMISING));
    let (mut convincing, mut tried) = (Vec::new(), Vec::<Quad>::new());
    for fit in best_first(&mut promising, Fit::merit) {
        let outline = fit.mesh.outline();
        let earlier = Vec::from_iter(tried.iter().filter(|&&other| overlap(other, outline)));
        if earlier.len() < FITS_PER_GRID
            && !earlier.iter().any(|other| coincide(**other, outline, 0.2))
        {
            tried.push(outline);
            let fit = polished(picture, &fit);
            convincing.extend(
                (fit.score() > CONVINCING && fit.mesh.outline().is_squarish()).then_some(fit),
            );
        }
    }
    let mut grids = Vec::<Grid>::new();
    for fit in best_first(&mut convincing, Fit::merit) {
        let outline = fit.mesh.outline();
        match grids.iter_mut().find(|grid| overlap(grid[0].mesh.outline(), outline)) {
            Some(grid) if grid.iter().any(|other| coincide(other.mesh.outline(), outline, 0.2)) => {
            }
            Some(grid) => grid.push(fit),
            None => grids.push(vec![fit]),
        }
    }
    let is_larger = grids.iter().any(|grid| grid[0].is_part_of_more());
    grids.retain(|grid| !grid[0].is_part_of_more());
    let by_size = Vec::from_iter(best_first(&mut grids, |grid| grid[0].mesh.cell_side()));
    match other_size {
        _ if !by_size.is_empty() => Ok(by_size),
        Some(size) => Err(PhotoError::OtherSize(size)),
        None if is_larger => Err(PhotoError::LargerGrid),
        None => Err(PhotoError::NoGrid),
    }
}

/// Whether no corner of one grid is further from the other's than this part of a cell.
fn coincide(one: Quad, other: Quad, cells: f32) -> bool {
    let most = cells * one.area().sqrt() / 9.0;
    one.0.into_iter().zip(other.0).all(|(a, b)| (a - b).length() < most)
}

fn overlap(one: Quad, other: Quad) -> bool {
    one.contains(other.centre()) || other.contains(one.centre())
}

fn best_first<T>(items: &mut Vec<T>, by: impl Fn(&T) -> f32) -> impl Iterator<Item = T> {
    let mut keys = Vec::from_iter(items.iter().map(by));
    std::iter::from_fn(move || {
        let best = (0..keys.len()).max_by(|&a, &b| keys[a].total_cmp(&keys[b]))?;
        keys.swap_remove(best);
        Some(items.swap_remove(best))
    })
}

/// Meshes that are worth a look, and the size of the fullest grid seen, unless that is 9.
fn suggestions(picture: &Picture, scale: &Scale) -> (Vec<Mesh>, Option<usize>) {
    let Point { x, y } = picture.size();
    let frame = Quad([point(0.0, 0.0), point(x, 0.0), point(x, y), point(0.0, y)]);
    let (mut lattices, mut outlines) = (Vec::new(), vec![frame]);
    for mask in masks::masks(&scale.grey) {
        let mut regions = regions::regions(&mask, scale.grey.width);
        lattices.extend(lattice::lattices(&regions, 1.0 / scale.factor));
        let largest = best_first(&mut regions, |region| region.outline.area());
        let in_picture = |corner: Point| corner * (1.0 / scale.factor);
        outlines.extend(largest.take(3).map(|region| Quad(region.outline.0.map(in_picture))));
    }
    let lattices = Vec::from_iter(best_first(&mut lattices, |one| one.members as f32));
    let size = lattices.first().and_then(Lattice::size);
    let suggested =
        outlines.into_iter().map(Mesh::flat).chain(lattices.iter().flat_map(|one| one.meshes()));
    let mut meshes = Vec::<Mesh>::new();
    for mesh in
        suggested.filter(|mesh| mesh.outline().is_squarish() && mesh.cell_side() >= SMALLEST_CELL)
    {
        let mesh = mesh.level();
        let is_same = |other: &Mesh| coincide(mesh.outline(), other.outline(), 0.15);
        if meshes.len() < MOST_MESHES && !meshes.iter().any(is_same) {
            meshes.push(mesh);
        }
    }
    (meshes, size.filter(|&size| size != 9))
}
