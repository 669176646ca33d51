//! How rules look: plain figures, from which the page, pictures and other programs' files are drawn.
//!
//! Lengths are in hundredths of a cell, from the board's top left corner.

use crate::geometry::Place;

/// The side of a cell.
pub const CELL: i32 = 100;

/// How far right, and how far down.
pub type Point = [i32; 2];

/// How far an outline lies inside its cells, and the room that it leaves for a label.
const INSET: i32 = 9;
const LABEL_HEIGHT: i32 = 31;
const LABEL_LETTER: i32 = 15;

/// A colour, by its name. Each medium has its own shade of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Ink {
    Plain,
    Grey,
    Green,
    Purple,
    Blue,
    Orange,
    Teal,
    Yellow,
    Red,
}

impl Ink {
    /// Its name, and its shade on white paper.
    pub fn name_and_shade(self) -> [&'static str; 2] {
        match self {
            Self::Plain => ["plain", "#000000"],
            Self::Grey => ["grey", "#707070"],
            Self::Green => ["green", "#12A012"],
            Self::Purple => ["purple", "#B030D0"],
            Self::Blue => ["blue", "#1A8CE8"],
            Self::Orange => ["orange", "#F07818"],
            Self::Teal => ["teal", "#009C90"],
            Self::Yellow => ["yellow", "#C8A400"],
            Self::Red => ["red", "#E03030"],
        }
    }
}

/// What lies inside a figure's edge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fill {
    /// Whatever is beneath it.
    None,
    /// Its ink.
    Ink,
    /// The colour of the paper, which hides the grid's lines. Text has it as a rim.
    Paper,
}

/// A shape, and where it lies.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Figure {
    /// A line through some points.
    Line(Vec<Point>),
    /// The points within `radius` of the line between two `ends`: a circle where they are one.
    Pill {
        /// The centres of its round ends.
        ends: [Point; 2],
        /// Half its width.
        radius: i32,
    },
    /// A square.
    Square {
        /// Its centre.
        centre: Point,
        /// Its side.
        side: i32,
        /// Whether it stands on a corner.
        is_diamond: bool,
    },
    /// The edge of some cells, with room at the top left for a label, which is a mark of its own.
    Outline(Vec<Place>, String),
    /// Words, by their centre and their height.
    Text(String, Point, i32),
}

/// A figure with its style.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mark {
    /// What it is.
    pub figure: Figure,
    /// Its colour.
    pub ink: Ink,
    /// The width of its line.
    pub width: i32,
    /// The lengths of its dashes and gaps in turn. A solid line has none.
    pub dashes: &'static [i32],
    /// What is inside it.
    pub fill: Fill,
    /// Whether it is broad, and so drawn faint enough for digits to be read through it.
    pub is_faint: bool,
}

/// A cell's centre. A rule that is not sound may name any place, and must still be drawn.
pub fn centre(place: Place) -> Point {
    [place[1], place[0]].map(|line| line.min(1000) as i32 * CELL + CELL / 2)
}

pub(crate) fn shifted([x, y]: Point, [right, down]: Point) -> Point {
    [x + right, y + down]
}

/// The point that lies `length` from `from`, towards `to`.
pub(crate) fn towards(from: Point, to: Point, length: i32) -> Point {
    let [right, down] = [0, 1].map(|axis| f64::from(to[axis] - from[axis]));
    let scale = f64::from(length) / (right * right + down * down).sqrt().max(1.0);
    shifted(from, [right, down].map(|part| (part * scale).round() as i32))
}

pub(crate) fn midpoint(one: Point, other: Point) -> Point {
    [0, 1].map(|axis| one[axis].midpoint(other[axis]))
}

impl Mark {
    fn new(figure: Figure) -> Self {
        Self { figure, ink: Ink::Plain, width: 3, dashes: &[], fill: Fill::None, is_faint: false }
    }

    pub(crate) fn line(points: impl IntoIterator<Item = Point>) -> Self {
        Self::new(Figure::Line(points.into_iter().collect()))
    }

    /// A broad, faint line through the centres of cells.
    pub(crate) fn band(cells: &[Place], ink: Ink) -> Self {
        Self::line(cells.iter().copied().map(centre)).width(24).faint(ink)
    }

    pub(crate) fn pill(ends: [Point; 2], radius: i32) -> Self {
        Self::new(Figure::Pill { ends, radius })
    }

    pub(crate) fn circle(centre: Point, radius: i32) -> Self {
        Self::pill([centre; 2], radius)
    }

    pub(crate) fn square(centre: Point, side: i32) -> Self {
        Self::new(Figure::Square { centre, side, is_diamond: false })
    }

    pub(crate) fn diamond(centre: Point, side: i32) -> Self {
        Self::new(Figure::Square { centre, side, is_diamond: true })
    }

    /// A faint colour over a whole cell.
    pub(crate) fn shade(cell: Place, ink: Ink) -> Self {
        Self::square(centre(cell), CELL).solid().faint(ink)
    }

    pub(crate) fn text(text: impl ToString, centre: Point, height: i32) -> Self {
        Self::new(Figure::Text(text.to_string(), centre, height))
    }

