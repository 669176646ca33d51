//! Pictures whose digits are known because they were drawn, and changes that must not alter them.
//! A letter stands for a player's entry: a for 1.

use image::imageops::{self, FilterType};
use image::{Rgba, RgbaImage};
use lexidoku_photo::{Doubt, PhotoError, Picture, Point, Reading, read_within, size_to_read};

const NEWSPAPER: &str =
    "....5..8..7......28.....45.3...8.1.....9..........7..64...1.....69..2....2...9..5";
/// The entry in the first cell is a mistake.
const APP: &str =
    "b9b3....8.6e7d.bi3c4..89a.5.286ice.g9e1dg.3..g3.125dhibh.9.g6e1fg.514..2.a3.f.97.";
/// Most of its blanks have pencil marks.
const DARK_APP: &str =
    ".57..3....3.....5.1...2......4..8.3.......6..9.......2...69...1.....7.4.5...1...6";
const WRITTEN_ON: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const KNOWN: [(&str, &str); 3] =
    [("newspaper.jpg", NEWSPAPER), ("app.webp", APP), ("dark-app.png", DARK_APP)];

fn open(name: &str) -> RgbaImage {
    image::open(format!("tests/pictures/{name}")).unwrap().into_rgba8()
}

fn picture(image: &RgbaImage) -> Result<Picture, PhotoError> {
    Picture::new(image.width() as usize, image.height() as usize, image)
}

fn read(image: &RgbaImage) -> Result<Reading, PhotoError> {
    lexidoku_photo::read(&picture(image)?)
}

fn line(reading: &Reading) -> String {
    let symbol = |digit: u8, is_entry| match (digit, is_entry) {
        (0, _) => '.',
        (_, true) => char::from(b'a' - 1 + digit),
        _ => char::from(b'0' + digit),
    };
    reading.cells.iter().map(|cell| symbol(cell.digit, cell.is_entry)).collect()
}

fn doubtful(reading: &Reading) -> Vec<usize> {
    (0..81).filter(|&cell| reading.cells[cell].doubt.is_some()).collect()
}

/// The grid alone, at 50 pixels a cell.
fn straightened(name: &str) -> RgbaImage {
    let image = open(name);
    let pixels = read(&image).unwrap().straightened(&picture(&image).unwrap(), 450);
    RgbaImage::from_raw(450, 450, pixels).unwrap()
}

fn ruled(size: u32) -> RgbaImage {
    let is_line = |along: u32| along % 40 == 20;
    let side = 40 * size + 41;
    RgbaImage::from_fn(side, side, |x, y| {
        let is_inside = [x, y].iter().all(|along| (20..side - 20).contains(along));
        if is_inside && (is_line(x) || is_line(y)) { Rgba([0, 0, 0, 255]) } else { Rgba([255; 4]) }
    })
}

#[test]
fn each_picture_is_read_whichever_way_up_it_lies() {
    for (name, expected) in KNOWN {
        let mut image = open(name);
        for turns in 0..4 {
            let reading = read(&image).unwrap();
            assert_eq!(
                (line(&reading).as_str(), doubtful(&reading)),
                (expected, vec![]),
                "{name} {turns}"
            );
            assert!(reading.is_unique && !reading.has_rival && !reading.may_have_rules);
            image = imageops::rotate90(&image);
        }
    }
}

#[test]
fn size_and_a_negative_change_nothing() {
    let mut image = open("newspaper.jpg");
    for (width, height) in [(330, 440), (2100, 2800)] {
        let resized = imageops::resize(&image, width, height, FilterType::Triangle);
        assert_eq!(line(&read(&resized).unwrap()), NEWSPAPER, "{width}");
    }
    imageops::invert(&mut image);
    assert_eq!(line(&read(&image).unwrap()), NEWSPAPER);
}

#[test]
fn ink_on_nothing_is_read_be_it_black_or_white() {
    for ink in [0, 255] {
        let mut image = open("dark-app.png");
        image.pixels_mut().for_each(|pixel| *pixel = Rgba([ink, ink, ink, pixel[1]]));
        assert_eq!(line(&read(&image).unwrap()), DARK_APP, "{ink}");
    }
}

#[test]
fn the_corners_are_the_grids_and_rough_ones_find_it_too() {
    let image = open("dark-app.png");
    let (found, picture) = (read(&image).unwrap(), picture(&image).unwrap());
    let is_frame = |x: u32, y: u32| image.get_pixel(x, y)[1] > 150;
    for Point { x, y } in found.corners {
        let (x, y) = ((x * image.width() as f32) as u32, (y * image.height() as f32) as u32);
        assert!((x - 2..=x + 2).any(|x| (y - 2..=y + 2).any(|y| is_frame(x, y))), "{x} {y}");
    }
    let [a, b, c, d] = found.corners.map(|Point { x, y }| Point { x: x + 0.015, y: y * 0.985 });
    for corners in [[a, b, c, d], [c, b, a, d]] {
        assert_eq!(line(&read_within(&picture, corners).unwrap()), DARK_APP);
    }
    assert_eq!(read_within(&picture, [a, c, b, d]).err(), Some(PhotoError::BadCorners));
}

