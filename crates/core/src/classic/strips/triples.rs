//! A strip is a band or a stack: three boxes that share three lines. A triple is a split for each
//! box such that every line gets all nine digits.

use super::splits::{CLASSES, Class, SPLITS, Split, Symmetry, TABLES};
use crate::classic::kernel::{EVERY_DIGIT, Grid};

/// The digits that no given uses, which can be renamed among themselves.
pub(crate) fn unused_digits(grid: &Grid) -> u16 {
    EVERY_DIGIT as u16 & !(grid.iter().fold(0, |used, &digit| used | 1 << digit) >> 1)
}

/// What the givens ask of one band or stack.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Strip {
    /// The givens of each box, line by line.
    given: [Split; 3],
    /// For each box, the digits that each line has in the other two.
    barred: [Split; 3],
    /// Lines without givens, which can swap.
    pub blank_lines: u8,
}

/// A split of a strip's first box, with every way to finish the triple.
pub(crate) struct Head {
    pub split: Split,
    pub class: Class,
    /// How many splits this one stands for.
    pub weight: u32,
    /// The splits of the second and third box, as places in [`Triples::later_classes`].
    pub endings: Vec<[u16; 2]>,
}

/// A strip's triples, up to symmetry.
pub(crate) struct Triples {
    pub heads: Vec<Head>,
    /// The classes that occur in the second box, and in the third.
    pub later_classes: [Vec<Class>; 2],
    /// The number of ways to order the blank lines: every head's weight, unless digits swap too.
    pub fold: u32,
}

impl Strip {
    pub fn band(grid: &Grid, band: usize) -> Self {
        Self::new(|box_, line, step| grid[band * 27 + line * 9 + box_ * 3 + step])
    }

    pub fn stack(grid: &Grid, stack: usize) -> Self {
        Self::new(|box_, line, step| grid[box_ * 27 + step * 9 + stack * 3 + line])
    }

    fn new(digit_at: impl Fn(usize, usize, usize) -> u8) -> Self {
        let digits =
            |box_, line| (0..3).fold(0, |set, step| set | 1 << digit_at(box_, line, step)) >> 1;
        let given = [0, 1, 2].map(|box_| [0, 1, 2].map(|line| digits(box_, line)));
        let elsewhere =
            |box_: usize, line: usize| given[(box_ + 1) % 3][line] | given[(box_ + 2) % 3][line];
        let barred = [0, 1, 2].map(|box_| [0, 1, 2].map(|line| elsewhere(box_, line)));
        let is_blank = |line: usize| given[0][line] | barred[0][line] == 0;
        let blank_lines = (0..3).map(|line| u8::from(is_blank(line)) << line).sum();
        Self { given, barred, blank_lines }
    }

    /// Keeps one line from swapping with the others.
    pub fn pinning(self, line: usize) -> Self {
        Self { blank_lines: self.blank_lines & !(1 << line), ..self }
    }

    pub fn fold(&self) -> u32 {
        (1..=self.blank_lines.count_ones()).product()
    }

    /// Swaps of the blank lines, and of `digits`.
    pub fn symmetry(&self, digits: u16) -> Symmetry {
        Symmetry { lines: self.blank_lines, digits: [digits, 0, 0] }
    }

    /// The splits of one box that agree with the givens, class by class.
    pub fn splits(&self, box_: usize) -> impl Iterator<Item = Split> {
        let word = |[a, b, c]: Split| u64::from(a) | u64::from(b) << 16 | u64::from(c) << 32;
        let (given, barred) = (word(self.given[box_]), word(self.barred[box_]));
        let fits = move |&split: &Split| given & !word(split) | barred & word(split) == 0;
        TABLES.all.iter().copied().filter(fits)
    }

    /// Visits the splits of the second and third box that can follow `first`: 56 without givens.
    pub fn endings(&self, first: Split, mut visit: impl FnMut(Split, Split)) {
        // In the second box each line passes k of its digits to the line before it and the rest to
        // the line after it, with the same k for all three.
        let passed_back = [0, 1, 2].map(|line| {
            let (before, after) = ((line + 2) % 3, (line + 1) % 3);
            let must = first[line] & (self.given[1][before] | self.given[2][after]);
            let must_not = self.given[1][after] | self.given[2][before];
            Subsets::between(must, first[line] & !must_not)
        });
        for k in 0..4 {
            for &x in passed_back[0].of_size(k) {
                for &y in passed_back[1].of_size(k) {
                    for &z in passed_back[2].of_size(k) {
                        let [kept_x, kept_y, kept_z] = [first[0] ^ x, first[1] ^ y, first[2] ^ z];
                        visit(
                            [y | kept_z, z | kept_x, x | kept_y],
                            [z | kept_y, x | kept_z, y | kept_x],
                        );
                    }
                }
            }
        }
    }

