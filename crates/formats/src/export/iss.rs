//! The text of Interactive Sudoku Solver. A rule that it has no name for is written as its constraints.

use data_encoding::BASE64URL_NOPAD;
use lexidoku_core::constraints::{Occurrences, Part};
use lexidoku_core::digits::{bit, digits, every_digit};
use lexidoku_core::rules::{Axis, Form};
use lexidoku_core::{Layout, Place, Puzzle, Relation, Rule};

use super::{block_ids, direction, encoded, has_repeats, is_straight, share_an_edge};
use crate::iss_codes::{write_automaton, write_bits};

/// ISS takes no larger weight in a sum.
const MOST_WEIGHT: i64 = 100;

/// The error names what ISS cannot hold.
pub(super) fn write(puzzle: &Puzzle) -> Result<String, String> {
    let (layout, geometry, size) = (puzzle.layout(), puzzle.geometry(), puzzle.size());
    let mut text = format!(".Shape~{size}x{size}");
    if layout.blocks != Layout::new(size).blocks {
        text += ".NoBoxes";
        text.extend(
            block_ids(puzzle)
                .map(|ids| format!(".Jigsaw~{}", ids.into_iter().map(symbol).collect::<String>())),
        );
    }
    text += if layout.diagonals { ".Diagonal~1.Diagonal~-1" } else { "" };
    let places = |cells: &[usize]| -> Vec<Place> {
        cells.iter().map(|&cell| geometry.place(cell)).collect()
    };
    for (index, rule) in puzzle.rules().iter().enumerate() {
        if let Some(named) = by_name(rule, puzzle) {
            text += &named;
            continue;
        }
        for house in puzzle.houses().iter().filter(|house| house.rule() == Some(index)) {
            text += &statement("AllDifferent", &places(house.cells()));
        }
        for constraint in
            puzzle.constraints().iter().filter(|constraint| constraint.rule() == index)
        {
            let stated =
                by_relation(constraint.relation(), &places(constraint.cells()), rule.noun(), size);
            text += &stated.ok_or_else(|| puzzle.describe_rule(index))?;
        }
    }
    let limited = geometry
        .cells()
        .filter(|&cell| puzzle.allowed(cell) != every_digit(size) || puzzle.givens()[cell] != 0);
    text.extend(limited.map(|cell| given(geometry.place(cell), puzzle.allowed(cell))));
    Ok(text)
}

fn symbol(number: usize) -> char {
    char::from_digit(number as u32, 17).unwrap_or('0')
}

fn statement(head: &str, cells: &[Place]) -> String {
    let cell = |&[row, column]: &Place| format!("~R{}C{}", symbol(row + 1), symbol(column + 1));
    format!(".{head}{}", cells.iter().map(cell).collect::<String>())
}

fn joined<T: ToString>(numbers: impl IntoIterator<Item = T>) -> String {
    numbers.into_iter().map(|number| number.to_string()).collect::<Vec<_>>().join("_")
}

fn given(cell: Place, set: u32) -> String {
    match set {
        // ISS takes no empty list of digits, but does take a table without a pair.
        0 => statement("Pair~A~_impossible", &[[0, 0], [0, 1]]),
        _ => format!("{}_{}", statement("", &[cell]), joined(digits(set))),
    }
}

fn table(size: usize, allows: impl Fn(u32, u32) -> bool) -> String {
    let size = size as u32;
    write_bits(
        &(0..size * size).map(|pair| allows(pair / size + 1, pair % size + 1)).collect::<Vec<_>>(),
    )
}

/// `R3` or `C12`, and whether the cells run from the left or the top.
fn line_name(cells: &[Place]) -> (String, bool) {
    let [row, column] = cells[0];
    match cells[1][0] == row {
        true => (format!("R{}", row + 1), column == 0),
        false => (format!("C{}", column + 1), row == 0),
    }
}

