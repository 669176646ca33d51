//! Joins each puzzle with what other lines say about it: words above and below it, its regions,
//! its solution, and a game in progress.

use std::collections::VecDeque;
use std::mem::take;

use super::beside;
use crate::error::ReadError;
use crate::read::draft::{Cell, Draft, Item};
use crate::read::extra::Extra;
use crate::read::words::names_solution;
use crate::text::excerpt;

/// One unread piece is enough to stop a wrong answer; a few more are kept to be shown.
const MOST_EXTRAS: usize = 8;

#[derive(Default)]
pub(in crate::read) struct Records {
    ready: VecDeque<Item>,
    /// The last puzzle, while lines below it may still belong to it.
    open: Option<Draft>,
    count: u64,
    /// Whether something has followed a puzzle, so that the same may follow each.
    has_followers: bool,
    /// Whether the first puzzle had words above it, so that a title belongs to what is below.
    titles_stand_above: bool,
    /// From the paragraphs before the first puzzle's own: they speak of the whole file.
    of_file: Vec<Extra>,
    /// From the latest words. They speak of each puzzle until other words come.
    above: Vec<Extra>,
    /// The last line of words since a puzzle, and its number.
    label: Option<(u64, String)>,
    /// A map of regions that came before its puzzle, and its line.
    waiting_regions: Option<(u64, Vec<Vec<u32>>)>,
    had_regions_above: bool,
}

impl Records {
    /// Whether a plain puzzle that came now would be joined with nothing.
    #[inline]
    pub fn is_idle(&self) -> bool {
        self.ready.is_empty()
            && self.is_batch()
            && self.open.is_none()
            && self.label.is_none()
            && self.above.is_empty()
            && self.of_file.is_empty()
            && self.waiting_regions.is_none()
    }

    /// Whether puzzles have so far stood alone, so that the next need not wait for what follows.
    #[inline]
    fn is_batch(&self) -> bool {
        self.count > 1 && !self.has_followers
    }

    pub fn is_empty(&self) -> bool {
        self.count == 0 && self.waiting_regions.is_none()
    }

    pub fn has_item(&self) -> bool {
        !self.ready.is_empty()
    }

    pub fn take_item(&mut self) -> Option<Item> {
        self.ready.pop_front()
    }

    /// Takes a line, or the part of one, that holds no puzzle.
    pub fn add_words(&mut self, line: u64, text: &str) {
        if !text.contains(char::is_alphanumeric) {
            return;
        }
        let is_same_paragraph = self.label.as_ref().is_some_and(|&(last, _)| last + 1 >= line);
        if self.count == 0 && !is_same_paragraph {
            self.of_file.append(&mut self.above);
            self.of_file.truncate(MOST_EXTRAS);
        } else if self.label.is_none() {
            self.above.clear();
        }
        self.label = Some((line, excerpt(text, 100)));
        let goes_on = |last: &mut Extra| is_same_paragraph && matches!(last, Extra::Rules(_));
        if let Some(Extra::Rules(start)) = self.above.pop_if(goes_on) {
            self.above.push(Extra::rules(&format!("{start} {text}")));
        } else if self.above.len() < MOST_EXTRAS {
            self.above.extend(Extra::line(text));
        }
    }

    pub fn add(&mut self, item: Item, is_one_line: bool) {
        let label = self.label.take().map(|(_, text)| text);
        let mut draft = match item {
            Ok(draft) => draft,
            Err(error) => return self.add_error(error, label.is_some()),
        };
        if self.join(&draft, label.as_deref()) {
            return;
        }
        self.end_record(label.is_some());
        if let Some((_, regions)) =
            self.waiting_regions.take_if(|(_, regions)| regions.len().pow(2) == draft.cells.len())
        {
            beside::set_regions(&mut draft, regions);
            self.had_regions_above = true;
        } else if self.had_regions_above {
            draft.add(Extra::data("the map of regions above an earlier puzzle"));
        }
        self.refuse_waiting_regions();
        self.of_file.iter().chain(&self.above).for_each(|extra| draft.add(extra.clone()));
        self.open = Some(draft);
        if is_one_line && self.is_batch() {
            self.release();
        }
    }