    /// The head of an arrow that comes from `from`.
    pub(crate) fn arrowhead(from: Point, tip: Point, length: i32) -> Self {
        let base = towards(tip, from, length);
        let [right, down] = [tip[0] - base[0], tip[1] - base[1]];
        Self::line([shifted(base, [-down, right]), tip, shifted(base, [down, -right])])
    }

    /// A dashed edge round some cells, and its label.
    pub(crate) fn outline(cells: &[Place], label: impl ToString, ink: Ink) -> Vec<Self> {
        let (Some(&first), label) = (cells.iter().min(), label.to_string()) else {
            return Vec::new();
        };
        let at = shifted(centre(first), [label_width(&label) / 2 - 44, -33]);
        let text = Self::text(&label, at, 24).ink(ink);
        let dashes: &[i32] = if ink == Ink::Plain { &[5, 7] } else { &[0, 7] };
        let edge = Self::new(Figure::Outline(cells.into(), label)).dashed(dashes).ink(ink);
        vec![edge.width(if ink == Ink::Plain { 2 } else { 4 }), text]
    }

    pub(crate) fn ink(self, ink: Ink) -> Self {
        Self { ink, ..self }
    }

    pub(crate) fn faint(self, ink: Ink) -> Self {
        Self { ink, is_faint: true, ..self }
    }

    pub(crate) fn width(self, width: i32) -> Self {
        Self { width, ..self }
    }

    pub(crate) fn dashed(self, dashes: &'static [i32]) -> Self {
        Self { dashes, ..self }
    }

    /// Filled with its ink, and without an edge.
    pub(crate) fn solid(self) -> Self {
        Self { fill: Fill::Ink, width: 0, ..self }
    }

    pub(crate) fn on_paper(self) -> Self {
        Self { fill: Fill::Paper, ..self }
    }
}

fn label_width(label: &str) -> i32 {
    label.chars().count().min(100) as i32 * LABEL_LETTER
}

impl Figure {
    /// Its edge as SVG path data. Text has none.
    pub fn path(&self) -> String {
        let through = |points: &[Point]| {
            let steps: Vec<String> = points.iter().map(|[x, y]| format!("{x} {y}")).collect();
            format!("M{}", steps.join("L"))
        };
        match *self {
            Self::Line(ref points) if points.is_empty() => String::new(),
            // Without some length, a line through one point would not show.
            Self::Line(ref points) => through(points) + "h.1",
            Self::Pill { ends: [from, to], radius } => {
                let ahead =
                    towards(from, if from == to { shifted(to, [1, 0]) } else { to }, radius);
                let [x, y] = [from[1] - ahead[1], ahead[0] - from[0]];
                let turn = |sign: i32| {
                    format!("a{radius} {radius} 0 0 1 {} {}", 2 * sign * x, 2 * sign * y)
                };
                let [start, [right, down]] = [shifted(from, [x, y]), shifted(to, [-x, -y])];
                format!("{}{}L{right} {down}{}z", through(&[start]), turn(-1), turn(1))
            }
            Self::Square { centre, side, is_diamond } => {
                let (half, reach) = (side / 2, side * 71 / 100);
                let corners = match is_diamond {
                    true => [[0, -reach], [reach, 0], [0, reach], [-reach, 0]],
                    false => [[-half, -half], [half, -half], [half, half], [-half, half]],
                };
                through(&corners.map(|corner| shifted(centre, corner))) + "z"
            }
            Self::Outline(ref cells, ref label) => {
                let mut cells: Vec<Point> = cells.iter().copied().map(centre).collect();
                cells.sort_unstable_by_key(|&[x, y]| [y, x]);
                cells.dedup();
                let room = |index| if index == 0 { label_width(label) } else { 0 };
                (0..cells.len()).map(|index| outer_sides(&cells, index, room(index))).collect()
            }
            Self::Text(..) => String::new(),
        }
    }
}

/// The sides of one of an outline's cells that face outward. `room` is the width of a label there.
fn outer_sides(cells: &[Point], index: usize, room: i32) -> String {
    let [x, y] = cells[index];
    let has = |down: i32, right: i32| {
        cells.binary_search_by_key(&[y + down * CELL, x + right * CELL], |&[x, y]| [y, x]).is_ok()
    };
    // From the cell's centre, a side stops short at an outer corner and runs on at an inner one.
    let reach = |goes_on: bool, turns: bool| match (goes_on, turns) {
        (false, _) => CELL / 2 - INSET,
        (true, false) => CELL / 2,
        (true, true) => CELL / 2 + INSET,
    };
    let mut path = String::new();
    for side in [-1, 1] {
        let (offset, has_label) = (side * (CELL / 2 - INSET), room > 0 && side < 0);
        let (left, top) = match has_label {
            true => (x + offset + room, y - CELL / 2 + LABEL_HEIGHT),
            false => (x - reach(has(0, -1), has(side, -1)), y - reach(has(-1, 0), has(-1, side))),
        };
        let (right, bottom) =
            (x + reach(has(0, 1), has(side, 1)), y + reach(has(1, 0), has(1, side)));
        if !has(side, 0) && left < right {
            path += &format!("M{left} {}H{right}", y + offset);
        }
        if !has(0, side) {
            path += &format!("M{} {top}V{bottom}", x + offset);
        }
    }
    path
}
