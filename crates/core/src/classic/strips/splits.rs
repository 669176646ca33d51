//! Splits: the 1,680 ways to deal a box's nine digits to its three columns, or its three rows.

use std::sync::LazyLock;

use crate::digits::bits;

/// The set of digits in each of a box's three lines.
pub(crate) type Split = [u16; 3];

/// A split with the order of its lines forgotten: one of 280. Crossing depends on nothing else.
pub(crate) type Class = u16;

pub(crate) const CLASSES: usize = 280;
pub(crate) const SPLITS: usize = CLASSES * 6;
/// The part of all classes that cross a given one.
pub(crate) const CROSSING: f64 = 36.0 / CLASSES as f64;

pub(crate) const PERMUTATIONS: [[usize; 3]; 6] =
    [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];

pub(crate) struct Splits {
    /// The six splits of each class stand together.
    pub all: Vec<Split>,
    /// Numbers the 84 sets of three digits.
    rank: [u8; 512],
    by_ranks: Vec<u16>,
    crossing: Vec<[bool; CLASSES]>,
}

pub(crate) static TABLES: LazyLock<Splits> = LazyLock::new(Splits::new);

impl Splits {
    fn new() -> Self {
        let threes: Vec<u16> = (0..512u16).filter(|set| set.count_ones() == 3).collect();
        let mut rank = [0; 512];
        for (number, &set) in (0..).zip(&threes) {
            rank[usize::from(set)] = number;
        }
        let classes: Vec<Split> = (threes.iter())
            .flat_map(|&a| threes.iter().map(move |&b| [a, b, 0o777 & !(a | b)]))
            .filter(|&[a, b, c]| a & b == 0 && a < b && b < c)
            .collect();
        let crossing_of = |rows: &Split| {
            let meets_every_row: Vec<bool> =
                threes.iter().map(|set| rows.iter().all(|row| row & set != 0)).collect();
            let meets = |set: u16| meets_every_row[usize::from(rank[usize::from(set)])];
            std::array::from_fn(|class| meets(classes[class][0]) & meets(classes[class][1]))
        };
        let crossing = classes.iter().map(crossing_of).collect();
        let all: Vec<Split> = (classes.iter())
            .flat_map(|class| PERMUTATIONS.map(|order| order.map(|line| class[line])))
            .collect();
        let mut tables = Self { all, rank, by_ranks: vec![0; 84 * 84], crossing };
        for index in 0..SPLITS {
            let key = tables.key(tables.all[index]);
            tables.by_ranks[key] = index as u16;
        }
        tables
    }

    #[inline]
    fn key(&self, split: Split) -> usize {
        let rank = |line: usize| usize::from(self.rank[usize::from(split[line] & 0o777)]);
        rank(0) * 84 + rank(1)
    }

    /// The place of a split in [`Splits::all`].
    #[inline]
    pub fn index(&self, split: Split) -> usize {
        self.by_ranks[self.key(split)].into()
    }

    #[inline]
    pub fn class(&self, split: Split) -> Class {
        (self.index(split) / 6) as Class
    }

    /// Whether rows dealt one way and columns dealt the other make a filling of a box.
    #[inline]
    pub fn cross(&self, one: Class, other: Class) -> bool {
        self.crossing[usize::from(one)][usize::from(other)]
    }

    /// The places in `among` of the classes that cross `class`.
    pub fn crossing(&self, class: Class, among: &[Class]) -> Vec<u16> {
        // Written without a branch: it would be unpredictable, and small counts are mostly set-up.
        let mut places = vec![0; among.len() + 1];
        let mut found = 0;
        for (place, &other) in (0..).zip(among) {
            places[found] = place;
            found += usize::from(self.cross(class, other));
        }
        places[..found].to_vec()
    }
}

/// A renaming of the digits, which count from 0 here.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Relabelling([u8; 9]);

impl Relabelling {
    const NONE: Self = Self([0, 1, 2, 3, 4, 5, 6, 7, 8]);

    pub fn apply(&self, split: Split) -> Split {
        split.map(|line| bits(line).fold(0, |renamed, digit| renamed | 1 << self.0[digit]))
    }
}

/// Changes that leave a count as it is.
#[derive(Clone, Copy, Default)]
pub(crate) struct Symmetry {
    /// The lines that may swap with each other, as a set of 0, 1 and 2.
    pub lines: u8,
    /// The digits of each set may swap with each other.
    pub digits: [u16; 3],
}

impl Symmetry {
    /// Puts the swappable lines in the order of `key`.
    pub fn sort_lines<T, K: Ord>(&self, lines: &mut [T; 3], key: impl Fn(&T) -> K) {
        for (a, b) in [(0, 1), (0, 2), (1, 2)] {
            if self.lines >> a & self.lines >> b & 1 == 1 && key(&lines[a]) > key(&lines[b]) {
                lines.swap(a, b);
            }
        }
    }

    /// The one split that stands for all that these changes reach, and the renaming that leads there.
    pub fn representative(&self, mut split: Split) -> (Split, Relabelling) {
        let swappable = self.digits[0] | self.digits[1] | self.digits[2];
        let mut relabelling = Relabelling::NONE;
        if swappable == 0 {
            self.sort_lines(&mut split, |&line| line);
            return (split, relabelling);
        }
        let profile =
            |line: &u16| (line & !swappable, self.digits.map(|set| (set & line).count_ones()));
        self.sort_lines(&mut split, profile);
        for set in self.digits {
            let dealt = split.iter().flat_map(|line| bits(line & set));
            for (digit, name) in dealt.zip(bits(set)) {
                relabelling.0[digit] = name as u8;
            }
        }
        (relabelling.apply(split), relabelling)
    }
}
