//! Sorts lines by what they hold, and keeps what spans several: a title, a grid or a list.

use std::collections::VecDeque;
use std::mem::take;

use super::block::{Block, Reading, separator_of_81};
use super::draft::Draft;
use super::row::{Row, SEPARATORS, Shape};
use super::signs::{is_bracketed_row, is_comment, is_header, names_pairs, without_markup};
use super::sized::{Kind, Paragraph};
use super::value::{self, Builder};
use super::{Item, ReadError, fields, link, lists};
use crate::text::{plain, quote, title};
use crate::{CELLS, SIZE, Symbols};

const NO_PUZZLE: &str = "no puzzle found in the text: expected 81 cells, or 9 rows of 9, \
    or another square from 4x4 to 25x25";

#[derive(Default)]
pub(super) struct Parser {
    pub symbols: Option<Symbols>,
    items: VecDeque<Item>,
    any_item: bool,
    any_text: bool,
    /// Lines that may be of another size than 9x9.
    held: Paragraph,
    block: Block,
    list: Option<Builder>,
    /// The words above the next puzzle.
    heading: Option<Heading>,
    /// How many puzzles stand directly above, one to a line.
    batch: u64,
    /// Whether words have served as a title, so that more of them in a batch are no fault.
    has_titles: bool,
    /// Whether solutions stand beside the puzzles.
    paired: bool,
    /// Words under a first puzzle: a caption, unless more puzzles follow.
    stray: Option<ReadError>,
}

struct Heading {
    text: String,
    is_comment: bool,
    /// The last line of its paragraph.
    line: u64,
}

impl Parser {
    /// Whether nothing is waiting, so that a plain line needs only [`Parser::count_line_puzzle`].
    #[inline]
    pub fn is_idle(&self) -> bool {
        self.items.is_empty()
            && self.held.is_empty()
            && self.block.is_empty()
            && self.list.is_none()
            && self.heading.is_none()
            && self.stray.is_none()
    }

    #[inline]
    pub fn count_line_puzzle(&mut self) {
        self.any_item = true;
        self.batch += 1;
    }

    pub fn has_item(&self) -> bool {
        !self.items.is_empty()
    }

    pub fn take_item(&mut self) -> Option<Item> {
        self.items.pop_front()
    }

    /// Reports a line that could not be had. What it cuts short is part of the same fault.
    pub fn interrupt(&mut self, error: ReadError) {
        self.release(false);
        self.list = None;
        self.close_block();
        self.emit(Err(error));
    }

    pub fn finish(&mut self) {
        self.release(false);
        self.close_block();
        self.abandon_list();
        if !self.any_item {
            let cause = match self.any_text {
                true => NO_PUZZLE,
                false => "no puzzle: the input is empty",
            };
            self.emit(Err(ReadError::whole(cause.to_owned())));
        }
    }

    pub fn feed(&mut self, number: u64, raw: &str) {
        if self.list.is_some() || self.block.has_begun() {
            return self.feed_classic(number, raw);
        }
        let plain = plain(raw);
        let line = without_markup(&plain);
        let is_remark = is_comment(line.trim_start());
        if is_remark && !self.held.is_empty() && self.held.takes_comment(number, raw) {
            return;
        }
        let is_words = is_remark || line.trim_start().starts_with('<');
        let mut kind = if is_words { Kind::Other } else { Kind::of(number, line) };
        let is_list =
            value::start(raw).is_some() && !(kind.is_long_row() && is_bracketed_row(line));
        if is_list || kind.stands_alone() && link::read(line).is_some() {
            kind = Kind::Other;
        }
        if !self.held.is_empty() && (matches!(kind, Kind::Other) || kind.stands_alone()) {
            self.release(fields::read(line, &mut false).is_some_and(|draft| draft.is_ok()));
        }
        if self.held.is_empty() && !kind.opens() {
            self.feed_classic(number, raw);
        } else if self.held.push(number, raw, kind) {
            self.release(false);
        }
    }

    /// Reads the lines held. Whatever reads as 9x9 without a fault is that.
    fn release(&mut self, before_classic: bool) {
        let held = take(&mut self.held);
        let is_classic = || {
            let mut trial = Self::default();
            held.raw.iter().for_each(|(number, raw)| trial.feed_classic(*number, raw));
            trial.close_block();
            trial.has_item()
                && trial
                    .items
                    .iter()
                    .all(|item| item.as_ref().is_ok_and(|entry| entry.puzzle.is_classic()))
        };
        let mut claim =
            held.claim(self.symbols, before_classic || self.batch > 0).filter(|_| !is_classic());
        for (number, raw) in &held.raw {
            match claim.as_mut().filter(|claim| claim.lines.contains(number)) {
                Some(claim) if !claim.items.is_empty() => {
                    self.close_block();
                    self.heading.take_if(|heading| is_header(&heading.text, raw));
                    take(&mut claim.items).into_iter().for_each(|item| self.emit(item));
                }
                Some(_) => {}
                None => self.feed_classic(*number, raw),
            }
        }
    }

    fn feed_classic(&mut self, number: u64, raw: &str) {
        if self.list.as_ref().is_some_and(|list| list.is_cut_off_by(raw)) {
            self.abandon_list();
        }
        if self.list.is_some() {
            return self.feed_list(number, raw);
        }
        let plain = plain(raw);
        let line = without_markup(&plain);
        let start = line.trim_start();
        self.any_text |= !start.is_empty();
        if is_comment(start) {
            self.feed_comment(number, raw.trim_start());
        } else if start.starts_with('<') && start.contains('>') {
            self.close_block();
            for draft in start.split('<').filter_map(fields::read_tag) {
                self.emit(finish(draft, number));
            }
        } else if let Some(start) = value::start(raw) {
            self.close_block();
            self.list = Some(Builder::new(number));
            self.feed_list(number, &raw[start..]);
        } else if let Some(draft) =
            link::read(line).or_else(|| fields::read(line, &mut self.paired))
        {
            self.emit_line_puzzle(finish(draft, number), line);
        } else {
            self.feed_grid_line(number, raw, line);
        }
    }

