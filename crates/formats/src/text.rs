//! Text as keyboards, editors and word processors leave it.

use std::borrow::Cow;

/// The text with look-alikes turned into the ASCII that they stand for.
pub(crate) fn plain(text: &str) -> Cow<'_, str> {
    if text.bytes().all(|byte| matches!(byte, b' '..=b'~' | b'\t')) {
        return text.into();
    }
    let mut plain = String::with_capacity(text.len());
    for character in text.chars() {
        match character {
            '…' => plain.push_str("..."),
            '‐'..='―' | '−' => plain.push('-'),
            '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' | '\u{ad}' | '\u{1a}' => {}
            '·' | '•' | '∙' | '⋅' | '・' | '。' | '□' | '☐' => plain.push('.'),
            '×' => plain.push('x'),
            '‘' | '’' => plain.push('\''),
            '“' | '”' | '„' => plain.push('"'),
            '│' | '┃' | '║' | '┆' | '┇' | '┊' | '┋' | '╎' | '╏' | '¦' => {
                plain.push('|')
            }
            '─'..='╿' => plain.push('='),
            '\t' => plain.push('\t'),
            _ if character.is_whitespace() => plain.push(' '),
            _ => plain.push(narrow(character)),
        }
    }
    plain.into()
}

/// The ASCII character that a full-width one stands for.
pub(crate) fn narrow(character: char) -> char {
    match character {
        '！'..='～' => char::from((u32::from(character) - 0xfee0) as u8),
        _ => character,
    }
}

/// The start of a stranger's text, in quotes and safe to print on a terminal.
pub(crate) fn quote(text: &str) -> String {
    format!("\"{}\"", excerpt(text, 40))
}

/// A title made of `text`, if it has a letter or a digit.
pub(crate) fn title(text: &str) -> Option<String> {
    name(text.trim_matches(|c: char| c.is_whitespace() || "#/%,;:|=*\"".contains(c)))
}

/// [`title`] for text that is stated to be one, and so has no marks round it to drop.
pub(crate) fn name(text: &str) -> Option<String> {
    let text = text.trim();
    let has_words = text.chars().any(|c| c.is_ascii_alphanumeric() || !c.is_ascii());
    has_words.then(|| excerpt(text, 200))
}

/// A setter's rules text, with its line breaks. Nothing where it is blank.
pub(crate) fn description(text: &str) -> Option<String> {
    const MOST_CHARACTERS: usize = 4000;
    let kept: String = text.trim().chars().take(MOST_CHARACTERS).collect();
    let lines: Vec<String> = kept.lines().map(|line| excerpt(line, MOST_CHARACTERS)).collect();
    (!kept.is_empty()).then(|| lines.join("\n"))
}

/// The start of a stranger's text, on one line and without control characters.
pub(crate) fn excerpt(text: &str, length: usize) -> String {
    let visible = |character: char| match character {
        '\t' | '\n' | '\r' => ' ',
        '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => '\u{fffd}',
        _ if character.is_control() => '\u{fffd}',
        _ => character,
    };
    let more = text.chars().nth(length).map(|_| '…');
    text.chars().take(length).map(visible).chain(more).collect()
}

/// "1 row" or "8 rows".
pub(crate) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// Undoes an address's `%2F`.
pub(crate) fn percent(text: &str) -> String {
    percent_encoding::percent_decode_str(text).decode_utf8_lossy().into_owned()
}
