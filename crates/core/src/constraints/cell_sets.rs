//! Sets of cells as rows of bits, all of one length.

use crate::digits::bits;

#[derive(Clone, Debug)]
pub(crate) struct CellSets {
    pub words: usize,
    bits: Vec<u64>,
}

impl CellSets {
    pub fn new(sets: usize, cells: usize) -> Self {
        let words = cells.div_ceil(64);
        Self { words, bits: vec![0; sets * words] }
    }

    #[inline]
    pub fn set(&self, set: usize) -> &[u64] {
        &self.bits[set * self.words..][..self.words]
    }

    #[inline]
    pub fn word(&self, set: usize, word: usize) -> u64 {
        self.bits[set * self.words + word]
    }

    #[inline]
    pub fn contains(&self, set: usize, cell: usize) -> bool {
        self.word(set, cell / 64) >> (cell % 64) & 1 == 1
    }

    #[inline]
    pub fn insert(&mut self, set: usize, cell: usize) {
        self.bits[set * self.words + cell / 64] |= 1 << (cell % 64);
    }

    #[inline]
    pub fn remove(&mut self, set: usize, cell: usize) {
        self.bits[set * self.words + cell / 64] &= !(1 << (cell % 64));
    }

    #[inline]
    pub fn copy_from(&mut self, other: &Self) {
        self.bits.copy_from_slice(&other.bits);
    }
}

/// The cells in one word of a set.
#[inline]
pub(crate) fn members(word: usize, set: u64) -> impl Iterator<Item = usize> + Clone {
    bits(set).map(move |bit| word * 64 + bit)
}

/// For each cell, its peers: the other cells that share a house with it.
#[derive(Clone, Debug)]
pub struct Peers(pub(crate) CellSets);

impl Peers {
    /// From the cells of each house, on a board of `cells` cells.
    pub fn new<'a>(houses: impl IntoIterator<Item = &'a [usize]>, cells: usize) -> Self {
        let (mut peers, mut members) = (CellSets::new(cells, cells), CellSets::new(1, cells));
        for house in houses {
            members.bits.fill(0);
            house.iter().for_each(|&cell| members.insert(0, cell));
            for &cell in house {
                let words = peers.bits[cell * peers.words..].iter_mut();
                words.zip(&members.bits).for_each(|(word, more)| *word |= more);
                peers.remove(cell, cell);
            }
        }
        Self(peers)
    }

    /// Whether two cells must differ. No cell sees itself.
    #[inline]
    pub fn sees(&self, cell: usize, other: usize) -> bool {
        self.0.contains(cell, other)
    }

    /// A cell's peers, ascending.
    #[inline]
    pub fn of(&self, cell: usize) -> impl Iterator<Item = usize> + Clone {
        self.0.set(cell).iter().enumerate().flat_map(|(word, &set)| members(word, set))
    }
}
