//! One band's row triples, indexed so that those which cross three column splits are found by
//! intersecting three bit sets.

use fearless_simd::Simd;

use super::filling::{self, Filling};
use crate::classic::strips::{CLASSES, Numbering, PERMUTATIONS, Split, Strip, TABLES};
use crate::digits::bits;

/// A column split of one box, ready for use with the band that made it.
#[derive(Clone, Copy)]
pub(super) struct Columns {
    /// Where its set of crossing triples starts.
    start: u32,
    packed: u32,
}

/// A set of triples, as its words that are not zero.
pub(super) struct Sparse {
    words: Vec<(usize, u64)>,
    length: usize,
}

impl Sparse {
    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.length == 0
    }

    #[inline(always)]
    fn refill(&mut self, words: impl Iterator<Item = (usize, u64)>) {
        let mut length = 0;
        for (place, word) in words {
            self.words[length] = (place, word);
            length += usize::from(word != 0);
        }
        self.length = length;
    }
}

pub(super) struct Rows {
    pub band: Strip,
    /// Packed splits. One triple stands for every order of the blank rows.
    triples: Vec<[u32; 4]>,
    row_layouts: Vec<[u8; 32]>,
    column_layout: [u8; 32],
    /// The length of a set of triples.
    words: usize,
    /// For each box, its row classes and the set of triples that have each.
    by_class: [(Numbering, Vec<u64>); 3],
    crossing: Vec<u64>,
    starts: [[Option<u32>; CLASSES]; 3],
}

impl Rows {
    pub fn new(band: Strip) -> Self {
        let symmetry = band.symmetry(0);
        let mut splits = Vec::new();
        for first in band.splits(0).filter(|&split| symmetry.representative(split).0 == split) {
            band.endings(first, |second, third| splits.push([first, second, third]));
        }
        let words = splits.len().div_ceil(64);
        let by_class = [0, 1, 2].map(|box_| {
            let (mut classes, mut sets) = (Numbering::new(), Vec::new());
            for (triple, splits) in splits.iter().enumerate() {
                let place = usize::from(classes.place(TABLES.class(splits[box_])));
                sets.resize(classes.classes.len() * words, 0);
                sets[place * words + triple / 64] |= 1 << (triple % 64);
            }
            (classes, sets)
        });
        let moves_only_blanks = |order: &[usize; 3]| {
            (0..3).all(|row| order[row] == row || band.blank_lines >> row & 1 == 1)
        };
        let orders = PERMUTATIONS.into_iter().filter(moves_only_blanks);
        let pack = |&[a, b, c]: &[Split; 3]| {
            [filling::packed(a), filling::packed(b), filling::packed(c), 0]
        };
        Self {
            band,
            triples: splits.iter().map(pack).collect(),
            row_layouts: orders.map(|order| filling::layout(|cell| order[cell / 9])).collect(),
            column_layout: filling::layout(|cell| cell % 3),
            words,
            by_class,
            crossing: Vec::new(),
            starts: [[None; CLASSES]; 3],
        }
    }

    pub fn len(&self) -> usize {
        self.triples.len()
    }

    pub fn empty_set(&self) -> Sparse {
        Sparse { words: vec![(0, 0); self.words + 1], length: 0 }
    }

    /// Prepares a column split of one box.
    pub fn columns(&mut self, box_: usize, split: Split) -> Columns {
        let (class, (classes, sets)) = (TABLES.class(split), &self.by_class[box_]);
        let start = self.starts[box_][usize::from(class)].get_or_insert_with(|| {
            let start = self.crossing.len();
            self.crossing.resize(start + self.words, 0);
            for place in TABLES.crossing(class, &classes.classes) {
                let set = &sets[usize::from(place) * self.words..];
                self.crossing[start..].iter_mut().zip(set).for_each(|(union, word)| *union |= word);
            }
            start as u32
        });
        Columns { start: *start, packed: filling::packed(split) }
    }

    #[inline(always)]
    fn set_of(&self, columns: Columns) -> &[u64] {
        &self.crossing[columns.start as usize..][..self.words]
    }

    /// The triples that cross the first two boxes' columns.
    #[inline(always)]
    pub fn cross_two(&self, first: Columns, second: Columns, result: &mut Sparse) {
        let words = self.set_of(first).iter().zip(self.set_of(second));
        result.refill(words.map(|(first, second)| first & second).enumerate());
    }

    /// Whether any of those also crosses the third box's columns.
    #[inline(always)]
    pub fn any_crosses(&self, two: &Sparse, third: Columns) -> bool {
        let set = self.set_of(third);
        two.words[..two.length].iter().fold(0, |any, &(place, word)| any | word & set[place]) != 0
    }

    /// Appends the band's fillings under three column splits, the first two of which gave `two`.
    #[inline(always)]
    pub fn fill<S: Simd>(
        &self,
        simd: S,
        two: &Sparse,
        columns: [Columns; 3],
        tag: usize,
        fillings: &mut Vec<Filling>,
    ) {
        let set = self.set_of(columns[2]);
        let packed = [columns[0].packed, columns[1].packed, columns[2].packed, 0];
        let columns = filling::spread(simd, packed, &self.column_layout);
        for &(place, word) in &two.words[..two.length] {
            for bit in bits(word & set[place]) {
                for layout in &self.row_layouts {
                    let rows = filling::spread(simd, self.triples[place * 64 + bit], layout);
                    fillings.push(filling::crossed(rows, columns, tag));
                }
            }
        }
    }
}
