//! The candidates that no combination for a cage's sum can use.

use lexidoku_core::digits::{digits, lowest};

use crate::finding::{Finding, Look, Story};
use crate::grid::Grid;
use crate::sums::Fillings;
use crate::words::{list, number};
use crate::{Candidate, Role};

/// More combinations than this are counted and not listed.
const LONGEST_LIST: usize = 6;

pub(super) fn find(grid: &Grid, finding: &mut Finding) -> bool {
    Fillings::of_cages(grid).any(|(cage, fillings)| {
        narrow(grid, &fillings, finding);
        finding.conclude(|removed| {
            let (map, total) = (grid.map, fillings.total);
            let text = match fillings.cells[..] {
                [cell] => format!(
                    "{} has one empty cell and needs {total} from it, so {} is {total}.",
                    map.name_house(cage),
                    map.long_name(cell),
                ),
                _ => format!(
                    "{} However the digits are arranged, {}.",
                    describe(grid, cage, &fillings),
                    map.cannot_be(removed),
                ),
            };
            let story = Story::new(Look::at_houses(grid, &[cage]), text).houses([cage]);
            mark_used(grid, &fillings, story)
        })
    })
}

/// Places the digit of a last cell, or else strikes what no filling uses.
pub(super) fn narrow(grid: &Grid, fillings: &Fillings, finding: &mut Finding) {
    match (&fillings.cells[..], &fillings.used[..]) {
        (&[cell], &[used]) if used != 0 => {
            finding.place.push(Candidate { cell, digit: lowest(used) })
        }
        _ => fillings.unused().for_each(|(cell, set)| finding.strike(grid, [cell], set)),
    }
}

pub(super) fn mark_used(grid: &Grid, fillings: &Fillings, story: Story) -> Story {
    fillings
        .unused()
        .fold(story, |story, (cell, set)| story.mark(grid, [cell], !set, Role::Pattern))
}

/// What a cage needs, and the combinations that make it.
pub(super) fn describe(grid: &Grid, cage: usize, fillings: &Fillings) -> String {
    let mut sums: Vec<Vec<u8>> =
        fillings.combinations.iter().map(|&set| digits(set).collect()).collect();
    sums.sort_unstable();
    let written = |sum: &Vec<u8>| sum.iter().map(u8::to_string).collect::<Vec<_>>().join("+");
    let fits = match sums.len() {
        1 => format!("only {} fits", written(&sums[0])),
        ..=LONGEST_LIST => format!("only {} fit", list(sums.iter().map(written), "and")),
        many => format!("{many} combinations fit"),
    };
    let (name, cells) = (grid.map.name_house(cage), number(fillings.cells.len()));
    format!(
        "{name} needs {} from its {cells} empty cells, and {fits} their candidates.",
        fillings.total
    )
}
