//! Positions in a list of solutions, as people type and read them.

use std::fmt;

/// What people put between groups of three digits.
const GROUP_MARKS: [char; 9] = [',', '.', '_', '\'', '’', ' ', '\u{a0}', '\u{2009}', '\u{202f}'];

/// Why a text is no position. It displays as a message that gives the valid range.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PositionError {
    cause: Cause,
    total: Option<u128>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Cause {
    NotWhole,
    Zero,
    PastTheEnd,
}

impl fmt::Display for PositionError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let cause = match self.cause {
            Cause::NotWhole => "not a whole number such as 25, 1,000,000 or 1e6",
            Cause::Zero => "there is no solution 0",
            Cause::PastTheEnd => "past the last solution",
        };
        match self.total {
            None => write!(formatter, "{cause}: positions run from 1 to the number of solutions"),
            Some(0) => write!(formatter, "the puzzle has no solution, so no position is valid"),
            Some(1) => write!(formatter, "{cause}: the only position is 1"),
            Some(total) => {
                write!(formatter, "{cause}: positions run from 1 to {}", group_digits(total))
            }
        }
    }
}

impl std::error::Error for PositionError {}

/// Reads a position from 1 to `total`, or from 1 up where the total is not known.
///
/// It is exact, and takes `1000000`, `1,000,000`, `1 000 000`, `1.000.000`, `1e6` and `2.5e6`.
/// `1.000` could be one or a thousand, and is refused.
pub fn parse_position(text: &str, total: Option<u128>) -> Result<u128, PositionError> {
    let in_range = |position| match position {
        0 => Err(Cause::Zero),
        _ if total.is_some_and(|total| position > total) => Err(Cause::PastTheEnd),
        _ => Ok(position),
    };
    let text: String = text.trim().chars().map(crate::text::narrow).collect();
    whole_number(&text).and_then(in_range).map_err(|cause| PositionError { cause, total })
}

/// Writes 2484 as "2,484".
pub fn group_digits(number: u128) -> String {
    let digits = number.to_string();
    let mut grouped = String::new();
    for (index, digit) in digits.char_indices() {
        if index > 0 && (digits.len() - index).is_multiple_of(3) {
            grouped.push(',');
        }
        grouped.push(digit);
    }
    grouped
}

fn whole_number(text: &str) -> Result<u128, Cause> {
    let Some((mantissa, exponent)) = text.split_once(['e', 'E']) else {
        return value(&ungroup(text)?);
    };
    let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let fraction = fraction.trim_end_matches('0');
    let digits = value(&(ungroup(whole)? + fraction))?;
    let exponent = value(exponent.strip_prefix('+').unwrap_or(exponent))?;
    let zeros = exponent.checked_sub(fraction.len() as u128).ok_or(Cause::NotWhole)?;
    let scale = u32::try_from(zeros).ok().and_then(|zeros| 10u128.checked_pow(zeros));
    scale.and_then(|scale| digits.checked_mul(scale)).ok_or(Cause::PastTheEnd)
}

/// Drops the marks between groups, which must stand where thousands do: "1,5" is not fifteen.
fn ungroup(text: &str) -> Result<String, Cause> {
    let Some(mark) = text.chars().find(|mark| GROUP_MARKS.contains(mark)) else {
        return Ok(text.to_owned());
    };
    let groups: Vec<&str> = text.split(mark).collect();
    let (first, rest) = (groups[0], &groups[1..]);
    let thousands = (1..=3).contains(&first.len()) && rest.iter().all(|group| group.len() == 3);
    let may_be_fraction = first.starts_with('0') || mark == '.' && rest.len() == 1;
    if thousands && !may_be_fraction { Ok(groups.concat()) } else { Err(Cause::NotWhole) }
}

fn value(digits: &str) -> Result<u128, Cause> {
    if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(Cause::NotWhole);
    }
    digits.parse().map_err(|_| Cause::PastTheEnd)
}
