//! Entries and pencil marks that no solution agrees with.

use lexidoku_core::digits::bit;
use lexidoku_core::{Host, Puzzle, Stopped};

use crate::finding::Look;
use crate::grid::Grid;
use crate::house_map::HouseMap;
use crate::solutions::Solutions;

/// Something that a player has to take back. It never tells the right digit.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Mistake {
    /// The cell at fault, or cells that are only wrong together, with none to spare.
    pub cells: Vec<usize>,
    /// A sentence on where to look.
    pub look: String,
    /// The cells to light up with [`Mistake::look`].
    pub look_at: Vec<usize>,
    /// What is wrong, in a sentence.
    pub text: String,
}

/// Every mistake in a position as [`hint`](crate::hint) takes it, entries before marks, or `None`
/// where the puzzle itself has no solution. The list is empty just where the position can be completed.
pub fn mistakes(
    puzzle: &Puzzle,
    entries: &[u8],
    marks: &[u32],
    host: &dyn Host,
) -> Result<Option<Vec<Mistake>>, Stopped> {
    let Some(mut solutions) = Solutions::of(puzzle, host)? else { return Ok(None) };
    let claims = claims(puzzle, entries, marks);
    find_mistakes(puzzle, &HouseMap::of(puzzle), &claims, &mut solutions, host).map(Some)
}

/// A player's word that a cell holds one of some digits.
#[derive(Clone, Copy)]
pub(crate) struct Claim {
    pub cell: usize,
    /// The digit entered, or 0 for pencil marks.
    pub entry: u8,
    pub digits: u32,
}

/// What a position claims, entries first.
pub(crate) fn claims(puzzle: &Puzzle, entries: &[u8], marks: &[u32]) -> Vec<Claim> {
    let claim = |cell: usize| {
        let entry = entries.get(cell).copied().unwrap_or(0);
        let digits = match entry {
            0 => *marks.get(cell).filter(|&&marks| marks != 0)?,
            _ if usize::from(entry) <= puzzle.size() => bit(entry),
            _ => 0,
        };
        Some(Claim { cell, entry, digits })
    };
    let is_free = |&cell: &usize| puzzle.givens()[cell] == 0 && puzzle.has_cell(cell);
    let cells = (0..puzzle.givens().len()).filter(is_free);
    let (entered, marked): (Vec<_>, _) =
        cells.filter_map(claim).partition(|claim| claim.entry != 0);
    [entered, marked].concat()
}

pub(crate) fn find_mistakes(
    puzzle: &Puzzle,
    map: &HouseMap,
    claims: &[Claim],
    solutions: &mut Solutions,
    host: &dyn Host,
) -> Result<Vec<Mistake>, Stopped> {
    let start = Grid::new(puzzle, map, puzzle.givens());
    let unique = solutions.unique;
    if !unique && (claims.is_empty() || solutions.search(&narrowed(&start, claims), host)?) {
        return Ok(Vec::new());
    }
    let mut found = Vec::new();
    for &claim in claims {
        let holds = solutions.seen[claim.cell] & claim.digits != 0
            || (!unique && solutions.search(&narrowed(&start, &[claim]), host)?);
        if !holds {
            found.push(wrong_claim(&start, claims, claim, unique));
        }
    }
    if found.is_empty() && !unique {
        let mut conflict = claims.to_vec();
        for index in (0..claims.len()).rev() {
            let claim = conflict.remove(index);
            if solutions.search(&narrowed(&start, &conflict), host)? {
                conflict.insert(index, claim);
            }
        }
        found.push(wrong_together(&start, &conflict));
    }
    Ok(found)
}

fn narrowed(start: &Grid, claims: &[Claim]) -> Puzzle {
    let mut grid = start.clone();
    claims.iter().for_each(|claim| grid.remove(claim.cell, !claim.digits));
    grid.to_puzzle()
}

fn wrong_claim(start: &Grid, claims: &[Claim], claim: Claim, unique: bool) -> Mistake {
    let (map, Claim { cell, entry, .. }) = (start.map, claim);
    let name = map.long_name(cell);
    if entry == 0 {
        let lost = if unique { "the digit that belongs" } else { "every digit that can go" };
        let text = format!("The pencil marks in {name} leave out {lost} there.");
        return mistake(start, vec![cell], text);
    }
    let mut filled = start.digits.clone();
    claims.iter().for_each(|claim| filled[claim.cell] = claim.entry);
    let twin = map.peers[cell].iter().copied().find(|&peer| filled[peer] == entry);
    let broken = map.constraints.iter().find(|constraint| {
        let cells = constraint.cells();
        let is_digit = |&cell: &usize| (1..=map.size).contains(&filled[cell].into());
        cells.contains(&cell) && cells.iter().all(is_digit) && !constraint.holds(&filled)
    });
    let reason = match (twin.and_then(|twin| Some((twin, map.shared(cell, twin).next()?))), broken)
    {
        (Some((twin, house)), _) => match start.rule_behind(house) {
            Some(rule) => format!(": by {rule}, it must differ from {}", map.long_name(twin)),
            None => format!(": {} has another in {}", map.name_house(house), map.long_name(twin)),
        },
        (_, Some(broken)) => {
            format!(": {broken} {}", broken.breach(start.puzzle.geometry(), &filled))
        }
        _ if unique => String::new(),
        _ => ": no solution has it there".into(),
    };
    let text = format!("The {entry} in {name} is wrong{reason}.");
    mistake(start, vec![cell], text)
}

fn wrong_together(start: &Grid, conflict: &[Claim]) -> Mistake {
    let parts = conflict.iter().map(|claim| match claim.entry {
        0 => format!("the pencil marks in {}", start.map.name(claim.cell)),
        entry => format!("the {entry} in {}", start.map.name(claim.cell)),
    });
    let all = if conflict.len() == 2 { "both" } else { "all of" };
    let parts = crate::words::list(parts, "and");
    let text = format!("No solution agrees with {all} {parts}, though each is possible alone.");
    mistake(start, conflict.iter().map(|claim| claim.cell).collect(), text)
}

fn mistake(start: &Grid, cells: Vec<usize>, text: String) -> Mistake {
    let Look { sentence, cells: look_at } = Look::around(start, cells[0]);
    Mistake { cells, look: format!("There is a mistake. {sentence}"), look_at, text }
}
