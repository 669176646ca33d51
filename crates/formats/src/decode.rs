//! The one place where bytes become text.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

/// The text of a file: UTF-8, UTF-16 with its byte-order mark, or a code page such as Excel saves.
pub fn decode(bytes: &[u8]) -> String {
    let mut text = String::new();
    Decoder { country: None, chosen: None }.push(bytes, true, &mut text);
    text
}

/// [`decode`] for a stream.
pub(crate) struct Decoder {
    /// The top-level domain whose code page is the likeliest.
    country: Option<&'static [u8]>,
    chosen: Option<encoding_rs::Decoder>,
}

impl Decoder {
    /// A grid has no words to go by, and a run of Windows-1252 dashes looks like Cyrillic.
    pub const FOR_GRIDS: Self = Self { country: Some(b"uk"), chosen: None };

    pub fn push(&mut self, bytes: &[u8], is_last: bool, text: &mut String) {
        // The encodings agree on ASCII, so the choice waits for bytes that tell them apart.
        if self.chosen.is_none() && bytes.is_ascii() {
            return text.push_str(str::from_utf8(bytes).expect("ASCII is UTF-8"));
        }
        let decoder = self.chosen.get_or_insert_with(|| {
            let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
            detector.feed(bytes, is_last);
            detector.guess(self.country, Utf8Detection::Allow).new_decoder()
        });
        text.reserve(decoder.max_utf8_buffer_length(bytes.len()).expect("it fits in memory"));
        let _all_decoded = decoder.decode_to_string(bytes, text, is_last);
    }
}