    fn add_error(&mut self, error: ReadError, has_words: bool) {
        self.end_record(has_words);
        self.ready.push_back(Err(error));
    }

    /// Ends the open record because another begins. Words between them may speak of either.
    fn end_record(&mut self, has_words: bool) {
        if self.count == 0 {
            self.titles_stand_above = has_words;
        }
        if let (Some(open), true) = (&mut self.open, has_words) {
            let is_below =
                |extra: &&Extra| !(self.titles_stand_above && matches!(extra, Extra::Title(_)));
            self.above.iter().filter(is_below).for_each(|extra| open.add(extra.clone()));
        }
        self.release();
        self.count += 1;
    }

    /// Takes a grid that is part of another puzzle, and tells whether it is.
    fn join(&mut self, grid: &Draft, label: Option<&str>) -> bool {
        let open = self.open.as_mut().filter(|open| open.cells.len() == grid.cells.len());
        let names = || label.into_iter().chain(grid.title.as_deref());
        match (open, beside::regions_of(grid)) {
            (Some(open), Some(regions)) if !beside::has_regions(open) => {
                beside::set_regions(open, regions);
            }
            (_, Some(regions)) => {
                self.release();
                self.refuse_waiting_regions();
                self.waiting_regions = Some((grid.line, regions));
            }
            (Some(open), None) if !open.is_full() && keeps_givens(grid, open) => {
                if label.is_some_and(|label| label.trim() == "[State]") {
                    enter(open, grid);
                } else if grid.is_full() && names().any(names_solution) {
                    open.add(Extra::Solution(grid.digits()));
                } else {
                    return false;
                }
            }
            _ => return false,
        }
        if let (Some(open), Some(_)) = (&mut self.open, label) {
            self.above.drain(..).for_each(|extra| open.add(extra));
        }
        self.has_followers = true;
        true
    }

    fn refuse_waiting_regions(&mut self) {
        if let Some((line, _)) = self.waiting_regions.take() {
            let cause = "a map of jigsaw regions without its puzzle; put both on one line";
            self.ready.push_back(Err(ReadError::at(line, cause)));
        }
    }

    fn release(&mut self) {
        self.ready.extend(self.open.take().map(Ok));
    }

    /// Gives up the open puzzle where no more text is at hand, since its sender may be waiting
    /// for the answer. What turns out to belong to it is then reported.
    pub fn pause(&mut self) {
        if !self.has_followers && self.label.is_none() {
            self.release();
        }
    }

    pub fn finish(&mut self) {
        let below = self.label.take().map(|(line, _)| (line, take(&mut self.above)));
        match (&mut self.open, below) {
            (Some(open), Some((_, extras))) => extras.into_iter().for_each(|extra| open.add(extra)),
            (None, Some((line, extras))) if self.count > 0 && !extras.is_empty() => {
                let cause = "the text here may state a rule; put it above its puzzle";
                self.ready.push_back(Err(ReadError::at(line, cause)));
            }
            _ => {}
        }
        self.release();
        self.refuse_waiting_regions();
    }
}

fn keeps_givens(grid: &Draft, puzzle: &Draft) -> bool {
    let keeps = |(cell, given): (&Cell, &Cell)| !matches!(given, Cell::Given(1..)) || cell == given;
    grid.cells.iter().zip(&puzzle.cells).all(keeps)
}

/// Takes the digits of a game in progress as the player's entries.
fn enter(puzzle: &mut Draft, state: &Draft) {
    for (cell, played) in puzzle.cells.iter_mut().zip(&state.cells) {
        if let (Cell::BLANK, Cell::Given(digit @ 1..)) = (*cell, *played) {
            *cell = Cell::Entered(digit);
        }
    }
}
