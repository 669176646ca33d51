//! Positions as people type them.

use lexidoku_formats::{group_digits, parse_position};
use proptest::prelude::*;

use crate::seeded;

#[test]
fn usual_spellings_are_exact() {
    for text in
        ["1000000", " 1,000,000 ", "1 000 000", "1.000.000", "1_000_000", "1e6", "0.1E+7", "１e６"]
    {
        assert_eq!(parse_position(text, None), Ok(1_000_000), "{text}");
    }
    assert_eq!(
        parse_position("6.670903752021072936959e21", None),
        Ok(6_670_903_752_021_072_936_959)
    );
}

#[test]
fn every_refusal_gives_the_range() {
    for text in [
        "", "0", "0e5", "2485", "-1", "+", "ten", "1.5", "1,5", "1.000", "0,001", "1.25e1", "1e-1",
        "1e99", "e3",
    ] {
        let message = parse_position(text, Some(2484)).unwrap_err().to_string();
        assert!(message.ends_with("from 1 to 2,484"), "{text}: {message}");
    }
    assert_eq!(parse_position("2,484", Some(2484)), Ok(2484));
    assert!(parse_position(&"9".repeat(40), None).unwrap_err().to_string().starts_with("past"));
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn grouped_digits_read_back(number in 1..=u128::MAX, shift in 0..128u32) {
        let position = (number >> shift).max(1);
        let text = group_digits(position);
        prop_assert_eq!(text.replace(',', ""), position.to_string());
        prop_assert_eq!(parse_position(&text, Some(position)), Ok(position));
    }
}
