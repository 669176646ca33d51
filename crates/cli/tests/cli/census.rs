//! `census` against the published counts: OEIS A002860, A000315, A107739, A291187 and A109741.

use crate::run::*;

fn census(args: &str) -> Outcome {
    run(&format!("census {args}"), "")
}

#[test]
fn latin_squares_match_the_published_counts() {
    let all =
        [1u128, 2, 12, 576, 161_280, 812_851_200, 61_479_419_904_000, 108_776_032_459_082_956_800];
    let reduced = [1u64, 1, 1, 4, 56, 9408, 16_942_080, 535_281_401_856];
    for (size, (all, reduced)) in (1..).zip(all.into_iter().zip(reduced)) {
        assert_eq!(census(&format!("--size {size} --latin")).answer(), format!("{all}\n"));
        let counted = census(&format!("--size {size} --latin --reduced")).answer();
        assert_eq!(counted, format!("{reduced}\n"));
    }
    assert_eq!(census("--size 5 --reduced").answer(), "56\n");
}

#[test]
fn sudoku_grids_match_the_published_counts() {
    for (size, count) in [(4, "288"), (6, "28200960"), (9, "6670903752021072936960")] {
        assert_eq!(census(&format!("--size {size}")).answer(), lines([count]));
    }
}

#[test]
fn essentially_different_grids_match_the_published_counts() {
    for (size, count) in [(4, "2"), (6, "49"), (9, "5472730538")] {
        assert_eq!(census(&format!("--size {size} --essential")).answer(), lines([count]));
    }
}

#[test]
fn a_size_out_of_reach_is_refused() {
    census("--size 10 --latin").assert_refused("orders 1 to 9");
    census("--size 8 --essential").assert_refused("4, 6 and 9");
    census("--size 4 --latin --essential").assert_refused("cannot be used with");
    census("--size 16").assert_refused("4, 6 and 9");
    for args in ["--size 7", "--size 7 --puzzle"] {
        census(args).assert_refused("7 is prime");
    }
    for args in ["--size 0", "--size 26 --latin", "--size 9999999999 --puzzle"] {
        census(args).assert_refused("from 1 to 25");
    }
    census("--latin").assert_refused("--size");
}

#[test]
fn a_stopped_census_prints_no_number() {
    for args in ["--size 7 --latin", "--size 4 --essential"] {
        let stopped = census(&format!("{args} --time-limit 0"));
        assert_eq!((stopped.status, stopped.out.as_str()), (3, ""));
    }
}

#[test]
fn a_family_is_browsed_as_a_puzzle() {
    let members = |args: &str| {
        run("--format line", &census(&format!("--size 3 --puzzle {args}")).answer()).answer()
    };
    assert_eq!(members("--reduced"), "123231312\n");
    let all = members("--latin");
    assert_eq!((all.lines().count(), all.lines().last()), (12, Some("321213132")));
}
