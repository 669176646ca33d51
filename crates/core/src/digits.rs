//! Sets of digits as masks, where bit 0 stands for the digit 1.

/// The positions of the set bits, lowest first.
#[inline(always)]
pub fn bits(set: impl Into<u64>) -> impl Iterator<Item = usize> + Clone {
    let mut rest: u64 = set.into();
    std::iter::from_fn(move || {
        let lowest = (rest != 0).then(|| rest.trailing_zeros() as usize);
        rest &= rest.wrapping_sub(1);
        lowest
    })
}

/// The set of one digit, or the empty set for a blank.
#[inline]
pub fn bit(digit: u8) -> u32 {
    (1 << digit) >> 1
}

/// The digits from 1 to `size`.
#[inline]
pub fn every_digit(size: usize) -> u32 {
    (1 << size) - 1
}

/// The digits of a set, ascending.
#[inline]
pub fn digits(set: u32) -> impl Iterator<Item = u8> + Clone {
    bits(set).map(|index| index as u8 + 1)
}

/// The lowest digit of a set that has one.
#[inline]
pub fn lowest(set: u32) -> u8 {
    set.trailing_zeros() as u8 + 1
}

/// The highest digit of a set, or 0.
#[inline]
pub fn highest(set: u32) -> u8 {
    (u32::BITS - set.leading_zeros()) as u8
}

/// The number of digits in a set.
#[inline]
pub fn count(set: u32) -> usize {
    set.count_ones() as usize
}

/// The set with each digit d turned into `size` + 1 - d.
#[inline]
pub fn reversed(size: usize, set: u32) -> u32 {
    set.reverse_bits() >> (32 - size)
}
