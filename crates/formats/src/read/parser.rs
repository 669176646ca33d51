//! Sorts lines by what they hold, and keeps what spans several: a title, a grid or a list.

use std::borrow::Cow;
use std::mem::take;

use super::account::records::Records;
use super::block::{Block, Reading, separator_of_81};
use super::draft::{Draft, Item};
use super::row::{Row, SEPARATORS, Shape};
use super::signs::{is_bracketed_row, is_comment, is_header, names_pairs, without_markup};
use super::sites::iss::{self, Script};
use super::sized::{Kind, Paragraph};
use super::spelling::respell;
use super::value::{self, Builder};
use super::{fields, objects, sites, words};
use crate::error::ReadError;
use crate::text::{plain, quote, title};
use crate::{CELLS, SIZE, Symbols};

/// How many lines of words may wait to see whether they are bad puzzles.
const MOST_STRAYS: usize = 1000;

const NO_PUZZLE: &str = "no puzzle found in the text: expected 81 cells, or 9 rows of 9, \
    or another square from 4x4 to 25x25";

#[derive(Default)]
pub(super) struct Parser {
    pub symbols: Option<Symbols>,
    pub line_by_line: bool,
    records: Records,
    any_text: bool,
    /// The fault of the first link that gave no puzzle, in case nothing else gives one.
    empty_link: Option<ReadError>,
    /// Lines that may be of another size than 9x9.
    held: Paragraph,
    block: Block,
    list: Option<Builder>,
    script: Option<Script>,
    /// The words above the next puzzle.
    heading: Option<Heading>,
    /// How many puzzles stand directly above, one to a line.
    batch: u64,
    /// Whether words have served as a title, so that more of them in a batch are no fault.
    has_titles: bool,
    /// Whether solutions stand beside the puzzles.
    paired: bool,
    /// Words that are a caption, unless a puzzle on one line follows.
    strays: Vec<ReadError>,
    /// Whether the last puzzle took one line.
    was_one_line: bool,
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
        self.records.is_idle() && self.is_between_puzzles()
    }

    #[inline]
    fn is_between_puzzles(&self) -> bool {
        self.held.is_empty()
            && self.block.is_empty()
            && self.list.is_none()
            && self.script.is_none()
            && self.heading.is_none()
            && self.strays.is_empty()
    }

    #[inline]
    pub fn count_line_puzzle(&mut self) {
        self.was_one_line = true;
        self.batch += 1;
    }

    pub fn has_item(&self) -> bool {
        self.records.has_item()
    }

    pub fn take_item(&mut self) -> Option<Item> {
        self.records.take_item()
    }

    /// To call where the next line may be long in coming.
    pub fn pause(&mut self) {
        if self.held.is_empty() && self.block.is_empty() && self.list.is_none() {
            self.records.pause();
        }
    }

    /// Reports a line that could not be had. What it cuts short is part of the same fault.
    pub fn interrupt(&mut self, error: ReadError) {
        self.release(false);
        (self.list, self.script) = (None, None);
        self.close_block();
        self.emit(Err(error), true);
    }

    pub fn finish(&mut self) {
        self.close_script();
        self.release(false);
        self.close_block();
        self.abandon_list();
        if self.line_by_line && self.was_one_line {
            self.emit_strays();
        }
        if self.records.is_empty() {
            let error = match (self.empty_link.take(), self.any_text) {
                (Some(error), _) => error,
                (None, true) => ReadError::whole(NO_PUZZLE.to_owned()),
                (None, false) => ReadError::whole("no puzzle: the input is empty".to_owned()),
            };
            self.emit(Err(error), false);
        }
        self.records.finish();
    }

    pub fn feed(&mut self, number: u64, raw: &str) {
        // Trying every other reading of so long a line takes ten times as long as solving it.
        if self.was_one_line && self.is_between_puzzles() && fields::is_plain_marks(raw) {
            return self.emit_line_puzzle(located(fields::run(raw), number), raw);
        }
        if self.list.is_none() && iss::is_text(raw) {
            return self.feed_script(number, raw);
        }
        if let Some(script) = &mut self.script {
            // An editor or a mail program may have wrapped a long line.
            if raw.contains('~') && !raw.trim().contains([' ', '/']) {
                return script.push(raw);
            } else if raw.trim().is_empty() || is_comment(raw.trim_start()) {
                return;
            }
            self.close_script();
        }
        if self.list.is_some() || self.block.has_begun() {
            return self.feed_classic(number, raw);
        }
        let cleaned = clean(raw);
        let line = &*cleaned;
        let is_remark = is_comment(line.trim_start());
        if is_remark && !self.held.is_empty() && self.held.takes_comment(number, raw) {
            return;
        }
        let is_words = is_remark || line.trim_start().starts_with('<');
        let mut kind = if is_words { Kind::Other } else { Kind::of(number, line) };
        let is_list =
            value::start(raw).is_some() && !(kind.is_long_row() && is_bracketed_row(line));
        if is_list || !matches!(kind, Kind::Other) && sites::read_line(line).is_some() {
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

    fn feed_script(&mut self, number: u64, raw: &str) {
        if self.script.as_ref().is_none_or(|script| script.ends_before(raw)) {
            self.close_script();
            self.release(false);
            self.close_block();
        }
        self.script.get_or_insert_with(|| Script::new(number)).push(raw);
    }

    fn close_script(&mut self) {
        if let Some(script) = self.script.take() {
            self.emit(located(script.read(), script.line), false);
        }
    }

    /// Reads the lines held. Whatever reads as 9x9 without a fault is that.
    fn release(&mut self, before_classic: bool) {
        let held = take(&mut self.held);
        let is_classic = || {
            let mut trial = Self::default();
            held.raw.iter().for_each(|(number, raw)| trial.feed_classic(*number, raw));
            trial.close_block();
            trial.records.finish();
            let mut items = std::iter::from_fn(|| trial.take_item()).peekable();
            items.peek().is_some() && items.all(|item| item.is_ok_and(|draft| draft.is_classic()))
        };
        let mut claim =
            held.claim(self.symbols, before_classic || self.batch > 0).filter(|_| !is_classic());
        for (number, raw) in &held.raw {
            match claim.as_mut().filter(|claim| claim.lines.contains(number)) {
                Some(claim) if !claim.items.is_empty() => {
                    self.close_block();
                    self.heading.take_if(|heading| is_header(&heading.text, raw));
                    let own = held.raw.iter().filter(|(number, _)| claim.lines.contains(number));
                    if !claim.is_one_line {
                        own.for_each(|(number, raw)| self.note_comment_in(*number, raw));
                    }
                    for item in take(&mut claim.items) {
                        self.emit(item, claim.is_one_line);
                    }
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
        let cleaned = clean(raw);
        let line = &*cleaned;
        let start = line.trim_start();
        self.any_text |= !start.is_empty();
        if is_comment(start) {
            self.feed_comment(number, raw.trim_start());
        } else if start.starts_with('<') && start.contains('>') {
            self.close_block();
            for tag in start.split('<') {
                match fields::read_tag(tag) {
                    Some(draft) => self.emit(located(draft, number), false),
                    // Tags have attributes of every kind, so only a variant's name stands out.
                    None if words::names_variant(tag) => self.records.add_words(number, tag),
                    None => {}
                }
            }
        } else if let Some(start) = value::start(raw) {
            self.close_block();
            self.records.add_words(number, &raw[..start]);
            self.list = Some(Builder::new(number));
            self.feed_list(number, &raw[start..]);
        } else if let Some(draft) =
            sites::read_line(line).or_else(|| fields::read(line, &mut self.paired))
        {
            self.emit_line_puzzle(located(draft, number), line);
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
        self.records.add_words(number, text);
        if self.block.is_empty() {
            self.note_heading(number, text, true);
        }
    }

    /// Accounts for a comment at the end of a row.
    fn note_comment_in(&mut self, number: u64, row: &str) {
        if let Some((_, comment)) = row.split_once('#').or(row.split_once("//")) {
            self.records.add_words(number, comment);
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
            self.records.add_words(number, words);
            self.note_heading(number, words, true);
            return self.feed_row(row);
        }
        let is_header = self.block.is_empty() && words::names_columns(line);
        match Shape::of(number, line, self.block.is_amid_grid()) {
            Shape::Row(row) if !is_header => {
                self.note_comment_in(number, line);
                self.feed_row(row);
            }
            Shape::Gap => {
                if self.line_by_line && !self.block.has_rows() && !line.trim().is_empty() {
                    self.close_block();
                    self.add_stray(number, line);
                }
                if self.block.ends_at_gap() || self.block.is_empty() {
                    self.close_block();
                    self.batch = 0;
                }
            }
            Shape::Row(_) | Shape::Words => {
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
            self.emit(Err(error), false);
        }
        if is_whole {
            let batch = self.batch;
            self.close_block();
            self.batch = batch + 1;
        }
    }

    /// Words are a title, but amid untitled puzzles, one to a line, they are a bad line.
    fn feed_words(&mut self, number: u64, text: &str) {
        if words::is_end_marker(text) {
            return;
        }
        let is_caption = text.trim_end().ends_with(':') || text.contains(": ");
        let is_title = self.batch == 0 || self.has_titles || is_caption;
        if words::is_missing_row(text) || !is_title && self.batch > 1 {
            return self.emit(Err(no_puzzle(number, text)), true);
        }
        self.records.add_words(number, text);
        if let Some(link) = text.split_whitespace().find(|word| sites::is_link(word)) {
            self.empty_link
                .get_or_insert_with(|| ReadError::at(number, sites::why_no_puzzle(link)));
        }
        let is_header = self.records.is_empty() && words::names_columns(text);
        if !is_title || self.line_by_line && !is_header {
            self.add_stray(number, text);
        }
        let column_labels = text.split(SEPARATORS).filter(|word| (1..=2).contains(&word.len()));
        if is_title && column_labels.count() < SIZE {
            self.note_heading(number, text, false);
        }
    }

    fn add_stray(&mut self, number: u64, text: &str) {
        self.strays.push(no_puzzle(number, text));
        if self.strays.len() == MOST_STRAYS {
            self.emit_strays();
        }
    }

    fn emit_strays(&mut self) {
        for error in take(&mut self.strays) {
            self.heading = None;
            self.records.add(Err(error), true);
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
            let start = list.is_closed().then(|| value::start(after));
            match outcome {
                Some(Ok(node)) => {
                    let items = objects::read(&node, self.symbols);
                    let is_one_line = node.line == number && items.len() == 1;
                    items.into_iter().for_each(|item| self.emit(item, is_one_line));
                }
                Some(Err(error)) => self.emit(Err(error), false),
                None => {}
            }
            if let Some(start) = start {
                self.records.add_words(number, &after[..start.unwrap_or(after.len())]);
                rest = start.map(|start| &after[start..]);
                self.list = rest.map(|_| Builder::new(number));
            }
        }
    }

    fn abandon_list(&mut self) {
        if let Some(error) = self.list.take().and_then(|list| list.unclosed()) {
            self.emit(Err(error), true);
        }
    }

    fn close_block(&mut self) {
        let Reading { captions, grids, is_one_line } =
            take(&mut self.block).read(self.line_by_line);
        for Row { line, text, .. } in captions {
            if grids.is_empty() && (self.batch > 0 || self.line_by_line) {
                self.feed_words(line, &text);
            } else {
                self.records.add_words(line, &text);
                if grids.is_empty() || self.heading.is_none() {
                    self.note_heading(line, &text, grids.is_empty());
                }
            }
        }
        if grids.iter().any(Result::is_ok) {
            self.batch = 0;
        }
        grids.into_iter().for_each(|item| self.emit(item, is_one_line));
    }

    fn emit_line_puzzle(&mut self, item: Item, line: &str) {
        self.close_block();
        self.heading.take_if(|heading| is_header(&heading.text, line));
        self.emit(item, true);
        self.batch += 1;
    }

    fn emit(&mut self, mut item: Item, is_one_line: bool) {
        if is_one_line {
            self.emit_strays();
        }
        if let (Ok(draft), Some(heading)) = (&mut item, self.heading.take())
            && draft.title.is_none()
        {
            self.has_titles |= !heading.is_comment;
            draft.title = Some(heading.text);
        }
        self.strays.clear();
        self.was_one_line = is_one_line;
        self.records.add(item, is_one_line);
    }
}

/// A line in plain characters and plain cells.
fn clean(raw: &str) -> Cow<'_, str> {
    match plain(raw) {
        Cow::Borrowed(line) => respell(without_markup(line)),
        Cow::Owned(line) => respell(without_markup(&line)).into_owned().into(),
    }
}

fn no_puzzle(line: u64, text: &str) -> ReadError {
    ReadError::at(line, format!("{} is not a puzzle of 81 cells", quote(text.trim())))
}

fn located(draft: Result<Draft, String>, line: u64) -> Item {
    draft.map(|draft| draft.at(line)).map_err(|cause| ReadError::at(line, cause))
}
