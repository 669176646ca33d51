//! Numbers as bits, and bits as base 32 with a checksum. Letters and digits are all that every
//! chat program leaves alone.

const CHECK_BITS: u32 = 20;

/// Its constant term makes any change within four neighbouring characters show.
const POLYNOMIAL: u32 = 0x19_0007;

pub(super) const DAMAGED: &str = "the link is damaged or cut short";

/// The base 32 digit for the lowest five bits.
pub(super) fn symbol(bits: u32) -> char {
    char::from(b"0123456789abcdefghijklmnopqrstuv"[bits as usize & 31])
}

/// The bits that any number up to `most` fits in.
pub(super) fn width_of(most: usize) -> u32 {
    usize::BITS - most.leading_zeros()
}

fn number(bits: &[bool]) -> u32 {
    bits.iter().fold(0, |number, &bit| number << 1 | u32::from(bit))
}

fn checksum(bits: &[bool]) -> u32 {
    bits.iter().fold((1 << CHECK_BITS) - 1, |rest, &bit| {
        let rest = rest << 1 ^ u32::from(bit) << CHECK_BITS;
        if rest >> CHECK_BITS == 1 { rest ^ POLYNOMIAL } else { rest }
    })
}

#[derive(Default)]
pub(super) struct Bits {
    bits: Vec<bool>,
    taken: usize,
}

impl Bits {
    /// The bits of a code whose checksum is right.
    pub fn from_code(code: &str) -> Result<Self, String> {
        let mut all = Self::default();
        for symbol in code.chars() {
            all.put(symbol.to_digit(32).ok_or_else(|| stray(symbol))? as usize, 5);
        }
        let end = all.bits.len().checked_sub(CHECK_BITS as usize).ok_or(DAMAGED)?;
        let check = all.bits.split_off(end);
        if number(&check) == checksum(&all.bits) { Ok(all) } else { Err(DAMAGED.to_owned()) }
    }

    pub fn into_code(mut self) -> String {
        self.bits.resize(self.bits.len().next_multiple_of(5), false);
        self.put(checksum(&self.bits) as usize, CHECK_BITS);
        self.bits.chunks(5).map(number).map(symbol).collect()
    }

    pub fn put(&mut self, value: usize, width: u32) {
        self.bits.extend((0..width).rev().map(|at| value >> at & 1 == 1));
    }

    pub fn take(&mut self, width: u32) -> Option<usize> {
        let bits = self.bits[self.taken..].get(..width as usize)?;
        self.taken += bits.len();
        Some(number(bits) as usize)
    }

    /// Writes a flag, and returns it.
    pub fn put_flag(&mut self, flag: bool) -> bool {
        self.bits.push(flag);
        flag
    }

    pub fn take_flag(&mut self) -> Option<bool> {
        Some(self.take(1)? == 1)
    }

    /// Writes the width that numbers up to `most` will take, and returns it.
    pub fn put_width(&mut self, most: Option<u32>) -> u32 {
        let width = width_of(most.unwrap_or(0) as usize).max(1);
        self.put(width as usize - 1, 5);
        width
    }

    pub fn take_width(&mut self) -> Option<u32> {
        Some(self.take(5)? as u32 + 1)
    }

    /// Writes any number as Elias's gamma code of the next one: a zero for each of its bits after
    /// the first, and then those bits.
    pub fn put_number(&mut self, number: u64) {
        let (next, length) = (number + 1, (number + 1).ilog2());
        self.bits.extend((0..length).map(|_| false));
        self.bits.extend((0..=length).rev().map(|at| next >> at & 1 == 1));
    }

    pub fn take_number(&mut self) -> Option<u64> {
        let length = self.bits[self.taken..].iter().take(63).position(|&bit| bit)?;
        self.taken += length;
        let next = (0..=length).try_fold(0, |high, _| Some(high << 1 | self.take(1)? as u64))?;
        Some(next - 1)
    }

    /// Whether nothing but the last character's padding is left.
    pub fn is_spent(&self) -> bool {
        self.bits.len() - self.taken < 5
    }
}

pub(super) fn stray(symbol: char) -> String {
    format!(
        "the link's puzzle has the character {}",
        crate::text::quote(symbol.encode_utf8(&mut [0; 4]))
    )
}