fn by_name(rule: &Rule, puzzle: &Puzzle) -> Option<String> {
    let (size, cells) = (puzzle.size(), rule.places());
    let is_plain = match rule.form() {
        Form::Edge => share_an_edge(&cells),
        _ => !has_repeats(&cells) || matches!(rule, Rule::Whisper(_) | Rule::Pairs(_)),
    };
    // A negative rule gives way only to the marks that ISS knows as such.
    let all_named = |kinds: &[&str]| {
        let mut marks = puzzle
            .rules()
            .iter()
            .filter(|it| kinds.contains(&it.kind()) && share_an_edge(&it.places()));
        marks.all(|mark| by_name(mark, puzzle).is_some())
    };
    let from_a_side = |name: &str, value: u32| {
        let (line, is_forward) = (is_straight(&cells) && value > 0).then(|| line_name(&cells))?;
        Some(if is_forward {
            format!(".{name}~{line}~{value}~")
        } else {
            format!(".{name}~{line}~~{value}")
        })
    };
    let head = match rule {
        _ if !is_plain => return None,
        Rule::Cage(it) if it.sum > 0 => format!("Cage~{}", it.sum),
        Rule::Thermometer(it) if it.slow => {
            format!("Pair~{}~_slow%20thermometer", table(size, |one, next| one <= next))
        }
        Rule::Thermometer(_) if cells.len() <= size => "Thermo".into(),
        Rule::Whisper(it) if cells.windows(2).all(|two| two[0] != two[1]) => {
            format!("Whisper~{}", it.least_difference(size))
        }
        Rule::Renban(_) => "Renban".into(),
        Rule::Nabner(_) => {
            format!("PairX~{}~_nabner", table(size, |one, other| one.abs_diff(other) > 1))
        }
        Rule::Palindrome(_) => "Palindrome".into(),
        Rule::Between(_) if cells.len() > 2 => "Between".into(),
        Rule::Lockout(it) if it.least_difference(size) > 0 => {
            format!("Lockout~{}", it.least_difference(size))
        }
        Rule::RegionSum(_) => "RegionSumLine".into(),
        Rule::Entropic(_) if size == 9 => "Entropic".into(),
        Rule::Modular(it) if (2..=size as u32).contains(&it.period()) => {
            format!("Modular~{}", it.period())
        }
        Rule::Zipper(_) => "Zipper".into(),
        Rule::Arrow(it) if it.head.len() == 1 => "Arrow".into(),
        Rule::Arrow(it) if it.head.is_sorted() && it.head.windows(2).all(share_an_edge) => {
            format!("PillArrow~{}", it.head.len())
        }
        Rule::DoubleArrow(_) => "DoubleArrow".into(),
        Rule::Difference(it) if it.amount() == 1 => "WhiteDot".into(),
        Rule::Ratio(it) if it.amount() == 2 => "BlackDot".into(),
        Rule::Xv(_) => rule.noun().into(),
        Rule::GreaterThan(_) => "GreaterThan".into(),
        Rule::Index(it) => if it.of == Axis::Row { "Indexing~R" } else { "Indexing~C" }.into(),
        Rule::Contains(it) if it.is_quadruple() => {
            return Some(format!(
                "{}~{}",
                statement("Quad", &[*cells.iter().min()?]),
                joined(&it.digits).replace('_', "~")
            ));
        }
        Rule::EqualSums(it) => {
            let groups: Vec<String> =
                it.groups.iter().map(|group| statement("", group)[1..].to_owned()).collect();
            return Some(format!(".EqualSum{}", groups.join("~-")));
        }
        Rule::LittleKiller(it) => {
            // ISS knows each diagonal by one of its ends only.
            let [down, right] = direction(&cells).filter(|step| !step.contains(&0))?;
            let [top, bottom] = [cells.iter().min()?, cells.iter().max()?];
            let start = if down == right && top[1] > 0 || down != right && top[0] > 0 {
                bottom
            } else {
                top
            };
            return Some(statement(&format!("LittleKiller~{}", it.value), &[*start]));
        }
        Rule::Sandwich(it) if is_straight(&cells) => {
            return Some(format!(".Sandwich~{}~{}", it.value, line_name(&cells).0));
        }
        Rule::XSum(it) => return from_a_side("XSum", it.value),
        Rule::Skyscraper(it) if it.value as usize <= size => {
            return from_a_side("Skyscraper", it.value);
        }
        Rule::NumberedRoom(it) => return from_a_side("NumberedRoom", it.value),
        Rule::AntiKnight(_) => "AntiKnight".into(),
        Rule::AntiKing(_) => "AntiKing".into(),
        Rule::NonConsecutive(_) => "AntiConsecutive".into(),
        Rule::NegativeKropki(it)
            if it.barred() == [[1], [2]] && all_named(&["difference", "ratio"]) =>
        {
            "StrictKropki".into()
        }
        Rule::NegativeXv(_) => "StrictXV".into(),
        Rule::Pairs(it) if !it.every && cells.windows(2).all(|two| two[0] != two[1]) => {
            format!(
                "Pair~{}~_{}",
                table(size, |one, next| it.allowed.contains(&[one, next])),
                encoded(&it.label)
            )
        }
        Rule::Pattern(it) => {
            let regex = it.regex.as_ref().filter(|regex| is_plain_regex(regex, size))?;
            format!("Regex~{}", BASE64URL_NOPAD.encode(regex.as_bytes()))
        }
        _ => return None,
    };
    Some(statement(&head, &cells))
}

