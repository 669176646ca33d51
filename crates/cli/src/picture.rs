//! A picture in place of a puzzle's text.

use std::io::{Cursor, Read};

use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader, RgbaImage};
use lexidoku_core::short_name;
use lexidoku_formats::Note;
use lexidoku_photo::{Doubt, Picture, Reading};

use crate::reading::IGNORE_UNREAD;
use crate::session::Session;

const MOST_MEGABYTES: u64 = 200;

/// The format of a file that starts with these bytes, if it is a picture that can be read.
pub fn format_of(start: &[u8]) -> Option<ImageFormat> {
    image::guess_format(start).ok().filter(ImageFormat::reading_enabled)
}

/// The picture's puzzle as a line of text. Ends the run with a message where there is none, or
/// where it is in doubt.
pub fn line_of(session: &Session, name: &str, format: ImageFormat, file: impl Read) -> String {
    let reading =
        read(format, file).unwrap_or_else(|cause| session.fail(format_args!("{name}: {cause}")));
    // An app's entries are read as surely as its givens. Handwriting is only guessed at.
    let digits = reading.cells.map(|cell| match (cell.is_entry, cell.doubt) {
        (true, Some(Doubt::Handwritten)) => 0,
        _ => cell.digit,
    });
    let line = String::from_iter(
        digits.map(|digit| if digit == 0 { '.' } else { char::from(b'0' + digit) }),
    );
    let doubts = doubts(&reading).join("; ");
    if !doubts.is_empty() {
        let finding = format!("{name}: {doubts}; the best reading is {line}");
        if !session.reading.ignore_unread {
            session.fail(format_args!("{finding}; pass {IGNORE_UNREAD}"));
        }
        session.tell(finding);
    } else if !reading.is_unique {
        session.tell(format_args!(
            "{name}: only the digits are read, and they do not have exactly one solution"
        ));
    }
    let entries =
        reading.givens().iter().zip(digits).filter(|&(&given, digit)| given != digit).count();
    if entries > 0 {
        session.tell(format_args!("{name}: {}", Note::Entries(entries)));
    }
    line + "\n"
}

fn read(format: ImageFormat, file: impl Read) -> Result<Reading, Box<dyn std::error::Error>> {
    let mut bytes = Vec::new();
    let most = MOST_MEGABYTES * 1_000_000;
    if file.take(most + 1).read_to_end(&mut bytes)? as u64 > most {
        return Err(format!("the picture is over the limit of {MOST_MEGABYTES} MB").into());
    }
    let pixels = decode(format, &bytes)?;
    let picture = Picture::new(pixels.width() as usize, pixels.height() as usize, &pixels)?;
    Ok(lexidoku_photo::read(&picture)?)
}

/// Upright, and no larger than it will be read.
fn decode(format: ImageFormat, bytes: &[u8]) -> Result<RgbaImage, Box<dyn std::error::Error>> {
    let damaged = |error: image::ImageError| {
        format!("the picture is damaged ({})", error.to_string().trim_end())
    };
    let mut decoder =
        ImageReader::with_format(Cursor::new(bytes), format).into_decoder().map_err(damaged)?;
    let (width, height) = decoder.dimensions();
    let [fitted_width, fitted_height] = lexidoku_photo::size_to_read(width, height)?;
    if format == ImageFormat::Jpeg && ends_within_a_scan(bytes) {
        return Err("the picture is damaged (it is cut short)".into());
    }
    let orientation = decoder.orientation().map_err(damaged)?;
    let mut image = DynamicImage::from_decoder(decoder).map_err(damaged)?;
    if fitted_width < width {
        image = image.thumbnail_exact(fitted_width, fitted_height);
    }
    image.apply_orientation(orientation);
    Ok(image.into_rgba8())
}

/// The decoder would fill the rest with grey, where digits then read as blanks.
fn ends_within_a_scan(jpeg: &[u8]) -> bool {
    let is_marker = |pair: &&[u8]| pair[0] == 0xff && !matches!(pair[1], 0 | 0xd0..=0xd7);
    jpeg.windows(2).rfind(is_marker).is_some_and(|marker| marker[1] == 0xda)
}

/// What could make the answer another than the picture's.
fn doubts(reading: &Reading) -> Vec<String> {
    let mut doubts = Vec::new();
    let cells_that = |doubt: Doubt| {
        let cells = (0..81).filter(|&cell| reading.cells[cell].doubt == Some(doubt));
        Vec::from_iter(cells.map(|cell| short_name([cell / 9, cell % 9])))
    };
    let kinds = [
        (Doubt::Unclear, "hard to read"),
        (Doubt::Handwritten, "handwritten"),
        (Doubt::CutOff, "outside the picture"),
    ];
    for (cells, words) in kinds.map(|(doubt, words)| (cells_that(doubt), words)) {
        doubts.extend((!cells.is_empty()).then(|| format!("{words}: {}", cells.join(", "))));
    }
    let named = |digit: u8| if digit == 0 { "a blank".to_owned() } else { digit.to_string() };
    for (at, cell) in reading.cells.iter().enumerate() {
        if let Some(Doubt::Repaired { seen }) = cell.doubt {
            let (place, seen, digit) =
                (short_name([at / 9, at % 9]), named(seen), named(cell.digit));
            doubts.push(format!("{place} looks like {seen}, but the rules ask for {digit}"));
        }
    }
    if reading.may_have_rules {
        doubts.push("the grid looks like a variant's, and only its digits are read".into());
    }
    if reading.has_rival {
        doubts.push("the picture has more than one puzzle".into());
    }
    doubts
}