    fn feed_comment(&mut self, number: u64, raw: &str) {
        if self.block.ends_at_gap() {
            self.close_block();
        }
        // SadMan's .sdk files mark each header with a letter, as in #DWeek 12.
        let text = match raw.as_bytes() {
            [b'#', b'A'..=b'Z', b'A'..=b'Z', b'a'..=b'z', ..] => &raw[2..],
            _ => raw,
        };
        if self.block.is_empty() {
            self.note_heading(number, text, true);
        }
    }

    fn feed_grid_line(&mut self, number: u64, raw: &str, line: &str) {
        // "Monday: 5 3 0 0 ..." has its title on the same line.
        if let Some((words, cells)) =
            line.split_once(':').filter(|(words, _)| words.contains(char::is_alphabetic))
            && let Shape::Row(row) = Shape::of(number, cells, false)
            && row.cells > CELLS / 2
            && !row.is_one_row()
        {
            self.close_block();
            self.note_heading(number, words, true);
            return self.feed_row(row);
        }
        match Shape::of(number, line, self.block.is_amid_grid()) {
            Shape::Row(row) => self.feed_row(row),
            Shape::Gap => {
                if self.block.ends_at_gap() || self.block.is_empty() {
                    self.close_block();
                    self.batch = 0;
                }
            }
            Shape::Words => {
                self.close_block();
                self.paired |= names_pairs(line);
                self.feed_words(number, raw);
            }
        }
    }

    fn feed_row(&mut self, row: Row) {
        if self.block.ends_before(&row) {
            self.close_block();
        }
        let is_whole = row.cells == CELLS || separator_of_81(&row).is_some();
        if is_whole {
            self.close_block();
        }
        if let Err(error) = self.block.push(row) {
            self.emit(Err(error));
        }
        if is_whole {
            let batch = self.batch;
            self.close_block();
            self.batch = batch + 1;
        }
    }

    /// Words are a title, but amid untitled puzzles, one to a line, they are a bad line.
    fn feed_words(&mut self, number: u64, text: &str) {
        let is_caption = text.trim_end().ends_with(':') || text.contains(": ");
        if self.batch == 0 || self.has_titles || is_caption {
            let column_labels = text.split(SEPARATORS).filter(|word| (1..=2).contains(&word.len()));
            if column_labels.count() < SIZE {
                self.note_heading(number, text, false);
            }
            return;
        }
        let error =
            ReadError::at(number, format!("{} is not a puzzle of 81 cells", quote(text.trim())));
        if self.batch > 1 {
            self.emit(Err(error));
        } else {
            self.stray.get_or_insert(error);
        }
    }

    /// Keeps the first line of the last paragraph.
    fn note_heading(&mut self, line: u64, text: &str, is_comment: bool) {
        match &mut self.heading {
            Some(heading) if heading.line + 1 == line => heading.line = line,
            heading => {
                let new = title(text).map(|text| Heading { text, is_comment, line });
                *heading = new.or(heading.take());
            }
        }
    }

    fn feed_list(&mut self, number: u64, text: &str) {
        let mut rest = Some(text);
        while let (Some(text), Some(list)) = (rest.take(), &mut self.list) {
            let (outcome, after) = list.feed(number, text);
            if list.is_closed() {
                rest = value::start(after).map(|start| &after[start..]);
                self.list = rest.map(|_| Builder::new(number));
            }
            match outcome {
                Some(Ok(node)) => {
                    lists::read(&node, self.symbols).into_iter().for_each(|item| self.emit(item))
                }
                Some(Err(error)) => self.emit(Err(error)),
                None => {}
            }
        }
    }

    fn abandon_list(&mut self) {
        if let Some(error) = self.list.take().and_then(|list| list.unclosed()) {
            self.emit(Err(error));
        }
    }

    fn close_block(&mut self) {
        match take(&mut self.block).read() {
            Some(Reading::Grids(items, above)) => {
                if let (Some(text), None) = (above, &self.heading) {
                    self.note_heading(0, &text, false);
                }
                if items.iter().any(Result::is_ok) {
                    self.batch = 0;
                }
                items.into_iter().for_each(|item| self.emit(item));
            }
            Some(Reading::Caption(line, text)) if self.batch > 0 => self.feed_words(line, &text),
            Some(Reading::Caption(line, text)) => self.note_heading(line, &text, true),
            None => {}
        }
    }

    fn emit_line_puzzle(&mut self, item: Item, line: &str) {
        self.close_block();
        self.items.extend(self.stray.take().map(Err));
        self.heading.take_if(|heading| is_header(&heading.text, line));
        self.emit(item);
        self.batch += 1;
    }

    fn emit(&mut self, mut item: Item) {
        if let (Ok(entry), Some(heading)) = (&mut item, self.heading.take())
            && entry.title.is_none()
        {
            self.has_titles |= !heading.is_comment;
            entry.title = Some(heading.text);
        }
        self.any_item = true;
        self.stray = None;
        self.items.push_back(item);
    }
}

fn finish(draft: Result<Draft, String>, line: u64) -> Item {
    draft.map_err(|cause| ReadError::at(line, cause))?.finish(line)
}