#[test]
fn handwriting_is_in_doubt_and_no_given() {
    let reading = read(&open("written-on.jpg")).unwrap();
    let written = Vec::from_iter((0..18).filter(|&cell| WRITTEN_ON.as_bytes()[cell] == b'.'));
    assert_eq!(doubtful(&reading), written);
    assert!(written.iter().all(|&cell| reading.cells[cell].doubt == Some(Doubt::Handwritten)));
    assert!(
        reading.givens().into_iter().eq(WRITTEN_ON.bytes().map(|cell| cell.saturating_sub(b'0')))
    );
}

#[test]
fn a_wrong_given_that_is_clear_is_not_corrected() {
    let mut image = straightened("dark-app.png");
    let seven = imageops::crop_imm(&image, 105, 5, 40, 40).to_image();
    imageops::replace(&mut image, &seven, 55, 5);
    let reading = read(&image).unwrap();
    assert_eq!((line(&reading), reading.is_unique), (DARK_APP.replacen('5', "7", 1), false));
}

#[test]
fn a_blot_and_a_column_beyond_the_edge_are_in_doubt() {
    let mut image = straightened("dark-app.png");
    let cropped = imageops::crop_imm(&image, 0, 0, 420, 450).to_image();
    let reading = read(&cropped).unwrap();
    assert!((8..81).step_by(9).all(|cell| reading.cells[cell].doubt == Some(Doubt::CutOff)));

    for (x, y, pixel) in image.enumerate_pixels_mut() {
        if x.abs_diff(75).pow(2) + y.abs_diff(25).pow(2) < 150 {
            *pixel = Rgba([255; 4]);
        }
    }
    assert_eq!(doubtful(&read(&image).unwrap()), [1]);
}

#[test]
fn the_larger_of_two_puzzles_is_read_and_an_equal_one_is_told() {
    let (one, other) = (straightened("dark-app.png"), straightened("newspaper.jpg"));
    for (side, has_rival) in [(280, false), (430, true)] {
        let mut page = RgbaImage::from_pixel(1100, 550, Rgba([200, 200, 200, 255]));
        imageops::replace(
            &mut page,
            &imageops::resize(&other, side, side, FilterType::Triangle),
            40,
            50,
        );
        imageops::replace(&mut page, &one, 600, 50);
        let reading = read(&page).unwrap();
        assert_eq!((line(&reading).as_str(), reading.has_rival), (DARK_APP, has_rival));
    }
}

#[test]
fn what_is_no_puzzle_gets_its_cause() {
    for size in [4, 6, 8, 10, 16] {
        assert_eq!(read(&ruled(size)).err(), Some(PhotoError::OtherSize(size as usize)));
    }
    assert_eq!(read(&ruled(9)).err(), Some(PhotoError::NoDigits));
    let newspaper = open("newspaper.jpg");
    assert_eq!(read(&imageops::flip_horizontal(&newspaper)).err(), Some(PhotoError::NoDigits));
    let words = imageops::crop_imm(&newspaper, 100, 560, 400, 160).to_image();
    assert_eq!(read(&words).err(), Some(PhotoError::NoGrid));
    assert_eq!(size_to_read(8000, 6000), Ok([2000, 1500]));
    assert_eq!(size_to_read(20_000, 6000), Err(PhotoError::TooLarge(20_000, 6000)));
}

#[test]
fn random_blocks_of_any_shape_hold_no_puzzle() {
    let random = &mut fastrand::Rng::with_seed(1);
    for _ in 0..40 {
        let [width, height] =
            [(); 2].map(|()| random.choice([0, 1, 15, 16, 17, 33, 200, 2100]).unwrap());
        let (block, seed) = (random.u32(1..40), random.u64(..));
        let level = |x: u32, y: u32| {
            fastrand::Rng::with_seed(seed ^ u64::from(x / block * 9973 + y / block)).u8(..)
        };
        let image =
            RgbaImage::from_fn(width, height.min(300), |x, y| Rgba([level(x, y), 9, 99, 255]));
        assert!(read(&image).is_err(), "{width} {height} {block}");
        let corners = [(); 4].map(|()| Point { x: random.f32() * 3.0 - 1.0, y: random.f32() });
        let marked = picture(&image).and_then(|picture| read_within(&picture, corners));
        assert!(!marked.is_ok_and(|reading| doubtful(&reading).is_empty()));
    }
}