/// Whether it uses only what ISS reads, and reads alike.
fn is_plain_regex(regex: &str, size: usize) -> bool {
    let is_digit =
        |symbol: char| symbol.to_digit(36).is_some_and(|digit| (1..=size as u32).contains(&digit));
    regex
        .replace("[^", "[")
        .chars()
        .all(|symbol| "()[].|*+?{},-".contains(symbol) || is_digit(symbol))
        && !["(?", "+?", "}?", "[[", "--"].iter().any(|part| regex.contains(part))
}

fn by_relation(relation: &Relation, cells: &[Place], label: &str, size: usize) -> Option<String> {
    let head = match relation {
        Relation::Digits(set) => return Some(given(cells[0], *set)),
        Relation::Different => "AllDifferent".into(),
        Relation::Pair(pairs) => {
            format!(
                "Pair~{}~_{}",
                table(size, |one, next| pairs.seconds(bit(one as u8)) & bit(next as u8) != 0),
                encoded(label)
            )
        }
        Relation::Sum(sum) if sum.plain().is_some() => format!("Sum~{}", sum.total),
        Relation::Sum(sum) if sum.weights.iter().any(|weight| weight.abs() > MOST_WEIGHT) => {
            return None;
        }
        Relation::Sum(sum) => format!("Sum~{}_=_{}", sum.total, joined(&*sum.weights)),
        Relation::OneOfSets(sets) => {
            let option =
                |&set: &u32| statement(&format!("ContainExact~{}", joined(digits(set))), cells);
            return Some(format!(".Or{}.End", sets.iter().map(option).collect::<String>()));
        }
        // ISS counts only in cells that are different.
        Relation::Counts(_) | Relation::SameDigits | Relation::CountDistinct
            if has_repeats(cells) =>
        {
            return None;
        }
        Relation::Counts(allowed) => counts(allowed, cells.len()),
        Relation::SameDigits => "SameValues~2".into(),
        Relation::CountDistinct => "CountDistinct".into(),
        Relation::Sequence(diagram) => {
            format!("NFA~{}~_{}", write_automaton(diagram, size)?, encoded(label))
        }
        Relation::AnyOf(choice) => {
            let part = |Part { relation, slots }: &Part| {
                by_relation(
                    relation,
                    &slots.iter().map(|&slot| cells[slot]).collect::<Vec<_>>(),
                    label,
                    size,
                )
            };
            let option = |parts: &Vec<Part>| {
                Some(format!(".And{}.End", parts.iter().map(part).collect::<Option<String>>()?))
            };
            return Some(format!(
                ".Or{}.End",
                choice.options.iter().map(option).collect::<Option<String>>()?
            ));
        }
    };
    Some(statement(&head, cells))
}

fn counts(allowed: &[Occurrences], cells: usize) -> String {
    let listed = (1..).zip(allowed).flat_map(|(digit, times): (u32, _)| vec![digit; times.least]);
    match allowed {
        [Occurrences { or_none: true, .. }, ..] => "CountingCircles".into(),
        _ if allowed.iter().any(|times| times.most < cells) => {
            format!("ContainExact~{}", joined(listed))
        }
        _ => format!("ContainAtLeast~{}", joined(listed)),
    }
}
