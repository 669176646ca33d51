//! A layout without givens, and singles on it: the cheap test that spares most of the costly ones.

use lexidoku_core::Puzzle;
use lexidoku_core::digits::bit;

pub struct BlankBoard {
    pub empty: Puzzle,
    every_digit: u32,
    /// For each cell, the indices of its houses.
    pub houses_of: Vec<Vec<usize>>,
    /// For each cell, the others in its houses.
    peers: Vec<Vec<usize>>,
    /// For each cell, the peers that share two houses with it, as in one row of a box.
    pub close_peers: Vec<Vec<usize>>,
    /// The cells of the houses that hold every digit, one house after another.
    full_houses: Vec<usize>,
}

/// Some cell or some digit has nothing left.
#[derive(Debug)]
pub struct Contradiction;

/// The digits that each cell may still hold, where bit 0 stands for 1. A gap has none.
pub type Marks = Vec<u32>;

fn is_single(digits: u32) -> bool {
    digits & digits.wrapping_sub(1) == 0
}

pub fn is_solved(marks: &[u32]) -> bool {
    marks.iter().all(|&digits| is_single(digits))
}

/// The digit of each solved cell, and 0 for the others.
pub fn digits_of(marks: &[u32]) -> Vec<u8> {
    let digit =
        |digits: u32| if is_single(digits) { u32::BITS - digits.leading_zeros() } else { 0 };
    marks.iter().map(|&digits| digit(digits) as u8).collect()
}

impl BlankBoard {
    pub fn new(blank: Puzzle) -> Self {
        let cells = blank.givens().len();
        let (mut houses_of, mut peers) = (vec![Vec::new(); cells], vec![Vec::new(); cells]);
        let mut full_houses = Vec::new();
        for (index, house) in blank.houses().iter().enumerate() {
            for &cell in house.cells() {
                houses_of[cell].push(index);
                peers[cell].extend(house.cells().iter().filter(|&&other| other != cell));
            }
            if house.cells().len() == blank.size() {
                full_houses.extend(house.cells());
            }
        }
        let mut close_peers = Vec::with_capacity(cells);
        for peers in &mut peers {
            peers.sort_unstable();
            close_peers
                .push(peers.windows(2).filter(|two| two[0] == two[1]).map(|two| two[0]).collect());
            peers.dedup();
        }
        Self {
            every_digit: (1 << blank.size()) - 1,
            empty: blank,
            houses_of,
            peers,
            close_peers,
            full_houses,
        }
    }

    pub fn puzzle(&self, givens: &[u8]) -> Puzzle {
        // Making a classic puzzle anew takes fewer checks.
        let puzzle = if self.empty.is_classic() {
            Puzzle::classic(givens)
        } else {
            self.empty.with_givens(givens)
        };
        puzzle.expect("digits from a solution of this layout")
    }

    /// For each house, the digits given in it.
    pub fn given_digits(&self, givens: &[u8]) -> Vec<u32> {
        let digits = |cells: &[usize]| cells.iter().fold(0, |all, &cell| all | bit(givens[cell]));
        self.empty.houses().iter().map(|house| digits(house.cells())).collect()
    }

    /// Keeps [`BlankBoard::given_digits`] up to date as a given comes or goes.
    pub fn toggle(&self, given_digits: &mut [u32], cell: usize, digit: u8) {
        self.houses_of[cell].iter().for_each(|&house| given_digits[house] ^= bit(digit));
    }

    /// Whether the givens alone make `digit` a naked or hidden single in a blank cell.
    pub fn is_evident(&self, givens: &[u8], given_digits: &[u32], cell: usize, digit: u8) -> bool {
        let seen = |cell: usize| {
            self.houses_of[cell].iter().fold(0, |seen, &house| seen | given_digits[house])
        };
        let is_barred = |other: usize| givens[other] != 0 || seen(other) & bit(digit) != 0;
        let is_only_place = |&house: &usize| {
            let cells = self.empty.houses()[house].cells();
            cells.len() == self.empty.size()
                && cells.iter().all(|&other| other == cell || is_barred(other))
        };
        seen(cell) | bit(digit) == self.every_digit
            || self.houses_of[cell].iter().any(is_only_place)
    }

    /// What is left once singles have gone as far as they can. Only houses play a part.
    pub fn after_singles(&self, givens: &[u8]) -> Result<Marks, Contradiction> {
        let given_digits = self.given_digits(givens);
        let mut solved = Vec::with_capacity(givens.len());
        let mut marks = Vec::with_capacity(givens.len());
        for (cell, houses) in self.houses_of.iter().enumerate() {
            if givens[cell] != 0 || houses.is_empty() {
                marks.push(bit(givens[cell]));
                continue;
            }
            let open = houses.iter().fold(self.every_digit, |open, &h| open & !given_digits[h]);
            if is_single(open) {
                solved.push(cell);
            }
            marks.push(open);
        }
        self.propagate(&mut marks, &mut solved)?;
        Ok(marks)
    }

    /// Follows singles from the newly `solved` cells.
    pub fn propagate(
        &self,
        marks: &mut [u32],
        solved: &mut Vec<usize>,
    ) -> Result<(), Contradiction> {
        loop {
            while let Some(cell) = solved.pop() {
                self.clear_peers(marks, cell, solved)?;
            }
            for house in self.full_houses.chunks_exact(self.empty.size()) {
                self.place_hidden_singles(marks, house, solved)?;
            }
            if solved.is_empty() {
                return Ok(());
            }
        }
    }

    fn clear_peers(
        &self,
        marks: &mut [u32],
        cell: usize,
        solved: &mut Vec<usize>,
    ) -> Result<(), Contradiction> {
        let digit = marks[cell];
        for &peer in &self.peers[cell] {
            let (before, after) = (marks[peer], marks[peer] & !digit);
            marks[peer] = after;
            // One branch, and one that is seldom taken.
            if (before != after) & is_single(after) {
                if after == 0 {
                    return Err(Contradiction);
                }
                solved.push(peer);
            }
        }
        Ok(())
    }

    fn place_hidden_singles(
        &self,
        marks: &mut [u32],
        house: &[usize],
        solved: &mut Vec<usize>,
    ) -> Result<(), Contradiction> {
        let (mut once, mut twice, mut placed) = (0, 0, 0);
        for &cell in house {
            let digits = marks[cell];
            twice |= once & digits;
            once |= digits;
            placed |= if is_single(digits) { digits } else { 0 };
        }
        if once != self.every_digit {
            return Err(Contradiction);
        }
        let hidden = once & !twice & !placed;
        if hidden == 0 {
            return Ok(());
        }
        for &cell in house {
            let digits = marks[cell] & hidden;
            if !is_single(digits) {
                return Err(Contradiction);
            }
            if digits != 0 {
                marks[cell] = digits;
                solved.push(cell);
            }
        }
        Ok(())
    }

    /// [`BlankBoard::after_singles`], for givens that are known to have a solution.
    pub fn marks_of(&self, givens: &[u8]) -> Marks {
        self.after_singles(givens).expect("they have a solution")
    }

    /// The marks once these cells are given and singles follow, or `None` where that is nothing new.
    pub fn revealing(&self, marks: &[u32], cells: &[usize], solution: &[u8]) -> Option<Marks> {
        let mut solved: Vec<_> =
            cells.iter().copied().filter(|&cell| !is_single(marks[cell])).collect();
        solved.first()?;
        let mut marks = marks.to_vec();
        solved.iter().for_each(|&cell| marks[cell] = bit(solution[cell]));
        self.propagate(&mut marks, &mut solved).expect("the solution fits");
        Some(marks)
    }
}
