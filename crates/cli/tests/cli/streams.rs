//! Batches, threads, pipes and the time limit.

use std::io::{BufRead, BufReader, Read, Write};
use std::sync::mpsc;
use std::time::Duration;

use crate::run::*;

/// The puzzle with its digits renamed, so that neighbours in a batch have different answers.
fn shifted(line: &str, shift: usize) -> String {
    let rename = |digit: u32| char::from(b'1' + ((digit as usize - 1 + shift) % 9) as u8);
    line.chars().map(|cell| cell.to_digit(10).map_or(cell, rename)).collect()
}

#[test]
fn a_long_batch_keeps_its_order_on_any_number_of_threads() {
    let easy = UNIQUE_SOLUTION.replace('4', ".");
    let case = |index: usize| match index % 101 {
        0 => (shifted(UNIQUE, index), shifted(UNIQUE_SOLUTION, index)),
        50 => (UNSOLVABLE.into(), "-1".into()),
        _ => (shifted(&easy, index), shifted(UNIQUE_SOLUTION, index)),
    };
    let (puzzles, answers): (Vec<String>, Vec<String>) = (0..10_000).map(case).unzip();
    let (input, expected) = (lines(puzzles), lines(answers));
    let file = file_of(&input);
    for threads in [1, 2, 7] {
        let args = format!("solve --limit 1 --format line --threads {threads}");
        assert!(run(&args, &input).answer() == expected, "piped, {threads} threads");
        assert!(feed(lexidoku(&args).arg(file.path()), "").answer() == expected);
    }
}

#[test]
fn long_lists_keep_their_order_when_threads_have_to_wait() {
    // Each list is several times what may be parked.
    let input = lines([EMPTY, UNIQUE, MANY, EMPTY, EMPTY]);
    let list = |threads| run(&format!("--limit 40000 --threads {threads}"), &input).answer();
    let alone = list(1);
    assert_eq!(alone.lines().count(), 12 * (3 * 40_000 + 1 + 2770));
    assert!(list(4) == alone);
}

#[test]
fn bad_lines_are_reported_by_number_and_the_rest_answered() {
    let input = lines([UNIQUE, &UNIQUE[2..], MANY, &MANY[1..]]);
    let outcome = run("count", &input);
    assert_eq!((outcome.status, outcome.out.as_str()), (2, "1\n2770\n"));
    let messages: Vec<&str> = outcome.err.lines().collect();
    assert!(
        messages.len() == 2 && messages[0].contains("line 2") && messages[1].contains("line 4")
    );

    let aligned = run("count --placeholder ?", &input);
    assert_eq!((aligned.status, aligned.out.as_str()), (2, "1\n?\n2770\n?\n"));
}

#[test]
fn each_puzzle_is_answered_before_the_next_is_sent() {
    let grid = run("convert --format grid", MANY).answer();
    for threads in [1, 3] {
        let mut child = lexidoku(&format!("count --threads {threads}")).spawn().unwrap();
        let (mut stdin, stdout) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
        let (sender, answers) = mpsc::channel();
        std::thread::spawn(move || {
            BufReader::new(stdout).lines().for_each(|l| drop(sender.send(l)))
        });
        let turns = [
            (lines([UNIQUE]), 1, "1"),
            (lines([UNSOLVABLE; 900]), 900, "0"),
            (grid.clone(), 1, "2770"),
        ];
        for (text, puzzles, count) in turns {
            stdin.write_all(text.as_bytes()).unwrap();
            for _ in 0..puzzles {
                // Only there so that a failure is not a hang.
                let answer = answers.recv_timeout(Duration::from_secs(60)).expect("an answer");
                assert_eq!(answer.unwrap(), count);
            }
        }
        drop(stdin);
        assert!(child.wait().unwrap().success());
    }
}

#[test]
fn a_closed_pipe_ends_an_endless_list_quietly() {
    let file = file_of(EMPTY);
    let mut child = lexidoku("solve").arg(file.path()).spawn().unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 1000]).unwrap();
    assert_eq!(finish(child).answer(), "");
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_an_error() {
    let full = std::fs::File::create("/dev/full").unwrap();
    feed(lexidoku("solve").stdout(full), UNIQUE).assert_refused("cannot write");
}

#[test]
fn the_time_limit_leaves_a_prefix_of_whole_solutions() {
    let stopped = run("--format line --time-limit 0.2 --threads 2", &lines([EMPTY, UNIQUE]));
    assert_eq!(stopped.status, 3);
    assert!(stopped.err.contains("line 1: stopped by the time limit"), "{}", stopped.err);
    let printed = stopped.out.len() / 82;
    assert!(stopped.out == run(&format!("--format line --limit {printed}"), EMPTY).answer());
}

#[test]
fn stopped_work_prints_no_answer() {
    for command in ["count", "count --limit 2", "solve", "why"] {
        let stopped = run(&format!("{command} --time-limit 0"), UNSOLVABLE);
        assert_eq!((stopped.status, stopped.out.as_str()), (3, ""));
    }
    let sparse = format!("{:.<81}", "...2...9....................2............6........2...4..8");
    let stopped = run("count --time-limit 0.002", &sparse);
    assert!(match stopped.status {
        3 => stopped.out.is_empty(),
        _ => stopped.answer() == run("count", &sparse).answer(),
    });
    assert_eq!(run("count --time-limit 1e300", MANY).answer(), "2770\n");
}
