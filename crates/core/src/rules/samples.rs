//! Random cells, from which each kind of rule makes its example for the tests.

use std::ops::RangeInclusive;

use fastrand::Rng;

use crate::geometry::{Geometry, Place};

/// Different places, as many as some number in `lengths`, but no more than the size.
pub(super) fn places(
    geometry: &Geometry,
    lengths: RangeInclusive<usize>,
    random: &mut Rng,
) -> Vec<Place> {
    let mut places: Vec<Place> = geometry.cells().map(|cell| geometry.place(cell)).collect();
    random.shuffle(&mut places);
    places.truncate(random.usize(lengths).min(geometry.size()));
    places
}

/// The same, but at times with the first place again at the end.
pub(super) fn line(
    geometry: &Geometry,
    lengths: RangeInclusive<usize>,
    random: &mut Rng,
) -> Vec<Place> {
    let mut places = places(geometry, lengths, random);
    if random.u8(..4) == 0 {
        places.push(places[0]);
    }
    places
}

/// Two or three lists of equally many places, which may overlap.
pub(super) fn groups(geometry: &Geometry, random: &mut Rng) -> Vec<Vec<Place>> {
    let length = random.usize(1..=2);
    (0..random.usize(2..=3)).map(|_| places(geometry, length..=length, random)).collect()
}

/// Two places that share an edge.
pub(super) fn neighbours(geometry: &Geometry, random: &mut Rng) -> Vec<Place> {
    let start = random.usize(..geometry.size() - 1);
    crossing(geometry, false, random)[start..][..2].into()
}

/// A row, a column or else a diagonal of some grid, from either end.
pub(super) fn crossing(geometry: &Geometry, is_diagonal: bool, random: &mut Rng) -> Vec<Place> {
    let (size, corners) = (geometry.size(), geometry.corners());
    let ([top, left], start) = (corners[random.usize(..corners.len())], random.usize(..size));
    let (is_turned, is_mirrored) = (random.bool(), random.bool());
    let length = if is_diagonal { size - start } else { size };
    let place = |step: usize| {
        let along = if is_mirrored { size - 1 - step } else { step };
        let across = if is_diagonal { start + step } else { start };
        if is_turned { [top + along, left + across] } else { [top + across, left + along] }
    };
    (0..length).map(place).collect()
}

pub(super) fn digit(geometry: &Geometry, random: &mut Rng) -> u32 {
    random.u32(1..=geometry.size() as u32)
}

/// What so many random digits add up to.
pub(super) fn total(geometry: &Geometry, cells: usize, random: &mut Rng) -> u32 {
    (0..cells).map(|_| digit(geometry, random)).sum()
}
