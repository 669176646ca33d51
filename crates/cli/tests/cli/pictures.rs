//! Pictures in place of text.

use std::io::Cursor;

use image::{GrayImage, ImageFormat};

use crate::run::{Outcome, feed, lexidoku, run};

const FOLDER: &str = "../photo/tests/pictures";
const NEWSPAPER: &str =
    "....5..8..7......28.....45.3...8.1.....9..........7..64...1.....69..2....2...9..5\n";
const WRITTEN_ON: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

fn bytes_of(name: &str) -> Vec<u8> {
    std::fs::read(format!("{FOLDER}/{name}")).unwrap()
}

fn convert(bytes: &[u8]) -> Outcome {
    feed(&mut lexidoku("convert --format line"), bytes)
}

#[test]
fn every_command_takes_a_picture_as_it_would_the_text() {
    for command in ["solve", "count", "convert", "why", "rate", "explain"] {
        let from_picture = run(&format!("{command} {FOLDER}/newspaper.jpg"), "").answer();
        assert_eq!(from_picture, run(command, NEWSPAPER).answer(), "{command}");
    }
    assert_eq!(convert(&bytes_of("newspaper.jpg")).answer(), NEWSPAPER);
    assert_eq!(run(&format!("count {FOLDER}/dark-app.png"), "").answer(), "1\n");
}

#[test]
fn a_players_entries_count_as_givens_mistake_and_all() {
    let outcome = convert(&bytes_of("app.webp"));
    assert_eq!((outcome.status, &outcome.out[..9]), (0, "2923....8"));
    assert!(outcome.err.contains("27 player's entries count as givens"), "{}", outcome.err);
}

#[test]
fn doubtful_cells_are_named_with_the_best_reading() {
    let refused = convert(&bytes_of("written-on.jpg"));
    for words in ["handwritten: r1c3, r1c4, r1c6", WRITTEN_ON, "--ignore-unread"] {
        refused.assert_refused(words);
    }
    let forced = run(&format!("convert --format line --ignore-unread {FOLDER}/written-on.jpg"), "");
    assert_eq!((forced.status, forced.out.trim_end()), (0, WRITTEN_ON));
    assert!(forced.err.contains("handwritten: r1c3"));
}

#[test]
fn a_picture_without_a_puzzle_is_refused_with_the_cause() {
    let mut blank = Cursor::new(Vec::new());
    GrayImage::new(300, 300).write_to(&mut blank, ImageFormat::Png).unwrap();
    convert(blank.get_ref()).assert_refused("no whole sudoku grid");
    for name in ["newspaper.jpg", "dark-app.png", "app.webp"] {
        let bytes = bytes_of(name);
        for length in [40, bytes.len() / 2] {
            convert(&bytes[..length]).assert_refused("the picture is damaged");
        }
    }
    convert(b"GIF89a\x01\0\x01\0").assert_refused("PNG, JPEG or WebP");
    convert(b"\0\0\0\x18ftypheic\0\0\0\0").assert_refused("PNG, JPEG or WebP");

    let mut huge = bytes_of("newspaper.jpg");
    let frame = huge.windows(2).position(|marker| marker == [0xff, 0xc0]).unwrap();
    huge[frame + 5..frame + 9].copy_from_slice(&[0x30, 0, 0x30, 0]);
    convert(&huge).assert_refused("12288 by 12288 pixels, and the limit is 110 megapixels");
}
