//! Cells that differ. Where two regions meet, their shared cells are a *segment*, which has its own
//! literal for each digit: that gives locked candidates and triads.

use super::Encoder;
use crate::constraints::CellSets;
use crate::general::implied::Cells;
use crate::general::lanes::circuit::{Values, Wire};

impl Encoder<'_> {
    /// For each digit, the literal that it is in one of some differing cells.
    fn segment(&mut self, cells: &[usize]) -> Values {
        if let [only] = *cells {
            return self.cells[only].clone();
        }
        if let Some(known) = self.segments.get(cells) {
            return known.clone();
        }
        let union = |digit| self.wiring.union(cells.iter().map(|&cell| self.cells[cell][digit]));
        let digits: Values = (0..self.model.size).map(union).collect();
        self.wiring.exactly(cells.len(), &digits);
        self.segments.insert(cells.into(), digits.clone());
        digits
    }

    /// Each way in which some regions cut these cells into segments: a box by rows, and by columns.
    pub(super) fn partitions(&mut self, cells: &[usize], regions: usize) -> Vec<Vec<Values>> {
        let mut partitions: Vec<Vec<Cells>> = Vec::new();
        for region in &self.regions[..regions] {
            let shared: Cells =
                cells.iter().copied().filter(|it| region.cells.contains(it)).collect();
            if shared.len() < 2
                || shared.len() == self.model.size
                || partitions.iter().flatten().any(|known| *known == shared)
            {
                continue;
            }
            let is_apart =
                |parts: &&mut Vec<Cells>| !parts.iter().flatten().any(|it| shared.contains(it));
            match partitions.iter_mut().find(is_apart) {
                Some(parts) => parts.push(shared),
                None => partitions.push(vec![shared]),
            }
        }
        if partitions.is_empty() {
            partitions.push(Vec::new());
        }
        let mut segments = |mut parts: Vec<Cells>| {
            let alone = cells.iter().filter(|cell| !parts.iter().any(|part| part.contains(cell)));
            parts.extend(alone.map(|&cell| vec![cell]).collect::<Vec<_>>());
            parts
                .iter_mut()
                .map(|part| {
                    part.sort_unstable();
                    self.segment(part)
                })
                .collect()
        };
        partitions.into_iter().map(&mut segments).collect()
    }

    /// A region has each digit once, in one of its segments, unless it lacks it.
    pub(super) fn add_regions(&mut self) {
        let houses = self.model.houses.len();
        for number in 0..self.regions.len() {
            let cells = self.regions[number].cells.clone();
            for segments in self.partitions(&cells, self.regions.len()) {
                for digit in 0..self.model.size {
                    let mut places: Vec<Wire> = segments.iter().map(|it| it[digit]).collect();
                    places.extend(&self.regions[number].lacks[digit]);
                    self.wiring.exactly(1, &places);
                }
            }
            for digit in (0..self.model.size).filter(|_| number < houses) {
                let places: Vec<Wire> = cells.iter().map(|&cell| self.cells[cell][digit]).collect();
                self.wiring.offer(&places);
            }
        }
    }

    /// The cells that differ although they share no region, such as those a knight's move apart.
    pub(super) fn add_other_peers(&mut self) {
        let (peers, count) = (&self.model.peers, self.cells.len());
        let mut covered = CellSets::new(count, count);
        let cover = |covered: &mut CellSets, cells: &[usize]| {
            cells
                .iter()
                .for_each(|&one| cells.iter().for_each(|&other| covered.insert(one, other)));
        };
        self.regions.iter().for_each(|region| cover(&mut covered, &region.cells));
        for cell in 0..count {
            for peer in peers.of(cell) {
                if covered.contains(cell, peer) {
                    continue;
                }
                let mut clique = vec![cell, peer];
                for other in peers.of(cell) {
                    if clique.iter().all(|&member| peers.sees(member, other))
                        && clique.iter().any(|&member| !covered.contains(member, other))
                    {
                        clique.push(other);
                    }
                }
                cover(&mut covered, &clique);
                for digit in 0..self.model.size {
                    let places: Vec<Wire> =
                        clique.iter().map(|&it| self.cells[it][digit]).collect();
                    self.wiring.at_most_one(&places);
                }
            }
        }
    }
}
