//! The text of Interactive Sudoku Solver (ISS): `.Cage~10~R1C1~R1C2.AntiKnight.~R5C5_3`.
//!
//! Each rule starts with a dot, and tildes part its arguments. One without a name lists givens.

mod rules;

use lexidoku_core::rules::{AnyOf, Even, Odd};
use lexidoku_core::{Blocks, Layout, Rule, digits};

use self::rules::Statement;
use super::shapes::{self, Spot};
use crate::iss_codes::{MAX_SIZE, read_bits};
use crate::read::draft::{Cell, Draft, unsupported};
use crate::text::quote;
use crate::{MAX_TEXT_BYTES, Note, SIZE};

/// Whether a line starts as ISS text does, and as no row of a grid would.
pub(in crate::read) fn is_text(line: &str) -> bool {
    let Some(rest) = line.trim().strip_prefix('.') else { return false };
    let rest = rest.trim_start_matches('.');
    let name = rest.split(['.', '~']).next().unwrap_or_default();
    let is_word = name.bytes().all(|byte| byte.is_ascii_alphabetic());
    let is_name = name.starts_with(|c: char| c.is_ascii_uppercase())
        && name.contains(|c: char| c.is_ascii_lowercase());
    is_word && (rest[name.len()..].starts_with('~') || is_name && !rest.contains(".."))
}

/// Lines of ISS text. As in ISS itself they make one puzzle, which only a second `.Shape` ends.
pub(in crate::read) struct Script {
    pub line: u64,
    text: String,
    has_shape: bool,
}

impl Script {
    pub fn new(line: u64) -> Self {
        Self { line, text: String::new(), has_shape: false }
    }

    pub fn ends_before(&self, line: &str) -> bool {
        self.has_shape && line.contains(".Shape~")
    }

    pub fn push(&mut self, line: &str) {
        self.has_shape |= line.contains(".Shape~");
        if self.text.len() <= MAX_TEXT_BYTES {
            self.text.extend(line.split_whitespace().chain(["\n"]));
        }
    }

    pub fn read(&self) -> Result<Draft, String> {
        if self.text.len() > MAX_TEXT_BYTES {
            return Err("the text is over the limit of 1 MB".into());
        }
        let draft = read(&self.text)?;
        if self.text.lines().count() > 1 && draft.cells.contains(&Cell::Marks(0)) {
            return Err("these lines give one cell different digits; if they are several puzzles, put .Shape in each".into());
        }
        Ok(draft)
    }
}

pub(super) fn read(text: &str) -> Result<Draft, String> {
    let text: String = text.split_whitespace().collect();
    let pieces = text.split('.').filter(|piece| !piece.is_empty());
    let pieces: Vec<Vec<&str>> = pieces.map(|piece| piece.split('~').collect()).collect();
    let named = |name: &'static str| pieces.iter().filter(move |piece| piece[0] == name);
    let sizes = named("Shape").map(|shape| size_of(&shape[1..])).collect::<Result<Vec<_>, _>>()?;
    let size = sizes.first().copied().unwrap_or(SIZE);
    if sizes.iter().any(|&other| other != size) {
        return Err("the text has two different shapes".into());
    }
    let mut layout = Layout::new(size);
    if named("NoBoxes").next().is_some() {
        layout.blocks = Blocks::None;
    }
    for jigsaw in named("Jigsaw") {
        let is_whole = take_regions(jigsaw[jigsaw.len() - 1], &mut layout)?;
        if !is_whole && layout.blocks == Blocks::None && named("RegionSumLine").next().is_some() {
            return Err(unsupported("region sums without regions all over"));
        }
    }
    let mut rest = &pieces[..];
    let rules =
        Reader { size, allowance: Layout::MAX_CONSTRAINTS }.group(&mut rest, [0; 2], 0)?.concat();
    if !rest.is_empty() {
        return Err("an .End closes nothing".into());
    }
    let mut draft = Draft::new(vec![Cell::BLANK; size * size]);
    for rule in rules {
        let Rule::Given(given) = rule else {
            shapes::add(&mut layout, rule);
            continue;
        };
        let ([row, column], cells) = (given.cells[0], given.cells);
        let set: u32 = given.digits.iter().fold(0, |set, &digit| set | digits::bit(digit as u8));
        // ISS has no other way to mark a cell odd or even.
        match set ^ (0x5555_5555 & digits::every_digit(size)) {
            0 if size > 3 => layout.add(Odd { cells }),
            all if size > 3 && all == digits::every_digit(size) => layout.add(Even { cells }),
            _ => draft.restrict(row * size + column, set),
        }
    }
    for cell in &mut draft.cells {
        if let Cell::Marks(set) = *cell {
            *cell = Cell::from_marks(set);
        }
    }
    check_negatives(&layout.rules)?;
    shapes::join_diagonals(&mut layout);
    let note = (layout.blocks == Blocks::None).then_some(Note::NoBoxes(size));
    Ok(Draft { layout: Some(layout), note, ..draft })
}

/// From `9x9`, and perhaps its digits and its kind of grid.
fn size_of(shape: &[&str]) -> Result<usize, String> {
    let sides = shape.first().and_then(|sides| sides.split_once('x'));
    let sides = sides.and_then(|(rows, columns)| {
        Some((rows.parse::<usize>().ok()?, columns.parse::<usize>().ok()?))
    });
    let Some((size @ 1..=MAX_SIZE, columns)) = sides else {
        return Err(format!("the shape {} is not from 1x1 to 16x16", quote(&shape.join("~"))));
    };
    let has_usual =
        |digits: &&str| digits.is_empty() || digits.trim_start_matches("1-") == size.to_string();
    match shape {
        _ if size != columns => Err(unsupported("an oblong grid")),
        _ if !shape.get(1).is_none_or(has_usual) => Err(unsupported("digits other than 1 to N")),
        [_, _, kind, ..] if *kind != "Sudoku" => Err(unsupported("digits that repeat in a row")),
        _ => Ok(size),
    }
}

