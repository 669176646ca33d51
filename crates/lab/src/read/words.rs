//! The distinct words of a text, so that rows hold small numbers that compare quickly.

use std::borrow::Cow;
use std::collections::HashMap;
use std::ops::Index;
use std::rc::Rc;

use unicode_normalization::UnicodeNormalization;

/// A word's place in its [`Words`].
pub type Word = usize;
/// The word of an empty cell.
pub const EMPTY: Word = 0;

/// Spellings that look alike are one word, however their accents and spaces are encoded.
pub struct Words {
    places: HashMap<Rc<str>, Word>,
    texts: Vec<Rc<str>>,
    uses: Vec<u32>,
}

impl Words {
    pub fn new() -> Self {
        let mut words = Self { places: HashMap::new(), texts: vec![], uses: vec![] };
        words.add("");
        words
    }

    pub fn add(&mut self, text: &str) -> Word {
        let text = normalised(text);
        let word = self.find(&text).unwrap_or_else(|| {
            let text = Rc::<str>::from(text);
            self.places.insert(text.clone(), self.texts.len());
            self.texts.push(text);
            self.uses.push(0);
            self.texts.len() - 1
        });
        self.uses[word] += 1;
        word
    }

    pub fn find(&self, text: &str) -> Option<Word> {
        self.places.get(text).copied()
    }

    /// Whether each of these words was added just once.
    pub fn are_unique(&self, words: &[Word]) -> bool {
        words.iter().all(|&word| word == EMPTY || self.uses[word] == 1)
    }

    pub fn len(&self) -> usize {
        self.texts.len()
    }
}

impl Index<Word> for Words {
    type Output = str;

    fn index(&self, word: Word) -> &str {
        &self.texts[word]
    }
}

/// Composed accents, single spaces and no invisible marks. Line breaks stay, since they part lists.
fn normalised(text: &str) -> Cow<'_, str> {
    if text.bytes().all(|byte| byte.is_ascii_graphic()) {
        return text.into();
    }
    let is_visible = |mark: &char| {
        !matches!(mark, '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}' | '\u{feff}')
    };
    let text: String = text.chars().filter(is_visible).nfc().collect();
    let spaced = |line: &str| Vec::from_iter(line.split_whitespace()).join(" ");
    let lines = text.split(['\r', '\n']).map(spaced).filter(|line| !line.is_empty());
    Vec::from_iter(lines).join("\n").into()
}
