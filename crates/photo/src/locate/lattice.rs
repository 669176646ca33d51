//! Holes of one size that stand in rows and columns, as cells and boxes do.

use super::regions::Region;
use crate::geometry::{Homography, Mesh, Point, Quad, point};

/// More holes than this are a texture.
const MOST_HOLES: usize = 3000;

pub(super) struct Lattice {
    /// Columns and rows.
    pub extent: [usize; 2],
    pub members: usize,
    /// From places in the lattice, counted from its corner, to the picture.
    view: Homography,
}

struct Member {
    hole: Quad,
    axes: [Point; 2],
    place: Point,
}

impl Member {
    /// `hole` as a member, if it is the next one in some direction.
    fn neighbour(&self, hole: Quad) -> Option<Self> {
        let ([across, down], apart) = (self.axes, hole.centre() - self.hole.centre());
        let steps = point(apart.cross(down), across.cross(apart)) * (1.0 / across.cross(down));
        let (along, aside) = (steps.x.abs().max(steps.y.abs()), steps.x.abs().min(steps.y.abs()));
        let is_alike = (0.6..1.67).contains(&(hole.area() / self.hole.area()));
        if !(0.85..1.7).contains(&along) || aside > 0.25 || !is_alike {
            return None;
        }
        let step = |part: f32| if part.abs() == along { part.signum() } else { 0.0 };
        let [one, other] = hole.axes();
        let turns =
            [[one, other], [other, one * -1.0], [one * -1.0, other * -1.0], [other * -1.0, one]];
        let agrees = |own: Point, theirs: Point| (own - theirs).length() < 0.35 * theirs.length();
        let axes = turns.into_iter().find(|own| agrees(own[0], across) && agrees(own[1], down))?;
        Some(Self { hole, axes, place: self.place + point(step(steps.x), step(steps.y)) })
    }
}

pub(super) fn lattices(regions: &[Region], to_picture: f32) -> Vec<Lattice> {
    let is_hole = |region: &&Region| {
        !region.is_lines && (0.4..1.5).contains(&(region.pixels as f32 / region.outline.area()))
    };
    let holes = regions.iter().filter(is_hole).map(|region| region.outline);
    let (mut holes, mut found) = (Vec::from_iter(holes.take(MOST_HOLES)), Vec::new());
    while let Some(hole) = holes.pop() {
        let mut members = vec![Member { hole, axes: hole.axes(), place: Point::default() }];
        let mut done = 0;
        while done < members.len() {
            holes.retain(|&hole| {
                members[done].neighbour(hole).map(|next| members.push(next)).is_none()
            });
            done += 1;
        }
        found.extend(Lattice::of(&members, to_picture));
    }
    found
}

impl Lattice {
    fn of(members: &[Member], to_picture: f32) -> Option<Self> {
        let bound = |pick: fn(f32, f32) -> f32| {
            let places = members.iter().map(|member| member.place);
            places.fold(Point::default(), |a, b| point(pick(a.x, b.x), pick(a.y, b.y)))
        };
        let (least, most) = (bound(f32::min), bound(f32::max));
        let extent = [most.x - least.x, most.y - least.y].map(|span| span as usize + 1);
        let pair = |member: &Member| {
            (member.place - least + point(0.5, 0.5), member.hole.centre() * to_picture)
        };
        (members.len() >= 6 && extent[0].min(extent[1]) >= 3).then(|| Self {
            extent,
            members: members.len(),
            view: Homography::fit(members.iter().map(pair)),
        })
    }

    /// The ways in which a 9x9 grid could lie on it.
    pub fn meshes(&self) -> Vec<Mesh> {
        if self.extent == [3, 3] {
            return vec![Mesh::new(|place| self.view.apply(place * (1.0 / 3.0)))];
        }
        let [columns, rows] = self.extent.map(|length| length as i32 - 9);
        if !(-4..=3).contains(&columns) || !(-4..=3).contains(&rows) {
            return Vec::new();
        }
        let starts = |spare: i32| (spare.min(0)..=spare.max(0)).map(|start| start as f32);
        let corners = starts(rows).flat_map(|y| starts(columns).map(move |x| point(x, y)));
        corners.map(|corner| Mesh::new(|place| self.view.apply(place + corner))).collect()
    }

    /// The size of the grid that it is, if it is mostly there and square, but for a row of keys.
    pub fn size(&self) -> Option<usize> {
        let (size, longer) =
            (self.extent[0].min(self.extent[1]), self.extent[0].max(self.extent[1]));
        let is_square = longer == size || longer == size + 1 && longer != 9;
        (is_square && size > 3 && 2 * self.members > size * longer).then_some(size)
    }
}