/// Regions take the place of absent boxes if they divide the grid, which it tells. Otherwise they are houses.
fn take_regions(map: &str, layout: &mut Layout) -> Result<bool, String> {
    let (size, ids): (_, Vec<u32>) = (layout.size, map.chars().map(u32::from).collect());
    if ids.len() != size * size {
        return Err(format!("the jigsaw has {} cells, expected {}", ids.len(), size * size));
    }
    let mut names = ids.clone();
    names.sort_unstable();
    names.dedup();
    let cells = |name: &u32| {
        (0..ids.len())
            .filter(|&cell| ids[cell] == *name)
            .map(|cell| [cell / size, cell % size])
            .collect()
    };
    let regions: Vec<Vec<_>> =
        names.iter().map(cells).filter(|cells: &Vec<_>| cells.len() == size).collect();
    // One region of another size is the cells that have none yet.
    if regions.len() + 1 < names.len() {
        return Err(format!("a jigsaw's regions must have {size} cells each"));
    }
    let is_whole = regions.len() == size;
    if is_whole && layout.blocks == Blocks::None {
        let number = |id: &u32| names.partition_point(|name| name < id) as u32;
        layout.blocks = shapes::blocks(&ids.iter().map(number).collect::<Vec<_>>(), size);
    } else {
        layout.houses.extend(regions);
    }
    Ok(is_whole)
}

/// ISS gives no meaning to a negative rule whose dots or letters lie within a choice.
fn check_negatives(rules: &[Rule]) -> Result<(), String> {
    fn chooses(rule: &Rule, kinds: &[&str]) -> bool {
        let Rule::AnyOf(choice) = rule else { return false };
        choice
            .options
            .iter()
            .flatten()
            .any(|rule| kinds.contains(&rule.kind()) || chooses(rule, kinds))
    }
    for (negative, kinds) in
        [("negative-kropki", &["difference", "ratio"][..]), ("negative-xv", &["xv"])]
    {
        if rules.iter().any(|rule| rule.kind() == negative)
            && rules.iter().any(|rule| chooses(rule, kinds))
        {
            return Err(unsupported("a negative rule with its marks in an Or"));
        }
    }
    Ok(())
}

struct Reader {
    size: usize,
    /// The statements and cells that may still be read, since copies of copies grow quickly.
    allowance: usize,
}

impl Reader {
    /// The rules of each statement up to an `End`, which is left in `rest`, with their cells moved by `shift`.
    fn group(
        &mut self,
        rest: &mut &[Vec<&str>],
        shift: Spot,
        depth: usize,
    ) -> Result<Vec<Vec<Rule>>, String> {
        if depth > 3 * Layout::MAX_NESTING {
            return Err(format!("nested deeper than the limit of {} levels", Layout::MAX_NESTING));
        }
        let mut all = Vec::new();
        while let Some((piece, later)) = rest.split_first().filter(|(piece, _)| piece[0] != "End") {
            *rest = later;
            let statement = Statement { name: piece[0], args: &piece[1..], size: self.size, shift };
            let cost = 1 + piece.iter().map(|part| part.len()).sum::<usize>() / 64;
            self.allowance = self
                .allowance
                .checked_sub(cost)
                .ok_or("the text comes to more rules than the limit")?;
            all.push(match statement.name {
                "Shape" | "NoBoxes" | "Jigsaw" if depth == 0 => Vec::new(),
                "And" => self.closed_group(rest, shift, depth)?.concat(),
                "Or" => vec![
                    AnyOf { options: self.closed_group(rest, shift, depth)?, label: String::new() }
                        .into(),
                ],
                "Replicate" => self.copies(&statement, rest, depth)?,
                _ => statement.rules()?,
            });
        }
        Ok(all)
    }

    fn closed_group(
        &mut self,
        rest: &mut &[Vec<&str>],
        shift: Spot,
        depth: usize,
    ) -> Result<Vec<Vec<Rule>>, String> {
        let group = self.group(rest, shift, depth + 1)?;
        *rest = rest.get(1..).ok_or("the text is cut short: an .End is missing")?;
        Ok(group)
    }

    /// `Replicate~targets~origin` repeats its rules, moved from the origin to each target.
    fn copies(
        &mut self,
        it: &Statement,
        rest: &mut &[Vec<&str>],
        depth: usize,
    ) -> Result<Vec<Rule>, String> {
        let [row, column] =
            Statement { shift: [0; 2], ..*it }.cell(it.args.get(1).unwrap_or(&"R1C1"))?;
        let offsets = read_bits(it.args.first().unwrap_or(&""))
            .ok_or("the targets of a Replicate are damaged")?;
        let (body, mut rules) = (*rest, Vec::new());
        self.closed_group(rest, it.shift, depth)?;
        for offset in offsets {
            let target = row * self.size + column + offset;
            let moved = [
                (target / self.size) as isize - row as isize,
                (target % self.size) as isize - column as isize,
            ];
            self.allowance = self
                .allowance
                .checked_sub(1)
                .ok_or("the text comes to more rules than the limit")?;
            let shift = [0, 1].map(|axis| it.shift[axis] + moved[axis]);
            rules.extend(self.group(&mut { body }, shift, depth + 1)?.concat());
        }
        Ok(rules)
    }
}
