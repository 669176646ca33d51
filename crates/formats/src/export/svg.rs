//! A puzzle as a picture that stands by itself: black on white, with no style sheet.

use lexidoku_core::digits::{digits, every_digit};
use lexidoku_core::drawing::{CELL, Figure, Fill, Mark, Point, centre};
use lexidoku_core::rules::{self, Form};
use lexidoku_core::{HouseKind, Puzzle};

use crate::Symbols;

/// The pixels across a cell.
const PIXELS: i32 = 60;

/// The picture of a puzzle. With a solution, its digits stand in the blank cells, lighter than the givens.
pub fn write_svg(
    puzzle: &Puzzle,
    title: Option<&str>,
    symbols: Option<Symbols>,
    solution: Option<&[u8]>,
) -> String {
    let numbered = puzzle.rules().iter().zip(rules::numbers(puzzle.rules()));
    let marks: Vec<Vec<Mark>> = numbered.map(|(rule, number)| rule.marks(number)).collect();
    let margin =
        if puzzle.rules().iter().any(|rule| rule.form() == Form::Outside) { CELL } else { 10 };
    let [height, width] = puzzle.layout().extent().map(|cells| cells as i32 * CELL + 2 * margin);
    let [across, down] = [width, height].map(|length| length * PIXELS / CELL);
    let mut svg = format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="-{margin} -{margin} {width} {height}" width="{across}" height="{down}" font-family="Helvetica, Arial, sans-serif" text-anchor="middle" stroke-linecap="round" stroke-linejoin="round">"##
    );
    svg.extend(title.map(|title| format!("<title>{}</title>", escaped(title))));
    svg += &format!(r##"<path d="M-{margin} -{margin}h{width}v{height}h-{width}z" fill="#fff"/>"##);
    let drawn = |marks: &Vec<Mark>, is_faint| {
        marks.iter().filter(|mark| mark.is_faint == is_faint).map(element).collect::<String>()
    };
    let faint = marks.iter().map(|marks| drawn(marks, true)).filter(|parts| !parts.is_empty());
    svg.extend(faint.map(|parts| format!(r#"<g opacity="0.33">{parts}</g>"#)));
    svg += &grid_lines(puzzle);
    svg.extend(marks.iter().map(|marks| drawn(marks, false)));
    let symbols = symbols.unwrap_or(Symbols::Decimal).at_size(puzzle.size());
    let has_corners = marks.iter().flatten().any(|mark| matches!(mark.figure, Figure::Outline(..)));
    let height = if has_corners || symbols.text(puzzle.size()).len() > 1 { 50 } else { 62 };
    for cell in puzzle.geometry().cells() {
        let (at, symbol) =
            (centre(puzzle.geometry().place(cell)), |digit: u8| symbols.text(digit.into()));
        svg += &match (puzzle.givens()[cell], solution.and_then(|solution| solution.get(cell))) {
            (0, Some(&digit @ 1..)) => {
                text(&symbol(digit), at, height * 88 / 100, r##"fill="#1d55b3""##)
            }
            (0, _) if puzzle.allowed(cell) == every_digit(puzzle.size()) => String::new(),
            (0, _) => pencil_marks(
                &digits(puzzle.allowed(cell)).map(symbol).collect::<Vec<_>>(),
                at,
                height,
            ),
            (digit, _) => text(&symbol(digit), at, height, r#"font-weight="700""#),
        };
    }
    svg + "</svg>"
}

/// The cells of each box or region.
pub(super) fn blocks(puzzle: &Puzzle) -> impl Iterator<Item = &[usize]> {
    let blocks = puzzle
        .houses()
        .iter()
        .filter(|house| matches!(house.kind(), HouseKind::Box | HouseKind::Region));
    blocks.map(|block| block.cells())
}

/// Thin lines between cells, thick ones round blocks and grids, and the diagonals.
fn grid_lines(puzzle: &Puzzle) -> String {
    let (geometry, side) = (puzzle.geometry(), puzzle.size() as i32 * CELL);
    let corner = |place| centre(place).map(|length| length - CELL / 2);
    let (mut thin, mut thick, mut diagonals) = (String::new(), String::new(), String::new());
    thin.extend(
        geometry
            .cells()
            .map(|cell| corner(geometry.place(cell)))
            .map(|[x, y]| format!("M{x} {}V{y}h{CELL}", y + CELL)),
    );
    for block in blocks(puzzle) {
        for &cell in block {
            let [x, y] = corner(geometry.place(cell));
            for (step, stroke) in [([-1, 0], 'h'), ([0, -1], 'v')] {
                let is_edge = geometry.step(cell, step).is_none_or(|other| !block.contains(&other));
                thick.extend(is_edge.then(|| format!("M{x} {y}{stroke}{CELL}")));
            }
        }
    }
    for [x, y] in geometry.corners().iter().copied().map(corner) {
        thick += &format!("M{x} {y}h{side}v{side}h-{side}z");
        diagonals.extend(
            puzzle
                .layout()
                .diagonals
                .then(|| format!("M{x} {y}l{side} {side}m0 -{side}l-{side} {side}")),
        );
    }
    let path = |(data, colour, width): (String, &str, &str)| {
        format!(r#"<path d="{data}" fill="none" stroke="{colour}" stroke-width="{width}"/>"#)
    };
    [(diagonals, "#aaa", "4"), (thin, "#888", "1.5"), (thick, "#000", "5")].map(path).concat()
}

fn element(mark: &Mark) -> String {
    let [_, ink] = mark.ink.name_and_shade();
    if let Figure::Text(words, at, height) = &mark.figure {
        let rim = if mark.fill == Fill::Paper {
            r##" stroke="#fff" stroke-width="6" paint-order="stroke""##
        } else {
            ""
        };
        return text(words, *at, *height, &format!(r#"fill="{ink}" font-weight="600"{rim}"#));
    }
    let fill = match mark.fill {
        Fill::None => "none",
        Fill::Ink => ink,
        Fill::Paper => "#fff",
    };
    let dashes: String = mark.dashes.iter().map(|length| format!("{length} ")).collect();
    let dashes = if dashes.is_empty() {
        dashes
    } else {
        format!(r#" stroke-dasharray="{}""#, dashes.trim_end())
    };
    format!(
        r#"<path d="{}" fill="{fill}" stroke="{ink}" stroke-width="{}"{dashes}/>"#,
        mark.figure.path(),
        mark.width
    )
}

fn text(words: &str, [x, y]: Point, height: i32, style: &str) -> String {
    format!(
        r#"<text x="{x}" y="{}" font-size="{height}" {style}>{}</text>"#,
        y + height * 36 / 100,
        escaped(words)
    )
}

/// In rows that make about a square.
fn pencil_marks(marks: &[String], [x, y]: Point, digit_height: i32) -> String {
    let across = marks.len().saturating_sub(1).isqrt() + 1;
    let (rows, height) = (marks.chunks(across), (digit_height * 6 / 5 / across as i32).min(26));
    let top = y - (rows.len() as i32 - 1) * height / 2;
    (0..)
        .zip(rows)
        .map(|(row, marks)| text(&marks.join(" "), [x, top + row * height], height, ""))
        .collect()
}

/// XML cannot hold a control character, even escaped.
fn escaped(text: &str) -> String {
    let text = text.replace(|c: char| c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}'), " ");
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
