//! Names for cells, houses and digits, and the grammar that joins them.

use std::fmt::Display;

use lexidoku_core::digits::{bit, count, digits, highest, lowest};
use lexidoku_core::{Constraint, HouseKind};

use crate::Candidate;
use crate::grid::Grid;
use crate::house_map::HouseMap;

/// "a", "a and b", or "a, b and c", with any conjunction.
pub(crate) fn list(items: impl IntoIterator<Item = impl Display>, conjunction: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        Some((last, rest @ [_, ..])) => format!("{} {conjunction} {last}", rest.join(", ")),
        _ => items.concat(),
    }
}

/// "a, and b", or "a; b; and c", for clauses that may hold lists themselves.
pub(crate) fn clauses(mut clauses: Vec<String>) -> String {
    let separator = if clauses.len() > 2 { "; " } else { ", " };
    if let [_, .., last] = &mut clauses[..] {
        last.insert_str(0, "and ");
    }
    clauses.join(separator)
}

pub(crate) fn capitalised(mut text: String) -> String {
    // A cell's name keeps its small letter.
    if !text.as_bytes().get(1).is_some_and(u8::is_ascii_digit)
        && let Some(first) = text.get_mut(..1)
    {
        first.make_ascii_uppercase();
    }
    text
}

/// "2, 3 or 5", or for a longer unbroken run, "2 to 7".
pub(crate) fn choices(set: u32) -> String {
    if count(set) > 2 && count(set) == usize::from(highest(set) - lowest(set)) + 1 {
        format!("{} to {}", lowest(set), highest(set))
    } else {
        list(digits(set), "or")
    }
}

/// A small number as a word.
pub(crate) fn number(number: usize) -> String {
    let words = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
    words.get(number).map_or_else(|| number.to_string(), |&word| word.into())
}

impl HouseMap {
    /// "r3c5".
    pub fn name(&self, cell: usize) -> String {
        format!("r{}c{}", cell / self.width + 1, cell % self.width + 1)
    }

    /// "row 3, column 5", for the steps that beginners meet.
    pub fn long_name(&self, cell: usize) -> String {
        format!("row {}, column {}", cell / self.width + 1, cell % self.width + 1)
    }

    pub fn names(&self, cells: impl IntoIterator<Item = usize>, conjunction: &str) -> String {
        list(cells.into_iter().map(|cell| self.name(cell)), conjunction)
    }

    /// A board shows no numbers for the houses of rules, so they go by their first cell.
    pub fn name_house(&self, house: usize) -> String {
        let (sum, first) = (self.sums[house], self.name(self.cells(house)[0]));
        let (index, house) = (house, &self.houses[house]);
        match (house.kind(), sum) {
            (_, Some(sum)) => format!("the {sum} cage at {first}"),
            (HouseKind::Extra, _) if !self.is_named_by_cell(index) => {
                format!("{house} (at {first})")
            }
            _ => house.to_string(),
        }
    }

    /// Whether a house's own name says where it is, as "the thermometer from r1c1" does.
    fn is_named_by_cell(&self, house: usize) -> bool {
        let name = self.houses[house].to_string();
        self.cells(house).iter().any(|&cell| name.contains(&self.name(cell)))
    }

    /// "rows 2 and 5", or "row 2 and box 3".
    pub fn name_houses(&self, houses: &[usize]) -> String {
        let names: Vec<String> = houses.iter().map(|&house| self.name_house(house)).collect();
        let kinds =
            [("row", "rows"), ("column", "columns"), ("box", "boxes"), ("region", "regions")];
        let together = kinds.iter().filter(|_| names.len() > 1).find_map(|(one, many)| {
            let numbers = names.iter().map(|name| name.strip_prefix(one)?.trim().parse().ok());
            Some(format!("{many} {}", list(numbers.collect::<Option<Vec<usize>>>()?, "and")))
        });
        together.unwrap_or_else(|| list(names, "and"))
    }

    /// "r1c1 and r1c2 cannot be 5, and r1c3 cannot be 5 or 6", of removals in the order of cells.
    pub fn cannot_be(&self, removed: &[Candidate]) -> String {
        let mut groups: Vec<(u32, Vec<usize>)> = Vec::new();
        for run in removed.chunk_by(|a, b| a.cell == b.cell) {
            let set = run.iter().fold(0, |set, candidate| set | bit(candidate.digit));
            match groups.iter_mut().find(|group| group.0 == set) {
                Some(group) => group.1.push(run[0].cell),
                None => groups.push((set, vec![run[0].cell])),
            }
        }
        let clause = |(set, cells): (u32, Vec<usize>)| {
            format!("{} cannot be {}", self.names(cells, "and"), list(digits(set), "or"))
        };
        clauses(groups.into_iter().map(clause).collect())
    }
}

impl Grid<'_> {
    /// "r1c1 is 5", or "r1c1 can only be 2 or 3".
    pub fn fact(&self, cell: usize) -> String {
        match self.digits[cell] {
            0 => format!("{} can only be {}", self.map.name(cell), choices(self.open[cell])),
            digit => format!("{} is {digit}", self.map.name(cell)),
        }
    }

    /// The sentence that recalls a constraint's rule: "By the whisper from r1c1, neighbours on it differ by at least 5."
    pub fn by_rule(&self, constraint: &Constraint) -> String {
        format!(
            "By {constraint}, {}.",
            self.puzzle.rules()[constraint.rule()].meaning(self.map.size)
        )
    }

    /// The name of the rule behind a house that people think of as that rule's effect, and not as
    /// an area of the board: a knight's move, say, but not a row or a cage.
    pub fn rule_behind(&self, house: usize) -> Option<String> {
        let rule = self.map.houses[house].rule().filter(|_| self.map.is_named_by_cell(house))?;
        Some(self.puzzle.describe_rule(rule))
    }

    /// Why two cells of a house differ, to follow their names: "share box 3".
    pub fn why_peers(&self, house: usize) -> String {
        match self.rule_behind(house) {
            Some(rule) => format!("must differ by {rule}"),
            None => format!("share {}", self.map.name_house(house)),
        }
    }
}