    /// About how many triples there are, from a sample.
    pub fn approximate_triples(&self) -> f64 {
        let firsts: Vec<Split> = self.splits(0).collect();
        let (stride, mut sampled) = ((firsts.len() / 24) | 1, 0);
        for &first in firsts.iter().step_by(stride) {
            self.endings(first, |_, _| sampled += 1);
        }
        (sampled * stride) as f64
    }

    /// The chance that a split of one of this strip's boxes crosses one of the same box in `other`.
    pub fn crossing(&self, box_: usize, other: &Self, its_box: usize) -> f64 {
        let orders = |free: u32| f64::from((1..=free).product::<u32>());
        let within_lines = |given: Split| -> f64 {
            given.iter().map(|line| orders(3 - line.count_ones())).product()
        };
        let given = self.given[box_];
        let fillings = orders(9 - given.iter().map(|line| line.count_ones()).sum::<u32>());
        within_lines(given) * within_lines(other.given[its_box]) / fillings
    }

    /// The triples, with one head for all that differ by swapping blank lines or `digits`.
    pub fn triples(&self, digits: u16) -> Triples {
        let (tables, symmetry) = (&*TABLES, self.symmetry(digits));
        let mut weights = [0u16; SPLITS];
        for split in self.splits(0) {
            weights[tables.index(symmetry.representative(split).0)] += 1;
        }
        let mut numberings = [Numbering::new(), Numbering::new()];
        let mut heads = Vec::new();
        let mut endings = Vec::with_capacity(56);
        for (&split, weight) in tables.all.iter().zip(weights).filter(|&(_, weight)| weight > 0) {
            endings.clear();
            self.endings(split, |second, third| {
                let [for_second, for_third] = &mut numberings;
                endings.push([
                    for_second.place(tables.class(second)),
                    for_third.place(tables.class(third)),
                ]);
            });
            if !endings.is_empty() {
                let (class, endings) = (tables.class(split), endings.clone());
                heads.push(Head { split, class, weight: weight.into(), endings });
            }
        }
        // Runs of equal length keep the inner loops' branches predictable.
        heads.sort_by_key(|head| head.endings.len());
        Triples {
            heads,
            later_classes: numberings.map(|numbering| numbering.classes),
            fold: self.fold(),
        }
    }
}

impl Triples {
    /// The class of each head.
    pub fn head_classes(&self) -> Vec<Class> {
        self.heads.iter().map(|head| head.class).collect()
    }
}

/// Numbers classes in the order in which they first appear.
pub(crate) struct Numbering {
    places: [u16; CLASSES],
    pub classes: Vec<Class>,
}

impl Numbering {
    pub fn new() -> Self {
        Self { places: [u16::MAX; CLASSES], classes: Vec::new() }
    }

    #[inline]
    pub fn place(&mut self, class: Class) -> u16 {
        let place = &mut self.places[usize::from(class)];
        if *place == u16::MAX {
            *place = self.classes.len() as u16;
            self.classes.push(class);
        }
        *place
    }
}

/// Subsets of three digits, by size.
#[derive(Default)]
struct Subsets {
    sets: [[u16; 3]; 4],
    lengths: [usize; 4],
}

impl Subsets {
    fn between(least: u16, most: u16) -> Self {
        let mut subsets = Self::default();
        if least & !most != 0 {
            return subsets;
        }
        let optional = most ^ least;
        let mut extra = 0u16;
        loop {
            let size = (least | extra).count_ones() as usize;
            subsets.sets[size][subsets.lengths[size]] = least | extra;
            subsets.lengths[size] += 1;
            extra = extra.wrapping_sub(optional) & optional;
            if extra == 0 {
                return subsets;
            }
        }
    }

    fn of_size(&self, size: usize) -> &[u16] {
        &self.sets[size][..self.lengths[size]]
    }
}
