//! Words and marks that several kinds of rule share.

use crate::drawing::{CELL, Ink, Mark, Point, centre, midpoint, shifted, towards};
use crate::geometry::{Place, short_name};

/// The radius of a circle that holds a cell's digit.
pub(super) const RING: i32 = 40;

/// A broad line with a tag on its first step, which tells its kind where colour does not.
pub(super) fn tagged_band(cells: &[Place], ink: Ink, tag: &str) -> Vec<Mark> {
    let tag = edge_of(cells).map(|at| Mark::text(tag, at, 22).on_paper());
    [Mark::band(cells, ink)].into_iter().chain(tag).collect()
}

pub(super) fn band_legend(ink: Ink, tag: &str) -> Option<String> {
    Some(format!("{}, marked {tag}", ink.name_and_shade()[0]))
}

/// The point between the first two cells.
pub(super) fn edge_of(cells: &[Place]) -> Option<Point> {
    Some(midpoint(centre(*cells.first()?), centre(*cells.get(1)?)))
}

/// Marks on the edge between two cells, and a thread between cells that do not touch.
pub(super) fn on_edge(cells: &[Place], marks: impl FnOnce(Point) -> Vec<Mark>) -> Vec<Mark> {
    let &[one, other] = cells else { return Vec::new() };
    let is_apart = one[0].abs_diff(other[0]).saturating_add(one[1].abs_diff(other[1])) > 1;
    let thread = is_apart.then(|| Mark::band(cells, Ink::Grey).width(5));
    thread.into_iter().chain(marks(midpoint(centre(one), centre(other)))).collect()
}

/// A thin line through some points, which stops so far short of its first and its last.
pub(super) fn thread(mut points: Vec<Point>, [start, end]: [i32; 2], ink: Ink) -> Mark {
    if let [first, second, ..] = points[..] {
        let [last, before] = [1, 2].map(|back| points.len() - back);
        points[last] = towards(points[last], points[before], end);
        points[0] = towards(first, second, start);
    }
    Mark::line(points).ink(ink).width(4)
}

/// A thin line with a figure round each end.
pub(super) fn with_ends(cells: &[Place], ink: Ink, end: impl Fn(Point) -> Mark) -> Vec<Mark> {
    let points: Vec<Point> = cells.iter().copied().map(centre).collect();
    let ends = points.first().into_iter().chain(points.last());
    let ends: Vec<Mark> = ends.map(|&at| end(at).ink(ink).width(4)).collect();
    [thread(points, [RING; 2], ink)].into_iter().chain(ends).collect()
}

/// The centre of the place in the margin from which a clue looks along these cells.
pub(super) fn margin_of(cells: &[Place]) -> Option<Point> {
    let first = centre(*cells.first()?);
    // A line of one cell cuts across a corner.
    let [right, down] = first.map(|line| if line < CELL { CELL } else { -CELL });
    let next = cells.get(1).map_or(shifted(first, [right, -down]), |&cell| centre(cell));
    Some([0, 1].map(|axis| 2 * first[axis] - next[axis]))
}

/// A number in the margin, in the frame that tells its kind.
pub(super) fn outside(cells: &[Place], value: u32, frame: fn(Point) -> Option<Mark>) -> Vec<Mark> {
    let Some(at) = margin_of(cells) else { return Vec::new() };
    let frame = frame(at).map(|frame| frame.ink(Ink::Grey));
    frame.into_iter().chain([Mark::text(value, at, if value > 99 { 34 } else { 44 })]).collect()
}

/// "A" for the first of a kind, to tie together the parts of one rule.
pub(super) fn letter(number: usize) -> String {
    let (round, letter) = (number.saturating_sub(1) / 26, number.saturating_sub(1) % 26);
    let letter = char::from(b'A' + letter as u8);
    if round == 0 { letter.into() } else { format!("{letter}{round}") }
}

/// What a screen reader says of a cell in one of a rule's groups.
pub(super) fn in_group(noun: &str, number: usize, groups: &[Vec<Place>], index: usize) -> String {
    let mut owners = (1..).zip(groups).flat_map(|(group, cells)| cells.iter().map(move |_| group));
    format!("{noun} {}, group {}", letter(number), owners.nth(index).unwrap_or(1))
}

/// "1, 2, 5".
pub(super) fn listed<T: ToString>(items: &[T], between: &str) -> String {
    items.iter().map(T::to_string).collect::<Vec<_>>().join(between)
}

/// "r1c1, r1c2".
pub(super) fn cell_list(cells: &[Place]) -> String {
    listed(&cells.iter().copied().map(short_name).collect::<Vec<_>>(), ", ")
}

/// The start of a setter's own words, safe to print anywhere.
pub(super) fn tidy(words: &str, length: usize) -> String {
    let is_hidden = |c: char| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}'..='\u{ffff}');
    words.trim().chars().filter(|&c| !c.is_control() && !is_hidden(c)).take(length).collect()
}

/// The colour and the tag of a setter's own line: the same for the same label.
pub(super) fn own_style(label: &str, otherwise: &str) -> (Ink, String) {
    const INKS: [Ink; 5] = [Ink::Red, Ink::Teal, Ink::Orange, Ink::Blue, Ink::Yellow];
    let tag = Some(tidy(label, 3)).filter(|tag| !tag.is_empty()).unwrap_or(otherwise.into());
    (INKS[label.bytes().map(usize::from).sum::<usize>() % INKS.len()], tag)
}

/// A setter's label as the clue of its rule.
pub(super) fn quoted(label: &str) -> Option<String> {
    Some(tidy(label, 40)).filter(|label| !label.is_empty()).map(|label| format!("\"{label}\""))
}
