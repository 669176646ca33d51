//! Simple colouring. Houses with two places for a digit join those places into clusters of two
//! alternating colours, and the digit is in all of one colour and none of the other.

use lexidoku_core::digits::bit;

use crate::Role;
use crate::finding::{Finding, Look, Story};
use crate::grid::Grid;

/// Smaller clusters show nothing that locked candidates do not.
const FEWEST_LINKS: usize = 2;

pub(super) fn find(grid: &Grid, finding: &mut Finding) -> bool {
    let mut all: Vec<Cluster> =
        (1..=grid.map.size as u8).flat_map(|digit| clusters(grid, digit)).collect();
    all.sort_by_key(|cluster| cluster.links.len());
    all.iter().any(|cluster| cluster.clashes(grid, finding) || cluster.traps(grid, finding))
}

struct Cluster {
    digit: u8,
    colours: [Vec<usize>; 2],
    links: Vec<[usize; 2]>,
}

fn clusters(grid: &Grid, digit: u8) -> Vec<Cluster> {
    let pairs = grid.map.full.iter().filter_map(|&house| grid.either_or(house, digit));
    let mut loose: Vec<[usize; 2]> = pairs.collect();
    let mut found = Vec::new();
    while let Some(&[seed, _]) = loose.first() {
        let mut cluster = Cluster { digit, colours: [vec![seed], Vec::new()], links: Vec::new() };
        let mut before = 0;
        while before != loose.len() {
            before = loose.len();
            loose.retain(|&link| !cluster.absorb(link));
        }
        if cluster.links.len() >= FEWEST_LINKS {
            found.push(cluster);
        }
    }
    found
}

impl Cluster {
    fn colour(&self, cell: usize) -> Option<usize> {
        self.colours.iter().position(|cells| cells.contains(&cell))
    }

    /// Takes in a link if it touches the cluster.
    fn absorb(&mut self, [a, b]: [usize; 2]) -> bool {
        let (colour, cell) = match (self.colour(a), self.colour(b)) {
            (None, None) => return false,
            (Some(_), Some(_)) => return true,
            (Some(colour), None) => (colour, b),
            (None, Some(colour)) => (colour, a),
        };
        self.colours[1 - colour].push(cell);
        self.links.push([a, b]);
        true
    }

    /// Two cells of one colour see each other, so that colour is false.
    fn clashes(&self, grid: &Grid, finding: &mut Finding) -> bool {
        self.colours.iter().any(|cells| {
            let mut pairs = cells.iter().flat_map(|&a| cells.iter().map(move |&b| [a, b]));
            let Some([a, b]) = pairs.find(|&[a, b]| grid.map.sees(a, b)) else { return false };
            finding.strike(grid, cells.iter().copied(), bit(self.digit));
            finding.conclude(|removed| {
                let house = grid.map.shared(a, b).next().expect("the cells see each other");
                let reason = format!(
                    "But {} {}, so their colour is the false one: {}",
                    grid.map.names([a, b], "and"),
                    grid.why_peers(house),
                    grid.map.cannot_be(removed),
                );
                self.story(grid, &reason).houses([house])
            })
        })
    }

    /// A cell sees both colours.
    fn traps(&self, grid: &Grid, finding: &mut Finding) -> bool {
        let sees = |cell, cells: &Vec<usize>| cells.iter().any(|&other| grid.map.sees(cell, other));
        let trapped = (0..grid.open.len()).filter(|&cell| {
            grid.has(cell, self.digit) && self.colours.iter().all(|cells| sees(cell, cells))
        });
        finding.strike(grid, trapped, bit(self.digit));
        finding.conclude(|removed| {
            let who = if removed.len() == 1 { "it sees" } else { "each sees" };
            let result = grid.map.cannot_be(removed);
            self.story(grid, &format!("So {result}, as {who} both colours"))
        })
    }

    fn story(&self, grid: &Grid, reason: &str) -> Story {
        let (digit, mut colours) = (self.digit, self.colours.clone());
        colours.iter_mut().for_each(|cells| cells.sort_unstable());
        let [first, second] = colours.clone().map(|cells| grid.map.names(cells, "and"));
        let text = format!(
            "Follow the houses that have two places for {digit}, and colour those places in turn. \
             One colour has {first}, the other has {second}, and {digit} is in every cell of one \
             colour. {reason}."
        );
        let [on, off] = colours;
        let story = Story::new(Look::at_digit(grid, digit), text)
            .mark(grid, on, bit(digit), Role::On)
            .mark(grid, off, bit(digit), Role::Off);
        self.links.iter().fold(story, |story, &[a, b]| story.link((a, digit), (b, digit), true))
    }
}
