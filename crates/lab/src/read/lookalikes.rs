//! Names that a person may have meant as one.

use super::{Lookalikes, ReadError, ReadOptions, quoted};

/// What lookalikes have in common: the name without capitals, spaces, wide forms or a full stop.
pub fn likeness(name: &str, options: &ReadOptions) -> String {
    if options.lookalikes == Some(Lookalikes::Different) {
        return name.to_owned();
    }
    let narrow = |mark| match mark {
        '！'..='～' => char::from((u32::from(mark) - 0xfee0) as u8),
        _ => mark,
    };
    let marks = name.trim_end_matches('.').chars().filter(|&mark| mark != ' ');
    marks.map(narrow).flat_map(char::to_lowercase).collect()
}

/// Asks about two names with one [`likeness`], unless they are the same or it has been said.
pub fn check_alike(
    line: usize,
    [one, other]: [&str; 2],
    noun: &str,
    options: &ReadOptions,
) -> Result<(), ReadError> {
    if one == other || options.lookalikes.is_some() {
        return Ok(());
    }
    Err(ReadError::new(line, format!("{} and {} may be one {noun}", quoted(one), quoted(other)))
        .or_read_as("Such names are the same", options, |options| {
            options.lookalikes = Some(Lookalikes::Same)
        })
        .or_read_as("Such names are different", options, |options| {
            options.lookalikes = Some(Lookalikes::Different)
        }))
}
