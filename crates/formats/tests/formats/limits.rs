//! The stated limits, and input without an end.

use std::io::{self, BufReader, Read};

use lexidoku_formats::Reader;

use crate::links::coach_code;
use crate::{PUZZLE, assert_refused, items};

#[test]
fn a_long_line_is_refused_and_the_next_is_read() {
    let text = format!("{PUZZLE}\n{}\n{PUZZLE}\n?", "1".repeat(2_500_000));
    let read = items(text);
    assert_eq!(read[..3], [PUZZLE, "line 2: the line is over the limit of 1 MB", PUZZLE]);
    assert!(read[3].starts_with("line 4: "));
}

#[test]
fn an_endless_line_is_refused_at_once() {
    let first = Reader::new(BufReader::new(io::repeat(b'1'))).next().unwrap();
    assert!(first.unwrap_err().cause().contains("1 MB"));
}

#[test]
fn a_large_puzzle_is_refused() {
    assert_refused(format!("[\n{}]", format!("{:999}\n", "0,").repeat(1100)), "1 MB");
    assert_refused(format!("{:999}\n", "1").repeat(1100), "1 MB");
}

#[test]
fn nesting_stops_at_64_levels() {
    let nested = |depth| format!("{}\"{PUZZLE}\"{}", "[".repeat(depth), "]".repeat(depth));
    assert_eq!(items(nested(64)), [PUZZLE]);
    assert_refused(nested(65), "64 levels");
    assert_refused("[".repeat(500_000), "64 levels");
}

#[test]
fn a_link_may_not_unpack_past_the_limit() {
    let json = format!("{{\"title\":\"{}\"}}", "a".repeat(1_000_000));
    assert_refused(coach_code(&json), "1 MB");
}

#[test]
fn an_lz_string_may_not_unpack_past_the_limit() {
    // After "a", each code names the phrase about to be added, which is one letter longer.
    let code = |value: usize, width: u32| (0..width).map(move |at| value >> at & 1);
    let growing = (4..1500).flat_map(|next: usize| code(next, next.ilog2() + 1));
    let bits: Vec<usize> = code(0, 2).chain(code(97, 8)).chain(growing).collect();
    let alphabet: Vec<char> =
        ('A'..='Z').chain('a'..='z').chain('0'..='9').chain(['+', '/']).collect();
    let symbol = |six: &[usize]| alphabet[six.iter().fold(0, |number, bit| number * 2 + bit)];
    let code: String = bits.chunks(6).map(symbol).collect();
    assert_refused(format!("https://f-puzzles.com/?load={code}"), "1 MB");
}

#[test]
fn a_line_is_answered_before_the_next_is_asked_for() {
    struct Broken;
    impl Read for Broken {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(io::Error::other("the disk is gone"))
        }
    }
    let line = format!("{PUZZLE}\n");
    let mut reader = Reader::new(BufReader::new(line.as_bytes().chain(Broken)));
    assert!(reader.next().unwrap().is_ok());
    assert_eq!(reader.next().unwrap().unwrap_err().cause(), "the disk is gone");
    assert!(reader.next().is_none());
}
